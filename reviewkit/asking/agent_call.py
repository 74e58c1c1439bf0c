"""A question for an agent: the call that answers it, and the findings that speak to it."""

import re
from dataclasses import replace
from typing import Any

import pandas as pd

from reviewkit.asking.leftovers import trimmed
from reviewkit.asking.phrases import subject_name
from reviewkit.asking.query import UNITS, Query
from reviewkit.asking.router import FULL, named_outright
from reviewkit.asking.sentence import Sentence, cue
from reviewkit.asking.subjects import (
    aspect_called,
    check_language,
    passages,
    point_called,
    points_within,
)
from reviewkit.content import Finding
from reviewkit.errors import NeedsInput
from reviewkit.flow.execute import call_code
from reviewkit.flow.report import build_report
from reviewkit.flow.scheduler import result_of
from reviewkit.resources import knowledge
from reviewkit.result import Result
from reviewkit.reviews.periods import period_bounds
from reviewkit.reviews.view import Reviews

_MOSTLY = 0.3  # of the passages on a subject, for a point to stand for it
_LISTING = ("title", "bullet", "description")


def _named(kind: str, sentence: Sentence) -> str | None:
    names = knowledge("asking")[kind]
    return next((name for name in names if re.search(cue(kind, name), sentence.text)), None)


def _start(where: dict[str, Any]) -> str | None:
    """A period's start, taken out of the conditions: earlier reviews are the baseline."""
    if isinstance(where.get("date"), str):
        first, last = period_bounds(where.pop("date"))
        where |= {"since": f"{first:%Y-%m-%d}", "until": f"{last:%Y-%m-%d}"}
    return where.pop("since", None)


def _sides(query: Query, where: dict[str, Any], route: str) -> dict[str, Any]:
    """The first one named is the focus. Alone, its rivals are everyone else."""
    if query.by in UNITS and isinstance(where.get("date"), list):
        return {"split": max(where["date"])}
    column = query.by or next((name for name in ("product", "brand") if name in where), None)
    given = where.get(column or "")
    by = (
        column
        if column not in (None, "brand", "period", *UNITS) and route == "competitor"
        else None
    )
    if given is None or isinstance(given, dict):
        return {"by": by}
    if isinstance(given, list):
        return {"focus": given[0], "by": by} if query.by else {}
    return {"focus": where.pop(column or ""), "by": by if column != "product" else None}


def _copy_options(sentence: Sentence, reviews: Reviews) -> dict[str, Any]:
    usual = "tmall" if reviews.language == "zh" else "amazon"
    piece = _named("pieces", sentence)
    if piece == "bullet":
        usual = "amazon"
    review = re.search(r"(?:#|review |id |第|评论)(\d+)", sentence.text)
    return {
        "channel": _named("channels", sentence) or (usual if piece in _LISTING else None),
        "review": int(review[1]) if review and piece == "reply" else None,
    }


def agent_scope(route: str, query: Query, question: str) -> dict[str, Any]:
    """The conditions that an agent keeps. Some compare high ratings with low, and need both."""
    where = {**query.where, **query.counting}
    sentence = Sentence(question)
    contradiction = re.search(knowledge("routes")["contradiction"], sentence.text)
    aim = route == FULL and not sentence.has("starred_reviews")  # "how do we get to 5 stars?"
    if contradiction or aim or route in ("drivers", "alerts", "marketing"):
        where.pop("rating", None)
    return where


def _plan(
    route: str, query: Query, sentence: Sentence, reviews: Reviews
) -> tuple[dict[str, Any], dict[str, Any]]:
    where = agent_scope(route, query, sentence.written)
    options: dict[str, Any] = {}
    if route in ("competitor", FULL):
        options = _sides(query, where, route)
    if route == FULL and named_outright(sentence.written) == FULL:
        options["template"] = "weekly"
    if route == "alerts" or "template" in options:
        options["since"] = _start(where)
    if route == "drivers" and re.search(knowledge("routes")["change"], sentence.text):
        options["split"] = _start(where)
    if route == "marketing":
        options = _copy_options(sentence, reviews)
    if route in ("summary", "topics", "needs") and query.about:
        where["aspect"] = aspect_called(query.about, reviews)
    where, options = (
        {key: value for key, value in given.items() if value is not None}
        for given in (where, options)
    )
    return where, options


