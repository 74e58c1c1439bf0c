"""A follow-up changes only what it names. A complete question starts afresh."""

from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from reviewkit.asking.conditions import PERIODS
from reviewkit.asking.cues import pick_of
from reviewkit.asking.parse import Parsed
from reviewkit.asking.query import FIGURES, UNITS, Query, unit_of

_NAMES = ("brand", "product", "variant")
_OWN_MEASURE = {"figure", "complaints", "praise", "why", "trend"}


@dataclass(frozen=True)
class Turn:
    """What was last asked and answered."""

    query: Query
    route: str
    value: Any = None
    named: tuple[tuple[str, Any], ...] = ()  # the columns and labels asked about so far


def _scope(turn: Turn) -> dict[str, Any]:
    """After a ranking, "it" is the winner."""
    query = turn.query
    where = dict(query.where)
    if query.by and query.pick in ("highest", "lowest") and turn.value is not None:
        where["date" if query.by in UNITS else query.by] = turn.value
    return where


def _updated(earlier: dict[str, Any], newer: dict[str, Any]) -> dict[str, Any]:
    """A new brand replaces the old product too, and a new period both of the old one's ends."""
    gone = set(PERIODS) if newer.keys() & set(PERIODS) else set()
    if "brand" in newer and not isinstance(newer["brand"], dict):
        gone |= set(_NAMES)
    return {name: value for name, value in earlier.items() if name not in gone} | newer


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _compared(parsed: Parsed, turn: Turn) -> Query | None:
    """ "Compared to Breyers?" and 它俩 set two labels side by side."""
    new = parsed.query
    named = [(column, label) for column, value in new.where.items() for label in _listed(value)]
    named = [pair for pair in named if pair[0] not in ("since", "until", "rating")]
    wanted = "both" in parsed.cues or bool(
        {"compared", "difference"} & parsed.cues and len(named) == 1
    )
    wanted = wanted or bool(
        {"highest", "lowest", "difference"} & parsed.cues
        and not named
        and not new.by
        and not new.side
        and not new.about
    )
    both = list(
        dict.fromkeys([*turn.named, *(pair for pair in named if not isinstance(pair[1], dict))])
    )
    column = both[-1][0] if both else None
    sides = [label for own, label in both if own == column][-2:]
    if not wanted or len(sides) < 2 or column is None:
        return None
    base = new if parsed.cues & _OWN_MEASURE or new.about else turn.query
    by = unit_of(sides[0]) if column == "date" else column
    pick = pick_of(parsed.cues)
    measure = base.measure if base.measure != "agent" or not pick else "mean"
    if {"amount", "reviews"} <= parsed.cues and "figure" not in parsed.cues:
        measure = "count"
    where = {name: value for name, value in turn.query.where.items() if base is turn.query}
    return replace(
        base, measure=measure, where=where | dict(new.where) | {column: sides}, by=by, pick=pick
    )


def _is_fragment(parsed: Parsed) -> bool:
    """Too little to stand alone: "why?", "which month?", "show me quotes", "in 2020?"."""
    query = parsed.query
    cues = parsed.cues
    if "everyone" in cues or parsed.problem:
        return False
    bare = not (query.where or query.about or query.counting)
    if (
        query.measure == "quotes"
        or "why" in cues
        or (query.measure == "share" and not (query.by or query.side))
    ):
        return bare
    if query.by:
        return bare and not cues & {"figure", "object", "complaints", "praise"}
    return query.measure == "agent" and not bare and "what" not in cues and "question" not in cues


def _same_measure(new: Query, turn: Turn, cues: frozenset[str]) -> Query:
    old = turn.query
    counting = {name: new.where[name] for name in old.counting if name in new.where}
    named = {name: value for name, value in new.where.items() if name not in counting}
    query = replace(
        old, where=_updated(dict(old.where), named), counting={**old.counting, **counting}
    )
    if new.about:
        measure = old.measure if old.measure not in ("agent", "mean") else new.measure
        query = replace(query, about=new.about, measure=measure, exclude=new.exclude)
    if new.by:
        measure = query.measure if query.measure in FIGURES else "count"
        usual = None if "what" not in cues else old.pick or "highest"
        return replace(
            query,
            measure=measure,
            where=_updated(_scope(turn), named),
            by=new.by,
            pick=new.pick or usual,
            least=new.least,
            top=new.top,
        )
    pick: Any = next((name for name in ("lowest", "highest") if name in cues), old.pick)
    if old.by in named and not isinstance(named[old.by], list | dict):
        return replace(query, by=None, pick=None)
    return replace(
        query, pick=pick if old.by else None, least=new.least or old.least, top=new.top or old.top
    )


