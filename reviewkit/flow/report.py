"""`rk.report`: plan, collect, verify, conclude, write, check."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal

import pandas as pd

from reviewkit import running
from reviewkit.agents import BUILT_IN
from reviewkit.agents.common import find_focus
from reviewkit.errors import NeedsInput
from reviewkit.flow import brief
from reviewkit.flow.execute import describe
from reviewkit.flow.public import prepared, registry
from reviewkit.flow.scheduler import schedule
from reviewkit.llm import settings
from reviewkit.llm.calls import together
from reviewkit.result import Finding, Result
from reviewkit.reviews.card import quality
from reviewkit.reviews.view import Reviews
from reviewkit.writing.narrative import Narrative, add_narrative, narrate

TEMPLATES = {
    "overview": (
        "summary",
        "sentiment",
        "drivers",
        "alerts",
        "competitor",
        "topics",
        "needs",
        "marketing",
    ),
    "weekly": ("summary", "sentiment", "alerts"),
    "competitor": ("competitor", "summary", "sentiment", "needs", "marketing"),
    "defects": ("alerts", "drivers", "sentiment"),
}
WRITERS = ("single", "team", "none")
REVIEW_ROUNDS = 2
_STYLE = "Plain words for a shop manager. At most two sentences. Lead with the largest effect."


def _plan(
    reviews: Reviews, focus: str | None, template: str, since: str | None
) -> tuple[dict[str, dict[str, Any]], dict[str, Reviews]]:
    """Each agent's options, and the reviews that it looks at."""
    names = [
        *TEMPLATES[template],
        *(name for name in registry.AGENTS if name not in BUILT_IN and template == "overview"),
    ]
    plan: dict[str, dict[str, Any]] = {name: {} for name in names}
    column, name = find_focus(reviews, focus) if focus is not None else ("", None)
    own = reviews.where(**{column: name}) if column else reviews
    if template == "weekly" and since is None and pd.notna(latest := reviews.counted.date.max()):
        since = f"{latest - pd.Timedelta(days=6):%Y-%m-%d}"
    views = dict.fromkeys(names, own.where(since=since)) | {
        "alerts": own,
        "competitor": reviews.where(since=since),
    }
    brands = reviews.column("brand", reviews.counted).value_counts().index
    wanted = {
        "competitor": {"focus": name},
        "alerts": {"since": since},
        "marketing": {"focus": name or (brands[0] if len(brands) > 1 else None)},
    }
    return plan | {
        agent: {key: value for key, value in options.items() if value}
        for agent, options in wanted.items()
        if agent in plan
    }, views


def _write_section(findings: Sequence[Finding], reviews: Reviews) -> Narrative:
    write = partial(narrate, findings[:5], reviews.source.frame, reviews.say, "small", style=_STYLE)
    draft = write()
    for _ in range(REVIEW_ROUNDS):
        if not draft.rejected or draft.fault:
            break
        again = write(
            corrections=[{"sentence": text, "reason": reason} for _, text, reason in draft.rejected]
        )
        # A refusal stays on record even when a later round mends it.
        if not again.rejected or again.fault:
            return replace(again, rejected=draft.rejected)
        draft = replace(again, rejected=tuple(dict.fromkeys((*draft.rejected, *again.rejected))))
    return draft


