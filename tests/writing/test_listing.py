import pandas as pd
import pytest

import reviewkit as rk

FACTS = [
    "8 hours of playback",
    "Bluetooth 5.3",
    "Hand wash only",
    "Includes charging case",
    "Includes 3 ear tips",
    "Aluminum body",
    "2-minute sleep timer",
]


def lines(result, piece):
    table = result.tables["copy"]
    return table.text[table.piece == piece].tolist()


def listing(texts, **options):
    frame = pd.DataFrame({"text": [f"{text} #{n}" for n, text in enumerate(texts)], "rating": 5})
    return rk.marketing(rk.load(frame.assign(brand="Corvane")), **options)


@pytest.fixture(scope="module")
def earbuds(english):
    return rk.marketing(english, "Tarnwave", channel="amazon", facts=FACTS, product_type="earbuds")


def test_the_title_leads_with_the_product_and_its_specifications(earbuds):
    (title,) = lines(earbuds, "title")
    assert title.startswith("Tarnwave Earbuds, 8 Hours of Playback, Bluetooth 5.3")
    assert len(title) <= 75


def test_five_different_bullets_use_every_fact(earbuds):
    bullets = lines(earbuds, "bullet")
    assert len({bullet.split(":")[0] for bullet in bullets}) == 5
    assert [fact for fact in FACTS if fact.lower() not in " ".join(bullets).lower()] == []


def test_the_description_tells_facts_in_sentences(earbuds):
    (description,) = lines(earbuds, "description")
    assert "includes a charging case" in description
    assert "an aluminum body" in description


def test_search_terms_are_other_names_and_no_brands(earbuds, english):
    (terms,) = lines(earbuds, "search_terms")
    assert "earphones" in terms
    assert not {*map(str.lower, english.brands), "works", "looks"} & set(terms.split())


def test_a_fact_backs_a_benefit_only_if_it_plainly_does():
    texts = ["It charges quickly.", "Great battery life."] * 5
    result = listing(texts, channel="amazon", facts=["2-minute timer", "30 hours of playback"])
    bullets = {bullet.split(":")[0]: bullet for bullet in lines(result, "bullet")}
    assert "30 hours" in bullets["Long battery life"]
    assert [head for head, bullet in bullets.items() if "timer" in bullet] == ["Controls"]


def test_a_fact_rules_out_the_opposite_praise():
    texts = ["It smells great.", "It is easy to use."] * 5
    assert "Smells great" in listing(texts).copy.key_points
    assert "Smells great" not in listing(texts, facts=["Fragrance free"]).copy.key_points


def test_wording_for_other_goods_is_not_used():
    result = listing(
        ["香味很浓，味道香浓", "用后头发很柔顺"] * 6, channel="tmall", product_type="洗发水"
    )
    written = " ".join(result.tables["copy"].text)
    assert "柔顺" in written
    assert "入口" not in written


def test_too_little_praise_gives_no_line():
    result = listing(["It looks good.", "It arrived.", "It is a thing."], channel="amazon")
    assert lines(result, "bullet") == []


def test_a_note_has_a_scene_a_body_and_tags(chinese):
    brand = chinese.frame.brand[0]
    result = rk.marketing(chinese, brand, channel="xiaohongshu", facts=["Type-C充电", "重38克"])
    assert all(lines(result, piece) for piece in ("title", "scene", "tags"))
    assert "Type-C充电" in lines(result, "body")[0]
