"""Fast pattern search over columns of text."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc


def as_arrow(texts: pd.Series) -> pa.Array:
    """The column as one Arrow array."""
    array = pa.array(texts, pa.large_string())
    return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array


def matches(texts: pd.Series, pattern: str) -> np.ndarray:
    """Where the pattern occurs, in any letter case. RE2 takes linear time whatever the text."""
    found = pc.match_substring_regex(pa.array(texts, pa.large_string()), pattern, ignore_case=True)
    return np.array(found.fill_null(False), bool)


def byte_lengths(texts: pd.Series) -> np.ndarray:
    """UTF-8 lengths, by which a Chinese character weighs about as much as half an English word."""
    return np.asarray(pc.binary_length(pa.array(texts, pa.large_string())))
