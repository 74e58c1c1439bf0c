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
    assert len(rk.summary(kettles, focus="Orvik").data) == 30
    assert len(rk.summary(kettles, focus="Red Fox RF900").data) == 10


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
