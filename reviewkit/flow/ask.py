"""`rk.ask` and `rk.Conversation`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from reviewkit import running
from reviewkit.agents import BUILT_IN
from reviewkit.flow import router
from reviewkit.flow.answer import Answer
from reviewkit.flow.execute import describe
from reviewkit.flow.public import prepared, registry
from reviewkit.flow.report import build_report
from reviewkit.flow.router import FULL, OUT_OF_SCOPE, Route
from reviewkit.flow.scheduler import schedule
from reviewkit.flow.steps import work_through
from reviewkit.flow.subject import Subject, read_subject
from reviewkit.llm import settings
from reviewkit.resources import knowledge
from reviewkit.result import Finding, Result
from reviewkit.reviews.view import Reviews
from reviewkit.text.tokens import fold
from reviewkit.wording import Wording
from reviewkit.writing.narrative import credit, narrate

OnSentence = Callable[[str], None] | None
_CHANNELS = {
    "amazon": "amazon|亚马逊",
    "google": "google|谷歌",
    "taobao": "taobao|淘宝",
    "tmall": "tmall|天猫",
    "jd": r"\bjd\b|京东",
    "douyin": "douyin|抖音",
    "xiaohongshu": "xiaohongshu|小红书",
}


def _at_once(
    text: str, route: Route, say: Wording, on_sentence: OnSentence, status: Any = "done"
) -> Answer:
    if on_sentence:
        on_sentence(text)
    extras = {"text": text, "routed_to": route.to, "layer": route.layer}
    return Answer(
        text,
        status=status,
        agent="ask",
        title=say("ask.title"),
        language=say.language,
        extras=extras,
        steps=running.current().steps,
    )


def _call(subject: Subject, question: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """The conditions for `where`, and the agent's options."""
    route, text = subject.route, fold(question)
    conditions: dict[str, Any] = {
        "brand": list(subject.brands),
        "product": list(subject.products),
        "since": subject.since,
        "until": subject.until,
    }
    options: dict[str, Any] = {}
    if route in ("competitor", FULL) and subject.names:
        column, names = (
            ("product", subject.products) if subject.products else ("brand", subject.brands)
        )
        options["focus"] = names[0]
        conditions |= {
            "product": [],
            "brand": conditions["brand"] if subject.products else [],
            column: list(names) * (len(names) > 1),
        }
    elif route == "competitor" and re.search("variant|colou?rs|规格|颜色之间|色号", text):
        options["by"] = "variant"
    elif route == "competitor" and re.search(r"\b(products|models)\b|两款|几款|各款", text):
        options["by"] = "product"
    if route == "alerts" or (route == "drivers" and re.search(knowledge("routes")["change"], text)):
        # Earlier reviews are the baseline, so they are not filtered away.
        options["since" if route == "alerts" else "split"] = conditions.pop("since")
    if route == "marketing":
        options["channel"] = next(
            (name for name, pattern in _CHANNELS.items() if re.search(pattern, text)), None
        )
    if route not in ("drivers", "alerts", "marketing", FULL) and not re.search(
        knowledge("routes")["contradiction"], text
    ):
        conditions["rating"] = list(subject.rating)
    if route in ("summary", "topics", "needs"):
        conditions["aspect"] = subject.aspect
    single = {
        key: value[0] if isinstance(value, list) and len(value) == 1 else value
        for key, value in conditions.items()
    }
    return {key: value for key, value in single.items() if value}, {
        key: value for key, value in options.items() if value
    }


def _relevant(result: Result, subject: Subject, question: str, reviews: Reviews) -> list[Finding]:
    """The findings that speak to the question, if it asks for something in particular."""
    text = fold(question)
    wanted: list[str] = next(
        (
            kinds
            for pattern, kinds in knowledge("routes")["interests"]
            if re.search(pattern, text) and any(item.kind in kinds for item in result.findings)
        ),
        [],
    )
    of_kind = [item for item in result.findings if item.kind in wanted]
    if (
        subject.aspect
        and subject.route in ("sentiment", "competitor", "drivers", "alerts")
        and result.status == "done"
        and "harm" not in wanted
    ):
        about = sorted(
            (item for item in result.findings if item.subject == subject.aspect),
            key=lambda item: (item.kind not in wanted, -len(item.ids)),
        )
        nothing = Finding(
            reviews.say(f"ask.nothing_{subject.route}", aspect=reviews.aspect_name(subject.aspect))
        )
        return about[: 1 if subject.route == "sentiment" else 3] or [nothing]
    return of_kind[:3]


