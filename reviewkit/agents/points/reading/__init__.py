"""A language model reads a sample; the built-in reader learns from it and reads the rest."""

import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

import numpy as np
import pandas as pd

from reviewkit.agents.points.reading.disputes import with_harm
from reviewkit.agents.points.reading.labelling import Labels, asked_points, drafted, label
from reviewkit.agents.points.reading.requests import MOST_READ, Cost, cost_of, sample_of
from reviewkit.errors import NeedsInput
from reviewkit.llm import settings
from reviewkit.llm.settings import Model
from reviewkit.reviews.codebook import Codebook
from reviewkit.reviews.view import Reviews
from reviewkit.running import current
from reviewkit.stats.prediction import corrected_shares

NO_SHARES = pd.DataFrame(columns=["share", "low", "high"], dtype=float)
_MOST_DROPPED = 3  # labels for each one kept; beyond that, those kept are luck
_LEAST_RANDOM = 20  # reviews, to correct a share by


@dataclass(frozen=True)
class Read:
    reviews: Reviews  # with the codebook that came of it
    shares: pd.DataFrame  # by point: share, low, high
    notes: list[str]
    complete: bool


def _model(reviews: Reviews, size: int) -> Model:
    if (
        isinstance(size, bool)
        or not isinstance(size, int | np.integer)
        or not 0 < size <= MOST_READ
    ):
        raise ValueError(f"read={size!r} is not a number of reviews from 1 to {MOST_READ:,}.")
    model = settings.active()
    if model is None:
        raise NeedsInput(reviews.say("reading.no_model"))
    return model


def estimate(reviews: Reviews, size: int) -> Cost:
    model = _model(reviews, size)
    ids = sample_of(reviews, size).index
    return cost_of(reviews, ids, model, drafting=not reviews.given_codebook.points)


def _marks(labels: Labels, points: Mapping[str, str]) -> pd.DataFrame:
    """The read reviews by points."""
    rows = [[point in made for point in points] for made in labels.points.values()]
    return pd.DataFrame(rows, pd.Index(labels.points, name="id"), list(points), bool)


def _learned(codebook: Codebook, reviews: Reviews, marks: pd.DataFrame) -> Codebook:
    """What has been answered already outranks the model."""
    table = marks.rename_axis(columns="point").stack().reset_index(name="makes")
    answers = reviews.answers.items()
    told = [(review, point) for review, each in answers for point in each.makes + each.lacks]
    table = table[~pd.MultiIndex.from_frame(table[["id", "point"]]).isin(told)]
    return codebook.learn(reviews, table) if len(table) else codebook


def _made(reviews: Reviews, ids: pd.Index, points: pd.Index) -> tuple[pd.Series, pd.DataFrame]:
    """Each point's share of the reviews, and which of `ids` make it."""
    mentions = reviews.point_mentions.astype({"point": "str"})
    shares = mentions.point.value_counts().reindex(points, fill_value=0) / len(reviews.readable)
    own = mentions[mentions["id"].isin(ids)]
    marks = pd.crosstab(own["id"], own.point).reindex(index=ids, columns=points, fill_value=0)
    return shares, marks > 0


def _shares(
    codebook: Codebook, taught: Reviews, reviews: Reviews, marks: pd.DataFrame, drawn: pd.Index
) -> pd.DataFrame:
    """The random reviews test a reader that has learned only from the others."""
    total = len(reviews.readable)
    counted, labels = _made(taught, drawn, marks.columns)
    if len(drawn) == total:
        return pd.DataFrame(dict.fromkeys(("share", "low", "high"), counted))
    if len(drawn) < _LEAST_RANDOM:
        return NO_SHARES
    blind = reviews.with_codebook(_learned(codebook, reviews, marks.drop(drawn)))
    predicted, guesses = _made(blind, drawn, marks.columns)
    shares = corrected_shares(predicted, labels, guesses, total)
    return shares.clip(lower=marks.sum() / total, axis=0)  # so many were read to make it


def _notes(reviews: Reviews, cost: Cost, labels: Labels, drawn: int) -> list[str]:
    say = reviews.say
    read = len(labels.points)
    if read == len(reviews.readable):
        how = say("reading.whole", count=read)
    else:
        key = "reading.sample" if drawn >= _LEAST_RANDOM else "reading.uncorrected"
        how = say(key, count=read, drawn=drawn)
    spent = current().spending
    used = say("reading.spent", calls=spent.calls, tokens=spent.tokens)
    dropped = say("reading.dropped", count=labels.dropped) if labels.dropped else ""
    notes = [say.sentences(how, dropped, used)]
    if labels.fault:
        cause = (
            say("reading.budget", **asdict(cost))
            if labels.fault == "budget"
            else say(f"model.{labels.fault}")
        )
        notes.append(say.sentences(say("reading.stopped", count=read, of=cost.reviews), cause))
    return notes


def _unread(reviews: Reviews, cause: str) -> Read:
    notes = [reviews.say.sentences(reviews.say("reading.nothing"), cause)]
    return Read(reviews, NO_SHARES, notes, False)


def read_sample(reviews: Reviews, size: int) -> Read:
    model = _model(reviews, size)
    began = time.monotonic()
    sample = sample_of(reviews, size)
    drafting = not reviews.given_codebook.points
    cost = cost_of(reviews, sample.index, model, drafting)
    step = reviews.say("reading.step", **asdict(cost))
    current().record("estimate", began, status="done", output=step)

    if drafting:
        codebook, fault = drafted(reviews, model)
        if fault:
            return _unread(reviews, reviews.say(f"model.{fault}"))
        points = {point.id: point.name for point in codebook.points}
    else:
        codebook = reviews.codebook
        points = asked_points(reviews, model)
    labels = label(reviews, sample.index, points, model, step)
    marks = _marks(labels, points)
    if labels.dropped > _MOST_DROPPED * marks.sum(axis=None):
        return _unread(reviews, reviews.say("reading.unreliable", count=labels.dropped))
    if not marks.any(axis=None):
        return _unread(reviews, reviews.say(f"model.{labels.fault or 'invalid'}"))
    if drafting:  # a name that no review bears out is no point
        marks = marks.loc[:, marks.any()]
        borne_out = tuple(point for point in codebook.points if point.id in marks)
        codebook = replace(codebook, points=borne_out)
    codebook = with_harm(codebook, reviews, labels, model)
    taught = reviews.with_codebook(_learned(codebook, reviews, marks))
    drawn = sample.index[sample].intersection(marks.index, sort=False)
    shares = _shares(codebook, taught, reviews, marks, drawn)
    return Read(taught, shares, _notes(reviews, cost, labels, len(drawn)), not labels.fault)
