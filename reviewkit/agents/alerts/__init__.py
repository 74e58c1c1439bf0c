"""What broke, when and for which product; weak variants; and reports of harm."""

from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents.alerts.coverage import all_clear, has_stars, has_words, unchecked
from reviewkit.agents.alerts.episodes import MIN_SERIES, RATING, Episode, find_episodes
from reviewkit.agents.alerts.warning_signs import (
    VARIANT_COLUMNS,
    Listed,
    among_them,
    complaint_name,
    new_phrases,
    points_behind,
    problem_name,
    reported_harm,
    subject_evidence,
    weak_variants,
)
from reviewkit.agents.common import Part, require_words, share_hover
from reviewkit.agents.evidence import finding
from reviewkit.agents.opinions import opinions_on
from reviewkit.agents.registry import register
from reviewkit.agents.scope import only_focus
from reviewkit.agents.vocabulary import review_terms, telling_terms
from reviewkit.content import Finding
from reviewkit.render import charts
from reviewkit.result import Result
from reviewkit.reviews.periods import period_bounds
from reviewkit.reviews.view import Reviews
from reviewkit.wording import Wording

EPISODE_COLUMNS = (
    "product brand subject point name start end reviews count rate baseline rating earlier_rating harm "
    "ongoing also words"
)
_WATCHED = 10


def _history(reviews: Reviews, product: str | None) -> pd.DataFrame:
    """The dated reviews of one product, or of all."""
    rows = reviews.counted[["item", "date", "rating"]]
    return (rows if product is None else rows[rows["item"] == product]).dropna(subset="date")


def _measure(reviews: Reviews, episode: Episode) -> dict[str, Any]:
    """The episode's row of the table."""
    rows = reviews.counted
    stars = rows.rating.loc[episode.during]
    rating = np.nan if reviews.quota else stars.mean()
    earlier_rating = np.nan if reviews.quota else rows.rating.loc[episode.earlier].mean()
    stars_lost = np.nan_to_num((earlier_rating - rating) * stars.count())
    extra = len(episode.marked) - episode.baseline * len(episode.during)
    latest = _history(reviews, episode.product).date.max()
    point = next(iter(points_behind(reviews, episode.subject, episode.marked).index), None)
    inside = review_terms(reviews, episode.marked)
    outside = review_terms(reviews, episode.earlier[-3000:])
    return {
        "product": episode.product or reviews.say("alerts.all_products"),
        "brand": rows.brand[episode.during[0]] if episode.product else None,
        "subject": episode.aspect,
        "point": point,
        "name": reviews.points.name.get(point),
        "start": episode.start,
        "end": episode.end,
        "reviews": len(episode.during),
        "count": len(episode.marked),
        "rate": episode.rate,
        "baseline": episode.baseline,
        "rating": rating,
        "earlier_rating": earlier_rating,
        "harm": max(stars_lost, extra),
        "ongoing": bool(episode.end + pd.Timedelta(days=14) >= latest),
        "also": list(episode.also),
        "words": telling_terms(reviews, inside, outside, 6, least=2),
    }


def _finding(reviews: Reviews, episode: Episode, row: dict[str, Any]) -> Finding:
    say = reviews.say
    kind = "alert" if episode.certain else "watch"
    product = reviews.short_name(row["product"])
    if pd.notna(row["brand"]) and row["brand"] not in product:
        product = f"{row['brand']} {product}"
    names = {"product": product, "subject": complaint_name(reviews, episode.subject)}
    claim = say("alerts.claim", **row | names)
    sentences = [say(f"alerts.{kind}", claim=claim, **row)]
    if row["earlier_rating"] - row["rating"] >= 0.1:
        sentences.append(say("alerts.stars", **row))
    behind = points_behind(reviews, episode.subject, episode.marked)
    sentences.append(among_them(reviews, episode.subject, behind))
    if row["words"]:
        sentences.append(say("alerts.words", words=say.quoted(row["words"][:4])))
    return finding(
        reviews,
        say.sentences(*sentences),
        kind,
        subject_evidence(reviews, episode.subject, episode.marked),
        row["reviews"],
        episode.aspect,
        claim=claim,
        problem=problem_name(reviews, episode.subject, behind),
        among_them=among_them(reviews, episode.subject, behind.head(2)),
        start=f"{episode.start:%Y-%m-%d}",
        end=f"{episode.end:%Y-%m-%d}",
        **{
            name: row[name]
            for name in ("product", "baseline", "rating", "earlier_rating", "ongoing")
        },
    )


