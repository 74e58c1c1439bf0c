"""Complaints that are like none before them, whether or not they are a point yet."""

import numpy as np
import pandas as pd
from scipy.sparse.csgraph import connected_components

from reviewkit.text.points import Side
from reviewkit.text.said import space_of

_SEEN = 0.5  # the least likeness to an earlier clause that said the same
_SPECIFIC = 0.9
_LEAST_WORDS = 3
_MOST = 1000  # clauses that are held against all the earlier ones


def unseen(side: Side, now: pd.Index, before: pd.Index) -> pd.DataFrame:
    """The clauses of the reviews `now` that no review `before` has said, each with its `group`."""
    sure = side.sure
    telling = (sure.specific >= _SPECIFIC) & (sure["words"] >= _LEAST_WORDS)
    recent = sure[telling & sure["id"].isin(now)].head(_MOST)
    if recent.empty:
        return recent.assign(group=0)
    spoken = side.spoken(recent)
    space = space_of([side.spoken(side.sample), spoken], side.product, side.polarity)
    said = space.said(spoken)
    nearest = np.zeros(len(recent))
    for earlier, _ in side.batches(sure[sure["id"].isin(before)]):
        nearest = np.maximum(nearest, space.said(earlier).likeness(said).max(axis=0))
    seeds = np.flatnonzero(nearest < _SEEN)
    if not len(seeds):
        return recent.head(0).assign(group=0)
    alike = said.likeness(said[seeds])
    _, groups = connected_components(alike[seeds] >= _SEEN)
    # Others join a new complaint if they are more like it than like anything earlier.
    joined = alike.max(axis=1) > np.maximum(nearest, _SEEN)
    return recent.assign(group=groups[alike.argmax(axis=1)], strength=1 - nearest)[joined]
