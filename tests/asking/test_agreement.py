"""`rk.ask` gives the figures that the agents give, and runs no agent on another question."""

import pandas as pd
import pytest

import reviewkit as rk
from reviewkit.asking.parse import parse


def taught(reviews, name):
    """With its first complaint renamed and marked as fixed."""
    codebook = reviews.codebook.rename("c1", name).mark_fixed("c1", "2025-06-01")
    return reviews.with_codebook(codebook)


@pytest.fixture(scope="module")
def clips(english):
    return taught(english, "Belt clip or strap problem")


@pytest.fixture(scope="module")
def gifts(chinese):
    return taught(chinese, "赠品问题")


def making(reviews):
    return reviews.counted.loc[reviews.point_mentions.query("point == 'c1'")["id"]]


def test_a_points_name_is_that_point(clips, gifts):
    answer = rk.ask("How many reviews mention belt clip or strap problem?", clips)
    assert set(answer.evidence().id) == set(making(clips).index)
    assert eval(answer.code, {"rk": rk, "reviews": clips}).value == len(making(clips))
    assert rk.ask("赠品问题有多少条？", gifts).value == len(making(gifts))
    most = making(gifts).brand.value_counts().idxmax()
    assert rk.ask("哪个品牌赠品问题最多？", gifts).value == most


def test_the_worst_for_a_complaint_is_where_most_make_it(clips):
    shares = making(clips).brand.value_counts() / clips.counted.brand.value_counts()
    answer = rk.ask("Which brand is worst for Belt clip or strap problem?", clips)
    assert answer.value == shares.idxmax()


def test_a_longer_subject_is_not_the_point_within_it(gifts):
    assert parse("有多少人说水壶盖子赠品问题", gifts).query.about != "赠品问题"


@pytest.mark.parametrize(
    "question", ["Any safety issues?", "Is it safe?", "Has anyone been hurt?", "有没有安全隐患？"]
)
def test_safety_is_the_reports_of_harm(english, chinese, question):
    reviews = english if question.isascii() else chinese
    answer = rk.ask(question, reviews)
    reported = set(rk.alerts(reviews).tables["harm"]["id"])
    assert (answer.value, set(answer.tables["harm"]["id"])) == (len(reported), reported)


def test_a_fix_gets_the_weekly_briefs_verdict(clips, gifts):
    for question, reviews in {
        "Did the belt clip fix work?": clips,
        "赠品整改有效果吗": gifts,
    }.items():
        verdict = rk.report(reviews, template="weekly").tables["fixes"].verdict.item()
        assert rk.ask(question, reviews).value == verdict


def test_a_fix_that_is_not_marked_is_asked_about(english, clips):
    assert "mark_fixed" in rk.ask("Did the battery fix work?", english).text
    answer = rk.ask("Did the battery fix work?", clips)
    assert (answer.status, "Belt clip" in answer.text) == ("needs_input", True)


@pytest.mark.parametrize(
    "question",
    [
        "How much should I pay for the keyword hair dryer?",
        "Who is the manufacturer?",
        "关键词怎么投",
        "Total stars",
        "How many reviews are from the top brand?",
        "How old is the oldest reviewer?",
    ],
)
def test_another_questions_answer_is_not_given(english, chinese, question):
    assert rk.ask(question, english if question.isascii() else chinese).status == "needs_input"


def test_an_agent_says_what_it_passed_over(english):
    assert rk.ask("What warranty do competitors offer?", english).unused == ["warranty"]


@pytest.mark.parametrize(
    "question, code",
    [
        ("How old are the reviews?", "'min', column='date'"),
        ("How many reviews are left once you drop Orvik?", "'count', where={'brand': {'not': ['Orvik']}}"),
        ("How do shoppers rate Orvik on average?", "'mean', where={'brand': 'Orvik'}"),
        ("review count for calendar 2025", "'count', where={'date': '2025'}"),
        ("avg rating on reviews older than 2025", "'mean', where={'until': '2024-12-31'}"),
        ("What share of reviews belongs to Orvik?", "'share', counting={'brand': 'Orvik'}"),
        ("沐岚的评论量份额是多少", "'share', counting={'brand': '沐岚'}"),
        ("复盘一下情人节，2025年2月10号到2月14号这五天有多少条评价", "'count', where={'since': '2025-02-10', 'until': '2025-02-14'}"),
    ],
)  # fmt: skip
def test_turns_of_speech(english, chinese, question, code):
    answer = rk.ask(question, english if question.isascii() else chinese)
    assert answer.code == f"rk.query(reviews, {code})"


def test_what_is_compared_is_the_subject(chinese):
    assert "贵" in rk.ask("沐岚比栖泊贵吗", chinese).code
    assert rk.ask("沐岚比栖泊好吗", chinese).code.startswith("rk.competitor")


def test_a_shoppers_question_is_answered_from_the_reviews():
    texts = ["It works in Europe", "I took it to Europe", "用久了会掉漆", "容易掉漆"] * 10
    reviews = rk.load(pd.DataFrame({"text": texts, "id": range(40)}))
    assert "opinion" in rk.ask("Can I take these to Europe?", reviews).code
    assert rk.ask("用久了会不会掉漆？", reviews).filters == {"about": "掉漆"}
