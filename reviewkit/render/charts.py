"""Charts as plotly's JSON, in one style that suits light and dark pages."""

import html
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.wording import shorten

Chart = dict[str, Any]
# Okabe and Ito's colours, which colour-blind readers can tell apart.
BLUE, RED, AMBER, GREY = "#0072B2", "#D55E00", "#E69F00", "#9AA3AD"
POLARITY = {"positive": BLUE, "mixed": AMBER, "neutral": GREY, "negative": RED}
PALETTE = (
    "#009E73",
    "#CC79A7",
    "#56B4E9",
    "#E69F00",
    "#7B6FD0",
    "#8C6D31",
    "#44AA99",
    "#882255",
    "#999933",
    "#6699CC",
    "#AA4499",
    "#777777",
)
_INK, _GRID = "#737D89", "rgba(128,128,128,0.18)"
_FONT = "system-ui, -apple-system, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"


def escape(text: Any) -> str:
    """Plotly reads tags, and $...$ as formulas."""
    return html.escape(str(text), quote=False).replace("$", "&#36;")


def _wrapped(text: str, width: int) -> str:
    text, lines, used = " ".join(text.split()), [""], 0
    # A wide character takes three bytes and counts for two.
    if len(text) + len(text.encode(errors="replace")) <= 2 * width:
        return escape(text)
    for piece in re.findall(r"[!-˿‘-”]{1,30} ?|.", text):
        size = len(piece) + (piece > "⺀")
        if used + size > width and piece not in "，。、；）":
            lines, used = [*lines, ""], 0
        lines[-1], used = lines[-1] + piece, used + size
    return "<br>".join(map(escape, lines))


def _plain(values: Iterable[Any]) -> list[Any]:
    return [
        None if not math.isfinite(value) else round(value, 5)
        for value in np.asarray(values, float).tolist()
    ]


def _chart(
    title: str, traces: list[Chart], height: int, x: Chart, y: Chart, **layout: Any
) -> Chart:
    heading = _wrapped(title, 84)
    legend = sum(trace.get("showlegend", True) and "name" in trace for trace in traces) > 1
    top = 30 + 20 * (heading.count("<br>") + 1) + 26 * legend
    axis = {"gridcolor": _GRID, "zerolinecolor": _INK, "automargin": True, "fixedrange": True}
    style = {
        "template": {},
        "title": {
            "text": heading,
            "x": 0.005,
            "y": 1,
            "yanchor": "top",
            "pad": {"t": 24 if "<br>" in heading else 12},
            "font": {"size": 15, "weight": 600},
        },
        "font": {"family": _FONT, "size": 12, "color": _INK},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "height": height + top,
        "margin": {"l": 16, "r": 24, "t": top, "b": 36},
        "showlegend": legend,
        "legend": {
            "orientation": "h",
            "x": 0,
            "y": 1.0,
            "yanchor": "bottom",
            "traceorder": "normal",
        },
        "hoverlabel": {"align": "left"},
        "xaxis": axis | x,
        "yaxis": axis | y,
    }
    return {"data": traces, "layout": style | layout}


def _hover(texts: Iterable[str]) -> Chart:
    return {"hovertext": [_wrapped(text, 60) for text in texts], "hoverinfo": "text"}


def _categories(labels: Sequence[Any], width: int = 36) -> Chart:
    """By position, so that two names that shorten alike stay two rows."""
    names = [escape(shorten(str(label), width)) for label in labels]
    return {
        "tickvals": list(range(len(names))),
        "ticktext": names,
        "showgrid": False,
        "zeroline": False,
        "ticklabelstandoff": 6,
    }


def _rows(labels: Sequence[Any]) -> Chart:
    return _categories(labels) | {"range": [len(labels) - 0.5, -0.5]}


