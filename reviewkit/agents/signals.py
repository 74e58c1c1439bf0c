"""Clauses that report harm, make a wish or name a use, by the patterns in `data/signals.yaml`."""

import re

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from reviewkit.agents.common import brand_words
from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.text.search import as_arrow, matches
from reviewkit.text.terms import document_counts


def _clauses_matching(reviews: Reviews, pattern: str) -> pd.DataFrame:
    """Clauses of the whole set, with their `text`. Only reviews that match are cut up."""
    source = reviews.source
    candidates = source.readable & matches(
        source.texts, re.sub(r"\(\?P<\w+>", "(", pattern).replace("$", "").replace("^wish", "wish")
    )
    clauses = source.reading.clauses
    clauses = clauses[candidates[clauses.review.to_numpy()]]
    texts = source.texts[candidates].to_dict()
    spans = zip(clauses.review.tolist(), clauses.start.tolist(), clauses.end.tolist(), strict=True)
    clauses = clauses.assign(
        text=pd.array(
            [texts[review][start:end].replace("’", "'") for review, start, end in spans], "str"
        )
    )
    return clauses[matches(clauses.text, pattern)]


def harm_reports(reviews: Reviews) -> pd.DataFrame:
    """Clauses with the kind of `harm` that they report, one for each review and kind."""

    def find() -> pd.DataFrame:
        signals = knowledge("signals")
        clauses = _clauses_matching(
            reviews, "|".join(kind["when"] for kind in signals["harm"].values())
        )
        # A happy clause in a happy review is a figure of speech.
        happy = (reviews.source.reading.scores[clauses.review].to_numpy() > 0.8) & (
            clauses.polarity > 0
        )
        clauses = clauses[~matches(clauses.text, signals["no_harm"]) & ~happy]
        kinds = [
            clauses[
                matches(clauses.text, kind["when"]) & ~matches(clauses.text, kind["unless"])
            ].assign(harm=name)
            for name, kind in signals["harm"].items()
        ]
        return pd.concat(kinds).drop_duplicates(["review", "harm"])

    return reviews.own(reviews.source.once("harm", find))


def phrases(reviews: Reviews, kind: str) -> pd.DataFrame:
    """Clauses with the `phrase` of each "wish" or "use"."""

    def find() -> pd.DataFrame:
        patterns = knowledge("signals")[kind]
        clauses = _clauses_matching(reviews, "|".join(patterns).replace("?P<phrase>", ""))
        clauses = clauses[~matches(clauses.text, knowledge("signals")[f"no_{kind}"])]
        lower = as_arrow(clauses.text.str.lower())
        found = pc.coalesce(
            *(pc.extract_regex(lower, pattern).flatten()[0] for pattern in patterns)
        )
        return clauses.assign(phrase=pd.array(found, "str")).dropna(subset="phrase")

    return reviews.own(reviews.source.once(kind, find))


def _wording(term: str, wished: pd.Series) -> str:
    """The term with the neighbour that it usually has: "bring back", "more chunks"."""
    neighbour = r"(?!(?:the|an?|it|of|to|in|this|and|was|were|had|be)\b)\w+"
    pairs = [
        wished.str.findall(pattern).explode()
        for pattern in (rf"\b{neighbour} {term}\w*", rf"\b{term}\w* {neighbour}")
    ]
    counts = pd.concat(pairs).value_counts()
    return (
        str(counts.index[0]) if len(counts) and counts.iloc[0] >= max(2, len(wished) / 4) else term
    )


def wishes(reviews: Reviews, limit: int = 15) -> list[tuple[str, pd.DataFrame]]:
    """Wishes grouped by the term that they share, largest first, each named by a typical one."""
    rows, terms = phrases(reviews, "wish"), reviews.source.terms
    counts = (terms.counts[rows.index.to_numpy()] > 0).astype(np.float32)
    overall = np.bincount(terms.counts.indices, minlength=counts.shape[1])
    # A word that fills every review ("ice cream") says nothing about what is wished for.
    telling = document_counts(counts) / max(len(rows), 1) > 1.5 * overall / terms.counts.shape[0]
    telling &= ~np.isin(terms.names, knowledge("words")["wish_filler"].split())
    brands = brand_words(reviews)
    telling[[term for term in np.flatnonzero(telling) if brands(terms.names[term])]] = False
    groups: list[tuple[str, pd.DataFrame]] = []
    free = np.ones(len(rows), bool)
    while (
        len(groups) < limit
        and (frequency := document_counts(counts[free]) * telling).max(initial=0) >= 2
    ):
        members = free & (counts[:, [frequency.argmax()]].toarray().ravel() > 0)
        own = counts[members]
        centrality = (own @ own.sum(axis=0)) / own.sum(axis=1) ** 0.7 - rows.phrase[
            members
        ].str.len().to_numpy() / 100
        groups.append(
            (
                _wording(str(terms.names[frequency.argmax()]), rows.phrase[members]),
                rows[members]
                .assign(strength=centrality)
                .sort_values("strength", ascending=False, kind="stable")
                .drop_duplicates("review"),
            )
        )
        free &= ~members
    singles = [
        (str(rows.phrase.iloc[place]), rows.iloc[[place]])
        for place in np.flatnonzero(free)[: max(0, 5 - len(groups))]
    ]
    return groups + singles
