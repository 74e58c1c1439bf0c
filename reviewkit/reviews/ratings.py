"""Read ratings, however they are written, as 1 to 5 stars."""

import re
import unicodedata

import numpy as np
import pandas as pd

from reviewkit.resources import knowledge

_NUMBER = r"(\d+(?:[.,]\d+)?)"
# Two numbers in any language, as in "4,0 von 5 Sternen" and "5つ星のうち4.0".
_OUT_OF = re.compile(rf"\D{{0,12}}{_NUMBER}([^\d.,:-][^\d:]{{0,20}}){_NUMBER}\D{{0,14}}")
_BARE = re.compile(rf"'?(?:rated )?{_NUMBER}[ -]?(stars?|颗?星级?|分|★|⭐|%)?")
# What a page draws its stars with: a class such as a-star-4-5, or the width of a bar.
_CLASS = re.compile(r"(?:[a-z -]*[ -])?stars?[ _-]?(?:[a-z]+-)?(\d+)(?:[-_.](\d))?(?: [a-z -]*)?")
_WIDTH = re.compile(r"width: ?([\d.]+%);?")
_SIGNS = {"1": "5", "0": "3", "-1": "1"}


def _read(value: str) -> tuple[float, float]:
    """The number in a cell and the top of its scale, each NaN if not stated."""
    value = unicodedata.normalize("NFKC", value).lower().replace("\ufe0f", "").strip()
    word = re.sub(r" stars?$|颗?星$", "", value)
    if stars := knowledge("values")["rating_words"].get(word):
        return stars, 5
    if re.fullmatch(r"[★⭐🌟*☆✩ ]+", value):
        return len(re.findall("[★⭐🌟*]", value)), 5
    if found := _CLASS.fullmatch(value):
        return float(f"{found[1]}.{found[2] or 0}"), np.nan
    if re.fullmatch(r"\d(?:\.\d+)?e[+-]0\d", value):  # a spreadsheet's scientific format
        return float(value), np.nan
    value = _WIDTH.sub(r"\1", value)
    if found := _OUT_OF.fullmatch(value):
        mark, top = sorted(float(found[place].replace(",", ".")) for place in (1, 3))
        if top in (5, 10, 100) or (found[2].strip() in ("/", "out of") and top <= 20):
            return mark, top
    if found := _BARE.fullmatch(value):
        top = 100 if found[2] == "%" else np.nan
        return float(found[1].replace(",", ".")), top
    return np.nan, np.nan


def _scale(numbers: np.ndarray) -> float:
    """The top of the scale. A few stray values do not change it."""
    numbers = numbers[numbers > 0]
    if len(numbers) and numbers.max() <= 1 and numbers.min() < 1:
        return 1
    if not len(numbers) or np.mean(numbers <= 5) >= 0.9:
        return 5
    if np.sum(numbers > 5) < min(2, len(numbers) / 4):
        return 5
    if np.mean(numbers <= 10) >= 0.9:
        return 10 if np.any((numbers > 7) & (numbers <= 10)) else numbers[numbers <= 7].max()
    return 50 if set(numbers) <= {10, 20, 30, 40, 50} else 100


def parse_ratings(cells: pd.Series, scale: float | None = None) -> tuple[np.ndarray, float]:
    """Stars from 1 to 5, NaN where unreadable, and the scale that bare numbers were on."""
    codes, distinct = pd.factorize(cells)
    written = set(distinct) - {""}
    if written == {"0", "1"}:
        scale = scale or 1
    elif "-1" in written and len(written) > 1 and written <= _SIGNS.keys():
        distinct = distinct.map(lambda value: f"{_SIGNS[value]}/5" if value else "")
    readings = np.array([_read(value[:60]) for value in distinct], float).reshape(-1, 2)
    numbers, tops = readings[codes].T
    scale = scale or _scale(numbers[np.isnan(tops)])
    tops = np.where(np.isnan(tops) | (tops == 0), scale, tops)
    # On five stars 0 means "not rated"; on longer scales it is the worst mark.
    valid = (numbers <= tops) & ((numbers >= 0.5) | (tops > 5) | (tops == 1))
    # Short scales start at 1, so they are stretched; long ones and fractions are divided.
    stretched = 1 + 4 * (numbers - 1) / np.maximum(tops - 1, 1)
    stars = np.where((tops > 1) & (tops < 10), stretched, numbers * 5 / tops)
    return np.where(valid, np.maximum(stars, 1), np.nan), scale


def _marks(cells: pd.Series) -> pd.Series:
    return cells.str.extract(_NUMBER)[0].dropna().str.replace(",", ".").map(float).astype(float)


def is_fine(cells: pd.Series) -> bool:
    """Whether the marks are finer than the half stars that one buyer can give."""
    marks = _marks(cells)
    return bool(marks.max() > 1 and (marks % 0.5 > 0).mean() >= 0.3)


def is_average(cells: pd.Series, products: pd.Series) -> bool:
    """Whether these are products' mean ratings: finer than half stars, or fixed by the product."""
    marks = _marks(cells)
    if marks.empty or marks.max() <= 1 or (marks % 1 == 0).all():
        return False
    by_product = marks.groupby(products)
    if len(marks) >= 5 * by_product.ngroups and by_product.nunique().max() == 1:
        return True
    return is_fine(cells) and bool(products.eq("").all())


def star_level(ratings: pd.Series) -> pd.Series:
    """Whole stars, with halves rounded up."""
    return np.floor(ratings + 0.5)
