"""The specific complaints and praise of a set: a codebook's, and those found in what it leaves."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import compress

import numpy as np
import pandas as pd

from reviewkit.running import progress
from reviewkit.text.entries import Answer, Point
from reviewkit.text.network import frequency_rank
from reviewkit.text.point_drafts import draft_points
from reviewkit.text.point_reader import LIKELY, SPECIFIC, Reader, fit_reader, is_possible, is_sure
from reviewkit.text.reading import POLARITIES, Reading
from reviewkit.text.said import AT_ONCE, Spoken, product_terms, space_of, spoken_in
from reviewkit.text.search import excerpts, matches
from reviewkit.text.terms import Terms
from reviewkit.threads import in_threads, lean_libraries

PREFIXES = {"negative": "c", "positive": "p"}
# Praise repeats itself more.
_SAMPLE = {"negative": 8000, "positive": 3000}  # clauses to fit on
_CLUSTERS = {"negative": 400, "positive": 250}
_MOST_POINTS = {"negative": 120, "positive": 60}
_FULL_CODEBOOK = 30  # points of a side; a smaller one is offered more new ones
_MOST_NEW = 10
_ALWAYS_NEWS = 0.01  # of the clauses
_KNOWN_ALREADY = 0.6  # a likeness at which a new point is only the fringe of an old one
_CODE = r"(?a)\b(?:[A-Z]{2,3}|[A-Z]-?\d{1,3})\b"
_RARE = 5000  # a rank among words; USB is no code
_MENTION = ["id", "strength", "start", "end"]


@dataclass(frozen=True)
class Points:
    table: pd.DataFrame  # by id: name, polarity, and whether it is `new` to the codebook
    mentions: pd.DataFrame  # id, point, polarity, strength, start, end, clause_number
    entries: tuple[Point, ...]  # the codebook's and the new ones


@dataclass(frozen=True)
class Side:
    """One polarity of a set, ready to be read."""

    reading: Reading
    terms: Terms
    polarity: str

    @cached_property
    def sure(self) -> pd.DataFrame:
        """In a random order, so that any first part is a sample."""
        clauses = self.reading.clauses
        numbers = np.flatnonzero(is_sure(clauses, self.polarity))
        return clauses.take(np.random.default_rng(0).permutation(numbers))

    @cached_property
    def sample(self) -> pd.DataFrame:
        return self.sure.head(_SAMPLE[self.polarity])

    @cached_property
    def _spoken_sample(self) -> Spoken:
        return spoken_in(self.reading, self.terms, self.sample)

    @cached_property
    def product(self) -> pd.Series:
        return product_terms(self.terms, self.sample)

    def spoken(self, clauses: pd.DataFrame) -> Spoken:
        places = self.sample.index.get_indexer(clauses.index)
        if (places >= 0).all():
            return self._spoken_sample[places]
        return spoken_in(self.reading, self.terms, clauses)

    def reader(self, points: Sequence[Point], answers: Sequence[Answer] = ()) -> Reader:
        ids = {point.id for point in points}
        own = [answer for answer in answers if not ids.isdisjoint(answer.makes + answer.lacks)]
        return fit_reader(points, own, self.terms, self._spoken_sample, self.product)

    def readers(self, points: Sequence[Point], answers: Sequence[Answer]) -> list[Reader]:
        """Found and added points are read apart, so that adding one takes nothing from another."""
        own = [point for point in points if point.polarity == self.polarity]
        found = [point for point in own if point.found_as]
        added = [point for point in own if not point.found_as]
        return [self.reader(group, answers) for group in (found, added) if group]

    def batches(self, clauses: pd.DataFrame) -> Iterator[tuple[Spoken, pd.DataFrame]]:
        sampled = clauses.index.isin(self.sample.index)
        rest = clauses[~sampled].sort_index()
        parts = [rest.iloc[start : start + AT_ONCE] for start in range(0, len(rest), AT_ONCE)]
        parts = [part for part in (clauses[sampled], *parts) if len(part)]
        for part in progress(parts, len(parts), "Finding points"):
            yield self.spoken(part), part


def _no_mentions(side: Side) -> pd.DataFrame:
    return side.sample[_MENTION].head(0).assign(point=pd.Series(dtype="str"))


def _made(side: Side, reader: Reader, clauses: pd.DataFrame) -> pd.DataFrame:
    """A row for each clause and each `point` that it makes."""
    ids = pd.Index([point.id for point in reader.points], "str")
    parts = [_no_mentions(side)]
    for spoken, some in side.batches(clauses):
        alike, chances = reader.read(spoken, some)
        rows, columns = np.nonzero(chances >= LIKELY)
        found = some[_MENTION].take(rows)
        strength = alike[rows, columns].clip(0, 1) * found.strength
        parts.append(found.assign(point=ids[columns], strength=strength))
    return pd.concat(parts)


def _as_answered(
    side: Side, reader: Reader, made: pd.DataFrame, answers: dict[int, Answer]
) -> pd.DataFrame:
    """An answer always holds for its own review, whatever the reader learned from it."""
    ids = pd.Index([point.id for point in reader.points], "str")
    pairs = [(review, point) for review, answer in answers.items() for point in answer.makes]
    denied = [(review, point) for review, answer in answers.items() for point in answer.lacks]
    answered = made["id"].isin(answers).to_numpy(copy=True)
    own = pd.MultiIndex.from_frame(made.loc[answered, ["id", "point"]])
    answered[answered] = own.isin(pairs + denied)
    clauses = side.reading.clauses
    clauses = clauses[clauses["id"].isin([review for review, _ in pairs])]
    if clauses.empty:
        return made[~answered]
    chances = pd.DataFrame(reader.read(side.spoken(clauses), clauses)[1], clauses.index, ids)
    best = chances.groupby(clauses["id"]).idxmax().stack()
    best = best[best.index.isin(pairs)]
    told = clauses.loc[best, _MENTION].assign(point=best.index.get_level_values(1))
    return pd.concat([made[~answered], told])


def _by_code(side: Side, texts: pd.Series, point: Point) -> pd.DataFrame:
    """An error code means nothing to the reader, so the code in an added point is looked up."""
    found = re.findall(_CODE, " ".join([point.added_as, *point.examples]))
    codes = {code for code in found if not code.isalpha() or frequency_rank(code.lower()) > _RARE}
    if not (codes and point.added_as):
        return _no_mentions(side)
    pattern = rf"\b(?:{'|'.join(code.replace('-', '-?') for code in codes)})\b"
    clauses = side.reading.clauses
    clauses = clauses[matches(texts, pattern)[clauses["id"]] & is_possible(clauses, side.polarity)]
    return clauses.loc[matches(excerpts(texts, clauses), pattern), _MENTION].assign(point=point.id)


def _known(
    side: Side, texts: pd.Series, reader: Reader, answers: dict[int, Answer]
) -> pd.DataFrame:
    clauses = side.reading.clauses
    possible = is_possible(clauses, side.polarity)
    if reader.overrules:
        possible |= clauses.specific >= SPECIFIC
    only_sure = reader.points[0].found_as and reader.taught is None
    made = _made(side, reader, side.sure if only_sure else clauses[possible])
    if not reader.points[0].found_as:
        made = pd.concat([made, *(_by_code(side, texts, point) for point in reader.points)])
    return _as_answered(side, reader, made, answers) if answers else made


def _really_new(side: Side, drafts: list[Point], readers: Sequence[Reader]) -> list[Point]:
    """Not the fringes of known points, nor what was too rare to be one when those were found."""
    known = [point for reader in readers for point in reader.points]
    names = {name for point in known for name in (point.name, point.found_as)}
    smallest = min((point.share for point in known if point.found_as), default=0)
    least = min(2 * smallest, _ALWAYS_NEWS)
    drafts = [each for each in drafts if each.share >= least and each.name not in names]
    drafts = [each for each in drafts if len(each.examples) > 1]
    if drafts:
        nearness = np.max([reader.nearness(drafts, side.terms) for reader in readers], axis=0)
        drafts = list(compress(drafts, nearness < _KNOWN_ALREADY))
    return drafts[: max(_MOST_NEW, _FULL_CODEBOOK - len(known))]


def draft(side: Side, texts: pd.Series, clauses: pd.DataFrame) -> list[Point]:
    """The points that some of the side's sure clauses make, the largest first."""
    sample = clauses.head(_SAMPLE[side.polarity])
    if sample.empty:
        return []
    space = space_of([side.spoken(side.sample)], side.product, side.polarity)
    limits = _CLUSTERS[side.polarity], _MOST_POINTS[side.polarity]
    drafts = draft_points(side.reading, texts, sample, side.spoken(sample), space, *limits)
    part = len(clauses) / len(side.sure)
    return [replace(each, share=float(f"{each.share * part:.3g}")) for each in drafts]


