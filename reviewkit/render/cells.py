"""A table's top rows as text that a person reads."""

from typing import TYPE_CHECKING, Any

import pandas as pd

from reviewkit.wording import percent, shorten

if TYPE_CHECKING:
    from reviewkit.result import Result

ROWS_SHOWN = 25
_SHARES = ("share", "rate", "baseline")
_TRANSLATED = ("verdict", "owner", "kind", "trend", "basis", "piece", "writer", "status")


def _cell(result: "Result", column: str, value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(_cell(result, column, item) for item in value[:10])
    if pd.isna(value):
        return "–"
    if isinstance(value, pd.Timestamp):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float):
        return (
            percent(value)
            if column.endswith(_SHARES)
            else f"{value:,.0f}"
            if abs(value) >= 100
            else f"{value:.3g}"
            if abs(value) < 0.1 and abs(value) > 1e-3
            else f"{value:.2f}"
        )
    if isinstance(value, int) and not isinstance(value, bool):
        return str(value) if column == "id" else f"{value:,}"
    if column in ("aspect", "subject", "also", "cause"):
        return str(result.provenance.get("aspect_names", {}).get(value) or result.say.term(value))
    return result.say.term(value) if column in _TRANSLATED else shorten(str(value), 160)


def readable_table(result: "Result", name: str) -> tuple[list[str], list[list[str]], int]:
    """The headers, the first rows, and the number of rows in all."""
    table = result.tables[name]
    columns, top = [str(column) for column in table.columns], table.head(ROWS_SHOWN).astype(object)
    rows = [
        [_cell(result, column, value) for column, value in zip(columns, row, strict=True)]
        for row in top.itertuples(index=False)
    ]
    return [result.say.term(column) for column in columns], rows, len(table)
