"""Replies to chosen reviews: what each buyer's trouble is, and the sheet to post from."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents.harm import harm_reports, has_workings
from reviewkit.errors import NeedsInput
from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.text.point_names import name_units
from reviewkit.text.tokens import fold
from reviewkit.writing import book
from reviewkit.writing.replies import Trouble, replies, retold

MOST = 2000
SHEET = "id rating text problem reply"
_CLEAR_MENTION = 0.55
_LIKELY = 0.72  # the least likeness of a clause to a name that it has the words of
_SURELY = 0.86
_WITHOUT_WORKINGS = {"weak": "liking", "usage": "liking", "fault": "damaged", "fire": "harm"}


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


def _for_goods(reviews: Reviews, kind: str) -> str:
    if has_workings(reviews):
        return "design" if kind == "fit" else kind
    if kind == "design" and "taste" in reviews.aspects.aspects:
        return "liking"
    return _WITHOUT_WORKINGS.get(kind, kind)


def trouble_of(reviews: Reviews, name: str) -> Trouble:
    """For a point's name."""
    entry = book.entry(name, "negative")
    if entry is None:
        return Trouble(_for_goods(reviews, book.kind_of(name)), quote=name)
    return Trouble(_for_goods(reviews, entry.kind), entry.phrase)


def _named(clause: str, point: str | None) -> Any:
    """The usual complaint that the clause surely makes: by its words, or by the set's point too."""
    said = name_units(fold(clause))
    of_point = book.entry(point, "negative") if point else None
    for entry in book.nearest(clause, "negative", 8).dropna().itertuples():
        agreed = of_point is not None and of_point.point == entry.point
        words = name_units(entry.point)
        worded = bool(words) and words <= said
        partly = name_units(entry.name) <= said and bool(words & said)
        if (entry.alike >= _LIKELY and (worded or (agreed and partly))) or (
            agreed and entry.alike >= _SURELY
        ):
            return entry
    return None


def _trouble(reviews: Reviews, row: Any) -> Trouble:
    """By the book if the clause has its words; else in the buyer's own; else as its point."""
    point = row.point if pd.notna(row.point) else None
    entry = _named(row.text, point)
    likely = book.entry(point, "negative") if point and row.nearness >= _CLEAR_MENTION else None
    kind = (entry or likely).kind if entry or likely else book.kind_of(row.text)
    if row.harmed:
        entry = entry if kind == "harm" else None
        likely = None
        kind = "fire" if row.harm == "fire" else "harm"
    elif kind == "harm":  # only the reader decides that
        entry = likely = None
        kind = "other"
    kind = _for_goods(reviews, kind)
    if entry:
        return Trouble(kind, entry.phrase)
    own = retold(kind, row.text)
    return Trouble(kind, likely.phrase) if likely and not (own.phrase or own.quote) else own


def _troubles(reviews: Reviews, clauses: pd.DataFrame) -> list[Trouble]:
    """The one to lead with, and a second of another kind if that is sure.

    It is grave, can be named, and is of the kind that the review dwells on.
    """
    clauses = clauses.sort_values("harmed", ascending=False, kind="stable").head(12)
    troubles = pd.Series([_trouble(reviews, row) for row in clauses.itertuples()], clauses.index)
    if troubles.empty:
        return []
    kinds = troubles.map(lambda each: each.kind)
    usual = troubles.map(lambda each: each.usual)
    merit = (
        kinds.map(knowledge("copy/replies")["gravity"]).fillna(0)
        + 0.25 * (kinds.map(kinds.value_counts()) - 1).clip(upper=3) * (kinds != "other")
        + clauses.strength * clauses.specific
        + 0.7 * troubles.map(lambda each: bool(each.phrase or each.quote))
        + 0.2 * usual
        + 0.6 * clauses.nearness
        - 0.02 * np.arange(len(clauses))
    )
    order = merit.sort_values(ascending=False, kind="stable").index
    first = troubles[order[0]]
    sure = usual & (clauses.nearness >= _CLEAR_MENTION) & (kinds != first.kind) & first.usual
    return [first, *troubles[order][sure[order]]]


def _complaints(reviews: Reviews, ids: Sequence[int], pleased: pd.Series) -> pd.DataFrame:
    """The specific complaints and the reports of harm, with their `text` and `point`."""
    clauses = reviews.clauses[reviews.clauses["id"].isin(ids)]
    reports = harm_reports(reviews)
    # A pleased buyer is told to stop using it only if the report is clear.
    reports = reports[reports.clear | ~reports["id"].isin(pleased.index[pleased])]
    clauses = clauses.assign(
        harmed=clauses.index.isin(reports.index), text=reviews.excerpts(clauses)
    )
    specific = (clauses.polarity == "negative") & (clauses.specific >= 0.5)
    supposed = clauses.text.str.contains(knowledge("copy/replies")["supposed"])
    mentions = reviews.point_mentions.sort_values("strength")
    mentions = mentions.drop_duplicates("clause_number", keep="last").set_index("clause_number")
    clauses = clauses[(specific & ~supposed) | clauses.harmed]
    names = mentions.point.astype("str").map(reviews.points.name)
    nearness = mentions.strength.reindex(clauses.index, fill_value=0)
    return clauses.assign(point=names.reindex(clauses.index), nearness=nearness)


def answers(
    reviews: Reviews, ids: Sequence[int], remedies: Sequence[str]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Three replies to each review, by `subject`; and a sheet with the one to post."""
    say = reviews.say
    ratings = reviews.rows.rating[list(ids)]
    happy = (ratings >= 4) | (ratings.isna() & (reviews.scores.reindex(ids) > 0.5))
    complaints = _complaints(reviews, ids, happy)
    rows = []
    sheet = []
    for review, text in reviews.texts(list(ids)).items():
        troubles = _troubles(reviews, complaints[complaints["id"] == review])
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
