"""From the runs that the scan finds to episodes: one for each thing that happened."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from reviewkit.agents.common import quota_levels
from reviewkit.reviews.view import Reviews
from reviewkit.stats import scan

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
    rows = (
        rows
        if rows.rating.notna().mean() > 0.5 and not reviews.quota
        else rows[rows.index.isin(reviews.readable.index)]
    )
    marks = (
        pd.DataFrame(reviews.marks(-1), reviews.readable.index)
        .reindex(rows.index, fill_value=False)
        .to_numpy(bool)
    )
    subjects = list(reviews.aspects.aspects)
    if not reviews.quota:
        marks, subjects = (
            np.column_stack([marks, rows.rating < 2.5, rows.rating < 3.5]),
            [*subjects, RATING, RATING],
        )
    used = marks.sum(axis=0) >= scan.MIN_COUNT
    return (
        rows,
        marks[:, used],
        [subject for subject, kept in zip(subjects, used, strict=True) if kept],
    )


def _series(
    reviews: Reviews, rows: pd.DataFrame, marks: np.ndarray, subjects: list[str]
) -> tuple[pd.DataFrame, np.ndarray]:
    """Each product's reviews in order of time, then all reviews for the subjects that products share."""
    # Ties are broken at random: within a day, exports are often sorted by stars.
    order = np.lexsort((np.random.default_rng(0).random(len(rows)), rows.date))
    order = order[rows.date.notna().to_numpy()[order]]
    level = quota_levels(reviews, rows)[order]
    block = (rows.item.cat.codes.to_numpy(np.int64)[order] + 2) * 8 + level
    entries = pd.DataFrame({"row": order, "series": block, "block": block, "pooled": False})
    shared = np.array(
        [
            subject != RATING and reviews.aspects.aspects[subject].owner in ("logistics", "service")
            for subject in subjects
        ]
    )
    if rows.item.nunique() > 1 and shared.any():
        entries = pd.concat([entries, entries.assign(series=level, block=-block, pooled=True)])
    entries = entries[entries.groupby("series").row.transform("size") >= MIN_SERIES].sort_values(
        "series", kind="stable"
    )
    return entries, marks[entries.row] & (shared | ~entries.pooled.to_numpy()[:, None])


def _same_event(kept: Episode, other: Episode, dates: pd.Series) -> bool:
    if kept.product != other.product and (
        kept.product is not None or kept.subject != other.subject
    ):
        return False
    (start, end), (other_start, other_end) = (
        dates[episode.during[[0, -1]]] for episode in (kept, other)
    )
    if kept.subject == other.subject:
        slack = pd.Timedelta(days=30)
        return bool(other_start <= end + slack and start <= other_end + slack)
    shared = len(np.intersect1d(kept.during, other.during))
    return shared >= 0.5 * (min if RATING in (kept.subject, other.subject) else max)(
        len(kept.during), len(other.during)
    ) or len(np.intersect1d(kept.marked, other.marked)) >= 0.3 * len(other.marked)


def _merge(candidates: list[Episode], dates: pd.Series) -> list[Episode]:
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
    entries, marks = _series(reviews, rows, marks, subjects)
    if entries.empty:
        return [], 0
    lengths = np.unique(entries.series, return_counts=True)[1]
    origins, ids = np.cumsum(lengths) - lengths, rows.index.to_numpy()[entries.row]
    candidates, covered = [], np.zeros(marks.shape, bool)
    for run in scan.find_rises(marks, lengths, pd.factorize(entries.block)[0]).itertuples():
        if covered[run.start : run.end, run.subject].any():
            continue
        origin = origins[run.series]
        own, marked = (
            ids[origin : origin + lengths[run.series]],
            marks[origin : origin + lengths[run.series], run.subject],
        )
        start, end = scan.sharpen(marked, run.start - origin, run.end - origin)
        covered[min(run.start, origin + start) : max(run.end, origin + end), run.subject] = True
        hits, pooled = own[start:end][marked[start:end]], entries.pooled.iloc[origin]
        # A rise across the shop is not one product's trouble seen from further away.
        if not pooled or rows.item[hits].value_counts().max() <= len(hits) / 2:
            product = None if pooled or pd.isna(rows.item[own[0]]) else str(rows.item[own[0]])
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
    return _merge(candidates, rows.date), entries.row.nunique()
