"""Which aspects each clause judges: by the network's reading, and by the aspects' words.

A hit is an aspect word with its clause. It starts with the clause's polarity as its `sign`, judged
on the text from `start` to `end`, and each of the `RULES` may then correct or drop it.
"""

import re

import numpy as np
import pandas as pd

from reviewkit.resources import knowledge
from reviewkit.text import network
from reviewkit.text.aspect_words import KINDS, find_words
from reviewkit.text.reading import as_polarity
from reviewkit.text.search import as_list, matches
from reviewkit.text.taxonomy import Taxonomy
from reviewkit.text.tokens import Folded, fold_batch, tokenize

_JOINER = re.compile(r" (?:and|with|yet|while|&|plus) |就是|而且|并且| [-/] ")
_LINKING = "和的跟与及不没对是比"
_CLEAR = 0.8  # the chance of a clear opinion
_TELLING = 0.4  # a bare verdict is about no aspect, unless it has the aspect's word
_OWN = [kind for kind in KINDS if kind.startswith("own")]


def _cut(text: str, starts: pd.Series, ends: pd.Series) -> list[str]:
    return [text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]


def _updated(hits: pd.DataFrame, changed: pd.DataFrame) -> pd.DataFrame:
    hits = hits.copy(deep=False)
    for name, values in changed.items():
        hits.loc[changed.index, name] = values.to_numpy()
    return hits


def _placed(
    clauses: pd.DataFrame, folded: Folded, ids: pd.Index, taxonomy: Taxonomy
) -> pd.DataFrame:
    """The clauses by their places in the folded text, with only the aspects in use."""
    offset = folded.review_offsets[ids.get_indexer(clauses["id"])]
    in_use = list(taxonomy.aspects)
    return pd.DataFrame(
        {
            "id": clauses["id"],
            "clause": clauses.index,
            "offset": offset,
            "start": clauses.start + offset,
            "end": clauses.end + offset,
            "sign": clauses.polarity.cat.codes - 1,
            "strength": clauses.strength,
            "sure": clauses.aspect.cat.set_categories(in_use).where(clauses.specific >= _TELLING),
            "likeliest": clauses.likeliest.cat.set_categories(in_use),
            "next_likeliest": clauses.next_likeliest.cat.set_categories(in_use),
            "unlisted": clauses.likeliest.notna() & ~clauses.likeliest.isin(in_use),
        }
    )


def _hits(words: pd.DataFrame, clauses: pd.DataFrame) -> pd.DataFrame:
    words = words if len(clauses) else words.head(0)
    places = (clauses.start.searchsorted(words.word_start, "right") - 1).clip(0)
    return pd.concat([words, clauses.take(places).reset_index(drop=True)], axis=1)


def _gap_between(text: str, end: int, start: int, kind: str) -> tuple[int, int] | None:
    """Where one opinion ends and the next starts, between the words of two aspects."""
    between = text[end:start]
    if joiner := _JOINER.search(between):
        return end + joiner.start(), end + joiner.end()
    if kind.endswith("words") and not between.isascii() and between[-1] not in _LINKING + ":":
        return start, start
    return None


def _shares(hits: pd.DataFrame, text: str) -> pd.DataFrame:
    """The `start` and `end` of the hits that have only a share of their clause."""
    follows = (hits.clause.diff() == 0) & (hits.aspect.cat.codes.diff() != 0)
    second = hits[follows]
    ends = hits.word_end.shift(fill_value=0)[follows]
    pairs = zip(ends.tolist(), second.word_start.tolist(), second.kind.tolist(), strict=True)
    gaps = [_gap_between(text, *pair) or (np.nan, np.nan) for pair in pairs]
    gaps_before = pd.DataFrame(gaps, second.index, ["end", "start"], float).reindex(hits.index)
    start = gaps_before.start.groupby(hits.clause).ffill()
    end = gaps_before.end.shift(-1).groupby(hits.clause).bfill()
    shares = pd.DataFrame({"start": start.fillna(hits.start), "end": end.fillna(hits.end)})
    return shares[start.notna() | end.notna()].astype(int)


