"""Ranks, intervals, tests and shrinkage."""

from typing import Any

import numpy as np
from scipy import special

Z95 = 1.959964


def largest(values: np.ndarray, count: int) -> np.ndarray:
    """Where the largest values are, in order and the earlier of equals first, without a full sort."""
    least = np.partition(values, -count)[-count] if len(values) > count else -np.inf
    places = np.flatnonzero(values >= least)
    return places[np.argsort(-values[places], kind="stable")[:count]]


def wilson(count: Any, total: Any) -> tuple[Any, Any]:
    """The 95% interval of a share."""
    total = np.maximum(total, 1e-9)
    centre = (count + Z95**2 / 2) / (total + Z95**2)
    half = Z95 * np.sqrt(count * (total - count).clip(0) / total + Z95**2 / 4) / (total + Z95**2)
    return (centre - half).clip(0, 1), (centre + half).clip(0, 1)


def mean_margin(deviation: Any, count: Any) -> Any:
    """Half the 95% interval of a mean."""
    return special.stdtrit(np.maximum(count - 1, 1), 0.975) * deviation / np.sqrt(count)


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
    effective_size = max(counts.sum() - np.sum(counts**2.0) / counts.sum(), 1e-9)
    between = max(spread / effective_size, 1e-9)
    trust = between / (between + noise)
    return grand + trust * (means - grand), Z95 * np.sqrt(trust * noise)
