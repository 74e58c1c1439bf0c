"""What agents share: hover texts, telling terms, and the subject in focus."""

import unicodedata
from types import SimpleNamespace
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.errors import NeedsInput, nearest
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import wilson
from reviewkit.text.terms import distinctive, document_counts
from reviewkit.text.tokens import name_key
from reviewkit.wording import Wording


def require_words(reviews: Reviews, least: int = 1) -> int:
    """The number of readable reviews, if it is enough."""
    if (count := len(reviews.readable)) < least:
        raise NeedsInput(reviews.say("notes.too_few", count=count, least=least))
    return count


def records(table: pd.DataFrame) -> list[SimpleNamespace]:
    """The rows of a small table. `itertuples` and `to_dict` take several times as long."""
    columns = {str(name): column.tolist() for name, column in table.items()}
    return [
        SimpleNamespace(**dict(zip(columns, row, strict=True)))
        for row in zip(*columns.values(), strict=True)
    ]


def share_hover(say: Wording, labels: Any, counts: Any, totals: Any) -> list[str]:
    counts, totals = np.broadcast_arrays(np.asarray(counts), np.asarray(totals))
    rows = zip(
        labels,
        counts.tolist(),
        totals.tolist(),
        *np.array(wilson(counts, totals)).tolist(),
        strict=True,
    )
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


def term_counts(reviews: Reviews, chosen: Any) -> np.ndarray:
    """In how many reviews each term occurs, within the `chosen` among this view's clauses."""
    places = np.flatnonzero(chosen)
    starts = np.flatnonzero(np.diff(reviews.clauses.review.to_numpy()[places], prepend=-1))
    clauses = places if reviews.is_whole else reviews.clauses.index.to_numpy()[places]
    return document_counts(reviews.source.terms.summed(clauses, starts))


def review_terms(reviews: Reviews, ids: Any) -> np.ndarray:
    """In how many of these reviews each term occurs."""
    places = reviews.places[ids]
    return document_counts(reviews.term_matrix[places[places >= 0]])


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

    def names_a_brand(word: str) -> bool:
        # Terms are folded already, so most are their own key.
        plain = word.isalnum() and unicodedata.is_normalized("NFKD", word)
        return (word if plain else name_key(word)).removesuffix("s") in parts

    return lambda term: bool(parts) and any(map(names_a_brand, {term, *term.split()}))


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
    return (np.nan_to_num(rows.rating.to_numpy()) + 0.5).astype(np.int64) * bool(reviews.quota)
