"""Ask for structured output: cached, within the run's budget, traced, retried, then simplified."""

import contextvars
import hashlib
import json
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any, TypeVar

from reviewkit import running
from reviewkit.llm import transport
from reviewkit.llm.prompts import Message, Prompt
from reviewkit.llm.settings import Model, without_keys
from reviewkit.llm.transport import Fault, Response
from reviewkit.resources import cache_folder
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

    text, problem, position = (
        text.rpartition("</think>")[2],
        "The reply holds no complete JSON object.",
        0,
    )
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
    spending = running.current().spending
    with spending.lock:
        spending.since = spending.since or time.monotonic()
        left = spending.since + model.max_seconds - time.monotonic()
        if spending.fault:
            raise Fault(spending.fault)
        if (
            spending.calls >= model.max_calls
            or spending.tokens + tokens > model.max_tokens
            or left <= 0
        ):
            raise Fault("budget")
        spending.calls += 1
        spending.tokens += tokens
        return left


def _fetch(
    model: Model,
    name: str,
    prompt: Prompt,
    messages: list[Message],
    draft: int,
    on_text: Callable[[str], None] | None,
) -> tuple[Response, bool]:
    """The response, and whether it came from the cache."""
    run = running.current()
    identity = json.dumps(
        [
            messages,
            name,
            model.provider,
            model.base_url,
            prompt.temperature,
            prompt.max_tokens,
            draft,
        ]
    )
    kept = cache_folder() / "replies" / f"{hashlib.sha256(identity.encode()).hexdigest()}.json"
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


def generate(
    model: Model,
    prompt: Prompt,
    data: dict[str, Any],
    tier: str = "small",
    draft: int = 0,
    on_text: Callable[[str], None] | None = None,
) -> Reply:
    """On an invalid reply: ask again with the error, twice at most; then with the simple prompt."""
    run, messages, fault = running.current(), prompt.render(data), "invalid"
    for attempt, writer in enumerate(["model", *["retry"] * RETRIES, "simple"]):
        messages = prompt.render(data, simple=True) if writer == "simple" else messages
        sent = without_keys("\n".join(f"{role}: {text}" for role, text in messages))
        since, response, cached = time.monotonic(), Response("", 0), False
        try:
            response, cached = _fetch(
                model,
                model.name if tier == "large" else model.small,
                prompt,
                messages,
                draft + 100 * attempt,
                on_text,
            )
            value, status = parse(response.text, prompt.output), "valid"
        except ValueError as error:
            value, status, fault = None, "invalid", "invalid"
            problem = "It was cut off; be briefer." if response.cut_off else str(error)
            messages = [
                *messages[:2],
                ("assistant", response.text.strip()[:600] or "(blank)"),
                ("user", f"That reply was not valid. {problem} Reply with the json object only."),
            ]
        except Fault as error:
            value, status, fault = None, error.kind, error.kind
        run.record(
            "call",
            since,
            status=status,
            prompt=prompt.name,
            version=prompt.version,
            input=sent,
            output=response.text,
            tokens=0 if cached else response.tokens,
            retries=attempt,
            cached=cached,
        )
        if value is not None:
            return Reply(value, writer)
        if fault != "invalid" and (
            fault not in _PASSING or attempt == RETRIES or run.spending.fault
        ):
            run.spending.fault = run.spending.fault or (None if fault == "budget" else fault)
            break
        time.sleep(0.5 * (attempt + 1) * (fault == "rate_limit"))
    return Reply(None, "composer", fault)
