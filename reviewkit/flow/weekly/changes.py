"""Known problems against their usual count, and whether a fixed one fell."""

from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents.common import Part, under
from reviewkit.agents.evidence import finding
from reviewkit.agents.opinions import opinions_on, point_counts
from reviewkit.agents.points.measure import comparable
from reviewkit.content import Finding
from reviewkit.flow.weekly.products import worse_products
from reviewkit.reviews.view import Reviews
from reviewkit.stats.basics import excess_p, wilson

KNOWN_COLUMNS = "point name reviews usual verdict product product_reviews product_usual"
FIX_COLUMNS = "point name fixed rate_before rate_since verdict more_needed"
_FALSE_ALARMS = 0.05  # in a brief, for each direction
_USUAL_REVIEWS = 500
_USUAL_PERIODS = 8
_STEADY = 2  # a count is steady if neither twice nor half the usual is plausible
_LEAST = 2  # reviews, for a rise
_TOLD = 6


def _latest(rows: pd.DataFrame, count: int) -> pd.DataFrame:
    return rows.sort_values("date", kind="stable", na_position="first").tail(count)


def _verdicts(table: pd.DataFrame, now: int, before: int) -> np.ndarray:
    counts = table.reviews.to_numpy()
    earlier = table.earlier.to_numpy()
    rose = excess_p(counts, now, earlier, before) < _FALSE_ALARMS / 3 / max(len(table), 1)
    rose &= counts >= _LEAST
    fell = excess_p(earlier, before, counts, now) < _FALSE_ALARMS / max(np.sum(table.usual > 3), 1)
    low, high = wilson(counts, counts + earlier)
    steady = (low > now / (now + _STEADY * before)) & (high < now / (now + before / _STEADY))
    return np.select([rose, fell, steady], ["worse", "better", "steady"], "too_few")


def _by_product(mentions: pd.DataFrame, now: pd.DataFrame, before: pd.DataFrame) -> pd.DataFrame:
    """Each `point` and `product` in which it clearly rose, the clearest first."""
    before = _latest(before, len(before)).groupby("item").tail(_USUAL_REVIEWS)

    def counts(rows: pd.DataFrame) -> pd.Series:
        return mentions.join(rows["item"], on="id", how="inner").groupby(["point", "item"]).size()

    pairs = counts(now).to_frame("product_reviews")
    earlier = counts(before).reindex(pairs.index, fill_value=0).to_numpy()
    pairs = pairs.reset_index().rename(columns={"item": "product"})
    sizes = [rows["item"].value_counts()[pairs["product"]].to_numpy() for rows in (now, before)]
    pairs["p"] = excess_p(pairs.product_reviews, sizes[0], earlier, sizes[1])
    pairs["product_usual"] = earlier * sizes[0] / sizes[1].clip(1)
    clear = pairs.p < _FALSE_ALARMS / 3 / max(len(pairs), 1)
    pairs = pairs[clear & (pairs.product_reviews >= _LEAST)].sort_values("p")
    return pairs.astype({"point": "str", "product": "str"}).drop(columns="p")


def _known_table(reviews: Reviews, now: pd.DataFrame, before: pd.DataFrame) -> pd.DataFrame:
    usual = _latest(before, max(_USUAL_REVIEWS, _USUAL_PERIODS * len(now)))
    counts = {"reviews": now, "earlier": usual, "ever": before}
    table = pd.DataFrame(
        {name: point_counts(reviews, "negative", rows.index) for name, rows in counts.items()}
    )
    table = table.fillna(0).astype(int)
    table["usual"] = table.earlier * len(now) / max(len(usual), 1)
    table = table[(table.ever > 0) | before.empty]
    table = table[(table.reviews > 0) | (table.usual >= 1)]
    table["verdict"] = _verdicts(table, len(now), len(usual)) if len(usual) else "too_few"
    mentions = reviews.point_mentions[reviews.point_mentions.polarity == "negative"]
    several = reviews.readable["item"].nunique() > 1
    risen = _by_product(mentions if several else mentions.head(0), now, before)
    table = table.join(risen.drop_duplicates("point").set_index("point"))
    table["verdict"] = table.verdict.mask(table["product"].notna(), "worse")
    table["place"] = table.verdict.map({"worse": 0, "better": 1}).fillna(2)
    table = table.sort_values(["place", "reviews", "usual"], ascending=[True, False, False])
    table["name"] = reviews.points["name"]
    return table.rename_axis("point").reset_index()[KNOWN_COLUMNS.split()]


