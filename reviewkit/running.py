"""The run that the current code is part of: its id, its stop signal, its progress and its trace."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar
from uuid import uuid4

from reviewkit.errors import Cancelled

T = TypeVar("T")


@dataclass
class Spending:
    """What a run has used of its language-model budget."""

    calls: int = 0
    tokens: int = 0
    since: float | None = None
    fault: str | None = None  # once the model is known to be out of reach, nobody tries again
    lock: threading.Lock = field(default_factory=threading.Lock)

    @contextmanager
    def holding_back(self, tokens: int = 2500) -> Iterator[None]:
        """Keep one call's worth of the budget for afterwards."""
        self.calls, self.tokens = self.calls + 1, self.tokens + tokens
        try:
            yield
        finally:
            self.calls, self.tokens = self.calls - 1, self.tokens - tokens


@dataclass(frozen=True)
class Run:
    """Agents of one run share all of this but `agent` and `deadline`."""

    id: str = field(default_factory=lambda: uuid4().hex[:8])
    stop: threading.Event = field(default_factory=threading.Event)
    on_progress: Callable[[float], None] | None = None
    fresh: bool = False
    agent: str = ""
    deadline: float = float("inf")
    started: float = field(default_factory=time.monotonic)
    steps: list[dict[str, Any]] = field(default_factory=list)
    spending: Spending = field(default_factory=Spending)

    def record(self, step: str, since: float, **details: Any) -> None:
        """Add a step that began at `since` and ends now to the trace."""
        timing = {"start": since - self.started, "seconds": time.monotonic() - since}
        self.steps.append({"run": self.id, "agent": self.agent, "step": step, **timing, **details})


_current: ContextVar[Run | None] = ContextVar("run", default=None)


def current() -> Run:
    """The run in progress, or a new one."""
    return _current.get() or Run()


@contextmanager
def within(run: Run) -> Iterator[Run]:
    token = _current.set(run)
    try:
        yield run
    finally:
        _current.reset(token)


def checkpoint() -> None:
    """Long work calls this often, so that Stop and timeouts take effect."""
    run = _current.get()
    if run and (run.stop.is_set() or time.monotonic() > run.deadline):
        raise Cancelled


def progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """Report progress to the workbench, or with a bar once the work has taken three seconds."""
    from tqdm import tqdm

    report = current().on_progress
    for done, item in enumerate(
        tqdm(
            items,
            label,
            total,
            leave=False,
            delay=3,
            mininterval=0.5,
            disable=bool(report) or total < 2,
        ),
        1,
    ):
        checkpoint()
        if report:
            report(done / total)
        yield item
