"""How reviews read, overall, over time and by aspect."""

from typing import Literal

import numpy as np
import pandas as pd

from reviewkit.agents.common import (
    aspect_counts,
    brand_words,
    days,
    enough,
    finding,
    opinions_on,
    periods,
    share_hover,
    term_counts,
)
from reviewkit.agents.registry import register
from reviewkit.render import charts
from reviewkit.result import Finding, Result
from reviewkit.reviews.view import Reviews
from reviewkit.text import multilingual
from reviewkit.text.terms import is_noun
from reviewkit.wording import percent

KINDS = ("positive", "mixed", "neutral", "negative")
_SURE = 0.93


def classify(reviews: Reviews) -> pd.DataFrame:
    """`score` and `sentiment` of each readable review, by id."""
    ids, clauses = reviews.readable.index, reviews.clauses
    score = reviews.source.reading.scores.reindex(ids).to_numpy(float)
    praise, complaints = (
        np.bincount(clauses.review, clauses.polarity == sign, len(reviews.source.frame))[ids]
        for sign in (1, -1)
    )
    lean, lesser = np.abs(score - 0.5), np.minimum(praise, complaints)
    mixed = (lesser > 0) & (
        (lean < 0.2)
        | (lean < 0.35) & (3 * lesser >= praise + complaints)
        | (praise == complaints) & (lean < np.where(lesser == 1, 0.48, 0.42))
    )
    neutral = (lean < 0.08) | (praise + complaints == 0) & (lean < 0.3)
    codes = np.select([mixed, neutral, score > 0.5], [1, 2, 0], 3)
    return pd.DataFrame(
        {
            "score": score,
            "sentiment": pd.Categorical.from_codes(codes, pd.Index([*KINDS, "unscored"])),
        },
        ids,
    )


def _with_other_languages(reviews: Reviews, scored: pd.DataFrame, model: str) -> pd.DataFrame:
    scored = scored.reindex(reviews.rows[reviews.source.worded[reviews.rows]])
    others = scored.index[scored.score.isna()]
    if model == "multilingual" and len(others):
        score = multilingual.score(reviews.source.texts[others].tolist())
        scored.loc[others, "score"] = score
        scored.loc[others, "sentiment"] = np.select(
            [score > 0.6, score < 0.4], ["positive", "negative"], "neutral"
        )
    return scored.fillna({"sentiment": "unscored"})


def mention_table(reviews: Reviews) -> pd.DataFrame:
    rows = reviews.mentions
    texts = dict(
        zip(ids := np.unique(rows.review).tolist(), reviews.source.texts[ids].tolist(), strict=True)
    )
    spans = zip(rows.review.tolist(), rows.start.tolist(), rows.end.tolist(), strict=True)
    return pd.DataFrame(
        {
            "id": rows.review.to_numpy(np.int64),
            "aspect": pd.array(list(reviews.aspects.aspects), "str").take(rows.aspect.to_numpy()),
            "polarity": pd.array(["negative", "neutral", "positive"], "str").take(
                rows.polarity.to_numpy() + 1
            ),
            "clause": pd.array([texts[review][start:end] for review, start, end in spans], "str"),
        }
    )


