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
    core: pd.DataFrame
    others: pd.DataFrame
    identity: pd.DataFrame
    damaged: np.ndarray
    account: Account


def _join_followups(text: pd.Series, followups: pd.Series) -> pd.Series:
    added = (
        followups.ne("")
        & followups.ne("无")
        & followups.ne(text)
        & ~flags.is_default_text(followups)
    )
    if not added.any():
        return text
    joined = (text.mask(flags.is_default_text(text), "") + "\n" + followups).str.strip()
    return joined.where(added, text)


def _read_part(
    table: Table, roles: dict[str, str], dayfirst: bool | None, scale: float | None
) -> _Part:
    nothing = pd.Series("", table.cells.index, dtype="str")

    cells = {
        role: cleaning.blank_placeholders(table.cells[roles[role]]) if role in roles else nothing
        for role in ROLES
    }
    if (lengths := cells["text"].str.len()).max() > MAX_CHARACTERS:
        raise LoadError(
            f"{table.label}: row {lengths.argmax() + 1} holds {lengths.max():,} characters, and the limit "
            f"for a review is {MAX_CHARACTERS:,}. Look for a missing quotation mark there."
        )
    text = cleaning.clean_text(cells["text"])
    if "followup" in roles:
        text = _join_followups(text, cleaning.clean_text(cells["followup"]))
    stars, scale = parse_ratings(cells["rating"], scale)
    dates, needs_dayfirst = parse_dates(cells["date"], dayfirst)
    core = pd.DataFrame(
        {"text": text, "title": cleaning.clean_text(cells["title"]), "rating": stars, "date": dates}
    )
    for role in ("product", "brand", "variant"):
        core[role] = cleaning.clean_label(cells[role]) if role in roles else nothing

    unreadable = {}
    damaged = np.any([matches(column, "\ufffd") for _, column in table.cells.items()], axis=0)
    if table.ragged:  # neither value readable: the cells have slipped
        damaged |= np.all(
            [core[role].isna() & cells[role].ne("") for role in ("rating", "date")], axis=0
        )
    for role in ("rating",) if needs_dayfirst else ("rating", "date"):
        if len(
            missed := cells[role][core[role].isna().to_numpy() & (byte_lengths(cells[role]) > 0)]
        ):
            unreadable[role] = len(missed), str(cleaning.mask_contacts(missed.head(1)).iloc[0])[:40]
    rest = [
        name for name in table.cells if name not in roles.values() or name == roles.get("review_id")
    ]
    personal = [name for name in rest if is_personal(name, table.cells[name])]
    stable = [
        name
        for name in rest
        if not says(name, "volatile")
        and not (says(name, "meaningless") and table.cells[name].is_unique)
    ]
    identity = (
        table.cells[stable]
        .add_prefix("other ")
        .assign(review_id=cells["review_id"], author=cells["author"])
    )
    if identity.review_id.nunique() < (text.nunique() / 2 if "review_id" in roles else 0):
        identity["review_id"] = nothing  # a product's or a batch's id, not a review's
    if needs_dayfirst:
        identity["written_date"] = cells["date"]
    account = Account(
        columns={role: name for role, name in roles.items() if role != "author"},
        headers=tuple(table.cells.columns),
        dropped=(*([roles["author"]] if "author" in roles else []), *personal),
        unreadable=unreadable,
        rating_scale=scale,
        needs_dayfirst=needs_dayfirst,
    )
    return _Part(
        core,
        table.cells[[name for name in rest if name not in personal]],
        identity,
        damaged,
        account,
    )


