"""What went wrong for one buyer. Nothing is named, or asked for, that their words do not bear out."""

import re
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents.harm import has_workings
from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.text.tokens import fold
from reviewkit.writing import book
from reviewkit.writing.replies import HARMS, Trouble
from reviewkit.writing.retelling import retold

_READ = 24  # remarks of a review
_CONCRETE = 0.76  # the least likeness to a usual complaint, for a clause to be retold
_SURE_KIND = 0.8
_WITHOUT_WORKINGS = {"weak": "other", "usage": "other", "fault": "damaged"}


def _for_goods(reviews: Reviews, kind: str) -> str:
    return kind if has_workings(reviews) else _WITHOUT_WORKINGS.get(kind, kind)


def trouble_of(reviews: Reviews, name: str) -> Trouble:
    """For a point's name."""
    entry = book.entry(name, "negative")
    if entry is None:
        return Trouble(_for_goods(reviews, _borne_out(book.kind_of(name), name)), quote=name)
    return Trouble(_for_goods(reviews, _borne_out(entry.kind, entry.point)), entry.phrase)


def _borne_out(kind: str, words: str) -> str:
    """The kind, if it asks for nothing narrow or the words call for that; else a wider one."""
    rules = knowledge("copy/replies")["kinds"][kind]
    if re.search(rules.get("cue", ""), words):
        return kind
    return _borne_out(rules.get("else", "other"), words)


def _trouble(remark: Any, review: str) -> tuple[Trouble, float]:
    """The best wording of a remark, and its worth: a sure phrase, or else the buyer's words."""
    text = fold(remark.text).replace("’", "'")
    near = book.nearest(text, "negative", 8).dropna()
    alike = min(near.alike.max(), 1) if len(near) else 0
    if plain := book.plainly(text):
        return Trouble(_borne_out(plain.kind, review), plain.phrase), plain.worth
    if remark.polarity != "negative" or remark.specific < 0.5:
        return Trouble("other"), -1
    for entry in near[near.kind != "harm"].itertuples():
        kind = _borne_out(entry.kind, text)
        if book.bears_out(text, entry) and (kind != "other" or entry.kind == "other"):
            return Trouble(kind, entry.phrase), min(entry.alike, 1)
    kind = book.kind_of(text) if alike >= _SURE_KIND else "other"
    kind = _borne_out("other" if kind == "harm" else kind, text)
    words = retold(remark.text, remark.whole) if alike >= _CONCRETE else ""
    if words:
        return Trouble(kind, quote=words), alike - 0.15
    return Trouble(kind), alike - 0.65


def _harm(remarks: pd.DataFrame, review: str) -> list[Trouble]:
    for remark in remarks[remarks.harmed].itertuples():
        kind = _borne_out("fire" if remark.harm == "fire" else "harm", review)
        if kind in HARMS:
            return [Trouble(kind)]
    return []


def troubles_in(reviews: Reviews, remarks: pd.DataFrame) -> list[Trouble]:
    """The one to lead with, and a second only if both are sure.

    The first is grave, early, well named, and of the kind that the review dwells on.
    """
    rules = knowledge("copy/replies")
    review = fold(" ".join(remarks.text)).replace("’", "'")
    if harm := _harm(remarks, review):
        return harm
    supposed = remarks.text.map(lambda text: bool(re.search(rules["supposed"], text))).astype(bool)
    remarks = remarks[~supposed & (remarks.polarity != "positive")].head(_READ)
    found = pd.DataFrame(
        [_trouble(remark, review) for remark in remarks.itertuples()], columns=["trouble", "worth"]
    )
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
    return [replace(first, kind=_for_goods(reviews, first.kind)), *second]
