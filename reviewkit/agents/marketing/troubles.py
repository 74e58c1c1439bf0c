"""What went wrong for one buyer. Nothing is named, or asked for, that their words do not bear out."""

import re
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import rjieba

from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.text.network import frequency_rank
from reviewkit.text.point_names import name_units
from reviewkit.text.tokens import fold
from reviewkit.writing import book
from reviewkit.writing.replies import HARMS, Trouble
from reviewkit.writing.retelling import retold

_READ = 24  # remarks of a review
_CONCRETE = 0.66  # the least likeness to a usual complaint, for a clause to be retold
_SURE_KIND = 0.8
_SURE_HARM = 0.9
_ONE_STATEMENT = 10  # Chinese characters
_USUAL_WORDS = 12_000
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


def _subject(reviews: Reviews, text: str) -> str:
    """The part or the quality that the words are about, such as "clip"."""
    rules = knowledge("copy/replies")
    if text.isascii():
        nouns = [
            word for word in re.findall(rules["subject"], text) if reviews.terms().is_noun(word)
        ]
    else:
        tagged = rjieba.tag(text)
        known = {word for aspect in reviews.aspects.aspects.values() for word in aspect.words}
        leading = tagged[:1] if len(text) <= _ONE_STATEMENT else []
        nouns = [word for word, tag in tagged if word in known and tag in ("n", "vn", "v")]
        nouns += [word for word, tag in leading if tag == "n"]
    vague = [*knowledge("words")["stop"].split(), *rules["no_subject"].split()]
    usual = (noun for noun in nouns if len(noun) > 1 and frequency_rank(noun) < _USUAL_WORDS)
    return next((noun for noun in usual if noun not in vague), "")


def _trouble(reviews: Reviews, remark: Any, review: str) -> tuple[Trouble, float]:
    """The best wording of a remark, and its worth.

    That is a sure phrase, or else the buyer's own words, or else what they are about.
    """
    text = fold(remark.text).replace("’", "'")
    if plain := book.plainly(text, fold(remark.sequel)):
        return Trouble(_borne_out(plain.kind, review), plain.phrase), plain.worth
    if remark.polarity != "negative" or remark.specific < 0.5:
        return Trouble("other"), -1
    near = book.nearest(text, "negative", 5).dropna()
    alike = min(near.alike.max(), 1) if len(near) else 0
    words = retold(remark.text, remark.whole) if alike >= _CONCRETE else ""
    for entry in near[near.alike >= alike - 0.04].itertuples():
        kind = _borne_out(entry.kind, review)
        if not book.bears_out(text, entry) or (kind == "other" and entry.kind != "other"):
            continue
        # "The handle is too short" says more than "one of the parts was too short".
        if words and text.isascii() and not name_units(entry.point) <= name_units(text):
            return Trouble(_unalarmed(kind), quote=words), min(entry.alike, 0.96)
        return Trouble(_unalarmed(kind), entry.phrase), min(entry.alike, 1) - 0.04
    kind = _borne_out(_unalarmed(book.kind_of(text)) if alike >= _SURE_KIND else "other", text)
    if words:
        return Trouble(kind, quote=words), alike - 0.08
    if kind in _OF_THE_PRODUCT and (subject := _subject(reviews, text)):
        return Trouble(kind, reviews.say("marketing.trouble_with", subject=subject)), alike - 0.35
    return Trouble(kind), alike - (0.6 if kind in _OF_THE_PRODUCT else 0.3)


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


def troubles_in(reviews: Reviews, remarks: pd.DataFrame) -> list[Trouble]:
    """The one to lead with, and a second only if both are sure.

    The first is grave, early, well named, and of the kind that the review dwells on.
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
    found = pd.DataFrame(
        [_trouble(reviews, remark, review) for remark in remarks.itertuples()],
        columns=["trouble", "worth"],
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
    return [first, *second]
