"""Hold a line against the findings that it cites. No model takes part."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from reviewkit.content import Finding, Seller
from reviewkit.resources import knowledge
from reviewkit.text import network, taxonomy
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
        claimed = [bool(re.search(pattern, claim)) for pattern in patterns]
        stated = [bool(re.search(pattern, source)) for pattern in patterns]
        if sum(claimed) == sum(stated) == 1 and claimed != stated:
            return True
    return False


def _is_about(finding: Finding, named: list[set[str]]) -> bool:
    own = {finding.subject}.union(*aspects_named(fold(finding.text)))
    return not named or any(own & meanings for meanings in named)


def _seller_supports(text: str, number: Number, ground: Ground) -> bool:
    unit = _unit(text, number)
    return any(
        stated.supports(number) and _unit(fold(fact), stated)[:2] == unit[:2]
        for fact in ground.seller_facts
        for stated in find_numbers(fact)
    )


def _finding_supports(text: str, number: Number, finding: Finding) -> bool:
    """Whether the finding has this number, in the same measure and the same direction."""
    source = fold(finding.text)
    clause = _around(text, number)
    unit = _unit(text, number)
    is_measure = re.match(knowledge("copy/claims")["measures"], unit)
    for stated in find_numbers(source):
        if is_measure and _unit(source, stated)[:1] != unit[:1]:
            continue
        if stated.supports(number) and not _opposed(clause, _around(source, stated)):
            return True
    return False


def _is_in_name(text: str, number: Number, ground: Ground) -> bool:
    """With the word before it, as in a shortened name: "the Corvane 0.7"."""
    words = [*text[: number.start].split()[-1:], text[number.start : number.end]]
    named = " ?".join(map(re.escape, words)) + r"(?![\d.])"
    return len(words) == 2 and bool(re.search(named, fold(ground.name)))


def _number_flaws(text: str, cited: Sequence[Finding], ground: Ground) -> Iterator[Flaw]:
    for number in find_numbers(text):
        if _seller_supports(text, number, ground) or _is_in_name(text, number, ground):
            continue
        named = aspects_named(_around(text, number)) or aspects_named(text)
        relevant = (finding for finding in cited if _is_about(finding, named))
        if not any(_finding_supports(text, number, finding) for finding in relevant):
            yield "number", number.start, number.end


def _unit(text: str, number: Number) -> str:
    return text[number.end : number.end + 12].lstrip(" -+")


def _quotation_flaws(text: str, cited: Sequence[Finding], ground: Ground) -> Iterator[Flaw]:
    for match in _QUOTATION.finditer(text):
        words = next(filter(None, match.groups())).strip(" .,!。，！…")
        in_findings = any(fold(words) in fold(finding.text) for finding in cited)
        if not in_findings and not ground.holds(words):
            yield "quotation", *match.span()


def _brand_flaws(text: str, cited: Sequence[Finding], ground: Ground) -> Iterator[Flaw]:
    """A brand may be named only where the cited findings are about it."""
    allowed = name_key(" ".join([ground.name, *(finding.text for finding in cited)]))
    line = name_key(text)
    for brand in ground.brands[:500]:
        key = name_key(brand)
        if len(key) > 1 and key in line and key not in allowed:
            start = max(text.find(fold(brand)), 0)
            yield "other_subject", start, start + len(brand)


def _comparison_flaws(text: str, cited: Sequence[Finding]) -> Iterator[Flaw]:
    """A line that compares two sides must put the same one ahead as its finding does."""
    if len(cited) != 1 or cited[0].kind not in ("ahead", "behind"):
        return
    ahead_or_behind = "|".join(knowledge("copy/claims")["directions"][1])
    if not re.search(ahead_or_behind, text):
        return
    finding = cited[0]
    line = name_key(text)
    side = line.find(name_key(str(finding.figures.get("side", ""))))
    rival = line.find(name_key(str(finding.figures.get("rival", ""))))
    # "B is behind A" says the same as "A is ahead of B".
    swapped = 0 <= rival < side
    if _opposed(text, finding.kind) != swapped:
        yield "direction", 0, len(text)


def product_fact_flaws(text: str, allowed: str) -> Iterator[Flaw]:
    for pattern in knowledge("copy/claims")["product_facts"]:
        for match in re.finditer(pattern, text):
            fact = match.groupdict().get("what") or match[0]
            key = name_key(fact)
            if "what" in match.groupdict() and not fact.isascii():
                key = key[:2]  # Chinese has no spaces, so the match may run on past the word
            if key not in name_key(allowed):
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
        and network.frequency_rank(word) > _COMMON_WORDS
    ]
    scores, _ = network.read(tokenize(rare))
    for word, praise in zip(rare, scores, strict=True):
        if praise < 0.8:
            yield "unsupported", text.find(word), text.find(word) + len(word)


def _matches(rule: str, pattern: str, text: str) -> Iterator[Flaw]:
    for match in re.finditer(pattern, text):
        yield rule, *match.span()


def _subject_flaws(text: str, cited: Sequence[Finding], stated: str) -> Iterator[Flaw]:
    """Each aspect that the line names must be in the evidence."""
    for word in _aspect_words():
        text = text.replace(word, " ") if word in stated and word in text else text
    for named in aspects_named(text):
        in_findings = any(_is_about(finding, [named]) for finding in cited)
        if not in_findings and not any(named & other for other in aspects_named(stated)):
            yield "other_subject", 0, len(text)
            return


def _direction_flaws(text: str, cited: Sequence[Finding]) -> Iterator[Flaw]:
    if not cited or cited[0].kind in ("ahead", "behind"):
        return
    if all(_opposed(text, fold(finding.text)) for finding in cited):
        yield "direction", 0, len(text)


def _without_names(text: str, cited: Sequence[Finding], ground: Ground) -> str:
    """Names hold numbers and aspect words of their own: Model 5, Rich Vanilla."""
    products = [str(finding.figures.get("product", "")) for finding in cited]
    for name in filter(None, [ground.name, *products]):
        text = text.replace(fold(name), " " * len(name))
    return text


def _without_facts(text: str, ground: Ground) -> str:
    """The seller's facts need no evidence, nor does a heading over them such as "Materials:"."""
    for *headings, _ in knowledge("copy/listing")["themes"]:
        heading = rf"(?:{'|'.join(map(fold, headings))})(?=[:】])"
        text = re.sub(heading, lambda found: " " * len(found[0]), text)
    for fact in ground.seller.facts if ground.seller else ():
        text = text.replace(fold(fact), " " * len(fact))
    return text


