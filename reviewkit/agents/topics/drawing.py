"""The charts of the topics. `table` has a row for each topic."""

import numpy as np
import pandas as pd

from reviewkit.agents.common import share_hover
from reviewkit.agents.topics.model import TopicModel
from reviewkit.render import charts
from reviewkit.stats.basics import largest
from reviewkit.text import lda
from reviewkit.wording import Wording, percent


def _names(table: pd.DataFrame) -> list[str]:
    return [f"{topic} {label}" for topic, label in enumerate(table.label.tolist())]


def _colour(topic: int) -> str:
    return charts.PALETTE[topic % len(charts.PALETTE)]


def _size_hover(say: Wording, table: pd.DataFrame) -> list[str]:
    return share_hover(say, _names(table), table.reviews, table.reviews.sum())


def _word_shares(model: TopicModel) -> np.ndarray:
    return np.asarray(model.topics / model.topics.sum(axis=1, keepdims=True))


def shares(say: Wording, table: pd.DataFrame) -> charts.Chart:
    title = say("topics.largest", label=table.label[table.share.idxmax()], share=table.share.max())
    bars = {"": (table.share, list(map(_colour, table.topic)), _size_hover(say, table))}
    return charts.bars(title, _names(table), bars, say("notes.share_of_reviews"), ".0%")


def _cloud(say: Wording, model: TopicModel, table: pd.DataFrame) -> charts.Chart:
    totals = model.topics.sum(axis=0)
    common = largest(totals, 55)
    words = [model.words[word] for word in common]
    owners = model.topics[:, common].argmax(axis=0)
    names = _names(table)
    title = say("topics.cloud", words=say.quoted(words[:3]))
    hover = [names[topic] for topic in owners]
    return charts.cloud(title, words, totals[common], list(map(_colour, owners)), hover)


def _map(say: Wording, model: TopicModel, table: pd.DataFrame) -> charts.Chart:
    roots = np.sqrt(_word_shares(model))
    directions, sizes, _ = np.linalg.svd(roots - roots.mean(axis=0), full_matrices=False)
    x, y = (directions[:, :2] * sizes[:2]).T
    labels = list(map(str, table.topic))
    colours = list(map(_colour, table.topic))
    return charts.scatter(
        say("topics.map"), x, y, labels, table.share, colours, _size_hover(say, table)
    )


def _keywords(say: Wording, model: TopicModel, table: pd.DataFrame) -> charts.Chart:
    top = lda.top_words(model.topics, 4)[:8]
    pairs = [(topic, word) for topic, words in enumerate(top) for word in words]
    word_shares = _word_shares(model)
    names = _names(table)
    labels = [f"{model.words[word]} · {topic}" for topic, word in pairs]
    values = [word_shares[pair] for pair in pairs]
    colours = [_colour(topic) for topic, _ in pairs]
    hover = [f"{names[topic]}: {percent(word_shares[topic, word])}" for topic, word in pairs]
    bars = {"": (values, colours, hover)}
    return charts.bars(say("topics.keywords"), labels, bars, ticks=".0%", row_height=16)


def _coherence(say: Wording, curve: pd.DataFrame, chosen: int) -> charts.Chart:
    return charts.scatter(
        say("topics.curve", k=chosen),
        curve.k,
        curve.coherence,
        [""] * len(curve),
        np.zeros(len(curve)),
        [charts.BLUE if k == chosen else charts.GREY for k in curve.k],
        [f"k={row.k}: {row.coherence:.3f}" for row in curve.itertuples()],
        ("k", "NPMI"),
        "",
        joined=True,
    )


def of_the_model(say: Wording, model: TopicModel, table: pd.DataFrame) -> dict[str, charts.Chart]:
    drawn = {
        "cloud": _cloud(say, model, table),
        "map": _map(say, model, table),
        "keywords": _keywords(say, model, table),
    }
    if len(model.curve) > 1:
        drawn["coherence"] = _coherence(say, model.curve, len(table))
    return drawn


def _widest(
    say: Wording, key: str, table: pd.DataFrame, split: pd.DataFrame
) -> tuple[str, pd.Index]:
    """A title, and the five topics whose share differs most between the groups."""
    topics = (split.max() - split.min()).nlargest(5).index
    first = split[topics[0]]
    return say(key, label=table.label[topics[0]], low=first.min(), high=first.max()), topics


def by_brand(say: Wording, table: pd.DataFrame, counts: pd.DataFrame) -> charts.Chart:
    """`counts` is brands by topics."""
    totals = counts.sum(axis=1)
    split = counts.div(totals, axis=0)
    title, _ = _widest(say, "topics.by_brand", table, split)
    texts = [list(map(percent, split[topic])) for topic in split]
    hover = [share_hover(say, counts.index, counts[topic], totals) for topic in counts]
    return charts.matrix(title, split.T.set_axis(_names(table)), texts, hover, signed=False)


def by_period(say: Wording, table: pd.DataFrame, counts: pd.DataFrame) -> charts.Chart:
    """`counts` is periods by topics."""
    totals = counts.sum(axis=1)
    split = counts.div(totals, axis=0)
    title, topics = _widest(say, "topics.by_period", table, split)
    names = _names(table)
    lines = {}
    for topic in topics:
        hover = share_hover(say, charts.days(counts.index), counts[topic], totals)
        lines[names[topic]] = (split[topic], _colour(topic), hover)
    return charts.over_time(title, counts.index, lines, ".0%")
