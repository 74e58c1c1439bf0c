"""Who buys, for whom, where and why; what they wish for; and why they return it or switch."""

import numpy as np
import pandas as pd

from reviewkit.agents import buyers
from reviewkit.agents.buyers import Group
from reviewkit.agents.common import require_words, share_hover, under
from reviewkit.agents.evidence import finding
from reviewkit.agents.points.measure import excesses
from reviewkit.agents.registry import register
from reviewkit.agents.wishes import wishes
from reviewkit.content import Finding
from reviewkit.render import charts
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.wording import shorten

KINDS = (*buyers.LISTS, "wish", "returns", "switched_from", "switched_to")
_USES = ("who", "for_whom", "where", "occasion")
_COLUMNS = "phrase reviews share quote"
_TOLD = 5
_LEAST = 3  # reviews, for a group to be a finding: one or two are often chance words
_LARGE = 20  # reviews, for a group's rating and points to be told


def _own_points(reviews: Reviews, group: Group) -> list[str]:
    """The points that this group makes clearly more than the others do."""
    members = reviews.readable.index.isin(group.clauses["id"])
    # Its own words are no finding: those who travel speak of travel.
    mentions = reviews.point_mentions
    own = mentions.clause_number.isin(group.clauses.index)
    found = excesses(mentions[~own], pd.Series(members, reviews.readable.index))
    return reviews.points.name[found.point[found.group].astype("str").head(3)].tolist()


def _row(reviews: Reviews, group: Group) -> dict[str, object]:
    count = len(group.clauses)
    large = count >= _LARGE and group.kind in buyers.LISTS
    stars = reviews.readable.rating.loc[group.clauses["id"]]
    typical = group.clauses.text.iloc[0] if group.kind == "wish" else _typical(group.clauses.text)
    return {
        "list": group.kind,
        "phrase": group.name,
        "reviews": count,
        "share": count / len(reviews.readable),
        "rating": stars.mean() if large and not reviews.quota else np.nan,
        "points": _own_points(reviews, group) if large else [],
        "quote": shorten(typical, 90),
    }


def _typical(texts: pd.Series) -> str:
    lengths = texts.str.len()
    return str(texts.iloc[(lengths - lengths.median()).abs().argmin()])


def _finding(reviews: Reviews, group: Group, row: pd.Series) -> Finding:
    say = reviews.say
    key = "needs.wish" if group.kind == "wish" else "needs.group"
    sentences = [say(key, phrase=row.phrase, count=row.reviews, share=row.share, quote=row.quote)]
    if pd.notna(row.rating):
        sentences.append(
            say("needs.rating", rating=row.rating, usual=reviews.readable.rating.mean())
        )
    if row.points:
        sentences.append(say("needs.points", points=say.quoted(row.points)))
    kind = "use" if group.kind in _USES else group.kind
    total = len(reviews.readable)
    return finding(reviews, say.sentences(*sentences), kind, group.clauses, total, group.name)


def _chart(reviews: Reviews, rows: pd.DataFrame, title: str) -> charts.Chart:
    rows = rows.nlargest(14, "reviews")
    hover = share_hover(reviews.say, rows.quote, rows.reviews, len(reviews.readable))
    bars = {"": (rows.reviews, charts.GREY, hover)}
    return charts.bars(title, list(rows.phrase), bars, reviews.say.term("reviews"))


def _all_groups(reviews: Reviews) -> list[Group]:
    return [
        *buyers.groups_of(reviews),
        *wishes(reviews),
        *buyers.returns(reviews),
        *buyers.switches(reviews, "from"),
        *buyers.switches(reviews, "to"),
    ]


@register(tables={"groups": f"list {_COLUMNS} rating points", "wishes": _COLUMNS, "uses": _COLUMNS})
def needs(reviews: Reviews) -> Result:
    require_words(reviews)
    say = reviews.say
    groups = _all_groups(reviews)
    if not groups:
        return Result(say("needs.nothing"), findings=[Finding(say("needs.nothing"))])
    table = pd.DataFrame([_row(reviews, group) for group in groups])
    sure = table[
        table.reviews >= min(max(_LEAST, 0.002 * len(reviews.readable)), table.reviews.max())
    ]
    findings = []
    for kind, rows in sure.groupby("list", sort=False):
        told = [_finding(reviews, groups[place], row) for place, row in rows.head(_TOLD).iterrows()]
        findings += under(say(f"needs.list_{kind}"), told)
    largest = sure.drop_duplicates("list").nlargest(3, "reviews")
    leads = [
        say(f"needs.lead_{row.list}", phrase=row.phrase, count=row.reviews)
        for row in largest.itertuples()
    ]
    parts = {"uses": table[table.list.isin(_USES)], "wishes": table[table.list == "wish"]}
    absent = [say(f"needs.list_{kind}") for kind in KINDS if kind not in set(table.list)]
    return Result(
        say.sentences(*leads),
        findings=findings,
        tables={"groups": table}
        | {name: rows[_COLUMNS.split()].reset_index(drop=True) for name, rows in parts.items()},
        charts={
            name: _chart(reviews, rows, say.term(name))
            for name, rows in parts.items()
            if len(rows) > 1
        },
        method=say.sentences(
            say("needs.method"), say("needs.absent", lists=say.quoted(absent)) if absent else ""
        ),
        shown=("groups",),
    )