def _complaint(query: Query, sentence: Sentence, reviews: Reviews) -> pd.DataFrame | None:
    """The passages that make the complaint to reply to, if the question names one."""
    subject = trimmed(re.sub(cue("around_complaint"), " ", query.about or ""))
    if _named("pieces", sentence) != "reply" or not Sentence(subject).telling():
        return None
    check_language(reviews, subject)
    found = passages(reviews, subject, "negative")
    if found.empty:
        raise NeedsInput(
            reviews.say("ask.no_such_complaint", subject=subject_name(reviews, subject))
        )
    return found


def _reply_subject(result: Result, complaint: pd.DataFrame, reviews: Reviews) -> str | None:
    """The main complaint that these passages mostly make. Only main ones have a ready reply."""
    points = points_within(reviews, complaint).point.astype("str")
    shares = points.map(reviews.points.name).value_counts() / len(complaint)
    ready = shares.index[(shares >= _MOSTLY) & shares.index.isin(result.tables["replies"].subject)]
    return next(iter(ready), None)


def _plainest(complaint: pd.DataFrame, reviews: Reviews) -> int:
    """A review that makes this complaint and the fewest others."""
    others = reviews.clauses.query("polarity == 'negative'")["id"].value_counts()
    return int(others.reindex(complaint["id"].head(20)).fillna(1).idxmin())


def _pieces(result: Result, sentence: Sentence, subject: str | None) -> list[Finding]:
    """The title or the reply that was asked for. Replies to chosen reviews come first."""
    piece = _named("pieces", sentence)
    if piece == "reply":
        replies = result.tables["replies"]
        wanted = replies[replies.subject == subject] if subject else replies
        return [Finding(text, "reply") for text in wanted.text.head(1)]
    copy = result.tables["copy"]
    texts = set(copy.text[copy.piece == piece])
    return [item for item in result.findings if item.text in texts]


def _listed(result: Result, name: str, reviews: Reviews) -> list[Finding]:
    """One list of `rk.needs`, under its heading."""
    title = reviews.say(f"needs.list_{name}")
    found = [item for item in result.findings if item.group == title]
    return [Finding(reviews.say("ask.list" if found else "ask.empty_list", title=title)), *found]


def _relevant(
    result: Result, route: str, aspect: str | None, sentence: Sentence, reviews: Reviews
) -> list[Finding]:
    """The findings that speak to the question, if it asks for something in particular."""
    if route == FULL or result.status != "done":
        return list(result.findings[:3]) if route == FULL else []
    if route == "needs" and (name := _named("lists", sentence)):
        return _listed(result, name, reviews)
    present = {item.kind for item in result.findings}
    interests = knowledge("routes")["interests"]
    wanted: list[str] = next(
        (
            kinds
            for pattern, kinds in interests
            if re.search(pattern, sentence.text) and present & set(kinds)
        ),
        [],
    )
    if (
        not aspect
        or route not in ("sentiment", "competitor", "drivers", "alerts")
        or "harm" in wanted
    ):
        return [item for item in result.findings if item.kind in wanted][:3]
    about = [item for item in result.findings if item.subject == aspect]
    about.sort(key=lambda item: (item.kind not in wanted, -len(item.ids)))
    nothing = Finding(reviews.say(f"ask.nothing_{route}", aspect=reviews.aspect_name(aspect)))
    return about[:3] or [nothing]


def by_agent(
    route: str, query: Query, question: str, reviews: Reviews
) -> tuple[Result, list[Finding]]:
    """The agent's result, and the findings to lead with."""
    sentence = Sentence(question)
    where, options = _plan(route, query, sentence, reviews)
    view = reviews.where(**where)
    if route == FULL:
        result = build_report(view, writers="none", **options)
    else:
        result = result_of(route, view, options, narrate=False)
    leading = []
    if route == "marketing" and result.status == "done":
        complaint = None if "review" in options else _complaint(query, sentence, view)
        subject = None if complaint is None else _reply_subject(result, complaint, view)
        if complaint is not None and subject is None:
            options["review"] = _plainest(complaint, view)
            result = result_of(route, view, options, narrate=False)
        leading = _pieces(result, sentence, subject)
    aspect = aspect_called(query.about, reviews) if query.about else None
    if query.about and not leading and (point := point_called(query.about, reviews)):
        leading = [item for item in result.findings if item.subject == point][:3]
    leading = leading or _relevant(result, route, aspect, sentence, view)
    code = call_code(result.agent, view, options, len(reviews.filters))
    return replace(result, code=code), leading
