"""What the alerts list beside episodes: new phrases, weak variants and reports of harm."""

from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents.alerts.episodes import RATING, marked_reviews
from reviewkit.agents.common import Part, quota_levels
from reviewkit.agents.evidence import finding
from reviewkit.agents.opinions import opinions_on
from reviewkit.agents.signals import harm_reports
from reviewkit.content import Finding
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import excess_p
from reviewkit.wording import short_name

VARIANT_COLUMNS = "product variant subject reviews count rate baseline"
Listed = tuple[dict[str, Any], Finding]  # a row of a table, and its finding


def subject_name(reviews: Reviews, subject: str) -> str:
    if subject == RATING:
        return reviews.say("alerts.low_ratings")
    return reviews.say("drivers.about", aspect=reviews.aspect_name(subject))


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
    for row in weak.to_dict("records"):
        own = (keys == [row[name] for name in keys]).all(axis=1) & marked.iloc[:, row["column"]]
        evidence = subject_evidence(reviews, row["subject"], rows.index[own])
        names = {
            "product": short_name(row["product"]),
            "subject": subject_name(reviews, row["subject"]),
        }
        text = say("alerts.variant", **row | names)
        figures = {name: row[name] for name in ("product", "variant", "baseline")}
        findings.append(
            finding(reviews, text, "variant", evidence, row["reviews"], row["subject"], **figures)
        )
    return Part(findings, {"variants": weak[VARIANT_COLUMNS.split()]})


def reported_harm(reviews: Reviews, since: pd.Timestamp | None) -> Part:
    say = reviews.say
    reports = harm_reports(reviews).join(reviews.counted[["date", "item"]], on="id")
    if since is not None:
        reports = reports[~(reports.date < since)]
    findings = []
    for kind, own in reports.groupby("kind", sort=False):
        text = say("alerts.harm", count=len(own), kind=say.term(kind))
        findings.append(finding(reviews, text, "harm", own, len(reviews.readable), kind))
    table = reports.assign(product=reports["item"].astype("str"), clause=reports.text)
    table = table[["id", "product", "date", "kind", "clause"]]
    return Part(findings, {"harm": table.sort_values("date", ascending=False, ignore_index=True)})
