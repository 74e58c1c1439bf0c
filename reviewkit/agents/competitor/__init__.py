"""Brands, products or any other groups side by side, with verdicts that the data can bear."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import pandas as pd

from reviewkit.agents.common import Part, under
from reviewkit.agents.competitor.drawing import draw
from reviewkit.agents.competitor.measure import measure, point_behind, point_shares, with_shares
from reviewkit.agents.competitor.sides import Sides, choose_sides, side_table, side_warnings
from reviewkit.agents.evidence import finding
from reviewkit.agents.opinions import POLARITY, opinions_on, subject_name
from reviewkit.agents.registry import register
from reviewkit.agents.scope import Focus, focus_and_rivals
from reviewkit.agents.wishes import wishes
from reviewkit.content import Finding
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.wording import shorten

_OPENINGS = "side rival aspect complaint_share our_share"
_UNMET = "phrase reviews sides quote"


def _labelled(item: Finding, sides: Sides) -> Finding:
    """Each quotation says whose buyer wrote it."""
    quotes = [
        replace(quote, source=sides.reviews.short_name(sides.rows.side[quote.id]))
        for quote in item.quotes
    ]
    return replace(item, quotes=tuple(quotes))


def _counted(gap: Any) -> tuple[str, str, str]:
    """The winner's praise or the loser's complaints, whichever makes more of the gap: which it
    is, the side with more of it, and the other."""
    winner, loser = (gap.side, gap.rival) if gap.verdict == "ahead" else (gap.rival, gap.side)
    praise = gap.our_praise - gap.their_praise
    complaints = gap.their_complaints - gap.our_complaints
    if (praise > complaints) == (gap.verdict == "ahead"):
        return "praise", winner, loser
    return "complaints", loser, winner


def _because(sides: Sides, point: Any) -> str:
    if point is None:
        return ""
    return sides.reviews.say(
        "competitor.because_quota" if sides.reviews.quota else "competitor.because",
        name=point.name,
        count=point.reviews,
        more=sides.reviews.short_name(point.side),
        more_share=point.share,
        less=sides.reviews.short_name(point.side_less),
        less_share=point.share_less,
    )


def _gap_finding(sides: Sides, gap: Any, points: pd.DataFrame) -> Finding:
    reviews = sides.reviews
    say = reviews.say
    counted, more, less = _counted(gap)
    point = point_behind(points, gap.aspect, POLARITY[counted], more, less)
    claim = say(
        f"competitor.{gap.verdict}",
        side=sides.called(gap.side, gap.scope),
        rival=sides.called(gap.rival, gap.scope),
        aspect=reviews.aspect_name(gap.aspect),
    )
    low, high = sorted([100 * abs(gap.low), 100 * abs(gap.high)])
    text = [say("competitor.claim", claim=claim), _because(sides, point)]
    if point is None and not reviews.quota:
        ours = getattr(gap, f"our_{counted}")
        theirs = getattr(gap, f"their_{counted}")
        text.append(say(f"competitor.by_{counted}", ours=ours, theirs=theirs))
    text.append(say("competitor.gap", points=100 * abs(gap.difference), low=low, high=high))
    if gap.others:
        text.append(say("competitor.also", count=gap.others))
    ids = sides.ids(more)
    evidence = opinions_on(reviews, point.point if point else gap.aspect, POLARITY[counted], ids)
    figures = {name: getattr(gap, name) for name in ("side", "rival", "difference", "low", "high")}
    figures |= {
        "claim": claim,
        "name": point.name if point else None,
        "counted": counted,
        "whose": more,
    }
    found = finding(
        reviews, say.sentences(*text), gap.verdict, evidence, len(ids), gap.aspect, **figures
    )
    return _labelled(found, sides)


def _largest_rival_first(sides: Sides, gaps: pd.DataFrame, then: pd.Series) -> pd.DataFrame:
    """`names` are in order of size, after any focus."""
    rank = pd.Series(range(len(sides.names)), sides.names)
    ranked = gaps.assign(rank=gaps.side.map(rank) + gaps.rival.map(rank), then=then)
    return ranked.sort_values(["rank", "then"], ascending=[True, False], ignore_index=True)


def _verdicts(sides: Sides, gaps: pd.DataFrame, points: pd.DataFrame) -> list[Finding]:
    """One gap for each aspect in each direction: with the largest rival, the surest first."""
    clear = gaps[gaps.verdict.isin(["ahead", "behind"] if sides.focus else ["ahead"])]
    clear = clear.assign(
        others=clear.groupby(["side", "aspect", "verdict"]).rival.transform("size") - 1
    )
    ranked = _largest_rival_first(sides, clear, clear[["low", "high"]].abs().min(axis=1))
    told = ranked.drop_duplicates(["aspect", "verdict"]).head(12)
    return [_gap_finding(sides, gap, points) for gap in told.itertuples()]


def _opening_finding(sides: Sides, gap: Any, points: pd.DataFrame) -> Finding:
    reviews = sides.reviews
    point = point_behind(points, gap.aspect, "negative", gap.rival, gap.side)
    subject = point.point if point else gap.aspect
    ours = point.share_less if point else gap.our_complaints
    text = reviews.say(
        "competitor.opening",
        rival=sides.called(gap.rival, gap.scope),
        aspect=subject_name(reviews, subject),
        share=point.share if point else gap.their_complaints,
        ours=ours,
        side=sides.called(gap.side),
    )
    ids = sides.ids(gap.rival)
    evidence = opinions_on(reviews, subject, "negative", ids)
    figures = {"rival": gap.rival, "ours": ours, "name": point.name if point else None}
    return _labelled(
        finding(reviews, text, "opening", evidence, len(ids), gap.aspect, **figures), sides
    )


def _openings(sides: Sides, gaps: pd.DataFrame, points: pd.DataFrame) -> Part:
    """Where a side is clearly ahead because the rival's buyers complain."""
    many = (gaps.their_complaints >= 0.02) & (gaps.their_count >= 5)
    more = gaps.their_complaints >= 1.5 * gaps.our_complaints
    found = gaps[(gaps.verdict == "ahead") & many & more]
    found = _largest_rival_first(sides, found, found.their_complaints)
    table = found.assign(complaint_share=found.their_complaints, our_share=found.our_complaints)
    told = found.drop_duplicates("aspect").head(3 if sides.focus and not sides.reviews.quota else 0)
    findings = [_opening_finding(sides, gap, points) for gap in told.itertuples()]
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
        row = {"phrase": group.name, "sides": reach, "quote": shorten(own.text.iloc[0], 90)}
        listed.append(row | {"reviews": len(own)})
        text = reviews.say("competitor.unmet", count=len(own), **row)
        findings.append(
            _labelled(finding(reviews, text, "unmet", own, len(sides.rows), group.name), sides)
        )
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
    """With a focus, its first lead and its first lag; otherwise the first two gaps."""
    say = sides.reviews.say
    leads = verdicts[:2]
    if sides.focus:
        first = {item.kind: item for item in reversed(verdicts)}
        leads = [first[kind] for kind in sorted(first)]
    claims = []
    for item in leads:
        key = (
            f"competitor.claim_{item.figures['counted']}"
            if item.figures["name"]
            else "competitor.claim"
        )
        claims.append(
            say(
                key,
                **{**item.figures, "whose": sides.reviews.short_name(item.figures["whose"], 24)},
            )
        )
    return say.sentences(*claims) or say("competitor.no_gap", count=len(sides.names))


