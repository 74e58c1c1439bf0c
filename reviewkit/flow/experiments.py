"""Measure what a prompt, or a team of writers, is worth on your own reviews."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import pandas as pd

from reviewkit.content import Credit
from reviewkit.flow.public import prepared
from reviewkit.flow.report import build_report
from reviewkit.flow.scheduler import schedule
from reviewkit.llm import settings
from reviewkit.llm.prompts import load_prompt
from reviewkit.resources import ROOT
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.running import Run, progress, within
from reviewkit.saving import write_atomically
from reviewkit.writing.narrative import narrate

_CASE_AGENTS = ("summary", "sentiment", "drivers", "needs")


def _require_model() -> None:
    if settings.active() is None:
        raise ValueError(
            "This compares what a language model writes. Choose one with rk.use_model(...)."
        )


def _cost(run: Run) -> dict[str, int]:
    calls = [step for step in run.steps if step["step"] == "call"]
    return {"calls": len(calls), "tokens": sum(step["tokens"] for step in calls)}


def _cases(reviews: Reviews) -> Iterator[tuple[str, Result]]:
    """Results to write about: of all the reviews, then of each product, the largest first."""
    products = reviews.counted.item.value_counts()
    for name in ["", *products.index[products > 0]]:
        view = reviews.where(product=name or None)
        results = schedule(view, {agent: {} for agent in _CASE_AGENTS}, narrate=False)
        for result in sorted(results, key=lambda result: result.agent):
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
        winners = list((votes or {}).values())
        return totals.assign(votes=[winners.count(side) for side in totals.index])


def _try_prompt(
    prompt: str | Path | None, result: Result, loaded: Reviews, fresh: bool
) -> dict[str, Any]:
    with within(Run(agent=result.agent, fresh=fresh)) as run:
        narrative = narrate(result.findings[:5], loaded, "small", prompt=prompt)
    seconds = time.monotonic() - run.started
    return {
        "version": load_prompt("narrative", prompt).version,
        "valid": run.steps[0]["status"] == "valid",
        "writer": narrative.writer,
        "rejected": len(narrative.rejected),
        **_cost(run),
        "seconds": seconds,
        "text": loaded.say.sentences(*narrative.sentences),
    }


def compare_prompts(
    reviews: Any, challenger: str | Path, cases: int = 50, fresh: bool = False
) -> Comparison:
    """Have the narrative prompt in use (A) and a version of yours (B) write on the same findings.

    Choose a language model first, with `rk.use_model`.

    Parameters
    ----------
    reviews : Reviews, or anything that `rk.load` takes
        The reviews to write about.
    challenger : str or Path
        The file of prompt B. If there is none yet, it is made as a copy of the built-in prompt:
        edit it, raise its `version`, and compare again.
    cases : int, default 50
        The most cases to try. A case is one agent's findings on all the reviews or on one
        product, and both prompts write on each.
    fresh : bool, default False
        Ask the model even where its reply is cached. A cached reply counts no time or tokens,
        so use True to compare costs.

    Returns
    -------
    Comparison
        `.side_by_side()` shows the two texts of each case. `.totals()` adds up valid replies,
        rejected sentences, tokens and seconds, and counts your votes. `.runs` has every row.

    Examples
    --------
    >>> import reviewkit as rk
    >>> comparison = rk.compare_prompts(rk.load("sample-en"), "challenger.yaml", cases=1)
    >>> list(comparison.side_by_side().columns)
    ['A', 'B']
    >>> comparison.totals(votes={0: "B"})["votes"].to_dict()
    {'A': 0, 'B': 1}
    """
    _require_model()
    if not Path(challenger).exists():
        write_atomically(challenger, (ROOT / "prompts" / "narrative.yaml").read_bytes())
    loaded = prepared(reviews, None)
    chosen = islice(_cases(loaded), cases)
    rows = []
    for case, (about, result) in enumerate(progress(chosen, cases, "Comparing prompts")):
        for side, prompt in (("A", None), ("B", challenger)):
            measured = _try_prompt(prompt, result, loaded, fresh)
            rows.append({"case": case, "about": about, "side": side, **measured})
    return Comparison(pd.DataFrame(rows))


def compare_writers(
    reviews: Any, focus: str | None = None, template: str = "defects", fresh: bool = True
) -> pd.DataFrame:
    """Write the same report with no model, one writer and a team, each with the same budget.

    Choose a language model first, with `rk.use_model`.

    Parameters
    ----------
    reviews : Reviews, or anything that `rk.load` takes
        The reviews to report on.
    focus : str, optional
        The brand or product that the report is about, as in `rk.report`.
    template : {"defects", "overview", "weekly", "competitor"}, default "defects"
        The kind of report.
    fresh : bool, default True
        Ask the model even where its reply is cached, so that the time and the tokens are real.

    Returns
    -------
    pandas.DataFrame
        A row for each choice of `writers`: what it cost (`seconds`, `calls`, `tokens`) and what
        it gave (`written_by`, `findings_covered`, `claims_rejected`, `text`).

    Examples
    --------
    >>> import reviewkit as rk
    >>> table = rk.compare_writers(rk.load("sample-en"))
    >>> table["writers"].tolist()
    ['none', 'single', 'team']
    """
    _require_model()
    loaded = prepared(reviews, None)
    loaded.terms()  # read first, so that no writer is charged for it
    rows = []
    for writers in ("none", "single", "team"):
        with within(Run(agent="report", fresh=fresh)) as run:
            result = build_report(loaded, focus, template, writers=writers)
        credit = result.credit or Credit("composer")
        row = {
            "writers": writers,
            "seconds": time.monotonic() - run.started,
            **_cost(run),
            "written_by": credit.writer,
            "findings_covered": credit.covered,
            "claims_rejected": credit.rejected,
            "text": result.narrative,
        }
        rows.append(row)
    return pd.DataFrame(rows)
