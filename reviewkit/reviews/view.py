"""`Reviews`: a loaded set, or a filtered view of one."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from reviewkit.errors import nearest
from reviewkit.reviews import card
from reviewkit.reviews.ratings import star_level
from reviewkit.reviews.source import Source
from reviewkit.text import taxonomy
from reviewkit.text.passages import Passages
from reviewkit.text.search import matches
from reviewkit.text.terms import Terms
from reviewkit.text.tokens import name_key
from reviewkit.wording import Wording


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def period_bounds(when: Any) -> tuple[pd.Timestamp, pd.Timestamp]:
    """The first and last moment of "2020", "2020-06" or "2020-06-30"."""
    text = re.sub(r"[年月/.]", "-", str(when).removesuffix(" 00:00:00")).rstrip("-日")
    if not re.match(r"\d{4}($|[-Q])", text):
        raise ValueError(
            f'{when!r} is not a date that starts with the year. Write it as "2024-06-30".'
        )
    period = pd.Period(text[:19])
    return period.start_time, period.end_time


@dataclass(frozen=True, eq=False, repr=False)
class Reviews:
    """Reviews, as `rk.load` returns them. Methods return new views and change nothing."""

    source: Source
    rows: np.ndarray
    language: str
    quota: str | None = None  # why the set is taken to be collected by star quota
    filters: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.rows)

    def __repr__(self) -> str:
        return card.as_text(self)

    def _repr_html_(self) -> str:
        return card.as_html(self)

    @property
    def frame(self) -> pd.DataFrame:
        """One row for each data row, in order, flagged ones included."""
        frame = self.source.frame
        return (frame if self.is_whole else frame.take(self.rows)).reset_index(drop=True)

    @property
    def columns(self) -> dict[str, str]:
        """The source column of each role found."""
        return dict(self.source.account.columns)

    @property
    def aspects(self) -> taxonomy.Taxonomy:
        """The aspects in use."""
        return self.source.aspects

    def where(
        self,
        *,
        since: Any = None,
        until: Any = None,
        contains: str | Iterable[str] | None = None,
        **columns: Any,
    ) -> "Reviews":
        """The reviews that meet every condition: `brand=`, `rating=[1, 2]`, `aspect=`, any column."""
        given = columns | {"since": since, "until": until, "contains": contains}
        given = {name: value for name, value in given.items() if value is not None}
        keep = np.ones(len(self.source.frame), bool)
        for name, value in given.items():
            keep &= np.asarray(self._meets(name, value))
        written = (
            f"{name}={value!r}" if name.isidentifier() else f"**{{{name!r}: {value!r}}}"
            for name, value in given.items()
        )
        step = (f"where({', '.join(written)})",) if given else ()
        return replace(self, rows=self.rows[keep[self.rows]], filters=self.filters + step)

    def _meets(self, name: str, value: Any) -> pd.Series | np.ndarray:
        frame = self.source.frame
        if name in ("since", "until"):
            if frame.date.isna().all():
                raise ValueError(f"{name}= needs dates. {self.why_no_dates}")
            first, last = period_bounds(value)
            return frame.date >= first if name == "since" else frame.date <= last.floor("s")
        wanted = _listed(value)
        if name == "contains":
            # A Latin word must start where the match does: "lid" finds lids and not solid.
            patterns = (
                r"\b" * bool(re.match("[a-zA-Z]", word))
                + re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", word)
                for word in wanted
            )
            return matches(self.source.texts, "|".join(patterns))
        if name == "rating":
            numbers = [float(item) for item in wanted]
            return star_level(frame.rating).isin(numbers) | frame.rating.isin(numbers)
        if name == "aspect" and name not in frame:
            mentions = self.source.reading.mentions
            return frame.id.isin(
                mentions.review[mentions.aspect.isin(map(self.aspect_number, wanted))]
            )
        if name not in frame:
            raise ValueError(
                f"There is no column {name!r}. The columns are: {', '.join(frame.columns)}."
            )
        if frame[name].dtype != "str":
            return frame[name].isin(wanted)
        columns = [frame[name], self.source.items] if name == "product" else [frame[name]]
        names = list(dict.fromkeys(item for column in columns for item in column.dropna().unique()))
        chosen = []
        for item in map(str, wanted):
            found = (
                [item]
                if item in names
                else [known for known in names if name_key(known) == name_key(item)]
            )
            if not found and name not in ("flag", "language"):
                raise ValueError(
                    f"No {name} is called {item!r}. Nearest: {', '.join(nearest(item, names)) or 'none'}."
                )
            chosen += found
        return np.any([column.isin(chosen) for column in columns], axis=0)

    def with_aspects(self, aspects: taxonomy.Taxonomy | str | Path | Iterable[str]) -> "Reviews":
        """The same reviews read with other aspects: a taxonomy, pack names or a saved file."""
        source = replace(self.source, chosen_aspects=taxonomy.resolve(aspects), kept={})
        return replace(self, source=source)

    def merge_labels(
        self, column: str, labels: Mapping[str, str | Iterable[str]] | str
    ) -> "Reviews":
        """Give one name to labels that mean the same.

        `labels` is {"old": "new"}, {"new": ["old", ...]}, or a pattern whose first match in a
        label becomes the label, such as r"\\d{3,4}" for a shade number.
        """
        frame = self.source.frame
        if column not in frame or column in ("id", "text", "title", "flag", "language"):
            raise ValueError(
                f"{column!r} is not a column of labels. Try variant, product or brand."
            )
        if isinstance(labels, str):
            renamed = {
                old: found[0]
                for old in frame[column].dropna().unique()
                if (found := re.search(labels, old))
            }
        else:
            renamed = {}
            for key, value in labels.items():
                renamed |= {key: value} if isinstance(value, str) else dict.fromkeys(value, key)
        source = replace(
            self.source, frame=frame.assign(**{column: frame[column].replace(renamed)})
        )
        return replace(
            self, source=source, filters=(*self.filters, f"merge_labels({column!r}, {labels!r})")
        )

    # What agents read. These tables are indexed by review id, and must not be changed.

    def _facts(self, mask: np.ndarray) -> pd.DataFrame:
        rows = self.rows[mask[self.rows]]
        return self.source.facts.take(rows)

    def column(self, name: str, rows: pd.DataFrame) -> pd.Series:
        """A column of the frame for these rows; `product` tells brands apart."""
        return (self.source.items if name == "product" else self.source.frame[name]).take(
            rows.index
        )

    @cached_property
    def counted(self) -> pd.DataFrame:
        """`rating`, `date` and `item` (brand and product) of every review but the duplicates."""
        return self._facts(self.source.counted)

    @cached_property
    def readable(self) -> pd.DataFrame:
        """The same, for the reviews that have Chinese or English words."""
        return self._facts(self.source.readable)

    @cached_property
    def places(self) -> np.ndarray:
        """For each id of the loaded set, its row in `readable`, or -1."""
        places = np.full(len(self.source.frame), -1, np.int32)
        places[self.readable.index] = np.arange(len(self.readable))
        return places

    @property
    def is_whole(self) -> bool:
        return len(self.rows) == len(self.source.frame)

    def own(self, table: pd.DataFrame) -> pd.DataFrame:
        """The rows of a table of the reading whose `review` is in this view."""
        return table if self.is_whole else table[self.places[table.review.to_numpy()] >= 0]

    @cached_property
    def clauses(self) -> pd.DataFrame:
        return self.own(self.source.reading.clauses)

    @cached_property
    def mentions(self) -> pd.DataFrame:
        return self.own(self.source.reading.mentions)

    @cached_property
    def opinions(self) -> dict[tuple[int, int], Passages]:
        """By aspect number and polarity, the clearest mention in each review that has one."""
        return {
            key: found if self.is_whole else found[self.places[found.review] >= 0]
            for key, found in self.source.opinions.items()
        }

    def marks(self, polarity: int) -> np.ndarray:
        """Readable reviews by aspects: True where it is praised (1) or complained of (-1)."""
        marks = np.zeros((len(self.readable), len(self.aspects.aspects)), bool, order="F")
        for aspect, column in enumerate(marks.T):
            column[self.places[self.opinions[aspect, polarity].review]] = True
        return marks

    def by_review(self, terms: Terms) -> sparse.csr_array:
        """Readable reviews by terms."""
        starts = np.searchsorted(
            self.clauses.review.to_numpy(), self.readable.index.to_numpy(np.int32)
        )
        return terms.summed(self.clauses.index.to_numpy(), starts)

    @cached_property
    def term_matrix(self) -> sparse.csr_array:
        return self.by_review(self.source.terms)

    def aspect_number(self, aspect: str) -> int:
        known = list(self.aspects.aspects)
        if aspect not in known:
            raise ValueError(f"{aspect!r} is not one of the aspects: {', '.join(known)}.")
        return known.index(aspect)

    def aspect_name(self, aspect: str) -> str:
        return self.aspects.name(aspect, self.language)

    @property
    def say(self) -> Wording:
        return Wording(self.language)

    @property
    def why_no_dates(self) -> str:
        return self.say(
            "notes.dayfirst" if self.source.account.needs_dayfirst else "notes.no_dates"
        )

    @property
    def basis(self) -> str:
        """The denominator that a result on these reviews states."""
        counts = self.say(
            "notes.basis", counted=len(self.counted), rows=len(self), readable=len(self.readable)
        )
        return self.say.sentences(
            counts,
            self.say("notes.filters", filters=".".join(self.filters)) if self.filters else "",
        )
