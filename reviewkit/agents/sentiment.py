"""How reviews read, overall, over time and by aspect."""

from dataclasses import replace
from typing import Literal

import numpy as np
import pandas as pd

from reviewkit.agents.common import Part, share_hover
from reviewkit.agents.evidence import finding
from reviewkit.agents.opinions import POLARITY, aspect_counts
from reviewkit.agents.registry import register
from reviewkit.agents.timeline import enough, periods
from reviewkit.agents.vocabulary import brand_test
from reviewkit.content import Finding
from reviewkit.render import charts
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.text import multilingual
from reviewkit.wording import Wording, percent

KINDS = ["positive", "mixed", "neutral", "negative"]
_SENTIMENTS = pd.CategoricalDtype([*KINDS, "unscored"])
_SURE = 0.93


def classify(reviews: Reviews) -> pd.DataFrame:
    """`score` and `sentiment` of each readable review, by id."""
    score = reviews.scores.astype(float)
    clauses = reviews.clauses
    opinions = pd.DataFrame({name: clauses.polarity == value for name, value in POLARITY.items()})
    counts = opinions.groupby(clauses["id"]).sum().reindex(score.index, fill_value=0)
    both = counts.praise + counts.complaints
    lesser = np.minimum(counts.praise, counts.complaints)
    lean = (score - 0.5).abs()
    undecided = lean < 0.2
    divided = (lean < 0.35) & (3 * lesser >= both)
    tied = (2 * lesser == both) & (lean < np.where(lesser == 1, 0.48, 0.42))
    sentiment = pd.Series("negative", score.index, _SENTIMENTS).case_when(
        [
            ((lesser > 0) & (undecided | divided | tied), "mixed"),
            ((lean < 0.08) | (both == 0) & (lean < 0.3), "neutral"),
            (score > 0.5, "positive"),
        ]
    )
    return pd.DataFrame({"score": score, "sentiment": sentiment.astype(_SENTIMENTS)})


def _with_other_languages(reviews: Reviews, scored: pd.DataFrame, model: str) -> pd.DataFrame:
    rows = reviews.counted
    others = rows.index[rows.has_words & ~rows.readable]
    if others.empty:
        return scored
    scored = scored.reindex(rows.index[rows.has_words]).fillna({"sentiment": "unscored"})
    if model == "multilingual":
        score = multilingual.score(reviews.texts(others).tolist())
        scored.loc[others, "score"] = score
        scored.loc[others, "sentiment"] = np.select(
            [score > 0.6, score < 0.4], ["positive", "negative"], "neutral"
        )
    return scored


def _mention_table(reviews: Reviews) -> pd.DataFrame:
    mentions = reviews.mentions.reset_index(drop=True)
    types = {"id": "int64", "aspect": "str", "polarity": "str"}
    return mentions[list(types)].astype(types).assign(clause=reviews.excerpts(mentions))


