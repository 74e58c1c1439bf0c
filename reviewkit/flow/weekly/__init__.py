"""The weekly brief: harm, new problems, known problems and the bad reviews to answer."""

from dataclasses import replace
from typing import Any

import pandas as pd

from reviewkit.agents.common import Part, under
from reviewkit.agents.evidence import finding
from reviewkit.agents.harm import harm_reports
from reviewkit.agents.marketing.answering import answers
from reviewkit.agents.opinions import counted_names, point_counts
from reviewkit.content import Finding
from reviewkit.errors import NeedsInput
from reviewkit.flow.weekly.changes import fixes, known_problems
from reviewkit.flow.weekly.first_seen import first_seen
from reviewkit.result import Result
from reviewkit.reviews.view import Reviews
from reviewkit.wording import shorten

_HARMS_TOLD = 6
_REPLIES_TOLD = 5
_MOST_REPLIES = 500
_QUOTED = 220


def period_of(reviews: Reviews, since: str | None) -> Reviews:
    """From `since`; else what a project's latest export added; else the last seven days."""
    if since is None and "latest_export" in reviews.rows:
        return reviews.where(latest_export=True)
    last = reviews.unfiltered.counted.date.max()
    if pd.isna(last):
        raise NeedsInput(reviews.say.sentences(reviews.say("report.no_week"), reviews.why_no_dates))
    if since is None and len(reviews.counted.date.dropna()):
        last = reviews.counted.date.max()
    return reviews.where(since=since or f"{last - pd.Timedelta(days=6):%Y-%m-%d}")


def _label(reviews: Reviews, review: int) -> str:
    """Enough to find the review in the shop."""
    row = reviews.counted.loc[review]
    parts = [
        f"{row.rating:g}★" if pd.notna(row.rating) else "",
        reviews.short_name(row["item"]) if pd.notna(row["item"]) else "",
        f"{row.date:%Y-%m-%d}" if pd.notna(row.date) else "",
        f"#{review}",
    ]
    return " · ".join(filter(None, parts))


def _harm(period: Reviews) -> Part:
    say = period.say
    reports = harm_reports(period).drop_duplicates("id")
    reports = reports.assign(clause=period.excerpts(reports))
    findings = []
    for place, row in enumerate(reports.head(_HARMS_TOLD).itertuples()):
        said = {"clause": shorten(row.clause, _QUOTED), "label": _label(period, row.id)}
        key = "weekly.harm" if row.clear else "weekly.possible_harm"
        text = say(key, kind=say.term(row.harm), **said)
        evidence = reports.iloc[[place]]
        findings.append(finding(period, text, "harm", evidence, len(period.readable), row.harm))
    if len(reports) > _HARMS_TOLD:
        text = say("weekly.more", count=len(reports) - _HARMS_TOLD)
        findings.append(
            finding(period, text, "harm", reports.iloc[_HARMS_TOLD:], len(period.readable))
        )
    table = reports.join(period.rows[["product", "date"]], on="id").rename(columns={"harm": "kind"})
    table = table[["id", "product", "date", "kind", "clause", "clear", "verdict"]].reset_index(
        drop=True
    )
    told = findings or [Finding(say("weekly.no_harm"))]
    return Part(under(say("weekly.harm_heading"), told), {"harm": table})


def _bad(period: Reviews, earlier_parts: Part) -> pd.DataFrame:
    """Harm first, then new or worse problems, then those that can be acted on, by their stars."""
    rows = period.counted.join(period.scores)
    news = [
        review
        for item in earlier_parts.findings
        if item.kind == "new" or item.figures.get("verdict") == "worse"
        for review in item.ids
    ]
    harm = earlier_parts.tables["harm"]
    complaints = period.point_mentions.query("polarity == 'negative'")
    rows["harm"] = pd.Series(range(len(harm)), harm["id"], float)[harm.clear.to_numpy()]
    rows["old"] = ~rows.index.isin([*news, *harm["id"]])
    rows["vague"] = ~rows.index.isin(complaints["id"])
    unhappy = (rows.rating < 2.5) | (~(rows.rating >= 3.5) & (rows.score < 0.5))
    return rows[unhappy | rows.harm.notna()].sort_values(
        ["harm", "old", "vague", "rating", "score"]
    )


