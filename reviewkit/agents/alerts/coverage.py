"""What the scan could look at. "Nothing rose" is said of that alone."""

import pandas as pd

from reviewkit.agents.alerts.episodes import MIN_SERIES, scannable
from reviewkit.reviews.view import Reviews

_NOTABLE = 0.05  # of the reviews


def has_words(reviews: Reviews) -> bool:
    """Whether enough of the text could be read to look for complaints."""
    return 2 * len(reviews.readable) > reviews.counted.has_words.sum()


def has_stars(reviews: Reviews) -> bool:
    return not reviews.quota and reviews.counted.rating.notna().mean() > 0.5


def all_clear(reviews: Reviews, scanned: int, since: pd.Timestamp | None) -> str:
    """An all-clear for what was looked at, and no more."""
    key = "alerts.none"
    if not has_words(reviews):
        key = "alerts.no_fall"
    elif not has_stars(reviews):
        key = "alerts.no_rise"
    if since is None:
        return reviews.say(key, count=scanned)
    recent = (reviews.counted.date >= since).any()
    return reviews.say("alerts.none_since" if recent else "alerts.no_reviews_since", since=since)


def unchecked(reviews: Reviews, scanned: int) -> list[str]:
    say = reviews.say
    total = len(reviews.counted)
    unread = int(reviews.counted.has_words.sum()) - len(reviews.readable)
    gaps = []
    if not has_words(reviews) or unread > _NOTABLE * total:
        gaps.append(say("alerts.unread", count=len(reviews.readable), of=total))
    if not has_stars(reviews):
        gaps.append(say("alerts.no_stars_quota" if reviews.quota else "alerts.no_stars"))
    if scanned < (1 - _NOTABLE) * len(scannable(reviews)):
        gaps.append(say("alerts.unscanned", least=MIN_SERIES))
    return gaps
