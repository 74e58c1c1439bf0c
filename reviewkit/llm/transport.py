"""One request to a model through pydantic-ai, from any thread, Jupyter's included."""

import asyncio
import concurrent.futures
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from reviewkit.llm.prompts import Message, Prompt
from reviewkit.llm.settings import Model
from reviewkit.running import checkpoint

_FAULTS = {401: "key", 403: "key", 402: "balance", 404: "unknown_model", 429: "rate_limit"}
# OpenAI and Qwen report an empty balance under a status that usually means something else.
_NO_BALANCE = {"insufficient_quota", "arrearage"}


class Fault(Exception):
    """The model gave no answer. `kind` is a key of `data/wording/model.yaml`."""

    def __init__(self, kind: str) -> None:
        super().__init__(kind)
        self.kind = kind


@dataclass(frozen=True)
class Response:
    text: str
    tokens: int
    cut_off: bool = False


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """Jupyter's own loop is busy running the cell, so requests get a thread of their own."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


@cache
def _client(model: Model, name: str) -> Any:
    from openai import AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers import infer_provider_class

    # With a key always given, the SDK never reaches for one in the environment.
    client = AsyncOpenAI(
        api_key=model.api_key or "none",
        base_url=model.base_url,
        max_retries=0,
        organization="",
        project="",
    )
    provider = infer_provider_class(model.traits["profile"])(openai_client=client)  # type: ignore[call-arg]
    profile: Any = {
        **(provider.model_profile(name) or {}),
        "openai_chat_supports_max_completion_tokens": model.provider == "openai",
        "openai_chat_streaming_requires_finish_reason": True,
    }
    return OpenAIChatModel(name, provider=provider, profile=profile)


_preparing = threading.Lock()


def prepare(model: Model, name: str) -> Any:
    """The client. Its first import takes seconds, which no timeout should be charged for."""
    with _preparing:
        _loop()
        return _client(model, name)


def _history(messages: list[Message]) -> list[Any]:
    from pydantic_ai import messages as parts

    kinds = {"system": parts.SystemPromptPart, "user": parts.UserPromptPart}
    history: list[Any] = []
    for role, text in messages:
        if role == "assistant":
            history.append(parts.ModelResponse([parts.TextPart(text)]))
        else:
            history.append(parts.ModelRequest([kinds[role](text)]))
    return history


def _settings(model: Model, prompt: Prompt) -> Any:
    formats = {
        "schema": {
            "type": "json_schema",
            "json_schema": {"name": prompt.name, "schema": prompt.output},
        },
        "object": {"type": "json_object"},
    }
    extra = dict(model.traits.get("extra", {}))
    if model.traits["output"] in formats:
        extra["response_format"] = formats[model.traits["output"]]
    return {"max_tokens": prompt.max_tokens, "temperature": prompt.temperature, "extra_body": extra}


async def _request(
    client: Any,
    model: Model,
    prompt: Prompt,
    messages: list[Message],
    on_text: Callable[[str], None] | None,
) -> Response:
    from pydantic_ai import direct

    history = _history(messages)
    settings = _settings(model, prompt)
    if on_text or model.traits.get("stream"):
        async with direct.model_request_stream(client, history, model_settings=settings) as stream:
            async for _ in stream:
                if on_text:
                    on_text(stream.get().text or "")
            response = stream.get()
    else:
        response = await direct.model_request(client, history, model_settings=settings)
    return Response(
        response.text or "", response.usage.total_tokens, response.finish_reason == "length"
    )


def _refusal(status: int, body: object) -> str:
    """The kind of fault that an HTTP error stands for."""
    if isinstance(body, dict):
        codes = {str(body.get(key)).lower() for key in ("code", "type")}
        if codes & _NO_BALANCE:
            return "balance"
    if status in _FAULTS:
        return _FAULTS[status]
    return "server" if status >= 500 else "rejected"


def _fault(error: Exception) -> Fault:
    from httpx2 import ConnectError, ConnectTimeout
    from openai import APIStatusError
    from pydantic_ai.exceptions import ModelHTTPError

    if isinstance(error, TimeoutError):
        return Fault("timeout")
    if isinstance(error, ModelHTTPError | APIStatusError):
        return Fault(_refusal(error.status_code, error.body))
    # Each library on the way wraps the network's error in one of its own.
    cause: BaseException | None = error
    while cause is not None:
        if isinstance(cause, ConnectError | ConnectTimeout):
            return Fault("unreachable")
        cause = cause.__cause__
    return Fault("dropped")


def send(
    client: Any,
    model: Model,
    prompt: Prompt,
    messages: list[Message],
    timeout: float,
    on_text: Callable[[str], None] | None,
) -> Response:
    """Wait for the reply, or raise `Fault`. Stop and interrupts cancel the request."""
    request = asyncio.wait_for(_request(client, model, prompt, messages, on_text), timeout)
    future = asyncio.run_coroutine_threadsafe(request, _loop())
    try:
        while not concurrent.futures.wait([future], 0.02).done:
            checkpoint()
    finally:
        future.cancel()
    try:
        return future.result()
    except Exception as error:
        # The server's own words are not passed on: they can hold the key.
        raise _fault(error) from None
