"""What a clause says, as a vector: clauses that make the same point lie close together."""

import numpy as np
from scipy import sparse

from reviewkit.text.network import dense, embed, stored, vectors_of, word_rows
from reviewkit.text.tokens import tokenize

_ROWS = 1 << 20  # more than the vocabulary has


def unit(vectors: np.ndarray) -> np.ndarray:
    return np.asarray(vectors / (np.sqrt(np.einsum("ij,ij->i", vectors, vectors))[:, None] + 1e-9))


def pair_codes(rows: np.ndarray, clause: np.ndarray) -> np.ndarray:
    """For each word, a code for it and the one before, or -1 if they are no known pair of a clause."""
    before = np.roll(rows, 1)
    paired = (np.diff(clause, prepend=-1) == 0) & (rows >= 0) & (before >= 0)
    return np.where(paired, before * _ROWS + rows, -1)


def _summed(
    items: np.ndarray, clause: np.ndarray, clauses: int
) -> tuple[np.ndarray, sparse.csr_array]:
    """The distinct items, and clauses by those."""
    distinct, columns = np.unique(items, return_inverse=True)
    ends = np.searchsorted(clause, np.arange(clauses + 1))
    counts = np.ones(len(items), np.float32), columns, ends
    return distinct, sparse.csr_array(counts, (clauses, len(distinct)))


def of_clauses(words: list[str], ids: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """A unit vector for each run of `sizes` ids, which are places in `words`."""
    weights = stored("meaning")
    clause = np.repeat(np.arange(len(sizes)), sizes)
    used, by_word = _summed(ids, clause, len(sizes))
    words = [words[place] for place in used.tolist()]
    rows = word_rows(words)
    codes, by_pair = _summed(pair_codes(rows[by_word.indices], clause), clause, len(sizes))
    pairs = np.searchsorted(weights["pairs"], codes).clip(max=len(weights["pairs"]) - 1)
    known = np.flatnonzero(weights["pairs"][pairs] == codes)
    sums = by_word @ embed(weights, words, rows)
    sums += by_pair[:, known] @ vectors_of(weights, "pair", pairs[known])
    vectors = unit(sums)
    hidden = dense(weights, 4 * vectors, "first")
    np.maximum(hidden, 0, out=hidden)
    return unit(vectors + dense(weights, hidden, "second") / 4)


def of_some(words: list[str], ids: np.ndarray, starts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """The same for the runs that begin at `starts`."""
    sizes = sizes.astype(np.int64)
    shifts = starts - (np.cumsum(sizes) - sizes)
    return of_clauses(words, ids[np.repeat(shifts, sizes) + np.arange(sizes.sum())], sizes)


def of_texts(texts: list[str]) -> np.ndarray:
    """A unit vector for each short text, read as one clause."""
    tokens = tokenize(texts)
    sizes = np.bincount(tokens.clauses.review, tokens.clauses.size, len(texts)).astype(int)
    return of_clauses(tokens.words, tokens.ids, sizes)


def directions(texts: list[str]) -> np.ndarray:
    """Unit rows at right angles that span the meanings of the texts."""
    return np.asarray(np.linalg.qr(of_texts(texts).T).Q.T)
