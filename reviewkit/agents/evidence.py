"""Findings, with the reviews that they count and a few to quote."""

from typing import Any

import numpy as np
import pandas as pd

from reviewkit.content import Finding
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import largest
from reviewkit.text.passages import Quote, quote

QUOTES = 3
_CANDIDATES = 9


def _quotes(reviews: Reviews, ids: np.ndarray, spans: np.ndarray) -> tuple[Quote, ...]:
    """The first few of these that differ."""
    ratings = reviews.rows["rating"].loc[ids].tolist()
    rows = zip(reviews.texts(ids).tolist(), ids.tolist(), spans.tolist(), ratings, strict=True)
    distinct: dict[str, Quote] = {}
    for text, review, (start, end), rating in rows:
        item = quote(text, review, start, end, rating)
        if words := (item.clause or item.after).lower():
            distinct.setdefault(words, item)
    return tuple(distinct.values())[:QUOTES]


def _from_passages(reviews: Reviews, rows: pd.DataFrame) -> dict[str, Any]:
    """The strongest are quoted, if they are neither a bare word nor a paragraph."""
    if not rows["id"].is_unique:
        rows = rows.drop_duplicates("id")
    ids = rows["id"].to_numpy()
    spans = np.zeros((len(rows), 2), int)
    if "start" in rows:
        spans = np.column_stack([rows["start"], rows["end"]])
    strength = rows["strength"].to_numpy() if "strength" in rows else 0
    ideal = 10 if reviews.language == "zh" else 45
    misfit = np.abs(np.log((spans[:, 1] - spans[:, 0] + 1) / ideal))
    best = largest(strength - 0.15 * misfit, _CANDIDATES)
    return {"ids": ids, "spans": spans, "quotes": _quotes(reviews, ids[best], spans[best])}


def _from_ids(reviews: Reviews, chosen: Any) -> dict[str, Any]:
    """Reviews from all through the list are quoted."""
    ids = np.asarray(chosen, np.int64)
    worded = ids[reviews.counted["has_words"].reindex(ids, fill_value=False)]
    some = worded[:: len(worded) // _CANDIDATES + 1]
    return {"ids": ids, "quotes": _quotes(reviews, some, np.zeros((len(some), 2), int))}


def finding(
    reviews: Reviews,
    text: str,
    kind: str,
    evidence: Any,
    of: int,
    subject: str = "",
    **figures: Any,
) -> Finding:
    """A claim with the reviews that it counts, and a few quotations from them.

    Parameters
    ----------
    reviews
        The reviews that the agent was given.
    text
        The claim, as a sentence.
    kind, subject
        What sort of claim it is, and what it is about, for code to select by.
    evidence
        The ids of the reviews counted, or rows of `reviews.mentions` or `reviews.clauses`,
        whose words are then marked.
    of
        How many reviews they are counted among.
    **figures
        Numbers to keep with it, beside its `count` and `share`.

    Examples
    --------
    >>> import reviewkit as rk
    >>> reviews = rk.load(["I returned it", "Lovely", "Fine"])
    >>> found = reviews.where(contains="return").counted.index
    >>> rk.finding(reviews, "One came back.", "returns", found, 3).figures["count"]
    1
    """
    if isinstance(evidence, pd.DataFrame):
        cited = _from_passages(reviews, evidence)
    else:
        cited = _from_ids(reviews, evidence)
    count = len(cited["ids"])
    figures = {"count": count, "share": count / max(of, 1), **figures}
    return Finding(text, kind, subject, figures=figures, denominator=of, **cited)
