"""Questions that are easily answered with another question's figure."""

import pytest

import reviewkit as rk


@pytest.mark.parametrize(
    "question",
    [
        "What's that as a percentage of all Orvik reviews?",
        "What share of Orvik reviews is that?",
    ],
)
def test_that_as_a_share_keeps_what_was_counted(english, question):
    chat = rk.Conversation(english)
    count = chat.ask("How many 1-star reviews does Orvik have?").value
    total = rk.query(english, "count", where={"brand": "Orvik"}).value
    assert chat.ask(question).value == pytest.approx(count / total)


def test_a_share_of_other_reviews_is_asked_back(english):
    chat = rk.Conversation(english)
    chat.ask("How many 1-star reviews does Orvik have?")
    assert chat.ask("What's that as a share of all Lumivox reviews?").status == "needs_input"


@pytest.mark.parametrize(
    "question",
    [
        "Who is the number two brand by review volume?",
        "Which is the no. 2 brand by reviews?",
        "Which brand is second by review volume?",
        "评论量排第三的品牌是哪个",
    ],
)
def test_a_lower_rank_is_asked_back(english, chinese, question):
    assert rk.ask(question, english if question.isascii() else chinese).status == "needs_input"


def test_you_may_be_any_buyer(english):
    answer = rk.ask("Can you use them overseas on 220 volts?", english)
    assert "220 volts" in answer.filters["about"]
    assert rk.ask("Can you help me?", english).routed_to == "small_talk"


@pytest.mark.parametrize("question", ["这份数据一共覆盖了几个品牌？", "有几个品牌"])
def test_brands_are_counted(chinese, question):
    assert rk.ask(question, chinese).value == len(chinese.brands)


def test_a_part_of_the_product_name_asks_for_no_groups(chinese):
    answer = rk.ask("清泉的评论有多少条？按商品名里带“清泉”的算", chinese)
    assert answer.code == rk.query(chinese, "count", where={"product": "清泉壶"}).code


@pytest.mark.parametrize("word, column", [("品牌", "brand"), ("商品", "product")])
def test_the_last_is_sought_among_the_same_groups(chinese, word, column):
    chat = rk.Conversation(chinese)
    chat.ask(f"至少200条评论的{word}中，哪个平均分最高？")
    lowest = rk.query(chinese, "mean", by=column, pick="lowest", least=200)
    assert chat.ask("那垫底的是谁").code == lowest.code
