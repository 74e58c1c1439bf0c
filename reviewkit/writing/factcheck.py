"""Hold a line against the findings that it cites. No model takes part."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from reviewkit.resources import knowledge
from reviewkit.result import Finding
from reviewkit.text import polarity, taxonomy
from reviewkit.text.terms import stems
from reviewkit.text.tokens import fold, name_key, tokenize
from reviewkit.wording import Wording
from reviewkit.writing.facts import Ground
from reviewkit.writing.numbers import Number, find_numbers

_QUOTATION = re.compile(r"“([^”]+)”|\"([^\"]+)\"|「([^」]+)」|(?<!\w)['‘](\w[^'‘’]{6,})['’](?!\w)")
_BREAK = re.compile(r"[;；。，!?！？]|[.,](?!\d)|\b(?:and|but|while|against|whereas)\b")
_COMMON_WORDS = 9000
Flaw = tuple[str, int, int]  # a key of `data/wording/checks.yaml`, and a span


@dataclass(frozen=True)
class Problem:
    """Something wrong with `text[start:end]`, which is `found`."""

    rule: str
    start: int
    end: int
    found: str
    reason: str
    fix: str
    source: str = field(default="", repr=False)

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end


@cache
def _aspect_words() -> dict[str, set[str]]:
    words: dict[str, set[str]] = {}
    for pack in taxonomy.PACKS:
        for key, aspect in taxonomy.from_packs((pack,)).aspects.items():
            for word in (*aspect.name.values(), *aspect.words, *aspect.praise, *aspect.complaints):
                words.setdefault(fold(word), set()).add(key)
    return words


def aspects_named(text: str) -> list[set[str]]:
    """For each aspect word in folded text, the aspects that it can stand for."""
    found = [
        word
        for word in _aspect_words()
        if word in text and (not word.isascii() or re.search(rf"\b{re.escape(word)}s?\b", text))
    ]
    return [
        _aspect_words()[word]
        for word in found
        if not any(word != other and word in other for other in found)
    ]


def _around(text: str, number: Number) -> str:
    start = max((found.end() for found in _BREAK.finditer(text, 0, number.start)), default=0)
    following = _BREAK.search(text, number.end)
    return text[start : following.start() if following else len(text)]


def _opposed(claim: str, source: str) -> bool:
    """Whether one says up, ahead or praise where the other says only the opposite."""
    for patterns in knowledge("copy/claims")["directions"]:
        claimed, stated = (
            [bool(re.search(pattern, text)) for pattern in patterns] for text in (claim, source)
        )
        if sum(claimed) == sum(stated) == 1 and claimed != stated:
            return True
    return False


def _is_about(finding: Finding, named: list[set[str]]) -> bool:
    own = {finding.subject}.union(*aspects_named(fold(finding.text)))
    return not named or any(own & meanings for meanings in named)


def _number_flaws(text: str, cited: Sequence[Finding], ground: Ground) -> Iterator[Flaw]:
    sellers = [
        (number, fold(fact)) for fact in ground.seller_facts for number in find_numbers(fact)
    ]
    for number in find_numbers(text):
        clause = _around(text, number)
        named, unit = aspects_named(clause) or aspects_named(text), _unit(text, number)
        supported = any(
            stated.supports(number) and _unit(fact, stated)[:2] == unit[:2]
            for stated, fact in sellers
        )
        for finding in cited:
            source = fold(finding.text)
            for stated in find_numbers(source) if _is_about(finding, named) else ():
                same_measure = (
                    not re.match(knowledge("copy/claims")["measures"], unit)
                    or _unit(source, stated)[:1] == unit[:1]
                )
                supported |= (
                    stated.supports(number)
                    and same_measure
                    and not _opposed(clause, _around(source, stated))
                )
        if not supported:
            yield "number", number.start, number.end


def _unit(text: str, number: Number) -> str:
    return text[number.end : number.end + 12].lstrip(" -+")


def _quotation_flaws(text: str, cited: Sequence[Finding], ground: Ground) -> Iterator[Flaw]:
    for match in _QUOTATION.finditer(text):
        words = next(filter(None, match.groups())).strip(" .,!。，！…")
        in_findings = any(fold(words) in fold(finding.text) for finding in cited)
        if not in_findings and not ground.holds(words):
            yield "quotation", *match.span()


def _name_flaws(text: str, cited: Sequence[Finding], ground: Ground) -> Iterator[Flaw]:
    """A brand may be named only where the cited findings are about it, and in their order."""
    allowed, line = (
        name_key(" ".join([ground.name, *(finding.text for finding in cited)])),
        name_key(text),
    )
    brands = ground.data.brand.dropna().unique()[:500] if "brand" in ground.data else ()
    for brand in brands:
        if len(key := name_key(brand)) > 1 and key in line and key not in allowed:
            start = max(text.find(fold(brand)), 0)
            yield "other_subject", start, start + len(brand)
    for finding in cited:
        side, rival = (
            line.find(name_key(str(finding.figures.get(role, "\0")))) for role in ("side", "rival")
        )
        swapped = 0 <= rival < side
        if (
            finding.kind in ("ahead", "behind")
            and len(cited) == 1
            and re.search("|".join(knowledge("copy/claims")["directions"][1]), text)
            and _opposed(text, finding.kind) != swapped
        ):
            yield "direction", 0, len(text)


def product_fact_flaws(text: str, allowed: str) -> Iterator[Flaw]:
    for pattern in knowledge("copy/claims")["product_facts"]:
        for match in re.finditer(pattern, text):
            fact = match.groupdict().get("what") or match[0]
            if name_key(fact)[
                : 2 if not fact.isascii() and "what" in match.groupdict() else None
            ] not in name_key(allowed):
                yield "product_fact", *match.span()


def _unusual_words(text: str, allowed: str) -> Iterator[Flaw]:
    """A rare word that is neither an opinion nor in the evidence is probably an invented fact."""
    words = tokenize([text]).words
    known = {*stems(tokenize([allowed]).words), None}
    rare = [
        word
        for word, stem in zip(words, stems(words), strict=True)
        if stem not in known
        and word not in allowed
        and polarity.frequency_rank(word) > _COMMON_WORDS
    ]
    scores = polarity.score(tokenize(rare))
    for word, praise in zip(rare, scores.review, strict=True):
        if praise < 0.8:
            yield "unsupported", text.find(word), text.find(word) + len(word)


def _flaws(text: str, cited: Sequence[Finding], ground: Ground, strict: bool) -> Iterator[Flaw]:
    claims = knowledge("copy/claims")
    stated = fold(
        " ".join([ground.name, *ground.seller_facts, *(finding.text for finding in cited)])
    )
    # Names hold numbers and aspect words of their own: Model 5, Rich Vanilla.
    for name in filter(
        None, [ground.name, *(str(finding.figures.get("product", "")) for finding in cited)]
    ):
        text = text.replace(fold(name), " " * len(name))
    yield from _number_flaws(text, cited, ground)
    yield from _quotation_flaws(text, cited, ground)
    yield from _name_flaws(text, cited, ground)
    yield from product_fact_flaws(
        text, " ".join([ground.name, *ground.seller_facts]) if ground.name else stated
    )
    if not strict:
        return
    yield from (("link", *match.span()) for match in re.finditer(claims["links"], text))
    yield from (("cause", *match.span()) for match in re.finditer(claims["causes"], text))
    yield from _unusual_words(text, stated)
    sources = [fold(finding.text) for finding in cited]
    if any(
        not any(_is_about(finding, [named]) for finding in cited)
        and not any(named & other for other in aspects_named(stated))
        for named in aspects_named(text)
    ):
        yield "other_subject", 0, len(text)
    if (
        cited
        and all(_opposed(text, source) for source in sources)
        and cited[0].kind not in ("ahead", "behind")
    ):
        yield "direction", 0, len(text)


def as_problems(text: str, flaws: Iterator[Flaw] | list[Flaw], say: Wording) -> list[Problem]:
    return [
        Problem(
            rule,
            start,
            end,
            text[start:end],
            say(f"checks.{rule}", found=text[start:end]),
            say(f"checks.{rule}_fix"),
        )
        for rule, start, end in dict.fromkeys(flaws)
    ]


def check_facts(
    text: str, cites: Sequence[str] | None, ground: Ground, say: Wording
) -> list[Problem]:
    """A generated line answers to what it `cites`. An analyst's own, with None, may use any finding."""
    cited = ground.findings if cites is None else ground.cited(cites)
    if cited is None:
        return as_problems(text, [("citation", 0, len(text))], say)
    return as_problems(text, _flaws(fold(text), cited, ground, strict=cites is not None), say)


def check_reply(text: str, remedies: Sequence[str], ground: Ground, say: Wording) -> list[Problem]:
    """A reply may offer only the seller's remedies, and explain only with the seller's facts."""
    claims, folded = knowledge("copy/claims"), fold(text)
    offered = fold(" ".join([*remedies, *ground.seller_facts]))
    flaws = [
        ("remedy", *match.span())
        for pattern in claims["remedies"]
        if not re.search(pattern, offered)
        for match in re.finditer(pattern, folded)
    ]
    flaws += [
        ("promise", *match.span())
        for match in re.finditer(claims["promises"], folded)
        if match[0] not in offered
    ]
    flaws += [
        ("link", *match.span())
        for match in re.finditer(claims["links"], folded)
        if match[0] not in offered
    ]
    sellers = replace(ground, findings=(), seller_facts=[*remedies, *ground.seller_facts])
    return as_problems(text, [*flaws, *_flaws(folded, (), sellers, strict=False)], say)
