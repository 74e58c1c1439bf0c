"""Which complaints go with lost stars, and why a rating changed."""

from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents.common import Part, require_words, share_hover
from reviewkit.agents.drivers.model import Model, causes, fit
from reviewkit.agents.evidence import finding
from reviewkit.agents.opinions import complaint_marks, marks, opinions_on, owner_of, subject_name
from reviewkit.agents.ratings import shrunk_products
from reviewkit.agents.registry import register
from reviewkit.agents.scope import only_focus
from reviewkit.content import Finding
from reviewkit.render import charts
from reviewkit.result import Result
from reviewkit.reviews.periods import period_bounds
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import Z95

MIN_RATED = 30
_CHRONIC_GAP = 0.15
_POINTS = 40
_POINTS_TOLD = 6


def _why_withheld(reviews: Reviews) -> str | None:
    """Why stars lost cannot be estimated."""
    stars = reviews.readable.rating.dropna()
    if reviews.quota:
        return "quota"
    if stars.empty:
        return "no_stars"
    if len(stars) < MIN_RATED or stars.nunique() < 2:
        return "few_stars"
    return None


def _ranking(reviews: Reviews, complaints: pd.DataFrame, model: Model | None) -> pd.DataFrame:
    counts = complaints.sum().rename_axis("subject")
    table = counts[counts > 0].to_frame("reviews")
    table["share"] = table.reviews / len(complaints)
    if model:
        table = table.join(model.effects[np.isfinite(model.effects.high)])
    else:
        table = table.assign(stars_lost=np.nan, low=np.nan, high=np.nan)
    table["rating_cost"] = table.share * table.stars_lost
    table["owner"] = [owner_of(reviews, subject) for subject in table.index]
    return table.sort_values(["rating_cost", "reviews"], ascending=False).reset_index()


def _point_table(reviews: Reviews, ranking: pd.DataFrame) -> pd.DataFrame:
    known = reviews.points.loc[ranking.subject, ["name", "aspect"]].astype("str")
    return known.rename_axis("point").reset_index().join(ranking.drop(columns="subject"))


def _kind(row: Any, measured: bool) -> str:
    if not measured:
        return "frequent"
    if row.low > 0:
        return "driver"
    return "unclear" if pd.notna(row.low) else "rare"


def _findings(
    reviews: Reviews, table: pd.DataFrame, ids: pd.Index, measured: bool
) -> list[Finding]:
    """Clear drivers first."""
    say = reviews.say
    findings = []
    for row in table.itertuples():
        kind = _kind(row, measured)
        figures = {
            name: getattr(row, name) for name in ("stars_lost", "low", "high", "rating_cost")
        }
        text = say(
            f"drivers.{kind}",
            aspect=subject_name(reviews, row.subject),
            owner=say.term(row.owner),
            count=row.reviews,
            share=row.share,
            **figures,
        )
        evidence = opinions_on(reviews, row.subject, "negative", ids)
        findings.append(
            finding(
                reviews, text, kind, evidence, len(ids), row.subject, **figures, owner=row.owner
            )
        )
    return sorted(findings, key=lambda item: item.kind != "driver")


def _cause_name(reviews: Reviews, cause: str, stars: float) -> str:
    say = reviews.say
    if cause == "product_mix":
        return say("drivers.part", cause=say.term(cause), stars=stars)
    about = say("drivers.about", aspect=reviews.aspect_name(cause))
    return say("drivers.part", cause=about, stars=stars)


def _change(reviews: Reviews, model: Model, split: str | None) -> Part:
    """The change in mean rating, as product mix, each complaint, and the rest."""
    say = reviews.say
    rows = model.rows
    if rows.date.isna().all():
        return Part([Finding(reviews.why_no_dates)])
    cut = rows.date.quantile(0.75).normalize() if split is None else period_bounds(split)[0]
    before = rows.rating[rows.date < cut]
    after = rows.rating[rows.date >= cut]
    if min(len(before), len(after)) < MIN_RATED:
        return Part([Finding(say("drivers.short_periods", date=cut, least=MIN_RATED))])
    change = after.mean() - before.mean()
    margin = Z95 * np.hypot(before.sem(ddof=0), after.sem(ddof=0))
    parts = causes(model, rows.date < cut, rows.date >= cut)
    leading = parts[parts * np.sign(change) >= 0.1 * abs(change)].abs().nlargest(3).index
    names = [_cause_name(reviews, cause, parts[cause]) for cause in leading]
    key = "explained" if names else "unexplained"
    if abs(change) <= margin:
        key = "noise"
    figures = {"before": before.mean(), "after": after.mean(), "change": change}
    text = say(f"drivers.{key}", date=cut, causes=say.join(names), margin=margin, **figures)
    parts["unexplained"] = change - parts.sum()
    table = (
        parts.sort_values(key=abs, ascending=False).rename_axis("cause").reset_index(name="stars")
    )
    found = finding(reviews, text, "change", after.index, len(rows), key, **figures)
    return Part([found], {"change": table})


