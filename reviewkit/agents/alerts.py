"""What broke, when and for which product; weak variants; and reports of harm."""

from typing import Any

import numpy as np
import pandas as pd

from reviewkit.agents.common import focused, require_words, review_terms, share_hover, telling_terms
from reviewkit.agents.episodes import MIN_SERIES, RATING, Episode, find_episodes
from reviewkit.agents.evidence import finding, marking, opinions_on
from reviewkit.agents.registry import register
from reviewkit.agents.warning_signs import new_phrases, reported_harm, subject_name, weak_variants
from reviewkit.render import charts
from reviewkit.result import Finding, Result
from reviewkit.reviews.view import Reviews, period_bounds
from reviewkit.wording import short_name

EPISODE_COLUMNS = "product brand subject start end reviews count rate baseline rating earlier_rating harm ongoing also words"
_WATCHED = 10


def _dated(reviews: Reviews, product: str | None) -> np.ndarray:
    """The ids of one product's dated reviews, or of all."""
    ids, items = reviews.counted.index.to_numpy(), reviews.source.items.array
    if product is not None:
        ids = ids[items.codes.take(ids) == items.categories.get_loc(product)]
    return np.asarray(ids[~np.isnat(reviews.source.frame.date.to_numpy()[ids])])


def _describe(reviews: Reviews, episode: Episode) -> dict[str, Any]:
    frame, size = reviews.source.frame, len(episode.during)
    dates, stars = frame.date.to_numpy(), frame.rating.to_numpy()
    start, end = map(pd.Timestamp, dates[episode.during[[0, -1]]])
    rated = [(own := stars[ids])[~np.isnan(own)] for ids in (episode.during, episode.earlier)]
    during, earlier = (own.mean() if len(own) and not reviews.quota else np.nan for own in rated)
    stars_lost = np.nan_to_num((earlier - during) * len(rated[0]))
    return {
        "product": episode.product or reviews.say("alerts.all_products"),
        "brand": frame.brand[episode.during[0]] if episode.product else None,
        "subject": episode.subject,
        "start": start,
        "end": end,
        "reviews": size,
        "count": len(episode.marked),
        "rate": episode.rate,
        "baseline": episode.baseline,
        "rating": during,
        "earlier_rating": earlier,
        "harm": max(stars_lost, len(episode.marked) - episode.baseline * size),
        "ongoing": bool(
            end + pd.Timedelta(days=14) >= dates[_dated(reviews, episode.product)].max()
        ),
        "also": list(episode.also),
        "words": telling_terms(
            reviews,
            review_terms(reviews, episode.marked),
            review_terms(reviews, episode.earlier[-3000:]),
            6,
            least=2,
        ),
    }


def _episode_finding(reviews: Reviews, episode: Episode, row: dict[str, Any]) -> Finding:
    say = reviews.say
    named = (
        row["product"]
        if pd.isna(row["brand"]) or row["brand"] in row["product"]
        else f"{row['brand']} {row['product']}"
    )
    claim = say(
        "alerts.claim",
        **row | {"product": short_name(named), "subject": subject_name(reviews, episode.subject)},
    )
    text = say.sentences(
        say("alerts.alert" if episode.certain else "alerts.watch", claim=claim, **row),
        say("alerts.stars", **row) if row["earlier_rating"] - row["rating"] >= 0.1 else "",
        say("alerts.words", words=say.quoted(row["words"][:4])) if row["words"] else "",
    )
    evidence = (
        episode.marked
        if episode.subject == RATING
        else opinions_on(reviews, episode.subject, -1, episode.marked)
    )
    figures = {
        name: row[name] for name in ("product", "baseline", "rating", "earlier_rating", "ongoing")
    }
    return finding(
        reviews,
        text,
        "alert" if episode.certain else "watch",
        evidence,
        row["reviews"],
        episode.subject,
        claim=claim,
        start=f"{row['start']:%Y-%m-%d}",
        end=f"{row['end']:%Y-%m-%d}",
        **figures,
    )


