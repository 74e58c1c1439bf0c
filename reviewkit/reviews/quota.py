"""Notice a set collected by star quota, whose shares are the collector's and not the buyers'."""

import math

import pandas as pd

from reviewkit.reviews.ratings import star_level


def _surprisingly_round(counts: pd.Series) -> bool:
    """More multiples of ten than chance gives once in 10,000 sets."""
    total = len(counts)
    round_ones = int((counts % 10 == 0).sum())
    if round_ones < max(4, total / 4):
        return False
    share = round_ones / total
    surprise = round_ones * math.log(share / 0.1)
    if share < 1:
        surprise += (total - round_ones) * math.log((1 - share) / 0.9)
    return surprise > math.log(10_000)  # the Chernoff bound on the binomial tail


def quota_sign(frame: pd.DataFrame) -> str | None:
    """The first sign of a quota that these rows show."""
    stars = star_level(frame.rating)
    counts = stars.value_counts().reindex(range(1, 6), fill_value=0)
    three_levels = counts[2] + counts[4] == 0  # as with 好评, 中评 and 差评
    if counts[3] >= max(30, 5 * counts[4]) and min(counts[1], counts[5]) > 0 and not three_levels:
        return "three_stars"
    most = counts.max()  # a quota is a cap, so the levels that reach it are the largest
    if most >= 50 and most % 10 == 0 and counts.eq(most).sum() > 1:
        return "equal_levels"
    positive = frame[stars >= 4].groupby(["brand", "product"], dropna=False).size()
    return "round_counts" if _surprisingly_round(positive[positive >= 10]) else None
