from pathlib import Path

import pytest

import reviewkit as rk
from benchmarks import accuracy


def mentions(text, **options):
    table = rk.sentiment(rk.load([text], **options)).tables["mentions"]
    return {
        f"{aspect} {polarity}"
        for aspect, polarity in zip(table.aspect, table.polarity, strict=True)
    }


@pytest.mark.parametrize(
    "text, expected",
    [
        ("great sound but the battery is awful", {"sound positive", "battery negative"}),
        ("Lovely screen and terrible camera", {"screen positive", "camera negative"}),
        ("It died after a day", {"quality negative"}),
        ("Not expensive at all", {"price positive"}),
        ("The battery is 4000 mah", {"battery neutral"}),
        ("A priceless moment", set()),
        ("太贵了", {"price negative"}),
        ("物流很快包装太差", {"delivery positive", "packaging negative"}),
        ("外形外观：\n空调噪音很大", {"noise negative"}),
        ("这面膜味道很好闻", {"scent positive"}),
        ("这零食味道很好", {"taste positive"}),
        ("寄到贵州的", set()),
    ],
)
def test_each_aspect_has_its_own_polarity(text, expected):
    assert mentions(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "It used to be so creamy and delicious. Now it tastes awful. Never buying again.",
        "以前服务很好，这次太差了，垃圾，再也不买了。",
    ],
)
def test_a_fond_memory_in_an_angry_review_is_no_praise(text):
    found = mentions(text, aspects=["food"])
    assert found
    assert not [mention for mention in found if mention.endswith("positive")]


def test_packs_are_chosen_from_the_reviews(english, chinese):
    assert (english.aspects.packs, chinese.aspects.packs) == (
        ("general", "electronics"),
        ("general", "appliances"),
    )


def test_an_unforeseen_subject_is_offered_saved_edited_and_reused():
    texts = [
        f"The {part} is {verdict}, says camper {number}"
        for number in range(8)
        for part, verdict in (("rainfly", "useless"), ("vestibule", "wonderful"))
    ]
    reviews = rk.load(texts)
    result = rk.sentiment(reviews)
    assert {"rainfly", "vestibule"} <= set(result.tables["suggested_aspects"].term)
    assert next(item for item in result.findings if item.kind == "no_aspect").figures["count"] == 16
    path = reviews.aspects.add("rain_cover", ["rainfly"]).save("mine.yaml")
    path.write_text(path.read_text("utf-8").replace("[rainfly]", "[rainfly, Tarp]"), "utf-8")
    assert mentions("The tarps are useless", aspects=path) == {"rain_cover negative"}


def test_a_format_1_aspect_file_opens():
    Path("a.yaml").write_text(
        "format: 1\naspects:\n  grip:\n    name: {en: grip}\n    owner: product\n    words: [handle]\n    praise: []\n    complaints: [slippery]\n    hints: []\nignore: []\n"
    )
    assert mentions("So slippery", aspects="a.yaml") == {"grip negative"}


@pytest.mark.parametrize(
    "content, message",
    [
        ("format: 2\naspects: {}", "upgrade"),
        ("aspects: {grip: {word: x}}", "'word'"),
        ("aspects: [", "YAML"),
    ],
)
def test_a_bad_aspect_file_is_named(content, message):
    Path("a.yaml").write_text(content)
    with pytest.raises(ValueError, match=message):
        rk.load(["Fine"], aspects="a.yaml")


# What was reached, less a little for other processors' rounding. docs/accuracy.md has the targets.
REACHED = {"zh_aspects": 0.845, "en_aspects": 0.715}


@pytest.mark.parametrize("name", REACHED)
def test_f1_holds(real, name):
    assert accuracy.f1(*accuracy.aspect_triples(name)) >= REACHED[name]
