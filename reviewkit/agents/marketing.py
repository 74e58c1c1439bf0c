"""Headlines, selling points and replies that the reviews support."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import pandas as pd

from reviewkit.agents.common import find_focus, require_words, share_hover
from reviewkit.agents.registry import register
from reviewkit.agents.selling_points import evidence_for_copy, praise_terms
from reviewkit.errors import NeedsInput
from reviewkit.render import charts
from reviewkit.result import Finding, Result
from reviewkit.reviews.view import Reviews
from reviewkit.wording import shorten
from reviewkit.writing.composer import Brief, Line, replies
from reviewkit.writing.copy import write_copy
from reviewkit.writing.facts import Ground
from reviewkit.writing.narrative import credit
from reviewkit.writing.rules import LINES, REPLIES, as_list, channel_rules, check_rules, width

_COPY_COLUMNS = ["piece", "text", "writer", "for_listing", "evidence"]


@dataclass(frozen=True)
class Replies(Mapping[str, str]):
    """Read as attributes or as keys."""

    caring: str = ""
    explanatory: str = ""
    compensatory: str = ""

    def __getitem__(self, kind: str) -> str:
        return str(vars(self)[kind])

    def __iter__(self) -> Iterator[str]:
        return iter(REPLIES)

    def __len__(self) -> int:
        return len(REPLIES)


@dataclass(frozen=True)
class Copy:
    """The accepted lines. A channel's own pieces are in the table `copy`."""

    emotional_copy: tuple[str, ...]
    feature_copy: tuple[str, ...]
    data_copy: tuple[str, ...]
    key_points: tuple[str, ...]
    response_templates: Replies


class Marketing(Result):
    """A result that also holds the copy."""

    @property
    def copy(self) -> Copy:
        table = self.tables["copy"]
        emotional, feature, data, points = (
            tuple(table.text[table.piece == piece]) for piece in LINES
        )
        return Copy(
            emotional,
            feature,
            data,
            points,
            Replies(**{row.piece: row.text for row in table.itertuples() if row.piece in REPLIES}),
        )


def _subject(reviews: Reviews, focus: str | None) -> tuple[Reviews, str]:
    """The reviews to write from, and a name short enough for a headline."""
    if focus is not None:
        column, name = find_focus(reviews, focus)
        reviews = reviews.where(**{column: name})
    brands, products = (
        reviews.column(column, reviews.counted).astype("str").value_counts().index
        for column in ("brand", "product")
    )
    if len(brands) > 1:
        raise NeedsInput(
            reviews.say(
                "marketing.several_brands", names=reviews.say.join(brands[:8]), first=brands[0]
            )
        )
    names = [
        *(products if len(products) == 1 and (focus is None or column == "product") else ()),
        *brands,
    ]
    return reviews, next(
        (
            name
            for name in names
            if width(name) <= 40 and not name.replace("B0", "0", 1)[:1].isdigit()
        ),
        "",
    )


def _reply_table(reviews: Reviews, brief: Brief, channel: str, review: int | None) -> pd.DataFrame:
    """Replies to each main complaint, and to the chosen review."""
    subjects = {
        item.subject: [(item.subject, item.figures["aspect"])]
        for _, item in brief.of_kind("complaint")
    }
    if review is not None:
        if review not in reviews.rows:
            raise NeedsInput(reviews.say("marketing.no_review", review=review))
        own = reviews.mentions.query("review == @review and polarity < 0").sort_values("start")
        aspects = [list(reviews.aspects.aspects)[number] for number in own.aspect.unique()[:3]]
        subjects = {
            f"#{review}": [(aspect, reviews.aspect_name(aspect)) for aspect in aspects]
        } | subjects
    rows = [
        (subject, line.piece, line.text)
        for subject, aspects in subjects.items()
        for line in replies(brief, aspects)
        if not check_rules(line.text, channel, line.piece, brief.say)
    ]
    return pd.DataFrame(rows, columns=["subject", "piece", "text"])


