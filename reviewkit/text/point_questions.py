"""Which reviews to ask about, so that a point learns most from the answers."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from reviewkit.text.entries import Answer, Point
from reviewkit.text.point_reader import LIKELY, is_possible
from reviewkit.text.points import Side

_CANDIDATES = 400
_VARIETY = 0.5


def _judged(
    side: Side,
    points: Sequence[Point],
    answers: Sequence[Answer],
    parts: Sequence[str],
    clauses: pd.DataFrame,
) -> pd.DataFrame:
    """Each review's likeliest clause, with its `chance` and how `alike` it is to the point."""
    found = [clauses.head(0).assign(alike=0.0, chance=0.0)]
    for reader in side.readers(points, answers):
        own = [point.id in parts for point in reader.points]
        for spoken, some in side.batches(clauses) if any(own) else ():
            alike, chances = (values[:, own].max(axis=1) for values in reader.read(spoken, some))
            found.append(some.assign(alike=alike, chance=chances))
    return pd.concat(found).sort_values("chance", ascending=False).drop_duplicates("id")


def most_telling(
    side: Side,
    points: Sequence[Point],
    answers: Sequence[Answer],
    parts: Sequence[str],
    clauses: pd.DataFrame,
    count: int,
) -> pd.DataFrame:
    """A clause for each review asked about: in doubt, near the point, and unlike the others asked."""
    judged = _judged(side, points, answers, parts, clauses[is_possible(clauses, side.polarity)])
    judged["merit"] = 0.5 * judged.alike - (judged.chance - LIKELY).abs()
    judged = judged.nlargest(max(_CANDIDATES, count), "merit")
    judged["counted"] = judged.chance >= LIKELY
    meanings = side.spoken(judged).meanings
    merit = judged.merit.to_numpy(copy=True)
    repeats = np.zeros(len(judged))
    chosen = []
    for _ in range(min(count, len(judged))):
        best = int(np.argmax(merit - _VARIETY * repeats))
        chosen.append(best)
        merit[best] = -np.inf
        repeats = np.maximum(repeats, meanings @ meanings[best] - 0.8)
    return judged.take(chosen)
