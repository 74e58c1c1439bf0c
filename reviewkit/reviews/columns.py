"""Decide which column plays which role, by header and by content."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from reviewkit.resources import knowledge
from reviewkit.reviews.cleaning import blank_placeholders, mask_cells
from reviewkit.reviews.dates import parse_dates
from reviewkit.reviews.headers import header_key, is_plain, rank, role_named, says
from reviewkit.reviews.ratings import is_average, is_fine, parse_ratings
from reviewkit.reviews.refusals import refusal
from reviewkit.reviews.tables import Table
from reviewkit.text import language
from reviewkit.text.reading import read_batch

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
_PRIVATE_VALUE = r"\[(?:email|phone|id|card|account|address)\]|(?:\d{1,3}\.){3}\d{1,3}|(?:[0-9a-f]{1,4}::?){3,}[0-9a-f]{1,4}"
_PROFILE_OR_MASKED_NAME = r"/(?:profile|user|people)s?/|^.{1,2}\*\*+.{0,2}$"
_ATTRIBUTE = r"(?i)(?:size|colou?r|style|flavou?r|颜色|尺寸|尺码|规格)[^:：]{0,6}[:：]"
_BADGE = r"(?i)verified|purchase|helpful|\*\*|会员|购买|有帮助"
_COUNT = r"\D{0,2}[\d,.]+ ?[万千kK]?\+? ?(?:[条个人]\S{0,3}|(?i:ratings?|reviews?|comments?))"
_OPINIONATED = 0.4  # of the cells; reviews have about 0.9, and product titles 0.1
Choices = Mapping[str, str | int | bool | Sequence[str | int]]


@dataclass(frozen=True)
class Layout:
    """What a table's columns are."""

    roles: dict[str, str]
    answers: list[str]  # further columns of the buyer's words, such as the cons beside the pros
    translations: dict[str, str]  # of the text and the title
    doubted_ratings: list[str]  # perhaps the buyer's own, perhaps an average or a partial one
    doubted_dates: list[str]  # perhaps of something other than the review


