"""Ranks, intervals, false discovery control and shrinkage."""

from typing import Any

import numpy as np
from scipy import special

Z95 = 1.959964


def largest(values: np.ndarray, count: int) -> np.ndarray:
    """Where the largest values are, in order and the earlier of equals first, without a full sort."""
    least = np.partition(values, -count)[-count] if len(values) > count else -np.inf
    places = np.flatnonzero(values >= least)
    return places[np.argsort(-values[places], kind="stable")[:count]]


def code_counts(codes: np.ndarray) -> np.ndarray:
    """How often each category's code occurs. pandas' -1, for a missing value, is left out."""
    return np.bincount(codes[codes >= 0])


def stable_order(keys: np.ndarray) -> np.ndarray:
    """A stable argsort of up to 2**22 integers below 2**41, at several times NumPy's speed."""
    return np.asarray(np.sort((keys << 22) + np.arange(len(keys))) & ((1 << 22) - 1))


def wilson(count: Any, total: Any) -> tuple[Any, Any]:
    """The 95% interval of a share."""
    total = np.maximum(total, 1e-9)
    centre = (count + Z95**2 / 2) / (total + Z95**2)
    half = Z95 * np.sqrt(count * (total - count).clip(0) / total + Z95**2 / 4) / (total + Z95**2)
    return (centre - half).clip(0, 1), (centre + half).clip(0, 1)


def mean_margin(deviation: Any, count: Any) -> Any:
    """Half the 95% interval of a mean."""
    return special.stdtrit(np.maximum(count - 1, 1), 0.975) * deviation / np.sqrt(count)


def adjust(p_values: np.ndarray) -> np.ndarray:
    """Benjamini and Hochberg's q-values."""
    order = np.argsort(p_values)[::-1]
    scaled = p_values[order] * len(order) / np.arange(len(order), 0, -1)
    adjusted = np.empty(len(order))
    adjusted[order] = np.minimum.accumulate(scaled).clip(max=1)
    return adjusted


def excess_p(count: Any, total: Any, other_count: Any, other_total: Any) -> np.ndarray:
    """One-sided p that the first share is above the second: the exact conditional binomial test."""
    part = total / np.maximum(total + other_total, 1)
    return np.asarray(
        np.where(count > 0, special.betainc(np.maximum(count, 1), other_count + 1, part), 1.0)
    )


def shrink(means: np.ndarray, counts: np.ndarray, within: float) -> tuple[np.ndarray, np.ndarray]:
    """Empirical Bayes means of groups, pulled toward the grand mean, and their 95% margins."""
    grand = np.average(means, weights=counts)
    noise = max(within, 1e-9) / counts
    spread = np.sum(counts * (means - grand) ** 2) - (len(means) - 1) * within
    between = max(spread / max(counts.sum() - np.sum(counts**2.0) / counts.sum(), 1e-9), 1e-9)
    trust = between / (between + noise)
    return grand + trust * (means - grand), Z95 * np.sqrt(trust * noise)
