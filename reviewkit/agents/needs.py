"""What buyers wish for, and who uses the product for what, in their own words."""

import pandas as pd

from reviewkit.agents.common import Part, require_words, share_hover, under
from reviewkit.agents.evidence import finding
from reviewkit.agents.registry import register
from reviewkit.agents.signals import Group, phrases, uses, wishes
from reviewkit.content import Finding
from reviewkit.render import charts
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.wording import Wording, shorten

_TABLES = {"wish": "wishes", "use": "uses"}
_COLUMNS = "phrase reviews share quote"


def _table(groups: list[Group], total: int) -> pd.DataFrame:
    rows = []
    for group in groups:
        count = len(group.clauses)
        rows.append((group.phrase, count, count / total, shorten(group.clauses.text.iloc[0], 90)))
    return pd.DataFrame(rows, columns=_COLUMNS.split())


def _lead(say: Wording, kind: str, groups: list[Group]) -> str:
    if not groups:
        return ""
    return say(f"needs.lead_{kind}", phrase=groups[0].phrase, count=len(groups[0].clauses))


def _part(reviews: Reviews, kind: str, groups: list[Group]) -> Part:
    say = reviews.say
    total = len(reviews.readable)
    name = _TABLES[kind]
    table = _table(groups, total)
    if not groups:
        return Part(under(say.term(name), [Finding(say(f"needs.no_{kind}"))]), {name: table})
    findings = []
    for group, row in zip(groups[:6], table.itertuples(), strict=False):
        text = say(f"needs.{kind}", phrase=row.phrase, count=row.reviews, quote=row.quote)
        findings.append(finding(reviews, text, kind, group.clauses, total, group.phrase))
    bars = {"": (table.reviews, charts.GREY, share_hover(say, table.quote, table.reviews, total))}
    chart = charts.bars(_lead(say, kind, groups), list(table.phrase), bars, say.term("reviews"))
    return Part(under(say.term(name), findings), {name: table}, {name: chart})


@register(tables={"wishes": _COLUMNS, "uses": _COLUMNS})
def needs(reviews: Reviews) -> Result:
    require_words(reviews)
    say = reviews.say
    groups = {"wish": wishes(reviews), "use": uses(reviews)}
    found = _part(reviews, "wish", groups["wish"]) + _part(reviews, "use", groups["use"])
    counts = {kind: phrases(reviews, kind)["id"].nunique() for kind in groups}
    return Result(
        say.sentences(*(_lead(say, kind, groups[kind]) for kind in groups)) or say("needs.nothing"),
        findings=found.findings,
        tables=found.tables,
        charts=found.charts,
        key_figures=[(say(f"needs.count_{kind}"), f"{count:,}") for kind, count in counts.items()],
        method=say("needs.method"),
        shown=("wishes", "uses"),
    )