def _sample(cells: pd.Series) -> pd.Series:
    """Filled cells from all through the column."""
    filled = cells[cells != ""]
    filled = blank_placeholders(filled.iloc[:: max(1, len(filled) // _SAMPLE)])
    return filled[filled != ""].reset_index(drop=True)


def _share(matches: pd.Series | np.ndarray) -> float:
    return float(np.mean(matches)) if len(matches) else 0.0


def _is_rating(values: pd.Series) -> bool:
    binary = set(values) == {"0", "1"}  # as likely a flag
    return not binary and _share(~np.isnan(parse_ratings(values)[0])) >= 0.5


def _is_date(values: pd.Series) -> bool:
    if _share(values.str.contains(r"\d|ago$|day$|[天刚]$") & (values.str.len() < 80)) < 0.5:
        return False
    readings = (parse_dates(values, first) for first in (True, False))
    return any(needs or _share(pd.notna(dates)) >= 0.5 for dates, needs in readings)


def _is_words(values: pd.Series) -> bool:
    wordy = values.str.contains(r"[^\d\s.,:/+-]") & ~values.str.match(r"https?://\S+$")
    return _share(wordy & ~values.str.fullmatch(_COUNT)) >= 0.5


def _repeats(values: pd.Series) -> bool:
    return len(values) >= 6 and values.nunique() <= len(values) / 3


def _prose_score(values: pd.Series) -> float:
    """Large for long cells that differ from each other and read as sentences."""
    sentences = values[values.str.contains(r"\S \S|[一-鿿ぁ-ヿ]{2}") & ~values.str.match("https?:")]
    return float(sentences.drop_duplicates().str.len().clip(upper=400).sum())


def _holds_opinions(values: pd.Series) -> bool:
    """As shop names and product titles do not. Text that cannot be read is given the benefit."""
    distinct = values.drop_duplicates().str[:300].reset_index(drop=True)
    if _share(language.detect(distinct) == "other") > 0.5:
        return True
    clauses = read_batch(distinct).clauses
    opinions = clauses[(clauses.polarity != "neutral") & (clauses.strength >= 0.7)]
    return bool(opinions["id"].nunique() >= _OPINIONATED * len(distinct))


def _reads_as_reviews(values: pd.Series) -> bool:
    # A Chinese title is a string of praise too, but has no grammar.
    keywords = values.str.contains("[一-鿿]") & ~values.str.contains("[的了很不太挺还好差，。！]")
    varied = values.nunique() >= 0.1 * len(values)
    return varied and _share(keywords) < 0.6 and _holds_opinions(values)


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


def _is_other_date(name: str) -> bool:
    """Whether the header dates something else, as "Date First Available" does."""
    return rank(name, "date") == 200 and not is_plain(name, "date") and not says(name, "review")


def _by_header(role: str, free: Mapping[str, pd.Series]) -> str | None:
    claims = {name: rank(name, role) for name in free}
    ranks = {name: claim for name, claim in claims.items() if claim is not None}
    fits = _FITS.get(role, lambda values: len(values) > 0)
    fitting = [name for name in sorted(ranks, key=ranks.__getitem__) if fits(free[name])]
    if role == "rating":
        fitting = [name for name in fitting if is_plain(name, role)]
    if role == "date":
        fitting = [name for name in fitting if not _is_other_date(name)]
    if role == "text":  # 评价 may hold the words or just 好评 and 差评
        fitting.sort(key=lambda name: _is_rating(free[name].head(30)))
        if not fitting and ranks and all(free[name].empty for name in ranks):
            return min(ranks, key=ranks.__getitem__)
    return fitting[0] if fitting else None


def _is_marked_as_stars(values: pd.Series) -> bool:
    return _share(values.str.contains(r"(?i)star|星|[★⭐]|评$|/ ?(?:5|10)$")) >= 0.5


def _looks_like_stars(name: str, values: pd.Series) -> bool:
    if not _is_rating(values) or rank(name, "rating"):  # such a header has had its say
        return False
    if _is_marked_as_stars(values):
        return True
    if values.eq("-1").any():  # under no rating's header, a model's label
        return False
    stars, scale = parse_ratings(values)
    counter = len(values) > 5 and values.is_unique
    if scale > 10 or counter or _share(~np.isnan(stars)) < 0.95 or says(name, "identifier"):
        return False
    mostly_praise = scale == 5 and np.nanmax(stars) == 5 and np.nanmean(stars) > 2.8
    return says(name, "meaningless") or mostly_praise


def _stars_by_content(columns: Mapping[str, pd.Series]) -> str | None:
    """The only column of stars. Bare marks under a header such as 物流服务 rate just that."""
    names = [name for name, values in columns.items() if _looks_like_stars(name, values)]
    marked = [name for name in names if _is_marked_as_stars(columns[name])]
    unnamed = [name for name in names if says(name, "meaningless") or is_plain(name, "rating")]
    found = [name for name in marked or unnamed if not says(name, "partial")]
    return found[0] if len(found) == 1 else None


def _looks_like_dates(name: str, values: pd.Series) -> bool:
    if _is_other_date(name):
        return False
    if _share(values.str.fullmatch(r"[\d.]+")) > 0.5:
        # A bare number is a date only if nothing else names it and it falls in recent years.
        dates = pd.Series(parse_dates(values, True)[0])
        recent = dates.between(pd.Timestamp("2005-01-01"), pd.Timestamp.now())
        return says(name, "meaningless") and _share(recent) > 0.95
    return _is_date(values) and values.str.len().mean() < 60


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


def _best_prose(columns: Mapping[str, pd.Series]) -> str | None:
    """The column of most words among those that read as reviews."""
    names = [name for name, cells in columns.items() if _is_words(cells) and not _is_date(cells)]
    names.sort(key=lambda name: -_prose_score(columns[name]))
    possible = (name for name in names if not says(name, "not_text"))
    return next((name for name in possible if _reads_as_reviews(columns[name])), None)


def _is_list(samples: Mapping[str, pd.Series]) -> bool:
    """A table of one column need only hold words."""
    if len(samples) != 1:
        return False
    ((name, values),) = samples.items()
    return _is_unclaimed(name) and not says(name, "not_text") and _is_words(values)


def _by_content(role: str, free: Mapping[str, pd.Series], text: pd.Series | None) -> str | None:
    unclaimed = {name: cells for name, cells in free.items() if len(cells) and _is_unclaimed(name)}
    if role == "text":
        return _best_prose(unclaimed)
    if role == "rating":
        return _stars_by_content(unclaimed)
    tests: dict[str, Callable[[str, pd.Series], bool]] = {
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
        raise refusal(
            "no_column", name=table.label, role=role, choice=repr(choice), columns=", ".join(names)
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
        titles = samples[roles["title"]]
        if (
            role_named(roles["title"]) == "title"
            and "rating" in roles
            and _reads_as_reviews(titles)
        ):
            roles["text"] = roles.pop("title")
        return
    # Scrapers often call the product's name "title".
    titles = samples[roles["title"]]
    listing = _repeats(titles) and titles.str.len().mean() > 25
    if listing and 5 * titles.nunique() <= samples[roles["text"]].nunique():
        roles.setdefault("product", roles.pop("title"))


def _answers(samples: Mapping[str, pd.Series]) -> list[str]:
    """The columns in which the buyer answers a question in words of their own."""
    excluded = ("personal", "reply", "translation", "not_text")
    return [
        name
        for name, values in samples.items()
        if (says(name, "answer") or says(name, "question"))
        and not any(says(name, kind) for kind in excluded)
        and _is_words(values)
        and not _is_rating(values)
        and (says(name, "answer") or _holds_opinions(values))
    ]


def _translations(roles: Mapping[str, str], samples: Mapping[str, pd.Series]) -> dict[str, str]:
    found: dict[str, str] = {}
    for name in samples:
        if says(name, "translation") and not says(name, "reply") and _is_words(samples[name]):
            of_title = re.search(r"(?i)title|标题", name)
            found.setdefault("title" if of_title else "text", name)
    return {role: name for role, name in found.items() if role in roles and name != roles[role]}


def _settle_rating(roles: dict[str, str], table: Table, samples: dict[str, pd.Series]) -> list[str]:
    """Pass over averages. If no rating is left, give the columns that might be one."""
    cells = table.cells.iloc[:: len(table.cells) // 5000 + 1]
    products = cells[roles["product"]] if "product" in roles else pd.Series("", cells.index)
    while "rating" in roles and is_average(cells[roles["rating"]], products):
        samples = {name: values for name, values in samples.items() if name not in roles.values()}
        del roles["rating"]
        if found := _by_header("rating", samples):
            roles["rating"] = found
    if "rating" in roles:
        return []
    doubted = []
    for name in table.cells:
        values = _sample(cells[name])
        named = rank(name, "rating") is not None
        if named and (_is_rating(values) or set(values) == {"0", "1"}):
            doubted.append(name)
        elif name in roles.values() or values.empty:
            continue
        elif named and is_plain(name, "rating") and values.nunique() <= 11:
            roles["rating"] = name  # unreadable, which the card then says with an example
            return []
        elif _is_unclaimed(name) and _looks_like_stars(name, values):
            doubted.append(name)
    return doubted


def _is_listing(roles: Mapping[str, str], samples: Mapping[str, pd.Series]) -> bool:
    """Whether the rows are products or orders. Sales copy is full of praise, so words cannot tell."""
    text = roles["text"]
    if any(says(roles.get(role, ""), "review") for role in ("text", "title", "date", "review_id")):
        return False
    products = samples.get(roles.get("product", ""), pd.Series())
    one_each = len(products) >= 5 and products.is_unique and role_named(text) != "text"
    trade = one_each or any(says(name, "trade") for name in samples)
    rated = "rating" in roles and not is_fine(samples[roles["rating"]])
    if says(text, "shop_prose"):
        return not rated or (trade and not roles.keys() & {"date", "author"})
    named = rank(text, "text") is not None
    return trade and not rated and not (named and _holds_opinions(samples[text]))


def find_layout(table: Table, choices: Choices) -> Layout:
    """A choice of False leaves the role empty. That of the text may be several columns."""
    chosen = {
        role: [_chosen(table, role, name) for name in np.atleast_1d(np.array(names, object))]
        for role, names in choices.items()
        if names is not False
    }
    roles = {role: names[0] for role, names in chosen.items()}
    samples = {str(name): _sample(table.cells[name]) for name in table.cells}
    answers = chosen.get("text", []) if "text" in choices else _answers(samples)
    answers = [name for name in answers if "text" in choices or name not in roles.values()]
    if answers and "text" not in roles:
        roles["text"] = _by_header("text", samples) or answers[0]
    answers = [name for name in answers if name != roles["text"]]
    samples = {name: values for name, values in samples.items() if name not in answers}
    _guess_roles(roles, samples, choices)
    if "text" not in choices and _is_list(samples):
        roles["text"] = next(iter(samples))
    if "title" not in choices:
        _settle_title(roles, samples)
    doubted = [] if "rating" in choices else _settle_rating(roles, table, samples)
    surveyed = any(says(roles.get("text", ""), kind) for kind in ("answer", "question"))
    if "text" in roles and "text" not in choices and not surveyed and _is_listing(roles, samples):
        raise refusal("listing", table.cells.columns, name=table.label, column=roles["text"])
    undated = "date" not in roles and "date" not in choices
    dates = [name for name in samples if undated and _is_other_date(name)]
    dates = [name for name in dates if _is_date(samples[name])]
    roles = {role: roles[role] for role in ROLES if role in roles}
    return Layout(roles, answers, _translations(roles, samples), doubted, dates)


def is_personal(name: str, cells: pd.Series) -> bool:
    """Whether a column without a role identifies people."""
    if says(name, "personal") or role_named(name) == "author":
        return True
    if header_key(name) in ("name", "名字", "名称"):
        return True
    values = _sample(cells)
    if _share(mask_cells(values).str.fullmatch(_PRIVATE_VALUE)) > 0.5 and not says(
        name, "identifier"
    ):
        return True
    if _share(values.str.contains(_PROFILE_OR_MASKED_NAME)) > 0.5:
        return True
    # With no header to go by, short labels that never repeat are taken for names.
    short = _is_words(values) and values.str.len().mean() < 20
    return says(name, "meaningless") and short and values.nunique() > 0.7 * len(values)
