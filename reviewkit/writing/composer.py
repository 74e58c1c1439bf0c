"""Headlines and selling points without a model, from what buyers praise and the seller vouches for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from reviewkit.content import Finding
from reviewkit.wording import Wording

MIN_FOR_FIGURES = 10  # reviews; fewer make no selling point


@dataclass(frozen=True)
class Line:
    piece: str
    text: str
    cites: tuple[str, ...] = ()
    writer: str = "composer"


@dataclass(frozen=True)
class Use:
    """A buyer or an occasion that reviews name, such as "travel", and the finding behind it."""

    words: str
    cite: str


@dataclass(frozen=True)
class Benefit:
    """A praised point in a seller's words, with the fact and the use that go with it, if any."""

    headline: str
    sentence: str
    cite: str
    wanted: str  # the kind of fact that would back it
    fact: str = ""
    use: Use | None = None


@dataclass(frozen=True)
class Product:
    name: str  # the brand, with the model or the flavour; it may be empty
    kind: str  # "hair dryer"; empty if the name says it
    specifications: Sequence[str] = ()  # from the shop's own title
    noun: str = ""  # what to call it in a sentence, even if the name says it


@dataclass(frozen=True)
class Brief:
    """All that copy may be made from."""

    say: Wording
    product: Product
    tone: str
    findings: Sequence[Finding]
    benefits: Sequence[Benefit]  # the strongest first
    uses: Sequence[Use]
    facts: Sequence[str]
    remedies: Sequence[str]

    @property
    def name(self) -> str:
        gap = "" if self.say.language == "zh" and not self.product.name[-1:].isascii() else " "
        return gap.join(filter(None, [self.product.name, self.product.kind]))

    def of_kind(self, kind: str) -> list[tuple[str, Finding]]:
        numbered = enumerate(self.findings, 1)
        return [(f"F{number}", item) for number, item in numbered if item.kind == kind]


def lower(text: str) -> str:
    """For the middle of a sentence. "LED light", "Type-C", "1875 W" and "Rocky Road" stay."""
    if re.match(r"[A-Z][a-z]+(?<![^s]s)(?<!ed) [A-Z][a-z]+\b(?!-)", text):
        return text
    first = text.split(" ")[0]
    return text[:1].lower() + text[1:] if first[1:].islower() and text[1:2].isalpha() else text


def _emotional(brief: Brief) -> Iterator[Line]:
    say = brief.say
    for benefit in brief.benefits:
        key = f"marketing.emotional_{brief.tone}"
        yield Line("emotional_copy", say(key, **vars(benefit)), (benefit.cite,))


def _features(brief: Brief) -> Iterator[Line]:
    say = brief.say
    for benefit in brief.benefits:
        if benefit.fact:
            yield Line(
                "feature_copy", say("marketing.feature_fact", **vars(benefit)), (benefit.cite,)
            )
    pairs = list(combinations(brief.benefits[:6], 2))
    apart = list(zip(brief.benefits[:6:2], brief.benefits[1:6:2], strict=False))
    for first, second in dict.fromkeys([*apart, *pairs]):
        key = "marketing.feature_pair" if brief.name else "marketing.feature_pair_alone"
        text = say(key, name=brief.name, first=lower(first.headline), second=lower(second.headline))
        yield Line("feature_copy", text, (first.cite, second.cite))


def _data(brief: Brief) -> Iterator[Line]:
    say = brief.say
    for cite, item in brief.of_kind("rating"):
        yield Line("data_copy", say("marketing.data_rating", **item.figures), (cite,))
    for cite, item in brief.of_kind("praise"):
        if len(item.ids) >= MIN_FOR_FIGURES:
            text = say("marketing.data_count", **item.figures, of=item.denominator)
            yield Line("data_copy", text, (cite,))


def compose(brief: Brief) -> Iterator[Line]:
    """Candidates for each kind of line, best first. The caller checks them and takes enough."""
    if not brief.benefits:
        return
    yield from _emotional(brief)
    yield from _features(brief)
    yield from _data(brief)
    for benefit in brief.benefits:
        yield Line("key_points", benefit.headline, (benefit.cite,))
