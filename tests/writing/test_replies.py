import pandas as pd
import pytest

import reviewkit as rk
from reviewkit.agents.marketing.answering import SHEET, answers
from reviewkit.agents.marketing.remarks import cut, remarks
from reviewkit.agents.marketing.troubles import troubles_in
from reviewkit.writing.replies import fitting_remedy
from reviewkit.writing.retelling import quoted, retold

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
        ("No spare blades! I looked twice.", ["there were no spare blades"], "ran into"),
        ("Okay, but not a good value.", ["worth the price", "coupon"], "photo"),
        ("It heated up and then it shut off for good.", ["order number"], "isn't heating"),
        ("The seam by the zipper gave out.", ["“The seam by the zipper gave out.”"], "ran into"),
        ("客服态度差，等了一周也没人来安装", ["安装让您久等了"], "很抱歉，我们的服务"),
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
        ("How is it portable when the legs do not fold", ""),
        ("this one I will not keep in my kitchen", ""),
        ("didn't get to try it", ""),
        ("no carrying strap", "there was no carrying strap"),
        ("no thanks", ""),
        ("说下周再来", ""),
    ],
)
def test_only_a_polite_concrete_clause_is_retold(clause, told):
    assert retold(clause) == told


@pytest.mark.parametrize(
    "clause, quote",
    [
        ("but my cat ignores the top perch", "my cat ignores the top perch"),
        ("two legs wobble on the stool that I bought", "two legs wobble on the stool"),
        ("this garbage wobbles", ""),
        ("why does it wobble", ""),
    ],
)
def test_only_a_polite_statement_is_quoted(clause, quote):
    assert quoted(clause) == quote


def test_the_sets_own_point_names_a_problem():
    text = "I spend more time cleaning this grinder than using it."
    reviews = rk.load(pd.DataFrame({"text": [text], "rating": 1}))
    said = remarks(reviews, reviews.clauses.assign(harmed=False))
    assert "clean" in troubles_in(said, ["hard to clean"])[0].phrase


def test_a_gift_or_a_part_is_no_replacement():
    remedies = ["补寄赠品", "free replacement parts", "a replacement"]
    assert [fitting_remedy(kind, remedies) for kind in ("gift", "fault")] == remedies[::2]
    assert fitting_remedy("gift", ["补发一瓶"]) == ""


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
