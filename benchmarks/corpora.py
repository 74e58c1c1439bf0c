"""Large synthetic files of distinct texts, spliced from the halves of real reviews."""

from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.sets import evaluation_set

SOURCES = {"zh": ("zh_shopping", "zh_aircon"), "en": ("en_ice_cream",)}


def spliced(language: str, size: int, products: int = 240, repeat: int = 1) -> pd.DataFrame:
    """No two texts are equal, so no cache can help. `repeat` makes each that many times longer."""
    rng = np.random.default_rng(size)
    real = pd.concat(map(evaluation_set, SOURCES[language]), ignore_index=True)
    real["rating"] = real.rating.fillna(real.get("label", 0) * 4 + 1)
    real = real[real.text.str.len() >= 8].sort_values("rating", ignore_index=True)
    cuts = [
        len(text) // 2 if language == "zh" else text.find(" ", len(text) // 2) for text in real.text
    ]
    heads, tails = (
        pd.Series(
            [text[slice(*ends(cut))] for text, cut in zip(real.text, cuts, strict=True)],
            dtype="str",
        )
        for ends in (lambda cut: (cut,), lambda cut: (cut, None))
    )
    count = int(size * 1.15)
    first = rng.integers(len(real), size=count)
    text = pd.Series("", range(count), dtype="str")
    for _ in range(repeat):  # neighbours in this order have the same stars
        near = (first + rng.integers(-900, 900, (2, count))).clip(0, len(real) - 1)
        text += heads.array.take(near[0]) + tails.array.take(near[1]) + "\n" * (repeat > 1)
    product = (products * rng.random(count) ** 2).astype(int)
    frame = pd.DataFrame(
        {
            "text": text,
            "rating": real.rating.to_numpy(int)[first],
            "date": pd.Timestamp("2022-01-01")
            + pd.to_timedelta(rng.integers(1000, size=count), "D"),
            "brand": [f"Brand {'ABCD'[number % 4]}" for number in product],
            "product": [f"Model {number}" for number in product],
        }
    )
    return frame.drop_duplicates("text").head(size)


def corpus_file(folder: Path, language: str, size: int) -> Path:
    path = folder / f"{language}-{size}.csv"
    if not path.exists():
        spliced(language, size).to_csv(path, index=False)
    return path
