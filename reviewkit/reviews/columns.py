"""Decide which column plays which role, by header and by content."""

import re
from collections.abc import Callable, Mapping

import numpy as np
import pandas as pd

from reviewkit.errors import LoadError
from reviewkit.resources import knowledge
from reviewkit.reviews.cleaning import EMAIL, PHONE, blank_placeholders
from reviewkit.reviews.dates import parse_dates
from reviewkit.reviews.headers import header_key, rank, role_named, says
from reviewkit.reviews.ratings import parse_ratings
from reviewkit.reviews.tables import Table

ROLES = (
    "text",
    "title",
    "rating",
    "date",
    "product",
    "brand",
    "variant",
    "followup",
    "review_id",
    "author",
)
_SAMPLE = 200
_PRIVATE_VALUE = (
    rf"{EMAIL}|{PHONE}|(?:\d{{1,3}}\.){{3}}\d{{1,3}}|(?:[0-9a-f]{{1,4}}::?){{3,}}[0-9a-f]{{1,4}}"
)
_PROFILE_OR_MASKED_NAME = r"/(?:profile|user|people)s?/|^.{1,2}\*\*+.{0,2}$"
_ATTRIBUTE = r"(?i)(?:size|colou?r|style|flavou?r|颜色|尺寸|尺码|规格)[^:：]{0,6}[:：]"
_BADGE = r"(?i)verified|purchase|helpful|\*\*|会员|购买|有帮助"
Choices = Mapping[str, str | int | bool]


