import pandas as pd
import pytest

import reviewkit as rk

LONG = "This kettle boils quickly and the handle stays cool in the hand"


def flags(**columns):
    return rk.load(pd.DataFrame(columns)).frame.flag.tolist()


def test_wordless_reviews_count_for_stars_only():
    texts = ["此用户未填写评价内容", "", "外形外观：\n其他特色：", "烧水很快", "系统默认好评"]
    reviews = rk.load(pd.DataFrame({"text": texts, "rating": [5, 4, 3, 2, 1]}))
    assert reviews.frame.flag.tolist() == ["default_text", "empty", "empty", "", "default_text"]
    assert rk.summary(reviews).tables["stars"].reviews.sum() == 5
    assert rk.sentiment(reviews).tables["reviews"].id.tolist() == [3]


@pytest.mark.parametrize(
    "columns, second",
    [
        ({"text": ["好评"] * 2}, ""),
        ({"text": ["好评"] * 2, "date": ["2024-05-01"] * 2}, ""),
        ({"text": ["好评"] * 2, "author": ["匿名"] * 2}, ""),
        ({"text": ["好评"] * 2, "author": ["a1", "b2"], "date": ["2024-05-01 10:11:12"] * 2}, ""),
        ({"text": [LONG] * 2, "review_id": ["r1", "r2"]}, ""),
        ({"text": [LONG] * 2, "product": ["One", "Two"]}, ""),
        ({"text": [LONG] * 2}, "duplicate"),
        ({"text": [LONG] * 2, "helpful_votes": [1, 7], "序号": [1, 2]}, "duplicate"),
        ({"text": ["好评"] * 2, "date": ["2024-05-01 10:11:12"] * 2}, "duplicate"),
        ({"text": ["好评"] * 2, "author": ["a1"] * 2}, "duplicate"),
        ({"text": ["好评"] * 2, "review_id": ["r1"] * 2}, "duplicate"),
    ],
)
def test_a_row_exported_twice_counts_once_and_two_buyers_twice(columns, second):
    assert flags(**columns) == ["", second]


def test_solicited_reviews_are_flagged_kept_and_shown_apart():
    texts = [LONG] * 3 + [
        "Nice. I got it for free in exchange for my honest review",
        "全是好评返现刷的，别买",
        "It leaks",
    ]
    reviews = rk.load(
        pd.DataFrame({"text": texts, "author": list("abcdef"), "rating": [5, 5, 5, 5, 1, 2]})
    )
    assert reviews.frame.flag.tolist() == ["template"] * 3 + ["incentivized", "", ""]
    assert rk.summary(reviews).tables["sensitivity"].rating.tolist() == pytest.approx([23 / 6, 1.5])


def test_a_star_quota_is_suspected_inherited_and_deniable(english):
    frame = english.frame
    by_quota = pd.concat(
        [frame[frame.rating == 1].head(100), frame[frame.rating == 5].head(100)]
    ).drop(columns="id")
    assert english.quota is None
    assert rk.load(by_quota).where(brand="Orvik").quota == "equal_levels"
    assert rk.load(by_quota, quota=False).quota is None
    assert rk.load("sample-en", quota=True).quota == "declared"


def test_quotas_in_the_real_sets(ice_cream, aircon):
    assert (ice_cream.quota, aircon.quota) == (None, "three_stars")


def test_languages():
    texts = [
        "Works well, no complaints",
        "很好用 very nice",
        "Muy bueno, llegó rápido y funciona bien",
        "とても良い商品です",
        "Отличный чайник",
        "I asked 小爱 to play the news and it worked",
    ]
    assert rk.load(texts).frame.language.tolist() == ["en", "zh", "other", "other", "other", "en"]
