"""How many questions `rk.ask` answers rightly with no model. pandas gives the expected values."""

import argparse
import json
import re
import shutil
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

import reviewkit as rk
from benchmarks.sets import REVIEWS, show
from reviewkit.resources import cache_folder

QUESTIONS = Path(__file__).with_name("questions")
FILES = {"ice_cream": "eval/en_ice_cream", "aircon": "eval/zh_aircon", "dryers": "points/en_dryers"}
CATALOGUE = {"clothing": "womens-clothing", "lipsticks": "jd-lipsticks"}


@cache
def loaded(name: str) -> rk.Reviews:
    if name in FILES:
        frame = pd.read_csv(REVIEWS / f"{FILES[name]}.csv.gz")
        return rk.load(frame.drop(columns=["harm", "days"], errors="ignore"))
    public = CATALOGUE[name]
    shutil.copytree(REVIEWS / "catalog" / public, cache_folder() / public, dirs_exist_ok=True)
    return rk.load(public)


def expected(question: dict[str, Any]) -> Any:
    frame = loaded(question["set"]).frame
    frame = frame[frame.flag != "duplicate"]
    words = frame.title.fillna("") + " " + frame.text
    value = eval(question["expect"], {"df": frame, "words": words, "pd": pd})
    return set(value.index[value.fillna(False)]) if isinstance(value, pd.Series) else value


def is_right(kind: str, answer: Any, wanted: Any) -> bool:
    cited = set(answer.findings[0].ids) if answer.findings else set()
    if kind == "number":
        close = 0 if float(wanted).is_integer() else 0.002
        return isinstance(answer.value, int | float) and abs(answer.value - wanted) <= close
    if kind == "name":
        return re.sub(r"\.0$", "", str(answer.value)) == re.sub(r"\.0$", "", str(wanted))
    if kind == "scope":
        return set(answer.data.index[answer.data.flag != "duplicate"]) == wanted
    if kind == "topic":
        return len(cited & wanted) > len(cited) / 2
    near = len(wanted) / 2 - 2 <= len(cited) <= 2 * len(wanted) + 2
    return near and len(cited & wanted) >= min(len(cited), len(wanted)) / 2


def grade(question: dict[str, Any]) -> tuple[str, Any]:
    """ "right", "asked" where it needlessly asks back or declines, or "wrong"; and the answer."""
    chat = rk.Conversation(loaded(question["set"]))
    for earlier in question.get("before") or ():
        chat.ask(earlier)
    answer = chat.ask(question["ask"])
    unanswered = answer.status == "needs_input" or answer.routed_to == "out_of_scope"
    if question["kind"] in ("ask_back", "decline"):
        return "right" if unanswered else "wrong", answer
    if unanswered:
        return "asked", answer
    return "right" if is_right(question["kind"], answer, expected(question)) else "wrong", answer


def read(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def main(paths: list[Path]) -> None:
    rows = []
    for path in paths or sorted(QUESTIONS.glob("*.jsonl")):
        grades = pd.Series([grade(question)[0] for question in read(path)])
        counts = grades.value_counts().reindex(["right", "asked", "wrong"], fill_value=0)
        rows.append({"questions": path.stem, "number": len(grades), **counts})
    show("Questions", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="*")
    main(**vars(parser.parse_args()))
