"""Clauses that report harm, make a wish or name a use, by the patterns in `data/signals.yaml`."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from reviewkit.agents.common import brand_words
from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import largest
from reviewkit.text.passages import Passages, first_places, from_table
from reviewkit.text.search import as_arrow, excerpts, matches
from reviewkit.text.terms import document_counts, stems

_MOST_PHRASES = 15
_LINKS = frozenset("the a an it of to in this and was were had be".split())
_BEFORE, _AFTER = re.compile(r"(\w+) $"), re.compile(r"(\w*)(?: (\w+))?")


@dataclass(frozen=True)
class Group:
    """Clauses that say the same. `texts` are in the order of the `passages`."""

    phrase: str
    passages: Passages
    texts: np.ndarray


def _clauses_matching(reviews: Reviews, pattern: str) -> pd.DataFrame:
    """Clauses of the whole set, with their `text`. Only reviews that match are cut up."""
    source, texts = reviews.source, reviews.source.quotable[0]
    pattern = pattern.replace("'", "['’]")
    # A review need not start or end where its clause does.
    candidates = matches(texts, re.sub(r"\$|(?<!\[)\^", "", pattern))
    clauses = source.reading.clauses
    review, start, end = (clauses[name].to_numpy() for name in ("review", "start", "end"))
    rows = np.flatnonzero(candidates.take(review))
    places = np.cumsum(candidates)[review[rows]] - 1
    text = excerpts(texts.filter(candidates), places, start[rows], end[rows])
    found = matches(text, pattern)
    plain = pc.replace_substring(text.filter(found), "’", "'")
    return clauses.take(rows[found]).assign(text=pd.array(plain, "str"))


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
        kind, row = np.nonzero(
            [
                matches(clauses.text, kind["when"]) & ~matches(clauses.text, kind["unless"])
                for kind in signals["harm"].values()
            ]
        )
        harm = pd.array(list(signals["harm"]), "str").take(kind)
        return clauses.take(row).assign(harm=harm).drop_duplicates(["review", "harm"])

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


def _neighbourhoods(term: str, phrase: str) -> Iterator[str]:
    before, found, after = phrase.partition(term)
    if found and not before[-1:].isalnum() and (rest := _AFTER.match(after)):
        if (left := _BEFORE.search(before[-30:])) and left[1] not in _LINKS:
            yield f"{left[1]} {term}{rest[1]}"
        if rest[2] and rest[2] not in _LINKS:
            yield f"{term}{rest[0]}"


def _wording(term: str, wished: np.ndarray) -> str:
    """The term with the neighbour that it usually has: "bring back", "more chunks"."""
    sample = wished[:: len(wished) // 300 + 1]
    pairs = Counter(pair for phrase in sample for pair in _neighbourhoods(term, phrase))
    usual = [pair for pair, count in pairs.items() if count >= max(2, len(sample) / 4)]
    return max(usual, key=lambda pair: (pairs[pair], not pair.startswith(term)), default=term)


def _group(phrase: str, found: Passages, texts: np.ndarray, rows: np.ndarray) -> Group:
    rows = rows[first_places(found.review[rows])]
    return Group(phrase, found[rows], texts[rows])


def wishes(reviews: Reviews) -> list[Group]:
    """Wishes grouped by the term that they share, largest first, each named by a typical one."""
    rows, terms, brands = phrases(reviews, "wish"), reviews.source.terms, brand_words(reviews)
    found, wished, texts = from_table(rows), rows.phrase.to_numpy(), rows.text.to_numpy()
    lengths, filler = rows.phrase.str.len().to_numpy(), knowledge("words")["wish_filler"].split()
    wish, term = (terms.counts[rows.index.to_numpy()] > 0).nonzero()
    used, term = np.unique(term, return_inverse=True)
    # A word that fills every review ("ice cream") says nothing about what is wished for.
    usual = document_counts(terms.counts)[used] / terms.counts.shape[0]
    telling = (np.bincount(term) >= 2) & (np.bincount(term) / max(len(rows), 1) > 1.5 * usual)
    telling[telling] = [
        name not in filler and not brands(name) for name in terms.names[used[telling]]
    ]
    groups: list[Group] = []
    free, strength = np.ones(len(rows), bool), np.zeros(len(rows))
    while len(groups) < _MOST_PHRASES:
        frequency = np.bincount(term[free[wish]], minlength=len(used)) * telling
        if frequency.max(initial=0) < 2:
            break
        members = wish[(term == frequency.argmax()) & free[wish]]
        own = np.isin(wish, members)
        shared = np.bincount(wish[own], np.bincount(term[own])[term[own]])[members]
        strength[members] = shared / np.bincount(wish[own])[members] ** 0.7 - lengths[members] / 100
        name = _wording(str(terms.names[used[frequency.argmax()]]), wished[members])
        typical = members[np.argsort(-strength[members], kind="stable")]
        groups.append(_group(name, replace(found, strength=strength), texts, typical))
        free[members] = False
    singles = np.flatnonzero(free)[: max(0, 5 - len(groups))]
    return groups + [_group(wished[row], found, texts, np.array([row])) for row in singles]


def uses(reviews: Reviews) -> list[Group]:
    """Uses and users grouped by their stem, largest first, each named by its commonest form."""
    rows = phrases(reviews, "use")
    found, texts, (form, forms) = from_table(rows), rows.text.to_numpy(), pd.factorize(rows.phrase)
    keys = [
        stem if phrase.isascii() else phrase
        for phrase, stem in zip(forms.tolist(), stems(forms.tolist()), strict=True)
    ]
    key = pd.factorize(np.array(keys, object))[0][form]
    counted = first_places(found.review.astype(np.int64) * (len(forms) + 1) + key)
    counted = counted[key[counted] >= 0]
    groups = [
        counted[key[counted] == each] for each in largest(np.bincount(key[counted]), _MOST_PHRASES)
    ]
    return [_group(forms[np.bincount(form[own]).argmax()], found, texts, own) for own in groups]
