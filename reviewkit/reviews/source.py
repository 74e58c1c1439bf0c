"""A loaded set, and the one reading of it that all its views share."""

import hashlib
import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from reviewkit.reviews import batches
from reviewkit.reviews.account import Account
from reviewkit.reviews.codebook import Codebook
from reviewkit.reviews.flags import NO_WORDS
from reviewkit.reviews.keys import review_keys
from reviewkit.running import checkpoint
from reviewkit.text import taxonomy
from reviewkit.text.aspects import find_mentions
from reviewkit.text.entries import Answer
from reviewkit.text.passages import full_text
from reviewkit.text.points import PREFIXES, Points, Side, find_points
from reviewkit.text.reading import Reading, combine, read_batch
from reviewkit.text.search import as_arrow, byte_lengths
from reviewkit.text.terms import Terms, build_terms
from reviewkit.text.verdicts import corrected
from reviewkit.threads import return_memory

T = TypeVar("T")


class Memo:
    """Agents that run together wait for one computation and share it."""

    def __init__(self) -> None:
        self.kept: dict[Hashable, Any] = {}
        self._lock = threading.RLock()

    def __reduce__(self) -> tuple[Any, ...]:
        return Memo, (), {"kept": self.kept}

    def once(self, key: Hashable, compute: Callable[[], T], reviews: int) -> T:
        while not self._lock.acquire(timeout=0.05):
            checkpoint()
        try:
            if key not in self.kept:
                self.kept[key] = compute()
                return_memory(reviews)
            return self.kept[key]
        finally:
            self._lock.release()