def _sample(cells: pd.Series) -> pd.Series:
    """Filled cells from all through the column."""
    filled = cells[cells != ""]
    filled = blank_placeholders(filled.iloc[:: max(1, len(filled) // _SAMPLE)])
    return filled[filled != ""].reset_index(drop=True)


def _share(matches: pd.Series | np.ndarray) -> float:
    return float(np.mean(matches)) if len(matches) else 0.0


def _is_rating(values: pd.Series) -> bool:
    binary = set(values) <= {"0", "1", "-1"} and len(set(values)) > 1
    return not binary and _share(~np.isnan(parse_ratings(values)[0])) >= 0.5


def _is_date(values: pd.Series) -> bool:
    if _share(values.str.contains(r"\d") & (values.str.len() < 80)) < 0.5:
        return False
    return any(_share(pd.notna(parse_dates(values, first)[0])) >= 0.5 for first in (True, False))


def _is_words(values: pd.Series) -> bool:
    wordy = values.str.contains(r"[^\d\s.,:/+-]") & ~values.str.match(r"https?://\S+$")
    return _share(wordy) >= 0.5


def _repeats(values: pd.Series) -> bool:
    return len(values) >= 6 and values.nunique() <= len(values) / 3


def _prose_score(values: pd.Series) -> float:
    """Large for long cells that differ from each other and read as sentences."""
    sentences = values[values.str.contains(r"\S \S|[一-鿿ぁ-ヿ]{2}") & ~values.str.match("https?:")]
    return float(sentences.drop_duplicates().str.len().clip(upper=400).sum())


def _is_product(values: pd.Series) -> bool:
    return not set(values.str.lower()) <= set(knowledge("headers")["not_products"])


_FITS: dict[str, Callable[[pd.Series], bool]] = {
    "text": _is_words,
    "title": _is_words,
    "rating": _is_rating,
    "date": _is_date,
    "followup": _is_words,
    "product": _is_product,
}


def _by_header(role: str, free: Mapping[str, pd.Series]) -> str | None:
    claims = {name: rank(name, role) for name in free}
    ranks = {name: claim for name, claim in claims.items() if claim is not None}
    fits = _FITS.get(role, lambda values: len(values) > 0)
    fitting = [name for name in sorted(ranks, key=ranks.__getitem__) if fits(free[name])]
    if role == "text":  # 评价 may hold the words or just 好评 and 差评
        fitting.sort(key=lambda name: _is_rating(free[name].head(30)))
        if not fitting and ranks and all(free[name].empty for name in ranks):
            return min(ranks, key=ranks.__getitem__)
    return fitting[0] if fitting else None


def _looks_like_stars(name: str, values: pd.Series) -> bool:
    if not _is_rating(values):
        return False
    if _share(values.str.contains(r"(?i)star|星|[★⭐]|评$|/ ?(?:5|10)$")) >= 0.5:
        return True
    stars, scale = parse_ratings(values)
    counter = len(values) > 5 and values.is_unique
    if scale > 10 or counter or _share(~np.isnan(stars)) < 0.95 or says(name, "identifier"):
        return False
    mostly_praise = scale == 5 and np.nanmax(stars) == 5 and np.nanmean(stars) > 2.8
    return says(name, "meaningless") or mostly_praise


def _looks_like_dates(name: str, values: pd.Series) -> bool:
    if _share(values.str.fullmatch(r"[\d.]+")) > 0.5:
        # A bare number is a date only if nothing else names it and it falls in recent years.
        dates = pd.Series(parse_dates(values, True)[0])
        recent = dates.between(pd.Timestamp("2005-01-01"), pd.Timestamp.now())
        return says(name, "meaningless") and _share(recent) > 0.95
    return _is_date(values)


def _looks_like_products(name: str, values: pd.Series, text: pd.Series | None) -> bool:
    if text is None or not (says(name, "meaningless") or header_key(name) == "name"):
        return False
    return (
        _repeats(values)
        and _is_words(values)
        and values.str.len().mean() > 5
        and 3 * values.nunique() <= text.nunique()
        and not values.str.contains(_BADGE).any()
    )


def _is_unclaimed(name: str) -> bool:
    """Whether the header leaves it to the content to say what the column is."""
    if says(name, "not_the_review") or says(name, "personal"):
        return False
    return role_named(name) in (None, "title", "text")


def _best_prose(columns: Mapping[str, pd.Series], alone: bool) -> str | None:
    """The column that reads most like reviews. One that is `alone` need only hold words."""
    scores = {name: _prose_score(cells) for name, cells in columns.items() if not _is_date(cells)}
    if not scores:
        return None
    best = max(scores, key=scores.__getitem__)
    if alone and _is_words(columns[best]):
        return best
    return best if scores[best] >= 5 * columns[best].nunique() else None


def _by_content(role: str, free: Mapping[str, pd.Series], text: pd.Series | None) -> str | None:
    unclaimed = {name: cells for name, cells in free.items() if len(cells) and _is_unclaimed(name)}
    if role == "text":
        return _best_prose(unclaimed, alone=len(free) == 1)
    tests: dict[str, Callable[[str, pd.Series], bool]] = {
        "rating": _looks_like_stars,
        "date": _looks_like_dates,
        "variant": lambda _, values: _share(values.str.match(_ATTRIBUTE)) > 0.8,
        "product": lambda name, values: _looks_like_products(name, values, text),
    }
    if role not in tests:
        return None
    return next((name for name, values in unclaimed.items() if tests[role](name, values)), None)


def _chosen(table: Table, role: str, choice: str | int) -> str:
    names = list(table.cells.columns)
    if isinstance(choice, int) and 0 <= choice < len(names):
        return str(names[choice])
    matches = [name for name in names if name == choice]
    matches += [name for name in names if header_key(name) == header_key(str(choice))]
    if not matches:
        raise LoadError(
            f"{table.label}: {role}={choice!r} is not one of its columns: {', '.join(names)}."
        )
    return str(matches[0])


def _guess_roles(roles: dict[str, str], samples: Mapping[str, pd.Series], choices: Choices) -> None:
    """Fill the open roles. Every header has its say before any content does."""
    for by_header in (True, False):
        for role in ROLES:
            if role in roles or role in choices:
                continue
            free = {name: values for name, values in samples.items() if name not in roles.values()}
            text = samples.get(roles.get("text", ""))
            found = _by_header(role, free) if by_header else _by_content(role, free, text)
            if found:
                roles[role] = found


def _settle_title(roles: dict[str, str], samples: Mapping[str, pd.Series]) -> None:
    """Find a title under the text's header, or move a title that is really something else."""
    # Scrapers name a title and its text after the one style that they share.
    twin = re.sub(r" \(\d+\)$", "", roles.get("text", ""))
    if twin in samples and twin not in roles.values():
        roles.setdefault("title", twin)
    if "title" not in roles:
        return
    if "text" not in roles:
        if role_named(roles["title"]) == "title" and "rating" in roles:
            roles["text"] = roles.pop("title")
        return
    # Scrapers often call the product's name "title".
    titles = samples[roles["title"]]
    listing = _repeats(titles) and titles.str.len().mean() > 25
    if listing and 5 * titles.nunique() <= samples[roles["text"]].nunique():
        roles.setdefault("product", roles.pop("title"))


def find_roles(table: Table, choices: Choices) -> dict[str, str]:
    """The column of each role found. A choice of False leaves the role empty."""
    roles = {
        role: _chosen(table, role, name) for role, name in choices.items() if name is not False
    }
    samples = {str(name): _sample(table.cells[name]) for name in table.cells}
    _guess_roles(roles, samples, choices)
    if "title" not in choices:
        _settle_title(roles, samples)
    return {role: roles[role] for role in ROLES if role in roles}


def is_personal(name: str, cells: pd.Series) -> bool:
    """Whether a column without a role identifies people."""
    if says(name, "personal") or role_named(name) == "author":
        return True
    if header_key(name) in ("name", "名字", "名称"):
        return True
    values = _sample(cells)
    if _share(values.str.fullmatch(_PRIVATE_VALUE)) > 0.5 and not says(name, "identifier"):
        return True
    if _share(values.str.contains(_PROFILE_OR_MASKED_NAME)) > 0.5:
        return True
    # With no header to go by, short labels that never repeat are taken for names.
    short = _is_words(values) and values.str.len().mean() < 20
    return says(name, "meaningless") and short and values.nunique() > 0.7 * len(values)
