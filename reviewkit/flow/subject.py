"""Read brand, product, aspect, stars and period from a question."""

import re
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

import pandas as pd

from reviewkit.resources import knowledge
from reviewkit.reviews.periods import find_periods, period_bounds, written_period
from reviewkit.reviews.view import Reviews
from reviewkit.text.numerals import numeral_value, numerals_up_to
from reviewkit.text.tokens import fold, name_key

_ROUGH_COUNTS = {"few": 3, "couple of": 2}
_COUNT = "|".join([r"\d{1,3}", numerals_up_to(12), *_ROUGH_COUNTS])
_STAR = f"[1-5]|{numerals_up_to(5)}"
_STARS = re.compile(
    rf"(?<![\d.])(?P<first>{_STAR})"
    rf"(?:(?P<link> ?(?:-|to|到|至) ?|[ -]*(?:and|or|,|、|和|或)? ?)(?P<last>{_STAR}))?"
    r"[ -]?(?:stars?\b|颗?星(?!期)|★)"
)
_UNITS = {
    "day": "D",
    "天": "D",
    "week": "W",
    "周": "W",
    "星期": "W",
    "month": "M",
    "月": "M",
    "quarter": "Q",
    "季度": "Q",
    "year": "Y",
    "年": "Y",
}
_UNIT = "|".join(_UNITS)
_DAYS = {"D": 1, "W": 7, "M": 30, "Q": 91, "Y": 365}
_ROLLING = re.compile(
    rf"(?:last|past|近|过去) ?(?:(?P<count>{_COUNT})|半) ?个?(?P<unit>{_UNIT})|past (?P<one>{_UNIT})"
)
_CALENDAR = re.compile(rf"(?:this |本|这个?|今|(?P<previous>last |上个?|去))(?P<unit>{_UNIT})")
_ONE_DAY = pd.Timedelta(days=1)

_Span = tuple[str | None, str | None]  # since and until


@dataclass(frozen=True)
class Subject:
    """What a question, or a conversation, is about."""

    route: str | None = None
    brands: tuple[str, ...] = ()
    products: tuple[str, ...] = ()
    aspect: str | None = None
    rating: tuple[int, ...] = ()
    since: str | None = None
    until: str | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.brands, *self.products)

    def updated(self, newer: "Subject") -> "Subject":
        """This subject with whatever the newer one names. New names or dates replace all old ones."""
        changes: dict[str, Any] = {key: value for key, value in vars(newer).items() if value}
        for together in (("brands", "products"), ("since", "until")):
            if changes.keys() & set(together):
                changes |= {key: getattr(newer, key) for key in together}
        return replace(self, **changes)


def _name_spans(text: str, names: Any) -> dict[str, tuple[int, int]]:
    """Where each name stands in the text, counted with spaces and punctuation taken out."""
    words = [name_key(word) for word in re.findall(r"[一-鿿]|[^\W_一-鿿]+|&", text)]
    joined = "".join(words)
    edges = set(accumulate(map(len, words), initial=0))
    ordinary = set(knowledge("words")["stop"].split())
    spans: dict[str, tuple[int, int]] = {}
    for name in map(str, names):
        short = re.sub(r"(?i)( ice cream| gelato|'s)$", "", name)
        for key in (name_key(name), name_key(short)):
            if len(key) <= 1 or key.isdigit() or key in ordinary:
                continue
            start = joined.find(key)
            end = start + len(key)
            if start in edges and (end in edges or end + 1 in edges):  # a plural has one more
                spans.setdefault(name, (start, end))
    return spans


def _is_inside(span: tuple[int, int], other: tuple[int, int]) -> bool:
    return span != other and other[0] <= span[0] and span[1] <= other[1]


def _mentioned(text: str, names: Any) -> tuple[str, ...]:
    """Names in their order in the text. One inside a longer one does not count."""
    spans = _name_spans(text, names)
    outer = [
        name
        for name, span in spans.items()
        if not any(_is_inside(span, other) for other in spans.values())
    ]
    return tuple(sorted(outer, key=spans.__getitem__))


def _has_aspect_word(text: str, word: str) -> bool:
    if word not in text or word in ("cost", "description", "the listing"):
        return False
    return not word.isascii() or bool(re.search(rf"\b{re.escape(word)}(s|ing)?\b", text))


