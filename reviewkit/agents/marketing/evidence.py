"""What the reviews of one product support saying about it, and what they complain of."""

import re
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents import buyers
from reviewkit.agents.evidence import finding
from reviewkit.agents.opinions import aspect_of, opinions_on, point_counts
from reviewkit.agents.vocabulary import brand_test
from reviewkit.content import Finding
from reviewkit.reviews.view import Reviews
from reviewkit.text import meaning
from reviewkit.text.point_names import name_units, word_units
from reviewkit.text.terms import distinctive
from reviewkit.text.tokens import fold
from reviewkit.writing import book
from reviewkit.writing.composer import Benefit, Use
from reviewkit.writing.contradiction import Witness
from reviewkit.writing.factcheck import product_fact_flaws

PRAISE_TERMS = 30
MIN_PRAISE = 3
MIN_FAVOUR = 0.7  # praise, among that and its opposite
_BENEFITS = 10
_CLAUSES_READ = 20_000
_ALIKE = 0.75
_SAME_BENEFIT = 0.62  # a likeness at which a reader would see one benefit twice
# A listing has no say in these, and Amazon's may not speak of them.
_NOT_THE_PRODUCT = ("price", "delivery", "service")
_GIFT = "(?i)gift|送|礼"
_PRONOUNS = {
    "This {product}": "It",
    "this {product}": "it",
    "^这款{product}的?": "",
    "这款{product}": "它",
}
_HAPPY = 0.8  # of a group of buyers, for copy to say that the product suits them


@dataclass(frozen=True)
class Evidence:
    findings: list[Finding]
    benefits: list[Benefit]
    uses: list[Use]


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


def _is_new(entry: Any, taken: list[Any]) -> bool:
    for field in ("point", "headline", "opposite"):
        meanings = meaning.of_texts([getattr(each, field) for each in (entry, *taken)])
        if (meanings[1:] @ meanings[0] >= _SAME_BENEFIT + 0.2 * (field == "opposite")).any():
            return False
    return True


def _usual_praise(reviews: Reviews) -> pd.DataFrame:
    """Happy buyers' clauses that make a usual `point` in its own words, with that point's wording.

    One product's few reviews hold more of these than they do of the whole set's points.
    """
    clauses = reviews.clauses
    clauses = clauses[(clauses.polarity == "positive") & (clauses.specific >= 0.25)]
    clauses = clauses[clauses["id"].isin(reviews.scores.index[reviews.scores > 0.5])]
    clauses = clauses.head(_CLAUSES_READ)[["id", "start", "end", "strength", "likeliest"]]
    texts = reviews.excerpts(clauses).map(fold)
    entries = book.nearest_to_each(texts.tolist(), "positive", reviews.language == "zh").set_axis(
        clauses.index
    )
    found = clauses.join(entries).assign(text=texts).dropna(subset="headline")
    found = found[found.alike >= _ALIKE]
    said = found.text.map(name_units)
    for column in ("name", "point"):
        wanted = found[column].map(name_units)
        found[f"has_{column}"] = [
            len(own & words) / max(len(own), 1) for own, words in zip(wanted, said, strict=True)
        ]
    found = found[found.has_name >= 0.5].drop_duplicates(["id", "point"])
    return found[found.groupby("point").has_point.transform("mean") >= 0.3]


def _naming(sentence: str, kind: str) -> str:
    """With the product's type, or else with "it". "This earbuds" is no English."""
    if kind and not re.search("[^s]s$", kind):
        return sentence.replace("{product}", kind)
    for mention, pronoun in _PRONOUNS.items():
        sentence = re.sub(mention, pronoun, sentence)
    return sentence


def _is_upheld(entry: Any, count: int, witness: Witness) -> bool:
    liked = max(count, witness.saying(entry.point, "positive"))
    opposites = [entry.opposite, *re.findall(r"too \w+", entry.sentence)]
    against = sum(witness.saying(opposite, "negative") for opposite in opposites)
    favoured = liked >= MIN_FAVOUR * (liked + against)
    claim = fold(f"{entry.headline}. {entry.sentence}")
    return favoured and not any(witness.denied(claim)) and not any(product_fact_flaws(claim, ""))


