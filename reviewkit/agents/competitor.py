"""Brands, products or any other groups side by side, with verdicts that the data can bear."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents import competitor_charts
from reviewkit.agents.common import quota_levels, records
from reviewkit.agents.competitor_sides import Sides, choose_sides, side_table, side_warnings
from reviewkit.agents.evidence import finding, opinions_on
from reviewkit.agents.registry import register
from reviewkit.agents.signals import wishes
from reviewkit.errors import NeedsInput
from reviewkit.result import Finding, Result
from reviewkit.reviews.view import Reviews
from reviewkit.stats.gaps import both_ways, count_marks, find_gaps
from reviewkit.wording import shorten

_OPENINGS = "side rival aspect complaint_share our_share"


def _measure(sides: Sides) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The gaps, and each side's praise and complaints by aspect."""
    reviews, rows = sides.reviews, sides.rows
    places, side = reviews.places[rows.index], rows.side.array.codes
    praise, complaints = (reviews.marks(sign).T.take(places, axis=1) for sign in (1, -1))
    used = np.flatnonzero(praise.any(axis=1) | complaints.any(axis=1))
    if not len(used):
        raise NeedsInput(reviews.say("competitor.no_aspects"))
    praise, complaints = praise[used].T, complaints[used].T
    aspects, names = (
        pd.array(list(reviews.aspects.aspects), "str")[used],
        pd.array(sides.names, "str"),
    )
    product = side if rows.item.isna().all() and sides.by == "brand" else rows.item.array.codes + 1
    levels = quota_levels(reviews, rows)
    gaps = find_gaps(praise, complaints, side, product, levels, 0 if sides.focus else None)
    gaps = gaps if sides.focus else both_ways(gaps)
    gaps = gaps.assign(
        side=names.take(gaps.side), rival=names.take(gaps.rival), aspect=aspects.take(gaps.aspect)
    )

    # By side, star level and aspect.
    cell, shape = side.astype(np.int64) * 6 + levels, (len(names), 6, -1)
    size = np.bincount(cell, minlength=len(names) * 6).reshape(shape)
    liked, disliked = (
        count_marks(marks, cell, size.size).reshape(shape) for marks in (praise, complaints)
    )
    # Under a quota, take out what each side's mix of stars alone would give it.
    by_level = (liked - disliked).sum(axis=0) / np.maximum(size.sum(axis=0), 1)
    mix = size[..., 0] / size.sum(axis=1) - size[..., 0].sum(axis=0) / len(rows)
    net = (liked - disliked).sum(axis=1) / size.sum(axis=1) - mix @ by_level
    each_side, each_aspect = np.indices(net.shape).reshape(2, -1)
    return gaps, pd.DataFrame(
        {
            "side": names.take(each_side),
            "aspect": aspects.take(each_aspect),
            "reviews": size.sum(axis=(1, 2))[each_side],
            "praise": liked.sum(axis=1).ravel(),
            "complaints": disliked.sum(axis=1).ravel(),
            "net": net.ravel(),
        }
    )


def _cells(matrix: pd.DataFrame) -> dict[tuple[str, str], Any]:
    return {(cell.side, cell.aspect): cell for cell in records(matrix)}


def _gap_findings(
    sides: Sides, gaps: list[Any], cells: Mapping[tuple[str, str], Any]
) -> list[Finding]:
    """The surest gap of each aspect in each direction."""
    reviews, say, findings = sides.reviews, sides.reviews.say, []
    clear = [
        gap for gap in gaps if gap.verdict == "ahead" or (gap.verdict == "behind" and sides.focus)
    ]
    surest: dict[tuple[str, str], Any] = {}
    for gap in sorted(clear, key=lambda gap: -min(abs(gap.low), abs(gap.high))):
        surest.setdefault((gap.aspect, gap.verdict), gap)
    for gap in list(surest.values())[:12]:
        winner, loser = (gap.side, gap.rival) if gap.verdict == "ahead" else (gap.rival, gap.side)
        better, worse = (cells[name, gap.aspect] for name in (winner, loser))
        by_praise = (
            better.praise / better.reviews - worse.praise / worse.reviews
            > worse.complaints / worse.reviews - better.complaints / better.reviews
        )
        counted = "praise" if by_praise else "complaints"
        ours, theirs = (
            getattr(cell := cells[name, gap.aspect], counted) / cell.reviews
            for name in (gap.side, gap.rival)
        )
        low, high = sorted([abs(gap.low), abs(gap.high)])
        others = [
            each.rival
            for each in clear
            if each is not gap
            and (each.side, each.aspect, each.verdict) == (gap.side, gap.aspect, gap.verdict)
        ]
        claim = say(
            f"competitor.{gap.verdict}",
            side=sides.called(gap.side, gap.scope),
            rival=sides.called(gap.rival, gap.scope),
            aspect=reviews.aspect_name(gap.aspect),
        )
        text = say.sentences(
            say(
                "competitor.gap",
                claim=claim,
                points=100 * abs(gap.difference),
                low=100 * low,
                high=100 * high,
            ),
            "" if reviews.quota else say(f"competitor.by_{counted}", ours=ours, theirs=theirs),
            say("competitor.also", count=len(others)) if len(others) else "",
        )
        ids = sides.ids(winner if by_praise else loser)
        evidence = opinions_on(reviews, gap.aspect, 1 if by_praise else -1, ids)
        findings.append(
            finding(
                reviews,
                text,
                gap.verdict,
                evidence,
                len(ids),
                gap.aspect,
                claim=claim,
                side=gap.side,
                rival=gap.rival,
                difference=gap.difference,
                low=gap.low,
                high=gap.high,
            )
        )
    return findings


