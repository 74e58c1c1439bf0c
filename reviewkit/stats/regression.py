"""Least squares within groups, with errors that allow for unequal variance (HC3)."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse, special

_CHUNK = 100_000


@dataclass(frozen=True)
class Fit:
    coefficients: np.ndarray
    margins: np.ndarray  # half of each 95% interval; infinite where the data cannot tell


def indicator(groups: np.ndarray) -> sparse.csr_array:
    """A row for each group, with ones in its members' columns."""
    return sparse.csr_array((np.ones(len(groups)), (groups, np.arange(len(groups)))))


def fit_within(outcome: np.ndarray, predictors: np.ndarray, groups: np.ndarray) -> Fit:
    """Regress with an intercept for each group. Groups are numbered from 0."""
    sizes = np.maximum(np.bincount(groups), 1)
    members = indicator(groups)
    sums = np.column_stack([members @ column for column in (*predictors.T, outcome)])
    means = sums / sizes[:, None]
    chunks = [slice(start, start + _CHUNK) for start in range(0, len(outcome), _CHUNK)]

    def centred(rows: slice) -> np.ndarray:
        return np.asarray(np.column_stack([predictors[rows], outcome[rows]]) - means[groups[rows]])

    products = np.sum([block.T @ block for block in map(centred, chunks)], axis=0)
    inverse = np.linalg.pinv(products[:-1, :-1], rcond=1e-10, hermitian=True)
    coefficients = inverse @ products[:-1, -1]
    variances = np.zeros(len(coefficients))
    for rows in chunks:
        block = centred(rows)
        influence = block[:, :-1] @ inverse
        leverage = np.einsum("ij,ij->i", influence, block[:, :-1]) + 1 / sizes[groups[rows]]
        residuals = (block[:, -1] - block[:, :-1] @ coefficients) / np.maximum(1 - leverage, 1e-6)
        variances += residuals**2 @ influence**2
    # A rare complaint's estimate rests on the few reviews that make it.
    freedom = np.maximum(np.count_nonzero(predictors, axis=0) - 1, 1)
    margins = special.stdtrit(freedom, 0.975) * np.sqrt(variances)
    identified = np.isclose((inverse @ products[:-1, :-1]).diagonal(), 1)
    return Fit(coefficients, np.where(identified, margins, np.inf))