def _chronic(reviews: Reviews) -> Part:
    """Products clearly below the mean, in the earlier and the later half of their reviews alike."""
    rows = reviews.counted.dropna(subset=["rating", "item"])
    mean = rows.rating.mean()
    later = rows.groupby("item").date.rank(pct=True) > 0.5
    better_half = rows.groupby(["item", later]).rating.mean().groupby("item").max()
    never_good = better_half.index[better_half <= mean - _CHRONIC_GAP]
    table = shrunk_products(rows).drop(columns="rated")
    table = table[(table.high < mean - _CHRONIC_GAP) & table["product"].isin(never_good)]
    findings = []
    for row in table.head(3).itertuples():
        figures = {"rating": row.rating, "shrunk": row.shrunk}
        name = reviews.short_name(row.product)
        text = reviews.say("drivers.chronic", product=name, count=row.reviews, mean=mean, **figures)
        ids = rows.index[rows["item"] == row.product]
        findings.append(finding(reviews, text, "chronic", ids, len(rows), row.product, **figures))
    return Part(findings, {"chronic": table.reset_index(drop=True)})


def _frequency_chart(reviews: Reviews, table: pd.DataFrame, title: str, total: int) -> charts.Chart:
    say = reviews.say
    names = [subject_name(reviews, subject) for subject in table.subject]
    bars = {"": (table.share, charts.RED, share_hover(say, names, table.reviews, total))}
    return charts.bars(title, names, bars, say("notes.share_of_reviews"), ".1%")


def _cost_chart(reviews: Reviews, table: pd.DataFrame, title: str) -> charts.Chart:
    say = reviews.say
    labels = [
        f"{subject_name(reviews, row.subject)} ({row.reviews:,})" for row in table.itertuples()
    ]
    hover = [say("drivers.hover", **row) for row in table.to_dict("records")]
    colours = np.where(table.low > 0, charts.RED, charts.GREY).tolist()
    return charts.intervals(title, labels, table, "stars_lost", colours, hover, say("drivers.axis"))


def _chart(reviews: Reviews, name: str, table: pd.DataFrame, total: int) -> Part:
    if table.empty:
        return Part()
    costed = table.dropna(subset="stars_lost")
    key = "drivers.chart_frequent" if costed.empty else "drivers.chart"
    title = reviews.say(key, aspect=subject_name(reviews, table.subject[0]))
    if costed.empty:
        return Part(charts={name: _frequency_chart(reviews, table.head(14), title, total)})
    return Part(charts={name: _cost_chart(reviews, costed.head(14), title)})


def _headline(reviews: Reviews, ranked: list[Finding]) -> str:
    if not ranked:
        return reviews.say("drivers.no_complaints")
    lead = next((item for item in ranked if item.kind in ("driver", "frequent")), None)
    if lead is None:
        return reviews.say("drivers.headline_none")
    name = subject_name(reviews, lead.subject)
    return reviews.say(f"drivers.headline_{lead.kind}", aspect=name, **lead.figures)


def _key_figures(reviews: Reviews, ranked: list[Finding]) -> list[tuple[str, str]]:
    return [
        (subject_name(reviews, item.subject), f"−{item.figures['rating_cost']:.2f}★")
        for item in ranked
        if item.kind == "driver"
    ][:4]


@register(
    scope=only_focus,
    tier="large",
    tables={
        "points": "point name aspect reviews share stars_lost low high rating_cost owner",
        "drivers": "aspect reviews share stars_lost low high rating_cost owner",
        "change": "cause stars",
        "chronic": "product reviews rating shrunk low high",
    },
)
def drivers(reviews: Reviews, split: str | None = None) -> Result:
    require_words(reviews, 5)
    withheld = _why_withheld(reviews)
    ids = reviews.readable.index if withheld else reviews.readable.rating.dropna().index
    by_point = complaint_marks(reviews, ids, _POINTS)
    by_aspect = marks(reviews, "negative", ids)
    model = None if withheld else fit(reviews, by_aspect)
    points = _ranking(reviews, by_point, None if withheld else fit(reviews, by_point))
    aspects = _ranking(reviews, by_aspect, model)

    specific = _findings(reviews, points, ids, bool(model))[:_POINTS_TOLD]
    general = _findings(reviews, aspects, ids, bool(model))
    tables = {
        "points": _point_table(reviews, points),
        "drivers": aspects.rename(columns={"subject": "aspect"}),
    }
    found = Part(specific, tables)
    if model:
        found += _change(reviews, model, split) + _chronic(reviews)
    found += Part(general) + _chart(reviews, "points", points, len(ids))
    found += _chart(reviews, "drivers", aspects, len(ids))
    headline = _headline(reviews, specific + general)
    return Result(
        headline,
        findings=found.findings
        if specific + general
        else [Finding(headline, denominator=len(ids)), *found.findings],
        tables=found.tables,
        charts=found.charts,
        key_figures=_key_figures(reviews, specific or general),
        notes=[reviews.say(f"drivers.{withheld}")] if withheld else [],
        method=reviews.say("drivers.method"),
        shown=("points", "drivers", "change", "chronic"),
    )
