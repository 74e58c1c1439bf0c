"""Find runs of reviews in which something is commoner than in all the reviews before."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import xlogy

from reviewkit.running import progress

MIN_EARLIER, MIN_COUNT, MIN_RISE, MIN_RATIO = 10, 4, 0.04, 1.5
SHUFFLES, _SHORTEST = 99, 8
# An alert has to beat all but two of the shuffles, so 3 in 100 uneventful histories raise one.
_ALERT_RANK, _WATCH_RANK = 3, 60


@dataclass(frozen=True)
class _Runs:
    """Runs from one mark to a later one of the same subject and series.

    They are given as places in the list of marks, which shuffling leaves as they are.
    """

    first: np.ndarray
    count: np.ndarray
    before: np.ndarray  # marks earlier in the series
    origin: np.ndarray  # where the series starts


def _runs(counts: np.ndarray, origins: np.ndarray) -> _Runs:
    """Runs of 4, 6, 8, 12... marks that overlap by three quarters, counted back from the latest."""
    firsts, parts, width = np.cumsum(counts) - counts, [np.empty((4, 0), np.int32)], MIN_COUNT
    while (many := ((counts - width) // (width // 4) + 1).clip(0)).any():
        group = np.repeat(np.arange(len(counts)), many)
        step = np.arange(many.sum()) - np.repeat(np.cumsum(many) - many, many)
        before = counts[group] - width - step * (width // 4)
        parts.append(
            np.array(
                [firsts[group] + before, np.full(len(group), width), before, origins[group]],
                np.int32,
            )
        )
        width = width * 3 // 2 if width.bit_count() == 1 else width * 4 // 3
    return _Runs(*np.hstack(parts))


def evidence(
    count: np.ndarray, size: np.ndarray, before: np.ndarray, earlier: np.ndarray
) -> np.ndarray:
    """The log likelihood ratio of two rates against one; 0 unless the rise is worth a look."""

    def fit(hits: np.ndarray, total: np.ndarray) -> np.ndarray:
        return np.asarray(xlogy(hits, hits / total) + xlogy(total - hits, 1 - hits / total))

    rate, baseline = count / size, before / earlier
    rises = (count >= MIN_COUNT) & (rate >= baseline + MIN_RISE) & (rate >= baseline * MIN_RATIO)
    return np.asarray(
        (fit(count, size) + fit(before, earlier) - fit(count + before, size + earlier)) * rises
    )


def _scan(places: np.ndarray, runs: _Runs) -> tuple[np.ndarray, np.ndarray]:
    """The runs that rise at all, and their scores. `places` is where each mark stands."""
    start = places.take(runs.first)
    size = np.maximum(places.take(runs.first + runs.count - 1) - start + 1, _SHORTEST).astype(
        np.float32
    )
    earlier = (start - runs.origin).astype(np.float32)
    # A cheap first cut; `evidence` applies the rule in full.
    rising = (earlier >= MIN_EARLIER) & (runs.count >= MIN_RISE * size)
    rising = np.flatnonzero(
        rising & (runs.count * earlier >= (MIN_RATIO - 0.01) * runs.before * size)
    )
    size = size[rising].astype(float)
    # Short runs are many, and would otherwise set the bar for the long ones.
    handicap = 0.5 * np.log(256 / np.minimum(size, 256))
    return rising, evidence(
        runs.count[rising], size, runs.before[rising], earlier[rising].astype(float)
    ) - handicap


def find_rises(
    marks: np.ndarray, lengths: np.ndarray, blocks: np.ndarray, seed: int = 0
) -> pd.DataFrame:
    """Runs with `series`, `subject`, `start`, `end`, `score` and `certain`, the strongest first.

    `marks` is reviews by subjects: one series after another, each in order of time. The bar is
    set by shuffling reviews within `blocks` and scanning everything again.
    """
    total, origins, rng = len(marks), np.cumsum(lengths) - lengths, np.random.default_rng(seed)
    # Subjects are laid end to end, so that one sort puts every mark in order.
    subject, review = np.nonzero(marks.T)
    offset = (subject * total).astype(np.int32 if marks.size < 2**31 else np.int64)
    starts = (np.arange(marks.shape[1])[:, None] * total + origins).ravel()
    places = offset + review.astype(offset.dtype)
    runs = _runs(np.diff(np.searchsorted(places, starts), append=len(places)), starts)
    rising, score = _scan(places, runs)

    by_block, moved, best = np.argsort(blocks, kind="stable"), np.empty(total, offset.dtype), []
    # Block, a random number and the review's place in one integer: sorting it shuffles each block.
    keys = (blocks.astype(np.int64) << 44) + np.arange(total)
    for _ in progress(range(SHUFFLES), SHUFFLES, "Setting the alert threshold"):
        moved[by_block] = np.sort(keys + (rng.integers(1 << 22, size=total) << 22)) & (
            (1 << 22) - 1
        )
        best.append(_scan(np.sort(offset + moved.take(review)), runs)[1].max(initial=0))
        # Once every run has been beaten too often, more shuffles change nothing.
        if np.sum(np.array(best) >= score.max(initial=0)) >= _WATCH_RANK:
            break
    bars, first = np.sort(best)[::-1], runs.first[rising]
    found = pd.DataFrame(
        {
            "series": np.searchsorted(origins, review[first], "right") - 1,
            "subject": subject[first],
            "start": review[first],
            "end": review[first + runs.count[rising] - 1] + 1,
            "score": score,
            "certain": score > bars[_ALERT_RANK - 1],
        }
    )
    return found[score > max(bars[_WATCH_RANK - 1], 2)].sort_values(
        "score", ascending=False, kind="stable"
    )


def sharpen(marked: np.ndarray, start: int, end: int) -> tuple[int, int]:
    """Move the ends of a run within one series to where the evidence is strongest."""
    totals, hits, reach = np.append(0, np.cumsum(marked)), np.flatnonzero(marked), end - start
    for _ in range(2):
        starts = np.append(hits[(hits >= max(MIN_EARLIER, start - reach)) & (hits < end)], start)
        start = int(
            starts[
                np.argmax(
                    evidence(totals[end] - totals[starts], end - starts, totals[starts], starts)
                )
            ]
        )
        ends = np.append(hits[(hits >= start) & (hits < end + reach)] + 1, end)
        end = int(
            ends[
                np.argmax(
                    evidence(
                        totals[ends] - totals[start], ends - start, totals[start], np.array(start)
                    )
                )
            ]
        )
    return start, end