def _flaws(text: str, cited: Sequence[Finding], ground: Ground, strict: bool) -> Iterator[Flaw]:
    claims = knowledge("copy/claims")
    vouched = [ground.name, *ground.seller_facts]
    wordings = [item.figures.get(key, "") for item in cited for key in ("wording", "headline")]
    stated = fold(" ".join([*vouched, *wordings, *(finding.text for finding in cited)]))
    text = _without_names(_without_facts(text, ground), cited, ground)
    yield from _number_flaws(text, cited, ground)
    yield from _quotation_flaws(text, cited, ground)
    yield from _brand_flaws(text, cited, ground)
    yield from _comparison_flaws(text, cited)
    yield from product_fact_flaws(text, " ".join(vouched) if ground.seller else stated)
    for span in ground.witness.denied(text) if ground.witness else ():
        yield "contradicted", *span
    if strict:
        for wording in filter(None, wordings):
            text = text.replace(fold(wording), " " * len(wording))
        yield from _matches("link", claims["links"], text)
        yield from _matches("cause", claims["causes"], text)
        yield from _unusual_words(text, stated)
        yield from _subject_flaws(text, cited, stated)
        yield from _direction_flaws(text, cited)


def as_problems(text: str, flaws: Iterator[Flaw] | list[Flaw], say: Wording) -> list[Problem]:
    problems = []
    for rule, start, end in dict.fromkeys(flaws):
        found = text[start:end]
        reason = say(f"checks.{rule}", found=found)
        problems.append(Problem(rule, start, end, found, reason, say(f"checks.{rule}_fix")))
    return problems


def check_facts(
    text: str, cites: Sequence[str] | None, ground: Ground, say: Wording
) -> list[Problem]:
    """A generated line answers to what it `cites`. An analyst's own, with None, may use any finding."""
    cited = ground.findings if cites is None else ground.cited(cites)
    if cites == () and ground.seller:  # a line of the seller's facts alone
        cited = []
    if cited is None:
        return as_problems(text, [("citation", 0, len(text))], say)
    return as_problems(text, _flaws(fold(text), cited, ground, strict=cites is not None), say)


def check_reply(text: str, remedies: Sequence[str], ground: Ground, say: Wording) -> list[Problem]:
    """A reply may offer only the seller's remedies, and explain only with the seller's facts."""
    claims = knowledge("copy/claims")
    folded = fold(text)
    vouched = [*remedies, *ground.seller_facts]
    offered = fold(" ".join(vouched))
    flaws: list[Flaw] = []
    for pattern in claims["remedies"]:
        if not re.search(pattern, offered):
            flaws += _matches("remedy", pattern, folded)
    for rule, pattern in (("promise", claims["promises"]), ("link", claims["links"])):
        for match in re.finditer(pattern, folded):
            if match[0] not in offered:
                flaws.append((rule, *match.span()))
    seller = replace(ground.seller or Seller(None, "general"), facts=vouched)
    sellers = replace(ground, findings=(), seller=seller, witness=None)
    flaws += _flaws(folded, (), sellers, strict=False)
    return as_problems(text, flaws, say)
