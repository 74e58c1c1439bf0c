"""reviewkit beside the usual and the fastest hand-made stacks. Every figure is a process of its own."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import joblib
import pandas as pd
import psutil

from benchmarks import stacks
from benchmarks.corpora import corpus_file
from benchmarks.sets import REVIEWS, show

SIZES = (1000, 8000, 20_000, 100_000, 1_000_000)


def train_peer(language: str, path: Path) -> None:
    """The fastest stack's TF-IDF logistic regression on words, trained ahead of the timing."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    frame = pd.read_csv(
        REVIEWS / "train" / ("zh_shopping.csv.gz" if language == "zh" else "en_clothing.csv.gz")
    ).dropna()
    labels = frame.label if language == "zh" else frame.rating > 3
    model = make_pipeline(
        TfidfVectorizer(analyzer=list, min_df=3), LogisticRegression(max_iter=300)
    )
    joblib.dump(model.fit(stacks.split(frame.text, language), labels), path)


def measure(*arguments, watch: bool = False) -> tuple[float, float, float]:
    """The seconds that the process reports and that it lived, and its peak GB with its workers."""
    began, peak = time.perf_counter(), 0
    process = psutil.Popen(
        [sys.executable, "-W", "ignore", *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    while watch and process.poll() is None:
        with suppress(psutil.Error):
            peak = max(
                peak,
                sum(
                    each.memory_info().rss for each in (process, *process.children(recursive=True))
                ),
            )
        time.sleep(0.05)
    printed = process.communicate()[0]
    assert process.returncode == 0, arguments
    return float(printed or 0), time.perf_counter() - began, peak / 1e9


def main(folder: Path, largest: int, usual: bool) -> None:
    warm, cold, reports = [], [], []
    for language in ("zh", "en"):
        train_peer(language, model := folder / f"{language}.joblib")
        warm_up = corpus_file(folder, language, 400)
        for size in (size for size in SIZES if size <= largest):
            path, row = corpus_file(folder, language, size), {}
            for stack in (
                "ours",
                "fastest",
                *(["usual"] if usual and size in (1000, 20_000) else []),
            ):
                repeats = 3 if size <= 20_000 and stack != "usual" else 1
                row[stack] = statistics.median(
                    measure(stacks.__file__, stack, language, path, warm_up, model)[0]
                    for _ in range(repeats)
                )
            label = {"language": language, "reviews": f"{size:,}"}
            warm.append(
                label
                | {name: f"{seconds:.2f} s" for name, seconds in row.items()}
                | {"times the fastest": f"{row['fastest'] / row['ours']:.1f}"}
            )
            print(warm[-1], flush=True)
            if size == 1000:
                cold.append(
                    label
                    | {
                        stack: f"{statistics.median(measure(stacks.__file__, stack, language, path, '-', model)[1] for _ in range(5)):.2f} s"
                        for stack in ("ours", "fastest")
                    }
                )
            if size >= 100_000:
                seconds, _, peak = measure(
                    stacks.__file__, "report", language, path, warm_up, model, watch=True
                )
                reports.append(
                    label | {"load and report": f"{seconds:.1f} s", "peak memory": f"{peak:.2f} GB"}
                )
    show("Load, summary, sentiment and ten topics", warm)
    show("The same from a cold process", cold)
    show("rk.report", reports)
    imports = {
        "import pandas": "import pandas",
        "import reviewkit": "import reviewkit",
        "and reviewkit.load": "from reviewkit import load",
    }
    show(
        "Imports",
        [
            {
                name: f"{statistics.median(measure('-c', code)[1] for _ in range(7)):.2f} s"
                for name, code in imports.items()
            }
        ],
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--largest", type=int, default=SIZES[-1])
    parser.add_argument("--no-usual", dest="usual", action="store_false")
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), **vars(parser.parse_args()))
