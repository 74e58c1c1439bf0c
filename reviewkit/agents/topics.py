"""What reviews are about, by LDA."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents.common import share_hover
from reviewkit.agents.evidence import finding
from reviewkit.agents.registry import register
from reviewkit.agents.timeline import enough, periods, tally
from reviewkit.agents.topic_model import TopicModel, assign, carry_over, fit_topics, topic_matrix
from reviewkit.export.stored import open_result
from reviewkit.render import charts
from reviewkit.result import Finding, Result
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import largest
from reviewkit.text import lda
from reviewkit.text.passages import whole_reviews
from reviewkit.wording import percent
from reviewkit.writing.narrative import better_labels


class Topics(Result):
    """A result that also holds the fitted model."""

    @cached_property
    def model(self) -> Any:
        """A gensim `LdaModel`, numbered as the tables are."""
        weights = self.tables["weights"]
        return lda.as_gensim(topic_matrix(weights), list(weights.word)) if len(weights) else None

    @property
    def corpus(self) -> list[list[tuple[int, int]]]:
        """The reviews as gensim's bags of words, in the order of the `reviews` table."""
        return [list(map(tuple, np.asarray(bag).tolist())) for bag in self.tables["bags"].bag]


def _label(model: TopicModel, topic: int, separator: str) -> str:
    """Three words that are both common in the topic and particular to it."""
    weights = model.topics[topic]
    relevance = np.log(weights) - 0.4 * np.log(model.topics.sum(axis=0))
    chosen: list[str] = []
    for word in (model.words[place] for place in largest(relevance, 12)):
        if not any(word in other or other in word for other in chosen):
            chosen.append(word)
    return separator.join(chosen[:3])


def _bags(model: TopicModel) -> pd.DataFrame:
    pairs = np.column_stack([model.counts.indices, model.counts.data.astype(np.int32)])
    pairs.flags.writeable, ends = False, model.counts.indptr.tolist()
    return pd.Series([pairs[start:end] for start, end in pairwise(ends)], dtype=object).to_frame(
        "bag"
    )


def _direction(rows: pd.DataFrame, k: int) -> list[str]:
    """Whether each topic is clearly commoner or rarer in the latest quarter of the reviews."""
    rows = rows.dropna(subset="date")
    recent = rows.date > rows.date.quantile(0.75)
    if min(recent.sum(), (~recent).sum()) < 30:
        return [""] * k
    now, before = (
        np.bincount(rows.topic[part], minlength=k) / part.sum() for part in (recent, ~recent)
    )
    error = np.sqrt((now + before) / 2 * (1 / recent.sum() + 1 / (~recent).sum()))
    clear = np.abs(now - before) > np.maximum(3 * error, 0.2 * before)
    return list(
        np.select([clear & (now > before), clear], ["rising", "falling"], "steady").tolist()
    )


def _topic_table(
    reviews: Reviews, rows: pd.DataFrame, labels: list[str], words: list[list[str]]
) -> pd.DataFrame:
    k, topic = len(labels), rows.topic.to_numpy()

    def mean(values: np.ndarray) -> np.ndarray:
        known = ~np.isnan(values)
        counts = np.bincount(topic[known], minlength=k)
        return np.bincount(topic[known], values[known], k) / np.where(counts, counts, np.nan)

    sizes, scores = np.bincount(topic, minlength=k), reviews.source.reading.scores
    return pd.DataFrame(
        {
            "topic": np.arange(k),
            "label": labels,
            "share": sizes / len(rows),
            "reviews": sizes,
            "rating": mean(rows.rating.to_numpy()),
            "negative_share": mean(scores.reindex(rows.index).to_numpy() < 0.5),
            "trend": [""] * k if reviews.quota else _direction(rows, k),
            "words": words,
        }
    )


def _numbered(table: pd.DataFrame) -> list[str]:
    return [f"{topic} {label}" for topic, label in enumerate(table.label.tolist())]