def _as_findings(
    lines: Sequence[Line], ground: Ground, brief: Brief, figures_allowed: bool
) -> tuple[list[Finding], list[tuple[str, int, int]]]:
    """Each line carries the evidence of the first finding that it cites."""
    findings: list[Finding] = []
    groups: dict[str, tuple[int, int]] = {}
    for line in lines:
        label = brief.say.term("replies" if line.piece in REPLIES else line.piece)
        label += brief.say("marketing.not_for_listing") * (
            line.piece == "data_copy" and not figures_allowed
        )
        basis = (ground.cited(line.cites) or [Finding("")])[0]
        findings.append(
            replace(
                basis,
                text=line.text,
                kind=line.piece if line.piece in (*LINES, *REPLIES) else "piece",
                figures={**basis.figures, "evidence": basis.text},
            )
        )
        groups[label] = groups.get(label, (len(findings) - 1,))[0], len(findings)
    return findings, [(label, *span) for label, span in groups.items()]


@register(
    result=Marketing,
    tier="large",
    tables={
        "copy": " ".join(_COPY_COLUMNS),
        "rejected": "piece text reason",
        "replies": "subject piece text",
        "praise_terms": "term praise complaints",
    },
)
def marketing(
    reviews: Reviews,
    focus: str | None = None,
    channel: str = "general",
    tone: Literal["warm", "plain", "lively"] = "warm",
    facts: str | Sequence[str] | None = None,
    remedies: str | Sequence[str] | None = None,
    review: int | None = None,
    polish: bool = False,
    prompt: str | Path | None = None,
) -> Result:
    """Copy for one brand or product. `facts` and `remedies` are all that the seller vouches for."""
    rules, (reviews, name) = channel_rules(channel), _subject(reviews, focus)
    say, total, terms = reviews.say, require_words(reviews, 3), praise_terms(reviews)
    evidence, points = evidence_for_copy(reviews, terms)
    brief = Brief(say, name, tone, evidence, points, as_list(facts), as_list(remedies))
    ground = Ground(evidence, reviews.source.frame, brief.facts, name or "\0", reviews.rows)
    draft, figures_allowed = (
        write_copy(brief, ground, channel, polish, prompt),
        rules.get("figures", True),
    )
    lines, groups = _as_findings(draft.lines, ground, brief, figures_allowed)
    table = pd.DataFrame(
        [
            (
                line.piece,
                line.text,
                line.writer,
                line.piece not in REPLIES and (figures_allowed or line.piece != "data_copy"),
                " ".join(item.text for item in ground.cited(line.cites) or ()),
            )
            for line in draft.lines
        ],
        columns=_COPY_COLUMNS,
    )
    praised = [item for _, item in brief.of_kind("praise")]
    leading = list(
        dict.fromkeys(
            item.figures["aspect"] for point in points for item in ground.cited([point.cite]) or ()
        )
    )[:3]
    best = next((line.text for line in draft.lines if line.piece == "feature_copy"), "")
    headline = (
        say(
            "marketing.headline",
            name=shorten(name or focus or "", 40) or say("marketing.this_product"),
            aspects=say.join(leading),
            line=best,
        )
        if points
        else say("marketing.no_praise")
    )
    names, counts = (
        [item.figures["aspect"] for item in praised],
        [len(item.ids) for item in praised],
    )
    result = Marketing(
        headline,
        [*lines, *evidence],
        {
            "copy": table,
            "replies": _reply_table(reviews, brief, channel, review),
            "praise_terms": terms,
        },
        {
            "praise": charts.bars(
                say("marketing.chart", aspect=names[0]),
                names,
                {"": (counts, charts.BLUE, share_hover(say, names, counts, total))},
                say.term("reviews"),
            )
        }
        if praised
        else {},
        notes=[say("marketing.assumed_limit")] * (rules.get("certainty") == "assumed")
        + [say("marketing.thin")] * (0 < len(points) < 3),
        method=say("marketing.method"),
        status="done" if points else "needs_input",
        shown=("replies", "praise_terms"),
        extras={
            "groups": [*groups, (say.term("evidence"), len(lines), len(lines) + len(evidence))],
            "name": name or "\0",
            "channel": channel,
            "facts": brief.facts,
            "remedies": brief.remedies,
        },
    )
    return credit(
        replace(result, basis=reviews.basis), draft.writer, draft.fault, draft.rejected, say
    )
