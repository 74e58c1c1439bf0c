"""From what an analyst names to tables, and from tables to a set of reviews."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from reviewkit.reviews import datasets, files
from reviewkit.reviews.assemble import assemble
from reviewkit.reviews.columns import ROLES
from reviewkit.reviews.periods import period_bounds
from reviewkit.reviews.products import describe_products
from reviewkit.reviews.quota import quota_sign
from reviewkit.reviews.refusals import refusal
from reviewkit.reviews.source import Source
from reviewkit.reviews.tables import Options, Table, from_frame
from reviewkit.reviews.view import Reviews
from reviewkit.running import progress
from reviewkit.saving import protect
from reviewkit.threads import lean_libraries, return_memory
from reviewkit.wording import Wording

# The samples say this in their column `origin`, which survives being saved and loaded again.
SYNTHETIC = "reviewkit-synthetic"
FILE_OPTIONS = ("encoding", "dayfirst", "exported", "rating_scale", "sheet", *ROLES)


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
    if isinstance(source, list) and source and isinstance(source[0], Table):
        return source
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


def name_of(source: Any, tables: list[Table]) -> str:
    if isinstance(source, str | Path):
        return Path(source).name
    return ", ".join(dict.fromkeys(table.name for table in tables))[:80]


def _quota(frame: pd.DataFrame, declared: bool | None) -> str | None:
    if declared is None:
        return quota_sign(frame.loc[frame.flag != "duplicate", ["rating", "brand", "product"]])
    return "declared" if declared else None


@lean_libraries()
def open_tables(source: Any, options: Mapping[str, Any], turn: int = 0) -> list[Table]:
    """The source's files and sheets, each with those of `FILE_OPTIONS` that are given."""
    if unknown := options.keys() - set(FILE_OPTIONS):
        raise TypeError(
            f"load() has no option {min(unknown)!r}. Columns are named with: {', '.join(ROLES)}."
        )
    given = {name: value for name, value in options.items() if value is not None}
    day = period_bounds(given["exported"])[1].normalize() if "exported" in given else None
    choices = {role: given[role] for role in ROLES if role in given}
    own = Options(choices, given.get("dayfirst"), day, given.get("rating_scale"), turn)
    tables = _on_sheet(_tables(source, given.get("encoding")), given.get("sheet"))
    return [replace(table, options=own) for table in tables]


@lean_libraries()
def as_reviews(
    tables: Sequence[Table], name: str, quota: bool | None, language: str | None
) -> Reviews:
    frame, account, identity = assemble(tables)
    for table in tables:
        if table.path and table.aside != "own":
            protect(table.path)
    products = describe_products(frame)
    if "brand" not in tables[-1].options.choices and frame.brand.isna().all():
        frame["brand"] = frame["product"].map(products.brand).astype("str")
    return_memory(len(frame))

    synthetic = "origin" in frame and bool(frame.origin.eq(SYNTHETIC).any())
    account = replace(account, name=name, synthetic=synthetic)
    chinese = frame.language.eq("zh").sum() > frame.language.eq("en").sum()
    say = Wording(language or ("zh" if chinese else "en"))
    source = Source(frame, identity, account, products)
    return Reviews(source, frame.index, say.language, _quota(frame, quota))
