import numpy as np
import pandas as pd
import pytest

import reviewkit as rk
from benchmarks import points as benchmark

SAID = {
    "en": {
        "zipper": [
            "The zipper broke",
            "Zipper split open on day two",
            "The zipper is broken already",
        ],
        "leak": ["It leaks in the rain", "Rain leaks through the roof", "Water leaked in at night"],
        "pole": ["A pole snapped in the wind", "Both poles snapped", "One pole snapped in half"],
        "": ["Terrible", "What a waste", "Never again"],
    },
    "zh": {
        "拉链": ["拉链坏了", "拉链第二天就坏了", "拉链用一次就崩坏了"],
        "漏": ["下雨就漏水", "顶上一直漏水", "半夜漏水了"],
        "断": ["支架断了", "风一吹支架就断了", "有一根支架直接断掉"],
        "": ["太差了", "垃圾", "再也不买了"],
    },
}


def tents(language):
    """Synthetic reviews of a category with no word list: 60, 45, 30 and 15 of each kind."""
    kinds = np.repeat(list(SAID[language]), [60, 45, 30, 15])
    texts = [f"{SAID[language][kind][row % 3]}. #{row}" for row, kind in enumerate(kinds)]
    products = np.where(np.arange(len(kinds)) % 2, "Dome", "Ridge")
    products[kinds == list(SAID[language])[2]] = "Ridge"
    return rk.load(pd.DataFrame({"text": texts, "product": products, "kind": kinds}))


@pytest.mark.parametrize("language", SAID)
def test_each_fault_is_one_point_and_a_verdict_is_none(language):
    reviews = tents(language)
    result = rk.points(reviews)
    table = result.tables["points"]
    made = result.tables["mentions"].join(reviews.frame.kind, on="id")
    assert made.groupby("point").kind.agg(set).tolist() == [
        {kind} for kind in SAID[language] if kind
    ]
    assert (table.reviews >= [40, 30, 20]).all()
    assert all(word in name for word, name in zip(SAID[language], table.name, strict=False))
    assert table.concentrated_in.tolist() == [[], [], ["Ridge"]]
    assert result.findings[-1].figures["bare"] >= 15


def test_a_review_can_make_several_points():
    texts = ["The zipper broke, and it leaks in the rain", "The zipper is broken", "It leaks"]
    mentions = rk.points(texts).tables["mentions"]
    assert mentions.groupby("id").point.nunique().tolist() == [2, 1, 1]


def test_the_same_input_gives_the_same_points_and_a_view_keeps_them(sample):
    whole = rk.points(sample).tables["points"]
    pd.testing.assert_frame_equal(rk.points(rk.load(sample.frame)).tables["points"], whole)
    part = rk.points(sample.where(rating=[1, 2])).tables["points"]
    assert part.name.tolist() == whole.set_index("point").name[part.point].tolist()


def test_a_point_filters_by_id_or_name():
    reviews = tents("en")
    top = rk.points(reviews).tables["points"].iloc[0]
    for wanted in (top.point, top["name"].upper()):
        assert set(reviews.where(point=wanted).frame.kind) == {"zipper"}
    with pytest.raises(ValueError, match="Nearest"):
        reviews.where(point="zippy")


@pytest.mark.parametrize(
    "language, subject, kind", [("en", "the zip is broken", "zipper"), ("zh", "帐篷漏雨", "漏")]
)
def test_reviews_are_found_by_meaning(language, subject, kind):
    assert set(tents(language).where(about=subject).frame.kind) == {kind}


def test_a_small_sharp_point_shows_in_its_product(english):
    frame = english.frame
    own = frame.index[frame["product"] == "Halo"][:6]
    frame.loc[own, "text"] = [f"The case shows error code E{number}" for number in range(6)]
    reviews = rk.load(frame)
    assert any("error" in item.text for item in rk.points(reviews, focus="Halo").findings)
    assert not any("error" in item.text for item in rk.points(reviews).findings)


def test_everything_names_points_first(sample):
    names = set(sample.points.name)
    brand = sample.frame.brand[0]
    for result in (rk.summary(sample), rk.drivers(sample), rk.alerts(sample)):
        assert any(f"“{name}”" in result.findings[0].text for name in names), result.agent
    actions = rk.report(sample, focus=brand).tables["actions"]
    assert all(f"{row.reviews:,}" in row.action for row in actions.itertuples())
    assert sum(any(f"“{name}”" in action for name in names) for action in actions.action) >= 3


def test_a_gap_has_its_point_and_its_quotations_their_brand(english):
    (lead,) = rk.competitor(english, focus="Tarnwave").groups["Strengths"]
    assert lead.figures["rival"] == english.where(brand=["Orvik", "Lumivox"]).frame.brand.mode()[0]
    assert lead.figures["name"] in set(english.points.name)
    assert [quote.source for quote in lead.quotes] == [
        english.frame.brand[quote.id] for quote in lead.quotes
    ]


def test_no_lead_is_advertised_on_what_has_to_be_mended(ice_cream):
    for brand in ice_cream.brands:
        actions = [item for item in rk.report(ice_cream, brand).findings if item.kind == "action"]
        aspects = [ice_cream.points.aspect.get(item.subject, item.subject) for item in actions]
        for item in actions:
            assert "ours" not in item.figures or aspects.count(item.subject) == 1


def history(stars_of_first, texts=None):
    """A shop of twenty steady products, and one whose stars are given."""
    rng = np.random.default_rng(0)
    stars = [*stars_of_first, *rng.choice([1, 3, 5], 2000, p=[0.1, 0.1, 0.8])]
    products = ["First"] * len(stars_of_first) + [f"P{row % 20}" for row in range(2000)]
    texts = [*(texts or []), *(f"Order {row}" for row in range(len(texts or []), len(stars)))]
    frame = pd.DataFrame({"text": texts, "rating": stars, "product": products})
    days = pd.to_timedelta(frame.groupby("product").cumcount(), "D")
    return rk.load(frame.assign(date=pd.Timestamp("2024-01-01") + days), quota=False)


def test_a_deep_fall_after_few_reviews_is_an_alert():
    reviews = history([5] * 10 + [1, 1, 5] * 30)
    assert rk.alerts(reviews).tables["alerts"]["product"].tolist() == ["First"]


def test_a_text_posted_many_times_is_one_voice():
    stars = [5] * 60 + [1] * 15
    earlier = [f"Order {row}" for row in range(60)]
    angry = "The motor gave up within a week and nobody would help"
    different = history(stars, earlier + [f"{angry} {row}" for row in range(15)])
    assert len(rk.alerts(different).tables["alerts"]) == 1
    assert rk.alerts(history(stars, earlier + [angry] * 15)).tables["alerts"].empty


# What was reached, less a little for other processors' rounding. docs/accuracy.md has the targets.
REACHED = {"complaints": 0.5, "praise": 0.58, "recall": 0.84, "precision": 0.73}


def test_accuracy_holds(real):
    frames = map(benchmark.keyed, benchmark.KEYS)
    scores = pd.DataFrame(benchmark.scores(frame, benchmark.ours(frame)) for frame in frames)
    measured = scores.mean().to_dict() | benchmark.harm()
    assert {name: value for name, value in measured.items() if value < REACHED[name]} == {}