def _history(reviews: Reviews, episode: Episode, row: dict[str, Any], title: str) -> charts.Chart:
    frame, ids = reviews.source.frame, _dated(reviews, episode.product)
    stars = frame.rating.to_numpy()
    if reviews.quota and not np.isnan(level := stars[episode.during[0]]):
        ids = ids[stars[ids] == level]
    ids = ids[np.argsort(frame.date.to_numpy()[ids], kind="stable")]
    dates = frame.date.to_numpy()[ids]
    marked = (
        stars < 3.5
        if episode.subject == RATING
        else marking(reviews, opinions_on(reviews, episode.subject, -1).review)
    )
    # Equal runs of reviews, cut at the episode's ends so that no point straddles them.
    ends = [np.sum(dates < row["start"]), np.sum(dates <= row["end"])]
    runs = [
        run
        for stage in np.split(np.arange(len(ids)), ends)
        if len(stage)
        for run in np.array_split(stage, max(1, len(stage) // max(10, len(ids) // 24)))
    ]
    middles = np.array([dates[run[len(run) // 2]] for run in runs])
    hits, sizes = np.array([(marked[ids[run]].sum(), len(run)) for run in runs]).T
    return charts.over_time(
        title,
        middles,
        {
            "": (
                hits / sizes,
                charts.RED,
                share_hover(reviews.say, charts.days(middles), hits, sizes),
            )
        },
        ".0%",
        shade=(row["start"], row["end"]),
    )


@register(
    tier="large",
    tables={
        "alerts": EPISODE_COLUMNS,
        "watch": EPISODE_COLUMNS,
        "variants": "product variant subject reviews count rate baseline",
        "harm": "id product date kind clause",
    },
)
def alerts(reviews: Reviews, focus: str | None = None, since: str | None = None) -> Result:
    """When a rating fell or a complaint rose. `since` keeps what was still going on from that date."""
    reviews = focused(reviews, focus)
    say, cut = reviews.say, None if since is None else period_bounds(since)[0]
    if reviews.counted.rating.isna().all():
        require_words(reviews)
    (variants, variant_findings), (harm, harm_findings) = (
        weak_variants(reviews),
        reported_harm(reviews, cut),
    )
    tables = {"variants": variants, "harm": harm}
    dated = reviews.counted.date.notna().any()
    episodes, scanned = find_episodes(reviews) if dated else ([], 0)
    if not scanned:
        missing = say("alerts.short_history", least=MIN_SERIES) if dated else reviews.why_no_dates
        return Result(
            say("alerts.cannot", reason=missing),
            [*harm_findings, *variant_findings],
            tables,
            status="needs_input",
            shown=("harm", "variants"),
        )

    recent = [
        episode
        for episode in episodes
        if cut is None or reviews.counted.date[episode.during[-1]] >= cut
    ]
    chosen = [episode for episode in recent if episode.certain] + [
        episode for episode in recent if not episode.certain
    ][:_WATCHED]
    described = sorted(
        ((episode, _describe(reviews, episode)) for episode in chosen),
        key=lambda pair: -pair[1]["harm"],
    )
    certain, watched = (
        [
            (row, _episode_finding(reviews, episode, row))
            for episode, row in described
            if episode.certain == wanted
        ]
        for wanted in (True, False)
    )
    watched += new_phrases(reviews, cut)
    for name, listed in (("alerts", certain), ("watch", watched)):
        tables[name] = pd.DataFrame([row for row, _ in listed], columns=EPISODE_COLUMNS.split())
    top = [(episode, row) for episode, row in described if episode.certain][:3]
    quiet = Finding(
        say("alerts.none" if cut is None else "alerts.none_since", since=cut, count=scanned),
        denominator=scanned,
    )
    lead = (
        say(
            "alerts.headline",
            count=len(certain),
            claim=certain[0][1].figures["claim"],
            **{key: certain[0][0][key] for key in ("start", "end")},
        )
        if certain
        else quiet.text
    )
    raised = [item for _, item in certain] or [quiet]
    return Result(
        say.sentences(
            lead, say("alerts.headline_harm", count=harm.id.nunique()) if len(harm) else ""
        ),
        [
            *raised[:5],
            *harm_findings,
            *variant_findings[:3],
            *raised[5:],
            *variant_findings[3:],
            *(item for _, item in watched),
        ],
        tables,
        {
            f"alert_{rank + 1}": _history(reviews, episode, row, certain[rank][1].figures["claim"])
            for rank, (episode, row) in enumerate(top)
        },
        [(say.term(name), f"{len(tables[name]):,}") for name in ("alerts", "watch", "harm")]
        + [(say("alerts.weak_variants"), str(len(variants)))],
        [say("alerts.quota")] if reviews.quota else [],
        say("alerts.method"),
        shown=("alerts", "watch", "variants", "harm"),
        basis=reviews.basis,
    )
