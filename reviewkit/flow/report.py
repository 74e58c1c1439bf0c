"""`rk.report`: plan, collect, verify, conclude, write, check."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

import pandas as pd

from reviewkit.agents import BUILT_IN
from reviewkit.agents.common import under
from reviewkit.agents.scope import Focus, only_focus
from reviewkit.content import Finding, Status
from reviewkit.errors import NeedsInput
from reviewkit.flow import brief
from reviewkit.flow.execute import call_code, describe, without_scope
from reviewkit.flow.public import prepared, registry
from reviewkit.flow.report_writers import write
from reviewkit.flow.scheduler import Plan, schedule
from reviewkit.flow.weekly import period_of, weekly
from reviewkit.llm import settings
from reviewkit.result import Result
from reviewkit.reviews.card import quality
from reviewkit.reviews.view import Reviews
from reviewkit.running import current, within

TEMPLATES = {
    "overview": "summary points sentiment drivers alerts competitor topics needs marketing".split(),
    "weekly": [],  # one page of its own
    "competitor": ["competitor", "summary", "points", "sentiment", "needs", "marketing"],
    "defects": ["alerts", "points", "drivers", "sentiment"],
}
WRITERS = ("single", "team", "none")
_DEFAULTS = {"focus": None, "template": "overview", "since": None, "writers": "single"}


@dataclass(frozen=True)
class _Plan:
    reviews: Reviews  # the report's own scope
    options: Plan
    views: Mapping[str, Reviews]  # of the agents that start from more than that


def _largest_brand(reviews: Reviews) -> Focus | None:
    sizes = reviews.counted.brand.astype("str").value_counts()
    return Focus("brand", sizes.index[0]) if len(sizes) > 1 else None


def _plan(reviews: Reviews, focus: str | None, template: str, since: str | None) -> _Plan:
    names = list(TEMPLATES[template])
    if template == "overview":
        names += [name for name in registry.AGENTS if name not in BUILT_IN]
    own = only_focus(reviews, focus)
    period = reviews.where(since=since)
    options: Plan = {
        "competitor": {"focus": own.focus},
        "alerts": {"since": since},
        "marketing": {"focus": own.focus or _largest_brand(reviews)},
    }
    # Alerts need the earlier reviews as their baseline, and the competitor needs the rivals'.
    views = {"alerts": own.reviews, "competitor": period, "marketing": period}
    return _Plan(
        own.reviews.where(since=since), {name: options.get(name, {}) for name in names}, views
    )


def _collect(
    plan: _Plan, timeout: float | None, on_result: Callable[[Result], None] | None
) -> dict[str, Result]:
    finished = {}
    for result in schedule(
        plan.reviews, plan.options, timeout=timeout, narrate=False, views=plan.views
    ):
        finished[result.agent] = result
        if on_result:
            on_result(result)
    return {name: finished[name] for name in plan.options}


def _lead(results: Mapping[str, Result], conclusions: list[Finding], template: str) -> list[str]:
    if template != "overview":
        return [item.text for item in conclusions[:1]]
    leading = results["summary"], results["points"]
    return [result.headline for result in leading if result.status == "done"]


def _status(results: Mapping[str, Result], concluded: bool) -> Status:
    if any(result.status in ("failed", "partial") for result in results.values()):
        return "partial"
    return "done" if concluded else "needs_input"


def _tables(results: Mapping[str, Result], actions: list[Finding]) -> dict[str, pd.DataFrame]:
    todo = [
        [item.figures[key] for key in ("action", "finding", "against", "count")] for item in actions
    ]
    sections = [(name, result.status, result.headline) for name, result in results.items()]
    return {
        "actions": pd.DataFrame(todo, columns=["action", "evidence", "against", "reviews"]),
        "sections": pd.DataFrame(sections, columns=["agent", "status", "headline"]),
    }


def _conclude(collected: Mapping[str, Result], reviews: Reviews, template: str) -> Result:
    say = reviews.say
    results = {name: brief.verified(result) for name, result in collected.items()}
    conclusions = brief.conclusions(results)
    actions = brief.actions(results, reviews)
    lead = _lead(results, conclusions, template)
    notes = []
    if failed := [result.title for result in results.values() if result.status == "failed"]:
        notes.append(say("report.failed", names=say.join(failed)))
    if dropped := sum(
        len(collected[name].findings) - len(results[name].findings) for name in results
    ):
        notes.append(say("report.unverified", count=dropped))
    return Result(
        say.sentences(*lead) or next(iter(results.values())).headline,
        findings=[
            *under(
                say("report.conclusions"), [item for item in conclusions if item.text not in lead]
            ),
            *under(say("report.actions"), actions or [Finding(say("report.no_action"))]),
        ],
        tables=_tables(results, actions),
        key_figures=results["summary"].key_figures if "summary" in results else (),
        notes=notes,
        method=say.sentences(
            *quality(say, reviews.account, reviews.rows.flag), say("report.method")
        ),
        status=_status(results, bool(conclusions)),
        sections=list(results.values()),
    )


def _without_repeated_notes(report: Result) -> Result:
    sections = [
        replace(part, notes=[note for note in part.notes if note not in report.notes])
        for part in report.sections
    ]
    return replace(report, sections=sections)


def build_report(
    reviews: Reviews,
    focus: str | None = None,
    template: str = "overview",
    since: str | None = None,
    writers: str = "single",
    timeout: float | None = None,
    on_result: Callable[[Result], None] | None = None,
) -> Result:
    for name, value, allowed in (("template", template, TEMPLATES), ("writers", writers, WRITERS)):
        if value not in allowed:
            raise ValueError(f"{name}={value!r} is not one of: {', '.join(allowed)}.")
    run = current()
    began = time.monotonic()
    options = {"focus": focus, "template": template, "since": since, "writers": writers}
    changed = {name: options[name] for name in options if options[name] != _DEFAULTS[name]}
    wording = "weekly" if template == "weekly" else "report"
    named: dict[str, Any] = {
        "agent": "report",
        "title": reviews.say(
            f"{wording}.title_focus" if focus else f"{wording}.title", focus=focus
        ),
        "code": call_code("report", reviews, changed),
    }
    try:
        if template == "weekly":
            own = only_focus(reviews, focus).reviews
            scope = period_of(own, since)
            report = weekly(own, scope)
        else:
            plan = _plan(reviews, focus, template, since)
            scope = plan.reviews
            report = _conclude(_collect(plan, timeout, on_result), scope, template)
    except NeedsInput as lack:
        return without_scope(Result(str(lack), status="needs_input", **named), reviews, options)

    report = _without_repeated_notes(describe(replace(report, **named), scope, options))
    if report.sections and settings.active() and writers != "none" and not run.stop.is_set():
        report = write(report, reviews, writers)
    run.record("agent", began, agent="report", status=report.status)
    return replace(report, steps=run.steps)


def report(
    reviews: Any,
    focus: str | None = None,
    *,
    template: Literal["overview", "weekly", "competitor", "defects"] = "overview",
    since: str | None = None,
    writers: Literal["single", "team", "none"] = "single",
    language: str | None = None,
    timeout: float | None = None,
    fresh: bool = False,
    on_result: Callable[[Result], None] | None = None,
) -> Result:
    """Every agent that applies, as one brief: conclusions, ranked actions, then the sections.

    Parameters
    ----------
    reviews
        What `rk.load` returned, a view of it, or anything that it can load.
    focus
        Your brand or product. Rivals' reviews then serve only the comparison.
    template
        Which sections. "weekly" is one page on what a project's latest export added, or else on
        the last seven days.
    since
        Only the reviews from this date. Alerts still use earlier ones as their baseline.
    writers
        With a language model: one writer, a writer for each section, or none.
    language
        "en" or "zh"; by default that of the reviews.
    timeout
        Seconds for each agent.
    fresh
        Ask a language model again, where its reply is cached.
    on_result
        Receives each section as it finishes; try `display`.

    Examples
    --------
    >>> import reviewkit as rk
    >>> brief = rk.report("sample-en", focus="Lumivox", template="defects")
    >>> brief.status, brief.save("brief.md").name
    ('done', 'brief.md')
    """
    with within(replace(current(), agent="report", fresh=fresh)):
        loaded = prepared(reviews, language)
        return build_report(loaded, focus, template, since, writers, timeout, on_result)
