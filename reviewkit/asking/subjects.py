"""The passages that speak of a subject: an aspect, a point, or anything else by its meaning."""

import re

import pandas as pd

from reviewkit.asking.sentence import cue
from reviewkit.errors import NeedsInput
from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.text.tokens import name_key

_FEW = 0.1  # reviews in one language, for each in the other
_COLUMNS = ["id", "polarity", "strength", "start", "end"]


def aspect_called(words: str, reviews: Reviews) -> str | None:
    """The aspect that these words name as a whole. "Lid" is a part of packaging, and names none."""
    key = name_key(words)
    for name, aspect in reviews.aspects.aspects.items():
        if key in map(name_key, [name, *aspect.name.values()]):
            return name
        if name in knowledge("asking")["aspects"] and re.fullmatch(cue("aspects", name), words):
            return name
    return None


def check_language(reviews: Reviews, subject: str | None) -> None:
    """Across languages the search by meaning misses too much for a count. An aspect has both."""
    if subject is None or aspect_called(subject, reviews):
        return
    rows = reviews.unfiltered.rows
    asked, other = ("zh", "en") if re.search("[一-鿿]", subject) else ("en", "zh")
    foreign = rows.language.eq(asked).sum() < _FEW * rows.language.eq(other).sum()
    if foreign and not len(reviews.unfiltered.where(contains=subject)):  # "wifi" is at home in both
        aspects = reviews.say.join(map(reviews.aspect_name, reviews.aspects.aspects))
        raise NeedsInput(reviews.say(f"ask.written_in_{other}", subject=subject, aspects=aspects))


def _on(reviews: Reviews, subject: str, both: bool) -> pd.DataFrame:
    if aspect := aspect_called(subject, reviews):
        return reviews.mentions[reviews.mentions.aspect == aspect]
    return reviews.clauses_about(subject, both_sides=both)


def passages(
    reviews: Reviews, about: str | None, side: str | None, both: bool = False
) -> pd.DataFrame:
    """The clearest first. With `both`, a subject such as "too loud" also finds its denials."""
    if about is None:
        found = reviews.point_mentions if side else reviews.clauses
    else:
        alternatives = filter(None, map(str.strip, re.split(r"\bor\b|或者?|[,、/]", about)))
        found = pd.concat([_on(reviews, subject, both)[_COLUMNS] for subject in alternatives])
    if side and not both:
        found = found[found.polarity == side]
    return found[_COLUMNS].sort_values("strength", ascending=False, kind="stable")


def points_within(reviews: Reviews, found: pd.DataFrame) -> pd.DataFrame:
    """The mentions of points that stand in these passages."""
    return reviews.point_mentions.merge(found[["id", "start"]].drop_duplicates())