def _reply(
    result: Result, leading: list[Finding], question: str, reviews: Reviews, on_sentence: OnSentence
) -> tuple[Result, list[str]]:
    """The answer's sentences: a model's, checked, or else the findings' own."""
    findings = [*leading, *(item for item in result.findings if item not in leading)]
    sentences: list[str] = []
    if settings.active() and result.status == "done" and result.agent != "marketing":
        narrative = narrate(
            findings[:10],
            reviews.source.frame,
            reviews.say,
            "large",
            on_sentence,
            question=question[:500],
        )
        result, sentences = (
            credit(result, narrative.writer, narrative.fault, narrative.rejected, reviews.say),
            list(narrative.sentences),
        )
    if not sentences:
        sentences = [item.text for item in leading] or [result.headline]
        for sentence in sentences if on_sentence else ():
            on_sentence(sentence)  # type: ignore[misc]
    return replace(
        result, findings=[item for item in findings if item.text not in sentences or item.ids]
    ), sentences


def _analyse(
    question: str, reviews: Reviews, subject: Subject, route: Route, on_sentence: OnSentence
) -> Answer:
    say, model = reviews.say, settings.active()
    conditions, options = _call(subject, question)
    view, work = reviews.where(**conditions), None
    if (
        model
        and route.by != "analyst"
        and re.search(knowledge("routes")["several_steps"], fold(question))
    ):
        work = work_through(question, reviews, model)
    if work and work.findings:
        notes = [say("ask.ended_early", reason=work.ended)] * (work.ended != "finished")
        result = describe(
            Result(work.findings[0].text, work.findings, notes=notes, sections=work.results),
            "ask",
            "",
            reviews,
            {},
        )
        leading, code, conditions = work.findings[:4], "\n".join(work.code), {}
    else:
        if route.to == FULL:
            result = build_report(view, writers="none", **options)
        else:
            result = {
                result.agent: result
                for result in schedule(view, {route.to: options}, narrate=False)
            }[route.to]
        leading = (
            list(result.findings[:3])
            if route.to == FULL
            else _relevant(result, subject, question, view)
        )
        arguments = [
            ".".join(["reviews", *view.filters[len(reviews.filters) :]]),
            *(f"{key}={value!r}" for key, value in options.items()),
        ]
        code = f"rk.{'report' if route.to == FULL else route.to}({', '.join(arguments)})"
    result, sentences = _reply(result, leading, question, view, on_sentence)
    filters = conditions | {
        key: value for key, value in {**options, "aspect": subject.aspect}.items() if value
    }
    shown = say(
        "ask.route",
        route=route.to,
        by=say(f"ask.by_{route.by}"),
        filters=", ".join(f"{key}={value}" for key, value in filters.items())
        or say("ask.no_filters"),
    )
    extras = {
        key: value
        for key, value in result.extras.items()
        if key != "groups" or not leading or route.to == FULL
    }
    extras |= {
        "text": say.sentences(*sentences),
        "routed_to": route.to,
        "layer": route.layer,
        "filters": filters,
        "code": code,
        "route": shown,
    }
    answer = Answer(**{name: getattr(result, name) for name in Result.__dataclass_fields__})
    return replace(
        answer,
        headline=sentences[0],
        narrative="\n".join(sentences[1:]),
        title=question[:200],
        extras=extras,
        steps=running.current().steps,
    )


