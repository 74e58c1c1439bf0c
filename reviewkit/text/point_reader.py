"""How likely a clause is to make each point: by the point's examples, then by the answers given.

A point's centre gives a first chance. Kernel ridge regression then learns, from the answered
reviews, where that chance was wrong, so an answer changes only the clauses that are like it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.linalg import cho_factor, cho_solve
from scipy.special import expit, logit

from reviewkit.text import meaning
from reviewkit.text.entries import Answer, Point
from reviewkit.text.reading import read_batch
from reviewkit.text.said import Said, Space, Spoken, space_of, spoken_in, spoken_texts
from reviewkit.text.terms import Terms, build_terms

SPECIFIC = 0.5  # the least chance that a clause is more than a bare verdict
SURE = 0.6  # the least chance that it is of its polarity
NEAR = 0.42  # the least likeness of a clause to a point that it makes
NEAR_NAME = 0.62  # the least likeness of its meaning to that of a found point's name
ALSO_NEAR = 0.1  # how much further than the nearest a second point may be
LIKELY = 0.4  # the least chance of a mention, which a clause has at `NEAR`
_NEAR_ADDED = 0.4
_DOUBT = 0.6
_PULL = 0.02  # likeness that a point gains as its size grows e-fold: large ones are likelier
_STEEPNESS = 10
_NAME_WEIGHT = 2  # examples
_REACH = 0.4  # the fall in likeness over which an answer's effect falls e-fold
_RIDGE = 0.4
_FORCE = 1.4
_SAME = 0.5  # a likeness
_WORDLESS = 0.2  # the merit of a clause with no term, such as a number
_OFTEN = 0.3
_WRONG = 0.05  # a smaller error teaches nothing
_MOST_TAUGHT = 4000  # clauses; the regression's cost grows with their cube


def is_sure(clauses: pd.DataFrame, polarity: str) -> pd.Series:
    clear = (clauses.strength >= SURE) & (clauses.specific >= SPECIFIC)
    return clear & (clauses.polarity == polarity)


def is_possible(clauses: pd.DataFrame, polarity: str) -> pd.Series:
    neutral = (clauses.polarity == "neutral") & (clauses.specific >= SPECIFIC)
    return (clauses.polarity == polarity) | neutral


def _telling(clauses: pd.DataFrame, polarity: str) -> np.ndarray:
    """How much each clause can make a point of this side."""
    side = np.select([clauses.polarity == polarity, clauses.polarity == "neutral"], [1, 0.9], 0.35)
    return np.asarray(side * np.minimum(1, 0.4 + clauses.specific), np.float32)


def _kernel(some: Said, others: Said) -> np.ndarray:
    return np.asarray(np.exp((some.likeness(others) - 1) / _REACH))


@dataclass(frozen=True)
class Reader:
    """For points of one polarity, which were all found or all added."""

    points: Sequence[Point]
    space: Space
    centres: Said
    name_meanings: np.ndarray
    taught: Said | None = None
    corrections: np.ndarray | None = None  # taught clauses by points
    overrules: bool = False  # whether a point is often made by clauses read as the other polarity

    def _first(
        self, spoken: Spoken, said: Said, clauses: pd.DataFrame
    ) -> tuple[np.ndarray, np.ndarray]:
        polarity = self.points[0].polarity
        alike = said.likeness(self.centres)
        if not self.points[0].found_as:
            behind = alike.max(axis=1, keepdims=True) - alike
            margin = alike - _NEAR_ADDED - behind / 2
            return alike, _chance(margin) * _telling(clauses, polarity)[:, None]
        shares = np.array([point.share for point in self.points], np.float32)
        alike += _PULL * np.log(shares / np.median(shares))
        # Nobody vouches for a found point's examples, so a clause has to bear out its name.
        # The less sure its polarity, the nearer to the name it has to be.
        doubt = _DOUBT * (1 - clauses.strength.to_numpy()[:, None])
        named = spoken.meanings @ self.name_meanings.T - doubt >= NEAR_NAME
        named &= is_sure(clauses, polarity).to_numpy()[:, None]
        behind = (alike * named).max(axis=1, keepdims=True) - alike
        margin = np.minimum(alike - NEAR, np.where(behind > ALSO_NEAR, ALSO_NEAR - behind, 1))
        return alike, np.where(named, _chance(margin), 0.8 * LIKELY * alike.clip(0, 1))

    def read(self, spoken: Spoken, clauses: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
        """Clauses by points: their likeness, and the chance of a mention."""
        said = self.space.said(spoken)
        alike, chances = self._first(spoken, said, clauses)
        if self.taught is not None:
            # A found point is sure of itself, so an answer has more to overcome.
            force = _FORCE if self.points[0].found_as else 1
            chances += force * _kernel(said, self.taught) @ self.corrections
        return alike, chances

    def nearness(self, drafts: Sequence[Point], terms: Terms) -> np.ndarray:
        """How like each of these is to the nearest of the reader's own points."""
        texts, places = _seeds(drafts)
        centres = self.space.said(spoken_texts(texts, terms)).means(places).unit()
        return np.asarray(centres.likeness(self.centres).max(axis=1))


