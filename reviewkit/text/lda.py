"""Batch variational LDA over a whole sparse matrix at once."""

from collections.abc import Sequence
from itertools import pairwise, repeat
from typing import Any

import numpy as np
from scipy import linalg, sparse

from reviewkit.stats.basics import largest
from reviewkit.threads import even_parts, in_threads, lean_libraries

ALPHA, ETA = 0.2, 0.05
TOP_WORDS = 10
_PASSES, _INNER, _ANCHORS = 5, 2, 250
_BLOCK_ENTRIES = 80_000


def _exp_digamma(values: np.ndarray) -> np.ndarray:
    """By three steps of the recurrence and then the series: five digits, at ten times SciPy's speed."""
    far = values + 2.5
    series = far + (1 / 24 - 0.0058 / (far * far)) / far
    return np.asarray(series * np.exp(-1 / values - 1 / (values + 1) - 1 / (values + 2)))


def split(counts: sparse.csr_array) -> list[sparse.csr_array]:
    """Blocks of documents for threads. They depend on the data alone, so that sums do too."""
    count = even_parts(counts.nnz, _BLOCK_ENTRIES, _BLOCK_ENTRIES // 2)
    ends = [counts.shape[0] * block // count for block in range(count + 1)]
    return [counts[start:end] for start, end in pairwise(ends)]


def e_step(
    counts: sparse.csr_array,
    topics: np.ndarray,
    gamma: np.ndarray | None = None,
    iterations: int = 15,
) -> tuple[np.ndarray, np.ndarray]:
    """gensim's `LdaModel.inference` for all documents together: gamma and the word statistics."""
    words = np.ascontiguousarray(_exp_digamma(topics).T / _exp_digamma(topics.sum(axis=1)))
    word_of_entry, lengths = words.take(counts.indices, axis=0), np.diff(counts.indptr)
    if gamma is None:
        gamma = np.ones((counts.shape[0], len(topics)), topics.dtype)
    ratios = counts.astype(topics.dtype)
    for _ in range(iterations):
        mix = _exp_digamma(gamma)  # its scale within a document cancels out
        expected = np.einsum("ij,ij->i", np.repeat(mix, lengths, axis=0), word_of_entry)
        ratios.data = counts.data / (expected + np.float32(1e-30))
        gamma = ALPHA + mix * (ratios @ words)
    return gamma, ((ratios.T @ mix) * words).T


def _start(counts: sparse.csr_array, k: int, seed: int) -> np.ndarray:
    """Topics from groups of common words that occur together, which hardly depend on the seed.

    The groups are a symmetric non-negative factorisation of the words' mutual information.
    """
    frequency = np.bincount(counts.indices, minlength=counts.shape[1])
    common = np.argsort(-frequency, kind="stable")[: max(_ANCHORS, 20 * k)]
    present = counts[:, common]
    present.data[:] = 1
    together = (present.T @ present).toarray().astype(float)
    np.fill_diagonal(together, 0)
    totals, weight = together.sum(axis=1) + 1e-9, (1 + frequency[common]) ** 0.25
    information = np.log((together + 1e-9) * totals.sum() / np.outer(totals, totals)) - 0.2
    affinity = np.maximum(information, 0) * together / (together + 3) * np.outer(weight, weight)

    sizes, directions = linalg.eigh(affinity, subset_by_index=[len(common) - k, len(common) - 1])
    directions *= np.where((np.maximum(directions, 0) ** 2).sum(axis=0) > 0.5, 1, -1)
    jitter = (
        0.02
        * np.abs(directions).mean()
        * np.random.default_rng(seed).uniform(0.5, 1.5, directions.shape)
    )
    groups = np.maximum(directions, 0) * np.sqrt(np.abs(sizes)) + jitter
    for _ in range(60):
        groups *= 0.5 + 0.5 * (affinity @ groups) / (groups @ (groups.T @ groups) + 1e-9)

    def sharpened(rows: np.ndarray) -> np.ndarray:
        return (rows**2 / ((rows**2).sum(axis=1, keepdims=True) + 1e-12)).astype(np.float32)

    return np.asarray((counts.T @ sharpened(present @ sharpened(groups))).T + ETA, np.float32)


@lean_libraries()
def fit(counts: sparse.csr_array, k: int, seed: int = 0) -> np.ndarray:
    """The Dirichlet parameters of k topics over the words, the largest topic first."""
    topics, blocks = _start(counts, k, seed), split(counts)
    gammas: Sequence[np.ndarray | None] = [None] * len(blocks)
    for _ in range(_PASSES):
        steps = in_threads(e_step, blocks, repeat(topics), gammas, repeat(_INNER))
        gammas, statistics = zip(*steps, strict=True)
        topics = np.sum(statistics, axis=0) + np.float32(ETA)
    return topics[np.argsort(-topics.sum(axis=1), kind="stable")]


def top_words(topics: np.ndarray, count: int = TOP_WORDS) -> np.ndarray:
    """The likeliest words of each topic."""
    return np.array([largest(topic, count) for topic in topics])


def coherence(counts: sparse.csr_array, top: np.ndarray) -> float:
    """Mean normalised mutual information (NPMI) of the pairs of top words, within reviews."""
    used, places = np.unique(top, return_inverse=True)
    present = (counts[:, used] > 0).astype(np.float32)
    joint = (present.T @ present).toarray().astype(float) / counts.shape[0] + 1e-12
    npmi = np.log(joint / np.outer(joint.diagonal(), joint.diagonal())) / np.maximum(
        -np.log(joint), 1e-9
    )
    left, right = np.triu_indices(top.shape[1], 1)
    places = places.reshape(top.shape)
    return float(npmi[places[:, left], places[:, right]].mean())


def as_gensim(topics: np.ndarray, words: list[str]) -> Any:
    """A real `LdaModel` that holds these topics."""
    from gensim.corpora import Dictionary
    from gensim.models import LdaModel

    dictionary = Dictionary()
    for word in words:
        dictionary.add_documents([[word]])
    model = LdaModel(
        num_topics=len(topics), id2word=dictionary, alpha=ALPHA, eta=ETA, random_state=0
    )
    model.state.sstats = topics - np.float32(ETA)
    model.sync_state()
    return model