def _aspect_findings(reviews: Reviews, counts: pd.DataFrame) -> list[Finding]:
    total, ranked = len(reviews.readable), []
    for kind, column, sign in (("complaint", "complaints", -1), ("praise", "praise", 1)):
        for rank, (aspect, row) in enumerate(
            counts[counts[column] > 0].sort_values(column, ascending=False).iterrows()
        ):
            text = reviews.say(
                f"sentiment.{kind}",
                aspect=reviews.aspect_name(str(aspect)),
                share=row[column] / total,
                praise=row.praise,
                complaints=row.complaints,
            )
            item = finding(
                reviews,
                text,
                kind,
                opinions_on(reviews, str(aspect), sign),
                total,
                str(aspect),
                praise=row.praise,
                complaints=row.complaints,
            )
            ranked.append((rank // 3, item))
    return [item for _, item in sorted(ranked, key=lambda pair: pair[0])]


def _suggestions(reviews: Reviews) -> pd.DataFrame:
    """Nouns that buyers often judge in clauses with no known aspect."""
    clauses, terms = reviews.clauses, reviews.source.terms
    known = np.zeros(len(reviews.source.reading.clauses), bool)
    known[reviews.mentions.clause] = True
    loose = clauses[~known[clauses.index]]
    judged, everywhere = (
        term_counts(reviews, loose[loose.polarity != 0]),
        term_counts(reviews, clauses),
    )
    frequent = (
        (judged >= max(3, len(reviews.readable) // 200))
        & (judged >= 0.4 * everywhere)
        & (everywhere <= 0.5 * len(reviews.readable) + 30)
    )
    candidates = np.flatnonzero(frequent)[np.argsort(-judged[frequent], kind="stable")][:80]
    brands, nouns = (
        brand_words(reviews),
        is_noun(reviews.source.reading, list(terms.names[candidates])),
    )
    chosen = [
        term
        for term, noun in zip(candidates, nouns, strict=True)
        if noun and not brands(terms.names[term])
    ][:15]
    return pd.DataFrame(
        {
            "term": pd.array(terms.names[chosen], "str"),
            "reviews": judged[chosen],
            "complaints": term_counts(reviews, loose[loose.polarity < 0])[chosen],
        }
    )


def _trend(reviews: Reviews, scored: pd.DataFrame) -> tuple[pd.DataFrame, dict[str, charts.Chart]]:
    say, dates = reviews.say, reviews.source.frame.date.take(scored.index)
    counts = (
        scored.groupby([periods(dates).rename("period"), "sentiment"], observed=False)
        .size()
        .unstack()
        .reindex(columns=list(KINDS))
    )
    totals = counts.sum(axis=1)
    table = (
        counts.div(totals, axis=0)
        .add_suffix("_share")
        .assign(reviews=totals)
        .rename_axis(columns=None)
        .reset_index()
    )
    counts, totals = counts[enough(totals)], totals[enough(totals)]
    if len(counts) < 2:
        return table, {}
    negative = counts.negative / totals
    title = say("sentiment.trend", low=negative.min(), high=negative.max(), last=negative.iloc[-1])
    lines = {
        say.term(kind): (
            counts[kind] / totals,
            charts.POLARITY[kind],
            share_hover(say, days(counts.index), counts[kind], totals),
        )
        for kind in KINDS
    }
    return table, {"trend": charts.over_time(title, counts.index, lines, ".0%")}


def _contradictions(reviews: Reviews, scored: pd.DataFrame) -> tuple[pd.DataFrame, list[Finding]]:
    rows = scored.assign(rating=reviews.source.frame.rating.take(scored.index))
    kinds = {
        "hidden_complaints": (rows.rating >= 4)
        & (rows.score < 1 - _SURE)
        & (rows.sentiment == "negative"),
        "misplaced_stars": (rows.rating <= 2)
        & (rows.score > _SURE)
        & (rows.sentiment == "positive"),
    }
    findings = []
    for kind, found in kinds.items():
        if found.any():
            evidence = pd.DataFrame(
                {
                    "review": rows.index[found],
                    "start": 0,
                    "end": 0,
                    "strength": (rows.score[found] - 0.5).abs().to_numpy(),
                }
            )
            findings.append(
                finding(
                    reviews,
                    reviews.say(f"sentiment.{kind}", count=found.sum()),
                    kind,
                    evidence,
                    rows.rating.count(),
                )
            )
    return rows.loc[np.logical_or(*kinds.values()), ["rating", "score"]].rename_axis(
        "id"
    ).reset_index(), findings


def _aspect_chart(reviews: Reviews, counts: pd.DataFrame, title: str) -> charts.Chart:
    say, total = reviews.say, len(reviews.readable)
    top = counts.loc[counts.sum(axis=1).nlargest(14).index]
    names = [reviews.aspect_name(aspect) for aspect in top.index]
    sides = (("complaints", -1, charts.RED), ("praise", 1, charts.BLUE))
    series = {
        say.term(name): (
            sign * top[name] / total,
            colour,
            share_hover(say, names, top[name], total),
        )
        for name, sign, colour in sides
    }
    return charts.bars(title, names, series, say("notes.share_of_reviews"), ".0%")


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
    """Positive, mixed, neutral and negative shares, and the praise and complaints by aspect."""
    say = reviews.say
    everything = _with_other_languages(reviews, classify(reviews), model)
    scored = everything.dropna(subset="score")
    tables = {
        "reviews": everything.astype({"sentiment": "str"}).rename_axis("id").reset_index(),
        "mentions": lambda: mention_table(reviews),
    }
    unscored = len(everything) - len(scored)
    notes = [say("sentiment.unscored", count=unscored)] * bool(unscored)
    if scored.empty:
        return Result(
            notes[0] if unscored else say("notes.too_few", count=0, least=1),
            tables=tables,
            status="needs_input",
        )

    tally = scored.sentiment.value_counts().reindex(list(KINDS))
    shares = tally / len(scored)
    counts = aspect_counts(reviews).query("praise + complaints > 0")
    leaders = {
        name: reviews.aspect_name(str(counts[name].idxmax()))
        for name in counts
        if counts[name].any()
    }
    by_aspect = say.sentences(
        *(say(f"sentiment.most_{name}", aspect=aspect) for name, aspect in leaders.items())
    )
    if len(leaders) == 2 and leaders["praise"] == leaders["complaints"]:
        by_aspect = say("sentiment.most_both", aspect=leaders["praise"])
    overall = say(
        "sentiment.headline_quota" if reviews.quota else "sentiment.headline",
        count=len(scored),
        **shares,
    )
    negative = scored.index[scored.sentiment == "negative"]
    findings = [
        finding(
            reviews,
            say("sentiment.shares", count=len(negative), of=len(scored), **shares),
            "shares",
            negative,
            len(scored),
            **shares,
        )
    ]
    contradictions, contradicting = _contradictions(reviews, scored)
    by_size = _aspect_findings(reviews, counts)
    findings += by_size[:6] + contradicting

    silent = np.setdiff1d(reviews.readable.index, reviews.opinions.review)
    suggested = _suggestions(reviews)
    text = say(
        "sentiment.no_aspect", count=len(silent), share=len(silent) / max(len(reviews.readable), 1)
    )
    offer = (
        say("sentiment.suggested", terms=say.quoted(suggested.term[:6])) if len(suggested) else ""
    )
    findings.append(
        finding(reviews, say.sentences(text, offer), "no_aspect", silent, len(reviews.readable))
    )
    findings += by_size[6:]

    drawn = {"aspects": _aspect_chart(reviews, counts, by_aspect)} if len(counts) else {}
    if reviews.readable.date.notna().any() and not reviews.quota:
        tables["trend"], trend_chart = _trend(reviews, scored)
        drawn |= trend_chart
    else:
        findings.append(
            Finding(
                say("notes.quota_trend")
                if reviews.readable.date.notna().any()
                else reviews.why_no_dates
            )
        )
    if not drawn:
        hover = share_hover(say, map(say.term, KINDS), tally, len(scored))
        drawn["shares"] = charts.bars(
            overall,
            [say.term(kind) for kind in KINDS],
            {"": (shares, list(charts.POLARITY.values()), hover)},
            ticks=".0%",
        )
    tables |= {
        "shares": pd.DataFrame({"sentiment": KINDS, "reviews": tally.array, "share": shares.array}),
        "aspects": counts.assign(
            praise_share=counts.praise / len(reviews.readable),
            complaint_share=counts.complaints / len(reviews.readable),
        )
        .sort_values("complaints", ascending=False)
        .reset_index(),
        "contradictions": contradictions,
        "suggested_aspects": suggested,
    }
    figures = [(say.term(kind), percent(shares[kind])) for kind in KINDS]
    return Result(
        say.sentences(overall, by_aspect),
        findings,
        tables,
        drawn,
        figures,
        notes,
        say("sentiment.method"),
        shown=("aspects", "suggested_aspects"),
    )
