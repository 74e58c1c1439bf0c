"""Errors whose message is written for the analyst."""

from collections.abc import Iterable
from difflib import SequenceMatcher


class LoadError(ValueError):
    """A source cannot be read. The message names it, the cause and the fix."""

    def __init__(self, message: str, headers: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.headers = tuple(headers)  # to choose from, where a column could not be found


class NeedsInput(ValueError):
    """Raised by an agent that lacks something; the analyst gets a `needs_input` result."""


class Cancelled(Exception):
    """The run was stopped, or ran out of time."""


def nearest(wanted: str, names: Iterable[str], count: int = 5) -> list[str]:
    """The names most like `wanted`, those that contain it first."""
    key = wanted.casefold()

    def likeness(name: str) -> tuple[bool, float]:
        return key in name.casefold(), SequenceMatcher(None, key, name.casefold()).ratio()

    return sorted(names, key=likeness, reverse=True)[:count]
