"""Read the year, quarter, month or day that an option names."""

import re
from datetime import datetime, time
from typing import Any

import pandas as pd

from reviewkit.reviews.dates import AFTER_MONTH, AFTER_YEAR, MONTHS

_MONTH_NAME = "|".join(sorted(MONTHS, key=len, reverse=True))
# A full stop and a space end a sentence: "in 2024. 5 stars" names no month.
_YEAR_FIRST = (
    rf"(?P<year>\d{{4}})(?:{AFTER_YEAR}(?:(?<!\.) )?(?P<month>\d\d?)(?!\d)"
    rf"(?:{AFTER_MONTH}(?P<day>\d\d?)日?|月)?|年)?(?!\d)"
)
_OPTION = re.compile(rf"{_YEAR_FIRST}(?:-?q(?P<quarter>[1-4])|[ t]+(?P<clock>\d.*))?")


def _iso(match: re.Match[str]) -> str:
    """As much of "2024-06-30" as was written."""
    parts = match.group("year", "month", "day")
    return "-".join(f"{int(part):02}" for part in parts if part)


def _as_text(when: Any) -> str:
    if isinstance(when, datetime) and when is not pd.NaT and when.time() == time.min:
        when = when.date()  # pd.Timestamp("2024-06-30") means the day, not its first second
    text = str(when).removesuffix(" 00:00:00").lower().rstrip("-/. ")
    return re.sub(rf"\b(?:{_MONTH_NAME})\b", lambda name: str(MONTHS[name[0]]), text)


def _period(text: str) -> pd.Period:
    match = _OPTION.fullmatch(text)
    if match is None or (match["clock"] and not match["day"]):
        raise ValueError(f"{text!r} is in no known spelling.")
    if match["quarter"]:
        return pd.Period(f"{_iso(match)}Q{match['quarter']}")
    if match["clock"]:
        # Review dates have neither fractions of a second nor a time zone.
        return pd.Period(f"{_iso(match)} {match['clock'][:8]}")
    return pd.Period(_iso(match))


def period_bounds(when: Any) -> tuple[pd.Timestamp, pd.Timestamp]:
    """The first and last moment of "2020", "2020Q2", "2020-06", "2020-06-30" or a date object."""
    try:
        period = _period(_as_text(when))
    except ValueError as error:
        raise ValueError(
            f'{when!r} is not a date that starts with the year. Write it as "2024-06-30".'
        ) from error
    return period.start_time, period.end_time