def next_number(points: Sequence[Point], polarity: str) -> int:
    """No id is given twice, not even a dropped point's."""
    numbers = [re.fullmatch(rf"{PREFIXES[polarity]}(\d+)", point.id) for point in points]
    return max((int(number[1]) for number in numbers if number), default=0) + 1


def _new(
    side: Side, drafts: list[Point], clauses: pd.DataFrame, first: int
) -> tuple[list[Point], pd.DataFrame]:
    """The drafts with their mentions, numbered from the largest."""
    if not drafts:
        return [], _no_mentions(side)
    made = _made(side, side.reader(drafts), clauses)
    sizes = made.groupby("point")["id"].nunique()
    drafts = sorted(drafts, key=lambda point: -sizes.get(point.id, 0))
    ids = {each.id: f"{PREFIXES[side.polarity]}{first + rank}" for rank, each in enumerate(drafts)}
    numbered = [replace(each, id=ids[each.id]) for each in drafts]
    return numbered, made.assign(point=made.point.map(ids).astype("str"))


def _read_known(
    texts: pd.Series,
    points: Sequence[Point],
    answers: Sequence[Answer],
    answered: dict[int, Answer],
    side: Side,
) -> tuple[list[Reader], pd.DataFrame]:
    readers = side.readers(points, answers)
    made = [_known(side, texts, reader, answered) for reader in readers]
    return readers, pd.concat([_no_mentions(side), *made])


