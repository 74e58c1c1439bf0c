"""Headlines, selling points and replies that the reviews support."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

import pandas as pd

from reviewkit.agents.common import require_words, share_hover, under
from reviewkit.agents.marketing.result import Marketing
from reviewkit.agents.marketing.selling_points import evidence_for_copy, praise_terms
from reviewkit.agents.registry import register
from reviewkit.agents.scope import Focus, only_focus
from reviewkit.content import Finding, Seller
from reviewkit.errors import NeedsInput
from reviewkit.render import charts
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.wording import Wording, shorten
from reviewkit.writing.composer import Brief, Line, replies
from reviewkit.writing.copy import write_copy
from reviewkit.writing.facts import Ground
from reviewkit.writing.narrative import credit
from reviewkit.writing.rules import LINES, REPLIES, as_list, channel_rules, check_rules, width

_COPY_COLUMNS = "piece text writer for_listing evidence"


def _name(reviews: Reviews, focus: Focus | None) -> str:
    """The one product's or brand's name, if it is a name and short enough for a headline."""
    say = reviews.say
    brands = reviews.counted.brand.astype("str").value_counts().index.tolist()
    if len(brands) > 1:
        raise NeedsInput(
            say("marketing.several_brands", names=say.join(brands[:8]), first=brands[0])
        )
    products = reviews.counted["item"].dropna().unique().tolist()
    if len(products) > 1 or (focus and focus.column != "product"):
        products = []
    for name in [*products, *brands]:
        is_code = name[:1].isdigit() or name.startswith("B0")
        if width(name) <= 40 and not is_code:
            return str(name)
    return ""


def _complaints_of(reviews: Reviews, review: int) -> list[tuple[str, str]]:
    if review not in reviews.rows.index:
        raise NeedsInput(reviews.say("marketing.no_review", review=review))
    mentions = reviews.mentions
    own = mentions[(mentions["id"] == review) & (mentions.polarity == "negative")]
    aspects = own.sort_values("start").aspect.unique()[:3]
    return [(aspect, reviews.aspect_name(aspect)) for aspect in aspects]


def _reply_table(reviews: Reviews, brief: Brief, channel: str, review: int | None) -> pd.DataFrame:
    """Replies to the chosen review, and to each main complaint."""
    subjects = {} if review is None else {f"#{review}": _complaints_of(reviews, review)}
    for _, item in brief.of_kind("complaint"):
        subjects[item.subject] = [(item.subject, item.figures["aspect"])]
    rows = [
        (subject, line.piece, line.text)
        for subject, aspects in subjects.items()
        for line in replies(brief, aspects)
        if not check_rules(line.text, channel, line.piece, brief.say)
    ]
    return pd.DataFrame(rows, columns=["subject", "piece", "text"])


def _is_banned(line: Line, channel: str) -> bool:
    return line.piece == "data_copy" and not channel_rules(channel).get("figures", True)


def _copy_table(lines: Sequence[Line], ground: Ground, channel: str) -> pd.DataFrame:
    rows = []
    for line in lines:
        for_listing = line.piece not in REPLIES and not _is_banned(line, channel)
        evidence = " ".join(item.text for item in ground.cited(line.cites) or ())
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
    names = [item.figures["aspect"] for item in praised]
    counts = [len(item.ids) for item in praised]
    bars = {"": (counts, charts.BLUE, share_hover(say, names, counts, total))}
    title = say("marketing.chart", aspect=names[0])
    return {"praise": charts.bars(title, names, bars, say.term("reviews"))}


def _headline(brief: Brief, ground: Ground, lines: Sequence[Line], focus: Focus | None) -> str:
    say = brief.say
    if not brief.points:
        return say("marketing.no_praise")
    cited = ground.cited([point.cite for point in brief.points]) or []
    leading = list(dict.fromkeys(item.figures["aspect"] for item in cited))[:3]
    name = brief.name or (focus.name if focus else say("marketing.this_product"))
    best = next((line.text for line in lines if line.piece == "feature_copy"), "")
    return say("marketing.headline", name=shorten(name, 40), aspects=say.join(leading), line=best)


def _notes(brief: Brief, channel: str) -> list[str]:
    notes = []
    if channel_rules(channel).get("certainty") == "assumed":
        notes.append(brief.say("marketing.assumed_limit"))
    if 0 < len(brief.points) < 3:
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
    review: int | None = None,
    polish: bool = False,
    prompt: str | Path | None = None,
) -> Result:
    say = reviews.say
    channel_rules(channel)  # an unknown channel is refused before any work
    name = _name(reviews, focus)
    total = require_words(reviews, 3)
    terms = praise_terms(reviews)
    evidence, points = evidence_for_copy(reviews, terms)
    seller = Seller(name or None, channel, as_list(facts), as_list(remedies))
    brief = Brief(say, name, tone, evidence, points, seller.facts, seller.remedies)
    ground = Ground(evidence, reviews.rows, reviews.brands, seller)
    draft = write_copy(brief, ground, channel, polish, prompt)

    lines = [_as_finding(line, ground, channel, say) for line in draft.lines]
    result = Marketing(
        _headline(brief, ground, draft.lines, focus),
        findings=lines + under(say.term("evidence"), evidence),
        tables={
            "copy": _copy_table(draft.lines, ground, channel),
            "replies": _reply_table(reviews, brief, channel, review),
            "praise_terms": terms,
        },
        charts=_charts(brief, total),
        notes=_notes(brief, channel),
        method=say("marketing.method"),
        status="done" if points else "needs_input",
        shown=("replies", "praise_terms"),
        seller=seller,
    )
    return credit(result, draft.writer, draft.fault, draft.rejected, say)
