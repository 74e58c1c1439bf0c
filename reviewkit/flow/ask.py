"""`rk.ask` and `rk.Conversation`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any

from reviewkit.content import Finding, Status
from reviewkit.flow import router
from reviewkit.flow.answer import Answer
from reviewkit.flow.execute import call_code, describe
from reviewkit.flow.public import prepared, registry
from reviewkit.flow.question_call import plan_call, relevant
from reviewkit.flow.report import build_report
from reviewkit.flow.router import FULL, OUT_OF_SCOPE, SMALL_TALK, Route
from reviewkit.flow.scheduler import result_of
from reviewkit.flow.steps import work_through
from reviewkit.flow.subject import Subject, read_subject
from reviewkit.llm import settings
from reviewkit.resources import knowledge
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.running import current, within
from reviewkit.text.tokens import fold
from reviewkit.wording import Wording
from reviewkit.writing.narrative import credit, narrate

OnSentence = Callable[[str], None] | None
_THANKS = "(?i)thank|thx|cheers|bye|see you|谢|辛苦|再见|拜拜"


@dataclass(frozen=True)
class _Question:
    text: str
    say: Wording
    on_sentence: OnSentence

    def matches(self, name: str) -> bool:
        return bool(re.search(knowledge("routes")[name], fold(self.text)))

    def tell(self, sentence: str) -> None:
        if self.on_sentence:
            self.on_sentence(sentence)


@dataclass(frozen=True)
class _Found:
    result: Result
    leading: list[Finding]  # what speaks to the question
    filters: dict[str, Any]


def _at_once(question: _Question, text: str, route: Route, status: Status = "done") -> Answer:
    question.tell(text)
    return Answer(
        text,
        text=text,
        routed_to=route.to,
        layer=route.layer,
        status=status,
        agent="ask",
        title=question.say("ask.title"),
        language=question.say.language,
        steps=current().steps,
    )


def _by_steps(question: _Question, reviews: Reviews, route: Route) -> _Found | None:
    model = settings.active()
    if not model or route.by == "analyst" or not question.matches("several_steps"):
        return None
    work = work_through(question.text, reviews, model)
    if not work.findings:
        return None
    result = Result(
        work.findings[0].text,
        findings=work.findings,
        notes=[]
        if work.ended == "finished"
        else [reviews.say("ask.ended_early", reason=work.ended)],
        sections=work.results,
        agent="ask",
        code="\n".join(work.code),
    )
    return _Found(describe(result, reviews, {}), work.findings[:4], {})


def _by_agent(question: _Question, reviews: Reviews, subject: Subject, route: Route) -> _Found:
    call = plan_call(subject, question.text)
    view = reviews.where(**call.conditions)
    if route.to == FULL:
        result = build_report(view, writers="none", **call.options)
    else:
        result = result_of(route.to, view, call.options, narrate=False)
    code = call_code(result.agent, view, call.options, len(reviews.filters))
    filters = call.conditions | call.options
    if subject.aspect:
        filters["aspect"] = subject.aspect
    return _Found(
        replace(result, code=code), relevant(result, subject, question.text, view), filters
    )


def _in_words(question: _Question, found: _Found, reviews: Reviews) -> tuple[Result, list[str]]:
    """The answer's sentences: a model's, checked, or else the findings' own."""
    result = found.result
    findings = [*found.leading, *(item for item in result.findings if item not in found.leading)]
    sentences: list[str] = []
    if settings.active() and result.status == "done" and result.agent != "marketing":
        told = narrate(
            findings[:10], reviews, "large", question.on_sentence, question=question.text[:500]
        )
        result = credit(result, told.writer, told.fault, told.rejected, reviews.say)
        sentences = list(told.sentences)
    if not sentences:
        sentences = [item.text for item in found.leading] or [result.headline]
        for sentence in sentences:
            question.tell(sentence)
    findings = [item for item in findings if item.text not in sentences or item.ids]
    if found.leading and not result.sections:  # out of their order, the headings no longer fit
        findings = [replace(item, group="") for item in findings]
    return replace(result, findings=findings), sentences


def _analyse(question: _Question, reviews: Reviews, subject: Subject, route: Route) -> Answer:
    say = reviews.say
    found = _by_steps(question, reviews, route) or _by_agent(question, reviews, subject, route)
    result, sentences = _in_words(question, found, reviews)
    filters = ", ".join(f"{key}={value}" for key, value in found.filters.items())
    by = say(f"ask.by_{route.by}")
    answer = Answer(
        **{each.name: getattr(result, each.name) for each in fields(Result)},
        text=say.sentences(*sentences),
        routed_to=route.to,
        layer=route.layer,
        filters=found.filters,
        route=say("ask.route", route=route.to, by=by, filters=filters or say("ask.no_filters")),
    )
    return replace(
        answer,
        headline=sentences[0],
        narrative="\n".join(sentences[1:]),
        title=question.text[:200],
        steps=current().steps,
    )


def _needs_no_reviews(question: _Question, route: Route, reviews: Any) -> bool:
    if route.layer != 1 or router.is_doubtful(route):
        return False
    # "Orvik or Lumivox?" looks out of scope until the names are known.
    compares = re.search("|".join(knowledge("routes")["cues"]["competitor"]), fold(question.text))
    return not isinstance(reviews, Reviews) or (route.confidence >= 0.85 and not compares)


