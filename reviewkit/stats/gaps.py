"""Differences between groups in net praise, allowing for products and for star quotas."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
import pandas as pd
from scipy import special

MIN_REVIEWS = 20
MIN_MENTIONS = 10
MIN_PRODUCTS = 5
FALSE_DISCOVERIES = 0.05
COLUMNS = ["side", "rival", "aspect", "difference", "low", "high", "q", "verdict", "scope"]
_FLIPPED = {"ahead": "behind", "behind": "ahead"}


@dataclass(frozen=True)
class _Cells:
    """One group's reviews, summed by product and star level."""

    product: np.ndarray
    level: np.ndarray
    size: np.ndarray
    praise: np.ndarray  # cells by aspects, like the next two
    complaints: np.ndarray
    squares: np.ndarray  # the sum of each review's net praise, squared

    @property
    def net(self) -> np.ndarray:
        return self.praise - self.complaints

    @property
    def mentions(self) -> np.ndarray:
        """Praise and complaints together, for each aspect."""
        return (self.praise + self.complaints).sum(axis=0)


@dataclass(frozen=True)
class _Estimate:
    """A figure for each aspect, with its variance and degrees of freedom."""

    mean: np.ndarray
    variance: np.ndarray
    freedom: np.ndarray | float


def count_marks(marks: np.ndarray, cell: np.ndarray, cells: int) -> np.ndarray:
    """From reviews by aspects to cells by aspects."""
    return np.column_stack(
        [np.bincount(cell.compress(column), minlength=cells) for column in marks.T]
    )


def _cells_by_group(
    reviews: pd.DataFrame, praise: np.ndarray, complaints: np.ndarray
) -> dict[int, _Cells]:
    by_cell = reviews.groupby(["group", "product", "level"])
    cell = by_cell.ngroup().to_numpy()
    sizes = by_cell.size()
    group, product, level = (sizes.index.get_level_values(key).to_numpy() for key in reviews)
    praised = count_marks(praise, cell, len(sizes))
    faulted = count_marks(complaints, cell, len(sizes))
    squares = count_marks(praise ^ complaints, cell, len(sizes))
    columns = (product, level, sizes.to_numpy(), praised, faulted, squares)
    return {
        code: _Cells(*(column[group == code] for column in columns))
        for code in np.unique(group).tolist()
    }