def bars(
    title: str,
    labels: Sequence[Any],
    series: Mapping[str, tuple[Any, Any, Iterable[str]]],
    axis: str = "",
    ticks: str = ",",
    row_height: int = 26,
) -> Chart:
    """Horizontal bars. Each series is its values, colour and hover texts; negative ones point left."""
    traces = [
        {
            "type": "bar",
            "orientation": "h",
            "name": escape(name),
            "y": list(range(len(labels))),
            "x": _plain(values),
            "marker": {"color": colour},
            **_hover(hover),
        }
        for name, (values, colour, hover) in series.items()
    ]
    # Both directions count upward from the middle.
    sizes = {
        "tickformat": ticks,
        "title": {"text": escape(axis)},
        "labelalias": {f"−{n}%": f"{n}%" for n in range(1, 101)},
    }
    return _chart(
        title,
        traces,
        70 + row_height * len(labels),
        sizes,
        _rows(labels),
        barmode="relative",
        bargap=0.3,
    )


def days(dates: Any) -> list[str]:
    return list(np.datetime_as_string(np.asarray(dates, "M8[D]")).tolist())


def over_time(
    title: str,
    dates: Any,
    series: Mapping[str, tuple[Any, str, Iterable[str]]],
    ticks: str = ",",
    kind: str = "line",
    band: tuple[Any, Any] | None = None,
    shade: tuple[Any, Any] | None = None,
) -> Chart:
    """Lines or bars by period, with an interval `band` or a `shade`d stretch of time."""
    ticked = days(dates)
    shape: Chart = (
        {"type": "bar"}
        if kind == "bar"
        else {"type": "scatter", "mode": "lines+markers", "connectgaps": True}
    )
    traces = [
        shape
        | {
            "name": escape(shorten(name, 26)),
            "x": ticked,
            "y": _plain(values),
            "marker": {"color": colour},
            **_hover(hover),
        }
        for name, (values, colour, hover) in series.items()
    ]
    if band is not None:
        edge = {
            "type": "scatter",
            "mode": "lines",
            "x": ticked,
            "line": {"width": 0},
            "hoverinfo": "skip",
            "showlegend": False,
            "connectgaps": True,
        }
        traces = [
            edge | {"y": _plain(band[0])},
            edge | {"y": _plain(band[1]), "fill": "tonexty", "fillcolor": _GRID},
            *traces,
        ]
    shapes = (
        [
            {
                "type": "rect",
                "yref": "paper",
                "y0": 0,
                "y1": 1,
                "x0": str(shade[0]),
                "x1": str(shade[1]),
                "fillcolor": RED,
                "opacity": 0.12,
                "line": {"width": 0},
            }
        ]
        if shade
        else []
    )
    heights = {
        "tickformat": ticks,
        "rangemode": "tozero" if "%" in ticks else "normal",
        "zeroline": False,
    }
    months = {
        "type": "date",
        "showgrid": False,
        "tickformat": "%Y-%m"
        if ticked and pd.Timestamp(ticked[-1]) - pd.Timestamp(ticked[0]) > pd.Timedelta(days=240)
        else "%m-%d",
    }
    return _chart(title, traces, 240, months, heights, shapes=shapes)


def intervals(
    title: str,
    labels: Sequence[Any],
    table: pd.DataFrame,
    value: str,
    colours: Any,
    hover: Iterable[str],
    axis: str,
) -> Chart:
    """A dot for each row's `value`, with its interval from `low` to `high`."""
    whiskers = {
        "array": _plain(table.high - table[value]),
        "arrayminus": _plain(table[value] - table.low),
        "color": GREY,
        "width": 0,
        "thickness": 2,
    }
    trace = {
        "type": "scatter",
        "mode": "markers",
        "y": list(range(len(labels))),
        "x": _plain(table[value]),
        "error_x": whiskers,
        "marker": {"color": colours, "size": 10},
    }
    return _chart(
        title,
        [trace | _hover(hover)],
        80 + 26 * len(labels),
        {"title": {"text": escape(axis)}},
        _rows(labels),
    )


