"""Counts, stars, time, products and data quality."""

import numpy as np
import pandas as pd

from reviewkit.agents.common import Part, share_hover
from reviewkit.agents.evidence import finding
from reviewkit.agents.opinions import point_counts
from reviewkit.agents.points import leading
from reviewkit.agents.ratings import rating_table, shrunk_products
from reviewkit.agents.registry import register
from reviewkit.agents.timeline import enough, periods
from reviewkit.content import Finding
from reviewkit.errors import NeedsInput
from reviewkit.render import charts
from reviewkit.result import Result
from reviewkit.reviews.flags import SOLICITED
from reviewkit.reviews.ratings import star_level
from reviewkit.reviews.view import Reviews
from reviewkit.wording import Wording, percent

_POINTS = 3
_STAR_COLOURS = [charts.BLUE, charts.BLUE, charts.GREY, charts.RED, charts.RED]


def _rating_hover(say: Wording, labels: list[str], table: pd.DataFrame) -> list[str]:
    rows = zip(labels, table.to_dict("records"), strict=True)
    return [say("summary.rating_hover", label=label, **row) for label, row in rows]


def _stars(reviews: Reviews) -> Part:
    say = reviews.say
    levels = star_level(reviews.counted.rating).dropna()
    if levels.empty:
        return Part([Finding(say("summary.no_stars"))])
    total = len(levels)
    counts = levels.value_counts().reindex([5, 4, 3, 2, 1], fill_value=0)
    table = counts.rename_axis("stars").reset_index(name="reviews")
    table["share"] = table.reviews / total
    low = levels.index[levels <= 2]
    five = counts[5] / total
    text = say("summary.stars", five=five, low=len(low) / total, count=len(low), of=total)
    labels = [f"{star}★" for star in counts.index]
    bars = {"": (counts, _STAR_COLOURS, share_hover(say, labels, counts, total))}
    return Part(
        [finding(reviews, text, "stars", low, total, five_share=five)],
        {"stars": table},
        {"stars": charts.bars(text, labels, bars, say.term("reviews"))},
    )


def _volume(reviews: Reviews, dated: pd.DataFrame, table: pd.DataFrame) -> Part:
    peak = table.loc[table.reviews.idxmax()]
    text = reviews.say(
        "summary.volume",
        first=dated.date.min(),
        last=dated.date.max(),
        peak=peak.period,
        count=peak.reviews,
    )
    busiest = dated.index[dated.period == peak.period]
    days = zip(charts.days(table.period), table.reviews, strict=True)
    bars = {"": (table.reviews, charts.GREY, [f"{day}: {count:,}" for day, count in days])}
    return Part(
        [finding(reviews, text, "volume", busiest, len(dated))],
        charts={"volume": charts.over_time(text, table.period, bars, kind="bar")},
    )


def _rating_trend(reviews: Reviews, dated: pd.DataFrame) -> Finding | None:
    """The latest quarter of the ratings against the others."""
    rated = dated.dropna(subset="rating")
    recent = rated.date > rated.date.quantile(0.75)
    if min(recent.sum(), (~recent).sum()) < 20:
        return None
    before, after = rating_table(rated.rating, recent, "recent").itertuples()
    change = after.rating - before.rating
    key = "rose" if change > 0 else "fell"
    if abs(change) <= np.hypot(before.rating - before.low, after.rating - after.low):
        key = "steady"
    figures = {"before": before.rating, "after": after.rating}
    text = reviews.say(
        f"summary.{key}", since=rated.date[recent].min(), count=after.rated, **figures
    )
    return finding(reviews, text, "trend", rated.index[recent], len(rated), **figures)


def _rating_chart(say: Wording, title: str, table: pd.DataFrame) -> charts.Chart:
    shown = table[enough(table.rated)]
    hover = _rating_hover(say, charts.days(shown.period), shown)
    line = {"": (shown.rating, charts.BLUE, hover)}
    return charts.over_time(title, shown.period, line, ".1f", band=(shown.low, shown.high))


def _time(reviews: Reviews) -> Part:
    dated = reviews.counted[["date", "rating"]].dropna(subset="date")
    if dated.empty:
        return Part([Finding(reviews.why_no_dates)])
    dated = dated.assign(period=periods(dated.date))
    table = rating_table(dated.rating, dated.period, "period")
    volume = _volume(reviews, dated, table)
    if reviews.quota:
        withheld = Finding(reviews.say("notes.quota_trend"))
        return volume + Part([withheld], {"periods": table[["period", "reviews"]]})
    trend = _rating_trend(reviews, dated)
    if trend is None:
        return volume + Part(tables={"periods": table})
    chart = _rating_chart(reviews.say, trend.text, table)
    return Part([trend], {"periods": table}) + volume + Part(charts={"rating": chart})


def _sizes(reviews: Reviews, name: str, labels: pd.Series) -> Part:
    say = reviews.say
    ratings = reviews.counted.rating
    table = rating_table(ratings, labels, name)
    table = table.sort_values("reviews", ascending=False, ignore_index=True)
    tables = {f"{name}s": table if ratings.notna().any() else table[[name, "reviews"]]}
    if len(table) < 2:
        return Part(tables=tables)
    top = table.head(10)
    leader = top[name][0]
    share = top.reviews[0] / len(labels)
    text = say(f"summary.{name}s", count=len(table), name=reviews.short_name(leader), share=share)
    bars = {"": (top.reviews, charts.GREY, share_hover(say, top[name], top.reviews, len(labels)))}
    return Part(
        [finding(reviews, text, "largest", labels.index[labels == leader], len(labels), leader)],
        tables,
        {"largest": charts.bars(text, list(top[name]), bars, say.term("reviews"))},
    )


