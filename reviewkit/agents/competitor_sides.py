"""The groups that the competitor compares, and what makes them hard to compare."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents.common import (
    find_focus,
    require_words,
    telling_terms,
    term_counts,
)
from reviewkit.agents.ratings import rating_table
from reviewkit.errors import NeedsInput
from reviewkit.reviews.flags import SOLICITED
from reviewkit.reviews.view import Reviews, period_bounds
from reviewkit.stats.gaps import MIN_PRODUCTS, MIN_REVIEWS
from reviewkit.wording import short_name, shorten

MAX_SIDES = 12


@dataclass(frozen=True)
class Sides:
    """The readable reviews of the groups compared, each with its `side`."""

    reviews: Reviews
    rows: pd.DataFrame
    names: list[str]
    by: str
    focus: str | None
    left_out: int

    def ids(self, *names: str) -> pd.Index:
        return self.rows.index[self.rows.side.isin(names)]

    def called(self, name: str, scope: str = "group") -> str:
        """A brand with few products is spoken of through them."""
        if (
            self.by != "brand"
            or scope == "group"
            or self.reviews.source.frame["product"].isna().all()
        ):
            return short_name(name)
        products = self.rows.item[self.rows.side == name].value_counts()
        products = [short_name(str(product), 26) for product in products.index[products > 0]]
        if len(products) > 2:
            return self.reviews.say("competitor.products_of", name=name, count=len(products))
        listed = self.reviews.say.join(products)
        return listed if name in listed else f"{name} {listed}"


def _labels(
    reviews: Reviews, focus: Any, by: str | None, split: Any
) -> tuple[str, pd.Series, str | None]:
    say, rows = reviews.say, reviews.readable
    if split is not None or by == "date":
        if rows.date.isna().all():
            raise NeedsInput(reviews.why_no_dates)
        cut = rows.date.median().normalize() if split is None else period_bounds(split)[0]
        before, after = say("competitor.before", date=cut), say("competitor.after", date=cut)
        return (
            "period",
            rows.date.dropna().ge(cut).map({False: before, True: after}).reindex(rows.index),
            after,
        )
    if by is not None and by not in reviews.source.frame:
        raise NeedsInput(
            say("competitor.no_column", by=by, columns=", ".join(reviews.source.frame.columns[3:]))
        )
    if focus is not None:
        by, focus = find_focus(reviews, focus, (by,) if by else ("brand", "product"))
    by = by or ("brand" if reviews.column("brand", rows).nunique() > 1 else "product")
    return by, reviews.column(by, rows), None if focus is None else str(focus)


def choose_sides(reviews: Reviews, focus: Any, by: str | None, split: Any) -> Sides:
    require_words(reviews)
    by, labels, focus = _labels(reviews, focus, by, split)
    labels = labels.astype("str")
    sizes = labels.value_counts()
    if len(sizes) < 2 or (focus is not None and focus not in sizes):
        raise NeedsInput(
            reviews.say("competitor.one_side", by=reviews.say.term(by), count=len(sizes))
        )
    names = list(dict.fromkeys([*([focus] if focus else []), *sizes.index]))[:MAX_SIDES]
    rows = reviews.readable.assign(side=pd.Categorical(labels.where(labels.isin(names)), names))
    return Sides(reviews, rows.dropna(subset="side"), names, by, focus, len(sizes) - len(names))


def side_table(sides: Sides) -> pd.DataFrame:
    reviews, rows = sides.reviews, sides.rows
    rows = rows.assign(
        positive=reviews.source.reading.scores > 0.5,
        solicited=reviews.column("flag", rows).isin(SOLICITED),
    )
    facts = rows.groupby("side", observed=True).agg(
        products=("item", "nunique"),
        positive_share=("positive", "mean"),
        solicited_share=("solicited", "mean"),
        first=("date", "min"),
        last=("date", "max"),
    )
    clause_side = rows.side.cat.codes.reindex(
        range(len(reviews.source.frame)), fill_value=-1
    ).to_numpy()[reviews.clauses.review]
    counts = [
        term_counts(reviews, reviews.clauses[clause_side == code])
        for code in range(len(sides.names))
    ]
    everyone = np.sum(counts, axis=0)
    table = (
        rating_table(rows, rows.side, "side")
        .drop(columns=["rated", "low", "high"])
        .join(facts, on="side")
        .astype({"side": "str"})
    )
    table["phrases"] = [telling_terms(reviews, own, everyone - own, 8) for own in counts]
    hidden = ["rating", "positive_share"] if reviews.quota else []
    return table.drop(columns=hidden).dropna(axis=1, how="all")


def side_warnings(sides: Sides, table: pd.DataFrame, gaps: pd.DataFrame) -> list[str]:
    say, rows, notes = sides.reviews.say, sides.rows, []
    large = table[table.reviews >= MIN_REVIEWS]
    spans = (
        rows[rows.side.isin(large.side)]
        .groupby("side", observed=True)
        .date.quantile([0.25, 0.5, 0.75])
        .unstack()
        .dropna()
    )
    if (
        sides.by != "period"
        and len(spans) > 1
        and spans[0.25].max() > spans[0.75].min() + pd.Timedelta(days=14)
    ):
        early, late = spans[0.75].idxmin(), spans[0.25].idxmax()
        notes.append(
            say(
                "competitor.periods",
                early=shorten(str(early)),
                late=shorten(str(late)),
                early_date=spans[0.5][early],
                late_date=spans[0.5][late],
            )
        )
    if len(large) and large.solicited_share.max() - large.solicited_share.min() > 0.05:
        most = large.loc[large.solicited_share.idxmax()]
        notes.append(
            say("competitor.solicited", side=shorten(most.side), share=most.solicited_share)
        )
    low = (
        (rows.rating.dropna() < 2.5)
        .groupby(rows.side, observed=True)
        .mean()
        .reindex(large.side)
        .dropna()
    )
    if len(low) > 1 and (sides.reviews.quota or (low.min() == 0 and low.max() > 0.2)):
        notes.append(
            say(
                "competitor.within_stars" if sides.reviews.quota else "competitor.sampled",
                low=low.min(),
                high=low.max(),
            )
        )
    if sides.by == "brand" and gaps.scope.eq("products").any():
        notes.append(say("competitor.few_products", least=MIN_PRODUCTS))
    return notes + [say("competitor.left_out", shown=MAX_SIDES, count=sides.left_out)] * bool(
        sides.left_out
    )