def _replies(period: Reviews, bad: pd.DataFrame) -> Part:
    say = period.say
    _, sheet = answers(period, bad.index[:_MOST_REPLIES].tolist(), period.kept.remedies)
    table = period.rows.loc[bad.index, ["id", "rating", "date", "product"]]
    table["text"] = period.texts(bad.index)
    table = table.merge(sheet[["id", "problem", "reply"]].astype({"id": "int64"}), how="left")
    findings = []
    for row in table.head(_REPLIES_TOLD).itertuples():
        said = {"label": _label(period, row.id), "text": shorten(row.text, _QUOTED)}
        text = say("weekly.reply" if row.text else "weekly.wordless", reply=row.reply, **said)
        cited = finding(period, text, "reply", [row.id], len(period.counted))
        findings.append(replace(cited, quotes=()))  # its text quotes the review
    if len(table) > _REPLIES_TOLD:
        key = "weekly.more" if len(table) <= _MOST_REPLIES else "weekly.more_undrafted"
        findings.append(Finding(say(key, count=len(table) - _REPLIES_TOLD, most=_MOST_REPLIES)))
    told = findings or [Finding(say("weekly.no_bad"))]
    return Part(under(say("weekly.reply_heading"), told), {"replies": table})


def _headline(period: Reviews, page: Part) -> str:
    say = period.say
    harm = page.tables["harm"]
    sentences = [say("weekly.size", count=len(period.counted), bad=len(page.tables["replies"]))]
    if len(harm):
        key = "weekly.lead_harm" if harm.clear.all() else "weekly.lead_possible_harm"
        sentences.append(say(key, count=len(harm)))
    new = page.tables["new"].query("reviews > 1")["name"]
    worse = page.tables["known"].query("verdict == 'worse'")["name"]
    for key, names in (("weekly.lead_new", new), ("weekly.lead_worse", worse)):
        if len(names):
            sentences.append(say(key, names=say.quoted(names.head(2))))
    if products := [item.figures["name"] for item in page.findings if item.kind == "product"]:
        sentences.append(say("weekly.lead_product", names=say.join(products[:2])))
    top = point_counts(period, "negative").head(2)
    if new.empty and worse.empty and top.gt(1).any():
        sentences.append(say("weekly.lead_top", points=counted_names(period, top[top > 1])))
    return say.sentences(*sentences)


def _key_figures(period: Reviews, page: Part) -> list[tuple[str, Any]]:
    say = period.say
    rows = period.counted
    figures = [
        (say("weekly.new_reviews"), f"{len(rows):,}"),
        (say("weekly.bad_reviews"), f"{len(page.tables['replies']):,}"),
    ]
    if rows.rating.count() and not period.quota:
        figures.append((say.term("rating"), f"{rows.rating.mean():.1f}★"))
    if rows.date.count():
        figures.append(
            (say.term("period"), f"{rows.date.min():%Y-%m-%d} – {rows.date.max():%Y-%m-%d}")
        )
    return figures


def weekly(reviews: Reviews, period: Reviews) -> Result:
    """`reviews` has the earlier ones too, which are the measure of what is usual."""
    say = reviews.say
    now = period.readable.index
    page = _harm(period) + first_seen(reviews, now) + known_problems(reviews, now)
    page += fixes(reviews)
    page += _replies(period, _bad(period, page))
    unread = len(period.counted) - len(now)
    return Result(
        _headline(period, page) if len(period.counted) else say("weekly.empty"),
        status="done" if len(period.counted) else "needs_input",
        findings=page.findings,
        tables=page.tables,
        key_figures=_key_figures(period, page),
        notes=[say("weekly.unread", count=unread)] if unread else [],
        method=say("weekly.method"),
        shown=("harm", "new", "known", "replies"),
    )
