"""Why a source cannot be loaded, in the analyst's language."""

import locale
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from reviewkit.errors import LoadError
from reviewkit.wording import Wording

_chosen: ContextVar[str | None] = ContextVar("language", default=None)


@contextmanager
def worded_in(language: str | None) -> Iterator[None]:
    token = _chosen.set(language)
    try:
        yield
    finally:
        _chosen.reset(token)


def _likely_language(names: Iterable[Any]) -> str:
    """No review has been read yet, so the names in the message and the system have to tell."""
    system = (locale.getlocale()[0] or "").lower()
    chinese = system.startswith(("zh", "chinese")) or re.search("[一-鿿]", str(list(names)))
    return "zh" if chinese else "en"


def refusal(key: str, headers: Iterable[str] = (), **values: Any) -> LoadError:
    """The error that `data/wording/loading.yaml` words under this key."""
    say = Wording(_chosen.get() or _likely_language(values.values()))
    return LoadError(say(f"loading.{key}", **values), headers)
