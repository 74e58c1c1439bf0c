"""The specific complaints and praise of a set, named and counted."""

from dataclasses import dataclass, field, replace
from typing import Any

import pandas as pd

from reviewkit.agents.alerts.warning_signs import reported_harm
from reviewkit.agents.common import require_words, share_hover, under
from reviewkit.agents.evidence import finding
from reviewkit.agents.opinions import counted_names, opinions_on, point_counts
from reviewkit.agents.points.measure import comparable, concentrations, excesses, point_table
from reviewkit.agents.points.reading import NO_SHARES, read_sample
from reviewkit.agents.registry import register
from reviewkit.agents.scope import Focus, only_focus
from reviewkit.content import Finding, Tables
from reviewkit.render import charts
from reviewkit.result import Result
from reviewkit.reviews.codebook import Codebook
from reviewkit.reviews.view import Reviews
from reviewkit.text.point_reader import SPECIFIC
from reviewkit.wording import percent

_TOLD = {"negative": 10, "positive": 6}
_SHARP = 3
_CHARTED = 14
_KINDS = {"negative": "complaint", "positive": "praise"}


@dataclass(frozen=True, eq=False, repr=False)
class FoundPoints(Result):
    """A result that also gives the codebook. A saved one does not: it quotes the whole set."""

    taught: Codebook | None = field(default=None, metadata={"saved": False})

    @property
    def codebook(self) -> Codebook:
        """The whole set's points, new ones included, and what was taught."""
        if self.taught is None:
            raise ValueError("This result has no codebook. Save one with result.codebook.save().")
        return self.taught


def _finding(reviews: Reviews, row: Any, concentrated: pd.DataFrame) -> Finding:
    say = reviews.say
    key = "reading.estimated" if row.low < row.high else "points.point"
    text = [say(key, name=row.name, count=row.reviews, share=row.share, low=row.low, high=row.high)]
    places = concentrated[concentrated.point == row.point].nlargest(2, "reviews")
    if len(places):
        listed = [
            say(
                "points.place",
                name=reviews.short_name(place.group),
                count=place.reviews,
                rate=place.rate,
            )
            for place in places.itertuples()
        ]
        text.append(say("points.concentrated", places=say.join(listed)))
    if row.trend in ("rising", "falling"):
        text.append(say(f"points.{row.trend}"))
    return finding(
        reviews,
        say.sentences(*text),
        _KINDS[row.polarity],
        opinions_on(reviews, row.point, row.polarity),
        len(reviews.readable),
        row.point,
        name=row.name,
        owner=row.owner,
    )


def _largest(
    reviews: Reviews, table: pd.DataFrame, places: pd.DataFrame, polarity: str
) -> list[Finding]:
    rows = table[table.polarity == polarity].head(_TOLD[polarity])
    findings = [_finding(reviews, row, places) for row in rows.itertuples()]
    return under(reviews.say(f"points.{polarity}"), findings)


def _sharp(reviews: Reviews, focus: Focus, told: list[Finding]) -> list[Finding]:
    """Smaller complaints that are far commoner in the focus than in the rest of the set."""
    whole = reviews.unfiltered
    rows = comparable(whole, "negative")
    complaints = whole.point_mentions[whole.point_mentions.polarity == "negative"]
    found = excesses(complaints, pd.Series(rows.index.isin(reviews.readable.index), rows.index))
    found = found[found.group & ~found.point.isin([item.subject for item in told])]
    findings = []
    for row in found.head(_SHARP).itertuples():
        name = reviews.points.name[row.point]
        evidence = opinions_on(reviews, row.point, "negative")
        text = reviews.say(
            "points.sharp",
            name=name,
            count=len(evidence),
            rate=row.rate,
            elsewhere=row.rate_elsewhere,
        )
        total = len(reviews.readable)
        findings.append(finding(reviews, text, "sharp", evidence, total, row.point, name=name))
    return under(
        reviews.say("points.particular", name=reviews.short_name(str(focus.name))), findings
    )


