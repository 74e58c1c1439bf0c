"""Write copy: a model's drafts where they pass the checks, and the composer's lines for the rest."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from reviewkit.llm import settings
from reviewkit.llm.calls import Reply, generate, together
from reviewkit.llm.prompts import load_prompt
from reviewkit.writing import composer
from reviewkit.writing.composer import Brief, Line
from reviewkit.writing.factcheck import Problem, as_problems, check_facts, check_reply
from reviewkit.writing.facts import Ground, as_data
from reviewkit.writing.narrative import language_name
from reviewkit.writing.numbers import find_numbers
from reviewkit.writing.rules import LINES, REPLIES, channel_rules, check_rules

DRAFTS = 3
_WANTED = dict.fromkeys(LINES, 3) | {"key_points": 5} | dict.fromkeys(REPLIES, 1)


@dataclass(frozen=True)
class Draft:
    lines: list[Line] = field(default_factory=list)
    rejected: list[tuple[str, str, str]] = field(default_factory=list)
    writer: str = "composer"
    fault: str = ""


def _model_problems(line: Line, brief: Brief, ground: Ground) -> list[Problem]:
    """What only a model can get wrong."""
    say, text = brief.say, line.text
    flaws = (
        ["language"]
        if bool(re.search("[一-鿿]", text.replace(brief.name, ""))) != (say.language == "zh")
        or len(text) < 4
        else []
    )
    if line.piece in REPLIES:
        flaws += ["remedy_blank"] * (
            line.piece == "compensatory"
            and not brief.remedies
            and say("marketing.blank") not in text
        )
        flaws += ["other_subject"] * (
            not re.search(r"(?i)sorry|apolog|thank|regret|抱歉|对不起|感谢|谢谢|歉意", text)
        )
        return check_reply(text, brief.remedies, ground, say) + as_problems(
            text, [(flaw, 0, len(text)) for flaw in flaws], say
        )
    cited = ground.cited(line.cites) or []
    flaws += ["not_praised"] * any(item.kind == "complaint" for item in cited)
    stated = [number.value for number in find_numbers(text.replace(brief.name, ""))]
    if line.piece == "data_copy" or (
        stated and any(number.percent for number in find_numbers(text)) and not brief.facts
    ):
        flaws += ["sample"] * (
            not any(
                item.denominator in stated and item.figures.get("period", "") in text
                for item in cited
            )
        )
    return check_facts(text, line.cites, ground, say) + as_problems(
        text, [(flaw, 0, len(text)) for flaw in flaws], say
    )


def _screen(reply: Reply, check: Callable[[Line], list[Problem]]) -> Draft:
    if reply.value is None or not any(reply.value[piece] for piece in LINES):
        return Draft(fault=reply.fault or "declined")
    offered = [
        Line(piece, " ".join(line["text"].split()), tuple(line["cites"]), reply.writer)
        for piece in LINES
        for line in reply.value[piece]
    ]
    offered += [
        Line(piece, reply.value["replies"][piece].strip(), (), reply.writer) for piece in REPLIES
    ]
    checked = [
        (line, check(line)) for line in {line.text: line for line in reversed(offered)}.values()
    ][::-1]
    return Draft(
        [line for line, problems in checked if not problems],
        [(line.piece, line.text, problems[0].reason) for line, problems in checked if problems],
        reply.writer,
    )


def _merit(draft: Draft) -> tuple[int, int]:
    return sum(
        min(sum(line.piece == piece for line in draft.lines), wanted)
        for piece, wanted in _WANTED.items()
    ), -len(draft.rejected)


def _by_model(
    brief: Brief,
    channel: str,
    check: Callable[[Line], list[Problem]],
    polish: bool,
    prompt_file: str | Path | None,
) -> Draft:
    if (model := settings.active()) is None or not brief.points:
        return Draft()
    prompt, say = load_prompt("marketing", prompt_file), brief.say
    data: dict[str, Any] = {
        "product": brief.name, "language": language_name(say), "tone": brief.tone, "channel": channel, "facts": list(brief.facts),
        "remedies": list(brief.remedies), "blank": say("marketing.blank"), "findings": as_data(brief.findings, model.traits["context"]),
    }  # fmt: skip
    drafts = [
        _screen(reply, check)
        for reply in together(
            partial(generate, model, prompt, data, "large", draft) for draft in range(DRAFTS)
        )
    ]
    best = max(drafts, key=lambda draft: (not draft.fault, _merit(draft)))
    if polish and best.lines:
        shown = [line.text for line in best.lines]
        if critique := generate(
            model, load_prompt("critique"), {"language": language_name(say), "draft": shown}
        ).value:
            rewrite = _screen(
                generate(
                    model, prompt, data | {"draft": shown, "critique": critique["points"]}, "large"
                ),
                check,
            )
            drafts.append(rewrite)
            best = rewrite if _merit(rewrite)[0] >= _merit(best)[0] else best
    return replace(
        best, rejected=list(dict.fromkeys(item for draft in drafts for item in draft.rejected))
    )


def write_copy(
    brief: Brief, ground: Ground, channel: str, polish: bool, prompt_file: str | Path | None = None
) -> Draft:
    """Every line returned has passed the channel's rules, and a model's the fact check too."""

    def check(line: Line) -> list[Problem]:
        problems = check_rules(line.text, channel, line.piece, brief.say)
        return (
            problems
            if line.writer == "composer"
            else problems + _model_problems(line, brief, ground)
        )

    draft, complaints = (
        _by_model(brief, channel, check, polish, prompt_file),
        brief.of_kind("complaint")[:2],
    )
    fallback = composer.replies(
        brief,
        [(item.subject, item.figures["aspect"]) for _, item in complaints],
        tuple(cite for cite, _ in complaints),
    )
    candidates, lines, rejected = (
        [*draft.lines, *composer.compose(brief), *fallback],
        list[Line](),
        list(draft.rejected),
    )
    for piece, wanted in _WANTED.items():
        taken: dict[str, Line] = {}
        for line in (line for line in candidates if line.piece == piece):
            if len(taken) < wanted and line.text not in taken:
                if line.writer == "composer" and (problems := check(line)):
                    rejected.append((piece, line.text, problems[0].reason))
                else:
                    taken[line.text] = line
        lines += taken.values()
    for piece, limits in channel_rules(channel)["pieces"].items():
        lines += composer.channel_pieces(
            brief, lines, piece, limits.get("count", 1), lambda line: not check(line)
        )
    return replace(draft, lines=lines, rejected=rejected)
