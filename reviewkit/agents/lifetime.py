"""How long the product worked, for the buyers who say that it failed."""

import numpy as np
import pandas as pd

from reviewkit.agents.common import require_words, share_hover
from reviewkit.agents.evidence import finding
from reviewkit.agents.harm import has_workings
from reviewkit.agents.registry import register
from reviewkit.agents.scope import only_focus
from reviewkit.content import Finding
from reviewkit.render import charts
from reviewkit.resources import knowledge
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.text.lifetimes import first_failure
from reviewkit.text.search import matches
from reviewkit.text.tokens import fold
from reviewkit.wording import Wording, percent

_ENDS = [0, 7, 31, 92, 183, 366, 731, np.inf]  # days
_LEAST = 5  # failures, for a product's or a point's median
_OFTEN = 0.04  # of the reviews
_SUMMARY = "failures median_days dead_on_arrival"


def _can_fail(reviews: Reviews, telling: pd.Index) -> bool:
    """Food and cosmetics are used up, and few of their reviews have the words of a failure."""
    lasting = has_workings(reviews) or "material" in reviews.aspects.aspects
    return lasting or len(telling) >= _OFTEN * len(reviews.readable)


def failures(reviews: Reviews) -> pd.DataFrame:
    """A row for each review that says when it failed: `id`, `days`, and its clause's place."""
    book = knowledge("failures")
    clauses = reviews.clauses
    complaining = clauses["id"][clauses.polarity == "negative"].unique()
    texts = reviews.texts(complaining)
    telling = texts.index[
        matches(texts, "|".join(book["failed"] + book["lasted"] + book["on_arrival"]))
    ]
    clauses = clauses[clauses["id"].isin(telling) & _can_fail(reviews, telling)]
    words = reviews.excerpts(clauses).map(fold).str.replace("’", "'")
    found = {}
    for review, own in words.groupby(clauses["id"]):
        stated = first_failure(own.tolist())
        # In a happy review it is mostly an earlier product that failed.
        if stated and (
            reviews.scores[review] < 0.5 or clauses.polarity[own.index[stated[1]]] == "negative"
        ):
            found[own.index[stated[1]]] = stated[0]
    return clauses.loc[list(found), ["id", "start", "end"]].assign(
        days=list(map(round, found.values()))
    )


def _span(say: Wording, days: float) -> str:
    for unit, length, until in (("days", 1, 45), ("months", 30.4, 730)):
        if days < until:
            return say(f"lifetime.{unit}", count=round(days / length))
    return say("lifetime.years", count=days / 365)


def _by(found: pd.DataFrame, column: str) -> pd.DataFrame:
    table = found.groupby(column).days.agg(
        failures="size", median_days="median", dead_on_arrival=lambda days: days.eq(0).mean()
    )
    return table.sort_values("failures", ascending=False, kind="stable").reset_index()


def _largest(
    reviews: Reviews, found: pd.DataFrame, table: pd.DataFrame, column: str
) -> list[Finding]:
    say = reviews.say
    findings = []
    for row in table[table.failures >= _LEAST].head(5).itertuples():
        label = getattr(row, column)
        name = reviews.short_name(label) if column == "product" else say.quoted([label])
        text = say(
            "lifetime.group", name=name, count=row.failures, median=_span(say, row.median_days)
        )
        findings.append(
            finding(
                reviews, text, column, found[found[column] == label], len(reviews.readable), label
            )
        )
    return findings


def _chart(reviews: Reviews, days: pd.Series) -> charts.Chart:
    names = reviews.say.entry("lifetime.bins")
    counts = pd.cut(days, [-1, *_ENDS], labels=names).value_counts(sort=False)
    bars = {"": (counts, charts.RED, share_hover(reviews.say, names, counts, len(days)))}
    return charts.bars(reviews.say("lifetime.chart"), names, bars, reviews.say.term("reviews"))


@register(
    scope=only_focus,
    tables={
        "reviews": "id days clause",
        "products": f"product {_SUMMARY}",
        "points": f"name {_SUMMARY}",
    },
)
def lifetime(reviews: Reviews) -> Result:
    total = require_words(reviews)
    say = reviews.say
    found = failures(reviews)
    if found.empty:
        none = say("lifetime.none", of=total)
        return Result(
            none, findings=[Finding(none, denominator=total)], method=say("lifetime.method")
        )
    found["product"] = found["id"].map(reviews.counted["item"]).astype("str")
    complaints = reviews.point_mentions.query("polarity == 'negative'")[["id", "point"]]
    by_point = found.merge(complaints)
    by_point["name"] = by_point.point.astype("str").map(reviews.points.name)
    tables = {"products": _by(found, "product"), "points": _by(by_point, "name")}

    median = found.days.median()
    arrived = found.days.eq(0).mean()
    headline = say(
        "lifetime.headline", count=len(found), of=total, median=_span(say, median), arrived=arrived
    )
    findings = [
        finding(
            reviews, headline, "lifetime", found, total, median_days=median, dead_on_arrival=arrived
        )
    ]
    if len(tables["products"]) > 1:
        findings += _largest(reviews, found, tables["products"], "product")
    findings += _largest(reviews, by_point, tables["points"], "name")
    listed = found[["id", "days"]].assign(clause=reviews.excerpts(found)).astype({"id": "int64"})
    return Result(
        headline,
        findings=findings,
        tables={"reviews": listed.reset_index(drop=True), **tables},
        charts={"lifetimes": _chart(reviews, found.days)},
        key_figures=[
            (say("lifetime.median"), _span(say, median)),
            (say.term("dead_on_arrival"), percent(arrived)),
        ],
        notes=[say("lifetime.reported")],
        method=say("lifetime.method"),
        shown=("products", "points"),
    )
