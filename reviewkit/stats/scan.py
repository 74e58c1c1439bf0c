"""Find runs of reviews in which something is commoner than in all the reviews before."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import repeat

import numpy as np
import pandas as pd

from reviewkit.running import progress
from reviewkit.threads import in_threads

MIN_EARLIER = 10
MIN_COUNT = 4
MIN_RISE = 0.04
MIN_RATIO = 1.5
_SHORTEST = 8
_BORROWED = 30  # reviews
_GRID = 10
_ROWS_AT_ONCE = 2
_RUNS_AT_ONCE = 200_000
# An alert has to beat all but two of the shuffles, so 3 in 100 uneventful histories raise one.
_ALERT_RANK = 3
_WATCH_RANK = 60


def stable_order(keys: np.ndarray) -> np.ndarray:
    """A stable argsort of up to 2**22 integers below 2**41, at several times NumPy's speed."""
    return np.asarray(np.sort((keys << 22) + np.arange(len(keys))) & ((1 << 22) - 1))


@dataclass(frozen=True)
class _Runs:
    """Runs from one mark to a later one of the same subject and series.

    They are given as places in the list of marks, which shuffling leaves as they are.
    """

    first: np.ndarray
    last: np.ndarray
    before: np.ndarray  # marks earlier in the series
    usual: np.ndarray  # the rate of its subject across the set

    def reach(self, floor: float) -> np.ndarray:
        """How late a run can end, as a multiple of its start, and still score above the floor.

        A score never exceeds the count times the log of the ratio of the rates.
        """
        count = self.last - self.first + 1
        ratio = np.maximum(MIN_RATIO, np.exp(floor / count))
        return np.asarray(1 + count / (ratio * self.before + 1e-9), np.float32)


