"""`rk.<agent>` and `@rk.agent`, made from the registry."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any

from reviewkit import running
from reviewkit.agents import register_built_in, registry
from reviewkit.export.stored import open_result as open
from reviewkit.flow.answer import Answer
from reviewkit.flow.scheduler import run_agent
from reviewkit.result import Result
from reviewkit.reviews.load import load
from reviewkit.reviews.view import Reviews
from reviewkit.wording import Wording

# `open` finds a saved result's class among those imported.
__all__ = ["Answer", "agent", "callable_agent", "open", "prepared", "registry"]
register_built_in()


def prepared(reviews: Any, language: str | None) -> Reviews:
    """The reviews, loaded if they are not yet, and worded in this language."""
    loaded = reviews if isinstance(reviews, Reviews) else load(reviews)
    return (
        loaded
        if language in (None, loaded.language)
        else replace(loaded, language=Wording(str(language)).language)
    )


def callable_agent(name: str) -> Callable[..., Result]:
    agent = registry.find(name)

    @wraps(agent.function)
    def call(
        reviews: Any,
        *given: Any,
        language: str | None = None,
        fresh: bool = False,
        timeout: float | None = None,
        **options: Any,
    ) -> Result:
        if len(given) > len(agent.options):
            raise TypeError(
                f"{name} takes the reviews and these options: {', '.join(agent.options) or 'none'}."
            )
        with running.within(replace(running.current(), fresh=fresh)):
            return run_agent(
                name,
                prepared(reviews, language),
                dict(zip(agent.options, given, strict=False)) | options,
                timeout,
            )

    return call


def agent(
    function: Callable[..., Any] | None = None,
    *,
    needs: Sequence[str] = (),
    timeout: float = 900,
    version: int = 1,
) -> Any:
    """Register a function of the reviews as an agent: `rk.<name>`, workbench, `ask` and report.

    It may return a `Result`, a sentence, a DataFrame or a plotly figure, or a list or dict of
    them. It receives the result of each agent in `needs` as an argument of that name.
    """

    def add(function: Callable[..., Any]) -> Callable[..., Result]:
        import reviewkit

        name = function.__name__
        if name in reviewkit.__all__ or not name.isidentifier():
            raise ValueError(
                f"{name!r} cannot name an agent: it is taken by reviewkit, or is no name. Rename the function."
            )
        if missing := set(needs) - set(inspect.signature(function).parameters):
            raise TypeError(
                f"{name} needs {min(missing)!r}, so it has to take an argument of that name."
            )
        registry.register(needs=tuple(needs), timeout=timeout, version=version)(function)
        return callable_agent(name)

    return add if function is None else add(function)