def _new_measure(new: Query, turn: Turn, cues: frozenset[str]) -> Query:
    old = turn.query
    where = _scope(turn)
    within = "those" in cues or "why" in cues or new.measure == "quotes"
    within = within or (
        new.measure == "share" and not (new.counting or new.about or new.side or new.by)
    )
    if not within and "follow_up" not in cues:  # "it" is the brand or the product, and no more
        kept = [
            name
            for name in where
            if name in _NAMES or not (new.about or (name == "rating" and new.measure in FIGURES))
        ]
        return replace(new, where=_updated({name: where[name] for name in kept}, dict(new.where)))
    if "everyone" in cues:  # "that brand in total"
        where = {name: where[name] for name in where if name in _NAMES}
    repeated = all(where.get(name) == value for name, value in new.counting.items())
    if new.measure == "share" and repeated and not new.about:  # "and as a share?"
        counting = {
            **old.counting,
            **{name: where.pop(name) for name in ("rating",) if name in where and not old.about},
        }
        return replace(new, where=where, counting=counting, about=old.about, side=old.side)
    if new.measure == "mean" and not within:
        where.pop("rating", None)
    query = replace(
        new, where=_updated(where | (dict(old.counting) if within else {}), dict(new.where))
    )
    if within and not new.about:
        query = replace(query, about=old.about, side=new.side or old.side)
    if "why" in cues and query.side is None:
        stars = _listed(query.where.get("rating", 0))
        happy = (old.measure == "mean" and old.pick == "highest") or stars in ([5], [4], [4, 5])
        query = replace(query, side="positive" if happy else "negative")
    return query


def _share_of(whole: dict[str, Any], turn: Turn) -> Query:
    """The earlier reviews as a part of these. A share that counts nothing is asked back."""
    old = turn.query
    earlier = _scope(turn) | dict(old.counting)
    part = {name: value for name, value in earlier.items() if name not in whole}
    inside = all(earlier.get(name) == value for name, value in whole.items())
    if not inside or (old.by and old.by not in part) or (part and (old.about or old.side)):
        return Query("share", whole)
    return Query("share", whole, part, about=old.about, side=old.side, exclude=old.exclude)


def follow(parsed: Parsed, turn: Turn | None) -> tuple[Query, bool]:
    """The query that is meant, and whether it is the earlier one with other conditions."""
    new = parsed.query
    cues = parsed.cues
    if turn is None:
        return new, False
    period = turn.query.where.get("date")
    if isinstance(period, str) and (step := ("later" in cues) - ("earlier" in cues)):
        moved = {**turn.query.where, "date": str(pd.Period(period) + step)}
        return replace(turn.query, where=moved), True
    if compared := _compared(parsed, turn):
        return compared, False
    whole = {**new.where, **new.counting}
    if "that_share" in cues and whole and not (new.about or new.side or new.by):
        return _share_of(whole, turn), False
    own_names = new.where.keys() & set(_NAMES)
    refers = "those" in cues or ("pronoun" in cues and not own_names and "everyone" not in cues)
    if not (refers or "follow_up" in cues or _is_fragment(parsed)):
        return new, False
    old = turn.query
    if "bare_who" in cues and new.by == "brand" and old.pick and not refers:
        new = new if old.by in (None, *UNITS) else replace(new, by=old.by)
    if new.by and new.by == old.by:  # the same groups again, and not only their winner
        new = replace(new, least=new.least or old.least)
        turn = replace(turn, value=None)
    if cues & _OWN_MEASURE or (refers and "follow_up" not in cues and not new.by):
        return _new_measure(new, turn, cues), False
    if "everyone" in cues:
        turn = replace(turn, query=replace(turn.query, where={}))
    return _same_measure(new, turn, cues), True


def remembered(query: Query, route: str, value: Any, earlier: Turn | None) -> Turn:
    named = [
        (column, label)
        for column, given in query.where.items()
        for label in _listed(given)
        if column not in ("rating", "since", "until") and not isinstance(label, dict)
    ]
    before = [pair for pair in (earlier.named if earlier else ()) if pair not in named]
    return Turn(query, route, value, (*before, *named)[-6:])