def _runs(counts: np.ndarray, usual: np.ndarray) -> _Runs:
    """Runs of 4, 6, 8, 12... marks that overlap by three quarters, counted back from the latest."""
    firsts = np.cumsum(counts) - counts
    parts = [np.empty((3, 0), np.int64)]
    width = MIN_COUNT
    while (many := ((counts - width) // (width // 4) + 1).clip(0)).any():
        group = np.repeat(np.arange(len(counts)), many)
        step = np.arange(many.sum()) - np.repeat(np.cumsum(many) - many, many)
        before = counts[group] - width - step * (width // 4)
        first = firsts[group] + before
        parts.append(np.array([first, first + width - 1, before]))
        width = width * 3 // 2 if width.bit_count() == 1 else width * 4 // 3
    first, last, before = np.hstack(parts)
    return _Runs(first, last, before, np.repeat(usual, counts)[first])


def evidence(
    count: np.ndarray, size: np.ndarray, before: np.ndarray, earlier: np.ndarray
) -> np.ndarray:
    """The log likelihood ratio of two rates against one; 0 unless the rise is worth a look."""

    def fit(hits: np.ndarray, total: np.ndarray) -> np.ndarray:
        share = np.clip(hits / total, 1e-15, 1 - 1e-15)
        return np.asarray(hits * np.log(share) + (total - hits) * np.log(1 - share))

    rate = count / size
    baseline = before / earlier
    rises = (count >= MIN_COUNT) & (rate >= baseline + MIN_RISE) & (rate >= baseline * MIN_RATIO)
    ratio = fit(count, size) + fit(before, earlier) - fit(count + before, size + earlier)
    return np.where(rises, ratio, 0.0)


def _scan(
    places: np.ndarray, runs: _Runs, reach: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The row, run and score of each run within its reach.

    A row of `places` gives each mark's place within its series.
    """
    start = places.take(runs.first, axis=1)
    end = places.take(runs.last, axis=1)
    found = np.flatnonzero(end <= start * reach)
    found = found[start.take(found) >= MIN_EARLIER]
    row, run = np.divmod(found, max(1, len(reach)))
    earlier = start.take(found).astype(float)
    count = runs.last[run] - runs.first[run] + 1.0
    size = np.maximum(end.take(found) - earlier + 1, _SHORTEST)
    # Short runs are many, and would otherwise set the bar for the long ones.
    handicap = 0.5 * np.log(256 / np.minimum(size, 256))
    before = runs.before[run]
    score = evidence(count, size, before, earlier)
    # A few good reviews prove little alone. If the set as a whole is no better, it vouches for them.
    short = np.flatnonzero((earlier < _BORROWED) & (before <= runs.usual[run] * earlier))
    borrowed = before[short] + _BORROWED * runs.usual[run[short]]
    vouched = evidence(count[short], size[short], borrowed, earlier[short] + _BORROWED)
    score[short] = np.maximum(score[short], vouched)
    return row, run, score - handicap


def _shuffler(blocks: np.ndarray, seed: int) -> Callable[[int], np.ndarray]:
    """Numbered shuffles within blocks, as each review's new place. Number 0 moves nothing."""
    by_block = stable_order(blocks)

    def shuffle(number: int) -> np.ndarray:
        keys = blocks << 20
        if number:
            keys = keys + np.random.default_rng([seed, number]).integers(1 << 20, size=len(blocks))
        moved = np.empty(len(blocks), np.int32)
        moved[by_block] = stable_order(keys)
        return moved

    return shuffle


def _bars(
    arrange: Callable[[np.ndarray], np.ndarray],
    review: np.ndarray,
    runs: _Runs,
    shuffle: Callable[[int], np.ndarray],
) -> np.ndarray:
    """The best score under each of 99 shuffles, highest first; exact down to the watch list's bar.

    Each of ten shuffles follows each of ten others, and one cell of that grid is the real order.
    By symmetry it is as likely as any other to rank high, so the test is exact with 18 draws.
    """
    inner = np.array(in_threads(lambda column: shuffle(column * _GRID)[review], range(_GRID)))
    together = 1 + _RUNS_AT_ONCE // (len(runs.first) + 1)
    rounds = np.arange(_GRID).reshape(-1, _ROWS_AT_ONCE).tolist()

    def best_in(row: int, reach: np.ndarray) -> np.ndarray:
        outer = shuffle(row)
        best = np.zeros(_GRID)
        for column in range(0, _GRID, together):
            places = arrange(outer.take(inner[column : column + together]))
            cell, _, score = _scan(places, runs, reach)
            np.maximum.at(best, column + cell, score)
        return best

    # Few runs can reach the first floor. If the lowest bar turns out beneath it, all are scored.
    for floor in (0.68 * np.log(len(runs.first) + 1) - 0.5, 0):
        reach = repeat(runs.reach(floor))
        grid = [
            in_threads(best_in, rows, reach)
            for rows in progress(rounds, len(rounds), "Setting the alert threshold")
        ]
        bars = np.sort(np.ravel(grid)[1:])[::-1]
        if bars[_WATCH_RANK - 1] >= floor:
            break
    return bars


def find_rises(
    marks: np.ndarray,
    lengths: np.ndarray,
    blocks: np.ndarray,
    seed: int = 0,
    usual: np.ndarray | None = None,
) -> pd.DataFrame:
    """Runs with `series`, `subject`, `start`, `end`, `score` and `certain`, the strongest first.

    `marks` is reviews by subjects: one series after another, each in order of time. The bar is
    set by shuffling reviews within `blocks` and scanning everything again. `usual` is each
    subject's rate across the set, by default that in `marks`; with NaN, none is borrowed.
    """
    total = len(marks)
    origins = np.cumsum(lengths) - lengths
    # Subjects are laid end to end, so that one sort puts every mark in order.
    places = np.flatnonzero(marks.T).astype(np.int32 if marks.size < 2**31 else np.int64)
    subject, review = np.divmod(places, total)
    starts = (np.arange(marks.shape[1])[:, None] * total + origins).ravel().astype(places.dtype)
    counts = np.diff(np.searchsorted(places, starts), append=len(places))
    runs = _runs(counts, np.repeat(marks.mean(axis=0) if usual is None else usual, len(lengths)))
    offset = places - review
    origin = np.repeat(starts, counts)

    def arrange(moved: np.ndarray) -> np.ndarray:
        """From where each mark's review stands to the marks in order, by place in their series."""
        return np.asarray(np.sort(offset + moved) - origin, np.float32)

    bars = _bars(arrange, review, runs, _shuffler(blocks, seed))
    floor = max(bars[_WATCH_RANK - 1], 2)
    _, rising, score = _scan(arrange(review[None]), runs, runs.reach(floor))
    order = np.argsort(-score, kind="stable")[: np.sum(score > floor)]
    first = runs.first[rising[order]]
    last = runs.last[rising[order]]
    return pd.DataFrame(
        {
            "series": np.searchsorted(origins, review[first], "right") - 1,
            "subject": subject[first],
            "start": review[first],
            "end": review[last] + 1,
            "score": score[order],
            "certain": score[order] > bars[_ALERT_RANK - 1],
        }
    )


def sharpen(marked: np.ndarray, start: int, end: int) -> tuple[int, int]:
    """Move the ends of a run within one series to where the evidence is strongest."""
    totals = np.append(0, np.cumsum(marked))
    hits = np.flatnonzero(marked)
    reach = end - start

    def strength(starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        return evidence(totals[ends] - totals[starts], ends - starts, totals[starts], starts)

    for _ in range(2):
        starts = np.append(hits[(hits >= max(MIN_EARLIER, start - reach)) & (hits < end)], start)
        start = int(starts[strength(starts, np.array(end)).argmax()])
        ends = np.append(hits[(hits >= start) & (hits < end + reach)] + 1, end)
        end = int(ends[strength(np.array(start), ends).argmax()])
    return start, end