def _write(
    report: Result, findings: Mapping[str, list[Finding]], reviews: Reviews, writers: str
) -> Result:
    """A model's words, each sentence checked. The team falls back to the single writer."""
    say, wanted = (
        reviews.say,
        {name: own for name, own in findings.items() if own and name != "marketing"},
    )
    notes = list(report.notes)
    if writers == "team" and wanted:
        # One call is held back, so that the single writer can still work if the team spends the rest.
        with running.current().spending.holding_back():
            drafts = dict(
                zip(
                    wanted,
                    together(partial(_write_section, own, reviews) for own in wanted.values()),
                    strict=True,
                )
            )
        if all(draft.fault in ("", "declined") for draft in drafts.values()):
            sections = [
                replace(part, narrative=say.sentences(*drafts[part.agent].sentences))
                if part.agent in drafts
                else part
                for part in report.sections
            ]
            team = Narrative(
                tuple(sentence for draft in drafts.values() for sentence in draft.sentences[:1]),
                frozenset(
                    f"{name} {cite}" for name, draft in drafts.items() for cite in draft.cites
                ),
                tuple(item for draft in drafts.values() for item in draft.rejected),
                "team",
            )
            return add_narrative(replace(report, sections=sections), team, say)
        notes.append(say("report.team_fell_back"))
    leading = [own[rank] for rank in range(3) for own in wanted.values() if rank < len(own)]
    return add_narrative(
        replace(report, notes=notes), narrate(leading, reviews.source.frame, say, "large"), say
    )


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
    say, run, began = reviews.say, running.current(), time.monotonic()
    options = {"focus": focus, "template": template, "since": since, "writers": writers}
    try:
        plan, views = _plan(reviews, focus, template, since)
    except NeedsInput as lack:
        return describe(
            Result(str(lack), status="needs_input"), "report", say("report.title"), reviews, options
        )

    finished = {}
    for result in schedule(reviews, plan, timeout=timeout, narrate=False, views=views):
        finished[result.agent] = result
        if on_result:
            on_result(result)
    results = {name: finished[name] for name in plan}
    findings = {name: brief.verified(result, reviews) for name, result in results.items()}
    dropped = sum(len(result.findings) - len(findings[name]) for name, result in results.items())
    conclusions, actions = brief.conclusions(results), brief.actions(findings, reviews)

    failed = [result.title for result in results.values() if result.status == "failed"]
    lead = (
        [
            results[name].headline
            for name in ("summary", "drivers")
            if name in results and results[name].status == "done"
        ]
        if template == "overview"
        else [item.text for item in conclusions[:1]]
    )
    conclusions = [item for item in conclusions if item.text not in lead]
    actions_shown = actions or [Finding(say("report.no_action"))]
    report = Result(
        say.sentences(*lead) or next(iter(results.values())).headline,
        [*conclusions, *actions_shown],
        {
            "actions": pd.DataFrame(
                [
                    [item.figures[key] for key in ("action", "finding", "against", "count")]
                    for item in actions
                ],
                columns=["action", "evidence", "against", "reviews"],
            ),
            "sections": pd.DataFrame(
                [(name, result.status, result.headline) for name, result in results.items()],
                columns=["agent", "status", "headline"],
            ),
        },
        key_figures=results["summary"].key_figures if "summary" in results else (),
        notes=[say("report.failed", names=say.join(failed))] * bool(failed)
        + [say("report.unverified", count=dropped)] * bool(dropped),
        method=say.sentences(*quality(reviews), say("report.method")),
        status="partial"
        if failed or any(result.status == "partial" for result in results.values())
        else "done"
        if lead or conclusions
        else "needs_input",
        basis=views[next(iter(plan))].basis,
        extras={
            "groups": [
                (say("report.conclusions"), 0, len(conclusions)),
                (say("report.actions"), len(conclusions), len(conclusions) + len(actions_shown)),
            ]
        },
    )
    report = describe(
        report,
        "report",
        say("report.title_focus", focus=focus) if focus else say("report.title"),
        reviews,
        options,
    )
    sections = [
        replace(
            result,
            findings=findings[name],
            notes=[note for note in result.notes if note not in report.notes],
        )
        for name, result in results.items()
    ]
    report = replace(report, sections=sections)
    if settings.active() and writers != "none" and not run.stop.is_set():
        report = _write(report, findings, reviews, writers)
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

    `timeout` is in seconds for each agent. `on_result` receives each section as it finishes.
    """
    with running.within(replace(running.current(), agent="report", fresh=fresh)):
        return build_report(
            prepared(reviews, language), focus, template, since, writers, timeout, on_result
        )
