"""Run agents in dependency order, independent ones together, and each one once."""

import contextvars
import queue
import threading
import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from reviewkit import running
from reviewkit.agents import registry
from reviewkit.agents.registry import Agent
from reviewkit.errors import Cancelled
from reviewkit.flow.execute import check_options, complete, execute
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.threads import LARGE

Plan = Mapping[str, Mapping[str, Any]]  # the options of each agent wanted
# Agents hold a few tables each; more at once would cost memory and gain no time.
_TOGETHER, _TOGETHER_WHEN_LARGE = 8, 2


def _order(plan: Plan) -> TopologicalSorter[str]:
    graph: dict[str, tuple[str, ...]] = {}
    waiting = list(plan)
    while waiting:
        if (name := waiting.pop(0)) not in graph:
            graph[name] = tuple(registry.find(name).needs)
            waiting += graph[name]
    order = TopologicalSorter(graph)
    try:
        order.prepare()
    except CycleError as error:
        raise ValueError(f"These agents need each other: {' → '.join(error.args[1])}.") from error
    return order


def schedule(
    reviews: Reviews,
    plan: Plan,
    *,
    timeout: float | None = None,
    narrate: bool = True,
    views: Mapping[str, Reviews] | None = None,
    errors: list[Exception] | None = None,
) -> Iterator[Result]:
    """Each result as it finishes. A failure, a timeout or Stop becomes a `failed` result.

    `views` gives an agent other reviews than the rest, such as one brand's.
    A thread cannot be killed, so an agent that is given up on runs to its next checkpoint, unheard.
    """
    for name, options in plan.items():
        check_options(registry.find(name), options)
    order, run, say = _order(plan), running.current(), reviews.say
    finished: queue.Queue[tuple[str, Result | Exception]] = queue.Queue()
    results: dict[str, Result] = {}
    started: dict[str, tuple[float, float]] = {}
    ready: list[str] = []

    def work(agent: Agent, deadline: float) -> None:
        try:
            with running.within(replace(run, agent=agent.name, deadline=deadline)):
                running.checkpoint()
                inputs = {need: results[need] for need in agent.needs}
                finished.put(
                    (
                        agent.name,
                        execute(
                            agent,
                            (views or {}).get(agent.name, reviews),
                            plan.get(agent.name, {}),
                            inputs,
                            narrate and agent.name in plan,
                        ),
                    )
                )
        except Exception as error:
            finished.put((agent.name, error))

    def start(name: str) -> None:
        agent, now = registry.find(name), time.monotonic()
        started[name] = now, min(run.deadline, now + (timeout or agent.timeout))
        if lacking := [
            results[need]
            for need in agent.needs
            if results[need].status in ("failed", "needs_input")
        ]:
            blocked = agent.result(
                say("notes.blocked", agent=lacking[0].agent, reason=lacking[0].headline),
                status=lacking[0].status,
            )
            finished.put((name, conclude(name, blocked)))
        else:
            threading.Thread(
                target=contextvars.copy_context().run,
                args=(work, agent, started[name][1]),
                daemon=True,
            ).start()

    def conclude(name: str, result: Result) -> Result:
        with running.within(run):
            return complete(
                result, registry.find(name), reviews, plan.get(name, {}), started[name][0]
            )

    def failure(name: str, error: Exception) -> Result:
        if not isinstance(error, Cancelled):
            reason = say("notes.failed", error=f"{type(error).__name__}: {error}")
            (errors if errors is not None else []).append(error)
        elif run.stop.is_set():
            reason = say("notes.stopped")
        else:
            reason = say("notes.timed_out", seconds=round(started[name][1] - started[name][0], 2))
        return conclude(name, registry.find(name).result(reason, status="failed"))

    try:
        while order.is_active():
            ready += order.get_ready()
            while ready and len(started) - len(results) < (
                _TOGETHER if len(reviews) < LARGE else _TOGETHER_WHEN_LARGE
            ):
                start(ready.pop(0))
            try:
                name, outcome = finished.get(timeout=0.02)
            except queue.Empty:
                late = (
                    name
                    for name, (_, deadline) in started.items()
                    if name not in results and (run.stop.is_set() or time.monotonic() > deadline)
                )
                name, outcome = next(late, ""), Cancelled()
            if name and name not in results:
                results[name] = outcome if isinstance(outcome, Result) else failure(name, outcome)
                order.done(name)
                yield results[name]
    except (KeyboardInterrupt, GeneratorExit):
        run.stop.set()
        raise


def run_agent(
    name: str, reviews: Reviews, options: Mapping[str, Any], timeout: float | None = None
) -> Result:
    """One agent's result, after those that it needs. Its errors are raised, with their traceback."""
    errors: list[Exception] = []
    results = {
        result.agent: result
        for result in schedule(reviews, {name: options}, timeout=timeout, errors=errors)
    }
    if errors:
        raise errors[0]
    return results[name]
