"""Read a question into a query, and account for each of its words."""

import re
from dataclasses import dataclass, replace
from typing import Any

from reviewkit.asking import conditions, leftovers, names
from reviewkit.asking.columns import read_any_grouping, read_grouping, read_measured
from reviewkit.asking.cues import (
    Cues,
    figure_of,
    hints,
    opener,
    pick_of,
    read_cues,
    read_least,
    read_top,
    side_of,
)
from reviewkit.asking.leftovers import Problem, Span
from reviewkit.asking.query import FIGURES, UNITS, Query, unit_of
from reviewkit.asking.sentence import MAX_LENGTH, Mention, Sentence, cue, whole
from reviewkit.asking.subjects import aspect_called, point_called
from reviewkit.reviews.view import Reviews
from reviewkit.text.tokens import fold

_QUOTED = r"""(?<![a-z])["“‘'「]([^"“”‘'「」]{1,60})["”’'」](?![a-z])"""


@dataclass(frozen=True)
class Parsed:
    """`cues` are the kinds of word found. With a `problem` the query must not be run."""

    query: Query
    cues: frozenset[str]
    names: tuple[str, ...] = ()  # as the question writes them
    unused: tuple[str, ...] = ()
    problem: Problem | None = None


def _literal_subject(sentence: Sentence, said: re.Match[str], reviews: Reviews) -> str | None:
    """Words in quotation marks, or a name that reviews merely mention, are no condition."""
    for match in sentence.find(_QUOTED):
        if match.start() >= said.end():
            sentence.take(*match.span())
            return match[1]
    following = re.split("的|[?,？，]| in | among ", sentence.rest[said.end() :])[0]
    tail = leftovers.trimmed(following)
    if f"{tail}的" in sentence.rest and names.is_label(f"{tail}的", reviews):
        tail += "的"  # 美的
    if not (said["mere"] and names.is_label(tail, reviews)):
        return None
    start = sentence.rest.index(tail, said.end())
    sentence.take(start, start + len(tail))
    return tail


def _without_mentioned(sentence: Sentence, mentions: list[Mention], subject: int) -> list[Mention]:
    """In "how many mention travel dryers?" a part of some products' names is the subject."""
    if sentence.telling(subject):
        return mentions
    for mention in mentions:
        if mention.column == "product" and 0 <= mention.start - subject <= len(" the "):
            sentence.give_back(mention.start, mention.end)
            return [each for each in mentions if each is not mention]
    return mentions


def _compared_column(mentions: list[Mention]) -> str | None:
    """The column of which several values are named apart. Products come before their brands."""
    for mention in sorted(mentions, key=lambda each: each.column == "brand"):
        own = [each for each in mentions if each.column == mention.column]
        apart = len(own) > 1 and not isinstance(mention.value, dict)
        if apart and mention.column not in ("since", "until"):
            return unit_of(mention.value) if mention.column == "date" else mention.column
    return None


def _implied_grouping(
    sentence: Sentence, reviews: Reviews, cues: Cues, mentions: list[Mention]
) -> str | None:
    comparing = pick_of(cues) or cues.keys() & {"compared", "apart", "change"}
    if comparing and (column := _compared_column(mentions)):
        return column
    if pick_of(cues) and (column := read_any_grouping(sentence, reviews.rows)):
        return column
    if "apart" in cues and any(
        each.column == "rating" and len(each.value) > 1 for each in mentions
    ):
        return "rating"
    return "period" if "trend" in cues else "rating" if "distribution" in cues else None


def _takes_open_subject(query: Query, kinds: set[str], words: str, reviews: Reviews) -> bool:
    """Whether words that no "say" introduces are what the question is about."""
    if kinds & {"complaints", "praise", "anyone"} or aspect_called(words, reviews):
        return True
    if query.by:
        return "figure" not in kinds and bool(kinds & {"judged", "compared", "trend"})
    return query.measure not in FIGURES


