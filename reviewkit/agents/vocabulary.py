"""The terms that tell one group of reviews from another, brand names aside."""

import unicodedata
from collections.abc import Callable

import pandas as pd

from reviewkit.reviews.view import Reviews
from reviewkit.text.terms import distinctive
from reviewkit.text.tokens import name_key


def brand_test(reviews: Reviews) -> Callable[[str], bool]:
    """A test for whether a term is, or is part of, the name of a brand in the set."""
    brands = reviews.brands[:200]
    words = [word for brand in brands for word in brand.replace("-", " ").split()]
    names = {name_key(name).removesuffix("s") for name in [*brands, *words]}

    def names_a_brand(word: str) -> bool:
        # Terms are folded already, so most are their own key.
        plain = word.isalnum() and unicodedata.is_normalized("NFKD", word)
        return (word if plain else name_key(word)).removesuffix("s") in names

    return lambda term: bool(names) and any(map(names_a_brand, {term, *term.split()}))


def review_terms(reviews: Reviews, ids: pd.Index) -> pd.Series:
    """By term, how many of these reviews use it."""
    clauses = reviews.clauses[["id"]]
    return reviews.terms().review_counts(clauses[clauses["id"].isin(ids)])


def telling_terms(
    reviews: Reviews, inside: pd.Series, outside: pd.Series, count: int, least: int = 3
) -> list[str]:
    """The terms that set one group's counts apart from another's."""
    is_brand = brand_test(reviews)
    found = distinctive(inside, outside, 2 * count + 6, least).index.tolist()
    in_phrases = {word for term in found if " " in term for word in term.split()}
    return [term for term in found if not is_brand(term) and term not in in_phrases][:count]
