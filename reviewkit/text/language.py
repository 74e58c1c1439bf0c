"""Tell Chinese and English from everything else."""

from functools import cache

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from reviewkit.resources import DATA, knowledge
from reviewkit.text.search import as_arrow

_OPENING = 110
_OTHER_SCRIPT = r"[\p{Cyrillic}\p{Arabic}\p{Thai}\p{Hangul}\p{Devanagari}\p{Greek}\p{Hebrew}\p{Tamil}\p{Bengali}]"


@cache
def _word_lists() -> tuple[pa.Array, pa.Array]:
    foreign = knowledge("words")["foreign"].split()
    english = set((DATA / "model" / "english.txt").read_text("utf-8").split()) - set(foreign)
    return pa.array(english, pa.large_string()), pa.array(foreign, pa.large_string())


def _count_words(texts: pa.Array) -> np.ndarray:
    """Three rows: the words in each text, the English ones and the foreign ones."""
    english, foreign = _word_lists()
    split = pc.ascii_split_whitespace(texts)
    encoded = pc.list_flatten(split).dictionary_encode()
    words = pc.extract_regex(pc.utf8_lower(encoded.dictionary), r"(?P<word>\p{L}{2,})").flatten()[0]
    ids = encoded.indices.to_numpy()
    kinds = [words.is_valid(), pc.is_in(words, english), pc.is_in(words, foreign)]
    entries = (np.ones(len(ids), np.float32), ids, split.offsets.to_numpy())
    uses = sparse.csr_array(entries, shape=(len(texts), len(words)))
    return (uses @ np.column_stack(kinds).astype(np.float32)).T.astype(int)


def _latin_verdict(texts: pa.Array) -> np.ndarray:
    """`en`, `other`, or empty where a text is too short to tell."""
    total, known, alien = _count_words(texts)
    foreign = (alien > 0) & (known - alien < 0.45 * total)
    unfamiliar = (total >= 4) & (known < 0.35 * total)
    english = (known > 0) & (known >= 0.5 * total)
    return np.select([foreign | unfamiliar, english], ["other", "en"], "")


def detect(texts: pd.Series) -> pd.Series:
    """`zh`, `en` or `other`. A text too short to tell takes the language of those around it."""
    opening = pc.utf8_slice_codeunits(as_arrow(texts), 0, _OPENING)

    def matches(pattern: str, among: np.ndarray) -> np.ndarray:
        found = among.copy()
        found[among] = np.asarray(pc.match_substring_regex(opening.filter(among), pattern))
        return found

    wide = ~np.asarray(pc.string_is_ascii(opening))
    han = matches(r"\p{Han}", wide)
    other = matches(r"[ぁ-ゖァ-ヺ].*[ぁ-ゖァ-ヺ]|[ぁ-ね]", wide)
    other |= matches(_OTHER_SCRIPT + "{3}", wide & ~han)
    languages = np.select([other, han], ["other", "zh"], "").astype("U5")
    # A Chinese name in an English sentence does not make it Chinese.
    sentence = matches(r"(?:[a-zA-Z']+[ ,.]+){5}", han)
    only_a_name = sentence & ~matches(r"(?:\p{Han}.*){6}", sentence)
    latin = ~other & (~han | only_a_name)
    for batch in np.array_split(np.flatnonzero(latin), latin.sum() // 100_000 + 1):
        if len(batch):
            languages[batch] = _latin_verdict(opening.take(batch))
    counts = {name: np.sum(languages == name) for name in ("en", "zh", "other")}
    languages[languages == ""] = max(counts, key=counts.__getitem__)
    return pd.Series(languages, texts.index, dtype="str")