def _praised(reviews: Reviews, kind: str, witness: Witness) -> list[tuple[Any, Finding]]:
    """The wording and the finding of each point that happy buyers make and few deny."""
    total = len(reviews.readable)
    praise = _usual_praise(reviews)
    counts = praise.point.value_counts()
    found: list[tuple[Any, Finding]] = []
    for point, count in counts[counts >= max(MIN_PRAISE, 0.015 * counts.max())].items():
        own = praise[praise.point == point]
        entry = next(own.itertuples())
        # Once is enough in a listing.
        named = any(kind in each.sentence for each, _ in found)
        entry = entry._replace(sentence=_naming(entry.sentence, "" if named else kind))
        aspect = next(iter(own.likeliest.mode()), "")
        if aspect in _NOT_THE_PRODUCT or not _is_new(entry, [each for each, _ in found]):
            continue
        if _is_upheld(entry, count, witness):
            figures = {"name": point, "headline": entry.headline, "wording": entry.sentence}
            figures["period"] = _period(reviews)
            text = reviews.say("marketing.praise", count=count, of=total, **figures)
            found.append((entry, finding(reviews, text, "praise", own, total, aspect, **figures)))
        if len(found) == _BENEFITS:
            break
    return found


def _words(reviews: Reviews, praised: list[Finding]) -> list[Finding]:
    """What the praise itself calls things, for search terms."""
    spans = [
        (review, start)
        for item in praised
        for review, start in zip(item.ids, item.spans[:, 0], strict=True)
    ]
    clauses = reviews.clauses
    counts = reviews.terms().review_counts(
        clauses[pd.MultiIndex.from_frame(clauses[["id", "start"]]).isin(spans)]
    )
    is_brand = brand_test(reviews)
    terms = [term for term in counts[counts >= MIN_PRAISE].nlargest(14).index if not is_brand(term)]
    words = " ".join(terms).split()
    return (
        [
            Finding(
                reviews.say("marketing.words", words=reviews.say.join(terms)),
                "words",
                figures={"terms": words},
            )
        ]
        if terms
        else []
    )


def _suited(reviews: Reviews) -> list[tuple[str, Finding]]:
    """The buyers and the occasions for which the product is liked."""
    total = len(reviews.readable)
    found = []
    for group in buyers.groups_of(reviews, ("who", "for_whom", "where", "occasion")):
        happy = reviews.scores[group.clauses["id"]].to_numpy() > 0.5
        liked = happy.mean() >= (_HAPPY - 0.3 * bool(reviews.quota))
        if group.use and happy.sum() >= max(MIN_PRAISE, 0.004 * total) and liked:
            text = reviews.say("marketing.suited", use=group.use, count=happy.sum(), of=total)
            found.append(
                (
                    group.use,
                    finding(
                        reviews,
                        text,
                        "use",
                        group.clauses[happy],
                        total,
                        group.name,
                        terms=[word for word in group.use.split() if word_units(word)],
                    ),
                )
            )
    found.sort(key=lambda pair: -len(pair[1].ids))
    gifts = [pair for pair in found if re.search(_GIFT, pair[0])]
    return [pair for pair in found if pair not in gifts[1:]][:6]


def _paired(scores: np.ndarray, least: float) -> dict[int, int]:
    """Each row's column, the surest pairs first, and each column once."""
    pairs: dict[int, int] = {}
    for flat in np.argsort(-scores, axis=None, kind="stable"):
        row, column = divmod(int(flat), scores.shape[1])
        if scores[row, column] >= least and row not in pairs and column not in pairs.values():
            pairs[row] = column
    return pairs


