"""Keep matrix libraries to one thread while reviewkit computes."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

_lock, _limits, _users = threading.Lock(), ExitStack(), list[None]()


@cache
def _pools() -> Any:
    import scipy.linalg  # noqa: F401  (it brings a library of its own)
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


@contextmanager
def one_thread_each() -> Iterator[None]:
    """Our matrices are small, and with one thread their sums round alike on every machine.

    The limit holds for the whole process, so the last agent to finish lifts it.
    """
    with _lock:
        if not _users:
            _limits.enter_context(_pools().limit(limits=1, user_api="blas"))
        _users.append(None)
    try:
        yield
    finally:
        with _lock:
            _users.pop()
            if not _users:
                _limits.close()
