"""Write the two synthetic samples in data/samples/, the same on every run."""

import random
import re
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import pandas as pd

from reviewkit.resources import DATA, read_yaml
from reviewkit.reviews.opening import SYNTHETIC

REVIEWS = 5000
START = datetime(2024, 7, 1)
PHRASES = read_yaml(Path(__file__).with_name("sample_phrases.yaml"))


def phrase(rng: random.Random, options: list[str]) -> str:
    return re.sub(r"\{(.*?)\}", lambda found: rng.choice(found[1].split("|")), rng.choice(options))


def opinions(rng: random.Random, words: dict[str, Any], row: dict[str, Any]) -> dict[str, bool]:
    """Whether the buyer is pleased with each aspect that they mention."""
    aspects, planted = words["aspects"], words["planted"]
    chosen = rng.choices(
        list(aspects),
        [entry["weight"] for entry in aspects.values()],
        k=rng.choice([1, 2, 2, 3, 3, 4]),
    )
    mood = 0.88 if rng.random() < 0.85 else 0.3
    pleased = {aspect: rng.random() < mood for aspect in chosen}
    defect, failure, strength = planted["defect"], planted["failure"], planted["strength"]
    if row["brand"] == strength["brand"] and rng.random() < 0.35:
        pleased[strength["aspect"]] = True
    if (
        all(row[key] == defect[key] for key in ("brand", "product", "variant"))
        and rng.random() < 0.5
    ):
        pleased[defect["aspect"]] = False
    if row["date"].startswith(failure["month"]) and rng.random() < 0.4:
        pleased[failure["aspect"]] = False
    return pleased


def review(rng: random.Random, words: dict[str, Any]) -> dict[str, Any]:
    brand = rng.choice(list(words["brands"]))
    row = {
        "date": f"{START + timedelta(days=730 * rng.random() ** 0.85):%Y-%m-%d %H:%M}",
        "brand": brand,
        "product": rng.choices(words["brands"][brand], [6, 5, 4, 3, 3])[0],
        "variant": rng.choice(words["variants"]),
    }
    pleased = opinions(rng, words, row)
    complaints = len(pleased) - sum(pleased.values())
    stars = min(
        5, max(1, round(rng.gauss(4.7 - 1.1 * complaints - 0.9 * (not any(pleased.values())), 0.5)))
    )
    parts = [
        phrase(rng, words["aspects"][aspect]["praise" if good else "complaint"])
        for aspect, good in pleased.items()
    ]
    rng.shuffle(parts)
    verdicts = words["verdicts"]["high" if stars >= 4 else "middle" if stars == 3 else "low"]
    for options, chance, place in (
        (words["openings"], 0.5, 0),
        (words["wishes"], 0.06, 9),
        (verdicts, 0.55, 9),
    ):
        if rng.random() < chance:
            parts.insert(place, phrase(rng, options))
    return {
        "text": words["joiner"].join(parts) + rng.choice(words["end"]),
        "rating": stars,
        **row,
        "origin": SYNTHETIC,
    }


def sample(language: str) -> pd.DataFrame:
    rng, rows = random.Random(language), {}
    while len(rows) < REVIEWS:  # equal texts would be flagged as templates
        row = review(rng, PHRASES[language])
        rows.setdefault(row["text"], row)
    return pd.DataFrame(rows.values()).sort_values("date", kind="stable")


if __name__ == "__main__":
    for language in PHRASES:
        sample(language).to_csv(
            DATA / "samples" / f"sample-{language}.csv.gz",
            index=False,
            compression={"method": "gzip", "mtime": 0},
        )
