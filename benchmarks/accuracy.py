"""Sentiment and aspect accuracy on the evaluation sets, beside the peers."""

import argparse

import numpy as np
import pandas as pd

import reviewkit as rk
from benchmarks.sets import evaluation_set, show

TARGETS = {
    "zh_shopping": 94, "zh_aircon": 96, "zh_takeaway": 88, "zh_clauses": 89,
    "en_ice_cream": 91, "en_speakers": 93, "en_phone_sentences": 93, "en_clauses": 87,
}  # fmt: skip
ASPECT_TARGETS = {"zh_aspects": 0.85, "en_aspects": 0.72}
PEER_SAMPLE = 2000


def labelled(name: str) -> pd.DataFrame:
    """Texts alone, with one and two stars against four and five."""
    frame = evaluation_set(name)
    if "rating" in frame:
        frame = frame[frame.rating != 3].assign(label=frame.rating > 3)
    return frame[["text", "label"]].astype({"label": bool}).reset_index(drop=True)


def balanced_accuracy(labels: pd.Series, scores: pd.Series) -> float:
    """An unscored review counts as wrong."""
    return 50 * ((scores[labels] > 0.5).mean() + (scores[~labels] <= 0.5).mean())


def our_scores(name: str) -> pd.DataFrame:
    """The set with a `score` for each review that has words: not for duplicates or default texts."""
    frame = labelled(name)
    table = rk.sentiment(rk.load(frame[["text"]])).tables["reviews"]
    return frame.join(table.set_index("id").score, how="inner")


def calibration_error(frame: pd.DataFrame) -> float:
    """The mean gap between score and outcome over ten bins, with both labels weighted equally."""
    frame = frame.dropna(subset="score")
    weight = 0.5 / frame.groupby("label").score.transform("size")
    return float(
        ((frame.score - frame.label) * weight).groupby(frame.score // 0.1).sum().abs().sum()
    )


def aspect_triples(name: str) -> tuple[set, set]:
    """The labelled and the found (review, aspect, polarity), over the labelled aspects."""
    frame = evaluation_set(name)
    truth = {
        (row, *label.split(":"))
        for row, labels in frame.aspects.dropna().items()
        for label in labels.split()
    }
    mentions = rk.sentiment(rk.load(frame[["text"]])).tables["mentions"]
    mentions = mentions[mentions.aspect.isin({aspect for _, aspect, _ in truth})]
    return truth, set(zip(mentions.id, mentions.aspect, mentions.polarity, strict=True))


def f1(truth: set, found: set) -> float:
    return 2 * len(truth & found) / (len(truth) + len(found))


def peer_scores(name: str, texts: list[str]) -> dict[str, list[float]]:
    if name.startswith("zh"):
        from snownlp import SnowNLP

        return {"SnowNLP": [SnowNLP(text).sentiments for text in texts]}
    from transformers import pipeline
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    vader = SentimentIntensityAnalyzer()
    bert = pipeline(
        "text-classification",
        "distilbert/distilbert-base-uncased-finetuned-sst-2-english",
        truncation=True,
    )
    return {
        "VADER": [0.5 + vader.polarity_scores(text)["compound"] / 2 for text in texts],
        "DistilBERT SST-2": [float(answer["label"] == "POSITIVE") for answer in bert(texts)],
    }


def main(peers: bool) -> None:
    rows = []
    for name, target in TARGETS.items():
        frame = our_scores(name)
        row = {
            "set": name,
            "target": target,
            "reviewkit": f"{balanced_accuracy(frame.label, frame.score):.1f}",
            "calibration error": f"{calibration_error(frame):.3f}",
        }
        if peers:
            sample = frame.sample(min(len(frame), PEER_SAMPLE), random_state=0)
            scores = {
                "reviewkit, peers' sample": sample.score,
                **peer_scores(name, list(sample.text)),
            }
            row |= {
                peer: f"{balanced_accuracy(sample.label, pd.Series(np.asarray(values), sample.index)):.1f}"
                for peer, values in scores.items()
            }
        rows.append(row)
    show("Sentiment: balanced accuracy", rows)
    rows = []
    for name, target in ASPECT_TARGETS.items():
        truth, found = aspect_triples(name)
        right = len(truth & found)
        rows.append(
            {
                "set": name,
                "target": target,
                "F1": f"{f1(truth, found):.3f}",
                "precision": f"{right / len(found):.3f}",
                "recall": f"{right / len(truth):.3f}",
            }
        )
    show("Aspects", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-peers", dest="peers", action="store_false")
    main(**vars(parser.parse_args()))
