"""Analysis of e-commerce reviews in Chinese and English. Start with `load`.

Names are imported on first use, so that importing the package is quick.
"""

import sys
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from reviewkit.agents import BUILT_IN, OWN

if TYPE_CHECKING:
    from reviewkit.agents.evidence import finding as finding
    from reviewkit.api import alerts as alerts
    from reviewkit.api import competitor as competitor
    from reviewkit.api import drivers as drivers
    from reviewkit.api import lifetime as lifetime
    from reviewkit.api import marketing as marketing
    from reviewkit.api import needs as needs
    from reviewkit.api import open as open
    from reviewkit.api import points as points
    from reviewkit.api import reading_cost as reading_cost
    from reviewkit.api import sentiment as sentiment
    from reviewkit.api import summary as summary
    from reviewkit.api import topics as topics
    from reviewkit.asking.ask import Conversation as Conversation
    from reviewkit.asking.ask import ask as ask
    from reviewkit.asking.router import correct_route as correct_route
    from reviewkit.asking.run import query as query
    from reviewkit.content import Finding as Finding
    from reviewkit.errors import LoadError as LoadError
    from reviewkit.errors import NeedsInput as NeedsInput
    from reviewkit.flow.experiments import compare_prompts as compare_prompts
    from reviewkit.flow.experiments import compare_writers as compare_writers
    from reviewkit.flow.public import agent as agent
    from reviewkit.flow.report import report as report
    from reviewkit.llm.settings import use_model as use_model
    from reviewkit.result import Result as Result
    from reviewkit.reviews.codebook import Codebook as Codebook
    from reviewkit.reviews.datasets import datasets as datasets
    from reviewkit.reviews.load import load as load
    from reviewkit.reviews.project import Project as Project
    from reviewkit.reviews.view import Reviews as Reviews
    from reviewkit.workbench.app import Workbench as Workbench
    from reviewkit.writing.rules import check_copy as check_copy

    __version__: str

_HOMES = {
    **dict.fromkeys([*BUILT_IN, "open", "reading_cost"], "api"),
    "finding": "agents.evidence",
    "Finding": "content",
    "LoadError": "errors",
    "NeedsInput": "errors",
    "Conversation": "asking.ask",
    "ask": "asking.ask",
    "compare_prompts": "flow.experiments",
    "compare_writers": "flow.experiments",
    "agent": "flow.public",
    "query": "asking.run",
    "report": "flow.report",
    "correct_route": "asking.router",
    "use_model": "llm.settings",
    "Result": "result",
    "Codebook": "reviews.codebook",
    "datasets": "reviews.datasets",
    "load": "reviews.load",
    "Project": "reviews.project",
    "Reviews": "reviews.view",
    "Workbench": "workbench.app",
    "check_copy": "writing.rules",
}


class _Package(ModuleType):
    def __getattribute__(self, name: str) -> Any:
        # An analyst's agent called `stats` or `text` comes before our module of that name.
        return OWN[name] if name in OWN else super().__getattribute__(name)

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return list(_HOMES)
        if name == "__version__":
            return import_module("importlib.metadata").version(__name__)
        if name in _HOMES:
            return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        raise AttributeError(f"reviewkit has no {name!r}. It has: {', '.join(dir(self))}.")

    def __reduce__(self) -> tuple[Any, ...]:
        # joblib and Dask pickle the modules that an analyst's function uses.
        return import_module, (__name__,)

    def __dir__(self) -> list[str]:
        return [*_HOMES, *OWN]


sys.modules[__name__].__class__ = _Package
