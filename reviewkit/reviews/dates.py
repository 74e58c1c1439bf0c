"""Read dates in many spellings, and never guess between day and month."""

import re
import unicodedata
from functools import lru_cache

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from reviewkit.resources import knowledge
from reviewkit.text.search import as_arrow, byte_lengths, matches

_MONTH_NAMES = (
    "january february march april may june july august september october november december"
).split()
_SHORT_NAMES = [name[:3] for name in _MONTH_NAMES]
MONTHS = {
    name: number for names in (_MONTH_NAMES, _SHORT_NAMES) for number, name in enumerate(names, 1)
}
AFTER_YEAR = "[-/.年년]"
AFTER_MONTH = "[-/.月월]"

# Those of Amazon's marketplaces, and a few more.
_LANGUAGES = "en zh de fr es it pt nl sv pl tr ar hi ja ko ru id vi".split()
_MONTH = r"(?P<month>[\pL\pM]{3,12})\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th|er|º|o)?\.?"
_SPELLINGS = (
    rf"(?:^|\D)(?P<year>\d{{4}}) ?{AFTER_YEAR} ?(?P<month>\d\d?) ?{AFTER_MONTH} ?(?P<day>\d\d?)",
    r"^(?P<year>\d{2})年(?P<month>\d{1,2})月(?P<day>\d{1,2})",
    r"^(?P<year>(?:19|20)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)(?:$|[ t])",
    rf"{_MONTH}[ -]{_DAY},?[ -](?:\d\d:\d\d:\d\d (?:\S+ )?)?(?P<year>\d{{4}})",
    rf"\b{_DAY}[ /-]?(?:of |de )?{_MONTH},?[ /-]?(?:de )?(?P<year>\d{{4}}|\d\d)(?:$|[^\d:])",
    rf"^{_MONTH},? (?P<year>\d{{4}})(?P<day>)$",
    r"^(?P<year>\d{4})[-/年](?P<month>\d{1,2})月?(?P<day>)$",
)
_UNORDERED = r"(?:^|[^\d.:/-])(?P<a>\d{1,2})[-/. ](?P<b>\d{1,2})(?:[-/.]|, )(?P<c>\d{4}|\d\d)\b"
_CLOCK = (
    r"(?P<before>下午|晚上|上午)? ?(?P<hour>\d{1,2})[:时](?P<minute>\d\d)(?:[:分](?P<second>\d\d))?"
    r"(?:\.\d+)? ?(?P<after>[ap]m)? ?(?P<zone>(?:utc|gmt)?[+-]\d{1,2}:?(?:\d\d)?\b|z\b|utc|gmt|[ecmp][sd]t)?"
)
# What means nothing without the day of the export: "3 days ago", 昨天, "27 Jul", 03-15.
_RELATIVE = (
    r"\bago\b|yesterday|today|just now|[秒钟时天周期月年]前|[今昨前][天日]|刚刚|^(?:vor|hace|il y a|há) | fa$"
    r"|^(?:\d\d?[-/月]\d\d?日?|\d\d?\.? \pL{3,9}\.?|MONTH\pL*\.? \d\d?)(?:,? ?\d\d?:\d\d.*)?$"
).replace("MONTH", f"(?:{'|'.join(_SHORT_NAMES)})")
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


@lru_cache(2000)
def _month(word: str) -> int:
    """A month's number from its name in any language, or 0."""
    if word.isdecimal() or word in MONTHS:
        return MONTHS.get(word) or int(word)
    import dateparser

    strict = {"PARSERS": ["absolute-time"], "STRICT_PARSING": True}
    date = dateparser.parse(f"15 {word} 2020", languages=_LANGUAGES, settings=strict)
    return date.month if date else 0


def _days(year: pa.Array, month: pa.Array, day: pa.Array) -> np.ndarray:
    written = month.dictionary_encode()
    months = np.array(list(map(_month, written.dictionary.to_pylist())))[written.indices]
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


def _plain(value: str) -> str:
    if value.isascii():
        return value
    value = unicodedata.normalize("NFKC", value)
    return re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), value)


def _is_relative(values: pa.Array) -> np.ndarray:
    relative = matches(values, _RELATIVE)
    rows, groups = _extract(values, rf"^\d\d?\.? {_MONTH}(?:$|,? ?\d\d?:)")
    if len(rows):  # "3 days" is no date
        relative[rows] &= [_month(word) > 0 for word in groups["month"].to_pylist()]
    return relative


def _from_export(values: pa.Array, exported: pd.Timestamp, dayfirst: bool | None) -> np.ndarray:
    """The days of relative and yearless dates."""
    import dateparser

    days = pd.Series(values.to_pylist(), dtype=object).str.replace(
        r",? ?\d\d?:\d\d.*", "", regex=True
    )
    days = days.str.replace(knowledge("values")["around_date"], "", regex=True).str.strip()
    if dayfirst is None:
        dayfirst = bool(days.str.match(r"(?:1[3-9]|[23]\d)[-/]").any())
    settings = {
        "RELATIVE_BASE": (exported.normalize() + pd.Timedelta("23:59:59")).to_pydatetime(),
        "PREFER_DATES_FROM": "past",
        "DATE_ORDER": "DMY" if dayfirst else "MDY",
    }
    parser = dateparser.DateDataParser(_LANGUAGES, settings=settings)
    read = {day: parser.get_date_data(day).date_obj for day in days.unique()}
    return np.array([read[day] for day in days], "M8[D]")


def parse_dates(
    cells: pd.Series, dayfirst: bool | None = None, exported: pd.Timestamp | None = None
) -> tuple[np.ndarray, str]:
    """Naive timestamps, NaT where unreadable; and the option that they still need, if any."""
    encoded = as_arrow(cells).dictionary_encode()
    plain = list(map(_plain, encoded.dictionary.to_pylist()))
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
    left = np.flatnonzero(np.isnat(dates))
    relative = left[_is_relative(values.take(left))]
    if len(relative) and exported is None:
        # They are the newest, so the others alone would show a history with its end cut off.
        return np.full(len(cells), _UNKNOWN), "exported"
    if len(relative):
        dates[relative] = _from_export(values.take(relative), exported, dayfirst)
    dates += _time_of_day(values)
    rows, groups = unread(_NUMBER)
    if len(rows):
        dates[rows] = _from_number(**groups)
    dates[(dates < _EARLIEST) | (dates > _LATEST)] = _UNKNOWN
    return dates[np.asarray(encoded.indices)], "dayfirst" if ambiguous else ""


def is_stray(dates: pd.Series) -> pd.Series:
    """Dates in the future and far from the rest, such as a placeholder of 2099."""
    far = dates.quantile(0.9) + pd.Timedelta(days=30) if dates.count() else pd.NaT
    return (dates > pd.Timestamp.now() + pd.Timedelta(days=2)) & (dates > far)
