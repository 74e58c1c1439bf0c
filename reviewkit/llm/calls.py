"""Ask for structured output: cached, within the run's budget, traced, retried, then simplified."""

import contextvars
import hashlib
import json
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from reviewkit.llm import transport
from reviewkit.llm.prompts import Message, Prompt
from reviewkit.llm.settings import Model, without_keys
from reviewkit.llm.transport import Fault, Response
from reviewkit.resources import cache_folder
from reviewkit.running import Run, current
from reviewkit.saving import write_atomically

T = TypeVar("T")
RETRIES = 2
_PASSING = ("rate_limit", "server", "dropped")


@dataclass(frozen=True)
class Reply:
    """`writer` is `model`, `retry` or `simple`; or `composer`, with the `fault`, if none worked."""

    value: dict[str, Any] | None
    writer: str
    fault: str = ""


@dataclass(frozen=True)
class _Outcome:
    """How one call went. `status` is `valid`, `invalid` or the kind of fault."""

    status: str
    response: Response
    cached: bool = False
    value: dict[str, Any] | None = None
    problem: str = ""  # what to tell the model about an invalid reply


def estimate_tokens(text: str) -> int:
    return len(text.encode()) // 3 + 1


def together(tasks: Iterable[Callable[[], T]]) -> list[T]:
    """Run calls in parallel, all within the current run."""
    with ThreadPoolExecutor(8) as pool:
        futures = [pool.submit(contextvars.copy_context().run, task) for task in tasks]
        return [future.result() for future in futures]


def parse(text: str, schema: dict[str, Any]) -> dict[str, Any]:
    """The object in a reply, whatever fences, chatter or thinking surround it."""
    import jsonschema

    text = text.rpartition("</think>")[2]
    problem = "The reply holds no complete JSON object."
    position = 0
    while (position := text.find("{", position)) >= 0:
        try:
            value, position = json.JSONDecoder(strict=False).raw_decode(text, position)
            jsonschema.validate(value, schema)
            return dict(value)
        except (json.JSONDecodeError, RecursionError):
            position += 1
        except jsonschema.ValidationError as error:
            problem = f"At {error.json_path}: {error.message[-200:]}"
    raise ValueError(problem)


def _reserve(model: Model, tokens: int) -> float:
    """Take a call and its greatest possible cost from the budget; returns the seconds left."""
    spending = current().spending
    with spending.lock:
        spending.since = spending.since or time.monotonic()
        left = spending.since + model.max_seconds - time.monotonic()
        if spending.fault:
            raise Fault(spending.fault)
        no_calls = spending.calls >= model.max_calls
        no_tokens = spending.tokens + tokens > model.max_tokens
        if no_calls or no_tokens or left <= 0:
            raise Fault("budget")
        spending.calls += 1
        spending.tokens += tokens
        return left


def _cache_file(
    model: Model, name: str, prompt: Prompt, messages: list[Message], draft: int
) -> Path:
    settings = [model.provider, model.base_url, prompt.temperature, prompt.max_tokens]
    identity = json.dumps([messages, name, *settings, draft])
    return cache_folder() / "replies" / f"{hashlib.sha256(identity.encode()).hexdigest()}.json"


def _fetch(
    model: Model,
    name: str,
    prompt: Prompt,
    messages: list[Message],
    draft: int,
    on_text: Callable[[str], None] | None,
) -> tuple[Response, bool]:
    """The response, and whether it came from the cache."""
    run = current()
    kept = _cache_file(model, name, prompt, messages, draft)
    if not run.fresh:
        with suppress(OSError, ValueError, TypeError):
            return Response(**json.loads(kept.read_bytes())), True
    client = transport.prepare(model, name)
    sent = estimate_tokens("".join(text for _, text in messages))
    left = _reserve(model, sent + prompt.max_tokens)
    response = transport.send(client, model, prompt, messages, min(model.timeout, left), on_text)
    response = replace(
        response,
        text=without_keys(response.text),
        tokens=response.tokens or sent + estimate_tokens(response.text),
    )
    with run.spending.lock:
        run.spending.tokens += response.tokens - sent - prompt.max_tokens
    with suppress(OSError):  # a read-only cache only costs another call
        write_atomically(kept, json.dumps(asdict(response)).encode())
    return response, False


def _call(
    model: Model,
    name: str,
    prompt: Prompt,
    messages: list[Message],
    draft: int,
    on_text: Callable[[str], None] | None,
) -> _Outcome:
    """Fetch one reply and check it against the prompt's schema."""
    response = Response("", 0)
    cached = False
    try:
        response, cached = _fetch(model, name, prompt, messages, draft, on_text)
        return _Outcome("valid", response, cached, value=parse(response.text, prompt.output))
    except ValueError as error:
        problem = "It was cut off; be briefer." if response.cut_off else str(error)
        return _Outcome("invalid", response, cached, problem=problem)
    except Fault as error:
        return _Outcome(error.kind, response)


def _trace(
    run: Run, since: float, prompt: Prompt, messages: list[Message], outcome: _Outcome, attempt: int
) -> None:
    run.record(
        "call",
        since,
        status=outcome.status,
        prompt=prompt.name,
        version=prompt.version,
        input=without_keys("\n".join(f"{role}: {text}" for role, text in messages)),
        output=outcome.response.text,
        tokens=0 if outcome.cached else outcome.response.tokens,
        retries=attempt,
        cached=outcome.cached,
    )


def _with_correction(messages: list[Message], outcome: _Outcome) -> list[Message]:
    """The first two messages, the invalid reply, and what was wrong with it."""
    return [
        *messages[:2],
        ("assistant", outcome.response.text.strip()[:600] or "(blank)"),
        ("user", f"That reply was not valid. {outcome.problem} Reply with the json object only."),
    ]


def _worth_retrying(run: Run, fault: str, attempt: int) -> bool:
    return fault in _PASSING and attempt != RETRIES and not run.spending.fault


def _give_up(run: Run, fault: str) -> None:
    """Spare the run's other calls the same fault. A smaller call may still fit the budget."""
    if fault != "budget" and not run.spending.fault:
        run.spending.fault = fault


def generate(
    model: Model,
    prompt: Prompt,
    data: dict[str, Any],
    tier: str = "small",
    draft: int = 0,
    on_text: Callable[[str], None] | None = None,
) -> Reply:
    """On an invalid reply: ask again with the error, twice at most; then with the simple prompt."""
    run = current()
    name = model.name if tier == "large" else model.small
    messages = prompt.render(data)
    for attempt, writer in enumerate(["model", *["retry"] * RETRIES, "simple"]):
        if writer == "simple":
            messages = prompt.render(data, simple=True)
        since = time.monotonic()
        # Each attempt has its own number, or the cache would repeat an invalid reply.
        outcome = _call(model, name, prompt, messages, draft + 100 * attempt, on_text)
        _trace(run, since, prompt, messages, outcome, attempt)
        if outcome.status == "valid":
            return Reply(outcome.value, writer)
        if outcome.status == "invalid":
            messages = _with_correction(messages, outcome)
        elif not _worth_retrying(run, outcome.status, attempt):
            _give_up(run, outcome.status)
            break
        elif outcome.status == "rate_limit":
            time.sleep(0.5 * (attempt + 1))
    return Reply(None, "composer", outcome.status)
