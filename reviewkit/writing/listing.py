"""A channel's own pieces: title, bullets, description and the rest.

Each writer gives, for each line, its wordings from the fullest down. The first to pass is taken.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from reviewkit.writing.composer import Benefit, Brief, Line, lower
from reviewkit.writing.rules import width

BULLETS = 5
_SPECIFICATION = 22  # the widest fact that a title takes
_NO_LABEL = r"(?i)[:：,，]|^(?:weighs|includes|made|comes|has|fits|holds)\b|^[附含低]"
_SMALL_WORDS = (
    "a",
    "an",
    "and",
    "for",
    "in",
    "of",
    "on",
    "the",
    "to",
    "with",
    "oz",
    "lb",
    "ml",
    "ft",
)
_SPACING = re.compile(r"[\s,]")
Wordings = Iterable[tuple[str, Iterable[str]]]  # each with the findings that it cites
Writer = Callable[[Brief, Sequence[Line]], Iterator[Wordings]]


def _titled(text: str) -> str:
    words = text.split()
    return " ".join(
        word if word.strip("(),") in _SMALL_WORDS else word[:1].upper() + word[1:] for word in words
    )


def _cites(benefits: Iterable[Benefit]) -> list[str]:
    return [benefit.cite for benefit in benefits]


def _is_in(words: str, lines: Iterable[Line]) -> bool:
    return any(words.lower() in line.text.lower() for line in lines)


def _specifications(brief: Brief) -> list[str]:
    """Short facts, those with figures first. The shop's title fills in where they give none."""
    short = [
        fact
        for fact in brief.facts
        if width(fact) <= _SPECIFICATION and not re.search(_NO_LABEL, fact)
    ]
    short.sort(key=lambda fact: not re.search(r"\d", fact))
    known = " ".join([brief.name, *short]).lower()
    own = [
        each
        for each in brief.product.specifications
        if re.split(r"(?<=\d)[^\d.]", each)[0].lower() not in known
    ]
    return [*own[:2], *short]


