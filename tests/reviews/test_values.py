from datetime import datetime

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import reviewkit as rk
from reviewkit.reviews.dates import parse_dates
from reviewkit.reviews.ratings import parse_ratings


def cells(*values):
    return pd.Series(values, dtype="str")


@pytest.mark.parametrize(
    "written, stars",
    [
        (
            [
                "4.0 out of 5 stars",
                "5.0 颗星，最多 5 颗星",
                "★★★★☆",
                "4,5",
                "3星",
                "8/10",
                "五星",
                "2 Stars",
            ],
            [4, 5, 4, 4.5, 3, 4, 5, 2],
        ),
        (["好评", "中评", "差评"], [5, 3, 1]),
        (["10", "8", "2", "7", "1"], [5, 4, 1, 3.5, 1]),
        (["100", "80", "20"], [5, 4, 1]),
        (["5"] * 12 + ["55", "0", "soon"], [5] * 12 + [np.nan] * 3),
    ],
)
def test_ratings(written, stars):
    np.testing.assert_equal(parse_ratings(cells(*written))[0], stars)


SPELLINGS = [
    "%Y-%m-%d %H:%M",
    "%Y/%m/%d %H:%M",
    "%Y年%m月%d日 %H:%M 在美国审核",
    "Reviewed in India on %d %B %Y %H:%M",
    "%b %d, %Y %I:%M %p",
    "%Y-%m-%dT%H:%M:00.000+08:00",
    "%a %b %d %H:%M:00 +0000 %Y",
]


@given(
    st.datetimes(datetime(2001, 9, 10), datetime(2060, 1, 1)).map(
        lambda moment: moment.replace(second=0, microsecond=0)
    )
)
def test_any_spelling_of_a_moment_reads_back(moment):
    seconds = (moment - datetime(1970, 1, 1)).total_seconds()
    for written in [
        *map(moment.strftime, SPELLINGS),
        f"{seconds:.0f}",
        f"{seconds * 1000:.0f}",
        f"{seconds / 86400 + 25569:.8f}",
    ]:
        assert parse_dates(cells(written))[0][0] == np.datetime64(moment), written


@given(st.lists(st.text("0123456789-/.:年月 TZ+ampy", max_size=22), min_size=1, max_size=6))
def test_no_value_crashes_a_parser(values):
    assert (
        len(parse_dates(cells(*values))[0]) == len(parse_ratings(cells(*values))[0]) == len(values)
    )


def test_mixed_time_zones_become_utc():
    dates = parse_dates(
        cells("2024-05-01T08:00:00+08:00", "2024-04-30T19:00:00-0500", "2024-05-01T00:00:00Z")
    )[0]
    assert set(dates) == {np.datetime64("2024-05-01T00:00:00")}


def test_day_and_month_are_never_guessed():
    frame = pd.DataFrame(
        {"text": ["Fine kettle", "Leaks a lot"], "date": ["01/02/2024", "03/04/2024"]}
    )
    reviews = rk.load(frame)
    assert reviews.frame.date.isna().all()
    assert "dayfirst" in repr(reviews)
    assert (rk.alerts(reviews).status, "dayfirst" in rk.alerts(reviews).headline) == (
        "needs_input",
        True,
    )
    assert [rk.load(frame, dayfirst=first).frame.date[0].month for first in (True, False)] == [2, 1]
    assert rk.load(frame.assign(date=["01/02/2024", "23/04/2024"])).frame.date[0].month == 2
    dates, ask = parse_dates(cells("01/02/2024", "23/04/2024", "04/23/2024"))
    assert (pd.isna(dates).tolist(), ask) == ([True, False, False], "dayfirst")


@pytest.mark.parametrize(
    "written, clean",
    [
        ("Good<br />value &amp; <b>quick</b>&hellip;", "Good\nvalue & quick…"),
        ("I <3 it, price < 10 and size > 2", "I <3 it, price < 10 and size > 2"),
        ("Write to a.b@example.com or call (555) 010-2345", "Write to [email] or call [phone]"),
        ("师傅电话13800138000，座机010-12345678", "师傅电话[phone]，座机[phone]"),
        (
            "Order 112-3456789-1234567 on 2024-05-01, model 20240501123",
            "Order [order] on 2024-05-01, model 20240501123",
        ),
    ],
)
def test_text_is_cleaned_and_masked(written, clean):
    assert rk.load([written]).frame.text[0] == clean


def test_variants_are_split_tidied_and_merged():
    frame = rk.load(
        pd.DataFrame(
            {"评论": ["好", "行"], "规格": ["颜色:金色;容量:64GB", "颜色:黑色;容量:128GB"]}
        )
    ).frame
    assert frame[["颜色", "容量"]].to_numpy().tolist() == [["金色", "64GB"], ["黑色", "128GB"]]
    reviews = rk.load(
        pd.DataFrame(
            {
                "评论": list("甲乙丙丁"),
                "色号": ["【热卖】310 枫糖", "310枫糖", "310 礼盒", "【大号】"],
            }
        )
    )
    assert reviews.frame.variant.nunique() == 3
    assert reviews.merge_labels("variant", r"\d{3}").frame.variant.tolist() == ["310"] * 3 + [
        "【大号】"
    ]
    assert reviews.merge_labels("variant", {"大": ["【大号】"]}).frame.variant[3] == "大"
