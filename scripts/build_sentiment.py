"""Rebuild data/model/ from the training sets: build_sentiment.py TRAIN_FOLDER WORK_FOLDER.

Needs the `train` extra. WORK_FOLDER keeps the teachers' labels.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from scipy.special import expit
from sentiment import corpus, encoders, teachers
from sentiment.student import MEANING_WIDTH, Lessons, Student, Texts, export, train
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression

from reviewkit.resources import DATA

STEPS = 13_000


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


@torch.no_grad()
def calibration(student: Student, held_out: pd.DataFrame, vocabulary: list[str]) -> np.ndarray:
    """The factor that makes scores match outcomes when both labels are equally likely."""
    logits = student(*Texts(list(held_out.text), vocabulary).batch(np.arange(len(held_out))))[0]
    fit = LogisticRegression(fit_intercept=False, class_weight="balanced")
    return fit.fit(logits.numpy()[:, None], held_out.label).coef_[0].astype(np.float32)


def main(folder: Path, work: Path, steps: int) -> None:
    torch.manual_seed(0)
    work.mkdir(parents=True, exist_ok=True)
    reviews = corpus.load_reviews(folder)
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

    labelled = reviews.dropna(subset="label")
    held_out = labelled.sample(8000, random_state=0)
    labelled = labelled.drop(held_out.index)
    stars = Lessons(
        Texts(list(labelled.text.str[:1200]), vocabulary),
        softened(labelled),
        review_weights(labelled),
    )

    word_vectors = vectors[: len(vocabulary)]
    student = Student(word_vectors - word_vectors.mean(axis=0))
    train(student, stars, clauses, steps)
    np.savez_compressed(
        DATA / "model" / "sentiment.npz",
        **export(student, vocabulary),
        calibration=calibration(student, held_out, vocabulary),
    )
    np.save(
        DATA / "model" / "multilingual.npy",
        np.append(heads.linear.coef_, heads.linear.intercept_).astype(np.float32),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--steps", type=int, default=STEPS)
    main(**vars(parser.parse_args()))
