"""Analysis of e-commerce reviews in Chinese and English. Start with `load`.

Names are imported on first use, so that importing the package is quick.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from reviewkit.agents import BUILT_IN

_HOMES = {
    "load": "reviews.load",
    "datasets": "reviews.datasets",
    "Reviews": "reviews.view",
    "LoadError": "errors",
    "NeedsInput": "errors",
    "Result": "result",
    "Finding": "result",
    "finding": "agents.evidence",
    "open": "flow.public",
    "agent": "flow.public",
    "report": "flow.report",
    "ask": "flow.ask",
    "Conversation": "flow.ask",
    "correct_route": "flow.router",
    "compare_prompts": "flow.experiments",
    "compare_writers": "flow.experiments",
    "check_copy": "writing.rules",
    "use_model": "llm.settings",
    "Workbench": "workbench.app",
}
__all__ = [*_HOMES, *BUILT_IN]


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    if name in _HOMES:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    if not name.startswith("_") and find_spec(f"{__name__}.{name}") is None:
        public = import_module(f"{__name__}.flow.public")
        if name in public.registry.AGENTS:
            return public.callable_agent(name)
    raise AttributeError(f"reviewkit has no {name!r}. It has: {', '.join(__all__)}.")


def __dir__() -> list[str]:
    return __all__
