"""A workbook with a sheet for each table, and the reviews with their labels."""

import io
import re
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.content import Content
from reviewkit.export.pages import origin
from reviewkit.running import progress

_SHEET_ROWS = 1_000_000
_CELL_CHARACTERS = 32_767
_CHUNK = 20_000
_MODEL_TABLES = ("weights", "bags")
_WIDE_COLUMNS = ("text", "finding", "clause", "value", "quote", "words")
_WORKBOOK_OPTIONS = {
    # Text stays text: =1+1 is no formula, and an address is no link.
    "strings_to_formulas": False,
    "strings_to_urls": False,
    "constant_memory": True,
    "default_date_format": "yyyy-mm-dd hh:mm",
    "remove_timezone": True,
    "use_zip64": True,
}


def _labelled(result: Content) -> pd.DataFrame:
    frame = result.data[result.shared_columns]
    if frame.empty:
        return pd.DataFrame({"id": []})
    for part in (result, *result.sections):
        if "reviews" in part.tables and "id" in part.tables["reviews"]:
            frame = frame.merge(
                part.tables["reviews"], how="left", on="id", suffixes=("_source", "")
            )
    return frame


def _tables(result: Content) -> Iterator[tuple[str, pd.DataFrame]]:
    parts = (result, *result.sections)
    about = {
        "headline": result.headline,
        "contents": result.say("notes.every_review"),
        "notes": " ".join(result.notes),
        "basis": result.basis,
        **origin(result),
    }
    yield "about", pd.DataFrame(about.items(), columns=["item", "value"])
    findings = [
        (part.agent, item.text, len(item.ids), item.denominator)
        for part in parts
        for item in part.findings
    ]
    yield "findings", pd.DataFrame(findings, columns=["agent", "finding", "reviews", "of"])
    for part in parts:
        for name in part.tables:
            joins_reviews = name == "reviews" and "id" in part.tables[name]
            if name in _MODEL_TABLES or joins_reviews:
                continue
            title = name if part is result else f"{part.agent} {name}"
            yield title, part.tables[name]
    yield "reviews", _labelled(result)


def _text_or_number(value: object) -> object:
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value))
    return value if isinstance(value, int | float) else str(value)


def _cells(column: pd.Series) -> list[object]:
    if column.dtype == object or column.dtype.kind not in "biufMO":
        column = column.map(_text_or_number, na_action="ignore")
    if column.dtype.kind == "f":
        column = column.where(np.isfinite(column))
    return list(column.astype(object).where(column.notna(), None))


def _write_text(sheet: Any, row: int, column: int, text: str, *style: Any) -> int:
    return sheet.write_string(row, column, text[:_CELL_CHARACTERS], *style)


def _sheet_title(book: Any, name: str) -> str:
    """Excel allows 31 characters, few signs, and no title twice."""
    title = re.sub(r"[\[\]:*?/\\']", " ", name)[:27] or "table"
    taken = title.lower() in map(str.lower, book.sheetnames)
    return f"{title} {len(book.sheetnames)}" if taken else title


def _write_header(sheet: Any, headers: pd.Index, style: Any) -> None:
    sheet.freeze_panes(1, 0)
    for place, header in enumerate(headers):
        sheet.set_column(place, place, 70 if header in _WIDE_COLUMNS else 17)
    sheet.write_row(0, 0, list(map(str, headers)), style)


def _write_rows(sheet: Any, table: pd.DataFrame) -> None:
    starts = range(0, len(table), _CHUNK)
    for start in progress(starts, len(starts), "Writing Excel"):
        chunk = table.iloc[start : start + _CHUNK]
        columns = [_cells(column) for _, column in chunk.items()]
        for number, row in enumerate(zip(*columns, strict=True), start + 1):
            sheet.write_row(number, 0, row)


def as_excel(result: Content) -> bytes:
    import xlsxwriter

    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, _WORKBOOK_OPTIONS) as book:
        bold = book.add_format({"bold": True})
        for name, table in _tables(result):
            # An empty table still gets a sheet, and a very long one gets several.
            for first in range(0, max(len(table), 1), _SHEET_ROWS):
                sheet = book.add_worksheet(_sheet_title(book, name))
                sheet.add_write_handler(str, _write_text)
                _write_header(sheet, table.columns, bold)
                _write_rows(sheet, table.iloc[first : first + _SHEET_ROWS])
    return buffer.getvalue()