def _sum_by(keys: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """The sum of the rows with each key. It runs for every pair of groups, too often for groupby."""
    sums = np.zeros((count, *values.shape[1:]), values.dtype)
    np.add.at(sums, keys, values)
    return sums


def _share_products(ours: _Cells, theirs: _Cells) -> bool:
    """Whether at least half of each side's reviews are of products that the other has too."""
    shared = np.intersect1d(ours.product, theirs.product)
    return all(
        side.size[np.isin(side.product, shared)].sum() >= side.size.sum() / 2
        for side in (ours, theirs)
    )


def _strata(ours: _Cells, theirs: _Cells, by_product: bool) -> tuple[np.ndarray, np.ndarray, int]:
    """The stratum of each of our cells and of theirs, and the number of strata."""
    keys = np.concatenate([ours.level, theirs.level])
    if by_product:
        keys = np.rec.fromarrays([np.concatenate([ours.product, theirs.product]), keys])
    distinct, codes = np.unique(keys, return_inverse=True)
    return codes[: len(ours.level)], codes[len(ours.level) :], len(distinct)


def _jackknife(cells: _Cells, share: np.ndarray, expected: np.ndarray) -> tuple[np.ndarray, float]:
    """The variance and degrees of freedom from leaving out one product at a time.

    For a review in each cell, `share` is its weight and `expected` its stratum's net praise.
    """
    products, cluster = np.unique(cells.product, return_inverse=True)
    count = len(products)
    leverage = _sum_by(cluster, share * cells.size, count)
    surplus = cells.net - cells.size[:, None] * expected
    residual = _sum_by(cluster, share[:, None] * surplus, count)
    shifts = residual / np.maximum(1 - leverage, 1e-6)[:, None]
    variance = (shifts**2).sum(axis=0) * (count - 1) / count
    freedom = max(1 / np.sum(leverage**2) - 1, 2)
    return variance, freedom


def _estimate(cells: _Cells, strata: np.ndarray, weights: np.ndarray, clustered: bool) -> _Estimate:
    """One side's net praise, as a weighted mean over the strata."""
    size = np.maximum(_sum_by(strata, cells.size, len(weights)), 1)
    means = _sum_by(strata, cells.net, len(weights)) / size[:, None]
    spread = _sum_by(strata, cells.squares, len(weights)) - size[:, None] * means**2
    # Two imaginary mentions keep an aspect that nobody mentions from seeming certain.
    spread = (spread + 2 * weights[:, None]) / np.maximum(size - 1, 1)[:, None]
    variance = weights**2 / size @ spread
    freedom = max(cells.size.sum() - 1, 1)
    if clustered:
        between_products, freedom = _jackknife(cells, (weights / size)[strata], means[strata])
        variance = np.maximum(variance, between_products)
    return _Estimate(weights @ means, variance, freedom)


def _difference(
    ours: _Cells, theirs: _Cells, matched: bool, clustered: bool
) -> tuple[_Estimate, int]:
    """Our net praise less theirs, and how many comparable reviews the smaller side has."""
    our_strata, their_strata, count = _strata(ours, theirs, by_product=matched)
    our_sizes = _sum_by(our_strata, ours.size, count)
    their_sizes = _sum_by(their_strata, theirs.size, count)
    weights = our_sizes * their_sizes / (our_sizes + their_sizes)
    comparable = min(our_sizes[weights > 0].sum(), their_sizes[weights > 0].sum())
    weights /= max(weights.sum(), 1e-9)

    own = _estimate(ours, our_strata, weights, clustered)
    other = _estimate(theirs, their_strata, weights, clustered)
    variance = own.variance + other.variance + 1e-12
    # Welch and Satterthwaite's degrees of freedom.
    uncertainty = own.variance**2 / own.freedom + other.variance**2 / other.freedom + 1e-30
    return _Estimate(own.mean - other.mean, variance, variance**2 / uncertainty), comparable


def _consistent(ours: _Cells, theirs: _Cells, difference: np.ndarray) -> np.ndarray:
    """Buyers who merely write more do not put a side ahead: its mentions may not be less kind."""
    our_praise = ours.praise.sum(axis=0)
    their_praise = theirs.praise.sum(axis=0)
    favour = (our_praise + 1) / (ours.mentions + 2) - (their_praise + 1) / (theirs.mentions + 2)
    agrees = favour * np.sign(difference) > -0.02
    praised = (our_praise + their_praise) / np.maximum(ours.mentions + theirs.mentions, 1)
    mostly_complaints = praised < 0.25
    seldom_mentioned = np.minimum(ours.mentions, theirs.mentions) < MIN_MENTIONS
    under_quota = len(set(ours.level)) > 1
    return agrees | mostly_complaints | seldom_mentioned | under_quota


def _negligible(ours: _Cells, theirs: _Cells, widest: np.ndarray) -> np.ndarray:
    """Whether even the `widest` gap that the interval allows is too small to matter."""
    reviews = ours.size.sum() + theirs.size.sum()
    tolerance = np.clip(0.3 * (ours.mentions + theirs.mentions) / reviews, 0.02, 0.06)
    well_mentioned = np.minimum(ours.mentions, theirs.mentions) >= 2 * MIN_MENTIONS
    return (widest <= tolerance) & well_mentioned


def _compare(cells: dict[int, _Cells], side: int, rival: int) -> pd.DataFrame:
    """A row for each aspect. `p` is missing where there is too little to test."""
    ours = cells[side]
    theirs = cells[rival]
    # Groups that share their products, such as regions, are compared product by product.
    matched = _share_products(ours, theirs)
    fewest_products = min(len(np.unique(each.product)) for each in (ours, theirs))
    clustered = not matched and fewest_products >= MIN_PRODUCTS

    gap, comparable = _difference(ours, theirs, matched, clustered)
    error = np.sqrt(gap.variance)
    margin = special.stdtrit(gap.freedom, 0.975) * error
    p_values = 2 * special.stdtr(gap.freedom, -np.abs(gap.mean) / error)
    enough = (comparable >= MIN_REVIEWS) & (ours.mentions + theirs.mentions >= MIN_MENTIONS)
    return pd.DataFrame(
        {
            "side": side,
            "rival": rival,
            "aspect": np.arange(len(gap.mean)),
            "difference": gap.mean,
            "low": gap.mean - margin,
            "high": gap.mean + margin,
            "p": np.where(enough, p_values, np.nan),
            "consistent": _consistent(ours, theirs, gap.mean),
            "level": enough & _negligible(ours, theirs, np.abs(gap.mean) + margin),
            "scope": "group" if matched or clustered else "products",
        }
    )


def _q_values(p_values: np.ndarray) -> np.ndarray:
    """Benjamini and Hochberg's q-values. Gaps that were not tested do not count."""
    from scipy.stats import false_discovery_control  # slow to import

    tested = ~np.isnan(p_values)
    q_values = p_values.copy()
    q_values[tested] = false_discovery_control(p_values[tested])
    return q_values


def _verdicts(gaps: pd.DataFrame) -> np.ndarray:
    clear = (gaps["q"] <= FALSE_DISCOVERIES) & gaps["consistent"]
    conditions = {
        "ahead": clear & (gaps["difference"] > 0),
        "behind": clear,
        "level": gaps["level"],
    }
    return np.select(list(conditions.values()), list(conditions), "too_few")


def find_gaps(
    praise: np.ndarray,
    complaints: np.ndarray,
    group: np.ndarray,
    product: np.ndarray,
    level: np.ndarray,
    focus: int | None = None,
) -> pd.DataFrame:
    """A row for each pair of groups and each aspect, with one false discovery rate for them all.

    The marks are reviews by aspects; `group`, `product` and star `level` are codes from 0.
    """
    reviews = pd.DataFrame({"group": group, "product": product, "level": level})
    cells = _cells_by_group(reviews, praise, complaints)
    if focus is None:
        pairs = list(combinations(cells, 2))
    else:
        pairs = [(focus, rival) for rival in cells if rival != focus]
    gaps = pd.concat([_compare(cells, side, rival) for side, rival in pairs], ignore_index=True)
    gaps["q"] = _q_values(gaps["p"].to_numpy())
    gaps["verdict"] = _verdicts(gaps)
    return gaps[COLUMNS]


def both_ways(gaps: pd.DataFrame) -> pd.DataFrame:
    """Each gap as its side sees it, and as its rival does."""
    mirrored = gaps.assign(
        side=gaps["rival"],
        rival=gaps["side"],
        difference=-gaps["difference"],
        low=-gaps["high"],
        high=-gaps["low"],
        verdict=gaps["verdict"].replace(_FLIPPED),
    )
    return pd.concat([gaps, mirrored]).sort_values(["side", "rival", "aspect"], ignore_index=True)
