"""The stars and dates of a whole set: each file's own scale and day order, where it shows one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from reviewkit.reviews.account import Question
from reviewkit.reviews.dates import is_stray, parse_dates
from reviewkit.reviews.parts import Part
from reviewkit.reviews.ratings import parse_ratings
from reviewkit.reviews.tables import Options
from reviewkit.text.reading import read_batch

_LEAST_AT_TOP = 20
_USUAL_SCALES = (1, 3, 5, 10, 50, 100)


@dataclass(frozen=True)
class Values:
    values: np.ndarray
    questions: list[Question]
    scale: float = 5


def _sources(
    rows: pd.DataFrame, parts: Sequence[Part], role: str
) -> Iterator[tuple[pd.Series, Options]]:
    """The cells under each header, with their options. Such files come from the same tool."""
    kinds = []
    for part in parts:
        options = part.table.options
        own = options.rating_scale if role == "rating" else (options.dayfirst, options.exported)
        kinds.append((part.layout.roles.get(role, ""), own))
    firsts = np.array([kinds.index(kind) for kind in kinds])
    groups = rows[role].groupby(firsts[rows.export]) if firsts.any() else [(0, rows[role])]
    for first, cells in groups:
        yield cells, parts[first].table.options


def _tops_out_early(stars: np.ndarray, texts: pd.Series) -> bool:
    """Whether the best mark is under 5 and yet means praise, unlike in a file of bad reviews."""
    top = np.nanmax(stars, initial=0)
    best = texts[stars == top]
    if top > 4 or len(best) < _LEAST_AT_TOP or np.nanmin(stars) == top:
        return False
    return bool((read_batch(best.head(100).str[:300]).scores > 0.5).mean() > 0.8)


def _depends_on_scale(cells: pd.Series) -> bool:
    """False for words, and for "4 out of 5"."""
    return not np.array_equal(parse_ratings(cells, 5)[0], parse_ratings(cells, 100)[0], True)


def _shorter_scale(cells: pd.Series, texts: pd.Series, longest: float, split: bool) -> float:
    """Low marks are a shorter scale or the bad reviews of the longest. NaN if nothing tells."""
    stars, own = parse_ratings(cells)
    if own not in _USUAL_SCALES or not _depends_on_scale(cells):
        return longest
    best = texts[stars >= max(4, np.nanmax(stars))]
    if best.empty:
        return longest if split else np.nan
    scores = read_batch(best.head(100).str[:300]).scores
    if (scores > 0.5).mean() >= 0.7:
        return own
    return longest if split and (scores < 0.5).mean() >= 0.7 else np.nan


def _by_scale(cells: pd.Series, rows: pd.DataFrame) -> list[tuple[float | None, pd.Series]]:
    """The cells on each scale, with None where the files agree. Empty if one's cannot be told."""
    exports = rows.export[cells.index]
    files = dict(list(cells.groupby(exports))) if exports.nunique() > 1 else {}
    scales = {export: parse_ratings(own)[1] for export, own in files.items()}
    if len(set(scales.values())) <= 1:
        return [(None, cells)]
    longest = max(scales.values())
    stars = parse_ratings(cells[exports.map(scales) == longest], longest)[0]
    split = bool(np.nanmin(stars, initial=5) >= 2.5)  # the bad reviews are in another file
    for export, own in files.items():
        if scales[export] != longest:
            scales[export] = _shorter_scale(own, rows.text[own.index], longest, split)
    if np.isnan(list(scales.values())).any():
        return []
    return [(scale, cells[exports.map(scales) == scale]) for scale in set(scales.values())]


def read_ratings(rows: pd.DataFrame, parts: Sequence[Part]) -> Values:
    doubted = dict.fromkeys(name for part in parts for name in part.layout.doubted_ratings)
    questions = [Question("rating", "which_rating", {"columns": ", ".join(doubted)})] * bool(
        doubted
    )
    values = np.full(len(rows), np.nan)
    scales = [5.0]
    groups = []
    for cells, options in _sources(rows, parts, "rating"):
        given = options.rating_scale
        found = [(given, cells)] if given else _by_scale(cells, rows)
        groups += [(given, known, own) for known, own in found]
        if not found:
            questions.append(Question("rating", "mixed_scales"))
    for given, known, cells in groups:
        stars, scale = parse_ratings(cells, known)
        early = not given and scale == 5 and _tops_out_early(stars, rows.text[cells.index])
        early = early and _depends_on_scale(cells)
        if early and np.nanmax(stars) == 3:  # bad, middling and good
            stars, scale = parse_ratings(cells, 3)
            early = False
        if early or (not given and scale not in _USUAL_SCALES):
            top = np.nanmax(stars) if scale == 5 else scale
            questions.append(Question("rating", "which_scale", {"top": top}))
        else:
            values[cells.index] = stars
            scales.append(scale)
    return Values(values, questions, max(scales, key=lambda scale: scale != 5))


def _dates_by_file(
    cells: pd.Series, exports: pd.Series, dayfirst: bool | None, exported: pd.Timestamp | None
) -> tuple[np.ndarray, str]:
    """Files share a day order unless they prove different ones. Then `dayfirst` is for the rest."""
    if exports.nunique() == 1:
        return parse_dates(cells, dayfirst, exported)
    dates, needs = parse_dates(cells, None, exported)
    if needs != "dayfirst":
        return (dates, needs) if dayfirst is None else parse_dates(cells, dayfirst, exported)
    needs = ""
    for export in exports.unique():
        own = np.asarray(exports == export)
        dates[own], unsettled = parse_dates(cells[own], None, exported)
        if unsettled:
            dates[own], unsettled = parse_dates(cells[own], dayfirst, exported)
        needs = needs or unsettled
    return dates, needs


def read_dates(rows: pd.DataFrame, parts: Sequence[Part]) -> Values:
    values = np.full(len(rows), np.datetime64("NaT", "s"))
    needed = {}
    for cells, options in _sources(rows, parts, "date"):
        exports = rows.export[cells.index]
        values[cells.index], needs = _dates_by_file(
            cells, exports, options.dayfirst, options.exported
        )
        needed[needs] = Question("date", needs)
    values[is_stray(pd.Series(values))] = np.datetime64("NaT", "s")
    return Values(values, [question for needs, question in needed.items() if needs])
