"""Label clauses and words for the student: how positive, and whether an opinion at all."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit, softmax
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from training import corpus, encoders

FRAMED_WORDS, DENIED_WORDS = 2500, 500


@dataclass(frozen=True)
class Heads:
    """Classifiers on the encoder's vectors."""

    linear: LogisticRegression  # from short reviews
    layered: MLPClassifier  # from the same
    by_clause: LogisticRegression  # from clauses, under the stars of their review
    opinionated: LogisticRegression

    def polarity(self, vectors: np.ndarray) -> np.ndarray:
        chance = self.layered.predict_proba(vectors)[:, 1].clip(1e-3, 1 - 1e-3)
        logits = self.linear.decision_function(vectors), np.log(chance / (1 - chance))
        return (sum(logits) + 2 * self.by_clause.decision_function(vectors)) / 2.5


def encode(texts: pd.Series, work: Path) -> np.ndarray:
    return encoders.run(encoders.ENCODER, list(texts), work).astype(np.float32)


def _linear(
    vectors: np.ndarray, labels: pd.Series, weight: np.ndarray | None = None
) -> LogisticRegression:
    return LogisticRegression(C=0.05, max_iter=300, class_weight="balanced").fit(
        vectors, labels, weight
    )


def _fit_heads(
    short: pd.DataFrame, clauses: pd.DataFrame, vectors: np.ndarray, work: Path
) -> Heads:
    short_vectors = encode(short.text, work)
    labelled = np.flatnonzero(clauses.label.notna())[::2]
    written = corpus.written_examples()
    briefest = np.flatnonzero(short.text.str.encode("utf-8").str.len() <= 36)
    opinionated = _linear(
        np.vstack([encode(written.text, work), short_vectors[briefest]]),
        pd.Series([*written.kind.ne("neutral"), *[True] * len(briefest)]),
    )
    return Heads(
        _linear(short_vectors, short.label),
        MLPClassifier((256,), alpha=0.03, max_iter=6, random_state=0).fit(
            short_vectors, short.label
        ),
        _linear(vectors[labelled], clauses.label.iloc[labelled]),
        opinionated,
    )


def _english_classifiers(texts: list[str], work: Path) -> np.ndarray:
    sst2 = encoders.run(encoders.SST2, texts, work).astype(np.float32)
    stars = softmax(encoders.run(encoders.STARS, texts, work).astype(np.float32), axis=1)
    return 0.35 * (sst2[:, 1] - sst2[:, 0]) + np.log(
        stars @ [0, 0, 0.3, 1, 1] / (stars @ [1, 1, 0.7, 0, 0])
    )


def by_ngrams(reviews: pd.DataFrame, language: str, texts: pd.Series) -> np.ndarray:
    """A linear model of the buyers' own stars knows shop slang, such as 给力, that encoders misread."""
    own = reviews[reviews.source.str.startswith(language) & reviews.label.notna()]
    shape = (
        {"analyzer": "char", "ngram_range": (1, 3)} if language == "zh" else {"ngram_range": (1, 2)}
    )
    words = TfidfVectorizer(min_df=4, sublinear_tf=True, dtype=np.float32, **shape)
    model = LogisticRegression(C=4, solver="liblinear", class_weight="balanced", random_state=0)
    return (
        model.fit(words.fit_transform(own.text.str[:300]), own.label)
        .decision_function(words.transform(texts))
        .clip(-6, 6)
    )


def _framed(words: pd.DataFrame) -> pd.DataFrame:
    """The commonest opinion words, negated and intensified, so that every one is seen both ways."""
    strong = words[
        (words.logit.abs() > 2) & (words.opinion > 0.7) & ~words.text.str.contains("[不没无太很]")
    ]
    chinese = strong.text.str.contains("[一-鿿]")
    parts = []
    for language, chosen in (
        ("zh", strong[chinese & (strong.text.str.len() <= 2)]),
        ("en", strong[~chinese]),
    ):
        chosen = chosen.head(FRAMED_WORDS)
        for frame, flips in corpus.EXAMPLES["frames"][language].items():
            logit = chosen.logit.clip(-3, 3) * (
                np.where(chosen.logit > 0, -1, -0.5) if flips else 1
            )
            parts.append(chosen.assign(text=chosen.text.map(frame.format), logit=logit, weight=0.7))
        faults = chosen[chosen.logit < 0].head(DENIED_WORDS)
        for frame in corpus.EXAMPLES["denials"][language]:
            parts.append(faults.assign(text=faults.text.map(frame.format), logit=2.2, weight=1.5))
    return pd.concat(parts)


def label(
    reviews: pd.DataFrame, vocabulary: list[str], work: Path
) -> tuple[pd.DataFrame, np.ndarray, Heads]:
    """Rows of `text`, `logit`, `opinion` and `weight`, the encoder's vector of each, and the heads.

    The vocabulary comes first, in its order.
    """
    clauses = corpus.sample_clauses(reviews)
    chinese, english = (clauses[clauses.source.str.startswith(name)] for name in ("zh", "en"))
    clauses = pd.concat([chinese, english])
    vectors = np.vstack(
        [encode(pd.Series(texts), work) for texts in (vocabulary, chinese.text, english.text)]
    )
    heads = _fit_heads(corpus.short_reviews(reviews), clauses, vectors[len(vocabulary) :], work)

    logit = heads.polarity(vectors).astype(float)
    logit[-len(english) :] = (
        logit[-len(english) :] + _english_classifiers(list(english.text), work)
    ) / 2
    for language, share, part in (
        ("zh", 0.45, slice(len(vocabulary), -len(english))),
        ("en", 0.15, slice(-len(english), None)),
    ):
        texts = chinese.text if language == "zh" else english.text
        logit[part] += share * (by_ngrams(reviews, language, texts) - logit[part])
    # A clause that the teachers are sure about is an opinion, however plainly it is put.
    opinion = expit(heads.opinionated.decision_function(vectors) + 1.2 * (np.abs(logit) - 1.5))
    weight = np.repeat([0.3, 1.0, 1.5], [len(vocabulary), len(chinese), len(english)])
    rows = pd.DataFrame(
        {"text": [*vocabulary, *clauses.text], "logit": logit, "opinion": opinion, "weight": weight}
    )
    # The stars of its review are a weak witness for a clause.
    rows.loc[len(vocabulary) :, "logit"] += 0.5 * (2 * clauses.label.fillna(0.5).to_numpy() - 1)

    written = corpus.written_examples()
    written["logit"] = written.kind.map({"positive": 4.0, "negative": -4.0, "neutral": 0.0})
    written["opinion"] = written.kind.ne("neutral").astype(float)
    written["weight"] = 40 / np.sqrt(written.groupby("pattern").text.transform("size"))
    extra = pd.concat([_framed(rows.head(len(vocabulary))), written[rows.columns]])
    return (
        pd.concat([rows, extra], ignore_index=True),
        np.vstack([vectors, encode(extra.text, work)]),
        heads,
    )
