"""From the agents' findings to the conclusions and ranked actions of a report."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from reviewkit.result import Finding, Result
from reviewkit.reviews.view import Reviews

MAX_ACTIONS = 6


def verified(result: Result, reviews: Reviews) -> list[Finding]:
    """The findings whose evidence adds up: distinct counted reviews, as many as claimed."""
    known = np.zeros(len(reviews.source.frame), bool)
    known[reviews.rows] = True

    def adds_up(item: Finding) -> bool:
        ids = np.array(item.ids, np.int64)
        if not len(ids):
            return not item.figures.get("count")
        distinct = ids.min() >= 0 and ids.max() < len(known) and np.bincount(ids).max() == 1
        return bool(
            distinct
            and known[ids].all()
            and item.figures.get("count", len(ids)) == len(ids) <= (item.denominator or len(ids))
        )

    return [item for item in result.findings if adds_up(item)]


def conclusions(results: Mapping[str, Result]) -> list[Finding]:
    """Each agent's headline. Its evidence is in its section."""
    return [
        Finding(result.headline, "conclusion", name)
        for name, result in results.items()
        if result.status in ("done", "partial") and name not in ("marketing", "needs")
    ]


def _candidates(
    findings: Mapping[str, list[Finding]], reviews: Reviews
) -> Iterator[tuple[int, Finding, str, str]]:
    """Urgency, the finding, the thing to do, and what speaks against it."""
    say = reviews.say
    praise = {
        item.subject: item.figures["praise"]
        for item in findings.get("sentiment", ())
        if "praise" in item.figures
    }

    def of_kind(agent: str, *kinds: str) -> list[Finding]:
        return [item for item in findings.get(agent, ()) if item.kind in kinds]

    for item in sorted(of_kind("alerts", "harm"), key=lambda item: -len(item.ids))[:1]:
        yield 0, item, say("report.do_harm"), say("report.against_harm")
    for place, item in enumerate(
        sorted(of_kind("alerts", "alert"), key=lambda item: not item.figures["ongoing"])[:2]
    ):
        state = "ongoing" if item.figures["ongoing"] else "over"
        yield (
            (1 if state == "ongoing" else 4) + 2 * place,
            item,
            say(f"report.do_{state}"),
            say(f"report.against_{state}", of=item.denominator),
        )
    for item in of_kind("alerts", "variant")[:1]:
        yield 2, item, say("report.do_variant"), say("report.against_variant", of=item.denominator)
    for place, item in enumerate(of_kind("drivers", "driver", "frequent")[:3]):
        doubts = (
            say(f"report.against_{item.kind}"),
            say("report.against_praise", count=praise[item.subject])
            if praise.get(item.subject)
            else "",
        )
        yield (
            2 + 2 * place,
            item,
            say("report.do_complaint", aspect=reviews.aspect_name(item.subject)),
            say.sentences(*doubts),
        )
    for item in of_kind("drivers", "chronic")[:1]:
        yield 5, item, say("report.do_chronic"), say("report.against_chronic")
    for item in [*of_kind("competitor", "behind")[:1], *of_kind("competitor", "opening")[:1]]:
        yield (
            3,
            item,
            say(f"report.do_{item.kind}", aspect=reviews.aspect_name(item.subject)),
            say("report.against_gap"),
        )


def actions(findings: Mapping[str, list[Finding]], reviews: Reviews) -> list[Finding]:
    """What to do, most urgent first, each with its evidence and what speaks against it."""
    ranked = sorted(_candidates(findings, reviews), key=lambda candidate: candidate[0])[
        :MAX_ACTIONS
    ]
    return [
        replace(
            item,
            kind="action",
            text=reviews.say(
                "report.action", rank=rank, do=do, evidence=item.text, against=against
            ),
            figures={**item.figures, "action": do, "finding": item.text, "against": against},
        )
        for rank, (_, item, do, against) in enumerate(ranked, 1)
    ]