def _chance(margin: np.ndarray) -> np.ndarray:
    """`LIKELY` where the margin is 0."""
    return np.asarray(expit(_STEEPNESS * margin + np.float32(logit(LIKELY))))


def _telling_clauses(said: Said, clauses: pd.DataFrame, seed: Said, merit: np.ndarray) -> pd.Index:
    """The clause in which each review makes a point: the one most like the other reviews'."""
    reviews = clauses["id"].to_numpy()
    alike = said.likeness(said) * (reviews[:, None] != reviews)
    to_seed = said.likeness(seed).sum(axis=1)
    chosen = 1 / np.bincount(reviews)[reviews]
    for _ in range(3):
        support = (alike @ chosen + to_seed) * merit
        best = pd.Series(support, clauses.index).groupby(reviews).idxmax()
        chosen = clauses.index.isin(best).astype(float)
    return pd.Index(best)


def _targets(
    points: Sequence[Point],
    answers: Sequence[Answer],
    clauses: pd.DataFrame,
    said: Said,
    seeds: Sequence[Said],
) -> np.ndarray:
    """Clauses by points: 1 where it makes it, 0 where not, and NaN where nobody has said."""
    targets = np.full((len(clauses), len(points)), np.nan, np.float32)
    for column, point in enumerate(points):
        lacks = np.array([point.id in answer.lacks for answer in answers])[clauses["id"]]
        makes = np.array([point.id in answer.makes for answer in answers])[clauses["id"]]
        targets[lacks, column] = 0
        rows = np.flatnonzero(makes)[-_MOST_TAUGHT:]
        if len(rows):
            own = clauses.take(rows)
            # What reviews without the point say too, such as a greeting, is not the point.
            others = said[np.flatnonzero(lacks)[-_MOST_TAUGHT:]]
            shared = np.sum(others.likeness(said[rows]) >= _SAME, axis=0)
            merit = _telling(own, point.polarity) / np.sqrt(1 + shared)
            merit *= np.where(np.diff(said[rows].words.indptr) > 0, 1, _WORDLESS)
            targets[_telling_clauses(said[rows], own, seeds[column], merit), column] = 1
    return targets


def _corrections(said: Said, errors: np.ndarray) -> np.ndarray:
    """For each point, the weights that take its errors back. NaN is where nobody has said."""
    kernel = _kernel(said, said) + _RIDGE * np.eye(len(said), dtype=np.float32)
    weights = np.zeros_like(errors)
    for column, known in enumerate(np.isfinite(errors).T):
        if known.any():
            own = kernel[np.ix_(known, known)]
            weights[known, column] = cho_solve(cho_factor(own), errors[known, column])
    return weights


def _seeds(points: Sequence[Point]) -> tuple[list[str], np.ndarray]:
    """The texts that say each point, and the place of each one's point."""
    texts = []
    for point in points:
        name = (point.added_as or point.name).replace("_", " ")
        texts.append([*point.examples, *[name] * (0 if point.found_as else _NAME_WEIGHT)])
    places = np.repeat(np.arange(len(points)), list(map(len, texts)))
    return [text for own in texts for text in own], places


def fit_reader(
    points: Sequence[Point],
    answers: Sequence[Answer],
    terms: Terms,
    sample: Spoken,
    product: pd.Series,
) -> Reader:
    """`sample` and `product` are of the set to be read."""
    polarity = points[0].polarity
    texts, places = _seeds(points)
    examples = spoken_texts(texts, terms)
    names = meaning.of_texts([point.found_as for point in points])
    if not points[0].found_as:  # a word that the analyst names a point by is no mere product name
        product = product.drop(examples.keys[examples.counts.indices], errors="ignore")
    if not answers:
        space = space_of([sample, examples], product, polarity)
        return Reader(points, space, space.said(examples).means(places).unit(), names)

    reading = read_batch(pd.Series([answer.text for answer in answers], dtype="str"))
    clauses = reading.clauses
    spoken = spoken_in(reading, build_terms(reading, terms.phrases), clauses)
    # An answer about one found point must not move the others.
    own = [] if points[0].found_as else [spoken[is_sure(clauses, polarity).to_numpy()]]
    space = space_of([sample, examples, *own], product, polarity)
    said = space.said(spoken)
    seeds = space.said(examples)
    by_point = [seeds[places == place] for place in range(len(points))]
    targets = _targets(points, answers, clauses, said, by_point)
    rows, columns = np.nonzero(targets == 1)
    centres = seeds.beside(said[rows]).means(np.append(places, columns)).unit()
    opposed = ~is_possible(clauses, polarity).to_numpy()[rows]
    overrules = bool(pd.Series(opposed).groupby(columns).mean().max() >= _OFTEN)
    reader = Reader(points, space, centres, names, overrules=overrules)

    errors = targets - reader.read(spoken, clauses)[1]
    kept = np.flatnonzero((np.abs(errors) >= _WRONG).any(axis=1))[-_MOST_TAUGHT:]
    if not len(kept):
        return reader
    return replace(reader, taught=said[kept], corrections=_corrections(said[kept], errors[kept]))