def _only_changes_subject(question: _Question, route: Route, follows: bool) -> bool:
    text = fold(question.text)
    bare = not router.cues([text])[0, :-1].any() or router.is_doubtful(route)
    return bare and (follows or len(text.encode()) < 30) and route.by != "correction"


def _choose_route(
    question: _Question, reviews: Any, earlier: Subject
) -> tuple[Route, Reviews | None, Subject]:
    route = router.classify(question.text)
    follows = bool(earlier.route) and question.matches("follow_up")
    if reviews is None or (_needs_no_reviews(question, route, reviews) and not follows):
        return router.second_opinion(question.text, route), None, earlier
    loaded = prepared(reviews, question.say.language)
    named = read_subject(question.text, loaded)
    route = router.classify(question.text, named.names)
    if earlier.route and named != Subject() and _only_changes_subject(question, route, follows):
        return Route(earlier.route, by="conversation"), loaded, earlier.updated(named)
    if route.layer == 1 or not question.matches("several_steps"):  # or the steps will choose
        route = router.second_opinion(question.text, route)
    if route.layer == 1:
        return route, loaded, earlier
    kept = earlier if follows else Subject(None, earlier.brands, earlier.products)
    if question.matches("everyone"):
        kept = Subject()
    return route, loaded, replace(kept.updated(named), route=route.to)


def _not_for_agent(question: _Question, agent: registry.Agent, route: Route) -> Answer | None:
    """What one agent says to small talk, and to a question that is clearly another's."""
    say = question.say
    own = say("ask.agent", title=agent.title(say), purpose=agent.purpose(say))
    if route.to == SMALL_TALK:
        return _at_once(question, own, route)
    anothers = route.to not in (agent.name, FULL, OUT_OF_SCOPE) and not router.is_doubtful(route)
    if anothers and agent.name in knowledge("questions/en"):
        text = say.sentences(own, say("ask.other_agent", agent=route.to))
        return _at_once(question, text, route, "needs_input")
    return None


def _without_reviews(question: _Question, route: Route) -> Answer:
    say = question.say
    if route.layer == 1:
        thanks = route.to == SMALL_TALK and re.search(_THANKS, question.text)
        return _at_once(question, say("ask.thanks" if thanks else f"ask.{route.to}"), route)
    purpose = "" if route.to == FULL else registry.find(route.to).purpose(say)
    return _at_once(question, say.sentences(say("ask.no_data"), purpose), route, "needs_input")


def _language_of(question: str) -> str:
    characters = len(re.findall("[一-鿿]", question))
    return "zh" if characters > len(re.findall("[a-zA-Z]{2,}", question)) / 1.01 else "en"


@dataclass
class Conversation:
    """Questions in a row, in which a follow-up such as "and for Orvik?" keeps the subject.

    Parameters
    ----------
    reviews, agent, language
        As for `rk.ask`.
    subject
        What the last question was about.

    Examples
    --------
    >>> import reviewkit as rk
    >>> chat = rk.Conversation(rk.load("sample-en"))
    >>> chat.ask("what do buyers say about the battery of Orvik?").filters
    {'brand': 'Orvik', 'aspect': 'battery'}
    >>> chat.ask("and for Lumivox?").filters
    {'brand': 'Lumivox', 'aspect': 'battery'}
    """

    reviews: Any = None
    agent: str | None = None
    language: str | None = None
    subject: Subject = Subject()  # noqa: RUF009  (it is frozen)

    def ask(
        self,
        question: str,
        *,
        route: str | None = None,
        on_sentence: OnSentence = None,
        fresh: bool = False,
    ) -> Answer:
        """The next answer. The options are those of `rk.ask`."""
        if not isinstance(question, str):
            raise TypeError(
                'The question comes first: rk.ask("what do buyers complain about?", reviews).'
            )
        say = Wording(self.language or _language_of(question))
        if route is not None:
            router.correct_route(question, route)
        with within(replace(current(), agent="ask", fresh=fresh)):
            return self._answer(_Question(question, say, on_sentence))

    def _answer(self, question: _Question) -> Answer:
        agent = registry.find(self.agent) if self.agent else None
        route, loaded, subject = _choose_route(question, self.reviews, self.subject)
        if agent and (answer := _not_for_agent(question, agent, route)):
            return answer
        if agent and route.to != OUT_OF_SCOPE:
            route = Route(agent.name, by="analyst")
            subject = replace(subject, route=agent.name)
        if route.layer == 1 or loaded is None:
            return _without_reviews(question, route)
        answer = _analyse(question, loaded, subject, route)
        self.subject = subject
        return answer


def ask(
    question: str,
    reviews: Any = None,
    *,
    agent: str | None = None,
    route: str | None = None,
    language: str | None = None,
    on_sentence: OnSentence = None,
    fresh: bool = False,
) -> Answer:
    """Answer a question in plain words.

    Parameters
    ----------
    question
        In Chinese or English.
    reviews
        What `rk.load` returned, a view of it, or anything that it can load.
    agent
        Talk to this one agent.
    route
        Correct the routing: the agent that should answer. It is remembered.
    language
        "en" or "zh"; by default that of the question.
    on_sentence
        Receives each sentence as soon as it has passed the checks.
    fresh
        Ask a language model again, where its reply is cached.

    Examples
    --------
    >>> import reviewkit as rk
    >>> rk.ask("what is costing Orvik stars?", rk.load("sample-en")).code
    "rk.drivers(reviews.where(brand='Orvik'))"
    """
    chat = Conversation(reviews, agent, language)
    return chat.ask(question, route=route, on_sentence=on_sentence, fresh=fresh)