def _read_rest(
    texts: pd.Series, points: Sequence[Point], taken: pd.Index, job: tuple[Side, list[Reader]]
) -> tuple[list[Point], pd.DataFrame]:
    side, readers = job
    left = side.sure[~side.sure.index.isin(taken)]
    drafts = draft(side, texts, left)
    if readers:
        drafts = _really_new(side, drafts, readers)
    return _new(side, drafts, left, next_number(points, side.polarity))


def _one_a_review(made: pd.DataFrame, points: Sequence[Point], table: pd.DataFrame) -> pd.DataFrame:
    """Merged points count as one, dropped ones not at all, and a review makes each once."""
    places = table.index.get_indexer([point.into or point.id for point in points])
    codes = places[pd.Index([point.id for point in points], "str").get_indexer(made.point)]
    made = made.assign(point=pd.Categorical.from_codes(codes, table.index))[codes >= 0]
    made = made.assign(polarity=table.polarity.array.take(made.point.cat.codes))
    clearest = made.sort_values("strength", ascending=False, kind="stable")
    clearest = clearest.drop_duplicates(["id", "point"]).sort_index(kind="stable")
    columns = ["id", "point", "polarity", "strength", "start", "end", "clause_number"]
    return clearest.reset_index(names="clause_number")[columns]


@lean_libraries()
def find_points(
    sides: Sequence[Side],
    texts: pd.Series,
    points: Sequence[Point],
    answers: Sequence[Answer],
    answered: dict[int, Answer],
) -> Points:
    """Complaints are c1, c2... and praise p1, p2... `answered` has the answers by review id."""
    readers, known = zip(
        *in_threads(partial(_read_known, texts, points, answers, answered), sides), strict=True
    )
    taken = pd.concat(known).index
    read = in_threads(
        partial(_read_rest, texts, points, taken), list(zip(sides, readers, strict=True))
    )
    new = [point for own, _ in read for point in own]
    entries = (*points, *new)
    shown = [point for point in entries if not (point.into or point.dropped)]
    table = pd.DataFrame(
        {
            "name": pd.array([point.name for point in shown], "str"),
            "polarity": pd.Categorical([point.polarity for point in shown], dtype=POLARITIES),
        },
        pd.Index([point.id for point in shown], "str", name="point"),
    )
    table["new"] = table.index.isin([point.id for point in new]) & bool(points)
    made = pd.concat([*known, *(mentions for _, mentions in read)])
    return Points(table, _one_a_review(made, entries, table), entries)
