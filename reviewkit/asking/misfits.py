"""The last check before a query or an agent runs: does it do what the question's words ask for?"""

import re

from reviewkit.asking import router
from reviewkit.asking.leftovers import Problem, as_condition, examples, weighty
from reviewkit.asking.parse import Parsed
from reviewkit.asking.query import FIGURES, UNITS, Query
from reviewkit.asking.sentence import Sentence, cue, whole
from reviewkit.asking.subjects import aspect_called, is_known
from reviewkit.reviews.view import Reviews
from reviewkit.text.tokens import fold

_PLAIN = 0.85  # the router's confidence, from which a strange word is only a turn of speech
_LIKELY = 0.7
_MEASURING = ("summary", "drivers", "lifetime", "alerts")  # these answer "how much"


def misfit(question: str, query: Query, cues: frozenset[str]) -> Problem | None:
    """Words that were read, and that the query would still pass over."""
    text = Sentence(question).text
    asking = text.replace(fold(query.about), "") if query.about else text
    of_labels = query.by not in (None, "period", *UNITS)
    alone = query.measure in FIGURES and query.by is None
    ranking = bool(cues & {"highest", "lowest", "compared", "difference", "ranked"})
    listed = [name for name, value in query.where.items() if isinstance(value, list)]
    crossed = {"brand", "date"} <= set(listed)
    # The kind of problem, whether it could arise, and where which words show it.
    checks = [
        ("beyond", True, text, "beyond"),
        ("beyond", query.measure in FIGURES, query.about or "", "two_subjects"),
        ("beyond", query.measure == "mean" and query.column == "rating", text, "mean_count"),
        ("beyond", alone and query.least is not None, text, "threshold"),
        ("beyond", query.measure == "count" and not query.by, text, "counting_groups"),
        ("beyond", query.by is not None and query.measure in FIGURES, text, "banded"),
        ("beyond", of_labels and bool(query.pick), asking, "changing"),
        ("beyond", query.measure == "opinion" and ranking and not query.by, text, "ranked_kind"),
        ("beyond", query.measure == "distinct" and "rating" in query.where, text, "rated_groups"),
        ("beyond", crossed and query.measure in FIGURES, text, "paired"),
        ("beyond", query.measure in ("points", "opinion") and not query.by, text, "rarest"),
        ("beyond", query.measure == "share" and bool(query.about), text, "share_of_sayers"),
        ("beyond", query.measure != "count" and bool(query.pick), text, "figure_of_largest"),
        ("beyond", bool(query.pick), text, "best_of_each"),
        ("beyond", bool(query.pick) and not query.top, text, "figure_of_winner"),
        ("beyond", alone, text, "own_rank"),
        ("beyond", query.measure in ("min", "max") and bool(query.top), text, "several"),
        ("grouping", alone and ranking, asking, "comparing"),
    ]
    for kind, possible, searched, words in checks:
        if possible and (match := re.search(cue("misfits", words), searched)):
            return kind, match[0].strip()
    return None


def strange_words(route: str, parsed: Parsed, reviews: Reviews) -> list[str]:
    """The content words that no example or cue of this agent has, and that it cannot look up."""
    known = examples(route)
    return [
        word
        for word in _content(parsed, reviews)
        if not re.search(whole(re.escape(word.removesuffix("s")) + "s?"), known)
        and not (router.has_cue(word, route) or aspect_called(word, reviews))
    ]


def _content(parsed: Parsed, reviews: Reviews) -> list[str]:
    about = parsed.query.about
    subject = [about] if about and not is_known(about, reviews) else []
    words = Sentence(" , ".join([*subject, *parsed.unused])).telling()
    grammar = rf"[\d.]+|{cue('light')}|{cue('decisive')}"
    return list(dict.fromkeys(word for word, _, _ in words if not re.fullmatch(grammar, word)))


def unanswered(
    question: str, route: router.Route, parsed: Parsed, reviews: Reviews
) -> Problem | None:
    """An agent gives the same findings whatever is asked, so the question must be its own."""
    words = strange_words(route.to, parsed, reviews)
    if route.confidence < _LIKELY and not router.has_cue(question, route.to):
        words = words or _content(parsed, reviews)
    figure = "figure_wanted" in parsed.cues and route.to not in _MEASURING
    # With a scope, it is at least about these reviews, and the words are said to be left out.
    doubtful = route.confidence < _PLAIN and not parsed.query.where
    if words and (figure or doubtful):
        return "request", " ".join(words)
    return None


def unread_occasion(question: str, parsed: Parsed, about: str | None) -> Problem | None:
    """A festival or a season has no dates. It may only be the subject, or part of a name."""
    sentence = _asking_part(question)
    for match in sentence.find(cue("occasions")):
        if not any(match[0] in words for words in (about or "", *parsed.names)):
            return "condition", sentence.written[slice(*match.span())]
    return None


def unread_scope(question: str, query: Query, parsed: Parsed) -> Problem | None:
    """A word that was left out, but by its kind or its place selects reviews."""
    sentence = _asking_part(question)
    excluding = any(isinstance(value, dict) and "not" in value for value in query.where.values())
    if query.measure in FIGURES and not (excluding or query.by):
        for match in sentence.find(cue("the_others")):
            if match[0] not in (query.about or ""):
                return "condition", match[0]
    selecting = f"{cue('part_of_period')}|{cue('adjectives')}(?={cue('described')})"
    left_out = set(map(fold, parsed.unused))
    for match in sentence.find(selecting):
        if match[0] in left_out:
            return "condition", match[0]
    return unread_occasion(question, parsed, query.about)


def unread_subject(question: str, parsed: Parsed) -> Problem | None:
    """Words left out of the clause that asks are likelier the subject than what was taken."""
    about = parsed.query.about
    if not about or parsed.query.measure in FIGURES:
        return None
    sentence = _asking_part(question)
    clauses = {sentence.segment(match.start()) for match in sentence.find(cue("wondering"))}
    if any(fold(about).split()[0] in sentence.text[start:end] for start, end in clauses):
        return None
    left_out = set(map(fold, parsed.unused))
    words = [word for word in weighty(sentence, sorted(clauses)) if word[0] in left_out]
    return as_condition(sentence, words)


def _asking_part(question: str) -> Sentence:
    """Without the background, and what the figure is wanted for."""
    sentence = Sentence(question)
    purposes = [sentence.segment(match.start()) for match in sentence.find(cue("purpose"))]
    for start, end in [*sentence.asides(), *purposes]:
        if end - start < len(sentence.text) - 1:
            sentence.take(start, end)
    return sentence