def _support(entry: Any, fact: str) -> float:
    """How well a fact backs a benefit: by the words that such facts have, and by meaning."""
    ends = {word: "(?![a-z])" * (len(word) < 4) for word in entry.words.split()}
    had = [
        word
        for word, end in ends.items()
        if re.search(f"(?<![a-z]){re.escape(word)}{end}", fact.lower())
    ]
    alike = meaning.of_texts([entry.point, entry.fact]) @ meaning.of_texts([fact])[0]
    # A lone sign such as ℃ is in many kinds of fact.
    return float(0.4 * min(sum(min(len(word), 2) for word in had) / 2, 2) + 0.6 * alike.max())


def _together(praise: Finding, use: Finding) -> float:
    """How much more than by chance the two are in one review."""
    if re.search(_GIFT, use.text) and praise.subject not in ("appearance", "packaging"):
        return 0
    both = len(set(praise.ids) & set(use.ids))
    return both / (len(praise.ids) * len(use.ids) / praise.denominator + 1) * (both >= MIN_PRAISE)


def _good_rating(reviews: Reviews) -> list[Finding]:
    stars = reviews.readable.rating.dropna()
    happy = stars >= 3.5
    if reviews.quota or len(stars) < 20 or happy.mean() < 0.8:
        return []
    figures = {"rating": stars.mean(), "period": _period(reviews), "ratings": len(stars)}
    text = reviews.say("marketing.rating", share=happy.mean(), **figures)
    return [finding(reviews, text, "rating", stars.index[happy], len(stars), **figures)]


def _main_complaints(reviews: Reviews) -> list[Finding]:
    total = len(reviews.readable)
    findings = []
    for point, count in point_counts(reviews, "negative").head(3).items():
        name = reviews.points.name[point]
        text = reviews.say("marketing.complaint", name=name, count=count)
        mentions = opinions_on(reviews, point, "negative")
        findings.append(
            finding(
                reviews, text, "complaint", mentions, total, aspect_of(reviews, point), name=name
            )
        )
    return findings


def clarifications(reviews: Reviews) -> list[Finding]:
    """Complaints that an honest listing could prevent."""
    total = len(reviews.readable)
    counts = point_counts(reviews, "negative").head(12)
    findings = {}
    for point, count in counts[counts >= MIN_PRAISE].items():
        name = reviews.points.name[point]
        entry = book.entry(name, "negative")
        if entry and entry.clarify and entry.kind != "harm" and entry.point not in findings:
            text = reviews.say("marketing.clarify", advice=entry.clarify, name=name, count=count)
            findings[entry.point] = finding(
                reviews, text, "advice", opinions_on(reviews, point, "negative"), total, point
            )
    return list(findings.values())[:4]


def evidence_for_copy(reviews: Reviews, kind: str, facts: list[str], witness: Witness) -> Evidence:
    """Findings on the praise, the buyers, the rating and the main complaints; and their wording."""
    praised = _praised(reviews, kind, witness)
    suited = _suited(reviews) if praised else []
    uses = [Use(words, f"F{len(praised) + number}") for number, (words, _) in enumerate(suited, 1)]
    support = np.array([[_support(entry, fact) for fact in facts] for entry, _ in praised])
    fact_of = _paired(support, 0.55) if support.size else {}
    together = np.array([[_together(praise, use) for _, use in suited] for _, praise in praised])
    use_of = _paired(together, 1.4) if together.size else {}
    benefits = []
    for place, (entry, _) in enumerate(praised):
        benefit = Benefit(entry.headline, entry.sentence, f"F{place + 1}", entry.fact)
        if place in fact_of:
            benefit = replace(benefit, fact=facts[fact_of[place]])
        benefits.append(replace(benefit, use=uses[use_of[place]]) if place in use_of else benefit)
    findings = [item for _, item in (*praised, *suited)]
    findings += _words(reviews, findings[: len(praised)])
    benefits.sort(key=lambda each: not (each.fact or each.cite in ("F1", "F2")))
    return Evidence(findings + _good_rating(reviews) + _main_complaints(reviews), benefits, uses)
