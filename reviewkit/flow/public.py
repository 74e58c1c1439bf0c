"""Running an agent by name, and `@rk.agent`."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from importlib import import_module
from typing import Any

from reviewkit.agents import OWN, register_built_in, registry
from reviewkit.flow.answer import Answer
from reviewkit.flow.scheduler import run_agent
from reviewkit.result import Result
from reviewkit.reviews.load import load
from reviewkit.reviews.view import Reviews
from reviewkit.running import current, within
from reviewkit.wording import Wording

# `open` finds a saved result's class among those imported.
__all__ = ["Answer", "agent", "prepared", "registry", "run"]
register_built_in()


def prepared(reviews: Any, language: str | None) -> Reviews:
    """The reviews, loaded if they are not yet, and worded in this language."""
    loaded = reviews if isinstance(reviews, Reviews) else load(reviews)
    if language is None or language == loaded.language:
        return loaded
    return replace(loaded, language=Wording(language).language)


def run(
    name: str,
    reviews: Any,
    /,
    *,
    language: str | None = None,
    fresh: bool = False,
    timeout: float | None = None,
    **options: Any,
) -> Result:
    with within(replace(current(), fresh=fresh)):
        return run_agent(name, prepared(reviews, language), options, timeout)


def _callable(own: registry.Agent) -> Callable[..., Result]:
    @wraps(own.function)
    def call(reviews: Any, *given: Any, **options: Any) -> Result:
        if len(given) > len(own.options):
            listed = ", ".join(own.options) or "none"
            raise TypeError(f"{own.name} takes the reviews and these options: {listed}.")
        return run(own.name, reviews, **dict(zip(own.options, given, strict=False)), **options)

    return call


def agent(
    function: Callable[..., Any] | None = None,
    *,
    needs: Sequence[str] = (),
    timeout: float = 900,
    version: int = 1,
) -> Any:
    """Register a function of the reviews as an agent: `rk.<name>`, workbench, `ask` and report.

    Parameters
    ----------
    function
        It may return a `Result`, a finding, a sentence, a DataFrame or a plotly figure, or a
        list or dict of them. Its other arguments are its options.
    needs
        Agents to run first. It receives each one's result as an argument of that name.
    timeout
        Seconds after which it is given up on.
    version
        Recorded in its results.

    Examples
    --------
    >>> import reviewkit as rk
    >>> @rk.agent
    ... def returns(reviews):
    ...     return f"{len(reviews.where(contains='return'))} came back."
    >>> rk.returns(["I returned it", "Lovely"]).headline
    '1 came back.'
    """

    def add(function: Callable[..., Any]) -> Callable[..., Result]:
        name = function.__name__
        taken = import_module("reviewkit").__all__
        if name in taken or not name.isidentifier() or name.startswith("__"):
            raise ValueError(
                f"{name!r} cannot name an agent: it is taken by reviewkit, or is no name. "
                "Rename the function."
            )
        if missing := set(needs) - set(inspect.signature(function).parameters):
            raise TypeError(
                f"{name} needs {min(missing)!r}, so it has to take an argument of that name."
            )
        registry.register(needs=tuple(needs), timeout=timeout, version=version)(function)
        OWN[name] = _callable(registry.find(name))
        return OWN[name]

    return add if function is None else add(function)
