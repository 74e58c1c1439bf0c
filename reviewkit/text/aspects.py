"""Find the aspects that each clause speaks of, and whether it praises them or complains."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain

import numpy as np
import pandas as pd
from ahocorasick_rs import AhoCorasick, Implementation, MatchKind

from reviewkit.resources import knowledge
from reviewkit.text import polarity
from reviewkit.text.search import as_arrow, matches
from reviewkit.text.taxonomy import LISTS, Taxonomy
from reviewkit.text.tokens import LETTER, Tokens, tokenize

WORD, PRAISE, COMPLAINT, HINT = range(4)
_IGNORED = -1
_GAP = " ... "
_JOINER = re.compile(r" (?:and|with|yet|while|&|plus) |就是|而且|并且| [-/] ")


@dataclass(frozen=True)
class _Matcher:
    automaton: AhoCorasick
    aspect: np.ndarray
    kind: np.ndarray
    gapped: AhoCorasick  # the first halves of "came ... late"
    gapped_rules: list[list[tuple[re.Pattern[str], int, int]]]


@dataclass(frozen=True)
class _Hits:
    """Aspect words: where each one is in the folded text, and the stretch that it is judged by."""

    clause: np.ndarray
    aspect: np.ndarray
    kind: np.ndarray
    start: np.ndarray
    end: np.ndarray
    begin: np.ndarray
    stop: np.ndarray

    def __getitem__(self, rows: np.ndarray) -> "_Hits":
        return _Hits(*(column[rows] for column in vars(self).values()))

    @property
    def loaded(self) -> np.ndarray:
        return np.asarray((self.kind == PRAISE) | (self.kind == COMPLAINT))


def _inflections(term: str) -> list[str]:
    if not re.search("[a-z]{3}$", term):
        return [term]
    stem = term.removesuffix("e")
    return [term, term + "s", term + "es", stem + "ed", stem + "ing"]


@lru_cache(8)
def _matcher(entries: tuple[tuple[str, int, int], ...]) -> _Matcher:
    plain = [entry for entry in entries if _GAP not in entry[0]]
    meanings = {form: meaning for term, *meaning in plain for form in _inflections(term)}
    meanings |= {term: meaning for term, *meaning in plain} | {"\0": [_IGNORED, WORD]}
    rules: dict[str, list[tuple[re.Pattern[str], int, int]]] = {"\0": []}
    for term, aspect, kind in entries:
        if _GAP in term:
            head, tail = term.split(_GAP, 1)
            pattern = (
                rf"[^,.!?;。\n]{{0,30}}?\b{re.escape(tail)}"
                if tail.isascii()
                else rf"[^,.!?;。\n ]{{0,6}}?{re.escape(tail)}"
            )
            rules.setdefault(head, []).append((re.compile(pattern), aspect, kind))
    aspects, kinds = np.array(list(meanings.values())).T
    longest = MatchKind.LeftmostLongest
    return _Matcher(
        AhoCorasick(list(meanings), longest, implementation=Implementation.DFA),
        aspects,
        kinds,
        AhoCorasick(list(rules), longest, implementation=Implementation.DFA),
        list(rules.values()),
    )


def _hits(tokens: Tokens, taxonomy: Taxonomy) -> np.ndarray:
    """Rows of aspect, kind, start and end in the folded text, in order."""
    entries = [(term, _IGNORED, WORD) for term in taxonomy.ignore]
    for number, aspect in enumerate(taxonomy.aspects.values()):
        entries += [
            (term, number, kind)
            for kind, name in enumerate(LISTS)
            for term in getattr(aspect, name)
        ]
    matcher, text = _matcher(tuple(entries)), tokens.folded
    found = matcher.automaton.find_matches_as_indexes(text)
    term, start, end = np.fromiter(chain.from_iterable(found), np.int64).reshape(-1, 3).T
    gapped = [
        (aspect, kind, begin, tail.end())
        for head, begin, stop in matcher.gapped.find_matches_as_indexes(text)
        for pattern, aspect, kind in matcher.gapped_rules[head]
        if (tail := pattern.match(text, stop))
    ]
    hits = np.column_stack([matcher.aspect[term], matcher.kind[term], start, end])
    hits = np.vstack([hits, np.array(gapped, np.int64).reshape(-1, 4)])
    letter, start, end = tokens.kinds == LETTER, hits[:, 2], hits[:, 3]
    whole = ~(letter[start] & letter[start - 1]) & ~(
        letter[end - 1] & letter[end] & ~_possessive(text, end, letter)
    )
    hits = hits[whole & (hits[:, 0] != _IGNORED)]
    hits = hits[np.lexsort((-hits[:, 3], hits[:, 2]))]
    return hits[hits[:, 3] > np.maximum.accumulate(np.append(0, hits[:-1, 3]))[: len(hits)]]


def _possessive(text: str, ends: np.ndarray, letter: np.ndarray) -> np.ndarray:
    found = np.zeros(len(ends), bool)
    found[letter[ends]] = [text[end] == "'" for end in ends[letter[ends]].tolist()]
    return found


def _cut(text: str, starts: np.ndarray, ends: np.ndarray) -> list[str]:
    return [text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]


def _any_in_group(group: np.ndarray, marked: np.ndarray) -> np.ndarray:
    return np.bincount(group, marked)[group] > 0


def _share_out(text: str, hits: _Hits) -> tuple[np.ndarray, np.ndarray]:
    """Cut clauses that judge several aspects, as "great sound and awful battery" does."""
    begin, stop, clause = hits.begin.copy(), hits.stop.copy(), hits.clause
    rights = np.flatnonzero((np.diff(clause) == 0) & (np.diff(hits.aspect) != 0)) + 1
    firsts, lasts = (np.searchsorted(clause, clause[rights], side) for side in ("left", "right"))
    pairs = np.column_stack(
        [firsts, rights, lasts, hits.end[rights - 1], hits.start[rights], hits.kind[rights]]
    )
    for first, right, last, end, start, kind in pairs.tolist():
        between = text[end:start]
        if joiner := _JOINER.search(between):
            left_end, right_start = end + joiner.start(), end + joiner.end()
        elif kind == WORD and not between.isascii() and between[-1] not in "和的跟与及不没对是比":
            left_end = right_start = start
        else:
            continue
        stop[first:right] = np.minimum(stop[first:right], left_end)
        begin[right:last] = right_start
    return begin, stop


def _judge(tokens: Tokens, scores: polarity.Scores, hits: _Hits) -> tuple[_Hits, np.ndarray]:
    """Give each hit the polarity of the narrowest stretch of text that holds an opinion."""
    text, clause, by_clause = tokens.folded, hits.clause, scores.polarity
    verdict, begin, stop = by_clause[clause], hits.begin.copy(), hits.stop.copy()

    narrow_begin, narrow_stop = _share_out(text, hits)
    cut = np.flatnonzero((narrow_begin != begin) | (narrow_stop != stop))
    parts = tokenize(_cut(text, narrow_begin[cut], narrow_stop[cut]))
    part_scores = polarity.score(parts)
    own = np.sign(
        np.bincount(
            parts.clauses.review,
            part_scores.polarity * (np.abs(part_scores.clause - 0.5) > 0.3),
            len(cut),
        )
    )
    cut, own = cut[own != 0], own[own != 0]
    verdict[cut], begin[cut], stop[cut] = own, narrow_begin[cut], narrow_stop[cut]

    # "As for the battery, it is awful": the opinion is in the next clause.
    following = np.minimum(clause + 1, len(by_clause) - 1)
    lends = tokens.clauses.continues[following] & (following > clause) & ~np.isin(following, clause)
    borrows = (verdict == 0) & lends & (by_clause[following] != 0)
    verdict[borrows] = by_clause[following[borrows]]
    stop[borrows] += (tokens.clauses.end[following] - tokens.clauses.end[clause])[borrows]

    # A plain statement that leans the way of a decided review shares its opinion.
    leaning, whole = scores.clause[clause] - 0.5, scores.review[tokens.clauses.review[clause]] - 0.5
    joins = (verdict == 0) & (leaning * whole > 0.07) & (scores.opinion[clause] > 0.15)
    verdict[joins] = np.sign(leaning[joins])

    # Against the drift of its review, a clause has to be clear, and more than a fear or a guess.
    against = np.flatnonzero(whole * verdict < -0.4)
    supposed = matches(
        _cut(text, hits.begin[against], stop[against]), knowledge("words")["supposition"]
    )
    clear = (np.abs(scores.clause[clause[against]] - 0.5) > 0.3) | np.isin(against, cut)
    verdict[against[supposed | ~clear]] = 0

    # Words such as 太贵 carry their own polarity, unless they are denied or only supposed.
    loaded = np.flatnonzero(hits.loaded)
    lead = as_arrow(_cut(text, hits.begin[loaded], hits.start[loaded]))
    sign = np.where(hits.kind[loaded] == PRAISE, 1, -1)
    denied, unsure = (matches(lead, knowledge("words")[name]) for name in ("denial", "doubt"))
    sign = np.where(denied, -sign, sign)
    opposed = (scores.clause[clause[loaded]] - 0.5) * sign < -0.4
    verdict[loaded] = np.where(
        ~denied & (unsure | opposed & (verdict[loaded] != 0)), verdict[loaded], sign
    )
    return replace(hits, begin=begin, stop=stop), verdict


def find_mentions(tokens: Tokens, scores: polarity.Scores, taxonomy: Taxonomy) -> pd.DataFrame:
    """One row for each aspect of each clause: `review`, `clause`, `aspect` (its place in the
    taxonomy), `polarity` (1, 0, -1), `strength`, and the `start` and `end` of the words judged."""
    aspect, kind, start, end = _hits(tokens, taxonomy).T
    clauses = tokens.clauses
    offset = tokens.review_offsets[clauses.review]
    clause = np.maximum(np.searchsorted(offset + clauses.start, start, "right") - 1, 0)
    if not len(offset):
        aspect = kind = start = end = clause = clause[:0]
    begin, stop = (offset + clauses.start)[clause], (offset + clauses.end)[clause]
    # A form heading names the aspect only where the answer names no other.
    colons = [found.start() for found in re.finditer(":", tokens.folded)]
    next_colon = np.append(colons, len(tokens.folded) + 9)[np.searchsorted(colons, end)]
    heading = (next_colon - begin <= 6) & (next_colon < stop)
    weak = heading | (kind == HINT)
    keep = ~weak | ~_any_in_group(clause, ~weak) & (heading | ~_any_in_group(clause, heading))
    hits, verdict = _judge(
        tokens, scores, _Hits(clause, aspect, kind, start, end, begin, stop)[keep]
    )
    # Naming an aspect in passing adds nothing to a review that also judges it.
    pair = clauses.review[hits.clause].astype(np.int64) * len(taxonomy.aspects) + hits.aspect
    told = (verdict != 0) | ~weak[keep] & ~_any_in_group(pair, verdict != 0)
    # Where a clause names an aspect twice, a loaded word outranks a plain one.
    key = hits.clause * len(taxonomy.aspects) + hits.aspect
    order = np.argsort(2 * key - hits.loaded, kind="stable")
    order = order[told[order]]
    order = order[np.diff(key[order], prepend=-1) != 0]
    hits, verdict = hits[order], verdict[order]
    return pd.DataFrame(
        {
            "review": clauses.review[hits.clause],
            "clause": hits.clause.astype(np.int32),
            "aspect": hits.aspect.astype(np.int16),
            "polarity": verdict,
            "strength": (scores.clause[hits.clause] - 0.5) * 2 * verdict,
            "start": (hits.begin - offset[hits.clause]).astype(np.int32),
            "end": (hits.stop - offset[hits.clause]).astype(np.int32),
        }
    )
