"""Our own threads, and what other libraries may use of the machine while they work."""

import math
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import copy_context
from functools import cache
from typing import Any, TypeVar

import pyarrow as pa
from joblib.parallel import get_active_backend

T = TypeVar("T")
LARGE = 200_000  # reviews

_lock = threading.Lock()
_limits = ExitStack()
_users = 0  # how many callers are inside `lean_libraries`


def in_threads(function: Callable[..., T], items: Sequence[Any], *more: Iterable[Any]) -> list[T]:
    """`map` on all cores, for short work in Arrow or NumPy, which leave Python free."""
    if len(items) < 2:
        return list(map(function, items, *more))
    caller = copy_context()  # holds the run, so that Stop reaches the threads

    def run(*arguments: Any) -> T:
        return caller.copy().run(function, *arguments)

    return list(_workers(os.getpid()).map(run, items, *more))


def even_parts(total: int, most: int, least: int) -> int:
    """How many equal parts of at `most` that size: an even number, so that no core ends idle.

    A total up to `least` stays whole.
    """
    if total <= least:
        return 1
    return 2 * math.ceil(total / (2 * most))


@cache
def _workers(process: int) -> ThreadPoolExecutor:
    """Threads do not survive a fork, so each process has its own."""
    return ThreadPoolExecutor(pa.cpu_count())


def chosen_backend() -> Any:
    """The backend of a surrounding `joblib.parallel_config`, which no preference then changes."""
    backend, _ = get_active_backend(prefer="threads")
    return backend if backend is get_active_backend(prefer="processes")[0] else None


def return_memory(reviews: int) -> None:
    """Hand freed memory back after work on a large set. A small one would only have to ask again."""
    if reviews >= LARGE:
        pa.default_memory_pool().release_unused()
        # pyarrow releases only the pool in use. The system's also serves NumPy and Python.
        with lean_libraries():
            pa.default_memory_pool().release_unused()


@cache
def _pools() -> Any:
    import scipy.linalg  # noqa: F401  (it brings a library of its own)
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()


@contextmanager
def lean_libraries() -> Iterator[None]:
    """One thread for matrices: ours are small, and their sums then round alike on every machine.

    Arrow takes the system's allocator, since its own claims 50 MB of fresh pages for a 2 MB file.
    Both settings hold for the whole process, so the last to finish restores them.
    """
    global _users
    with _lock:
        if not _users:
            _limits.enter_context(_pools().limit(limits=1, user_api="blas"))
            _limits.callback(pa.set_memory_pool, pa.default_memory_pool())
            pa.set_memory_pool(pa.system_memory_pool())
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                _limits.close()
