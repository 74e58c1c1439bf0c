"""Clauses as what they say: their meaning and their own words, which are compared together."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from reviewkit.text import meaning
from reviewkit.text.reading import Reading
from reviewkit.text.terms import Terms

# The meaning knows paraphrase; the words tell caramel from chocolate in any category.
WORDS_WEIGHT = 0.45
_PRODUCT_SHARE = 0.05  # of the clauses
_TELLS_ASPECT = 0.2  # how much likelier a term makes some aspect
AT_ONCE = 10_000  # clauses


@dataclass(frozen=True)
class Background:
    """What tells no two clauses of a set apart."""

    common: np.ndarray  # their mean meaning
    product: np.ndarray  # the directions of its names for the product

    def taken_from(self, meanings: np.ndarray) -> np.ndarray:
        rest = meanings - self.common
        rest -= (rest @ self.product.T) @ self.product
        return meaning.unit(rest)


@dataclass(frozen=True)
class Said:
    """Unit rows in both parts."""

    meanings: np.ndarray
    words: sparse.csr_array

    def __len__(self) -> int:
        return len(self.meanings)

    def __getitem__(self, rows: np.ndarray) -> "Said":
        return Said(self.meanings[rows], self.words[rows])

    def likeness(self, other: "Said") -> np.ndarray:
        """These by the others, from 1 down to about 0."""
        alike = self.meanings @ (other.meanings.T * np.float32(1 - WORDS_WEIGHT))
        alike += self.words @ (other.words.T.toarray() * np.float32(WORDS_WEIGHT))
        return np.asarray(alike)

    def means(self, groups: np.ndarray) -> "Said":
        """The mean of each group from 0 to the last. Rows of group -1 are left out."""
        rows = np.flatnonzero(groups >= 0)
        shares = 1 / np.bincount(groups[rows])[groups[rows]].astype(np.float32)
        members = sparse.csr_array((shares, (groups[rows], rows)), (groups.max() + 1, len(self)))
        return Said(members @ self.meanings, members @ self.words)

    def apart_from(self, background: Background) -> "Said":
        return Said(background.taken_from(self.meanings), self.words)

    def unit(self) -> "Said":
        return Said(meaning.unit(self.meanings), _unit_rows(self.words))


def _unit_rows(counts: sparse.csr_array) -> sparse.csr_array:
    lengths = np.sqrt(counts.power(2).sum(axis=1))
    scaled = counts.data / np.repeat(lengths, np.diff(counts.indptr))
    return sparse.csr_array((scaled, counts.indices, counts.indptr), counts.shape)


def rarity(terms: Terms, clauses: pd.DataFrame) -> pd.Series:
    """By term number, the weight of those that these clauses use more than once."""
    uses = pd.Series(np.bincount(terms.counts[clauses.index.to_numpy()].indices))
    return np.log1p(len(clauses) / uses[uses > 1]).astype(np.float32)


def product_terms(terms: Terms, clauses: pd.DataFrame) -> list[int]:
    """The set's names for its product, such as "dress": common terms that go with any aspect."""
    counts = terms.counts[clauses.index.to_numpy()]
    uses = pd.Series(np.bincount(counts.indices))
    common = uses[uses >= max(_PRODUCT_SHARE * len(clauses), 30)].index
    using = counts[:, common.to_numpy()].toarray() > 0
    aspects = pd.get_dummies(clauses.likeliest).to_numpy(np.float32)
    excess = using.T @ aspects / using.sum(axis=0)[:, None] - aspects.mean(axis=0)
    return common[excess.max(axis=1, initial=0) < _TELLS_ASPECT].tolist()


def meanings(reading: Reading, clauses: pd.DataFrame) -> np.ndarray:
    starts = reading.first_words[clauses.index]
    return meaning.of_some(reading.words, reading.ids, starts, clauses["words"].to_numpy())


def said_in(reading: Reading, terms: Terms, clauses: pd.DataFrame, weights: pd.Series) -> Said:
    counts = terms.counts[clauses.index.to_numpy()][:, weights.index.to_numpy()]
    counts.sum_duplicates()
    counts.data = weights.to_numpy()[counts.indices]
    return Said(meanings(reading, clauses), _unit_rows(counts))
