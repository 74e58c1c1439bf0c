"""Bring rows or a DataFrame into one shape: named columns of stripped text."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise, zip_longest
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from reviewkit.reviews.headers import known_headers, role_named
from reviewkit.reviews.refusals import refusal
from reviewkit.running import progress
from reviewkit.text.search import as_arrow, byte_lengths

MAX_ROWS = 2_000_000
MAX_COLUMNS = 2_000
_CHUNK = 10_000
_HEADER_DEPTH = 30
_FOOTER = re.compile(
    r"(?i)```|(grand )?total:?|[合总]计[:：]?|共 ?\d+ ?条\w*|(exported|generated) (on|at|by) .*"
)
_SECTION = r"^[-—=*#【\[■▶]|[:：]$|(?i:\breviews|\bstars?|\b20\d\d)$|^\S{0,6}(?:[好中差]评|\d月份?|旬|季度)$"
_UNIT = re.compile(r"[(（\[][^()]{1,12}[)）\]]|[-$€£¥%#]")
_VALUE = re.compile(r"^[\d\s.,:/+\-TZ]+$|\d{4}[-/年]\d|[★☆]|out of \d+ stars|颗星|https?:")


@dataclass(frozen=True)
class Options:
    """How the analyst wants an export read."""

    choices: Mapping[str, Any] = field(default_factory=dict)  # a column for each role
    dayfirst: bool | None = None
    exported: pd.Timestamp | None = None
    rating_scale: float | None = None
    turn: int = 0  # in a project, which addition brought it, from 1


@dataclass(frozen=True)
class Table:
    """One file or sheet. An empty cell is an empty string."""

    name: str
    cells: pd.DataFrame
    has_header: bool = True
    ragged: int = 0
    framing: int = 0  # rows of units, section headings or totals, which are no reviews
    sheet: str | None = None
    aside: str = ""  # "hidden" or "own": why it is not read unless it is asked for
    path: Path | None = None
    options: Options = field(default_factory=Options)

    @property
    def label(self) -> str:
        return f"{self.name} [{self.sheet}]" if self.sheet else self.name

    @property
    def stem(self) -> str:
        return str(PurePosixPath(self.name).with_suffix(""))


def check_size(name: str, rows: int, columns: int = 0) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS:
        raise refusal("too_many", name=name, rows=MAX_ROWS, columns=MAX_COLUMNS)


def _unique(headers: Iterable[Any]) -> list[str]:
    names: dict[str, None] = {}
    for position, header in enumerate(headers, 1):
        name = " ".join(str(header).split()) or f"column {position}"
        if name in names:
            name = f"{name} ({position})"
        names[name] = None
    return list(names)


def _filled(row: list[str]) -> list[str]:
    return [cell for cell in map(str.strip, row) if cell]


def _holds_values(cells: list[str]) -> bool:
    return any(_VALUE.search(cell) for cell in cells)


def _header_score(row: list[str], usual: int) -> int:
    """The listed headers in a row, counted twice if it fills the `usual` number of cells."""
    filled = _filled(row)
    if _holds_values(filled) or 2 * len(filled) <= usual:
        return 0
    weight = 2 if len(filled) >= usual else 1
    return weight * known_headers(row)


def _is_unlisted_header(row: list[str], below: list[list[str]], usual: int) -> bool:
    """Whether a first row is a header, judged by its shape."""
    cells = [cell.strip() for cell in row]
    if not below:
        return False
    if cells == [str(number) for number in range(len(cells))]:
        return True
    if _holds_values(cells):
        return False
    if usual > 1 and any(_holds_values(_filled(other)) for other in below[:20]):
        return True
    return all(re.fullmatch(r"\w*[a-z][_\d]\w*|[a-z]+(-\w+)+", cell.lower()) for cell in cells)


def _find_header(sample: list[list[str]]) -> tuple[int, bool]:
    """Where the table starts, below any title, and whether that row is a header."""
    usual = Counter(len(_filled(row)) for row in sample).most_common(1)[0][0]
    top = sample[:_HEADER_DEPTH]
    scores = [_header_score(row, usual) for row in top]
    best = int(np.argmax(scores))
    # One listed word deep in a list of reviews ("feedback") is a review, not a header.
    deepest = 2 if usual == 1 else 10
    if scores[best] and (known_headers(top[best]) > 1 or best <= deepest):
        return best, True
    start = next((i for i, row in enumerate(top) if 2 * len(_filled(row)) > usual), 0)
    return start, _is_unlisted_header(sample[start], sample[start + 1 :], usual)


def _with_one_header(sample: list[list[str]]) -> list[list[str]]:
    """A header of two rows shows in the cells that span both. 评分 over 物流 is "评分 物流"."""
    for place, (upper, lower) in enumerate(pairwise(sample[:_HEADER_DEPTH])):
        spanning = [cell for cell, below in zip(upper, lower, strict=False) if cell == below]
        labels_only = not _holds_values(_filled(upper + lower))
        if known_headers(spanning) and upper != lower and labels_only:
            groups = pd.Series(upper).replace("", None).ffill().fillna("")
            pairs = zip_longest(groups, lower, fillvalue="")
            header = [" ".join(dict.fromkeys(pair)) for pair in pairs]
            return [*sample[:place], header, *sample[place + 2 :]]
        if known_headers(upper) > 1:
            break
    return sample


def _fit_row(row: list[str], width: int, prose: int) -> list[str]:
    """Pad a short row. A long one had separators in its prose, so put that back together."""
    while len(row) > width and not row[-1].strip():
        row = row[:-1]
    extra = len(row) - width
    if extra <= 0:
        return row + [""] * -extra
    return [*row[:prose], ", ".join(row[prose : prose + extra + 1]), *row[prose + extra + 1 :]]


def _is_framing(filled: list[str], first: bool) -> bool:
    if first:  # one bracket alone may be a review, as "(deleted)" is
        return (len(filled) > 1 or filled == ["-"]) and all(map(_UNIT.fullmatch, filled))
    if not filled or not _FOOTER.fullmatch(filled[0]):
        return False
    return not any(re.search(r"[^\W\d]{2}", cell) for cell in filled[1:])


def _framing_rows(cells: pd.DataFrame) -> list[int]:
    """A row of units at the top, and totals among the last three."""
    if len(cells) <= 2:
        return []
    edges = sorted({0, *range(len(cells) - 3, len(cells))})
    return [row for row in edges if _is_framing(_filled(list(cells.iloc[row])), first=row == 0)]


def _section_rows(cells: pd.DataFrame, prose: str) -> list[int]:
    """Headings between the reviews: a short label alone in the first column."""
    if cells.shape[1] < 2:
        return []
    first = cells.iloc[:, 0]
    filled = cells.ne("").sum(axis=1)
    alone = first.ne("") & filled.eq(1)
    labels = first[alone]
    labels = labels[(labels.str.len() <= 60) & ~labels.str.contains(r"[.!?。！？，]$|^[\d.]+$")]
    if labels.empty or alone.mean() > 0.34:
        return []
    # A review may lack its stars, so there a heading has to look like one, or to open the table.
    doubtful = first.name == prose or role_named(str(first.name)) == "rating" or filled.median() < 3
    if doubtful and not (0 in labels.index and filled.median() >= 3):
        labels = labels[labels.str.contains(_SECTION) & ~labels.isin(first[~alone])]
    return list(labels.index)


def _prose_column(names: list[str], sample: list[list[str]]) -> int:
    """The column most likely to hold stray separators: the text, or else the longest."""
    width = len(names)
    lengths = [sum(len(row[i]) for row in sample if len(row) == width) for i in range(width)]
    return max(range(width), key=lambda i: (role_named(names[i]) == "text", lengths[i]))


def _fit_chunk(chunk: list[list[str]], width: int, prose: int) -> int:
    """Bring each row to the width, in place, and count those that lacked cells or had too many."""
    ragged = 0
    lengths = np.fromiter(map(len, chunk), int)
    for position in np.flatnonzero(lengths != width):
        row = chunk[position]
        if len(row) < width or _filled(row[width:]):
            ragged += 1
        chunk[position] = _fit_row(row, width, prose)
    return ragged


def _read_body(
    rows: Iterator[list[str]], names: list[str], prose: int, name: str, most: int
) -> tuple[pd.DataFrame, int]:
    """The cells, and how many rows were ragged. Chunks keep few Python strings alive at once."""
    width = len(names)
    count = 0
    ragged = 0
    columns: list[list[pa.Array]] = [[] for _ in names]
    chunks = iter(lambda: list(islice(rows, _CHUNK)), [])
    for chunk in progress(chunks, most // _CHUNK + 1, f"Loading {name}"):
        count += len(chunk)
        check_size(name, count)
        ragged += _fit_chunk(chunk, width, prose)
        flat = pa.array(chunk, pa.list_(pa.large_string())).values
        for place, column in enumerate(columns):
            column.append(flat.take(np.arange(place, len(flat), width)))
    # Popping frees each raw column as soon as it is tidied.
    cells = _tidy((key, pa.chunked_array(columns.pop(0), pa.large_string())) for key in names)
    return cells, ragged


def from_rows(rows: Iterator[list[str]], name: str, most: int) -> Table:
    """Find the header in the first rows, and read the rest beneath it; there are at `most` so many."""
    rows = (row for row in rows if row and (row[0].strip() or "".join(row).strip()))
    sample = list(islice(rows, 200))
    if not sample:
        raise refusal("empty", name=name)
    sample = _with_one_header(sample)
    start, has_header = _find_header(sample)
    if has_header:
        header = sample[start]
        body = sample[start + 1 :]
    else:
        body = sample[start:]
        header = [""] * Counter(map(len, body)).most_common(1)[0][0]
    check_size(name, 0, len(header))
    names = _unique(header)
    prose = _prose_column(names, body)
    cells, ragged = _read_body(chain(body, rows), names, prose, name, most)
    framing = sorted({*_framing_rows(cells), *_section_rows(cells, names[prose])})
    if framing:
        cells = cells.drop(framing).reset_index(drop=True)
    return Table(name, cells, has_header, ragged, len(framing))


def _as_text(value: Any) -> str:
    if isinstance(value, str):
        # JSON can hold half an emoji, which is not text.
        return value if value.isascii() else value.encode(errors="replace").decode()
    if isinstance(value, dict):
        pairs = ((str(key).strip(": "), _as_text(item).strip()) for key, item in value.items())
        return ";".join(f"{key}:{item}" for key, item in pairs if item)
    if isinstance(value, list | tuple | np.ndarray):
        return ";".join(map(_as_text, value))
    if pd.isna(value):
        return ""
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _column_as_text(column: pd.Series) -> pd.Series:
    if column.dtype == object:
        return pd.Series([_as_text(value) for value in column], dtype="str")
    text = column.astype("str").fillna("").reset_index(drop=True)
    return text.str.removesuffix(".0") if column.dtype.kind == "f" else text


def from_frame(frame: pd.DataFrame, name: str) -> Table:
    """Take a DataFrame's columns as they are named, and a named index as a column too."""
    check_size(name, *frame.shape)
    if any(level is not None and level not in frame.columns for level in frame.index.names):
        frame = frame.reset_index()
    columns = {
        key: as_arrow(_column_as_text(frame.iloc[:, i]))
        for i, key in enumerate(_unique(frame.columns))
    }
    return Table(name, _tidy(columns.items()))


def _tidy(columns: Iterable[tuple[str, Any]]) -> pd.DataFrame:
    """Strip each cell, and drop repeated headers and nameless empty columns."""
    kept = {}
    headers = []
    for name, column in columns:
        cells = as_arrow(pc.utf8_trim_whitespace(column))
        if not name.startswith("column "):
            plain = np.asarray(pc.equal(cells, name))
            marked = np.asarray(pc.equal(cells, f"\ufeff{name}"))  # where files were joined
            headers.append(plain | marked)
        elif not byte_lengths(cells).any():
            continue
        kept[name] = pd.array(cells, "str")
    frame = pd.DataFrame(kept)
    repeated = np.all(headers, axis=0)
    if headers and repeated.any():
        return frame[~repeated].reset_index(drop=True)
    return frame
