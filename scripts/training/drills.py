"""Synthetic reviews that drill what real ones hold too rarely: harm, idiom and other products.

A written clause is set among real ones, so that the reader cannot go by the writer's style.
"""

import re

import numpy as np
import pandas as pd
import yaml

from training import lessons
from training.lessons import LABELS, Parts

_REPEATS = 12
_FRAMED = 7000
_JOINED = 4000
_SUBJECT = re.compile(r"^(?:and |but )?(?:it|this|this one|they|mine|the \w+(?= \w+ed\b)) (?=\w)")
_AND = {"en": [" and ", " and then ", " "], "zh": ["", "还", "然后"]}


def _pick(items: list, random: np.random.Generator):
    return items[random.integers(len(items))]


def _parts(labels: pd.DataFrame) -> Parts:
    return list(zip(labels.text, labels.label, strict=True))


def _framed(opinions: Parts, frames: dict[str, list[str]], random: np.random.Generator) -> Parts:
    """An opinion after words that make it another product's, or that leave it this one's."""
    kind = "other" if random.random() < 0.4 else "same"
    frame = _pick(frames[kind], random)
    clause, label = _pick(opinions, random)
    while frame.endswith("*") and not _SUBJECT.match(clause):
        clause, label = _pick(opinions, random)
    if frame.endswith("*"):
        text = frame.removesuffix("*") + _SUBJECT.sub("", clause)
    else:
        text = f"{frame} {clause}" if frame.isascii() else frame + clause
    return [(text, "o" if kind == "other" else label)]


def _run_on(harms: Parts, faults: Parts, language: str, random: np.random.Generator) -> Parts:
    """Two complaints in one clause, which reports harm if one of them does."""
    first = _pick(_pick([harms, faults], random), random)
    both = random.permutation([first[0], _pick(faults, random)[0]])
    return [(_pick(_AND[language], random).join(both), first[1])]


def _among(parts: Parts, hosts: list[Parts], random: np.random.Generator) -> Parts:
    """Alone, or inside a stretch of a real review."""
    if random.random() < 0.5:
        return parts
    host = _pick(hosts, random)[: random.integers(1, 7)]
    place = random.integers(len(host) + 1)
    return [*host[:place], *parts, *host[place:]]


def _of_language(language: str, labels: pd.DataFrame, random: np.random.Generator) -> list[Parts]:
    written = [
        parts
        for parts in lessons.written_reviews(LABELS / "drills")
        if _language(parts[0][0]) == language
    ]
    short = labels[labels.text.str.len() <= (60 if language == "en" else 16)]
    complaints = short[(short.sign == "-") & (short.name != "")]
    harms = _parts(complaints[complaints.harm != ""])
    harms += [part for parts in written for part in parts if "!" in part[1]]
    faults = _parts(complaints[complaints.harm == ""])
    praise = _parts(short[(short.sign == "+") & (short.name != "")].head(len(faults) // 4))
    opinions = [*faults, *harms, *praise]
    frames = yaml.safe_load((LABELS / "frames.yaml").read_text("utf-8"))[language]
    drills = written * _REPEATS + [[harm] for harm in harms] * 2
    drills += [_framed(opinions, frames, random) for _ in range(_FRAMED)]
    drills += [_run_on(harms, faults, language, random) for _ in range(_JOINED)]
    hosts = [_parts(own) for _, own in labels[labels.origin == "real"].groupby("review")]
    return [_among(parts, hosts, random) for parts in drills]


def _language(text: str) -> str:
    return "zh" if re.search("[一-鿿]", text) else "en"


def drills(labels: pd.DataFrame) -> tuple[list[str], pd.DataFrame]:
    """Texts and their labels, made from the `labels` that may be learned from."""
    random = np.random.default_rng(0)
    labels = labels[labels.origin.isin(["real", "written"])].drop_duplicates("clause")
    reviews = [
        (*lessons.joined(parts, random), "written")
        for language, own in labels.groupby(labels.text.map(_language))
        for parts in _of_language(language, own, random)
    ]
    return lessons.label_table(reviews)
