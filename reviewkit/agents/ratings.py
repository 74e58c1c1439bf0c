"""Star tables that the summary and the drivers share."""

from typing import Any

import numpy as np
import pandas as pd

from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import mean_margin, shrink


def rating_table(rows: pd.DataFrame, by: pd.Series, name: str) -> pd.DataFrame:
    """For each group its `reviews`, how many are `rated`, and the mean `rating` with its interval."""
    return pd.DataFrame(_by_group(rows, by, name)[0])


def _by_group(rows: pd.DataFrame, by: pd.Series, name: str) -> tuple[dict[str, Any], np.ndarray]:
    """The columns of `rating_table`, and each group's sum of squared deviations."""
    group, names = pd.factorize(by, sort=True)
    stars, size = rows.rating.to_numpy()[group >= 0], len(names)
    everyone, has_stars = group[group >= 0], ~np.isnan(stars)
    group, stars = everyone[has_stars], stars[has_stars]
    rated = np.bincount(group, minlength=size)
    count = np.where(rated > 0, rated, np.nan)
    mean = np.bincount(group, stars, size) / count
    squares = np.bincount(group, (stars - mean[group]) ** 2, size)
    # Three equal ratings do not prove that there is no spread.
    margin = mean_margin(np.sqrt((squares + 1.5) / count), count)
    columns = {
        name: names.astype("str") if names.dtype == "category" else names,
        "reviews": np.bincount(everyone, minlength=size),
        "rated": rated,
        "rating": mean,
        "low": np.maximum(mean - margin, 1),
        "high": np.minimum(mean + margin, 5),
    }
    return columns, squares


def shrunk_products(reviews: Reviews) -> pd.DataFrame:
    """Rated products, worst first, by a `shrunk` rating that pulls small samples to the mean."""
    rows = reviews.counted
    columns, squares = _by_group(rows, rows.item.where(rows.rating.notna()), "product")
    if len(rated := columns["rated"]) < 2:
        return pd.DataFrame(columns | {"shrunk": columns["rating"]}).iloc[:0]
    within = float(squares.sum() / max(rated.sum() - len(rated), 1))
    shrunk, margin = shrink(columns["rating"], rated, within)
    columns |= {"shrunk": shrunk, "low": shrunk - margin, "high": np.minimum(shrunk + margin, 5)}
    order = np.argsort(shrunk)
    return pd.DataFrame({name: values[order] for name, values in columns.items()})
