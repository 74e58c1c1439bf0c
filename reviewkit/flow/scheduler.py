"""Run agents in dependency order, independent ones together, and each one once."""

import contextvars
import queue
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from joblib import parallel_config

from reviewkit.agents import registry
from reviewkit.content import Status
from reviewkit.errors import Cancelled
from reviewkit.flow.execute import Job, checked_options, complete, execute
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.running import Run, checkpoint, current, within
from reviewkit.threads import LARGE, chosen_backend

Plan = Mapping[str, Mapping[str, Any]]  # the options of each agent wanted
Outcome = tuple[str, Result | Exception]
# Agents hold a few tables each; more at once would cost memory and gain no time.
_TOGETHER = 8
_TOGETHER_WHEN_LARGE = 2


def _with_needs(plan: Plan) -> dict[str, tuple[str, ...]]:
    graph: dict[str, tuple[str, ...]] = {}
    waiting = list(plan)
    while waiting:
        name = waiting.pop(0)
        if name not in graph:
            graph[name] = tuple(registry.find(name).needs)
            waiting += graph[name]
    return graph


def _order(graph: Mapping[str, tuple[str, ...]]) -> TopologicalSorter[str]:
    order = TopologicalSorter(graph)
    try:
        order.prepare()
    except CycleError as error:
        raise ValueError(f"These agents need each other: {' → '.join(error.args[1])}.") from error
    return order


def _on_backend(backend: Any) -> AbstractContextManager[Any]:
    """joblib's settings belong to one thread, so each agent's thread takes them over."""
    return nullcontext() if backend is None else parallel_config(backend=backend)


@dataclass
class _Board:
    """The jobs of one run: which have started, and what has come of them."""

    jobs: Mapping[str, Job]
    run: Run
    timeout: float | None
    errors: list[Exception]
    started: dict[str, float] = field(default_factory=dict)
    deadlines: dict[str, float] = field(default_factory=dict)  # of those still at work
    results: dict[str, Result] = field(default_factory=dict)
    outcomes: queue.Queue[Outcome] = field(default_factory=queue.Queue)

    def start(self, name: str) -> None:
        job = self.jobs[name]
        self.started[name] = time.monotonic()
        limit = self.started[name] + (self.timeout or job.agent.timeout)
        self.deadlines[name] = min(self.run.deadline, limit)
        inputs = {need: self.results[need] for need in job.agent.needs}
        for need in inputs.values():
            if need.status in ("failed", "needs_input"):
                reason = job.reviews.say("notes.blocked", agent=need.agent, reason=need.headline)
                self.outcomes.put((name, self._unfinished(name, reason, need.status)))
                return
        run = replace(self.run, agent=name, deadline=self.deadlines[name])
        work = (self._work, job, inputs, run, chosen_backend())
        threading.Thread(target=contextvars.copy_context().run, args=work, daemon=True).start()

    def _work(self, job: Job, inputs: Mapping[str, Result], run: Run, backend: Any) -> None:
        try:
            with within(run), _on_backend(backend):
                checkpoint()
                self.outcomes.put((job.agent.name, execute(job, inputs)))
        except Exception as error:
            self.outcomes.put((job.agent.name, error))

    def next_result(self) -> Result:
        """Wait until an agent finishes, fails, is stopped or runs out of time."""
        name, outcome = self._next_outcome()
        result = outcome if isinstance(outcome, Result) else self._failure(name, outcome)
        self.results[name] = result
        del self.deadlines[name]
        return result

    def _next_outcome(self) -> Outcome:
        while True:
            try:
                name, outcome = self.outcomes.get(timeout=0.02)
                if name in self.deadlines:
                    return name, outcome
            except queue.Empty:
                for name, deadline in self.deadlines.items():
                    if self.run.stop.is_set() or time.monotonic() > deadline:
                        return name, Cancelled()

    def _failure(self, name: str, error: Exception) -> Result:
        say = self.jobs[name].reviews.say
        if not isinstance(error, Cancelled):
            self.errors.append(error)
            reason = say("notes.failed", error=f"{type(error).__name__}: {error}")
        elif self.run.stop.is_set():
            reason = say("notes.stopped")
        else:
            seconds = round(self.deadlines[name] - self.started[name], 2)
            reason = say("notes.timed_out", seconds=seconds)
        return self._unfinished(name, reason, "failed")

    def _unfinished(self, name: str, reason: str, status: Status) -> Result:
        job = self.jobs[name]
        with within(self.run):
            return complete(job.agent.result(reason, status=status), job, None, self.started[name])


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

    `views` gives an agent other reviews than the rest, and `errors` collects what agents raise.
    A thread cannot be killed, so an agent that is given up on runs to its next checkpoint, unheard.
    """
    graph = _with_needs(plan)
    jobs = {}
    for name in graph:
        agent = registry.find(name)
        options = checked_options(agent, plan.get(name, {}))
        jobs[name] = Job(agent, (views or {}).get(name, reviews), options, narrate and name in plan)
    board = _Board(jobs, current(), timeout, [] if errors is None else errors)
    together = _TOGETHER if len(reviews) < LARGE else _TOGETHER_WHEN_LARGE
    order = _order(graph)
    ready: list[str] = []
    try:
        while order.is_active():
            ready += order.get_ready()
            while ready and len(board.deadlines) < together:
                board.start(ready.pop(0))
            result = board.next_result()
            order.done(result.agent)
            yield result
    except (KeyboardInterrupt, GeneratorExit):
        board.run.stop.set()
        raise


def result_of(name: str, reviews: Reviews, options: Mapping[str, Any], **settings: Any) -> Result:
    """One agent's result, after those that it needs, with the settings of `schedule`."""
    results = {result.agent: result for result in schedule(reviews, {name: options}, **settings)}
    return results[name]


def run_agent(
    name: str, reviews: Reviews, options: Mapping[str, Any], timeout: float | None = None
) -> Result:
    """The same, but an agent's error is raised, with its traceback."""
    errors: list[Exception] = []
    result = result_of(name, reviews, options, timeout=timeout, errors=errors)
    if errors:
        raise errors[0]
    return result
