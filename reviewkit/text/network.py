"""Read clauses and score reviews with the small network in `data/model/`, in NumPy.

`scripts/training/` trains the same network; docs/model-card.md describes it.
"""

import zlib
from collections.abc import Mapping
from functools import cache
from itertools import accumulate, repeat

import numpy as np
from scipy import sparse
from scipy.special import expit

from reviewkit.resources import DATA
from reviewkit.text.tokens import Tokens

# The first of each stands for none.
HARMS = ("", "fire", "injury", "illness", "foreign_object")
ASPECTS = (
    "",
    *"""price quality delivery packaging service authenticity description appearance size usability
    scent gifts battery screen camera sound noise_cancelling performance connectivity software heat
    comfort installation fees noise energy leaks moisture texture color longevity skin_reaction
    effect material washing taste sweetness ingredients recipe filling freshness nutrition
    availability""".split(),
)
# What is asked of each clause, and how many answers each question has.
HEADS = {"polarity": 3, "specific": 2, "harm": len(HARMS), "aspect": len(ASPECTS)}
PIECES = 1 << 15
WORDINGS = 1 << 20
DILATIONS = (1, 2)
# Small enough for a block's activations to stay in the processor's cache.
_BLOCK_WORDS = 4096
Weights = Mapping[str, np.ndarray]


@cache
def stored(name: str) -> Weights:
    with np.load(DATA / "model" / f"{name}.npz", allow_pickle=False) as file:
        return dict(file)


@cache
def _vocabulary() -> dict[str, int]:
    words = stored("reader")["words"].tobytes().decode().split("\n")
    return dict(zip(words, range(len(words)), strict=True))


def word_rows(words: list[str]) -> np.ndarray:
    """Each word's place in the vocabulary, which is in order of frequency, or -1."""
    return np.fromiter(map(_vocabulary().get, words, repeat(-1)), np.int64, len(words))


def frequency_rank(word: str) -> int:
    """0 for the commonest word of the training reviews; an unknown word ranks last."""
    return _vocabulary().get(word, len(_vocabulary()))


def word_pieces(words: list[str]) -> sparse.csr_array:
    """Each word as the mean of its hashed characters (Chinese) or letter triples."""
    columns = []
    ends = [0]
    for word in words:
        marked = f"<{word[:24]}>"
        pieces = word if word >= "㐀" else [marked[i : i + 3] for i in range(len(marked) - 2)]
        columns += [zlib.crc32(piece.encode()) % PIECES for piece in pieces]
        ends.append(len(columns))
    counts = np.diff(ends)
    weights = np.repeat(1 / counts, counts).astype(np.float32)
    return sparse.csr_array((weights, np.array(columns, np.int32), ends), (len(words), PIECES))


def vectors_of(weights: Weights, table: str, rows: np.ndarray) -> np.ndarray:
    return np.asarray(weights[f"{table}_vectors"][rows] * weights[f"{table}_scales"][rows])


def embed(weights: Weights, words: list[str], rows: np.ndarray) -> np.ndarray:
    """An unknown word is made up from its pieces."""
    vectors = vectors_of(weights, "word", rows)
    unknown = np.flatnonzero(rows < 0)
    pieces = word_pieces([words[row] for row in unknown])
    used = np.unique(pieces.indices)
    vectors[unknown] = pieces[:, used] @ vectors_of(weights, "piece", used)
    return vectors


def dense(weights: Weights, values: np.ndarray, layer: str) -> np.ndarray:
    result = values @ weights[f"{layer}.weight"]
    if f"{layer}.bias" in weights:
        result += weights[f"{layer}.bias"]
    return np.asarray(result)


@cache
def _zeros(width: int) -> np.ndarray:
    """NumPy takes the maximum of two arrays several times faster than of an array and a number."""
    return np.zeros((_BLOCK_WORDS, width), np.float32)


def _taps(weights: Weights, layer: int) -> np.ndarray:
    """The weights for a word itself, for the one before and for the one after."""
    weight = weights[f"convolutions.{layer}.weight"]
    return weight.reshape(3, -1, weight.shape[1])


def _convolve(
    weights: Weights, ids: np.ndarray, vectors: np.ndarray, tapped: np.ndarray
) -> np.ndarray:
    """Clauses of one length, as word ids by position and clause, to their pooled features."""
    length, count = ids.shape
    ids = ids.ravel()
    flat = vectors.take(ids, axis=0)

    def through(layer: int, tap: int, rows: slice) -> np.ndarray:
        # The first layer sees bare words, so its products are made once for each distinct word.
        if layer == 0:
            return np.asarray(tapped[tap].take(ids[rows], axis=0))
        return np.asarray(flat[rows] @ _taps(weights, layer)[tap])

    for layer, dilation in enumerate(DILATIONS):
        mixed = through(layer, 0, slice(None))
        if length > dilation:
            shift = dilation * count
            mixed[shift:] += through(layer, 1, slice(-shift))
            mixed[:-shift] += through(layer, 2, slice(shift, None))
        mixed += weights[f"convolutions.{layer}.bias"]
        width = mixed.shape[1]
        flat[:, :width] += np.maximum(mixed, _zeros(width)[: len(flat)], out=mixed)
    block = flat.reshape(length, count, -1)
    return np.concatenate([block.max(axis=0), block.sum(axis=0) / length], axis=1)


