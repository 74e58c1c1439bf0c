"""From a shop's long titles to brands, short names, model numbers and product types.

The titles are read against each other and against the reviews. Only a few long brands are listed.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

import pandas as pd
import rjieba

from reviewkit.errors import nearest
from reviewkit.resources import knowledge
from reviewkit.reviews.variants import unify_spellings
from reviewkit.text.network import frequency_rank
from reviewkit.text.search import as_list, byte_lengths

COLUMNS = ["brand", "name", "model", "type", "accessory"]
_REVIEWS_READ = 1500
_TITLES_READ = 500
_EVERYDAY = 10_000  # the commonest words
_HAN = re.compile("[一-鿿]")
_WORD = re.compile(r"[^\W_]+(?:['&+-][^\W_]+)*")
_CODE = re.compile(r"(?<![A-Za-z\d.,])[A-Za-z\d]+(?:[-/][A-Za-z\d]+)*")
_END_OF_HEAD = re.compile(r"(?i),\D|[;|(\[]| [-–] | (?:with|w/|for|by|and|&|in) ")


def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(knowledge("products")[name], re.IGNORECASE)


def _words(title: str) -> list[str]:
    return _WORD.findall(_pattern("before_brand").sub("", title).replace("(r)", " "))


@dataclass(frozen=True)
class _Shelf:
    """What a set's titles and reviews say of each word, in lower case."""

    openings: Counter[tuple[str, ...]]  # the first one, two and three words of the titles
    describing: Counter[str]  # the titles of other brands that use the word
    endings: Counter[str]  # the last word, and the last two, of what titles call the product
    said: str  # some reviews

    def is_descriptive(self, word: str) -> bool:
        starts = self.openings[(word,)]
        return bool(_pattern("descriptive").fullmatch(word)) or self.describing[word] > starts / 2


def _head(title: str) -> list[str]:
    """The words before any detail: those that name the thing."""
    words = _words(_END_OF_HEAD.split(title.lower())[0])
    return [word for word in words if word.isalpha() and not _pattern("edition").fullmatch(word)]


