"""From the agents' findings to the conclusions and ranked actions of a report."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from reviewkit.agents.opinions import (
    aspect_of,
    counted_names,
    is_point,
    owner_of,
    point_counts,
    subject_name,
)
from reviewkit.content import Finding
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews

MAX_ACTIONS = 7
_CLEAR_HARMS = 5  # reports, for a second kind of harm to get an action


def _adds_up(item: Finding, known: pd.Index) -> bool:
    ids = pd.Index(np.array(item.ids, np.int64))
    as_claimed = item.figures.get("count", len(ids)) == len(ids) <= (item.denominator or len(ids))
    return bool(as_claimed and ids.is_unique and (known.get_indexer(ids) >= 0).all())


def verified(result: Result) -> Result:
    """Only the findings whose evidence adds up: distinct reviews in scope, as many as claimed."""
    findings = [item for item in result.findings if _adds_up(item, result.data.index)]
    return replace(result, findings=findings)


def conclusions(results: Mapping[str, Result]) -> list[Finding]:
    """Each agent's headline. Its evidence is in its section."""
    return [
        Finding(result.headline, "conclusion", name)
        for name, result in results.items()
        if result.status in ("done", "partial") and name not in ("marketing", "needs")
    ]


@dataclass(frozen=True)
class _Action:
    urgency: int  # 0 comes first
    evidence: Finding
    key: str  # of its wording
    problem: str
    product: str
    against: str
    subject: str = ""  # a point or an aspect, which decides the owner


def _of_kind(results: Mapping[str, Result], agent: str, *kinds: str) -> list[Finding]:
    findings = results[agent].findings if agent in results else ()
    return [item for item in findings if item.kind in kinds]


def _products(reviews: Reviews, item: Finding) -> str:
    """The product that most of a finding's reviews are of, and how many others there are."""
    sizes = reviews.unfiltered.counted["item"].loc[list(item.ids)].value_counts()
    sizes = sizes[sizes > 0]
    if sizes.empty:
        return ""
    key = "report.on_product" if len(sizes) == 1 else "report.on_products"
    return reviews.say(
        key, name=reviews.short_name(sizes.index[0]), count=sizes.iloc[0], products=len(sizes)
    )


def _from_alerts(results: Mapping[str, Result], reviews: Reviews) -> Iterator[_Action]:
    say = reviews.say
    harms = _of_kind(results, "alerts", "harm")
    further = [item for item in harms[1:2] if item.figures["clear"] >= _CLEAR_HARMS]
    for item in harms[:1] + further:
        products = _products(reviews, item)
        yield _Action(0, item, "harm", say.term(item.subject), products, say("report.against_harm"))
    alerts = sorted(
        _of_kind(results, "alerts", "alert"), key=lambda item: not item.figures["ongoing"]
    )
    for place, item in enumerate(alerts[:2]):
        state, urgency = ("ongoing", 1) if item.figures["ongoing"] else ("over", 5)
        against = say(f"report.against_{state}", of=item.denominator)
        products = _products(reviews, item)
        yield _Action(
            urgency + 2 * place,
            item,
            state,
            item.figures["problem"],
            products,
            against,
            item.subject,
        )
    for item in _of_kind(results, "alerts", "variant")[:1]:
        name = f"{reviews.short_name(item.figures['product'])} · {item.figures['variant']}"
        product = say("report.on_product", name=name)
        against = say("report.against_variant", of=item.denominator)
        yield _Action(2, item, "variant", item.figures["problem"], product, against, item.subject)


def _from_complaints(results: Mapping[str, Result], reviews: Reviews) -> Iterator[_Action]:
    """The costliest points; failing those the commonest, and failing those the aspects."""
    say = reviews.say
    drivers = _of_kind(results, "drivers", "driver", "frequent")
    costly = [item for item in drivers if is_point(reviews, item.subject)]
    for place, item in enumerate(
        (costly or _of_kind(results, "points", "complaint") or drivers)[:4]
    ):
        against = say(
            "report.against_driver" if item.kind == "driver" else "report.against_frequent"
        )
        problem = subject_name(reviews, item.subject)
        yield _Action(
            2 + place, item, "complaint", problem, _products(reviews, item), against, item.subject
        )
    for item in _of_kind(results, "drivers", "chronic")[:1]:
        behind = point_counts(reviews, "negative", pd.Index(item.ids))
        behind = behind[behind >= 2].head(2)
        if len(behind):  # with no fault to name there is nothing to rework
            why = say("report.for_points", points=counted_names(reviews, behind))
            against = say("report.against_chronic")
            yield _Action(6, item, "chronic", reviews.short_name(item.subject), why, against)


def _from_competitor(
    results: Mapping[str, Result], reviews: Reviews, faulted: set[str]
) -> Iterator[_Action]:
    """No lead is advertised on an aspect that has to be mended, and none is listed twice."""
    say = reviews.say
    behind = _of_kind(results, "competitor", "behind")
    openings = _of_kind(results, "competitor", "opening")
    weak = faulted | {item.subject for item in behind}
    chosen = [item for item in behind if item.subject not in faulted][:1]
    chosen += [item for item in openings if item.subject not in weak][:1]
    for item in chosen:
        name = item.figures["name"]
        problem = say.quoted([name]) if name else reviews.aspect_name(item.subject)
        key = f"behind_{item.figures['counted']}" if item.kind == "behind" else "opening"
        rival = reviews.short_name(item.figures["rival"])
        owned = item.subject if item.kind == "behind" else ""
        yield _Action(4, item, key, problem, rival, say("report.against_gap"), owned)


def _as_finding(reviews: Reviews, action: _Action, rank: int) -> Finding:
    say = reviews.say
    item = action.evidence
    owner = "listing" if action.key == "opening" else "product"
    if action.subject:
        owner = owner_of(reviews, action.subject)
    do = say(
        f"report.do_{action.key}",
        problem=action.problem,
        product=action.product,
        count=len(item.ids),
        owner=say.term(owner),
    )
    text = say("report.action", rank=rank, do=do, evidence=item.text, against=action.against)
    figures = {"action": do, "finding": item.text, "against": action.against, "owner": owner}
    return replace(item, kind="action", text=text, figures={**item.figures, **figures})


def actions(results: Mapping[str, Result], reviews: Reviews) -> list[Finding]:
    """What to do, most urgent first, each with its evidence and what speaks against it."""
    candidates = [*_from_alerts(results, reviews), *_from_complaints(results, reviews)]
    faulted = {aspect_of(reviews, action.subject) for action in candidates if action.subject}
    candidates += _from_competitor(results, reviews, faulted)
    candidates.sort(key=lambda action: action.urgency)
    return [
        _as_finding(reviews, action, rank)
        for rank, action in enumerate(candidates[:MAX_ACTIONS], 1)
    ]
