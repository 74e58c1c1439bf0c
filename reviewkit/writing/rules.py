"""The rules of each sales channel, from `data/copy/rules.yaml` or the analyst's copy of it."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from reviewkit.render.html import fragment
from reviewkit.resources import knowledge, read_yaml
from reviewkit.result import Result
from reviewkit.text.tokens import fold
from reviewkit.wording import Wording
from reviewkit.writing.factcheck import Problem, check_facts, check_reply
from reviewkit.writing.facts import Ground

FORMAT = 1
MAX_CHARACTERS = 20_000
LINES = ("emotional_copy", "feature_copy", "data_copy", "key_points")
REPLIES = ("caring", "explanatory", "compensatory")


def _book() -> dict[str, Any]:
    own = Path("copy-rules.yaml")
    book = read_yaml(own) if own.is_file() else knowledge("copy/rules")
    if (
        not isinstance(book, dict)
        or book.get("format", FORMAT) != FORMAT
        or not {"rules", "channels"} <= book.keys()
    ):
        raise ValueError(
            f"{own} needs `format: {FORMAT}`, `rules` and `channels`, as data/copy/rules.yaml has."
        )
    return book


def channels() -> list[str]:
    return list(_book()["channels"])


def channel_rules(channel: str) -> dict[str, Any]:
    if channel not in channels():
        raise ValueError(f"channel={channel!r} is not one of: {', '.join(channels())}.")
    return dict(_book()["channels"][channel])


def width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def _length_problems(text: str, channel: str, piece: str, say: Wording) -> list[Problem]:
    chinese = bool(re.search("[一-鿿]", text))
    limits = (
        {"length": 20 if chinese else 60}
        if piece == "key_points"
        else channel_rules(channel)["pieces"].get(piece, {})
    )
    sizes = {"width": width(text), "length": len(text)}
    over = [
        (sizes[measure], limits[measure])
        for measure in sizes
        if sizes[measure] > limits.get(measure, MAX_CHARACTERS)
    ]
    over += [(len(text), limits["shortest"])] if len(text) < limits.get("shortest", 0) else []
    source = f"{channel} ({channel_rules(channel).get('certainty', 'H')})"
    return [
        Problem(
            "length",
            0,
            len(text),
            text,
            say("checks.length", size=size, limit=limit),
            say("checks.length_fix"),
            source,
        )
        for size, limit in over
    ]


def check_rules(text: str, channel: str, piece: str, say: Wording) -> list[Problem]:
    """What the channel's rules object to. With the piece `any`, limits of length are not applied."""
    # Folding would turn ™ into a letter.
    folded = "".join(
        char if char in "™®" else plain for char, plain in zip(text, fold(text), strict=True)
    )
    problems = _length_problems(text, channel, piece, say)
    for rule in _book()["rules"]:
        if channel in rule.get("channels", [channel]) and piece in rule.get("pieces", [piece]):
            exempt = [match.span() for match in re.finditer(rule.get("unless", "(?!)"), folded)]
            source = f"{rule['source']} ({rule['certainty']}, {rule['date']})"
            problems += [
                Problem(
                    rule["id"],
                    *match.span(),
                    text[match.start() : match.end()],
                    rule["reason"][say.language],
                    rule["fix"][say.language],
                    source,
                )
                for match in re.finditer(rule["pattern"], folded)
                if not any(start <= match.start() and match.end() <= end for start, end in exempt)
            ]
    return sorted(problems, key=lambda problem: problem.start)


class Problems(list[Problem]):
    """The problems found. An empty list does not mean that the text complies with the law."""

    def __init__(self, problems: Sequence[Problem], text: str, say: Wording) -> None:
        super().__init__(problems)
        self.text, self.say = text, say

    def _repr_html_(self) -> str:
        verdict = self.say("checks.found" if self else "checks.none", count=len(self))
        return fragment("problems", text=self.text, found=self, verdict=verdict)


def as_list(items: str | Sequence[str] | dict[str, Any] | None) -> list[str]:
    """One fact or remedy, several, or a dict of them."""
    if isinstance(items, dict):
        return [f"{key}: {value}" for key, value in items.items()]
    return [
        item.strip()
        for item in (re.split("[\n;；]", items) if isinstance(items, str) else items or ())
        if item.strip()
    ]


def check_copy(
    text: str,
    channel: str = "general",
    *,
    piece: str = "any",
    evidence: Result | None = None,
    facts: str | Sequence[str] | None = None,
    language: str | None = None,
) -> Problems:
    """Pre-check your own copy. `piece="title"` adds a piece's own limits; `evidence` checks facts."""
    pieces = ("any", *LINES, *REPLIES, *channel_rules(channel)["pieces"])
    if piece not in pieces:
        raise ValueError(f"piece={piece!r} is not one of: {', '.join(pieces)}.")
    if len(text) > MAX_CHARACTERS:
        raise ValueError(
            f"The text has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}. Check it in parts."
        )
    say = Wording(language or ("zh" if re.search("[一-鿿]", text) else "en"))
    problems = check_rules(text, channel, piece, say)
    if evidence is not None:
        findings = [
            item
            for part in (evidence, *evidence.sections)
            for item in part.findings
            if item.kind not in (*LINES, *REPLIES, "piece")
        ]
        data = evidence.data.loc[evidence.rows] if len(evidence.data) else pd.DataFrame()
        ground = Ground(
            findings,
            data,
            [*as_list(facts), *evidence.extras.get("facts", ())],
            evidence.extras.get("name", " "),
        )
        problems += (
            check_reply(text, evidence.extras.get("remedies", ()), ground, say)
            if piece in REPLIES
            else check_facts(text, None, ground, say)
        )
    return Problems(problems, text, say)
