import os
import stat
from pathlib import Path

import pandas as pd
import pytest

import reviewkit as rk


@pytest.mark.parametrize(
    "written, masked",
    [
        ("加vx13800138000领红包", "加vx[phone]领红包"),
        ("微信号 tea_lover88，QQ：12345678", "微信号 [account]，QQ：[account]"),
        ("身份证11010119900101123X", "身份证[id]"),
        ("card 4111 1111 1111 1111 was charged", "card [card] was charged"),
        ("Order #A12-99887 and 112-3456789-1234567", "Order #[order] and [order]"),
        ("订单号：20240501123456没发货", "订单号：[order]没发货"),
        ("寄到，南京市梧桐路12号3栋201室", "寄到，[address]"),
        ("It went to 48 Linden Avenue instead", "It went to [address] instead"),
        ("Dear Ann Lee, call me on 5550102", "Dear [name], call me on [phone]"),
        ("Send it to P.O. Box 4417 please", "Send it to [address] please"),
        ("I am jane dot roe at example dot com", "I am [email]"),
        ("write to jroe[at]shop.example.org", "write to [email]"),
        ("email me: jane at roe dot net", "email me: [email]"),
        ("打幺三八零零一三八零零零找我", "打[phone]找我"),
        ("请打一三八 0013 八〇〇〇", "请打[phone]"),
        ("张伟先生您好，已补发", "[name]您好，已补发"),
        ("您好，王女士，已补发", "您好，[name]，已补发"),
        ("收件人：李秀英，没收到", "收件人：[name]，没收到"),
        ("收货人李秀英电话13800138000", "收货人[name]电话[phone]"),
        ("我叫李秀英，请回电", "我叫[name]，请回电"),
    ],
)
def test_personal_details_are_masked_in_text_variants_and_replies(written, masked):
    frame = rk.load(pd.DataFrame({"text": [written], "variant": written, "reply": written})).frame
    assert frame.loc[0, ["text", "variant", "reply"]].tolist() == [masked] * 3


@pytest.mark.parametrize(
    "text",
    [
        "this phone cost 1299000 rupiah",
        "Rp 1.299.000.000 for a phone",
        "I had to call on 2024-05-01 10:30",
        "联系客服2024.05.01才回复",
        "sizes 100 120 1400 and 1920x1080",
        "my order was 12000 yen",
        "微信支付不了，我叫了师傅来",
        "a 500 GB Hard Drive, 10 minutes down the street",
        "我叫老公装的",
        "我叫朋友买，很快",
        "Did 10 Miles On Road and 2 Hours Off Road",
        "微信iPhone15上打不开",
        "I bought it at amazon dot com",
        "收件人不在家，联系人工客服",
        "适合女士，你好好看看，一二三四五六七八九十",
    ],
)
def test_prices_dates_and_sizes_stay(text):
    assert rk.load([text]).frame.text[0] == text


@pytest.fixture
def reviews():
    columns = {
        "Flavor Profile": "Nutty",
        "IP Rating": "IP67",
        "收货速度": "快",
        "Kunde": "Ann Secret",
    }
    return rk.load(pd.DataFrame({"text": ["Lovely taste", "It leaks"] * 3, **columns}))


def saved_columns(result, name, **options):
    path = result.save(name, **options)
    if name.endswith("json"):
        return set(rk.open(path).data.columns)
    return set(rk.load(path, sheet="reviews").account.headers)


@pytest.mark.parametrize("name", ["a.json", "a.xlsx"])
def test_only_our_own_used_and_named_columns_leave(reviews, name):
    others = {"Flavor Profile", "IP Rating", "收货速度", "Kunde"}
    assert others <= set(reviews.frame.columns)
    assert not others & saved_columns(rk.report(reviews), name)
    result = rk.sentiment(reviews.where(收货速度="快"))
    assert others & saved_columns(result, f"used-{name}") == {"收货速度"}
    named = saved_columns(result, f"named-{name}", columns=["IP Rating"])
    assert others & named == {"收货速度", "IP Rating"}


def test_no_other_column_reaches_a_model(reviews, server):
    rk.report(reviews)
    rk.ask("what do buyers dislike, and who are they?", reviews)
    assert server.requests
    assert "Secret" not in str(server.requests)


def test_saving_never_replaces_a_loaded_source():
    pd.DataFrame({"text": ["Lovely taste"]}).to_json("a.json")
    before = Path("a.json").read_bytes()
    with pytest.raises(ValueError, match="loaded from"):
        rk.summary(rk.load("a.json")).save("./a.json")
    assert Path("a.json").read_bytes() == before


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_saving_keeps_a_files_permissions(reviews):
    Path("a.md").touch(0o600)
    assert stat.S_IMODE(rk.summary(reviews).save("a.md").stat().st_mode) == 0o600