def _with_subject(
    sentence: Sentence, reviews: Reviews, query: Query, kinds: set[str], clauses: list[Span]
) -> tuple[Query, Problem | None]:
    """The query with the subject that its unread words give, or what stands in the way."""
    answered = query.measure in FIGURES or query.by is not None
    words = leftovers.weighty(sentence, clauses, verbs=not answered and not query.about)
    if not (words or query.about) and query.measure in ("count", "share"):
        # 安装 is a verb, and an aspect all the same.
        unread = [word for span in clauses for word in sentence.telling(*span)]
        words = [word for word in unread if aspect_called(word[0], reviews)]
    if query.side and not query.about and words and sentence.read(cue("excluding"), words[0][2]):
        sentence.read(cue("excluded"))
        query = replace(query, exclude=True)
        words = leftovers.weighty(sentence, clauses)
    problem = leftovers.unknown_name(sentence, reviews, words)
    if answered or query.side or query.about or pick_of(kinds) or "said" in kinds:
        problem = problem or leftovers.unknown_owners(sentence, reviews, words)
        problem = leftovers.unread_condition(sentence, words) or problem
    joined = " ".join(word for word, _, _ in words)
    if (
        words
        and not (problem or query.about)
        and _takes_open_subject(query, kinds, joined, reviews)
    ):
        return replace(query, about=leftovers.read_open_subject(sentence, words)), None
    selecting = [word for word in words if answered and leftovers.selects(sentence, reviews, word)]
    if query.measure in ("count", "share"):
        selecting += leftovers.verdicts(sentence, clauses)
    return query, problem or leftovers.as_condition(sentence, selecting)


def _implied_measure(query: Query, kinds: set[str]) -> Any:
    """For a question that names no figure."""
    if query.by and (query.pick or "trend" in kinds or "compared" not in kinds):
        if query.about and query.side is None and "judged" in kinds:
            return "favour"
        counted = query.about or query.side or "amount" in kinds or "rating" in query.where
        return "count" if counted else "mean"
    listing = query.exclude or "why" in kinds or (query.side and "what" in kinds)
    if query.about and not listing:
        return "opinion"
    return "points" if query.side or "why" in kinds else "agent"


def _as_share(query: Query, sentence: Sentence, mentions: list[Mention], place: int) -> Query:
    part = conditions.counted_part(sentence, mentions, place)
    part = [each for each in part if query.by is None or each.column not in (query.by, "date")]
    where = conditions.as_where([each for each in mentions if each not in part])
    return replace(query, where=where, counting=conditions.as_where(part))


def _on_fix(sentence: Sentence, reviews: Reviews) -> Parsed:
    """The codebook has the day of a fix, so the question's own periods are left out."""
    mentions = conditions.read_names(sentence, reviews, MAX_LENGTH)
    mentions = conditions.read_rest(sentence, reviews, mentions, 0)
    periods = [each for each in mentions if each.column in conditions.PERIODS]
    where = conditions.as_where([each for each in mentions if each not in periods])
    sentence.read(f"{cue('around_fix')}|{cue('complaints')}")
    about = " ".join(word for word, _, _ in sentence.telling())
    unused = dict.fromkeys(sentence.written[each.start : each.end] for each in periods)
    return Parsed(Query("fixes", where, about=about or None), frozenset(), unused=tuple(unused))


def parse(question: str, reviews: Reviews) -> Parsed:
    """A point's name is the subject, whatever words it holds, if it leaves no others unread."""
    sentence = Sentence(question)
    if sentence.has("after_fix"):
        return _on_fix(sentence, reviews)
    plain = _read(question, reviews, None)
    if not (plain.query.about or plain.problem):  # a plain count need not wait for the points
        return plain
    named = [name for name in reviews.points.name if re.search(_naming(name), sentence.text)]
    named = [name for name in named if point_called(name, reviews)]
    if not named:
        return plain
    pointed = _read(question, reviews, max(named, key=len))
    fits = set(pointed.unused) <= set(plain.unused) and (plain.problem or not pointed.problem)
    return pointed if fits else plain


def _naming(point: str) -> str:
    return whole(re.escape(fold(point)))