def _chart(reviews: Reviews, episode: Episode, title: str) -> charts.Chart:
    rows = _history(reviews, episode.product).sort_values("date", kind="stable")
    level = reviews.counted.rating[episode.during[0]]
    if reviews.quota and pd.notna(level):
        rows = rows[rows.rating == level]
    if episode.subject == RATING:
        marked = (rows.rating < 3.5).to_numpy()
    else:
        marked = rows.index.isin(opinions_on(reviews, episode.subject, "negative")["id"])
    # Equal runs of reviews, cut at the episode's ends so that no point straddles them.
    cuts = [0, (rows.date < episode.start).sum(), (rows.date <= episode.end).sum(), len(rows)]
    runs = []
    for start, end in pairwise(cuts):
        count = max(1, (end - start) // max(10, len(rows) // 24))
        runs += [run for run in np.array_split(np.arange(start, end), count) if len(run)]
    middles = rows.date.iloc[[run[len(run) // 2] for run in runs]]
    hits = np.array([marked[run].sum() for run in runs])
    sizes = np.array([len(run) for run in runs])
    hover = share_hover(reviews.say, charts.days(middles), hits, sizes)
    line = {"": (hits / sizes, charts.RED, hover)}
    return charts.over_time(title, middles, line, ".0%", shade=(episode.start, episode.end))


def _ranked(reviews: Reviews, episodes: list[Episode]) -> list[tuple[Episode, Listed]]:
    """The most harmful first."""
    measured = [(episode, _measure(reviews, episode)) for episode in episodes]
    measured.sort(key=lambda pair: -pair[1]["harm"])
    return [(episode, (row, _finding(reviews, episode, row))) for episode, row in measured]


def _listing(name: str, listed: list[Listed]) -> Part:
    table = pd.DataFrame([row for row, _ in listed], columns=EPISODE_COLUMNS.split())
    return Part([item for _, item in listed], {name: table})


def _raised(reviews: Reviews, episodes: list[Episode]) -> Part:
    ranked = _ranked(reviews, [episode for episode in episodes if episode.certain])
    drawn = {
        f"alert_{rank}": _chart(reviews, episode, item.figures["claim"])
        for rank, (episode, (_, item)) in enumerate(ranked[:3], 1)
    }
    return _listing("alerts", [listed for _, listed in ranked]) + Part(charts=drawn)


def _watched(reviews: Reviews, episodes: list[Episode], since: pd.Timestamp | None) -> Part:
    ranked = _ranked(reviews, [episode for episode in episodes if not episode.certain][:_WATCHED])
    return _listing("watch", [listed for _, listed in ranked] + new_phrases(reviews, since))


def _headline(say: Wording, raised: Part, quiet: Finding, harm: pd.DataFrame) -> str:
    lead = quiet.text
    if raised.findings:
        first = raised.tables["alerts"].iloc[0]
        claim = raised.findings[0].figures["claim"]
        count = len(raised.findings)
        lead = say("alerts.headline", count=count, claim=claim, start=first.start, end=first.end)
        lead = say.sentences(lead, raised.findings[0].figures["among_them"])
    if harm.empty:
        return lead
    return say.sentences(lead, say("alerts.headline_harm", count=harm["id"].nunique()))


def _cannot_scan(reviews: Reviews, undated: Part) -> Result:
    reason = reviews.why_no_dates
    if not has_words(reviews):
        reason = reviews.say("alerts.unread", count=len(reviews.readable), of=len(reviews.counted))
    elif reviews.counted.date.notna().any():
        reason = reviews.say("alerts.short_history", least=MIN_SERIES)
    return Result(
        reviews.say("alerts.cannot", reason=reason),
        findings=undated.findings,
        tables=undated.tables,
        status="needs_input",
        shown=("harm", "variants"),
    )


@register(
    scope=only_focus,
    tier="large",
    tables={
        "alerts": EPISODE_COLUMNS,
        "watch": EPISODE_COLUMNS,
        "variants": VARIANT_COLUMNS,
        "harm": "id product date kind clause clear verdict",
    },
)
def alerts(reviews: Reviews, since: str | None = None) -> Result:
    say = reviews.say
    cut = None if since is None else period_bounds(since)[0]
    if reviews.counted.rating.isna().all():
        require_words(reviews)
    harm = reported_harm(reviews, cut)
    variants = weak_variants(reviews)
    episodes, scanned = find_episodes(reviews)
    if not scanned or not (has_words(reviews) or has_stars(reviews)):
        return _cannot_scan(reviews, harm + variants)

    episodes = [episode for episode in episodes if cut is None or episode.end >= cut]
    raised = _raised(reviews, episodes)
    watched = _watched(reviews, episodes, cut)
    gaps = unchecked(reviews, scanned)
    quiet = Finding(say.sentences(all_clear(reviews, scanned, cut), *gaps), denominator=scanned)
    leading = raised.findings or [quiet]
    first = [*leading[:5], *harm.findings, *variants.findings[:3]]
    tables = (raised + watched + variants + harm).tables
    figures = [(say.term(name), f"{len(tables[name]):,}") for name in ("alerts", "watch", "harm")]
    return Result(
        _headline(say, raised, quiet, tables["harm"]),
        findings=[*first, *leading[5:], *variants.findings[3:], *watched.findings],
        tables=tables,
        charts=raised.charts,
        key_figures=[*figures, (say("alerts.weak_variants"), str(len(variants.findings)))],
        notes=[say("alerts.quota")] if reviews.quota else gaps if raised.findings else [],
        method=say("alerts.method"),
        shown=("alerts", "watch", "variants", "harm"),
    )
