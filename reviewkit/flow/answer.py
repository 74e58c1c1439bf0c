"""What `rk.ask` and `rk.query` return."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from reviewkit.result import Result


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Answer(Result):
    """A result that also holds the answer's text and how the question was routed."""

    text: str = ""
    value: Any = None  # the one number or name that was asked for
    unused: Sequence[str] = ()  # the question's words that were left out
    routed_to: str = ""
    layer: int = 2
    filters: Mapping[str, Any] = field(default_factory=dict)
    route: str = ""  # the routing and the filters, in words
