"""Join two people's edits of one codebook, so that neither loses any."""

from dataclasses import fields, replace
from typing import Any

from reviewkit.reviews.codebook import Codebook
from reviewkit.text.entries import Answer, Point
from reviewkit.text.points import PREFIXES, next_number


def _unedited(point: Point) -> Point:
    name = point.found_as or point.added_as or point.name
    return replace(point, name=name, into="", dropped=False, fixed=None)


def _identity(point: Point) -> tuple[Any, ...]:
    """Two people may each give the next id to a point of their own."""
    return _unedited(point).name, bool(point.found_as), point.polarity


def _with_ids(codebook: Codebook, ids: dict[tuple[Any, ...], str]) -> Codebook:
    new = {point.id: ids.get(_identity(point), point.id) for point in codebook.points}

    def renamed(points: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new.get(point, point) for point in points)

    points = [
        replace(each, id=new[each.id], into=new.get(each.into, "")) for each in codebook.points
    ]
    answers = [
        replace(each, makes=renamed(each.makes), lacks=renamed(each.lacks))
        for each in codebook.answers
    ]
    return Codebook(tuple(points), tuple(answers))


def _changes(base: Any, mine: Any, names: list[str]) -> dict[str, Any]:
    return {
        name: getattr(mine, name) for name in names if getattr(mine, name) != getattr(base, name)
    }


def _points(base: Codebook, mine: Codebook, theirs: Codebook) -> tuple[Point, ...]:
    before = {point.id: point for point in base.points}
    joined = {point.id: point for point in theirs.points}
    for point in mine.points:
        old = before.get(point.id, _unedited(point))
        changes = _changes(old, point, [each.name for each in fields(Point)])
        joined[point.id] = replace(joined.get(point.id, point), **changes)
        if point.added_as and point.id not in before:  # both may have added it
            examples = dict.fromkeys(joined[point.id].examples + point.examples)
            joined[point.id] = replace(joined[point.id], examples=tuple(examples))
    for point in list(joined.values()):  # each may have merged away what the other merged into
        path = [point.id]
        while (into := joined[path[-1]].into) and into not in path:
            path.append(into)
        joined[point.id] = replace(joined[point.id], into=path[-1])
        joined[path[-1]] = replace(joined[path[-1]], into="")
    return tuple(joined.values())


def _answers(base: Codebook, mine: Codebook, theirs: Codebook) -> tuple[Answer, ...]:
    before = {answer.key: answer for answer in base.answers}
    joined = {answer.key: answer for answer in theirs.answers}
    for answer in mine.answers:
        old = before.get(answer.key, Answer(answer.key, answer.text))
        joined[answer.key] = joined.get(answer.key, answer).updated(
            answer.text,
            [point for point in answer.makes if point not in old.makes],
            [point for point in answer.lacks if point not in old.lacks],
            **_changes(old, answer, list(answer.verdicts)),
        )
    return tuple(joined.values())


def merged(base: Codebook, mine: Codebook, theirs: Codebook) -> Codebook:
    """Theirs, with what mine changed since `base`. Where both changed one thing, mine holds."""
    if theirs == base:
        return Codebook(mine.points, mine.answers)
    points = list(theirs.points)
    ids = {_identity(point): point.id for point in points}
    for point in mine.points:
        if _identity(point) not in ids:
            if point.id in ids.values():
                number = next_number([*points, *mine.points], point.polarity)
                point = replace(point, id=f"{PREFIXES[point.polarity]}{number}")
            points.append(point)
            ids[_identity(point)] = point.id
    base = _with_ids(base, ids)
    mine = _with_ids(mine, ids)
    return Codebook(_points(base, mine, theirs), _answers(base, mine, theirs))
