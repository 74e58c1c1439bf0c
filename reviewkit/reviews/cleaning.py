"""Clean review text: markup out, phone numbers and e-mail addresses masked."""

import html
import re
import unicodedata
from collections.abc import Callable

import pandas as pd

from reviewkit.resources import knowledge
from reviewkit.text.search import matches

# Only real tags: "I <3 it" and "price < 10" are prose.
_TAGS = (
    "a|b|i|u|p|br|hr|em|strong|span|div|ul|ol|li|img|font|h[1-6]|table|tr|td|blockquote|input|video"
)
_TAG = rf"</?(?:{_TAGS})(?:\s+[a-z-]+\s*=[^<>]{{0,2000}})?\s*/?>"
_ENTITY = r"&(?:[a-zA-Z]{2,8}|#\d{2,7}|#x[0-9a-fA-F]{2,6});"
_ACCENT = "[\u0300-\u036f]"  # a Mac may write é as two characters
EMAIL = (
    r"[A-Za-z0-9._%+-]{1,64}[@＠][A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){0,4}\.[A-Za-z]{2,12}"
)
PHONE = (
    r"(?:\+?86[ -]?)?[1１][3-9３-９]\d[ -]?\d{4}[ -]?\d{4}"
    r"|\(?0\d{2,3}[-) ] ?\d{3,4}[ -]?\d{4}|0\d{4} \d{6}"
    r"|(?:\+?1[ .-]?)?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}"
    r"|\+\d{1,3}(?:[ .-]?\(?\d\)?){8,12}"
)
_CONTACT = re.compile(
    rf"(?P<email>{EMAIL})|(?<![\dA-Za-z])(?<!\d-)(?:{PHONE})(?!-?\d)"
    r"|(?P<cue>(?i:call|phone|text me|whatsapp|tel\b|mobile|contact|电话|手机号|联系)\D{0,12})\d{7,12}(?!\d)"
)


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


def _mask(found: re.Match[str]) -> str:
    return "[email]" if found["email"] else f"{found['cue'] or ''}[phone]"


def mask_contacts(cells: pd.Series) -> pd.Series:
    """Replace phone numbers with [phone] and addresses with [email]."""
    return _rewrite(
        cells,
        r"[@＠][a-z0-9-]+\.|(?:[0-9０-９][ .()-]{0,2}){7}",
        lambda text: _CONTACT.sub(_mask, text),
    )


def blank_placeholders(cells: pd.Series) -> pd.Series:
    """Empty the cells that only say NULL, 空 or the like."""
    placeholders = "|".join(map(re.escape, knowledge("headers")["blanks"]))
    blank = matches(cells, f"^(?:{placeholders})$")
    return cells.mask(blank, "") if blank.any() else cells


def clean_label(cells: pd.Series) -> pd.Series:
    codes, distinct = pd.factorize(cells)
    labels = _rewrite(pd.Series(distinct), f"{_ENTITY}|{_ACCENT}", _strip_markup)
    tidy = pd.array([" ".join(label.split()) for label in labels.tolist()], "str")
    return pd.Series(tidy.take(codes), cells.index)


def clean_text(cells: pd.Series) -> pd.Series:
    marked_up = r"<[a-zA-Z/]|&#?\w+;|[\r\xa0\x00]|_x000D_|" + _ACCENT
    return mask_contacts(_rewrite(cells, marked_up, _strip_markup))
