import pandas as pd
import pytest

import reviewkit as rk
from reviewkit.agents.marketing.answering import SHEET, answers
from reviewkit.agents.marketing.remarks import cut
from reviewkit.writing.replies import fitting_remedy
from reviewkit.writing.retelling import retold

ENGLISH = ["a $5 coupon", "a replacement", "a full refund"]
CHINESE = ["20元优惠券", "免费换新", "退货退款", "退还差价", "补发"]


def reply(text, rating=1):
    reviews = rk.load(pd.DataFrame({"text": [text], "rating": rating}))
    return answers(reviews, [0], ENGLISH if text.isascii() else CHINESE)[1].reply[0]


@pytest.mark.parametrize(
    "text, said, unsaid",
    [
        ("It stopped working after a week.", ["stopped working", "a replacement"], "coupon"),
        ("It arrived cracked.", ["arrived damaged", "photo"], "carrier"),
        ("It does not support my router's protocol.", ["order number"], "from support"),
        ("The lid leaks. I returned it.", ["leak", "your return"], "photo"),
        ("Junk.", ["a few details"], "offer"),
        ("It gave me a rash and my skin is burning.", ["Please stop using"], "power"),
        ("The cord sparked and it caught fire.", ["Please stop using", "power"], "Thank you"),
        ("刚买完就降价了真是无语", ["价格", "退还差价"], "无语"),
        ("说好的赠品没给找谁都没用", ["赠品", "补发"], "安装"),
        ("漏电严重，差点出事", ["请立即停止使用", "断开电源"], "设置"),
        ("难吃死了谁买谁后悔", ["口味"], "后悔"),
    ],
)
def test_a_reply_names_the_problem_and_asks_for_what_it_needs(text, said, unsaid):
    written = reply(text)
    assert [words for words in said if words not in written] == []
    assert unsaid not in written


def test_a_denied_fault_is_not_apologised_for():
    assert "leak" not in reply("It never leaked. The handle is too short.")


def test_a_pleased_buyer_is_only_thanked():
    assert "sorry" not in reply("Love it, works perfectly.", 5)


@pytest.mark.parametrize(
    "clause, told",
    [
        ("and my lid broke", "your lid broke"),
        ("Covers the microphone", "it covers the microphone"),
        ("After two days the hinge snapped which is a pain", "the hinge snapped"),
        ("I gave up because the strap keeps slipping", "the strap keeps slipping"),
        ("THE USB PORT IS LOOSE", "the USB port is loose"),
        ("but it is total garbage", ""),
        ("on the left side", ""),
        ("而且按键太硬了", "按键太硬"),
        ("什么垃圾东西", ""),
    ],
)
def test_only_a_polite_concrete_clause_is_retold(clause, told):
    assert retold(clause) == told


def test_a_run_on_is_cut_between_statements():
    assert cut("屏幕很清晰但是电池不耐用") == ["屏幕很清晰", "但是电池不耐用"]


def test_a_remedy_is_offered_only_where_it_fits():
    remedies = ["an exchange for another size", "a refund of the fee", "a $5 coupon"]
    fitting = [fitting_remedy(kind, remedies) for kind in ("fit", "fee", "fault", "refund")]
    assert fitting == [*remedies[:2], "", ""]


def test_a_view_is_answered_as_one_sheet(sample):
    brand = sample.frame.brand[0]
    bad = sample.where(brand=brand, rating=[1])
    sheet = rk.marketing(sample, focus=brand, review=bad).tables["answered"]
    assert list(sheet) == SHEET.split()
    assert sheet["id"].tolist() == bad.counted.index.tolist()
    assert sheet.reply.ne("").all()
