"""Which reviews a model reads, what it is sent, and what that will cost."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents.opinions import point_counts
from reviewkit.llm.calls import estimate_tokens
from reviewkit.llm.prompts import load_prompt
from reviewkit.llm.settings import Model
from reviewkit.reviews.view import Reviews
from reviewkit.text.point_reader import is_sure
from reviewkit.wording import shorten
from reviewkit.writing.facts import addresses_the_model
from reviewkit.writing.narrative import language_name

MOST_READ = 5000
_RANDOM = 0.4  # of the sample
_BATCH = 15  # reviews
_TOKENS_A_POINT = 14
_TOKENS_A_REPLY = 45  # for each review
_OTHERS = 40


@dataclass(frozen=True)
class Cost:
    """What a reading is expected to take, before any retry or dispute over harm."""

    reviews: int
    calls: int
    tokens: int


def _tokens(data: Any) -> int:
    return estimate_tokens(json.dumps(data, ensure_ascii=False))


def most_points(model: Model) -> int:
    """The codebook goes with every batch, and may take a third of it."""
    return min(50, int(model.traits["context"]) // 3 // _TOKENS_A_POINT)


def _telling(reviews: Reviews, order: pd.Index) -> pd.Index:
    """The same ids, with four unhappy reviews to each happy one: those teach the complaints."""
    unhappy = reviews.scores[order] < 0.5
    turns = unhappy.groupby(unhappy).cumcount() * np.where(unhappy, 1, 4)
    return turns.sort_values(kind="stable").index


def sample_of(reviews: Reviews, size: int) -> pd.Series:
    """By id, whether the review was drawn at random. The two kinds alternate, in case it stops."""
    ids = reviews.readable.index
    order = ids[np.random.default_rng(0).permutation(len(ids))]
    if len(ids) <= size:
        return pd.Series(True, order)
    drawn = order[: round(_RANDOM * size)]
    chosen = _telling(reviews, order[len(drawn) :])[: size - len(drawn)]
    places = np.append(np.linspace(0, 1, len(drawn)), np.linspace(0, 1, len(chosen)))
    sample = pd.Series(np.arange(size) < len(drawn), drawn.append(chosen))
    return sample.iloc[np.argsort(places, kind="stable")]


def largest_points(reviews: Reviews) -> pd.Index:
    """Ids by size, with praise at a quarter of its count: room goes to the complaints first."""
    counts = pd.concat([point_counts(reviews, "negative"), point_counts(reviews, "positive") / 4])
    return counts.sort_values(ascending=False, kind="stable").index


def _safe(clauses: pd.Series) -> list[str]:
    return [shorten(clause, 90) for clause in clauses if not addresses_the_model(clause)]


def draft_request(reviews: Reviews, model: Model) -> dict[str, Any]:
    """As many of the largest points as fit, with quotations, and some clauses that make none."""
    mentions = reviews.point_mentions
    complaints = reviews.clauses[is_sure(reviews.clauses, "negative")]
    loose = complaints[~complaints.index.isin(mentions.clause_number)]
    room = int(model.traits["context"])
    loose = loose.sample(min(len(loose), _OTHERS, room // 100), random_state=0)
    others = _safe(reviews.excerpts(loose))
    room -= _tokens(others)
    found = []
    for point in largest_points(reviews):
        own = mentions[mentions.point == point]
        quotes = _safe(reviews.excerpts(own.sample(min(len(own), 2), random_state=0)))
        entry = {**reviews.points.loc[point, ["name", "polarity"]], "quotes": quotes}
        room -= _tokens(entry)
        if room < 0:
            break
        found += [] if addresses_the_model(entry["name"]) else [entry]
    language = language_name(reviews.say)
    return {"language": language, "most": most_points(model), "found": found, "others": others}


def batches(reviews: Reviews, ids: pd.Index, model: Model) -> Iterator[dict[int, str]]:
    """Texts by id. A review that addresses the model is never sent."""
    room = int(model.traits["context"]) - most_points(model) * _TOKENS_A_POINT
    batch: dict[int, str] = {}
    for review, whole in reviews.texts(ids).items():
        if addresses_the_model(whole):
            continue
        text = whole.encode()[: 3 * room].decode(errors="ignore")
        if batch and (len(batch) == _BATCH or _tokens([*batch.values(), text]) > room):
            yield batch
            batch = {}
        batch[int(review)] = text
    if batch:
        yield batch


def cost_of(reviews: Reviews, ids: pd.Index, model: Model, drafting: bool) -> Cost:
    def overhead(name: str) -> int:
        return _tokens(load_prompt(name).render({})) + most_points(model) * _TOKENS_A_POINT

    sent = list(batches(reviews, ids, model))
    read = sum(map(len, sent))
    tokens = len(sent) * overhead("labels") + _tokens(sent) + read * _TOKENS_A_REPLY
    if drafting:
        tokens += overhead("codebook") + _tokens(draft_request(reviews, model))
    return Cost(read, len(sent) + drafting, round(tokens, -2))