def _shelf(titles: Sequence[str], texts: pd.Series) -> _Shelf:
    openings: Counter[tuple[str, ...]] = Counter()
    describing: Counter[str] = Counter()
    endings: Counter[str] = Counter()
    for title in titles:
        words = _words(title.lower())
        openings.update({tuple(words[:size]) for size in (1, 2, 3)})
        unowned = _words(re.split(r" (?:by|for|fits) ", title.lower())[0])
        describing.update(set(unowned[2:]) - set(words[:1]))
        endings.update({" ".join(_head(title)[-size:]) for size in (1, 2)})
    some = texts.iloc[:: len(texts) // _REVIEWS_READ + 1].str[:300]
    return _Shelf(openings, describing, endings, " ".join(as_list(some)).lower())


def _spelled(word: str) -> str:
    """Titles in lower case have lost their capitals: lg, t3, conair."""
    if not word.islower():
        return word
    initials = len(word) <= 3 and frequency_rank(word) > (_EVERYDAY if len(word) == 3 else 300)
    return word.upper() if initials or re.search(r"\d", word) else word.capitalize()


def _brand_length(words: list[str], shelf: _Shelf) -> int:
    """How many of a title's first words are its brand."""
    first, second = [*words, "", ""][:2]
    titles = shelf.openings[(first,)]
    together = shelf.openings[(first, second)]
    if not re.search("[a-z]", first) or _pattern("measure").fullmatch(first):
        return 0
    if not second.isalpha():
        return 0 if shelf.is_descriptive(first) else 1
    spoken = shelf.said.count(f"{first} {second}") if together == titles else 0
    if shelf.is_descriptive(first):
        if _pattern("descriptive").fullmatch(second):
            return 0
        return 2 if together > 1 or spoken or not shelf.is_descriptive(second) else 0
    if together < titles or second in shelf.endings:
        return 1
    if frequency_rank(first) < _EVERYDAY:  # as in "bed head"
        return 2 if titles > 1 or not shelf.is_descriptive(second) else 1
    return 2 if 2 * spoken > shelf.said.count(first) else 1


def _latin_brand(title: str, shelf: _Shelf) -> str | None:
    owner = re.search(r"(?i) by (.+)", title)
    named = _words(owner[1].lower()) if owner else []
    known = named and (shelf.openings[(named[0],)] or frequency_rank(named[0]) > _EVERYDAY)
    if owner and known:  # "Travel Smart by Conair"
        title = owner[1]
    if listed := _pattern("long_brands").match(re.sub(r"(?i)^the ", "", title)):
        name = re.sub(r"(?i)^(dr|mrs?|st)\b\.? ?", r"\1. ", listed[0])
        return " ".join(word.capitalize() for word in name.split())
    words = _words(title)
    length = _brand_length([word.lower() for word in words], shelf)
    if marked := re.match(r"(?i)(\S+ \S+?)(?:®|™|\(r\))", title):
        length = len(_words(marked[1])) if shelf.openings[(words[0].lower(),)] == 1 else length
    return " ".join(map(_spelled, words[:length])) or None


def _chinese_brand(title: str, others: Sequence[str]) -> str | None:
    """美的(Midea), Baleno/班尼路 and TCL 1.5匹 all open with it."""
    title = _pattern("before_brand").sub("", title)
    found = re.match(r"(?:[A-Za-z. &]+/)?([一-鿿]+|[A-Za-z][A-Za-z&.'-]+)([(（/])?", title)
    if not found:
        return None
    brand = found[1]
    if _HAN.match(brand) and len(brand) > 3 and not found[2]:
        first, *rest = rjieba.cut(brand)
        brand = first if len(first) > 1 else first + "".join(rest[:1])
    if _HAN.match(brand) and not found[2]:  # a brand opens titles; a plain word is anywhere
        places = [other.partition(brand)[0] for other in others if brand in other]
        inside = sum(bool(_HAN.search(before)) for before in places)
        if _pattern("descriptive").match(brand) or 2 * inside > len(places):
            return None
    return None if _pattern("descriptive").fullmatch(brand) else _spelled(brand)


def _is_accessory(title: str, others: tuple[str, ...] = ()) -> bool:
    title = _pattern("before_brand").sub("", title)
    own = re.sub(r"(?i)(?: with | w/| and | \+ |[送带含]|(?<!适)配(?!件)).*", "", title)
    head = _END_OF_HEAD.split(title)[0].strip()
    if _pattern("accessory").search(own) or _pattern("accessory_noun").search(head):
        return True
    return any(
        rest.startswith(others) for rest in _pattern("made_for").findall(f"{title.lower()} ")
    )


def _model(title: str) -> str | None:
    """The longest code that is no measure. One without letters has four digits or more."""
    codes = [
        code.upper() if code.islower() else code
        for code in _CODE.findall(_pattern("measure").sub(" ", title))
        if re.search(r"\d{4}|[A-Za-z].*\d|\d.*[A-Za-z]", code) and len(code) >= 4
    ]
    return max(codes, key=len, default=None)


def _kind(title: str, brand: str, shelf: _Shelf, uses: dict[str, int]) -> str | None:
    """In English what the titles' heads end with; in Chinese the noun that reviews use most."""
    if _HAN.search(title):
        nouns = [word for word, tag in rjieba.tag(title) if tag[0] == "n" and len(word) > 1]
        plain = (_pattern("descriptive"), _pattern("not_a_type"))
        nouns = [word for word in nouns if not any(each.fullmatch(word) for each in plain)]
        nouns = [word for word in nouns if word not in brand]
        uses.update({word: shelf.said.count(word) for word in nouns if word not in uses})
        # Goods have telling endings. Another noun needs reviews that use it.
        weights = {word: uses[word] for word in nouns if uses[word]}
        weights |= {word: 2 * uses[word] + 1 for word in filter(_pattern("goods").fullmatch, nouns)}
        return max(weights, key=weights.__getitem__, default=None)
    words = _words(title.lower())[1:]
    last = max(reversed(words), key=shelf.endings.__getitem__, default="")
    pair = max(
        map(" ".join, pairwise(words)),
        key=shelf.endings.__getitem__,
        default="",
    )
    if last in pair.split() and shelf.endings[pair] >= max(2, shelf.endings[last] / 3):
        return pair
    return last if shelf.endings[last] else None


def _opening(phrase: str) -> str:
    """The whole words among the first seven characters."""
    starts = list(accumulate(rjieba.cut(phrase)))
    return max(starts, key=lambda start: len(start) * (len(start) <= 7))


def _with_editions(words: Sequence[str]) -> list[str]:
    """An edition is one with the word before it, so that "13 Mini" is never cut to "13"."""
    joined: list[str] = []
    for word in words:
        if joined and _pattern("edition").fullmatch(word):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


def _short_name(title: str, brand: str, model: str | None, kind: str | None, size: int) -> str:
    """The brand, with the model number or with about `size` words of the title."""
    if _HAN.search(title):
        rest = re.sub(r"[(（【][^)）】]*[)）】]", " ", _pattern("before_brand").sub("", title))
        rest = re.sub(rf"(?i)^(?:[a-z. &]+/)?{re.escape(brand)}", "", rest.strip())
        parts = [_opening(part) for part in rest.split() if part not in (kind, model)]
        parts = _with_editions(parts)
        parts.insert(2, model or "")
        return " ".join(filter(None, [brand, *parts[:size]]))
    if kind and re.search(rf"(?i){re.escape(f'{brand} {kind}')} \d", title):
        kind = None  # a line, as in "iPhone 13"
    skipped = {
        *brand.lower().split(),
        *(kind or "").split(),
        *_words(brand.lower()),
        "by",
        "with",
        "and",
        "for",
    }
    words = _words(_pattern("measure").sub(" ", title) if size < 4 else title)
    own = dict.fromkeys(_spelled(word) for word in words if word.lower() not in skipped)
    parts = [model] if model and size == 2 else _with_editions(list(own))[:size]
    return " ".join(filter(None, [brand, *parts]))


def _short_names(table: pd.DataFrame) -> pd.Series:
    """As short as tells the products apart."""
    rows = list(table.astype(object).where(table.notna(), None).itertuples())
    names = pd.Series(None, table.index, "str")
    for size in (2, 3, 4):
        tried = [_short_name(row.Index, row.brand or "", row.model, row.type, size) for row in rows]
        unsettled = names.isna() | names.duplicated(keep=False)
        names = names.mask(unsettled, pd.Series(tried, table.index))
    repeats = names.groupby(names).cumcount()
    return names.mask(repeats > 0, names + " (" + (repeats + 1).astype("str") + ")")


def _are_listings(titles: pd.Series) -> bool:
    """Long, and with figures: a flavour's or a book's name does not open with its brand."""
    length = pd.Series(byte_lengths(titles)).median()
    return bool(length >= 60 or (length >= 30 and titles.str.contains(r"\d").mean() >= 0.3))


def describe_products(frame: pd.DataFrame) -> pd.DataFrame:
    """By title, the most reviewed first. It is empty unless the products are a shop's listings."""
    titles = frame["product"].value_counts().index.to_series().astype("str")
    if titles.empty or not _are_listings(titles):
        return pd.DataFrame(columns=COLUMNS, dtype="str").astype({"accessory": bool})
    shelf = _shelf(titles.tolist(), frame.text)
    if frame.brand.notna().any():
        brands = frame.groupby("product").brand.first().reindex(titles)
    else:
        some = [_pattern("before_brand").sub("", title) for title in titles.head(_TITLES_READ)]
        some = [title for title in some if not _is_accessory(title) and "适" not in title]
        found = [
            _chinese_brand(title, some) if _HAN.search(title) else _latin_brand(title, shelf)
            for title in titles
        ]
        brands = unify_spellings(pd.Series(found, titles.index, "str"))
    uses: dict[str, int] = {}
    kinds = [_kind(title, brand, shelf, uses) for title, brand in brands.fillna("").items()]
    table = pd.DataFrame({"brand": brands, "model": titles.map(_model), "type": kinds}, dtype="str")
    makers = [name if _HAN.match(name) else f"{name} " for name in brands.dropna().unique()]
    others = tuple(name.lower() for name in (*makers, *table["type"].mode()))
    table["accessory"] = [_is_accessory(title, others) for title in titles]
    if table.accessory.mean() > 0.5:  # then they are the products
        table["accessory"] = False
    return table.assign(name=_short_names(table))[COLUMNS].rename_axis("product")


def edits_by_title(table: pd.DataFrame, given: Any) -> pd.DataFrame:
    """By title. A product may be called by its short name."""
    edits = given if isinstance(given, pd.DataFrame) else pd.DataFrame.from_dict(given, "index")
    if "product" in edits:
        edits = edits.set_index("product")
    titles = {**dict(zip(table["name"], table.index, strict=True)), **{t: t for t in table.index}}
    for name in edits.index.difference(list(titles)):
        listed = ", ".join(nearest(name, table["name"]))
        raise ValueError(f"No product is called {name!r}. Nearest: {listed}.")
    for column in edits.columns.difference(table.columns):
        raise ValueError(f"A product has no {column!r}. It has: {', '.join(COLUMNS)}.")
    return edits.rename(index=titles)


def corrected(
    frame: pd.DataFrame, table: pd.DataFrame, given: Any
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The frame and the products after the analyst's edits. A merged product takes its largest's title."""
    edited = edits_by_title(table, given).combine_first(table).loc[table.index, COLUMNS]
    edited = edited.astype(dict.fromkeys(COLUMNS, "str") | {"accessory": bool})
    kept = edited.index.to_series().groupby(edited["name"]).transform("first")
    product = frame["product"].map(kept).astype("str")
    changed = edited.brand[kept].set_axis(kept.index)
    changed = changed[changed.ne(table.brand)]
    brand = frame["product"].map(changed).astype("str").fillna(frame.brand)
    return frame.assign(product=product, brand=brand), edited.loc[kept.unique()]
