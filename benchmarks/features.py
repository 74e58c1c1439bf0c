"""Seconds for every agent, file format, export and interface, on ordinary and awkward sets."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd

import reviewkit as rk
from benchmarks.corpora import spliced
from benchmarks.sets import evaluation_set, show
from reviewkit.agents import BUILT_IN

SETS = {
    "en 1,000": lambda: spliced("en", 1000, 20),
    "zh_aircon": lambda: evaluation_set("zh_aircon"),
    "en_ice_cream": lambda: evaluation_set("en_ice_cream"),
    "zh 20,000": lambda: spliced("zh", 20_000),
    "en 100,000": lambda: spliced("en", 100_000),
    "zh 100,000, 5,000 products": lambda: spliced("zh", 100_000, 5000),
    "en 1,000 of 20 kB": lambda: spliced("en", 1000, 20, 100),
}
FIRST = "first run: load and sentiment"
WRITERS = {
    "csv": lambda frame, path: frame.to_csv(path, index=False),
    "csv.gz": lambda frame, path: frame.to_csv(path, index=False),
    "xlsx": lambda frame, path: frame.assign(text=frame.text.str[:32_000]).to_excel(
        path, index=False
    ),
    "jsonl": lambda frame, path: frame.to_json(
        path, orient="records", lines=True, date_format="iso"
    ),
    "parquet": lambda frame, path: frame.to_parquet(path),
}


def seconds(work, *arguments, **options) -> float:
    began = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - began


def agent_timings(path: Path) -> dict[str, float]:
    """The first run, then each agent on the set already read."""
    began = time.perf_counter()
    rk.sentiment(reviews := rk.load(path))
    row = {FIRST: time.perf_counter() - began}
    leader, runner_up = reviews.brands[:2]
    jobs = {name: getattr(rk, name) for name in BUILT_IN} | {
        "marketing": lambda reviews: rk.marketing(reviews, leader),
        "sentiment of one brand": lambda reviews: rk.sentiment(reviews.where(brand=runner_up)),
    }
    for name, job in jobs.items():
        row[name] = seconds(job, reviews)
    return row


def timings(frame, folder: Path) -> dict[str, str]:
    row = {}

    def timed(name, work, *arguments, **options):
        row[name] = f"{seconds(work, *arguments, **options):.3f}"

    for suffix, write in WRITERS.items():
        write(frame, path := folder / f"reviews.{suffix}")
        timed(f"load {suffix}", rk.load, path)
    agents = pd.DataFrame(agent_timings(folder / "reviews.csv") for _ in range(3)).median()
    row |= agents.map("{:.3f}".format)
    brief = rk.report(reviews := rk.load(path))
    timed("ask", rk.ask, f"what do buyers of {reviews.brands[1]} complain about?", reviews)
    timed("report", rk.report, reviews)
    for suffix in ("html", "md", "json", "xlsx"):
        timed(f"save {suffix}", brief.save, folder / f"brief.{suffix}")
    row["page size, MB"] = f"{(folder / 'brief.html').stat().st_size / 1e6:.2f}"
    bench = rk.Workbench(reviews)
    bench.wait()
    bench.agent.value = "sentiment"
    timed("workbench, click to sentiment", lambda: (bench.run_button.click(), bench.wait()))
    command = [
        Path(sys.executable).with_name("reviewkit"),
        "report",
        folder / "reviews.csv",
        "-o",
        folder / "out.html",
    ]
    timed("reviewkit report", subprocess.run, command, check=True, capture_output=True)
    return row


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for language in ("en", "zh"):
            timings(spliced(language, 300, 4), Path(folder))  # imports and dictionaries
        columns = {name: timings(make(), Path(folder)) for name, make in SETS.items()}
    show(
        "Seconds",
        [
            {"work": work} | {name: row[work] for name, row in columns.items()}
            for work in columns["en 1,000"]
        ],
    )


if __name__ == "__main__":
    main()
