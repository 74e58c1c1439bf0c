"""Brands, products or any other groups side by side, with verdicts that the data can bear."""

from typing import Any

import pandas as pd

from reviewkit.agents.common import Part
from reviewkit.agents.competitor.drawing import draw
from reviewkit.agents.competitor.measure import measure, with_shares
from reviewkit.agents.competitor.sides import Sides, choose_sides, side_table, side_warnings
from reviewkit.agents.evidence import finding
from reviewkit.agents.opinions import POLARITY, opinions_on
from reviewkit.agents.registry import register
from reviewkit.agents.scope import Focus, focus_and_rivals
from reviewkit.agents.signals import wishes
from reviewkit.content import Finding
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.wording import shorten

_OPENINGS = "side rival aspect complaint_share our_share"
_UNMET = "phrase reviews sides quote"


def _gap_finding(sides: Sides, gap: Any) -> Finding:
    """Its evidence is the winner's praise or the loser's complaints, whichever makes more of it."""
    reviews = sides.reviews
    say = reviews.say
    ahead = gap.verdict == "ahead"
    lead_in_praise = gap.our_praise - gap.their_praise
    lead_in_complaints = gap.their_complaints - gap.our_complaints
    by_praise = (
        lead_in_praise > lead_in_complaints if ahead else lead_in_praise < lead_in_complaints
    )
    counted = "praise" if by_praise else "complaints"
    claim = say(
        f"competitor.{gap.verdict}",
        side=sides.called(gap.side, gap.scope),
        rival=sides.called(gap.rival, gap.scope),
        aspect=reviews.aspect_name(gap.aspect),
    )
    low, high = sorted([100 * abs(gap.low), 100 * abs(gap.high)])
    text = [
        say("competitor.gap", claim=claim, points=100 * abs(gap.difference), low=low, high=high)
    ]
    if not reviews.quota:
        ours = getattr(gap, f"our_{counted}")
        theirs = getattr(gap, f"their_{counted}")
        text.append(say(f"competitor.by_{counted}", ours=ours, theirs=theirs))
    if gap.others:
        text.append(say("competitor.also", count=gap.others))
    ids = sides.ids(gap.side if ahead == by_praise else gap.rival)
    evidence = opinions_on(reviews, gap.aspect, POLARITY[counted], ids)
    figures = {name: getattr(gap, name) for name in ("side", "rival", "difference", "low", "high")}
    figures["claim"] = claim
    return finding(
        reviews, say.sentences(*text), gap.verdict, evidence, len(ids), gap.aspect, **figures
    )


def _verdicts(sides: Sides, gaps: pd.DataFrame) -> list[Finding]:
    """The surest gap of each aspect in each direction."""
    clear = gaps[gaps.verdict.isin(["ahead", "behind"] if sides.focus else ["ahead"])]
    clear = clear.assign(
        at_least=clear[["low", "high"]].abs().min(axis=1),
        others=clear.groupby(["side", "aspect", "verdict"]).rival.transform("size") - 1,
    )
    surest = clear.sort_values("at_least", ascending=False, kind="stable")
    surest = surest.drop_duplicates(["aspect", "verdict"]).head(12)
    return [_gap_finding(sides, gap) for gap in surest.itertuples()]


def _opening_finding(sides: Sides, gap: Any) -> Finding:
    reviews = sides.reviews
    text = reviews.say(
        "competitor.opening",
        rival=sides.called(gap.rival, gap.scope),
        aspect=reviews.aspect_name(gap.aspect),
        share=gap.their_complaints,
        ours=gap.our_complaints,
        side=sides.called(gap.side),
    )
    ids = sides.ids(gap.rival)
    evidence = opinions_on(reviews, gap.aspect, "negative", ids)
    figures = {"rival": gap.rival, "ours": gap.our_complaints}
    return finding(reviews, text, "opening", evidence, len(ids), gap.aspect, **figures)


def _openings(sides: Sides, gaps: pd.DataFrame) -> Part:
    """Where a side is clearly ahead because the rival's buyers complain."""
    many = (gaps.their_complaints >= 0.02) & (gaps.their_count >= 5)
    more = gaps.their_complaints >= 1.5 * gaps.our_complaints
    found = gaps[(gaps.verdict == "ahead") & many & more]
    found = found.sort_values("their_complaints", ascending=False, kind="stable", ignore_index=True)
    table = found.assign(complaint_share=found.their_complaints, our_share=found.our_complaints)
    told = found.drop_duplicates("aspect").head(3 if sides.focus and not sides.reviews.quota else 0)
    findings = [_opening_finding(sides, gap) for gap in told.itertuples()]
    return Part(findings, {"openings": table[_OPENINGS.split()]})


