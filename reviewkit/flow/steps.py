"""For a question of several steps, a model picks typed tools one at a time. Code runs them."""

import json
import time
from dataclasses import dataclass, field
from typing import Any

from reviewkit import running
from reviewkit.agents import registry
from reviewkit.agents.evidence import finding
from reviewkit.flow.scheduler import schedule
from reviewkit.llm.calls import generate
from reviewkit.llm.prompts import load_prompt
from reviewkit.llm.settings import Model
from reviewkit.result import Finding, Result
from reviewkit.reviews.view import Reviews
from reviewkit.writing.facts import addresses_the_model

MAX_STEPS = 6
_CONDITIONS = ("brand", "product", "aspect", "rating", "since", "until")
TOOLS = {"filter": _CONDITIONS, "search": ("words",), "run_agent": ("agent", "brand"), "finish": ()}


@dataclass
class Work:
    """What the steps have found so far. `ended` says why they stopped."""

    view: Reviews
    findings: list[Finding] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    code: list[str] = field(default_factory=list)
    ended: str = "steps"


def _use(tool: str, arguments: dict[str, Any], reviews: Reviews, work: Work) -> str:
    """Run a tool and say what it found."""
    if tool not in TOOLS:
        raise ValueError(f"There is no tool {tool!r}. The tools are: {', '.join(TOOLS)}.")
    if tool == "filter":
        work.view = reviews.where(
            **{key: arguments[key] for key in _CONDITIONS if arguments.get(key)}
        )
        return f"{len(work.view.counted)} reviews are selected."
    view = ".".join(["reviews", *work.view.filters[len(reviews.filters) :]])
    if tool == "search":
        if not (words := arguments.get("words")):
            raise ValueError("search needs `words`.")
        found, total = work.view.where(contains=words).counted.index, len(work.view.counted)
        work.findings.append(
            finding(
                work.view,
                reviews.say("ask.search", words=words, count=len(found), of=total),
                "search",
                found,
                total,
            )
        )
        work.code.append(f"{view}.where(contains={words!r})")
        return work.findings[-1].text
    agent = registry.find(arguments.get("agent", ""))
    options = (
        {"focus": arguments["brand"]} if arguments.get("brand") and "focus" in agent.options else {}
    )
    result = {
        result.agent: result for result in schedule(work.view, {agent.name: options}, narrate=False)
    }[agent.name]
    work.results.append(result)
    work.findings += result.findings[:4]
    work.code.append(
        f"rk.{agent.name}({', '.join([view, *(f'{key}={value!r}' for key, value in options.items())])})"
    )
    return " ".join(
        text
        for text in (result.headline, *(item.text for item in result.findings[:3]))
        if not addresses_the_model(text)
    )


def work_through(question: str, reviews: Reviews, model: Model) -> Work:
    """Ends when the model finishes, repeats a call, fails, or runs out of steps or budget."""
    work, taken, seen = Work(reviews), list[dict[str, Any]](), set()
    brief = {
        "question": question[:500],
        "tools": TOOLS,
        "agents": list(registry.AGENTS),
        "brands": reviews.source.brands[:12],
    }
    for _ in range(MAX_STEPS):
        reply = generate(model, load_prompt("next_step"), brief | {"steps": taken}, "large")
        if reply.value is None or reply.value["tool"] == "finish":
            work.ended = reply.fault or "finished"
            break
        tool, arguments, since = reply.value["tool"], reply.value["arguments"], time.monotonic()
        call = f"{tool} {json.dumps(arguments, sort_keys=True, ensure_ascii=False)}"
        if (identity := (call, work.view.filters if tool != "filter" else ())) in seen:
            running.current().record("tool", since, status="repeated", input=call)
            work.ended = "repeated"
            break
        seen.add(identity)
        try:
            outcome, status = _use(tool, arguments, reviews, work), "done"
        except ValueError as error:
            outcome, status = str(error), "refused"
        running.current().record("tool", since, status=status, input=call, output=outcome)
        taken.append({"tool": tool, "arguments": arguments, "result": outcome[:500]})
    return work
