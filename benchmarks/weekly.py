"""Real sets replayed as weekly exports: how soon the brief shows a change, and how often falsely."""

import tempfile
from collections.abc import Iterator

import numpy as np
import pandas as pd

import reviewkit as rk
from benchmarks.points import keyed
from benchmarks.sets import evaluation_set, show
from reviewkit.flow.weekly.changes import known_problems

COFFEE = "Coffee Chip Ice Cream"
DRAWS = 200


def replay(frame: pd.DataFrame, first: str, last: str) -> Iterator[tuple[pd.DataFrame, rk.Result]]:
    """Each week's rows and brief, in a project that starts with all the earlier reviews."""
    weeks = pd.to_datetime(frame.date).dt.to_period("W")
    export = frame.drop(columns=["harm", "days"], errors="ignore")
    with tempfile.TemporaryDirectory() as folder:
        project = rk.Project(folder)
        if (weeks < first).any():
            project.add(export[weeks < first])
        for week in sorted(set(weeks[weeks.between(first, last)])):
            project.add(export[weeks == week])
            yield frame[weeks == week], rk.report(project, template="weekly")


def coffee_chip(first: str, last: str) -> list[dict]:
    rows = []
    for week, brief in replay(evaluation_set("en_ice_cream"), first, last):
        own = week[week["product"] == COFFEE]
        told = [
            item.text
            for item in brief.findings
            if item.kind in ("new", "known", "product") and COFFEE in item.text
        ]
        if len(own):
            bad = int((own.rating <= 2).sum())
            rows.append({"week to": week.date.max(), "bad reviews": bad, "brief": " ".join(told)})
    return rows


def dryers(first: str, last: str) -> list[dict]:
    rows = []
    for week, brief in replay(keyed("en_dryers"), first, last):
        listed = brief.tables["harm"].date.dt.strftime("%Y-%m-%d")
        for report in week[week.harm == 1].itertuples():
            rows.append(
                {"report of": report.date, "in that week's brief": report.date in set(listed)}
            )
    return rows


def false_marks(reviews: rk.Reviews, size: int) -> dict[str, float]:
    """The share of briefs with a mark, where the week is a random draw and so nothing changed."""
    shuffled = reviews.frame.sample(frac=1, random_state=0)
    reviews = rk.load(shuffled.assign(date=reviews.frame.date.to_numpy()))
    random = np.random.default_rng(0)
    marked = []
    for _ in range(DRAWS):
        week = pd.Index(random.choice(reviews.readable.index, size, replace=False))
        verdicts = [item.figures.get("verdict") for item in known_problems(reviews, week).findings]
        marked.append({mark: mark in verdicts for mark in ("worse", "better")})
    return {"reviews a week": size, **pd.DataFrame(marked).mean().round(3)}


def main() -> None:
    show("Coffee Chip", coffee_chip("2020-03-01", "2020-05-31"))
    show("Harm from dryers", dryers("2006-01-01", "2009-03-31"))
    reviews = rk.load(evaluation_set("en_ice_cream"))
    show("False marks", [false_marks(reviews, size) for size in (10, 100, 1000)])


if __name__ == "__main__":
    main()
