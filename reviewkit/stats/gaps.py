"""Differences between groups in net praise, allowing for products and for star quotas."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from reviewkit.stats.basics import adjust

MIN_REVIEWS, MIN_MENTIONS, MIN_PRODUCTS = 20, 10, 5
FALSE_DISCOVERIES = 0.05
COLUMNS = ["side", "rival", "aspect", "difference", "low", "high", "q", "verdict", "scope"]
_FLIPPED = {"ahead": "behind", "behind": "ahead"}


@dataclass(frozen=True)
class _Cells:
    """One group's reviews, summed by product and star level."""

    product: np.ndarray
    level: np.ndarray
    size: np.ndarray
    praise: np.ndarray
    complaints: np.ndarray
    squares: np.ndarray


def _sum_by(keys: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    width = values[0].size
    cells = (keys[:, None] * width + np.arange(width)).ravel()
    return np.bincount(cells, values.ravel(), count * width).reshape(count, *values.shape[1:])


def count_marks(marks: np.ndarray, cell: np.ndarray, cells: int) -> np.ndarray:
    """From reviews by aspects to cells by aspects."""
    return np.column_stack(
        [np.bincount(cell.compress(column), minlength=cells) for column in marks.T]
    )


def _estimate(
    cells: _Cells, strata: np.ndarray, weights: np.ndarray, clustered: bool
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The weighted mean of net praise, its variance and the degrees of freedom."""
    net = cells.praise - cells.complaints
    size = np.maximum(_sum_by(strata, cells.size, len(weights)), 1)
    means = _sum_by(strata, net, len(weights)) / size[:, None]
    # One imaginary mention keeps an aspect that nobody mentions from seeming certain.
    spread = _sum_by(strata, cells.squares, len(weights)) - size[:, None] * means**2
    spread = (spread + weights[:, None]) / np.maximum(size - 1, 1)[:, None]
    variance, freedom = (
        weights**2 / size @ spread,
        np.full(net.shape[1], max(cells.size.sum() - 1, 1)),
    )
    if clustered:
        cluster, share = np.unique(cells.product, return_inverse=True)[1], (weights / size)[strata]
        count = cluster.max() + 1
        leverage = _sum_by(cluster, share * cells.size, count)
        residual = _sum_by(
            cluster, share[:, None] * (net - cells.size[:, None] * means[strata]), count
        )
        jackknife = (
            ((residual / np.maximum(1 - leverage, 1e-6)[:, None]) ** 2).sum(axis=0)
            * (count - 1)
            / count
        )
        variance, freedom = (
            np.maximum(variance, jackknife),
            np.full(net.shape[1], max(1 / np.sum(leverage**2) - 1, 2)),
        )
    return weights @ means, variance, freedom


def _compare(ours: _Cells, theirs: _Cells) -> dict[str, Any]:
    sides = ours, theirs
    shared = np.intersect1d(ours.product, theirs.product)
    matched = (
        min(side.size[np.isin(side.product, shared)].sum() / side.size.sum() for side in sides)
        >= 0.5
    )
    clustered = not matched and min(len(np.unique(side.product)) for side in sides) >= MIN_PRODUCTS
    # Groups that share their products, such as regions, are compared product by product.
    keys = [side.level + 8 * side.product * matched for side in sides]
    distinct, codes = np.unique(np.concatenate(keys), return_inverse=True)
    strata = np.split(codes, [len(keys[0])])
    sizes = [
        _sum_by(each, side.size, len(distinct)) for each, side in zip(strata, sides, strict=True)
    ]
    weights = sizes[0] * sizes[1] / (sizes[0] + sizes[1])
    comparable = min(size[weights > 0].sum() for size in sizes)
    weights /= max(weights.sum(), 1e-9)
    (mean, variance, freedom), (other_mean, other_variance, other_freedom) = (
        _estimate(side, each, weights, clustered) for side, each in zip(sides, strata, strict=True)
    )
    difference, total = mean - other_mean, variance + other_variance + 1e-12
    freedom = total**2 / (variance**2 / freedom + other_variance**2 / other_freedom + 1e-30)
    margin = special.stdtrit(freedom, 0.975) * np.sqrt(total)
    praise, mentions = (
        [side.praise.sum(axis=0) for side in sides],
        [(side.praise + side.complaints).sum(axis=0) for side in sides],
    )
    favour = (praise[0] + 1) / (mentions[0] + 2) - (praise[1] + 1) / (mentions[1] + 2)
    one_sided = (praise[0] + praise[1]) / np.maximum(mentions[0] + mentions[1], 1)
    tolerance = np.clip(
        0.3 * (mentions[0] + mentions[1]) / (ours.size.sum() + theirs.size.sum()), 0.02, 0.06
    )
    enough = (comparable >= MIN_REVIEWS) & (mentions[0] + mentions[1] >= MIN_MENTIONS)
    return {
        "aspect": np.arange(len(difference)),
        "difference": difference,
        "low": difference - margin,
        "high": difference + margin,
        "p": np.where(
            enough, 2 * special.stdtr(freedom, -np.abs(difference) / np.sqrt(total)), np.nan
        ),
        # Buyers who merely write more do not put a side ahead: its mentions may not be less kind.
        "consistent": (favour * np.sign(difference) > -0.02)
        | (one_sided < 0.25)
        | (np.minimum(*mentions) < MIN_MENTIONS)
        | (len(set(ours.level)) > 1),
        "level": enough
        & (np.abs(difference) + margin <= tolerance)
        & (np.minimum(*mentions) >= 2 * MIN_MENTIONS),
        "scope": "group" if matched or clustered else "products",
    }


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
    cell, keys = pd.factorize(
        (group.astype(np.int64) << 32) + (product.astype(np.int64) << 3) + level, sort=True
    )
    sums = [
        count_marks(marks, cell, len(keys)) for marks in (praise, complaints, praise ^ complaints)
    ]
    fields = ((keys & 0xFFFFFFFF) >> 3, keys & 7, np.bincount(cell), *sums)
    cells = {
        int(code): _Cells(*(values[keys >> 32 == code] for values in fields))
        for code in np.unique(keys >> 32)
    }
    pairs = (
        combinations(cells, 2)
        if focus is None
        else ((focus, rival) for rival in cells if rival != focus)
    )
    compared = [{"side": a, "rival": b, **_compare(cells[a], cells[b])} for a, b in pairs]
    gaps = {
        name: np.concatenate([np.full(praise.shape[1], pair[name]) for pair in compared])
        for name in compared[0]
    }
    gaps["q"], tested = gaps["p"].copy(), ~np.isnan(gaps["p"])
    gaps["q"][tested] = adjust(gaps["p"][tested])
    clear = (gaps["q"] <= FALSE_DISCOVERIES) & gaps["consistent"]
    gaps["verdict"] = np.select(
        [clear & (gaps["difference"] > 0), clear, gaps["level"]],
        ["ahead", "behind", "level"],
        "too_few",
    )
    return pd.DataFrame({name: gaps[name] for name in COLUMNS})


def both_ways(gaps: pd.DataFrame) -> pd.DataFrame:
    """Each gap as its side sees it, and as its rival does."""
    seen = {name: gaps[name].to_numpy() for name in COLUMNS}
    mirrored = seen | {
        "side": seen["rival"],
        "rival": seen["side"],
        "difference": -seen["difference"],
        "low": -seen["high"],
        "high": -seen["low"],
        "verdict": [_FLIPPED.get(verdict, verdict) for verdict in seen["verdict"]],
    }
    both = {name: np.append(seen[name], mirrored[name]) for name in COLUMNS}
    order = np.lexsort((both["aspect"], both["rival"], both["side"]))
    return pd.DataFrame({name: values[order] for name, values in both.items()})
