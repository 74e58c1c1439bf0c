"""One table's words and labels, cleaned; and its other columns, without those of people."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from reviewkit.reviews import cleaning, flags
from reviewkit.reviews.columns import ROLES, Layout, is_personal
from reviewkit.reviews.headers import says
from reviewkit.reviews.refusals import refusal
from reviewkit.reviews.tables import Table
from reviewkit.text import language
from reviewkit.text.search import matches

MAX_CHARACTERS = 100_000
_NO_ANSWER = r"^(?:无|没有|暂无|暂时没有|none|nothing|no|n/?a)[.。!！]?$"


@dataclass(frozen=True)
class Part:
    """`rows` has a column for each role, with the rating and the date still as written."""

    table: Table
    layout: Layout
    rows: pd.DataFrame
    others: pd.DataFrame
    stable: pd.DataFrame  # the other columns that a repeated row would repeat
    dropped: list[str]


def _words(table: Table, name: str) -> pd.Series:
    cells = cleaning.blank_placeholders(table.cells[name])
    lengths = cells.str.len()
    if lengths.max() > MAX_CHARACTERS:
        row = lengths.argmax() + 1
        raise refusal(
            "too_long", name=table.label, row=row, size=lengths.max(), most=MAX_CHARACTERS
        )
    return cleaning.clean_text(cells)


def _joined(text: pd.Series, more: pd.Series) -> pd.Series:
    added = more.ne("") & more.ne(text) & ~matches(more, _NO_ANSWER) & ~flags.is_default_text(more)
    if not added.any():
        return text
    own_words = text.mask(flags.is_default_text(text), "")
    return (own_words + "\n" + more).str.strip().where(added, text)


def _written(table: Table, layout: Layout) -> dict[str, pd.Series]:
    """The `first_text` is as it was posted: before follow-ups, and untranslated."""
    roles = layout.roles
    text = _words(table, roles["text"])
    for name in layout.answers:
        text = _joined(text, _words(table, name))
    columns = {"first_text": text, "text": text}
    if "title" in roles:
        columns["title"] = _words(table, roles["title"])
    if "text" in layout.translations:
        foreign = language.detect(text).eq("other") & table.cells[layout.translations["text"]].ne(
            ""
        )
        for role, name in layout.translations.items():
            columns[role] = columns[role].mask(foreign, _words(table, name))
        columns["translated"] = foreign
    if "followup" in roles:
        columns["text"] = _joined(columns["text"], _words(table, roles["followup"]))
    return columns


def _rows(table: Table, layout: Layout) -> pd.DataFrame:
    blank = pd.Series("", table.cells.index, dtype="str")
    columns = dict.fromkeys(ROLES, blank) | {"translated": pd.Series(False, blank.index)}
    for role, name in layout.roles.items():
        if role not in ("text", "title", "followup"):
            columns[role] = cleaning.blank_placeholders(table.cells[name])
    for role in {"product", "brand", "variant"} & layout.roles.keys():
        columns[role] = cleaning.clean_label(columns[role], masked=role == "variant")
    columns |= _written(table, layout)
    if (
        "review_id" in layout.roles
        and columns["review_id"].nunique() < columns["text"].nunique() / 2
    ):
        columns["review_id"] = blank  # a product's or a batch's id, not a review's
    damaged = np.any([matches(column, "\ufffd") for _, column in table.cells.items()], axis=0)
    return pd.DataFrame(columns).assign(damaged=damaged, ragged=table.ragged > 0)


def _other_columns(table: Table, layout: Layout) -> list[str]:
    """The columns that the core does not hold: the shop's id too, and a translated original."""
    roles: Mapping[str, str] = layout.roles
    kept = {roles.get(role) for role in ("review_id", *layout.translations)}
    return [name for name in table.cells if name in kept or name not in roles.values()]


def _is_stable(name: str, cells: pd.Series) -> bool:
    """False for vote counts and row numbers, which change from one export to the next."""
    if says(name, "volatile"):
        return False
    return not (says(name, "meaningless") and cells.is_unique)


def read_part(table: Table, layout: Layout) -> Part:
    cells = table.cells
    others = _other_columns(table, layout)
    personal = [name for name in others if is_personal(name, cells[name])]
    kept = [name for name in others if name not in personal]
    stable = [name for name in others if _is_stable(name, cells[name])]
    dropped = [*filter(None, [layout.roles.get("author")]), *personal]
    return Part(table, layout, _rows(table, layout), cells[kept], cells[stable], dropped)
