"""The steps that lead from a loaded set to a view, as values: what they keep, and their code."""

import operator
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from reviewkit.errors import nearest
from reviewkit.reviews.periods import period_bounds
from reviewkit.reviews.ratings import star_level
from reviewkit.reviews.source import Source
from reviewkit.text.about import clauses_about
from reviewkit.text.search import matches
from reviewkit.text.tokens import name_key

_BOUNDS = {"min": operator.ge, "max": operator.le, "over": operator.gt, "under": operator.lt}


@dataclass(frozen=True)
class Filter:
    """One condition of `where`: a column, `since`, `until`, `contains`, `aspect`, `point` or `about`."""

    name: str
    value: Any

    @property
    def values(self) -> list[Any]:
        several = isinstance(self.value, Iterable) and not isinstance(self.value, str)
        return list(self.value) if several else [self.value]

    @property
    def code(self) -> str:
        if self.name.isidentifier():
            return f"{self.name}={self.value!r}"
        return f"**{{{self.name!r}: {self.value!r}}}"


@dataclass(frozen=True)
class Relabel:
    """One call of `merge_labels`."""

    column: str
    labels: Any


Step = Filter | Relabel


def as_calls(steps: Sequence[Step]) -> list[str]:
    """The method calls that take these steps. Neighbouring filters share a `where`."""
    calls: list[str] = []
    together: dict[str, str] = {}
    for step in steps:
        if isinstance(step, Relabel):
            together = {}
            calls.append(f"merge_labels({step.column!r}, {step.labels!r})")
            continue
        if together and step.name not in together:
            calls.pop()
        else:
            together = {}
        together[step.name] = step.code
        calls.append(f"where({', '.join(together.values())})")
    return calls


def _literal(word: str) -> str:
    """A Latin word must start where the match does: "lid" finds lids and not solid."""
    escaped = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", word)
    return rf"\b{escaped}" if re.match("[a-zA-Z]", word) else escaped


def _within(dates: pd.Series, when: Any) -> pd.Series:
    first, last = period_bounds(when)
    return dates.between(first, last.floor("s"))


def _spellings(wanted: str, names: list[str], column: str) -> list[str]:
    if wanted in names:
        return [wanted]
    alike = [name for name in names if name_key(name) == name_key(wanted)]
    if not alike and column not in ("flag", "language"):
        listed = ", ".join(nearest(wanted, names)) or "none"
        raise ValueError(f"No {column} is called {wanted!r}. Nearest: {listed}.")
    return alike


def _labelled(source: Source, column: str, wanted: list[Any]) -> pd.Series:
    """A product goes by its name as written, by that with its brand, and by its short name."""
    written = source.frame[column]
    full = source.facts["item"] if column == "product" else written
    names = list(dict.fromkeys([*written.dropna().unique(), *full.dropna().unique()]))
    titles = {short: title for title, short in source.short_names.items() if column == "product"}
    wanted = [titles.get(item, item) for item in wanted]
    chosen = [name for item in wanted for name in _spellings(str(item), names, column)]
    return written.isin(chosen) | full.isin(chosen)


def _mentioning(source: Source, aspects: list[Any]) -> pd.Series:
    known = list(source.aspects.aspects)
    if unknown := [aspect for aspect in aspects if aspect not in known]:
        raise ValueError(f"{unknown[0]!r} is not one of the aspects: {', '.join(known)}.")
    mentions = source.mentions
    return source.frame["id"].isin(mentions["id"][mentions.aspect.isin(aspects)])


def _making(source: Source, wanted: list[Any]) -> pd.Series:
    """A point goes by its id or its name."""
    found = source.found_points
    names = found.table.name
    chosen = [point for point in wanted if point in names.index]
    for name in set(wanted) - set(chosen):
        chosen += names.index[names.isin(_spellings(str(name), names.tolist(), "point"))].tolist()
    return source.frame["id"].isin(found.mentions["id"][found.mentions.point.isin(chosen)])


def _passes(source: Source, column: str, test: str, value: Any) -> pd.Series:
    """One entry of a condition such as {"not": 5} or {"over": 50}."""
    cells = source.frame.get(column)
    if test == "in":
        return meets(source, Filter(column, value))
    if test == "not":  # a review with no stars or date is not known to have others
        known = cells.notna() if column in ("rating", "date") else True
        return ~meets(source, Filter(column, value)) & known
    if test not in _BOUNDS:
        raise ValueError(f"{test!r} is not one of: in, not, {', '.join(_BOUNDS)}.")
    if cells is None or not pd.api.types.is_numeric_dtype(cells):
        raise ValueError(f"{test!r} needs a column of numbers, and {column!r} is none.")
    return _BOUNDS[test](cells, value)


def meets(source: Source, condition: Filter) -> pd.Series:
    """For each row of the set, whether it meets the condition."""
    frame = source.frame
    if isinstance(condition.value, Mapping):
        tests = [_passes(source, condition.name, *test) for test in condition.value.items()]
        return pd.concat(tests, axis=1).all(axis=1)
    wanted = condition.values
    match condition.name:
        case "since":
            return frame.date >= period_bounds(condition.value)[0]
        case "until":
            return frame.date <= period_bounds(condition.value)[1].floor("s")
        case "date":
            return pd.concat([_within(frame.date, when) for when in wanted], axis=1).any(axis=1)
        case "contains":
            return pd.Series(matches(source.texts, "|".join(map(_literal, wanted))))
        case "rating":
            stars = [float(item) for item in wanted]
            return star_level(frame.rating).isin(stars) | frame.rating.isin(stars)
        case "aspect" if "aspect" not in frame:
            return _mentioning(source, wanted)
        case "point" if "point" not in frame:
            return _making(source, wanted)
        case "about" if "about" not in frame:
            reading = source.reading
            found = [clauses_about(reading, reading.clauses, str(each)) for each in wanted]
            return frame["id"].isin(pd.concat(found)["id"])
        case name if name not in frame:
            columns = ", ".join(frame.columns)
            raise ValueError(f"There is no column {name!r}. The columns are: {columns}.")
        case name if frame[name].dtype == "str":
            return _labelled(source, name, wanted)
        case name:
            return frame[name].isin(wanted)