def _uncovered(reviews: Reviews) -> Finding:
    """The reviews that complain without making any point."""
    complaints = reviews.clauses[reviews.clauses.polarity == "negative"]
    total = complaints["id"].nunique()
    mentions = reviews.point_mentions
    left = complaints[~complaints["id"].isin(mentions["id"][mentions.polarity == "negative"])]
    left = left.sort_values("specific", ascending=False).drop_duplicates("id").sort_index()
    bare = int((left.specific < SPECIFIC).sum())
    text = reviews.say(
        "points.uncovered", count=len(left), of=total, share=len(left) / max(total, 1), bare=bare
    )
    if not total:
        text = reviews.say("points.no_complaints")
    return finding(reviews, text, "uncovered", left, total, bare=bare)


def _chart(reviews: Reviews, rows: pd.DataFrame, polarity: str) -> charts.Chart:
    say = reviews.say
    names = list(rows.name)
    hover = share_hover(say, names, rows.reviews, len(reviews.readable))
    title = say(f"points.chart_{polarity}", name=names[0], count=rows.reviews.iloc[0])
    bars = {"": (rows.reviews, charts.POLARITY[polarity], hover)}
    return charts.bars(title, names, bars, say.term("reviews"))


def leading(reviews: Reviews, polarity: str, most: int) -> str:
    """A sentence on the largest points, if there are any."""
    counts = point_counts(reviews, polarity).head(most)
    if counts.empty:
        return ""
    return reviews.say(f"points.headline_{polarity}", points=counted_names(reviews, counts))


def _mention_table(reviews: Reviews) -> pd.DataFrame:
    mentions = reviews.point_mentions.reset_index(drop=True)
    table = mentions[["id", "point"]].astype({"id": "int64", "point": "str"})
    return table.assign(clause=reviews.excerpts(mentions))


def _described(reviews: Reviews, focus: Focus | None, shares: pd.DataFrame) -> FoundPoints:
    say = reviews.say
    places = concentrations(reviews)
    table = point_table(reviews, places, shares)

    findings = _largest(reviews, table, places, "negative")
    if focus:
        findings += _sharp(reviews, focus, findings)
    findings += _largest(reviews, table, places, "positive")
    new = table[table.new & (table.polarity == "negative")].head(_TOLD["negative"])
    findings += under(
        say("points.new"), [_finding(reviews, row, places) for row in new.itertuples()]
    )
    uncovered = _uncovered(reviews)
    absent = reviews.points["name"].drop(table.point)
    unfound = [
        absent[each.id] for each in reviews.codebook.points if each.added_as and each.id in absent
    ]
    sides = dict(iter(table.groupby("polarity")))
    figures = [(say(f"points.count_{side}"), f"{len(sides.get(side, ())):,}") for side in _KINDS]
    headline = say.sentences(leading(reviews, "negative", 3), leading(reviews, "positive", 2))
    return FoundPoints(
        headline or say("points.none"),
        findings=findings + under(say("points.coverage"), [uncovered]),
        tables={
            "points": table,
            "mentions": lambda: _mention_table(reviews),
            "concentrations": places,
        },
        charts={side: _chart(reviews, rows.head(_CHARTED), side) for side, rows in sides.items()},
        key_figures=[*figures, (say("points.not_covered"), percent(uncovered.figures["share"]))],
        notes=[say("points.unfound", names=say.quoted(unfound))] if unfound else [],
        method=say("points.method"),
        shown=("points",),
        taught=reviews.codebook,
    )


@register(
    scope=only_focus,
    result=FoundPoints,
    tier="large",
    tables={
        "points": "point name polarity aspect reviews share rating owner trend concentrated_in new low high",
        "mentions": "id point clause",
        "concentrations": "point by group reviews rate rate_elsewhere",
    },
)
def points(reviews: Reviews, focus: Focus | None = None, read: int | None = None) -> Result:
    require_words(reviews)
    if read is None:
        return _described(reviews, focus, NO_SHARES)
    done = read_sample(reviews, read)
    result = _described(done.reviews, focus, done.shares)
    harm = reported_harm(done.reviews, None)
    return replace(
        result,
        findings=[*under(reviews.say("weekly.harm_heading"), harm.findings), *result.findings],
        tables=Tables(result.tables) | harm.tables,
        notes=[*done.notes, *result.notes],
        status="done" if done.complete else "partial",
        shown=("points", "harm"),
    )
