"""Each side's praise and complaints, and the gaps between sides."""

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
