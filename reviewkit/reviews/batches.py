"""Work through reviews in batches, with joblib: threads, worker processes or a cluster."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import numpy as np
import pandas as pd
from joblib import Parallel, cpu_count, delayed

from reviewkit.running import progress
from reviewkit.text.search import byte_lengths
from reviewkit.threads import chosen_backend, even_parts, in_threads, lean_libraries

T = TypeVar("T")
_BATCH_BYTES = 1_500_000
# Below this many batches, or on two cores, starting worker processes costs more than it saves.
_BATCHES_FOR_PROCESSES = 28


def split(texts: pd.Series, ids: pd.Index) -> list[np.ndarray]:
    """The ids in runs of about equal text. They depend on the data alone, so results do too."""
    sizes = np.cumsum(byte_lengths(texts)[ids] + 20)
    total = int(sizes[-1]) if len(sizes) else 0
    count = even_parts(total, _BATCH_BYTES, _BATCH_BYTES // 3)
    ends = np.unique(np.searchsorted(sizes, np.arange(1, count) * total / count))
    return np.split(ids.to_numpy(), ends)


@lean_libraries()
def _run(job: tuple[Callable[..., T], tuple[Any, ...]]) -> T:
    """joblib would park bare arguments on one Dask worker, to be lost with it. A tuple travels."""
    function, arguments = job
    return function(*arguments)


def in_batches(
    function: Callable[..., T],
    batches: list[np.ndarray],
    arguments: Callable[[np.ndarray], tuple[Any, ...]],
    label: str,
) -> Iterator[T]:
    """`function(*arguments(ids))` for each batch, in order."""
    jobs = ((function, arguments(ids)) for ids in batches)
    if len(batches) <= 2 and chosen_backend() is None:  # joblib would wait longer than they take
        return progress(in_threads(_run, list(jobs)), len(batches), label)
    many = len(batches) >= _BATCHES_FOR_PROCESSES and cpu_count() > 2
    parallel = Parallel(
        n_jobs=-1,
        return_as="generator",
        prefer="processes" if many else "threads",
    )
    results = parallel(map(delayed(_run), jobs))
    return progress(results, len(batches), label)
