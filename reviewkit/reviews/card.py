"""The load card: which column became what, and what happened to every row."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from reviewkit.render.html import fragment
from reviewkit.reviews.account import Account
from reviewkit.wording import Wording, shorten

_PRODUCTS = 8


@dataclass(frozen=True)
class Card:
    say: Wording
    account: Account
    rows: pd.DataFrame  # date, language, flag
    caveats: list[str]
    filters: list[str]
    products: pd.DataFrame


def quality(say: Wording, account: Account, flags: pd.Series) -> list[str]:
    """A sentence for each kind of row that was set aside, repaired or only partly read."""
    counts = flags[flags != ""].value_counts().to_dict()
    counts |= {
        "ragged": account.ragged,
        "framing": account.framing,
        "translated": account.translated,
    }
    lines = [say(f"card.{kind}", count=count) for kind, count in counts.items() if count]
    for role, (count, example) in account.unreadable.items():
        lines.append(say("card.unreadable", count=count, role=say.term(role), example=example))
    return lines


def _figures(card: Card) -> list[tuple[str, str]]:
    say = card.say
    counted = card.rows[card.rows.flag != "duplicate"]
    counts = {say("card.rows"): len(card.rows), say.term("reviews"): len(counted)}
    counts |= {say.term(str(name)): size for name, size in counted.language.value_counts().items()}
    figures = [(label, f"{count:,}") for label, count in counts.items()]
    if counted.date.notna().any():
        period = f"{counted.date.min():%Y-%m-%d} – {counted.date.max():%Y-%m-%d}"
        figures.append((say("card.period"), period))
    return figures


def _roles(card: Card) -> list[tuple[str, str]]:
    return [(card.say.term(role), name) for role, name in card.account.columns.items()]


def _lines(card: Card) -> list[str]:
    say = card.say
    account = card.account
    lines = quality(say, account, card.rows.flag)
    if account.rating_scale != 5:
        lines.append(say("card.scale", top=account.rating_scale))
    listed: dict[str, Sequence[str]] = {
        "joined": account.joined,
        "dropped": account.dropped,
        "doubted_dates": account.doubted_dates,
        "filtered": card.filters,
    }
    for name, why in account.skipped.items():
        listed[why] = [*listed.get(why, ()), name]
    lines += [say(f"card.{key}", names=say.join(names)) for key, names in listed.items() if names]
    if len(account.files) > 1:
        key = "card.files_named" if account.named_by_file else "card.files"
        lines.append(say(key, count=len(account.files)))
    if not _products(card).empty:
        lines.append(say("card.products", count=len(card.products)))
    return lines


def _products(card: Card) -> pd.DataFrame:
    """The largest of those whose titles were shortened."""
    table = card.products[card.products["name"] != card.products.index].head(_PRODUCTS)
    kind = table["type"].mask(table.accessory, card.say.term("accessory"))
    table = table.assign(type=kind, reviews=table.reviews.map("{:,}".format)).reset_index()
    return table[["name", "brand", "model", "type", "reviews", "product"]].fillna("")


def as_html(card: Card) -> str:
    products = _products(card)
    return fragment(
        "card",
        name=card.account.name,
        figures=_figures(card),
        roles=_roles(card),
        lines=_lines(card),
        notes=card.caveats,
        headers=card.say.entry("card.product_headers"),
        products=products.assign(product=products["product"].map(shorten)).to_numpy().tolist(),
    )


def as_text(card: Card) -> str:
    figures = "; ".join(f"{label}: {value}" for label, value in _figures(card))
    roles = "; ".join(f"{role}: {column}" for role, column in _roles(card))
    names = "; ".join(_products(card)["name"])
    return "\n".join(
        [card.account.name, figures, roles, *card.caveats, *_lines(card), names]
    ).strip()
