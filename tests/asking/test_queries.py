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


def test_a_bare_share_or_difference_follows_the_last_figure(chinese):
    chat = rk.Conversation(chinese)
    first = chat.ask("沐岚一星有多少条").value
    assert chat.ask("占比？").value == first / len(chinese.where(brand="沐岚").counted)
    second = rk.ask("栖泊一星有多少条", chinese).value
    chat.ask("沐岚一星有多少条")
    chat.ask("栖泊呢")
    assert chat.ask("by how much?").value == abs(first - second)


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


@pytest.mark.parametrize(
    "question, expression",
    [
        ("avg stars for everyone but orvik", "df[df.brand != 'Orvik'].rating.mean()"),
        ("orvik reviews that arent 5 stars, how mnay", "((df.brand == 'Orvik') & (df.rating != 5)).sum()"),
        ("# of revs under 4 stars", "(df.rating < 4).sum()"),
        ("total reviews in the dataset?", "len(df)"),
        ("% positive for orvik?", "(df[df.brand == 'Orvik'].rating > 3).mean()"),
        ("沐岚评分多少", "df[df.brand == '沐岚'].rating.mean()"),
        ("Did the rating go up from 2024 to 2025?", "abs(df.groupby(df.date.dt.year).rating.mean().diff()[2025])"),
        ("2024年到2025年评分涨了吗", "abs(df.groupby(df.date.dt.year).rating.mean().diff()[2025])"),
    ],
)  # fmt: skip
def test_terse_questions_and_changes(english, chinese, question, expression):
    reviews = english if question.isascii() else chinese
    assert rk.ask(question, reviews).value == pytest.approx(expected(reviews, expression))


@pytest.mark.parametrize(
    "question, said",
    [
        ("How many reviews in 2012?", "these run from 2024-07-01"),
        ("orvik reviews with a coupon, how many", "coupon"),
        ("How many happy customers does Orvik have?", "happy"),
        ("What do acme owners hate?", "acme"),
        ("大金用户都吐槽啥", "大金"),
        ("带追评的评论都在说什么", "追评"),
        ("What share?", "which reviews to count"),
        ("ratio of 5 star to 1 star reviews", "ratio"),
        ("average number of reviews per month", "average number"),
        ("How many products have more than 100 reviews?", "100"),
        ("How many reviews mention the battery but not the case?", "but not"),
        ("How many products are rated above 4?", "are rated"),
        ("Which brand improved the most?", "improved"),
        ("评分低于4分的型号有几个", "型号有几个"),
        ("沐岚的好评率比去年高了吗", "比去年高"),
    ],
)
def test_what_a_query_would_pass_over_is_asked_about(english, chinese, question, said):
    answer = rk.ask(question, english if question.isascii() else chinese)
    assert (answer.status, answer.value) == ("needs_input", None)
    assert said in answer.text
    assert answer.evidence().empty


def test_an_answer_that_counts_nothing_has_empty_evidence(shop):
    assert rk.ask("hello").evidence().empty
    assert rk.query(shop, "opinion", about="parachute").evidence().empty


def test_a_subject_in_the_other_language_is_asked_about_unless_it_is_an_aspect(chinese):
    assert "in Chinese" in rk.ask("How many people say the handle is loose?", chinese).text
    assert rk.ask("How many reviews mention delivery?", chinese).value > 0


@pytest.mark.parametrize(
    "question, subject",
    [
        ("有多少人说不会再买", "不会再买"),
        ("What share would buy again?", "would buy again"),
        ("How many ppl say its great?", "great"),
        ("Are they see through?", "see through"),
        ("Who says the phone gets hot?", "phone gets hot"),
    ],
)
def test_a_subject_of_plain_words_is_kept_whole(english, chinese, question, subject):
    answer = rk.ask(question, english if question.isascii() else chinese)
    assert answer.filters == {"about": subject}


@pytest.mark.parametrize(
    "question, value",
    [
        ("有多少条评论", 6),
        ("不带图的有几条", 3),
        ("How many verified reviews?", 4),
        ("average rating of unverified buyers", 3),
        ("What share of reviews are not verified?", 1 / 3),
        ("total helpful votes", 15),
        ("江苏浙江加一起几条", 4),
    ],
)
def test_columns_of_yes_and_no_and_odd_headers(question, value):
    columns = {
        "评论": [f"好用{number}" for number in range(6)],
        "评分": [5, 1, 4, 2, 5, 5],
        "verified": [True, False, True] * 2,
        "是否带图": ["是", "否"] * 3,
        "helpful": range(6),
        "地区": ["江苏", "浙江", "广东"] * 2,
        "_id": "a",
    }
    assert rk.ask(question, rk.load(pd.DataFrame(columns))).value == pytest.approx(value)


