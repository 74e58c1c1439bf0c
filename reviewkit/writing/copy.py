"""Write copy: a model's drafts where they pass the checks, and the composer's lines for the rest."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from reviewkit.content import Finding
from reviewkit.llm import settings
from reviewkit.llm.calls import Reply, generate, together
from reviewkit.llm.prompts import load_prompt
from reviewkit.writing import composer
from reviewkit.writing.composer import Brief, Line
from reviewkit.writing.factcheck import Problem, as_problems, check_facts, check_reply
from reviewkit.writing.facts import Ground, as_data
from reviewkit.writing.listing import write_piece
from reviewkit.writing.narrative import language_name
from reviewkit.writing.numbers import find_numbers
from reviewkit.writing.rules import LINES, REPLIES, channel_rules, check_rules

DRAFTS = 3
_WANTED = dict.fromkeys(LINES, 3) | {"key_points": 5} | dict.fromkeys(REPLIES, 1)
_COURTESY = re.compile(r"(?i)sorry|apolog|thank|regret|抱歉|对不起|感谢|谢谢|歉意")
Check = Callable[[Line], list[Problem]]


@dataclass(frozen=True)
class Draft:
    lines: list[Line] = field(default_factory=list)
    rejected: list[tuple[str, str, str]] = field(default_factory=list)
    writer: str = "composer"
    fault: str = ""


def _language_flaws(text: str, brief: Brief) -> Iterator[str]:
    chinese = bool(re.search("[一-鿿]", text.replace(brief.name, "")))
    if chinese != (brief.say.language == "zh") or len(text) < 4:
        yield "language"


def _reply_flaws(line: Line, brief: Brief) -> Iterator[str]:
    needs_blank = line.piece == "compensatory" and not brief.remedies
    if needs_blank and brief.say("marketing.blank") not in line.text:
        yield "remedy_blank"
    if not _COURTESY.search(line.text):
        yield "other_subject"


def _claim_flaws(line: Line, brief: Brief, cited: Sequence[Finding]) -> Iterator[str]:
    if any(item.kind == "complaint" for item in cited):
        yield "not_praised"
    # A figure from reviews must come with the number of reviews and their period.
    stated = [number.value for number in find_numbers(line.text.replace(brief.name, ""))]
    has_percent = any(number.percent for number in find_numbers(line.text))
    from_reviews = line.piece == "data_copy" or (stated and has_percent and not brief.facts)
    if from_reviews and not any(
        item.denominator in stated and item.figures.get("period", "") in line.text for item in cited
    ):
        yield "sample"


def _problems(line: Line, brief: Brief, ground: Ground) -> list[Problem]:
    text = line.text
    if line.piece == "tags":  # #FastDrying is two words
        text = re.sub("(?<=[a-z])(?=[A-Z])", " ", text)
    by_model = line.writer != "composer"
    flaws = list(_language_flaws(text, brief)) if by_model else []
    if line.piece not in REPLIES:
        problems = check_facts(text, line.cites, ground, brief.say)
        flaws += _claim_flaws(line, brief, ground.cited(line.cites) or [])
    elif by_model:
        problems = check_reply(text, brief.remedies, ground, brief.say)
        flaws += _reply_flaws(line, brief)
    else:  # it offers one of the seller's remedies, word for word
        problems = []
    return problems + as_problems(text, [(flaw, 0, len(text)) for flaw in flaws], brief.say)


def _offered(value: dict[str, Any], writer: str) -> list[Line]:
    """The lines of a model's reply, each text once."""
    lines = [
        Line(piece, " ".join(line["text"].split()), tuple(line["cites"]), writer)
        for piece in LINES
        for line in value[piece]
    ]
    lines += [
        Line(each["piece"], each["text"].strip(), tuple(each["cites"]), writer)
        for each in value.get("pieces", ())
    ]
    lines += [Line(piece, value["replies"][piece].strip(), (), writer) for piece in REPLIES]
    # Reversed, so that a repeated text keeps the piece and the citations that it first had.
    distinct = {line.text: line for line in reversed(lines)}
    return list(reversed(distinct.values()))


