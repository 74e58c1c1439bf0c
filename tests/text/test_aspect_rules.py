"""Each polarity rule alone, on hits written out in full."""

import pandas as pd
import pytest

from reviewkit.text import aspects


def hits(text, *words, **known):
    """Hits for these words, all in one neutral clause of a neutral review unless told otherwise."""
    starts = [text.index(word) for word in words]
    plain = {"clause": 0, "clause_start": 0, "start": 0, "end": len(text), "kind": "words"}
    plain |= {"sign": 0, "lean": 0.0, "opinion": 0.0, "drift": 0.0, "next_sign": 0, "next_end": 0}
    table = pd.DataFrame({"aspect": pd.Categorical(words), "word_start": starts})
    table["word_end"] = table.word_start + [len(word) for word in words]
    return table.assign(split=False, **plain | known)


def test_a_shared_clause_is_split():
    text = "great sound and awful battery"
    judged = aspects.split_shared_clauses(hits(text, "sound", "battery"), text)
    assert judged.sign.tolist() == [1, -1]
    assert [text[row.start : row.end] for row in judged.itertuples()] == text.split(" and ")


@pytest.mark.parametrize("clause, signs", [([0, 2], [-1, -1]), ([0, 1], [0, -1])])
def test_an_opinion_is_borrowed_only_from_a_clause_with_no_aspect(clause, signs):
    text = "battery screen"
    found = hits(text, "battery", "screen", clause=clause, next_sign=-1)
    assert aspects.borrow_from_next_clause(found, text).sign.tolist() == signs


@pytest.mark.parametrize("drift, sign", [(-0.45, -1), (0.45, 0), (-0.05, 0)])
def test_a_plain_statement_follows_a_decided_review(drift, sign):
    found = hits("battery", "battery", lean=-0.3, opinion=0.3, drift=drift)
    assert aspects.follow_the_review(found, "battery").sign.tolist() == [sign]


@pytest.mark.parametrize(
    "text, lean, sign",
    [("good sound", 0.45, 1), ("good sound", 0.2, 0), ("i expected good sound", 0.45, 0)],
)
def test_against_its_review_an_opinion_has_to_be_clear(text, lean, sign):
    found = hits(text, "sound", sign=1, lean=lean, drift=-0.48)
    assert aspects.doubt_what_goes_against_the_review(found, text).sign.tolist() == [sign]


@pytest.mark.parametrize(
    "text, sign", [("so pricey", -1), ("not too pricey", 1), ("i thought it pricey", 0)]
)
def test_a_loaded_word_has_its_own_polarity(text, sign):
    found = hits(text, "pricey", kind="complaints")
    assert aspects.apply_loaded_words(found, text).sign.tolist() == [sign]
