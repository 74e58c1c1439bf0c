"""Clean review text: markup out, personal details masked."""

import html
import re
import unicodedata
from collections.abc import Callable

import pandas as pd

from reviewkit.resources import knowledge
from reviewkit.reviews.masking import mask
from reviewkit.text.search import matches

# Only real tags: "I <3 it" and "price < 10" are prose.
_TAGS = (
    "a|b|i|u|p|br|hr|em|strong|span|div|ul|ol|li|img|font|h[1-6]|table|tr|td|blockquote|input|video"
)
_TAG = rf"</?(?:{_TAGS})(?:\s+[a-z-]+\s*=[^<>]{{0,2000}})?\s*/?>"
_ENTITY = r"&(?:[a-zA-Z]{2,8}|#\d{2,7}|#x[0-9a-fA-F]{2,6});"
_ACCENT = "[\u0300-\u036f]"  # a Mac may write é as two characters


def _rewrite(cells: pd.Series, candidates: str, change: Callable[[str], str]) -> pd.Series:
    """Run a Python function on only the few cells that a fast pattern picks out."""
    chosen = matches(cells, candidates)
    if not chosen.any():
        return cells
    cells = cells.copy()
    cells[chosen] = [change(text).strip() for text in cells[chosen]]
    return cells


def _strip_markup(text: str) -> str:
    for _ in range(2):  # some exports escape twice
        text = re.sub(_ENTITY, lambda found: html.unescape(found[0]), text)
    text = re.sub(r"(?i)<br\s*/?>|</(?:p|div|li)>", "\n", text)
    text = re.sub(_TAG, "", text, flags=re.IGNORECASE)
    text = unicodedata.normalize("NFC", text)
    return re.sub(r"(?:_x000D_|\r)\n?", "\n", text).replace("\xa0", " ").replace("\0", "")


def mask_cells(cells: pd.Series) -> pd.Series:
    return _rewrite(cells, knowledge("personal")["candidates"], mask)


def blank_placeholders(cells: pd.Series) -> pd.Series:
    """Empty the cells that only say NULL, 空 or the like."""
    placeholders = "|".join(map(re.escape, knowledge("headers")["blanks"]))
    blank = matches(cells, f"^(?:{placeholders})$")
    return cells.mask(blank, "") if blank.any() else cells


def clean_label(cells: pd.Series, masked: bool) -> pd.Series:
    codes, distinct = pd.factorize(cells)
    labels = _rewrite(pd.Series(distinct), f"{_ENTITY}|{_ACCENT}", _strip_markup)
    if masked:  # a bare number is a shop's code
        labels = labels.where(labels.str.fullmatch(r"\d{1,10}|\d{12,}"), mask_cells(labels))
    tidy = pd.array([" ".join(label.split()) for label in labels.tolist()], "str")
    return pd.Series(tidy.take(codes), cells.index)


def clean_text(cells: pd.Series) -> pd.Series:
    marked_up = r"<[a-zA-Z/]|&#?\w+;|[\r\xa0\x00]|_x000D_|" + _ACCENT
    return mask_cells(_rewrite(cells, marked_up, _strip_markup))
