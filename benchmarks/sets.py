"""Where the real reviews are, for benchmarks and tests. They are not part of the project."""

import os
from pathlib import Path

import pandas as pd

REVIEWS = Path(
    os.environ.get("REVIEWKIT_REVIEWS", Path(__file__).parents[2] / "shared" / "reviews")
)


def evaluation_set(name: str) -> pd.DataFrame:
    return (
        pd.read_csv(REVIEWS / "eval" / f"{name}.csv.gz")
        .dropna(subset="text")
        .reset_index(drop=True)
    )


def show(title: str, rows: list[dict]) -> None:
    """Print rows as a Markdown table."""
    table = pd.DataFrame(rows).fillna("–").astype(str)
    lines = [table.columns, ["---"] * table.shape[1], *table.to_numpy()]
    print(f"\n### {title}\n", *(f"| {' | '.join(line)} |" for line in lines), sep="\n", flush=True)
