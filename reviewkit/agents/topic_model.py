"""Fit topics on a set of reviews, or carry saved ones over to it."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from reviewkit.agents.common import brand_words, require_words
from reviewkit.errors import NeedsInput
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.running import checkpoint, progress
from reviewkit.text import lda
from reviewkit.text.terms import build_terms, document_counts
from reviewkit.threads import in_threads

FIT_SAMPLE, CHOICE_SAMPLE = 20_000, 6_000
MIN_REVIEWS, MAX_WORDS, MAX_TOPICS = 30, 3000, 50
_CANDIDATES = (3, 4, 6, 8, 10, 12)
_LABELLED_AT_ONCE = 100_000


@dataclass(frozen=True)
class TopicModel:
    """`counts` is readable reviews by the model's words, and `topics` is topics by those words."""

    counts: sparse.csr_array
    topics: np.ndarray
    words: list[str]
    keys: list[str]
    phrases: list[tuple[str, str, float]]
    curve: pd.DataFrame
    fitted_on: int


def _sample(counts: sparse.csr_array, size: int) -> sparse.csr_array:
    filled = np.flatnonzero(np.diff(counts.indptr))
    return counts[
        filled
        if len(filled) <= size
        else np.sort(np.random.default_rng(0).choice(filled, size, replace=False))
    ]


def vocabulary(reviews: Reviews) -> tuple[sparse.csr_array, np.ndarray]:
    """Counts of the terms that are neither rare, nor everywhere, nor brands; and which they are."""
    total, terms, brands = (
        require_words(reviews, MIN_REVIEWS),
        reviews.source.terms,
        brand_words(reviews),
    )
    counts = reviews.term_matrix
    frequency = document_counts(counts)
    usable = np.flatnonzero((frequency >= (2 if total < 500 else 4)) & (frequency <= 0.5 * total))
    usable = usable[np.argsort(-frequency[usable], kind="stable")[:MAX_WORDS]]
    kept = np.array([term for term in usable if not brands(terms.names[term])], int)
    if len(kept) < lda.TOP_WORDS:
        raise NeedsInput(reviews.say("topics.few_words", count=len(kept), least=lda.TOP_WORDS))
    return counts[:, kept], kept


def fit_topics(reviews: Reviews, k: int | None, seed: int) -> TopicModel:
    """With k=None, the number of topics that is most coherent."""
    if k is not None and not 2 <= k <= MAX_TOPICS:
        raise ValueError(f"k={k!r} is not between 2 and {MAX_TOPICS}.")
    counts, kept = vocabulary(reviews)
    sample, curve = _sample(counts, FIT_SAMPLE), pd.DataFrame({"k": [], "coherence": []})
    most = min(sample.shape[0] // 3, sample.shape[1] // 2)
    if (k or 2) > most:
        raise NeedsInput(reviews.say("topics.too_many", k=k or 2, most=most))
    if k is None:
        small = _sample(counts, CHOICE_SAMPLE)
        candidates = [
            size for size in _CANDIDATES if size <= min(most, max(3, small.shape[0] ** 0.5 / 2))
        ] or [2]
        scores = [
            lda.coherence(small, lda.top_words(lda.fit(small, size, seed)))
            for size in progress(candidates, len(candidates), "Choosing k")
        ]
        curve = pd.DataFrame({"k": candidates, "coherence": scores})
        # A few broad topics are always fairly coherent, so take the most within reach of the best.
        k = int(curve.k[curve.coherence >= max(scores) - 0.1 * abs(max(scores))].max())
    terms = reviews.source.terms
    phrases = [(*pair, strength) for pair, strength in terms.phrases.items()]
    return TopicModel(
        counts,
        lda.fit(sample, k, seed),
        list(terms.names[kept]),
        list(terms.keys[kept]),
        phrases,
        curve,
        sample.shape[0],
    )


def carry_over(reviews: Reviews, saved: Result) -> TopicModel:
    """The topics of an earlier result, over these reviews."""
    require_words(reviews)
    if "weights" not in saved.tables or saved.tables["weights"].empty:
        raise ValueError("model= takes a result of rk.topics, or the path of one saved as .json.")
    weights, phrases = (
        saved.tables["weights"],
        [tuple(phrase) for phrase in saved.extras["phrases"]],
    )
    terms = build_terms(
        reviews.source.reading, {(left, right): strength for left, right, strength in phrases}
    )
    places = pd.Index(terms.keys).get_indexer(weights.key)
    known = np.flatnonzero(places >= 0)
    chooser = sparse.csr_array(
        (np.ones(len(known), np.float32), (places[known], known)), (len(terms.keys), len(weights))
    )
    counts = reviews.by_review(terms) @ chooser
    if not counts.nnz:
        raise NeedsInput(reviews.say("topics.no_overlap"))
    return TopicModel(
        counts,
        topic_matrix(weights),
        list(weights.word),
        list(weights.key),
        phrases,
        saved.tables["coherence"],
        saved.extras["fitted_on"],
    )


def topic_matrix(weights: pd.DataFrame) -> np.ndarray:
    return weights.filter(like="topic_").to_numpy(np.float32).T


def assign(model: TopicModel) -> tuple[np.ndarray, np.ndarray]:
    """Each review's main topic, or -1 if it has none of the words, and how typical of it it is."""

    def label(counts: sparse.csr_array) -> tuple[np.ndarray, np.ndarray]:
        gamma, distinct = lda.e_step(counts, model.topics, iterations=5)[0], np.diff(counts.indptr)
        main = gamma.argmax(axis=1)
        share = gamma[np.arange(len(main)), main] / gamma.sum(axis=1)
        typical = share * np.minimum(distinct, 6) / 6 - distinct / 200
        return np.where(distinct > 0, main, -1), typical

    labelled = []
    for start in range(0, model.counts.shape[0], _LABELLED_AT_ONCE):
        checkpoint()
        labelled += in_threads(label, lda.split(model.counts[start : start + _LABELLED_AT_ONCE]))
    main, typical = map(np.concatenate, zip(*labelled, strict=True))
    return main, typical
