"""What a codebook learns from the answer keys: from a table of labels, and from its own questions."""

import runpy

import numpy as np
import pandas as pd

import reviewkit as rk
from benchmarks.points import KEYS, keyed
from benchmarks.sets import REVIEWS, show

TAUGHT = 250
SPLITS = 3
POINTS_ASKED = 6  # the key's largest
ROUNDS = 4
QUESTIONS = 5  # a round


def labels_of(name: str, key: pd.Series) -> pd.DataFrame:
    """With the key's names for its points."""
    codes = pd.read_csv(REVIEWS / "points" / "codebooks.csv")
    names = codes[(codes["set"] == name) & (codes.side == "complaints")].set_index("id")["name"]
    points = key.str.split().explode().map(names)
    return pd.DataFrame({"id": points.index, "point": points.to_numpy(), "polarity": "negative"})


def complaint_f1(reviews: rk.Reviews, key: pd.Series) -> float:
    point_f1 = runpy.run_path(str(REVIEWS.parent / "tools" / "point_score.py"))["point_f1"]
    found = reviews.point_mentions.query("polarity == 'negative'").astype({"point": "str"})
    return point_f1(key, found.rename(columns={"id": "row"}))


def from_labels(name: str, reviews: rk.Reviews, key: pd.Series) -> dict[str, float]:
    scores = []
    for seed in range(SPLITS):
        shuffled = key.sample(frac=1, random_state=100 + seed)
        codebook = rk.Codebook().learn(reviews, labels_of(name, shuffled[:TAUGHT]))
        rest = shuffled[TAUGHT:]
        taught = reviews.with_codebook(codebook)
        scores.append((complaint_f1(reviews, rest), complaint_f1(taught, rest)))
    return dict(zip(("untaught", "taught"), np.mean(scores, axis=0), strict=True))


def _f1(reviews: rk.Reviews, point: str, truth: set[int], among: set[int]) -> float:
    found = set(reviews.point_mentions.query("point == @point")["id"]) & among
    return 2 * len(found & truth) / max(len(found) + len(truth & among), 1)


def _asked(reviews: rk.Reviews, point: str, truth: set[int], key: pd.Series) -> list[float]:
    """F1 before and after: on all the labelled reviews, and on those that were not asked about."""
    codebook = reviews.codebook
    asked: set[int] = set()
    for _ in range(ROUNDS):
        questions = codebook.questions(reviews.where(id=list(key.index)), point, QUESTIONS)
        codebook = codebook.learn(reviews, questions.assign(makes=questions["id"].isin(truth)))
        asked |= set(questions["id"])
    both = reviews, reviews.with_codebook(codebook)
    scopes = set(key.index), set(key.index) - asked
    return [_f1(each, point, truth, among) for among in scopes for each in both]


def from_questions(reviews: rk.Reviews, key: pd.Series) -> dict[str, float]:
    """Each of the key's largest points is partnered with the found point that fits it best."""
    labels = key[key != "-"].str.split().explode()
    complaints = reviews.points.query("polarity == 'negative'").index[:40]
    scores = []
    for wanted in labels.value_counts().index[:POINTS_ASKED]:
        truth = set(labels.index[labels == wanted])
        partner = max(complaints, key=lambda point: _f1(reviews, point, truth, set(key.index)))
        scores.append(_asked(reviews, partner, truth, key))
    columns = "before", "after", "unasked before", "unasked after"
    return dict(zip(columns, np.mean(scores, axis=0), strict=True))


def main() -> None:
    measured = {}
    for name in KEYS:
        frame = keyed(name)
        reviews = rk.load(frame[["text", "rating"]])
        key = frame.complaints.dropna()
        measured[name] = from_labels(name, reviews, key) | from_questions(reviews, key)
    table = pd.DataFrame(measured).T
    table.loc["mean"] = table.mean()
    show("Teaching: F1 of complaints", table.round(3).reset_index(names="set").to_dict("records"))


if __name__ == "__main__":
    main()
