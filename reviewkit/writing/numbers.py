"""The numbers in a sentence, in digits or in words, English or Chinese."""

import re
from dataclasses import dataclass

from reviewkit.text.tokens import fold

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_UNITS.split())} | {
    word: 20 + 10 * place for place, word in enumerate(_TENS.split())
}
_VALUES |= {char: value for value, char in enumerate("零一二三四五六七八九")} | {"两": 2}
_SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 1e3,
    "k": 1e3,
    "million": 1e6,
    "billion": 1e9,
    "十": 10,
    "百": 100,
    "千": 1e3,
    "万": 1e4,
    "w": 1e4,
    "亿": 1e8,
}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}
_WORD = "|".join(
    sorted(
        [*_UNITS.split(), *_TENS.split(), "dozen", "hundred", "thousand", "million", "billion"],
        key=len,
        reverse=True,
    )
)
_HAN = "[零一二两三四五六七八九十百千万亿]+"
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
            return self.value.startswith(str(claimed.value).removesuffix(".0")) and (
                isinstance(claimed.value, str) or claimed.value > 1900
            )
        return (
            not isinstance(claimed.value, str)
            and self.percent == claimed.percent
            and abs(self.value - claimed.value) <= claimed.precision + 1e-9
        )


def _value(text: str) -> float:
    whole, *decimals = re.split("点| point ", text.replace(",", ""))
    total = group = current = 0.0
    for piece in re.findall(r"\d+(?:\.\d+)?|[a-z]+|[一-鿿]", whole):
        if (scale := _SCALES.get(piece)) is None:
            current += float(piece) if piece[0].isdigit() else _VALUES.get(piece, 0)
        elif scale >= 1e4 or (scale >= 1e3 and piece != "千"):
            total, group, current = total + ((group + current) or 1) * scale, 0, 0
        else:
            group, current = group + (current or 1) * scale, 0
    digits = "".join(
        str(_VALUES.get(piece, "")) for part in decimals for piece in re.findall(r"[a-z]+|.", part)
    )
    return total + group + current + float(f"0.{digits}0")


def find_numbers(text: str) -> list[Number]:
    """Every figure stated, with percentages and fractions on a scale of 100."""
    folded, found = fold(text), []
    for match in _NUMBER.finditer(folded):
        span = match.span()
        if match["date"] or match["vague"]:
            found.append(Number(*span, match[0]))
        elif match["top"] and (
            _value(match["bottom"]) not in (2, 3, 4, 10, 100)
            and (
                "." in match["top"]
                or _value(match["bottom"]) != 5
                or "star" in folded[span[1] : span[1] + 7]
            )
        ):
            found += [
                Number(*match.span(name), _value(match[name]), precision=0.05)
                for name in ("top", "bottom")
                if match[name] not in ("5", "five") or name == "top"
            ]
        elif match["top"] or match["whole"]:
            top, bottom = (
                _value(match["top"] or match["part"]),
                _value(match["bottom"] or match["whole"]),
            )
            found.append(
                Number(*span, 100 * top / max(bottom, 1), True, 0.5 if bottom == 100 else 2)
            )
        elif not (amount := match["amount"]):
            found.append(
                Number(
                    *span,
                    100 * _VALUES.get(match["times"], 1) / _PARTS[match["fraction"] or "half"],
                    True,
                    2,
                )
            )
        elif match["unit"] or _is_figure(amount, folded, span):
            tenths = match["unit"] == "成"
            places = (
                len(decimals[1])
                if (decimals := re.search(r"\.(\d+)", amount))
                else int("点" in amount or "point" in amount)
            )
            found.append(
                Number(
                    *span,
                    _value(amount) * (10 if tenths else 1),
                    bool(match["unit"]),
                    2 if tenths else 0.5 / 10**places,
                )
            )
    return found


def _is_figure(amount: str, text: str, span: tuple[int, int]) -> bool:
    if amount[0].isdigit():
        return True
    if amount == "one":
        return text[: span[0]].endswith("number ") or bool(
            re.match(r"[ -](year|month|hour|star|review|buyer)", text[span[1] :])
        )
    return amount.isascii() or (
        bool(_MEASURE.match(text, span[1])) and (amount != "一" or text[span[1]] in "年星")
    )
