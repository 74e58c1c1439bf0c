"""Questions on the synthetic samples, against what pandas computes."""

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import reviewkit as rk
from reviewkit.asking.parse import parse
from reviewkit.asking.sentence import Sentence
from reviewkit.asking.when import read_periods


def expected(reviews, expression):
    frame = reviews.frame
    return eval(expression, {"df": frame[frame.flag != "duplicate"]})


FIGURES = {
    "What share of reviews are 1 star?": "(df.rating == 1).mean()",
    "How many reviews are not 5 stars?": "(df.rating != 5).sum()",
    "count of reviews below 4 stars": "(df.rating < 4).sum()",
    "average rating excluding Orvik": "df[df.brand != 'Orvik'].rating.mean()",
    "What share of 1-star reviews are for Lumivoks?": "(df[df.rating == 1].brand == 'Lumivox').mean()",
    "Which brand is rated lowest?": "df.groupby('brand').rating.mean().idxmin()",
    "For the deck: which month had the most bad reviews?": "df[df.rating < 3].date.dt.strftime('%Y-%m').value_counts().idxmax()",
    "How many reviews did the Air 2 get in Q3 2025?": "((df['product'] == 'Air 2') & (df.date.dt.to_period('Q') == '2025Q3')).sum()",
    "非五星有多少条？": "(df.rating != 5).sum()",
    "沐岚2025年的差评率是多少": "(df[(df.brand == '沐岚') & (df.date.dt.year == 2025)].rating < 3).mean()",
    "除了禾屿，三星及以下的有几条": "((df.brand != '禾屿') & (df.rating <= 3)).sum()",
    "沐岚和栖泊谁的评分高": "df[df.brand != '禾屿'].groupby('brand').rating.mean().idxmax()",
}


@pytest.mark.parametrize("question", FIGURES)
def test_the_value_is_what_pandas_gives_and_the_code_repeats_it(english, chinese, question):
    reviews = english if question.isascii() else chinese
    answer = rk.ask(question, reviews)
    assert answer.value == pytest.approx(expected(reviews, FIGURES[question]))
    assert eval(answer.code, {"rk": rk, "reviews": reviews}).value == answer.value


def test_the_answer_restates_its_scope_and_its_evidence_is_what_was_counted(english):
    answer = rk.ask("What share of Orvik's reviews in 2025 are 1 or 2 stars?", english)
    counted = english.where(brand="Orvik", date="2025", rating=[1, 2]).counted
    assert answer.evidence().id.tolist() == counted.index.tolist()
    assert all(word in answer.headline for word in ("Orvik", "2025", "1 or 2", str(len(counted))))


@pytest.fixture(scope="module")
def shop():
    texts = [
        "The lid leaks badly",
        "The lid fits snugly and never leaks",
        "It is far too heavy",
        "Lovely colour",
    ]
    columns = {"Age": [25, 40, 55, 70] * 10, "region": ["Leeds"] * 30 + ["York"] * 10}
    return rk.load(
        pd.DataFrame({"text": texts * 10, "rating": [1, 5, 2, 4] * 10, "id": range(40), **columns})
    )


@pytest.mark.parametrize(
    "question, value",
    [
        ("How many reviews are from women over 50?", 20),
        ("mean rating among people aged 30 to 60", 3.5),
        ("How many reviews outside York?", 30),
        ("Which region has the most reviews?", "Leeds"),
        ("How many people say the lid leaks?", 10),
        ("How many reviews mention the lid?", 20),
        ("How many reviews don't mention the lid?", 20),
    ],
)
def test_any_column_and_any_subject(shop, question, value):
    assert rk.ask(question, shop).value == value


def test_a_question_about_the_product_gets_both_sides(shop):
    answer = rk.ask("Does the lid leak?", shop)
    sides = {item.kind: len(item.ids) for item in answer.findings}
    assert sides == {"answer": 20, "complaint": 10, "praise": 10}