def _screen(reply: Reply, check: Check) -> Draft:
    if reply.value is None or not any(map(reply.value.get, (*LINES, "pieces"))):
        return Draft(fault=reply.fault or "declined")
    draft = Draft(writer=reply.writer)
    for line in _offered(reply.value, reply.writer):
        if problems := check(line):
            draft.rejected.append((line.piece, line.text, problems[0].reason))
        else:
            draft.lines.append(line)
    return draft


def _usable_lines(draft: Draft) -> int:
    return sum(
        min(sum(line.piece == piece for line in draft.lines), wanted)
        for piece, wanted in _WANTED.items()
    ) + sum(line.piece not in _WANTED for line in draft.lines)


def _merit(draft: Draft) -> tuple[bool, int, int]:
    return not draft.fault, _usable_lines(draft), -len(draft.rejected)


def _request(brief: Brief, channel: str, budget: int) -> dict[str, Any]:
    return {
        "product": brief.name,
        "language": language_name(brief.say),
        "tone": brief.tone,
        "channel": channel,
        "pieces": channel_rules(channel)["pieces"],
        "facts": list(brief.facts),
        "remedies": list(brief.remedies),
        "blank": brief.say("marketing.blank"),
        "findings": as_data(brief.findings, budget),
    }


def _by_model(
    brief: Brief, channel: str, check: Check, polish: bool, prompt_file: str | Path | None
) -> Draft:
    """The best of the model's drafts, with the lines rejected from all of them."""
    model = settings.active()
    if model is None or not brief.benefits:
        return Draft()
    prompt = load_prompt("marketing", prompt_file)
    request = _request(brief, channel, model.traits["context"])
    calls = (partial(generate, model, prompt, request, "large", number) for number in range(DRAFTS))
    drafts = [_screen(reply, check) for reply in together(calls)]
    best = max(drafts, key=_merit)

    if polish and best.lines:
        shown = [line.text for line in best.lines]
        to_review = {"language": request["language"], "draft": shown}
        critique = generate(model, load_prompt("critique"), to_review).value
        if critique:
            to_revise = request | {"draft": shown, "critique": critique["points"]}
            rewrite = _screen(generate(model, prompt, to_revise, "large"), check)
            drafts.append(rewrite)
            if _usable_lines(rewrite) >= _usable_lines(best):
                best = rewrite

    rejected = dict.fromkeys(item for draft in drafts for item in draft.rejected)
    return replace(best, rejected=list(rejected))


def _general(
    draft: Draft, brief: Brief, replies: Sequence[Line], passes: Callable[[Line], bool]
) -> list[Line]:
    """As many lines of each piece as are wanted: the model's first, then the composer's."""
    candidates = [*draft.lines, *composer.compose(brief), *replies]
    lines: list[Line] = []
    for piece, wanted in _WANTED.items():
        own = {line.text: line for line in reversed(candidates) if line.piece == piece}
        lines += islice(filter(passes, reversed(own.values())), wanted)
    return lines


def write_copy(
    brief: Brief,
    ground: Ground,
    channel: str,
    polish: bool,
    prompt_file: str | Path | None,
    replies: Sequence[Line],
) -> Draft:
    """The channel's pieces, then the general ones. Each has passed the rules and the fact check."""
    refused = []

    def check(line: Line) -> list[Problem]:
        problems = check_rules(line.text, channel, line.piece, brief.say)
        return problems or _problems(line, brief, ground)

    def passes(line: Line) -> bool:
        # A model's lines were checked when its draft was screened.
        problems = check(line) if line.writer == "composer" else []
        if problems and problems[0].rule != "length":
            refused.append((line.piece, line.text, problems[0].reason))
        return not problems

    draft = _by_model(brief, channel, check, polish, prompt_file)
    pieces = channel_rules(channel)["pieces"]
    lines: list[Line] = []
    for piece, limits in pieces.items():
        count = limits.get("count", 1)
        lines += [line for line in draft.lines if line.piece == piece][:count]
        write_piece(brief, list(pieces), piece, count, lines, passes)
    lines += _general(draft, brief, replies, passes)
    return replace(draft, lines=lines, rejected=[*draft.rejected, *refused])
