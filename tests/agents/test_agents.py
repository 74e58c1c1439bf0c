import dataclasses

import numpy as np
import pandas as pd
import pytest

import reviewkit as rk
from reviewkit.agents import BUILT_IN
from reviewkit.flow.public import registry
from scripts import make_samples


def planted(reviews, fact):
    return make_samples.PHRASES[reviews.language]["planted"][fact]


def test_the_samples_are_what_the_script_makes(sample):
    assert make_samples.sample(sample.language).text.tolist() == sample.frame.text.tolist()


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_result_is_complete(sample, name):
    result = getattr(rk, name)(
        sample.where(brand=sample.frame.brand[0]) if name == "marketing" else sample
    )
    assert result.status == "done"
    assert (
        result.headline.isascii() != (sample.language == "zh")
        or "“" in result.headline
        or "—" in result.headline
    )
    assert sample.say("notes.synthetic") in result.notes
    assert f"{len(result.data):,}" in result.basis
    for table, columns in registry.AGENTS[name].tables.items():
        assert set(columns.split()) <= set(result.tables[table])
    assert all(figure.data for figure in result.figures.values()) and result.figures
    for item in result.findings:
        evidence = result.evidence(item)
        assert evidence.id.tolist() == list(item.ids)
        assert len(evidence) == item.figures.get("count", 0) <= item.denominator
        assert all(
            clause in text for clause, text in zip(evidence.clause, evidence.text, strict=True)
        )


AWKWARD = {
    "one review": ["Fine"],
    "text only": [
        f"The {part} is {verdict}, day {day}"
        for part in ("battery", "screen", "price")
        for verdict in ("great", "awful")
        for day in range(8)
    ],
    "no words": pd.DataFrame(
        {
            "text": ["", "此用户未填写评价内容"] * 30,
            "rating": [5, 1, 4] * 20,
            "date": pd.date_range("2024-01-01", periods=60),
        }
    ),
    "other language": ["Muy bueno y llegó muy bien"] * 40,
    "all alike": pd.DataFrame(
        {"text": ["好评"] * 80, "rating": 5, "brand": ["甲", "乙"] * 40, "date": "2024-01-01"}
    ),
    "symbols": pd.DataFrame({"text": ["👍", "$$$", "12345", "@#"] * 12, "rating": [5, 1, 3] * 16}),
    "gaps": pd.DataFrame(
        {
            "text": [f"Battery is {'poor' if n % 3 else 'great'} {n}" for n in range(90)],
            "rating": [1, None, 5] * 30,
            "brand": ["A", None, "B", "B", "A"] * 18,
            "variant": ["x", None] * 45,
            "date": ["2024-01-01", None, "2024-03-01"] * 30,
        }
    ),
}


@pytest.mark.parametrize("case", AWKWARD)
def test_awkward_sets_get_answers_and_not_errors(case):
    reviews = rk.load(AWKWARD[case])
    for view in (reviews, reviews.where(contains="nowhere")):
        for name in BUILT_IN:
            result = getattr(rk, name)(view)
            assert (
                result.status in ("done", "needs_input")
                and result.headline
                and "nan" not in repr(result).split()
            )
            assert all(
                set(columns.split()) <= set(result.tables[table])
                for table, columns in registry.AGENTS[name].tables.items()
            )
        brief = rk.report(view)
        assert all(
            brief.save(f"brief.{suffix}").stat().st_size for suffix in ("md", "json", "xlsx")
        )


def test_what_is_missing_is_named(english):
    texts = rk.load(english.frame.text)
    assert "second" in rk.competitor(texts).headline
    assert "no dates" in rk.alerts(texts).headline
    assert "at least 30" in rk.topics(["Too few"]).headline
    assert "Lumivox" in rk.marketing(english).headline
    assert rk.competitor(english, focus="Tarnwav3").headline.count("Nearest: Tarnwave") == 1
    with pytest.raises(TypeError, match="focus, by, split"):
        rk.competitor(english, brand="Orvik")


def test_results_cannot_be_changed(english):
    result = rk.summary(english)
    table = result.tables["stars"]
    table.loc[0, "reviews"] = -1
    assert result.tables["stars"].reviews[0] > 0
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.headline = "changed"


def test_wording_follows_the_option_and_tables_stay_english(chinese):
    result = rk.drivers(chinese, language="en")
    name = chinese.points.name[result.findings[0].subject]
    assert result.headline.replace(f"“{name}”", "").isascii()
    assert list(result.tables["drivers"]) == list(rk.drivers(chinese).tables["drivers"])


def test_the_delivery_failure_is_one_alert(sample):
    (alert,) = rk.alerts(sample).tables["alerts"].itertuples()
    failure = planted(sample, "failure")
    assert (alert.subject, f"{alert.start:%Y-%m}", f"{alert.end:%Y-%m}") == (
        failure["aspect"],
        failure["month"],
        failure["month"],
    )
    assert [
        len(rk.alerts(sample, since=since).tables["alerts"])
        for since in ("2025-11-20", "2026-01-01")
    ] == [1, 0]


