"""What the alerts list beside episodes: new phrases, weak variants and reports of harm."""

from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents.common import quota_levels, term_counts
from reviewkit.agents.episodes import RATING, marked_reviews
from reviewkit.agents.evidence import finding, marking, opinions_on
from reviewkit.agents.signals import harm_reports
from reviewkit.result import Finding
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import excess_p, largest
from reviewkit.wording import short_name


def subject_name(reviews: Reviews, subject: str) -> str:
    return (
        reviews.say("alerts.low_ratings")
        if subject == RATING
        else reviews.say("drivers.about", aspect=reviews.aspect_name(subject))
    )


def new_phrases(
    reviews: Reviews, since: pd.Timestamp | None
) -> list[tuple[dict[str, Any], Finding]]:
    """Terms in recent complaints that earlier complaints hardly held."""
    rows, clauses, terms = (
        reviews.readable.dropna(subset="date"),
        reviews.clauses,
        reviews.source.terms,
    )
    recent = np.asarray(rows.date >= (rows.date.quantile(0.95) if since is None else since))
    lately, earlier = int(recent.sum()), int((~recent).sum())
    review, complaining = clauses.review.to_numpy(), clauses.polarity.to_numpy() < 0
    parts = [
        complaining & marking(reviews, rows.index[part]).take(review) for part in (recent, ~recent)
    ]
    sizes = [marking(reviews, review[part]).sum() for part in parts]
    if not sizes[0] or earlier < 50:
        return []
    now, before = (term_counts(reviews, part) for part in parts)
    surprise, seen = np.ones(len(now)), now > 0
    surprise[seen] = excess_p(now[seen], lately, before[seen], earlier)
    if sizes[1]:
        among_complaints = excess_p(now[seen], sizes[0], before[seen], sizes[1])
        surprise[seen] = np.maximum(surprise[seen], among_complaints / 100)
    found = []
    for term in largest(-surprise, 4):
        if now[term] >= 3 and before[term] <= now[term] and surprise[term] < 1e-3:
            own = terms.holding(clauses[parts[0]], phrase := terms.names[term])
            dates, products = rows.date[own.review], rows.item[own.review].mode()
            row = {
                "product": str(products[0])
                if len(products)
                else reviews.say("alerts.all_products"),
                "subject": "new_phrase",
                "start": dates.min(),
                "end": dates.max(),
                "reviews": lately,
                "count": now[term],
                "rate": now[term] / lately,
                "baseline": before[term] / earlier,
                "also": [],
                "words": [phrase],
            }
            text = reviews.say(
                "alerts.new_phrase", phrase=phrase, before=before[term], earlier=earlier, **row
            )
            found.append((row, finding(reviews, text, "watch", own, lately, phrase)))
    return found


def weak_variants(reviews: Reviews) -> tuple[pd.DataFrame, list[Finding]]:
    """Variants with more of a complaint than the rest of their product; 3% family-wise error."""
    columns = ["product", "variant", "subject", "reviews", "count", "rate", "baseline"]
    if reviews.source.frame.variant.isna().all():
        return pd.DataFrame(columns=columns), []
    rows, marks, subjects = marked_reviews(reviews)
    keys = [
        rows.item.astype("str").fillna(reviews.say("alerts.all_products")).rename("product"),
        pd.Series(quota_levels(reviews, rows), rows.index, name="level"),
        reviews.column("variant", rows),
    ]
    grouped = pd.DataFrame(marks, rows.index).groupby(keys)
    counts, sizes = grouped.sum(), grouped.size()
    other_counts, other_sizes = (
        part.groupby(["product", "level"]).transform("sum") - part for part in (counts, sizes)
    )
    count, size, rest, rest_size = (
        counts.to_numpy(),
        sizes.to_numpy()[:, None],
        other_counts.to_numpy(),
        other_sizes.to_numpy()[:, None],
    )
    testable = (size >= 10) & (rest_size >= 10) & (count + rest >= 5)
    p = excess_p(count, size, rest, rest_size)
    weak = testable & (p < 0.03 / max(testable.sum(), 1)) & (count * rest_size >= 1.5 * rest * size)
    listed, findings = {}, []
    for group, subject in sorted(
        np.argwhere(weak).tolist(), key=lambda at: (subjects[at[1]] == RATING, p[at[0], at[1]])
    ):
        product, level, variant = counts.index[group]
        if (product, variant) in listed:
            continue
        values = (
            product,
            variant,
            subjects[subject],
            size[group, 0],
            count[group, subject],
            count[group, subject] / size[group, 0],
            rest[group, subject] / rest_size[group, 0],
        )
        row: dict[str, Any] = dict(zip(columns, values, strict=True))
        listed[product, variant] = row
        ids = rows.index[
            (keys[0] == product) & (keys[1] == level) & (keys[2] == variant) & marks[:, subject]
        ]
        claim = reviews.say(
            "alerts.variant",
            **row
            | {"product": short_name(product), "subject": subject_name(reviews, row["subject"])},
        )
        findings.append(
            finding(
                reviews,
                claim,
                "variant",
                ids if row["subject"] == RATING else opinions_on(reviews, row["subject"], -1, ids),
                row["reviews"],
                row["subject"],
                product=product,
                variant=variant,
                baseline=row["baseline"],
            )
        )
    return pd.DataFrame(listed.values(), columns=columns), findings


def reported_harm(
    reviews: Reviews, since: pd.Timestamp | None
) -> tuple[pd.DataFrame, list[Finding]]:
    reports = harm_reports(reviews)
    facts = reviews.source.facts.take(reports.review.to_numpy())
    reports = reports.assign(date=facts.date.array, item=facts.item.array)
    reports = reports if since is None else reports[~(reports.date < since)]
    table = pd.DataFrame(
        {
            "id": reports.review,
            "product": reports.item.astype("str"),
            "date": reports.date,
            "kind": reports.harm,
            "clause": reports.text,
        }
    )
    findings = [
        finding(
            reviews,
            reviews.say("alerts.harm", count=len(own), kind=reviews.say.term(str(kind))),
            "harm",
            own,
            len(reviews.readable),
            str(kind),
        )
        for kind, own in reports.groupby("harm", sort=False)
    ]
    return table.sort_values("date", ascending=False, ignore_index=True), findings
