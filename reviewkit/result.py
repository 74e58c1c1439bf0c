"""What every agent returns: a headline, findings with their evidence, charts and tables."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any

import pandas as pd

from reviewkit.content import Content, Finding
from reviewkit.export import save, stored
from reviewkit.render import html
from reviewkit.text.passages import full_text

TRACE_COLUMNS = (
    "run agent step start seconds status prompt version input output tokens retries cached"
).split()


class Trace(pd.DataFrame):
    """A row for each step of a run. In a notebook it shows a timeline too."""

    def _repr_html_(self) -> str:
        return html.timeline(self)


@dataclass(frozen=True, eq=False, repr=False)
class Result(Content):
    """An agent's answer. It shows itself in a notebook, and `.save` shares it.

    Parameters
    ----------
    headline
        The answer in a sentence.
    findings
        Claims, each with its reviews.
    tables, shown
        DataFrames by name, and the names of those that pages show.
    charts
        Plotly's JSON by name; `.figures` gives them as figures.
    key_figures
        Pairs of a label and a value, shown as tiles.
    notes, method, narrative
        Caveats, how the figures were made, and a model's few sentences.
    status
        "done", "partial", "needs_input" or "failed".
    sections
        The results that a report is made of.

    The other fields are filled in when an agent runs. `data` holds exactly the rows analysed,
    and `code` is the call that makes the result again.

    Examples
    --------
    >>> import reviewkit as rk
    >>> result = rk.drivers(rk.load("sample-en"), focus="Orvik")
    >>> result.status, len(result.data), result.code
    ('done', 1575, "rk.drivers(reviews, focus='Orvik')")
    """

    @cached_property
    def figures(self) -> Mapping[str, Any]:
        """The charts as plotly figures, by name."""
        import plotly.graph_objects as go

        figures = {name: go.Figure(chart) for name, chart in self.charts.items()}
        for part in self.sections:
            figures |= {f"{part.agent}.{name}": figure for name, figure in part.figures.items()}
        return MappingProxyType(figures)

    @property
    def trace(self) -> Trace:
        """Every step of the run: agents, model calls and tools."""
        return Trace(sorted(self.steps, key=lambda step: step["start"]), columns=TRACE_COLUMNS)

    def evidence(self, finding: Finding | int = 0) -> pd.DataFrame:
        """The reviews that a finding counts. `marked` sets the `clause` off in 【brackets】."""
        if self.data.columns.empty or (finding == 0 and not self.findings):
            return pd.DataFrame(columns=["id", "text", "clause", "marked"])
        finding = finding if isinstance(finding, Finding) else self.findings[finding]
        rows = self.rows_of(finding.ids).reset_index(drop=True)
        spans = finding.spans.tolist() or [(0, 0)] * len(rows)
        clauses = []
        marked = []
        for text, (start, end) in zip(full_text(rows).tolist(), spans, strict=True):
            clauses.append(text[start:end])
            marked.append(f"{text[:start]}【{text[start:end]}】{text[end:]}" if end else text)
        return rows.assign(clause=pd.array(clauses, "str"), marked=pd.array(marked, "str"))

    def save(self, path: str | Path, *, columns: Iterable[str] = ()) -> Path:
        """Write .html, .xlsx, .md, or .json that `rk.open` reopens.

        The reviews in .xlsx and .json have reviewkit's own columns, those that the analysis used,
        and the `columns` named here.
        """
        named = [columns] if isinstance(columns, str) else list(columns)
        if missing := set(named) - set(self.data.columns):
            listed = ", ".join(self.data.columns)
            raise ValueError(f"There is no column {min(missing)!r}. The columns are: {listed}.")
        if not named:
            return save(self, path)
        provenance = {**self.provenance, "columns": [*self.shared_columns, *named]}
        return save(replace(self, provenance=provenance), path)

    def _repr_html_(self) -> str:
        return "".join(bundle.get("text/html", "") for bundle in html.bundles(self))

    def _ipython_display_(self) -> None:
        from IPython.display import publish_display_data

        for bundle in html.bundles(self):
            publish_display_data(bundle)


def open_result(path: str | Path) -> Result:
    """The saved result, as the class that saved it if that has been imported."""
    return stored.read(path, Result)
