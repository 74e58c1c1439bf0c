"""A workbook with a sheet for each table, and the reviews with their labels."""

import io
import re
from collections.abc import Iterator

import numpy as np
import pandas as pd

from reviewkit.export.pages import origin
from reviewkit.result import Result
from reviewkit.running import progress

_SHEET_ROWS, _CELL_CHARACTERS, _CHUNK = 1_000_000, 32_767, 20_000
_MODEL_TABLES = ("weights", "bags")


def _labelled(result: Result) -> pd.DataFrame:
    frame = result.data.loc[result.rows] if len(result.data) else pd.DataFrame({"id": []})
    for part in (result, *result.sections):
        if "reviews" in part.tables and "id" in part.tables["reviews"]:
            frame = frame.merge(
                part.tables["reviews"], how="left", on="id", suffixes=("_source", "")
            )
    return frame


def _tables(result: Result) -> Iterator[tuple[str, pd.DataFrame]]:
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
            if name not in _MODEL_TABLES and not (name == "reviews" and "id" in part.tables[name]):
                yield name if part is result else f"{part.agent} {name}", part.tables[name]
    yield "reviews", _labelled(result)


def _cells(column: pd.Series) -> list[object]:
    if column.dtype == object or column.dtype.kind not in "biufMO":
        column = column.map(
            lambda value: (
                ", ".join(map(str, value))
                if isinstance(value, list | tuple)
                else value
                if isinstance(value, int | float)
                else str(value)
            ),
            na_action="ignore",
        )
    if column.dtype.kind == "f":
        column = column.where(np.isfinite(column))
    return list(column.astype(object).where(column.notna(), None))


def as_excel(result: Result) -> bytes:
    import xlsxwriter

    buffer = io.BytesIO()
    # Text stays text: =1+1 is no formula, and an address is no link.
    options = {
        "strings_to_formulas": False,
        "strings_to_urls": False,
        "constant_memory": True,
        "default_date_format": "yyyy-mm-dd hh:mm",
        "remove_timezone": True,
        "use_zip64": True,
    }
    with xlsxwriter.Workbook(buffer, options) as book:
        bold = book.add_format({"bold": True})
        for name, table in _tables(result):
            for first in range(0, max(len(table), 1), _SHEET_ROWS):
                title = re.sub(r"[\[\]:*?/\\']", " ", name)[:27] or "table"
                taken = title.lower() in map(str.lower, book.sheetnames)
                sheet = book.add_worksheet(f"{title} {len(book.sheetnames)}" if taken else title)
                sheet.add_write_handler(
                    str,
                    lambda sheet, row, column, text, *style: sheet.write_string(
                        row, column, text[:_CELL_CHARACTERS], *style
                    ),
                )
                sheet.freeze_panes(1, 0)
                for place, header in enumerate(table.columns):
                    sheet.set_column(
                        place,
                        place,
                        70
                        if header in ("text", "finding", "clause", "value", "quote", "words")
                        else 17,
                    )
                sheet.write_row(0, 0, list(map(str, table.columns)), bold)
                starts = range(first, min(len(table), first + _SHEET_ROWS), _CHUNK)
                for start in progress(starts, len(starts), "Writing Excel"):
                    columns = [
                        _cells(column) for _, column in table.iloc[start : start + _CHUNK].items()
                    ]
                    for number, row in enumerate(zip(*columns, strict=True), start - first + 1):
                        sheet.write_row(number, 0, row)
    return buffer.getvalue()
