"""Findings, with the reviews that they count and a few to quote."""

import math
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.result import Finding, Quote
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import largest
from reviewkit.text.passages import Passages, from_table, whole_reviews

QUOTES = 3


def quote(text: str, review: int, start: int, end: int, rating: float, context: int = 70) -> Quote:
    """The clause with `context` bytes on each side; with no clause, the opening of the review."""
    reach = context // (1 if text[:20].isascii() else 3)
    stop = end + reach if end else 3 * reach
    before, after = text[max(0, start - reach) : start], text[end:stop]
    if start > reach:
        before = "…" + (before.partition(" ")[2] or before)
    if stop < len(text):
        after = (after.rpartition(" ")[0] or after) + "…"
    return Quote(
        review, before, text[start:end], after, None if math.isnan(rating) else float(rating)
    )


def _typical(reviews: Reviews, found: Passages) -> tuple[Quote, ...]:
    """The clearest few, neither a bare word nor a paragraph, and no two alike."""
    ideal = 10 if reviews.language == "zh" else 45
    merit = found.strength - 0.15 * np.abs(np.log((found.end - found.start + 1) / ideal))
    best, (texts, ratings) = found[largest(merit, 3 * QUOTES)], reviews.source.quotable
    distinct: dict[str, Quote] = {}
    for review, start, end in np.column_stack([best.review, best.start, best.end]).tolist():
        item = quote(texts[review].as_py(), review, start, end, ratings[review])
        if key := (item.clause or item.after).lower():
            distinct.setdefault(key, item)
        if len(distinct) == QUOTES:
            break
    return tuple(distinct.values())


def finding(
    reviews: Reviews,
    text: str,
    kind: str,
    evidence: Any,
    of: int,
    subject: str = "",
    **figures: Any,
) -> Finding:
    """`evidence` is review ids, or rows with `review`, `start`, `end` and perhaps `strength`."""
    if isinstance(evidence, pd.DataFrame):
        evidence = from_table(evidence).first_of_each()
    if isinstance(evidence, Passages):
        ids, spans = evidence.review, np.column_stack([evidence.start, evidence.end])
    else:
        ids, spans = np.asarray(evidence, np.int64), np.empty((0, 2))
        some = ids[reviews.source.worded[ids]]
        evidence = whole_reviews(some[:: len(some) // 9 + 1])
    figures = {"count": len(ids), "share": len(ids) / max(of, 1), **figures}
    return Finding(text, kind, subject, figures, of, ids, spans, _typical(reviews, evidence))


def opinions_on(reviews: Reviews, aspect: str, polarity: int, among: Any = None) -> Passages:
    """The clearest praise (1) or complaint (-1) of an aspect in each review that has one."""
    found = reviews.opinions[reviews.aspect_number(aspect), polarity]
    return found if among is None else found[marking(reviews, among)[found.review]]


def marking(reviews: Reviews, ids: Any) -> np.ndarray:
    """True for these among the ids of the loaded set."""
    marked = np.zeros(len(reviews.source.frame), bool)
    marked[np.asarray(ids)] = True
    return marked


def aspect_counts(reviews: Reviews) -> pd.DataFrame:
    """By aspect: how many reviews `praise` it and how many make `complaints`."""
    names = list(reviews.aspects.aspects)
    counts = [
        [len(reviews.opinions[aspect, sign]) for sign in (1, -1)] for aspect in range(len(names))
    ]
    return pd.DataFrame(
        np.array(counts, np.int64).reshape(-1, 2),
        pd.Index(names, name="aspect"),
        ["praise", "complaints"],
    )
