"""A query's scope in words, so that each answer says what it counted."""

import re
from collections.abc import Mapping
from typing import Any

from reviewkit.asking.columns import selectable, yes_and_no
from reviewkit.asking.query import Conditions, Query
from reviewkit.asking.subjects import aspect_called, is_harm, point_called
from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.wording import Wording

_MOST_NAMED = 3
_WORDED = ("brand", "product", "rating", "date", "since", "until")


def column_name(reviews: Reviews, column: str) -> str:
    """A header as one would say it: "Recommended IND" is "Recommended"."""
    if f"column_{column.lower()}" in knowledge("wording/ask"):
        return reviews.say(f"ask.column_{column.lower()}")
    name = reviews.say.term(column)
    if _truths(reviews, column):
        return re.sub(knowledge("asking")["around_flag"], "", name, flags=re.IGNORECASE) or name
    return name


def offered(reviews: Reviews) -> str:
    columns = selectable(reviews.unfiltered.rows)
    return reviews.say.join(column_name(reviews, name) for name in columns) or "–"


def _truths(reviews: Reviews, column: str) -> dict[Any, str]:
    """For a column of yes and no, which of the two each cell means."""
    frame = reviews.unfiltered.rows
    written = yes_and_no(frame[column]) if column in frame and column not in _WORDED else {}
    return {cell: "yes" if truth else "no" for truth in written for cell in written[truth]}


def label(reviews: Reviews, column: str, value: Any) -> str:
    if truth := _truths(reviews, column).get(value):
        return reviews.say(f"ask.flag_{truth}")
    return f"{value:g}" if isinstance(value, float) else reviews.short_name(str(value))


def _listed(reviews: Reviews, column: str, value: Any) -> str:
    values = value if isinstance(value, list | tuple) else [value]
    names = list(dict.fromkeys(label(reviews, column, each) for each in values))
    if len(names) > _MOST_NAMED and column != "rating":
        return reviews.say("ask.and_others", names=names[0], count=len(names) - 1)
    if (
        column == "rating"
        and len(values) > 2
        and sorted(values) == list(range(int(min(values)), int(max(values)) + 1))
    ):
        return f"{min(values):g}–{max(values):g}"
    most = str(reviews.say.entry("ask.comma")).join(names[:-1])
    return str(reviews.say.entry("ask.or")).join(filter(None, [most, *names[-1:]]))


def _one_truth(reviews: Reviews, column: str, value: Any) -> str | None:
    cells = value if isinstance(value, list | tuple) else [value]
    meant = set(map(_truths(reviews, column).get, cells))
    return meant.pop() if len(meant) == 1 else None


def _condition(reviews: Reviews, column: str, value: Any) -> list[str]:
    say = reviews.say
    kind = column if column in _WORDED else "column"
    if not isinstance(value, Mapping):
        value = {"in": value}
    phrases = []
    for test, given in value.items():
        if isinstance(given, Mapping):
            phrases.append(say("ask.unless", scope="".join(_condition(reviews, column, given))))
        elif test == "in" and (truth := _one_truth(reviews, column, given)):
            phrases.append(say(f"ask.marked_{truth}", column=column_name(reviews, column)))
        elif test in ("in", "not"):
            key = f"ask.{test}_{kind}"
            phrases.append(
                say(key, column=column_name(reviews, column), value=_listed(reviews, column, given))
            )
        else:
            phrases.append(say(f"ask.{test}", column=column_name(reviews, column), value=given))
    return phrases


def as_text(say: Wording, sentences: list[str]) -> str:
    """What a colon introduces, such as quotations, stands a line each."""
    if sentences[0].endswith((":", "：")):
        return "\n".join(sentences).strip()
    return say.sentences(*sentences).strip()


def conditions_phrase(reviews: Reviews, conditions: Conditions) -> list[str]:
    rest = dict(conditions)
    span = []
    if {"since", "until"} <= rest.keys():
        span = [reviews.say("ask.span", since=rest.pop("since"), until=rest.pop("until"))]
    order = sorted(rest, key=lambda column: column not in ("brand", "product"))
    return [
        phrase for column in order for phrase in _condition(reviews, column, rest[column])
    ] + span


def subject_name(reviews: Reviews, about: str) -> str:
    aspect = aspect_called(about, reviews)
    return reviews.aspect_name(aspect) if aspect else reviews.say.quoted([about])


def subject_phrase(reviews: Reviews, query: Query) -> list[str]:
    if query.about is None:
        return [reviews.say(f"ask.any_{query.side}")] if query.side else []
    if is_harm(query.about):
        return [reviews.say("ask.no_harm" if query.exclude else "ask.harm")]
    key = "ask.not_about" if query.exclude else f"ask.about_{query.side or 'either'}"
    point = None if query.exclude else point_called(query.about, reviews)
    if point and query.side in (None, reviews.points.polarity[point]):
        key = "ask.making"
    return [reviews.say(key, subject=subject_name(reviews, query.about))]


def joined(reviews: Reviews, phrases: list[str]) -> str:
    """To stand after "reviews" in English, and before 评论 in Chinese."""
    if reviews.language == "zh":
        return "、".join(phrases) + "的" * bool(phrases)
    return "".join(f" {phrase}" for phrase in phrases)


def scope(reviews: Reviews, query: Query) -> str:
    return joined(reviews, conditions_phrase(reviews, query.where))


def counted(reviews: Reviews, query: Query) -> str:
    return joined(
        reviews, conditions_phrase(reviews, query.counting) + subject_phrase(reviews, query)
    )
