"""Find the words of the aspects in a batch of reviews."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np
import pandas as pd
from ahocorasick_rs import AhoCorasick, Implementation, MatchKind

from reviewkit.text.taxonomy import LISTS, Taxonomy, built_in_words
from reviewkit.text.tokens import LETTER, Folded

_GAP = " ... "
_IGNORED = -1
Entry = tuple[str, int, int]  # a term, and the places of its aspect and of its kind
# The lists of an aspect, then the same for words that the analyst added.
KINDS = (*LISTS, *(f"own {name}" for name in LISTS))


@dataclass(frozen=True)
class _Matcher:
    automaton: AhoCorasick
    meanings: np.ndarray  # the aspect and the list of each of its terms
    heads: AhoCorasick  # the first halves of "came ... late"
    tails: list[list[tuple[re.Pattern[str], int, int]]]


def _inflections(term: str) -> list[str]:
    if not re.search("[a-z]{3}$", term):
        return [term]
    stem = term.removesuffix("e")
    return [term, term + "s", term + "es", stem + "ed", stem + "ing"]


def _tail_pattern(tail: str) -> re.Pattern[str]:
    gap = r"[^,.!?;。\n]{0,30}?\b" if tail.isascii() else r"[^,.!?;。\n ]{0,6}?"
    return re.compile(gap + re.escape(tail))


def _automaton(terms: list[str]) -> AhoCorasick:
    return AhoCorasick(terms, MatchKind.LeftmostLongest, implementation=Implementation.DFA)


@lru_cache(8)
def _matcher(entries: tuple[Entry, ...]) -> _Matcher:
    plain = [entry for entry in entries if _GAP not in entry[0]]
    meanings = {form: meaning for term, *meaning in plain for form in _inflections(term)}
    meanings |= {term: meaning for term, *meaning in plain}
    tails: dict[str, list[tuple[re.Pattern[str], int, int]]] = {}
    for term, aspect, kind in entries:
        if _GAP in term:
            head, tail = term.split(_GAP, 1)
            tails.setdefault(head, []).append((_tail_pattern(tail), aspect, kind))
    return _Matcher(
        automaton=_automaton(list(meanings)),
        meanings=np.array(list(meanings.values()), np.int64).reshape(-1, 2),
        heads=_automaton(list(tails)),
        tails=list(tails.values()),
    )


def _entries(taxonomy: Taxonomy) -> tuple[Entry, ...]:
    entries = [(term, _IGNORED, 0) for term in taxonomy.ignore]
    for number, (key, aspect) in enumerate(taxonomy.aspects.items()):
        for kind, name in enumerate(LISTS):
            for term in getattr(aspect, name):
                is_own = (key, name, term) not in built_in_words()
                entries.append((term, number, kind + len(LISTS) * is_own))
    return tuple(entries)


def _matches(text: str, matcher: _Matcher) -> pd.DataFrame:
    found = matcher.automaton.find_matches_as_indexes(text)
    plain = np.fromiter(chain.from_iterable(found), np.int64).reshape(-1, 3)
    gapped = [
        (aspect, kind, start, tail.end())
        for head, start, end in matcher.heads.find_matches_as_indexes(text)
        for pattern, aspect, kind in matcher.tails[head]
        if (tail := pattern.match(text, end))
    ]
    rows = [
        np.hstack([matcher.meanings[plain[:, 0]], plain[:, 1:]]),
        np.array(gapped, np.int64).reshape(-1, 4),
    ]
    return pd.DataFrame(np.vstack(rows), columns=["aspect", "kind", "word_start", "word_end"])


def _is_whole_word(found: pd.DataFrame, folded: Folded) -> np.ndarray:
    """There is no price in "priceless", but there is a battery in "battery's"."""
    letter = folded.kinds == LETTER
    start = found.word_start.to_numpy()
    end = found.word_end.to_numpy()
    starts_inside = letter[start] & letter[start - 1]
    ends_inside = letter[end - 1] & letter[end] & (folded.codes[end] != ord("'"))
    return np.asarray(~starts_inside & ~ends_inside)


def find_words(folded: Folded, taxonomy: Taxonomy) -> pd.DataFrame:
    """In order, each `aspect` word, the `kind` of list it is in, its `word_start` and `word_end`."""
    found = _matches(folded.text, _matcher(_entries(taxonomy)))
    found = found[_is_whole_word(found, folded) & (found.aspect != _IGNORED)]
    found = found.sort_values(["word_start", "word_end"], ascending=[True, False])
    inside_another = found.word_end <= found.word_end.cummax().shift(fill_value=0)
    found = found[~inside_another].reset_index(drop=True)
    return found.assign(
        aspect=pd.Categorical.from_codes(found.aspect, pd.Index(list(taxonomy.aspects), "str")),
        kind=pd.Categorical.from_codes(found.kind, pd.Index(KINDS)),
    )
