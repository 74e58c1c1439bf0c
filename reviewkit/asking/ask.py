"""`rk.ask` and `rk.Conversation`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any

from reviewkit.asking import phrases, router
from reviewkit.asking.agent_call import agent_scope, by_agent
from reviewkit.asking.by_model import filled_in
from reviewkit.asking.choice import choose
from reviewkit.asking.cues import hints
from reviewkit.asking.follow_up import Turn, remembered
from reviewkit.asking.framing import unframed
from reviewkit.asking.leftovers import Problem, is_decisive
from reviewkit.asking.misfits import (
    misfit,
    strange_words,
    unanswered,
    unread_occasion,
    unread_scope,
    unread_subject,
)
from reviewkit.asking.parse import Parsed, parse
from reviewkit.asking.query import FIGURES, Query
from reviewkit.asking.router import FULL, OUT_OF_SCOPE, SMALL_TALK, Route
from reviewkit.asking.run import answer_query, check_columns
from reviewkit.asking.sentence import Sentence, cue
from reviewkit.asking.steps import work_through
from reviewkit.asking.subjects import aspect_called
from reviewkit.content import Finding, Status
from reviewkit.errors import NeedsInput, nearest
from reviewkit.flow.answer import Answer
from reviewkit.flow.execute import describe
from reviewkit.flow.public import prepared, registry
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

    def tell(self, sentence: str) -> None:
        if self.on_sentence:
            self.on_sentence(sentence)


@dataclass(frozen=True)
class _Found:
    result: Result
    leading: list[Finding]  # what speaks to the question, and a model may reword
    opening: str = ""  # the answer itself, which only code words


@dataclass(frozen=True)
class _Plan:
    route: Route
    query: Query
    unused: tuple[str, ...] = ()
    problem: Problem | None = None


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


def _by_steps(question: _Question, reviews: Reviews) -> _Found | None:
    model = settings.active()
    if not model or not Sentence(question.text).has("several_steps"):
        return None
    work = work_through(question.text, reviews, model)
    if not work.findings:
        return None
    notes = [] if work.ended == "finished" else [reviews.say("ask.ended_early", reason=work.ended)]
    result = Result(
        work.findings[0].text,
        findings=work.findings,
        notes=notes,
        sections=work.results,
        agent="ask",
        code="\n".join(work.code),
    )
    return _Found(describe(result, reviews, {}), work.findings[:4])


def _in_words(
    question: _Question, found: _Found, reviews: Reviews, query: Query
) -> tuple[Result, list[str]]:
    """The answer's sentences. After the opening they are a model's, checked, or else our own."""
    result = found.result
    findings = [item for item in found.leading if item in result.findings]
    findings += [item for item in result.findings if item not in findings]
    sentences = [found.opening] if found.opening else []
    for sentence in sentences:
        question.tell(sentence)
    told: list[str] = []
    plain = (query.measure in (*FIGURES, "quotes") and found.opening) or result.agent == "marketing"
    if settings.active() and result.status == "done" and findings and not plain:
        story = narrate(
            findings[:10], reviews, "large", question.on_sentence, question=question.text[:500]
        )
        result = credit(result, story.writer, story.fault, story.rejected, reviews.say)
        told = list(story.sentences)
    if not told:
        told = [item.text for item in found.leading] or result.narrative.splitlines()
        for sentence in told:
            question.tell(sentence)
    if found.leading and not result.sections:  # out of their order, the headings no longer fit
        findings = [replace(item, group="") for item in findings]
    return replace(result, findings=findings), sentences + told


def _as_answer(question: _Question, found: _Found, reviews: Reviews, plan: _Plan) -> Answer:
    say = reviews.say
    query = plan.query
    route = plan.route
    result, sentences = _in_words(question, found, reviews, query)
    remarks = []
    kept = agent_scope(route.to, query, question.text)
    is_copy = result.agent == "marketing"
    if kept and not (found.opening or is_copy):
        remarks.append(say("ask.scope", scope=phrases.scope(reviews, Query(where=kept))))
    if "rating" in query.where.keys() - kept.keys() and not (found.opening or is_copy):
        remarks.append(say("ask.all_stars"))
    if plan.unused:
        remarks.append(say("ask.unused", words=say.quoted(plan.unused)))
    for remark in remarks:
        question.tell(remark)
    sentences += remarks
    filters = {**query.where, **query.counting, **({"about": query.about} if query.about else {})}
    answer = Answer(
        **{each.name: getattr(result, each.name) for each in fields(Result)},
        text=phrases.as_text(say, sentences),
        value=getattr(result, "value", None),
        unused=list(plan.unused),
        routed_to=route.to,
        filters=filters,
        route=say("ask.route", route=route.to, by=say(f"ask.by_{route.by}")),
    )
    return replace(
        answer,
        headline=sentences[0].strip(),
        narrative="\n".join(sentences[1:]),
        steps=current().steps,
    )


def _asked_back(reviews: Reviews, kind: str, words: str) -> str:
    """What could not be read, with the nearest choices."""
    say = reviews.say
    frame = reviews.unfiltered.rows
    names = reviews.brands or list(
        map(reviews.short_name, frame["product"].dropna().unique()[:2000])
    )
    choices = {
        "names": say.join(nearest(words, names)) or "–",
        "columns": phrases.offered(reviews),
    }
    return say(f"ask.unknown_{kind}", words=words, **choices)


def _doubting(parsed: Parsed, turn: Turn | None, reviews: Reviews) -> Parsed:
    """After a figure on one brand, "and X?" names another, unless X is an aspect."""
    about = parsed.query.about
    bare = "follow_up" in parsed.cues and not parsed.cues & {"said", "figure", "yes_or_no"}
    if not (turn and about and bare and turn.query.about is None and turn.query.measure in FIGURES):
        return parsed
    return parsed if aspect_called(about, reviews) else replace(parsed, problem=("name", about))


def _planned(question: str, route: Route, query: Query, parsed: Parsed, reviews: Reviews) -> _Plan:
    if route.by == "conversation" and parsed.cues & {"earlier", "later"}:
        return _Plan(route, query)
    if query.measure != "agent":
        problem = parsed.problem or misfit(question, query, parsed.cues)
        problem = problem or unread_scope(question, query, parsed)
        return _Plan(route, query, parsed.unused, problem or unread_subject(question, parsed))
    if route.to not in ("marketing", "needs") and (
        period := unread_occasion(question, parsed, None)
    ):
        return _Plan(route, query, problem=period)
    guessed = route.by in ("classifier", "conversation") and route.to in router.BUILT_IN_ROUTES
    if route.to == "marketing" or not guessed:
        return _Plan(route, query)
    # An agent's own words are not the parser's to read, but an unknown name or number is.
    problem = parsed.problem
    if problem and is_decisive(problem) and not router.has_cue(problem[1], route.to):
        return _Plan(route, query, problem=problem)
    left_out = tuple(word for word in strange_words(route.to, parsed, reviews) if len(word) > 1)
    return _Plan(route, query, left_out, unanswered(question, route, parsed, reviews))


def _found(
    question: _Question, reviews: Reviews, plan: _Plan, turn: Turn | None
) -> tuple[_Found, _Plan]:
    """What answers the question, and the plan that was followed."""
    if plan.route.by != "analyst" and (stepped := _by_steps(question, reviews)):
        return stepped, _Plan(plan.route, Query("agent"))
    if plan.problem or (plan.unused and plan.query.measure != "agent"):
        filled = filled_in(question.text, reviews, turn.query if turn else None)
        plan = _Plan(replace(plan.route, by="model"), filled) if filled else plan
    if plan.problem:
        raise NeedsInput(_asked_back(reviews, *plan.problem))
    if plan.query.measure != "agent":
        answer = answer_query(reviews, plan.query)
        return _Found(answer, [], answer.headline), plan
    check_columns(reviews, plan.query)
    result, leading = by_agent(plan.route.to, plan.query, question.text, reviews)
    return _Found(result, leading or [Finding(result.headline)]), plan


def _needs_no_file(question: str, route: Route, reviews: Any) -> bool:
    """The first layer loads nothing for what is plainly not about reviews."""
    plain = route.layer == 1 and not router.is_doubtful(route) and not router.in_domain(question)
    pointed = hints(Sentence(question)) & {"pronoun", "usage"}
    return plain and not isinstance(reviews, Reviews) and not pointed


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


def _without_reviews(question: _Question, route: Route, agent: registry.Agent | None) -> Answer:
    say = question.say
    if agent and (refusal := _not_for_agent(question, agent, route)):
        return refusal
    if agent and route.layer == 2:
        route = Route(agent.name, by="analyst")
    if route.to == OUT_OF_SCOPE and "private" in hints(Sentence(question.text)):
        return _at_once(question, say("ask.private"), route)
    lacking = re.search(cue("hints", "business"), fold(question.text))
    if route.to == OUT_OF_SCOPE and lacking:
        return _at_once(question, say("ask.not_in_reviews"), route)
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
    turn
        What was last asked and answered.

    Examples
    --------
    >>> import reviewkit as rk
    >>> chat = rk.Conversation(rk.load("sample-en"))
    >>> chat.ask("what do buyers say about the battery of Orvik?").filters
    {'brand': 'Orvik', 'about': 'battery'}
    >>> chat.ask("and for Lumivox?").filters
    {'brand': 'Lumivox', 'about': 'battery'}
    """

    reviews: Any = None
    agent: str | None = None
    language: str | None = None
    turn: Turn | None = None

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
        route = router.classify(question.text)
        bare = question.text if route.by == "correction" else unframed(question.text)[0]
        route = route if bare == question.text else router.classify(bare)
        if self.reviews is None or _needs_no_file(bare, route, self.reviews):
            return _without_reviews(question, router.second_opinion(question.text, route), agent)
        reviews = prepared(self.reviews, question.say.language)
        bare, askers = (bare, ()) if bare == question.text else unframed(question.text, reviews)
        title = question.text[:200]
        question = replace(question, text=bare)
        parsed = parse(question.text, reviews)
        route, query = choose(question.text, parsed, reviews, self.turn)
        if route.layer == 1:
            return _without_reviews(question, route, agent)
        if agent and (refusal := _not_for_agent(question, agent, route)):
            return refusal
        if agent and agent.name != route.to:
            route = Route(agent.name, by="analyst")
            query = replace(query, measure="agent")
        parsed = _doubting(parsed, self.turn, reviews)
        plan = _planned(question.text, route, query, parsed, reviews)
        try:
            found, plan = _found(question, reviews, plan, self.turn)
        except NeedsInput as lack:
            return replace(
                _at_once(question, str(lack), route, "needs_input"), unused=list(plan.unused)
            )
        plan = replace(plan, unused=(*askers, *plan.unused))
        answer = replace(_as_answer(question, found, reviews, plan), title=title)
        self.turn = remembered(plan.query, route.to, answer.value, self.turn)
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
    >>> rk.ask("How many reviews does Orvik have?", rk.load("sample-en")).value
    1575
    >>> rk.ask("what is costing Orvik stars?", rk.load("sample-en")).code
    "rk.drivers(reviews.where(brand='Orvik'))"
    """
    chat = Conversation(reviews, agent, language)
    return chat.ask(question, route=route, on_sentence=on_sentence, fresh=fresh)
