"""What the reviews of one product support saying about it, and what they complain of."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents import buyers
from reviewkit.agents.evidence import finding
from reviewkit.agents.marketing.remarks import remarks
from reviewkit.agents.marketing.searching import search_words
from reviewkit.agents.opinions import aspect_of, opinions_on, point_counts
from reviewkit.agents.vocabulary import brand_test
from reviewkit.content import Finding
from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.text import meaning
from reviewkit.text.point_names import name_units
from reviewkit.text.search import matches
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
_CLAUSES_READ = 10_000
_REVIEWS_READ = 3000
_OFTEN = 0.08  # of the reviews
_LIKELY = 0.8  # the least likeness of a remark to a point that it has a word of
_BACKS = 0.6
_RARE = 12  # uses of a point in the phrase book's sources; such wording suits few goods
_COMMON = 60
_SAME_BENEFIT = 0.62  # a likeness at which a reader would see one benefit twice
_PRICE = "price|value|价"
_NOT_THE_PRODUCT = ("price", "delivery", "service")
_GIFT = "(?i)gift|holiday|birthday|valentine|anniversar|送|礼"
_SEASON = "summer|winter|夏天|秋冬"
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


def _suits(reviews: Reviews) -> Callable[[str], bool]:
    """A test of wording: "soothes skin" suits only goods whose reviews often speak of skin."""
    texts = reviews.texts(reviews.readable.index[:_REVIEWS_READ])
    senses = knowledge("copy/listing")["senses"]
    alien = [words for words, said in senses if matches(texts, said).mean() < _OFTEN]
    return lambda wording: not any(re.search(words, fold(wording)) for words in alien)


def _is_worded(remark: Any) -> bool:
    """Whether it has every key word of its point. Another name will do for a common point."""
    names = [remark.point, remark.name] if remark.uses >= _COMMON else [remark.point]
    return any(book.key_units(name) <= name_units(remark.text) for name in names)


def _usual_praise(reviews: Reviews) -> pd.DataFrame:
    """Happy buyers' remarks that make a usual `point` in its own words, with that point's wording.

    One product's few reviews hold more of these than they do of the whole set's points.
    """
    clauses = reviews.clauses
    clauses = clauses[(clauses.polarity == "positive") & (clauses.specific >= 0.25)]
    clauses = clauses[clauses["id"].isin(reviews.scores.index[reviews.scores > 0.5])]
    said = remarks(reviews, clauses.head(_CLAUSES_READ)).query("polarity == 'positive'")
    said = said[["id", "start", "end", "strength", "likeliest"]].assign(text=said.text.map(fold))
    said = said[~matches(said.text.astype("str"), knowledge("copy/listing")["idioms"])]
    entries = book.nearest_to_each(said.text.tolist(), "positive", reviews.language == "zh")
    found = said.join(entries.set_axis(said.index)).dropna(subset="headline")
    worded = [_is_worded(row) for row in found.itertuples()]
    sure = [book.bears_out(row.text, row) for row in found.itertuples()]
    found = found.assign(worded=worded, sure=sure).astype({"worded": bool, "sure": bool})
    found = found[found.sure | (found.worded & (found.alike >= _LIKELY))]
    found = found.sort_values("worded", ascending=False, kind="stable")
    found = found.drop_duplicates(["id", "point"]).sort_index()
    # Likeness confuses the senses of a word, so enough buyers must use every word of the point.
    by_point = found.groupby("point")
    rare = found.uses < _RARE
    enough = by_point.worded.transform("sum") >= np.where(rare, 2 * MIN_PRAISE, MIN_PRAISE)
    usual = by_point.worded.transform("mean") >= np.where(rare, 0.6, 0.2)
    return found[enough & usual & (by_point.sure.transform("mean") >= 0.3)]


def _naming(sentence: str, kind: str) -> str:
    """With the product's type, or else with "it". "This earbuds" is no English."""
    if kind and not re.search("[^s]s$", kind):
        return sentence.replace("{product}", kind)
    sentence = re.sub(r"\b(up|out|on|off|down|away) this {product}", r"it \1", sentence)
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


def _is_of_the_shop(entry: Any, aspect: str) -> bool:
    """A listing has no say in price, delivery or service, and Amazon's may not speak of them."""
    return aspect in _NOT_THE_PRODUCT or bool(re.search(_PRICE, entry.point))


def _fits_facts(entry: Any, facts: list[str]) -> bool:
    """Whether no fact rules the benefit out, and a minor one has a fact behind it."""
    rules = knowledge("copy/listing")
    wording = fold(f"{entry.headline} {entry.sentence}")
    for fact, words in rules["ruled_out"]:
        if re.search(fact, " ".join(facts).lower()) and re.search(words, wording):
            return False
    backed = any(_support(entry, fact) >= _BACKS for fact in facts)
    return backed or not re.search(rules["minor"], entry.point)


