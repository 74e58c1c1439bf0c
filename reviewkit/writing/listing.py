"""A channel's own pieces: title, bullets, description and the rest.

Each writer gives, for each line, its wordings from the fullest down. The first to pass is taken.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations

from reviewkit.resources import knowledge
from reviewkit.text.point_names import name_units
from reviewkit.writing.composer import Benefit, Brief, Line, lower
from reviewkit.writing.rules import width

BULLETS = 5
_PILE = 4  # the most facts that one bullet holds well
_LEAST_BENEFITS = 2  # keep their bullets, however many facts there are
_SPECIFICATION = 28  # the widest fact that a title takes
_SMALL_WORDS = ("a", "an", "and", "for", "in", "of", "on", "the", "to", "with", "x")
_VOWEL_SOUND = r"[aeioAEIO]|u[nlp]|8|1[18]\b|[LHSMF][A-Z]"
_SPACING = re.compile(r"[\s,]")
Wordings = Iterable[tuple[str, Iterable[str]]]  # each with the findings that it cites
Writer = Callable[[Brief, Sequence[Line]], Iterator[Wordings]]


def _titled(text: str) -> str:
    small = [*_SMALL_WORDS, *knowledge("copy/listing")["units"].split()]
    return " ".join(
        word if word.strip("(),") in small else word[:1].upper() + word[1:] for word in text.split()
    )


def _cites(benefits: Iterable[Benefit]) -> list[str]:
    return [benefit.cite for benefit in benefits]


def _is_in(words: str, lines: Iterable[Line]) -> bool:
    return any(words.lower() in line.text.lower() for line in lines)


def _is_warning(fact: str) -> bool:
    return bool(re.search(knowledge("copy/listing")["warning"], fact.lower()))


def _repeats_name(fact: str, name: str) -> bool:
    units = name_units(fact)
    return not re.search(r"\d", fact) and 2 * len(units & name_units(name)) > len(units)


def _specifications(brief: Brief) -> list[str]:
    """Short facts in the seller's order, those with figures first. The shop's title fills in."""
    unfit = knowledge("copy/listing")["not_in_title"]
    short = [
        fact
        for fact in brief.facts
        if width(fact) <= _SPECIFICATION and not re.search(unfit, fact.lower())
    ]
    short = [fact for fact in short if not _repeats_name(fact, brief.name)]
    short = [fact for fact in short if not _is_warning(fact)]
    short.sort(key=lambda fact: not (re.search(r"\d", fact) or fact == brief.facts[0]))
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
    facts = [fact for fact in _specifications(brief) if not _is_in(fact, titles)]
    parts = [*(each.headline for each in fresh), *facts][:5]
    yield [
        (comma.join([parts[0], *map(lower, parts[1:size])]), _cites(fresh[:size]))
        for size in range(len(parts), 0, -1)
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


def _themed(brief: Brief, facts: Sequence[str], room: int) -> list[tuple[str, list[str]]]:
    """The facts under at most so many headings, if that leaves warnings one of their own."""
    say = brief.say
    warnings = [fact for fact in facts if _is_warning(fact)]
    notes = [(say("marketing.warnings"), warnings)] if warnings else []
    facts = [fact for fact in facts if fact not in warnings]
    room = max(room - len(notes), 1)
    left = list(facts)
    groups = []
    for *headings, words in knowledge("copy/listing")["themes"]:
        if own := [fact for fact in left if re.search(words, fact.lower())]:
            groups.append((headings[say.language == "zh"], own))
            left = [fact for fact in left if fact not in own]
    groups.sort(key=lambda group: -len(group[1]))
    if left or len(groups) > room:
        groups = groups[: room - 1]
        if groups and len(facts) - sum(len(own) for _, own in groups) > _PILE:
            groups = groups[: room - 2]  # the rest need two bullets
        rest = [fact for fact in facts if not any(fact in own for _, own in groups)]
        half = len(rest) // 2 if len(groups) + 1 < room and len(rest) > 3 else 0
        groups.append((say("marketing.details"), rest[: len(rest) - half]))
        groups += [(say("marketing.more_details"), rest[-half:])] if half else []
    return groups + notes


def _outline(brief: Brief) -> tuple[Sequence[Benefit], list[tuple[str, list[str]]]]:
    """The benefits that get a bullet, and the other facts by theme. A pile displaces a benefit."""
    for size in range(min(BULLETS, len(brief.benefits)), 0, -1):
        benefits = brief.benefits[:size]
        spare = [fact for fact in brief.facts if fact not in [each.fact for each in benefits]]
        groups = _themed(brief, spare, BULLETS - size)
        piled = size > _LEAST_BENEFITS and any(len(own) > _PILE for _, own in groups)
        if size + len(groups) <= BULLETS and not piled:
            break
    return benefits, groups


def _bullets(brief: Brief, written: Sequence[Line]) -> Iterator[Wordings]:
    benefits, groups = _outline(brief)
    for benefit in benefits:
        yield _benefit_wordings(brief, benefit, "marketing.bullet")
    for heading, facts in groups:
        yield [
            (_details(brief, heading, facts[:size], "marketing.bullet"), [])
            for size in range(len(facts), 0, -1)
        ]
    for benefit in brief.benefits[len(benefits) :]:  # in place of any that did not pass
        yield _benefit_wordings(brief, benefit, "marketing.bullet")


def _details(brief: Brief, heading: str, facts: Sequence[str], key: str) -> str:
    say = brief.say
    listed = str(say.entry("marketing.semicolon")).join([facts[0], *map(lower, facts[1:])])
    return say(key, headline=heading, body=_prose(brief, [listed]))


def _with_article(fact: str, is_thing: bool) -> str:
    verb = "includes " if fact.startswith("includes ") else ""
    thing = fact.removeprefix(verb)
    if not (is_thing or verb) or not re.search(
        knowledge("copy/listing")["countable"], thing.lower()
    ):
        return fact
    return f"{verb}{'an' if re.match(_VOWEL_SOUND, thing) else 'a'} {thing}"


def _form(fact: str) -> str:
    """How a fact goes on from "It", or nothing if that is not sure."""
    rules = knowledge("copy/listing")
    fact = fact.lower()
    if re.search(rules["no_phrase"], fact) or _is_warning(fact):
        return ""
    if re.search(rules["predicate"], fact):
        return "it_does"
    if re.search(rules["quality"], fact):
        return "it_is"
    is_thing = re.search(rules["countable"], fact) or re.search(rules["no_article"], fact)
    return "it_has" if is_thing else ""


def _told(brief: Brief, facts: Sequence[str], needed: Sequence[str]) -> list[str]:
    """Facts as sentences. One that fits no sentence stands alone, if it is `needed`."""
    say = brief.say
    sentences = []
    for form in ("it_is", "it_does", "it_has"):
        own = [lower(re.sub("^[Ww]ith ", "", fact)) for fact in facts if _form(fact) == form]
        if own := [_with_article(fact, form == "it_has") for fact in own]:
            sentences.append(say(f"marketing.{form}", facts=say.join(own)))
    alone = [fact for fact in facts if not _form(fact) and (fact in needed or not sentences)]
    return sentences + [_prose(brief, [fact]) for fact in alone]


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
    """The product and its uses, the facts in prose, and a benefit or two that the bullets left."""
    say = brief.say
    bullets = [line for line in written if line.piece == "bullet"]
    if not bullets:  # an advertisement's short lines
        yield from (
            _benefit_wordings(brief, benefit, "marketing.bullet") for benefit in brief.benefits
        )
        return
    fresh = [each for each in brief.benefits[:6] if not _is_in(each.headline, bullets)][:2]
    fresh = fresh or list(brief.benefits[: 0 if brief.facts else 2])  # or it would say nothing
    opening, cites = _opening(brief)
    measure = knowledge("copy/listing")["measure"]
    worded = [fact for fact in brief.facts if not re.search(measure, fact.lower())]
    worded = [fact for fact in worded if not _repeats_name(fact, brief.name)]
    spare = _spare_facts(brief, written)
    told = _told(brief, list(dict.fromkeys([*worded[:6], *spare])), spare)
    wordings = []
    for size in range(len(fresh), -1, -1):
        further = [_prose(brief, [_with_subject(each.sentence)]) for each in fresh[:size]]
        text = say.sentences(opening, *told, *further)
        if re.search("[^s]s$", brief.product.noun):  # "it" cannot follow "the earbuds"
            text = text.replace(". It ", f". {say('marketing.this_product').capitalize()} ", 1)
        wordings.append((text, [*cites, *_cites(fresh[:size])]))
    yield wordings


def _with_subject(sentence: str) -> str:
    """A bullet may say "Keeps things in place". Prose may not."""
    return (
        f"It {lower(sentence)}"
        if re.match(knowledge("copy/listing")["verb"], sentence)
        else sentence
    )


def _search_phrases(brief: Brief) -> Iterator[tuple[str, str]]:
    """Each with its finding, if any: other names and kinds of the product, features and uses."""
    rules = knowledge("copy/listing")
    noun = brief.product.noun.lower()
    for cite, item in brief.of_kind("words"):
        yield from ((term, cite) for term in item.figures["terms"])
    for cite, item in brief.of_kind("praise")[:5]:
        for word in re.findall(rules["searched_praise"], item.figures["name"]):
            yield f"{word} {noun}", cite
    for fact in map(str.lower, brief.facts):
        if re.fullmatch(rules["searched"], fact) and not re.search(rules["predicate"], fact):
            yield fact, ""
    for use in brief.uses[:4]:
        yield re.sub(rules["unsearched"], "", use.words.lower()), use.cite


def _search_terms(brief: Brief, written: Sequence[Line]) -> Iterator[Wordings]:
    titles = [line for line in written if line.piece == "title"]
    cite_of = {words.strip(): cite for words, cite in _search_phrases(brief)}
    fresh = [words for words in cite_of if not _is_in(words, titles)]
    # Whichever phrase does not pass, some run of the others is without it.
    runs = [fresh[start:end] for start, end in combinations(range(len(fresh) + 1), 2)]
    runs.sort(key=len, reverse=True)
    yield [(" ".join(run), filter(None, map(cite_of.get, run))) for run in runs]


def _note_title(brief: Brief, written: Sequence[Line]) -> Iterator[Wordings]:
    say = brief.say
    first = brief.benefits[0]
    comma = "，" if say.language == "zh" else ", "
    hooks = [
        *(fact + comma + first.headline for fact in _specifications(brief)[:1]),
        first.headline,
    ]
    names = dict.fromkeys(filter(None, [brief.name, brief.product.kind]))
    yield [
        *(
            (say("marketing.note_title", name=name, headline=hook), [first.cite])
            for hook in hooks
            for name in names
        ),
        *next(_title(brief, written)),
    ]


def _scene(brief: Brief, _: Sequence[Line]) -> Iterator[Wordings]:
    say = brief.say
    kind = brief.product.kind or say("marketing.this_product")
    wordings = [
        (
            say(
                "marketing.scene",
                use=use.words,
                kind=brief.product.noun or kind,
                name=brief.name or kind,
            ),
            [use.cite],
        )
        for use in brief.uses[:1]
    ]
    yield [*wordings, (say("marketing.scene_alone", name=brief.name or kind), [])]


def _body(brief: Brief, _: Sequence[Line]) -> Iterator[Wordings]:
    benefits, groups = _outline(brief)
    key = "marketing.note_point"
    details = [_details(brief, heading, facts, key) for heading, facts in groups]
    wordings = []
    for size in range(len(benefits), 0, -1):
        told = [next(iter(_benefit_wordings(brief, each, key))) for each in benefits[:size]]
        lines = [*(text for text, _ in told), *details]
        wordings.append(("\n".join(lines), [cite for _, own in told for cite in own]))
    yield wordings


def _tags(brief: Brief, _: Sequence[Line]) -> Iterator[Wordings]:
    untagged = knowledge("copy/listing")["untagged"]
    benefits = brief.benefits[:3]
    uses = [use for use in brief.uses[:2] if not re.search(untagged, use.words)]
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
