"""Read each review once: its words, its clauses and what each of those says."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from reviewkit.text import meaning, network
from reviewkit.text.search import as_list
from reviewkit.text.tokens import Tokens, tokenize

POLARITIES = pd.CategoricalDtype(["negative", "neutral", "positive"])
_POSSIBLE_HARM = 0.02
_BY_MEANING = 0.4  # its share in the verdict on harm
HARM_CHANCE = 0.3  # a missed report costs more than a false one
_SURE_ASPECT = 0.55
_POSSIBLE_ASPECT = 0.08


@dataclass(frozen=True)
class Reading:
    """Nothing in it depends on the aspects, the filters or the labels."""

    words: list[str]
    ids: np.ndarray  # every word of every clause, as its place in `words`
    scores: pd.Series  # by review id
    clauses: pd.DataFrame  # id, start, end, words, and the columns of `_verdicts`

    @cached_property
    def first_words(self) -> np.ndarray:
        """Where each clause starts in `ids`."""
        sizes = self.clauses["words"].to_numpy(np.int64)
        return np.asarray(np.cumsum(sizes) - sizes)

    @cached_property
    def word_meanings(self) -> np.ndarray:
        count = len(self.words)
        return meaning.of_clauses(self.words, np.arange(count), np.ones(count, int))


def as_polarity(signs: np.ndarray) -> pd.Categorical:
    """-1, 0 and 1 in words."""
    return pd.Categorical.from_codes(signs + 1, dtype=POLARITIES)


def _named(answers: np.ndarray, names: tuple[str, ...]) -> pd.Categorical:
    """The first answer of a head stands for none."""
    return pd.Categorical.from_codes(answers - 1, pd.Index(names[1:], "str"))


def _aspects(chances: np.ndarray) -> dict[str, pd.Categorical]:
    """The `aspect` that each clause is surely about, and the two that it may be about."""
    first = chances.argmax(axis=0)
    best = chances.max(axis=0)
    chances[first, np.arange(len(first))] = 0
    second = chances.argmax(axis=0) * (chances.max(axis=0) >= _POSSIBLE_ASPECT)
    answers = {
        "aspect": first * (best >= _SURE_ASPECT),
        "likeliest": first,
        "next_likeliest": second,
    }
    return {name: _named(own, network.ASPECTS) for name, own in answers.items()}


def _danger(tokens: Tokens, chances: np.ndarray) -> np.ndarray:
    """Where the network sees any chance of harm, the clause's meaning gives a second opinion."""
    possible = np.flatnonzero(chances >= _POSSIBLE_HARM)
    sizes = tokens.clauses.size
    starts = np.cumsum(sizes) - sizes
    meanings = meaning.of_some(tokens.words, tokens.ids, starts[possible], sizes[possible])
    second = network.dense(network.stored("meaning"), meanings, "harm")[:, 0]
    first = logit(chances[possible].clip(max=0.99999))
    chances[possible] = expit((1 - _BY_MEANING) * first + _BY_MEANING * second)
    return chances


def _verdicts(tokens: Tokens, answers: dict[str, np.ndarray]) -> dict[str, Any]:
    """The chances are: of the `polarity`, of more than a bare verdict, and of any `harm`."""
    harm = answers["harm"]
    danger = _danger(tokens, 1 - harm[0])
    harmed = danger >= HARM_CHANCE
    return {
        "polarity": as_polarity(answers["polarity"].argmax(axis=0) - 1),
        "strength": answers["polarity"].max(axis=0),
        "specific": answers["specific"][1],
        "harm": _named((harm[1:].argmax(axis=0) + 1) * harmed, network.HARMS),
        "danger": danger,
        **_aspects(answers["aspect"]),
    }


def read_batch(texts: pd.Series) -> Reading:
    """A pure function of the texts, which are indexed by review id, so it can run anywhere."""
    tokens = tokenize(as_list(texts))
    scores, answers = network.read(tokens)
    clauses = {
        "id": texts.index.to_numpy(np.int32)[tokens.clauses.review],
        "start": tokens.clauses.start,
        "end": tokens.clauses.end,
        "words": tokens.clauses.size.astype(np.int8),
        **_verdicts(tokens, answers),
    }
    return Reading(tokens.words, tokens.ids, pd.Series(scores, texts.index), pd.DataFrame(clauses))


def combine(batches: Iterable[Reading]) -> Reading:
    """One reading of all the batches, with one vocabulary."""
    index: dict[str, int] = {}
    ids = []
    scores = []
    clauses = []
    for batch in batches:
        places = np.array([index.setdefault(word, len(index)) for word in batch.words], np.int32)
        ids.append(places[batch.ids])
        scores.append(batch.scores)
        clauses.append(batch.clauses)
    return Reading(
        words=list(index),
        ids=np.concatenate(ids),
        scores=pd.concat(scores),
        clauses=pd.concat(clauses, ignore_index=True),
    )
