"""What `rk.ask` returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from reviewkit.result import Result


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Answer(Result):
    """A result that also holds the answer's text and how the question was routed."""

    text: str
    routed_to: str
    layer: int
    filters: Mapping[str, Any] = field(default_factory=dict)
    route: str = ""  # the routing and the filters, in words
