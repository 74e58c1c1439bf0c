"""`rk.query`: run a typed query."""

from dataclasses import replace
from typing import Any, Literal, cast

from reviewkit.agents.alerts.warning_signs import reported_harm
from reviewkit.asking import figures, opinions, phrases
from reviewkit.asking.conditions import PERIODS
from reviewkit.asking.query import FIGURES, UNITS, Conditions, Measure, Query
from reviewkit.asking.subjects import check_language, is_harm, point_called
from reviewkit.errors import NeedsInput
from reviewkit.flow.answer import Answer
from reviewkit.flow.execute import describe
from reviewkit.flow.public import prepared
from reviewkit.reviews.view import Reviews

_DATED = (*UNITS, "period", "date", "since", "until")
_OPPOSITE: dict[Any, Any] = {"highest": "lowest", "lowest": "highest"}
_ANSWERS = {
    "points": opinions.top_points,
    "opinion": opinions.both_sides,
    "quotes": opinions.quotations,
    "fixes": opinions.marked_fixes,
}


def check_columns(reviews: Reviews, query: Query) -> None:
    """Ask for what the query needs and the reviews lack."""
    frame = reviews.unfiltered.rows
    needed = [*query.where, *query.counting, query.by]
    if query.measure in FIGURES and query.measure not in ("count", "share", "favour"):
        needed.append(query.column)
    for column in filter(None, needed):
        if column in _DATED and not frame.date.count():
            raise NeedsInput(reviews.why_no_dates)
        if column in frame and not frame[column].count():
            filled = phrases.offered(reviews)
            raise NeedsInput(
                reviews.say("ask.no_column", column=reviews.say.term(column), columns=filled)
            )
    _check_period(reviews, query)


def _check_period(reviews: Reviews, query: Query) -> None:
    """A period that the file does not reach has no figure: 0 would read as a fact."""
    period = {name: value for name, value in query.where.items() if name in PERIODS}
    whole = reviews.unfiltered
    if period and not len(whole.where(**period)):
        dates = whole.rows.date
        scope = phrases.scope(reviews, Query(where=period))
        raise NeedsInput(
            reviews.say("ask.no_period", scope=scope, first=dates.min(), last=dates.max())
        )


def _one_sided(reviews: Reviews, query: Query) -> Query:
    """Harm and a point have no praise to set against complaints. The worst is where most say it."""
    about = query.about or ""
    if is_harm(about) and query.measure in ("opinion", "points") and not query.exclude:
        return replace(query, measure="count", side=None)
    if query.measure != "favour":
        return query
    point = point_called(about, reviews)
    if not (point or is_harm(about)):
        return query
    praised = point is not None and reviews.points.polarity[point] == "positive"
    pick = query.pick if praised else _OPPOSITE.get(query.pick, query.pick)
    return replace(query, measure="share", pick=pick)


def _with_harm(answer: Answer, reviews: Reviews) -> Answer:
    """The reports by kind, as `rk.alerts` lists them."""
    harm = reported_harm(reviews, None)
    return replace(
        answer,
        narrative="\n".join(item.text for item in harm.findings),
        findings=[*answer.findings, *harm.findings],
        tables=harm.tables,
        shown=("harm",),
    )


def answer_query(reviews: Reviews, query: Query) -> Answer:
    if query.measure == "agent" or (query.measure in ("opinion", "favour") and not query.about):
        raise ValueError(f"{query.measure!r} needs about=, or is no measure of rk.query.")
    if query.measure == "opinion" and query.by:
        query = replace(query, measure="favour", side=None)
    query = _one_sided(reviews, query)
    view = reviews
    try:
        check_columns(reviews, query)
        check_language(reviews, None if query.measure == "fixes" else query.about)
        view = reviews.where(**query.where)
        answer = _ANSWERS.get(query.measure, figures.figure)(view, query)
        counted = query.measure in ("count", "share") and not (query.by or query.exclude)
        if counted and is_harm(query.about):
            answer = _with_harm(answer, view.where(**query.counting))
    except NeedsInput as lack:
        answer = Answer(str(lack), status="needs_input")
    used = {"by": query.by, "column": query.column, **{name: name for name in query.counting}}
    options = {name: value for name, value in used.items() if value}
    answer = cast(Answer, describe(answer, view, options))
    answer = replace(answer, headline=answer.headline.strip())
    text = phrases.as_text(reviews.say, [answer.headline, *answer.narrative.splitlines()])
    return replace(answer, agent="ask", title=reviews.say("ask.title"), text=text, code=query.code)


def query(
    reviews: Any,
    measure: Measure = "count",
    *,
    where: Conditions | None = None,
    counting: Conditions | None = None,
    about: str | None = None,
    side: Literal["negative", "positive"] | None = None,
    exclude: bool = False,
    column: str = "rating",
    by: str | None = None,
    pick: Literal["highest", "lowest", "difference"] | None = None,
    least: int | None = None,
    top: int | None = None,
    language: str | None = None,
) -> Answer:
    """Run the typed query that `rk.ask` makes of a question. Its `.value` is the figure or name.

    Parameters
    ----------
    reviews
        What `rk.load` returned, a view of it, or anything that it can load.
    measure
        "count", "share", or the "mean", "median", "sum", "min", "max" or "distinct" of `column`;
        "favour", the share of praise among opinions; "points", "opinion" or "quotes";
        "fixes", whether the points that are marked as fixed have fallen.
    where, counting
        Conditions as `Reviews.where` takes them: the reviews in scope, and those among them that
        are counted.
    about, side, exclude
        Count only the reviews that speak of a point, an aspect, "harm" or any other subject, only
        its complaints or its praise, or all but those.
    column
        What a mean or the like is taken of.
    by, pick
        A column, or "day", "week", "month", "quarter" or "year", to group by; and whether to name
        the "highest" or "lowest" group, or give the "difference" of two.
    least, top
        The fewest reviews that a group needs (20 for shares and means), and how many to list.
    language
        "en" or "zh" for the wording.

    Examples
    --------
    >>> import reviewkit as rk
    >>> rk.query("sample-en", "count", where={"brand": "Orvik"}).value
    1575
    """
    asked = Query(
        measure, where or {}, counting or {}, about, side, exclude, column, by, pick, least, top
    )
    return answer_query(prepared(reviews, language), asked)
