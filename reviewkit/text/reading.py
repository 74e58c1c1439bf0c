"""Read each review once: its words, its clauses and how they lean."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from reviewkit.text import polarity
from reviewkit.text.search import as_list
from reviewkit.text.tokens import tokenize

POLARITIES = pd.CategoricalDtype(["negative", "neutral", "positive"])


@dataclass(frozen=True)
class Reading:
    """Nothing in it depends on the aspects, the filters or the labels."""

    words: list[str]
    ids: np.ndarray  # every word of every clause, as its place in `words`
    scores: pd.Series  # by review id
    clauses: pd.DataFrame  # id, start, end, words, continues, score, opinion, polarity


def as_polarity(signs: np.ndarray) -> pd.Categorical:
    """-1, 0 and 1 in words."""
    return pd.Categorical.from_codes(signs + 1, dtype=POLARITIES)


def read_batch(texts: pd.Series) -> Reading:
    """A pure function of the texts, which are indexed by review id, so it can run anywhere."""
    tokens = tokenize(as_list(texts))
    scores = polarity.score(tokens)
    clauses = pd.DataFrame(
        {
            "id": texts.index.to_numpy(np.int32)[tokens.clauses.review],
            "start": tokens.clauses.start,
            "end": tokens.clauses.end,
            "words": tokens.clauses.size.astype(np.int8),
            "continues": tokens.clauses.continues,
            "score": scores.clause,
            "opinion": scores.opinion,
            "polarity": as_polarity(scores.polarity),
        }
    )
    return Reading(tokens.words, tokens.ids, pd.Series(scores.review, texts.index), clauses)


def combine(batches: Iterable[Reading]) -> Reading:
    """One reading of all the batches, with one vocabulary."""
    index: dict[str, int] = {}
    ids = []
    scores = []
    clauses = []
    for batch in batches:
        places = np.array([index.setdefault(word, len(index)) for word in batch.words], np.int32)
        ids.append(places[batch.ids])
        scores.append(batch.scores)
        clauses.append(batch.clauses)
    return Reading(
        words=list(index),
        ids=np.concatenate(ids),
        scores=pd.concat(scores),
        clauses=pd.concat(clauses, ignore_index=True),
    )
