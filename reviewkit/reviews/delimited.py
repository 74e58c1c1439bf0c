"""Split CSV-like text into rows, whatever its separator."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from reviewkit.reviews.headers import known_headers, role_named

_SEPARATORS = "\t,;|，"
_SAMPLE_LINES = 2000


def _split(lines: list[str], separator: str) -> Iterator[list[str]]:
    """Rows by the CSV rules. A stray quote spoils its own line only, not the rest of the file."""
    csv.field_size_limit(2**31 - 1)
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


def _fit(sample: list[list[str]], separator: str, plain: bool) -> tuple[int, float]:
    """How well a separator explains the sample: headers that it uncovers, then even rows."""
    filled = [row for row in sample if any(row)]
    headers = max((known_headers(row) for row in filled[:30] if len(row) > 1), default=0)
    if len(filled) > 1 and len(filled[0]) == 1 and role_named(filled[0][0]) == "text":
        return (headers, 0.0) if headers > 1 else (0, 0.0)
    width, count = Counter(map(len, filled)).most_common(1)[0] if filled else (1, 0)
    even = count / len(filled) if width > 1 else 0.0
    if not headers and separator != "\t":
        # Prose has commas too, so without a header some column has to hold numbers.
        columns = zip(*(row for row in filled if len(row) == width), strict=True)
        numeric = any(
            sum(bool(re.search(r"[\d★]|^.评$", cell)) for cell in column) > 0.6 * count
            for column in columns
        )
        even *= numeric or (separator in ";|" and not plain)
    return headers, even


def rows(lines: list[str], plain: bool) -> Iterator[list[str]]:
    """The rows of a delimited file, or its whole lines where no separator fits.

    In a `plain` text file each line is then a review, quotes and all.
    """
    if declared := re.match(r'(?i)"?sep=(.)"?\s*$', lines[0]):
        return _split(lines[1:], declared[1])
    opening = lines[:_SAMPLE_LINES]
    fits = {
        mark: _fit(list(islice(_split(opening, mark), 200)), mark, plain) for mark in _SEPARATORS
    }
    best = max(fits, key=fits.__getitem__)
    headers, even = fits[best]
    if headers > 1 or even >= (0.5 if headers else 0.8):
        return _split(lines, best)
    return ([line] for line in lines) if plain else _split(lines, "\x1f")
