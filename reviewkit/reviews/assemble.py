"""Turn tables into one frame of reviews, accounting for every row."""

from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from reviewkit.errors import LoadError
from reviewkit.reviews import cleaning, flags, variants
from reviewkit.reviews.columns import ROLES, Choices, find_roles, is_personal
from reviewkit.reviews.dates import parse_dates
from reviewkit.reviews.headers import role_named, says
from reviewkit.reviews.ratings import parse_ratings
from reviewkit.reviews.tables import Table, check_size
from reviewkit.text import language
from reviewkit.text.search import byte_lengths, matches

CORE = ("id", "text", "title", "rating", "date", "product", "brand", "variant", "language", "flag")
MAX_CHARACTERS = 100_000


@dataclass(frozen=True)
class Account:
    """What the load found and did, for the load card."""

    name: str = ""
    synthetic: bool = False
    columns: Mapping[str, str] = field(default_factory=dict)
    headers: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()
    ragged: int = 0
    framing: int = 0
    unreadable: Mapping[str, tuple[int, str]] = field(default_factory=dict)  # count, an example
    rating_scale: float = 5
    needs_dayfirst: bool = False


@dataclass(frozen=True)
class _Part:
    """One table, read."""

    core: pd.DataFrame
    others: pd.DataFrame
    first_text: pd.Series  # before follow-ups were joined
    repeated: pd.DataFrame  # what a second export of the same review would repeat
    damaged: np.ndarray
    account: Account


def _blank(table: Table) -> pd.Series:
    return pd.Series("", table.cells.index, dtype="str")


def _cells_by_role(table: Table, roles: Mapping[str, str]) -> dict[str, pd.Series]:
    cells = dict.fromkeys(ROLES, _blank(table))
    for role, name in roles.items():
        cells[role] = cleaning.blank_placeholders(table.cells[name])
    return cells


def _check_lengths(table: Table, text: pd.Series) -> None:
    lengths = text.str.len()
    if lengths.max() > MAX_CHARACTERS:
        raise LoadError(
            f"{table.label}: row {lengths.argmax() + 1} holds {lengths.max():,} characters, and the limit "
            f"for a review is {MAX_CHARACTERS:,}. Look for a missing quotation mark there."
        )


def _join_followups(text: pd.Series, followups: pd.Series) -> pd.Series:
    added = (
        followups.ne("")
        & followups.ne("无")
        & followups.ne(text)
        & ~flags.is_default_text(followups)
    )
    if not added.any():
        return text
    own_words = text.mask(flags.is_default_text(text), "")
    joined = (own_words + "\n" + followups).str.strip()
    return joined.where(added, text)


def _unread(core: pd.DataFrame, cells: Mapping[str, pd.Series], role: str) -> np.ndarray:
    """Where a cell was filled and gave no value."""
    return core[role].isna().to_numpy() & (byte_lengths(cells[role]) > 0)


def _damaged(table: Table, core: pd.DataFrame, cells: Mapping[str, pd.Series]) -> np.ndarray:
    damaged = np.any([matches(column, "\ufffd") for _, column in table.cells.items()], axis=0)
    if table.ragged:  # neither value readable: the cells have slipped
        damaged |= _unread(core, cells, "rating") & _unread(core, cells, "date")
    return damaged


def _unreadable(
    core: pd.DataFrame, cells: Mapping[str, pd.Series], needs_dayfirst: bool
) -> dict[str, tuple[int, str]]:
    """How many ratings and dates could not be read, with an example of each."""
    unreadable = {}
    # Dates that wait for dayfirst= have a note of their own.
    roles = ["rating"] if needs_dayfirst else ["rating", "date"]
    for role in roles:
        missed = cells[role][_unread(core, cells, role)]
        if len(missed):
            example = cleaning.mask_contacts(missed.head(1)).iloc[0]
            unreadable[role] = (len(missed), str(example)[:40])
    return unreadable


def _other_columns(table: Table, roles: Mapping[str, str]) -> list[str]:
    """The columns that the core does not hold. The shop's id is one of them."""
    taken = set(roles.values()) - {roles.get("review_id")}
    return [name for name in table.cells if name not in taken]


def _is_stable(name: str, cells: pd.Series) -> bool:
    """False for vote counts and row numbers, which change from one export to the next."""
    if says(name, "volatile"):
        return False
    return not (says(name, "meaningless") and cells.is_unique)


