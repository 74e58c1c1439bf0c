"""The competitor's charts: the aspect matrix, the gaps and the positioning map."""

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


def _matrix(reviews: Reviews, matrix: pd.DataFrame, title: str) -> charts.Chart:
    aspects = (matrix.praise + matrix.complaints).groupby(matrix.aspect).sum().nlargest(14).index
    cells = matrix.assign(
        text=[f"{100 * net:+.0f}".replace("-0", "0").replace("+0", "0") for net in matrix.net],
        hover=[reviews.say("competitor.cell", **row) for row in matrix.to_dict("records")],
    )
    net, text, hover = (
        cells.pivot(index="aspect", columns="side", values=name).loc[aspects, matrix.side.unique()]
        for name in ("net", "text", "hover")
    )
    return charts.matrix(
        title,
        net.rename(index=reviews.aspect_name),
        text.to_numpy().tolist(),
        hover.to_numpy().tolist(),
    )


def draw(
    reviews: Reviews,
    rows: pd.DataFrame,
    gaps: pd.DataFrame,
    matrix: pd.DataFrame,
    focus: str | None,
    tally: str,
) -> dict[str, charts.Chart]:
    say, drawn = reviews.say, {}
    shown = gaps[((gaps.difference > 0) | bool(focus)) & gaps.q.notna()]
    shown = shown.assign(
        clear=shown.verdict.isin(list(_VERDICT_COLOURS)),
        size=shown.difference.abs() / (shown.high - shown.low) ** 0.5,
    )
    shown = (
        shown.sort_values(["clear", "size"], ascending=False)
        .head(14)
        .sort_values("difference", ascending=False)
    )
    shown[["difference", "low", "high"]] *= 100
    pairs = [
        shorten(row.rival, 18) if focus else f"{shorten(row.side, 12)} – {shorten(row.rival, 12)}"
        for row in shown.itertuples()
    ]
    labels = [
        f"{reviews.aspect_name(aspect)} · {pair}"
        for aspect, pair in zip(shown.aspect, pairs, strict=True)
    ]
    hover = [
        say("competitor.gap_hover", **row | {"verdict": say.term(row["verdict"])})
        for row in shown.to_dict("records")
    ]
    if len(shown):
        drawn["gaps"] = charts.intervals(
            tally,
            labels,
            shown,
            "difference",
            [_VERDICT_COLOURS.get(verdict, charts.GREY) for verdict in shown.verdict],
            hover,
            say("competitor.axis"),
        )

    sizeable = matrix[matrix.reviews >= MIN_REVIEWS]
    net = sizeable.pivot(index="side", columns="aspect", values="net")
    if len(net) < 2:
        return drawn
    widest = (net.max() - net.min()).nlargest(2).index
    key = "competitor.matrix_quota" if reviews.quota else "competitor.matrix"
    drawn["matrix"] = _matrix(reviews, sizeable, say(key, aspect=reviews.aspect_name(widest[0])))
    if len(widest) == 2:
        names, sizes = list(net.index), rows.side.value_counts()[net.index]
        axes = tuple(say("competitor.net", aspect=reviews.aspect_name(aspect)) for aspect in widest)
        title = say("competitor.positioning", aspects=say.join(map(reviews.aspect_name, widest)))
        hover = [f"{name}: {size:,}" for name, size in sizes.items()]
        drawn["positioning"] = charts.scatter(
            title,
            100 * net[widest[0]],
            100 * net[widest[1]],
            names,
            sizes,
            _side_colours(reviews, names),
            hover,
            (axes[0], axes[1]),
            "",
        )
    return drawn
