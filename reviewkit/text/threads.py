"""Who gets the cores: our own threads, and not those of the matrix libraries."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any, TypeVar

import pyarrow as pa

T = TypeVar("T")

_lock, _limits, _users = threading.Lock(), ExitStack(), list[None]()


def in_threads(function: Callable[..., T], items: Sequence[Any], *more: Iterable[Any]) -> list[T]:
    """`map` on all cores, for short work in Arrow or NumPy, which leave Python free."""
    if len(items) < 2:
        return list(map(function, items, *more))
    return list(_workers(os.getpid()).map(function, items, *more))


@cache
def _workers(process: int) -> ThreadPoolExecutor:
    """Threads do not survive a fork, so each process has its own."""
    return ThreadPoolExecutor(pa.cpu_count())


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
