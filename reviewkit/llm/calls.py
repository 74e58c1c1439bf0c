"""Ask a model for structured output, from any thread, Jupyter's included."""

import asyncio
import contextvars
import threading
from collections.abc import Callable, Coroutine, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from reviewkit.llm.prompts import Prompt
from reviewkit.llm.prompts import estimate_tokens as estimate_tokens
from reviewkit.llm.settings import Model
from reviewkit.running import checkpoint, current

T = TypeVar("T")
# These say nothing of the next call, which may be smaller or about other reviews.
_OF_ONE_CALL = ("budget", "filtered", "rejected", "setting", "empty", "invalid", "steps")
_starting = threading.Lock()


@dataclass(frozen=True)
class Reply:
    """`writer` is `model`, `retry` or `simple`; or `composer`, with the `fault`, if none worked."""

    value: dict[str, Any] | None
    writer: str
    fault: str = ""


def together(tasks: Iterable[Callable[[], T]]) -> list[T]:
    """Run calls in parallel, all within the current run."""
    with ThreadPoolExecutor(8) as pool:
        futures = [pool.submit(contextvars.copy_context().run, task) for task in tasks]
        return [future.result() for future in futures]


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """Jupyter's own loop is busy running the cell, so requests get a thread of their own."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def _wait_for(work: Coroutine[Any, Any, T]) -> T:
    """Stop and interrupts cancel the work."""
    with _starting:
        future = asyncio.run_coroutine_threadsafe(work, _loop())
    try:
        while not wait([future], 0.02).done:
            checkpoint()
    finally:
        future.cancel()
    return future.result()


def generate(
    model: Model,
    prompt: Prompt,
    data: dict[str, Any],
    tier: str = "small",
    draft: int = 0,
    on_text: Callable[[str], None] | None = None,
    tools: Sequence[Callable[..., str]] = (),
) -> Reply:
    """On an invalid reply: ask again with the error, twice at most; then with the simple prompt.

    Given `tools`, the model calls them until it is done, and the value is empty.
    """
    with _starting:  # pydantic-ai takes seconds to import, so not before it is needed
        from reviewkit.llm.exchange import answer
        from reviewkit.llm.faults import Fault
        from reviewkit.llm.meter import Meter

    checkpoint()
    name = model.name if tier == "large" else model.small
    try:
        meter = Meter(model, name, prompt, [prompt.render(data), draft], on_text)
        value = _wait_for(answer(meter, data, tools))
    except Fault as fault:
        spending = current().spending
        if fault.kind not in _OF_ONE_CALL:
            spending.fault = spending.fault or fault.kind
        return Reply(None, "composer", fault.kind)
    return Reply(value, meter.writer)
