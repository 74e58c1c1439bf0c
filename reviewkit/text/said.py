"""Clauses as what they say: their meaning and their own words, which are compared together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from reviewkit.text import meaning
from reviewkit.text.point_names import usual_meaning
from reviewkit.text.reading import Reading, read_batch
from reviewkit.text.terms import Terms, build_terms

# The meaning knows paraphrase; the words tell caramel from chocolate in any category.
WORDS_WEIGHT = 0.45
_PRODUCT_SHARE = 0.05  # of the clauses
_TELLS_ASPECT = 0.2  # how much likelier a term makes some aspect
_USUAL_WEIGHT = 100  # clauses; a handful cannot tell what is common to a set
AT_ONCE = 10_000  # clauses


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

    def beside(self, other: "Said") -> "Said":
        words = sparse.vstack([self.words, other.words], format="csr")
        return Said(np.vstack([self.meanings, other.meanings]), words)

    def unit(self) -> "Said":
        return Said(meaning.unit(self.meanings), _unit_rows(self.words))


def _unit_rows(counts: sparse.csr_array) -> sparse.csr_array:
    lengths = np.sqrt(counts.power(2).sum(axis=1))
    scaled = counts.data / np.repeat(lengths, np.diff(counts.indptr))
    return sparse.csr_array((scaled, counts.indices, counts.indptr), counts.shape)


def product_terms(terms: Terms, clauses: pd.DataFrame) -> pd.Series:
    """The set's names for its product, such as "dress": common terms that go with any aspect.

    They are indexed by key.
    """
    counts = terms.counts[clauses.index.to_numpy()]
    uses = pd.Series(np.bincount(counts.indices))
    common = uses[uses >= max(_PRODUCT_SHARE * len(clauses), 30)].index
    using = counts[:, common.to_numpy()].toarray() > 0
    aspects = pd.get_dummies(clauses.likeliest).to_numpy(np.float32)
    excess = using.T @ aspects / using.sum(axis=0)[:, None] - aspects.mean(axis=0)
    found = common[excess.max(axis=1, initial=0) < _TELLS_ASPECT]
    return pd.Series(terms.names[found], terms.keys[found])


def meanings(reading: Reading, clauses: pd.DataFrame) -> np.ndarray:
    starts = reading.first_words[clauses.index]
    return meaning.of_some(reading.words, reading.ids, starts, clauses["words"].to_numpy())


@dataclass(frozen=True)
class Spoken:
    """Clauses, from any set, before they are weighed against each other."""

    meanings: np.ndarray
    counts: sparse.csr_array  # clauses by `keys`
    keys: np.ndarray

    def __getitem__(self, rows: np.ndarray) -> "Spoken":
        return Spoken(self.meanings[rows], self.counts[rows], self.keys)


def spoken_in(reading: Reading, terms: Terms, clauses: pd.DataFrame) -> Spoken:
    return Spoken(meanings(reading, clauses), terms.counts[clauses.index.to_numpy()], terms.keys)


def spoken_texts(texts: Sequence[str], terms: Terms) -> Spoken:
    """Each short text as one clause, with the set's phrases."""
    reading = read_batch(pd.Series(texts, dtype="str"))
    own = build_terms(reading, terms.phrases)
    sizes = np.bincount(reading.clauses["id"], reading.clauses.words, len(texts)).astype(int)
    counts = own.by_review(reading.clauses, pd.RangeIndex(len(texts)))
    return Spoken(meaning.of_clauses(reading.words, reading.ids, sizes), counts, own.keys)


@dataclass(frozen=True)
class Space:
    """Takes from clauses what tells no two of them apart, and weighs their words by rarity."""

    common: np.ndarray  # their mean meaning
    product: np.ndarray  # the directions of their names for the product
    weights: pd.Series  # by a term's key

    def said(self, spoken: Spoken) -> Said:
        rest = spoken.meanings - self.common
        rest -= (rest @ self.product.T) @ self.product
        places = self.weights.index.get_indexer(spoken.keys)
        known = np.flatnonzero(places >= 0)
        shape = len(spoken.keys), len(self.weights)
        placing = sparse.csr_array((np.ones(len(known), np.float32), (known, places[known])), shape)
        words = spoken.counts @ placing
        words.data = self.weights.to_numpy()[words.indices]
        return Said(meaning.unit(rest), _unit_rows(words))


def space_of(parts: Sequence[Spoken], product: pd.Series, polarity: str) -> Space:
    """`product` is what `product_terms` gives."""
    count = sum(len(part.meanings) for part in parts)
    common = sum(part.meanings.sum(axis=0) for part in parts)
    common += _USUAL_WEIGHT * usual_meaning(polarity)
    used = np.concatenate([part.keys[part.counts.indices] for part in parts])
    uses = pd.Series(used).value_counts(sort=False).drop(product.index, errors="ignore")
    return Space(
        common / (count + _USUAL_WEIGHT),
        meaning.directions(product.tolist()),
        np.log1p(count / uses[uses > 1]).astype(np.float32),
    )