def _unmet(sides: Sides) -> Part:
    """Wishes that the buyers of most sides make."""
    reviews = sides.reviews
    listed = []
    findings = []
    for group in wishes(reviews):
        own = group.clauses.join(sides.rows.side, on="id").dropna(subset="side")
        reach = own.side.nunique()
        if len(own) < 3 or reach < max(2, min(len(sides.names) * 0.75, 4)):
            continue
        row = {"phrase": group.phrase, "sides": reach, "quote": shorten(own.text.iloc[0], 90)}
        listed.append(row | {"reviews": len(own)})
        text = reviews.say("competitor.unmet", count=len(own), **row)
        findings.append(finding(reviews, text, "unmet", own, len(sides.rows), group.phrase))
    return Part(findings[:2], {"unmet": pd.DataFrame(listed, columns=_UNMET.split())})


def _tally(sides: Sides, gaps: pd.DataFrame) -> Finding:
    counts = gaps.verdict.value_counts().reindex(
        ["ahead", "behind", "level", "too_few"], fill_value=0
    )
    tally = counts.to_dict()
    if not sides.focus:  # each gap is listed from both sides
        tally = {"clear": counts.ahead, "level": counts.level // 2, "too_few": counts.too_few // 2}
    total = sum(tally.values())
    text = sides.reviews.say(
        "competitor.tally",
        clear=total - tally["level"] - tally["too_few"],
        level=tally["level"],
        unsure=tally["too_few"],
        of=total,
    )
    return Finding(text, "tally", figures=tally, denominator=len(sides.rows))


def _voices(sides: Sides) -> Part:
    say = sides.reviews.say
    table = side_table(sides)
    findings = []
    for row in table.head(4).itertuples():
        if row.phrases:
            text = say(
                "competitor.phrases", side=shorten(row.side), terms=say.quoted(row.phrases[:5])
            )
            findings.append(Finding(text, "phrases", row.side, denominator=row.reviews))
    return Part(findings, {"sides": table})


def _headline(sides: Sides, verdicts: list[Finding]) -> str:
    """With a focus, its surest lead and its surest lag; otherwise the two surest gaps."""
    say = sides.reviews.say
    leads = verdicts[:2]
    if sides.focus:
        first = {item.kind: item for item in reversed(verdicts)}
        leads = [first[kind] for kind in sorted(first)]
    claims = [say("competitor.claim", claim=item.figures["claim"]) for item in leads]
    return say.sentences(*claims) or say("competitor.no_gap", count=len(sides.names))


@register(
    scope=focus_and_rivals,
    tier="large",
    tables={
        "gaps": "side rival aspect difference low high q verdict scope",
        "sides": "side reviews",
        "matrix": "side aspect reviews praise complaints net",
        "openings": _OPENINGS,
        "unmet": _UNMET,
    },
)
def competitor(
    reviews: Reviews, focus: Focus | None = None, by: str | None = None, split: str | None = None
) -> Result:
    say = reviews.say
    sides = choose_sides(reviews, focus, by, split)
    gaps, matrix = measure(sides)
    detailed = with_shares(gaps, matrix)
    verdicts = _verdicts(sides, detailed)
    tally = _tally(sides, gaps)

    found = Part(verdicts[:6], {"gaps": gaps, "matrix": matrix}) + _openings(sides, detailed)
    found += Part([tally]) + _unmet(sides) + _voices(sides) + Part(verdicts[6:])
    counts = [(say.term(name), f"{count:,}") for name, count in tally.figures.items()]
    return Result(
        _headline(sides, verdicts),
        findings=found.findings,
        tables=found.tables,
        charts=draw(reviews, gaps, matrix, sides.focus, tally.text),
        key_figures=[(say("competitor.sides"), str(len(sides.names))), *counts],
        notes=side_warnings(sides, gaps),
        method=say("competitor.method"),
        shown=("sides", "openings", "unmet"),
    )