def _usual(count: float) -> str:
    return "0" if not count else "<0.1" if count < 0.1 else f"{count:.{int(count < 9.95)}f}"


def _known_finding(reviews: Reviews, row: Any, now: pd.DataFrame, compared: bool) -> Finding:
    say = reviews.say
    counted = {"name": row.name, "count": row.reviews, "usual": _usual(row.usual)}
    text = [say("weekly.known" if compared else "weekly.counted", **counted)]
    if pd.notna(row.product):
        own = {"count": int(row.product_reviews), "usual": _usual(row.product_usual)}
        text.append(say("weekly.worse_for", product=reviews.short_name(row.product), **own))
    elif row.verdict != "too_few":
        text.append(say(f"weekly.{row.verdict}"))
    evidence = opinions_on(reviews, row.point, "negative", now.index)
    figures = {"name": row.name, "usual": row.usual, "verdict": row.verdict}
    return finding(reviews, say.sentences(*text), "known", evidence, len(now), row.point, **figures)


def known_problems(reviews: Reviews, period: pd.Index) -> Part:
    say = reviews.say
    rows = comparable(reviews, "negative")
    now = rows[rows.index.isin(period)]
    before = rows[~rows.index.isin(period)]
    table = _known_table(reviews, now, before)
    changed = table.verdict.isin(["worse", "better"])
    told = table[changed | (table.reviews > 0)].head(max(_TOLD, changed.sum()))
    findings = [_known_finding(reviews, row, now, not before.empty) for row in told.itertuples()]
    findings = worse_products(reviews, period) + findings
    if not findings:
        findings.append(Finding(say("weekly.no_known")))
    elif len(before) and told.verdict.eq("too_few").any():
        findings.append(Finding(say("weekly.unmarked")))
    heading = say("weekly.known_heading" if len(before) else "weekly.first_heading")
    return Part(under(heading, findings), {"known": table})


def _more_needed(before: pd.Series, since: pd.Series) -> int:
    """How many more reviews, none with the complaint, would show that it fell."""
    more = np.unique(np.geomspace(1, 1e7, 400).astype(int))
    shown = excess_p(before.sum(), len(before), since.sum(), len(since) + more) < _FALSE_ALARMS
    return int(more[shown.argmax()])


def _fix(reviews: Reviews, point: Any) -> tuple[dict[str, Any], Finding]:
    rows = comparable(reviews, "negative").dropna(subset="date")
    mentions = opinions_on(reviews, point.id, "negative")
    after = rows.date >= pd.Timestamp(point.fixed)
    makes = pd.Series(rows.index.isin(mentions["id"]), rows.index)
    since = makes[after]
    before = makes[_latest(rows[~after], max(_USUAL_REVIEWS, len(since))).index]
    row = {"point": point.id, "name": point.name, "fixed": pd.Timestamp(point.fixed)}
    row |= {"rate_before": before.mean(), "rate_since": since.mean(), "more_needed": 0}
    if not before.any():
        row["verdict"] = "unseen"
    elif excess_p(before.sum(), len(before), since.sum(), len(since)) < _FALSE_ALARMS:
        row["verdict"] = "fell"
    elif excess_p(since.sum(), len(since), before.sum(), _STEADY * len(before)) < _FALSE_ALARMS:
        row["verdict"] = "not_fallen"  # it is clearly over half of what it was
    else:
        row |= {"verdict": "too_few", "more_needed": _more_needed(before, since)}
    counts = {"count": since.sum(), "of": len(since), "earlier": before.sum(), "among": len(before)}
    say = reviews.say
    text = say.sentences(
        say("weekly.fix", **row, **counts), say(f"weekly.fix_{row['verdict']}", **row)
    )
    # It cites no reviews, since it is measured over more weeks than the brief holds.
    return row, Finding(text, "fix", point.id, figures={"verdict": row["verdict"]})


def fixes(reviews: Reviews) -> Part:
    points = reviews.codebook.points
    found = [
        _fix(reviews, each) for each in points if each.fixed and each.id in reviews.points.index
    ]
    table = pd.DataFrame([row for row, _ in found], columns=FIX_COLUMNS.split())
    findings = under(reviews.say("weekly.fix_heading"), [item for _, item in found])
    return Part(findings, {"fixes": table})