def _repeated_columns(
    table: Table, roles: Mapping[str, str], cells: Mapping[str, pd.Series], text: pd.Series
) -> pd.DataFrame:
    """What a second export of the same review would repeat, beside the core."""
    review_ids = cells["review_id"]
    if "review_id" in roles and review_ids.nunique() < text.nunique() / 2:
        review_ids = _blank(table)  # a product's or a batch's id, not a review's
    stable = [name for name in _other_columns(table, roles) if _is_stable(name, table.cells[name])]
    repeated = table.cells[stable].add_prefix("other ")
    return repeated.assign(review_id=review_ids, author=cells["author"])


def _split_personal(table: Table, roles: Mapping[str, str]) -> tuple[list[str], list[str]]:
    """The other columns to keep, and those to drop because they identify people."""
    kept = []
    dropped = [roles["author"]] if "author" in roles else []
    for name in _other_columns(table, roles):
        if is_personal(name, table.cells[name]):
            dropped.append(name)
        else:
            kept.append(name)
    return kept, dropped


def _read_part(
    table: Table, roles: dict[str, str], dayfirst: bool | None, scale: float | None
) -> _Part:
    cells = _cells_by_role(table, roles)
    _check_lengths(table, cells["text"])
    text = first_text = cleaning.clean_text(cells["text"])
    if "followup" in roles:
        text = _join_followups(first_text, cleaning.clean_text(cells["followup"]))
    title = cleaning.clean_text(cells["title"])
    stars, scale = parse_ratings(cells["rating"], scale)
    dates, needs_dayfirst = parse_dates(cells["date"], dayfirst)
    core = pd.DataFrame({"text": text, "title": title, "rating": stars, "date": dates})
    for role in ("product", "brand", "variant"):
        core[role] = cleaning.clean_label(cells[role]) if role in roles else cells[role]

    repeated = _repeated_columns(table, roles, cells, text)
    if needs_dayfirst:
        repeated["written_date"] = cells["date"]
    kept, dropped = _split_personal(table, roles)
    account = Account(
        columns={role: name for role, name in roles.items() if role != "author"},
        headers=tuple(table.cells.columns),
        dropped=tuple(dropped),
        unreadable=_unreadable(core, cells, needs_dayfirst),
        rating_scale=scale,
        needs_dayfirst=needs_dayfirst,
    )
    damaged = _damaged(table, core, cells)
    return _Part(core, table.cells[kept], first_text, repeated, damaged, account)


def _review_roles(table: Table, choices: Choices) -> dict[str, str]:
    """The roles of a table's columns, or a LoadError if it holds no reviews."""
    roles = find_roles(table, choices)
    if table.cells.empty:
        raise LoadError(f"{table.label}: it holds no rows of reviews. Export it again.")
    if "text" not in roles:
        raise LoadError(
            f"{table.label}: no column holds review text. Its columns are "
            f'{", ".join(table.cells.columns)}; name the right one with text="...".',
            table.cells.columns,
        )
    return roles


def _surely_reviews(table: Table, roles: Mapping[str, str], choices: Choices) -> bool:
    if role_named(roles["text"]) == "text" or "text" in choices or "date" in roles:
        return True
    return not table.has_header and ("rating" in roles or table.sheet is None)


def _review_tables(tables: Sequence[Table], choices: Choices) -> list[tuple[Table, dict[str, str]]]:
    """The tables that hold reviews. A sheet of notes or a product list beside them is left out."""
    found = []
    errors = []
    for table in tables:
        try:
            found.append((table, _review_roles(table, choices)))
        except LoadError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    sure = [(table, roles) for table, roles in found if _surely_reviews(table, roles, choices)]
    return sure or found


def _typed(name: str, cells: pd.Series) -> pd.Series:
    """Plain numbers become numbers; ids and anything long or zero-led stay text."""
    cells = cleaning.blank_placeholders(cells.fillna(""))
    if not says(name, "identifier"):
        if cells.str.fullmatch(r"(-?(0|[1-9]\d{0,8})(\.\d+)?)?").all():
            return cells.replace("", None).astype("float64[pyarrow]").astype(float)
        if not cells.str.fullmatch(r"[\d.]*").all():
            cells = cleaning.mask_contacts(cells)
    return cells.replace("", None)


def _stand_in_names(tables: Sequence[Table]) -> pd.Series:
    """Each row's file or sheet name, with its folder or workbook where the name alone repeats."""
    uses = Counter(table.stem for table in tables)
    names = [table.stem if uses[table.stem] == 1 else table.label for table in tables]
    sizes = [len(table.cells) for table in tables]
    return pd.Series(names, dtype="str").repeat(sizes).reset_index(drop=True)