def _review_tables(tables: Sequence[Table], choices: Choices) -> list[tuple[Table, dict[str, str]]]:
    """The tables that hold reviews. A sheet of notes or a product list beside them is left out."""
    found, errors = [], []
    for table in tables:
        try:
            roles = find_roles(table, choices)
        except LoadError as error:
            errors.append(error)
            continue
        if table.cells.empty:
            errors.append(
                LoadError(f"{table.label}: it holds no rows of reviews. Export it again.")
            )
        elif "text" not in roles:
            errors.append(
                LoadError(
                    f"{table.label}: no column holds review text. Its columns are "
                    f'{", ".join(table.cells.columns)}; name the right one with text="...".',
                    table.cells.columns,
                )
            )
        else:
            found.append((table, roles))
    if not found:
        raise errors[0]
    sure = [
        (table, roles)
        for table, roles in found
        if role_named(roles["text"]) == "text" or "text" in choices or "date" in roles
        or (not table.has_header and ("rating" in roles or table.sheet is None))
    ]  # fmt: skip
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


def _stand_in_names(tables: Sequence[Table]) -> list[str]:
    """File or sheet names, with their folder or workbook where the name alone repeats."""
    uses = Counter(table.stem for table in tables)
    return [table.stem if uses[table.stem] == 1 else table.label for table in tables]


def assemble(
    tables: Sequence[Table], choices: Choices, dayfirst: bool | None, scale: float | None
) -> tuple[pd.DataFrame, Account]:
    """The frame of `Reviews`, and the account of how it was read."""
    check_size(tables[0].label, sum(len(table.cells) for table in tables))
    chosen = _review_tables(tables, choices)
    used = [table for table, _ in chosen]
    parts = [_read_part(table, roles, dayfirst, scale) for table, roles in chosen]
    frame = pd.concat([part.core for part in parts], ignore_index=True)
    identity = pd.concat([part.identity for part in parts], ignore_index=True).fillna("")
    stand_ins = (
        pd.Series(_stand_in_names(used), dtype="str")
        .repeat([len(part.core) for part in parts])
        .set_axis(frame.index)
    )
    # Overlapping exports repeat a review with its date or author; bare equal texts prove nothing.
    identity["file"] = stand_ins.where(
        frame.date.isna() & identity.author.eq("") & frame["product"].eq(""), ""
    )
    with ThreadPoolExecutor(1) as pool:  # both are Arrow's work, which leaves Python free
        languages = pool.submit(language.detect, frame.text.mask(frame.text == "", frame.title))
        frame["flag"] = flags.flag_rows(
            frame, identity, np.concatenate([part.damaged for part in parts])
        )
    if len(parts) > 1 and choices.get("product") is not False:
        frame["product"] = frame["product"].mask(frame["product"] == "", stand_ins)

    others = pd.concat([part.others for part in parts], ignore_index=True).reindex(frame.index)
    extra = [(str(name), _typed(str(name), others[name])) for name in others]
    if frame.variant.ne("").any():
        written, frame["variant"] = frame.variant, variants.tidy_variants(frame.variant)
        extra += [] if written.equals(frame.variant) else [("variant", written)]
        extra += [
            (str(name), values) for name, values in variants.split_attributes(frame.variant).items()
        ]
    for role in ("brand", "product"):
        frame[role] = variants.unify_spellings(frame[role])
    frame["id"] = np.arange(len(frame))
    frame["language"] = languages.result().mask(frame.flag == "empty")
    for role in ("title", "product", "brand", "variant"):
        frame[role] = frame[role].replace("", None)
    columns = {name: frame[name] for name in CORE}
    for name, values in extra:
        while name in columns:
            name += "_source"
        columns[name] = values
    skipped = [table.label for table in tables if not any(table is other for other in used)]
    return pd.DataFrame(columns), _merge([part.account for part in parts], used, skipped)


def _merge(accounts: list[Account], used: Sequence[Table], skipped: list[str]) -> Account:
    unreadable: dict[str, tuple[int, str]] = {}
    columns: dict[str, str] = {}
    for account in accounts:
        columns |= {role: name for role, name in account.columns.items() if role not in columns}
        for role, (count, example) in account.unreadable.items():
            unreadable[role] = count + unreadable.get(role, (0,))[0], example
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
