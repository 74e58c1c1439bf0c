"""Score clauses and reviews with the small network in `data/model/`, in NumPy.

`scripts/sentiment/student.py` trains the same network; docs/model-card.md describes it.
"""

import zlib
from dataclasses import dataclass
from functools import cache
from itertools import repeat

import numpy as np
from scipy import sparse
from scipy.special import expit

from reviewkit.resources import DATA
from reviewkit.text.tokens import Tokens

PIECES = 1 << 15
DILATIONS = (1, 2)
# Small enough for a block's activations to stay in the processor's cache.
_BLOCK_WORDS = 4096
_LEAN = 0.1


@dataclass(frozen=True)
class Scores:
    """Chances from 0 to 1: that a review or clause is positive, and that a clause is an opinion."""

    review: np.ndarray
    clause: np.ndarray
    opinion: np.ndarray

    @property
    def polarity(self) -> np.ndarray:
        """Each clause as 1, -1, or 0 where it holds no opinion or leans neither way."""
        decided = (self.opinion >= 0.5) & (np.abs(self.clause - 0.5) >= _LEAN)
        return (np.sign(self.clause - 0.5) * decided).astype(np.int8)


def word_pieces(words: list[str]) -> sparse.csr_array:
    """Each word as the mean of its hashed characters (Chinese) or letter triples."""
    columns, ends = [], [0]
    for word in words:
        marked = f"<{word[:24]}>"
        pieces = word if word >= "㐀" else [marked[i : i + 3] for i in range(len(marked) - 2)]
        columns += [zlib.crc32(piece.encode()) % PIECES for piece in pieces]
        ends.append(len(columns))
    counts = np.diff(ends)
    weights = np.repeat(1 / counts, counts).astype(np.float32)
    return sparse.csr_array((weights, np.array(columns, np.int32), ends), (len(words), PIECES))


@cache
def _model() -> tuple[dict[str, int], dict[str, np.ndarray]]:
    with np.load(DATA / "model" / "sentiment.npz", allow_pickle=False) as stored:
        weights = dict(stored)
    words = weights.pop("words").tobytes().decode().split("\n")
    return dict(zip(words, range(len(words)), strict=True)), weights


def _embed(words: list[str]) -> np.ndarray:
    index, weights = _model()
    rows = np.fromiter(map(index.get, words, repeat(-1)), np.int64, len(words))
    vectors = weights["word_vectors"][rows] * weights["word_scales"][rows]
    unknown = np.flatnonzero(rows < 0)
    pieces = word_pieces([words[row] for row in unknown])
    used = np.unique(pieces.indices)
    vectors[unknown] = pieces[:, used] @ (
        weights["piece_vectors"][used] * weights["piece_scales"][used]
    )
    return vectors


def _dense(values: np.ndarray, layer: str) -> np.ndarray:
    weights = _model()[1]
    return values @ weights[f"{layer}.weight"] + weights[f"{layer}.bias"]


@cache
def _zeros(width: int) -> np.ndarray:
    """NumPy takes the maximum of two arrays several times faster than of an array and a number."""
    return np.zeros((_BLOCK_WORDS, width), np.float32)


def _taps(layer: int) -> np.ndarray:
    """The weights for a word itself, for the one before and for the one after."""
    weight = _model()[1][f"convolutions.{layer}.weight"]
    return weight.reshape(3, -1, weight.shape[1])


def _convolve(ids: np.ndarray, vectors: np.ndarray, tapped: np.ndarray) -> np.ndarray:
    """Clauses of one length, as word ids by position and clause, to their pooled features."""
    weights, (length, count), ids = _model()[1], ids.shape, ids.ravel()
    flat = vectors.take(ids, axis=0)
    zeros = _zeros(flat.shape[1])[: len(flat)]

    def through(layer: int, tap: int, rows: slice) -> np.ndarray:
        # The first layer sees bare words, so its products are made once for each distinct word.
        return flat[rows] @ _taps(layer)[tap] if layer else tapped[tap].take(ids[rows], axis=0)

    for layer, dilation in enumerate(DILATIONS):
        mixed = through(layer, 0, slice(None))
        if length > dilation:
            shift = dilation * count
            mixed[shift:] += through(layer, 1, slice(-shift))
            mixed[:-shift] += through(layer, 2, slice(shift, None))
        mixed += weights[f"convolutions.{layer}.bias"]
        flat += np.maximum(mixed, zeros, out=mixed)
    block = flat.reshape(length, count, -1)
    return np.concatenate([block.max(axis=0), block.sum(axis=0) / length], axis=1)


def _clause_vectors(tokens: Tokens) -> np.ndarray:
    vectors, size = _embed(tokens.words), tokens.clauses.size
    first, tapped = np.cumsum(size) - size, vectors @ _taps(0)
    result = np.empty((len(size), vectors.shape[1]), np.float32)
    for length in np.flatnonzero(np.bincount(size)).tolist():
        same = np.flatnonzero(size == length)
        for start in range(0, len(same), step := _BLOCK_WORDS // length):
            clauses = same[start : start + step]
            ids = tokens.ids[first[clauses] + np.arange(length)[:, None]].astype(np.intp)
            result[clauses] = _dense(_convolve(ids, vectors, tapped), "clause")
    return np.maximum(result, 0, out=result)


def clause_places(review: np.ndarray) -> np.ndarray:
    """Whether each clause is first, whether it is last, and how long its review is."""
    first, last = np.diff(review, prepend=-1) != 0, np.diff(review, append=-1) != 0
    return np.column_stack([first, last, np.log(np.bincount(review)[review])]).astype(np.float32)


def score(tokens: Tokens) -> Scores:
    """A review's score is a weighted vote of its clauses. One with no words gets 0.5."""
    weights, review = _model()[1], tokens.clauses.review
    count = tokens.reviews
    vectors, places = _clause_vectors(tokens), clause_places(review)
    clause, opinion = _dense(vectors, "verdict").T

    # Each clause votes in the light of the one before, which is how "but" wins.
    context = _dense(vectors, "own") + places @ weights["place.weight"]
    context[1:] += (vectors[:-1] @ weights["previous.weight"]) * (1 - places[1:, :1])
    vote, weight = _dense(np.maximum(context, 0), "vote").T
    weight = np.logaddexp(0, weight)
    total = np.bincount(review, weight, count) + 1e-6
    logit = np.bincount(review, weight * (vote + clause), count) / total**0.75
    return Scores(
        expit(logit * weights["calibration"]).astype(np.float32), expit(clause), expit(opinion)
    )


def frequency_rank(word: str) -> int:
    """0 for the commonest word of the training reviews; an unknown word ranks last."""
    index = _model()[0]
    return index.get(word, len(index))


def meanings(tokens: Tokens) -> np.ndarray:
    """A unit vector for each text, from its word vectors; common words count for little."""
    weights = np.log1p([frequency_rank(word) for word in tokens.words]).clip(3, 8) - 2.7
    vectors = _embed(tokens.words)
    vectors *= (weights / (np.linalg.norm(vectors, axis=1) + 1e-9))[:, None]
    sums = np.zeros((tokens.reviews, vectors.shape[1]))
    np.add.at(sums, np.repeat(tokens.clauses.review, tokens.clauses.size), vectors[tokens.ids])
    return sums / (np.linalg.norm(sums, axis=1, keepdims=True) + 1e-9)
