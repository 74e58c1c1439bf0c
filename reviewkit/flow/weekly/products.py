"""Products with more bad reviews than usual. That shows before enough buyers word it alike."""

import pandas as pd
from scipy.stats import hypergeom

from reviewkit.agents.evidence import finding
from reviewkit.content import Finding
from reviewkit.reviews.view import Reviews
from reviewkit.text.terms import distinctive

_FALSE_ALARMS = 0.02  # in a brief
_USUAL_REVIEWS = 500
_LATELY = pd.Timedelta(weeks=4)
_TOLD = 3


def _counts(rows: pd.DataFrame, recent: pd.Series) -> pd.DataFrame:
    """For each product, its recent and earlier bad reviews, and the chance of so many by luck."""
    earlier = rows[~recent].groupby("item").tail(_USUAL_REVIEWS)
    table = rows[recent].groupby("item").bad.agg(count="sum", of="size")
    table = table.join(earlier.groupby("item").bad.agg(earlier="sum", among="size"), how="inner")
    total = table["of"] + table.among
    table["p"] = hypergeom.sf(
        table["count"] - 1, total, table["count"] + table.earlier, table["of"]
    )
    return table


def _words(reviews: Reviews, ids: pd.Index) -> str:
    """What sets these reviews apart, if half of them say it."""
    terms = reviews.terms()
    clauses = reviews.clauses
    inside = terms.review_counts(clauses[clauses["id"].isin(ids)])
    rest = terms.review_counts(clauses) - inside
    name = " ".join(reviews.rows["product"][ids].dropna().unique()).lower()
    found = distinctive(inside, rest, 6, least=max(2, len(ids) // 2)).index
    words = [word for word in found if word not in name][:1]
    return reviews.say("weekly.their_words", words=reviews.say.quoted(words)) if words else ""


def worse_products(reviews: Reviews, period: pd.Index) -> list[Finding]:
    """In this period, or with the weeks before it, since one product gets few reviews in a week."""
    if reviews.quota:
        return []
    rows = reviews.readable.sort_values("date", kind="stable", na_position="first")
    rows["bad"] = (rows.rating < 2.5) | (rows.rating.isna() & (reviews.scores[rows.index] < 0.5))
    now = pd.Series(rows.index.isin(period), rows.index)
    windows = {"now": now, "lately": now | (rows.date > rows.date[now].max() - _LATELY)}
    tested = rows["item"][now & rows.bad].dropna().unique()
    own = rows["item"].isin(tested)
    parts = [_counts(rows[own], recent[own]).assign(window=key) for key, recent in windows.items()]
    table = pd.concat(parts).sort_values("p", kind="stable")
    table = table[(table.p < _FALSE_ALARMS / max(len(tested), 1)) & (table["count"] > 1)]
    findings = []
    for product, row in table[~table.index.duplicated()].head(_TOLD).iterrows():
        name = reviews.short_name(str(product))
        bad = rows.index[(rows["item"] == product) & rows.bad & windows[row.window]]
        counted = reviews.say(f"weekly.product_{row.window}", product=name, **row)
        text = reviews.say.sentences(counted, _words(reviews, bad))
        cited = bad.intersection(period)
        findings.append(
            finding(reviews, text, "product", cited, len(period), name=name, verdict="worse")
        )
    return findings
