"""Which clauses are reports of harm. Alerts, replies and the weekly brief share one list."""

import pandas as pd

from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.text.verdicts import TAUGHT

_CLEAR = 0.8
_DELIGHTED = 0.95


def has_workings(reviews: Reviews) -> bool:
    """Food, clothes and cosmetics have none."""
    known = reviews.aspects.aspects
    return "performance" in known or not known.keys() & {"taste", "material", "moisture"}


def harm_reports(reviews: Reviews) -> pd.DataFrame:
    """The clearest clause for each review and kind of `harm`, and whether it is `clear`."""
    reports = reviews.clauses.dropna(subset="harm").astype({"harm": "str"})
    reports = reports.assign(strength=reports.danger, clear=reports.danger >= _CLEAR)
    # In a delighted review, "dangerous" is praise.
    delighted = reviews.scores[reports["id"]].to_numpy() >= _DELIGHTED
    delighted &= reports.danger.to_numpy() < TAUGHT
    reports = reports[(reports.polarity == "negative") & ~delighted]
    if not has_workings(reviews):  # what melts or tastes burnt has not caught fire
        flames = reviews.excerpts(reports).str.contains(knowledge("words")["flames"])
        reports = reports[(reports.harm != "fire") | flames | (reports.danger >= TAUGHT)]
    return reports.sort_values("danger", ascending=False).drop_duplicates(["id", "harm"])
