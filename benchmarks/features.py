"""Seconds for every agent, file format, export and interface, on ordinary and awkward sets."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import reviewkit as rk
from benchmarks.corpora import spliced
from benchmarks.sets import show
from reviewkit.agents import BUILT_IN

SETS = {
    "en 1,000": ("en", 1000, 20, 1),
    "zh 20,000": ("zh", 20_000, 240, 1),
    "en 100,000": ("en", 100_000, 240, 1),
    "zh 100,000, 5,000 products": ("zh", 100_000, 5000, 1),
    "en 1,000 of 20 kB": ("en", 1000, 20, 100),
}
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


def timings(frame, folder: Path) -> dict[str, str]:
    row = {}

    def timed(name, work, *arguments, **options):
        began = time.perf_counter()
        outcome = work(*arguments, **options)
        row[name] = f"{time.perf_counter() - began:.2f}"
        return outcome

    for suffix, write in WRITERS.items():
        write(frame, path := folder / f"reviews.{suffix}")
        reviews = timed(f"load {suffix}", rk.load, path)
    timed("first sentiment, which reads", rk.sentiment, reviews)
    for name in BUILT_IN:
        timed(
            name,
            getattr(rk, name),
            reviews,
            **({"focus": "Brand A"} if name == "marketing" else {}),
        )
    timed("sentiment of one brand", lambda: rk.sentiment(reviews.where(brand="Brand B")))
    timed("ask", rk.ask, "what do buyers of Brand C complain about?", reviews)
    brief = timed("report", rk.report, reviews)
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
        columns = {name: timings(spliced(*shape), Path(folder)) for name, shape in SETS.items()}
    show(
        "Seconds",
        [
            {"work": work} | {name: row[work] for name, row in columns.items()}
            for work in columns["en 1,000"]
        ],
    )


if __name__ == "__main__":
    main()
