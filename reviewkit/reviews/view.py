"""`Reviews`: a loaded set, or a filtered view of one."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from reviewkit.reviews import card
from reviewkit.reviews.account import Account
from reviewkit.reviews.codebook import Codebook, as_codebook
from reviewkit.reviews.filters import Filter, Relabel, Step, as_calls, meets
from reviewkit.reviews.products import corrected
from reviewkit.reviews.source import Kept, Memo, Source
from reviewkit.text import taxonomy
from reviewkit.text.about import clauses_about
from reviewkit.text.entries import Answer
from reviewkit.text.novelty import unseen
from reviewkit.text.search import excerpts, matches
from reviewkit.text.terms import Terms, build_terms
from reviewkit.wording import Wording, short_name

T = TypeVar("T")
_NOT_LABELS = ("id", "text", "title", "flag", "language")


@dataclass(frozen=True, eq=False, repr=False)
class Reviews:
    """Reviews, as `rk.load` returns them. Methods return new views and change nothing.

    `frame` has every row. `counted`, `readable`, `clauses`, `mentions` and `opinions` are the
    tidy tables that agents group. The text is read once, on first use, and views share that.

    Examples
    --------
    >>> import reviewkit as rk
    >>> reviews = rk.load("sample-en").where(brand="Orvik")
    >>> len(reviews.counted)
    1575
    >>> complaints = reviews.opinions.query("polarity == 'negative'").groupby("aspect").size()
    >>> bool(complaints["battery"] > 0)
    True
    """

    _source: Source
    _ids: pd.Index
    language: str
    quota: str | None = None  # why the set is taken to be collected by star quota
    filters: tuple[Step, ...] = ()

    def __len__(self) -> int:
        return len(self._ids)

    def __repr__(self) -> str:
        return card.as_text(self._card())

    def _repr_html_(self) -> str:
        return card.as_html(self._card())

    def _card(self) -> card.Card:
        rows = self._own(self._source.frame[["date", "language", "flag"]])
        return card.Card(
            self.say, self.account, rows, self.caveats, as_calls(self.filters), self.products
        )

    # Making other views

    def where(
        self,
        *,
        since: Any = None,
        until: Any = None,
        contains: str | Iterable[str] | None = None,
        **columns: Any,
    ) -> "Reviews":
        """The reviews that meet every condition. A list means any of its values.

        Parameters
        ----------
        since, until
            The first and last day, month or year to keep, as "2024-06-30", "2024-06" or "2024".
        contains
            Words to look for in the title and text.
        **columns
            Any column of `frame`, as in `brand="Orvik"`, `rating=[1, 2]` or `date="2024-06"`;
            or `aspect="delivery"`; or `point=` an id or name from `rk.points`; or
            `about="the lid leaks"`, which finds reviews by meaning. A value may also be
            `{"not": ...}`, or bounds such as `{"over": 50}`: `min`, `max`, `over` and `under`.

        Examples
        --------
        >>> import reviewkit as rk
        >>> bad = rk.load("sample-en").where(rating=[1, 2], since="2025-01")
        >>> float(bad.frame.rating.max())
        2.0
        """
        given = columns | {"since": since, "until": until, "contains": contains}
        conditions = [Filter(name, value) for name, value in given.items() if value is not None]
        keep = np.ones(len(self._source.frame), bool)
        for condition in conditions:
            if condition.name in ("since", "until", "date") and not self._source.frame.date.count():
                raise ValueError(f"{condition.name}= needs dates. {self.why_no_dates}")
            keep &= meets(self._source, condition).to_numpy()
        return replace(self, _ids=self._ids[keep[self._ids]], filters=(*self.filters, *conditions))

    @property
    def unfiltered(self) -> "Reviews":
        """The whole set that this is a view of."""
        relabelled = tuple(step for step in self.filters if isinstance(step, Relabel))
        return replace(self, _ids=self._source.frame.index, filters=relabelled)

    def with_aspects(self, aspects: taxonomy.Taxonomy | str | Path | Iterable[str]) -> "Reviews":
        """The same reviews with other aspects: a taxonomy, pack names or a saved file."""
        source = replace(self._source, chosen_aspects=taxonomy.resolve(aspects), of_aspects=Memo())
        return replace(self, _source=source)

    def with_codebook(self, codebook: Codebook | str | Path) -> "Reviews":
        """The same reviews, read with a codebook's points and corrections, or a saved file's."""
        return replace(self, _source=self._source.with_codebook(as_codebook(codebook)))

    def merge_labels(
        self, column: str, labels: Mapping[str, str | Iterable[str]] | str
    ) -> "Reviews":
        """Give one name to the labels of a `column` that mean the same.

        `labels` is {"old": "new"}, {"new": ["old", ...]}, or a pattern whose first match in a
        label becomes the label, such as r"\\d{3,4}" for a shade number.
        """
        frame = self._source.frame
        if column not in frame or column in _NOT_LABELS:
            raise ValueError(
                f"{column!r} is not a column of labels. Try variant, product or brand."
            )
        merged = frame[column].replace(_new_names(frame[column], labels))
        source = replace(self._source, frame=frame.assign(**{column: merged}))
        return replace(self, _source=source, filters=(*self.filters, Relabel(column, labels)))

    def with_products(self, products: pd.DataFrame | Mapping[str, Mapping[str, Any]]) -> "Reviews":
        """Correct what was read from the titles. Products given the same `name` become one.

        `products` is an edited `reviews.products`, or {title or name: {"brand": "Orvik"}}.
        """
        source = self._source
        frame, table = corrected(source.frame, self.unfiltered.products, products)
        return replace(self, _source=replace(source, frame=frame, products=table))

    # Tables by review. All but `frame` are indexed by id.

    def _own(self, table: Any) -> Any:
        """This view's part of a table that has every row of the set."""
        return table if len(self) == len(table) else table.take(self._ids)

    @cached_property
    def rows(self) -> pd.DataFrame:
        """`frame`, indexed by id."""
        return self._own(self._source.frame).copy(deep=False)

    @property
    def frame(self) -> pd.DataFrame:
        """One row for each data row, in order, flagged ones included."""
        return self.rows.reset_index(drop=True)

    @cached_property
    def counted(self) -> pd.DataFrame:
        """Every review but the duplicates: `rating`, `date`, `item` (the product, told apart by
        brand), `brand`, `variant`, `flag`, `has_words` and `readable`."""
        facts = self._own(self._source.facts)
        return facts[facts.flag != "duplicate"]

    @cached_property
    def readable(self) -> pd.DataFrame:
        """The same, for the reviews that have Chinese or English words."""
        return self.counted[self.counted.readable]

    @property
    def keys(self) -> pd.Series:
        """For each counted review, a key that it keeps when the file is sorted or exported again."""
        return self._source.keys.loc[self.counted.index].rename("key")

    @property
    def shop_ids(self) -> pd.Series:
        """The export's own review ids, for the counted reviews of the whole set that have one."""
        ids = self._source.identity.review_id[self._source.facts.flag != "duplicate"]
        return ids[ids != ""]

    @cached_property
    def scores(self) -> pd.Series:
        """For each readable review, from 0 to 1; above 0.5 leans positive."""
        return self._source.reading.scores.loc[self.readable.index].rename("score")

    def texts(self, ids: Any) -> pd.Series:
        """The title and text of these reviews, as they are read."""
        return self._source.texts.take(ids)

    # Tables by clause. Each has the review's `id`, and the `start` and `end` of its words.

    def _read(self, table: pd.DataFrame) -> pd.DataFrame:
        if len(self) == len(self._source.frame):
            return table.copy(deep=False)
        return table[table["id"].isin(self._ids)]

    @cached_property
    def clauses(self) -> pd.DataFrame:
        """Every clause, with its number of `words`, its `score` and its `polarity`."""
        return self._read(self._source.reading.clauses)

    @cached_property
    def mentions(self) -> pd.DataFrame:
        """Each `aspect` that each clause names, with its `polarity` and the `strength` of that."""
        return self._read(self._source.mentions)

    @cached_property
    def opinions(self) -> pd.DataFrame:
        """The clearest praise and the clearest complaint of each aspect in each review."""
        return self._read(self._source.opinions)

    @property
    def points(self) -> pd.DataFrame:
        """The whole set's specific complaints and praise, by id: `name`, `polarity`, `aspect`."""
        return self._source.points

    @property
    def codebook(self) -> Codebook:
        """The whole set's points, new ones included, and what was taught."""
        return replace(self._source.codebook, points=self._source.found_points.entries)

    @property
    def given_codebook(self) -> Codebook:
        """The codebook that they are read with, which is empty unless one was given."""
        return self._source.codebook

    @property
    def answers(self) -> Mapping[int, Answer]:
        """What that codebook says of single reviews of the set, by id."""
        return self._source.answered

    @cached_property
    def point_mentions(self) -> pd.DataFrame:
        """The clearest clause for each `point` that each review makes."""
        return self._read(self._source.found_points.mentions)

    def excerpts(self, rows: pd.DataFrame) -> pd.Series:
        """The words that rows of `clauses`, `mentions` or `opinions` stand for."""
        return excerpts(self._source.texts, rows)

    def clauses_matching(self, pattern: str) -> pd.DataFrame:
        """The clauses in which a regular expression occurs, with their `text`."""
        source = self._source
        key = ("matching", pattern)
        return self._read(source.of_verdicts.once(key, lambda: _matching(source, pattern), 0))

    def clauses_about(self, subject: str, both_sides: bool = False) -> pd.DataFrame:
        """The clauses that speak of a subject. One such as "it leaks" finds only its own side."""
        return clauses_about(self._source.reading, self.clauses, subject, both_sides)

    def unseen_complaints(self, now: pd.Index, before: pd.Index) -> pd.DataFrame:
        """Clauses of the reviews `now` that are like none of those `before`, in groups."""
        return unseen(self._source.side("negative"), now, before)

    def once(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Compute something of the whole set once, for all its views."""
        return self._source.once(key, compute)

    def terms(self, phrases: Mapping[tuple[str, str], float] | None = None) -> Terms:
        """The words and phrases of the whole set, to count in clauses; or with given `phrases`."""
        return self._source.terms if phrases is None else build_terms(self._source.reading, phrases)

    # What is known of the set

    @property
    def account(self) -> Account:
        """What the load found and did."""
        return self._source.account

    @property
    def kept(self) -> Kept:
        """The topics, facts and remedies of the project that these reviews are from, if any."""
        return self._source.kept

    @property
    def columns(self) -> dict[str, str]:
        """The source column of each role found."""
        return dict(self.account.columns)

    @property
    def aspects(self) -> taxonomy.Taxonomy:
        """The aspects in use."""
        return self._source.aspects

    @property
    def brands(self) -> list[str]:
        """The brands of the whole set, the most reviewed first."""
        return self._source.brands

    @property
    def products(self) -> pd.DataFrame:
        """By title: `brand`, a short `name`, `model`, `type`, `accessory` and its `reviews`."""
        rows = self._own(self._source.frame[["product", "brand"]]).loc[self.counted.index]
        found = rows.groupby("product").agg(brand=("brand", "first"), reviews=("brand", "size"))
        table = self._source.products.reindex(found.index).assign(**found)
        table["name"] = table["name"].fillna(found.index.to_series())
        table["accessory"] = table.accessory.eq(True)
        return table.sort_values("reviews", ascending=False, kind="stable")

    @property
    def fingerprint(self) -> str:
        """The same for the same set, however its file was saved."""
        return self._source.fingerprint

    # Wording

    @property
    def say(self) -> Wording:
        return Wording(self.language)

    def aspect_name(self, aspect: str) -> str:
        return self.aspects.name(aspect, self.language)

    def short_name(self, product: str, width: int = 44) -> str:
        return short_name(self._source.short_names.get(product, product), width)

    def _questions(self, *roles: str) -> list[str]:
        asked = [question for question in self.account.questions if question.role in roles]
        return [self.say(f"notes.{question.key}", **question.values) for question in asked]

    @property
    def why_no_dates(self) -> str:
        return self.say.sentences(*self._questions("date")) or self.say("notes.no_dates")

    @property
    def caveats(self) -> list[str]:
        """What every reader of these reviews has to know."""
        notes = []
        if self.account.synthetic:
            notes.append(self.say("notes.synthetic"))
        if self.quota:
            notes.append(self.say("notes.quota", sign=self.say(f"notes.{self.quota}")))
        return notes + self._questions("rating", "date")

    @property
    def basis(self) -> str:
        """The denominator that a result on these reviews states."""
        counts = self.say(
            "notes.basis", counted=len(self.counted), rows=len(self), readable=len(self.readable)
        )
        if not self.filters:
            return counts
        calls = ".".join(as_calls(self.filters))
        return self.say.sentences(counts, self.say("notes.filters", filters=calls))


def _new_names(column: pd.Series, labels: Mapping[str, Any] | str) -> dict[str, str]:
    if isinstance(labels, str):
        found = {old: re.search(labels, old) for old in column.dropna().unique()}
        return {old: match[0] for old, match in found.items() if match}
    names: dict[str, str] = {}
    for key, value in labels.items():
        names |= {key: value} if isinstance(value, str) else dict.fromkeys(value, key)
    return names


def _matching(source: Source, pattern: str) -> pd.DataFrame:
    """Only the reviews that match are cut up. They need not start or end where the clause does."""
    pattern = pattern.replace("'", "['’]")
    candidates = matches(source.texts, re.sub(r"\$|(?<!\[)\^", "", pattern))
    clauses = source.reading.clauses
    clauses = clauses[candidates[clauses["id"]]]
    text = excerpts(source.texts, clauses)
    return clauses.assign(text=text.str.replace("’", "'"))[matches(text, pattern)]
