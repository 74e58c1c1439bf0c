"""Small things that most agents share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.content import Finding
from reviewkit.errors import NeedsInput
from reviewkit.render.charts import Chart
from reviewkit.reviews.ratings import star_level
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import wilson
from reviewkit.wording import Wording


@dataclass(frozen=True)
class Part:
    """What one question contributes to a result. Parts add up, in order."""

    findings: Sequence[Finding] = ()
    tables: Mapping[str, pd.DataFrame] = field(default_factory=dict)
    charts: Mapping[str, Chart] = field(default_factory=dict)

    def __add__(self, other: "Part") -> "Part":
        return Part(
            [*self.findings, *other.findings],
            {**self.tables, **other.tables},
            {**self.charts, **other.charts},
        )


def require_words(reviews: Reviews, least: int = 1) -> int:
    """The number of readable reviews, if it is enough."""
    count = len(reviews.readable)
    if count < least:
        raise NeedsInput(reviews.say("notes.too_few", count=count, least=least))
    return count


def under(heading: str, findings: Sequence[Finding]) -> list[Finding]:
    return [replace(item, group=heading) for item in findings]


def share_hover(say: Wording, labels: Any, counts: Any, totals: Any) -> list[str]:
    counts, totals = np.broadcast_arrays(np.asarray(counts, int), np.asarray(totals, int))
    lows, highs = wilson(counts, totals)
    rows = zip(labels, counts.tolist(), totals.tolist(), lows.tolist(), highs.tolist(), strict=True)
    return [
        say("notes.share", label=label, count=n, of=of, share=n / max(of, 1), low=low, high=high)
        for label, n, of, low, high in rows
    ]


def quota_levels(reviews: Reviews, rows: pd.DataFrame) -> pd.Series:
    """The star level (0 to 5) that a quota sample must be compared within; all 0 otherwise."""
    if not reviews.quota:
        return pd.Series(0, rows.index, name="level")
    return star_level(rows.rating).fillna(0).astype(int).rename("level")
