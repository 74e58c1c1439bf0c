"""Reviews by period."""

from typing import Any

import numpy as np
import pandas as pd

_DAYS_IN = {"D": 1, "W": 7, "M": 30.4, "Q": 91.3}


def periods(dates: pd.Series, per_period: int = 30) -> pd.Series:
    """The start of each date's day, week, month, quarter or year: the finest that stays legible."""
    stamps = dates.to_numpy("M8[s]")
    known = stamps[~np.isnat(stamps)].view(np.int64)
    length = np.ptp(np.quantile(known, [0.005, 0.995])) // 86400 + 1 if len(known) else 1
    most = np.clip(len(known) // per_period, 6, 40)
    unit = next((unit for unit, days in _DAYS_IN.items() if length / days <= most), "Y")
    # NumPy's weeks start on a Thursday.
    shift = np.timedelta64(3 * (unit == "W"), "D")
    starts = (stamps + shift).astype("M8[3M]" if unit == "Q" else f"M8[{unit}]").astype(
        "M8[us]"
    ) - shift
    return pd.Series(starts, dates.index)


def tally(groups: pd.Series, codes: np.ndarray, width: int) -> tuple[pd.Index, np.ndarray]:
    """The groups in order, and how often each of the codes from 0 to `width` occurs in them."""
    group, names = pd.factorize(groups, sort=True)
    counts = np.bincount((group * width + codes)[group >= 0], minlength=len(names) * width)
    return names, counts.reshape(-1, width)


def enough(sizes: Any) -> Any:
    """The periods worth a point on a chart. A few days at either end would only show noise."""
    return sizes >= max(10, 0.1 * np.median(sizes) if len(sizes) else 0)
