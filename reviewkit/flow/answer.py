"""What `rk.ask` returns."""

from typing import Any

from reviewkit.result import Result


class Answer(Result):
    """A result that also holds the answer's text and how the question was routed."""

    @property
    def text(self) -> str:
        return str(self.extras["text"])

    @property
    def routed_to(self) -> str:
        return str(self.extras["routed_to"])

    @property
    def layer(self) -> int:
        return int(self.extras["layer"])

    @property
    def filters(self) -> dict[str, Any]:
        return dict(self.extras.get("filters", {}))

    @property
    def code(self) -> str:
        return str(self.extras.get("code", ""))
