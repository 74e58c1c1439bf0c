"""What reviews are about, by LDA."""

from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents.common import Part
from reviewkit.agents.evidence import finding
from reviewkit.agents.registry import register
from reviewkit.agents.timeline import directions, enough, periods
from reviewkit.agents.topics import drawing
from reviewkit.agents.topics.model import (
    TopicModel,
    Topics,
    assign,
    carry_over,
    fit_topics,
    largest_first,
)
from reviewkit.content import Finding
from reviewkit.result import Result, open_result
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import largest
from reviewkit.text import lda
from reviewkit.wording import Wording
from reviewkit.writing.narrative import better_labels


def _label(model: TopicModel, topic: int, say: Wording) -> str:
    """Three words that are both common in the topic and particular to it."""
    relevance = np.log(model.topics[topic]) - 0.4 * np.log(model.topics.sum(axis=0))
    chosen: list[str] = []
    for word in (model.words[place] for place in largest(relevance, 12)):
        if not any(word in other or other in word for other in chosen):
            chosen.append(word)
    return ("、" if say.language == "zh" else ", ").join(chosen[:3])


def _top_words(model: TopicModel) -> list[list[str]]:
    return [[model.words[word] for word in top] for top in lda.top_words(model.topics, 15)]


def _label_reviews(
    reviews: Reviews, k: int | None, saved: Result | None, seed: int
) -> tuple[TopicModel, pd.DataFrame, list[str]]:
    """The model, each readable review's topic, and the topics' names."""
    if saved is not None:
        model = carry_over(reviews, saved)
        return model, assign(model), list(saved.tables["topics"].label)
    model = fit_topics(reviews, k, seed)
    model, labelled = largest_first(model, assign(model))
    names = [_label(model, topic, reviews.say) for topic in range(len(model.topics))]
    return model, labelled, better_labels(names, _top_words(model), reviews.say)


def _renamed(names: list[str], labels: Mapping[int, str]) -> list[str]:
    if unknown := set(labels) - set(range(len(names))):
        last = len(names) - 1
        raise ValueError(f"labels= names topic {unknown.pop()!r}, but the topics are 0 to {last}.")
    return [labels.get(topic, name) for topic, name in enumerate(names)]


def _topic_table(
    reviews: Reviews, model: TopicModel, rows: pd.DataFrame, names: list[str]
) -> pd.DataFrame:
    topics = rows.groupby("topic", observed=False)
    sizes = topics.size().to_numpy()
    return pd.DataFrame(
        {
            "topic": range(len(names)),
            "label": names,
            "share": sizes / len(rows),
            "reviews": sizes,
            "rating": topics.rating.mean().to_numpy(),
            "negative_share": topics.negative.mean().to_numpy(),
            "trend": ""
            if reviews.quota
            else directions(rows.topic, rows.date, rows.date).to_numpy(),
            "words": _top_words(model),
        }
    )


def _finding(reviews: Reviews, rows: pd.DataFrame, row: Any) -> Finding:
    say = reviews.say
    text = [
        say("topics.topic", topic=row.topic, label=row.label, share=row.share, count=row.reviews)
    ]
    if pd.notna(row.rating):
        text.append(say("topics.rated", rating=row.rating))
    elif row.reviews:
        text.append(say("topics.unrated", share=row.negative_share))
    if row.trend in ("rising", "falling"):
        text.append(say(f"topics.{row.trend}"))
    own = rows.loc[rows.topic == row.topic, ["id", "strength"]]
    figures = {"topic": row.topic, "rating": row.rating, "negative_share": row.negative_share}
    return finding(reviews, say.sentences(*text), "topic", own, len(rows), row.label, **figures)


