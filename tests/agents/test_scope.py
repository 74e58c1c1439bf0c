"""A result, its evidence, its exports and its code hold one scope, whatever ran before."""

import json
import pickle
from pathlib import Path

import pandas as pd
import pytest

import reviewkit as rk
from reviewkit.agents import BUILT_IN
from reviewkit.reviews import source


@pytest.mark.parametrize("name", ["drivers", "marketing", "alerts"])
def test_a_focused_result_holds_and_exports_only_its_reviews(english, name):
    own = english.where(brand="Orvik").frame.id.tolist()
    texts = english.frame.text[own].tolist()
    result = getattr(rk, name)(english, focus="orvik")
    assert f"{len(own):,}" in result.basis
    assert rk.load(result.save("x.xlsx"), sheet="reviews").frame.text.tolist() == texts
    assert rk.open(result.save("x.json")).data.id.tolist() == own
    assert eval(result.code, {"rk": rk, "reviews": english}).data.id.tolist() == own


def test_a_focused_report_saves_only_the_rivals_reviews_that_it_cites(english):
    own = set(english.where(brand="Orvik").frame.id)
    brief = rk.report(english, focus="Orvik")
    cited = {review for part in brief.sections for item in part.findings for review in item.ids}
    saved = json.loads(brief.save("x.json").read_bytes())["reviews"][0]["values"]
    assert cited - own and set(saved) == own | cited
    opened = rk.open("x.json")
    assert set(brief.data.id) == set(opened.data.id) == own
    assert [len(opened.evidence(item)) for item in opened.findings] == [
        len(item.ids) for item in brief.findings
    ]


def test_an_unknown_focus_exports_no_reviews(english):
    assert rk.open(rk.drivers(english, focus="Nobody").save("x.json")).data.empty


def test_copy_may_quote_only_its_own_buyers(english):
    frame = english.frame
    frame.loc[frame.index[frame.brand == "Lumivox"][0], "text"] = "It hums like a beehive"
    reviews = rk.load(frame)

    def rules(brand):
        evidence = rk.marketing(reviews, focus=brand)
        return [each.rule for each in rk.check_copy("“hums like a beehive”", evidence=evidence)]

    assert "quotation" in rules("Orvik") and "quotation" not in rules("Lumivox")


def test_copy_may_not_name_a_rival(english):
    evidence = rk.marketing(english, focus="Orvik")
    problems = rk.check_copy("As good as Lumivox", evidence=evidence)
    assert "other_subject" in [each.rule for each in problems]


def test_periods_are_compared_within_the_focus(english):
    assert rk.competitor(english, focus="Nobody", split="2025-06").status == "needs_input"
    sides = rk.competitor(english, focus="Orvik", split="2025-06").tables["sides"]
    assert sides.reviews.sum() == len(english.where(brand="Orvik").readable)


def test_no_result_depends_on_what_ran_before():
    texts = [f"Wonderful, I love it, {number} times over" for number in range(60)]
    first = rk.summary(rk.load(texts))
    reviews = rk.load(texts)
    rk.sentiment(reviews)
    second = rk.summary(reviews)
    assert first.notes == second.notes and "Nearly all" in first.notes[0]
    assert first.provenance["aspect_names"] == second.provenance["aspect_names"]


def test_only_a_filter_on_stars_explains_a_set_of_praise(english):
    assert len(rk.summary(english.where(rating=5)).notes) == 1
    praise = rk.load(english.frame.query("rating == 5").assign(our_rating="a"))
    assert "Nearly all" in rk.summary(praise.where(our_rating="a")).notes[-1]


def test_a_date_is_its_whole_day():
    dates = ["2024-07-01 09:30", "2024-07-01 23:59", "2024-07-02 00:00"]
    reviews = rk.load(pd.DataFrame({"text": ["Fine", "Good", "Poor"], "date": dates}))
    assert reviews.where(date="2024-07-01").frame.id.tolist() == [0, 1]
    assert len(reviews.where(date=["2024-06", "2024-07-02"])) == 1


def test_a_weekly_report_needs_dates(english):
    brief = rk.report(english.frame.drop(columns="date"), template="weekly")
    assert brief.status == "needs_input" and "needs dates" in brief.headline


def test_provenance_tells_the_aspects_in_use(english):
    edited = english.with_aspects(english.aspects.add("price", ["pennies"]))
    before, after = (rk.summary(each).provenance["aspects"] for each in (english, edited))
    assert "electronics" in before and before != after
    assert before in rk.summary(english).save("x.md").read_text("utf-8")


def test_other_aspects_reuse_the_reading(english, monkeypatch):
    rk.sentiment(english)
    monkeypatch.setattr(source, "read_batch", None)
    edited = english.with_aspects(english.aspects.add("tips", ["ear tips"]))
    assert "tips" in set(rk.sentiment(edited).tables["mentions"].aspect)


def test_a_synthetic_fabric_is_no_synthetic_review(english):
    shirts = pd.DataFrame({"text": ["Soft", "Scratchy"], "origin": ["cotton", "synthetic"]})
    assert not rk.summary(shirts).provenance["synthetic"]
    english.frame.to_csv("copy.csv")
    assert rk.summary("copy.csv").provenance["synthetic"]


def test_an_unrelated_marketing_file_leaves_the_prompts_alone(english, server):
    Path("marketing.yaml").write_text("budget: 3000")
    assert len(rk.marketing(english, focus="Orvik").trace.query("prompt == 'marketing'"))


@pytest.mark.parametrize("name", ["stats", "text", "workbench"])
def test_an_agent_may_be_called_as_one_of_our_modules_is(english, name):
    def own(reviews):
        return "Mine."

    own.__name__ = name
    rk.agent(own)
    assert rk.Workbench and getattr(rk, name)(english).headline == "Mine."


@pytest.mark.parametrize("name", [*BUILT_IN, "report"])
def test_results_can_be_pickled(english, name):
    result = getattr(rk, name)(english.where(brand="Orvik"))
    copy = pickle.loads(pickle.dumps(result))
    assert type(copy) is type(result) and copy._repr_html_() == result._repr_html_()
    pd.testing.assert_frame_equal(copy.evidence(0), result.evidence(0))


def test_reviews_can_be_pickled(english):
    view = english.where(brand="Orvik")
    expected = rk.drivers(view).headline
    assert rk.drivers(pickle.loads(pickle.dumps(view))).headline == expected


def test_the_package_travels_with_a_function_that_uses_it():
    assert pickle.loads(pickle.dumps(rk)) is rk


def test_keys_survive_sorting_and_filtering(english):
    shuffled = rk.load(english.frame.sample(frac=1, random_state=0))
    assert english.keys.is_unique and set(shuffled.keys) == set(english.keys)
    view = english.where(brand="Orvik")
    assert view.keys.equals(english.keys[view.counted.index])
