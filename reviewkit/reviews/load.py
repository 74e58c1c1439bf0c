"""`rk.load`."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict, Unpack

import pandas as pd

from reviewkit.reviews import datasets, files
from reviewkit.reviews.assemble import Options, assemble
from reviewkit.reviews.codebook import Codebook, as_codebook
from reviewkit.reviews.columns import ROLES
from reviewkit.reviews.periods import period_bounds
from reviewkit.reviews.products import describe_products
from reviewkit.reviews.quota import quota_sign
from reviewkit.reviews.refusals import refusal, worded_in
from reviewkit.reviews.source import Source
from reviewkit.reviews.tables import Table, from_frame
from reviewkit.reviews.view import Reviews
from reviewkit.running import progress
from reviewkit.saving import protect
from reviewkit.text import taxonomy
from reviewkit.threads import lean_libraries, return_memory
from reviewkit.wording import Wording

# The samples say this in their column `origin`, which survives being saved and loaded again.
SYNTHETIC = "reviewkit-synthetic"
Column = str | int | bool | None


class Columns(TypedDict, total=False):
    text: Column | Sequence[str | int]
    title: Column
    rating: Column
    date: Column
    product: Column
    brand: Column
    variant: Column
    followup: Column
    review_id: Column
    author: Column


def _is_source(item: Any) -> bool:
    if not isinstance(item, str):
        return isinstance(item, Path | pd.DataFrame)
    return len(item) < 250 and (
        item in datasets.catalogue()
        or item.lower().endswith(files.SUFFIXES)
        or (bool(item) and Path(item[:80]).is_dir())
    )


def _from_path(source: str | Path, encoding: str | None) -> list[Table]:
    if not Path(source).is_file():
        if source in datasets.catalogue():
            return datasets.read_dataset(str(source))
        source = datasets.own_files().get(str(source), source)
    paths = files.find_files(source)
    names_repeat = len({path.name for path in paths}) < len(paths)
    tables = []
    for path in progress(paths, len(paths), "Loading"):
        for table in files.read_file(path, encoding):
            name = f"{path.parent.name} {table.name}" if names_repeat else table.name
            tables.append(replace(table, name=name))
    return tables


def _tables(source: Any, encoding: str | None) -> list[Table]:
    if isinstance(source, pd.DataFrame):
        return [from_frame(source, "DataFrame")]
    if isinstance(source, pd.Series):
        return [from_frame(source.to_frame("text"), "Series")]
    if isinstance(source, str | Path):
        return _from_path(source, encoding)
    if not isinstance(source, Sequence) or isinstance(source, bytes) or not source:
        raise refusal("not_a_source", source=f"{source!r:.60}")
    # One real file among them makes it a list of sources, so that a mistyped name is an error.
    has_file = any(_is_source(item) and os.path.isfile(str(item)) for item in source[:20])
    if has_file or all(map(_is_source, source)):
        return [table for item in source for table in _tables(item, encoding)]
    records = [item if isinstance(item, dict) else {"text": item} for item in source]
    return [from_frame(pd.DataFrame(records, dtype=object), "list")]


def _on_sheet(tables: list[Table], sheet: str | None) -> list[Table]:
    sheets = [table.sheet for table in tables if table.sheet]
    if sheet is None or not sheets:
        return tables
    if sheet not in sheets:
        raise refusal("no_sheet", name=tables[0].name, sheet=repr(sheet), sheets=", ".join(sheets))
    return [replace(table, aside="") for table in tables if table.sheet == sheet]


def _name(source: Any, tables: list[Table]) -> str:
    if isinstance(source, str | Path):
        return Path(source).name
    return ", ".join(dict.fromkeys(table.name for table in tables))[:80]


def _quota(frame: pd.DataFrame, declared: bool | None) -> str | None:
    if declared is None:
        return quota_sign(frame.loc[frame.flag != "duplicate", ["rating", "brand", "product"]])
    return "declared" if declared else None


@lean_libraries()
def load(
    source: Any,
    *,
    encoding: str | None = None,
    dayfirst: bool | None = None,
    exported: Any = None,
    rating_scale: float | None = None,
    sheet: str | None = None,
    quota: bool | None = None,
    aspects: taxonomy.Taxonomy | str | Path | Iterable[str] | None = None,
    codebook: Codebook | str | Path | None = None,
    language: str | None = None,
    **columns: Unpack[Columns],
) -> Reviews:
    """Load reviews. Columns are found by header and by content, and any guess can be overruled.

    Parameters
    ----------
    source
        A path, folder, glob or DataFrame, a list of those or of texts, or a name from
        `rk.datasets()`.
    encoding
        Such as "gbk". Needed only where bytes are damaged, or a file has very few words.
    dayfirst
        Whether 01/02/2024 is in February, where no other date in the file settles it.
    exported
        The day of the export, for dates such as "3 days ago" or "27 Jul".
    rating_scale
        The top of the scale, if the guess is wrong.
    sheet
        One sheet of a workbook.
    quota
        Declare or deny that the reviews were collected by star quota.
    aspects
        Pack names or a saved file, in place of the packs that the reviews suggest.
    codebook
        A codebook or its saved file, for the points and corrections of earlier weeks.
    language
        "en" or "zh" for the wording; by default that of the reviews.
    **columns
        `text`, `title`, `rating`, `date`, `product`, `brand`, `variant`, `followup`, `review_id`
        or `author`: a header, a position from 0, or False for none. `text` may be a list.

    Examples
    --------
    >>> import reviewkit as rk
    >>> rk.load([{"comment": "Fine", "stars": 4}], rating="stars").columns
    {'text': 'comment', 'rating': 'stars'}
    """
    if unknown := columns.keys() - set(ROLES):
        raise TypeError(
            f"load() has no option {min(unknown)!r}. Columns are named with: {', '.join(ROLES)}."
        )
    choices: dict[str, Any] = {role: name for role, name in columns.items() if name is not None}
    day = None if exported is None else period_bounds(exported)[1].normalize()
    with worded_in(language):
        tables = _on_sheet(_tables(source, encoding), sheet)
        frame, account, identity = assemble(tables, Options(choices, dayfirst, day, rating_scale))
    for table in tables:
        if table.path and table.aside != "own":
            protect(table.path)
    products = describe_products(frame)
    if "brand" not in choices and frame.brand.isna().all():
        frame["brand"] = frame["product"].map(products.brand).astype("str")
    return_memory(len(frame))

    synthetic = "origin" in frame and bool(frame.origin.eq(SYNTHETIC).any())
    account = replace(account, name=_name(source, tables), synthetic=synthetic)
    chosen = None if aspects is None else taxonomy.resolve(aspects)
    chinese = frame.language.eq("zh").sum() > frame.language.eq("en").sum()
    say = Wording(language or ("zh" if chinese else "en"))
    loaded = Source(frame, identity, account, products, chosen, as_codebook(codebook or Codebook()))
    return Reviews(loaded, frame.index, say.language, _quota(frame, quota))
