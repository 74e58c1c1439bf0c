"""Problems that no earlier review had."""

import pandas as pd

from reviewkit.agents.common import Part, under
from reviewkit.agents.evidence import finding
from reviewkit.agents.opinions import opinions_on, point_counts
from reviewkit.content import Finding
from reviewkit.reviews.view import Reviews
from reviewkit.text.point_names import trimmed
from reviewkit.wording import shorten

COLUMNS = "point name reviews product clause"
_TOLD = 4
_NAME = 50  # wide; a longer clause that one buyer says is rarely one problem
_UNLIKE = 0.55
_FEW_BAD = 15  # reviews; among more, what only one buyer says is no news


def _candidates(reviews: Reviews, period: pd.Index) -> list[tuple[str, str, pd.DataFrame]]:
    """New points, then complaints unlike any earlier clause: an id, a name and the evidence."""
    before = reviews.readable.index.difference(period)
    points = point_counts(reviews, "negative", period).index
    points = points.difference(point_counts(reviews, "negative", before).index, sort=False)
    found = [
        (point, reviews.points["name"][point], opinions_on(reviews, point, "negative", period))
        for point in points
    ]
    named = [review for _, _, evidence in found for review in evidence["id"]]
    bad = period[reviews.scores[period] < 0.5]
    clauses = reviews.unseen_complaints(bad.difference(named), before)
    clauses = clauses.sort_values("strength", ascending=False).drop_duplicates("id")
    for _, own in clauses.groupby("group", sort=False):
        said = reviews.excerpts(own).map(trimmed)
        name = said[said.str.len().idxmin()]
        alone = (
            len(bad) <= _FEW_BAD and own.strength.max() >= _UNLIKE and name == shorten(name, _NAME)
        )
        if len(own) > 1 or alone:
            found.append(("", shorten(name, _NAME), own))
    return sorted(found, key=lambda each: -len(each[2]))


def first_seen(reviews: Reviews, period: pd.Index) -> Part:
    say = reviews.say
    compared = len(period) < len(reviews.readable)
    rows = []
    findings = []
    for point, name, evidence in _candidates(reviews, period) if compared else ():
        product = next(iter(reviews.counted["item"][evidence["id"]].mode()), None)
        clause = reviews.excerpts(evidence.head(1)).iloc[0]
        rows.append((point, name, len(evidence), product, clause))
        key = "weekly.counted" if len(evidence) > 1 else "weekly.once"
        text = [say(key, name=name, count=len(evidence))]
        if product and reviews.counted["item"].nunique() > 1:
            key = (
                "weekly.mostly"
                if reviews.counted["item"][evidence["id"]].nunique() > 1
                else "weekly.product"
            )
            text.append(say(key, product=reviews.short_name(product)))
        findings.append(
            finding(reviews, say.sentences(*text), "new", evidence, len(period), point, name=name)
        )
    told = findings[:_TOLD] or [Finding(say("weekly.no_new" if compared else "weekly.no_earlier"))]
    if len(findings) > _TOLD:
        told.append(Finding(say("weekly.more", count=len(findings) - _TOLD)))
    return Part(
        under(say("weekly.new_heading"), told), {"new": pd.DataFrame(rows, columns=COLUMNS.split())}
    )
