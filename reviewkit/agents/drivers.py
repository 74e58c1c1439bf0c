"""Which complaints go with lost stars, and why a rating changed."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from reviewkit.agents.common import focused, require_words, share_hover
from reviewkit.agents.evidence import finding, opinions_on
from reviewkit.agents.ratings import rating_table, shrunk_products
from reviewkit.agents.registry import register
from reviewkit.render import charts
from reviewkit.result import Finding, Result
from reviewkit.reviews.view import Reviews, period_bounds
from reviewkit.stats.basics import Z95
from reviewkit.stats.regression import Fit, fit_within, indicator
from reviewkit.wording import short_name

MIN_RATED, MIN_COMPLAINTS = 30, 8


@dataclass(frozen=True)
class _Model:
    rows: pd.DataFrame
    aspects: np.ndarray
    predictors: np.ndarray  # a column for each of `aspects`, then length
    products: np.ndarray
    fit: Fit


def _fit(reviews: Reviews) -> _Model:
    rated, size = reviews.readable.rating.notna().to_numpy(), len(reviews.source.frame)
    rows, marks = reviews.readable[rated], reviews.marks(-1)[rated]
    common = marks.sum(axis=0) >= MIN_COMPLAINTS
    # Length without the complaints themselves, or it would take some of their blame.
    complaining = np.zeros(len(reviews.source.reading.clauses), bool)
    complaining[reviews.mentions.clause[reviews.mentions.polarity < 0]] = True
    clauses = reviews.clauses
    length = np.log1p(
        np.bincount(clauses.review, clauses["size"] * ~complaining[clauses.index], size)[rows.index]
    )
    predictors = np.column_stack(
        [marks[:, common], length.astype(np.float32), (length**2).astype(np.float32)]
    )
    products = pd.factorize(rows.item, use_na_sentinel=False)[0]
    return _Model(
        rows,
        np.array(list(reviews.aspects.aspects))[common],
        predictors,
        products,
        fit_within(rows.rating.to_numpy(), predictors, products),
    )


def _ranking(reviews: Reviews, model: _Model | None) -> pd.DataFrame:
    rows = model.rows if model else reviews.readable
    aspects = pd.Index(list(reviews.aspects.aspects), name="aspect")
    counts = pd.Series(
        [len(opinions_on(reviews, aspect, -1, rows.index)) for aspect in aspects], aspects
    )
    table = pd.DataFrame(
        {
            "reviews": counts,
            "share": counts / len(rows),
            "stars_lost": np.nan,
            "low": np.nan,
            "high": np.nan,
        }
    )[counts > 0]
    if model:
        lost, margin = -model.fit.coefficients[:-2], model.fit.margins[:-2]
        known = np.isfinite(margin)
        table.loc[model.aspects[known], ["stars_lost", "low", "high"]] = np.column_stack(
            [lost, lost - margin, lost + margin]
        )[known]
    table["rating_cost"] = table.share * table.stars_lost
    table["owner"] = [reviews.aspects.aspects[aspect].owner for aspect in table.index]
    return table.sort_values(["rating_cost", "reviews"], ascending=False).reset_index()


def _driver_findings(reviews: Reviews, table: pd.DataFrame, model: _Model | None) -> list[Finding]:
    say, rows, findings = reviews.say, model.rows if model else reviews.readable, []
    ranked = table.iloc[np.argsort(~(table.low > 0), kind="stable")] if model else table
    for row in ranked.to_dict("records"):
        kind = (
            "frequent"
            if not model
            else "driver"
            if row["low"] > 0
            else "unclear"
            if pd.notna(row["low"])
            else "rare"
        )
        figures = {
            name: row[name] for name in ("stars_lost", "low", "high", "rating_cost", "owner")
        }
        text = say(
            f"drivers.{kind}",
            **figures
            | {
                "aspect": reviews.aspect_name(row["aspect"]),
                "owner": say.term(row["owner"]),
                "count": row["reviews"],
                "share": row["share"],
            },
        )
        findings.append(
            finding(
                reviews,
                text,
                kind,
                opinions_on(reviews, row["aspect"], -1, rows.index),
                len(rows),
                row["aspect"],
                **figures,
            )
        )
    return findings


def _change(
    reviews: Reviews, model: _Model, split: str | None
) -> tuple[pd.DataFrame, list[Finding]]:
    """Split the change in mean rating into product mix, each complaint, and the rest."""
    say, rows = reviews.say, model.rows
    if rows.date.isna().all():
        return pd.DataFrame(columns=["cause", "stars"]), [Finding(reviews.why_no_dates)]
    cut = rows.date.quantile(0.75).normalize() if split is None else period_bounds(split)[0]
    before, after = (rows.date < cut).to_numpy(), (rows.date >= cut).to_numpy()
    if min(before.sum(), after.sum()) < MIN_RATED:
        return pd.DataFrame(columns=["cause", "stars"]), [
            Finding(say("drivers.short_periods", date=cut, least=MIN_RATED))
        ]
    stars = rows.rating.to_numpy()
    change = stars[after].mean() - stars[before].mean()
    margin = Z95 * np.sqrt(stars[after].var() / after.sum() + stars[before].var() / before.sum())
    # A product that sells more brings its usual rating and its usual complaints: that is the mix.
    contrast = after / after.sum() - before / before.sum()
    members, sizes = indicator(model.products), np.bincount(model.products)
    mix = (members @ contrast / sizes)[model.products]
    shifts = (contrast - mix) @ model.predictors * model.fit.coefficients
    parts = pd.Series(
        {"product_mix": mix @ stars, **dict(zip(model.aspects, shifts[:-2], strict=True))}
    )
    leading = parts[parts * np.sign(change) >= 0.1 * abs(change)].abs().nlargest(3).index
    parts["unexplained"] = change - parts.sum()
    names = [
        say(
            "drivers.part",
            cause=say.term(cause)
            if cause == "product_mix"
            else say("drivers.about", aspect=reviews.aspect_name(cause)),
            stars=parts[cause],
        )
        for cause in leading
    ]
    key = "noise" if abs(change) <= margin else "explained" if names else "unexplained"
    figures = {"before": stars[before].mean(), "after": stars[after].mean(), "change": change}
    text = say(f"drivers.{key}", date=cut, causes=say.join(names), margin=margin, **figures)
    table = (
        parts.rename_axis("cause")
        .reset_index(name="stars")
        .sort_values("stars", key=abs, ascending=False, ignore_index=True)
    )
    return table, [finding(reviews, text, "change", rows.index[after], len(rows), key, **figures)]


def _chronic(reviews: Reviews) -> tuple[pd.DataFrame, list[Finding]]:
    """Products clearly below the mean, in the earlier and the later half of their reviews alike."""
    rows, table = reviews.counted.dropna(subset=["rating", "item"]), shrunk_products(reviews)
    mean = rows.rating.mean()
    later = rows.date.groupby(rows.item, observed=True).rank(pct=True) > 0.5
    halves = [rating_table(part, part.item, "product") for part in (rows[later], rows[~later])]
    recovered = [name for half in halves for name in half["product"][half.rating > mean - 0.15]]
    table = (
        table[(table.high < mean - 0.15) & ~table["product"].isin(recovered)]
        .drop(columns="rated")
        .reset_index(drop=True)
    )
    findings = [
        finding(
            reviews,
            reviews.say(
                "drivers.chronic",
                product=short_name(row.product),
                rating=row.rating,
                shrunk=row.shrunk,
                count=row.reviews,
                mean=mean,
            ),
            "chronic",
            rows.index[rows.item == row.product],
            len(rows),
            row.product,
            rating=row.rating,
            shrunk=row.shrunk,
        )
        for row in table.head(3).itertuples()
    ]
    return table, findings


def _chart(reviews: Reviews, table: pd.DataFrame, title: str, total: int) -> charts.Chart:
    say, measured = reviews.say, table.dropna(subset="stars_lost").head(14)
    if measured.empty:
        top = table.head(14)
        names = [reviews.aspect_name(aspect) for aspect in top.aspect]
        return charts.bars(
            title,
            names,
            {"": (top.share, charts.RED, share_hover(say, names, top.reviews, total))},
            say("notes.share_of_reviews"),
            ".1%",
        )
    labels = [
        f"{reviews.aspect_name(row.aspect)} ({row.reviews:,})" for row in measured.itertuples()
    ]
    hover = [say("drivers.hover", **row) for row in measured.to_dict("records")]
    return charts.intervals(
        title,
        labels,
        measured,
        "stars_lost",
        np.where(measured.low > 0, charts.RED, charts.GREY).tolist(),
        hover,
        say("drivers.axis"),
    )


@register(
    tier="large",
    tables={
        "drivers": "aspect reviews share stars_lost low high rating_cost owner",
        "change": "cause stars",
        "chronic": "product reviews rating shrunk low high",
    },
)
def drivers(reviews: Reviews, focus: str | None = None, split: str | None = None) -> Result:
    """Complaints ranked by the stars lost with them. `split` is the date to explain a change at."""
    reviews = focused(reviews, focus)
    say, rated = reviews.say, reviews.readable.rating.dropna()
    require_words(reviews, 5)
    withheld = (
        "quota"
        if reviews.quota
        else "no_stars"
        if rated.empty
        else "few_stars"
        if len(rated) < MIN_RATED or rated.nunique() < 2
        else None
    )
    model = None if withheld else _fit(reviews)
    table = _ranking(reviews, model)
    findings, tables = _driver_findings(reviews, table, model), {"drivers": table}
    lead = findings[0] if findings and findings[0].kind in ("driver", "frequent") else None
    headline = (
        say(
            f"drivers.headline_{lead.kind}",
            aspect=reviews.aspect_name(lead.subject),
            **lead.figures,
        )
        if lead
        else say("drivers.headline_none" if findings else "drivers.no_complaints")
    )
    if model:
        (tables["change"], change), (tables["chronic"], chronic) = (
            _change(reviews, model, split),
            _chronic(reviews),
        )
        findings = [*findings[:5], *change, *chronic, *findings[5:]]
    total = len(model.rows if model else reviews.readable)
    return Result(
        headline,
        findings or [Finding(headline, denominator=total)],
        tables,
        {
            "drivers": _chart(
                reviews,
                table,
                say(
                    "drivers.chart" if model else "drivers.chart_frequent",
                    aspect=reviews.aspect_name(table.aspect[0]),
                ),
                total,
            )
        }
        if len(table)
        else {},
        [
            (reviews.aspect_name(row.aspect), f"−{row.rating_cost:.2f}★")
            for row in table[table.low > 0].head(4).itertuples()
        ],
        [say(f"drivers.{withheld}")] if withheld else [],
        say("drivers.method"),
        shown=("drivers", "change", "chronic"),
        basis=reviews.basis,
    )
