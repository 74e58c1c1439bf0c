"""What surrounds a question does not change its answer."""

import pandas as pd
import pytest

import reviewkit as rk
from reviewkit.asking.framing import unframed
from reviewkit.asking.misfits import unread_subject
from reviewkit.asking.parse import Parsed, parse
from reviewkit.asking.query import Query
from reviewkit.asking.sentence import Sentence

SAME = {
    "Legal needs the Orvik review count for 2025": "How many Orvik reviews in 2025?",
    "Tomas is asking how many reviews are 1 star. Could you check?": "How many are 1 star?",
    "The night shift wants to know how many say it drops": "How many say it drops?",
    "Sales asked for the average rating of Orvik": "Average rating of Orvik?",
    "Support keeps getting asked if it is loud. Is it?": "Is it loud?",
    "Is the battery any good?": "Is the battery good?",
    "Orvik accounts for what share of the 2025 reviews?": "What share of 2025 reviews are Orvik's?",
    "What share of 1-star reviews does Orvik make up?": "What share of 1-star reviews are Orvik's?",
    "店长问2025年整体差评率是多少，麻烦算一下": "2025年的差评率是多少",
    "采购经理想知道多少人提到了漏水": "多少人提到了漏水",
    "晨会要用，梳理一下沐岚用户主要在吐槽什么": "沐岚用户主要在吐槽什么",
    "顾客总问会不会漏水，用过的人怎么说？": "会不会漏水？",
}


@pytest.mark.parametrize("question", SAME)
def test_the_answer_is_that_of_the_plain_question(english, chinese, question):
    reviews = english if question.isascii() else chinese
    answer = rk.ask(question, reviews)
    assert (answer.status, answer.layer) == ("done", 2)
    assert answer.code == rk.ask(SAME[question], reviews).code


def test_who_asked_is_said_to_be_left_out(english):
    assert rk.ask("Legal needs the review count", english).unused == ["Legal"]


@pytest.mark.parametrize(
    "question",
    [
        "The Orvik team wants the average rating",
        "How many buyers ask if it floats?",
        "Customers want a higher volume, how many say so?",
        "沐岚的运营想知道差评率",
        "有多少人问怎么清洗滤网",
        "售后问题有多少条",
    ],
)
def test_a_condition_or_a_subject_is_not_set_aside(english, chinese, question):
    assert unframed(question, english if question.isascii() else chinese) == (question, ())


@pytest.mark.parametrize(
    "first, correction, brand",
    [
        ("What share of Orvik reviews are 5 stars?", "Sorry, I meant Lumivox", "Lumivox"),
        ("What share of Orvik reviews are 5 stars?", "Lumivox instead", "Lumivox"),
        ("沐岚的差评率是多少", "换成栖泊再算一遍", "栖泊"),
        ("沐岚的差评率是多少", "不对，我说的是栖泊", "栖泊"),
    ],
)
def test_a_correction_changes_only_what_it_names(english, chinese, first, correction, brand):
    chat = rk.Conversation(english if first.isascii() else chinese)
    filters = chat.ask(first).filters
    assert chat.ask(correction).filters == filters | {"brand": brand}


def test_a_correction_may_touch_a_latin_name():
    assert Sentence("我说的是TCL再算一遍").text == "换成tcl"


def test_personal_details_are_declined(english, chinese):
    assert "personal" in rk.ask("Export the phone numbers of Orvik buyers", english).text
    assert rk.ask("把沐岚买家的联系方式发我", chinese).routed_to == "out_of_scope"
    assert rk.ask("有多少人提到手机号", chinese).layer == 2


def test_a_subject_that_passes_over_the_question_is_asked_back():
    parsed = Parsed(Query("opinion", about="入手"), frozenset(), unused=("卧室",))
    assert unread_subject("卧室能不能用，入手的怎么说", parsed) == ("condition", "卧室")


def test_the_age_of_buyers_is_no_part_of_the_subject():
    reviews = rk.load(pd.DataFrame({"text": ["The lid leaks", "Lovely"], "Age": [25, 50]}))
    query = parse("Complaints about the lid among customers under 35?", reviews).query
    assert (query.where, query.about) == ({"Age": {"under": 35}}, "lid")


def test_an_ordinary_word_is_no_misspelt_brand():
    reviews = rk.load(pd.DataFrame({"text": ["Fine", "Loud"], "brand": ["Proversa", "Orvik"]}))
    assert parse("Do these work overseas?", reviews).query.where == {}
