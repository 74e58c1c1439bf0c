"""Each side's praise and complaints, and the gaps between sides."""

from typing import Any

import pandas as pd

from reviewkit.agents.common import quota_levels
from reviewkit.agents.competitor.sides import Sides
from reviewkit.agents.opinions import marks
from reviewkit.errors import NeedsInput
from reviewkit.stats.gaps import both_ways, find_gaps


def _gaps(sides: Sides, praise: pd.DataFrame, complaints: pd.DataFrame) -> pd.DataFrame:
    rows = sides.rows
    gaps = find_gaps(
        praise.to_numpy(),
        complaints.to_numpy(),
        rows.side.cat.codes.to_numpy(),
        rows["item"].cat.codes.to_numpy() + 1,
        quota_levels(sides.reviews, rows).to_numpy(),
        focus=0 if sides.focus else None,
    )
    if not sides.focus:
        gaps = both_ways(gaps)
    names = pd.Index(sides.names)
    return gaps.assign(
        side=names[gaps.side], rival=names[gaps.rival], aspect=praise.columns[gaps.aspect]
    )


def _matrix(sides: Sides, praise: pd.DataFrame, complaints: pd.DataFrame) -> pd.DataFrame:
    side = sides.rows.side
    level = quota_levels(sides.reviews, sides.rows)
    liked = praise.groupby(side).sum()
    disliked = complaints.groupby(side).sum()
    sizes = side.groupby(side).size()
    # Under a quota, take out what each side's mix of stars alone would give it.
    by_level = praise.groupby(level).mean() - complaints.groupby(level).mean()
    mix = pd.get_dummies(level).groupby(side).mean() - level.value_counts(normalize=True)
    net = (liked - disliked).div(sizes, axis=0) - mix @ by_level
    cells = {"praise": liked.stack(), "complaints": disliked.stack(), "net": net.stack()}
    table = pd.DataFrame(cells).rename_axis(["side", "aspect"]).reset_index()
    table.insert(2, "reviews", sizes[table.side].to_numpy())
    return table.astype({"side": "str"})


def measure(sides: Sides) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The tables `gaps` and `matrix`."""
    praise = marks(sides.reviews, "positive", sides.rows.index)
    complaints = marks(sides.reviews, "negative", sides.rows.index)
    used = praise.columns[praise.any() | complaints.any()]
    if used.empty:
        raise NeedsInput(sides.reviews.say("competitor.no_aspects"))
    both = praise[used], complaints[used]
    return _gaps(sides, *both), _matrix(sides, *both)


def with_shares(gaps: pd.DataFrame, matrix: pd.DataFrame) -> pd.DataFrame:
    """The gaps with `our_` and `their_` shares of `praise` and `complaints`."""
    cells = matrix.set_index(["side", "aspect"])
    shares = cells[["praise", "complaints"]].div(cells.reviews, axis=0)
    gaps = gaps.join(shares.add_prefix("our_"), on=["side", "aspect"])
    theirs = shares.add_prefix("their_").assign(their_count=cells.complaints)
    return gaps.join(theirs, on=["rival", "aspect"])


def point_shares(sides: Sides) -> pd.DataFrame:
    """For each `side` and `point`: its `reviews`, their `share`, and the `excess` of that over
    what the side's mix of stars alone would give it, which differs only under a quota."""
    reviews = sides.reviews
    rows = sides.rows[["side"]].assign(level=quota_levels(reviews, sides.rows))
    mentions = reviews.point_mentions[["id", "point"]].join(rows, on="id", how="inner")
    mentions = mentions.astype({"point": "str"})
    counts = mentions.groupby(["side", "point"], observed=False).size().unstack(fill_value=0)
    shares = counts.div(rows.groupby("side").size(), axis=0)
    by_level = mentions.groupby(["level", "point"]).size().unstack(fill_value=0)
    mix = pd.get_dummies(rows.level).groupby(rows.side).mean()
    by_level = by_level.div(rows.groupby("level").size(), axis=0).reindex(mix.columns).fillna(0)
    cells = {
        "reviews": counts.stack(),
        "share": shares.stack(),
        "excess": (shares - mix @ by_level).stack(),
    }
    table = pd.DataFrame(cells).rename_axis(["side", "point"]).reset_index()
    return table.astype({"side": "str", "point": "str"}).join(
        reviews.points.astype("str"), on="point"
    )


def point_behind(points: pd.DataFrame, aspect: str, polarity: str, more: str, less: str) -> Any:
    """The point of an aspect that the side `more` makes most in excess of the side `less`."""
    own = points[(points.aspect == aspect) & (points.polarity == polarity)]
    pair = own[own.side == more].merge(own[own.side == less], on="point", suffixes=("", "_less"))
    pair = pair[(pair.reviews >= 3) & (pair.excess > pair.excess_less)]
    ranked = pair.assign(lead=pair.excess - pair.excess_less).sort_values("lead", ascending=False)
    return next(ranked.itertuples(), None)
