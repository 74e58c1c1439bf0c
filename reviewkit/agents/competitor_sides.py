"""The groups that the competitor compares, and what makes them hard to compare."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents.common import find_focus, records, require_words, review_terms, telling_terms
from reviewkit.agents.ratings import rating_table
from reviewkit.errors import NeedsInput
from reviewkit.reviews.flags import SOLICITED
from reviewkit.reviews.view import Reviews, period_bounds
from reviewkit.stats.basics import code_counts, largest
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

    def ids(self, name: str) -> pd.Index:
        return self.rows.index[self.rows.side.array.codes == self.names.index(name)]

    def called(self, name: str, scope: str = "group") -> str:
        """A brand with few products is spoken of through them."""
        if (
            self.by != "brand"
            or scope == "group"
            or not self.reviews.source.frame["product"].count()
        ):
            return short_name(name)
        items = self.reviews.source.items.array
        sizes = code_counts(items.codes[self.ids(name)])
        products = [
            short_name(str(items.categories[code]), 26)
            for code in largest(sizes, int(np.count_nonzero(sizes)))
        ]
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
    codes, distinct = pd.factorize(labels)
    known, sizes = distinct.astype("str").tolist(), code_counts(codes)
    if len(known) < 2 or (focus is not None and focus not in known):
        raise NeedsInput(
            reviews.say("competitor.one_side", by=reviews.say.term(by), count=len(sizes))
        )
    ranked = [*([known.index(focus)] if focus else []), *largest(sizes, MAX_SIDES).tolist()]
    chosen = list(dict.fromkeys(ranked))[:MAX_SIDES]
    names, side = [known[code] for code in chosen], np.full(len(known) + 1, -1)
    side[chosen] = np.arange(len(chosen))
    rows = reviews.readable.assign(side=pd.Categorical.from_codes(side[codes], pd.Index(names)))
    return Sides(reviews, rows[side[codes] >= 0], names, by, focus, len(known) - len(names))


def side_table(sides: Sides) -> pd.DataFrame:
    reviews, rows = sides.reviews, sides.rows
    own = [rows.side.array.codes == code for code in range(len(sides.names))]
    product, dates = rows.item.array.codes, rows.date.to_numpy()
    positive = reviews.source.reading.scores.reindex(rows.index).to_numpy() > 0.5
    solicited = reviews.column("flag", rows).isin(SOLICITED).to_numpy()
    counts = [review_terms(reviews, rows.index[each]) for each in own]
    everyone, stars = np.sum(counts, axis=0), rating_table(rows, rows.side, "side")
    columns = {
        **{name: stars[name].array for name in ("side", "reviews", "rating")},
        "products": [np.count_nonzero(code_counts(product[each])) for each in own],
        "positive_share": [positive[each].mean() for each in own],
        "solicited_share": [solicited[each].mean() for each in own],
        "first": np.array([np.fmin.reduce(dates[each]) for each in own]),
        "last": np.array([np.fmax.reduce(dates[each]) for each in own]),
        "phrases": [telling_terms(reviews, ours, everyone - ours, 8) for ours in counts],
    }
    hidden = ["rating", "positive_share"] if reviews.quota else []
    hidden += [name for name in ("rating", "first", "last") if pd.isna(columns[name]).all()]
    return pd.DataFrame({name: values for name, values in columns.items() if name not in hidden})


def side_warnings(sides: Sides, table: pd.DataFrame, gaps: pd.DataFrame) -> list[str]:
    say, frame, notes = sides.reviews.say, sides.reviews.source.frame, []
    large = [row for row in records(table) if row.reviews >= MIN_REVIEWS]
    spans, low = {}, []
    for row in large:
        ids = sides.ids(row.side)
        dates, stars = frame.date.to_numpy("M8[s]")[ids], frame.rating.to_numpy()[ids]
        if len(dates := dates[~np.isnat(dates)]):
            spans[row.side] = (
                np.quantile(dates.view(np.int64), [0.25, 0.5, 0.75]).astype("M8[s]").tolist()
            )
        if len(stars := stars[~np.isnan(stars)]):
            low.append(np.mean(stars < 2.5))
    if sides.by != "period" and spans:
        early, late = (
            min(spans, key=lambda side: spans[side][2]),
            max(spans, key=lambda side: spans[side][0]),
        )
        if spans[late][0] > spans[early][2] + timedelta(days=14):
            notes.append(
                say(
                    "competitor.periods",
                    early=shorten(early),
                    late=shorten(late),
                    early_date=spans[early][1],
                    late_date=spans[late][1],
                )
            )
    if large and np.ptp([row.solicited_share for row in large]) > 0.05:
        most = max(large, key=lambda row: row.solicited_share)
        notes.append(
            say("competitor.solicited", side=shorten(most.side), share=most.solicited_share)
        )
    if len(low) > 1 and (sides.reviews.quota or (min(low) == 0 and max(low) > 0.2)):
        key = "competitor.within_stars" if sides.reviews.quota else "competitor.sampled"
        notes.append(say(key, low=min(low), high=max(low)))
    if sides.by == "brand" and gaps.scope.eq("products").any():
        notes.append(say("competitor.few_products", least=MIN_PRODUCTS))
    return notes + [say("competitor.left_out", shown=MAX_SIDES, count=sides.left_out)] * bool(
        sides.left_out
    )
