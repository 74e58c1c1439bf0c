"""A table of labels, as a team keeps it, in the one shape that a codebook learns from."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from reviewkit.resources import knowledge
from reviewkit.reviews import files
from reviewkit.reviews.cleaning import clean_text

if TYPE_CHECKING:
    from reviewkit.reviews.view import Reviews


def _role(header: object) -> str | None:
    """ "Tag 2" is a column of points too."""
    key = re.sub(r"[\s_\d]", "", str(header).lower())
    return next(
        (role for role, words in knowledge("labels")["headers"].items() if key in words), None
    )


def _ticked(table: pd.DataFrame) -> pd.DataFrame:
    """Of the columns that hold only ticks: the header where one is ticked."""
    words = knowledge("labels")["makes"]
    cells = table.apply(lambda own: own.str.lower())
    ticks = cells.isin(words[True])
    columns = table.columns[(ticks | cells.isin(words[False]) | cells.isna()).all() & ticks.any()]
    return pd.DataFrame({name: ticks[name].map({True: str(name)}) for name in columns})


def _cells(labels: pd.DataFrame | str | Path) -> pd.DataFrame:
    """Trimmed text under our own headers, and missing where empty."""
    if not isinstance(labels, pd.DataFrame):
        labels = files.read_file(Path(labels).expanduser(), None)[0].cells
    cells = labels.astype("str").apply(lambda own: own.str.strip()).replace("", None)
    cells = cells.dropna(how="all").reset_index(drop=True)
    roles = cells.columns.map(_role)
    points = (
        cells.loc[:, roles == "point"] if "point" in roles else _ticked(cells.loc[:, roles.isna()])
    )
    if points.columns.empty or not {"id", "review_id", "text"} & set(roles):
        found = ", ".join(map(str, labels.columns))
        raise ValueError(
            f"Labels need the columns `point`, and `id` or `text`. These have: {found}."
        )
    table = cells.set_axis(roles, axis=1).loc[:, roles.notna() & ~roles.duplicated()]
    return table.assign(point=[";".join(filter(pd.notna, row)) for row in points.to_numpy()])


def _names(cells: pd.Series) -> pd.Series:
    """A list for each cell. A comma parts two names only if one of them is also used elsewhere."""
    named = cells.str.split(r"\s*[;；\n]\s*", regex=True).explode()
    parts = named.str.split(r"\s*[,，、|/]\s*", regex=True)
    uses = parts[~named.duplicated()].explode().value_counts()
    several = parts.map(lambda own: uses[own].max() > 1)
    named = parts.where(several, named.map(lambda name: [name])).explode()
    blank = named.str.lower().isin(knowledge("labels")["no_point"])
    return named.mask(blank).groupby(level=0).agg(list)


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
    if "review_id" in table:
        shops = reviews.shop_ids
        ids = table.review_id.map(
            pd.Series(shops.index, shops)[lambda own: ~own.index.duplicated()]
        )
    if "text" in table:
        texts = clean_text(table.text.fillna(""))
        own = reviews.texts(rows.index)
        known = pd.Series([*rows.index] * 2, [*own, *rows.text])
        agreed = ids.map(own).eq(texts) | ids.map(rows.text).eq(texts)
        ids = ids.where(agreed, texts.map(known[~known.index.duplicated()]))
    for row in table.index[~ids.isin(rows.index)]:
        cell = table.filter(["text", "review_id", "id"]).iloc[row, 0]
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
    table["point"] = _names(table.point.astype("str")) if len(table) else []
    table = table.explode("point", ignore_index=True)
    table["polarity"] = _polarities(reviews, table)
    if "makes" not in table:
        return table.assign(makes=True, whole=True)
    table["makes"] = _worded(table.makes, "makes")
    return table.dropna(subset=["makes", "point"]).assign(whole=False)
