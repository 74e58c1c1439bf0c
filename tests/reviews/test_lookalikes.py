"""Columns, rows and files that look like something they are not."""

import json
from pathlib import Path

import pandas as pd
import pytest

import reviewkit as rk

TEXTS = [f"{text} after {n} days" for n in range(15) for text in ("I love it", "Awful, it broke")]
DAYS = pd.date_range("2024-01-01", periods=30)
REVIEWS = pd.DataFrame({"text": TEXTS, "rating": [5, 1] * 15, "date": DAYS.strftime("%Y-%m-%d")})
COPY = [f"Beautiful, durable and perfect for {n} happy guests" for n in range(30)]
NAMES = [f"Teapot {n}" for n in range(30)]


def load(options=None, **columns):
    return rk.load(pd.DataFrame({"text": TEXTS, **columns}), **options or {})


def folder(files, **options):
    Path("shop").mkdir(exist_ok=True)
    for name, frame in files.items():
        frame.to_csv(f"shop/{name}.csv", index=False)
    return rk.load("shop", **options)


@pytest.mark.parametrize("wrapper", [{"name": "Teapot"}, {}])
def test_every_list_of_reviews_in_json_is_read_once(wrapper):
    records = REVIEWS.to_dict("records")
    lists = {"positive_reviews": records[::2], "critical_reviews": records[1::2]}
    if wrapper:
        lists |= {"top_reviews": records[:2], "questions": [{"text": "Is it glass?"}]}
    Path("a.json").write_text(json.dumps(wrapper | lists))
    assert sorted(rk.load("a.json").frame.text) == sorted(TEXTS)


@pytest.mark.parametrize("marks, mean", [([10, 2], 3), ([10, 6], 4), ([100, 20], 3)])
def test_each_file_has_its_own_scale(marks, mean):
    frame = folder({"a": REVIEWS, "b": REVIEWS.assign(rating=marks * 15)}).frame
    assert frame.groupby("file").rating.mean().tolist() == [3, mean]


def test_low_marks_on_complaints_keep_the_longer_scale():
    files = {"a": REVIEWS[1::2].assign(rating=4), "b": REVIEWS[::2].assign(rating=10)}
    assert set(folder(files).frame.rating) == {2, 5}


@pytest.mark.parametrize("header", ["物流服务", "Ratings Value", "Rating (delivery)", "Fit"])
def test_a_partial_rating_is_asked_about(header):
    reviews = load(**{header: [5, 4] * 15})
    assert reviews.frame.rating.isna().all()
    assert header in reviews.caveats[0]


@pytest.mark.parametrize("header", ["Overall", "Ratings Overall", "ratings.overall"])
def test_the_overall_rating_wins(header):
    assert load(**{"Ratings Value": [4, 3] * 15, header: [5, 1] * 15}).columns["rating"] == header


@pytest.mark.parametrize(
    "written, stars",
    [
        (["width:100%", "width: 80%;", "width:20%"], [5, 4, 1]),
        (["非常满意", "满意", "一般"], [5, 4, 3]),
        (["a-star-5", "a-icon a-icon-star a-star-4 review-rating", "a-star-1-5"], [5, 4, 1.5]),
        ([1, 0, -1], [5, 3, 1]),
        (["５", "4.50E+00", "１"], [5, 4.5, 1]),
    ],
)
def test_ratings_as_pages_and_surveys_write_them(written, stars):
    assert load(rating=written * 10).frame.rating.head(3).tolist() == stars


def test_an_unread_rating_is_explained():
    assert "“gold”" in repr(load(rating=["gold", "tin"] * 15))
    assert 'rating="..."' in load(rating=[1, 0] * 15).caveats[0]
    assert load({"rating": "rating"}, rating=[1, 0] * 15).frame.rating.mean() == 3


@pytest.mark.parametrize(
    "columns",
    [
        {"Name": NAMES, "Description": COPY},
        {"Product": NAMES, "Description": COPY, "Rating": [4.3, 4.7] * 15},
        {"Title": NAMES, "Body (HTML)": COPY, "Variant Price": 9},
        {"Product": NAMES, "Blurb": COPY},
        {"商品名称": NAMES, "卖点": [f"很好用，{n}秒就烧开了" for n in range(30)]},
        {"Order": range(30), "Date": DAYS, "Delivery notes": "Great, thanks! Use the porch"},
        {"Order": range(30), "Comments": [f"Gate code is {n}" for n in range(30)]},
    ],
    ids=lambda columns: "-".join(columns),
)
def test_lists_of_products_and_orders_are_refused(columns):
    with pytest.raises(rk.LoadError, match="text="):
        rk.load(pd.DataFrame(columns))


