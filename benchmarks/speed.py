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
from benchmarks.sets import REVIEWS, evaluation_set, show

SIZES = (1000, 8000, 20_000, 100_000, 1_000_000)
REAL = {"zh": "zh_aircon", "en": "en_ice_cream"}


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


def side_by_side(
    language: str, path: Path, warm_up, models, names, repeats: int
) -> dict[str, float]:
    """Median seconds of each stack. They take turns, so that a busy spell slows them all.

    With "-" for the warm-up, the seconds are the process's whole life.
    """

    def run(name):
        job = "fastest" if name == "stripped" else name
        return measure(stacks.__file__, job, language, path, warm_up, models.get(name))[
            warm_up == "-"
        ]

    runs = [
        {name: run(name) for name in names if name != "usual" or not turn}
        for turn in range(repeats)
    ]
    return pd.DataFrame(runs).median().to_dict()


def as_row(language: str, reviews: str, seconds: dict[str, float]) -> dict[str, str]:
    ratios = {
        f"× {name}": f"{seconds[name] / seconds['ours']:.1f}"
        for name in ("fastest", "stripped")
        if name in seconds
    }
    row = {"language": language, "reviews": reviews, **ratios} | {
        name: f"{value:.2f} s" for name, value in seconds.items()
    }
    print(row, flush=True)
    return row


def main(folder: Path, largest: int, usual: bool) -> None:
    warm, cold, reports, three = [], [], [], ["ours", "fastest", "stripped"]
    for language in ("zh", "en"):
        models, warm_up = train_peers(language, folder), corpus_file(folder, language, 400)
        for size in (size for size in SIZES if size <= largest):
            path, label = corpus_file(folder, language, size), f"{size:,}"
            names = three[: 2 + (size <= 100_000)] + ["usual"] * (usual and size in (1000, 20_000))
            repeats = 5 if size <= 20_000 else 1
            warm.append(
                as_row(
                    language, label, side_by_side(language, path, warm_up, models, names, repeats)
                )
            )
            if size == 1000:
                cold.append(
                    as_row(language, label, side_by_side(language, path, "-", models, three, 5))
                )
            if size >= 100_000:
                seconds, _, peak = measure(
                    stacks.__file__, "report", language, path, warm_up, None, watch=True
                )
                reports.append(
                    {
                        "language": language,
                        "reviews": label,
                        "load and report": f"{seconds:.1f} s",
                        "peak memory": f"{peak:.2f} GB",
                    }
                )
                print(reports[-1], flush=True)
        (real := evaluation_set(REAL[language])).to_csv(path := folder / "real.csv", index=False)
        warm.append(
            as_row(
                language,
                f"{len(real):,} real",
                side_by_side(language, path, warm_up, models, three, 5),
            )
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