def split_shared_clauses(hits: pd.DataFrame, text: str) -> pd.DataFrame:
    """In "great sound and awful battery", each aspect is judged by its own half, if that is clear."""
    shares = _shares(hits[hits.sign != 0], text)
    parts = tokenize(_cut(text, shares.start, shares.end))
    answers = network.read(parts)[1]
    complaint, _, praise = answers["polarity"] > _CLEAR
    votes = np.bincount(parts.clauses.review, praise * 1 - complaint, len(shares))
    about = pd.Series(np.array(network.ASPECTS)[answers["aspect"].argmax(axis=0)])
    about = about.groupby(parts.clauses.review).first().reindex(range(len(shares)))
    judged = shares.assign(
        sign=np.sign(votes).astype(np.int8),
        next_likeliest=about.where(about.isin(hits.aspect.cat.categories)).to_numpy(),
    )
    return _updated(hits, judged[votes != 0])


def drop_words_in_passing(hits: pd.DataFrame, text: str) -> pd.DataFrame:
    """A built-in word counts where the network reads its aspect: not in "it did not deliver"."""
    agreed = (hits.aspect == hits.likeliest) | (hits.aspect == hits.next_likeliest) | hits.unlisted
    judged = (hits.sign != 0) & (agreed | hits.kind.isin(_OWN))
    named = (hits.sign == 0) & hits.kind.isin(["words", "own words"])
    return hits[judged | named | hits.kind.isin(["own praise", "own complaints"])]


def drop_outranked_hints(hits: pd.DataFrame, text: str) -> pd.DataFrame:
    """A hint counts only if its clause names nothing else."""
    hint = hits.kind.isin(["hints", "own hints"])
    return hits[~hint | ~hits.clause.isin(hits.clause[~hint])]


def apply_own_words(hits: pd.DataFrame, text: str) -> pd.DataFrame:
    """The analyst's `praise` and `complaints` words have their own polarity, reversed if denied."""
    own = hits[hits.kind.isin(["own praise", "own complaints"])]
    if own.empty:
        return hits
    denied = matches(_cut(text, own.start, own.word_start), knowledge("words")["denial"])
    signs = np.where((own.kind == "own praise") != denied, 1, -1).astype(np.int8)
    # Where a clause names the aspect twice, these come first.
    return pd.concat([own.assign(sign=signs, strength=np.float32(1)), hits.drop(own.index)])


RULES = (split_shared_clauses, drop_words_in_passing, drop_outranked_hints, apply_own_words)


def _without_words(clauses: pd.DataFrame, hits: pd.DataFrame) -> pd.DataFrame:
    """Opinions that the network is sure of, unless the analyst's own words place them."""
    found = clauses[clauses.sure.notna() & (clauses.sign != 0)]
    found = found[~found.clause.isin(hits.clause[hits.kind.isin(_OWN)])]
    return found.assign(aspect=found.sure)


def _one_for_each_aspect(found: pd.DataFrame) -> pd.DataFrame:
    """Naming an aspect in passing adds nothing to a review that also judges it."""
    judged = found.sign != 0
    told = found[judged | ~judged.groupby([found["id"], found.aspect]).transform("any")]
    return told.drop_duplicates(["clause", "aspect"]).sort_values("clause", kind="stable")


def find_mentions(texts: pd.Series, clauses: pd.DataFrame, taxonomy: Taxonomy) -> pd.DataFrame:
    """A row for each aspect of each clause, from a batch of texts and their reading."""
    folded = fold_batch(as_list(texts))
    clauses = _placed(clauses, folded, texts.index, taxonomy)
    hits = _hits(find_words(folded, taxonomy), clauses)
    for rule in RULES:
        hits = rule(hits, folded.text)
    columns = ["id", "clause", "offset", "start", "end", "aspect", "sign", "strength"]
    parts = [hits[columns], _without_words(clauses, hits)[columns]]
    found = _one_for_each_aspect(pd.concat(parts, ignore_index=True))
    return pd.DataFrame(
        {
            "id": found["id"],
            "aspect": found.aspect,
            "polarity": as_polarity(found.sign.to_numpy(np.int8)),
            "strength": found.strength,
            "start": (found.start - found.offset).astype(np.int32),
            "end": (found.end - found.offset).astype(np.int32),
            "clause_number": found.clause.astype(np.int32),
        }
    )
