"""Several exports as one history: what their names stand for, and where they overlap."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from reviewkit.resources import knowledge
from reviewkit.reviews.tables import Table
from reviewkit.text.search import byte_lengths, matches

_SAME_REVIEW = [
    "first_text",
    "title",
    "rating",
    "written_day",
    "product",
    "variant",
    "author",
    "owner",
]
_LEAST_DATED = 10  # rows, for an export to have a period
_OWN_WORDS = 20  # bytes, of a text that was written on no other day
_LEAST_PROOF = 3  # rows


def without_periods(name: str) -> str:
    """What is left of a file's name without its dates, pages, star levels and filler."""
    words = re.sub(r"[_\s/\\]+", " ", name)
    if re.fullmatch(r"\d{1,3}", words):
        return ""
    rest = re.sub("|".join(knowledge("headers")["not_a_product"]), " ", words, flags=re.IGNORECASE)
    if rest == words:
        return name
    return " ".join(filter(lambda word: re.search(r"\w", word), rest.split())).strip("-.")


def _in_succession(dates: pd.Series, names: pd.Series) -> bool:
    """Whether each name's reviews mostly start where those of the one before end."""
    by_name = dates.groupby(names)
    if by_name.count().min() < _LEAST_DATED:
        return False
    spans = pd.DataFrame({"first": by_name.quantile(0.05), "last": by_name.quantile(0.95)})
    spans = spans.sort_values("first")
    return bool((spans["first"] > spans["last"].shift())[1:].all())


def _share_reviews(texts: pd.Series, names: pd.Series) -> bool:
    """Whether each name has a tenth of its longer texts in common with another."""
    rows = pd.DataFrame({"text": texts, "name": names})[texts.str.len() >= 15].drop_duplicates()
    shared = rows.text.duplicated(keep=False).groupby(rows.name).mean()
    return bool(shared.min() >= 0.1)


def _product_names(tables: Sequence[Table]) -> list[str]:
    """The file's or the sheet's name, or both where it takes both to tell them apart."""
    files = [without_periods(table.stem) for table in tables]
    sheets = [without_periods(table.sheet or "") for table in tables]
    if len(set(files)) == 1:
        return sheets
    return [f"{file} {sheet}".strip() for file, sheet in zip(files, sheets, strict=True)]


def stand_in_products(tables: Sequence[Table], rows: pd.DataFrame) -> pd.Series:
    """For each row, its export's name if that is a product's, and otherwise nothing."""
    names = pd.Series(_product_names(tables), dtype="str").take(rows.export).set_axis(rows.index)
    distinct = pd.Series(names.unique())
    numbered = distinct.str.replace(r"\d+", "", regex=True).nunique() == 1
    # Two products can follow each other by chance; three hardly do.
    successive = (numbered or len(distinct) > 2) and _in_succession(rows.date, names)
    if len(distinct) == 1 or successive or _share_reviews(rows.first_text, names):
        return names.str[:0]
    return names


def _next_export(rows: pd.DataFrame, key: list[str]) -> pd.Series:
    """The next export that has a row with the same key. The second of two equals pairs a second."""
    group = rows.groupby(key, dropna=False, sort=False).ngroup()
    occurrence = group.groupby([group, rows.export]).cumcount()
    return rows.export.groupby([group, occurrence]).shift(-1)


def _superseded_by_id(rows: pd.DataFrame) -> pd.Series:
    """Row numbers recur as well. Real ids show in that their rows agree in the text or the day."""
    rows = rows[rows.review_id != ""]
    later = rows.groupby(["review_id", "product", "owner"])[["export", "first_text", "date"]].shift(
        -1
    )
    repeated = later.export.notna() & (later.export != rows.export)
    agrees = (later.first_text == rows.first_text) | (later.date == rows.date)
    trusted = rows.real_id | (agrees[repeated].mean() >= 0.8 and rows.date.nunique() != 1)
    return repeated & trusted


def _superseded_by_content(rows: pd.DataFrame) -> pd.Series:
    """Two buyers may both write 好评, so a short text counts only where the exports overlap."""
    later = _next_export(rows, _SAME_REVIEW)
    repeated = later.notna()
    pairs = [rows.export, later]
    whole_day = repeated.groupby([rows.export, rows.date.dt.normalize()]).transform("mean") >= 0.8
    proof = (rows.unmistakable | whole_day) & repeated
    overlapping = proof.groupby(pairs).transform("sum") >= _LEAST_PROOF
    on_one_day = rows.date.dt.normalize().groupby(rows.first_text).transform("nunique") == 1
    own_words = on_one_day & (byte_lengths(rows.first_text) >= _OWN_WORDS)
    return repeated & (rows.unmistakable | overlapping | own_words)


def _recency(table: Table) -> tuple[int, int, list[int], float]:
    """By its turn in a project, by what its name says, as "old" and "v2" do, and then by when the file was saved."""
    words = knowledge("headers")
    name = f"{table.stem} {table.sheet or ''}".lower()
    said = bool(re.search(words["later"], name)) - bool(re.search(words["earlier"], name))
    numbers = list(map(int, re.findall(r"\d+", name)))
    saved = table.path.stat().st_mtime if table.path else 0
    return table.options.turn, said, numbers, saved


def _edited(rows: pd.DataFrame) -> pd.Series:
    """Without ids: by the same named buyer, on the same day and product, in a later export."""
    named = rows.author.ne("") & rows.date.notna() & ~rows.real_id
    named &= ~matches(rows.author, knowledge("headers")["anonymous"])
    rows = rows[named]
    rows = rows[~rows.duplicated(["export", "author"], keep=False)]
    return _next_export(rows, ["author", "written_day", "product", "variant", "stand_in"]).notna()


def held_again(rows: pd.DataFrame) -> np.ndarray:
    """By id, the rows that an export further down holds again, perhaps edited."""
    found = _superseded_by_id(rows).reindex(rows.index, fill_value=False)
    if not rows.real_id.all():  # rows with different real ids differ, whatever they say
        found |= _superseded_by_content(rows[~found]).reindex(rows.index, fill_value=False)
        found |= _edited(rows).reindex(rows.index, fill_value=False)
    return found.sort_index().to_numpy(bool)


def superseded(rows: pd.DataFrame, tables: Sequence[Table]) -> np.ndarray:
    """The rows that a later export holds again. Later is by its newest review."""
    newest = rows.date.groupby(rows.export).transform("max")
    ranked = sorted(range(len(tables)), key=lambda export: _recency(tables[export]))
    order = pd.DataFrame({"newest": newest, "tie": np.argsort(ranked)[rows.export]})
    return held_again(rows.loc[order.sort_values(["newest", "tie"], na_position="first").index])