def _title(brief: Brief, _: Sequence[Line]) -> Iterator[Wordings]:
    """Words are dropped from the end, so the product is never lost."""
    chinese = brief.say.language == "zh"
    parts: list[tuple[str, list[str]]] = [(brief.name, [])]
    parts += [(fact, []) for fact in _specifications(brief)[:3]]
    # Most benefits are kept for the highlights, which may not repeat the title.
    leading = brief.benefits[: min(3 if chinese else 2, len(brief.benefits) // 2 or 1)]
    parts += [
        (benefit.headline, [benefit.cite]) for benefit in leading if "," not in benefit.headline
    ]
    parts = [part for part in parts if part[0]]
    wordings = []
    for size in range(len(parts), 0, -1):
        text = (" " if chinese else ", ").join(words for words, _ in parts[:size])
        wordings.append(
            (text if chinese else _titled(text), [cite for _, own in parts[:size] for cite in own])
        )
    yield wordings


def _highlights(brief: Brief, written: Sequence[Line]) -> Iterator[Wordings]:
    titles = [line for line in written if line.piece == "title"]
    fresh = [benefit for benefit in brief.benefits[:7] if not _is_in(benefit.headline, titles)]
    comma = "，" if brief.say.language == "zh" else ", "
    if any("," in benefit.headline for benefit in fresh[:5]):
        comma = "; "
    yield [
        (
            comma.join([fresh[0].headline, *(lower(each.headline) for each in fresh[1:size])]),
            _cites(fresh[:size]),
        )
        for size in range(min(len(fresh), 5), 0, -1)
    ]


def _benefit_wordings(brief: Brief, benefit: Benefit, key: str) -> Wordings:
    say = brief.say
    fact = [benefit.fact] if benefit.fact else []
    use = [say("marketing.use", use=benefit.use.words)] if benefit.use else []
    used = [benefit.use.cite] if benefit.use else []
    for parts in ([*fact, benefit.sentence, *use], [*fact, benefit.sentence], [*fact, *use], fact):
        if parts:
            cites = [benefit.cite, *(used if parts[-1:] == use else [])]
            yield say(key, headline=benefit.headline, body=_prose(brief, parts)), cites


def _prose(brief: Brief, parts: Sequence[str]) -> str:
    if brief.say.language == "zh":
        return "，".join(parts) + "。"
    return " ".join(f"{part[:1].upper()}{part[1:]}." for part in parts)


def _spare_facts(brief: Brief, written: Sequence[Line]) -> list[str]:
    body = [line for line in written if line.piece in ("bullet", "body", "description")]
    return [fact for fact in brief.facts if not _is_in(fact, body)]


def _bullets(brief: Brief, written: Sequence[Line]) -> Iterator[Wordings]:
    """The facts that back no benefit get the last bullet."""
    for benefit in brief.benefits:
        spare = _spare_facts(brief, written)
        last = sum(line.piece == "bullet" for line in written) == BULLETS - 1
        if last and spare and spare != [benefit.fact]:
            break
        yield _benefit_wordings(brief, benefit, "marketing.bullet")
    facts = _spare_facts(brief, written)
    yield [
        (_details(brief, facts[:size], "marketing.bullet"), []) for size in range(len(facts), 0, -1)
    ]


def _details(brief: Brief, facts: Sequence[str], key: str) -> str:
    say = brief.say
    listed = [facts[0], *map(lower, facts[1:])] if facts else []
    body = _prose(brief, [str(say.entry("marketing.semicolon")).join(listed)])
    return say(key, headline=say("marketing.details"), body=body) if facts else ""


def _opening(brief: Brief) -> tuple[str, list[str]]:
    say = brief.say
    uses = [use for use in brief.uses if " and " not in use.words][:3]
    if not brief.name:
        return "", []
    key = "marketing.opening" if uses else "marketing.opening_alone"
    return say(key, name=brief.name, uses=say.join(use.words for use in uses)), [
        use.cite for use in uses
    ]


def _description(brief: Brief, written: Sequence[Line]) -> Iterator[Wordings]:
    """What the bullets left: further benefits, and the other facts."""
    say = brief.say
    bullets = [line for line in written if line.piece == "bullet"]
    if not bullets:  # an advertisement's short lines
        yield from (
            _benefit_wordings(brief, benefit, "marketing.bullet") for benefit in brief.benefits
        )
        return
    fresh = [each for each in brief.benefits if not _is_in(each.headline, bullets)][:3]
    fresh = fresh or list(brief.benefits[:2])  # or it would say nothing
    opening, cites = _opening(brief)
    details = _details(brief, _spare_facts(brief, written), "marketing.bullet")
    wordings = []
    for size in range(len(fresh), -1, -1):
        further = [_prose(brief, [each.sentence]) for each in fresh[:size]]
        wordings.append(
            (say.sentences(opening, *further, details), [*cites, *_cites(fresh[:size])])
        )
    yield wordings


def _search_terms(brief: Brief, written: Sequence[Line]) -> Iterator[Wordings]:
    titles = [line for line in written if line.piece == "title"]
    sources = brief.of_kind("words") + brief.of_kind("use")
    words = dict.fromkeys(word for _, item in sources for word in item.figures["terms"])
    fresh = [word for word in words if not _is_in(word, titles)][:20]
    cites = [cite for cite, _ in sources]
    yield [(" ".join(fresh[:size]), cites) for size in range(len(fresh), 2, -1)]


def _note_title(brief: Brief, written: Sequence[Line]) -> Iterator[Wordings]:
    say = brief.say
    first = brief.benefits[0]
    names = dict.fromkeys(filter(None, [brief.name, brief.product.kind]))
    yield [
        *(
            (say("marketing.note_title", name=name, headline=first.headline), [first.cite])
            for name in names
        ),
        *next(_title(brief, written)),
    ]


def _scene(brief: Brief, _: Sequence[Line]) -> Iterator[Wordings]:
    say = brief.say
    kind = brief.product.kind or say("marketing.this_product")
    wordings = [
        (say("marketing.scene", use=use.words, name=brief.name or kind), [use.cite])
        for use in brief.uses[:1]
    ]
    yield [*wordings, (say("marketing.scene_alone", name=brief.name or kind), [])]


def _body(brief: Brief, _: Sequence[Line]) -> Iterator[Wordings]:
    wordings = []
    for size in range(min(BULLETS, len(brief.benefits)), 0, -1):
        told = [
            next(iter(_benefit_wordings(brief, each, "marketing.note_point")))
            for each in brief.benefits[:size]
        ]
        lines = [text for text, _ in told]
        if facts := [
            fact for fact in brief.facts if not any(fact.lower() in line.lower() for line in lines)
        ]:
            lines.append(_details(brief, facts, "marketing.note_point"))
        wordings.append(("\n".join(lines), [cite for _, own in told for cite in own]))
    yield wordings


def _tags(brief: Brief, _: Sequence[Line]) -> Iterator[Wordings]:
    benefits = brief.benefits[:3]
    uses = brief.uses[:2]
    words = [
        brief.product.name,
        brief.product.kind,
        *(each.headline for each in benefits),
        *(each.words for each in uses),
    ]
    tags = " ".join(dict.fromkeys(f"#{_SPACING.sub('', _titled(word))}" for word in words if word))
    yield [(tags, [*_cites(benefits), *(use.cite for use in uses)])]


def _headlines(brief: Brief, _: Sequence[Line]) -> Iterator[Wordings]:
    yield [(_titled(name), []) for name in (brief.name, brief.product.kind)]
    for benefit in brief.benefits[:5]:
        yield [(_titled(benefit.headline), [benefit.cite])]
    for fact in _specifications(brief):
        yield [(_titled(fact), [])]
    for use in brief.uses:
        yield [(_titled(brief.say("marketing.use", use=use.words)), [use.cite])]


_WRITERS: dict[str, Writer] = {
    "title": _title,
    "highlights": _highlights,
    "bullet": _bullets,
    "description": _description,
    "search_terms": _search_terms,
    "scene": _scene,
    "body": _body,
    "tags": _tags,
    "headline": _headlines,
}


def write_piece(
    brief: Brief,
    pieces: Sequence[str],
    piece: str,
    count: int,
    written: list[Line],
    passes: Callable[[Line], bool],
) -> None:
    """Add to the lines `written`, which later ones must not repeat, until there are `count` of it."""
    writer = _note_title if piece == "title" and "scene" in pieces else _WRITERS.get(piece)
    for wordings in writer(brief, written) if writer and brief.benefits else ():
        if sum(line.piece == piece for line in written) >= count:
            return
        lines = (Line(piece, text, tuple(dict.fromkeys(cites))) for text, cites in wordings if text)
        written.extend(filter(None, [next(filter(passes, lines), None)]))
