"""The numbers in a sentence, in digits or in words, English or Chinese."""

import re
from dataclasses import dataclass

from reviewkit.text.numerals import CHINESE, ENGLISH, numeral_value
from reviewkit.text.tokens import fold

_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_WORD = "|".join(sorted(ENGLISH, key=len, reverse=True))
_HAN = f"[{CHINESE}]+"
_AMOUNT = rf"(?:\d+(?:,\d{{3}})*(?:\.\d+)?(?:[万千亿]|[kw]\b| (?:thousand|million|billion))?|\b(?:{_WORD})(?:[ -](?:and |point )?(?:{_WORD}))*\b|{_HAN}(?:点{_HAN})?)"
_NUMBER = re.compile(
    r"(?P<date>\d{4}-\d\d(?:-\d\d)?)"
    rf"|(?P<top>{_AMOUNT}) (?:out of|in) (?:every )?(?P<bottom>{_AMOUNT})"
    rf"|(?P<whole>{_HAN})分之(?P<part>{_AMOUNT})"
    rf"|\b(?:(?P<times>a|one|two|three|four|nine)[ -](?P<fraction>third|quarter|fifth|tenth)s? of|half of)\b|(?P<half>一半|半数|过半)"
    r"|(?P<vague>\b(?:dozens|hundreds|thousands|millions|twice|double|triple|every (?:buyer|customer|review)\w*|all (?:buyers|customers|reviewers)|everyone (?:loves|agrees))\b|[数上几成][十百千万]+|翻倍|人人都|无一差评)"
    rf"|(?P<amount>{_AMOUNT})(?P<unit> ?%| ?per ?cent|成(?!为|分|功|熟|本|人|品))?"
)
# Chinese numerals are figures only before a measure: 十分好, 一起 and 百搭 are not.
_MEASURE = re.compile(
    r"多?余?(?:[位名条人倍星年月天元块折克瓦度]|个?小时|分钟|个月|好评|用户|买家|顾客|销量|毫安|公斤|秒)"
)


@dataclass(frozen=True)
class Number:
    start: int
    end: int
    value: float | str  # text for a date or a vague amount, which only the same text supports
    percent: bool = False
    precision: float = 0.5  # how far the true figure may be from the written one

    def supports(self, claimed: "Number") -> bool:
        if isinstance(self.value, str):
            date_or_year = isinstance(claimed.value, str) or claimed.value > 1900
            return date_or_year and self.value.startswith(str(claimed.value).removesuffix(".0"))
        if isinstance(claimed.value, str) or self.percent != claimed.percent:
            return False
        return abs(self.value - claimed.value) <= claimed.precision + 1e-9


def _is_score(match: re.Match[str]) -> bool:
    """Whether "4.5 out of 5" or "7 in 31" states two figures, where "9 in 10" states a share."""
    bottom = numeral_value(match["bottom"])
    if bottom == 5:
        following = match.string[match.end() : match.end() + 7]
        return "." in match["top"] or "star" in following
    return bottom not in (2, 3, 4, 10, 100)


def _score(match: re.Match[str]) -> list[Number]:
    # The five of "out of five" is the scale, and claims nothing.
    names = ["top"] if match["bottom"] in ("5", "five") else ["top", "bottom"]
    return [Number(*match.span(name), numeral_value(match[name]), precision=0.05) for name in names]


def _ratio(match: re.Match[str]) -> Number:
    """As in "9 out of 10" or 三分之一."""
    top = numeral_value(match["top"] or match["part"])
    bottom = numeral_value(match["bottom"] or match["whole"])
    precision = 0.5 if bottom == 100 else 2
    return Number(*match.span(), 100 * top / max(bottom, 1), percent=True, precision=precision)


def _fraction(match: re.Match[str]) -> Number:
    """As in "two thirds of" or 一半."""
    times = 1 if match["times"] in (None, "a") else numeral_value(match["times"])
    parts = _PARTS[match["fraction"] or "half"]
    return Number(*match.span(), 100 * times / parts, percent=True, precision=2)


def _decimal_places(amount: str) -> int:
    if decimals := re.search(r"\.(\d+)", amount):
        return len(decimals[1])
    return 1 if "点" in amount or "point" in amount else 0


def _amount(match: re.Match[str]) -> Number:
    value = numeral_value(match["amount"])
    if match["unit"] == "成":  # tenths
        return Number(*match.span(), 10 * value, percent=True, precision=2)
    precision = 0.5 / 10 ** _decimal_places(match["amount"])
    return Number(*match.span(), value, percent=bool(match["unit"]), precision=precision)


def _is_figure(match: re.Match[str]) -> bool:
    """False for numerals that are ordinary words, as in "this one" or 十分好."""
    amount = match["amount"]
    if match["unit"] or amount[0].isdigit():
        return True
    before = match.string[: match.start()]
    after = match.string[match.end() :]
    if amount == "one":
        counted = re.match(r"[ -](year|month|hour|star|review|buyer)", after)
        return before.endswith("number ") or bool(counted)
    if amount == "一":
        return after.startswith(("年", "星"))
    return amount.isascii() or bool(_MEASURE.match(after))


def _read(match: re.Match[str]) -> list[Number]:
    if match["date"] or match["vague"]:
        return [Number(*match.span(), match[0])]
    if match["top"] and _is_score(match):
        return _score(match)
    if match["top"] or match["whole"]:
        return [_ratio(match)]
    if not match["amount"]:
        return [_fraction(match)]
    return [_amount(match)] if _is_figure(match) else []


def find_numbers(text: str) -> list[Number]:
    """Every figure stated, with percentages and fractions on a scale of 100."""
    return [number for match in _NUMBER.finditer(fold(text)) for number in _read(match)]
