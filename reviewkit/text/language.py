"""Tell Chinese and English from everything else."""

from functools import cache

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from reviewkit.resources import DATA, knowledge
from reviewkit.text.search import as_arrow

_OPENING = 110
_OTHER_SCRIPT = r"[\p{Cyrillic}\p{Arabic}\p{Thai}\p{Hangul}\p{Devanagari}\p{Greek}\p{Hebrew}\p{Tamil}\p{Bengali}]"


@cache
def _word_lists() -> tuple[pa.Array, pa.Array]:
    foreign = knowledge("words")["foreign"].split()
    english = set((DATA / "model" / "english.txt").read_text("utf-8").split()) - set(foreign)
    return pa.array(english, pa.large_string()), pa.array(foreign, pa.large_string())


def _latin_verdict(texts: pa.Array) -> np.ndarray:
    """`en`, `other`, or empty where a text is too short to tell."""
    english, foreign = _word_lists()
    split = pc.ascii_split_whitespace(pc.utf8_lower(texts))
    encoded = pc.list_flatten(split).dictionary_encode()
    words = pc.extract_regex(encoded.dictionary, r"(?P<word>\p{L}{2,})").flatten()[0]
    ids, review = encoded.indices.to_numpy(), pc.list_parent_indices(split).to_numpy()
    marks = words.is_valid(), pc.is_in(words, english), pc.is_in(words, foreign)
    total, known, alien = (np.bincount(review, np.asarray(mark)[ids], len(texts)) for mark in marks)
    other = (alien > 0) & (known - alien < 0.45 * total) | (total >= 4) & (known < 0.35 * total)
    return np.select([other, (known > 0) & (known >= 0.5 * total)], ["other", "en"], "")


def detect(texts: pd.Series) -> pd.Series:
    """`zh`, `en` or `other`. A text too short to tell takes the language of those around it."""
    opening = pc.utf8_slice_codeunits(as_arrow(texts), 0, _OPENING)

    def matches(pattern: str) -> np.ndarray:
        return np.asarray(pc.match_substring_regex(opening, pattern))

    han = matches(r"\p{Han}")
    other = matches(r"[ぁ-ゖァ-ヺ].*[ぁ-ゖァ-ヺ]|[ぁ-ね]") | ~han & matches(_OTHER_SCRIPT + "{3}")
    languages = np.select([other, han], ["other", "zh"], "").astype("U5")
    # A Chinese name in an English sentence does not make it Chinese.
    latin = ~other & (~han | matches(r"(?:[a-zA-Z']+[ ,.]+){5}") & ~matches(r"(?:\p{Han}.*){6}"))
    for batch in np.array_split(np.flatnonzero(latin), latin.sum() // 100_000 + 1):
        if len(batch):
            languages[batch] = _latin_verdict(opening.take(batch))
    counts = {name: np.sum(languages == name) for name in ("en", "zh", "other")}
    languages[languages == ""] = max(counts, key=counts.__getitem__)
    return pd.Series(languages, texts.index, dtype="str")
