"""Whether each clause praises the aspects that it names, or complains of them.

A hit is an aspect word with its clause. It starts with the clause's polarity as its `sign`, judged
on the text from `start` to `end`, and each of the `RULES` may then correct that.
"""

import re

import numpy as np
import pandas as pd

from reviewkit.resources import knowledge
from reviewkit.text import polarity
from reviewkit.text.aspect_words import find_words
from reviewkit.text.reading import as_polarity
from reviewkit.text.search import as_list, matches
from reviewkit.text.taxonomy import Taxonomy
from reviewkit.text.tokens import Folded, fold_batch, tokenize

_JOINER = re.compile(r" (?:and|with|yet|while|&|plus) |就是|而且|并且| [-/] ")
_LINKING = "和的跟与及不没对是比"
_HEADING_LENGTH = 6
_CLEAR = 0.3  # how far from 0.5 the score of a clear opinion lies


def _cut(text: str, starts: pd.Series, ends: pd.Series) -> list[str]:
    return [text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]


def _updated(hits: pd.DataFrame, changed: pd.DataFrame) -> pd.DataFrame:
    hits = hits.copy(deep=False)
    for name, values in changed.items():
        hits.loc[changed.index, name] = values.to_numpy()
    return hits


def _hits(
    words: pd.DataFrame, folded: Folded, clauses: pd.DataFrame, scores: pd.Series
) -> pd.DataFrame:
    """Each word with what is known of its clause and review. Places are in the folded text."""
    review = scores.index.get_indexer(clauses["id"])
    offset = folded.review_offsets[review]
    sign = clauses.polarity.cat.codes - 1
    carries_on = clauses.continues.shift(-1, fill_value=False)
    known = pd.DataFrame(
        {
            "id": clauses["id"],
            "clause": clauses.index,
            "offset": offset,
            "clause_start": clauses.start + offset,
            "end": clauses.end + offset,
            "sign": sign,
            "lean": clauses.score - 0.5,
            "opinion": clauses.opinion,
            "drift": scores.to_numpy()[review] - 0.5,
            "next_sign": sign.shift(-1, fill_value=0).where(carries_on, 0),
            "next_end": clauses.end.shift(-1, fill_value=0) + offset,
        }
    )
    words = words if len(known) else words.head(0)
    places = (known.clause_start.searchsorted(words.word_start, "right") - 1).clip(0)
    hits = pd.concat([words, known.take(places).reset_index(drop=True)], axis=1)
    return hits.assign(start=hits.clause_start, split=False)


def _without_weak_words(hits: pd.DataFrame, folded: Folded) -> pd.DataFrame:
    """A hint, or a form heading such as 外形外观：, counts only if its clause names nothing else."""
    colons = np.append(np.flatnonzero(folded.codes == ord(":")), len(folded.text) + 9)
    colon = colons[np.searchsorted(colons, hits.word_end)]
    heading = (colon - hits.start <= _HEADING_LENGTH) & (colon < hits.end)
    weak = heading | (hits.kind == "hints")
    outranked = hits.clause.isin(hits.clause[~weak])
    outranked |= ~heading & hits.clause.isin(hits.clause[heading])
    return hits.assign(weak=weak)[~weak | ~outranked].reset_index(drop=True)


def _gap_between(text: str, end: int, start: int, kind: str) -> tuple[int, int] | None:
    """Where one opinion ends and the next starts, between the words of two aspects."""
    between = text[end:start]
    if joiner := _JOINER.search(between):
        return end + joiner.start(), end + joiner.end()
    if kind == "words" and not between.isascii() and between[-1] not in _LINKING:
        return start, start
    return None


def _shares(hits: pd.DataFrame, text: str) -> pd.DataFrame:
    """The `start` and `end` of the hits that have only a share of their clause."""
    follows = (hits.clause.diff() == 0) & (hits.aspect.cat.codes.diff() != 0)
    second = hits[follows]
    pairs = zip(
        hits.word_end[second.index - 1].tolist(),
        second.word_start.tolist(),
        second.kind.tolist(),
        strict=True,
    )
    gaps = [_gap_between(text, *pair) or (np.nan, np.nan) for pair in pairs]
    gaps_before = pd.DataFrame(gaps, second.index, ["end", "start"], float).reindex(hits.index)
    start = gaps_before.start.groupby(hits.clause).ffill()
    end = gaps_before.end.shift(-1).groupby(hits.clause).bfill()
    shares = pd.DataFrame({"start": start.fillna(hits.start), "end": end.fillna(hits.end)})
    return shares[(shares.start != hits.start) | (shares.end != hits.end)].astype(int)


