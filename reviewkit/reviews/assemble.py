"""Turn tables into one frame of reviews, accounting for every row."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.content import CORE
from reviewkit.errors import LoadError
from reviewkit.reviews import cleaning, flags, history, variants
from reviewkit.reviews.account import Account, Question
from reviewkit.reviews.columns import Layout, find_layout
from reviewkit.reviews.headers import role_named, says
from reviewkit.reviews.keys import is_real_id
from reviewkit.reviews.parts import Part, read_part
from reviewkit.reviews.refusals import refusal
from reviewkit.reviews.tables import Table, check_size
from reviewkit.reviews.values import read_dates, read_ratings
from reviewkit.text import language
from reviewkit.text.search import byte_lengths


def _review_layout(table: Table) -> Layout:
    """What a table's columns are, or a LoadError if it holds no reviews."""
    if table.aside:
        raise refusal(table.aside, name=table.name if table.aside == "own" else table.label)
    layout = find_layout(table, table.options.choices)
    if table.cells.empty:
        raise refusal("no_rows", name=table.label)
    if "text" not in layout.roles:
        headers = table.cells.columns
        raise refusal("no_text", headers, name=table.label, columns=", ".join(headers))
    return layout


def _surely_reviews(table: Table, layout: Layout) -> bool:
    roles = layout.roles
    if role_named(roles["text"]) == "text" or "text" in table.options.choices or "date" in roles:
        return True
    return not table.has_header and ("rating" in roles or table.sheet is None)


def review_tables(tables: Sequence[Table]) -> list[tuple[Table, Layout]]:
    """The tables that hold reviews. A sheet of notes or a product list beside them is left out."""
    found = []
    errors = []
    for table in tables:
        try:
            found.append((table, _review_layout(table)))
        except LoadError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    return [pair for pair in found if _surely_reviews(*pair)] or found


def _unread(rows: pd.DataFrame, role: str) -> np.ndarray:
    """Where a cell was filled and gave no value."""
    return np.asarray(rows[role].isna().to_numpy() & (byte_lengths(rows[f"written_{role}"]) > 0))


def _unreadable(rows: pd.DataFrame, questions: Iterable[Question]) -> dict[str, tuple[int, str]]:
    """How many ratings and dates could not be read, with an example of each."""
    asked = {question.role for question in questions}
    unreadable = {}
    for role in ("rating", "date"):
        missed = rows[f"written_{role}"][_unread(rows, role)]
        if len(missed) and role not in asked:
            unreadable[role] = (len(missed), cleaning.mask_cells(missed.head(1)).iloc[0][:40])
    return unreadable


def _comparable(rows: pd.DataFrame) -> pd.DataFrame:
    """The rows with what it takes to find one review in several exports."""
    # A column that one export lacks cannot tell its reviews from another's.
    labels = rows[["author", "title", "variant", "product"]]
    everywhere = labels.ne("").groupby(rows.export).any().all()
    rows = rows.assign(**dict.fromkeys(everywhere.index[~everywhere], ""))
    # Without a date or an author, one text in two products' files proves nothing.
    bare = rows.written_date.eq("") & rows.author.eq("")
    real_ids = [review_id for review_id in rows.review_id.unique() if is_real_id(review_id)]
    return rows.assign(
        owner=rows.stand_in.where(bare, ""),
        real_id=rows.review_id.isin(real_ids),
        unmistakable=flags.is_unmistakable(rows),
        # A workbook may drop the time of day, and a date that waits for an option is as written.
        written_day=rows.date.dt.floor("D").astype("str").fillna(rows.written_date),
    )


def _superseded(rows: pd.DataFrame, parts: Sequence[Part]) -> np.ndarray:
    if not rows.export.any():
        return np.zeros(len(rows), bool)
    return history.superseded(_comparable(rows), [part.table for part in parts])


def _latest(rows: pd.DataFrame, parts: Sequence[Part]) -> pd.DataFrame:
    """Whether each row is `new` or `edited` in a project's latest addition, or `beside` those.

    An earlier addition that is later than some of the new reviews is another shop's same week.
    """
    turns = np.array([part.table.options.turn for part in parts])[rows.export]
    latest = (turns == turns.max()) & (rows.flag != "duplicate")
    newest_first = rows.take(np.argsort(-turns, kind="stable"))
    known = history.held_again(_comparable(newest_first)) if rows.export.any() else False
    said = pd.util.hash_pandas_object(rows[["text", "title", "rating"]], index=False)
    changed = ~said.isin(said[turns < turns.max()])
    new = latest & np.logical_not(known)
    days = rows.date.dt.normalize()
    same_week = (days > days[new].min()) & (days[new].max() - days).dt.days.between(0, 6)
    beside = same_week & (turns < turns.max()) & (turns > 1)
    return pd.DataFrame({"new": new, "edited": latest & known & changed, "beside": beside})


def _flags(rows: pd.DataFrame, parts: Sequence[Part]) -> pd.Series:
    stable = pd.concat([part.stable for part in parts], ignore_index=True).reindex(rows.index)
    # Where neither value is readable in a ragged file, the cells have slipped.
    slipped = rows.ragged & _unread(rows, "rating") & _unread(rows, "date")
    return flags.flag_rows(
        rows, stable.fillna(""), _superseded(rows, parts), rows.damaged | slipped
    )


