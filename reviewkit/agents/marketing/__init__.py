"""Headlines, selling points and replies that the reviews support."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import pandas as pd

from reviewkit.agents.common import require_words, share_hover, under
from reviewkit.agents.marketing.answering import SHEET, answers, chosen_ids
from reviewkit.agents.marketing.evidence import (
    clarifications,
    evidence_for_copy,
    praise_terms,
)
from reviewkit.agents.marketing.naming import product_of
from reviewkit.agents.marketing.result import Marketing
from reviewkit.agents.marketing.troubles import trouble_of
from reviewkit.agents.registry import register
from reviewkit.agents.scope import Focus, only_focus
from reviewkit.content import Finding, Seller
from reviewkit.render import charts
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.text.tokens import name_key
from reviewkit.wording import Wording
from reviewkit.writing.composer import Brief, Line
from reviewkit.writing.contradiction import Witness
from reviewkit.writing.copy import write_copy
from reviewkit.writing.facts import Ground
from reviewkit.writing.narrative import credit
from reviewkit.writing.replies import replies
from reviewkit.writing.rules import LINES, REPLIES, as_list, channel_rules

_COPY_COLUMNS = "piece text writer for_listing evidence"


def _reply_table(brief: Brief, chosen: pd.DataFrame) -> pd.DataFrame:
    """Replies to the chosen reviews, and to each main complaint."""
    rows = [
        (item.figures["name"], line.piece, line.text)
        for _, item in brief.of_kind("complaint")
        for line in replies(brief.say, [trouble_of(item.figures["name"])], brief.remedies)
    ]
    return pd.concat([chosen, pd.DataFrame(rows, columns=chosen.columns)], ignore_index=True)


def _main_replies(brief: Brief) -> list[Line]:
    complaints = brief.of_kind("complaint")[:1]
    troubles = [trouble_of(item.figures["name"]) for _, item in complaints]
    return replies(brief.say, troubles, brief.remedies, tuple(cite for cite, _ in complaints))


def _kept_facts(reviews: Reviews, focus: Focus | None) -> list[str]:
    """A project's facts: those for any product, for this brand, and for this one product."""
    products = reviews.products
    names = ["", focus.name if focus else "", *reviews.counted.brand.dropna().unique()[:1]]
    if len(products) == 1:
        names += [products.index[0], products["name"].iloc[0]]
    keys = {name_key(str(name)) for name in names}
    return [
        fact for name, own in reviews.kept.facts.items() if name_key(name) in keys for fact in own
    ]


def _fact_table(brief: Brief, lines: Sequence[Line]) -> pd.DataFrame:
    """Where each supplied fact is used, if anywhere."""
    rows = [
        (
            fact,
            list(dict.fromkeys(line.piece for line in lines if fact.lower() in line.text.lower())),
        )
        for fact in brief.facts
    ]
    return pd.DataFrame(rows, columns=["fact", "used_in"])


def _advice(reviews: Reviews, brief: Brief, facts: pd.DataFrame) -> list[Finding]:
    say = brief.say
    texts = [
        say("marketing.strengthen", headline=benefit.headline, wanted=benefit.wanted)
        for benefit in brief.benefits[:5]
        if not benefit.fact
    ]
    if left_out := facts.fact[facts.used_in.map(len) == 0].tolist():
        texts.append(say("marketing.left_out", facts=say.quoted(left_out)))
    found = clarifications(reviews) + [Finding(text, "advice") for text in texts]
    return under(say("marketing.advice"), found)


def _is_banned(line: Line, channel: str) -> bool:
    return line.piece == "data_copy" and not channel_rules(channel).get("figures", True)


def _copy_table(lines: Sequence[Line], ground: Ground, channel: str, say: Wording) -> pd.DataFrame:
    rows = []
    for line in lines:
        for_listing = line.piece not in REPLIES and not _is_banned(line, channel)
        evidence = " ".join(item.text for item in ground.cited(line.cites) or ())
        if not evidence and line.piece not in REPLIES:
            evidence = say("marketing.from_seller")
        rows.append((line.piece, line.text, line.writer, for_listing, evidence))
    return pd.DataFrame(rows, columns=_COPY_COLUMNS.split())