def _choose_route(
    question: str, reviews: Any, earlier: Subject, language: str
) -> tuple[Route, Reviews | None, Subject]:
    route, text, book = router.classify(question), fold(question), knowledge("routes")
    follows = bool(earlier.route and re.search(book["follow_up"], text))
    # "Orvik or Lumivox?" looks out of scope until the names are known.
    settled = not router.is_doubtful(route) and not (
        isinstance(reviews, Reviews)
        and (route.confidence < 0.85 or re.search("|".join(book["cues"]["competitor"]), text))
    )
    if reviews is None or (route.layer == 1 and settled and not follows):
        return router.second_opinion(question, route), None, earlier
    loaded = prepared(reviews, language)
    named = read_subject(question, loaded)
    route = router.classify(question, named.names)
    bare = not router.cues([text])[0, :-1].any() or router.is_doubtful(route)
    if (
        earlier.route
        and named != Subject()
        and bare
        and (follows or len(text.encode()) < 30)
        and route.by != "correction"
    ):
        return Route(earlier.route, by="conversation"), loaded, earlier.updated(named)
    if route.layer == 1 or not re.search(book["several_steps"], text):  # or the steps will choose
        route = router.second_opinion(question, route)
    kept = (
        Subject()
        if re.search(book["everyone"], text)
        else earlier
        if follows
        else Subject(None, earlier.brands, earlier.products)
    )
    return (
        route,
        loaded,
        replace(kept.updated(named), route=route.to) if route.layer == 2 else earlier,
    )


def _answer(
    question: str,
    reviews: Any,
    earlier: Subject,
    agent: str | None,
    route: str | None,
    language: str | None,
    on_sentence: OnSentence,
) -> tuple[Answer, Subject]:
    if not isinstance(question, str):
        raise TypeError(
            'The question comes first: rk.ask("what do buyers complain about?", reviews).'
        )
    say = Wording(
        language
        or (
            "zh"
            if len(re.findall("[一-鿿]", question))
            > len(re.findall("[a-zA-Z]{2,}", question)) / 1.01
            else "en"
        )
    )
    talking_to = registry.find(agent) if agent else None
    if route is not None:
        router.correct_route(question, route)
    chosen, loaded, subject = _choose_route(question, reviews, earlier, say.language)
    if talking_to:
        own = say("ask.agent", title=talking_to.title(say), purpose=talking_to.purpose(say))
        if chosen.to == router.SMALL_TALK:
            return _at_once(own, chosen, say, on_sentence), earlier
        if (
            chosen.to not in (agent, FULL, OUT_OF_SCOPE)
            and not router.is_doubtful(chosen)
            and agent in BUILT_IN
        ):
            return _at_once(
                say.sentences(own, say("ask.other_agent", agent=chosen.to)),
                chosen,
                say,
                on_sentence,
                "needs_input",
            ), earlier
        if chosen.to != OUT_OF_SCOPE:
            chosen, subject = Route(talking_to.name, by="analyst"), replace(subject, route=agent)
    if chosen.layer == 1:
        key = (
            "thanks"
            if re.search("(?i)thank|thx|cheers|bye|see you|谢|辛苦|再见|拜拜", question)
            and chosen.to != OUT_OF_SCOPE
            else chosen.to
        )
        return _at_once(say(f"ask.{key}"), chosen, say, on_sentence), earlier
    if loaded is None:
        purpose = registry.find(chosen.to).purpose(say) if chosen.to != FULL else ""
        return _at_once(
            say.sentences(say("ask.no_data"), purpose), chosen, say, on_sentence, "needs_input"
        ), earlier
    return _analyse(question, loaded, subject, chosen, on_sentence), subject


@dataclass
class Conversation:
    """Questions in a row. `subject` holds what a follow-up such as "and for Breyers?" keeps."""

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
        with running.within(replace(running.current(), agent="ask", fresh=fresh)):
            answer, self.subject = _answer(
                question, self.reviews, self.subject, self.agent, route, self.language, on_sentence
            )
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
    """Answer a question in plain words, in its language.

    `agent` talks to one agent. `route` corrects the routing, and is remembered.
    `on_sentence` receives each sentence as soon as it has passed the checks.
    """
    return Conversation(reviews, agent, language).ask(
        question, route=route, on_sentence=on_sentence, fresh=fresh
    )
