"""From the agents' findings to the conclusions and ranked actions of a report."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from reviewkit.content import Finding
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.wording import Wording

MAX_ACTIONS = 6


def _adds_up(item: Finding, known: pd.Index) -> bool:
    ids = pd.Index(np.array(item.ids, np.int64))
    as_claimed = item.figures.get("count", len(ids)) == len(ids) <= (item.denominator or len(ids))
    return bool(as_claimed and ids.is_unique and (known.get_indexer(ids) >= 0).all())


def verified(result: Result) -> Result:
    """Only the findings whose evidence adds up: distinct reviews in scope, as many as claimed."""
    findings = [item for item in result.findings if _adds_up(item, result.data.index)]
    return replace(result, findings=findings)


def conclusions(results: Mapping[str, Result]) -> list[Finding]:
    """Each agent's headline. Its evidence is in its section."""
    return [
        Finding(result.headline, "conclusion", name)
        for name, result in results.items()
        if result.status in ("done", "partial") and name not in ("marketing", "needs")
    ]


@dataclass(frozen=True)
class _Action:
    urgency: int  # 0 comes first
    evidence: Finding
    do: str
    against: str


def _of_kind(results: Mapping[str, Result], agent: str, *kinds: str) -> list[Finding]:
    findings = results[agent].findings if agent in results else ()
    return [item for item in findings if item.kind in kinds]


def _from_alerts(results: Mapping[str, Result], say: Wording) -> Iterator[_Action]:
    if harm := _of_kind(results, "alerts", "harm"):
        worst = max(harm, key=lambda item: len(item.ids))
        yield _Action(0, worst, say("report.do_harm"), say("report.against_harm"))
    alerts = sorted(
        _of_kind(results, "alerts", "alert"), key=lambda item: not item.figures["ongoing"]
    )
    for place, item in enumerate(alerts[:2]):
        state, urgency = ("ongoing", 1) if item.figures["ongoing"] else ("over", 4)
        against = say(f"report.against_{state}", of=item.denominator)
        yield _Action(urgency + 2 * place, item, say(f"report.do_{state}"), against)
    for item in _of_kind(results, "alerts", "variant")[:1]:
        against = say("report.against_variant", of=item.denominator)
        yield _Action(2, item, say("report.do_variant"), against)


def _from_drivers(results: Mapping[str, Result], reviews: Reviews) -> Iterator[_Action]:
    say = reviews.say
    praised = {item.subject: len(item.ids) for item in _of_kind(results, "sentiment", "praise")}
    for place, item in enumerate(_of_kind(results, "drivers", "driver", "frequent")[:3]):
        against = say(f"report.against_{item.kind}")
        if item.subject in praised:
            against = say.sentences(
                against, say("report.against_praise", count=praised[item.subject])
            )
        do = say("report.do_complaint", aspect=reviews.aspect_name(item.subject))
        yield _Action(2 + 2 * place, item, do, against)
    for item in _of_kind(results, "drivers", "chronic")[:1]:
        yield _Action(5, item, say("report.do_chronic"), say("report.against_chronic"))


def _from_competitor(results: Mapping[str, Result], reviews: Reviews) -> Iterator[_Action]:
    for kind in ("behind", "opening"):
        for item in _of_kind(results, "competitor", kind)[:1]:
            do = reviews.say(f"report.do_{kind}", aspect=reviews.aspect_name(item.subject))
            yield _Action(3, item, do, reviews.say("report.against_gap"))


def actions(results: Mapping[str, Result], reviews: Reviews) -> list[Finding]:
    """What to do, most urgent first, each with its evidence and what speaks against it."""
    candidates = [
        *_from_alerts(results, reviews.say),
        *_from_drivers(results, reviews),
        *_from_competitor(results, reviews),
    ]
    candidates.sort(key=lambda action: action.urgency)
    findings = []
    for rank, action in enumerate(candidates[:MAX_ACTIONS], 1):
        item = action.evidence
        text = reviews.say(
            "report.action", rank=rank, do=action.do, evidence=item.text, against=action.against
        )
        figures = {"action": action.do, "finding": item.text, "against": action.against}
        findings.append(
            replace(item, kind="action", text=text, figures={**item.figures, **figures})
        )
    return findings
