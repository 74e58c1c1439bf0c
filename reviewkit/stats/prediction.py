"""Prediction-powered inference: a reader's share, corrected by its errors on a random sample."""

import numpy as np
import pandas as pd

from reviewkit.stats.basics import Z95


def corrected_shares(
    predicted: pd.Series, labels: pd.DataFrame, guesses: pd.DataFrame, total: int
) -> pd.DataFrame:
    """For each column: `share`, and its 95% interval from `low` to `high`.

    `predicted` is the reader's share among all `total` reviews. `labels` are true for a random
    sample of them, and `guesses` are what the reader said of those without having learned from them.
    """
    size = len(labels)
    missed = (labels & ~guesses).sum()
    extra = (guesses & ~labels).sum()
    share = predicted + (missed - extra) / size
    # One imaginary error each way, or a rare point would have no interval.
    rates = [(errors + 1) / (size + 2) for errors in (missed, extra)]
    variance = (rates[0] + rates[1] - (rates[0] - rates[1]) ** 2) / (size + 2)
    margin = Z95 * np.sqrt(variance * (1 - size / total))
    bounds = {"share": share, "low": share - margin, "high": share + margin}
    return pd.DataFrame(bounds).clip(0, 1)
