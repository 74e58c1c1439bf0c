"""The passages that speak of a subject: a point, an aspect, harm, or anything by its meaning."""

import re

import pandas as pd

from reviewkit.agents.harm import harm_reports
from reviewkit.asking.sentence import cue
from reviewkit.errors import NeedsInput
from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.text.tokens import fold, name_key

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


def point_called(words: str, reviews: Reviews) -> str | None:
    """The id of the point that has this name, unless an aspect has it too."""
    names = reviews.points.name
    named = names[names.map(name_key) == name_key(words)]
    if named.empty or aspect_called(words, reviews):
        return None
    point = str(named.index[0])
    if any(each.id == point for each in reviews.given_codebook.points):
        return point
    # A found name may be a mere thing, such as "retractable cord", which has both sides.
    whole = reviews.unfiltered
    saying = whole.where(contains=named.iloc[0]).readable.index
    making = whole.point_mentions["id"][whole.point_mentions.point == point]
    return point if 2 * saying.isin(making).sum() >= len(saying) else None


def is_harm(words: str | None) -> bool:
    """Whether they stand for all reports of harm. One kind, such as "burns", is any subject."""
    return bool(words and re.fullmatch(cue("harm"), fold(words)))


def is_known(words: str, reviews: Reviews) -> bool:
    """Whether the agents count this subject too, so that no search by meaning is needed."""
    return bool(is_harm(words) or aspect_called(words, reviews) or point_called(words, reviews))


def check_language(reviews: Reviews, subject: str | None) -> None:
    """Across languages the search by meaning misses too much for a count."""
    if subject is None or is_known(subject, reviews):
        return
    rows = reviews.unfiltered.rows
    asked, other = ("zh", "en") if re.search("[一-鿿]", subject) else ("en", "zh")
    foreign = rows.language.eq(asked).sum() < _FEW * rows.language.eq(other).sum()
    if foreign and not len(reviews.unfiltered.where(contains=subject)):  # "wifi" is at home in both
        aspects = reviews.say.join(map(reviews.aspect_name, reviews.aspects.aspects))
        raise NeedsInput(reviews.say(f"ask.written_in_{other}", subject=subject, aspects=aspects))


def _on(reviews: Reviews, subject: str, both: bool) -> pd.DataFrame:
    if is_harm(subject):
        return harm_reports(reviews)
    if aspect := aspect_called(subject, reviews):
        return reviews.mentions[reviews.mentions.aspect == aspect]
    return reviews.clauses_about(subject, both_sides=both)


def _of_point(reviews: Reviews, point: str, side: str | None, both: bool) -> pd.DataFrame:
    """A point has one side. What speaks against it is found by meaning."""
    own = reviews.point_mentions[reviews.point_mentions.point == point]
    polarity = reviews.points.polarity[point]
    if not both and side in (None, polarity):
        return own
    near = _on(reviews, reviews.points.name[point], both)
    against = near[(near.polarity != polarity) & ~near["id"].isin(own["id"])]
    return pd.concat([own[_COLUMNS], against[_COLUMNS]])


def passages(
    reviews: Reviews, about: str | None, side: str | None, both: bool = False
) -> pd.DataFrame:
    """The clearest first. With `both`, a subject such as "too loud" also finds its denials."""
    if about is None:
        found = reviews.point_mentions if side else reviews.clauses
    elif point := point_called(about, reviews):
        found = _of_point(reviews, point, side, both)
    else:
        alternatives = filter(None, map(str.strip, re.split(r"\bor\b|或者?|[,、/]", about)))
        found = pd.concat([_on(reviews, subject, both)[_COLUMNS] for subject in alternatives])
    if side and not both:
        found = found[found.polarity == side]
    return found[_COLUMNS].sort_values("strength", ascending=False, kind="stable")


def points_within(reviews: Reviews, found: pd.DataFrame) -> pd.DataFrame:
    """The mentions of points that stand in these passages."""
    return reviews.point_mentions.merge(found[["id", "start"]].drop_duplicates())
