"""Counts, stars, time, products and data quality."""

import numpy as np
import pandas as pd

from reviewkit.agents.common import share_hover
from reviewkit.agents.evidence import finding
from reviewkit.agents.ratings import rating_table, shrunk_products
from reviewkit.agents.registry import register
from reviewkit.agents.timeline import enough, periods
from reviewkit.errors import NeedsInput
from reviewkit.render import charts
from reviewkit.result import Finding, Result
from reviewkit.reviews.flags import SOLICITED
from reviewkit.reviews.ratings import star_level
from reviewkit.reviews.view import Reviews
from reviewkit.wording import percent, short_name

Part = tuple[list[Finding], dict[str, pd.DataFrame], dict[str, charts.Chart]]


def _stars(reviews: Reviews) -> Part:
    say, levels = reviews.say, star_level(reviews.counted.rating).dropna()
    if levels.empty:
        return [Finding(say("summary.no_stars"))], {}, {}
    counts = levels.value_counts().reindex([5, 4, 3, 2, 1], fill_value=0)
    table = pd.DataFrame(
        {"stars": counts.index, "reviews": counts.array, "share": counts.array / len(levels)}
    )
    low = levels.index[levels <= 2]
    text = say(
        "summary.stars",
        five=counts[5] / len(levels),
        low=len(low) / len(levels),
        count=len(low),
        of=len(levels),
    )
    labels, colours = (
        [f"{star}★" for star in counts.index],
        [charts.BLUE] * 2 + [charts.GREY] + [charts.RED] * 2,
    )
    chart = charts.bars(
        text,
        labels,
        {"": (counts, colours, share_hover(say, labels, counts, len(levels)))},
        say.term("reviews"),
    )
    return (
        [finding(reviews, text, "stars", low, len(levels), five_share=counts[5] / len(levels))],
        {"stars": table},
        {"stars": chart},
    )


def _time(reviews: Reviews) -> Part:
    say, dated = reviews.say, reviews.counted.dropna(subset="date")
    if dated.empty:
        return [Finding(reviews.why_no_dates)], {}, {}
    period = periods(dated.date)
    table = rating_table(dated, period, "period")
    peak = table.loc[table.reviews.idxmax()]
    text = say(
        "summary.volume",
        first=dated.date.min(),
        last=dated.date.max(),
        peak=peak.period,
        count=peak.reviews,
    )
    findings = [finding(reviews, text, "volume", dated.index[period == peak.period], len(dated))]
    hover = [
        f"{day}: {count:,}"
        for day, count in zip(charts.days(table.period), table.reviews, strict=True)
    ]
    drawn = {
        "volume": charts.over_time(
            text, table.period, {"": (table.reviews, charts.GREY, hover)}, kind="bar"
        )
    }
    rated = dated.dropna(subset="rating")
    recent = rated.date > rated.date.quantile(0.75)
    if reviews.quota:
        return (
            [*findings, Finding(say("notes.quota_trend"))],
            {"periods": table[["period", "reviews"]]},
            drawn,
        )
    if min(recent.sum(), (~recent).sum()) >= 20:
        before, after = rating_table(rated, recent, "recent").itertuples()
        change = after.rating - before.rating
        clear = abs(change) > np.hypot(before.rating - before.low, after.rating - after.low)
        key = "steady" if not clear else "rose" if change > 0 else "fell"
        text = say(
            f"summary.{key}",
            since=rated.date[recent].min(),
            before=before.rating,
            after=after.rating,
            count=after.rated,
        )
        findings.insert(
            0,
            finding(
                reviews,
                text,
                "trend",
                rated.index[recent],
                len(rated),
                before=before.rating,
                after=after.rating,
            ),
        )
        shown = table[enough(table.rated)]
        drawn["rating"] = charts.over_time(
            text,
            shown.period,
            {
                "": (
                    shown.rating,
                    charts.BLUE,
                    _rating_hover(reviews, charts.days(shown.period), shown),
                )
            },
            ".1f",
            band=(shown.low, shown.high),
        )
    return findings, {"periods": table}, drawn


def _rating_hover(reviews: Reviews, labels: list[str], table: pd.DataFrame) -> list[str]:
    return [
        reviews.say("summary.rating_hover", label=label, **row)
        for label, row in zip(
            labels, table[["rating", "low", "high", "rated"]].to_dict("records"), strict=True
        )
    ]