def split_shared_clauses(hits: pd.DataFrame, text: str) -> pd.DataFrame:
    """In "great sound and awful battery", each aspect is judged by its own half, if that is clear."""
    shares = _shares(hits, text)
    parts = tokenize(_cut(text, shares.start, shares.end))
    scores = polarity.score(parts)
    clear = scores.polarity * (np.abs(scores.clause - 0.5) > _CLEAR)
    signs = np.sign(np.bincount(parts.clauses.review, clear, len(shares))).astype(np.int8)
    judged = shares.assign(sign=signs, split=True)[signs != 0]
    return _updated(hits, judged)


def borrow_from_next_clause(hits: pd.DataFrame, text: str) -> pd.DataFrame:
    """In "As for the battery, it is awful", the opinion is in the next clause."""
    next_is_free = ~(hits.clause + 1).isin(hits.clause)
    borrows = (hits.sign == 0) & (hits.next_sign != 0) & next_is_free
    return hits.assign(
        sign=hits.sign.mask(borrows, hits.next_sign), end=hits.end.mask(borrows, hits.next_end)
    )


def follow_the_review(hits: pd.DataFrame, text: str) -> pd.DataFrame:
    """A plain statement that leans the way of a decided review shares its opinion."""
    follows = (hits.sign == 0) & (hits.lean * hits.drift > 0.07) & (hits.opinion > 0.15)
    return hits.assign(sign=hits.sign.mask(follows, np.sign(hits.lean).astype(np.int8)))


def doubt_what_goes_against_the_review(hits: pd.DataFrame, text: str) -> pd.DataFrame:
    """Against the drift of its review, a clause has to be clear, and more than a fear or a guess."""
    against = hits[hits.drift * hits.sign < -0.4]
    clauses = _cut(text, against.clause_start, against.end)
    supposed = matches(clauses, knowledge("words")["supposition"])
    clear = (against.lean.abs() > _CLEAR) | against.split
    return hits.assign(sign=hits.sign.mask(hits.index.isin(against.index[supposed | ~clear]), 0))


def apply_loaded_words(hits: pd.DataFrame, text: str) -> pd.DataFrame:
    """Words such as 太贵 carry their own polarity, unless they are denied or only supposed."""
    loaded = hits[hits.kind.isin(["praise", "complaints"])]
    lead = _cut(text, loaded.clause_start, loaded.word_start)
    denied = matches(lead, knowledge("words")["denial"])
    unsure = matches(lead, knowledge("words")["doubt"])
    own = np.where((loaded.kind == "praise") != denied, 1, -1).astype(np.int8)
    opposed = (loaded.lean * own < -0.4) & (loaded.sign != 0)
    signs = loaded.sign.where(~denied & (unsure | opposed), own)
    return _updated(hits, signs.to_frame())


RULES = (
    split_shared_clauses,
    borrow_from_next_clause,
    follow_the_review,
    doubt_what_goes_against_the_review,
    apply_loaded_words,
)


def _one_for_each_aspect(hits: pd.DataFrame) -> pd.DataFrame:
    """Naming an aspect in passing adds nothing to a review that also judges it."""
    judged = hits.sign != 0
    judged_elsewhere = judged.groupby([hits["id"], hits.aspect]).transform("any")
    told = hits[judged | ~(hits.weak | judged_elsewhere)]
    # Where a clause names an aspect twice, a loaded word outranks a plain one.
    told = told.assign(plain=told.kind.isin(["words", "hints"]))
    return told.sort_values(["clause", "aspect", "plain"]).drop_duplicates(["clause", "aspect"])


def find_mentions(
    texts: pd.Series, clauses: pd.DataFrame, scores: pd.Series, taxonomy: Taxonomy
) -> pd.DataFrame:
    """A row for each aspect of each clause, from a batch of texts and their reading."""
    folded = fold_batch(as_list(texts))
    hits = _hits(find_words(folded, taxonomy), folded, clauses, scores)
    hits = _without_weak_words(hits, folded)
    for rule in RULES:
        hits = rule(hits, folded.text)
    hits = _one_for_each_aspect(hits)
    signs = hits.sign.to_numpy(np.int8)
    return pd.DataFrame(
        {
            "id": hits["id"],
            "aspect": hits.aspect,
            "polarity": as_polarity(signs),
            "strength": hits.lean * 2 * signs,
            "start": (hits.start - hits.offset).astype(np.int32),
            "end": (hits.end - hits.offset).astype(np.int32),
            "clause_number": hits.clause.astype(np.int32),
        }
    )
