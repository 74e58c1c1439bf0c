"""What agents share: findings with evidence, periods, and the subject in focus."""

from typing import Any

import numpy as np
import pandas as pd

from reviewkit.errors import NeedsInput, nearest
from reviewkit.result import Finding, Quote
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import wilson
from reviewkit.text.terms import distinctive, document_counts
from reviewkit.text.tokens import name_key
from reviewkit.wording import Wording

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
        review, before, text[start:end], after, None if np.isnan(rating) else float(rating)
    )


def _typical(
    reviews: Reviews, ids: np.ndarray, spans: np.ndarray, strength: Any
) -> tuple[Quote, ...]:
    """The clearest few, neither a bare word nor a paragraph, and no two alike."""
    ideal = 10 if reviews.language == "zh" else 45
    merit = strength - 0.15 * np.abs(np.log((spans[:, 1] - spans[:, 0] + 1) / ideal))
    best = np.argsort(-merit, kind="stable")[: 3 * QUOTES]
    texts, ratings = reviews.source.texts.array, reviews.source.frame.rating.array
    distinct: dict[str, Quote] = {}
    for review, (start, end) in zip(ids[best].tolist(), spans[best].tolist(), strict=True):
        item = quote(texts[review], review, start, end, ratings[review])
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
        first = np.sort(np.unique(evidence.review.to_numpy(), return_index=True)[1])
        ids, start, end = (evidence[name].to_numpy()[first] for name in ("review", "start", "end"))
        spans = np.column_stack([start, end])
        strength = evidence.strength.to_numpy()[first] if "strength" in evidence else 0
        quotes = _typical(reviews, ids, spans, strength)
    else:
        ids, spans = np.asarray(evidence, np.int64), np.empty((0, 2))
        some = ids[reviews.source.worded[ids]]
        some = some[:: len(some) // 9 + 1]
        quotes = _typical(reviews, some, np.zeros((len(some), 2), int), 0)
    figures = {"count": len(ids), "share": len(ids) / max(of, 1), **figures}
    return Finding(text, kind, subject, figures, of, ids, spans, quotes)


def opinions_on(reviews: Reviews, aspect: str, polarity: int, among: Any = None) -> pd.DataFrame:
    """The clearest praise (1) or complaint (-1) of an aspect in each review that has one."""
    table = reviews.opinions
    rows = table[
        (table.aspect.to_numpy() == reviews.aspect_number(aspect))
        & (table.polarity.to_numpy() == polarity)
    ]
    return rows if among is None else rows[np.isin(rows.review, among)]


def aspect_counts(reviews: Reviews) -> pd.DataFrame:
    """By aspect: how many reviews `praise` it and how many make `complaints`."""
    table, names = reviews.opinions, list(reviews.aspects.aspects)
    counts = {
        name: np.bincount(table.aspect[table.polarity == sign], minlength=len(names))
        for name, sign in (("praise", 1), ("complaints", -1))
    }
    return pd.DataFrame(counts, pd.Index(names, name="aspect"))


def require_words(reviews: Reviews, least: int = 1) -> int:
    """The number of readable reviews, if it is enough."""
    if (count := len(reviews.readable)) < least:
        raise NeedsInput(reviews.say("notes.too_few", count=count, least=least))
    return count


def periods(dates: pd.Series, per_period: int = 30) -> pd.Series:
    """The start of each date's day, week, month, quarter or year: the finest that stays legible."""
    known = dates.dropna()
    days = (known.quantile(0.995) - known.quantile(0.005)).days + 1 if len(known) else 1
    most = np.clip(len(known) // per_period, 6, 40)
    lengths = {"D": 1, "W": 7, "M": 30.4, "Q": 91.3}
    unit = next((unit for unit, length in lengths.items() if days / length <= most), "Y")
    return dates.dt.to_period(unit).dt.start_time


def enough(sizes: pd.Series) -> pd.Series:
    """The periods worth a point on a chart. A few days at either end would only show noise."""
    return sizes >= max(10, 0.1 * sizes.median())


def share_hover(say: Wording, labels: Any, counts: Any, totals: Any) -> list[str]:
    counts, totals = np.broadcast_arrays(np.asarray(counts), np.asarray(totals))
    rows = zip(labels, counts.tolist(), totals.tolist(), *wilson(counts, totals), strict=True)
    return [
        say(
            "notes.share",
            label=label,
            count=int(count),
            of=int(of),
            share=count / max(of, 1),
            low=low,
            high=high,
        )
        for label, count, of, low, high in rows
    ]


def days(index: Any) -> list[str]:
    return list(pd.DatetimeIndex(index).strftime("%Y-%m-%d"))


def term_counts(reviews: Reviews, clauses: pd.DataFrame) -> np.ndarray:
    """In how many reviews each term occurs within these clauses."""
    return document_counts(reviews.source.terms.by_review(clauses, np.unique(clauses.review)))


def telling_terms(
    reviews: Reviews, inside: np.ndarray, outside: np.ndarray, count: int, least: int = 3
) -> list[str]:
    """The terms that set one `term_counts` apart from another, brand names aside."""
    names, brands = reviews.source.terms.names, brand_words(reviews)
    found = names[distinctive(inside, outside, 2 * count + 6, least)]
    phrases = [term for term in found if " " in term]
    return [
        term
        for term in found
        if not brands(term) and not any(term in phrase.split() for phrase in phrases)
    ][:count]


def brand_words(reviews: Reviews) -> Any:
    """A test for whether a term is, or is part of, the name of a brand in the set."""
    brands = reviews.source.brands[:200]
    whole = {name_key(brand).removesuffix("s") for brand in brands}
    parts = whole | {
        name_key(word).removesuffix("s")
        for brand in brands
        for word in brand.replace("-", " ").split()
    }
    return lambda term: (
        bool(parts)
        and any(name_key(word).removesuffix("s") in parts for word in (term, *term.split()))
    )


def find_focus(
    reviews: Reviews, focus: Any, columns: tuple[str, ...] = ("brand", "product")
) -> tuple[str, Any]:
    """The column that holds this name, and the name as it is spelled there."""
    known = {
        column: list(reviews.column(column, reviews.counted).dropna().unique())
        for column in columns
    }
    wanted = name_key(str(focus))
    for fits in (
        lambda name: name == focus,
        lambda name: name_key(str(name)) == wanted,
        lambda name: wanted and wanted in name_key(str(name)),
    ):
        for column, names in known.items():
            if len(found := [name for name in names if fits(name)]) == 1:
                return column, found[0]
    names = [str(name) for listed in known.values() for name in listed]
    if not names:
        raise NeedsInput(reviews.say("notes.no_names", focus=focus))
    raise NeedsInput(
        reviews.say(
            "notes.unknown_focus", focus=focus, names=reviews.say.join(nearest(str(focus), names))
        )
    )


def focused(reviews: Reviews, focus: str | None) -> Reviews:
    """The reviews of one brand or product, or all of them."""
    if focus is None:
        return reviews
    column, name = find_focus(reviews, focus)
    return reviews.where(**{column: name})


def quota_levels(reviews: Reviews, rows: pd.DataFrame) -> np.ndarray:
    """The star level (0 to 5) that a quota sample must be compared within; all 0 otherwise."""
    return np.asarray((rows.rating.fillna(0) + 0.5) // 1 * bool(reviews.quota), np.int64)
