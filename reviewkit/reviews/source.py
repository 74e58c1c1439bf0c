"""A loaded set, and the one reading of it that all its views share."""

import hashlib
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
import pandas as pd
import pyarrow as pa
from joblib import Parallel, cpu_count, delayed

from reviewkit.resources import knowledge
from reviewkit.reviews.assemble import Account
from reviewkit.reviews.flags import NO_WORDS
from reviewkit.running import checkpoint, progress
from reviewkit.text import taxonomy
from reviewkit.text.passages import Passages, clearest
from reviewkit.text.reading import Reading, combine, read_batch
from reviewkit.text.search import as_arrow, byte_lengths
from reviewkit.text.terms import Terms, build_terms
from reviewkit.threads import even_parts, lean_libraries, return_memory

T = TypeVar("T")
_BATCH_BYTES = 1_500_000
# Below this many batches, or on two cores, starting worker processes costs more than it saves.
_BATCHES_FOR_PROCESSES = 28


def full_text(frame: pd.DataFrame) -> pd.Series:
    """Title and text together. A title that only repeats the stars or the text is left out."""
    titled = frame[frame.title.notna()]
    if titled.empty:
        return frame.text
    openings = titled.title.str.rstrip(". …").tolist()
    repeats = [
        text.startswith(title) for title, text in zip(openings, titled.text.tolist(), strict=True)
    ]
    titled = titled[
        ~(
            titled.title.str.fullmatch(knowledge("values")["default_title"], case=False)
            | np.array(repeats)
        )
    ]
    return (titled.title + "\n" + titled.text).reindex(frame.index).fillna(frame.text)


@lean_libraries()
def _read(job: tuple[pd.Series, taxonomy.Taxonomy]) -> Reading:
    """joblib would park bare arguments on one Dask worker, to be lost with it. A tuple travels with its task."""
    return read_batch(*job)


def read_texts(texts: pd.Series, rows: np.ndarray, aspects: taxonomy.Taxonomy) -> Reading:
    """Read these rows in batches through joblib: threads, worker processes, or the cluster configured."""
    sizes = np.cumsum(byte_lengths(texts)[rows] + 20)
    total = int(sizes[-1]) if len(sizes) else 0
    count = even_parts(total, _BATCH_BYTES, _BATCH_BYTES // 3)
    ends = np.unique(np.searchsorted(sizes, np.arange(1, count) * total / count))
    # `take` copies; a slice would carry the whole column to each worker.
    batches = np.split(rows, ends)
    prefer = (
        "processes" if len(batches) >= _BATCHES_FOR_PROCESSES and cpu_count() > 2 else "threads"
    )
    parallel = Parallel(-1 if len(batches) > 1 else 1, return_as="generator", prefer=prefer)
    readings = parallel(delayed(_read)((texts.take(batch), aspects)) for batch in batches)
    return combine(progress(readings, len(batches), "Reading reviews"))


@dataclass(frozen=True, eq=False)
class Source:
    """Rows are numbered by `id`. Everything derived from them is computed on first use."""

    frame: pd.DataFrame
    account: Account
    name: str
    synthetic: bool = False
    chosen_aspects: taxonomy.Taxonomy | None = None
    kept: dict[str, Any] = field(default_factory=dict)
    lock: Any = field(default_factory=threading.RLock)

    def once(self, key: str, compute: Callable[[], T]) -> T:
        """Agents that run together wait for one computation and share it."""
        while not self.lock.acquire(timeout=0.05):
            checkpoint()
        try:
            if key not in self.kept:
                self.kept[key] = compute()
                return_memory(len(self.frame))
            return self.kept[key]
        finally:
            self.lock.release()

    @cached_property
    def counted(self) -> np.ndarray:
        return np.asarray(self.frame.flag != "duplicate")

    @cached_property
    def worded(self) -> np.ndarray:
        return np.asarray(
            ~self.frame.flag.isin(NO_WORDS) & (self.frame.text.ne("") | self.frame.title.notna())
        )

    @cached_property
    def readable(self) -> np.ndarray:
        return self.worded & np.asarray(self.frame.language != "other")

    @cached_property
    def texts(self) -> pd.Series:
        return full_text(self.frame)

    @cached_property
    def facts(self) -> pd.DataFrame:
        return self.frame[["rating", "date"]].assign(item=self.items)

    @cached_property
    def quotable(self) -> tuple[pa.Array, np.ndarray]:
        """`texts` and the ratings, in the form that is quickest to read one at a time."""
        return as_arrow(self.texts), self.frame.rating.to_numpy()

    @cached_property
    def brands(self) -> list[str]:
        """The most reviewed first."""
        return list(self.frame.brand.value_counts().index)

    @cached_property
    def items(self) -> pd.Series:
        """Each row's product as a category, named with its brand where two brands share the name."""
        brand, product = self.frame.brand, self.frame["product"]
        pairs = self.frame[["brand", "product"]].drop_duplicates()["product"]
        shared = product.isin(pairs[pairs.duplicated()]) & brand.notna()
        return product.mask(shared, brand + " " + product).fillna(brand).astype("category")

    @cached_property
    def fingerprint(self) -> str:
        """The same for the same reviews, however the file was saved."""
        digest = hashlib.sha256(
            self.frame.rating.fillna(0).to_numpy().tobytes() + self.frame.date.to_numpy().tobytes()
        )
        for name in ("text", "title", "product", "brand", "variant"):
            for start in range(0, len(self.frame), 50_000):
                cells = self.frame[name].iloc[start : start + 50_000].fillna("") + "\0"
                digest.update(memoryview(as_arrow(cells).buffers()[2])[: byte_lengths(cells).sum()])
        return digest.hexdigest()[:16]

    @property
    def aspects(self) -> taxonomy.Taxonomy:
        return self.chosen_aspects or self.once(
            "aspects", lambda: taxonomy.choose(self.frame.text, np.flatnonzero(self.readable))
        )

    @property
    def reading(self) -> Reading:
        return self.once(
            "reading", lambda: read_texts(self.texts, np.flatnonzero(self.readable), self.aspects)
        )

    @property
    def terms(self) -> Terms:
        return self.once("terms", lambda: build_terms(self.reading))

    @property
    def opinions(self) -> dict[tuple[int, int], Passages]:
        return self.once(
            "opinions", lambda: clearest(self.reading.mentions, len(self.aspects.aspects))
        )
