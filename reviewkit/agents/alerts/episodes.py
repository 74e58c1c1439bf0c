"""From the runs that the scan finds to episodes: one for each thing that happened."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents.common import quota_levels
from reviewkit.agents.opinions import aspect_of, complaint_marks, marks, owner_of
from reviewkit.reviews.flags import is_repeated
from reviewkit.reviews.view import Reviews
from reviewkit.stats import scan

RATING = "rating"
MIN_SERIES = 2 * scan.MIN_EARLIER
_POINTS = 25
_SHARED_OWNERS = ("logistics", "service")


@dataclass(frozen=True)
class Episode:
    """`product` is None for a rise across the whole shop. `during` and `earlier` are review ids."""

    product: str | None
    subject: str  # a point, an aspect or RATING
    aspect: str  # the same, but a point's aspect for a point
    start: pd.Timestamp
    end: pd.Timestamp
    during: pd.Index
    earlier: pd.Index
    marked: pd.Index  # those of `during` with the complaint, or the low rating
    baseline: float
    score: float
    certain: bool
    also: tuple[str, ...] = ()

    @property
    def rate(self) -> float:
        return len(self.marked) / len(self.during)


def scannable(reviews: Reviews) -> pd.DataFrame:
    # When a promotion ends, the rating only seems to fall.
    rows = reviews.counted[reviews.counted.flag != "incentivized"]
    rows = rows[~is_repeated(reviews.texts(rows.index))]
    if reviews.quota or not rows.rating.notna().mean() > 0.5:
        rows = rows[rows.readable]
    return rows


def marked_reviews(reviews: Reviews) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The reviews to scan, and for them a column of marks for each subject."""
    rows = scannable(reviews)
    columns = [
        marks(reviews, "negative", rows.index),
        complaint_marks(reviews, rows.index, _POINTS),
    ]
    if not reviews.quota:
        columns += [(rows.rating < stars).rename(RATING) for stars in (2.5, 3.5)]
    marked = pd.concat(columns, axis=1)
    return rows, marked.loc[:, (marked.sum() >= scan.MIN_COUNT).to_numpy()]


def _is_shared(reviews: Reviews, subject: str) -> bool:
    """Whether one fault of this kind would touch many products."""
    return subject != RATING and owner_of(reviews, subject) in _SHARED_OWNERS


def _histories(reviews: Reviews, rows: pd.DataFrame, pool: bool) -> pd.DataFrame:
    """Reviews in order of time, numbered by `series`: each product's, and with `pool` the shop's."""
    dated = rows[["date", "item"]].assign(level=quota_levels(reviews, rows)).dropna(subset="date")
    # Ties are broken at random: within a day, exports are often sorted by stars.
    dated = dated.take(np.random.default_rng(0).permutation(len(dated)))
    dated = dated.sort_values("date", kind="stable").assign(pooled=False)
    dated["product"] = dated["item"].cat.codes
    if pool and dated["item"].nunique() > 1:
        dated = pd.concat([dated, dated.assign(pooled=True)])
    whose = dated["product"].mask(dated.pooled, -2)
    dated["series"] = dated.groupby([whose, "level"]).ngroup()
    dated = dated[dated.groupby("series").date.transform("size") >= MIN_SERIES]
    return dated.sort_values("series", kind="stable")


def _episode(
    reviews: Reviews, history: pd.DataFrame, marked: np.ndarray, run: Any
) -> Episode | None:
    """A run within one history, unless it is one product's trouble seen across the shop."""
    during = history.iloc[run.start : run.end]
    hits = during[marked[run.start : run.end]]
    first = history.iloc[0]
    if first.pooled and hits["item"].value_counts().max() > len(hits) / 2:
        return None
    return Episode(
        product=None if first.pooled or pd.isna(first["item"]) else first["item"],
        subject=run.subject,
        aspect=aspect_of(reviews, run.subject),
        start=during.date.iloc[0],
        end=during.date.iloc[-1],
        during=during.index,
        earlier=history.index[: run.start],
        marked=hits.index,
        baseline=marked[: run.start].mean(),
        score=run.score,
        certain=run.certain,
    )


def _candidates(
    reviews: Reviews, histories: pd.DataFrame, marked: np.ndarray, usual: pd.Series
) -> list[Episode]:
    """The scan's runs, strongest first, each sharpened and none on top of a stronger one."""
    lengths = histories.groupby("series").size().to_numpy()
    origins = np.cumsum(lengths) - lengths
    blocks = histories.groupby(["series", "product"], sort=False).ngroup().to_numpy()
    covered = np.zeros_like(marked)
    found = []
    for run in scan.find_rises(marked, lengths, blocks, usual=usual.to_numpy()).itertuples():
        if covered[run.start : run.end, run.subject].any():
            continue
        origin = origins[run.series]
        series = slice(origin, origin + lengths[run.series])
        own = marked[series, run.subject]
        start, end = scan.sharpen(own, run.start - origin, run.end - origin)
        covered[min(run.start, origin + start) : max(run.end, origin + end), run.subject] = True
        sharp = run._replace(start=start, end=end, subject=usual.index[run.subject])
        found.append(_episode(reviews, histories.iloc[series], own, sharp))
    return [episode for episode in found if episode]


def _same_event(kept: Episode, other: Episode) -> bool:
    if kept.aspect == other.aspect and kept.product in (None, other.product):
        slack = pd.Timedelta(days=30)
        return bool(other.start <= kept.end + slack and kept.start <= other.end + slack)
    if kept.product != other.product:
        return False
    pick = min if RATING in (kept.subject, other.subject) else max
    same_time = (
        kept.during.isin(other.during).sum() >= pick(len(kept.during), len(other.during)) / 2
    )
    same_reviews = kept.marked.isin(other.marked).sum() >= 0.3 * len(other.marked)
    return bool(same_time or same_reviews)


def _merge(candidates: list[Episode]) -> list[Episode]:
    """The strongest run stands for the event, and a complaint explains more than a rating does."""
    episodes: list[Episode] = []
    for new in sorted(
        candidates, key=lambda one: (not one.certain, one.subject == RATING, -one.score)
    ):
        place = next((place for place, kept in enumerate(episodes) if _same_event(kept, new)), None)
        if place is None:
            episodes.append(new)
            continue
        kept = episodes[place]
        if new.aspect not in (kept.aspect, *kept.also) and new.certain == kept.certain:
            episodes[place] = replace(kept, also=(*kept.also, new.aspect))
    return episodes


def find_episodes(reviews: Reviews) -> tuple[list[Episode], int]:
    """The episodes, certain or not, and how many reviews had a history long enough to scan."""
    rows, marked = marked_reviews(reviews)
    if marked.columns.empty:
        dated = int(rows.date.count())
        return [], dated if dated >= MIN_SERIES else 0
    shared = np.array([_is_shared(reviews, subject) for subject in marked.columns])
    histories = _histories(reviews, rows, pool=bool(shared.any()))
    if histories.empty:
        return [], 0
    in_order = marked.loc[histories.index].to_numpy() & (shared | ~histories[["pooled"]].to_numpy())
    # The set can vouch for a product's early ratings, but each product has complaints of its own.
    usual = marked.mean().where(marked.columns == RATING)
    return _merge(_candidates(reviews, histories, in_order, usual)), histories.index.nunique()
