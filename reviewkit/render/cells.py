"""A table's top rows as text that a person reads."""

from typing import Any

import pandas as pd

from reviewkit.content import Content
from reviewkit.wording import percent, shorten

ROWS_SHOWN = 25
_SHARES = ("share", "rate", "baseline", "rate_elsewhere")
_TRANSLATED = (
    "verdict",
    "owner",
    "kind",
    "trend",
    "basis",
    "piece",
    "writer",
    "status",
    "polarity",
)


def _decimal(value: float) -> str:
    if abs(value) >= 100:
        return f"{value:,.0f}"
    if 0.001 < abs(value) < 0.1:
        return f"{value:.3g}"
    return f"{value:.2f}"


def _cell(result: Content, column: str, value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(_cell(result, column, item) for item in value[:10])
    if pd.isna(value):
        return "–"
    if isinstance(value, pd.Timestamp):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float):
        return percent(value) if column.endswith(_SHARES) else _decimal(value)
    if isinstance(value, bool):
        return result.say.term("yes" if value else "no")
    if isinstance(value, int):
        return str(value) if column == "id" else f"{value:,}"
    if column in ("aspect", "subject", "also", "cause"):
        return str(result.provenance.get("aspect_names", {}).get(value) or result.say.term(value))
    return result.say.term(value) if column in _TRANSLATED else shorten(str(value), 160)


def readable_table(result: Content, name: str) -> tuple[list[str], list[list[str]], int]:
    """The headers, the first rows, and the number of rows in all."""
    table = result.tables[name].drop(columns="point", errors="ignore")  # an id, for code
    table = table.dropna(axis=1, how="all")
    columns = [str(column) for column in table.columns]
    top = table.head(ROWS_SHOWN).astype(object)
    rows = [
        [_cell(result, column, value) for column, value in zip(columns, row, strict=True)]
        for row in top.itertuples(index=False)
    ]
    return [result.say.term(column) for column in columns], rows, len(table)
