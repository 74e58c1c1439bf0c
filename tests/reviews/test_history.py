"""Several exports are one history."""

from pathlib import Path

import pandas as pd
import pytest

import reviewkit as rk

DAYS = pd.date_range("2024-01-01", periods=90)
REVIEWS = pd.DataFrame(
    {
        "text": [f"The kettle was still boiling quickly on day {day} of use" for day in range(90)],
        "rating": [5, 4, 1] * 30,
        "date": DAYS.strftime("%Y-%m-%d"),
    }
)


def folder(**files):
    Path("shop").mkdir()
    for name, frame in files.items():
        frame.to_csv(f"shop/{name}.csv", index=False)
    return rk.load("shop")


@pytest.mark.parametrize(
    "names",
    [
        ["2024-01", "2024-02", "2024-03"],
        ["January", "Feb 2024", "march_reviews"],
        ["评论_1月", "评论_2月", "评论_3月"],
        ["kettle week 9", "kettle week 10", "kettle week 11"],
        ["export", "export (1)", "export (2)"],
        ["差评", "中评", "好评"],
    ],
)
def test_periods_pages_and_star_levels_are_no_products(names):
    reviews = folder(**{name: REVIEWS[place::3] for place, name in enumerate(names)})
    assert (len(reviews.counted), reviews.frame["product"].count()) == (90, 0)
    assert reviews.frame.file.nunique() == 3


def test_files_that_follow_each_other_are_one_history_under_any_name():
    reviews = folder(alpha=REVIEWS[:30], bravo=REVIEWS[30:60], charlie=REVIEWS[60:])
    assert reviews.frame["product"].count() == 0


@pytest.mark.parametrize(
    "one, other", [("Kettle 14", "Kettle 15"), ("100012043978", "100012043979")]
)
def test_products_are_named_without_their_months(one, other):
    files = {f"{one}_jan": REVIEWS[:40:2], f"{one}_feb": REVIEWS[40::2], other: REVIEWS[1::2]}
    assert folder(**files).frame["product"].value_counts().to_dict() == {one: 45, other: 45}


@pytest.mark.parametrize(
    "changed", [{"helpful": 7}, {"workflow": "done"}, {"追评": "It leaks now"}, {}], ids=str
)
@pytest.mark.parametrize("dropped", [[], ["date"]], ids=str)
def test_overlapping_exports_count_once(changed, dropped):
    reviews = REVIEWS.drop(columns=dropped).assign(helpful=0, workflow="open")
    loaded = folder(week1=reviews[:60], week2=reviews[40:].assign(**changed))
    assert len(loaded.counted) == 90
    assert len(loaded.where(contains="leaks").counted) == (50 if "追评" in changed else 0)


def test_the_later_version_of_an_edited_review_wins_whatever_the_file_names():
    reviews = REVIEWS.assign(review_id=[f"R{number}" for number in range(90)])
    edited = reviews[40:].assign(text="Edited: it broke " + reviews.review_id, rating=1)
    loaded = folder(week9=reviews[:60], week10=edited)
    assert (len(loaded.counted), len(loaded.where(contains="Edited").counted)) == (90, 50)


def test_row_numbers_and_short_texts_do_not_join_separate_pages():
    def page(rows):
        return rows.assign(id=range(45), text=[*rows.text[:43], "Good", "Good"], date="2024-01-05")

    assert len(folder(page1=page(REVIEWS[:45]), page2=page(REVIEWS[45:])).counted) == 90


def test_short_reviews_count_once_where_whole_days_repeat():
    short = REVIEWS.assign(text=["好用", "不错", "太差了"] * 30)
    assert len(folder(week1=short[:60], week2=short[40:]).counted) == 90


def test_hidden_sheets_and_our_own_results_are_skipped_and_named():
    Path("shop").mkdir()
    with pd.ExcelWriter("shop/book.xlsx", engine="xlsxwriter") as book:
        REVIEWS[:50].to_excel(book, sheet_name="now", index=False)
        REVIEWS[50:].to_excel(book, sheet_name="draft", index=False)
        book.sheets["draft"].hide()
    result = rk.sentiment(rk.load("shop"))
    for name in ("brief.xlsx", "brief.json", "brief.html"):
        result.save(f"shop/{name}")
        with pytest.raises(rk.LoadError, match="saved by reviewkit"):
            rk.load(f"shop/{name}")
    reviews = rk.load("shop")
    assert len(reviews) == 50
    assert all(name in repr(reviews) for name in ("draft", "brief.xlsx", "brief.json"))
    assert len(rk.load("shop/book.xlsx", sheet="draft")) == 40
    result.save("shop/brief.xlsx")


def test_one_scale_and_one_day_order_serve_all_files():
    dates = DAYS.strftime("%d/%m/%Y")
    marks = REVIEWS.assign(rating=[10, 8, 2] * 30, date=dates)
    reviews = folder(bad=marks[2:12:3], good=marks[marks.rating > 2]).frame
    assert set(reviews.rating) == {5, 4, 1}
    assert reviews.date[0] == pd.Timestamp("2024-01-03")


def test_files_on_different_scales_are_asked_about():
    reviews = folder(a=REVIEWS[::2], b=REVIEWS[1::2].assign(rating=[10, 8, 2] * 15))
    assert reviews.frame.rating.isna().all()
    assert "rating_scale=" in repr(reviews)
