"""What the alerts list beside episodes: new phrases, weak variants and reports of harm."""

from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents.alerts.episodes import RATING, marked_reviews
from reviewkit.agents.common import Part, quota_levels
from reviewkit.agents.evidence import finding
from reviewkit.agents.harm import harm_reports
from reviewkit.agents.opinions import (
    aspect_of,
    counted_names,
    is_point,
    opinions_on,
    point_counts,
    subject_name,
)
from reviewkit.content import Finding
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import excess_p

VARIANT_COLUMNS = "product variant subject point name reviews count rate baseline"
Listed = tuple[dict[str, Any], Finding]  # a row of a table, and its finding


def complaint_name(reviews: Reviews, subject: str) -> str:
    if subject == RATING:
        return reviews.say("alerts.low_ratings")
    return reviews.say("drivers.about", aspect=subject_name(reviews, subject))


def points_behind(reviews: Reviews, subject: str, ids: pd.Index) -> pd.Series:
    """The largest complaints in these reviews that belong to the subject, with their counts."""
    counts = point_counts(reviews, "negative", ids)
    if is_point(reviews, subject):
        return counts[[subject]]
    if subject != RATING:
        counts = counts[reviews.points.aspect[counts.index] == subject]
    return counts[counts >= max(2, 0.1 * len(ids))].head(3)


def among_them(reviews: Reviews, subject: str, behind: pd.Series) -> str:
    if behind.empty or is_point(reviews, subject):
        return ""
    return reviews.say("alerts.among_them", points=counted_names(reviews, behind))


def problem_name(reviews: Reviews, subject: str, behind: pd.Series) -> str:
    """For an action. Its count is the subject's, so each point behind it gives its own."""
    if is_point(reviews, subject):
        return subject_name(reviews, subject)
    name = complaint_name(reviews, subject)
    if behind.empty:
        return name
    return reviews.say("alerts.led_by", subject=name, points=counted_names(reviews, behind.head(2)))


def subject_evidence(reviews: Reviews, subject: str, ids: pd.Index) -> pd.DataFrame | pd.Index:
    return ids if subject == RATING else opinions_on(reviews, subject, "negative", ids)


def _new_terms(
    reviews: Reviews, now: pd.DataFrame, before: pd.DataFrame, recent: pd.Series
) -> pd.DataFrame:
    """Terms that are surprising among recent reviews, and among recent complaints too."""
    terms = reviews.terms()
    counts = pd.DataFrame({"now": terms.review_counts(now), "before": terms.review_counts(before)})
    counts = counts[counts.now > 0]
    surprise = excess_p(counts.now, recent.sum(), counts.before, (~recent).sum())
    if len(before):
        among = excess_p(counts.now, now["id"].nunique(), counts.before, before["id"].nunique())
        surprise = np.maximum(surprise, among / 100)
    top = counts.assign(surprise=surprise).sort_values("surprise", kind="stable").head(4)
    return top[(top.now >= 3) & (top.before <= top.now) & (top.surprise < 1e-3)]


def new_phrases(reviews: Reviews, since: pd.Timestamp | None) -> list[Listed]:
    """Terms in recent complaints that earlier complaints hardly held."""
    say = reviews.say
    rows = reviews.readable.dropna(subset="date")
    recent = rows.date >= (rows.date.quantile(0.95) if since is None else since)
    lately = int(recent.sum())
    earlier = len(rows) - lately
    complaints = reviews.clauses[reviews.clauses.polarity == "negative"]
    now = complaints[complaints["id"].isin(rows.index[recent])]
    before = complaints[complaints["id"].isin(rows.index[~recent])]
    if now.empty or earlier < 50:
        return []
    listed = []
    for term in _new_terms(reviews, now, before, recent).reset_index().itertuples():
        clauses = reviews.terms().holding(now, term.term)
        own = rows.loc[clauses["id"]]
        row = {
            "product": next(iter(own["item"].mode()), say("alerts.all_products")),
            "subject": "new_phrase",
            "start": own.date.min(),
            "end": own.date.max(),
            "reviews": lately,
            "count": term.now,
            "rate": term.now / lately,
            "baseline": term.before / earlier,
            "also": [],
            "words": [term.term],
        }
        text = say(
            "alerts.new_phrase", phrase=term.term, before=term.before, earlier=earlier, **row
        )
        listed.append((row, finding(reviews, text, "watch", clauses, lately, term.term)))
    return listed


