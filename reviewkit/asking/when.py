"""The periods that a question names. "Last month" counts back from the latest review."""

import re
from dataclasses import dataclass, replace

import pandas as pd

from reviewkit.asking.cues import asks_change
from reviewkit.asking.query import UNITS
from reviewkit.asking.sentence import Mention, Sentence, whole
from reviewkit.reviews.dates import MONTHS
from reviewkit.text.numerals import numeral_value, numerals_up_to

_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "上": 1, "下": 2}
_ROUGH = {"few": 3, "couple of": 2, "半": 0.5}
_UNITS = {"天": "day", "周": "week", "星期": "week", "月": "month", "季度": "quarter", "年": "year"}
_UNIT = "|".join([*UNITS, *_UNITS])
_SMALL = rf"\d\d?|{numerals_up_to(12)}"
_NAME = "|".join([*MONTHS, "sept"])
_YEAR = r"(?<![\da-z])20[0-3]\d(?![\da-z])|(?<!\d)[12]\d(?=年)|last year|this year|[今去前](?=年)"
_PART = (
    rf"(?:(?P<early_day>\d\d?)(?:st|nd|rd|th)? (?:of )?)?(?P<name>{_NAME})\.?(?: (?P<day>\d\d?)(?:st|nd|rd|th)?(?![\d-]| ?star))?"
    rf"|(?<![个近\d])(?P<month>{_SMALL}) ?月份?(?:(?P<date>\d\d?)[日号])?"
    r"|(?<=[日号][到至-])(?P<lone>\d\d?)[日号]"
    r"|q(?P<quarter>[1-4])|第?(?P<season>[1-4一二三四])季度|(?P<nth>first|second|third|fourth) quarter"
    r"|h(?P<half>[12])|(?P<which>first|second|上|下)(?: half|半年)"
)
_FORMS = (
    r"(?<!\d)(?P<year>20[0-3]\d)[-/.](?P<month>[01]?\d)(?:[-/.](?P<day>[0-3]?\d))?(?!\d)",
    rf"(?P<year>{_YEAR})[ 年]*的?(?:{_PART})",
    rf"(?:{_PART})(?:,? (?:of )?(?P<year>{_YEAR}))?",
    rf"(?P<year>{_YEAR})(?: ?年全?年?度?)?",
)
_ROLLING = (
    rf"(?:last|past|latest|most recent|最?近|过去的?) ?(?P<count>\d{{1,3}}|{numerals_up_to(12)}|few|couple of|半) ?个?"
    rf"(?P<unit>{_UNIT})s?|(?:past|(?<=in the )last) (?P<one>{_UNIT})"
)
_CALENDAR = (
    rf"(?:this |current |latest |本|这个?|(?P<previous>last |previous |上一?个?))(?P<unit>{_UNIT})"
)
_RANGE = r" ?(?:-|–|~|to|through|thru|until|till|到|至) ?"
_DAY = pd.Timedelta(days=1)


@dataclass(frozen=True)
class _Written:
    start: int
    end: int
    year: int | None
    month: int = 1
    months: int = 12
    day: int | None = None

    @property
    def first(self) -> pd.Timestamp:
        return pd.Timestamp(self.year, self.month, self.day or 1)

    @property
    def last(self) -> pd.Timestamp:
        return self.first if self.day else self.first + pd.DateOffset(months=self.months) - _DAY

    @property
    def label(self) -> str | None:
        """As `where(date=...)` takes it. Half a year has none."""
        if self.day:
            return _iso(self.first)
        quarter = f"{self.year}Q{self.first.quarter}"
        return {1: f"{self.first:%Y-%m}", 3: quarter, 12: str(self.year)}.get(self.months)


def _iso(moment: pd.Timestamp) -> str:
    return f"{moment:%Y-%m-%d}"


def _number(word: str) -> int:
    return _ORDINALS.get(word) or int(numeral_value(word))


def _written(match: re.Match[str], latest: pd.Timestamp) -> _Written:
    def first(*names: str) -> str | None:
        return next(filter(None, map(match.groupdict().get, names)), None)

    back = {"last year": 1, "this year": 0, "今": 0, "去": 1, "前": 2}
    year = None
    if said := first("year"):
        year = latest.year - back[said] if said in back else int(said) % 2000 + 2000
    found = _Written(*match.span(), year)
    if day := first("lone"):  # its month is that of the one before
        return replace(found, month=0, months=1, day=int(day))
    if quarter := first("quarter", "season", "nth"):
        return replace(found, month=3 * _number(quarter) - 2, months=3)
    if half := first("half", "which"):
        return replace(found, month=6 * _number(half) - 5, months=6)
    if month := first("name", "month"):
        day = first("day", "early_day", "date")
        number = MONTHS.get(month[:3]) or _number(month)
        return replace(found, month=number, months=1, day=int(day) if day else None)
    return found


def _is_date(match: re.Match[str], found: _Written) -> bool:
    introduced = match.string[: match.start()].endswith(("in ", "since ", "for ", "to ", "and "))
    if match[0] == "may" and not introduced:
        return False
    day = pd.to_datetime(
        f"{found.year or 2020}-{found.month or 1}-{found.day or 1}", errors="coerce"
    )
    return found.month <= 12 and pd.notna(day)


