"""Read each review once: its words, clauses, polarity and aspects, as compact tables."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from reviewkit.text import polarity
from reviewkit.text.aspects import find_mentions
from reviewkit.text.search import as_arrow
from reviewkit.text.taxonomy import Taxonomy
from reviewkit.text.tokens import tokenize


@dataclass(frozen=True)
class Reading:
    """`review` is a row of the loaded set, and `clause` a row of `clauses`."""

    words: list[str]
    ids: np.ndarray  # every word of every clause, as its place in `words`
    scores: pd.Series  # by review
    clauses: pd.DataFrame  # review, start, end, size, polarity
    mentions: pd.DataFrame  # as aspects.find_mentions gives them


def read_batch(texts: pd.Series, taxonomy: Taxonomy) -> Reading:
    """A pure function of the texts, which are indexed by review, so it can run anywhere."""
    tokens = tokenize(np.asarray(as_arrow(texts)).tolist())
    scores, found, rows = polarity.score(tokens), tokens.clauses, texts.index.to_numpy(np.int32)
    mentions = find_mentions(tokens, scores, taxonomy)
    mentions["review"] = rows[mentions.review]
    clauses = {
        "review": rows[found.review],
        "start": found.start,
        "end": found.end,
        "size": found.size.astype(np.int8),
    }
    return Reading(
        tokens.words,
        tokens.ids,
        pd.Series(scores.review, rows),
        pd.DataFrame(clauses | {"polarity": scores.polarity}),
        mentions,
    )


def combine(batches: Iterable[Reading]) -> Reading:
    """One reading of all the batches, with one vocabulary."""
    index: dict[str, int] = {}
    ids, scores, clauses, mentions, clause_count = [], [], [], [], 0
    for batch in batches:
        places = np.array([index.setdefault(word, len(index)) for word in batch.words], np.int32)
        ids.append(places[batch.ids])
        scores.append(batch.scores)
        clauses.append(batch.clauses)
        mentions.append(batch.mentions.assign(clause=batch.mentions.clause + clause_count))
        clause_count += len(batch.clauses)
    tables = (pd.concat(parts, ignore_index=True) for parts in (clauses, mentions))
    return Reading(list(index), np.concatenate(ids), pd.concat(scores), *tables)
