"""Split CSV-like text into rows, whatever its separator."""

import csv
import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from reviewkit.reviews.headers import known_headers, role_named

_SEPARATORS = "\t,;|，"
_SAMPLE_LINES = 2000
_SAMPLE_ROWS = 200
_FIELD_LIMIT_LOCK = threading.Lock()


@contextmanager
def _long_fields() -> Iterator[None]:
    """Lift the csv module's limit, which the whole process shares, for one thread at a time."""
    with _FIELD_LIMIT_LOCK:
        before = csv.field_size_limit(2**31 - 1)
        try:
            yield
        finally:
            csv.field_size_limit(before)


def _split(lines: list[str], separator: str) -> Iterator[list[str]]:
    """Rows of any length. They are parsed in batches, so the limit is back before each yield."""
    parsed = _parse(lines, separator)
    while True:
        with _long_fields():
            batch = list(islice(parsed, _SAMPLE_ROWS))
        if not batch:
            return
        yield from batch


def _parse(lines: list[str], separator: str) -> Iterator[list[str]]:
    """Rows by the CSV rules. A stray quote spoils its own line only, not the rest of the file."""
    start = 0
    while start < len(lines):
        remaining = map(lines.__getitem__, range(start, len(lines)))
        reader = csv.reader(remaining, delimiter=separator, strict=True, skipinitialspace=True)
        done = 0
        try:
            for row in reader:
                done = reader.line_num
                yield row
            return
        except csv.Error:
            line = lines[start + done].rstrip("\r\n")
            quoting: Any = csv.QUOTE_NONE if line.count('"') % 2 else csv.QUOTE_MINIMAL
            yield next(csv.reader([line], delimiter=separator, quoting=quoting))
            start += done + 1


def _has_numeric_column(even_rows: list[list[str]]) -> bool:
    for column in zip(*even_rows, strict=True):
        numeric = [cell for cell in column if re.search(r"[\d★]|^.评$", cell)]
        if len(numeric) > 0.6 * len(column):
            return True
    return False


def _fit(lines: list[str], separator: str, plain: bool) -> tuple[int, float]:
    """How well a separator explains the first rows: headers that it uncovers, then even rows."""
    filled = [row for row in islice(_split(lines, separator), _SAMPLE_ROWS) if any(row)]
    if not filled:
        return 0, 0.0
    headers = max((known_headers(row) for row in filled[:30] if len(row) > 1), default=0)
    if len(filled) > 1 and len(filled[0]) == 1 and role_named(filled[0][0]) == "text":
        return (headers, 0.0) if headers > 1 else (0, 0.0)
    width = Counter(map(len, filled)).most_common(1)[0][0]
    even_rows = [row for row in filled if len(row) == width]
    # Prose has commas too, so without a header some column has to hold numbers.
    rare_in_prose = separator == "\t" or (separator in ";|" and not plain)
    if width > 1 and (headers or rare_in_prose or _has_numeric_column(even_rows)):
        return headers, len(even_rows) / len(filled)
    return headers, 0.0


def rows(lines: list[str], plain: bool) -> Iterator[list[str]]:
    """The rows of a delimited file, or its whole lines where no separator fits.

    In a `plain` text file each line is then a review, quotes and all.
    """
    if declared := re.match(r'(?i)"?sep=(.)"?\s*$', lines[0]):
        return _split(lines[1:], declared[1])
    opening = lines[:_SAMPLE_LINES]
    fits = {mark: _fit(opening, mark, plain) for mark in _SEPARATORS}
    best = max(fits, key=fits.__getitem__)
    headers, even = fits[best]
    even_enough = 0.5 if headers else 0.8
    if headers > 1 or even >= even_enough:
        return _split(lines, best)
    if plain:
        return ([line] for line in lines)
    return _split(lines, "\x1f")
