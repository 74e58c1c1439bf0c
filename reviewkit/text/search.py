"""Fast pattern search over columns of text."""

from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from reviewkit.threads import in_threads

# Less text than this is searched before a thread has woken.
_BYTES_FOR_A_THREAD = 500_000


def as_arrow(texts: pd.Series | pa.Array | list[str]) -> pa.Array:
    """The column as one Arrow array."""
    array = texts.array if isinstance(texts, pd.Series) else texts
    if not isinstance(array, pa.Array | pa.ChunkedArray):
        array = pa.array(array, pa.large_string())
    if not isinstance(array, pa.ChunkedArray):
        return array
    return array.chunk(0) if array.num_chunks == 1 else array.combine_chunks()


def as_list(texts: pd.Series) -> list[str]:
    """Several times quicker than `tolist`."""
    return list(np.asarray(as_arrow(texts)).tolist())


def matches(texts: pd.Series | pa.Array | list[str], pattern: str) -> np.ndarray:
    """Where the pattern occurs, in any letter case. RE2 takes linear time whatever the text.

    Its \\s, \\d and \\w are ASCII. pandas would hand such a pattern to Python, at ten times the cost.
    """
    array = as_arrow(texts)

    def search(ends: tuple[int, int]) -> np.ndarray:
        found = pc.match_substring_regex(array[slice(*ends)], pattern, ignore_case=True)
        return np.asarray(found.fill_null(False))

    parts = min(pa.cpu_count(), array.nbytes // _BYTES_FOR_A_THREAD) or 1
    ends = [len(array) * part // parts for part in range(parts + 1)]
    return np.concatenate(in_threads(search, list(pairwise(ends))))


def byte_lengths(texts: pd.Series | pa.Array) -> np.ndarray:
    """UTF-8 lengths, by which a Chinese character weighs about as much as half an English word."""
    return np.asarray(pc.binary_length(as_arrow(texts)))


def cut_up(data: Any, cuts: np.ndarray) -> pa.Array:
    """The pieces of UTF-8 text between these places, in characters, with no Python string of each."""
    # A character's place in bytes is its own plus the continuation bytes before it.
    continuing = np.flatnonzero(np.frombuffer(data, np.int8) < -64)
    continuing -= np.arange(len(continuing))
    offsets = cuts + np.searchsorted(continuing, cuts, "right")
    return pa.LargeStringArray.from_buffers(
        len(cuts) - 1, pa.py_buffer(offsets), pa.py_buffer(data)
    )


def excerpts(texts: pd.Series, spans: pd.DataFrame) -> pd.Series:
    """For rows of `id`, `start` and `end`, those words of the texts, which are indexed by id."""
    ids = spans["id"].unique()
    own = dict(zip(ids.tolist(), as_list(texts.loc[ids]), strict=True))
    rows = spans[["id", "start", "end"]].to_numpy().tolist()
    return pd.Series([own[review][start:end] for review, start, end in rows], spans.index, "str")
