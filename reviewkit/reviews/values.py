"""The stars and dates of a whole set: one scale and one day order for all its files."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from reviewkit.reviews.account import Question
from reviewkit.reviews.dates import is_stray, parse_dates
from reviewkit.reviews.parts import Part
from reviewkit.reviews.ratings import parse_ratings
from reviewkit.text.reading import read_batch

_LEAST_AT_TOP = 20
_USUAL_SCALES = (1, 3, 5, 10, 50, 100)


@dataclass(frozen=True)
class Values:
    values: np.ndarray
    questions: list[Question]
    scale: float = 5


def _sources(rows: pd.DataFrame, parts: Sequence[Part], role: str) -> list[pd.Series]:
    """The cells under each header. Files with the same header come from the same tool."""
    headers = np.array([part.layout.roles.get(role, "") for part in parts])
    if len(set(headers)) == 1:
        return [rows[role]]
    return [cells for _, cells in rows[role].groupby(headers[rows.export])]


def _tops_out_early(stars: np.ndarray, texts: pd.Series) -> bool:
    """Whether the best mark is under 5 and yet means praise, unlike in a file of bad reviews."""
    top = np.nanmax(stars, initial=0)
    best = texts[stars == top]
    if top > 4 or len(best) < _LEAST_AT_TOP or np.nanmin(stars) == top:
        return False
    return bool((read_batch(best.head(100).str[:300]).scores > 0.5).mean() > 0.8)


def _mixes_scales(stars: np.ndarray, exports: pd.Series, scale: float) -> bool:
    """Whether one file's commonest and highest mark is 5 while another's go further down and up."""
    marks = pd.Series(stars * scale / 5, exports.index).groupby(exports)
    of_five = (marks.max() == 5) & (marks.median() >= 4)
    return bool(scale > 5 and of_five.any() and (marks.min()[~of_five] <= 5).any())


def read_ratings(rows: pd.DataFrame, parts: Sequence[Part], given: float | None) -> Values:
    doubted = dict.fromkeys(name for part in parts for name in part.layout.doubted_ratings)
    questions = [Question("rating", "which_rating", {"columns": ", ".join(doubted)})] * bool(
        doubted
    )
    values = np.full(len(rows), np.nan)
    scales = [5.0]
    for cells in _sources(rows, parts, "rating"):
        stars, scale = parse_ratings(cells, given)
        own = rows.loc[cells.index, ["text", "export"]]
        early = not given and scale == 5 and _tops_out_early(stars, own.text)
        if early and np.nanmax(stars) == 3:  # bad, middling and good
            stars, scale = parse_ratings(cells, 3)
            early = False
        if not given and _mixes_scales(stars, own.export, scale):
            questions.append(Question("rating", "mixed_scales"))
        elif early or (not given and scale not in _USUAL_SCALES):
            top = np.nanmax(stars) if scale == 5 else scale
            questions.append(Question("rating", "which_scale", {"top": top}))
        else:
            values[cells.index] = stars
            scales.append(scale)
    return Values(values, questions, max(scales, key=lambda scale: scale != 5))


def read_dates(
    rows: pd.DataFrame, parts: Sequence[Part], dayfirst: bool | None, exported: pd.Timestamp | None
) -> Values:
    values = np.full(len(rows), np.datetime64("NaT", "s"))
    needed = {}
    for cells in _sources(rows, parts, "date"):
        values[cells.index], needs = parse_dates(cells, dayfirst, exported)
        needed[needs] = Question("date", needs)
    values[is_stray(pd.Series(values))] = np.datetime64("NaT", "s")
    return Values(values, [question for needs, question in needed.items() if needs])