def _praised(
    reviews: Reviews, kind: str, facts: list[str], witness: Witness
) -> list[tuple[Any, Finding]]:
    """The wording and the finding of each point that happy buyers make and few deny."""
    total = len(reviews.readable)
    praise = _usual_praise(reviews)
    counts = praise.point.value_counts()
    found: list[tuple[Any, Finding]] = []
    suits = _suits(reviews)
    for point, count in counts[counts >= max(MIN_PRAISE, 0.05 * counts.max())].items():
        own = praise[praise.point == point]
        entry = next(own.itertuples())
        if not suits(f"{entry.headline} {entry.sentence}") or not _fits_facts(entry, facts):
            continue
        if book.key_units(point) <= name_units(kind):  # to name the product is not to praise it
            continue
        # Once is enough in a listing.
        named = any(kind in each.sentence for each, _ in found)
        entry = entry._replace(sentence=_naming(entry.sentence, "" if named else kind))
        aspect = next(iter(own.likeliest.mode()), "")
        if _is_of_the_shop(entry, aspect) or not _is_new(entry, [each for each, _ in found]):
            continue
        if _is_upheld(entry, count, witness):
            figures = {"name": point, "headline": entry.headline, "wording": entry.sentence}
            figures["period"] = _period(reviews)
            text = reviews.say("marketing.praise", count=count, of=total, **figures)
            found.append((entry, finding(reviews, text, "praise", own, total, aspect, **figures)))
        if len(found) == _BENEFITS:
            break
    minor = knowledge("copy/listing")["minor"]
    return sorted(found, key=lambda pair: bool(re.search(minor, pair[0].point)))


def _suited(reviews: Reviews) -> list[tuple[str, Finding]]:
    """The buyers and the occasions for which the product is liked."""
    total = len(reviews.readable)
    found = []
    for group in buyers.groups_of(reviews, ("who", "for_whom", "where", "occasion")):
        happy = reviews.scores[group.clauses["id"]].to_numpy() > 0.5
        liked = happy.mean() >= (_HAPPY - 0.3 * bool(reviews.quota))
        if group.use and happy.sum() >= max(MIN_PRAISE, 0.012 * total) and liked:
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
                    ),
                )
            )
    found.sort(key=lambda pair: -len(pair[1].ids))
    for family in (_GIFT, _SEASON):  # one of each is enough
        alike = [pair for pair in found if re.search(family, pair[0])]
        found = [pair for pair in found if pair not in alike[1:]]
    return found[:6]


def _paired(scores: np.ndarray, least: float) -> dict[int, int]:
    """Each row's column, the surest pairs first, and each column once."""
    pairs: dict[int, int] = {}
    for flat in np.argsort(-scores, axis=None, kind="stable"):
        row, column = divmod(int(flat), scores.shape[1])
        if scores[row, column] >= least and row not in pairs and column not in pairs.values():
            pairs[row] = column
    return pairs


def _support(entry: Any, fact: str) -> float:
    """How well a fact backs a benefit. A unit alone says nothing: 2分钟 may be a timer."""
    rules = knowledge("copy/listing")
    fact = fold(fact)
    if re.search(rules["warning"], fact):
        return 0
    if any(
        re.search(said, fact) and re.search(point, entry.point) for said, point in rules["backs"]
    ):
        return 1
    words = [word for word in entry.words.split() if word not in rules["measures"].split()]
    ends = {word: "(?![a-z])" * (len(word) < 4) for word in words if len(word) > 1}
    had = sum(
        bool(re.search(f"(?<![a-z]){re.escape(word)}{end}", fact)) for word, end in ends.items()
    )
    own = any(len(word) > 1 for word in name_units(entry.point) & name_units(fact))
    alike = meaning.of_texts([entry.point, entry.fact]) @ meaning.of_texts([fact])[0]
    return float(0.25 * min(had + own, 2) + 0.75 * alike.max()) if had else 0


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
    praised = _praised(reviews, kind, facts, witness)
    suited = _suited(reviews) if praised else []
    uses = [Use(words, f"F{len(praised) + number}") for number, (words, _) in enumerate(suited, 1)]
    support = np.array([[_support(entry, fact) for fact in facts] for entry, _ in praised])
    fact_of = _paired(support, _BACKS) if support.size else {}
    together = np.array([[_together(praise, use) for _, use in suited] for _, praise in praised])
    use_of = _paired(together, 1.4) if together.size else {}
    benefits = []
    for place, (entry, _) in enumerate(praised):
        benefit = Benefit(entry.headline, entry.sentence, f"F{place + 1}", entry.fact)
        if place in fact_of:
            benefit = replace(benefit, fact=facts[fact_of[place]])
        benefits.append(replace(benefit, use=uses[use_of[place]]) if place in use_of else benefit)
    findings = [item for _, item in (*praised, *suited)]
    findings += search_words(reviews, kind, facts) if praised else []
    benefits.sort(key=lambda each: not (each.fact or each.cite in ("F1", "F2")))
    return Evidence(findings + _good_rating(reviews) + _main_complaints(reviews), benefits, uses)
