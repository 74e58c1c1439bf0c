"""Every request passes through here: the cache, the run's budget, the timeout and the trace."""

import asyncio
import hashlib
import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic_ai.exceptions import ModelHTTPError
from pydantic_ai.messages import ModelMessage, ModelResponse, TextPart
from pydantic_ai.models.wrapper import WrapperModel

from reviewkit.llm import providers
from reviewkit.llm.faults import Fault, fault_of
from reviewkit.llm.prompts import Prompt, estimate_tokens
from reviewkit.llm.settings import Model, without_keys
from reviewkit.resources import cache_folder
from reviewkit.running import current
from reviewkit.saving import write_atomically

ROOM_TO_THINK = 4000
_RESPONSE = TypeAdapter(ModelResponse)
_KEPT = TypeAdapter(tuple[str, ModelResponse])  # the writer, and the reply


def _texts(message: ModelMessage) -> Iterator[tuple[str, str]]:
    for part in message.parts:
        if part.part_kind == "tool-call":
            yield "call", f"{part.tool_name} {part.args_as_json_str()}"
        elif part.part_kind != "thinking":
            yield part.part_kind.removesuffix("-prompt"), str(getattr(part, "content", ""))


def _transcript(messages: Sequence[ModelMessage]) -> str:
    return "\n".join(f"{kind}: {text}" for each in messages for kind, text in _texts(each))


def _spent_on_thought(response: ModelResponse) -> bool:
    """Some servers hide the thought, and then the only sign is that no answer was begun."""
    thought = response.thinking or response.usage.details.get("reasoning_tokens")
    begun = "{" in (response.text or "")
    return response.finish_reason == "length" and bool(thought or not begun)


