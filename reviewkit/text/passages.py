"""Stretches of reviews, which findings cite as their evidence."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd


@dataclass(frozen=True)
class Passages:
    """At most one for each review. An `end` of 0 stands for the whole review."""

    review: np.ndarray
    start: np.ndarray
    end: np.ndarray
    strength: np.ndarray  # the strongest are quoted

    def __len__(self) -> int:
        return len(self.review)

    def __getitem__(self, rows: Any) -> "Passages":
        return Passages(self.review[rows], self.start[rows], self.end[rows], self.strength[rows])

    def first_of_each(self) -> "Passages":
        return self[first_places(self.review)]


def first_places(keys: np.ndarray) -> np.ndarray:
    """Where each key first occurs, in order."""
    return np.sort(np.unique(keys, return_index=True)[1])


def whole_reviews(ids: Any, strength: Any = 0.0) -> Passages:
    nowhere = np.zeros(len(ids), np.int32)
    return Passages(np.asarray(ids, np.int64), nowhere, nowhere, nowhere + np.asarray(strength))


def from_table(rows: pd.DataFrame) -> Passages:
    """Rows with `review`, `start`, `end` and perhaps `strength`, repeats included."""
    strength = rows.strength.to_numpy() if "strength" in rows else np.zeros(len(rows))
    return Passages(rows.review.to_numpy(), rows.start.to_numpy(), rows.end.to_numpy(), strength)


def clearest(mentions: pd.DataFrame, aspects: int) -> dict[tuple[int, int], Passages]:
    """By aspect and polarity, the clearest mention in each review that has one."""
    group = mentions.aspect.to_numpy(np.int64) * 3 + mentions.polarity.to_numpy() + 1
    every = from_table(mentions)
    key = (group << 24) + every.review
    order = np.argsort(key - every.strength.astype(float) / 4, kind="stable")
    order = order[np.diff(key[order], prepend=-1) != 0]
    parts = np.split(order, np.searchsorted(group[order], np.arange(1, 3 * aspects)))
    return {(place // 3, place % 3 - 1): every[rows] for place, rows in enumerate(parts)}