def _overview_charts(
    reviews: Reviews, model: TopicModel, table: pd.DataFrame
) -> dict[str, charts.Chart]:
    say, names = reviews.say, _numbered(table)
    colours = [charts.PALETTE[topic % len(charts.PALETTE)] for topic in table.topic]
    hover = share_hover(say, names, table.reviews, table.reviews.sum())
    shares = model.topics / model.topics.sum(axis=1, keepdims=True)
    roots = np.sqrt(shares) - np.sqrt(shares).mean(axis=0)
    left, sizes, _ = np.linalg.svd(roots, full_matrices=False)
    x, y = (left[:, :2] * sizes[:2]).T
    top, totals = lda.top_words(model.topics, 4)[:8], model.topics.sum(axis=0)
    keywords = [(topic, word) for topic, words in enumerate(top) for word in words]
    common = largest(totals, 55)
    owners = model.topics[:, common].argmax(axis=0)
    drawn = {
        "shares": charts.bars(
            say("topics.largest", label=table.label[table.share.idxmax()], share=table.share.max()),
            names,
            {"": (table.share, colours, hover)},
            say("notes.share_of_reviews"),
            ".0%",
        ),
        "cloud": charts.cloud(
            say("topics.cloud", words=say.quoted(model.words[word] for word in common[:3])),
            [model.words[word] for word in common],
            totals[common],
            [colours[topic] for topic in owners],
            [names[topic] for topic in owners],
        ),
        "map": charts.scatter(
            say("topics.map"),
            x,
            y,
            [str(topic) for topic in table.topic],
            table.share,
            colours,
            hover,
        ),
        "keywords": charts.bars(
            say("topics.keywords"),
            [f"{model.words[word]} · {topic}" for topic, word in keywords],
            {
                "": (
                    [shares[pair] for pair in keywords],
                    [colours[topic] for topic, _ in keywords],
                    [f"{names[pair[0]]}: {percent(shares[pair])}" for pair in keywords],
                )
            },
            ticks=".0%",
            row_height=16,
        ),
    }
    if len(curve := model.curve) > 1:
        chosen = [charts.BLUE if size == len(table) else charts.GREY for size in curve.k]
        drawn["coherence"] = charts.scatter(
            say("topics.curve", k=len(table)),
            curve.k,
            curve.coherence,
            [""] * len(curve),
            np.zeros(len(curve)),
            chosen,
            [f"k={row.k}: {row.coherence:.3f}" for row in curve.itertuples()],
            ("k", "NPMI"),
            "",
            joined=True,
        )
    return drawn


def _breakdowns(
    reviews: Reviews, rows: pd.DataFrame, table: pd.DataFrame
) -> tuple[dict[str, pd.DataFrame], dict[str, charts.Chart]]:
    say, k, names = reviews.say, len(table), _numbered(table)
    tables, drawn = {}, {}
    for name, labels in (
        ("period", periods(rows.date, 150)),
        ("brand", reviews.column("brand", rows)),
    ):
        groups, counts = tally(labels, rows.topic.to_numpy(), k)
        tables[f"by_{name}"] = pd.DataFrame(
            {
                name: groups.repeat(k),
                "topic": np.tile(np.arange(k), len(groups)),
                "reviews": counts.ravel(),
            }
        )
        totals = counts.sum(axis=1)
        shown = np.flatnonzero(enough(totals))
        shown = shown[largest(totals[shown], 8)] if name == "brand" else shown
        if len(shown) < 2:
            continue
        groups, counts, totals = groups[shown], counts[shown].T, totals[shown]
        shares = counts / totals
        widest = largest(np.ptp(shares, axis=1), 5)
        title = say(
            f"topics.by_{name}",
            label=table.label[widest[0]],
            low=shares[widest[0]].min(),
            high=shares[widest[0]].max(),
        )
        if name == "brand":
            drawn["by_brand"] = charts.matrix(
                title,
                pd.DataFrame(shares, names, groups),
                [list(map(percent, row)) for row in shares],
                [share_hover(say, groups.tolist(), row, totals) for row in counts],
                signed=False,
            )
        elif not reviews.quota:
            lines = {
                names[topic]: (
                    shares[topic],
                    charts.PALETTE[topic % len(charts.PALETTE)],
                    share_hover(say, charts.days(groups), counts[topic], totals),
                )
                for topic in widest
            }
            drawn["trend"] = charts.over_time(title, groups, lines, ".0%")
    return tables, drawn