def _openings(
    sides: Sides, gaps: list[Any], cells: Mapping[tuple[str, str], Any]
) -> tuple[pd.DataFrame, list[Finding]]:
    """Where the focus is clearly ahead because the rival's buyers complain."""
    reviews, listed = sides.reviews, []
    for gap in (gap for gap in gaps if gap.verdict == "ahead"):
        own, other = (cells[name, gap.aspect] for name in (gap.side, gap.rival))
        ours, theirs = own.complaints / own.reviews, other.complaints / other.reviews
        if theirs >= max(0.02, 1.5 * ours) and other.complaints >= 5:
            listed.append((gap, theirs, ours))
    listed.sort(key=lambda opening: -opening[1])
    findings: dict[str, Finding] = {}
    for gap, theirs, ours in listed if sides.focus and not reviews.quota else ():
        if gap.aspect not in findings and len(findings) < 3:
            text = reviews.say(
                "competitor.opening",
                rival=sides.called(gap.rival, gap.scope),
                aspect=reviews.aspect_name(gap.aspect),
                share=theirs,
                ours=ours,
                side=sides.called(gap.side),
            )
            evidence = opinions_on(reviews, gap.aspect, -1, ids := sides.ids(gap.rival))
            findings[gap.aspect] = finding(
                reviews, text, "opening", evidence, len(ids), gap.aspect, rival=gap.rival, ours=ours
            )
    rows = [(gap.side, gap.rival, gap.aspect, *shares) for gap, *shares in listed]
    return pd.DataFrame(rows, columns=_OPENINGS.split()), list(findings.values())


def _unmet(sides: Sides) -> tuple[pd.DataFrame, list[Finding]]:
    """Wishes that the buyers of most sides make."""
    reviews, listed, findings = sides.reviews, [], list[Finding]()
    side_of = np.full(len(reviews.source.frame), -1)
    side_of[sides.rows.index] = sides.rows.side.array.codes
    for group in wishes(reviews):
        side = side_of[group.passages.review]
        found, reach = group.passages[side >= 0], len(set(side.tolist()) - {-1})
        if len(found) >= 3 and reach >= max(2, min(len(sides.names) * 0.75, 4)):
            quote = shorten(group.texts[side >= 0][0], 90)
            listed.append((group.phrase, len(found), reach, quote))
            if len(findings) < 2:
                text = reviews.say(
                    "competitor.unmet",
                    phrase=group.phrase,
                    count=len(found),
                    sides=reach,
                    quote=quote,
                )
                findings.append(
                    finding(reviews, text, "unmet", found, len(sides.rows), group.phrase)
                )
    return pd.DataFrame(listed, columns=["phrase", "reviews", "sides", "quote"]), findings


@register(
    tier="large",
    tables={
        "gaps": "side rival aspect difference low high q verdict scope",
        "sides": "side reviews",
        "matrix": "side aspect reviews praise complaints net",
        "openings": _OPENINGS,
        "unmet": "phrase reviews sides quote",
    },
)
def competitor(
    reviews: Reviews, focus: str | None = None, by: str | None = None, split: str | None = None
) -> Result:
    """Compare `focus` with its rivals, or all with all. `by` is any column; `split` is a date."""
    say, sides = reviews.say, choose_sides(reviews, focus, by, split)
    gaps, matrix = _measure(sides)
    listed, cells = records(gaps), _cells(matrix)
    table, verdicts = side_table(sides), _gap_findings(sides, listed, cells)
    (openings, opening_findings), (unmet, unmet_findings) = (
        _openings(sides, listed, cells),
        _unmet(sides),
    )
    tally = gaps.verdict.value_counts().reindex(
        ["ahead", "behind", "level", "too_few"], fill_value=0
    )
    if not sides.focus:
        tally = pd.Series(
            {"clear": tally.ahead, "level": tally.level // 2, "too_few": tally.too_few // 2}
        )
    leads = (
        list({item.kind: item for item in reversed(verdicts)}.values())
        if sides.focus
        else verdicts[:2]
    )
    headline = say.sentences(
        *(
            say("competitor.claim", claim=item.figures["claim"])
            for item in sorted(leads, key=lambda item: item.kind)
        )
    )
    overall = say(
        "competitor.tally",
        clear=tally.sum() - tally.level - tally.too_few,
        level=tally.level,
        unsure=tally.too_few,
        of=tally.sum(),
    )
    voices = [
        Finding(
            say("competitor.phrases", side=shorten(row.side), terms=say.quoted(row.phrases[:5])),
            "phrases",
            row.side,
            denominator=row.reviews,
        )
        for row in records(table)[:4]
        if row.phrases
    ]
    return Result(
        headline or say("competitor.no_gap", count=len(sides.names)),
        [
            *verdicts[:6],
            *opening_findings,
            Finding(overall, "tally", figures=dict(tally), denominator=len(sides.rows)),
            *unmet_findings,
            *voices,
            *verdicts[6:],
        ],
        {"gaps": gaps, "sides": table, "matrix": matrix, "openings": openings, "unmet": unmet},
        competitor_charts.draw(reviews, listed, cells, sides.focus, overall),
        [
            (say("competitor.sides"), str(len(sides.names))),
            *((say.term(str(name)), f"{count:,}") for name, count in tally.items()),
        ],
        side_warnings(sides, table, gaps),
        say("competitor.method"),
        shown=("sides", "openings", "unmet"),
    )
