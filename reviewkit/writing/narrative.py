"""A model's few sentences on some findings, each one checked before anyone sees it."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd

from reviewkit.llm import settings
from reviewkit.llm.calls import generate
from reviewkit.llm.prompts import load_prompt
from reviewkit.result import Finding, Result, Tables
from reviewkit.text.terms import stems
from reviewkit.text.tokens import tokenize
from reviewkit.wording import Wording
from reviewkit.writing.factcheck import as_problems, check_facts
from reviewkit.writing.facts import Ground, as_data
from reviewkit.writing.numbers import find_numbers

REJECTED_COLUMNS = ["piece", "text", "reason"]
_SENTENCE = re.compile(r"\{[^{}]*\}")


@dataclass(frozen=True)
class Narrative:
    """A sentence that failed is in `rejected`, and its finding's own words stand in for it."""

    sentences: tuple[str, ...] = ()
    cites: frozenset[str] = frozenset()
    rejected: tuple[tuple[str, str, str], ...] = ()
    writer: str = "composer"
    fault: str = ""


def language_name(say: Wording) -> str:
    return "Simplified Chinese" if say.language == "zh" else "English"


def _terms(text: str) -> set[str | None]:
    return set(stems(tokenize([text]).words)) - {None}


def _vet(line: dict[str, Any], ground: Ground, say: Wording) -> tuple[str, str]:
    """The sentence to show, and the reason if it is not the model's own."""
    text, cited = " ".join(line["text"].split()), ground.cited(line["cites"]) or []
    problems = check_facts(text, line["cites"], ground, say)
    own = _terms(text)
    related = len(own & _terms(" ".join(finding.text for finding in cited))) >= max(1, len(own) / 3)
    if not problems and not related:
        problems = as_problems(text, [("other_subject", 0, len(text))], say)
    return (cited[0].text if cited else "", problems[0].reason) if problems else (text, "")


def narrate(
    findings: Sequence[Finding],
    data: pd.DataFrame,
    say: Wording,
    tier: str,
    on_sentence: Callable[[str], None] | None = None,
    prompt: str | Path | None = None,
    **brief: Any,
) -> Narrative:
    """Ask the model in use. `brief` may hold a `question`, a `style` and `corrections`."""
    model, ground = settings.active(), Ground(findings, data)
    if model is None or not findings:
        return Narrative()
    seen: dict[str, tuple[str, str, list[str]]] = {}

    def take(line: dict[str, Any]) -> None:
        if line["text"] not in seen:
            shown, reason = _vet(line, ground, say)
            repeated = any(shown == earlier for earlier, _, _ in seen.values())
            seen[line["text"]] = "" if repeated else shown, reason, line["cites"]
            if on_sentence and shown and not repeated:
                on_sentence(shown)

    def take_finished(partial: str) -> None:
        answer = (
            ""
            if "<think>" in partial and "</think>" not in partial
            else partial.rpartition("</think>")[2]
        )
        for match in _SENTENCE.finditer(answer):
            try:
                line = json.loads(match[0])
            except ValueError:
                continue
            if isinstance(line.get("text"), str) and isinstance(line.get("cites"), list):
                take(
                    {
                        "text": settings.without_keys(line["text"]),
                        "cites": list(map(str, line["cites"])),
                    }
                )

    sent = {
        "language": language_name(say),
        **brief,
        "findings": as_data(findings, model.traits["context"]),
    }
    reply = generate(
        model,
        load_prompt("narrative", prompt),
        sent,
        tier,
        on_text=take_finished if on_sentence else None,
    )
    declined = reply.value is not None and not reply.value["sentences"]
    for line in reply.value["sentences"] if reply.value else ():
        take(line)
    return Narrative(
        tuple(shown for shown, _, _ in seen.values() if shown),
        frozenset(cite for _, reason, cites in seen.values() if not reason for cite in cites),
        tuple(("narrative", text, reason) for text, (_, reason, _) in seen.items() if reason),
        "composer" if declined else reply.writer,
        "declined" if declined else reply.fault,
    )


def credit(
    result: Result, writer: str, fault: str, rejected: Sequence[tuple[str, str, str]], say: Wording
) -> Result:
    """Say who wrote the words, list the lines refused, and name any fault."""
    return replace(
        result,
        status="partial" if fault not in ("", "declined") else result.status,
        notes=[*result.notes, *([say(f"model.{fault}")] if fault else [])],
        tables=Tables({})
        | result.tables
        | {"rejected": pd.DataFrame(list(rejected), columns=REJECTED_COLUMNS)},
        extras={**result.extras, "writer": writer, "rejected": len(rejected)},
    )


def add_narrative(result: Result, narrative: Narrative, say: Wording) -> Result:
    written = replace(
        result,
        narrative=say.sentences(*narrative.sentences),
        extras={**result.extras, "covered": len(narrative.cites)},
    )
    return credit(written, narrative.writer, narrative.fault, narrative.rejected, say)


def with_narrative(result: Result, data: pd.DataFrame, say: Wording, tier: str) -> Result:
    """The result as it is, unless a model is in use and has not written for it yet."""
    if settings.active() is None or "writer" in result.extras or not result.findings:
        return result
    return add_narrative(result, narrate(result.findings, data, say, tier), say)


def better_labels(labels: list[str], words: list[list[str]], say: Wording) -> list[str]:
    """The model's name for each topic, where it is made from the topic's own words."""
    if (model := settings.active()) is None:
        return labels
    reply = generate(
        model,
        load_prompt("topic_labels"),
        {"language": language_name(say), "topics": [top[:8] for top in words]},
    )
    offered = reply.value["labels"] if reply.value else []
    if len(offered) != len(labels) or len(set(offered)) < len(offered):
        return labels

    def fits(label: str, top: list[str]) -> bool:
        grounded = Ground([Finding(" ".join(top))], pd.DataFrame())
        return (
            any(word in label.lower() for word in top)
            and not find_numbers(label)
            and not check_facts(label, ["F1"], grounded, say)
        )

    return [
        new.strip() if fits(new, top) else old
        for new, old, top in zip(offered, labels, words, strict=True)
    ]
