"""Read brand, product, aspect, stars and period from a question."""

import calendar
import re
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews, period_bounds
from reviewkit.text.tokens import fold, name_key

_NUMERALS = dict(
    zip(
        "one two three four five six seven eight nine ten eleven twelve 一 二 三 四 五 六 七 八 九 十 十一 十二".split(),
        [*range(1, 13)] * 2,
        strict=True,
    )
) | {"两": 2, "few": 3, "couple of": 2}
_NUMERAL = "|".join(sorted(_NUMERALS, key=len, reverse=True))
_MONTHS = {
    name.lower(): number
    for names in (calendar.month_name, calendar.month_abbr)
    for number, name in enumerate(names)
    if name
}
_MONTH = "|".join(sorted(_MONTHS, key=len, reverse=True))
_STAR = r"[1-5]|one|two|three|four|five|[一二两三四五]"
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
_DATE = re.compile(
    rf"(?<!\d)(?P<year>20\d\d)(?:[-/年] ?(?P<month>\d\d?)(?!\d)月?(?:[-/]?(?P<day>\d\d?)日?)?|年)?(?!\d)"
    rf"|\b(?P<name>{_MONTH})\b(?: (?:of )?(?P<of>20\d\d))?|\bq(?P<quarter>[1-4])(?: (?P<in>20\d\d))?|(?<![个近])(?P<number>\d\d?|{_NUMERAL})月"
)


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


def _mentioned(text: str, names: Any) -> tuple[str, ...]:
    """Names in their order in the text. One inside a longer one does not count."""
    words = [name_key(word) for word in re.findall(r"[一-鿿]|[^\W_一-鿿]+|&", text)]
    joined, edges = "".join(words), {len("".join(words[:end])) for end in range(len(words) + 1)}
    spans: dict[str, tuple[int, int]] = {}
    ordinary = set(knowledge("words")["stop"].split())
    for name in map(str, names):
        for key in (name_key(name), name_key(re.sub(r"(?i)( ice cream| gelato|'s)$", "", name))):
            start = joined.find(key)
            if (
                len(key) > 1
                and not key.isdigit()
                and key not in ordinary
                and start in edges
                and {start + len(key), start + len(key) + 1} & edges
            ):
                spans.setdefault(name, (start, start + len(key)))
    outer = [
        name
        for name, (a, b) in spans.items()
        if not any(c <= a and b <= d and d - c > b - a for c, d in spans.values())
    ]
    return tuple(sorted(outer, key=spans.__getitem__))


def _aspect(text: str, reviews: Reviews) -> str | None:
    found = [
        (len(word), key)
        for key, aspect in reviews.aspects.aspects.items()
        for word in (
            *map(fold, aspect.name.values()),
            *aspect.words,
            *aspect.praise,
            *aspect.complaints,
        )
        if word in text
        and word not in ("cost", "description", "the listing")
        and (not word.isascii() or re.search(rf"\b{re.escape(word)}(s|ing)?\b", text))
    ]
    return max(found)[1] if found and not re.search("data quality|数据质量", text) else None


def _number(word: str) -> int:
    return int(word) if word.isdigit() else _NUMERALS[word]


def _stars(text: str) -> tuple[int, ...]:
    stars: set[int] = set()
    for match in re.finditer(
        rf"(?<![\d.])({_STAR})(?:( ?(?:-|to|到|至) ?|[ -]*(?:and|or|,|、|和|或)? ?)({_STAR}))?[ -]?(?:stars?\b|颗?星(?!期)|★)",
        text,
    ):
        first, last = _number(match[1]), _number(match[3] or match[1])
        stars |= (
            set(range(first, last + 1))
            if re.search("-$|to|到|至", (match[2] or "").strip())
            else {first, last}
        )
    return tuple(sorted(stars))


def _day(moment: pd.Timestamp) -> str:
    return f"{moment:%Y-%m-%d}"


def _written_period(match: re.Match[str], latest: pd.Timestamp, year: int | None) -> str:
    if match["year"]:
        return "-".join(
            f"{int(part):02}" for part in (match["year"], match["month"], match["day"]) if part
        )
    month = (
        3 * int(match["quarter"]) - 2
        if match["quarter"]
        else _MONTHS.get(match["name"]) or _number(match["number"])
    )
    year = int(match["of"] or match["in"] or year or latest.year - (month > latest.month))
    return f"{year}Q{match['quarter']}" if match["quarter"] else f"{year}-{month:02}"


def _period(text: str, latest: pd.Timestamp) -> tuple[str | None, str | None]:
    """Words such as "last month" count back from the latest review, not from today."""
    year = (
        latest.year - 1
        if re.search("last year|去年", text)
        else latest.year
        if re.search("this year|今年", text)
        else None
    )
    written = [
        match
        for match in _DATE.finditer(text)
        if match["name"] != "may"
        or match["of"]
        or text[: match.start()].endswith(("in ", "since "))
    ]
    try:
        bounds = [period_bounds(_written_period(match, latest, year)) for match in written]
    except ValueError:  # a model number, not a date
        bounds = []
    if len(bounds) == 1:
        before, after = text[: written[0].start()], text[written[0].end() :]
        if re.search(r"(since|from) $", before) or re.match("份?(以来|起|开始|至今)", after):
            return _day(bounds[0][0]), None
        if before.endswith("after ") or re.match("份?[以之]后", after):
            return _day(bounds[0][1] + pd.Timedelta(days=1)), None
        if before.endswith("before ") or re.match("份?[以之]前", after):
            return None, _day(bounds[0][0] - pd.Timedelta(days=1))
    if bounds:
        return _day(min(bounds)[0]), _day(max(bounds)[1])
    if match := re.search(
        rf"(?:last|past|近|过去) ?(?:(\d{{1,3}}|{_NUMERAL})|半) ?个?({_UNIT})|past ({_UNIT})", text
    ):
        count = _number(match[1]) if match[1] else 1 if match[3] else 0.5
        return _day(latest - pd.Timedelta(days=count * _DAYS[_UNITS[match[2] or match[3]]])), None
    if match := re.search(rf"(this |last |本|这个?|今|上个?|去)({_UNIT})", text):
        period = latest.to_period(_UNITS[match[2]]) - int(match[1][0] in "l上去")
        return _day(period.start_time), None if "since " in text else _day(period.end_time)
    return (
        (_day(latest - pd.Timedelta(days=30)), None)
        if re.search(r"recently|lately|最近|近期", text)
        else (None, None)
    )


def read_subject(question: str, reviews: Reviews) -> Subject:
    text, frame = fold(question[:500]), reviews.source.frame
    brands = _mentioned(text, reviews.source.brands)
    products = _mentioned(
        text,
        (frame["product"][frame.brand.isin(brands)] if brands else frame["product"])
        .dropna()
        .unique(),
    )
    for name in (*products, *brands):
        text = text.replace(fold(name), " ")
    since, until = _period(text, latest) if pd.notna(latest := frame.date.max()) else (None, None)
    return Subject(None, brands, products, _aspect(text, reviews), _stars(text), since, until)
