"""Where the loader cannot be sure it asks, and no agent gives an all-clear without looking."""

import pandas as pd
import pytest

import reviewkit as rk

TEXTS = [f"{text} after {n} days" for n in range(30) for text in ("I love it", "Awful, it broke")]


def load(options=None, **columns):
    return rk.load(pd.DataFrame({"text": TEXTS, **columns}), **options or {})


def test_an_average_is_not_the_buyers_rating():
    shop = {"product": ["Aro"] * 30 + ["Belt"] * 30, "rating": [4.5] * 30 + [4.0] * 30}
    assert load(**shop, user_score=[5, 1] * 30).frame.rating.mean() == 3
    assert load(**shop).frame.rating.isna().all()
    assert 'rating="...": rating' in repr(load(**shop))
    assert load({"rating": "rating"}, **shop).frame.rating.mean() == 4.25


@pytest.mark.parametrize("header", ["物流评分", "delivery_rating", "Seller score", "model_score"])
def test_a_rating_of_something_else_is_asked_about(header):
    reviews = load(**{header: [5, 4] * 30})
    assert reviews.frame.rating.isna().all()
    assert header in reviews.caveats[0]


@pytest.mark.parametrize(
    "best, worst",
    [
        (3, 1),
        (1.0, 0.2),
        ("👍", "👎"),
        ("7/7", "1/7"),
        ("5つ星のうち5.0", "5 yıldız üzerinden 1,0"),
    ],
)
def test_other_scales(best, worst):
    assert load(rating=[best, worst] * 30).frame.rating.head(2).tolist() == [5, 1]


@pytest.mark.parametrize("top", [4, 7])
def test_an_unclear_scale_is_asked_about(top):
    assert f"rating_scale={top}" in load(rating=[top, 1] * 30).caveats[0]
    assert load({"rating_scale": top}, rating=[top, 1] * 30).frame.rating.mean() == 3


def test_a_file_of_bad_reviews_keeps_its_stars():
    frame = pd.DataFrame({"text": TEXTS[1::2] * 2, "rating": [3, 1] * 30})
    assert rk.load(frame).frame.rating.max() == 3


@pytest.mark.parametrize(
    "levels", [{"好评": 200, "中评": 45, "差评": 60}, {5: 400, 4: 90, 3: 40, 2: 50, 1: 50}]
)
def test_natural_counts_are_no_quota(levels):
    ratings = [level for level, count in levels.items() for _ in range(count)]
    assert rk.load(pd.DataFrame({"text": "Fine", "rating": ratings})).quota is None


@pytest.mark.parametrize(
    "written",
    [
        "Rezension aus Deutschland vom 3. März 2024",
        "Commenté en France le 3 mars 2024",
        "Calificado en México el 3 de marzo de 2024",
        "Recensito in Italia il 3 marzo 2024",
        "Avaliado no Brasil em 3 de março de 2024",
        "Beoordeeld in Nederland op 3 maart 2024",
        "Zweryfikowano w Polsce dnia 3 marca 2024",
        "Türkiye’de 3 Mart 2024 tarihinde değerlendirildi",
        "2024年3月3日に日本でレビュー済み",
        "تمت المراجعة في مصر في ٣ مارس ٢٠٢٤",
        "भारत में 3 मार्च 2024 को समीक्षित",
    ],
)
def test_dates_of_each_marketplace(written):
    assert load(date=written).frame.date[0] == pd.Timestamp("2024-03-03")


@pytest.mark.parametrize(
    "written, meant",
    [
        ("3天前", "2025-01-07"),
        ("昨天 14:30", "2025-01-09 14:30"),
        ("a week ago", "2025-01-03"),
        ("27 Jul 14:30", "2024-07-27 14:30"),
        ("Jan 5", "2025-01-05"),
        ("12月30日", "2024-12-30"),
    ],
)
def test_relative_and_yearless_dates_wait_for_the_day_of_the_export(written, meant):
    columns = {"评论时间": [written, "2023-05-01"] * 30, "购买时间": "2023-04-01"}
    waiting = load(**columns)
    assert waiting.frame.date.isna().all()
    assert "exported=" in rk.alerts(waiting).headline
    assert load({"exported": "2025-01-10"}, **columns).frame.date[0] == pd.Timestamp(meant)


def test_a_date_in_the_future_is_set_aside_and_named():
    reviews = load(date=["2099-12-31"] + ["2024-05-01"] * 59)
    assert reviews.frame.date.count() == 59
    assert "2099-12-31" in repr(reviews)


DAYS = pd.date_range("2024-01-01", periods=60)
GERMAN = [f"Der Deckel ist nach {n} Tagen leider nicht mehr dicht" for n in range(60)]


@pytest.mark.parametrize(
    "columns, quota, said, unsaid",
    [
        ({"rating": [5, 1] * 30}, None, "No rating fell and no complaint rose", "could not"),
        ({"rating": [5, 1] * 30, "text": GERMAN}, None, "only 0 of 60", "complaint rose"),
        ({}, None, "Ratings could not be checked", "rating fell"),
        ({"rating": [5, 1] * 30}, True, "star quota", "rating fell"),
        ({"date": [*DAYS[:40], *[None] * 20]}, None, "Reviews with no date", "rating fell"),
    ],
)
def test_an_all_clear_says_what_was_not_looked_at(columns, quota, said, unsaid):
    headline = rk.alerts(load({"quota": quota}, **{"date": DAYS} | columns)).headline
    assert said in headline
    assert unsaid not in headline


def test_a_handful_of_reviews_back_no_figure_in_copy():
    assert not rk.marketing(["The battery lasts for ages"] * 4).copy.data_copy
