"""Read dates in many spellings, and never guess between day and month."""

import re
import unicodedata

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from reviewkit.text.search import as_arrow, byte_lengths, matches

_MONTH_NAMES = (
    "january february march april may june july august september october november december"
).split()
_SHORT_NAMES = [name[:3] for name in _MONTH_NAMES]
MONTHS = {
    name: number for names in (_MONTH_NAMES, _SHORT_NAMES) for number, name in enumerate(names, 1)
}
AFTER_YEAR = "[-/.年]"
AFTER_MONTH = "[-/.月]"

_MONTH = rf"(?P<month>{'|'.join(_SHORT_NAMES)})[a-z]*\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?\.?"
_SPELLINGS = (
    rf"(?:^|\D)(?P<year>\d{{4}}) ?{AFTER_YEAR} ?(?P<month>\d\d?) ?{AFTER_MONTH} ?(?P<day>\d\d?)",
    r"^(?P<year>\d{2})年(?P<month>\d{1,2})月(?P<day>\d{1,2})",
    r"^(?P<year>(?:19|20)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)(?:$|[ t])",
    rf"\b{_MONTH}[ -]{_DAY},?[ -](?:\d\d:\d\d:\d\d (?:\S+ )?)?(?P<year>\d{{4}})",
    rf"\b{_DAY}[ /-]?(?:of )?{_MONTH},?[ /-]?(?P<year>\d{{4}}|\d\d)\b",
    rf"^{_MONTH},? (?P<year>\d{{4}})(?P<day>)$",
    r"^(?P<year>\d{4})[-/年](?P<month>\d{1,2})月?(?P<day>)$",
)
_UNORDERED = r"(?:^|[^\d.:/-])(?P<a>\d{1,2})[-/. ](?P<b>\d{1,2})(?:[-/.]|, )(?P<c>\d{4}|\d\d)\b"
_CLOCK = (
    r"(?P<before>下午|晚上|上午)? ?(?P<hour>\d{1,2})[:时](?P<minute>\d\d)(?:[:分](?P<second>\d\d))?"
    r"(?:\.\d+)? ?(?P<after>[ap]m)? ?(?P<zone>(?:utc|gmt)?[+-]\d{1,2}:?(?:\d\d)?\b|z\b|utc|gmt|[ecmp][sd]t)?"
)
_NUMBER = r"^(?P<written>\d{5}(?:[.,]\d+)?|\d{9,16}(?:\.\d+)?)$"
_US_ZONES = {"edt": -4, "est": -5, "cdt": -5, "mdt": -6, "mst": -7, "pdt": -7, "pst": -8}
_EARLIEST = np.datetime64("1990-01-01")
_LATEST = np.datetime64("2100-01-01")
_UNKNOWN = np.datetime64("NaT", "s")


def _extract(values: pa.Array, pattern: str) -> tuple[np.ndarray, dict[str, pa.Array]]:
    """Which values match, and their named groups."""
    found = pc.extract_regex(values, pattern)
    groups = zip(found.type.names, found.drop_null().flatten(), strict=True)
    return np.flatnonzero(found.is_valid()), dict(groups)


def _numbers(values: pa.Array, absent: str = "0") -> np.ndarray:
    return np.asarray(pc.ascii_lpad(values, 1, absent).cast("int64"))


def _days(year: pa.Array, month: pa.Array, day: pa.Array) -> np.ndarray:
    named = pc.index_in(month, pa.array(["", *_SHORT_NAMES])).cast(month.type)
    months = _numbers(pc.coalesce(named, month))
    years = _numbers(year)
    century = np.where(years < 90, 2000, 1900)
    years = np.where(years > 99, years, century + years)
    first = ((years - 1970) * 12 + months - 1).astype("M8[M]")
    dates = first.astype("M8[D]") + _numbers(day, "1") - 1
    real = (months >= 1) & (months <= 12) & (dates.astype("M8[M]") == first)
    return np.where(real, dates, _UNKNOWN)


