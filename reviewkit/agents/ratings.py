"""Star tables that several agents share."""

import numpy as np
import pandas as pd

from reviewkit.stats.basics import mean_margin, shrink


def rating_table(ratings: pd.Series, by: pd.Series, name: str) -> pd.DataFrame:
    """For each group its `reviews`, how many are `rated`, and the mean `rating` with its interval."""
    groups = ratings.groupby(by.rename(name))
    table = pd.DataFrame(
        {"reviews": groups.size(), "rated": groups.count(), "rating": groups.mean()}
    )
    # Three equal ratings do not prove that there is no spread.
    deviation = np.sqrt(groups.var(ddof=0) + 1.5 / table.rated)
    margin = mean_margin(deviation, table.rated)
    table["low"] = np.maximum(table.rating - margin, 1)
    table["high"] = np.minimum(table.rating + margin, 5)
    if table.index.dtype == "category":
        table.index = table.index.astype("str")
    return table.reset_index()


def shrunk_products(rows: pd.DataFrame) -> pd.DataFrame:
    """Rated products, worst first, by a `shrunk` rating that pulls small samples to the mean."""
    rated = rows.dropna(subset=["rating", "item"])
    table = rating_table(rated.rating, rated["item"], "product")
    if len(table) < 2:
        return table.assign(shrunk=table.rating).head(0)
    deviations = rated.rating - rated.groupby("item").rating.transform("mean")
    within = (deviations**2).sum() / max(len(rated) - len(table), 1)
    shrunk, margin = shrink(table.rating.to_numpy(), table.rated.to_numpy(), within)
    table = table.assign(shrunk=shrunk, low=shrunk - margin, high=np.minimum(shrunk + margin, 5))
    return table.sort_values("shrunk", ignore_index=True)
