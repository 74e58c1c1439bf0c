"""Reviews by period."""

import numpy as np
import pandas as pd

_DAYS_IN = {"D": 1, "W": 7, "M": 30.4, "Q": 91.3}


def periods(dates: pd.Series, per_period: int = 30) -> pd.Series:
    """The start of each date's day, week, month, quarter or year: the finest that stays legible."""
    known = dates.dropna()
    days = (known.quantile(0.995) - known.quantile(0.005)).days + 1 if len(known) else 1
    most = np.clip(len(known) // per_period, 6, 40)
    unit = next((unit for unit, length in _DAYS_IN.items() if days / length <= most), "Y")
    return dates.dt.to_period(unit).dt.start_time.dt.as_unit("us").rename("period")


def enough(sizes: pd.Series) -> pd.Series:
    """The periods worth a point on a chart. A few days at either end would only show noise."""
    return sizes >= max(10, 0.1 * sizes.median())


def directions(labels: pd.Series, dates: pd.Series, everyone: pd.Series) -> pd.Series:
    """Whether each label is clearly commoner or rarer in the latest quarter of the reviews.

    `labels` is categorical, with their `dates`; `everyone` has the dates of all the reviews.
    """
    cut = everyone.quantile(0.75)
    recent = (everyone > cut).sum()
    earlier = (everyone <= cut).sum()
    if min(recent, earlier) < 30:
        return pd.Series("", labels.cat.categories)
    now = labels[dates > cut].value_counts(sort=False).to_numpy() / recent
    before = labels[dates <= cut].value_counts(sort=False).to_numpy() / earlier
    error = np.sqrt((now + before) / 2 * (1 / recent + 1 / earlier))
    clear = np.abs(now - before) > np.maximum(3 * error, 0.2 * before)
    trends = np.select([clear & (now > before), clear], ["rising", "falling"], "steady")
    return pd.Series(trends, labels.cat.categories)
