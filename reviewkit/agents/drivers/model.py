"""Ratings regressed on complaints, and a change in rating split into its causes."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from reviewkit.reviews.view import Reviews
from reviewkit.stats.regression import fit_within

MIN_COMPLAINTS = 8


@dataclass(frozen=True)
class Model:
    rows: pd.DataFrame  # the rated reviews
    complaints: pd.DataFrame  # those reviews by subjects
    effects: pd.DataFrame  # by subject: stars_lost, low, high


def _other_words(reviews: Reviews, ids: pd.Index) -> pd.Series:
    """Length without the complaints themselves, or it would take some of their blame."""
    mentions = reviews.mentions
    clauses = reviews.clauses
    complaining = clauses.index.isin(mentions.clause_number[mentions.polarity == "negative"])
    words = clauses.words.astype(np.int32).mask(complaining, 0)
    return words.groupby(clauses["id"]).sum().reindex(ids, fill_value=0)


def fit(reviews: Reviews, complaints: pd.DataFrame) -> Model:
    """`complaints` is the rated reviews by subjects."""
    rows = reviews.readable.loc[complaints.index]
    complaints = complaints.loc[:, complaints.sum() >= MIN_COMPLAINTS]
    length = np.log1p(_other_words(reviews, rows.index)).to_numpy(np.float32)
    predictors = np.column_stack([complaints.to_numpy(bool), length, length**2])
    products = pd.factorize(rows["item"], use_na_sentinel=False)[0]
    fitted = fit_within(rows.rating.to_numpy(), predictors, products)
    lost = -fitted.coefficients[:-2]
    margin = fitted.margins[:-2]
    effects = {"stars_lost": lost, "low": lost - margin, "high": lost + margin}
    return Model(rows, complaints, pd.DataFrame(effects, complaints.columns))


def causes(model: Model, before: pd.Series, after: pd.Series) -> pd.Series:
    """The stars of a change that go with the mix of products, and with each complaint."""
    contrast = after / after.sum() - before / before.sum()
    # A product that sells more brings its usual rating and its usual complaints: that is the mix.
    mix = contrast.groupby(model.rows["item"], dropna=False).transform("mean")
    shifts = pd.Series(
        {name: (contrast - mix)[made].sum() for name, made in model.complaints.items()}
    )
    by_mix = pd.Series({"product_mix": mix @ model.rows.rating})
    return pd.concat([by_mix, -shifts.astype(float) * model.effects.stars_lost])