def _flags_and_languages(rows: pd.DataFrame, parts: Sequence[Part]) -> tuple[pd.Series, pd.Series]:
    words = rows.text.mask(rows.text == "", rows.title)
    with ThreadPoolExecutor(1) as pool:  # both are Arrow's work, which leaves Python free
        languages = pool.submit(language.detect, words)
        flag = _flags(rows, parts)
    return flag, languages.result().mask(flag == "empty")


def _typed(name: str, cells: pd.Series) -> pd.Series:
    """Plain numbers become numbers; ids and anything long or zero-led stay text."""
    cells = cleaning.blank_placeholders(cells.fillna(""))
    if not says(name, "identifier"):
        if cells.str.fullmatch(r"(-?(0|[1-9]\d{0,8})(\.\d+)?)?").all():
            return cells.replace("", None).astype("float64[pyarrow]").astype(float)
        if not cells.str.fullmatch(r"[\d.]*").all():
            cells = cleaning.mask_cells(cells)
    return cells.replace("", None)


def _source_columns(parts: Sequence[Part], rows: pd.DataFrame) -> list[tuple[str, pd.Series]]:
    others = pd.concat([part.others for part in parts], ignore_index=True).reindex(rows.index)
    columns = [(str(name), _typed(str(name), others[name])) for name in others]
    if len(parts) == 1:
        return columns
    labels = pd.Series([part.table.label for part in parts], dtype="str")
    return [*columns, ("file", labels.take(rows.export).set_axis(rows.index))]


def _variant_columns(written: pd.Series, tidy: pd.Series) -> list[tuple[str, pd.Series]]:
    """The label as written, if tidying changed any, and a column for each attribute."""
    columns = [] if written.equals(tidy) else [("variant", written)]
    attributes = variants.split_attributes(tidy)
    return columns + [(str(name), values) for name, values in attributes.items()]


def _finish(frame: pd.DataFrame, extra: list[tuple[str, Any]]) -> pd.DataFrame:
    """The core columns with tidy labels, then the extra ones under names that do not clash."""
    columns = {name: frame[name] for name in CORE}
    if frame.variant.ne("").any():
        columns["variant"] = variants.tidy_variants(frame.variant)
        extra = extra + _variant_columns(frame.variant, columns["variant"])
    for role in ("brand", "product"):
        columns[role] = variants.unify_spellings(columns[role])
    for role in ("title", "product", "brand", "variant"):
        columns[role] = columns[role].replace("", None)
    for name, values in extra:
        while name in columns:
            name += "_source"
        columns[name] = values
    return pd.DataFrame(columns)


def _account(tables: Sequence[Table], parts: Sequence[Part]) -> Account:
    def each(names: Iterable[Iterable[str]]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for own in names for name in own))

    columns: dict[str, str] = {}
    for part in parts:
        columns |= {role: name for role, name in part.layout.roles.items() if role not in columns}
    unused = [table for table in tables if not any(table is part.table for part in parts)]
    return Account(
        columns={role: name for role, name in columns.items() if role != "author"},
        joined=each(part.layout.answers for part in parts),
        headers=each(part.table.cells.columns for part in parts),
        files=tuple(part.table.label for part in parts),
        skipped={
            table.name if table.aside == "own" else table.label: table.aside or "skipped"
            for table in unused
        },
        dropped=each(part.dropped for part in parts),
        doubted_dates=each(part.layout.doubted_dates for part in parts),
        ragged=sum(part.table.ragged for part in parts),
        framing=sum(part.table.framing for part in parts),
    )


def assemble(tables: Sequence[Table]) -> tuple[pd.DataFrame, Account, pd.DataFrame]:
    """The frame of `Reviews`, the account of how it was read, and the input of `review_keys`."""
    check_size(tables[0].label, sum(len(table.cells) for table in tables))
    parts = [read_part(*pair) for pair in review_tables(tables)]
    rows = pd.concat([part.rows for part in parts], ignore_index=True)
    rows["export"] = np.repeat(np.arange(len(parts)), [len(part.rows) for part in parts])
    stars = read_ratings(rows, parts)
    dates = read_dates(rows, parts)
    rows = rows.rename(columns={"rating": "written_rating", "date": "written_date"})
    rows = rows.assign(id=rows.index, rating=stars.values, date=dates.values, stand_in="")
    # Taken first: stand-in names and the commonest spelling depend on what else was loaded.
    identity = rows[["title", "date", "rating", "product", "variant", "review_id"]]
    identity = identity.assign(text=rows.first_text)

    if len(parts) > 1 and tables[-1].options.choices.get("product") is not False:
        names = history.stand_in_products([part.table for part in parts], rows)
        rows["stand_in"] = names.where(rows["product"] == "", "")
    rows["flag"], rows["language"] = _flags_and_languages(rows, parts)
    latest = _latest(rows, parts) if tables[-1].options.turn else pd.DataFrame()
    added = [] if latest.empty else [("latest_export", latest.any(axis=1))]
    rows["product"] = rows["product"].mask(rows["product"] == "", rows.stand_in)
    questions = (*stars.questions, *dates.questions)
    account = replace(
        _account(tables, parts),
        named_by_file=bool(rows.stand_in.ne("").any()),
        translated=int(rows.translated.sum()),
        unreadable=_unreadable(rows, questions),
        rating_scale=stars.scale,
        questions=questions,
        added=latest.sum().astype(int).to_dict(),
    )
    return _finish(rows, [*added, *_source_columns(parts, rows)]), account, identity