def test_reviews_beside_prices_or_under_description_still_load():
    assert len(load(price=9)) == 30
    assert len(load(text="Bought in May", product=NAMES)) == 30
    assert len(rk.load(REVIEWS.rename(columns={"text": "Description"}).assign(price=9))) == 30
    assert len(rk.load(pd.DataFrame({"Description": TEXTS}), text="Description")) == 30


@pytest.mark.parametrize("column", ["Author", "title", "variant"])
def test_overlap_is_found_though_one_export_lacks_a_column(column):
    files = {"week1": REVIEWS[:20], "week2": REVIEWS.assign(**{column: NAMES})[10:]}
    assert len(folder(files).counted) == 30


@pytest.mark.parametrize("earlier, later", [("old", "new"), ("v9", "v10"), ("旧", "新")])
def test_on_a_tie_the_names_tell_the_later_export(earlier, later):
    reviews = REVIEWS.assign(review_id=[f"R00000000{n}" for n in range(30)])
    assert set(folder({later: reviews.assign(rating=5), earlier: reviews}).counted.rating) == {5}


@pytest.mark.parametrize("header", ["posted", "Posted On", "Date of review"])
def test_the_day_of_posting_beats_a_timestamp(header):
    assert load(timestamp="2024-06-01 10:00", **{header: DAYS}).columns["date"] == header


@pytest.mark.parametrize("header", ["Date First Available", "上架时间"])
def test_a_date_of_something_else_is_named_and_not_taken(header):
    reviews = load(**{header: DAYS})
    assert reviews.frame.date.isna().all()
    assert header in repr(reviews)


def test_each_file_has_its_own_day_order():
    files = {
        "uk": REVIEWS.assign(date=DAYS.strftime("%d/%m/%Y")),
        "us": REVIEWS.assign(date=DAYS.strftime("%m/%d/%Y")),
    }
    assert folder(files).frame.date.tolist() == [*DAYS, *DAYS]
    unsettled = {"za": files["uk"][:5]}
    assert "dayfirst=" in repr(folder(unsettled))
    assert folder(unsettled, dayfirst=True).frame.date.tolist() == [*DAYS, *DAYS, *DAYS[:5]]


@pytest.mark.parametrize("written", ["Edited 2 days ago", "2 days ago (edited)", "编辑于2天前"])
def test_words_around_a_relative_date(written):
    assert "exported=" in repr(load(date=written))
    reviews = load({"exported": "2025-01-10"}, date=written)
    assert reviews.frame.date[0] == pd.Timestamp("2025-01-08")


@pytest.mark.parametrize(
    "one, other, products",
    [
        ("水壶评论", "水壶评论(最终版)", 0),
        ("kettle reviews", "kettle reviews v2 Sarah", 0),
        ("3月上旬", "3月下旬", 0),
        ("Vac V8", "Vac V11", 2),
    ],
)
def test_versions_and_parts_of_a_month_are_no_products(one, other, products):
    frame = folder({one: REVIEWS[::2], other: REVIEWS[1::2]}).frame
    assert frame["product"].nunique() == products


@pytest.mark.parametrize("order", [["text", "rating", "date"], ["date", "text", "rating"]])
@pytest.mark.parametrize("headings", [["Teapot", "Milk jug"], ["January 2024", "—— 差评 ——"]])
def test_section_headings_are_no_reviews(order, headings):
    first, second = (pd.DataFrame({order[0]: [heading]}) for heading in headings)
    pd.concat([first, REVIEWS[:15], second, REVIEWS[15:]])[order].to_excel("a.xlsx", index=False)
    reviews = rk.load("a.xlsx")
    assert reviews.frame.text.tolist() == TEXTS
    assert "section headings" in repr(reviews)


def test_a_units_row_of_one_dash_is_no_review():
    Path("a.csv").write_text("text,rating\n,-\nGood,5\nBad,1\nFine,4\n")
    assert len(rk.load("a.csv")) == 3


def test_a_review_without_stars_is_no_heading():
    pd.concat([REVIEWS, pd.DataFrame({"text": ["Nice teapot"]})]).to_csv("a.csv", index=False)
    assert len(rk.load("a.csv")) == 31
