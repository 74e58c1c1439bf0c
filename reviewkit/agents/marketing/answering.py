"""Replies to chosen reviews: three for each, and the sheet to post from."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from reviewkit.agents.harm import harm_reports
from reviewkit.agents.marketing.remarks import remarks
from reviewkit.agents.marketing.troubles import troubles_in
from reviewkit.errors import NeedsInput
from reviewkit.reviews.view import Reviews
from reviewkit.writing.replies import replies

MOST = 2000
SHEET = "id rating text problem reply"


def chosen_ids(reviews: Reviews, review: Any) -> list[int]:
    if review is None:
        return []
    ids = (
        review.counted.index.tolist() if isinstance(review, Reviews) else pd.Series(review).tolist()
    )
    for missing in pd.Index(ids).difference(reviews.rows.index):
        raise NeedsInput(reviews.say("marketing.no_review", review=missing))
    if len(ids) > MOST:
        raise NeedsInput(reviews.say("marketing.too_many", count=len(ids), most=MOST))
    return list(dict.fromkeys(ids))


def _remarks(reviews: Reviews, ids: Sequence[int], pleased: pd.Series) -> pd.DataFrame:
    """Those of these reviews, and whether each is `harmed`: a report of harm."""
    clauses = reviews.clauses[reviews.clauses["id"].isin(ids)]
    reports = harm_reports(reviews)
    # A pleased buyer is told to stop using it only if the report is clear.
    reports = reports[reports.clear | ~reports["id"].isin(pleased.index[pleased])]
    clauses = clauses.assign(harmed=clauses.index.isin(reports.index))
    complaining = (clauses.polarity == "negative") | ~clauses["id"].map(pleased).astype(bool)
    return remarks(reviews, clauses[complaining])


def answers(
    reviews: Reviews, ids: Sequence[int], remedies: Sequence[str]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Three replies to each review, by `subject`; and a sheet with the one to post."""
    say = reviews.say
    ratings = reviews.rows.rating[list(ids)]
    happy = (ratings >= 4) | (ratings.isna() & (reviews.scores.reindex(ids) > 0.5))
    said = _remarks(reviews, ids, happy)
    mentions = reviews.point_mentions
    mentions = mentions[(mentions.polarity == "negative") & mentions["id"].isin(ids)]
    points = mentions.point.astype("str").map(reviews.points.name)
    rows = []
    sheet = []
    for review, text in reviews.texts(list(ids)).items():
        troubles = troubles_in(
            said[said["id"] == review], points[mentions["id"] == review].tolist()
        )
        pleased = happy[review]
        lines = {line.piece: line.text for line in replies(say, troubles, remedies)}
        if pleased and not troubles:
            lines = {"caring": say("marketing.pleased")}
        # A happy buyer's small remark needs no compensation.
        small = pleased and not any(each.kind in ("fire", "harm", "fault") for each in troubles)
        best = lines.get(
            "compensatory" if remedies and not small else "explanatory", lines["caring"]
        )
        rows += [(f"#{review}", piece, reply) for piece, reply in lines.items()]
        problem = next((each.phrase or each.quote for each in troubles), "")
        sheet.append((review, ratings[review], text, problem, best))
    table = pd.DataFrame(rows, columns=["subject", "piece", "text"])
    return table, pd.DataFrame(sheet, columns=SHEET.split())
