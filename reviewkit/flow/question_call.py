"""From what a question is about to the call that answers it, and the findings that speak to it."""

import re
from dataclasses import dataclass
from typing import Any

from reviewkit.content import Finding
from reviewkit.flow.router import FULL
from reviewkit.flow.subject import Subject
from reviewkit.resources import knowledge
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.text.tokens import fold

_CHANNELS = {
    "amazon": "amazon|亚马逊",
    "google": "google|谷歌",
    "taobao": "taobao|淘宝",
    "tmall": "tmall|天猫",
    "jd": r"\bjd\b|京东",
    "douyin": "douyin|抖音",
    "xiaohongshu": "xiaohongshu|小红书",
}
_COMPARED = {
    "variant": "variant|colou?rs|规格|颜色之间|色号",
    "product": r"\b(products|models)\b|两款|几款|各款",
}


@dataclass(frozen=True)
class Call:
    conditions: dict[str, Any]  # for `where`
    options: dict[str, Any]  # for the agent


def _named(patterns: dict[str, str], text: str) -> str | None:
    return next((name for name, pattern in patterns.items() if re.search(pattern, text)), None)


def _given(values: dict[str, Any]) -> dict[str, Any]:
    """Those that are not empty; a list of one is its value."""
    given = {key: value for key, value in values.items() if value}
    for key, value in given.items():
        if isinstance(value, list) and len(value) == 1:
            given[key] = value[0]
    return given


def plan_call(subject: Subject, question: str) -> Call:
    route = subject.route
    text = fold(question)
    book = knowledge("routes")
    conditions: dict[str, Any] = {
        "brand": list(subject.brands),
        "product": list(subject.products),
        "since": subject.since,
        "until": subject.until,
    }
    options: dict[str, Any] = {}
    if route in ("competitor", FULL) and subject.names:
        column = "product" if subject.products else "brand"
        options["focus"] = conditions[column][0]
        if len(conditions[column]) == 1:  # its rivals are everyone else
            conditions[column] = []
    elif route == "competitor":
        options["by"] = _named(_COMPARED, text)
    # Earlier reviews are the baseline, so they are not filtered away.
    if route == "alerts":
        options["since"] = conditions.pop("since")
    if route == "drivers" and re.search(book["change"], text):
        options["split"] = conditions.pop("since")
    if route == "marketing":
        options["channel"] = _named(_CHANNELS, text)
    needs_all_stars = route in ("drivers", "alerts", "marketing", FULL)
    if not needs_all_stars and not re.search(book["contradiction"], text):
        conditions["rating"] = list(subject.rating)
    if route in ("summary", "topics", "needs"):
        conditions["aspect"] = subject.aspect
    return Call(_given(conditions), _given(options))


def _wanted_kinds(result: Result, question: str) -> list[str]:
    present = {item.kind for item in result.findings}
    for pattern, kinds in knowledge("routes")["interests"]:
        if re.search(pattern, fold(question)) and present.intersection(kinds):
            return list(kinds)
    return []


def relevant(result: Result, subject: Subject, question: str, reviews: Reviews) -> list[Finding]:
    """The findings that speak to the question, if it asks for something in particular."""
    if subject.route == FULL:
        return list(result.findings[:3])
    wanted = _wanted_kinds(result, question)
    by_aspect = subject.route in ("sentiment", "competitor", "drivers", "alerts")
    if not subject.aspect or not by_aspect or result.status != "done" or "harm" in wanted:
        return [item for item in result.findings if item.kind in wanted][:3]
    about = [item for item in result.findings if item.subject == subject.aspect]
    about.sort(key=lambda item: (item.kind not in wanted, -len(item.ids)))
    if not about:
        name = reviews.aspect_name(subject.aspect)
        return [Finding(reviews.say(f"ask.nothing_{subject.route}", aspect=name))]
    return about[: 1 if subject.route == "sentiment" else 3]
