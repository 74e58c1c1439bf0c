from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import reviewkit as rk

FROZEN = Path(__file__).with_name("codebook-format-1.yaml")
SAID = {
    "zipper": ["The zipper broke", "Zipper split open on day two", "The zipper is broken already"],
    "leak": ["It leaks in the rain", "Rain leaks through the roof", "Water leaked in at night"],
    "smell": ["It smells of chemicals", "Strong chemical smell", "The smell is awful inside"],
    "heavy": ["Too heavy to carry", "It is far too heavy", "Very heavy for a hike"],
}


def tents(start=0, **sizes):
    """Synthetic reviews: so many of each kind."""
    kinds = np.repeat(list(sizes), list(sizes.values()))
    texts = [f"{SAID[kind][row % 3]}. #{start + row}" for row, kind in enumerate(kinds)]
    return rk.load(pd.DataFrame({"text": texts, "kind": kinds}))


def makers(reviews, point):
    return set(reviews.where(point=point).frame["id"])


def kinds(reviews, point):
    return set(reviews.where(point=point).frame.kind)


@pytest.fixture(scope="module")
def week():
    return tents(zipper=30, leak=21, smell=12)


def test_a_saved_and_renamed_codebook_gives_the_same_counts(sample):
    result = rk.points(sample)
    path = result.codebook.rename("c1", "Our worst").save("codebook.yaml")
    again = rk.points(sample.with_codebook(path))
    pd.testing.assert_frame_equal(again.tables["mentions"], result.tables["mentions"])
    assert again.tables["points"].set_index("point")["name"]["c1"] == "Our worst"
    assert result.codebook.find("c1").name != "Our worst"


def test_next_week_has_the_same_ids_and_what_fits_none_is_new(week):
    codebook = week.codebook.rename("c1", "Zipper")
    later = tents(100, leak=9, heavy=6, zipper=1).with_codebook(codebook)
    table = rk.points(later).tables["points"].set_index("point")
    assert table.reviews[["c1", "c2"]].tolist() == [1, 9] and table["name"]["c1"] == "Zipper"
    (new,) = table.index[table.new]
    assert kinds(later, new) == {"heavy"} and new not in week.points.index
    assert not later.with_codebook(later.codebook).points.new.any()


def test_merged_points_count_as_one_and_a_dropped_one_stays_away(week):
    codebook = week.codebook.merge("c1", "c2").drop("c3")
    edited = week.with_codebook(codebook)
    assert edited.points.query("polarity == 'negative'").index.tolist() == ["c1"]
    assert makers(edited, "c1") == makers(week, "c1") | makers(week, "c2")
    assert codebook.find("c2").id == "c1"
    assert codebook.add("Mould").points[-1].id == "c4"


def test_an_added_point_is_found_by_its_examples_and_takes_nothing_from_others(english):
    frame = english.frame
    frame.loc[:3, "text"] = [
        "It shows SE",
        "Display says SE now",
        "Got the SE error",
        "SE again, it shows SE",
    ]
    reviews = rk.load(frame)
    edited = reviews.with_codebook(reviews.codebook.add("SE error", ["shows SE"]))
    assert {0, 2, 3} <= makers(edited, "SE error") <= {0, 1, 2, 3}
    assert makers(edited, "c1") == makers(reviews, "c1")


def test_a_correction_holds_after_resorting_and_similar_reviews_follow(week):
    split = week.where(contains="split").frame["id"].tolist()
    codebook = week.codebook.correct(week, split[0], "c1", makes=False)
    codebook = codebook.correct(week, split[1], "c1", makes=False).correct(week, 62, "c2")
    shuffled = rk.load(week.frame.iloc[::-1][["text", "kind"]], codebook=codebook.save("c.yaml"))
    zipper = shuffled.where(point="c1").frame.text
    assert not zipper.str.contains("split").any() and len(zipper) == 20
    assert week.frame.text[62] in set(shuffled.where(point="c2").frame.text)
    assert split[0] in makers(week.with_codebook(codebook.correct(week, split[0], "c1")), "c1")


def test_harm_and_polarity_are_corrected_for_a_review_and_its_likes():
    texts = ["It caught fire.", "It caught fire!!", "The edge is sharp", "The edge is so sharp"]
    reviews = rk.load([*texts, "This is sick", "this is sick!", "The lid cracked"])
    codebook = rk.Codebook().correct(reviews, 0, harm=False).correct(reviews, 2, harm=True)
    wanted = "negative" if reviews.scores[4] > 0.5 else "positive"
    edited = reviews.with_codebook(codebook.correct(reviews, 4, polarity=wanted))
    assert {0, 1} <= set(rk.alerts(reviews).tables["harm"]["id"])
    assert 2 in set(rk.alerts(edited).tables["harm"]["id"]) <= {2, 3}
    assert rk.sentiment(edited).tables["reviews"].sentiment[[4, 5]].tolist() == [wanted] * 2
    assert edited.scores[6] == reviews.scores[6]


