"""Which clauses are reports of harm. Alerts, replies and the weekly brief share one list."""

import pandas as pd

from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews

_CLEAR = 0.8
_DELIGHTED = 0.95


def has_workings(reviews: Reviews) -> bool:
    """Food, clothes and cosmetics have none."""
    known = reviews.aspects.aspects
    return "performance" in known or not known.keys() & {"taste", "material", "moisture"}


def harm_reports(reviews: Reviews) -> pd.DataFrame:
    """The clearest clause for each review and kind of `harm`, and whether it is `clear`.

    `verdict` is a language model's, where it read the review and disagreed.
    """
    reports = reviews.clauses.dropna(subset="harm").astype({"harm": "str"})
    reports = reports.assign(strength=reports.danger, clear=reports.danger >= _CLEAR)
    answers = reviews.answers
    reports["verdict"] = reports["id"].map({key: each.verdict for key, each in answers.items()})
    vouched = [key for key, each in answers.items() if each.harm or each.read_harm]
    # In a delighted review, "dangerous" is praise.
    meant = (reports.polarity == "negative") & (
        reviews.scores[reports["id"]].to_numpy() < _DELIGHTED
    )
    if not has_workings(reviews):  # what melts or tastes burnt has not caught fire
        flames = reviews.excerpts(reports).str.contains(knowledge("words")["flames"])
        meant &= (reports.harm != "fire") | flames
    reports = reports[meant | reports["id"].isin(vouched)]
    return reports.sort_values("danger", ascending=False).drop_duplicates(["id", "harm"])
