"""One file or folder an agent: reviews in, result out. Importing it registers the agent."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

BUILT_IN = (
    "summary",
    "points",
    "sentiment",
    "topics",
    "competitor",
    "drivers",
    "alerts",
    "needs",
    "lifetime",
    "marketing",
)
OWN: dict[str, Callable[..., Any]] = {}  # the analyst's agents, as `rk.<name>` gives them


def register_built_in() -> None:
    for name in BUILT_IN:
        import_module(f"{__name__}.{name}")
