"""Numbers written as words, in English and Chinese."""

import re

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_VALUES = {
    **{word: value for value, word in enumerate(_UNITS)},
    **{word: 10 * tens for tens, word in enumerate(_TENS, 2)},
    **{char: value for value, char in enumerate("零一二三四五六七八九")},
    "两": 2,
}
_SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 1e3,
    "million": 1e6,
    "billion": 1e9,
    "十": 10,
    "百": 100,
    "千": 1e3,
    "万": 1e4,
    "亿": 1e8,
}
_SUFFIXES = {"k": 1e3, "w": 1e4}  # numerals only after digits, as in 3k

ENGLISH = tuple(word for word in (*_VALUES, *_SCALES) if word.isascii())
CHINESE = "".join(char for char in (*_VALUES, *_SCALES) if not char.isascii())


def _whole_part(text: str) -> float:
    total = group = current = 0.0
    for piece in re.findall(r"\d+(?:\.\d+)?|[a-z]+|[一-鿿]", text):
        scale = _SCALES.get(piece) or _SUFFIXES.get(piece)
        if scale is None:
            current += float(piece) if piece[0].isdigit() else _VALUES.get(piece, 0)
        elif scale >= 1e3 and piece != "千":  # Chinese groups by 万, English by thousands
            total += ((group + current) or 1) * scale
            group = current = 0
        else:
            group += (current or 1) * scale
            current = 0
    return total + group + current


def numeral_value(text: str) -> float:
    """The value of "1,200", "3k", "four point five" or "三万五千", given in lower case."""
    whole, *decimals = re.split("点| point ", text.replace(",", ""))
    pieces = [piece for part in decimals for piece in re.findall(r"[a-z]+|.", part)]
    digits = "".join(str(_VALUES.get(piece, "")) for piece in pieces)
    return _whole_part(whole) + float(f"0.{digits}0")


def numerals_up_to(most: int) -> str:
    """A pattern for the English and Chinese words from one to `most`, which is under twenty."""
    words = [*_VALUES, "十", *(f"十{digit}" for digit in "一二三四五六七八九")]
    wanted = [word for word in words if 1 <= numeral_value(word) <= most]
    return "|".join(sorted(wanted, key=len, reverse=True))
