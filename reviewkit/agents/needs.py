"""What buyers wish for, and who uses the product for what, in their own words."""

import pandas as pd

from reviewkit.agents.common import finding, require_words, share_hover
from reviewkit.agents.registry import register
from reviewkit.agents.signals import phrases, wishes
from reviewkit.render import charts
from reviewkit.result import Finding, Result
from reviewkit.reviews.view import Reviews
from reviewkit.text.terms import stems
from reviewkit.wording import shorten


def _uses(reviews: Reviews) -> list[tuple[str, pd.DataFrame]]:
    rows = phrases(reviews, "use")
    distinct = list(rows.phrase.unique())
    keys = {
        phrase: stem if phrase.isascii() else phrase
        for phrase, stem in zip(distinct, stems(distinct), strict=True)
    }
    rows = (
        rows.assign(key=rows.phrase.map(keys))
        .dropna(subset="key")
        .drop_duplicates(["review", "key"])
    )
    commonest = rows.key.value_counts().head(15).index
    return [(str((own := rows[rows.key == key]).phrase.mode()[0]), own) for key in commonest]


@register(tables={"wishes": "phrase reviews share quote", "uses": "phrase reviews share quote"})
def needs(reviews: Reviews) -> Result:
    """Wishes and uses as counted phrases. Nothing is inferred about who the buyers are."""
    say, total = reviews.say, require_words(reviews)
    findings: list[Finding] = []
    tables, drawn, leads, groups = {}, {}, [], []
    for kind, name, found in (("wish", "wishes", wishes(reviews)), ("use", "uses", _uses(reviews))):
        listed = [
            (phrase, len(rows), len(rows) / total, shorten(rows.text.iloc[0], 90))
            for phrase, rows in found
        ]
        tables[name] = table = pd.DataFrame(listed, columns=["phrase", "reviews", "share", "quote"])
        own = [
            finding(
                reviews,
                say(f"needs.{kind}", phrase=phrase, count=len(rows), quote=quote),
                kind,
                rows,
                total,
                phrase,
            )
            for (phrase, rows), quote in zip(found[:6], table.quote, strict=False)
        ]
        groups.append((say.term(name), len(findings), len(findings) + max(len(own), 1)))
        findings += own or [Finding(say(f"needs.no_{kind}"))]
        if found:
            leads.append(say(f"needs.lead_{kind}", phrase=found[0][0], count=len(found[0][1])))
            drawn[name] = charts.bars(
                leads[-1],
                list(table.phrase),
                {
                    "": (
                        table.reviews,
                        charts.GREY,
                        share_hover(say, table.quote, table.reviews, total),
                    )
                },
                say.term("reviews"),
            )
    figures = [
        (say(f"needs.count_{kind}"), f"{phrases(reviews, kind).review.nunique():,}")
        for kind in ("wish", "use")
    ]
    return Result(
        say.sentences(*leads) or say("needs.nothing"),
        findings,
        tables,
        drawn,
        figures,
        method=say("needs.method"),
        shown=("wishes", "uses"),
        extras={"groups": groups},
    )