def test_a_teams_spreadsheet_is_learned_by_its_texts(week):
    tagged = week.frame.groupby("kind").head(4)
    tags = tagged.kind.map({"zipper": "Fastening", "leak": "Not waterproof"})
    pd.DataFrame({"ID": range(900, 912), " Review": tagged.text, "Tags": tags}).to_excel(
        "tags.xlsx", index=False
    )
    taught = week.with_codebook(rk.Codebook().learn(week, "tags.xlsx"))
    assert len(makers(taught, "Fastening")) == 30 and kinds(taught, "Fastening") == {"zipper"}
    assert len(makers(taught, "Not waterproof")) == 21


def test_questions_are_unanswered_reviews_and_their_table_is_learned(week):
    asked = week.codebook.questions(week, "c1", 5)
    assert asked["id"].is_unique and len(asked) == 5
    codebook = week.codebook.learn(week, asked.assign(makes=["yes", "no", None, "No", True]))
    answered = asked["id"][[0, 1, 3, 4]]
    assert answered.isin(makers(week.with_codebook(codebook), "c1")).tolist() == [
        True,
        False,
        False,
        True,
    ]
    assert not codebook.questions(week, "c1", 60)["id"].isin(answered).any()


def test_a_shared_codebook_holds_no_personal_detail():
    reviews = rk.load(["The lid leaks, call 13800138000", "The lid leaks: jo@example.com"])
    codebook = reviews.codebook.add("Lid", ["lid leaks, says ann@example.com"])
    text = codebook.correct(reviews, 0, "Lid").save("c.yaml").read_text("utf-8")
    assert "lid leaks" in text and "13800138000" not in text and "example.com" not in text
    with pytest.raises(ValueError, match="no codebook"):
        _ = rk.open(rk.points(reviews).save("points.json")).codebook


@pytest.mark.parametrize(
    "edit, message",
    [
        (lambda book, _: book.rename("zippy", "x"), "Nearest"),
        (lambda book, _: book.rename("c1", book.find("c2").name.upper()), "use merge"),
        (lambda book, _: book.add("Roomy", polarity="positive").merge("c1", "Roomy"), "praise"),
        (lambda book, week: book.correct(week, 999, "c1"), "999"),
        (lambda book, week: book.correct(week, 1, "c1", "no"), "True or False"),
        (lambda book, week: book.correct(week, 1), "what to correct"),
        (lambda book, week: book.learn(week, pd.DataFrame({"id": [1]})), "`point`"),
        (lambda book, week: book.learn(week, pd.DataFrame({"id": [999], "point": "x"})), "Row 1"),
    ],
)
def test_a_wrong_edit_says_why(week, edit, message):
    with pytest.raises(ValueError, match=message):
        edit(week.codebook, week)


def test_format_1_opens_whole_and_a_damaged_file_says_why(week):
    codebook = rk.Codebook.open(FROZEN)
    assert codebook.table["name"].to_dict() == {"c1": "Zipper", "c4": "Not waterproof"}
    assert str(codebook.find("Zipper").fixed) == "2026-03-01"
    reviews = week.with_codebook(codebook)
    assert (
        kinds(reviews, "c4") == {"leak"}
        and makers(reviews, "c1") >= {1, 2}
        and 0 not in makers(reviews, "c1")
    )
    for old, new, cause in (
        ("format: 1", "format: 2", "upgrade"),
        ("into: c1", "into: c9", "c9"),
        ("negative", "bad", "polarity"),
    ):
        Path("c.yaml").write_text(FROZEN.read_text("utf-8").replace(old, new))
        with pytest.raises(rk.LoadError, match=cause):
            rk.Codebook.open("c.yaml")


@pytest.mark.parametrize(
    "tags",
    [
        {"Issue": ["Zip", "Zip, Wet", "N/A"]},
        {"问题标签": ["Zip", "Wet、Zip", "/"]},
        {"Tag 1": ["Zip", "Wet", ""], "Tag 2": [None, "Zip", None]},
        {"Zip": ["x", 1, None], "Wet": [0, "Yes", 0]},
    ],
)
def test_tags_are_read_as_teams_keep_them(tags):
    texts = ["The zipper broke", "The zipper broke and it leaks", "Too heavy to carry"]
    shops = pd.DataFrame({"review_id": ["R00000007", "R00000008", "R00000009"]})
    reviews = rk.load(shops.assign(text=texts))
    codebook = rk.Codebook().learn(reviews, shops.assign(**tags))
    assert sorted(codebook.table["name"]) == ["Wet", "Zip"]
    taught = reviews.with_codebook(codebook)
    assert (makers(taught, "Zip"), makers(taught, "Wet")) == ({0, 1}, {1})
