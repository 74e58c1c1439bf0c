"""The agents that exist, and what each one declares."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from reviewkit.agents import BUILT_IN
from reviewkit.agents.scope import Scope, everything
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.wording import Wording

F = TypeVar("F", bound=Callable[..., Any])


def _options(function: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    _, *parameters = inspect.signature(function).parameters.values()
    return {parameter.name: parameter for parameter in parameters}


@dataclass(frozen=True)
class Agent:
    """`function` takes the reviews in scope, the result of each agent in `needs`, and options."""

    function: Callable[..., Any]
    scope: Callable[..., Scope] = everything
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
        """Those of its scope, then its own."""
        options = _options(self.scope) | _options(self.function)
        return {name: option for name, option in options.items() if name not in self.needs}

    def resolve(self, reviews: Reviews, options: Mapping[str, Any]) -> Scope:
        wanted = _options(self.scope)
        return self.scope(reviews, **{name: options[name] for name in options if name in wanted})

    def call(self, scope: Scope, options: Mapping[str, Any]) -> Any:
        """A function that takes `focus` gets the one that its scope resolved."""
        given = {**options, "focus": scope.focus} if scope.focus else options
        wanted = _options(self.function)
        return self.function(
            scope.reviews, **{name: given[name] for name in given if name in wanted}
        )

    def title(self, say: Wording) -> str:
        if self.name in BUILT_IN:
            return say(f"{self.name}.title")
        return self.name.replace("_", " ").capitalize()

    def purpose(self, say: Wording) -> str:
        if self.name in BUILT_IN:
            return say(f"{self.name}.purpose")
        return (inspect.getdoc(self.function) or "").split("\n")[0]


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
