"""Praise and complaints by aspect, in the shapes that agents need."""

import numpy as np
import pandas as pd

from reviewkit.reviews.view import Reviews

POLARITY = {"praise": "positive", "complaints": "negative"}


def opinions_on(
    reviews: Reviews, aspect: str, polarity: str, among: pd.Index | None = None
) -> pd.DataFrame:
    """The clearest praise or complaint of an aspect, in each review that has one."""
    opinions = reviews.opinions
    found = opinions[(opinions.aspect == aspect) & (opinions.polarity == polarity)]
    return found if among is None else found[found["id"].isin(among)]


def aspect_counts(reviews: Reviews) -> pd.DataFrame:
    """By aspect: how many reviews `praise` it and how many make `complaints`."""
    counts = reviews.opinions.groupby(["aspect", "polarity"], observed=False).size().unstack()
    counts = counts.reindex(columns=list(POLARITY.values()))
    return counts.set_axis(list(POLARITY), axis=1).set_axis(counts.index.astype("str"))


def marks(reviews: Reviews, polarity: str, ids: pd.Index) -> pd.DataFrame:
    """These reviews by aspects: True where the review has an opinion of this polarity."""
    opinions = reviews.opinions[reviews.opinions.polarity == polarity]
    opinions = opinions[opinions["id"].isin(ids)]
    aspects = opinions.aspect.cat
    marked = np.zeros((len(ids), len(aspects.categories)), bool, order="F")
    marked[ids.get_indexer(opinions["id"]), aspects.codes] = True
    return pd.DataFrame(marked, ids, aspects.categories)
