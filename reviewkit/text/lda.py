"""Batch variational LDA over a whole sparse matrix at once."""

from collections.abc import Sequence
from itertools import pairwise, repeat
from typing import Any

import numpy as np
from scipy import linalg, sparse, special

from reviewkit.stats.basics import largest
from reviewkit.threads import even_parts, in_threads, lean_libraries

ALPHA = 0.2
ETA = 0.05
TOP_WORDS = 10
_PASSES = 5
_INNER = 2
_ANCHORS = 250
_BLOCK_ENTRIES = 80_000


def split(counts: sparse.csr_array) -> list[sparse.csr_array]:
    """Blocks of documents for threads. They depend on the data alone, so that sums do too."""
    count = even_parts(counts.nnz, _BLOCK_ENTRIES, _BLOCK_ENTRIES // 2)
    ends = [counts.shape[0] * block // count for block in range(count + 1)]
    return [counts[start:end] for start, end in pairwise(ends)]


def _word_weights(topics: np.ndarray) -> np.ndarray:
    """Words by topics: gensim's `expElogbeta`, transposed."""
    expected_log = special.digamma(topics).T - special.digamma(topics.sum(axis=1))
    return np.ascontiguousarray(np.exp(expected_log))


def _infer(
    counts: sparse.csr_array, words: np.ndarray, gamma: np.ndarray | None, iterations: int
) -> tuple[np.ndarray, np.ndarray]:
    word_of_entry = words.take(counts.indices, axis=0)
    lengths = np.diff(counts.indptr)
    ratios = counts.astype(words.dtype)
    for _ in range(iterations):
        # The scale of a document's mix cancels out, so an even start needs no digamma.
        if gamma is None:
            mix = np.ones((counts.shape[0], words.shape[1]), words.dtype)
        else:
            mix = np.exp(special.digamma(gamma))
        expected = np.einsum("ij,ij->i", np.repeat(mix, lengths, axis=0), word_of_entry)
        ratios.data = counts.data / (expected + np.float32(1e-30))
        gamma = ALPHA + mix * (ratios @ words)
    return np.asarray(gamma), ((ratios.T @ mix) * words).T


def e_step(
    counts: sparse.csr_array,
    topics: np.ndarray,
    gamma: np.ndarray | None = None,
    iterations: int = 15,
) -> tuple[np.ndarray, np.ndarray]:
    """gensim's `LdaModel.inference` for all documents together: gamma and the word statistics."""
    return _infer(counts, _word_weights(topics), gamma, iterations)


def _affinity(present: sparse.csr_array, frequency: np.ndarray) -> np.ndarray:
    """The words' mutual information, discounted where they are rare or seldom meet."""
    together = (present.T @ present).toarray().astype(float)
    np.fill_diagonal(together, 0)
    totals = together.sum(axis=1) + 1e-9
    weight = (1 + frequency) ** 0.25
    information = np.log((together + 1e-9) * totals.sum() / np.outer(totals, totals)) - 0.2
    return np.maximum(information, 0) * together / (together + 3) * np.outer(weight, weight)


def _word_groups(affinity: np.ndarray, k: int, seed: int) -> np.ndarray:
    """Words by groups: a symmetric non-negative factorisation, started from the eigenvectors."""
    count = len(affinity)
    sizes, directions = linalg.eigh(affinity, subset_by_index=[count - k, count - 1])
    directions *= np.where((np.maximum(directions, 0) ** 2).sum(axis=0) > 0.5, 1, -1)
    noise = np.random.default_rng(seed).uniform(0.5, 1.5, directions.shape)
    jitter = 0.02 * np.abs(directions).mean() * noise
    groups = np.maximum(directions, 0) * np.sqrt(np.abs(sizes)) + jitter
    for _ in range(60):
        groups *= 0.5 + 0.5 * (affinity @ groups) / (groups @ (groups.T @ groups) + 1e-9)
    return groups


def _sharpened(rows: np.ndarray) -> np.ndarray:
    return (rows**2 / ((rows**2).sum(axis=1, keepdims=True) + 1e-12)).astype(np.float32)


def _start(counts: sparse.csr_array, k: int, seed: int) -> np.ndarray:
    """Topics from groups of common words that occur together, which hardly depend on the seed."""
    frequency = np.bincount(counts.indices, minlength=counts.shape[1])
    common = np.argsort(-frequency, kind="stable")[: max(_ANCHORS, 20 * k)]
    present = counts[:, common]
    present.data[:] = 1
    groups = _word_groups(_affinity(present, frequency[common]), k, seed)
    mixes = _sharpened(present @ _sharpened(groups))
    return np.asarray((counts.T @ mixes).T + ETA, np.float32)


@lean_libraries()
def fit(counts: sparse.csr_array, k: int, seed: int = 0) -> np.ndarray:
    """The Dirichlet parameters of k topics over the words, the largest topic first."""
    topics = _start(counts, k, seed)
    blocks = split(counts)
    gammas: Sequence[np.ndarray | None] = [None] * len(blocks)
    for _ in range(_PASSES):
        words = _word_weights(topics)
        steps = in_threads(_infer, blocks, repeat(words), gammas, repeat(_INNER))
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
    information = np.log(joint / np.outer(joint.diagonal(), joint.diagonal()))
    npmi = information / np.maximum(-np.log(joint), 1e-9)
    left, right = np.triu_indices(top.shape[1], 1)
    places = places.reshape(top.shape)
    return float(npmi[places[:, left], places[:, right]].mean())


def as_gensim(topics: np.ndarray, words: list[str], documents: int) -> Any:
    """A real `LdaModel` that holds these topics, which were fitted on so many `documents`."""
    from gensim.corpora import Dictionary
    from gensim.models import LdaModel

    dictionary = Dictionary()
    for word in words:
        dictionary.add_documents([[word]])
    model = LdaModel(
        num_topics=len(topics), id2word=dictionary, alpha=ALPHA, eta=ETA, random_state=0
    )
    model.state.sstats = topics - np.float32(ETA)
    # `update` weighs new documents against these counts; at 0 it would replace the topics.
    model.state.numdocs = documents
    model.num_updates = documents
    model.sync_state()
    return model
