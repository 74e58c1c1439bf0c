"""A model drafts the codebook and labels reviews. Only what the reviews bear out is kept."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import zip_longest
from typing import Any

import pandas as pd

from reviewkit.agents.points.reading.requests import (
    batches,
    draft_request,
    largest_points,
    most_points,
)
from reviewkit.llm.calls import Reply, generate, together
from reviewkit.llm.prompts import load_prompt
from reviewkit.llm.settings import Model
from reviewkit.resources import knowledge
from reviewkit.reviews.codebook import Codebook
from reviewkit.reviews.view import Reviews
from reviewkit.running import current, progress
from reviewkit.text.tokens import fold, name_key
from reviewkit.writing.facts import addresses_the_model

_AT_ONCE = 4  # calls
_LEAST_QUOTE = 3  # bytes: one Chinese character


@dataclass
class Labels:
    """By review id: the points that it makes, and any kind of harm."""

    points: dict[int, set[str]] = field(default_factory=dict)
    harm: dict[int, str] = field(default_factory=dict)
    dropped: int = 0  # labels whose quotation was not in their review, or whose point is unknown
    fault: str = ""


def _is_name(name: str) -> bool:
    linked = re.search(knowledge("copy/claims")["links"], fold(name))
    return bool(name_key(name)) and not linked and not addresses_the_model(name)


def drafted(reviews: Reviews, model: Model) -> tuple[Codebook, str]:
    """The model's points, with what the analyst has answered already; and any fault."""
    reply = generate(model, load_prompt("codebook"), draft_request(reviews, model), "large")
    codebook = reviews.given_codebook
    if reply.value is None:
        return codebook, reply.fault
    sides: list[list[tuple[str, Any]]] = [
        [(name, polarity) for name in reply.value[key] if _is_name(name)]
        for key, polarity in (("complaints", "negative"), ("praise", "positive"))
    ]
    # Three complaints to each praise, until there is no more room.
    turns = zip_longest(sides[0][::3], sides[0][1::3], sides[0][2::3], sides[1])
    for name, polarity in filter(None, (entry for turn in turns for entry in turn)):
        if len(codebook.points) < most_points(model) and not codebook.named(name, polarity):
            codebook = codebook.add(name, polarity=polarity)
    return codebook, "" if codebook.points else "invalid"


def asked_points(reviews: Reviews, model: Model) -> dict[str, str]:
    """Of the analyst's own codebook: the added points, then the largest. Names by id."""
    added = [each.id for each in reviews.codebook.points if each.added_as]
    ids = pd.Index([*added, *largest_points(reviews)]).unique()
    names = reviews.points["name"][ids.intersection(reviews.points.index, sort=False)]
    return dict(names[names.map(_is_name)].head(most_points(model)))


def _is_quoted(label: Mapping[str, Any], text: str) -> bool:
    words = name_key(label["quote"])
    return len(words.encode()) >= _LEAST_QUOTE and words in name_key(text)


def _keep(labels: Labels, reply: Reply, batch: dict[int, str], points: Mapping[str, str]) -> None:
    """A review that the reply leaves out stays unread."""
    labels.fault = reply.fault or labels.fault
    ids = {name: point for point, name in points.items()}  # small models give the name
    for entry in reply.value["reviews"] if reply.value else ():
        review = entry["id"]
        if review not in batch:
            continue
        given = [
            each | {"point": ids.get(each["point"], each["point"])} for each in entry["points"]
        ]
        kept = [
            each for each in given if each["point"] in points and _is_quoted(each, batch[review])
        ]
        labels.dropped += len(given) - len(kept)
        # If all its labels were dropped, it is not known to make no point.
        if kept or not given:
            labels.points.setdefault(review, set()).update(each["point"] for each in kept)
        if entry.get("harm") and _is_quoted(entry["harm"], batch[review]):
            labels.harm[review] = entry["harm"]["kind"]


def label(
    reviews: Reviews, ids: pd.Index, points: Mapping[str, str], model: Model, step: str
) -> Labels:
    """Until all are read, or the budget or the model gives out."""
    prompt = load_prompt("labels")

    def ask(batch: dict[int, str]) -> Reply:
        sent = [{"id": review, "text": text} for review, text in batch.items()]
        return generate(model, prompt, {"points": dict(points), "reviews": sent}, "large")

    labels = Labels()
    every = list(batches(reviews, ids, model))
    # A local server answers one at a time, so the others would only run out their timeouts.
    size = 1 if "127.0.0.1" in model.traits.get("address", "") else _AT_ONCE
    rounds = [every[start : start + size] for start in range(0, len(every), size)]
    for some in progress(rounds, len(rounds), step):
        for batch, reply in zip(some, together(partial(ask, each) for each in some), strict=True):
            _keep(labels, reply, batch, points)
        if current().spending.fault:
            break
    return labels
