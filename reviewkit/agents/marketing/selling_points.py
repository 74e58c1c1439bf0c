"""What the reviews of one product support saying about it, and what they complain of."""

import pandas as pd

from reviewkit.agents.evidence import finding
from reviewkit.agents.opinions import aspect_counts, opinions_on
from reviewkit.agents.vocabulary import brand_test
from reviewkit.content import Finding
from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import wilson
from reviewkit.text.search import matches
from reviewkit.text.terms import distinctive
from reviewkit.writing.composer import Point

PRAISE_TERMS = 30
MIN_PRAISE = 3
MIN_FAVOUR = 0.65
_CLAUSES_READ = 3000
Weighted = tuple[float, Point]


def praise_terms(reviews: Reviews) -> pd.DataFrame:
    """The terms that most set praising clauses apart from the others."""
    terms = reviews.terms()
    clauses = reviews.clauses[["id", "polarity"]]
    praise = terms.review_counts(clauses[clauses.polarity == "positive"])
    rest = terms.review_counts(clauses[clauses.polarity != "positive"])
    complaints = terms.review_counts(clauses[clauses.polarity == "negative"])
    if rest.any():
        ranked = distinctive(praise, rest, 3 * PRAISE_TERMS, least=2)
    else:
        ranked = praise.nlargest(3 * PRAISE_TERMS)
    table = ranked.to_frame("praise").join(complaints.groupby("term").max().rename("complaints"))
    is_brand = table.index.map(brand_test(reviews)).to_numpy(bool)
    return table[(table.praise > table.complaints) & ~is_brand].head(PRAISE_TERMS).reset_index()


def _period(reviews: Reviews) -> str:
    dates = reviews.readable.date.dropna()
    if dates.empty:
        return reviews.say("marketing.undated")
    return reviews.say("marketing.period", first=dates.min(), last=dates.max())


def _praise_finding(
    reviews: Reviews, subject: str, name: str, praise: pd.DataFrame, complaints: int
) -> Finding:
    say = reviews.say
    total = len(reviews.readable)
    figures = {"aspect": name, "period": _period(reviews)}
    text = say("marketing.praise", count=len(praise), of=total, **figures)
    # A quota sample has counts, but no share that means anything.
    balance = {}
    if not reviews.quota:
        opinions = len(praise) + complaints
        balance = {"favour": len(praise) / opinions, "opinions": opinions}
        text = say.sentences(text, say("marketing.balance", **balance))
    return finding(reviews, text, "praise", praise, total, subject, **figures, **balance)


def _points(reviews: Reviews, item: Finding, cite: str, terms: pd.Series) -> list[Weighted]:
    """The ways of putting an aspect that its praise bears out."""
    say = reviews.say
    aspect = item.subject
    count = len(item.ids)
    if aspect not in knowledge("copy/benefits"):
        return [
            (count / 2, Point(say("marketing.point", aspect=item.figures["aspect"]), aspect, cite))
        ]
    known = knowledge("copy/benefits")[aspect].get("points")
    if not known:
        return []
    clauses = reviews.excerpts(opinions_on(reviews, aspect, "positive").head(_CLAUSES_READ))
    borne_out = []
    for *wordings, pattern in known[:-1]:
        said = matches(clauses, pattern)
        if said.sum() >= 2 and said.mean() >= 0.03:
            bonus = 1.5 if matches(terms, pattern).any() else 1
            borne_out.append((count * said.mean() ** 0.5 * bonus, wordings))
    general = (count * (0.2 if borne_out else 0.7), known[-1])
    # The product's own merits make better copy than its delivery.
    bias = 1.0 if reviews.aspects.aspects[aspect].owner == "product" else 0.3
    return [
        (weight * bias / (1 + 3 * place), Point(wordings[say.language == "zh"], aspect, cite))
        for place, (weight, wordings) in enumerate([*sorted(borne_out, reverse=True), general][:2])
    ]


def _favoured_aspects(reviews: Reviews, counts: pd.DataFrame) -> list[Finding]:
    total = counts.praise + counts.complaints
    often = counts.praise >= max(MIN_PRAISE, 0.04 * counts.praise.max())
    surely = (wilson(counts.praise.to_numpy(), total.to_numpy())[0] > 0.5) | (
        counts.complaints == 0
    )
    favoured = counts[often & surely & (counts.praise >= MIN_FAVOUR * total)].nlargest(6, "praise")
    findings = []
    for aspect, complaints in favoured.complaints.to_dict().items():
        praise = opinions_on(reviews, aspect, "positive")
        name = reviews.aspect_name(aspect)
        findings.append(_praise_finding(reviews, aspect, name, praise, complaints))
    return findings


def _favoured_nouns(reviews: Reviews, table: pd.DataFrame, wanted: int) -> list[Finding]:
    """A product outside the packs is praised through its own frequent nouns."""
    terms = reviews.terms()
    table = table[(table.praise >= MIN_PRAISE) & (table.praise >= 4 * table.complaints)]
    nouns = [row for row in table.itertuples() if terms.is_noun(row.term)]
    praising = reviews.clauses[reviews.clauses.polarity == "positive"]
    findings = []
    for row in nouns[: max(0, wanted)]:
        praise = terms.holding(praising, row.term).drop_duplicates("id")
        findings.append(_praise_finding(reviews, row.term, row.term, praise, row.complaints))
    return findings


def _good_rating(reviews: Reviews) -> list[Finding]:
    stars = reviews.readable.rating.dropna()
    happy = stars >= 3.5
    if reviews.quota or len(stars) < 20 or happy.mean() < 0.8:
        return []
    figures = {"rating": stars.mean(), "period": _period(reviews), "ratings": len(stars)}
    text = reviews.say("marketing.rating", share=happy.mean(), **figures)
    return [finding(reviews, text, "rating", stars.index[happy], len(stars), **figures)]


def _main_complaints(reviews: Reviews, counts: pd.Series) -> list[Finding]:
    total = len(reviews.readable)
    findings = []
    for aspect, count in counts[counts > 0].nlargest(3).to_dict().items():
        name = reviews.aspect_name(aspect)
        text = reviews.say("marketing.complaint", aspect=name, count=count)
        evidence = opinions_on(reviews, aspect, "negative")
        findings.append(finding(reviews, text, "complaint", evidence, total, aspect, aspect=name))
    return findings


def evidence_for_copy(reviews: Reviews, terms: pd.DataFrame) -> tuple[list[Finding], list[Point]]:
    """Findings on what buyers favour on balance, the rating and the main complaints."""
    counts = aspect_counts(reviews)
    findings = _favoured_aspects(reviews, counts)
    weighted = []
    for number, item in enumerate(findings, 1):
        weighted += _points(reviews, item, f"F{number}", terms.term)
    points = [point for _, point in sorted(weighted, key=lambda pair: -pair[0])]
    for item in _favoured_nouns(reviews, terms, 3 - len(points)):
        findings.append(item)
        text = reviews.say("marketing.point", aspect=item.subject)
        points.append(Point(text, item.subject, f"F{len(findings)}"))
    return findings + _good_rating(reviews) + _main_complaints(reviews, counts.complaints), points
