"""Read dates in many spellings, and never guess between day and month."""

import re
import unicodedata
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?\.?"
_SPELLINGS = (
    r"(?:^|\D)(?P<year>\d{4}) ?[-/.年] ?(?P<month>\d{1,2}) ?[-/.月] ?(?P<day>\d{1,2})",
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
_US_ZONES = {"edt": -4, "est": -5, "cdt": -5, "mdt": -6, "mst": -7, "pdt": -7, "pst": -8}
_EARLIEST, _LATEST = pd.Timestamp("1990-01-01"), pd.Timestamp("2100-01-01")


def _extract(values: pd.Series, pattern: str) -> pd.DataFrame:
    """Named groups for the values that match."""
    found = pc.extract_regex(pa.array(values), pattern)
    table = pa.Table.from_struct_array(found.filter(found.is_valid())).to_pandas()
    return table.set_axis(values.index[np.asarray(found.is_valid())])


def _numbers(values: pd.Series) -> pd.Series:
    return values.replace("", "0").astype("int64[pyarrow]").astype("int64")


def _days(year: pd.Series, month: pd.Series, day: pd.Series) -> pd.Series:
    month = month.replace({name: str(number) for number, name in enumerate(_MONTHS, 1)})
    years = _numbers(year)
    parts = {"year": years.where(years > 99, years + np.where(years < 90, 2000, 1900))}
    parts |= {"month": _numbers(month), "day": _numbers(day.replace("", "1"))}
    if year.empty:
        return pd.Series(index=year.index, dtype="M8[s]")
    return pd.to_datetime(pd.DataFrame(parts), errors="coerce").astype("M8[s]")


def _order_by_evidence(values: pd.Series, dayfirst: bool | None) -> tuple[pd.Series, int]:
    """Dates such as 01/02/2024, and how many stay empty because the column cannot tell."""
    parts = _extract(values, _UNORDERED)
    by_day, by_month = _days(parts.c, parts.b, parts.a), _days(parts.c, parts.a, parts.b)
    if dayfirst is not None:
        return (by_day if dayfirst else by_month), 0
    readings = [by_day, by_month]
    if len(parts) and parts.c.str.len().max() == 2 and parts.a.str.len().min() == 2:
        readings.append(_days(parts.a, parts.b, parts.c))
        tomorrow = pd.Timestamp.now() + pd.Timedelta(days=2)
        readings = [reading.where(reading < tomorrow) for reading in readings]
    options = pd.concat(readings, axis=1, ignore_index=True)
    readable = options.notna().any(axis=1)
    complete = options.loc[:, options[readable].notna().all()]
    if complete.shape[1] > 1 and not complete.min(axis=1).equals(complete.max(axis=1)):
        return pd.Series(pd.NaT, parts.index, "M8[s]"), int(readable.sum())
    # Where no order fits every value the file mixes them, and only plain cases can be read.
    options = complete if complete.shape[1] else options
    settled = options.min(axis=1).where(options.min(axis=1) == options.max(axis=1))
    return settled, int((readable & settled.isna()).sum())


def _offset_minutes(zone: str) -> float:
    if found := re.search(r"([+-])(\d{1,2}):?(\d\d)?$", zone):
        return int(found[1] + "1") * (int(found[2]) * 60 + int(found[3] or 0))
    # CST is both China and Chicago, so it counts as no zone.
    return _US_ZONES.get(zone, 0) * 60 if zone and zone != "cst" else np.nan


def _time_of_day(values: pd.Series) -> pd.Series:
    """Seconds since midnight as written, or in UTC where the column mixes time zones."""
    clock = _extract(values, _CLOCK)
    hour = _numbers(clock.hour)
    afternoon = clock.after.eq("pm") | clock.before.isin(["下午", "晚上"])
    hour = hour.where(~(afternoon | clock.after.eq("am")), hour % 12 + 12 * afternoon)
    seconds = hour * 3600 + _numbers(clock.minute) * 60 + _numbers(clock.second)
    offsets = clock.zone.map({zone: _offset_minutes(zone) for zone in clock.zone.unique()})
    if offsets.nunique() > 1:
        seconds -= offsets.fillna(0).astype("int64") * 60
    return pd.to_timedelta(seconds.reindex(values.index, fill_value=0), unit="s")


def _from_number(values: pd.Series) -> pd.Series:
    """Excel serials, and epoch seconds, milliseconds or microseconds."""
    numbers = values[values.str.fullmatch(r"\d{5}([.,]\d+)?|\d{9,16}(\.\d+)?")]
    numbers = numbers.str.replace(",", ".").astype(float)
    ranges = [numbers < 1e5, numbers < 1e11, numbers < 1e14]
    seconds = np.select(
        ranges, [(numbers - 25569) * 86400 + 0.5, numbers, numbers / 1e3], numbers / 1e6
    )
    return pd.Series(seconds.astype("int64").astype("M8[s]"), numbers.index)


def parse_dates(cells: pd.Series, dayfirst: bool | None = None) -> tuple[Any, bool]:
    """Naive timestamps, NaT where unreadable, and whether `dayfirst=` is needed."""
    codes, distinct = pd.factorize(cells)
    values = pd.Series(distinct, dtype="str")
    odd = ~values.str.isascii()
    values[odd] = [unicodedata.normalize("NFKC", value) for value in values[odd]]
    values = values.str.lower().str.lstrip("'")

    dates, ambiguous = pd.Series(pd.NaT, values.index, "M8[s]"), 0
    for spelling in _SPELLINGS:
        if len(parts := _extract(values[dates.isna()], spelling)):
            dates[parts.index] = _days(parts.year, parts.month, parts.day)
    if dates.isna().any():
        ordered, ambiguous = _order_by_evidence(values[dates.isna()], dayfirst)
        dates = dates.fillna(ordered)
    dates = (dates + _time_of_day(values)).fillna(_from_number(values[dates.isna()]))
    dates = dates.where(dates.between(_EARLIEST, _LATEST))
    return dates.to_numpy("M8[s]")[codes], ambiguous > 0
