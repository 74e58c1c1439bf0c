"""What a load found and did, and what it has to ask."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Question:
    """A `role` stays empty until the analyst gives an option. `key` is of its wording."""

    role: str
    key: str
    values: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Account:
    name: str = ""
    synthetic: bool = False
    columns: Mapping[str, str] = field(default_factory=dict)
    joined: tuple[str, ...] = ()  # further columns read as part of the text
    headers: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    named_by_file: bool = False
    skipped: Mapping[str, str] = field(default_factory=dict)  # "skipped", "hidden" or "own"
    dropped: tuple[str, ...] = ()
    doubted_dates: tuple[str, ...] = ()
    ragged: int = 0
    framing: int = 0
    translated: int = 0
    unreadable: Mapping[str, tuple[int, str]] = field(default_factory=dict)  # count, an example
    rating_scale: float = 5
    added: Mapping[str, int] = field(default_factory=dict)  # by a project's latest export
    questions: tuple[Question, ...] = ()
