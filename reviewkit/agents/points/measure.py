"""Each point's size, trend and concentration, in the reviews at hand."""

import pandas as pd

from reviewkit.agents.opinions import owner_of
from reviewkit.agents.timeline import directions
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import excess_p

_LEAST_CONCENTRATED = 3
_CONCENTRATION = 2  # times the rate elsewhere
_FALSE_ALARMS = 0.05


def excesses(mentions: pd.DataFrame, groups: pd.Series) -> pd.DataFrame:
    """Each `point` and `group` in which it is clearly commoner than in the others, surest first.

    `groups` labels the reviews to compare, by id.
    """
    groups = groups.dropna()
    own = mentions[["id", "point"]].join(groups.rename("group"), on="id", how="inner")
    table = own.groupby(["point", "group"]).size().reset_index(name="count")
    table["size"] = groups.value_counts().reindex(table.group).to_numpy()
    elsewhere = table.groupby("point")["count"].transform("sum") - table["count"]
    rest = len(groups) - table["size"]
    table["rate"] = table["count"] / table["size"]
    table["rate_elsewhere"] = elsewhere / rest
    table["p"] = excess_p(table["count"], table["size"], elsewhere, rest)
    table = table[table["count"] >= _LEAST_CONCENTRATED]
    clear = table.p < _FALSE_ALARMS / max(len(table), 1)
    return table[clear & (table.rate >= _CONCENTRATION * table.rate_elsewhere)].sort_values("p")


def comparable(reviews: Reviews, polarity: str) -> pd.DataFrame:
    """A quota decides how many of a product's reviews are bad, so only like is set against like."""
    rows = reviews.readable
    if not reviews.quota:
        return rows
    return rows[(reviews.scores > 0.5) == (polarity == "positive")]


def _concentrations(reviews: Reviews, polarity: str) -> pd.DataFrame:
    mentions = reviews.point_mentions[reviews.point_mentions.polarity == polarity]
    rows = comparable(reviews, polarity)
    found = [excesses(mentions, rows["item"]).assign(by="product")]
    if rows["item"].nunique() < 2:  # across products, a variant would only stand for its product
        found.append(excesses(mentions, rows.variant).assign(by="variant"))
    return pd.concat([part.astype({"point": "str", "group": "str"}) for part in found])


def concentrations(reviews: Reviews) -> pd.DataFrame:
    """The products, or one product's variants, that make a point far more than the others."""
    parts = [_concentrations(reviews, polarity) for polarity in ("negative", "positive")]
    table = pd.concat(parts, ignore_index=True).rename(columns={"count": "reviews"})
    return table[["point", "by", "group", "reviews", "rate", "rate_elsewhere"]]


def point_table(reviews: Reviews, concentrated: pd.DataFrame, shares: pd.DataFrame) -> pd.DataFrame:
    """Complaints, then praise, each by size. `shares` are a reading's corrected ones."""
    mentions = reviews.point_mentions.join(reviews.readable[["rating", "date"]], on="id")
    by_point = mentions.groupby("point").agg(reviews=("id", "size"), rating=("rating", "mean"))
    table = reviews.points.join(by_point.set_axis(by_point.index.astype("str")), how="inner")
    new = table.pop("new")
    table.insert(4, "share", table.reviews / len(reviews.readable))
    table["owner"] = [owner_of(reviews, point) for point in table.index]
    trends = directions(mentions.point, mentions.date, reviews.readable.date)
    table["trend"] = "" if reviews.quota else trends.reindex(table.index).to_numpy()
    places = concentrated.groupby("point").group.agg(list).to_dict()
    table["concentrated_in"] = [places.get(point, []) for point in table.index]
    table = table.assign(new=new, low=shares.low, high=shares.high)
    table["share"] = shares.share.reindex(table.index).fillna(table.share)
    table = table.sort_values(["polarity", "reviews"], ascending=[True, False])
    return table.astype({"polarity": "str", "aspect": "str"}).rename_axis("point").reset_index()
