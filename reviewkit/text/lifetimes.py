"""How long a product worked before it failed, by the patterns of `data/failures.yaml`."""

import re
from collections.abc import Sequence
from functools import cache

from reviewkit.resources import knowledge
from reviewkit.text.numerals import CHINESE, ENGLISH, numeral_value

_NEAR = 2  # clauses between a time and the failure
_REACH = 12  # Chinese characters


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(knowledge("failures")[name]))


@cache
def _duration() -> re.Pattern[str]:
    book = knowledge("failures")
    number = rf"\d+(?:\.\d+)?|(?:{'|'.join(ENGLISH)})\b|[{CHINESE}]+"
    rough = "|".join(book["rough"])
    return re.compile(
        rf"(?<![a-z\d/.$第])(?:(?P<count>{number})(?: ?(?:-|to|or|到|至) ?(?P<last>{number}))?|(?P<rough>{rough}))"
        r"(?P<half> (?:and a half|and 1/2|1/2)|个?半)?\+?[ -]?(?:short |whole |full |more )?(?:多|来)?个?多?"
        rf"(?P<unit>{'|'.join(book['units'])})(?:s?\b|(?<![a-z]))(?P<more> and (?:a )?half|半)?"
    )


def _days(match: re.Match[str]) -> float:
    book = knowledge("failures")
    count = book["rough"].get(match["rough"]) or numeral_value(match["count"])
    if re.fullmatch("[一两二三四五六七八][两三四五六七八九]", match["count"] or ""):  # 两三天
        count = numeral_value(match["count"][0]) + 0.5
    if match["last"]:
        count = (count + numeral_value(match["last"])) / 2
    count += 0.5 * bool(match["half"] or match["more"])
    return float(count * book["units"][match["unit"]])


def _is_apart(clause: str, time: re.Match[str]) -> bool:
    """A Chinese run-on is many statements, so its time has to stand by the failure."""
    near = clause[max(time.start() - _REACH // 2, 0) : time.end() + _REACH]
    return time[0][-1] >= "一" and len(clause) > 2 * _REACH and not pattern("failed").search(near)


def _stated(clause: str) -> float | None:
    """The first time in the clause that is one of owning or using it."""
    for match in _duration().finditer(clause):
        before = clause[: match.start()]
        after = clause[match.end() :]
        calendar = (
            match["unit"] in ("月", "年")
            and "个" not in match[0]
            and match["count"]
            and (match["unit"] == "月" or _days(match) > 20 * 365)
        )
        brief = _days(match) < 1
        # "It broke a week ago" does not say how long it had worked.
        since_failing = after.startswith(" ago") and pattern("failed").search(before)
        if (
            calendar
            or since_failing
            or pattern("not_before").search(before)
            or pattern("not_after").match(after)
        ):
            continue
        if _is_apart(clause, match):
            continue
        if not brief or pattern("counting").search(before):
            return _days(match)
    return None


def _is_first_use(clause: str) -> bool:
    found = pattern("first_use").search(clause)
    return bool(found and not _is_apart(clause, found))


def _is_failure(clause: str) -> bool:
    return bool(pattern("failed").search(clause) and not pattern("not_this").search(clause))


def first_failure(clauses: Sequence[str]) -> tuple[float, int] | None:
    """Days until it failed, and the place of the clause that says so. The clauses are folded."""
    failures = [place for place, clause in enumerate(clauses) if _is_failure(clause)]
    found = []
    for place, clause in enumerate(clauses):
        if pattern("not_this").search(clause):
            continue
        distance = min((abs(place - failure) for failure in failures), default=99)
        days = _stated(clause)
        if days is None:
            if pattern("on_arrival").search(clause) or (distance <= 1 and _is_first_use(clause)):
                found.append((1, place, 0.0))
        elif distance == 0 or pattern("lasted").search(clause):
            found.append((0, place, days))
        elif failures and pattern("owned").search(clause):
            found.append((1 if distance <= _NEAR else 2, place, days))
    if not found:
        return None
    _, place, days = min(found)
    return (0.0 if days < 1 else days), place
