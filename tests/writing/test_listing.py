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


@pytest.mark.parametrize(
    "praise, kind, false",
    [
        ("It is nice and light.", "kettle", "plenty of light"),
        ("Great ice cream.", "ice cream", "your chosen ingredients"),
        ("It fits perfectly.", "gutter guard", "too tight"),
        ("It cleans up well.", "wok", "lifts away dirt"),
    ],
)
def test_another_sense_of_a_word_gives_no_line(praise, kind, false):
    result = listing([praise, "It is well made."] * 8, channel="amazon", product_type=kind)
    written = " ".join(result.tables["copy"].text)
    assert "Well made" in written
    assert false not in written


@pytest.fixture(scope="module")
def dessert():
    facts = [
        "Rocky Road flavor",
        "Contains milk and almonds",
        "Lid comes off in one piece",
        "Slow churned",
        "Small batch recipe",
        "Gold foil seal",
        "Kosher",
        "Marshmallow swirls",
    ]
    texts = ["It tastes great.", "Smooth and creamy texture.", "It smells great."] * 4
    return listing(texts, channel="amazon", product_type="Rocky Road ice cream", facts=facts)


def test_a_title_does_not_repeat_the_name(dessert):
    assert lines(dessert, "title")[0].count("Rocky Road") == 1


def test_an_allergen_is_no_feature_and_facts_are_not_piled(dessert):
    bullets = lines(dessert, "bullet")
    assert "Please note: Contains milk and almonds." in bullets
    assert max(bullet.count(";") for bullet in bullets) < 4


def test_a_sentence_does_not_join_a_list_of_features(dessert):
    assert "comes off" not in lines(dessert, "description")[0]


def test_synonyms_are_of_the_whole_type(dessert):
    assert "moistur" not in " ".join(lines(dessert, "search_terms"))


def test_too_little_praise_gives_no_line():
    result = listing(["It looks good.", "It arrived.", "It is a thing."], channel="amazon")
    assert lines(result, "bullet") == []


def test_a_note_has_a_scene_a_body_and_tags(chinese):
    brand = chinese.frame.brand[0]
    result = rk.marketing(chinese, brand, channel="xiaohongshu", facts=["Type-C充电", "重38克"])
    assert all(lines(result, piece) for piece in ("title", "scene", "tags"))
    assert "Type-C充电" in lines(result, "body")[0]