def _variant_tests(keys: pd.DataFrame, marked: pd.DataFrame) -> pd.DataFrame:
    """For each variant and column of marks, its rate against that of its product's others."""
    grouped = marked.set_axis(range(marked.shape[1]), axis=1).groupby([keys[name] for name in keys])
    table = grouped.sum().rename_axis(columns="column").stack().reset_index(name="count")
    table = table.join(grouped.size().rename("reviews"), on=list(keys))
    totals = table.groupby(["product", "level", "column"])[["count", "reviews"]].transform("sum")
    others = totals - table[["count", "reviews"]]
    table = table.assign(
        subject=marked.columns[table.column.astype(int)],
        rate=table["count"] / table.reviews,
        baseline=others["count"] / others.reviews,
        p=excess_p(table["count"], table.reviews, others["count"], others.reviews),
    )
    return table[(table.reviews >= 10) & (others.reviews >= 10) & (totals["count"] >= 5)]


def weak_variants(reviews: Reviews) -> Part:
    """Variants with more of a complaint than the rest of their product; 3% family-wise error."""
    if reviews.counted.variant.isna().all():
        return Part()
    say = reviews.say
    rows, marked = marked_reviews(reviews)
    keys = pd.DataFrame(
        {
            "product": rows["item"].astype("str").fillna(say("alerts.all_products")),
            "level": quota_levels(reviews, rows),
            "variant": rows.variant.astype("str"),
        }
    )
    tests = _variant_tests(keys, marked)
    weak = tests[(tests.p < 0.03 / max(len(tests), 1)) & (tests.rate >= 1.5 * tests.baseline)]
    weak = weak.assign(by_stars=weak.subject == RATING).sort_values(["by_stars", "p"])
    weak = weak.drop_duplicates(["product", "variant"]).reset_index(drop=True)
    findings = []
    points = []
    for row in weak.to_dict("records"):
        own = (keys == [row[name] for name in keys]).all(axis=1) & marked.iloc[:, row["column"]]
        evidence = subject_evidence(reviews, row["subject"], rows.index[own])
        names = {
            "product": reviews.short_name(row["product"]),
            "subject": complaint_name(reviews, row["subject"]),
        }
        behind = points_behind(reviews, row["subject"], rows.index[own])
        points.append(next(iter(behind.index), None))
        text = say.sentences(
            say("alerts.variant", **row | names), among_them(reviews, row["subject"], behind)
        )
        figures = {name: row[name] for name in ("product", "variant", "baseline")}
        figures["problem"] = problem_name(reviews, row["subject"], behind)
        findings.append(
            finding(
                reviews,
                text,
                "variant",
                evidence,
                row["reviews"],
                aspect_of(reviews, row["subject"]),
                **figures,
            )
        )
    weak = weak.assign(
        point=points,
        name=[reviews.points.name.get(point) for point in points],
        subject=[aspect_of(reviews, each) for each in weak.subject],
    )
    return Part(findings, {"variants": weak[VARIANT_COLUMNS.split()]})


def _harm_finding(reviews: Reviews, kind: str, reports: pd.DataFrame) -> Finding:
    say = reviews.say
    clear = int(reports.clear.sum())
    text = say("alerts.harm", count=len(reports), kind=say.term(kind), clear=clear)
    sizes = reports["item"].value_counts()
    sizes = sizes[sizes > 0].head(3)
    if len(sizes) and reviews.counted["item"].nunique() > 1:
        listed = [
            say("alerts.product_count", name=reviews.short_name(name), count=size)
            for name, size in sizes.items()
        ]
        text = say.sentences(text, say("alerts.harm_products", products=say.join(listed)))
    return finding(reviews, text, "harm", reports, len(reviews.readable), kind, clear=clear)


def reported_harm(reviews: Reviews, since: pd.Timestamp | None) -> Part:
    reports = harm_reports(reviews).join(reviews.counted[["date", "item"]], on="id")
    if since is not None:
        reports = reports[~(reports.date < since)]
    clear = reports.groupby("harm").clear.sum()
    kinds = clear.sort_values(ascending=False, kind="stable").index
    findings = [_harm_finding(reviews, kind, reports[reports.harm == kind]) for kind in kinds]
    table = pd.DataFrame(
        {
            "id": reports["id"],
            "product": reports["item"].astype("str"),
            "date": reports.date,
            "kind": reports.harm,
            "clause": reviews.excerpts(reports),
            "clear": reports.clear,
            "verdict": reports.verdict.astype("str"),
        }
    )
    table = table.sort_values("date", ascending=False, kind="stable")
    places = table.verdict.map({"upheld": 0, "doubted": 2}).fillna(1)
    return Part(
        findings, {"harm": table.iloc[np.argsort(places, kind="stable")].reset_index(drop=True)}
    )
