"""Brands, products or any other groups side by side, with verdicts that the data can bear."""

import numpy as np
import pandas as pd

from reviewkit.agents import competitor_charts
from reviewkit.agents.common import (
    finding,
    opinions_on,
    quota_levels,
)
from reviewkit.agents.competitor_sides import Sides, choose_sides, side_table, side_warnings
from reviewkit.agents.registry import register
from reviewkit.agents.signals import wishes
from reviewkit.errors import NeedsInput
from reviewkit.result import Finding, Result
from reviewkit.reviews.view import Reviews
from reviewkit.stats.gaps import find_gaps
from reviewkit.wording import shorten

_FLIPPED = {"ahead": "behind", "behind": "ahead"}


def _measure(sides: Sides) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The gaps, and each side's praise and complaints by aspect."""
    reviews, rows = sides.reviews, sides.rows
    inside = reviews.readable.index.isin(rows.index)
    praise, complaints = reviews.marks(1)[inside], reviews.marks(-1)[inside]
    used = np.flatnonzero((praise | complaints).any(axis=0))
    aspects, praise, complaints = (
        np.array(list(reviews.aspects.aspects))[used],
        praise[:, used],
        complaints[:, used],
    )
    if not len(used):
        raise NeedsInput(reviews.say("competitor.no_aspects"))
    side = rows.side.cat.codes.to_numpy()
    product = (
        side
        if rows.item.isna().all() and sides.by == "brand"
        else rows.item.cat.codes.to_numpy() + 1
    )
    levels = quota_levels(reviews, rows)
    gaps = find_gaps(praise, complaints, side, product, levels, 0 if sides.focus else None)
    if not sides.focus:
        mirrored = gaps.assign(
            side=gaps.rival,
            rival=gaps.side,
            difference=-gaps.difference,
            low=-gaps.high,
            high=-gaps.low,
            verdict=gaps.verdict.replace(_FLIPPED),
        )
        gaps = pd.concat([gaps, mirrored]).sort_values(
            ["side", "rival", "aspect"], ignore_index=True
        )
    names = np.array(sides.names)
    gaps = gaps.assign(side=names[gaps.side], rival=names[gaps.rival], aspect=aspects[gaps.aspect])
    matrix = pd.concat(
        pd.DataFrame(
            {
                "side": name,
                "aspect": aspects,
                "reviews": np.sum(side == code),
                "praise": praise[side == code].sum(axis=0),
                "complaints": complaints[side == code].sum(axis=0),
            }
        )
        for code, name in enumerate(sides.names)
    )
    # Under a quota, take out what each side's mix of stars alone would give it.
    by_level = pd.DataFrame(praise.view(np.int8) - complaints.view(np.int8)).groupby(levels).mean()
    mix = (
        pd.Series(levels)
        .groupby(side)
        .value_counts(normalize=True)
        .unstack(fill_value=0)[by_level.index]
    )
    from_mix = (
        mix - np.bincount(levels)[mix.columns] / len(levels)
    ).to_numpy() @ by_level.to_numpy()
    net = (matrix.praise - matrix.complaints) / matrix.reviews - from_mix.ravel()
    return gaps, matrix.assign(net=net).reset_index(drop=True)


