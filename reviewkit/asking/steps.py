"""For a question of several steps, a model picks typed tools one at a time. Code runs them."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import wraps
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

_LONGEST_SEARCH = 60


@dataclass
class Work:
    """What the steps have found so far. `ended` says why they stopped."""

    view: Reviews
    findings: list[Finding] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    code: list[str] = field(default_factory=list)
    ended: str = "steps"


class _Repeated(Exception):
    """The model is going round in circles."""


class _Tools:
    """The model is shown each method's name, signature and docstring."""

    def __init__(self, reviews: Reviews) -> None:
        self.reviews = reviews
        self.work = Work(reviews)
        self.seen: list[tuple[str, Any]] = []

    def filter(
        self,
        brand: str = "",
        product: str = "",
        aspect: str = "",
        rating: list[int] | None = None,
        since: str = "",
        until: str = "",
    ) -> str:
        """Narrow the reviews for later steps. Dates are YYYY-MM-DD. No conditions clears it."""
        given = {"brand": brand, "product": product, "aspect": aspect, "rating": rating}
        given |= {"since": since, "until": until}
        conditions: dict[str, Any] = {key: value for key, value in given.items() if value}
        self.work.view = self.reviews.where(**conditions)
        return f"{len(self.work.view.counted)} reviews are selected."

    def search(self, words: str) -> str:
        """Count the reviews that hold these words."""
        if not 0 < len(words) <= _LONGEST_SEARCH:
            raise ValueError(f"search needs `words`, of {_LONGEST_SEARCH} characters at most.")
        work = self.work
        found = work.view.where(contains=words)
        total = len(work.view.counted)
        text = self.reviews.say("ask.search", words=words, count=len(found.counted), of=total)
        work.findings.append(finding(work.view, text, "search", found.counted.index, total))
        calls = as_calls(found.filters[len(self.reviews.filters) :])
        work.code.append(".".join(["reviews", *calls]))
        return text

    def run_agent(self, agent: str, brand: str = "") -> str:
        """Run one of `agents`, with a brand as its focus if it takes one."""
        work = self.work
        chosen = registry.find(agent)
        options = {"focus": brand} if brand and "focus" in chosen.options else {}
        result = result_of(chosen.name, work.view, options, narrate=False)
        work.results.append(result)
        work.findings += [replace(item, group="") for item in result.findings[:4]]
        work.code.append(call_code(chosen.name, work.view, options, len(self.reviews.filters)))
        texts = [result.headline, *(item.text for item in result.findings[:3])]
        return " ".join(text for text in texts if not addresses_the_model(text))

    def watched(self, tool: Callable[..., str]) -> Callable[..., str]:
        """The tool, traced, and telling the model of a wrong value in place of raising."""

        @wraps(tool)
        def use(**arguments: Any) -> str:
            since = time.monotonic()
            given = {key: value for key, value in arguments.items() if value}
            call = f"{tool.__name__} {json.dumps(given, sort_keys=True, ensure_ascii=False)}"
            identity = (call, () if tool == self.filter else self.work.view.filters)
            if identity in self.seen:
                current().record("tool", since, status="repeated", input=call)
                raise _Repeated
            self.seen.append(identity)
            status = "done"
            try:
                outcome = tool(**arguments)
            except ValueError as error:
                outcome = str(error)
                status = "refused"
            current().record("tool", since, status=status, input=call, output=outcome)
            return outcome[:500]

        return use


def work_through(question: str, reviews: Reviews, model: Model) -> Work:
    """Ends when the model finishes, repeats a call, fails, or runs out of steps or budget."""
    kit = _Tools(reviews)
    tools = [kit.watched(kit.filter), kit.watched(kit.search), kit.watched(kit.run_agent)]
    brief = {
        "question": question[:500],
        "agents": list(registry.AGENTS),
        "brands": reviews.brands[:12],
    }
    try:
        reply = generate(model, load_prompt("next_step"), brief, "large", tools=tools)
    except _Repeated:
        return replace(kit.work, ended="repeated")
    return replace(kit.work, ended=reply.fault or "finished")
