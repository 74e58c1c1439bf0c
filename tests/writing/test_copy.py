from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import reviewkit as rk
from reviewkit.content import Seller
from reviewkit.resources import DATA
from reviewkit.wording import Wording
from reviewkit.writing.factcheck import check_facts, check_reply
from reviewkit.writing.facts import Ground
from reviewkit.writing.numbers import find_numbers
from reviewkit.writing.rules import channel_rules, channels


@pytest.mark.parametrize("channel", channels())
def test_the_composer_fills_every_piece_within_the_rules(sample, channel):
    result = rk.marketing(sample, focus=sample.frame.brand[0], channel=channel)
    copy, table = result.copy, result.tables["copy"]
    assert [
        len(set(lines)) for lines in (copy.emotional_copy, copy.feature_copy, copy.data_copy)
    ] == [3, 3, 3]
    assert 3 <= len(copy.key_points) <= 5
    assert max(map(len, copy.key_points)) <= (20 if sample.language == "zh" else 60)
    assert set(channel_rules(channel)["pieces"]) <= set(table.piece)
    assert all(
        rk.check_copy(row.text, channel, piece=row.piece, evidence=result) == []
        for row in table.itertuples()
    )
    assert table.evidence.ne("").all()
    assert table.for_listing[table.piece == "data_copy"].all() == (channel != "amazon")


def test_only_what_buyers_favour_is_praised(english):
    result = rk.marketing(english.where(product="Air 2", variant="Sage"))
    assert "batter" not in " ".join([*result.copy.key_points, *result.copy.feature_copy]).lower()
    assert "battery" in result.copy.response_templates["caring"]


def test_replies_promise_only_the_sellers_remedies(english):
    review = int(english.where(contains="overpriced", brand="Orvik").frame.id[0])
    assert (
        "[your remedy here]" in rk.marketing(english, "Orvik").copy.response_templates.compensatory
    )
    result = rk.marketing(english, "Orvik", remedies=["a replacement"], review=review)
    assert "a replacement" in result.copy.response_templates.compensatory
    assert "price" in result.tables["replies"].query(f"subject == '#{review}'").text.iloc[0]


@pytest.mark.parametrize(
    "text, channel, piece, found",
    [
        ("全网最低价", "taobao", "any", ["最低"]),
        ("最近第一次买，最佳食用期见包装，最后再说", "taobao", "any", []),
        ("頂級好物，治疗失眠", "jd", "any", ["頂級", "治疗"]),
        ("好评率99%", "tmall", "any", ["好评率99%"]),
        ("好评返现五元", "taobao", "any", ["好评返"]),
        ("Quiet kettle! Free shipping", "amazon", "title", ["!", "Free shipping"]),
        ("Eco-friendly and rated highly", "amazon", "bullet", ["Eco-friendly", "rated"]),
        ("Please update your review", "general", "caring", ["update your review"]),
        ("静" * 16, "google", "headline", ["静" * 16]),
    ],
)
def test_rules_mark_the_span(text, channel, piece, found):
    problems = rk.check_copy(text, channel, piece=piece)
    assert [text[slice(*problem.span)] for problem in problems] == found
    assert all(problem.rule and problem.fix and problem.source for problem in problems)


def test_the_analysts_rules_replace_ours_and_bind_the_composer(english):
    Path("copy-rules.yaml").write_text(
        (DATA / "copy" / "rules.yaml")
        .read_text("utf-8")
        .replace("pattern: 专利\n", "pattern: battery\n"),
        "utf-8",
    )
    result = rk.marketing(english, "Orvik")
    assert "battery" not in " ".join(result.copy.key_points).lower()
    assert result.tables["rejected"].text.str.contains("battery").any()


@pytest.mark.parametrize(
    "text, values",
    [
        ("nine out of ten, two hundred and five, 1,204 and 3.5k", [90, 205, 1204, 3500]),
        ("九成买家，百分之八十五，三千二百位，1.2万条", [90, 85, 3200, 12000]),
        ("two thirds of them and half of us", [pytest.approx(66.7, abs=0.1), 50]),
        ("十分好用，一起百搭, the one you want", []),
    ],
)
def test_numbers_in_digits_and_words(text, values):
    assert [number.value for number in find_numbers(text)] == values


