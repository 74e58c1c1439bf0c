"""The competitor's charts: the aspect matrix, the gaps and the positioning map."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.render import charts
from reviewkit.reviews.view import Reviews
from reviewkit.stats.gaps import MIN_REVIEWS
from reviewkit.wording import shorten

_VERDICT_COLOURS = {"ahead": charts.BLUE, "behind": charts.RED}


def _side_colours(reviews: Reviews, names: list[str]) -> list[str]:
    """A brand's colour follows its size in the whole set, so that every view agrees."""
    order = list(dict.fromkeys([*reviews.source.brands[:50], *names]))
    return [charts.PALETTE[order.index(name) % len(charts.PALETTE)] for name in names]


def _gaps(
    reviews: Reviews, gaps: list[Any], focus: str | None, title: str
) -> dict[str, charts.Chart]:
    """The clearest gaps, in points."""
    say = reviews.say
    shown = sorted(
        (gap for gap in gaps if (gap.difference > 0 or focus) and not math.isnan(gap.q)),
        key=lambda gap: (
            gap.verdict not in _VERDICT_COLOURS,
            -abs(gap.difference) / (gap.high - gap.low) ** 0.5,
        ),
    )[:14]
    if not shown:
        return {}
    shown.sort(key=lambda gap: -gap.difference)
    points = [
        {name: 100 * getattr(gap, name) for name in ("difference", "low", "high")} for gap in shown
    ]
    labels = [
        f"{reviews.aspect_name(gap.aspect)} · "
        + (
            shorten(gap.rival, 18)
            if focus
            else f"{shorten(gap.side, 12)} – {shorten(gap.rival, 12)}"
        )
        for gap in shown
    ]
    hover = [
        say("competitor.gap_hover", **vars(gap) | own | {"verdict": say.term(gap.verdict)})
        for gap, own in zip(shown, points, strict=True)
    ]
    colours = [_VERDICT_COLOURS.get(gap.verdict, charts.GREY) for gap in shown]
    return {
        "gaps": charts.intervals(
            title,
            labels,
            pd.DataFrame(points),
            "difference",
            colours,
            hover,
            say("competitor.axis"),
        )
    }


def _matrix(reviews: Reviews, grid: list[list[Any]], title: str) -> charts.Chart:
    rows = sorted(grid, key=lambda row: -sum(cell.praise + cell.complaints for cell in row))[:14]
    net = pd.DataFrame(
        [[cell.net for cell in row] for row in rows],
        [reviews.aspect_name(row[0].aspect) for row in rows],
        [cell.side for cell in rows[0]],
    )
    return charts.matrix(
        title,
        net,
        [
            [f"{100 * cell.net:+.0f}".replace("-0", "0").replace("+0", "0") for cell in row]
            for row in rows
        ],
        [[reviews.say("competitor.cell", **vars(cell)) for cell in row] for row in rows],
    )


def _positioning(reviews: Reviews, across: list[Any], up: list[Any]) -> charts.Chart:
    say, names = reviews.say, [cell.side for cell in across]
    aspects = [reviews.aspect_name(row[0].aspect) for row in (across, up)]
    return charts.scatter(
        say("competitor.positioning", aspects=say.join(aspects)),
        [100 * cell.net for cell in across],
        [100 * cell.net for cell in up],
        names,
        [cell.reviews for cell in across],
        _side_colours(reviews, names),
        [f"{cell.side}: {cell.reviews:,}" for cell in across],
        (say("competitor.net", aspect=aspects[0]), say("competitor.net", aspect=aspects[1])),
        "",
    )


def draw(
    reviews: Reviews,
    gaps: list[Any],
    cells: Mapping[tuple[str, str], Any],
    focus: str | None,
    tally: str,
) -> dict[str, charts.Chart]:
    drawn, by_aspect = _gaps(reviews, gaps, focus, tally), dict[str, list[Any]]()
    for cell in cells.values():
        if cell.reviews >= MIN_REVIEWS:
            by_aspect.setdefault(cell.aspect, []).append(cell)
    grid = [row for _, row in sorted(by_aspect.items()) if len(row) > 1]
    widest = sorted(grid, key=lambda row: -np.ptp([cell.net for cell in row]))[:2]
    if widest:
        key = "competitor.matrix_quota" if reviews.quota else "competitor.matrix"
        drawn["matrix"] = _matrix(
            reviews, grid, reviews.say(key, aspect=reviews.aspect_name(widest[0][0].aspect))
        )
    if len(widest) == 2:
        drawn["positioning"] = _positioning(reviews, *widest)
    return drawn
