"""A model's reading of a sample: simulated from the answer keys, or `reading.py NAME BASE_URL`.

The simulation's server answers from the keys, so it measures the mechanism and not any model.
"""

import os
import sys
import tempfile
import time
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

import reviewkit as rk
from benchmarks.points import KEYS, SIDES, keyed
from benchmarks.sets import REVIEWS, show
from benchmarks.teaching import complaint_f1
from tests.scripted_server import ScriptedServer, sent_data

READ = 300
DRAWS = 3


def named_key(name: str, frame: pd.DataFrame) -> tuple[pd.Series, dict[str, list[str]]]:
    """Each labelled review's points by name, and each side's names from the commonest."""
    codes = pd.read_csv(REVIEWS / "points" / "codebooks.csv").query("set == @name")
    sides = {}
    for side in SIDES:
        names = codes[codes.side == side].set_index("id")["name"]
        sides[side] = frame[side].dropna().str.split().explode().map(names).dropna()
    listed = {side: own.value_counts().index.tolist() for side, own in sides.items()}
    return pd.concat(sides.values()).groupby(level=0).agg(list), listed


def answer(made: pd.Series, listed: dict[str, list[str]], wrong: float, body: Any) -> Any:
    """A `wrong` share of the labels go to another point of their side."""
    sent = sent_data(body)
    if "found" in sent:
        return listed
    if "reviews" not in sent:
        return {"enough": False, "sentences": [], "case": "", "harm": True}
    ids = {name: point for point, name in sent["points"].items()}
    entries = []
    for review in sent["reviews"]:
        random = np.random.default_rng(review["id"])
        points = [ids[name] for name in made.get(review["id"], ()) if name in ids]
        for place, point in enumerate(points):
            if random.random() < wrong:
                points[place] = random.choice(
                    [each for each in ids.values() if each[0] == point[0] and each != point]
                )
        labels = [{"point": str(point), "quote": review["text"][:20]} for point in points]
        entries.append({"id": review["id"], "points": labels})
    return {"reviews": entries}


def labelled(name: str, seed: int) -> tuple[pd.DataFrame, rk.Reviews]:
    """The whole set in another order, and the view of it that the key can answer for."""
    frame = keyed(name).sample(frac=1, random_state=seed, ignore_index=True)
    ids = frame.index[frame.complaints.notna() | frame.praise.notna()]
    return frame, rk.load(frame[["text", "rating"]]).where(id=ids.tolist())


def on_unread(frame: pd.DataFrame, reviews: rk.Reviews, result: Any) -> dict[str, float]:
    taught = reviews.unfiltered.with_codebook(result.codebook)
    unread = frame.complaints.dropna().drop(list(taught.answers), errors="ignore")
    before = complaint_f1(reviews.unfiltered, unread)
    return {"F1 without": before, "F1 on unread": complaint_f1(taught, unread)}


def simulated(name: str, seed: int, server: ScriptedServer) -> list[dict[str, Any]]:
    frame, reviews = labelled(name, seed)
    made, listed = named_key(name, frame)
    true = made.reindex(reviews.readable.index).explode().value_counts() / len(reviews.readable)
    rows = []
    for wrong in (0, 0.1):
        server.replies = [partial(answer, made, listed, wrong)]
        result = rk.points(reviews, read=READ, fresh=True)
        table = result.tables["points"].dropna(subset="low").set_index("name")
        covered = true.reindex(table.index).fillna(0).between(table.low - 1e-9, table.high + 1e-9)
        measured = {"coverage": covered.mean(), "width": (table.high - table.low).mean()}
        rows.append(
            {"wrong labels": wrong, "set": name, **on_unread(frame, reviews, result), **measured}
        )
    return rows


def simulation() -> None:
    with ScriptedServer() as server:
        rk.use_model("keys", "openai", base_url=server.address, max_calls=80)
        rows = [
            row for name in KEYS for seed in range(DRAWS) for row in simulated(name, seed, server)
        ]
    table = pd.DataFrame(rows)
    both = pd.concat([table, table.assign(set="mean")]).groupby(["wrong labels", "set"], sort=False)
    show("Simulated reading", both.mean().round(3).reset_index().to_dict("records"))


def real(model: str, base_url: str, provider: str = "llama.cpp") -> None:
    limits = {"timeout": 600, "max_calls": 80, "max_tokens": 200_000, "max_seconds": 7200}
    rk.use_model(model, provider, base_url=base_url, **limits)
    frame, reviews = labelled("en_gelato", 0)
    began = time.monotonic()
    result = rk.points(reviews, read=150, timeout=7500)
    print(result, f"{time.monotonic() - began:.0f} s", sep="\n")
    show("A real reading", [on_unread(frame, reviews, result)])


if __name__ == "__main__":
    if sys.argv[1:]:
        real(*sys.argv[1:])
    else:
        with tempfile.TemporaryDirectory() as os.environ["REVIEWKIT_CACHE"]:
            simulation()