class Meter(WrapperModel):
    """The model for one task. A reply stays open until `close` is told whether it was valid."""

    def __init__(
        self,
        model: Model,
        name: str,
        prompt: Prompt,
        task: list[Any],
        on_text: Callable[[str], None] | None,
    ) -> None:
        self.connection = providers.connect(model, name)
        super().__init__(self.connection.chat)
        self.model = model
        self.prompt = prompt
        self.on_text = on_text
        self.run = current()
        # All that the next reply depends on. Failed attempts are no part of it.
        self.task: list[Any] = [model.provider, model.base_url, name, *task]
        self.task += [prompt.temperature, prompt.max_tokens]
        self.writer = "model"
        self.failures = 0
        self.reply = ModelResponse([])
        self.step: dict[str, Any] = {}

    def seconds_left(self) -> float:
        since = self.run.spending.since or time.monotonic()
        return since + self.model.max_seconds - time.monotonic()

    def _reserve(self, least: int) -> int:
        """Take a call and its greatest possible cost from the budget; returns the room to think."""
        spending = self.run.spending
        with spending.lock:
            spending.since = spending.since or time.monotonic()
            if spending.fault:
                raise Fault(spending.fault)
            spare = self.model.max_tokens - spending.tokens - least
            if spending.calls >= self.model.max_calls or spare < 0 or self.seconds_left() <= 0:
                raise Fault("budget")
            room = min(ROOM_TO_THINK, spare) if self.connection.thinks else 0
            spending.calls += 1
            spending.tokens += least + room
            return room

    def _refund(self, tokens: int) -> None:
        with self.run.spending.lock:
            self.run.spending.tokens -= tokens

    def _cache_file(self) -> Path:
        digest = hashlib.sha256(json.dumps(self.task).encode()).hexdigest()
        return cache_folder() / "replies" / f"{digest}.json"

    def _recall(self) -> bool:
        if not (self.run.fresh or self.failures):
            with suppress(OSError, ValueError):
                self.writer, self.reply = _KEPT.validate_json(self._cache_file().read_bytes())
                return True
        return False

    async def _send(
        self, messages: list[ModelMessage], settings: Any, params: Any
    ) -> ModelResponse:
        if not (self.on_text or self.connection.traits.get("stream")):
            return await self.wrapped.request(messages, settings, params)
        async with self.wrapped.request_stream(messages, settings, params) as stream:
            async for _ in stream:
                if self.on_text:
                    self.on_text(without_keys(stream.get().text or ""))
            return stream.get()

    async def _buy(self, messages: list[ModelMessage], given: Any, params: Any) -> ModelResponse:
        """One request, paid for from the budget."""
        tools = [(tool.description, tool.parameters_json_schema) for tool in params.function_tools]
        sent = estimate_tokens(f"{self.step['input']}{tools}")
        room = self._reserve(sent + self.prompt.max_tokens)
        reserved = sent + self.prompt.max_tokens + room
        settings = given | self.connection.settings(self.prompt, room)
        seconds = min(self.model.timeout, self.seconds_left())
        try:
            response = await asyncio.wait_for(self._send(messages, settings, params), seconds)
        except TimeoutError:
            raise Fault("timeout" if seconds == self.model.timeout else "budget") from None
        except Exception as error:
            fault = fault_of(error, self.connection.traits.get("errors", {}))
            if isinstance(error, ModelHTTPError) and not error.in_stream:
                self._refund(reserved)  # a request that is turned away costs no tokens
                if fault.kind == "rejected" and self.connection.learn(str(error.body), settings):
                    fault = Fault("setting", retry_after=0)
            raise fault from None
        written = f"{response.thinking or ''}{_transcript([response])}"
        self.step["tokens"] = response.usage.total_tokens or sent + estimate_tokens(written)
        self._refund(reserved - self.step["tokens"])
        if response.finish_reason == "content_filter":
            raise Fault("filtered")
        self.connection.thinks = self.connection.thinks or _spent_on_thought(response)
        document = _RESPONSE.dump_json(replace(response, provider_url=None)).decode()
        return _RESPONSE.validate_json(without_keys(document))

    async def request(
        self, messages: list[ModelMessage], model_settings: Any, model_request_parameters: Any
    ) -> ModelResponse:
        self.close("invalid")  # or it would be closed by now
        self.step = {"since": time.monotonic(), "input": _transcript(messages), "tokens": 0}
        self.step["cached"] = self._recall()
        try:
            if not self.step["cached"]:
                self.reply = ModelResponse([])
                self.reply = await self._buy(messages, model_settings, model_request_parameters)
        except Fault as fault:
            self.close(fault.kind)
            raise
        if self.problem():
            # Servers refuse an empty turn in the next request, and a long one wastes its budget.
            return ModelResponse([TextPart((self.reply.text or "").strip()[:600] or "(blank)")])
        return replace(self.reply)

    def problem(self) -> str:
        """Why the reply is of no use, whatever it says."""
        if self.reply.finish_reason == "length":
            return "It was cut off; be briefer."
        return "" if self.reply.tool_calls or (self.reply.text or "").strip() else "It was blank."

    def close(self, status: str) -> None:
        """Trace the open reply, if there is one, and keep it if it is valid."""
        if not self.step:
            return
        step = self.step
        self.step = {}
        # A reply that once needed a second try must not pass for a first one when it is recalled.
        mended = step["cached"] and self.writer != "model"
        self.run.record(
            "call",
            step["since"],
            status=self.writer if mended else status,
            prompt=self.prompt.name,
            version=self.prompt.version,
            input=without_keys(step["input"]),
            output="\n".join(text for _, text in _texts(self.reply)),
            tokens=step["tokens"],
            retries=self.failures,
            cached=step["cached"],
        )
        self.failures = 0 if status == "valid" else self.failures + 1
        if status not in ("valid", "setting") and self.writer == "model":
            self.writer = "retry"
        if status == "valid" and not step["cached"]:
            with suppress(OSError):  # a read-only cache only costs another call
                write_atomically(self._cache_file(), _KEPT.dump_json((self.writer, self.reply)))
