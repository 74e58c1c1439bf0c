"""`rk.load`."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.errors import LoadError
from reviewkit.reviews import datasets, files
from reviewkit.reviews.assemble import assemble
from reviewkit.reviews.columns import ROLES
from reviewkit.reviews.quota import quota_sign
from reviewkit.reviews.source import Source
from reviewkit.reviews.tables import Table, from_frame
from reviewkit.reviews.view import Reviews
from reviewkit.running import progress
from reviewkit.text import taxonomy
from reviewkit.threads import lean_libraries, return_memory
from reviewkit.wording import Wording


def _is_source(item: Any) -> bool:
    if not isinstance(item, str):
        return isinstance(item, Path | pd.DataFrame)
    return len(item) < 250 and (
        item in datasets.catalogue()
        or item.lower().endswith(files.SUFFIXES)
        or (bool(item) and Path(item[:80]).is_dir())
    )


def _tables(source: Any, encoding: str | None) -> list[Table]:
    if isinstance(source, pd.DataFrame):
        return [from_frame(source, "DataFrame")]
    if isinstance(source, pd.Series):
        return [from_frame(source.to_frame("text"), "Series")]
    if isinstance(source, str | Path):
        if not Path(source).is_file():
            if source in datasets.catalogue():
                return datasets.read_dataset(str(source))
            source = datasets.own_files().get(str(source), source)
        paths = files.find_files(source)
        tables = [
            (path, table)
            for path in progress(paths, len(paths), "Loading")
            for table in files.read_file(path, encoding)
        ]
        alike = len({path.name for path in paths}) < len(paths)
        return [
            replace(table, name=f"{path.parent.name} {table.name}") if alike else table
            for path, table in tables
        ]
    if not isinstance(source, Sequence) or isinstance(source, bytes) or not source:
        raise LoadError(
            f"Cannot load {source!r:.60}. Give a path, a DataFrame, a list, or a name from rk.datasets()."
        )
    # One real file among them makes it a list of sources, so that a mistyped name is an error.
    if all(map(_is_source, source)) or any(
        _is_source(item) and os.path.isfile(str(item)) for item in source[:20]
    ):
        return [table for item in source for table in _tables(item, encoding)]
    records = [item if isinstance(item, dict) else {"text": item} for item in source]
    return [from_frame(pd.DataFrame(records, dtype=object), "list")]


@lean_libraries()
def load(
    source: Any,
    *,
    encoding: str | None = None,
    dayfirst: bool | None = None,
    rating_scale: float | None = None,
    sheet: str | None = None,
    quota: bool | None = None,
    aspects: taxonomy.Taxonomy | str | Path | Iterable[str] | None = None,
    language: str | None = None,
    **columns: str | int | bool | None,
) -> Reviews:
    """Load a path, folder, glob, list, DataFrame, or a name from `rk.datasets()`.

    Overrule a guess with text=, title=, rating=, date=, product=, brand=, variant=, followup=,
    review_id= or author=: a header, a position from 0, or False for none.
    """
    if unknown := columns.keys() - set(ROLES):
        raise TypeError(
            f"load() has no option {min(unknown)!r}. Columns are named with: {', '.join(ROLES)}."
        )
    tables = _tables(source, encoding)
    if sheet is not None and (sheets := [table.sheet for table in tables if table.sheet]):
        if sheet not in sheets:
            raise LoadError(
                f"{tables[0].name}: sheet={sheet!r} is not one of its sheets: {', '.join(sheets)}."
            )
        tables = [table for table in tables if table.sheet == sheet]
    choices = {role: name for role, name in columns.items() if name is not None}
    frame, account = assemble(tables, choices, dayfirst, rating_scale)

    return_memory(len(frame))

    named = isinstance(source, str | Path)
    name = (
        Path(source).name
        if named
        else ", ".join(dict.fromkeys(table.name for table in tables))[:80]
    )
    # The samples say so in a column, which survives being saved and loaded again.
    synthetic = "origin" in frame and bool(frame.origin.eq("synthetic").any())
    loaded = Source(
        frame, account, name, synthetic, None if aspects is None else taxonomy.resolve(aspects)
    )
    chinese = frame.language.eq("zh").sum() > frame.language.eq("en").sum()
    sign = (
        quota_sign(frame.loc[loaded.counted, ["rating", "brand", "product"]])
        if quota is None
        else "declared"
        if quota
        else None
    )
    return Reviews(
        loaded,
        np.arange(len(frame)),
        Wording(language or ("zh" if chinese else "en")).language,
        sign,
    )
