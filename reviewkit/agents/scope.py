"""What an agent looks at. A focus is resolved here, once, before the agent runs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import pandas as pd

from reviewkit.errors import NeedsInput, nearest
from reviewkit.reviews.view import Reviews
from reviewkit.text.tokens import name_key


@dataclass(frozen=True)
class Focus:
    """A brand, a product or another label, as it is spelled in its column."""

    column: str
    name: Any


@dataclass(frozen=True)
class Scope:
    """The agent reads `reviews`, and its result holds exactly them."""

    reviews: Reviews
    focus: Focus | None = None


def labels(reviews: Reviews, column: str) -> pd.Series:
    """Any column of the counted reviews, by id. Products are told apart by brand."""
    if column == "product":
        return reviews.counted["item"]
    if column not in reviews.rows:
        columns = ", ".join(reviews.rows.columns[3:])
        raise NeedsInput(reviews.say("competitor.no_column", by=column, columns=columns))
    return reviews.rows[column].loc[reviews.counted.index]


def find_focus(
    reviews: Reviews, wanted: Any, columns: tuple[str, ...] = ("brand", "product")
) -> Focus:
    """The one label that has this name, failing that this spelling, failing that this part."""
    if isinstance(wanted, Focus):
        return wanted
    known = {column: list(labels(reviews, column).dropna().unique()) for column in columns}
    key = name_key(str(wanted))
    tests: list[Callable[[Any], bool]] = [
        lambda name: name == wanted,
        lambda name: key in (name_key(str(name)), name_key(reviews.short_name(str(name)))),
        lambda name: bool(key) and key in name_key(str(name)),
    ]
    for fits in tests:
        for column, names in known.items():
            found = list(filter(fits, names))
            if len(found) == 1:
                return Focus(column, found[0])
    say = reviews.say
    names = [reviews.short_name(str(name)) for listed in known.values() for name in listed]
    if not names:
        raise NeedsInput(say("notes.no_names", focus=wanted))
    offered = say.join(nearest(str(wanted), names))
    raise NeedsInput(say("notes.unknown_focus", focus=wanted, names=offered))


def everything(reviews: Reviews) -> Scope:
    return Scope(reviews)


def only_focus(reviews: Reviews, focus: str | Focus | None = None) -> Scope:
    """The reviews of one brand or product, or all of them."""
    if focus is None:
        return Scope(reviews)
    found = find_focus(reviews, focus)
    return Scope(reviews.where(**{found.column: found.name}), found)


def focus_and_rivals(
    reviews: Reviews,
    focus: str | Focus | None = None,
    by: str | None = None,
    split: str | None = None,
) -> Scope:
    """The focus is one side among the labels of `by`. Across a `split` it is its own rival."""
    if focus is None or split is not None or by == "date":
        return only_focus(reviews, focus)
    return Scope(reviews, find_focus(reviews, focus, (by,) if by else ("brand", "product")))
