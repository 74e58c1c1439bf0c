"""Errors whose message is written for the analyst."""

from collections.abc import Iterable
from difflib import SequenceMatcher


class LoadError(ValueError):
    """A source cannot be read. The message names it, the cause and the fix.

    `headers` are the columns to choose from, where one could not be found.

    Examples
    --------
    >>> import reviewkit as rk
    >>> try:
    ...     rk.load("missing.csv")
    ... except rk.LoadError as error:
    ...     print(str(error)[:36])
    missing.csv: no review file is there
    """

    def __init__(self, message: str, headers: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.headers = tuple(headers)


class NeedsInput(ValueError):
    """Raised by an agent that lacks something; the analyst gets a `needs_input` result.

    Examples
    --------
    >>> import reviewkit as rk
    >>> @rk.agent
    ... def margins(reviews):
    ...     raise rk.NeedsInput("Add a column of prices.")
    >>> rk.margins(["Fine"]).status
    'needs_input'
    """


class Cancelled(Exception):
    """The run was stopped, or ran out of time."""


def nearest(wanted: str, names: Iterable[str], count: int = 5) -> list[str]:
    """The names most like `wanted`, those that contain it first."""
    key = wanted.casefold()

    def likeness(name: str) -> tuple[bool, float]:
        return key in name.casefold(), SequenceMatcher(None, key, name.casefold()).ratio()

    return sorted(names, key=likeness, reverse=True)[:count]
