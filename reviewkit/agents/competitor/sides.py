"""The groups that the competitor compares, and what makes them hard to compare."""

from dataclasses import dataclass

import pandas as pd

from reviewkit.agents.common import require_words
from reviewkit.agents.scope import Focus, labels
from reviewkit.agents.vocabulary import review_terms, telling_terms
from reviewkit.errors import NeedsInput
from reviewkit.reviews.flags import SOLICITED
from reviewkit.reviews.periods import period_bounds
from reviewkit.reviews.view import Reviews
from reviewkit.stats.gaps import MIN_PRODUCTS, MIN_REVIEWS
from reviewkit.wording import Wording, shorten

MAX_SIDES = 12


@dataclass(frozen=True)
class Sides:
    """The readable reviews of the groups compared, each with its `side`. The focus comes first."""

    reviews: Reviews
    rows: pd.DataFrame
    by: str
    focus: str | None
    left_out: int

    @property
    def names(self) -> list[str]:
        return list(self.rows.side.cat.categories)

    def ids(self, name: str) -> pd.Index:
        return self.rows.index[self.rows.side == name]

    def called(self, name: str, scope: str = "group") -> str:
        """A brand with few products is spoken of through them."""
        if self.by != "brand" or scope == "group" or not self.reviews.rows["product"].count():
            return self.reviews.short_name(name)
        say = self.reviews.say
        sizes = self.rows["item"][self.rows.side == name].value_counts()
        products = [self.reviews.short_name(product, 26) for product in sizes.index[sizes > 0]]
        if len(products) > 2:
            return say("competitor.products_of", name=name, count=len(products))
        listed = say.join(products)
        return listed if name in listed else f"{name} {listed}"


def _periods(reviews: Reviews, split: str | None) -> tuple[pd.Series, str]:
    """Each review's period, and the name of the later one."""
    dates = reviews.readable.date.dropna()
    if dates.empty:
        raise NeedsInput(reviews.why_no_dates)
    cut = dates.median().normalize() if split is None else period_bounds(split)[0]
    before = reviews.say("competitor.before", date=cut)
    after = reviews.say("competitor.after", date=cut)
    return (dates >= cut).map({False: before, True: after}), after


def _largest(reviews: Reviews, by: str, groups: pd.Series, focus: str | None) -> Sides:
    groups = groups.dropna().astype("str")
    known = groups.value_counts().index.tolist()
    if len(known) < 2 or (focus is not None and focus not in known):
        lack = reviews.say("competitor.one_side", by=reviews.say.term(by), count=len(known))
        raise NeedsInput(lack)
    names = sorted(known, key=lambda name: name != focus)[:MAX_SIDES]
    side = groups[groups.isin(names)].astype(pd.CategoricalDtype(names))
    rows = reviews.readable.loc[side.index].assign(side=side)
    return Sides(reviews, rows, by, focus, len(known) - len(names))


def _comparable(reviews: Reviews, groups: pd.Series, focus: Focus | None) -> pd.Series:
    """Spare parts and accessories are left out, unless the focus is one: then the products are."""
    products = reviews.products
    accessory = reviews.rows["product"].isin(products.index[products.accessory]).loc[groups.index]
    wanted = bool(focus and accessory[groups == focus.name].all())
    return groups[accessory == wanted]


def choose_sides(reviews: Reviews, focus: Focus | None, by: str | None, split: str | None) -> Sides:
    require_words(reviews)
    if split is not None or by == "date":
        return _largest(reviews, "period", *_periods(reviews, split))
    if focus:
        by = focus.column
    by = by or ("brand" if reviews.readable.brand.nunique() > 1 else "product")
    groups = labels(reviews, by).loc[reviews.readable.index]
    if by in ("brand", "product"):
        groups = _comparable(reviews, groups, focus)
    return _largest(reviews, by, groups, str(focus.name) if focus else None)


def _phrases(sides: Sides) -> list[list[str]]:
    counts = [review_terms(sides.reviews, sides.ids(name)) for name in sides.names]
    everyone = sum(counts)
    return [telling_terms(sides.reviews, ours, everyone - ours, 8) for ours in counts]


def side_table(sides: Sides) -> pd.DataFrame:
    rows = sides.rows.assign(
        positive=sides.reviews.scores > 0.5, solicited=sides.rows.flag.isin(SOLICITED)
    )
    table = rows.groupby("side").agg(
        reviews=("side", "size"),
        rating=("rating", "mean"),
        products=("item", "nunique"),
        positive_share=("positive", "mean"),
        solicited_share=("solicited", "mean"),
        first=("date", "min"),
        last=("date", "max"),
    )
    table = table.assign(phrases=_phrases(sides)).reset_index().astype({"side": "str"})
    if sides.reviews.quota:
        table = table.drop(columns=["rating", "positive_share"])
    return table.dropna(axis=1, how="all")


def _different_periods(say: Wording, rows: pd.DataFrame) -> str:
    dates = rows.dropna(subset="date").groupby("side").date
    if not dates.ngroups:
        return ""
    ends = dates.quantile(0.75)
    starts = dates.quantile(0.25)
    if starts.max() <= ends.min() + pd.Timedelta(days=14):
        return ""
    middles = dates.median()
    return say(
        "competitor.periods",
        early=shorten(ends.idxmin()),
        late=shorten(starts.idxmax()),
        early_date=middles[ends.idxmin()],
        late_date=middles[starts.idxmax()],
    )


def _different_solicitation(say: Wording, rows: pd.DataFrame) -> str:
    shares = rows.flag.isin(SOLICITED).groupby(rows.side).mean()
    if not shares.max() - shares.min() > 0.05:
        return ""
    return say("competitor.solicited", side=shorten(shares.idxmax()), share=shares.max())


def _different_sampling(reviews: Reviews, rows: pd.DataFrame) -> str:
    low = (rows.rating.dropna() < 2.5).groupby(rows.side).mean()
    if len(low) < 2 or not (reviews.quota or (low.min() == 0 and low.max() > 0.2)):
        return ""
    key = "competitor.within_stars" if reviews.quota else "competitor.sampled"
    return reviews.say(key, low=low.min(), high=low.max())


def side_warnings(sides: Sides, gaps: pd.DataFrame) -> list[str]:
    say = sides.reviews.say
    large = sides.rows[sides.rows.groupby("side").side.transform("size") >= MIN_REVIEWS]
    notes = [
        "" if sides.by == "period" else _different_periods(say, large),
        _different_solicitation(say, large),
        _different_sampling(sides.reviews, large),
    ]
    if sides.by == "brand" and gaps.scope.eq("products").any():
        notes.append(say("competitor.few_products", least=MIN_PRODUCTS))
    if sides.left_out:
        notes.append(say("competitor.left_out", shown=MAX_SIDES, count=sides.left_out))
    return list(filter(None, notes))
