"""Our LDA beside tomotopy and gensim, on the same words with the same k."""

import time

import numpy as np
from scipy.optimize import linear_sum_assignment

import reviewkit as rk
from benchmarks.sets import REVIEWS, show
from reviewkit.agents.topics.model import vocabulary
from reviewkit.text import lda

SETS = ("eval/zh_shopping", "eval/zh_aircon", "eval/en_ice_cream", "train/en_clothing")
K, SEEDS = 10, (0, 1, 2)


def ours(counts, documents, seed):
    return lda.fit(counts, K, seed)


def by_tomotopy(counts, documents, seed):
    import tomotopy

    model = tomotopy.LDAModel(k=K, seed=seed)
    for document in documents:
        model.add_doc(document)
    model.train(200, workers=2)
    topics = np.zeros((K, counts.shape[1]))
    topics[:, list(map(int, model.used_vocabs))] = [
        model.get_topic_word_dist(topic) for topic in range(K)
    ]
    return topics


def by_gensim(counts, documents, seed):
    from gensim.matutils import Sparse2Corpus
    from gensim.models import LdaModel

    words = {word: str(word) for word in range(counts.shape[1])}
    return LdaModel(
        list(Sparse2Corpus(counts, documents_columns=False)), K, words, passes=5, random_state=seed
    ).get_topics()


def stability(tops) -> float:
    """The share of top words kept between seeds, with the topics matched one to one."""
    kept = []
    for other in tops[1:]:
        shared = np.array([[len(set(a) & set(b)) for b in other] for a in tops[0]])
        kept.append(shared[linear_sum_assignment(shared, maximize=True)].mean() / lda.TOP_WORDS)
    return float(np.mean(kept))


def main(fitters=(("reviewkit", ours), ("tomotopy", by_tomotopy), ("gensim", by_gensim))) -> None:
    rows = []
    for name in SETS:
        counts = vocabulary(rk.load(REVIEWS / f"{name}.csv.gz"))[0]
        counts = counts[np.diff(counts.indptr) > 0]
        documents = [
            np.repeat(row.indices, row.data.astype(int)).astype(str).tolist()
            for row in (counts[[i]] for i in range(counts.shape[0]))
        ]
        for fitter, fit in fitters:
            tops, seconds = [], []
            for seed in SEEDS:
                began = time.perf_counter()
                tops.append(lda.top_words(fit(counts, documents, seed)))
                seconds.append(time.perf_counter() - began)
            coherence = np.mean([lda.coherence(counts, top) for top in tops])
            rows.append(
                {
                    "set": name.split("/")[1],
                    "fitter": fitter,
                    "NPMI": f"{coherence:.3f}",
                    "stability": f"{stability(tops):.2f}",
                    "seconds": f"{np.median(seconds):.2f}",
                }
            )
    show(f"Topics, k={K}", rows)


if __name__ == "__main__":
    main()
