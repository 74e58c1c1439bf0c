import pandas as pd
import pytest

import reviewkit as rk

TITLES = {
    "orvik 1500 watt glass electric kettle, black (ok-210)": ("Orvik", "OK-210"),
    "orvik compact steel electric kettle with filter": ("Orvik", None),
    "travel mate by orvik 600w folding electric kettle": ("Orvik", None),
    "red fox 1.7l cordless electric kettle rf900": ("Red Fox", "RF900"),
    "red fox gooseneck electric kettle, 1200 watts": ("Red Fox", None),
    "[2 Pack] Zumbrel Replacement Filter for Orvik Electric Kettle": ("Zumbrel", None),
    "professional portable electric kettle, 2 litres": (None, None),
}


@pytest.fixture
def kettles():
    texts = [f"Terrible quality, it broke after {number} days" for number in range(70)]
    return rk.load(pd.DataFrame({"text": texts, "product": list(TITLES) * 10}))


def test_brands_models_and_types_are_read_from_titles(kettles):
    products = kettles.products.astype(object).where(kettles.products.notna(), None)
    assert {row.Index: (row.brand, row.model) for row in products.itertuples()} == TITLES
    assert set(products["type"]) == {"electric kettle"}
    assert products["name"].is_unique
    assert kettles.frame["product"].tolist()[:7] == list(TITLES)
    assert "Orvik OK-210" in kettles._repr_html_()
    assert len(rk.points(kettles, focus="Orvik").data) == 30
    assert len(rk.points(kettles, focus="Red Fox RF900").data) == 10


def test_chinese_titles():
    titles = [
        "【新品】艾洛(Aro)1.7升 家用电热水壶 AR-170X",
        "Belt/贝特 玻璃 电热水壶 2升 BT200 保温款",
    ]
    reviews = rk.load(pd.DataFrame({"评论": ["水壶不错", "水壶漏水"], "商品名称": titles}))
    assert reviews.frame.brand.tolist() == ["艾洛", "贝特"]
    assert set(reviews.products.model) == {"AR-170X", "BT200"}


def test_short_names_have_no_brand():
    frame = pd.DataFrame({"text": "Tasty", "product": ["Salted Caramel Swirl", "Dark Cherry"]})
    assert rk.load(frame).frame.brand.isna().all()


def test_accessories_are_not_compared_with_products(kettles):
    assert set(rk.competitor(kettles).tables["sides"].side) == {"Orvik", "Red Fox"}


def test_the_analyst_corrects_and_merges_products(kettles):
    edits = {
        "professional portable electric kettle, 2 litres": {"brand": "Own Label"},
        "red fox gooseneck electric kettle, 1200 watts": {"name": "Red Fox RF900"},
    }
    corrected = kettles.with_products(edits)
    assert len(corrected.where(brand="Own Label")) == 10
    assert len(corrected.where(product="Red Fox RF900")) == 20
    assert len(kettles.products) == len(corrected.products) + 1
    pd.testing.assert_frame_equal(kettles.with_products(kettles.products).frame, kettles.frame)
    with pytest.raises(ValueError, match="Nearest: Orvik"):
        kettles.with_products({"Orvik OK": {"brand": "x"}})


def described(titles, text="Works well"):
    return rk.load(pd.DataFrame({"text": text, "product": list(titles)})).products.loc[list(titles)]


@pytest.mark.parametrize("rest", [", 128GB, Blue - Unlocked", " (A1234) 128GB 星光色 双卡手机"])
def test_an_edition_stays_in_the_short_name(rest):
    titles = [f"Orvik Fone 13{edition}{rest}" for edition in ("", " Mini", " Pro Max")]
    names = described(titles)["name"]
    assert ["Mini" in name for name in names] == [False, True, False]
    assert "Fone 13 Pro Max" in names.iloc[2]


def test_an_accessory_is_what_the_title_calls_one_or_what_fits_another_product():
    titles = {
        "Orvik Fone 13 Smartphone, 128GB, Compatible with All Carriers": False,
        "Belto 20 Wireless Earbuds, Charging Case, 30 Hours of Play": False,
        "Belto 40 Travel Mug, Fits Cup Holder, Dishwasher Safe Parts": False,
        "Aquo Water Filter Jug 2.4L for Families and Offices": False,
        "Zumbrel Fone 13 Case Slim Shockproof Clear 2024": True,
        "Zumbrel 2m Lanyard for Orvik Fone 13 and 14": True,
        "艾洛(Aro)1.5匹 变频空调 适用20平卧室": False,
        "Zumbrel 10 Pads, Soft & Fits Most Orvik Models": True,
        "Aquo 3 Steel Bottle 750ml, Fits Most Cup Holders": False,
        "贝特 透明手机壳 防摔 13系列": True,
    }
    assert described(titles).accessory.to_dict() == titles


def test_brands_of_two_words():
    titles = {
        "Dr. Quill's Wide Neck Baby Bottle, 9 oz, 4 Pack": "Dr. Quill's",
        "Dr Quill's Bottle Warmer 300 with Timer": "Dr. Quill's",
        "Hamilton Beach 12 Cup Coffee Maker, Black": "Hamilton Beach",
    }
    assert described(titles).brand.to_dict() == titles


def test_plain_chinese_words_are_no_brands_or_types():
    titles = [
        "婴儿宽口径奶瓶 240ml 防胀气 粉色",
        "艾洛 宝宝玻璃奶瓶 160ml 礼盒装",
        "贝特 官方旗舰 经典款 礼盒 300ml",
    ]
    products = described(titles, "宝宝喜欢，礼盒好看").fillna("")
    assert products.brand.tolist() == ["", "艾洛", "贝特"]
    assert products["type"].tolist() == ["奶瓶", "奶瓶", ""]