@given(st.integers(0, 10**7), st.text("一二十百万点成分之 ofnetw0123.,%-", max_size=20))
def test_any_written_integer_is_read_and_no_text_crashes(number, noise):
    assert find_numbers(f"in {number:,} reviews; {noise}")[0].value == number


FINDINGS = [
    rk.Finding(
        "Sound is praised in 412 of 1,000 reviews. That is 88% of the 468 opinions on it.",
        "praise",
        "sound",
    ),
    rk.Finding(
        "Battery: complaints in 57 reviews (5.7%), against praise in 203.", "complaint", "battery"
    ),
    rk.Finding(
        "Orvik is ahead of Lumivox on price.",
        "ahead",
        "price",
        {"side": "Orvik", "rival": "Lumivox"},
    ),
]


@pytest.mark.parametrize(
    "text, cites, rule",
    [
        ("88% of opinions praise the sound", ["F1"], None),
        ("Nine in ten praise the sound", ["F1"], None),
        ("Great sound for 8 hours", ["F1"], None),
        ("About 6% complain about the battery", ["F2"], None),
        ("95% praise the sound", ["F1"], "number"),
        ("Ninety-nine percent praise the sound", ["F1"], "number"),
        ("Thousands praise the sound", ["F1"], "number"),
        ("88% praise the battery", ["F1", "F2"], "number"),
        ("203 reviews complain about the battery", ["F2"], "number"),
        ("The battery runs 57 hours", ["F2"], "number"),
        ("Buyers call the sound “a gift from heaven”", ["F1"], "quotation"),
        ("Buyers say “the sound is excellent”", ["F1"], None),
        ("Waterproof, with great sound", ["F1"], "product_fact"),
        ("Great sound from graphene", ["F1"], "unsupported"),
        ("Tarnwave is praised for sound", ["F1"], "other_subject"),
        ("Great sound and fast delivery", ["F1"], "other_subject"),
        ("Lumivox is ahead of Orvik on price", ["F3"], "direction"),
        ("Great sound", ["F9"], "citation"),
    ],
)
def test_the_fact_check(english, text, cites, rule):
    seller = Seller(None, "general", ["8 hours of playback"])
    ground = Ground(FINDINGS, english.frame, english.brands, seller)
    problems = check_facts(text, cites, ground, Wording("en"))
    assert (problems[0].rule if problems else None) == rule


def test_a_reply_cannot_add_a_remedy(english):
    ground, say = Ground([], english.frame), Wording("en")
    assert check_reply("Sorry. We will replace it.", ["a replacement"], ground, say) == []
    assert [
        problem.rule
        for problem in check_reply("Sorry. Have a refund.", ["a replacement"], ground, say)
    ] == ["remedy"]


@pytest.mark.parametrize(
    "text, channel",
    [
        ("最好用的吹风机", "taobao"),
        ("史上最静音", "taobao"),
        ("最高档的礼物", "tmall"),
        ("替代安眠药", "jd"),
        ("Best ice cream in the world", "amazon"),
        ("Lowers cholesterol", "general"),
        ("Helps you lose weight", "general"),
        ("Buy Now!!", "google"),
        ("Fresh gelato 🍨", "google"),
    ],
)
def test_absolute_health_and_editorial_faults_are_found(text, channel):
    assert rk.check_copy(text, channel)


@pytest.fixture
def microwave():
    texts = ["The door is too loud.", "It is very noisy.", "It heats evenly.", "Easy to use."] * 8
    frame = pd.DataFrame({"text": [f"{text} #{n}" for n, text in enumerate(texts)]})
    frame = frame.assign(rating=[1, 2, 5, 5] * 8, product="Corvane 0.7 Microwave")
    return rk.marketing(rk.load(frame))


def test_a_claim_that_the_reviews_contradict_is_found(microwave):
    problems = rk.check_copy("Whisper quiet door that opens with one finger", evidence=microwave)
    assert "contradicted" in [problem.rule for problem in problems]


def test_a_number_in_the_products_own_name_is_no_claim(microwave):
    assert rk.check_copy("The Corvane 0.7 is easy to use", evidence=microwave) == []
    assert rk.check_copy("The Corvane 0.9 is easy to use", evidence=microwave)
