"""The agents that exist, and what each one declares."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from reviewkit.agents import BUILT_IN
from reviewkit.result import Result
from reviewkit.wording import Wording

F = TypeVar("F", bound=Callable[..., Any])


@dataclass(frozen=True)
class Agent:
    """`function` takes the reviews, the result of each agent in `needs` by name, and options."""

    function: Callable[..., Any]
    needs: Sequence[str] = ()
    tables: Mapping[str, str] = field(default_factory=dict)  # always present, with these columns
    result: type[Result] = Result
    tier: Literal["small", "large"] = "small"
    timeout: float = 900
    version: int = 1

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def options(self) -> dict[str, inspect.Parameter]:
        _, *parameters = inspect.signature(self.function).parameters.values()
        return {option.name: option for option in parameters if option.name not in self.needs}

    def title(self, say: Wording) -> str:
        return (
            say(f"{self.name}.title")
            if self.name in BUILT_IN
            else self.name.replace("_", " ").capitalize()
        )

    def purpose(self, say: Wording) -> str:
        return (
            say(f"{self.name}.purpose")
            if self.name in BUILT_IN
            else (inspect.getdoc(self.function) or "").split("\n")[0]
        )


AGENTS: dict[str, Agent] = {}


def register(**declared: Any) -> Callable[[F], F]:
    def add(function: F) -> F:
        AGENTS[function.__name__] = Agent(function, **declared)
        return function

    return add


def find(name: str) -> Agent:
    if name not in AGENTS:
        raise ValueError(f"There is no agent {name!r}. The agents are: {', '.join(AGENTS)}.")
    return AGENTS[name]