def test_a_word_of_a_products_name_may_be_what_is_mentioned():
    texts = ["Good for travel"] * 3 + ["It is small"] * 2 + ["It is loud"] * 5
    products = ["Travel Mini"] * 5 + ["Salon Pro"] * 5
    reviews = rk.load(pd.DataFrame({"text": texts, "product": products, "id": range(10)}))
    assert rk.ask("How many reviews mention travel?", reviews).value == 3


def test_a_number_says_how_many_to_list(english, chinese):
    top = english.counted["item"].value_counts().index
    headline = rk.ask("Which 3 products have the most reviews?", english).headline
    assert [f"{name} (" in headline for name in top[:4]] == [True, True, True, False]
    assert len(rk.ask("show me 3 reviews about battery", english).text.splitlines()) == 1 + 3
    assert len(rk.ask("给我看2条差评", chinese).text.splitlines()) == 1 + 2


def test_the_scope_is_worded_as_it_was_applied(english):
    assert "rated 1–3★" in rk.ask("count of reviews below 4 stars", english).text
    answer = rk.ask("whats driving the 3 star reviews", english)
    assert set(answer.data.rating) == {3}
    assert (
        "rated"
        not in rk.ask("what costs us the most stars and keeps us from 5 stars?", english).text
    )


def test_shop_figures_are_said_not_to_be_in_reviews(english):
    answer = rk.ask("What were Orvik's sales in 2025?", english)
    assert (answer.routed_to, "Reviews do not hold" in answer.text) == ("out_of_scope", True)


@pytest.mark.parametrize(
    "question, code",
    [
        ("How long does it last before it dies?", "rk.lifetime(reviews)"),
        ("一般用多久会坏", "rk.lifetime(reviews)"),
        ("what is costing Orvik stars?", "rk.drivers(reviews.where(brand='Orvik'))"),
    ],
)
def test_an_agents_own_question_goes_to_it(english, chinese, question, code):
    assert rk.ask(question, english if question.isascii() else chinese).code == code


def test_a_list_of_needs_is_given_under_its_heading(english):
    assert rk.ask("Why do people return it?", english).text.startswith("Why they return it:\n")
    assert rk.ask("Who do they buy it for?", english).text.startswith("For whom:\nPartners")


def test_a_reply_is_to_the_complaint_that_was_named(english):
    for subject, word in {"the sound": "sound", "late delivery": "late"}.items():
        assert (
            word
            in rk.ask(f"draft a reply to the complaint about {subject} for Orvik", english).text
        )
    assert rk.ask("draft a reply to Orvik's packaging complaints", english).status == "needs_input"
    title = rk.ask("Write a title", english.where(brand="Orvik"))
    assert [title.text] == title.tables["copy"].query("piece == 'title'").text.tolist()


@pytest.mark.parametrize(
    "question, said",
    [
        ("How many reviews at the end of 2025?", "end"),
        ("How many new reviews does Orvik have?", "new"),
        ("How many reviews do our competitors have?", "competitors"),
        ("What were the main topics over the holidays?", "holidays"),
        ("What share of people who mention the battery give 1 star?", "who mention"),
        ("What's the rating of the most reviewed product?", "most reviewed"),
        ("What's the least common complaint?", "least common"),
        ("Orvik in 2024 vs Lumivox in 2025, average rating", "2024 vs"),
        ("What's Orvik's rank on rating?", "rank"),
        ("2025年7月底有几条差评", "底"),
        ("大促的时候差评率多少", "大促"),
        ("老用户的评分是多少", "老"),
        ("2025年上半年和下半年哪个差评多", "下半年"),
        ("海尔呢", "沐岚"),
        ("松下噪音大吗", "沐岚"),
        ("大金怎么样", "沐岚"),
    ],
)
def test_a_leftover_that_selects_reviews_is_asked_about(english, chinese, question, said):
    answer = rk.ask(question, english if question.isascii() else chinese)
    assert (answer.status, answer.findings) == ("needs_input", ())
    assert said in answer.text