def _topic_finding(reviews: Reviews, rows: pd.DataFrame, row: Any) -> Finding:
    say, own = reviews.say, rows.topic.to_numpy() == row.topic
    text = say.sentences(
        say("topics.topic", topic=row.topic, label=row.label, share=row.share, count=row.reviews),
        say("topics.rated", rating=row.rating)
        if pd.notna(row.rating)
        else say("topics.unrated", share=row.negative_share)
        if row.reviews
        else "",
        say(f"topics.{row.trend}") if row.trend in ("rising", "falling") else "",
    )
    evidence = whole_reviews(rows.index.to_numpy()[own], rows.typical.to_numpy()[own])
    return finding(
        reviews,
        text,
        "topic",
        evidence,
        len(rows),
        row.label,
        topic=row.topic,
        rating=row.rating,
        negative_share=row.negative_share,
    )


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
    """The subjects that reviews dwell on. `labels` renames topics; `model` reuses saved ones."""
    say, saved = reviews.say, open_result(model) if isinstance(model, str | Path) else model
    fitted = fit_topics(reviews, k, seed) if saved is None else carry_over(reviews, saved)
    main, typical = assign(fitted)
    k = len(fitted.topics)
    if unknown := set(labels or ()) - set(range(k)):
        raise ValueError(f"labels= names topic {unknown.pop()!r}, but the topics are 0 to {k - 1}.")
    if saved is None:
        order = np.argsort(-np.bincount(main[main >= 0], minlength=k), kind="stable")
        fitted, main = (
            replace(fitted, topics=fitted.topics[order]),
            np.append(np.argsort(order), -1)[main],
        )
    words = [[fitted.words[word] for word in top] for top in lda.top_words(fitted.topics, 15)]
    if saved is None:
        names = better_labels(
            [
                _label(fitted, topic, "、" if reviews.language == "zh" else ", ")
                for topic in range(k)
            ],
            words,
            say,
        )
    else:
        names = list(saved.tables["topics"].label)

    rows = reviews.readable.assign(topic=main, typical=typical)[main >= 0]
    named = [(labels or {}).get(topic, name) for topic, name in enumerate(names)]
    table = _topic_table(reviews, rows, named, words)

    sizeable = table[table.share >= 0.3 / k]
    leader, worst = table.loc[table.share.idxmax()], sizeable.loc[sizeable.negative_share.idxmax()]
    headline = say.sentences(
        say("topics.headline", k=k, label=leader.label, share=leader.share),
        say("topics.unhappiest", label=worst.label, share=worst.negative_share)
        if worst.negative_share >= 0.05
        else "",
    )
    tables, drawn = _breakdowns(reviews, rows, table)
    overview = _overview_charts(reviews, fitted, table)
    weights = (
        pd.DataFrame(fitted.topics.T.astype(float))
        .add_prefix("topic_")
        .assign(word=fitted.words, key=fitted.keys)
    )
    return Topics(
        headline,
        [_topic_finding(reviews, rows, row) for row in table.itertuples()],
        {
            "topics": table,
            "reviews": pd.DataFrame({"id": reviews.readable.index, "topic": main}),
            **tables,
            "coherence": fitted.curve,
            "weights": weights,
            "bags": lambda: _bags(fitted),
        },
        {"shares": overview["shares"]} | drawn | overview,
        [
            (say("topics.title"), str(k)),
            (say("topics.placed"), f"{len(rows):,}"),
            (say("topics.unplaced"), f"{np.sum(main < 0):,}"),
        ],
        method=say("topics.method", fitted=fitted.fitted_on, words=len(fitted.words)),
        shown=("topics",),
        extras={"phrases": fitted.phrases, "fitted_on": fitted.fitted_on},
    )
