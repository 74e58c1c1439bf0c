"""Run one agent, and complete what it returns into a full result."""

import json
import time
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from importlib.metadata import version
from typing import Any, Literal, get_args, get_origin

import pandas as pd

from reviewkit import running
from reviewkit.agents.registry import Agent
from reviewkit.errors import NeedsInput
from reviewkit.result import Finding, Result, Tables
from reviewkit.reviews.card import caveats
from reviewkit.reviews.view import Reviews
from reviewkit.threads import return_memory
from reviewkit.writing.narrative import with_narrative


@cache
def _versions() -> dict[str, str]:
    return {name: version(name) for name in ("reviewkit", "pandas", "scikit-learn")}


def check_options(agent: Agent, options: Mapping[str, Any]) -> None:
    for name, value in options.items():
        if name not in agent.options:
            raise TypeError(
                f"{agent.name} has no option {name!r}. It has: {', '.join([*agent.options, 'language'])}."
            )
        kind = agent.options[name].annotation
        if get_origin(kind) is Literal and value not in get_args(kind):
            raise ValueError(f"{name}={value!r} is not one of: {', '.join(get_args(kind))}.")


def _as_result(value: Any, title: str) -> Result:
    """An analyst's agent may return a sentence, findings, tables or figures, or several of them."""
    if isinstance(value, Result):
        return value
    if isinstance(value, Mapping):
        named = dict(value)
    else:
        named = {
            f"result{place or ''}": item
            for place, item in enumerate(value if isinstance(value, list | tuple) else [value])
        }
    findings, tables, charts = [], {}, {}
    for name, item in named.items():
        if isinstance(item, Reviews):
            item = item.frame
        if isinstance(item, pd.Series | pd.DataFrame):
            table = pd.DataFrame(item)
            tables[str(name)] = table.reset_index(
                drop=table.index.dtype.kind == "i" and not any(table.index.names)
            )
        elif hasattr(item, "to_plotly_json"):
            charts[str(name)] = json.loads(item.to_json())
        elif item is not None:
            findings.append(
                item
                if isinstance(item, Finding)
                else Finding(
                    f"{name}: {item}"
                    if isinstance(value, Mapping) and name != "headline"
                    else str(item)
                )
            )
    return Result(
        findings[0].text if findings else title, findings, tables, charts, shown=list(tables)
    )


def _all_praise(reviews: Reviews) -> list[str]:
    if len(stars := reviews.counted.rating.dropna()):
        happy = stars >= 3.5
    elif "reading" in reviews.source.kept:
        happy = reviews.source.reading.scores[reviews.readable.index] > 0.5
    else:
        return []
    stars_filtered = any("rating=" in step for step in reviews.filters)
    return (
        [reviews.say("notes.all_praise", share=happy.mean())]
        if len(happy) >= 50 and happy.mean() >= 0.95 and not stars_filtered
        else []
    )


def describe(
    result: Result, name: str, title: str, reviews: Reviews, options: Mapping[str, Any]
) -> Result:
    """Add what every result states: its denominator, its caveats and where it came from."""
    source, run = reviews.source, running.current()
    provenance = {
        "source": source.name,
        "synthetic": source.synthetic,
        "fingerprint": source.fingerprint,
        "filters": list(reviews.filters),
        "options": {key: repr(value)[:200] for key, value in options.items()},
        "run": run.id,
        "created": f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC",
        "versions": _versions(),
        "aspect_names": {key: reviews.aspect_name(key) for key in reviews.aspects.aspects}
        if "reading" in source.kept
        else {},
        **result.provenance,
    }
    notes = [
        note
        for note in dict.fromkeys([*caveats(reviews), *_all_praise(reviews), *result.notes])
        if note != result.headline
    ]
    return replace(
        result,
        agent=name,
        title=title,
        language=reviews.language,
        basis=result.basis or reviews.basis,
        notes=notes,
        provenance=provenance,
        data=source.frame,
        rows=reviews.rows,
    )


def complete(
    result: Result, agent: Agent, reviews: Reviews, options: Mapping[str, Any], since: float
) -> Result:
    """The result with its declared tables, its version and its part of the trace."""
    run = running.current()
    run.record("agent", since, agent=agent.name, status=result.status, version=agent.version)
    empty = {
        name: (lambda columns=columns: pd.DataFrame(columns=columns.split()))
        for name, columns in agent.tables.items()
    }
    steps = [step for step in run.steps if step["agent"] == agent.name]
    result = replace(
        result,
        tables=Tables(empty) | result.tables,
        steps=steps,
        provenance={"agent_version": agent.version},
    )
    return describe(result, agent.name, agent.title(reviews.say), reviews, options)


def execute(
    agent: Agent,
    reviews: Reviews,
    options: Mapping[str, Any],
    inputs: Mapping[str, Result],
    narrate: bool,
) -> Result:
    """Run the agent here and now. Only a lack of input is caught."""
    since = time.monotonic()
    try:
        result = _as_result(agent.function(reviews, **inputs, **options), agent.title(reviews.say))
    except NeedsInput as lack:
        result = agent.result(str(lack), status="needs_input")
    return_memory(len(reviews))
    if narrate and result.status == "done":
        result = with_narrative(result, reviews.source.frame, reviews.say, agent.tier)
    return complete(result, agent, reviews, options, since)
