"""What went wrong for one buyer. Nothing is named, or asked for, that their words do not bear out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.resources import knowledge
from reviewkit.text import meaning
from reviewkit.text.point_names import name_units
from reviewkit.text.tokens import fold
from reviewkit.writing import book
from reviewkit.writing.replies import HARMS, Trouble
from reviewkit.writing.retelling import quoted, retold

_READ = 24  # remarks of a review
_CONCRETE = 0.66  # the least likeness to a usual complaint, for a clause to be retold
_SURE_KIND = 0.8
_SURE_HARM = 0.9
_QUOTABLE = 0.55
_NAME = 6  # Chinese characters; a longer name is one buyer's clause
_MAKES_POINT = 0.68  # the least likeness of a remark to the point that it is filed under
_OF_THE_PRODUCT = ("other", "fault", "weak", "usage", "design", "liking", "result")


def trouble_of(name: str) -> Trouble:
    """For a point's name."""
    entry = book.entry(name, "negative")
    if entry is None:
        return Trouble(_borne_out(book.kind_of(name), name), quote=name)
    return Trouble(_borne_out(entry.kind, entry.point), entry.phrase)


def _borne_out(kind: str, words: str) -> str:
    """The kind, if it asks for nothing narrow or the words call for that; else a wider one."""
    rules = knowledge("copy/replies")["kinds"][kind]
    if re.search(rules.get("cue", ""), words):
        return kind
    return _borne_out(rules.get("else", "other"), words)


def _usual(text: str, near: pd.DataFrame, review: str) -> Any:
    """The nearest usual complaint that the words bear out, or None."""
    for entry in near[near.alike >= min(near.alike.max(), 1) - 0.04].itertuples():
        kind = _borne_out(entry.kind, review)
        if book.bears_out(text, entry) and (kind != "other" or entry.kind == "other"):
            return entry._replace(kind=_unalarmed(kind))
    return None


def _of_points(points: Sequence[str], text: str, review: str) -> Iterator[Trouble]:
    """The wording of each of the set's own points that the remark is like."""
    said = name_units(text)
    for name in points:
        own = name_units(name)
        # "Not strong enough" is filed under "too strong".
        if not own & said or ("too" in name.split() and "too" not in text.split()):
            continue
        first, second = meaning.of_texts([name, text])
        if first @ second < _MAKES_POINT:
            continue
        if entry := book.entry(name, "negative"):
            yield Trouble(_unalarmed(_borne_out(entry.kind, review)), entry.phrase)
        elif len(name) <= _NAME and set(name) <= set(review) and retold(name) == name:
            yield Trouble("other", quote=name)


def _wordings(remark: Any, review: str, points: Sequence[str]) -> Iterator[tuple[Trouble, float]]:
    """The ways to name a remark, the best first, each with its worth."""
    text = fold(remark.text).replace("’", "'")
    if plain := book.plainly(text, fold(remark.sequel)):
        yield Trouble(_borne_out(plain.kind, review), plain.phrase), plain.worth
    told = retold(remark.text, remark.whole)
    # "No lid" reads as no opinion, but in a bad review it is the complaint.
    lacking = bool(re.match(knowledge("copy/replies")["lacks"], told))
    of_points = ((trouble, 0.75) for trouble in _of_points(points, text, review))
    if not lacking and (remark.polarity != "negative" or remark.specific < 0.5):
        yield from of_points if remark.polarity == "neutral" else ()
        return
    near = book.nearest(text, "negative", 5).dropna()
    alike = min(near.alike.max(), 1) if len(near) else 0
    if entry := _usual(text, near, review):
        # "The handle is too short" says more than "one of the parts was too short".
        if told and text.isascii() and not name_units(entry.point) <= name_units(text):
            yield Trouble(entry.kind, quote=told, is_retold=True), min(entry.alike, 0.96)
        yield Trouble(entry.kind, entry.phrase), min(entry.alike, 1) - 0.04
    kind = _borne_out(_unalarmed(book.kind_of(text)) if alike >= _SURE_KIND else "other", text)
    own = Trouble(kind, quote=told, is_retold=True)
    if lacking or (told and alike >= _CONCRETE and text.isascii()):
        yield own, max(alike - 0.08, 0.7)
    yield from of_points
    if told and alike >= _CONCRETE:
        yield own, min(alike - 0.08, 0.74)
    if alike >= _QUOTABLE and (quote := quoted(remark.text)):
        yield Trouble(kind, quote=quote), 0.8 * alike
    yield Trouble(kind), alike - (0.6 if kind in _OF_THE_PRODUCT else 0.3)


def _unalarmed(kind: str) -> str:
    """Only the reader raises an alarm."""
    return "other" if kind in HARMS else kind


def _harm(remarks: pd.DataFrame, review: str) -> str:
    """The kind of harm reported, if the report is sure or has the words of one."""
    for remark in remarks[remarks.harmed].itertuples():
        kind = _borne_out("fire" if remark.harm == "fire" else "harm", review)
        if kind in HARMS:
            return kind
        if remark.danger >= _SURE_HARM:
            return "harm"
    return ""


def troubles_in(remarks: pd.DataFrame, points: Sequence[str]) -> list[Trouble]:
    """The one to lead with, and a second only if both are sure.

    The first is grave, early, well named, and of the kind that the review dwells on.
    `points` are the names of the set's complaints that the review makes.
    """
    rules = knowledge("copy/replies")
    review = fold(" ".join(remarks.text)).replace("’", "'")
    if harm := _harm(remarks, review):
        return [Trouble(harm)]
    supposed = remarks.text.map(lambda text: bool(re.search(rules["supposed"], text))).astype(bool)
    sequel = remarks.text.shift(-1).where(remarks.start == remarks.start.shift(-1), "")
    remarks = remarks.assign(sequel=sequel)[~supposed & (remarks.polarity != "positive")].head(
        _READ
    )
    best = [next(_wordings(each, review, points), (None, 0)) for each in remarks.itertuples()]
    found = pd.DataFrame(best, columns=["trouble", "worth"])
    found = found[found.worth > 0]
    if found.empty:
        return []
    kinds = found.trouble.map(lambda each: each.kind)
    dwelt_on = (kinds.map(kinds.value_counts()) - 1).clip(upper=2) * (kinds != "other")
    merit = found.worth + kinds.map(rules["gravity"]).fillna(0) + 0.05 * dwelt_on
    merit -= 0.05 * np.arange(len(found)).clip(max=5)
    found = found.loc[merit.sort_values(ascending=False, kind="stable").index]
    first = found.trouble.iloc[0]
    sure = found.trouble[found.worth >= rules["sure"]]
    second = [each for each in sure if first.phrase and each.kind != first.kind][:1]
    if re.search(rules["sent_back"], review) and first.kind not in ("refund", "service", "fee"):
        return [replace(first, kind="returned"), *second]
    return [first, *second]