def _gap_findings(sides: Sides, gaps: pd.DataFrame, matrix: pd.DataFrame) -> list[Finding]:
    """The surest gap of each aspect in each direction."""
    reviews, say, cells = sides.reviews, sides.reviews.say, matrix.set_index(["side", "aspect"])
    clear = gaps[gaps.verdict.isin(["ahead", "behind"] if sides.focus else ["ahead"])]
    clear = clear.assign(sure=np.minimum(clear.low.abs(), clear.high.abs())).sort_values(
        "sure", ascending=False, kind="stable"
    )
    findings = []
    for gap in clear.drop_duplicates(["aspect", "verdict"]).head(12).itertuples():
        winner, loser = (gap.side, gap.rival) if gap.verdict == "ahead" else (gap.rival, gap.side)
        better, worse = (cells.loc[(name, gap.aspect)] for name in (winner, loser))
        by_praise = (
            better.praise / better.reviews - worse.praise / worse.reviews
            > worse.complaints / worse.reviews - better.complaints / better.reviews
        )
        counted = "praise" if by_praise else "complaints"
        ours, theirs = (
            (cell := cells.loc[(name, gap.aspect)])[counted] / cell.reviews
            for name in (gap.side, gap.rival)
        )
        low, high = sorted([abs(gap.low), abs(gap.high)])
        others = clear.rival[
            (clear.aspect == gap.aspect)
            & (clear.verdict == gap.verdict)
            & (clear.side == gap.side)
            & (clear.rival != gap.rival)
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
    sides: Sides, gaps: pd.DataFrame, matrix: pd.DataFrame
) -> tuple[pd.DataFrame, list[Finding]]:
    """Where the focus is clearly ahead because the rival's buyers complain."""
    reviews, rates = (
        sides.reviews,
        matrix.assign(complaint_share=matrix.complaints / matrix.reviews),
    )
    theirs = rates[["side", "aspect", "complaints", "complaint_share"]].rename(
        columns={"side": "rival"}
    )
    ours = rates[["side", "aspect", "complaint_share"]].rename(
        columns={"complaint_share": "our_share"}
    )
    table = gaps[gaps.verdict == "ahead"].merge(theirs).merge(ours)
    table = table[
        (table.complaint_share >= np.maximum(0.02, 1.5 * table.our_share)) & (table.complaints >= 5)
    ].sort_values("complaint_share", ascending=False)
    findings = [
        finding(reviews, reviews.say("competitor.opening", rival=sides.called(row.rival, row.scope), aspect=reviews.aspect_name(row.aspect), share=row.complaint_share, ours=row.our_share, side=sides.called(row.side)),
                "opening", opinions_on(reviews, row.aspect, -1, sides.ids(row.rival)), len(sides.ids(row.rival)), row.aspect, rival=row.rival, ours=row.our_share)
        for row in table.drop_duplicates("aspect").head(3 if sides.focus and not reviews.quota else 0).itertuples()
    ]  # fmt: skip
    return table[["side", "rival", "aspect", "complaint_share", "our_share"]].reset_index(
        drop=True
    ), findings


def _unmet(sides: Sides) -> tuple[pd.DataFrame, list[Finding]]:
    """Wishes that the buyers of most sides make."""
    reviews, listed, findings = sides.reviews, [], []
    for phrase, rows in wishes(reviews):
        rows = rows[rows.review.isin(sides.rows.index)]
        reach = sides.rows.side[rows.review].nunique()
        if len(rows) >= 3 and reach >= max(2, min(len(sides.names) * 0.75, 4)):
            listed.append((phrase, len(rows), reach, shorten(rows.text.iloc[0], 90)))
            findings.append(
                finding(
                    reviews,
                    reviews.say(
                        "competitor.unmet",
                        phrase=phrase,
                        count=len(rows),
                        sides=reach,
                        quote=listed[-1][3],
                    ),
                    "unmet",
                    rows,
                    len(sides.rows),
                    phrase,
                )
            )
    return pd.DataFrame(listed, columns=["phrase", "reviews", "sides", "quote"]), findings[:2]


@register(
    tier="large",
    tables={
        "gaps": "side rival aspect difference low high q verdict scope",
        "sides": "side reviews",
        "matrix": "side aspect reviews praise complaints net",
        "openings": "side rival aspect complaint_share our_share",
        "unmet": "phrase reviews sides quote",
    },
)
def competitor(
    reviews: Reviews, focus: str | None = None, by: str | None = None, split: str | None = None
) -> Result:
    """Compare `focus` with its rivals, or all with all. `by` is any column; `split` is a date."""
    say, sides = reviews.say, choose_sides(reviews, focus, by, split)
    gaps, matrix = _measure(sides)
    table, verdicts = side_table(sides), _gap_findings(sides, gaps, matrix)
    (openings, opening_findings), (unmet, unmet_findings) = (
        _openings(sides, gaps, matrix),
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
        for row in table.head(4).itertuples()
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
        competitor_charts.draw(reviews, sides.rows, gaps, matrix, sides.focus, overall),
        [
            (say("competitor.sides"), str(len(sides.names))),
            *((say.term(str(name)), f"{count:,}") for name, count in tally.items()),
        ],
        side_warnings(sides, table, gaps),
        say("competitor.method"),
        shown=("sides", "openings", "unmet"),
    )
