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


def train_peers(language: str, folder: Path) -> dict[str, Path]:
    """TF-IDF logistic regressions, trained ahead of the timing.

    `fastest` uses n-grams, as an accurate one has to. `stripped` uses single words only.
    """
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    name = "zh_shopping.csv.gz" if language == "zh" else "en_clothing.csv.gz"
    frame = pd.read_csv(REVIEWS / "train" / name).dropna()
    labels = frame.label if language == "zh" else frame.rating > 3
    grams = (
        {"analyzer": "char", "ngram_range": (1, 3)} if language == "zh" else {"ngram_range": (1, 2)}
    )
    kinds = {
        "fastest": (grams, frame.text),
        "stripped": ({"analyzer": list}, stacks.split(frame.text, language)),
    }
    for kind, (options, texts) in kinds.items():
        model = make_pipeline(
            TfidfVectorizer(min_df=3, **options), LogisticRegression(max_iter=300)
        )
        joblib.dump(model.fit(texts, labels), folder / f"{language}-{kind}.joblib")
    return {kind: folder / f"{language}-{kind}.joblib" for kind in kinds}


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
        models, warm_up = train_peers(language, folder), corpus_file(folder, language, 400)

        def run(stack, size, warm_up=warm_up, language=language, models=models, **options):
            job = "fastest" if stack == "stripped" else stack
            path = corpus_file(folder, language, size)
            return measure(
                stacks.__file__, job, language, path, warm_up, models.get(stack), **options
            )

        for size in (size for size in SIZES if size <= largest):
            timed = [
                "ours",
                "fastest",
                *["stripped"] * (size <= 100_000),
                *["usual"] * (usual and size in (1000, 20_000)),
            ]
            row = {
                stack: statistics.median(
                    run(stack, size)[0]
                    for _ in range(3 if size <= 20_000 and stack != "usual" else 1)
                )
                for stack in timed
            }
            label = {"language": language, "reviews": f"{size:,}"}
            ratio = {"times the fastest": f"{row['fastest'] / row['ours']:.1f}"}
            warm.append(label | ratio | {name: f"{seconds:.2f} s" for name, seconds in row.items()})
            print(warm[-1], flush=True)
            if size == 1000:
                cold.append(
                    label
                    | {
                        stack: f"{statistics.median(run(stack, size, '-')[1] for _ in range(3)):.2f} s"
                        for stack in timed[:3]
                    }
                )
            if size >= 100_000:
                seconds, _, peak = run("report", size, watch=True)
                reports.append(
                    label | {"load and report": f"{seconds:.1f} s", "peak memory": f"{peak:.2f} GB"}
                )
                print(reports[-1], flush=True)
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
