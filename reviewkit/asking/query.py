"""What a question asks for, as data. The parser and a language model both fill in this."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, get_args

Figure = Literal["count", "share", "mean", "median", "sum", "min", "max", "distinct", "favour"]
Measure = Literal[Figure, "quotes", "points", "opinion", "fixes", "agent"]
FIGURES: tuple[str, ...] = get_args(Figure)
UNITS = {"day": "D", "week": "W", "month": "M", "quarter": "Q", "year": "Y"}
Conditions = Mapping[str, Any]  # as `Reviews.where` takes them


def unit_of(period: str) -> str:
    """Of "2024", "2024Q2", "2024-06" or "2024-06-30"."""
    return {4: "year", 6: "quarter", 7: "month"}.get(len(period), "day")


@dataclass(frozen=True)
class Query:
    """`rk.query` describes the fields."""

    measure: Measure = "count"
    where: Conditions = field(default_factory=dict)
    counting: Conditions = field(default_factory=dict)
    about: str | None = None
    side: Literal["negative", "positive"] | None = None
    exclude: bool = False
    column: str = "rating"
    by: str | None = None
    pick: Literal["highest", "lowest", "difference"] | None = None
    least: int | None = None
    top: int | None = None

    def __post_init__(self) -> None:
        allowed = {
            "measure": get_args(Measure),
            "side": (None, "negative", "positive"),
            "pick": (None, "highest", "lowest", "difference"),
        }
        for name, values in allowed.items():
            if getattr(self, name) not in values:
                listed = ", ".join(filter(None, values))
                raise ValueError(f"{name}={getattr(self, name)!r} is not one of: {listed}.")

    @property
    def code(self) -> str:
        usual = Query()
        changed = [
            f"{each.name}={getattr(self, each.name)!r}"
            for each in fields(self)[1:]
            if getattr(self, each.name) != getattr(usual, each.name)
        ]
        return f"rk.query({', '.join(['reviews', repr(self.measure), *changed])})"
