"""Run one agent, and complete what it returns into a full result."""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache, partial
from importlib.metadata import version
from typing import Any, Literal, get_args, get_origin

import pandas as pd

from reviewkit.agents.registry import Agent
from reviewkit.agents.scope import Focus, Scope
from reviewkit.content import CORE, Finding, Tables
from reviewkit.errors import NeedsInput
from reviewkit.result import Result
from reviewkit.reviews.filters import Filter, as_calls
from reviewkit.reviews.view import Reviews
from reviewkit.running import current
from reviewkit.threads import return_memory
from reviewkit.writing.narrative import with_narrative


@dataclass(frozen=True)
class Job:
    """One call of an agent, on the reviews as they were given."""

    agent: Agent
    reviews: Reviews
    options: Mapping[str, Any]
    narrate: bool


@cache
def _versions() -> dict[str, str]:
    return {name: version(name) for name in ("reviewkit", "pandas", "scikit-learn")}


def checked_options(agent: Agent, options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that differ from their defaults."""
    changed = {}
    for name, value in options.items():
        if name not in agent.options:
            allowed = ", ".join([*agent.options, "language"])
            raise TypeError(f"{agent.name} has no option {name!r}. It has: {allowed}.")
        kind = agent.options[name].annotation
        if get_origin(kind) is Literal and value not in get_args(kind):
            raise ValueError(f"{name}={value!r} is not one of: {', '.join(get_args(kind))}.")
        default = agent.options[name].default
        if not (isinstance(value, str | int | None) and value == default):
            changed[name] = value
    return changed


def _written(value: Any) -> str:
    """An option as code. A result has no such form, and goes by the name of its agent."""
    if isinstance(value, Result):
        return value.agent
    if isinstance(value, Reviews):
        return ".".join(["reviews", *as_calls(value.filters)])
    return repr(value.name if isinstance(value, Focus) else value)


def call_code(name: str, reviews: Reviews, options: Mapping[str, Any], known: int = 0) -> str:
    """The call as an analyst would write it. `reviews` already has the first `known` filters."""
    view = ".".join(["reviews", *as_calls(reviews.filters[known:])])
    arguments = [f"{option}={_written(value)}" for option, value in options.items()]
    return f"rk.{name}({', '.join([view, *arguments])})"


def _as_table(item: Reviews | pd.Series | pd.DataFrame) -> pd.DataFrame:
    table = item.frame[list(CORE)] if isinstance(item, Reviews) else pd.DataFrame(item)
    return table.reset_index(drop=table.index.dtype.kind == "i" and not any(table.index.names))


def _as_result(value: Any, title: str) -> Result:
    """An analyst's agent may return a sentence, findings, tables or figures, or several of them."""
    if isinstance(value, Result):
        return value
    named = value
    if not isinstance(value, Mapping):
        items = value if isinstance(value, list | tuple) else [value]
        named = {f"result{place or ''}": item for place, item in enumerate(items)}
    findings = []
    tables = {}
    charts = {}
    for name, item in named.items():
        if isinstance(item, Reviews | pd.Series | pd.DataFrame):
            tables[str(name)] = _as_table(item)
        elif hasattr(item, "to_plotly_json"):
            charts[str(name)] = json.loads(item.to_json())
        elif isinstance(item, Finding):
            findings.append(item)
        elif item is not None:
            labelled = isinstance(value, Mapping) and name != "headline"
            findings.append(Finding(f"{name}: {item}" if labelled else str(item)))
    headline = findings[0].text if findings else title
    return Result(headline, findings=findings, tables=tables, charts=charts, shown=list(tables))


def _all_praise(reviews: Reviews) -> list[str]:
    """By the stars, or by the words where there are none."""
    by_stars = any(isinstance(step, Filter) and step.name == "rating" for step in reviews.filters)
    if by_stars or len(reviews.counted) < 50:
        return []
    stars = reviews.counted.rating.dropna()
    happy = stars >= 3.5 if len(stars) else reviews.scores > 0.5
    if len(happy) < 50 or happy.mean() < 0.95:
        return []
    return [reviews.say("notes.all_praise", share=happy.mean())]


def _used_columns(reviews: Reviews, options: Mapping[str, Any]) -> list[str]:
    """The file's other columns that the analyst filtered or grouped by."""
    used = [step.name if isinstance(step, Filter) else step.column for step in reviews.filters]
    used += [value for value in options.values() if isinstance(value, str)]
    used += ["origin"] * reviews.account.synthetic  # or the sample would pass for real reviews
    return [name for name in reviews.rows.columns if name in used and name not in CORE]


def _provenance(reviews: Reviews, options: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "source": reviews.account.name,
        "synthetic": reviews.account.synthetic,
        "quota": bool(reviews.quota),
        "fingerprint": reviews.fingerprint,
        "filters": as_calls(reviews.filters),
        "columns": _used_columns(reviews, options),
        "aspects": reviews.aspects.label,
        "aspect_names": {key: reviews.aspect_name(key) for key in reviews.aspects.aspects},
        "options": {key: _written(value)[:200] for key, value in options.items()},
        "run": current().id,
        "created": f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC",
        "versions": _versions(),
    }


def describe(result: Result, reviews: Reviews, options: Mapping[str, Any]) -> Result:
    """Add what every result states of the reviews in its scope: denominator, caveats, origin."""
    notes = dict.fromkeys([*reviews.caveats, *_all_praise(reviews), *result.notes])
    return replace(
        result,
        language=reviews.language,
        basis=reviews.basis,
        notes=[note for note in notes if note != result.headline],
        provenance={**_provenance(reviews, options), **result.provenance},
        data=reviews.rows,
        brands=reviews.brands,
    )


def without_scope(result: Result, reviews: Reviews, options: Mapping[str, Any]) -> Result:
    """A result that never got as far as knowing its reviews holds none."""
    provenance = {**_provenance(reviews, options), **result.provenance}
    return replace(result, language=reviews.language, provenance=provenance, notes=reviews.caveats)


def complete(result: Result, job: Job, scope: Scope | None, since: float) -> Result:
    """The result with its declared tables, its version, its code and its part of the trace."""
    agent = job.agent
    run = current()
    run.record("agent", since, agent=agent.name, status=result.status, version=agent.version)
    empty = {
        name: partial(pd.DataFrame, columns=columns.split())
        for name, columns in agent.tables.items()
    }
    result = replace(
        result,
        agent=agent.name,
        title=agent.title(job.reviews.say),
        code=call_code(agent.name, job.reviews, job.options),
        tables=Tables(empty) | result.tables,
        steps=[step for step in run.steps if step["agent"] == agent.name],
        provenance={"agent_version": agent.version},
    )
    if scope is None:
        return without_scope(result, job.reviews, job.options)
    return describe(result, scope.reviews, job.options)


def execute(job: Job, inputs: Mapping[str, Result]) -> Result:
    """Resolve the scope, then run the agent on it, here and now. Only a lack of input is caught."""
    agent = job.agent
    since = time.monotonic()
    scope = None
    try:
        scope = agent.resolve(job.reviews, job.options)
        value = agent.call(scope, {**inputs, **job.options})
        result = _as_result(value, agent.title(job.reviews.say))
    except NeedsInput as lack:
        result = agent.result(str(lack), status="needs_input")
    return_memory(len(job.reviews))
    if job.narrate and scope and result.status == "done":
        result = with_narrative(result, scope.reviews, agent.tier)
    return complete(result, job, scope, since)