def _aspect(text: str, reviews: Reviews) -> str | None:
    """The aspect with the longest word in the text."""
    found: list[tuple[int, str]] = []
    for key, aspect in reviews.aspects.aspects.items():
        words = (
            *map(fold, aspect.name.values()),
            *aspect.words,
            *aspect.praise,
            *aspect.complaints,
        )
        found += [(len(word), key) for word in words if _has_aspect_word(text, word)]
    if not found or re.search("data quality|数据质量", text):
        return None
    return max(found)[1]


def _number(word: str) -> int:
    return _ROUGH_COUNTS.get(word) or int(numeral_value(word))


def _stars(text: str) -> tuple[int, ...]:
    stars: set[int] = set()
    for match in _STARS.finditer(text):
        first = _number(match["first"])
        last = _number(match["last"] or match["first"])
        link = (match["link"] or "").strip()
        if re.search("-$|to|到|至", link):
            stars.update(range(first, last + 1))
        else:
            stars.update((first, last))
    return tuple(sorted(stars))


def _day(moment: pd.Timestamp) -> str:
    return f"{moment:%Y-%m-%d}"


def _named_year(text: str, latest: pd.Timestamp) -> int | None:
    if re.search("last year|去年", text):
        return latest.year - 1
    if re.search("this year|今年", text):
        return latest.year
    return None


def _span_around(match: re.Match[str], first: pd.Timestamp, last: pd.Timestamp) -> _Span:
    """One written period, opened at one end if "since", "after" or "before" goes with it."""
    before = match.string[: match.start()]
    after = match.string[match.end() :]
    if re.search(r"(since|from) $", before) or re.match("份?(以来|起|开始|至今)", after):
        return _day(first), None
    if before.endswith("after ") or re.match("份?[以之]后", after):
        return _day(last + _ONE_DAY), None
    if before.endswith("before ") or re.match("份?[以之]前", after):
        return None, _day(first - _ONE_DAY)
    return _day(first), _day(last)


def _written_span(text: str, latest: pd.Timestamp) -> _Span | None:
    """As in "since March" or "2024年1月到3月"."""
    year = _named_year(text, latest)
    written = list(find_periods(text))
    try:
        bounds = [period_bounds(written_period(match, latest, year)) for match in written]
    except ValueError:  # a model number, not a date
        return None
    if not bounds:
        return None
    if len(bounds) == 1:
        return _span_around(written[0], *bounds[0])
    return _day(min(bounds)[0]), _day(max(bounds)[1])


def _rolling_span(text: str, latest: pd.Timestamp) -> _Span | None:
    """As in "the last three weeks" or 近半年."""
    match = _ROLLING.search(text)
    if match is None:
        return None
    unit = _DAYS[_UNITS[match["unit"] or match["one"]]]
    if match["count"]:
        days: float = _number(match["count"]) * unit
    elif match["one"]:
        days = unit
    else:
        days = unit / 2
    return _day(latest - pd.Timedelta(days=days)), None


def _calendar_span(text: str, latest: pd.Timestamp) -> _Span | None:
    """As in "this quarter" or 上个月."""
    match = _CALENDAR.search(text)
    if match is None:
        return None
    period = latest.to_period(_UNITS[match["unit"]])
    if match["previous"]:
        period -= 1
    until = None if "since " in text else _day(period.end_time)
    return _day(period.start_time), until


def _recent_span(text: str, latest: pd.Timestamp) -> _Span | None:
    if re.search(r"recently|lately|最近|近期", text):
        return _day(latest - pd.Timedelta(days=30)), None
    return None


def _period(text: str, latest: pd.Timestamp) -> _Span:
    """Words such as "last month" count back from the latest review, not from today."""
    if pd.isna(latest):
        return None, None
    for read in (_written_span, _rolling_span, _calendar_span, _recent_span):
        if span := read(text, latest):
            return span
    return None, None


def read_subject(question: str, reviews: Reviews) -> Subject:
    text = fold(question[:500])
    frame = reviews.unfiltered.frame
    brands = _mentioned(text, reviews.brands)
    candidates = frame["product"][frame.brand.isin(brands)] if brands else frame["product"]
    products = _mentioned(text, candidates.dropna().unique())
    for name in (*products, *brands):
        text = text.replace(fold(name), " ")
    since, until = _period(text, frame.date.max())
    return Subject(None, brands, products, _aspect(text, reviews), _stars(text), since, until)