def _identity(frame: pd.DataFrame, parts: Sequence[_Part]) -> pd.DataFrame:
    """What `review_keys` needs. The columns share their data with the parts and the frame."""
    identity = frame[["title", "date", "rating", "product", "variant"]]
    return identity.assign(
        text=pd.concat([part.first_text for part in parts], ignore_index=True),
        review_id=pd.concat([part.repeated["review_id"] for part in parts], ignore_index=True),
    )


def _flags(frame: pd.DataFrame, parts: Sequence[_Part], stand_ins: pd.Series) -> pd.Series:
    repeated = pd.concat([part.repeated for part in parts], ignore_index=True).fillna("")
    # Overlapping exports repeat a review with its date or author; bare equal texts prove nothing.
    bare = frame.date.isna() & repeated.author.eq("") & frame["product"].eq("")
    repeated["file"] = stand_ins.where(bare, "")
    damaged = np.concatenate([part.damaged for part in parts])
    return flags.flag_rows(frame, repeated, damaged)


def _flags_and_languages(
    frame: pd.DataFrame, parts: Sequence[_Part], stand_ins: pd.Series
) -> tuple[pd.Series, pd.Series]:
    words = frame.text.mask(frame.text == "", frame.title)
    with ThreadPoolExecutor(1) as pool:  # both are Arrow's work, which leaves Python free
        languages = pool.submit(language.detect, words)
        flag = _flags(frame, parts, stand_ins)
    return flag, languages.result().mask(flag == "empty")


def _source_columns(parts: Sequence[_Part], index: pd.Index) -> list[tuple[str, pd.Series]]:
    others = pd.concat([part.others for part in parts], ignore_index=True).reindex(index)
    return [(str(name), _typed(str(name), others[name])) for name in others]


def _variant_columns(written: pd.Series, tidy: pd.Series) -> list[tuple[str, pd.Series]]:
    """The label as written, if tidying changed any, and a column for each attribute."""
    columns = [] if written.equals(tidy) else [("variant", written)]
    attributes = variants.split_attributes(tidy)
    return columns + [(str(name), values) for name, values in attributes.items()]


def _finish(frame: pd.DataFrame, extra: list[tuple[str, pd.Series]]) -> pd.DataFrame:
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


def assemble(
    tables: Sequence[Table], choices: Choices, dayfirst: bool | None, scale: float | None
) -> tuple[pd.DataFrame, Account, pd.DataFrame]:
    """The frame of `Reviews`, the account of how it was read, and the input of `review_keys`."""
    check_size(tables[0].label, sum(len(table.cells) for table in tables))
    chosen = _review_tables(tables, choices)
    used = [table for table, _ in chosen]
    skipped = [table.label for table in tables if not any(table is other for other in used)]
    parts = [_read_part(table, roles, dayfirst, scale) for table, roles in chosen]

    frame = pd.concat([part.core for part in parts], ignore_index=True)
    # Taken first: stand-in names and the commonest spelling depend on what else was loaded.
    identity = _identity(frame, parts)
    stand_ins = _stand_in_names(used)
    frame["flag"], frame["language"] = _flags_and_languages(frame, parts, stand_ins)
    frame["id"] = np.arange(len(frame))
    if len(parts) > 1 and choices.get("product") is not False:
        frame["product"] = frame["product"].mask(frame["product"] == "", stand_ins)
    frame = _finish(frame, _source_columns(parts, frame.index))
    account = _merge([part.account for part in parts], used, skipped)
    return frame, account, identity


def _merge(accounts: list[Account], used: Sequence[Table], skipped: list[str]) -> Account:
    unreadable: dict[str, tuple[int, str]] = {}
    columns: dict[str, str] = {}
    for account in accounts:
        for role, name in account.columns.items():
            columns.setdefault(role, name)
        for role, (count, example) in account.unreadable.items():
            earlier, _ = unreadable.get(role, (0, ""))
            unreadable[role] = (earlier + count, example)
    return Account(
        columns=columns,
        headers=tuple(dict.fromkeys(name for account in accounts for name in account.headers)),
        files=tuple(table.label for table in used),
        skipped=tuple(skipped),
        dropped=tuple(dict.fromkeys(name for account in accounts for name in account.dropped)),
        ragged=sum(table.ragged for table in used),
        framing=sum(table.framing for table in used),
        unreadable=unreadable,
        rating_scale=max(account.rating_scale for account in accounts),
        needs_dayfirst=any(account.needs_dayfirst for account in accounts),
    )