@dataclass(frozen=True)
class Kept:
    """What a project holds for the agents."""

    topics: Path | None = None
    facts: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by name; "" is for any
    remedies: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Source:
    """Rows are numbered by `id`. Everything derived from them is computed on first use."""

    frame: pd.DataFrame
    identity: pd.DataFrame
    account: Account
    products: pd.DataFrame  # what `describe_products` made of the titles
    chosen_aspects: taxonomy.Taxonomy | None = None
    codebook: Codebook = field(default_factory=Codebook)
    kept: Kept = field(default_factory=Kept)  # by its project
    of_text: Memo = field(default_factory=Memo)  # what the words alone decide
    of_verdicts: Memo = field(default_factory=Memo)  # and the answers on polarity and harm
    of_codebook: Memo = field(default_factory=Memo)
    of_aspects: Memo = field(default_factory=Memo)

    @cached_property
    def texts(self) -> pd.Series:
        return full_text(self.frame)

    @cached_property
    def facts(self) -> pd.DataFrame:
        """What agents group by, for each row."""
        frame = self.frame
        has_words = ~frame.flag.isin(NO_WORDS) & (frame.text.ne("") | frame.title.notna())
        return pd.DataFrame(
            {
                "rating": frame.rating,
                "date": frame.date,
                "item": _items(frame),
                "brand": frame.brand.astype("category"),
                "variant": frame.variant.astype("category"),
                "flag": frame.flag.astype("category"),
                "has_words": has_words,
                "readable": has_words & (frame.language != "other"),
            }
        )

    @cached_property
    def brands(self) -> list[str]:
        return list(self.frame.brand.value_counts().index)

    @cached_property
    def short_names(self) -> dict[str, str]:
        """By a product's title, and by that with its brand."""
        rows = self.frame[["product"]].assign(item=self.facts["item"]).drop_duplicates("item")
        names = rows["product"].map(self.products["name"]).set_axis(rows["item"].astype("str"))
        return {**self.products["name"].to_dict(), **names.dropna().to_dict()}

    @cached_property
    def keys(self) -> pd.Series:
        return self.once("keys", lambda: review_keys(self.identity[self.facts.flag != "duplicate"]))

    @cached_property
    def fingerprint(self) -> str:
        """The same for the same reviews, however the file was saved."""
        digest = hashlib.sha256(self.frame.rating.fillna(0).to_numpy().tobytes())
        digest.update(self.frame.date.to_numpy().tobytes())
        for name in ("text", "title", "product", "brand", "variant"):
            for start in range(0, len(self.frame), 50_000):
                cells = self.frame[name].iloc[start : start + 50_000].fillna("") + "\0"
                digest.update(memoryview(as_arrow(cells).buffers()[2])[: byte_lengths(cells).sum()])
        return digest.hexdigest()[:16]

    @cached_property
    def _readable(self) -> pd.Index:
        return self.facts.index[self.facts.readable]

    def once(self, key: Hashable, compute: Callable[[], T]) -> T:
        return self.of_text.once(key, compute, len(self.frame))

    @cached_property
    def aspects(self) -> taxonomy.Taxonomy:
        return self.chosen_aspects or taxonomy.choose(self.frame.text, self._readable.to_numpy())

    @cached_property
    def _aspects_label(self) -> str:
        return self.aspects.label

    @property
    def reading(self) -> Reading:
        return self.of_verdicts.once("reading", self._corrected, len(self.frame))

    @property
    def _plain_reading(self) -> Reading:
        return self.once("reading", self._read)

    @cached_property
    def answered(self) -> dict[int, Answer]:
        """The codebook's answers on these reviews, by id."""
        answers = {answer.key: answer for answer in self.codebook.answers}
        keys = self.keys[self.keys.isin(answers)] if answers else {}
        return {review: answers[key] for review, key in keys.items()}

    def _corrected(self) -> Reading:
        return corrected(self._plain_reading, self.codebook.answers, self.answered)

    def with_codebook(self, codebook: Codebook) -> "Source":
        """Only what the change bears on is worked out again."""
        if codebook == self.codebook:
            return self
        changed = replace(self, codebook=codebook, of_codebook=Memo())
        if _verdicts(codebook) == _verdicts(self.codebook):
            return changed
        return replace(changed, of_verdicts=Memo(), of_aspects=Memo())

    def side(self, polarity: str) -> Side:
        key = ("side", polarity)
        terms = self.terms
        reading = self.reading
        return self.of_verdicts.once(key, lambda: Side(reading, terms, polarity), 0)

    @property
    def terms(self) -> Terms:
        return self.once("terms", lambda: build_terms(self._plain_reading))

    @property
    def mentions(self) -> pd.DataFrame:
        return self.of_aspects.once("mentions", self._find_mentions, len(self.frame))

    @property
    def opinions(self) -> pd.DataFrame:
        return self.of_aspects.once("opinions", lambda: _clearest(self.mentions), len(self.frame))

    @property
    def found_points(self) -> Points:
        return self.of_codebook.once("points", self._find_points, len(self.frame))

    def _find_points(self) -> Points:
        sides = [self.side(polarity) for polarity in PREFIXES]
        codebook = self.codebook
        return find_points(sides, self.texts, codebook.points, codebook.answers, self.answered)

    @property
    def points(self) -> pd.DataFrame:
        return self.of_codebook.once(("table", self._aspects_label), self._with_aspects, 0)

    def _with_aspects(self) -> pd.DataFrame:
        """A point's aspect is the commonest in its clauses, if a third of them have it."""
        found = self.found_points
        pairs = found.mentions[["point", "clause_number"]].merge(
            self.mentions[["aspect", "clause_number"]]
        )
        counts = pairs.groupby(["point", "aspect"]).size().reset_index(name="clauses")
        sizes = found.mentions.point.value_counts().reindex(counts.point).to_numpy()
        counts = counts[3 * counts.clauses >= sizes].sort_values("clauses", kind="stable")
        aspects = counts.astype("str").groupby("point").aspect.last()
        return found.table.assign(aspect=aspects)

    def _read(self) -> Reading:
        parts = batches.split(self.texts, self._readable)
        # `take` copies; a slice would carry the whole column to each worker.
        return combine(
            batches.in_batches(
                read_batch, parts, lambda ids: (self.texts.take(ids),), "Reading reviews"
            )
        )

    def _find_mentions(self) -> pd.DataFrame:
        reading = self.reading
        aspects = self.aspects

        def arguments(ids: np.ndarray) -> tuple[Any, ...]:
            first, last = (ids[0], ids[-1]) if len(ids) else (0, -1)
            start, end = reading.clauses["id"].searchsorted(np.array([first, last + 1], np.int32))
            clauses = reading.clauses.iloc[start:end]
            return self.texts.take(ids), clauses, aspects

        parts = batches.split(self.texts, self._readable)
        found = batches.in_batches(find_mentions, parts, arguments, "Finding aspects")
        return pd.concat(found, ignore_index=True)


def _verdicts(codebook: Codebook) -> dict[str, dict[str, Any]]:
    return {answer.key: answer.verdicts for answer in codebook.answers if answer.verdicts}


def _items(frame: pd.DataFrame) -> pd.Series:
    """Each row's product, named with its brand where two brands share the name."""
    product = frame["product"]
    names = frame[["brand", "product"]].drop_duplicates()["product"]
    shared = product.isin(names[names.duplicated()]) & frame.brand.notna()
    return product.mask(shared, frame.brand + " " + product).fillna(frame.brand).astype("category")


def _clearest(mentions: pd.DataFrame) -> pd.DataFrame:
    judged = mentions[mentions.polarity != "neutral"]
    clearest = judged.sort_values("strength", ascending=False, kind="stable")
    return clearest.drop_duplicates(["id", "aspect", "polarity"]).sort_index()
