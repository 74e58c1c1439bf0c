"""Cut a batch of reviews into words and clauses, as flat arrays."""

import re
import sys
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reviewkit.resources import knowledge
from reviewkit.text.search import cut_up

SPACE, PAUSE, STOP, SYMBOL, LETTER, DIGIT, HAN = range(1, 8)
MAX_CLAUSE_WORDS = 40
_REVIEW_BREAK = "\n\n"
_SOME_LINES = re.compile(r"(?s:.{1,4000}).*")
# Shops prefill headings such as 外形外观： and buyers leave some of them unanswered.
_EMPTY_HEADING = re.compile(r"[一-鿿]{2,6}[:：][ \t]*(?=[\r\n]|$|[一-鿿]{4}[:：])")


# What `_fold_character` gave for each character met so far.
_plain = np.zeros(sys.maxunicode + 1, np.uint32)
_kinds = np.zeros(sys.maxunicode + 1, np.uint8)


@dataclass(frozen=True)
class Clauses:
    """One entry a clause, in reading order. `start` and `end` count characters in its review."""

    review: np.ndarray
    start: np.ndarray
    end: np.ndarray
    size: np.ndarray  # in words
    continues: np.ndarray  # follows a comma in the same sentence, with no "but" between


@dataclass(frozen=True)
class Folded:
    """A batch of reviews as one text, lower-case and simplified, with every character in place."""

    text: str
    codes: np.ndarray
    kinds: np.ndarray  # of each character
    review_offsets: np.ndarray


@dataclass(frozen=True)
class Tokens:
    """A batch of reviews. `ids` is every word of every clause, as its place in `words`."""

    words: list[str]
    ids: np.ndarray
    clauses: Clauses
    reviews: int


@cache
def _simplifier() -> Any:
    import opencc

    return opencc.OpenCC("t2s")


@cache
def _fold_character(char: str) -> tuple[int, int]:
    """A character's plain form, always one character so that offsets hold, and its kind."""
    if char == "…":
        return ord("."), STOP
    if "㐀" <= char <= "鿿":
        return ord(_simplifier().convert(char)[0]), HAN
    plain = "'" if char in "’‘`´" else unicodedata.normalize("NFKC", char).lower()[0]
    category = unicodedata.category(plain)
    if plain in ".!?;。\n\r|•":
        kind = STOP
    elif plain in ",、~()—":
        kind = PAUSE
    elif category[0] == "L":
        kind = LETTER
    elif category == "Nd":
        kind = DIGIT
    else:
        kind = SYMBOL if category == "So" or plain in "$¥%" else SPACE
    return (ord(" ") if plain.isspace() and kind == SPACE else ord(plain)), kind


def _decode(codes: np.ndarray) -> str:
    return str(codes.data, "utf-32-le")


def _fold(text: str) -> tuple[np.ndarray, np.ndarray]:
    codes = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
    kinds = _kinds[codes]
    if len(new := np.unique(codes[kinds == 0])):
        plain, kind = np.array([_fold_character(chr(code)) for code in new.tolist()]).T
        _plain[new] = plain  # first, since another thread trusts any character that has a kind
        _kinds[new] = kind
        kinds = _kinds[codes]
    return _plain[codes], kinds


def fold(text: str) -> str:
    """The text in lower case, half width and simplified characters, at the same length."""
    if text.isascii():
        return text.lower()
    return "".join(chr(_fold_character(char)[0]) for char in text)


def name_key(name: str) -> str:
    """Häagen-Dazs and haagen dazs have one key."""
    if name.isascii() and name.isalnum():
        return name.lower()
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", fold(name).replace("&", "and")))


def _settle_by_neighbours(codes: np.ndarray, kinds: np.ndarray) -> None:
    """Keep don't and 4.5 whole, and read a space between Chinese words as a comma."""
    for marks, neighbour, kind in (("'", LETTER, LETTER), (".,", DIGIT, DIGIT), (" ", HAN, PAUSE)):
        between = (
            np.flatnonzero(
                (kinds[:-2] == neighbour) & (kinds[2:] == neighbour) & (kinds[1:-1] <= STOP)
            )
            + 1
        )
        kinds[between[np.isin(codes[between], list(map(ord, marks)))]] = kind


