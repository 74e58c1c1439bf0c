"""What a result holds, as plain frozen data. `result.py` adds showing and saving."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from functools import partial
from types import MappingProxyType
from typing import Any, Literal

import numpy as np
import pandas as pd

from reviewkit.text.passages import Quote
from reviewkit.wording import Wording

CORE = ("id", "text", "title", "rating", "date", "product", "brand", "variant", "language", "flag")
Status = Literal["done", "partial", "needs_input", "failed"]


def _by_fields(frozen: Any) -> tuple[Any, ...]:
    """How to pickle a dataclass whose mappings are read-only."""
    values = {each.name: getattr(frozen, each.name) for each in fields(frozen)}
    for name, value in values.items():
        if isinstance(value, Mapping):
            values[name] = dict(value)
    kind: Any = type(frozen)
    return partial(kind, **values), ()


@dataclass(frozen=True, eq=False)
class Finding:
    """One claim, with its evidence. `rk.finding` makes one with quotations.

    Parameters
    ----------
    text
        The claim, as a sentence.
    kind, subject
        What sort of claim it is, and what it is about, for code to select by.
    figures
        The numbers in the text, by name.
    denominator, ids
        `ids` are exactly the reviews counted, out of `denominator`.
    spans
        The start and end of the clause in each of those reviews.
    quotes
        A few typical ones.
    group
        The heading that it stands under, if the result has several.

    Examples
    --------
    >>> import reviewkit as rk
    >>> print(rk.Finding("Two of ten came back.", denominator=10, ids=[3, 7]))
    Two of ten came back.
    """

    text: str
    kind: str = "note"
    subject: str = ""
    figures: Mapping[str, Any] = field(default_factory=dict)
    denominator: int = 0
    ids: Any = field(default=(), repr=False)
    spans: Any = field(default=(), repr=False)
    quotes: tuple[Quote, ...] = field(default=(), repr=False)
    group: str = ""

    def __post_init__(self) -> None:
        plain = {
            key: value.item() if isinstance(value, np.generic) else value
            for key, value in self.figures.items()
        }
        object.__setattr__(self, "figures", MappingProxyType(plain))
        object.__setattr__(self, "denominator", int(self.denominator))
        object.__setattr__(self, "ids", tuple(np.asarray(self.ids, np.int64).tolist()))
        object.__setattr__(self, "spans", np.array(self.spans, np.int32).reshape(-1, 2))
        self.spans.flags.writeable = False

    def __reduce__(self) -> tuple[Any, ...]:
        return _by_fields(self)

    def __str__(self) -> str:
        return self.text


class Tables(Mapping[str, pd.DataFrame]):
    """Hands out copies, so that editing a table leaves the result as it was."""

    def __init__(self, tables: Mapping[str, Any]) -> None:
        self._tables: dict[str, Any] = dict(
            tables._tables if isinstance(tables, Tables) else tables
        )

    def __getitem__(self, name: str) -> pd.DataFrame:
        if name not in self._tables:
            raise KeyError(f"There is no table {name!r}. The tables are: {', '.join(self)}.")
        if callable(self._tables[name]):  # a table with a row for each review is built on demand
            self._tables[name] = self._tables[name]()
        table: pd.DataFrame = self._tables[name]
        return table.copy(deep=False)

    def __contains__(self, name: object) -> bool:
        return name in self._tables

    def __iter__(self) -> Iterator[str]:
        return iter(self._tables)

    def __len__(self) -> int:
        return len(self._tables)

    def __repr__(self) -> str:
        return f"Tables({', '.join(self)})"

    def __or__(self, other: Mapping[str, Any]) -> "Tables":
        return Tables(self._tables | Tables(other)._tables)


@dataclass(frozen=True)
class Credit:
    """Who wrote a result's words, how many lines were refused, and how many findings were cited."""

    writer: str
    rejected: int = 0
    covered: int = 0


@dataclass(frozen=True)
class Seller:
    """What copy was written for, and all that the seller vouches for."""

    name: str | None
    channel: str
    facts: Sequence[str] = ()
    remedies: Sequence[str] = ()


@dataclass(frozen=True, eq=False, repr=False)
class Content:
    headline: str
    _: KW_ONLY
    findings: Sequence[Finding] = ()
    tables: Mapping[str, Any] = field(default_factory=dict)
    charts: Mapping[str, Any] = field(default_factory=dict)  # plotly's JSON
    key_figures: Sequence[tuple[str, str]] = ()
    notes: Sequence[str] = ()
    method: str = ""
    status: Status = "done"
    shown: Sequence[str] = ()  # the tables that pages show
    narrative: str = ""
    sections: Sequence[Any] = ()
    credit: Credit | None = None
    seller: Seller | None = None
    # Filled in by the scheduler.
    agent: str = ""
    title: str = ""
    language: str = "en"
    basis: str = ""
    code: str = ""  # makes the result again from `reviews`
    provenance: Mapping[str, Any] = field(default_factory=dict)
    steps: Sequence[Mapping[str, Any]] = ()
    data: pd.DataFrame = field(default_factory=pd.DataFrame)  # the rows in scope, indexed by id
    brands: Sequence[str] = ()  # of the whole set, to check copy for rivals' names; never saved

    def __post_init__(self) -> None:
        for name in ("findings", "key_figures", "notes", "shown", "sections", "steps"):
            object.__setattr__(self, name, tuple(getattr(self, name)))
        for name in ("charts", "provenance"):
            object.__setattr__(self, name, MappingProxyType(dict(getattr(self, name))))
        object.__setattr__(self, "tables", Tables(self.tables))

    def __reduce__(self) -> tuple[Any, ...]:
        return _by_fields(self)

    @property
    def say(self) -> Wording:
        return Wording(self.language)

    @property
    def groups(self) -> Mapping[str, Sequence[Finding]]:
        """The findings by heading; empty if they have none."""
        groups: dict[str, list[Finding]] = {}
        for finding in self.findings:
            groups.setdefault(finding.group, []).append(finding)
        return groups if any(groups) else {}

    @property
    def shared_columns(self) -> list[str]:
        """Those of `data` that may leave: our own, and those that the analyst used or named."""
        used = [
            name for part in (self, *self.sections) for name in part.provenance.get("columns", ())
        ]
        if "columns" not in self.provenance:  # a file that was saved with all of them
            used = list(self.data.columns)
        return [name for name in self.data.columns if name in CORE or name in used]

    def rows_of(self, ids: Sequence[int]) -> pd.DataFrame:
        """These reviews. A report finds a rival's, or an earlier one, in the section that cites it."""
        wanted = pd.Index(ids, dtype=np.int64)
        for part in (self, *self.sections):
            if wanted.isin(part.data.index).all():
                return part.data.loc[wanted]
        raise KeyError("These reviews are not among those of this result.")

    def __repr__(self) -> str:
        lines = [
            self.headline,
            *(f"! {note}" for note in self.notes),
            *(f"- {finding}" for finding in self.findings[:12]),
            self.basis,
        ]
        return "\n".join(filter(None, lines))