def _pooled(weights: Weights, tokens: Tokens, rows: np.ndarray) -> np.ndarray:
    vectors = embed(weights, tokens.words, rows)
    tapped = vectors @ _taps(weights, 0)
    size = tokens.clauses.size
    first = np.cumsum(size) - size
    pooled = np.empty((len(size), 2 * vectors.shape[1]), np.float32)
    for length in np.flatnonzero(np.bincount(size)).tolist():
        same = np.flatnonzero(size == length)
        step = _BLOCK_WORDS // length
        for start in range(0, len(same), step):
            clauses = same[start : start + step]
            ids = tokens.ids[first[clauses] + np.arange(length)[:, None]].astype(np.intp)
            pooled[clauses] = _convolve(weights, ids, vectors, tapped)
    return pooled


def clause_places(review: np.ndarray) -> np.ndarray:
    """Whether each clause is first, whether it is last, and how long its review is."""
    first = np.diff(review, prepend=-1) != 0
    last = np.diff(review, append=-1) != 0
    return np.column_stack([first, last, np.log(np.bincount(review)[review])]).astype(np.float32)


def _review_logits(weights: Weights, vectors: np.ndarray, review: np.ndarray) -> np.ndarray:
    """Each clause votes in the light of the one before, which is how "but" wins."""
    places = clause_places(review)
    context = dense(weights, vectors, "own") + dense(weights, places, "place")
    context[1:] += dense(weights, vectors[:-1], "previous") * (1 - places[1:, :1])
    vote, weight = dense(weights, np.maximum(context, 0), "vote").T
    vote = vote + dense(weights, vectors, "verdict")[:, 0]
    weight = np.logaddexp(0, weight)
    return np.asarray(
        np.bincount(review, weight * vote) / (np.bincount(review, weight) + 1e-6) ** 0.75
    )


def wordings(rows: np.ndarray, review: np.ndarray) -> np.ndarray:
    """Two hashed columns for each word of some reviews: its own, and that with the word before."""
    before = np.where(np.diff(review, prepend=-1) == 0, np.roll(rows, 1), -2)
    return np.array([rows + 1, (before + 3) * 100_003 + rows * 7], np.int64) % WORDINGS


def shortness(review: np.ndarray) -> np.ndarray:
    """By review, from 1 for no words down to 0. `review` has an entry for each word."""
    return np.asarray(15 / (np.bincount(review) + 15))


def wording_scales(review: np.ndarray) -> np.ndarray:
    """By review. Counting words says little about a short text, which is left to the network."""
    return np.asarray((1 - shortness(review)) / np.sqrt(np.bincount(review).clip(1)))


def _final_logits(
    weights: Weights, tokens: Tokens, rows: np.ndarray, logits: np.ndarray
) -> np.ndarray:
    """The network's votes and the words' own, calibrated for the length of each review."""
    review = np.repeat(tokens.clauses.review, tokens.clauses.size)
    votes = weights["wording_votes"].take(wordings(rows.take(tokens.ids), review)).sum(axis=0)
    both = logits + np.bincount(review, votes) * wording_scales(review)
    factor, if_short = weights["calibration"]
    return np.asarray(both * (factor + if_short * shortness(review)))


def _answers(
    weights: Weights,
    pooled: np.ndarray,
    vectors: np.ndarray,
    review: np.ndarray,
    logits: np.ndarray,
) -> np.ndarray:
    """Each clause is read beside its neighbours and its whole review."""
    counts = np.bincount(review)
    members = (
        1 / counts[review].astype(np.float32),
        np.arange(len(review)),
        np.append(0, np.cumsum(counts)),
    )
    means = sparse.csr_array(members, (len(counts), len(review))) @ vectors
    whole = np.column_stack([means, np.tanh(logits / 3).astype(np.float32)])
    hidden = dense(weights, pooled, "context")
    hidden += dense(weights, whole, "whole")[review]
    joined = (np.diff(review) == 0)[:, None]
    before = dense(weights, vectors[:-1], "before") * joined
    after = dense(weights, vectors[1:], "after") * joined
    hidden[1:, : before.shape[1]] += before
    hidden[:-1, before.shape[1] : before.shape[1] + after.shape[1]] += after
    np.maximum(hidden, 0, out=hidden)
    return np.asarray(weights["answers.weight"].T @ hidden.T + weights["answers.bias"][:, None])


def _chances(logits: np.ndarray) -> np.ndarray:
    logits -= logits.max(axis=0)
    chances = np.exp(logits, out=logits)
    chances /= chances.sum(axis=0)
    return chances


def read(tokens: Tokens) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """The chance that each review is positive; and for each head, answers by clauses, as chances.

    A review with no words gets 0.5.
    """
    weights = stored("reader")
    review = tokens.clauses.review
    rows = word_rows(tokens.words)
    pooled = _pooled(weights, tokens, rows)
    vectors = dense(weights, pooled, "clause")
    np.maximum(vectors, 0, out=vectors)
    logits = _review_logits(weights, vectors, review)
    answers = _answers(weights, pooled, vectors, review, logits)
    heads = np.split(answers, list(accumulate(HEADS.values()))[:-1])

    votes = np.zeros(tokens.reviews, np.float32)
    votes[: len(logits)] = _final_logits(weights, tokens, rows, logits)
    return expit(votes), dict(zip(HEADS, map(_chances, heads), strict=True))
