"""Measure what a prompt, or a team of writers, is worth on your own reviews."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import pandas as pd

from reviewkit import running
from reviewkit.flow.public import prepared
from reviewkit.flow.report import build_report
from reviewkit.flow.scheduler import schedule
from reviewkit.llm import settings
from reviewkit.llm.prompts import load_prompt
from reviewkit.resources import ROOT
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.saving import write_atomically
from reviewkit.writing.narrative import narrate


def _require_model() -> None:
    if settings.active() is None:
        raise ValueError(
            "This compares what a language model writes. Choose one with rk.use_model(...)."
        )


def _cost(run: running.Run) -> dict[str, int]:
    calls = [step for step in run.steps if step["step"] == "call"]
    return {"calls": len(calls), "tokens": sum(step["tokens"] for step in calls)}


def _cases(reviews: Reviews) -> Iterator[tuple[str, Result]]:
    products = reviews.counted.item.value_counts()
    for name in ["", *products.index[products > 0]]:
        view = reviews.where(product=name or None)
        for result in sorted(
            schedule(
                view,
                {agent: {} for agent in ("summary", "sentiment", "drivers", "needs")},
                narrate=False,
            ),
            key=lambda result: result.agent,
        ):
            if result.status == "done":
                yield f"{result.agent} {name}".strip(), result


@dataclass(frozen=True)
class Comparison:
    """`runs` has a row for each case and side: A is the prompt in use, and B the challenger."""

    runs: pd.DataFrame

    def side_by_side(self) -> pd.DataFrame:
        return self.runs.pivot(index=["case", "about"], columns="side", values="text")

    def totals(self, votes: Mapping[int, str] | None = None) -> pd.DataFrame:
        """`votes` gives the better side for the cases that you have read."""
        sums = {name: (name, "sum") for name in ("valid", "rejected", "tokens", "seconds")}
        totals = (
            self.runs.groupby(["side", "version"])
            .agg(cases=("case", "size"), **sums)
            .reset_index("version")
        )
        return totals.assign(
            votes=[list((votes or {}).values()).count(side) for side in totals.index]
        )


def compare_prompts(
    reviews: Any, challenger: str | Path, cases: int = 50, fresh: bool = False
) -> Comparison:
    """The narrative prompt in use against the file `challenger`, which starts as a copy of it.

    Cached replies cost no time or tokens; `fresh=True` measures them again.
    """
    _require_model()
    if not Path(challenger).exists():
        write_atomically(challenger, (ROOT / "prompts" / "narrative.yaml").read_bytes())
    loaded, rows = prepared(reviews, None), []
    for case, (about, result) in enumerate(
        running.progress(islice(_cases(loaded), cases), cases, "Comparing prompts")
    ):
        for side, path in (("A", None), ("B", challenger)):
            with running.within(running.Run(agent=result.agent, fresh=fresh)) as run:
                narrative = narrate(
                    result.findings[:5], loaded.source.frame, loaded.say, "small", prompt=path
                )
            measured = {
                "valid": run.steps[0]["status"] == "valid",
                "writer": narrative.writer,
                "rejected": len(narrative.rejected),
                **_cost(run),
                "seconds": time.monotonic() - run.started,
            }
            rows.append(
                {
                    "case": case,
                    "about": about,
                    "side": side,
                    "version": load_prompt("narrative", path).version,
                    **measured,
                    "text": loaded.say.sentences(*narrative.sentences),
                }
            )
    return Comparison(pd.DataFrame(rows))


def compare_writers(
    reviews: Any, focus: str | None = None, template: str = "defects", fresh: bool = True
) -> pd.DataFrame:
    """The same report with no model, one writer and the team, each with the same budget."""
    _require_model()
    loaded, rows = prepared(reviews, None), []
    _ = loaded.source.terms  # read first, so that no writer is charged for it
    for writers in ("none", "single", "team"):
        with running.within(running.Run(agent="report", fresh=fresh)) as run:
            result = build_report(loaded, focus, template, writers=writers)
        outcome = {
            "written_by": result.extras.get("writer", "composer"),
            "findings_covered": result.extras.get("covered", 0),
            "claims_rejected": result.extras.get("rejected", 0),
        }
        rows.append(
            {
                "writers": writers,
                "seconds": time.monotonic() - run.started,
                **_cost(run),
                **outcome,
                "text": result.narrative,
            }
        )
    return pd.DataFrame(rows)