def _under_headings(sides: Sides, findings: Sequence[Finding]) -> list[Finding]:
    """With a focus: its strengths, its weaknesses, its openings, and the rest."""
    if not sides.focus:
        return list(findings)
    say = sides.reviews.say
    kinds = ("ahead", "behind", "opening")
    grouped = []
    for kind in kinds:
        grouped += under(
            say(f"competitor.group_{kind}"), [item for item in findings if item.kind == kind]
        )
    rest = [item for item in findings if item.kind not in kinds]
    return grouped + under(say("competitor.group_other"), rest)


@register(
    scope=focus_and_rivals,
    tier="large",
    tables={
        "gaps": "side rival aspect difference low high q verdict scope",
        "points": "side point name polarity aspect reviews share",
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
    points = point_shares(sides)
    verdicts = _verdicts(sides, detailed, points)
    tally = _tally(sides, gaps)

    columns = ["side", "point", "name", "polarity", "aspect", "reviews", "share"]
    found = Part(verdicts[:6], {"gaps": gaps, "matrix": matrix, "points": points[columns]})
    found += _openings(sides, detailed, points) + Part([tally]) + _unmet(sides) + _voices(sides)
    counts = [(say.term(name), f"{count:,}") for name, count in tally.figures.items()]
    return Result(
        _headline(sides, verdicts),
        findings=_under_headings(sides, [*found.findings, *verdicts[6:]]),
        tables=found.tables,
        charts=draw(reviews, gaps, matrix, sides.focus, tally.text),
        key_figures=[(say("competitor.sides"), str(len(sides.names))), *counts],
        notes=side_warnings(sides, gaps),
        method=say("competitor.method"),
        shown=("sides", "openings", "unmet"),
    )