def test_the_defective_variant_is_found(sample):
    (row,) = rk.alerts(sample).tables["variants"].itertuples()
    defect = planted(sample, "defect")
    assert (row.product, row.variant, row.subject) == (
        defect["product"],
        defect["variant"],
        defect["aspect"],
    )


def test_the_rivals_strength_is_the_only_clear_gap(sample):
    strength = planted(sample, "strength")
    gaps = rk.competitor(sample, focus=strength["brand"]).tables["gaps"]
    clear = gaps[gaps.verdict.isin(["ahead", "behind"])]
    assert clear[["aspect", "verdict"]].to_numpy().tolist() == [[strength["aspect"], "ahead"]] * 2
    assert (clear.low > 0).all()


def test_any_groups_can_be_compared(english):
    gaps = rk.competitor(english.where(product="Air 2"), by="variant", focus="Sage").tables["gaps"]
    assert set(gaps.aspect[gaps.verdict == "behind"]) == {"battery"}
    gaps = rk.competitor(english.where(until="2025-11-30"), split="2025-11-01").tables["gaps"]
    assert gaps.aspect[gaps.verdict == "behind"].tolist() == ["delivery"]


def test_few_products_and_different_periods_are_said(english):
    frame = english.frame
    few = frame[
        (frame["product"] == "Drift") & (frame.date < "2025-08")
        | (frame["product"] == "Pebble") & (frame.date > "2025-08")
    ]
    result = rk.competitor(few)
    assert "Tarnwave Drift is ahead of Orvik Pebble" in result.headline
    assert any("different periods" in note for note in result.notes)


def test_a_rating_change_is_put_down_to_a_complaint_the_mix_or_noise(english):
    def explained(reviews, split):
        result = rk.drivers(reviews, split=split)
        return next(
            item.subject for item in result.findings if item.kind == "change"
        ), result.tables["change"].cause[0]

    assert explained(english.where(until="2025-11-30"), "2025-11-01") == ("explained", "delivery")
    assert explained(english.where(until="2025-06-30"), "2025-01-01")[0] == "noise"
    frame = english.frame
    poor = (frame.rating <= 3) & (frame.id % 2 == 0)
    mixed = frame.assign(product=frame["product"].mask(poor, "Poor"))[
        ~poor | (frame.date > "2026") | (frame.id % 10 == 0)
    ]
    assert explained(rk.load(mixed), "2026-01-01") == ("explained", "product_mix")
    assert set(rk.drivers(mixed).tables["chronic"]["product"].str[-4:]) == {"Poor"}


def test_a_word_that_only_long_reviews_hold_costs_no_stars():
    rng = np.random.default_rng(0)
    length = rng.integers(1, 12, 3000)
    mentioned = rng.random(3000) < length / 14
    texts = [
        f"Note {n}. " + "I opened the box. " * size + "It is too expensive." * int(said)
        for n, (size, said) in enumerate(zip(length, mentioned, strict=True))
    ]
    stars = np.clip(np.round(5.4 - length / 3 + rng.normal(0, 0.6, 3000)), 1, 5)
    row = (
        rk.drivers(rk.load(pd.DataFrame({"text": texts, "rating": stars}), quota=False))
        .tables["drivers"]
        .iloc[0]
    )
    assert stars[~mentioned].mean() - stars[mentioned].mean() > 0.7
    assert abs(row.stars_lost) < 0.08


def test_a_quota_withholds_what_it_would_invent():
    reviews = rk.load("sample-en", quota=True)
    assert rk.drivers(reviews).tables["drivers"].stars_lost.isna().all()
    assert (
        "rating" not in rk.summary(reviews).figures and "trend" not in rk.sentiment(reviews).figures
    )
    assert "%" not in " ".join(rk.marketing(reviews, focus="Orvik").copy.data_copy)


def test_a_set_of_nearly_all_praise_says_so(english):
    assert any(
        "Nearly all" in note for note in rk.summary(english.frame.query("rating == 5")).notes
    )


def test_harm_is_listed_from_one_review_and_figures_of_speech_are_not():
    harmful = [
        "The charger caught fire overnight, awful",
        "My son had an allergic reaction to this",
        "Disgusting, I found a piece of glass inside",
        "插头冒烟了，太危险",
        "用了之后脸过敏了，很难受",
    ]
    harmless = [
        "Great for my allergy",
        "I never had an allergic reaction",
        "敏感肌用了也没有过敏",
        "It is perfect for my Kindle Fire",
        "不用担心烫伤",
    ]
    table = rk.alerts(harmful + harmless).tables["harm"].sort_values("id")
    assert list(zip(table.id, table.kind, strict=True)) == list(
        enumerate(["fire", "illness", "foreign_object", "fire", "illness"])
    )


def test_wishes_and_uses_are_counted(english, chinese):
    wishes, uses = (
        rk.needs(english).tables[name].set_index("phrase").reviews for name in ("wishes", "uses")
    )
    assert wishes["more ear tips"] == english.frame.text.str.contains("more ear tips").sum()
    assert uses["commuting"] == english.frame.text.str.contains("for commuting").sum()
    assert (
        rk.needs(chinese).tables["uses"].set_index("phrase").reviews["宿舍"]
        == chinese.frame.text.str.contains("放在宿舍").sum()
    )