@pytest.mark.parametrize(
    "question, said",
    [
        ("What do buyers of Sony complain about?", "Nearest: "),
        ("海尔的口碑怎么样？", "海尔"),
        ("What do women over 50 complain about?", "over 50"),
        ("Which state has the best ratings?", "state"),
        ("How many reviews with photos?", "photos"),
    ],
)
def test_words_that_would_change_the_answer_are_asked_about(english, question, said):
    answer = rk.ask(question, english)
    assert (answer.status, answer.value) == ("needs_input", None)
    assert said in answer.text


def test_a_missing_column_is_named(shop):
    assert 'date="..."' in rk.ask("How many reviews in 2024?", shop).text


def test_lesser_leftovers_are_said(english):
    answer = rk.ask("Quick one for the slides: how many reviews does Orvik have?", english)
    assert (answer.value, answer.unused) == (1575, ["slides"])
    assert "slides" in answer.text


def test_a_brand_within_a_word_is_none():
    reviews = rk.load(pd.DataFrame({"评论": ["外观很完美", "太吵了"], "品牌": ["美的", "格力"]}))
    assert not parse("大家觉得完美的地方是什么？", reviews).query.where
    assert parse("格力比美的多几条", reviews).query.where == {"brand": ["格力", "美的"]}


def test_a_follow_up_changes_only_what_it_names(english):
    chat = rk.Conversation(english)
    bad = {"rating": [1, 2], "date": "2025"}
    chat.ask("How many bad reviews did Orvik get in 2025?")
    chat.ask("thanks")
    assert chat.ask("and Lumivox?").filters == {**bad, "brand": "Lumivox"}
    assert chat.ask("which of the two has more?").value in ("Orvik", "Lumivox")
    month = chat.ask("which month?").value
    assert chat.ask("why?").filters["date"] == month
    assert chat.ask("show me quotes").findings[1].kind == "quote"
    assert chat.ask("How many reviews in total?").value == 5000


def test_a_comparison_keeps_its_subject(english):
    chat = rk.Conversation(english)
    chat.ask("Is Orvik too expensive?")
    answer = chat.ask("Compared to Lumivox?")
    assert set(answer.tables["groups"].brand) == {"Orvik", "Lumivox"}
    assert "expensive" in answer.text


def test_a_title_or_a_reply_is_returned_as_such(english):
    title = rk.ask("write a title for Orvik", english)
    assert [title.text] == title.tables["copy"].query("piece == 'title'").text.tolist()
    reply = rk.ask("draft a reply to Orvik's battery complaints", english)
    assert reply.text in reply.tables["replies"].text.tolist()


@pytest.mark.parametrize(
    "words, conditions",
    [
        ("from december to feb", [("since", "2024-12-01"), ("until", "2025-02-28")]),
        ("q3 2023 vs 2024年11月", [("date", "2023Q3"), ("date", "2024-11")]),
        ("in 2024. 5 stars only", [("date", "2024")]),
        ("去年下半年", [("since", "2024-07-01"), ("until", "2024-12-31")]),
        ("before March 5, 2025", [("until", "2025-03-04")]),
        ("上个月", [("date", "2025-05")]),
        ("in the last 30 days", [("since", "2025-05-17")]),
        ("marketing may decline", []),
    ],
)
def test_periods(words, conditions):
    found = read_periods(Sentence(words), pd.Timestamp("2025-06-15"))
    assert [(each.column, each.value) for each in found] == conditions


PIECES = "how many|which|brand|not|Orvik|5 stars|2025|over 3|say|?|,|the|most|month|and|why|占|呢|的|差评|除了|“|(|vs"


@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=7))
def test_no_question_crashes(english, pieces):
    assert rk.ask(" ".join(pieces), english).text


def test_a_model_fills_in_the_same_query_and_code_runs_it(english, server):
    server.replies = [{"measure": "count", "where": {"rating": {"max": 2}}}]
    answer = rk.ask("How many reviews are real stinkers?", english)
    assert answer.value == expected(english, "(df.rating <= 2).sum()")


def test_a_models_unknown_brand_is_asked_about(english, server):
    server.replies = [{"measure": "count", "where": {"brand": "Sony"}}]
    assert rk.ask("How many reviews does Sony have?", english).status == "needs_input"