def _all_written(sentence: Sentence, latest: pd.Timestamp) -> list[_Written]:
    """A month with no year takes that of its neighbour, or else is the last to have begun."""
    periods = []
    for form in _FORMS:
        for match in sentence.find(whole(form)):
            found = _written(match, latest)
            if _is_date(match, found):
                sentence.take(*match.span())
                periods.append(found)
    periods.sort(key=lambda period: period.start)
    for place, period in enumerate(periods):
        periods[place] = replace(period, month=period.month or periods[place - 1].month or 1)
    years = pd.Series([period.year for period in periods], dtype=float).ffill().bfill()
    return [
        replace(
            period, year=latest.year - (period.month > latest.month) if pd.isna(year) else int(year)
        )
        for period, year in zip(periods, years, strict=True)
    ]


def _open_ended(sentence: Sentence, period: _Written) -> tuple[str, str] | None:
    ends = [
        ("since", period.first, "since(?: the (?:start|beginning) of)?|starting(?: in| from)?", "以来|起|开始|至今|到现在|[及或][以之]?后|(?:or|and) (?:later|after)|onwards?|to date"),
        ("since", period.last + _DAY, "after|post", "[以之]?后"),
        ("until", period.first - _DAY, "before|prior to|pre", "[以之]前|前(?![\\d一二三五十几])"),
        ("until", period.last, "(?:until|through|up to|by|as of)(?: the end of)?|截[至止]到?", "[及或][以之]?前|为止|(?:or|and) (?:earlier|before)"),
    ]  # fmt: skip
    for name, day, before, after in ends:
        opened = [
            sentence.after(period.end, whole(after)),
            sentence.before(period.start, whole(before)),
        ]
        if any(opened):
            return name, _iso(day)
    return None


def _from_written(sentence: Sentence, periods: list[_Written]) -> list[Mention]:
    first = periods[0]
    last = periods[-1]
    between = sentence.text[first.end : last.start]
    spanned = between == " and " and sentence.text[: first.start].endswith("between ")
    spanned = spanned and not sentence.has("compared")
    spanned = spanned or bool(re.fullmatch(_RANGE, between))
    alike = first.label and first.months == last.months
    stepwise = re.search(r"ly\b|\b(?:by|per|each) |[每按逐各]", sentence.text)
    if len(periods) == 2 and spanned and alike and asks_change(sentence) and not stepwise:
        sentence.take(first.end, last.start)  # its two ends are compared
    elif len(periods) == 2 and spanned:
        sentence.take(first.end, last.start)
        ends = {"since": _iso(first.first), "until": _iso(last.last)}
        return [Mention(name, day, first.start, last.end) for name, day in ends.items()]
    mentions = []
    for period in periods:
        conditions = {"date": period.label}
        if opened := _open_ended(sentence, period):
            conditions = dict([opened])
        elif period.label is None:
            conditions = {"since": _iso(period.first), "until": _iso(period.last)}
        mentions += [Mention(*item, period.start, period.end) for item in conditions.items()]
    return mentions


def _back(latest: pd.Timestamp, count: float, unit: str) -> str:
    """The first moment of so many units that end with the latest review."""
    months = {"month": 1, "quarter": 3, "year": 12}.get(unit, 0) * count
    days = {"day": 1, "week": 7}.get(unit, 0) * count + 30 * (months % 1)
    start = latest - pd.DateOffset(months=int(months), days=int(days))
    return _iso(start + _DAY) if latest == latest.normalize() else str(start)


def _relative(sentence: Sentence, latest: pd.Timestamp) -> list[Mention]:
    mentions = []
    for match in sentence.read(whole(_ROLLING)):
        unit = match["unit"] or match["one"]
        count = _ROUGH.get(match["count"]) or _number(match["count"] or "1")
        mentions.append(
            Mention("since", _back(latest, count, _UNITS.get(unit, unit)), *match.span())
        )
    for match in sentence.find(whole(_CALENDAR)):
        unit = _UNITS.get(match["unit"], match["unit"])
        if unit == "year":  # a month may go with it
            continue
        sentence.take(*match.span())
        period = latest.to_period(UNITS[unit]) - int(bool(match["previous"]))
        conditions = {"date": str(period)}
        if sentence.before(match.start(), "since"):
            conditions = {"since": _iso(period.start_time)}
        elif unit == "week":
            conditions = {"since": _iso(period.start_time), "until": _iso(period.end_time)}
        mentions += [Mention(*item, *match.span()) for item in conditions.items()]
    return mentions


def read_periods(sentence: Sentence, latest: pd.Timestamp) -> list[Mention]:
    """With no dates to count from, the conditions still show that dates are needed."""
    latest = pd.Timestamp.now() if pd.isna(latest) else latest
    mentions = _relative(sentence, latest)
    if written := _all_written(sentence, latest):
        mentions += _from_written(sentence, written)
    for match in sentence.read(whole("recently|lately|(?<!most )recent|最近|近期")):
        mentions = mentions or [Mention("since", _back(latest, 30, "day"), *match.span())]
    return mentions