def matrix(
    title: str,
    table: pd.DataFrame,
    texts: Sequence[Sequence[str]],
    hover: Sequence[Sequence[str]],
    signed: bool = True,
) -> Chart:
    """A table of coloured cells: blue above zero and red below."""
    limit = float(np.nanpercentile(np.abs(table.to_numpy(float)), 92)) or 1.0
    scale = (
        [[0, "#E8915A"], [0.5, "#F4F4F2"], [1, "#5AA7D6"]]
        if signed
        else [[0, "#F4F4F2"], [1, "#5AA7D6"]]
    )
    trace = {
        "type": "heatmap", "z": [_plain(row) for row in table.to_numpy(float)], "text": [list(map(escape, row)) for row in texts],
        "texttemplate": "%{text}", "textfont": {"color": "#1F2933"}, "hovertext": [_hover(row)["hovertext"] for row in hover], "hoverinfo": "text",
        "colorscale": scale, "zmin": -limit * signed, "zmax": limit, "showscale": False, "xgap": 2, "ygap": 2,
    }  # fmt: skip
    return _chart(
        title,
        [trace],
        90 + 27 * len(table),
        _categories(list(table.columns), 20),
        _rows(list(table.index)),
    )


def scatter(
    title: str,
    x: Any,
    y: Any,
    labels: Sequence[str],
    sizes: Any,
    colours: Any,
    hover: Iterable[str],
    axes: tuple[str, str] | None = None,
    ticks: str = ".0%",
    joined: bool = False,
) -> Chart:
    """Labelled bubbles. Without `axes` only the distances between them mean anything."""
    marker = {
        "size": _plain(9 + 34 * np.sqrt(np.asarray(sizes) / max(np.max(sizes), 1e-9))),
        "color": colours,
        "opacity": 0.75,
    }
    trace = {"type": "scatter", "mode": "markers+text" + "+lines" * joined, "x": _plain(x), "y": _plain(y), "marker": marker, "line": {"color": GREY},
             "text": [escape(shorten(label, 26)) for label in labels], "textposition": "top center", "cliponaxis": False}  # fmt: skip
    across, up = (
        ({"title": {"text": escape(name)}, "tickformat": ticks, "zeroline": False} for name in axes)
        if axes
        else ({"visible": False},) * 2
    )
    return _chart(title, [trace | _hover(hover)], 380, dict(across), dict(up))


def cloud(
    title: str, words: Sequence[str], weights: Any, colours: Sequence[str], hover: Iterable[str]
) -> Chart:
    """Words along a spiral, heaviest first. The browser draws them, so Chinese needs no font file."""
    sizes = 13 + 27 * np.sqrt(np.asarray(weights) / np.max(weights))
    turn = np.linspace(0, 110, 900)
    spiral = np.column_stack([3.4 * turn * np.cos(turn), 1.5 * turn * np.sin(turn)])
    places = np.empty((0, 4))
    for word, size in zip(words, sizes, strict=True):
        half = np.array(
            [size * sum(1.0 if char > "⺀" else 0.6 for char in word) / 2 + 5, size * 0.6]
        )
        reach = places[:, 2:] + half
        free = ~(
            (np.abs(spiral[:, :1] - places[:, 0]) < reach[:, 0])
            & (np.abs(spiral[:, 1:] - places[:, 1]) < reach[:, 1])
        ).any(axis=1)
        places = np.vstack(
            [places, [*(spiral[free.argmax()] if free.any() else (np.nan, np.nan)), *half]]
        )
    trace = {
        "type": "scatter",
        "mode": "text",
        "x": _plain(places[:, 0]),
        "y": _plain(places[:, 1]),
        "text": list(map(escape, words)),
        "textfont": {"size": _plain(sizes), "color": list(colours)},
    }
    return _chart(
        title,
        [trace | _hover(hover)],
        386,
        {"visible": False, "range": [-390, 390]},
        {"visible": False, "range": [-175, 175], "scaleanchor": "x"},
    )
