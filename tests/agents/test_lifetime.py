import pandas as pd
import pytest

import reviewkit as rk
from benchmarks.lifetime import scores
from reviewkit.text.lifetimes import first_failure


@pytest.mark.parametrize(
    "review, days",
    [
        ("it died after 4 months", 122),
        ("had it for two weeks|then it stopped working", 14),
        ("only lasted a year and a half", 548),
        ("dead on arrival", 0),
        ("用了三天就坏了", 3),
        ("才用半个月|就开不了机", 15),
        ("my old one died after 3 years", None),
        ("it broke a week ago", None),
        ("it broke|and the 2 year warranty is no help", None),
        ("my 10 month old puppy broke it", None),
        ("my dog is 2 years old and ripped it", None),
        ("it looks like it broke after ten years in a shed", None),
        ("白色的用不了几天就脏", None),
        ("等了五天才联系上客服问来问去也说不清楚到底该找谁处理反正屏幕是坏了", None),
    ],
)
def test_only_the_products_own_time_is_read(review, days):
    found = first_failure(review.split("|"))
    assert (found and round(found[0])) == days


def test_the_median_and_the_share_dead_on_arrival():
    texts = ["Dead on arrival.", "It died after 10 days.", "Awful, it broke after 2 months."]
    result = rk.lifetime(
        rk.load(pd.DataFrame({"text": [*texts, "Works well."], "rating": [1, 1, 1, 5]}))
    )
    figures = result.findings[0].figures
    assert result.tables["reviews"].days.tolist() == [0, 10, 61]
    assert (figures["median_days"], figures["dead_on_arrival"]) == (10, pytest.approx(1 / 3))
    assert "failure rate" in " ".join(result.notes)


def test_food_has_no_lifetime():
    texts = [
        f"Delicious flavor, sweet and creamy, and it tastes fresh. Tub {n}." for n in range(60)
    ]
    texts.append("Awful taste. My diet failed after two weeks.")
    reviews = rk.load(pd.DataFrame({"text": texts, "rating": [5] * 60 + [1]}))
    assert rk.lifetime(reviews).tables["reviews"].empty


def test_it_finds_most_labelled_times_and_few_wrong_ones(real):
    measured = scores()
    assert measured["found"] >= 0.6
    assert measured["right"] >= 0.8
