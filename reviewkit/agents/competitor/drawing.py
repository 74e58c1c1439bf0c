"""The competitor's charts: the gaps, the aspect matrix and the positioning map."""

import pandas as pd

from reviewkit.render import charts
from reviewkit.reviews.view import Reviews
from reviewkit.stats.gaps import MIN_REVIEWS
from reviewkit.wording import shorten

_VERDICT_COLOURS = {"ahead": charts.BLUE, "behind": charts.RED}
_ROWS = 14


def _side_colours(reviews: Reviews, names: list[str]) -> list[str]:
    """A brand's colour follows its size in the whole set, so that every view agrees."""
    order = list(dict.fromkeys([*reviews.brands[:50], *names]))
    return [charts.PALETTE[order.index(name) % len(charts.PALETTE)] for name in names]


def _clearest(gaps: pd.DataFrame, focus: str | None) -> pd.DataFrame:
    """In points, the largest first."""
    tested = gaps[gaps.q.notna() & ((gaps.difference > 0) | bool(focus))]
    tested = tested.assign(
        clear=tested.verdict.isin(_VERDICT_COLOURS),
        weight=tested.difference.abs() / (tested.high - tested.low) ** 0.5,
    )
    shown = tested.sort_values(["clear", "weight"], ascending=False).head(_ROWS)
    shown[["difference", "low", "high"]] *= 100
    return shown.sort_values("difference", ascending=False, kind="stable")


def _gaps(reviews: Reviews, gaps: pd.DataFrame, focus: str | None, title: str) -> charts.Chart:
    say = reviews.say
    labels = []
    hover = []
    for gap in gaps.to_dict("records"):
        pair = f"{shorten(gap['side'], 12)} – {shorten(gap['rival'], 12)}"
        against = shorten(gap["rival"], 18) if focus else pair
        labels.append(f"{reviews.aspect_name(gap['aspect'])} · {against}")
        hover.append(say("competitor.gap_hover", **gap | {"verdict": say.term(gap["verdict"])}))
    colours = [_VERDICT_COLOURS.get(verdict, charts.GREY) for verdict in gaps.verdict]
    return charts.intervals(
        title, labels, gaps, "difference", colours, hover, say("competitor.axis")
    )


def _points(net: float) -> str:
    points = round(100 * net)
    return f"{points:+}" if points else "0"


def _matrix(reviews: Reviews, cells: pd.DataFrame, title: str) -> charts.Chart:
    opinions = (cells.praise + cells.complaints).groupby(cells.aspect).sum()
    aspects = opinions.sort_values(ascending=False, kind="stable").index[:_ROWS]
    hover = [reviews.say("competitor.cell", **cell) for cell in cells.to_dict("records")]
    grid = cells.assign(hover=hover).pivot(index="aspect", columns="side").loc[aspects]
    sides = cells.side.unique()
    net = grid["net"][sides].rename(index=reviews.aspect_name)
    texts = net.map(_points).to_numpy().tolist()
    return charts.matrix(title, net, texts, grid["hover"][sides].to_numpy().tolist())


def _positioning(reviews: Reviews, cells: pd.DataFrame, aspects: list[str]) -> charts.Chart:
    say = reviews.say
    across, up = (cells[cells.aspect == aspect] for aspect in aspects)
    names = [reviews.aspect_name(aspect) for aspect in aspects]
    return charts.scatter(
        say("competitor.positioning", aspects=say.join(names)),
        100 * across.net,
        100 * up.net,
        list(across.side),
        across.reviews,
        _side_colours(reviews, list(across.side)),
        [f"{cell.side}: {cell.reviews:,}" for cell in across.itertuples()],
        (say("competitor.net", aspect=names[0]), say("competitor.net", aspect=names[1])),
        "",
    )


def draw(
    reviews: Reviews, gaps: pd.DataFrame, matrix: pd.DataFrame, focus: str | None, tally: str
) -> dict[str, charts.Chart]:
    drawn = {}
    if len(clearest := _clearest(gaps, focus)):
        drawn["gaps"] = _gaps(reviews, clearest, focus, tally)
    cells = matrix[matrix.reviews >= MIN_REVIEWS]
    if cells.side.nunique() < 2:
        return drawn
    net = cells.groupby("aspect").net
    widest = (net.max() - net.min()).nlargest(2).index.tolist()
    key = "competitor.matrix_quota" if reviews.quota else "competitor.matrix"
    drawn["matrix"] = _matrix(
        reviews, cells, reviews.say(key, aspect=reviews.aspect_name(widest[0]))
    )
    if len(widest) == 2:
        drawn["positioning"] = _positioning(reviews, cells, widest)
    return drawn