def _groups(reviews: Reviews) -> Part:
    say, rows = reviews.say, reviews.counted
    findings, tables, drawn = [], {}, {}
    for column in ("brand", "product", "variant"):
        labels = reviews.column(column, rows)
        table = rating_table(rows, labels, column).sort_values(
            "reviews", ascending=False, ignore_index=True
        )
        tables[f"{column}s"] = table if rows.rating.notna().any() else table[[column, "reviews"]]
        if len(table) > 1:
            name, top = table[column][0], table.head(10)
            text = say(
                f"summary.{column}s",
                count=len(table),
                name=short_name(name),
                share=table.reviews[0] / len(rows),
            )
            findings.append(
                finding(reviews, text, "largest", rows.index[labels == name], len(rows), name)
            )
            drawn = {
                "largest": charts.bars(
                    text,
                    list(top[column]),
                    {
                        "": (
                            top.reviews,
                            charts.GREY,
                            share_hover(say, top[column], top.reviews, len(rows)),
                        )
                    },
                    say.term("reviews"),
                )
            }
    products = shrunk_products(reviews)
    if not reviews.quota and len(products) > 1 and products.high.iloc[0] < products.low.iloc[-1]:
        worst, best = products.iloc[0], products.iloc[-1]
        text = say(
            "summary.extremes",
            worst=short_name(worst["product"]),
            worst_rating=worst.rating,
            worst_count=worst.rated,
            best=short_name(best["product"]),
            best_rating=best.rating,
            best_count=best.rated,
        )
        findings.insert(
            0,
            finding(
                reviews,
                text,
                "extremes",
                rows.index[(rows.item == worst["product"]) & rows.rating.notna()],
                rows.rating.count(),
                worst["product"],
            ),
        )
        ends = products if len(products) <= 12 else pd.concat([products.head(6), products.tail(6)])
        colours = np.where(ends.shrunk < rows.rating.mean(), charts.RED, charts.BLUE).tolist()
        drawn["products"] = charts.intervals(
            text,
            list(ends["product"]),
            ends,
            "shrunk",
            colours,
            _rating_hover(reviews, list(ends["product"]), ends),
            say.term("shrunk"),
        )
    return findings, tables, drawn


def _quality(reviews: Reviews) -> Part:
    say, flags = reviews.say, reviews.source.frame.flag.take(reviews.rows)
    counts = flags[flags != ""].value_counts()
    findings = [
        finding(
            reviews,
            say(f"card.{flag}", count=count),
            "quality",
            flags.index[flags == flag],
            len(flags),
            str(flag),
        )
        for flag, count in counts.items()
    ]
    tables = {"quality": counts.rename_axis("flag").reset_index(name="rows")}
    rows = reviews.counted
    solicited = reviews.column("flag", rows).isin(SOLICITED)
    if solicited.any():
        sets = {"all": rows, "without_solicited": rows[~solicited]}
        tables["sensitivity"] = pd.DataFrame(
            [
                (name, len(part), part.rating.mean(), (part.rating.dropna() >= 4.5).mean())
                for name, part in sets.items()
            ],
            columns=["basis", "reviews", "rating", "five_star_share"],
        )
        before, after = tables["sensitivity"].rating
        key = "summary.without" if pd.notna(after) else "summary.without_count"
        findings.append(
            finding(
                reviews,
                say(
                    key, count=solicited.sum(), before=before, after=after, left=(~solicited).sum()
                ),
                "sensitivity",
                rows.index[solicited],
                len(rows),
                before=before,
                after=after,
            )
        )
    return findings or [Finding(say("summary.clean"))], tables, {}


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
    """How many reviews, how they rate, when they came, and how far the data can be trusted."""
    say, rows = reviews.say, reviews.counted
    if rows.empty:
        raise NeedsInput(say("notes.nothing"))
    parts = [part(reviews) for part in (_stars, _time, _groups, _quality)]
    stars, products = rows.rating.dropna(), rows.item.nunique()
    scope = say(
        "summary.scope_products" if products > 1 else "summary.scope",
        count=len(rows),
        products=products,
    )
    key = "unrated" if stars.empty else "quota" if reviews.quota else "rated"
    headline = say(
        f"summary.headline_{key}",
        scope=scope,
        rating=stars.mean(),
        low=(stars < 2.5).mean() if len(stars) else 0.0,
    )
    figures = [(say.term("reviews"), f"{len(rows):,}")]
    if key == "rated":
        figures += [
            (say.term("rating"), f"{stars.mean():.2f}★"),
            (say.term("low_share"), percent((stars < 2.5).mean())),
        ]
    figures += [(say.term("products"), f"{products:,}")] * (products > 1)
    figures += [(say("summary.set_aside"), f"{len(reviews) - len(rows):,}")] * (
        len(reviews) > len(rows)
    )
    return Result(
        headline,
        [item for findings, _, _ in parts for item in findings],
        {name: table for _, tables, _ in parts for name, table in tables.items()},
        {name: chart for _, _, drawn in parts for name, chart in drawn.items()},
        figures,
        method=say("summary.method"),
        shown=("brands", "products", "variants", "sensitivity"),
    )
