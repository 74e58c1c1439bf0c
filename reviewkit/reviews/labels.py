"""A table of labels, as a team keeps it, in the one shape that a codebook learns from."""

from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from reviewkit.resources import knowledge
from reviewkit.reviews import files
from reviewkit.reviews.cleaning import clean_text

if TYPE_CHECKING:
    from reviewkit.reviews.view import Reviews


def _cells(labels: pd.DataFrame | str | Path) -> pd.DataFrame:
    """Trimmed text under our own headers, and missing where empty."""
    if not isinstance(labels, pd.DataFrame):
        labels = files.read_file(Path(labels).expanduser(), None)[0].cells
    headers = {
        word: name for name, words in knowledge("labels")["headers"].items() for word in words
    }
    table = labels.rename(columns=lambda header: headers.get(str(header).strip().lower()))
    table = table.loc[:, table.columns.notna() & ~table.columns.duplicated()]
    if "point" not in table or not {"id", "text"} & set(table):
        found = ", ".join(map(str, labels.columns))
        raise ValueError(
            f"Labels need the columns `point`, and `id` or `text`. These have: {found}."
        )
    table = table.astype("str").apply(lambda cells: cells.str.strip()).replace("", None)
    return table.dropna(how="all").reset_index(drop=True)


def _worded(cells: pd.Series, column: str) -> pd.Series:
    meanings = {
        word: value for value, words in knowledge("labels")[column].items() for word in words
    }
    values = cells.astype("str").str.lower().map(meanings).astype(object)
    for unknown in cells[cells.notna() & values.isna()]:
        raise ValueError(
            f"{unknown!r} in the column {column} is not one of: {', '.join(meanings)}."
        )
    return values


def _with_ids(reviews: "Reviews", table: pd.DataFrame) -> pd.DataFrame:
    """By the text where it is given, since a spreadsheet's own `id` may count anything."""
    rows = reviews.unfiltered.rows
    ids = pd.to_numeric(table.get("id", pd.Series(index=table.index)), errors="coerce")
    if "text" in table:
        texts = clean_text(table.text.fillna(""))
        own = reviews.texts(rows.index)
        known = pd.Series([*rows.index] * 2, [*own, *rows.text])
        agreed = ids.map(own).eq(texts) | ids.map(rows.text).eq(texts)
        ids = ids.where(agreed, texts.map(known[~known.index.duplicated()]))
    for row in table.index[~ids.isin(rows.index)]:
        cell = table["text" if "text" in table else "id"][row]
        raise ValueError(f"Row {row + 1} of the labels is none of these reviews: {cell!r:.60}.")
    # A review that the file holds twice is labelled by its counted row.
    table = table.assign(id=ids.astype(int))
    return table[table["id"].isin(reviews.unfiltered.counted.index)]


def _polarities(reviews: "Reviews", table: pd.DataFrame) -> pd.Series:
    """As given; else as elsewhere for that point; else as its reviews mostly lean."""
    given = _worded(table.get("polarity", pd.Series(index=table.index)), "polarity")
    leaning = table["id"].map(reviews.unfiltered.scores).groupby(table.point).transform("mean")
    guessed = leaning.gt(0.6).map({True: "positive", False: "negative"}).where(table.point.notna())
    return given.fillna(given.groupby(table.point).transform("first")).fillna(guessed)


def read_labels(reviews: "Reviews", labels: pd.DataFrame | str | Path) -> pd.DataFrame:
    """`id`, `point`, `polarity`, `makes`, and whether the row is of a `whole` review's points."""
    table = _with_ids(reviews, _cells(labels))
    table["point"] = table.point.astype("str").str.split(r"\s*[;；\n]\s*", regex=True)
    table = table.explode("point", ignore_index=True)
    table["point"] = table.point.mask(table.point.isin(knowledge("labels")["no_point"]))
    table["polarity"] = _polarities(reviews, table)
    if "makes" not in table:
        return table.assign(makes=True, whole=True)
    table["makes"] = _worded(table.makes, "makes")
    return table.dropna(subset=["makes", "point"]).assign(whole=False)