def _as_finding(line: Line, ground: Ground, channel: str, say: Wording) -> Finding:
    """A line carries the evidence of the first finding that it cites."""
    heading = say.term("replies" if line.piece in REPLIES else line.piece)
    if _is_banned(line, channel):
        heading += say("marketing.not_for_listing")
    basis = (ground.cited(line.cites) or [Finding("")])[0]
    return replace(
        basis,
        text=line.text,
        kind=line.piece if line.piece in (*LINES, *REPLIES) else "piece",
        figures={**basis.figures, "evidence": basis.text},
        group=heading,
    )


def _charts(brief: Brief, total: int) -> dict[str, charts.Chart]:
    say = brief.say
    praised = [item for _, item in brief.of_kind("praise")]
    if not praised:
        return {}
    names = [item.figures["name"] for item in praised]
    counts = [len(item.ids) for item in praised]
    bars = {"": (counts, charts.BLUE, share_hover(say, names, counts, total))}
    title = say("marketing.chart", name=names[0])
    return {"praise": charts.bars(title, names, bars, say.term("reviews"))}


def _headline(brief: Brief) -> str:
    say = brief.say
    if not brief.benefits:
        return say("marketing.no_praise")
    leading = say.quoted(benefit.headline for benefit in brief.benefits[:3])
    return say(
        "marketing.headline", name=brief.name or say("marketing.this_product"), leading=leading
    )


def _notes(brief: Brief, channel: str) -> list[str]:
    notes = []
    if channel_rules(channel).get("certainty") == "assumed":
        notes.append(brief.say("marketing.assumed_limit"))
    if 0 < len(brief.benefits) < 5:
        notes.append(brief.say("marketing.thin"))
    return notes


@register(
    scope=only_focus,
    result=Marketing,
    tier="large",
    tables={
        "copy": _COPY_COLUMNS,
        "rejected": "piece text reason",
        "replies": "subject piece text",
        "answered": SHEET,
        "facts": "fact used_in",
        "praise_terms": "term praise complaints",
    },
)
def marketing(
    reviews: Reviews,
    focus: Focus | None = None,
    channel: str = "general",
    tone: Literal["warm", "plain", "lively"] = "warm",
    facts: str | Sequence[str] | None = None,
    remedies: str | Sequence[str] | None = None,
    review: Any = None,
    polish: bool = False,
    prompt: str | Path | None = None,
    product_type: str | None = None,
) -> Result:
    say = reviews.say
    channel_rules(channel)  # an unknown channel is refused before any work
    product = product_of(reviews, focus, product_type)
    ids = chosen_ids(reviews, review)
    total = require_words(reviews, 1 if ids else 3)
    if facts is None:
        facts = _kept_facts(reviews, focus)
    facts = [fact.rstrip(".。") for fact in as_list(facts)]
    witness = Witness(reviews)
    evidence = evidence_for_copy(reviews, product.noun, facts, witness)
    brief = Brief(
        say,
        product,
        tone,
        evidence.findings,
        evidence.benefits,
        evidence.uses,
        facts,
        as_list(reviews.kept.remedies if remedies is None else remedies),
    )
    seller = Seller(brief.name or None, channel, facts, brief.remedies)
    ground = Ground(evidence.findings, reviews.rows, reviews.brands, seller, witness)
    draft = write_copy(brief, ground, channel, polish, prompt, _main_replies(brief))

    chosen, sheet = answers(reviews, ids, brief.remedies)
    used = _fact_table(brief, draft.lines)
    lines = [_as_finding(line, ground, channel, say) for line in draft.lines]
    result = Marketing(
        _headline(brief),
        findings=lines
        + _advice(reviews, brief, used)
        + under(say.term("evidence"), evidence.findings),
        tables={
            "copy": _copy_table(draft.lines, ground, channel, say),
            "replies": _reply_table(brief, chosen),
            "answered": sheet,
            "facts": used,
            "praise_terms": lambda: praise_terms(reviews),
        },
        charts=_charts(brief, total),
        notes=_notes(brief, channel),
        method=say("marketing.method"),
        status="done" if brief.benefits or ids else "needs_input",
        shown=("answered", "replies"),
        seller=seller,
    )
    return credit(result, draft.writer, draft.fault, draft.rejected, say)
