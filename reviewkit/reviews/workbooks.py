"""Sheets as tables: real workbooks, and the HTML or 2003 XML that shops save as .xls."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from reviewkit.reviews.refusals import refusal
from reviewkit.reviews.tables import MAX_COLUMNS, Table, check_size, from_rows

_OWN_SHEETS = {"about", "findings", "reviews"}
_SS = "{urn:schemas-microsoft-com:office:spreadsheet}"
Row = list[str]
Cell = tuple[str, int | None, int, int]  # text, its column if stated, its width and its height


def _text(value: Any) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    """A cell merged downwards belongs to each of its rows."""
    left = sheet.start[1]
    starting: dict[int, list[tuple[int, int]]] = {}
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        starting.setdefault(top, []).append((column - left, bottom))
    running: dict[int, tuple[str, int]] = {}
    for number, cells in enumerate(sheet.iter_rows()):
        row = list(map(_text, cells))
        for column, bottom in starting.get(number, ()):
            if 0 <= column < len(row):
                running[column] = (row[column], bottom)
        for column, (text, bottom) in running.items():
            if number <= bottom:
                row[column] = text
        yield row


def _open_sheet(book: Any, title: str, name: str) -> Any:
    from python_calamine import CalamineError

    try:
        return book.get_sheet_by_name(title, load_merged_cells=True)
    except CalamineError as error:
        if "cell limit" in str(error).lower():
            raise refusal("stray_cell", name=name, sheet=title) from error
        raise


def read_workbook(data: bytes, name: str) -> Iterator[Table]:
    from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

    if "EncryptedPackage".encode("utf-16-le") in data:
        raise refusal("locked", name=name)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError as error:
        raise refusal("locked", name=name) from error
    sheets = {title: _open_sheet(book, title, name) for title in book.sheet_names}
    sheets = {title: sheet for title, sheet in sheets.items() if sheet.start is not None}
    if not sheets:
        raise refusal("empty", name=name)
    shown = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    for title, sheet in sheets.items():
        aside = "own" if sheets.keys() >= _OWN_SHEETS else "" if title in shown else "hidden"
        table = from_rows(_sheet_rows(sheet), name, sheet.height)
        yield replace(table, sheet=title if len(sheets) > 1 else None, aside=aside)


def _laid_out(rows: Iterable[list[Cell]], name: str) -> Iterator[Row]:
    """Markup leaves out the cells that one above or beside them covers."""
    covered: dict[int, tuple[str, int]] = {}
    for number, cells in enumerate(rows):
        row = {column: text for column, (text, end) in covered.items() if number < end}
        column = 0
        for text, stated, width, height in cells:
            column = column if stated is None else stated
            while column in row:
                column += 1
            check_size(name, 0, column)
            row[column] = text
            covered[column] = (text, number + height)
            column += min(width, MAX_COLUMNS)
        yield [row.get(place, "") for place in range(max(column, max(row, default=-1) + 1))]


def _number(element: Any, attribute: str, default: int) -> int:
    value = element.get(attribute, "")
    return int(value) if value.isdecimal() else default


def _html_cell(cell: Any) -> Cell:
    for line_break in cell.iter("br"):
        line_break.text = "\n"
    return "".join(cell.itertext()), None, _number(cell, "colspan", 1), _number(cell, "rowspan", 1)


def _xml_cell(cell: Any) -> Cell:
    text = "".join(part for data in cell.iterfind("{*}Data") for part in data.itertext())
    stated = _number(cell, f"{_SS}Index", 0)
    width = 1 + _number(cell, f"{_SS}MergeAcross", 0)
    return text, stated - 1 if stated else None, width, 1 + _number(cell, f"{_SS}MergeDown", 0)


def _html_sheets(markup: bytes) -> dict[str, list[list[Cell]]]:
    from lxml import etree

    root = etree.fromstring(markup, etree.HTMLParser(encoding="utf-8", huge_tree=True))
    tables = [] if root is None else root.xpath("//table[not(.//table)]")
    return {
        f"table {number}": [list(map(_html_cell, row.iter("td", "th"))) for row in table.iter("tr")]
        for number, table in enumerate(tables, 1)
    }


def _xml_sheets(markup: bytes) -> dict[str, list[list[Cell]]]:
    from lxml import etree

    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False)
    return {
        sheet.get(f"{_SS}Name", ""): [
            list(map(_xml_cell, row.iter("{*}Cell"))) for row in sheet.iter("{*}Row")
        ]
        for sheet in etree.fromstring(markup, parser).iter("{*}Worksheet")
    }


def read_markup(text: str, name: str) -> Iterator[Table]:
    read = _xml_sheets if "<Workbook" in text[:2000] else _html_sheets
    sheets = {title: rows for title, rows in read(text.strip().encode()).items() if any(rows)}
    if not sheets:
        raise refusal("document", name=name)
    for title, rows in sheets.items():
        table = from_rows(_laid_out(rows, name), name, len(rows))
        yield replace(table, sheet=title if len(sheets) > 1 else None)