def _suggestions(reviews: Reviews) -> pd.DataFrame:
    """Nouns that buyers often judge in clauses with no known aspect."""
    terms = reviews.terms()
    total = len(reviews.readable)
    clauses = reviews.clauses[["id", "polarity"]]
    loose = clauses[~clauses.index.isin(reviews.mentions.clause_number)]
    table = pd.DataFrame(
        {
            "reviews": terms.review_counts(loose[loose.polarity != "neutral"]),
            "complaints": terms.review_counts(loose[loose.polarity == "negative"]),
        }
    )
    everywhere = terms.review_counts(clauses)
    often = (table.reviews >= max(3, total // 200)) & (table.reviews >= 0.4 * everywhere)
    table = table[often & (everywhere <= 0.5 * total + 30)]
    table = table.sort_values("reviews", ascending=False, kind="stable").head(80)
    is_brand = brand_test(reviews)
    nouns = [terms.is_noun(term) and not is_brand(term) for term in table.index.tolist()]
    return table.loc[nouns].head(15).reset_index()


def _overall(reviews: Reviews, scored: pd.DataFrame, sizes: pd.Series) -> Part:
    shares = (sizes / len(scored)).to_dict()
    negative = scored.index[scored.sentiment == "negative"]
    text = reviews.say("sentiment.shares", count=len(negative), of=len(scored), **shares)
    table = pd.DataFrame({"sentiment": KINDS, "reviews": sizes.array, "share": shares.values()})
    return Part(
        [finding(reviews, text, "shares", negative, len(scored), **shares)], {"shares": table}
    )


def _aspect_findings(reviews: Reviews, counts: pd.DataFrame) -> list[Finding]:
    """The three largest complaints, the three largest praises, the next three of each, and so on."""
    total = len(reviews.readable)
    opinions = dict(iter(reviews.opinions.groupby(["aspect", "polarity"])))
    ranked = []
    for kind, column in (("complaint", "complaints"), ("praise", "praise")):
        largest = counts[counts[column] > 0].sort_values(column, ascending=False, kind="stable")
        for rank, (aspect, row) in enumerate(largest.to_dict("index").items()):
            name = reviews.aspect_name(aspect)
            text = reviews.say(f"sentiment.{kind}", aspect=name, share=row[column] / total, **row)
            evidence = opinions[aspect, POLARITY[column]]
            ranked.append((rank // 3, finding(reviews, text, kind, evidence, total, aspect, **row)))
    return [item for _, item in sorted(ranked, key=lambda pair: pair[0])]


def _aspect_headline(reviews: Reviews, counts: pd.DataFrame) -> str:
    say = reviews.say
    leaders = {
        name: reviews.aspect_name(counts[name].idxmax()) for name in counts if counts[name].any()
    }
    if len(leaders) == 2 and leaders["praise"] == leaders["complaints"]:
        return say("sentiment.most_both", aspect=leaders["praise"])
    return say.sentences(*(say(f"sentiment.most_{name}", aspect=leaders[name]) for name in leaders))


def _aspect_chart(reviews: Reviews, counts: pd.DataFrame, title: str) -> charts.Chart:
    say = reviews.say
    total = len(reviews.readable)
    top = counts.loc[counts.sum(axis=1).sort_values(ascending=False, kind="stable").index[:14]]
    names = [reviews.aspect_name(aspect) for aspect in top.index]
    series = {}
    for name, direction, colour in (("complaints", -1, charts.RED), ("praise", 1, charts.BLUE)):
        hover = share_hover(say, names, top[name], total)
        series[say.term(name)] = (direction * top[name] / total, colour, hover)
    return charts.bars(title, names, series, say("notes.share_of_reviews"), ".0%")


def _aspects(reviews: Reviews, counts: pd.DataFrame, title: str) -> Part:
    total = len(reviews.readable)
    table = counts.assign(
        praise_share=counts.praise / total, complaint_share=counts.complaints / total
    )
    return Part(
        _aspect_findings(reviews, counts),
        {"aspects": table.sort_values("complaints", ascending=False).reset_index()},
        {"aspects": _aspect_chart(reviews, counts, title)} if len(counts) else {},
    )


def _contradictions(reviews: Reviews, scored: pd.DataFrame) -> Part:
    rows = scored.assign(rating=reviews.counted.rating, strength=(scored.score - 0.5).abs())
    rows = rows.rename_axis("id").reset_index()
    hidden = (rows.rating >= 4) & (rows.score < 1 - _SURE) & (rows.sentiment == "negative")
    misplaced = (rows.rating <= 2) & (rows.score > _SURE) & (rows.sentiment == "positive")
    findings = []
    for kind, found in (("hidden_complaints", hidden), ("misplaced_stars", misplaced)):
        if found.any():
            text = reviews.say(f"sentiment.{kind}", count=found.sum())
            findings.append(finding(reviews, text, kind, rows[found], rows.rating.count()))
    table = rows.loc[hidden | misplaced, ["id", "rating", "score"]].reset_index(drop=True)
    return Part(findings, {"contradictions": table})


def _unknown_aspects(reviews: Reviews) -> Part:
    say = reviews.say
    ids = reviews.readable.index
    silent = ids[~ids.isin(reviews.mentions["id"])]
    suggested = _suggestions(reviews)
    text = say("sentiment.no_aspect", count=len(silent), share=len(silent) / max(len(ids), 1))
    if len(suggested):
        text = say.sentences(text, say("sentiment.suggested", terms=say.quoted(suggested.term[:6])))
    found = finding(reviews, text, "no_aspect", silent, len(ids))
    return Part([found], {"suggested_aspects": suggested})


def _trend_chart(say: Wording, counts: pd.DataFrame) -> charts.Chart:
    totals = counts.sum(axis=1)
    negative = counts.negative / totals
    title = say("sentiment.trend", low=negative.min(), high=negative.max(), last=negative.iloc[-1])
    lines = {}
    for kind in KINDS:
        hover = share_hover(say, charts.days(counts.index), counts[kind], totals)
        lines[say.term(kind)] = (counts[kind] / totals, charts.POLARITY[kind], hover)
    return charts.over_time(title, counts.index, lines, ".0%")


def _trend(reviews: Reviews, scored: pd.DataFrame) -> Part:
    if reviews.readable.date.isna().all():
        return Part([Finding(reviews.why_no_dates)])
    if reviews.quota:
        return Part([Finding(reviews.say("notes.quota_trend"))])
    period = periods(reviews.counted.date.loc[scored.index])
    counts = pd.get_dummies(scored.sentiment)[KINDS].groupby(period).sum()
    totals = counts.sum(axis=1)
    table = counts.div(totals, axis=0).add_suffix("_share").assign(reviews=totals).reset_index()
    shown = counts[enough(totals)]
    drawn = {"trend": _trend_chart(reviews.say, shown)} if len(shown) > 1 else {}
    return Part(tables={"trend": table}, charts=drawn)


def _share_chart(say: Wording, sizes: pd.Series, title: str) -> charts.Chart:
    names = [say.term(kind) for kind in KINDS]
    hover = share_hover(say, names, sizes, sizes.sum())
    bars = {"": (sizes / sizes.sum(), list(charts.POLARITY.values()), hover)}
    return charts.bars(title, names, bars, ticks=".0%")


def _describe(reviews: Reviews, scored: pd.DataFrame) -> Result:
    say = reviews.say
    sizes = scored.sentiment.value_counts()[KINDS]
    shares = (sizes / len(scored)).to_dict()
    key = "sentiment.headline_quota" if reviews.quota else "sentiment.headline"
    overall = say(key, count=len(scored), **shares)
    counts = aspect_counts(reviews)
    counts = counts[counts.any(axis=1)]
    by_aspect = _aspect_headline(reviews, counts)
    aspects = _aspects(reviews, counts, by_aspect)

    found = _overall(reviews, scored, sizes) + replace(aspects, findings=aspects.findings[:6])
    found += _contradictions(reviews, scored) + _unknown_aspects(reviews)
    found += Part(aspects.findings[6:]) + _trend(reviews, scored)
    return Result(
        say.sentences(overall, by_aspect),
        findings=found.findings,
        tables=found.tables,
        charts=found.charts or {"shares": _share_chart(say, sizes, overall)},
        key_figures=[(say.term(kind), percent(shares[kind])) for kind in KINDS],
        method=say("sentiment.method"),
        shown=("aspects", "suggested_aspects"),
    )


@register(
    tables={
        "reviews": "id score sentiment",
        "mentions": "id aspect polarity clause",
        "shares": "sentiment reviews share",
        "aspects": "aspect praise complaints",
        "trend": "period reviews",
        "contradictions": "id rating score",
        "suggested_aspects": "term reviews complaints",
    }
)
def sentiment(reviews: Reviews, model: Literal["default", "multilingual"] = "default") -> Result:
    everything = _with_other_languages(reviews, classify(reviews), model)
    scored = everything.dropna(subset="score")
    unscored = len(everything) - len(scored)
    notes = [reviews.say("sentiment.unscored", count=unscored)] if unscored else []
    by_review = {
        "reviews": lambda: everything.astype({"sentiment": "str"}).rename_axis("id").reset_index(),
        "mentions": lambda: _mention_table(reviews),
    }
    if scored.empty:
        lack = notes[0] if notes else reviews.say("notes.too_few", count=0, least=1)
        return Result(lack, tables=by_review, status="needs_input")
    result = _describe(reviews, scored)
    return replace(result, tables={**by_review, **result.tables}, notes=notes)
