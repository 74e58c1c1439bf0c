"""One task as a pydantic-ai agent, which validates replies, asks again and runs the tools."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pydantic_ai
from pydantic import ValidationError
from pydantic_ai import Agent, ModelRetry, NativeOutput, PromptedOutput, StructuredDict, Tool
from pydantic_ai.capabilities import AbstractCapability, RetryOnModelErrors
from pydantic_ai.exceptions import UnexpectedModelBehavior, UsageLimitExceeded
from pydantic_ai.usage import UsageLimits

from reviewkit.llm.faults import Fault
from reviewkit.llm.meter import Meter

# The banner prints into the notebook, and starts a check for updates over the network.
pydantic_ai.BANNER_ENABLED = False

RETRIES = 2
MAX_STEPS = 6
_LONGEST_WAIT = 60
_PASSING = ("rate_limit", "server", "dropped", "empty", "setting")


def _objects(text: str) -> Iterator[str]:
    """The JSON objects in a reply, whatever fences, chatter or thinking surround them."""
    text = text.rpartition("</think>")[2]
    position = 0
    while (position := text.find("{", position)) >= 0:
        try:
            value, position = json.JSONDecoder(strict=False).raw_decode(text, position)
        except (json.JSONDecodeError, RecursionError):
            position += 1
        else:
            yield json.dumps(value)


@dataclass
class _Hooks(AbstractCapability[Any]):
    meter: Meter

    async def wrap_output_validate(self, ctx: Any, *, output: Any, handler: Any, **_: Any) -> Any:
        problem = self.meter.problem()
        for candidate in () if problem else _objects(output):
            try:
                return await handler(candidate)
            except ValidationError as error:
                problem = error.errors()[0]["msg"][-400:]
        problem = problem or "It holds no complete JSON object."
        raise ModelRetry(f"That reply was not valid. {problem} Reply with the json object only.")

    async def wrap_tool_execute(
        self, ctx: Any, *, call: Any, args: Any, handler: Any, **_: Any
    ) -> Any:
        self.meter.close("valid")
        outcome = await handler(args)
        self.meter.task.append([call.tool_name, args, outcome])
        return outcome

    async def before_model_request(self, ctx: Any, request_context: Any) -> Any:
        """Trace the calls that reached no tool, for a wrong name or wrong arguments."""
        for part in request_context.messages[-1].parts:
            if getattr(part, "outcome", "") == "retried":
                details = {"input": part.tool_name, "output": part.model_response_str()}
                self.meter.run.record("tool", time.monotonic(), status="refused", **details)
        return request_context


def _output_type(meter: Meter) -> Any:
    """The schema is already in the prompt's own words, so pydantic-ai adds none."""
    shape = StructuredDict({"type": "object", **meter.prompt.output}, validate=True)
    if meter.connection.traits["output"] == "schema":
        return NativeOutput(shape, name=meter.prompt.name, strict=False, template=False)
    return PromptedOutput(shape, template=False)


def _agent(meter: Meter, system: str, tools: Sequence[Callable[..., str]], retries: int) -> Any:
    def may_pass(error: Exception) -> bool:
        if not isinstance(error, Fault) or meter.run.spending.fault:
            return False
        return error.kind in _PASSING and (error.retry_after or 0) < meter.seconds_left()

    again: Any = RetryOnModelErrors(
        retry_on=may_pass, max_attempts=RETRIES + 1, initial_delay=0.5, max_delay=_LONGEST_WAIT
    )
    return Agent(
        meter,
        name=meter.prompt.name,
        system_prompt=system,
        output_type=str if tools else _output_type(meter),
        tools=[Tool(tool, sequential=True, strict=False) for tool in tools],
        retries=retries,
        # The announcement would tell the model to obey <system> tags in the user's message.
        model_settings={"framing_announcement": "never"},
        capabilities=[_Hooks(meter), again],
    )


async def answer(
    meter: Meter, data: dict[str, Any], tools: Sequence[Callable[..., str]]
) -> dict[str, Any]:
    """The valid reply to the prompt, or else to its simple form. Raises `Fault` if there is none."""
    limits = UsageLimits(request_limit=MAX_STEPS + RETRIES + 1, tool_calls_limit=MAX_STEPS)
    for simple in (False, True):
        (_, system), (_, user) = meter.prompt.render(data, simple, schema=not tools)
        agent = _agent(meter, system, tools, 0 if simple else RETRIES)
        try:
            result = await agent.run(user, usage_limits=limits)
        except UsageLimitExceeded:
            meter.close("steps")
            raise Fault("steps") from None
        except UnexpectedModelBehavior:
            meter.close("invalid")
            meter.writer = "simple"
        else:
            meter.close("invalid" if meter.problem() else "valid")
            return {} if tools else result.output
    raise Fault("invalid")
