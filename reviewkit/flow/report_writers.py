"""A model's words for a report, each sentence checked: by one writer, or by a team."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from reviewkit.content import Finding
from reviewkit.llm.calls import together
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.running import current
from reviewkit.writing.narrative import Narrative, add_narrative, narrate

REVIEW_ROUNDS = 2
_STYLE = "Plain words for a shop manager. At most two sentences. Lead with the largest effect."


def _write_section(findings: Sequence[Finding], reviews: Reviews) -> Narrative:
    write = partial(narrate, findings[:5], reviews, "small", style=_STYLE)
    draft = write()
    for _ in range(REVIEW_ROUNDS):
        if not draft.rejected or draft.fault:
            break
        corrections = [{"sentence": text, "reason": reason} for _, text, reason in draft.rejected]
        again = write(corrections=corrections)
        # A refusal stays on record even when a later round mends it.
        if not again.rejected or again.fault:
            return replace(again, rejected=draft.rejected)
        draft = replace(again, rejected=tuple(dict.fromkeys((*draft.rejected, *again.rejected))))
    return draft


def _by_team(
    report: Result, findings: Mapping[str, Sequence[Finding]], reviews: Reviews
) -> Result | None:
    """None if a writer failed."""
    # One call is held back, so that the single writer can still work if the team spends the rest.
    with current().spending.holding_back():
        written = together(partial(_write_section, own, reviews) for own in findings.values())
    if any(draft.fault not in ("", "declined") for draft in written):
        return None
    drafts = dict(zip(findings, written, strict=True))
    texts = {name: reviews.say.sentences(*draft.sentences) for name, draft in drafts.items()}
    sections = [replace(part, narrative=texts.get(part.agent, "")) for part in report.sections]
    team = Narrative(
        sentences=tuple(sentence for draft in written for sentence in draft.sentences[:1]),
        cites=frozenset(f"{name} {cite}" for name in drafts for cite in drafts[name].cites),
        rejected=tuple(item for draft in written for item in draft.rejected),
        writer="team",
    )
    return add_narrative(replace(report, sections=sections), team, reviews.say)


def write(report: Result, reviews: Reviews, writers: str) -> Result:
    """The team falls back to the single writer."""
    findings = {
        part.agent: part.findings
        for part in report.sections
        if part.findings and part.agent != "marketing"
    }
    if writers == "team" and findings:
        if written := _by_team(report, findings, reviews):
            return written
        report = replace(report, notes=[*report.notes, reviews.say("report.team_fell_back")])
    leading = [own[rank] for rank in range(3) for own in findings.values() if rank < len(own)]
    return add_narrative(report, narrate(leading, reviews, "large"), reviews.say)
