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
BLUE = "#0072B2"
RED = "#D55E00"
AMBER = "#E69F00"
GREY = "#9AA3AD"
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
_INK = "#737D89"
_GRID = "rgba(128,128,128,0.18)"
_FONT = "system-ui, -apple-system, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"


def escape(text: Any) -> str:
    """Plotly reads tags, and $...$ as formulas."""
    return html.escape(str(text), quote=False).replace("$", "&#36;")


def _wrapped(text: str, width: int) -> str:
    text = " ".join(text.split())
    # A wide character takes three bytes and counts for two.
    if len(text) + len(text.encode(errors="replace")) <= 2 * width:
        return escape(text)
    lines = [""]
    used = 0
    for piece in re.findall(r"[!-˿‘-”]{1,30} ?|.", text):
        size = len(piece)
        if piece > "⺀":
            size += 1
        # Closing punctuation never starts a line.
        if used + size > width and piece not in "，。、；）":
            lines.append("")
            used = 0
        lines[-1] += piece
        used += size
    return "<br>".join(map(escape, lines))


def _plain(values: Iterable[Any]) -> list[Any]:
    return [
        None if not math.isfinite(value) else round(value, 5)
        for value in np.asarray(values, float).tolist()
    ]


def _title(heading: str) -> Chart:
    return {
        "text": heading,
        "x": 0.005,
        "y": 1,
        "yanchor": "top",
        "pad": {"t": 24 if "<br>" in heading else 12},
        "font": {"size": 15, "weight": 600},
    }


def _chart(
    title: str, traces: list[Chart], height: int, x: Chart, y: Chart, **layout: Any
) -> Chart:
    heading = _wrapped(title, 84)
    legend = sum(trace.get("showlegend", True) and "name" in trace for trace in traces) > 1
    top = 30 + 20 * (heading.count("<br>") + 1)
    if legend:
        top += 26
    axis = {"gridcolor": _GRID, "zerolinecolor": _INK, "automargin": True, "fixedrange": True}
    style = {
        "template": {},
        "title": _title(heading),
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


def _band(dates: list[str], low: Any, high: Any) -> list[Chart]:
    edge = {
        "type": "scatter",
        "mode": "lines",
        "x": dates,
        "line": {"width": 0},
        "hoverinfo": "skip",
        "showlegend": False,
        "connectgaps": True,
    }
    return [
        edge | {"y": _plain(low)},
        edge | {"y": _plain(high), "fill": "tonexty", "fillcolor": _GRID},
    ]


def _shade(start: Any, end: Any) -> Chart:
    return {
        "type": "rect",
        "yref": "paper",
        "y0": 0,
        "y1": 1,
        "x0": str(start),
        "x1": str(end),
        "fillcolor": RED,
        "opacity": 0.12,
        "line": {"width": 0},
    }


def _date_axis(dates: list[str]) -> Chart:
    ticks = "%m-%d"
    if dates and pd.Timestamp(dates[-1]) - pd.Timestamp(dates[0]) > pd.Timedelta(days=240):
        ticks = "%Y-%m"
    return {"type": "date", "showgrid": False, "tickformat": ticks}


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
    shape: Chart = {"type": "scatter", "mode": "lines+markers", "connectgaps": True}
    if kind == "bar":
        shape = {"type": "bar"}
    traces = [
        {
            **shape,
            "name": escape(shorten(name, 26)),
            "x": ticked,
            "y": _plain(values),
            "marker": {"color": colour},
            **_hover(hover),
        }
        for name, (values, colour, hover) in series.items()
    ]
    if band is not None:
        traces = _band(ticked, *band) + traces
    shapes = [_shade(*shade)] if shade else []
    heights = {
        "tickformat": ticks,
        "rangemode": "tozero" if "%" in ticks else "normal",
        "zeroline": False,
    }
    return _chart(title, traces, 240, _date_axis(ticked), heights, shapes=shapes)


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
    if signed:
        scale = [[0, "#E8915A"], [0.5, "#F4F4F2"], [1, "#5AA7D6"]]
    else:
        scale = [[0, "#F4F4F2"], [1, "#5AA7D6"]]
    trace = {
        "type": "heatmap",
        "z": [_plain(row) for row in table.to_numpy(float)],
        "text": [list(map(escape, row)) for row in texts],
        "texttemplate": "%{text}",
        "textfont": {"color": "#1F2933"},
        "hovertext": [_hover(row)["hovertext"] for row in hover],
        "hoverinfo": "text",
        "colorscale": scale,
        "zmin": -limit if signed else 0.0,
        "zmax": limit,
        "showscale": False,
        "xgap": 2,
        "ygap": 2,
    }
    return _chart(
        title,
        [trace],
        90 + 27 * len(table),
        _categories(list(table.columns), 20),
        _rows(list(table.index)),
    )


def _named_axis(name: str, ticks: str) -> Chart:
    return {"title": {"text": escape(name)}, "tickformat": ticks, "zeroline": False}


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
    trace = {
        "type": "scatter",
        "mode": "markers+text+lines" if joined else "markers+text",
        "x": _plain(x),
        "y": _plain(y),
        "marker": marker,
        "line": {"color": GREY},
        "text": [escape(shorten(label, 26)) for label in labels],
        "textposition": "top center",
        "cliponaxis": False,
    }
    if axes:
        across = _named_axis(axes[0], ticks)
        up = _named_axis(axes[1], ticks)
    else:
        across = up = {"visible": False}
    return _chart(title, [trace | _hover(hover)], 380, across, up)


def _along_spiral(words: Sequence[str], sizes: np.ndarray) -> np.ndarray:
    """Each word's centre: the first point of a spiral where it covers no other, or NaN."""
    turn = np.linspace(0, 110, 900)
    spiral = np.column_stack([3.4 * turn * np.cos(turn), 1.5 * turn * np.sin(turn)])
    centres = np.full((len(words), 2), np.nan)
    halves = np.zeros((len(words), 2))  # half of each word's width and height
    for number, (word, size) in enumerate(zip(words, sizes, strict=True)):
        width = size * sum(1.0 if char > "⺀" else 0.6 for char in word)
        halves[number] = (width / 2 + 5, size * 0.6)
        reach = halves[:number] + halves[number]
        beside = np.abs(spiral[:, :1] - centres[:number, 0]) < reach[:, 0]
        level = np.abs(spiral[:, 1:] - centres[:number, 1]) < reach[:, 1]
        free = ~(beside & level).any(axis=1)
        if free.any():
            centres[number] = spiral[free.argmax()]
    return centres


def cloud(
    title: str, words: Sequence[str], weights: Any, colours: Sequence[str], hover: Iterable[str]
) -> Chart:
    """Words along a spiral, heaviest first. The browser draws them, so Chinese needs no font file."""
    sizes = 13 + 27 * np.sqrt(np.asarray(weights) / np.max(weights))
    places = _along_spiral(words, sizes)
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
