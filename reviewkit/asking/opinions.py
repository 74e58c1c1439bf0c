"""What buyers say: their commonest points, both sides of a subject, or their own words."""

import pandas as pd

from reviewkit.agents.evidence import finding
from reviewkit.agents.opinions import counted_names
from reviewkit.asking import phrases
from reviewkit.asking.query import Query
from reviewkit.asking.sentence import Sentence
from reviewkit.asking.subjects import passages, points_within
from reviewkit.content import Finding
from reviewkit.errors import NeedsInput
from reviewkit.flow.answer import Answer
from reviewkit.flow.weekly.changes import fixes
from reviewkit.render import charts
from reviewkit.reviews.view import Reviews
from reviewkit.text.tokens import fold
from reviewkit.wording import shorten

_LISTED = 5
_SIDES = ("negative", "positive")


def _sizes(mentions: pd.DataFrame, side: str) -> pd.Series:
    counts = mentions.point[mentions.polarity == side].astype("str").value_counts()
    return counts[counts >= min(2, counts.max())] if len(counts) else counts


def _point_findings(reviews: Reviews, mentions: pd.DataFrame, counts: pd.Series) -> list[Finding]:
    total = len(reviews.readable)
    findings = []
    for point, count in counts.items():
        name = reviews.points.name[point]
        text = reviews.say("points.point", name=name, count=count, share=count / total)
        kind = "complaint" if reviews.points.polarity[point] == "negative" else "praise"
        findings.append(
            finding(
                reviews, text, kind, mentions[mentions.point == point], total, str(point), name=name
            )
        )
    return findings


def top_points(reviews: Reviews, query: Query) -> Answer:
    say = reviews.say
    mentions = reviews.point_mentions
    if query.about:
        spoken = passages(reviews, query.about, None, both=True)
        if spoken.empty:
            raise NeedsInput(both_sides(reviews, query).headline)
        within = points_within(reviews, spoken)
        shares = within.point.value_counts() / mentions.point.value_counts()
        mentions = (
            mentions[mentions.point.isin(shares.index[~(shares >= 0.3)])]
            if query.exclude
            else within
        )
    words = {"scope": phrases.scope(reviews, query), "of": len(reviews.readable), "on": ""}
    if query.about:
        key = "ask.apart_from" if query.exclude else "ask.on"
        words["on"] = say(key, subject=phrases.subject_name(reviews, query.about))
    sentences: list[str] = []
    findings = []
    drawn = {}
    for side in [query.side] if query.side else _SIDES:
        counts = _sizes(mentions, side).head(query.top or (_LISTED if query.side else 3))
        key = f"ask.top_{side}" if len(counts) else f"ask.no_{side}"
        key = "ask.and_positive" if sentences and len(counts) else key
        sentences.append(say(key, points=counted_names(reviews, counts), **words))
        findings += _point_findings(reviews, mentions, counts)
        if len(counts) > 1:
            names = reviews.points.name[counts.index].tolist()
            bars = {"": (counts, charts.POLARITY[side], names)}
            drawn[side] = charts.bars(say(f"ask.chart_{side}"), names, bars, say.term("reviews"))
    value = findings[0].figures["name"] if findings and query.side else None
    return Answer(
        sentences[0],
        narrative=say.sentences(*sentences[1:]),
        findings=findings,
        charts=drawn,
        value=value,
    )


def _side_finding(reviews: Reviews, found: pd.DataFrame, side: str) -> tuple[Finding, str]:
    """With the sentence that names its commonest points, if it has any."""
    say = reviews.say
    own = found[found.polarity == side]
    counts = _sizes(points_within(reviews, own), side).head(3)
    counts = counts[counts >= 0.1 * len(own)]
    mostly = say(f"ask.mostly_{side}", points=counted_names(reviews, counts)) if len(counts) else ""
    text = say.sentences(say(f"ask.side_{side}", count=len(own)), mostly)
    kind = {"negative": "complaint", "positive": "praise"}.get(side, "note")
    return finding(reviews, text, kind, own, len(found)), mostly


