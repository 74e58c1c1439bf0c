"""What the reviews of one product support saying about it, and what they complain of."""

import numpy as np
import pandas as pd

from reviewkit.agents.common import brand_words, term_counts
from reviewkit.agents.evidence import aspect_counts, finding, opinions_on
from reviewkit.resources import knowledge
from reviewkit.result import Finding
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import wilson
from reviewkit.text.passages import Passages, from_table
from reviewkit.text.search import matches
from reviewkit.text.terms import distinctive
from reviewkit.writing.composer import Point

PRAISE_TERMS, MIN_PRAISE, MIN_FAVOUR = 30, 3, 0.65
_CLAUSES_READ = 3000


def praise_terms(reviews: Reviews) -> pd.DataFrame:
    """The terms that most set praising clauses apart from the others."""
    clauses, names, brands = reviews.clauses, reviews.source.terms.names, brand_words(reviews)
    praise, rest, complaints = (
        term_counts(reviews, part)
        for part in (clauses.polarity > 0, clauses.polarity <= 0, clauses.polarity < 0)
    )
    ranked = (
        distinctive(praise, rest, 3 * PRAISE_TERMS, least=2)
        if rest.any()
        else np.argsort(-praise, kind="stable")
    )
    chosen = [
        term
        for term in ranked[: 3 * PRAISE_TERMS]
        if praise[term] > complaints[term] and not brands(names[term])
    ][:PRAISE_TERMS]
    return pd.DataFrame(
        {
            "term": pd.array(names[chosen], "str"),
            "praise": praise[chosen],
            "complaints": complaints[chosen],
        }
    )


def _period(reviews: Reviews) -> str:
    dates = reviews.readable.date.dropna()
    return (
        reviews.say("marketing.period", first=dates.min(), last=dates.max())
        if len(dates)
        else reviews.say("marketing.undated")
    )


def _praise_finding(
    reviews: Reviews, subject: str, name: str, evidence: Passages, complaints: int
) -> Finding:
    say, total, praise = reviews.say, len(reviews.readable), len(evidence)
    figures = {"aspect": name, "period": _period(reviews)}
    text = say("marketing.praise", count=praise, of=total, **figures)
    # A quota sample has counts, but no share that means anything.
    balance = (
        {}
        if reviews.quota
        else {"favour": praise / (praise + complaints), "opinions": praise + complaints}
    )
    return finding(
        reviews,
        say.sentences(text, say("marketing.balance", **balance) if balance else ""),
        "praise",
        evidence,
        total,
        subject,
        **figures,
        **balance,
    )


def _points(
    reviews: Reviews, item: Finding, cite: str, terms: pd.Series
) -> list[tuple[float, Point]]:
    """The ways of putting an aspect that its praise bears out, each with its weight."""
    say, known = reviews.say, knowledge("copy/benefits").get(item.subject, {}).get("points")
    if not known:
        return (
            []
            if item.subject in knowledge("copy/benefits")
            else [
                (
                    len(item.ids) / 2,
                    Point(
                        say("marketing.point", aspect=item.figures["aspect"]), item.subject, cite
                    ),
                )
            ]
        )
    ids, spans = list(item.ids[:_CLAUSES_READ]), item.spans.tolist()
    clauses = pd.Series(
        [
            text[start:end]
            for text, (start, end) in zip(reviews.source.texts[ids].tolist(), spans, strict=False)
        ],
        dtype="str",
    )
    weighted = []
    for *wordings, pattern in known[:-1]:
        if (share := matches(clauses, pattern).mean()) * len(ids) >= 2 and share >= 0.03:
            weighted.append(
                (len(item.ids) * share**0.5 * (1 + 0.5 * matches(terms, pattern).any()), wordings)
            )
    weighted = [
        *sorted(weighted, reverse=True),
        (len(item.ids) * (0.2 if weighted else 0.7), known[-1]),
    ][:2]
    # The product's own merits make better copy than its delivery.
    bias = 1.0 if reviews.aspects.aspects[item.subject].owner == "product" else 0.3
    return [
        (weight * bias / (1 + 3 * place), Point(wordings[say.language == "zh"], item.subject, cite))
        for place, (weight, wordings) in enumerate(weighted)
    ]


def _rating_finding(reviews: Reviews) -> list[Finding]:
    stars = reviews.readable.rating.dropna()
    if reviews.quota or len(stars) < 20 or (stars >= 3.5).mean() < 0.8:
        return []
    figures = {"rating": stars.mean(), "period": _period(reviews), "ratings": len(stars)}
    text = reviews.say("marketing.rating", share=(stars >= 3.5).mean(), **figures)
    return [finding(reviews, text, "rating", stars.index[stars >= 3.5], len(stars), **figures)]


def evidence_for_copy(reviews: Reviews, terms: pd.DataFrame) -> tuple[list[Finding], list[Point]]:
    """Findings on the aspects that buyers favour on balance, the rating and the main complaints."""
    say, counts = reviews.say, aspect_counts(reviews)
    total = counts.praise + counts.complaints
    favoured = counts[
        (counts.praise >= max(MIN_PRAISE, 0.04 * counts.praise.max()))
        & (counts.praise >= MIN_FAVOUR * total)
        & ((wilson(counts.praise.to_numpy(), total.to_numpy())[0] > 0.5) | (counts.complaints == 0))
    ]
    findings = [
        _praise_finding(
            reviews,
            str(aspect),
            reviews.aspect_name(str(aspect)),
            opinions_on(reviews, str(aspect), 1),
            row.complaints,
        )
        for aspect, row in favoured.nlargest(6, "praise").iterrows()
    ]
    weighted = [
        pair
        for number, item in enumerate(findings, 1)
        for pair in _points(reviews, item, f"F{number}", terms.term)
    ]

    # A product outside the packs is praised through its own frequent nouns.
    loose = terms[
        (terms.praise >= MIN_PRAISE)
        & (terms.praise >= 4 * terms.complaints)
        & np.array([reviews.source.terms.is_noun(term) for term in terms.term.tolist()], bool)
    ]
    praising, known = reviews.clauses[reviews.clauses.polarity > 0], reviews.source.terms
    for row in loose.head(max(0, 3 - len(weighted))).itertuples():
        evidence = from_table(known.holding(praising, row.term)).first_of_each()
        findings.append(_praise_finding(reviews, row.term, row.term, evidence, row.complaints))
        weighted.append(
            (0, Point(say("marketing.point", aspect=row.term), row.term, f"F{len(findings)}"))
        )

    findings += _rating_finding(reviews)
    for aspect, count in counts.complaints[counts.complaints > 0].nlargest(3).items():
        name = reviews.aspect_name(str(aspect))
        findings.append(
            finding(
                reviews,
                say("marketing.complaint", aspect=name, count=count),
                "complaint",
                opinions_on(reviews, str(aspect), -1),
                len(reviews.readable),
                str(aspect),
                aspect=name,
            )
        )
    return findings, [point for _, point in sorted(weighted, key=lambda pair: -pair[0])]