def _order_by_evidence(
    a: pa.Array, b: pa.Array, c: pa.Array, dayfirst: bool | None
) -> tuple[np.ndarray, int]:
    """Dates such as 01/02/2024, and how many stay empty because the column cannot tell."""
    readings = np.array([_days(c, b, a), _days(c, a, b)])
    if dayfirst is not None:
        return readings[0 if dayfirst else 1], 0
    if byte_lengths(c).max() == 2 and byte_lengths(a).min() == 2:
        readings = np.vstack([readings, _days(a, b, c)])
        readings[readings >= np.datetime64("now") + np.timedelta64(2, "D")] = _UNKNOWN
    known = ~np.isnat(readings)
    readable = known.any(axis=0)
    complete = readings[known[:, readable].all(axis=1)]
    if (complete != complete[:1])[:, readable].any():
        return np.full(len(a), _UNKNOWN), int(readable.sum())
    # Where no order fits every value the file mixes them, and only plain cases can be read.
    options = complete if len(complete) else readings
    earliest = np.fmin.reduce(options)
    settled = np.where(earliest == np.fmax.reduce(options), earliest, _UNKNOWN)
    return settled, int(np.sum(readable & np.isnat(settled)))


def _offset_minutes(zone: str) -> float:
    if found := re.search(r"([+-])(\d{1,2}):?(\d\d)?$", zone):
        minutes = int(found[2]) * 60 + int(found[3] or 0)
        return -minutes if found[1] == "-" else minutes
    if zone in ("", "cst"):  # CST is both China and Chicago, so it counts as no zone
        return np.nan
    return _US_ZONES.get(zone, 0) * 60


def _hours(clock: dict[str, pa.Array]) -> np.ndarray:
    """On the 24-hour clock."""
    hours = _numbers(clock["hour"])
    afternoon = matches(clock["after"], "pm") | matches(clock["before"], "下午|晚上")
    hours = np.where(matches(clock["after"], "am"), hours % 12, hours)
    return np.where(afternoon, hours % 12 + 12, hours)


def _time_of_day(values: pa.Array) -> np.ndarray:
    """Seconds since midnight as written, or in UTC where the column mixes time zones."""
    rows, clock = _extract(values, _CLOCK)
    seconds = np.zeros(len(values), np.int64)
    minutes = _hours(clock) * 60 + _numbers(clock["minute"])
    seconds[rows] = minutes * 60 + _numbers(clock["second"])
    zones = clock["zone"].dictionary_encode()
    offsets = np.array([_offset_minutes(zone) for zone in zones.dictionary.to_pylist()])
    if len(set(offsets[~np.isnan(offsets)])) > 1:
        seconds[rows] -= np.nan_to_num(offsets).astype(np.int64)[zones.indices] * 60
    return seconds


def _from_number(written: pa.Array) -> np.ndarray:
    """Excel serials, and epoch seconds, milliseconds or microseconds."""
    numbers = np.asarray(pc.replace_substring(written, ",", ".").cast("float64"))
    ranges = [numbers < 1e5, numbers < 1e11, numbers < 1e14]
    from_serial = (numbers - 25569) * 86400 + 0.5  # day 25569 is 1970-01-01
    seconds = np.select(ranges, [from_serial, numbers, numbers / 1e3], numbers / 1e6)
    return seconds.astype("int64").astype("M8[s]")


def parse_dates(cells: pd.Series, dayfirst: bool | None = None) -> tuple[np.ndarray, bool]:
    """Naive timestamps, NaT where unreadable, and whether `dayfirst=` is needed."""
    encoded = as_arrow(cells).dictionary_encode()
    plain = [unicodedata.normalize("NFKC", value) for value in encoded.dictionary.to_pylist()]
    values = pc.utf8_ltrim(pc.utf8_lower(as_arrow(plain)), "'")
    dates = np.full(len(values), _UNKNOWN)
    ambiguous = 0

    def unread(pattern: str) -> tuple[np.ndarray, dict[str, pa.Array]]:
        left = np.flatnonzero(np.isnat(dates))
        if not len(left):
            return left, {}
        rows, groups = _extract(values.take(left), pattern)
        return left[rows], groups

    for spelling in _SPELLINGS:
        rows, groups = unread(spelling)
        if len(rows):
            dates[rows] = _days(**groups)
    rows, groups = unread(_UNORDERED)
    if len(rows):
        dates[rows], ambiguous = _order_by_evidence(**groups, dayfirst=dayfirst)
    dates += _time_of_day(values)
    rows, groups = unread(_NUMBER)
    if len(rows):
        dates[rows] = _from_number(**groups)
    dates[(dates < _EARLIEST) | (dates > _LATEST)] = _UNKNOWN
    return dates[np.asarray(encoded.indices)], ambiguous > 0