def _read(question: str, reviews: Reviews, point: str | None) -> Parsed:
    """Names are read first, because they may hold any word; the subject is what remains."""
    sentence = Sentence(question)
    said = opener(sentence)
    if point:
        sentence.read(_naming(point))
        said = said if said and sentence.is_free(*said.span()) else None
    subject = said.end() if said else MAX_LENGTH
    least = read_least(sentence)
    about = point or (_literal_subject(sentence, said, reviews) if said else None)
    mentions = conditions.read_names(sentence, reviews, subject)
    background = leftovers.read_asides(sentence)
    ordinal = next(sentence.find(cue("misfits", "ordinal"), subject), None)
    top = read_top(sentence)
    by = read_grouping(sentence, reviews.rows, subject)
    cues = read_cues(sentence, subject)
    denied = said is not None and sentence.before(said.start(), cue("denial")) is not None
    sentence.read(f"{cue('mentions')}|{cue('says')}", subject)
    figure = figure_of(cues, by is not None)
    column = read_measured(sentence, reviews.rows, figure, subject)
    is_open = figure in (None, "quotes") and by is None and not sentence.telling(subject)
    is_open = is_open and "compared" not in cues
    mentions = conditions.read_rest(sentence, reviews, mentions, 0 if is_open else subject)
    if said and said["mere"] and figure and not about:
        mentions = _without_mentioned(sentence, mentions, subject)
    by = by or _implied_grouping(sentence, reviews, cues, mentions)
    if "change" in cues and by in UNITS and sum(each.column == "date" for each in mentions) == 2:
        cues["difference"] = cues["change"]
    if (
        by
        and not figure
        and "reviews" not in hints(sentence)
        and conditions.recommending(sentence, mentions)
    ):
        figure = "share"  # the class "recommended least" is not merely the smallest
    unrecorded = [match[0] for match in sentence.read(cue("unrecorded"), subject)]

    kinds = {*cues, *hints(sentence), *["figure"] * bool(figure), *["said"] * bool(said)}
    problem = None
    if said and not about:
        named = sentence.telling(subject, sentence.segment(subject)[1])[:1]
        if not said["mere"] and figure is None:  # "What do people think of Sony?"
            problem = leftovers.unknown_name(sentence, reviews, named)
        about = leftovers.read_subject(sentence, subject)
    query = Query(
        figure or "agent",
        conditions.as_where(mentions),
        about=about,
        side=side_of(cues),
        exclude=denied and about is not None,
        column=column,
        by=by,
        pick=pick_of(cues) if by else None,
        least=least,
        top=top,
    )
    asking = [place for name, place in cues.items() if name not in ("everyone", "those", "apart")]
    asking += [match.start() for match in re.finditer("[?？]", sentence.text)]
    if figure:  # "Orvik reviews with a coupon, how many?"
        asking += [each.start for each in mentions]
        asking += [match.start() for match in sentence.find(cue("hints", "object"))]
    clauses = leftovers.main_clauses(sentence, [*asking, *([said.start()] if said else [])])
    query, obstacle = _with_subject(sentence, reviews, query, kinds, clauses)
    query = replace(query, measure=figure or _implied_measure(query, kinds))
    if figure == "share" and not (query.about or query.side):
        query = _as_share(query, sentence, mentions, cues.get("share", 0))
    if clash := conditions.clashing(mentions):
        starts, ends = zip(*((each.start, each.end) for each in clash), strict=True)
        problem = "beyond", sentence.written[min(starts) : max(ends)]
    if ordinal:
        problem = "beyond", ordinal[0]
    labelled = [each for each in mentions if each.column in ("brand", "product")]
    return Parsed(
        query,
        frozenset(kinds),
        names=tuple(sentence.text[each.start : each.end] for each in labelled),
        unused=tuple(
            sentence.written[start:end] for _, start, end in [*background, *sentence.telling()]
        ),
        problem=("column", unrecorded[0]) if unrecorded else problem or obstacle,
    )
