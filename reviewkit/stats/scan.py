"""Find runs of reviews in which something is commoner than in all the reviews before."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import xlogy

from reviewkit.running import progress

MIN_EARLIER, MIN_COUNT, MIN_RISE, MIN_RATIO = 10, 4, 0.04, 1.5
SHUFFLES = 99
# An alert has to beat all but two of the shuffles, so 3 in 100 uneventful histories raise one.
_ALERT_RANK, _WATCH_RANK = 3, 60


@dataclass(frozen=True)
class _Windows:
    series: np.ndarray
    origin: np.ndarray
    start: np.ndarray
    end: np.ndarray
    handicap: np.ndarray


def _windows(lengths: np.ndarray) -> _Windows:
    """Runs of 8, 12, 16, 24... reviews, overlapping by three quarters, counted back from the latest."""
    origins, parts, width = np.cumsum(lengths) - lengths, [np.empty((5, 0))], 8
    while (counts := ((lengths - MIN_EARLIER - width) // (width // 4) + 1).clip(0)).any():
        series = np.repeat(np.arange(len(lengths)), counts)
        step = np.arange(counts.sum()) - np.repeat(np.cumsum(counts) - counts, counts)
        end = origins[series] + lengths[series] - step * (width // 4)
        # Short runs are many, and would otherwise set the bar for the long ones.
        handicap = np.full(len(end), 0.5 * np.log(256 / min(width, 256)))
        parts.append(np.array([series, origins[series], end - width, end, handicap]))
        width = width * 3 // 2 if width.bit_count() == 1 else width * 4 // 3
    table = np.hstack(parts)
    series, origin, start, end = table[:4].astype(np.int64)
    return _Windows(series, origin, start, end, table[4])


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


def _scan(
    marks: np.ndarray, windows: _Windows, least: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    totals = np.zeros((len(marks) + 1, marks.shape[1]), np.int32)
    np.cumsum(marks, axis=0, dtype=np.int32, out=totals[1:])
    counts = totals.take(windows.end, axis=0) - totals.take(windows.start, axis=0)
    window, subject = np.divmod(np.flatnonzero(counts >= least), marks.shape[1])
    origin, start, end = windows.origin[window], windows.start[window], windows.end[window]
    count, before = counts[window, subject], totals[start, subject] - totals[origin, subject]
    return (
        window,
        subject,
        evidence(count, end - start, before, start - origin) - windows.handicap[window],
    )


def find_rises(
    marks: np.ndarray, lengths: np.ndarray, blocks: np.ndarray, seed: int = 0
) -> pd.DataFrame:
    """Runs with `series`, `subject`, `start`, `end`, `score` and `certain`, the strongest first.

    `marks` is reviews by subjects: one series after another, each in order of time. The bar is
    set by shuffling reviews within `blocks` and scanning everything again.
    """
    windows, rng = _windows(lengths), np.random.default_rng(seed)
    # A run with no more than its series' usual count is skipped without being scored.
    usual = np.add.reduceat(marks, np.cumsum(lengths) - lengths, dtype=np.int32) / lengths[:, None]
    expected = usual[windows.series].astype(np.float32) * (windows.end - windows.start)[:, None]
    least = np.maximum(MIN_COUNT, np.floor(expected)).astype(np.int32)
    window, subject, score = _scan(marks, windows, least)

    places, shuffled, best = np.argsort(blocks, kind="stable"), np.empty(len(marks), np.int64), []
    for _ in progress(range(SHUFFLES), SHUFFLES, "Setting the alert threshold"):
        shuffled[places] = np.argsort(blocks + rng.random(len(blocks)))
        best.append(_scan(marks.take(shuffled, axis=0), windows, least)[2].max(initial=0))
        # Once every run has been beaten too often, more shuffles change nothing.
        if np.sum(np.array(best) >= score.max(initial=0)) >= _WATCH_RANK:
            break
    bars = np.sort(best)[::-1]
    found = pd.DataFrame(
        {
            "series": windows.series[window],
            "subject": subject,
            "start": windows.start[window],
            "end": windows.end[window],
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
