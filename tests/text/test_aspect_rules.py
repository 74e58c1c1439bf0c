"""Each rule alone, on hits written out in full."""

import pandas as pd
import pytest

from reviewkit.text import aspects

ASPECTS = pd.CategoricalDtype(["sound", "battery", "price"])


def hits(text, *words, **known):
    """Hits for these aspects' names, all in one complaining clause unless told otherwise."""
    plain = {"clause": 0, "start": 0, "end": len(text), "kind": "words", "sign": -1}
    plain |= {"likeliest": None, "next_likeliest": None, "unlisted": False}
    table = pd.DataFrame({"aspect": words, "word_start": [text.index(word) for word in words]})
    table["word_end"] = table.word_start + [len(word) for word in words]
    table = table.assign(**plain | known)
    return table.astype(dict.fromkeys(["aspect", "likeliest", "next_likeliest"], ASPECTS))


def test_a_shared_clause_is_split():
    text = "great sound and awful battery"
    judged = aspects.split_shared_clauses(hits(text, "sound", "battery"), text)
    assert judged.sign.tolist() == [1, -1]
    assert [text[row.start : row.end] for row in judged.itertuples()] == text.split(" and ")


@pytest.mark.parametrize(
    "known, kept",
    [
        ({"likeliest": "battery"}, True),
        ({"likeliest": "price", "next_likeliest": "battery"}, True),
        ({"likeliest": "price"}, False),
        ({"likeliest": "price", "kind": "own words"}, True),
        ({"sign": 0}, True),
        ({"sign": 0, "kind": "complaints"}, False),
    ],
)
def test_a_word_in_passing_is_dropped(known, kept):
    found = aspects.drop_words_in_passing(hits("battery", "battery", **known), "battery")
    assert len(found) == kept


def test_a_hint_yields_to_a_word():
    text = "sound battery"
    found = hits(text, "sound", "battery", kind=["hints", "words"])
    assert aspects.drop_outranked_hints(found, text).aspect.tolist() == ["battery"]
    assert len(aspects.drop_outranked_hints(found.assign(clause=[0, 1]), text)) == 2


@pytest.mark.parametrize(
    "text, kind, sign",
    [("a price", "own praise", 1), ("no price", "own praise", -1), ("a price", "praise", -1)],
)
def test_the_analysts_words_have_their_own_polarity(text, kind, sign):
    assert aspects.apply_own_words(hits(text, "price", kind=kind), text).sign.tolist() == [sign]
