"""What buyers wish for, and who uses the product for what, in their own words."""

import pandas as pd

from reviewkit.agents.common import require_words, share_hover
from reviewkit.agents.evidence import finding
from reviewkit.agents.registry import register
from reviewkit.agents.signals import phrases, uses, wishes
from reviewkit.render import charts
from reviewkit.result import Finding, Result
from reviewkit.reviews.view import Reviews
from reviewkit.wording import shorten


@register(tables={"wishes": "phrase reviews share quote", "uses": "phrase reviews share quote"})
def needs(reviews: Reviews) -> Result:
    """Wishes and uses as counted phrases. Nothing is inferred about who the buyers are."""
    say, total = reviews.say, require_words(reviews)
    findings: list[Finding] = []
    tables, drawn, leads, groups = {}, {}, [], []
    for kind, name, found in (("wish", "wishes", wishes(reviews)), ("use", "uses", uses(reviews))):
        listed = [
            (group.phrase, len(group.texts), len(group.texts) / total, shorten(group.texts[0], 90))
            for group in found
        ]
        tables[name] = table = pd.DataFrame(listed, columns=["phrase", "reviews", "share", "quote"])
        own = [
            finding(
                reviews,
                say(f"needs.{kind}", phrase=phrase, count=count, quote=quote),
                kind,
                group.passages,
                total,
                phrase,
            )
            for group, (phrase, count, _, quote) in zip(found[:6], listed, strict=False)
        ]
        groups.append((say.term(name), len(findings), len(findings) + max(len(own), 1)))
        findings += own or [Finding(say(f"needs.no_{kind}"))]
        if found:
            leads.append(
                say(f"needs.lead_{kind}", phrase=found[0].phrase, count=len(found[0].texts))
            )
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