def _extremes(reviews: Reviews) -> Part:
    """The worst and the best product, if they clearly differ."""
    say = reviews.say
    rated = reviews.counted[["item", "rating"]].dropna(subset="rating")
    products = shrunk_products(rated)
    if reviews.quota or len(products) < 2 or products.high.iloc[0] >= products.low.iloc[-1]:
        return Part()
    worst = products.iloc[0]
    best = products.iloc[-1]
    text = say(
        "summary.extremes",
        worst=reviews.short_name(worst["product"]),
        worst_rating=worst.rating,
        worst_count=worst.rated,
        best=reviews.short_name(best["product"]),
        best_rating=best.rating,
        best_count=best.rated,
    )
    ids = rated.index[rated["item"] == worst["product"]]
    ends = products if len(products) <= 12 else pd.concat([products.head(6), products.tail(6)])
    names = list(ends["product"])
    colours = np.where(ends.shrunk < rated.rating.mean(), charts.RED, charts.BLUE).tolist()
    hover = _rating_hover(say, names, ends)
    chart = charts.intervals(text, names, ends, "shrunk", colours, hover, say.term("shrunk"))
    found = finding(reviews, text, "extremes", ids, len(rated), worst["product"])
    return Part([found], charts={"products": chart})


def _groups(reviews: Reviews) -> Part:
    rows = reviews.counted
    sizes = _sizes(reviews, "brand", rows.brand)
    sizes += _sizes(reviews, "product", rows["item"])
    sizes += _sizes(reviews, "variant", rows.variant)
    extremes = _extremes(reviews)
    return Part(extremes.findings) + sizes + Part(charts=extremes.charts)


def _leading_points(reviews: Reviews) -> Part:
    findings = []
    for polarity in ("negative", "positive"):
        top = point_counts(reviews, polarity).index[:_POINTS]
        if len(top):
            evidence = reviews.point_mentions[reviews.point_mentions.point.isin(top)]
            text = leading(reviews, polarity, _POINTS)
            findings.append(
                finding(reviews, text, "points", evidence, len(reviews.readable), polarity)
            )
    return Part(findings)


def _flags(reviews: Reviews) -> Part:
    flags = reviews.rows.flag
    flagged = flags[flags != ""]
    counts = flagged.value_counts()
    findings = []
    for flag, count in counts.items():
        text = reviews.say(f"card.{flag}", count=count)
        ids = flagged.index[flagged == flag]
        findings.append(finding(reviews, text, "quality", ids, len(flags), str(flag)))
    return Part(
        findings or [Finding(reviews.say("summary.clean"))],
        {"quality": counts.rename_axis("flag").reset_index(name="rows")},
    )


def _without_solicited(reviews: Reviews) -> Part:
    rows = reviews.counted
    solicited = rows.flag.isin(SOLICITED)
    if not solicited.any():
        return Part()
    ratings = {"all": rows.rating, "without_solicited": rows.rating[~solicited]}
    table = pd.DataFrame(
        [
            (basis, len(stars), stars.mean(), (stars.dropna() >= 4.5).mean())
            for basis, stars in ratings.items()
        ],
        columns=["basis", "reviews", "rating", "five_star_share"],
    )
    before, after = table.rating
    key = "summary.without" if pd.notna(after) else "summary.without_count"
    ids = rows.index[solicited]
    text = reviews.say(key, count=len(ids), before=before, after=after, left=len(rows) - len(ids))
    found = finding(reviews, text, "sensitivity", ids, len(rows), before=before, after=after)
    return Part([found], {"sensitivity": table})


def _headline(reviews: Reviews) -> str:
    say = reviews.say
    stars = reviews.counted.rating.dropna()
    products = reviews.counted["item"].nunique()
    key = "summary.scope_products" if products > 1 else "summary.scope"
    scope = say(key, count=len(reviews.counted), products=products)
    if stars.empty:
        return say("summary.headline_unrated", scope=scope)
    key = "summary.headline_quota" if reviews.quota else "summary.headline_rated"
    return say(key, scope=scope, rating=stars.mean(), low=(stars < 2.5).mean())


def _key_figures(reviews: Reviews) -> list[tuple[str, str]]:
    say = reviews.say
    rows = reviews.counted
    stars = rows.rating.dropna()
    figures = [(say.term("reviews"), f"{len(rows):,}")]
    if len(stars) and not reviews.quota:
        figures.append((say.term("rating"), f"{stars.mean():.2f}★"))
        figures.append((say.term("low_share"), percent((stars < 2.5).mean())))
    if (products := rows["item"].nunique()) > 1:
        figures.append((say.term("products"), f"{products:,}"))
    if len(reviews) > len(rows):
        figures.append((say("summary.set_aside"), f"{len(reviews) - len(rows):,}"))
    return figures


@register(
    tables={
        "stars": "stars reviews share",
        "periods": "period reviews",
        "products": "product reviews",
        "brands": "brand reviews",
        "variants": "variant reviews",
        "quality": "flag rows",
        "sensitivity": "basis reviews rating",
    }
)
def summary(reviews: Reviews) -> Result:
    if reviews.counted.empty:
        raise NeedsInput(reviews.say("notes.nothing"))
    found = _leading_points(reviews) + _stars(reviews) + _time(reviews) + _groups(reviews)
    found += _flags(reviews) + _without_solicited(reviews)
    return Result(
        _headline(reviews),
        findings=found.findings,
        tables=found.tables,
        charts=found.charts,
        key_figures=_key_figures(reviews),
        method=reviews.say("summary.method"),
        shown=("brands", "products", "variants", "sensitivity"),
    )
