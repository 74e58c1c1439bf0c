"""How reviews read, overall, over time and by aspect."""

from typing import Literal

import numpy as np
import pandas as pd

from reviewkit.agents.common import brand_words, share_hover, term_counts
from reviewkit.agents.evidence import aspect_counts, finding, marking, opinions_on
from reviewkit.agents.registry import register
from reviewkit.agents.timeline import enough, periods, tally
from reviewkit.render import charts
from reviewkit.result import Finding, Result
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import largest
from reviewkit.text import multilingual
from reviewkit.text.passages import whole_reviews
from reviewkit.text.terms import document_counts
from reviewkit.wording import percent

KINDS = ("positive", "mixed", "neutral", "negative")
_SURE = 0.93


def classify(reviews: Reviews) -> pd.DataFrame:
    """`score` and `sentiment` of each readable review, by id."""
    ids, clauses = reviews.readable.index, reviews.clauses
    score = reviews.source.reading.scores.reindex(ids).to_numpy(float)
    cells = clauses.review.to_numpy() * 3 + clauses.polarity.to_numpy() + 1
    complaints, _, praise = (
        np.bincount(cells, minlength=3 * len(reviews.source.frame)).reshape(-1, 3)[ids].T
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
    worded = reviews.rows[reviews.source.worded[reviews.rows]]
    if not len(others := worded[reviews.places[worded] < 0]):
        return scored
    scored = scored.reindex(worded).fillna({"sentiment": "unscored"})
    if model == "multilingual":
        score = multilingual.score(reviews.source.texts[others].tolist())
        scored.loc[others, "score"] = score
        scored.loc[others, "sentiment"] = np.select(
            [score > 0.6, score < 0.4], ["positive", "negative"], "neutral"
        )
    return scored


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
    total, ranked, rows = len(reviews.readable), [], counts.to_dict("index")
    for kind, column, sign in (("complaint", "complaints", -1), ("praise", "praise", 1)):
        mentioned = [aspect for aspect in rows if rows[aspect][column]]
        for rank, aspect in enumerate(sorted(mentioned, key=lambda key: -rows[key][column])):
            row, name = rows[aspect], reviews.aspect_name(aspect)
            text = reviews.say(f"sentiment.{kind}", aspect=name, share=row[column] / total, **row)
            evidence = opinions_on(reviews, aspect, sign)
            ranked.append((rank // 3, finding(reviews, text, kind, evidence, total, aspect, **row)))
    return [item for _, item in sorted(ranked, key=lambda pair: pair[0])]


def _suggestions(reviews: Reviews) -> pd.DataFrame:
    """Nouns that buyers often judge in clauses with no known aspect."""
    terms, total, brands = reviews.source.terms, len(reviews.readable), brand_words(reviews)
    loose = np.ones(terms.counts.shape[0], bool)
    loose[reviews.source.reading.mentions.clause.to_numpy()] = False
    polarity = reviews.clauses.polarity.to_numpy() * loose[reviews.clauses.index]
    judged = term_counts(reviews, polarity != 0)
    everywhere = document_counts(reviews.term_matrix)
    frequent = np.flatnonzero(
        (judged >= max(3, total // 200))
        & (judged >= 0.4 * everywhere)
        & (everywhere <= 0.5 * total + 30)
    )
    chosen = [
        term
        for term in frequent[largest(judged[frequent], 80)]
        if terms.is_noun(terms.names[term]) and not brands(terms.names[term])
    ][:15]
    return pd.DataFrame(
        {
            "term": pd.array(terms.names[chosen], "str"),
            "reviews": judged[chosen],
            "complaints": term_counts(reviews, polarity < 0)[chosen],
        }
    )


def _trend(reviews: Reviews, scored: pd.DataFrame) -> tuple[pd.DataFrame, dict[str, charts.Chart]]:
    say, dates = reviews.say, reviews.source.frame.date.take(scored.index)
    starts, counts = tally(periods(dates), scored.sentiment.array.codes, len(KINDS))
    totals = counts.sum(axis=1)
    shares = {f"{kind}_share": count / totals for kind, count in zip(KINDS, counts.T, strict=True)}
    table = pd.DataFrame({"period": starts, **shares, "reviews": totals})
    shown = enough(totals)
    starts, counts, totals = starts[shown], counts[shown], totals[shown]
    if len(starts) < 2:
        return table, {}
    negative = counts[:, KINDS.index("negative")] / totals
    title = say("sentiment.trend", low=negative.min(), high=negative.max(), last=negative[-1])
    lines = {
        say.term(kind): (
            count / totals,
            charts.POLARITY[kind],
            share_hover(say, charts.days(starts), count, totals),
        )
        for kind, count in zip(KINDS, counts.T, strict=True)
    }
    return table, {"trend": charts.over_time(title, starts, lines, ".0%")}


def _contradictions(reviews: Reviews, scored: pd.DataFrame) -> tuple[pd.DataFrame, list[Finding]]:
    ids, score, verdict = scored.index.to_numpy(), scored.score.to_numpy(), scored.sentiment.array
    stars = reviews.source.frame.rating.to_numpy()[ids]
    kinds = {
        "hidden_complaints": (stars >= 4) & (score < 1 - _SURE) & (verdict == "negative"),
        "misplaced_stars": (stars <= 2) & (score > _SURE) & (verdict == "positive"),
    }
    findings = [
        finding(
            reviews,
            reviews.say(f"sentiment.{kind}", count=found.sum()),
            kind,
            whole_reviews(ids[found], np.abs(score[found] - 0.5)),
            np.sum(~np.isnan(stars)),
        )
        for kind, found in kinds.items()
        if found.any()
    ]
    either = np.logical_or(*kinds.values())
    return pd.DataFrame(
        {"id": ids[either], "rating": stars[either], "score": score[either]}
    ), findings


def _aspect_chart(reviews: Reviews, counts: pd.DataFrame, title: str) -> charts.Chart:
    say, total = reviews.say, len(reviews.readable)
    top = counts.iloc[largest(counts.to_numpy().sum(axis=1), 14)]
    names = [reviews.aspect_name(aspect) for aspect in top.index]
    sides = (("complaints", -1, charts.RED), ("praise", 1, charts.BLUE))
    series = {
        say.term(name): (
            sign * top[name].to_numpy() / total,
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
        "reviews": lambda: everything.astype({"sentiment": "str"}).rename_axis("id").reset_index(),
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

    sizes = np.bincount(scored.sentiment.array.codes, minlength=len(KINDS))
    shares = dict(zip(KINDS, sizes / len(scored), strict=True))
    counts = aspect_counts(reviews)
    counts = counts[counts.to_numpy().any(axis=1)]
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

    ids = reviews.readable.index.to_numpy()
    silent = ids[~marking(reviews, reviews.source.reading.mentions.review)[ids]]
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
        hover = share_hover(say, map(say.term, KINDS), sizes, len(scored))
        drawn["shares"] = charts.bars(
            overall,
            [say.term(kind) for kind in KINDS],
            {"": (sizes / len(scored), list(charts.POLARITY.values()), hover)},
            ticks=".0%",
        )
    tables |= {
        "shares": pd.DataFrame(
            {"sentiment": KINDS, "reviews": sizes, "share": sizes / len(scored)}
        ),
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
