"""Praise and complaints, in the shapes that agents need. A subject is an aspect or a point."""

import numpy as np
import pandas as pd

from reviewkit.reviews.view import Reviews

POLARITY = {"praise": "positive", "complaints": "negative"}


def is_point(reviews: Reviews, subject: str) -> bool:
    return subject not in reviews.aspects.aspects and subject in reviews.points.index


def subject_name(reviews: Reviews, subject: str) -> str:
    if is_point(reviews, subject):
        return reviews.say.quoted([reviews.points.name[subject]])
    return reviews.aspect_name(subject)


def aspect_of(reviews: Reviews, subject: str) -> str:
    """A point with no aspect stands for itself."""
    if is_point(reviews, subject) and pd.notna(aspect := reviews.points.aspect[subject]):
        return str(aspect)
    return subject


def owner_of(reviews: Reviews, subject: str) -> str:
    aspect = reviews.aspects.aspects.get(aspect_of(reviews, subject))
    return aspect.owner if aspect else "product"


def opinions_on(
    reviews: Reviews, subject: str, polarity: str, among: pd.Index | None = None
) -> pd.DataFrame:
    """The clearest praise or complaint of a subject, in each review that has one."""
    if is_point(reviews, subject):
        found = reviews.point_mentions[reviews.point_mentions.point == subject]
    else:
        opinions = reviews.opinions
        found = opinions[(opinions.aspect == subject) & (opinions.polarity == polarity)]
    return found if among is None else found[found["id"].isin(among)]


def aspect_counts(reviews: Reviews) -> pd.DataFrame:
    """By aspect: how many reviews `praise` it and how many make `complaints`."""
    counts = reviews.opinions.groupby(["aspect", "polarity"], observed=False).size().unstack()
    counts = counts.reindex(columns=list(POLARITY.values()))
    return counts.set_axis(list(POLARITY), axis=1).set_axis(counts.index.astype("str"))


def point_counts(reviews: Reviews, polarity: str, among: pd.Index | None = None) -> pd.Series:
    """By point, how many reviews make it: the largest first, and none that is absent."""
    mentions = reviews.point_mentions
    mentions = mentions[mentions.polarity == polarity]
    if among is not None:
        mentions = mentions[mentions["id"].isin(among)]
    counts = mentions.point.value_counts(sort=False).sort_values(ascending=False, kind="stable")
    return counts[counts > 0].set_axis(counts.index[counts > 0].astype("str"))


def _marks(rows: pd.DataFrame, subjects: pd.Series, ids: pd.Index) -> pd.DataFrame:
    own = rows["id"].isin(ids) & subjects.notna()
    marked = np.zeros((len(ids), len(subjects.cat.categories)), bool, order="F")
    marked[ids.get_indexer(rows["id"][own]), subjects.cat.codes[own]] = True
    return pd.DataFrame(marked, ids, subjects.cat.categories)


def marks(reviews: Reviews, polarity: str, ids: pd.Index) -> pd.DataFrame:
    """These reviews by aspects: True where the review has an opinion of this polarity."""
    opinions = reviews.opinions[reviews.opinions.polarity == polarity]
    return _marks(opinions, opinions.aspect, ids)


def complaint_marks(reviews: Reviews, ids: pd.Index, most: int) -> pd.DataFrame:
    """These reviews by the largest complaints among their points."""
    largest = point_counts(reviews, "negative", ids).index[:most]
    mentions = reviews.point_mentions
    return _marks(mentions, mentions.point.cat.set_categories(largest), ids)


def counted_names(reviews: Reviews, counts: pd.Series) -> str:
    """Points with their counts, as a phrase."""
    say = reviews.say
    return say.join(
        say("points.counted", name=reviews.points.name[point], count=count)
        for point, count in counts.items()
    )
