"""Star tables that the summary and the drivers share."""

import pandas as pd

from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import mean_margin, shrink


def rating_table(rows: pd.DataFrame, by: pd.Series, name: str) -> pd.DataFrame:
    """For each group its `reviews`, how many are `rated`, and the mean `rating` with its interval."""
    table = rows.rating.groupby(by, observed=True).agg(
        reviews="size", rated="count", rating="mean", deviation="std"
    )
    # Three equal ratings do not prove that there is no spread.
    spread = ((table.deviation.fillna(0) ** 2 * (table.rated - 1) + 1.5) / table.rated) ** 0.5
    margin = mean_margin(spread, table.rated.where(table.rated > 0))
    table = table.assign(
        low=(table.rating - margin).clip(lower=1), high=(table.rating + margin).clip(upper=5)
    )
    return table.drop(columns="deviation").rename_axis(name).reset_index()


def shrunk_products(reviews: Reviews) -> pd.DataFrame:
    """Rated products, worst first, by a `shrunk` rating that pulls small samples to the mean."""
    rated = reviews.counted.dropna(subset=["rating", "item"])
    table = rating_table(rated, rated.item, "product").astype({"product": "str"})
    if len(table) < 2:
        return table.assign(shrunk=table.rating).iloc[:0]
    residuals = rated.rating - rated.rating.groupby(rated.item, observed=True).transform("mean")
    within = float((residuals**2).sum() / max(len(rated) - len(table), 1))
    shrunk, margin = shrink(table.rating.to_numpy(), table.rated.to_numpy(), within)
    return table.assign(
        shrunk=shrunk, low=shrunk - margin, high=(shrunk + margin).clip(max=5)
    ).sort_values("shrunk", ignore_index=True)
