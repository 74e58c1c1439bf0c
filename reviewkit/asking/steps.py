"""For a question of several steps, a model picks typed tools one at a time. Code runs them."""

import json
import time
from dataclasses import dataclass, field, replace
from typing import Any

from reviewkit.agents import registry
from reviewkit.agents.evidence import finding
from reviewkit.content import Finding
from reviewkit.flow.execute import call_code
from reviewkit.flow.scheduler import result_of
from reviewkit.llm.calls import generate
from reviewkit.llm.prompts import load_prompt
from reviewkit.llm.settings import Model
from reviewkit.result import Result
from reviewkit.reviews.filters import as_calls
from reviewkit.reviews.view import Reviews
from reviewkit.running import current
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


def _search(words: Any, reviews: Reviews, work: Work) -> str:
    if not words:
        raise ValueError("search needs `words`.")
    found = work.view.where(contains=words)
    total = len(work.view.counted)
    text = reviews.say("ask.search", words=words, count=len(found.counted), of=total)
    work.findings.append(finding(work.view, text, "search", found.counted.index, total))
    work.code.append(".".join(["reviews", *as_calls(found.filters[len(reviews.filters) :])]))
    return text


def _run_agent(arguments: dict[str, Any], reviews: Reviews, work: Work) -> str:
    agent = registry.find(arguments.get("agent", ""))
    options = {}
    if arguments.get("brand") and "focus" in agent.options:
        options["focus"] = arguments["brand"]
    result = result_of(agent.name, work.view, options, narrate=False)
    work.results.append(result)
    work.findings += [replace(item, group="") for item in result.findings[:4]]
    work.code.append(call_code(agent.name, work.view, options, len(reviews.filters)))
    texts = [result.headline, *(item.text for item in result.findings[:3])]
    return " ".join(text for text in texts if not addresses_the_model(text))


def _use(tool: str, arguments: dict[str, Any], reviews: Reviews, work: Work) -> str:
    """Run a tool and say what it found."""
    if tool == "filter":
        conditions = {key: arguments[key] for key in _CONDITIONS if arguments.get(key)}
        work.view = reviews.where(**conditions)
        return f"{len(work.view.counted)} reviews are selected."
    if tool == "search":
        return _search(arguments.get("words"), reviews, work)
    if tool == "run_agent":
        return _run_agent(arguments, reviews, work)
    raise ValueError(f"There is no tool {tool!r}. The tools are: {', '.join(TOOLS)}.")


def work_through(question: str, reviews: Reviews, model: Model) -> Work:
    """Ends when the model finishes, repeats a call, fails, or runs out of steps or budget."""
    work = Work(reviews)
    taken: list[dict[str, Any]] = []
    seen = []
    brief = {
        "question": question[:500],
        "tools": TOOLS,
        "agents": list(registry.AGENTS),
        "brands": reviews.brands[:12],
    }
    for _ in range(MAX_STEPS):
        reply = generate(model, load_prompt("next_step"), brief | {"steps": taken}, "large")
        if reply.value is None or reply.value["tool"] == "finish":
            work.ended = reply.fault or "finished"
            break
        tool = reply.value["tool"]
        arguments = reply.value["arguments"]
        since = time.monotonic()
        call = f"{tool} {json.dumps(arguments, sort_keys=True, ensure_ascii=False)}"
        identity = (call, () if tool == "filter" else work.view.filters)
        if identity in seen:
            current().record("tool", since, status="repeated", input=call)
            work.ended = "repeated"
            break
        seen.append(identity)
        status = "done"
        try:
            outcome = _use(tool, arguments, reviews, work)
        except ValueError as error:
            outcome = str(error)
            status = "refused"
        current().record("tool", since, status=status, input=call, output=outcome)
        taken.append({"tool": tool, "arguments": arguments, "result": outcome[:500]})
    return work
