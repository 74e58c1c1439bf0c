"""A model's few sentences on some findings, each one checked before anyone sees it."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd

from reviewkit.content import Credit, Finding, Tables
from reviewkit.llm import settings
from reviewkit.llm.calls import generate
from reviewkit.llm.prompts import load_prompt
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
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


def _vet(text: str, cites: list[str], ground: Ground, say: Wording) -> tuple[str, str]:
    """The sentence to show, and the reason if it is not the model's own."""
    text = " ".join(text.split())
    cited = ground.cited(cites) or []
    problems = check_facts(text, cites, ground, say)
    own = _terms(text)
    shared = own & _terms(" ".join(finding.text for finding in cited))
    if not problems and len(shared) < max(1, len(own) / 3):
        problems = as_problems(text, [("other_subject", 0, len(text))], say)
    if not problems:
        return text, ""
    stand_in = cited[0].text if cited else ""
    return stand_in, problems[0].reason


def _finished_sentences(partial: str) -> Iterator[tuple[str, list[str]]]:
    """The text and the citations of each whole sentence in a reply that is still arriving."""
    if "<think>" in partial and "</think>" not in partial:
        return
    answer = partial.rpartition("</think>")[2]
    for match in _SENTENCE.finditer(answer):
        try:
            line = json.loads(match[0])
        except ValueError:
            continue
        if isinstance(line.get("text"), str) and isinstance(line.get("cites"), list):
            yield settings.without_keys(line["text"]), [str(cite) for cite in line["cites"]]


class _Editor:
    """Checks each sentence once, though a streamed reply brings it many times."""

    def __init__(
        self, ground: Ground, say: Wording, on_sentence: Callable[[str], None] | None
    ) -> None:
        self.ground = ground
        self.say = say
        self.on_sentence = on_sentence
        self.seen: set[str] = set()
        self.sentences: list[str] = []
        self.cites: set[str] = set()
        self.rejected: list[tuple[str, str, str]] = []

    def take(self, text: str, cites: list[str]) -> None:
        if text in self.seen:
            return
        self.seen.add(text)
        shown, reason = _vet(text, cites, self.ground, self.say)
        if reason:
            self.rejected.append(("narrative", text, reason))
        else:
            self.cites.update(cites)
        if shown and shown not in self.sentences:
            self.sentences.append(shown)
            if self.on_sentence:
                self.on_sentence(shown)

    def take_finished(self, partial: str) -> None:
        for text, cites in _finished_sentences(partial):
            self.take(text, cites)

    def narrative(self, writer: str, fault: str) -> Narrative:
        return Narrative(
            tuple(self.sentences), frozenset(self.cites), tuple(self.rejected), writer, fault
        )


def narrate(
    findings: Sequence[Finding],
    reviews: Reviews,
    tier: str,
    on_sentence: Callable[[str], None] | None = None,
    prompt: str | Path | None = None,
    **brief: Any,
) -> Narrative:
    """Ask the model in use. `brief` may hold a `question`, a `style` and `corrections`."""
    model = settings.active()
    if model is None or not findings:
        return Narrative()
    say = reviews.say
    editor = _Editor(Ground(findings, reviews.rows, reviews.brands), say, on_sentence)
    request = {
        "language": language_name(say),
        **brief,
        "findings": as_data(findings, model.traits["context"]),
    }
    on_text = editor.take_finished if on_sentence else None
    reply = generate(model, load_prompt("narrative", prompt), request, tier, on_text=on_text)
    if reply.value is not None:
        if not reply.value["sentences"]:
            return editor.narrative("composer", "declined")
        for line in reply.value["sentences"]:
            editor.take(line["text"], line["cites"])
    return editor.narrative(reply.writer, reply.fault)


def credit(
    result: Result, writer: str, fault: str, rejected: Sequence[tuple[str, str, str]], say: Wording
) -> Result:
    """Say who wrote the words, list the lines refused, and name any fault."""
    notes = list(result.notes)
    if fault:
        notes.append(say(f"model.{fault}"))
    refused = pd.DataFrame(list(rejected), columns=REJECTED_COLUMNS)
    return replace(
        result,
        status=result.status if fault in ("", "declined") else "partial",
        notes=notes,
        tables=Tables(result.tables) | {"rejected": refused},
        credit=Credit(writer, len(rejected)),
    )


def add_narrative(result: Result, narrative: Narrative, say: Wording) -> Result:
    return replace(
        credit(result, narrative.writer, narrative.fault, narrative.rejected, say),
        narrative=say.sentences(*narrative.sentences),
        credit=Credit(narrative.writer, len(narrative.rejected), len(narrative.cites)),
    )


def with_narrative(result: Result, reviews: Reviews, tier: str) -> Result:
    """The result as it is, unless a model is in use and has not written for it yet."""
    if settings.active() is None or result.credit or not result.findings:
        return result
    return add_narrative(result, narrate(result.findings, reviews, tier), reviews.say)


def _label_fits(label: str, words: list[str], say: Wording) -> bool:
    ground = Ground([Finding(" ".join(words))])
    return (
        any(word in label.lower() for word in words)
        and not find_numbers(label)
        and not check_facts(label, ["F1"], ground, say)
    )


def better_labels(labels: list[str], words: list[list[str]], say: Wording) -> list[str]:
    """The model's name for each topic, where it is made from the topic's own words."""
    model = settings.active()
    if model is None:
        return labels
    request = {"language": language_name(say), "topics": [top[:8] for top in words]}
    reply = generate(model, load_prompt("topic_labels"), request)
    offered = reply.value["labels"] if reply.value else []
    if len(offered) != len(labels) or len(set(offered)) < len(offered):
        return labels
    return [
        new.strip() if _label_fits(new, top, say) else old
        for new, old, top in zip(offered, labels, words, strict=True)
    ]
