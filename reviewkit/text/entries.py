"""What a codebook holds. Both are plain text, so that any later reader can learn from them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal


@dataclass(frozen=True)
class Point:
    id: str
    name: str
    polarity: Literal["negative", "positive"]
    examples: tuple[str, ...] = ()
    # The reader goes by a point's first name, so that renaming changes no count.
    found_as: str = ""
    added_as: str = ""
    share: float = 0  # of the clauses that it was found among
    into: str = ""  # the point that it was merged into
    dropped: bool = False  # it still takes its clauses, so that they are not found again
    fixed: date | None = None  # when the seller fixed it


@dataclass(frozen=True)
class Answer:
    """What was said of one review. It holds for the review with this key, and teaches by its text."""

    key: str
    text: str
    makes: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    harm: Literal["none", "fire", "injury", "illness", "foreign_object"] | None = None
    polarity: Literal["negative", "neutral", "positive"] | None = None
    # From a language model's reading: a report that only it found, and its verdict on a dispute.
    read_harm: Literal["fire", "injury", "illness", "foreign_object"] | None = None
    verdict: Literal["upheld", "doubted"] | None = None

    @property
    def verdicts(self) -> dict[str, Any]:
        """What it says of the review as a whole."""
        names = "harm", "polarity", "read_harm", "verdict"
        return {name: getattr(self, name) for name in names if getattr(self, name)}

    def updated(
        self, text: str, makes: Iterable[str] = (), lacks: Iterable[str] = (), **verdicts: Any
    ) -> "Answer":
        """What is said now replaces only what it contradicts."""
        said = dict.fromkeys(self.makes, True) | dict.fromkeys(self.lacks, False)
        said |= dict.fromkeys(lacks, False) | dict.fromkeys(makes, True)
        made = tuple(point for point in said if said[point])
        lacked = tuple(point for point in said if not said[point])
        return replace(self, text=text, makes=made, lacks=lacked, **verdicts)
