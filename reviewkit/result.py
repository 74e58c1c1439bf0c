"""What every agent returns: a headline, findings with their evidence, charts and tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal

import numpy as np
import pandas as pd

from reviewkit.render import html
from reviewkit.reviews.source import full_text
from reviewkit.wording import Wording

Status = Literal["done", "partial", "needs_input", "failed"]
TRACE_COLUMNS = [
    "run",
    "agent",
    "step",
    "start",
    "seconds",
    "status",
    "prompt",
    "version",
    "input",
    "output",
    "tokens",
    "retries",
    "cached",
]


@dataclass(frozen=True)
class Quote:
    """A clause of a review, with a little of the text on each side."""

    id: int
    before: str
    clause: str
    after: str
    rating: float | None = None


@dataclass(frozen=True, eq=False)
class Finding:
    """One claim. `ids` are exactly the reviews counted, out of `denominator`."""

    text: str
    kind: str = "note"
    subject: str = ""
    figures: Mapping[str, Any] = field(default_factory=dict)
    denominator: int = 0
    ids: Any = field(default=(), repr=False)
    spans: Any = field(default=(), repr=False)  # the start and end of the clause in each review
    quotes: tuple[Quote, ...] = field(default=(), repr=False)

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

    def __str__(self) -> str:
        return self.text


class Tables(Mapping[str, pd.DataFrame]):
    """Hands out copies, so that editing a table leaves the result as it was."""

    def __init__(self, tables: Mapping[str, Any]) -> None:
        self._tables = dict(tables)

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
        return Tables(self._tables | (other._tables if isinstance(other, Tables) else dict(other)))


class Trace(pd.DataFrame):
    """A row for each step of a run. In a notebook it shows a timeline too."""

    def _repr_html_(self) -> str:
        return html.timeline(self)


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """An agent's answer. It shows itself in a notebook, and `.save` shares it."""

    headline: str
    findings: Sequence[Finding] = ()
    tables: Mapping[str, Any] = field(default_factory=dict)
    charts: Mapping[str, Any] = field(default_factory=dict)  # plotly's JSON
    key_figures: Sequence[tuple[str, str]] = ()
    notes: Sequence[str] = ()
    method: str = ""
    status: Status = "done"
    shown: Sequence[str] = ()  # the tables that pages show
    narrative: str = ""
    sections: Sequence["Result"] = ()
    extras: Mapping[str, Any] = field(default_factory=dict)
    # Filled in by the scheduler.
    agent: str = ""
    title: str = ""
    language: str = "en"
    basis: str = ""
    provenance: Mapping[str, Any] = field(default_factory=dict)
    steps: Sequence[Mapping[str, Any]] = ()
    data: pd.DataFrame = field(default_factory=pd.DataFrame)  # the loaded rows, indexed by id
    rows: Any = ()  # the ids of those that were analysed

    def __post_init__(self) -> None:
        for name in ("findings", "key_figures", "notes", "shown", "sections", "steps"):
            object.__setattr__(self, name, tuple(getattr(self, name)))
        for name in ("charts", "extras", "provenance"):
            object.__setattr__(self, name, MappingProxyType(dict(getattr(self, name))))
        object.__setattr__(self, "tables", Tables({}) | self.tables)

    @property
    def say(self) -> Wording:
        return Wording(self.language)

    @cached_property
    def figures(self) -> Mapping[str, Any]:
        """The charts as plotly figures, by name."""
        import plotly.graph_objects as go

        own = {name: go.Figure(chart) for name, chart in self.charts.items()}
        inner = {
            f"{part.agent}.{name}": figure
            for part in self.sections
            for name, figure in part.figures.items()
        }
        return MappingProxyType(own | inner)

    @property
    def trace(self) -> Trace:
        """Every step of the run: agents, model calls and tools."""
        return Trace(sorted(self.steps, key=lambda step: step["start"]), columns=TRACE_COLUMNS)

    def evidence(self, finding: Finding | int = 0) -> pd.DataFrame:
        """The reviews that a finding counts. `marked` sets the `clause` off in 【brackets】."""
        finding = finding if isinstance(finding, Finding) else self.findings[finding]
        return mark(self.data, finding.ids, finding.spans)

    def save(self, path: str | Path) -> Path:
        """Write .html, .xlsx, .md, or .json that `rk.open` reopens."""
        from reviewkit.export import save

        return save(self, path)

    def __repr__(self) -> str:
        lines = [
            self.headline,
            *(f"! {note}" for note in self.notes),
            *(f"- {finding}" for finding in self.findings[:12]),
        ]
        return "\n".join(filter(None, [*lines, self.basis]))

    def _repr_html_(self) -> str:
        return "".join(bundle.get("text/html", "") for bundle in html.bundles(self))

    def _ipython_display_(self) -> None:
        from IPython.display import publish_display_data

        for bundle in html.bundles(self):
            publish_display_data(bundle)


def mark(data: pd.DataFrame, ids: Sequence[int], spans: np.ndarray) -> pd.DataFrame:
    """These rows of a frame, with the columns `clause` and `marked`."""
    if data.empty:
        return pd.DataFrame(columns=["id", "text", "clause", "marked"])
    rows = data.loc[list(ids)].reset_index(drop=True)
    texts = full_text(rows).tolist()
    cuts = list(zip(texts, spans.tolist() or [(0, 0)] * len(texts), strict=True))
    clauses = [text[start:end] for text, (start, end) in cuts]
    marked = [
        f"{text[:start]}【{text[start:end]}】{text[end:]}" if end else text
        for text, (start, end) in cuts
    ]
    return rows.assign(clause=pd.array(clauses, "str"), marked=pd.array(marked, "str"))
