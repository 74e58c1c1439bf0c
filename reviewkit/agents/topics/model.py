"""Fit topics on a set of reviews, or carry saved ones over to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from reviewkit.agents.common import require_words
from reviewkit.agents.vocabulary import brand_test
from reviewkit.errors import NeedsInput
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.running import checkpoint, progress
from reviewkit.text import lda
from reviewkit.text.terms import document_counts
from reviewkit.threads import in_threads

FIT_SAMPLE = 20_000
CHOICE_SAMPLE = 6_000
MIN_REVIEWS = 30
MAX_WORDS = 3000
MAX_TOPICS = 50
_CANDIDATES = (3, 4, 6, 8, 10, 12)
_LABELLED_AT_ONCE = 100_000


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Topics(Result):
    """A result that also holds the fitted model."""

    phrases: Sequence[tuple[str, str, float]] = ()
    fitted_on: int = 0

    @cached_property
    def model(self) -> Any:
        """A gensim `LdaModel`, numbered as the tables are."""
        weights = self.tables["weights"]
        if weights.empty:
            return None
        return lda.as_gensim(_topic_matrix(weights), list(weights.word), self.fitted_on)

    @property
    def corpus(self) -> list[list[tuple[int, int]]]:
        """The reviews as gensim's bags of words, in the order of the `reviews` table."""
        return [list(map(tuple, np.asarray(bag).tolist())) for bag in self.tables["bags"].bag]


@dataclass(frozen=True)
class TopicModel:
    """`counts` is readable reviews by the model's words, and `topics` is topics by those words."""

    counts: sparse.csr_array
    topics: np.ndarray
    words: list[str]
    keys: list[str]
    phrases: Sequence[tuple[str, str, float]]
    curve: pd.DataFrame
    fitted_on: int


def _topic_matrix(weights: pd.DataFrame) -> np.ndarray:
    return weights.filter(like="topic_").to_numpy(np.float32).T


def _sample(counts: sparse.csr_array, size: int) -> sparse.csr_array:
    filled = np.flatnonzero(np.diff(counts.indptr))
    if len(filled) > size:
        filled = np.sort(np.random.default_rng(0).choice(filled, size, replace=False))
    return counts[filled]


def vocabulary(reviews: Reviews) -> tuple[sparse.csr_array, np.ndarray]:
    """Counts of the terms that are neither rare, nor everywhere, nor brands; and which they are."""
    total = require_words(reviews, MIN_REVIEWS)
    terms = reviews.terms()
    counts = terms.by_review(reviews.clauses, reviews.readable.index)
    frequency = pd.Series(document_counts(counts))
    usable = frequency[frequency.between(2 if total < 500 else 4, 0.5 * total)]
    common = usable.sort_values(ascending=False, kind="stable").index[:MAX_WORDS].to_numpy()
    brands = np.array(list(map(brand_test(reviews), terms.names[common].tolist())), bool)
    kept = common[~brands]
    if len(kept) < lda.TOP_WORDS:
        raise NeedsInput(reviews.say("topics.few_words", count=len(kept), least=lda.TOP_WORDS))
    return counts[:, kept], kept


def _coherence_curve(counts: sparse.csr_array, most: int, seed: int) -> pd.DataFrame:
    sample = _sample(counts, CHOICE_SAMPLE)
    limit = min(most, max(3, sample.shape[0] ** 0.5 / 2))
    candidates = [k for k in _CANDIDATES if k <= limit] or [2]
    scores = [
        lda.coherence(sample, lda.top_words(lda.fit(sample, k, seed)))
        for k in progress(candidates, len(candidates), "Choosing k")
    ]
    return pd.DataFrame({"k": candidates, "coherence": scores})


def fit_topics(reviews: Reviews, k: int | None, seed: int) -> TopicModel:
    """With k=None, the number of topics that is most coherent."""
    if k is not None and not 2 <= k <= MAX_TOPICS:
        raise ValueError(f"k={k!r} is not between 2 and {MAX_TOPICS}.")
    counts, kept = vocabulary(reviews)
    sample = _sample(counts, FIT_SAMPLE)
    most = min(sample.shape[0] // 3, sample.shape[1] // 2)
    if (k or 2) > most:
        raise NeedsInput(reviews.say("topics.too_many", k=k or 2, most=most))
    curve = pd.DataFrame({"k": [], "coherence": []})
    if k is None:
        curve = _coherence_curve(counts, most, seed)
        # A few broad topics are always fairly coherent, so take the most within reach of the best.
        best = curve.coherence.max()
        k = int(curve.k[curve.coherence >= best - 0.1 * abs(best)].max())
    terms = reviews.terms()
    return TopicModel(
        counts=counts,
        topics=lda.fit(sample, k, seed),
        words=terms.names[kept].tolist(),
        keys=list(terms.keys[kept]),
        phrases=[(*pair, strength) for pair, strength in terms.phrases.items()],
        curve=curve,
        fitted_on=sample.shape[0],
    )


def carry_over(reviews: Reviews, saved: Result) -> TopicModel:
    """The topics of an earlier result, over these reviews."""
    require_words(reviews)
    if not isinstance(saved, Topics) or saved.tables["weights"].empty:
        raise ValueError("model= takes a result of rk.topics, or the path of one saved as .json.")
    weights = saved.tables["weights"]
    terms = reviews.terms({(left, right): strength for left, right, strength in saved.phrases})
    places = pd.Index(terms.keys).get_indexer(weights.key)
    known = np.flatnonzero(places >= 0)
    entries = np.ones(len(known), np.float32), (places[known], known)
    chooser = sparse.csr_array(entries, (len(terms.keys), len(weights)))
    counts = terms.by_review(reviews.clauses, reviews.readable.index) @ chooser
    if not counts.nnz:
        raise NeedsInput(reviews.say("topics.no_overlap"))
    return TopicModel(
        counts=counts,
        topics=_topic_matrix(weights),
        words=list(weights.word),
        keys=list(weights.key),
        phrases=saved.phrases,
        curve=saved.tables["coherence"],
        fitted_on=saved.fitted_on,
    )


def assign(model: TopicModel) -> pd.DataFrame:
    """Each review's main `topic`, or -1 if it has none of the words, and its `strength` in it."""

    def label(counts: sparse.csr_array) -> pd.DataFrame:
        gamma = lda.e_step(counts, model.topics, iterations=5)[0]
        distinct = np.diff(counts.indptr)
        share = gamma.max(axis=1) / gamma.sum(axis=1)
        topic = np.where(distinct > 0, gamma.argmax(axis=1), -1)
        strength = share * np.minimum(distinct, 6) / 6 - distinct / 200
        return pd.DataFrame({"topic": topic, "strength": strength})

    labelled = []
    for start in range(0, model.counts.shape[0], _LABELLED_AT_ONCE):
        checkpoint()
        labelled += in_threads(label, lda.split(model.counts[start : start + _LABELLED_AT_ONCE]))
    return pd.concat(labelled, ignore_index=True)


def largest_first(model: TopicModel, labelled: pd.DataFrame) -> tuple[TopicModel, pd.DataFrame]:
    """Number the topics by how many reviews they hold."""
    sizes = labelled.topic.value_counts().reindex(range(len(model.topics)), fill_value=0)
    order = sizes.sort_values(ascending=False, kind="stable").index
    renumbered = labelled.assign(topic=order.get_indexer(labelled.topic))
    return replace(model, topics=model.topics[order]), renumbered
