"""Replies to chosen reviews: what each buyer's trouble is, and the sheet to post from."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from reviewkit.errors import NeedsInput
from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.text.point_names import name_units
from reviewkit.text.tokens import fold
from reviewkit.writing import book
from reviewkit.writing.replies import Trouble, replies, retold

MOST = 2000
SHEET = "id rating text problem reply"
_HARM = 0.45  # advice to stop using it needs more than a place on the list of reports does
_LIKELY = 0.72  # the least likeness of a clause to a name that it has the words of
_SURELY = 0.86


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
    """Food, clothes and cosmetics have no workings to check."""
    known = reviews.aspects.aspects
    if known.keys() & {"taste", "material", "moisture"} and "performance" not in known:
        return {"weak": "liking", "usage": "liking", "fault": "damaged"}.get(kind, kind)
    return kind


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
    entry = _named(row.text, row.point if pd.notna(row.point) else None)
    kind = entry.kind if entry else book.kind_of(row.text)
    if row.danger >= _HARM:
        entry = entry if kind == "harm" else None
        kind = "fire" if row.harm == "fire" else "harm"
    elif kind == "harm":  # only the reader decides that
        entry = None
        kind = "other"
    kind = _for_goods(reviews, kind)
    return Trouble(kind, entry.phrase) if entry else retold(kind, row.text)


def _troubles(reviews: Reviews, clauses: pd.DataFrame) -> list[Trouble]:
    """The gravest that can be named, and a second of another kind if that is sure."""
    gravity = knowledge("copy/replies")["gravity"]
    ranked = []
    for place, row in enumerate(clauses.head(12).itertuples()):
        trouble = _trouble(reviews, row)
        told = (
            0.7 * bool(trouble.phrase or trouble.quote)
            + 0.25 * trouble.usual
            + 0.3 * pd.notna(row.point)
        )
        merit = gravity.get(trouble.kind, 0) + row.strength * row.specific + told - 0.03 * place
        ranked.append((merit, trouble, pd.notna(row.point)))
    ranked.sort(key=lambda each: -each[0])
    first = [trouble for _, trouble, _ in ranked[:1]]
    return first + [
        trouble
        for _, trouble, sure in ranked[1:]
        if sure and trouble.usual and first[0].usual and trouble.kind != first[0].kind
    ]


def _complaints(reviews: Reviews, ids: Sequence[int]) -> pd.DataFrame:
    """The specific complaints and the reports of harm, with their `text` and `point`."""
    clauses = reviews.clauses[reviews.clauses["id"].isin(ids)]
    specific = (clauses.polarity == "negative") & (clauses.specific >= 0.5)
    clauses = clauses[specific | (clauses.danger >= _HARM)]
    mentions = reviews.point_mentions.sort_values("strength").drop_duplicates(
        "clause_number", keep="last"
    )
    names = mentions.set_index("clause_number").point.astype("str").map(reviews.points.name)
    return clauses.assign(text=reviews.excerpts(clauses), point=names.reindex(clauses.index))


def answers(
    reviews: Reviews, ids: Sequence[int], remedies: Sequence[str]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Three replies to each review, by `subject`; and a sheet with the one to post."""
    say = reviews.say
    complaints = _complaints(reviews, ids)
    rows = []
    sheet = []
    for review, text in reviews.texts(list(ids)).items():
        troubles = _troubles(reviews, complaints[complaints["id"] == review])
        rating = reviews.rows.rating[review]
        pleased = rating >= 4 if pd.notna(rating) else reviews.scores.get(review, 0) > 0.5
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
        sheet.append((review, rating, text, problem, best))
    table = pd.DataFrame(rows, columns=["subject", "piece", "text"])
    return table, pd.DataFrame(sheet, columns=SHEET.split())
