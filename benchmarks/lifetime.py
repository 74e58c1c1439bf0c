"""The times to failure that `rk.lifetime` finds, against model-labelled hair dryer reviews."""

import pandas as pd

import reviewkit as rk
from benchmarks.sets import REVIEWS


def scores() -> dict[str, float]:
    """A time is right if it is within a quarter of the label's, or three days."""
    frame = pd.read_csv(REVIEWS / "points" / "en_dryers.csv.gz")
    result = rk.lifetime(rk.load(frame[["title", "text", "rating"]]))
    labelled = frame.days[frame.harm.notna()]  # only the labelled reviews have a `harm`
    given = result.tables["reviews"].set_index("id").days.reindex(labelled.index)
    right = (given - labelled).abs() <= (labelled / 4).clip(lower=3)
    return {"found": right.sum() / labelled.count(), "right": right.sum() / given.count()}


if __name__ == "__main__":
    print(pd.Series(scores()).round(2).to_string())