def both_sides(reviews: Reviews, query: Query) -> Answer:
    """Each review counts once, on the side of its clearest words."""
    say = reviews.say
    found = passages(reviews, query.about, None, both=True)
    found = found.sort_values(
        "polarity", key=lambda side: side == "neutral", kind="stable"
    ).drop_duplicates("id")
    sizes = found.polarity.value_counts()
    words = {
        "scope": phrases.scope(reviews, query),
        "subject": phrases.subject_name(reviews, str(query.about)),
    }
    total = len(reviews.readable)
    if found.empty:
        return Answer(say("ask.unspoken", of=total, **words))
    text = say("ask.sides", count=len(found), of=total, **sizes.to_dict(), **words)
    sides = [_side_finding(reviews, found, side) for side in sizes.index[sizes > 0]]
    return Answer(
        text,
        narrative=say.sentences(*(mostly for _, mostly in sides)),
        findings=[finding(reviews, text, "answer", found, total), *(item for item, _ in sides)],
    )


def marked_fixes(reviews: Reviews, query: Query) -> Answer:
    """The weekly brief's verdict on each fix, or on those that a part of the name picks out."""
    say = reviews.say
    part = fixes(reviews)
    table = part.tables["fixes"]
    if table.empty:
        raise NeedsInput(say("ask.no_fixes"))
    words = [word.removesuffix("s") for word, _, _ in Sentence(query.about or "").telling()]
    shared = table.name.map(lambda name: sum(word in fold(name) for word in words))
    meant = table[(shared == shared.max()) & (shared >= len(words) / 2)]
    if meant.empty:
        raise NeedsInput(say("ask.unknown_fix", words=query.about, names=say.quoted(table.name)))
    findings = [item for item in part.findings if item.subject in set(meant.point)]
    told = [item.text for item in findings]
    if query.where:
        told.append(say("ask.scope", scope=phrases.scope(reviews, query)))
    return Answer(
        told[0],
        narrative="\n".join(told[1:]),
        findings=findings,
        tables={"fixes": meant},
        value=meant.verdict.iloc[0] if len(meant) == 1 else None,
    )


def _attributed(reviews: Reviews, review: int, words: str) -> str:
    row = reviews.counted.loc[review]
    source = [f"{row.rating:g}★"] if pd.notna(row.rating) else []
    source += [reviews.short_name(row["item"])] if pd.notna(row["item"]) else []
    quote = reviews.say.quoted([shorten(words, 160)])
    comma = reviews.say.entry("ask.comma")
    return (
        reviews.say("ask.attributed", quote=quote, source=comma.join(source)) if source else quote
    )


def quotations(reviews: Reviews, query: Query) -> Answer:
    say = reviews.say
    reviews = reviews.where(**query.counting)
    side = query.side
    if query.about is None and side is None:
        found = reviews.point_mentions.sort_values("strength", ascending=False, kind="stable")
        leaning = (reviews.scores > 0.5).map({True: "positive", False: "negative"})
        found = found[found.polarity.astype("str") == found["id"].map(leaning)]
        found = found if len(found) else passages(reviews, None, None)
    else:
        found = passages(reviews, query.about, side)
    found = found.drop_duplicates("id")
    words = {"scope": phrases.scope(reviews, query), "counted": phrases.counted(reviews, query)}
    if found.empty:
        return Answer(say("ask.none", **words))
    some = (
        found.head(200).assign(words=lambda rows: reviews.excerpts(rows)).drop_duplicates("words")
    )
    some = some.sort_values(
        "words",
        key=lambda words: words.str.len() < (8 if reviews.language == "zh" else 25),
        kind="stable",
    )
    some = some.head(query.top or _LISTED)
    evidence = found if query.about or side else reviews.readable.index
    text = say("ask.quotes", count=len(evidence), **words)
    quoted = [
        finding(
            reviews,
            _attributed(reviews, row.id, row.words),
            "quote",
            some[some["id"] == row.id],
            len(found),
        )
        for row in some.itertuples()
    ]
    return Answer(
        text,
        narrative="\n".join(item.text for item in quoted),
        findings=[finding(reviews, text, "answer", evidence, len(reviews.readable)), *quoted],
    )
