"""The specific complaints and praise of a set: fitted on a sample, then found in every review."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd

from reviewkit.running import progress
from reviewkit.text import meaning
from reviewkit.text.grouping import group
from reviewkit.text.point_names import name_groups, usual_meaning
from reviewkit.text.reading import POLARITIES, Reading
from reviewkit.text.said import AT_ONCE, Background, Said, product_terms, rarity, said_in
from reviewkit.text.terms import Terms
from reviewkit.threads import in_threads, lean_libraries

SPECIFIC = 0.5  # the least chance that a clause is more than a bare verdict
SURE = 0.6  # the least chance that it is of its polarity
NEAR = 0.42  # the least likeness of a clause to a point that it makes
NEAR_NAME = 0.62  # the least likeness of its meaning to that of the point's name
ALSO_NEAR = 0.1  # how much further than the nearest a second point may be
_DOUBT = 0.6
_PULL = 0.02  # likeness that a point gains as its size grows e-fold: large ones are likelier
_USUAL_WEIGHT = 100  # clauses; a handful cannot tell what is common to a set
_MENTION = ["id", "polarity", "strength", "start", "end"]


@dataclass(frozen=True)
class Side:
    polarity: str
    prefix: str
    sample: int  # clauses to fit on
    clusters: int
    most_points: int


# Praise repeats itself more.
SIDES = (Side("negative", "c", 8000, 400, 120), Side("positive", "p", 3000, 250, 60))


@dataclass(frozen=True)
class Points:
    table: pd.DataFrame  # by id: name, polarity
    mentions: pd.DataFrame  # id, point, polarity, strength, start, end, clause_number


@dataclass(frozen=True)
class _Fitted:
    background: Background
    centres: Said
    pulls: np.ndarray
    names: list[str]
    name_meanings: np.ndarray


def _largest(groups: np.ndarray, most: int) -> np.ndarray:
    """The groups that are large enough, numbered by size; -1 for the others."""
    # One review makes a point in a handful; among thousands it takes a few.
    least = int(np.clip(len(groups) ** 0.5 / 8, 1, 4))
    sizes = pd.Series(groups[groups >= 0]).value_counts()
    return np.asarray(sizes.index[sizes >= least][:most].get_indexer(groups))


def _groups(said: Said, side: Side) -> np.ndarray:
    groups = _largest(group(said, side.clusters), side.most_points)
    if groups.max() < 0:
        return groups
    alike = said.likeness(said.means(groups).unit())
    nearest = np.where(alike.max(axis=1) >= NEAR, alike.argmax(axis=1), -1)
    return _largest(nearest, side.most_points)


def _fit(
    reading: Reading,
    texts: pd.Series,
    clauses: pd.DataFrame,
    said: Said,
    product: list[str],
    side: Side,
) -> _Fitted | None:
    common = said.meanings.sum(axis=0) + _USUAL_WEIGHT * usual_meaning(side.polarity)
    background = Background(common / (len(said) + _USUAL_WEIGHT), meaning.directions(product))
    apart = said.apart_from(background)
    groups = _groups(apart, side)
    if groups.max() < 0:
        return None
    whole = said.means(groups).unit().meanings
    members = clauses.assign(group=groups, near=(said.meanings * whole[groups]).sum(axis=1))
    names = name_groups(reading, texts, members[groups >= 0], whole, side.polarity)
    sizes = np.bincount(groups[groups >= 0])
    return _Fitted(
        background,
        centres=apart.means(groups).unit(),
        pulls=(_PULL * np.log(sizes / np.median(sizes))).astype(np.float32),
        names=names,
        name_meanings=meaning.of_texts(names),
    )


def _made(said: Said, fitted: _Fitted, clauses: pd.DataFrame) -> pd.DataFrame:
    """A row for each clause and each `centre` that it makes."""
    alike = said.apart_from(fitted.background).likeness(fitted.centres)
    alike += fitted.pulls
    # The less sure its polarity, the nearer to the name a clause has to be.
    doubt = _DOUBT * (1 - clauses.strength.to_numpy()[:, None])
    alike *= said.meanings @ fitted.name_meanings.T - doubt >= NEAR_NAME
    bar = np.maximum(NEAR, alike.max(axis=1) - ALSO_NEAR)
    rows, centre = np.nonzero(alike >= bar[:, None])
    found = clauses[_MENTION].take(rows)
    strength = alike[rows, centre].clip(max=1) * found.strength
    return found.assign(centre=centre.astype(np.int16), strength=strength)


def _numbered(mentions: pd.DataFrame, names: list[str], side: Side) -> Points:
    """Groups that earn the same name are one point, which a review makes once."""
    codes, distinct = pd.Index(names, "str").factorize()
    mentions = mentions.assign(code=codes[mentions.centre])
    clearest = mentions.sort_values("strength", ascending=False, kind="stable").drop_duplicates(
        ["id", "code"]
    )
    by_size = clearest.code.value_counts().index
    ids = pd.Index([f"{side.prefix}{rank}" for rank in range(1, len(by_size) + 1)], "str")
    point = pd.Categorical.from_codes(by_size.get_indexer(clearest.code), ids)
    table = pd.DataFrame({"name": distinct[by_size], "polarity": side.polarity}, ids)
    return Points(table, clearest[_MENTION].assign(point=point))


def _side(reading: Reading, terms: Terms, texts: pd.Series, side: Side) -> Points:
    clauses = reading.clauses
    sure = (clauses.strength >= SURE) & (clauses.specific >= SPECIFIC)
    numbers = np.flatnonzero(sure & (clauses.polarity == side.polarity))
    nothing = clauses.head(0).assign(centre=np.zeros(0, int))
    if not len(numbers):
        return _numbered(nothing, [], side)
    numbers = np.random.default_rng(0).permutation(numbers)
    sample = clauses.take(numbers[: side.sample])
    product = product_terms(terms, sample)
    weights = rarity(terms, sample).drop(product)
    said = said_in(reading, terms, sample, weights)
    fitted = _fit(reading, texts, sample, said, terms.names[product].tolist(), side)
    if fitted is None:
        return _numbered(nothing, [], side)
    found = [_made(said, fitted, sample)]
    rest = np.sort(numbers[side.sample :])
    starts = range(0, len(rest), AT_ONCE)
    for start in progress(starts, len(starts), "Finding points"):
        some = clauses.take(rest[start : start + AT_ONCE])
        found.append(_made(said_in(reading, terms, some, weights), fitted, some))
    return _numbered(pd.concat(found), fitted.names, side)


@lean_libraries()
def find_points(reading: Reading, terms: Terms, texts: pd.Series) -> Points:
    """Complaints are c1, c2... and praise p1, p2..., each from the largest."""
    sides = in_threads(partial(_side, reading, terms, texts), SIDES)
    table = pd.concat([side.table for side in sides]).astype({"polarity": POLARITIES})
    ids = pd.CategoricalDtype(table.index)
    mentions = pd.concat([side.mentions.astype({"point": ids}) for side in sides])
    mentions = mentions.sort_index(kind="stable").reset_index(names="clause_number")
    columns = ["id", "point", "polarity", "strength", "start", "end", "clause_number"]
    return Points(table.rename_axis("point"), mentions[columns])
