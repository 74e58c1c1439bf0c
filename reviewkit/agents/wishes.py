"""Clauses that make a wish, by the patterns in `data/signals.yaml`."""

import re
from collections import Counter
from collections.abc import Iterator

import pandas as pd
import pyarrow.compute as pc

from reviewkit.agents.buyers import Group
from reviewkit.agents.vocabulary import brand_test
from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.text.search import as_arrow, matches

_MOST_PHRASES = 15
_LINKS = frozenset("the a an it of to in this and was were had be".split())
_BEFORE = re.compile(r"(\w+) $")
_AFTER = re.compile(r"(\w*)(?: (\w+))?")


def _phrases(reviews: Reviews) -> pd.DataFrame:
    """Clauses with the `phrase` of each wish."""
    patterns = knowledge("signals")["wish"]
    clauses = reviews.clauses_matching("|".join(patterns).replace("?P<phrase>", ""))
    clauses = clauses[~matches(clauses.text, knowledge("signals")["no_wish"])]
    lower = as_arrow(clauses.text.str.lower())
    found = pc.coalesce(*(pc.extract_regex(lower, pattern).flatten()[0] for pattern in patterns))
    return clauses.assign(phrase=pd.array(found, "str")).dropna(subset="phrase")


def _neighbourhoods(term: str, phrase: str) -> Iterator[str]:
    before, found, after = phrase.partition(term)
    if found and not before[-1:].isalnum() and (rest := _AFTER.match(after)):
        if (left := _BEFORE.search(before[-30:])) and left[1] not in _LINKS:
            yield f"{left[1]} {term}{rest[1]}"
        if rest[2] and rest[2] not in _LINKS:
            yield f"{term}{rest[0]}"


def _wording(term: str, wished: list[str]) -> str:
    """The term with the neighbour that it usually has: "bring back", "more chunks"."""
    sample = wished[:: len(wished) // 300 + 1]
    pairs = Counter(pair for phrase in sample for pair in _neighbourhoods(term, phrase))
    usual = [pair for pair, count in pairs.items() if count >= max(2, len(sample) / 4)]
    return max(usual, key=lambda pair: (pairs[pair], not pair.startswith(term)), default=term)


def _wished_for(reviews: Reviews, uses: pd.DataFrame, wishes: int) -> list[str]:
    """A word that fills every review ("ice cream") says nothing about what is wished for."""
    usual = reviews.terms().clause_shares()
    counts = uses.term.value_counts().reindex(usual.index, fill_value=0)
    telling = usual.index[(counts >= 2) & (counts / max(wishes, 1) > 1.5 * usual)].unique()
    is_brand = brand_test(reviews)
    filler = knowledge("words")["wish_filler"].split()
    return [term for term in telling if term not in filler and not is_brand(term)]


def _typical_first(clauses: pd.DataFrame, uses: pd.DataFrame) -> pd.DataFrame:
    """A short wish that shares many terms with the others is typical."""
    uses = uses[uses.clause.isin(clauses.index)]
    shared = uses.groupby("term").clause.transform("size").groupby(uses.clause)
    strength = shared.sum() / shared.size() ** 0.7 - clauses.phrase.str.len() / 100
    ranked = clauses.assign(strength=strength).sort_values(
        "strength", ascending=False, kind="stable"
    )
    return ranked.drop_duplicates("id")


def wishes(reviews: Reviews) -> list[Group]:
    """Wishes grouped by the term that they share, largest first."""
    free = _phrases(reviews)
    uses = reviews.terms().uses(free)
    if reviews.language == "zh":  # a run-on says much besides its wish
        wished = uses.clause.map(free.phrase)
        uses = uses.loc[[term in words for term, words in zip(uses.term, wished, strict=True)]]
    candidates = _wished_for(reviews, uses, len(free))
    groups: list[Group] = []
    while len(groups) < _MOST_PHRASES:
        left = uses[uses.clause.isin(free.index)]
        counts = left.term.value_counts().reindex(candidates)
        if not counts.max() >= 2:
            break
        term = counts.idxmax()
        members = free[free.index.isin(left.clause[left.term == term])]
        groups.append(
            Group("wish", _wording(term, members.phrase.tolist()), _typical_first(members, left))
        )
        free = free.drop(members.index)
    singles = free.index[: max(0, 5 - len(groups))]
    return groups + [Group("wish", free.phrase[clause], free.loc[[clause]]) for clause in singles]