def _crossed(rows: pd.DataFrame, groups: pd.Series) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Reviews by group and topic: as a long table, and as a grid of the groups large enough."""
    counts = pd.get_dummies(rows.topic).groupby(groups).sum()
    counts.columns = counts.columns.astype(int)
    table = counts.rename_axis(columns="topic").stack().reset_index(name="reviews")
    return table, counts[enough(counts.sum(axis=1))]


def _over_time(reviews: Reviews, rows: pd.DataFrame, table: pd.DataFrame) -> Part:
    crossed, counts = _crossed(rows, periods(rows.date, 150))
    if len(counts) < 2 or reviews.quota:
        return Part(tables={"by_period": crossed})
    chart = drawing.by_period(reviews.say, table, counts)
    return Part(tables={"by_period": crossed}, charts={"trend": chart})


def _by_brand(reviews: Reviews, rows: pd.DataFrame, table: pd.DataFrame) -> Part:
    crossed, counts = _crossed(rows, rows.brand)
    tables = {"by_brand": crossed.astype({"brand": "str"})}
    if len(counts) < 2:
        return Part(tables=tables)
    counts = counts.loc[counts.sum(axis=1).sort_values(ascending=False, kind="stable").index[:8]]
    return Part(tables=tables, charts={"by_brand": drawing.by_brand(reviews.say, table, counts)})


def _bags(model: TopicModel) -> pd.DataFrame:
    pairs = np.column_stack([model.counts.indices, model.counts.data.astype(np.int32)])
    pairs.flags.writeable = False
    bags = [pairs[start:end] for start, end in pairwise(model.counts.indptr.tolist())]
    return pd.Series(bags, dtype=object).to_frame("bag")


def _model_tables(model: TopicModel) -> dict[str, Any]:
    weights = pd.DataFrame(model.topics.T.astype(float)).add_prefix("topic_")
    return {
        "coherence": model.curve,
        "weights": weights.assign(word=model.words, key=model.keys),
        "bags": lambda: _bags(model),
    }


def _headline(say: Wording, table: pd.DataFrame) -> str:
    leader = table.loc[table.share.idxmax()]
    headline = say("topics.headline", k=len(table), label=leader.label, share=leader.share)
    sizeable = table[table.share >= 0.3 / len(table)]
    worst = sizeable.loc[sizeable.negative_share.idxmax()]
    if worst.negative_share < 0.05:
        return headline
    unhappiest = say("topics.unhappiest", label=worst.label, share=worst.negative_share)
    return say.sentences(headline, unhappiest)


@register(
    result=Topics,
    tables={
        "topics": "topic label share words",
        "reviews": "id topic",
        "weights": "word key",
        "coherence": "k coherence",
    },
)
def topics(
    reviews: Reviews,
    k: int | None = None,
    labels: Mapping[int, str] | None = None,
    model: Result | str | Path | None = None,
    seed: int = 0,
) -> Result:
    say = reviews.say
    if model is None and k is None:
        model = reviews.kept.topics
    saved = open_result(model) if isinstance(model, str | Path) else model
    fitted, labelled, names = _label_reviews(reviews, k, saved, seed)
    labelled = labelled.set_axis(reviews.readable.index).assign(id=reviews.readable.index)
    rows = reviews.readable.join(labelled).assign(negative=reviews.scores < 0.5)
    rows = rows[rows.topic >= 0].astype({"topic": pd.CategoricalDtype(range(len(names)))})
    table = _topic_table(reviews, fitted, rows, _renamed(names, labels or {}))

    by_review = labelled[["id", "topic"]].reset_index(drop=True)
    split = _over_time(reviews, rows, table) + _by_brand(reviews, rows, table)
    sizes = {"title": len(table), "placed": len(rows), "unplaced": len(labelled) - len(rows)}
    return Topics(
        _headline(say, table),
        findings=[_finding(reviews, rows, row) for row in table.itertuples()],
        tables={"topics": table, "reviews": by_review, **split.tables, **_model_tables(fitted)},
        charts={
            "shares": drawing.shares(say, table),
            **split.charts,
            **drawing.of_the_model(say, fitted, table),
        },
        key_figures=[(say(f"topics.{name}"), f"{size:,}") for name, size in sizes.items()],
        method=say("topics.method", fitted=fitted.fitted_on, words=len(fitted.words)),
        shown=("topics",),
        phrases=fitted.phrases,
        fitted_on=fitted.fitted_on,
    )
