"""Find the reviews that speak of something, in whatever words."""

import numpy as np
import pandas as pd

from reviewkit.running import progress
from reviewkit.text import meaning
from reviewkit.text.reading import Reading, read_batch
from reviewkit.text.said import AT_ONCE, meanings
from reviewkit.text.terms import Terms, stems

NEAR = 0.74
_WORDS_WEIGHT = 0.3
_CLEAR = 0.7


def _word_weights(terms: Terms, words: list[str]) -> list[tuple[np.ndarray, float]]:
    """For each telling word of a subject: the terms that hold it, and its share of the subject."""
    keys = pd.Series(terms.keys, dtype="str")
    shares = terms.clause_shares().to_numpy()
    holding = [
        keys.str.contains(rf"\b{stem}\b" if stem.isascii() else stem).to_numpy(np.float32)
        for stem in filter(None, stems(words))
    ]
    rarities = [-np.log(own @ shares + 1e-4).clip(max=-0.1) for own in holding]
    return [(own, rarity / sum(rarities)) for own, rarity in zip(holding, rarities, strict=True)]


def _about(reading: Reading, terms: Terms, subject: str) -> pd.Series:
    """A subject that takes a side, such as "the lid leaks", finds only that side."""
    asked = read_batch(pd.Series([subject], dtype="str"))
    if asked.clauses.empty:
        raise ValueError(f"about={subject!r} has no words.")
    clauses = reading.clauses
    side = asked.clauses.iloc[-1]
    if side.polarity != "neutral" and side.strength >= _CLEAR and len(asked.ids) > 1:
        clauses = clauses[clauses.polarity == side.polarity]
    wanted = meaning.of_texts([subject])[0]
    words = _word_weights(terms, asked.words)
    found = [clauses["id"].head(0)]
    starts = range(0, len(clauses), AT_ONCE)
    for start in progress(starts, len(starts), "Searching"):
        some = clauses.iloc[start : start + AT_ONCE]
        counts = terms.counts[some.index.to_numpy()]
        shared = sum(share * (counts @ holding > 0) for holding, share in words)
        alike = meanings(reading, some) @ wanted + _WORDS_WEIGHT * shared
        found.append(some["id"][alike >= NEAR])
    return pd.concat(found)


def reviews_about(reading: Reading, terms: Terms, subjects: list[str]) -> pd.Series:
    """The ids of the reviews with a clause on any of the subjects."""
    return pd.concat([_about(reading, terms, str(subject)) for subject in subjects])