@pytest.mark.parametrize(
    "question, filters",
    [
        ("2025年双十一当天有几条评论", {"date": "2025-11-11"}),
        ("How many reviews predate 2025?", {"until": "2024-12-31"}),
        ("How many reviews up to and including March 2025?", {"until": "2025-03-31"}),
        ("How many reviews fell short of five stars?", {"rating": [1, 2, 3, 4]}),
        ("How many low ratings are there?", {"rating": [1, 2]}),
        ("差评中物流问题占多少", {"rating": [1, 2], "about": "物流"}),
        ("I'm presenting on Orvik this week. How many reviews are there?", {"brand": "Orvik"}),
    ],
)
def test_the_scope_is_understood(english, chinese, question, filters):
    assert rk.ask(question, english if question.isascii() else chinese).filters == filters


@pytest.fixture(scope="module")
def clothes():
    columns = {
        "text": [f"Nice fabric {number}" for number in range(60)],
        "rating": [5, 4, 1] * 20,
        "department": ["Bottoms", "Tops", "Shorts"] * 20,
        "Age": [25, 45, 65] * 20,
        "Recommended IND": [1, 1, 0] * 20,
        "helpful_yes": range(60),
        "latest_export": True,
    }
    return rk.load(pd.DataFrame(columns))


def test_an_ordinary_word_is_no_label(clothes):
    assert rk.ask("Which department is at the bottom on average rating?", clothes).value == "Shorts"
    assert rk.ask("In short, how many reviews are there?", clothes).value == 60
    assert not parse("Does it run short?", clothes).query.where
    assert rk.ask("How many reviews for tops?", clothes).value == 20


def test_bounds_that_leave_nothing_are_asked_about(clothes):
    assert rk.ask("How many women under 30 or over 60?", clothes).status == "needs_input"


def test_columns_are_named_as_one_would_say_them(clothes):
    assert "marked “Recommended”" in rk.ask("How many recommend it?", clothes).text
    assert "yes (4.50" in rk.ask("Average rating by Recommended IND", clothes).text
    assert "helpful votes of 10" in rk.ask("How many have at least 10 helpful votes?", clothes).text
    for question in ("How many reviews with photos?", "Which brand has the best rating?"):
        text = rk.ask(question, clothes).text
        assert "department" in text
        assert not any(word in text for word in ("language", "flag", "latest"))


def test_a_star_filter_reaches_the_report_or_is_said_to_be_left_out(english, chinese):
    assert set(rk.ask("给沐岚的一星评论出个完整报告", chinese).data.rating) == {1}
    answer = rk.ask("What should Orvik fix first according to 3-star reviews?", english)
    assert "every star level" in answer.text


def test_the_weekly_brief_is_the_weekly_report(english, chinese):
    assert (
        rk.ask("write the weekly report", english).code == "rk.report(reviews, template='weekly')"
    )
    assert rk.ask("出一份周报", chinese).code == "rk.report(reviews, template='weekly')"
    assert rk.ask("For the weekly report, how many reviews are there?", english).value == 5000
    assert "since" in rk.ask("what happened this week?", english).filters


def test_advertising_costs_are_declined_and_a_shoppers_question_is_not(chinese, shop):
    assert rk.ask("沐岚上个月的广告投放花了多少钱？", chinese).routed_to == "out_of_scope"
    assert rk.ask("Will these leak, say on a trip to Europe?", shop).layer == 2
    assert rk.ask("Would this be too heavy for my mom?", shop).layer == 2


def test_a_subject_is_no_commoner_than_its_rarest_word():
    texts = (
        ["打孔还要收费"] * 25 + ["安装乱收费"] * 60 + ["送给女朋友的"] * 30 + ["送给老婆的"] * 20
    )
    texts += ["送女朋友的礼物"] * 30 + ["送朋友的礼物"] * 60
    reviews = rk.load(pd.DataFrame({"text": texts, "id": range(len(texts))}))
    assert rk.query(reviews, about="打孔收费").value == 25
    assert rk.query(reviews, about="送给女朋友").value == 60


def test_a_brand_that_ends_in_a_particle_may_be_what_is_mentioned():
    columns = {"评论": ["不如美的", "很安静", "很好"], "品牌": ["格力", "格力", "美的"]}
    query = parse("格力评论里提到美的的有几条", rk.load(pd.DataFrame(columns))).query
    assert (query.where, query.about) == ({"brand": "格力"}, "美的")
