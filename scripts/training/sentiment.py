"""The first stage: a student that learns sentiment from stars and from pretrained teachers."""

from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.decomposition import PCA

from reviewkit.resources import DATA
from training import corpus, encoders, teachers
from training.student import MEANING_WIDTH, Lessons, Student, Texts, export, train

STEPS = 13_000


def split(reviews: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The starred reviews to learn from, and those held out to calibrate on."""
    starred = reviews.dropna(subset="label")
    held_out = starred.sample(8000, random_state=0)
    return starred.drop(held_out.index), held_out


def softened(reviews: pd.DataFrame) -> np.ndarray:
    """Stars that the words do not bear out are noise, which a linear model's opinion damps."""
    chance = pd.Series(0.0, reviews.index)
    for language in ("zh", "en"):
        own = reviews.source.str.startswith(language)
        chance[own] = expit(teachers.by_ngrams(reviews, language, reviews.text[own].str[:600]))
    return (0.7 * reviews.label + 0.3 * chance).to_numpy()


def review_weights(reviews: pd.DataFrame) -> np.ndarray:
    """Draw both labels equally often within a source, and small sources more than their share."""
    in_source = reviews.groupby("source").text.transform("size")
    chinese = np.where(reviews.source.str.startswith("zh"), 1.8, 1)  # as many as the English
    # Chinese positives are all five-star, so that mild praise would otherwise read as blame.
    chinese = chinese * np.where((chinese > 1) & (reviews.label == 1), 1.8, 1)
    return (
        chinese * in_source**0.7 / reviews.groupby(["source", "label"]).text.transform("size")
    ).to_numpy()


def build(reviews: pd.DataFrame, work: Path) -> dict[str, np.ndarray]:
    """The student's weights. Also writes english.txt and multilingual.npy."""
    vocabulary = list(
        dict.fromkeys(corpus.vocabulary(corpus.count_words(reviews)) + encoders.chinese_words())
    )
    english = corpus.count_words(reviews[reviews.source.str.startswith("en")])
    english = english.index[(english >= 8) & english.index.str.fullmatch("[a-z]{2,}")]
    (DATA / "model" / "english.txt").write_text("\n".join(sorted(english)) + "\n")

    rows, vectors, heads = teachers.label(reviews, vocabulary, work)
    meaning = PCA(MEANING_WIDTH, whiten=True, random_state=0).fit(vectors[::10]).transform(vectors)
    clauses = Lessons(
        Texts(list(rows.text), vocabulary),
        expit(rows.logit.to_numpy()),
        rows.weight.to_numpy(),
        rows.opinion.to_numpy(copy=True),
        meaning,
    )

    labelled, _ = split(reviews)
    stars = Lessons(
        Texts(list(labelled.text.str[:1200]), vocabulary),
        softened(labelled),
        review_weights(labelled),
    )

    word_vectors = vectors[: len(vocabulary)]
    student = Student(word_vectors - word_vectors.mean(axis=0))
    train(student, stars, clauses, STEPS)
    head = np.append(heads.linear.coef_, heads.linear.intercept_)
    np.save(DATA / "model" / "multilingual.npy", head.astype(np.float32))
    return export(student, vocabulary)