def _word_cuts(codes: np.ndarray, kinds: np.ndarray) -> np.ndarray:
    """Positions where a word, a symbol or a run of separators starts."""
    cut = np.ones(len(codes), bool)
    cut[1:] = (kinds[1:] != kinds[:-1]) | (kinds[1:] == SYMBOL)
    han = kinds == HAN
    if han.any():
        import rjieba

        # The segmenter sees only the Chinese, with one line break for each gap in it.
        shown = np.flatnonzero(han | np.roll(han, 1))
        text = _decode(np.where(han[shown], codes[shown], np.uint32(10)))
        # It holds Python's lock and makes a string of each word, so it gets a little at a time.
        words = chain.from_iterable(rjieba.cut(part, False) for part in _SOME_LINES.findall(text))
        lengths = np.fromiter(map(len, words), np.int32)
        cut[shown[np.cumsum(lengths) - lengths]] = True
    return np.flatnonzero(cut)


def _among(words: pa.Array, name: str) -> np.ndarray:
    return np.asarray(pc.is_in(words, pa.array(knowledge("words")[name].split(), words.type)))


def _since_previous(marks: np.ndarray, kept: np.ndarray) -> np.ndarray:
    """For each kept piece, whether a marked piece stands between it and the kept one before."""
    return np.diff(np.cumsum(marks, dtype=np.int32)[kept], prepend=-1) > 0


def blank_empty_headings(text: str) -> str:
    """Replace unanswered form headings with line breaks, keeping the length."""
    if "：" not in text and (":" not in text or text.isascii()):
        return text
    return _EMPTY_HEADING.sub(lambda found: "\n" * len(found[0]), text)


def fold_batch(texts: Sequence[str]) -> Folded:
    codes, kinds = _fold(_REVIEW_BREAK.join(map(blank_empty_headings, texts)) + _REVIEW_BREAK)
    _settle_by_neighbours(codes, kinds)
    review_offsets = np.cumsum([0, *(len(text) + len(_REVIEW_BREAK) for text in texts)])
    return Folded(_decode(codes), codes, kinds, review_offsets)


def tokenize(texts: Sequence[str]) -> Tokens:
    """Split reviews into words, and the words into clauses at punctuation and at "but"."""
    folded = fold_batch(texts)
    review_offsets = folded.review_offsets
    cuts = _word_cuts(folded.codes, folded.kinds)
    piece_kinds = folded.kinds[cuts]
    kept = np.flatnonzero(piece_kinds >= SYMBOL)
    encoded = cut_up(folded.text.encode(), cuts).take(kept).dictionary_encode()
    words = encoded.dictionary
    ids = encoded.indices.to_numpy()
    starts = cuts[kept]
    ends = cuts[kept + 1]

    contrast = _among(words, "contrast")[ids]
    hard = _since_previous(piece_kinds == STOP, kept) | contrast
    opens = hard | _since_previous(piece_kinds == PAUSE, kept)
    opens[:-1] |= _among(words, "joiners")[ids[:-1]] & _among(words, "subjects")[ids[1:]]
    opens[1:] &= ~contrast[:-1]  # "However, it broke" is one clause
    first_words = np.searchsorted(starts, review_offsets[:-1])
    opens[first_words[first_words < len(ids)]] = True
    position = np.arange(len(ids))
    opens = (position - np.maximum.accumulate(position * opens)) % MAX_CLAUSE_WORDS == 0

    first = np.flatnonzero(opens)
    size = np.diff(first, append=len(ids))
    review = np.searchsorted(review_offsets, starts[first], "right") - 1
    clauses = Clauses(
        review=review.astype(np.int32),
        start=(starts[first] - review_offsets[review]).astype(np.int32),
        end=(ends[first + size - 1] - review_offsets[review]).astype(np.int32),
        size=size.astype(np.int32),
        continues=~hard[first],
    )
    return Tokens(np.asarray(words).tolist(), ids, clauses, len(texts))
