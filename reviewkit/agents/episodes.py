"""From the runs that the scan finds to episodes: one for each thing that happened."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from reviewkit.agents.common import quota_levels
from reviewkit.agents.evidence import marking, opinions_on
from reviewkit.reviews.view import Reviews
from reviewkit.stats import scan
from reviewkit.stats.basics import code_counts, stable_order

RATING = "rating"
MIN_SERIES = 2 * scan.MIN_EARLIER


@dataclass(frozen=True)
class Episode:
    """`product` is None for a rise across the whole shop. `during` and `earlier` are review ids."""

    product: str | None
    subject: str
    during: np.ndarray
    earlier: np.ndarray
    marked: np.ndarray  # those of `during` with the complaint, or the low rating
    baseline: float
    score: float
    certain: bool
    also: tuple[str, ...] = ()

    @property
    def rate(self) -> float:
        return len(self.marked) / len(self.during)


def marked_reviews(reviews: Reviews) -> tuple[pd.DataFrame, np.ndarray, list[str]]:
    """The reviews to scan, and a column of marks for each subject."""
    # When a promotion ends, the rating only seems to fall.
    rows = reviews.counted[reviews.column("flag", reviews.counted) != "incentivized"]
    if reviews.quota or not rows.rating.notna().mean() > 0.5:
        rows = rows[reviews.places[rows.index] >= 0]
    columns = [
        (aspect, marking(reviews, found.review)[rows.index])
        for aspect in reviews.aspects.aspects
        if len(found := opinions_on(reviews, aspect, -1)) >= scan.MIN_COUNT
    ]
    if not reviews.quota:
        columns += [(RATING, rows.rating.to_numpy() < stars) for stars in (2.5, 3.5)]
    used = [column for column in columns if np.count_nonzero(column[1]) >= scan.MIN_COUNT]
    marks = np.array([marked for _, marked in used], bool).reshape(len(used), len(rows))
    return rows, marks.T, [subject for subject, _ in used]


@dataclass(frozen=True)
class _Series:
    """Each product's reviews in order of time, then all reviews for the subjects that products share."""

    rows: np.ndarray
    blocks: np.ndarray  # within which reviews are shuffled; negative where products are pooled
    lengths: np.ndarray
    marks: np.ndarray


def _series(
    reviews: Reviews, rows: pd.DataFrame, marks: np.ndarray, subjects: list[str]
) -> _Series:
    dates, product = rows.date.to_numpy("M8[s]"), rows.item.array.codes.astype(np.int64)
    # Ties are broken at random: within a day, exports are often sorted by stars.
    order = np.random.default_rng(0).permutation(np.flatnonzero(~np.isnat(dates)))
    order = order[stable_order(dates[order].view(np.int64))]
    level = quota_levels(reviews, rows)[order]
    series = block = (product[order] + 2) * 8 + level
    owners = {key: aspect.owner for key, aspect in reviews.aspects.aspects.items()} | {RATING: ""}
    shared = np.array([owners[subject] in ("logistics", "service") for subject in subjects])
    if np.count_nonzero(code_counts(product)) > 1 and shared.any():
        order, series, block = np.tile(order, 2), np.append(series, level), np.append(block, -block)
    sizes, entries = np.bincount(series), stable_order(series)
    entries = entries[sizes[series[entries]] >= MIN_SERIES]
    order, block = order[entries], block[entries]
    by_subject = marks.T.take(order, axis=1)
    by_subject[~shared] &= block > 0
    return _Series(order, block, sizes[sizes >= MIN_SERIES], by_subject.T)


def _same_event(kept: Episode, other: Episode, dates: np.ndarray) -> bool:
    if kept.product != other.product and (
        kept.product is not None or kept.subject != other.subject
    ):
        return False
    (start, end), (other_start, other_end) = (
        dates[episode.during[[0, -1]]] for episode in (kept, other)
    )
    if kept.subject == other.subject:
        slack = np.timedelta64(30, "D")
        return bool(other_start <= end + slack and start <= other_end + slack)
    pick = min if RATING in (kept.subject, other.subject) else max
    together = np.isin(kept.during, other.during).sum()
    return bool(
        together >= 0.5 * pick(len(kept.during), len(other.during))
        or np.isin(kept.marked, other.marked).sum() >= 0.3 * len(other.marked)
    )


def _merge(candidates: list[Episode], dates: np.ndarray) -> list[Episode]:
    """The strongest run stands for the event, and a complaint explains more than a rating does."""
    episodes: list[Episode] = []
    for candidate in sorted(
        candidates,
        key=lambda episode: (not episode.certain, episode.subject == RATING, -episode.score),
    ):
        place = next(
            (place for place, kept in enumerate(episodes) if _same_event(kept, candidate, dates)),
            None,
        )
        if place is None:
            episodes.append(candidate)
        elif (
            candidate.subject not in ((kept := episodes[place]).subject, *kept.also)
            and candidate.certain == kept.certain
        ):
            episodes[place] = replace(kept, also=(*kept.also, candidate.subject))
    return episodes


def find_episodes(reviews: Reviews) -> tuple[list[Episode], int]:
    """The episodes, certain or not, and how many reviews had a history long enough to scan."""
    rows, marks, subjects = marked_reviews(reviews)
    if not subjects:
        return [], int(rows.date.count()) * (rows.date.count() >= MIN_SERIES)
    series, items = _series(reviews, rows, marks, subjects), reviews.source.items.array
    if not len(series.rows):
        return [], 0
    marks, lengths = series.marks, series.lengths
    origins, ids = np.cumsum(lengths) - lengths, rows.index.to_numpy()[series.rows]
    candidates, covered = [], np.zeros_like(marks)
    for run in scan.find_rises(marks, lengths, pd.factorize(series.blocks)[0]).itertuples():
        if covered[run.start : run.end, run.subject].any():
            continue
        origin = origins[run.series]
        own, marked = (
            ids[origin : origin + lengths[run.series]],
            marks[origin : origin + lengths[run.series], run.subject],
        )
        start, end = scan.sharpen(marked, run.start - origin, run.end - origin)
        covered[min(run.start, origin + start) : max(run.end, origin + end), run.subject] = True
        hits, pooled = own[start:end][marked[start:end]], series.blocks[origin] < 0
        # A rise across the shop is not one product's trouble seen from further away.
        if not pooled or code_counts(items.codes[hits]).max(initial=0) <= len(hits) / 2:
            product = None if pooled or pd.isna(items[own[0]]) else str(items[own[0]])
            candidates.append(
                Episode(
                    product,
                    subjects[run.subject],
                    own[start:end],
                    own[:start],
                    hits,
                    marked[:start].mean(),
                    run.score,
                    run.certain,
                )
            )
    return _merge(candidates, reviews.source.frame.date.to_numpy()), int(
        marking(reviews, ids).sum()
    )
