"""Point F1 and harm on the answer keys, beside sentence-transformers MiniLM with k-means."""

import argparse
import runpy
import time

import pandas as pd

import reviewkit as rk
from benchmarks.sets import REVIEWS, show

KEYS = ("en_gelato", "en_dresses", "zh_aircon", "zh_tablets")
SIDES = {"complaints": "negative", "praise": "positive"}
CLUSTERS = 40  # as many as the score looks at


def keyed(name: str) -> pd.DataFrame:
    return pd.read_csv(REVIEWS / "points" / f"{name}.csv.gz")


def scores(frame: pd.DataFrame, found: pd.DataFrame) -> dict[str, float]:
    """`found` has `id`, `point` and `polarity`."""
    point_f1 = runpy.run_path(str(REVIEWS.parent / "tools" / "point_score.py"))["point_f1"]
    found = found.rename(columns={"id": "row"})
    return {
        side: point_f1(frame[side].dropna(), found[found.polarity == polarity])
        for side, polarity in SIDES.items()
    }


def ours(frame: pd.DataFrame) -> pd.DataFrame:
    tables = rk.points(rk.load(frame[["text", "rating"]])).tables
    return tables["mentions"].merge(tables["points"][["point", "polarity"]])


def minilm(frame: pd.DataFrame) -> pd.DataFrame:
    """It is given our clauses and their polarity."""
    from sentence_transformers import SentenceTransformer
    from sklearn.cluster import KMeans

    from reviewkit.text.multilingual import ENCODER

    reviews = rk.load(frame[["text", "rating"]])
    encoder = SentenceTransformer(ENCODER)
    found = []
    for polarity in SIDES.values():
        clauses = reviews.clauses[reviews.clauses.polarity == polarity]
        vectors = encoder.encode(reviews.excerpts(clauses).tolist(), normalize_embeddings=True)
        found.append(clauses.assign(point=KMeans(CLUSTERS, random_state=0).fit_predict(vectors)))
    return pd.concat(found)


def harm() -> dict[str, float]:
    frame = keyed("en_dryers")
    found = rk.alerts(rk.load(frame[["title", "text", "rating"]])).tables["harm"]
    key = frame.harm.dropna() == 1
    flagged = key.index.isin(found["id"])
    right = (key & flagged).sum()
    return {"recall": right / key.sum(), "precision": right / flagged.sum()}


def main(peers: bool) -> None:
    methods = {"reviewkit": ours, "MiniLM and k-means": minilm} if peers else {"reviewkit": ours}
    rows = []
    for method, find in methods.items():
        measured = {}
        for name in KEYS:
            frame = keyed(name)
            began = time.perf_counter()
            found = find(frame)
            seconds = time.perf_counter() - began
            measured[name] = scores(frame, found) | {"seconds": seconds}
        table = pd.DataFrame(measured).T
        table.loc["mean"] = table.mean()
        rows += table.round(3).reset_index(names="set").assign(method=method).to_dict("records")
    show("Point F1", rows)
    show("Harm on en_dryers", [{name: f"{value:.2f}" for name, value in harm().items()}])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-peers", dest="peers", action="store_false")
    main(**vars(parser.parse_args()))
