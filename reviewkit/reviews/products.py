"""From a shop's long titles to brands, short names, model numbers and product types.

No list of brands or goods is used: the titles are read against each other and against the reviews.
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
    return [word for word in words if word.isalpha()]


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
    spoken = shelf.said.count(f"{first} {second}") if together == titles < 4 else 0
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
    words = _words(title)
    length = _brand_length([word.lower() for word in words], shelf)
    if marked := re.match(r"(?i)(\S+ \S+?)(?:®|™|\(r\))", title):
        length = len(_words(marked[1])) if shelf.openings[(words[0].lower(),)] == 1 else length
    return " ".join(map(_spelled, words[:length])) or None


def _chinese_brand(title: str) -> str | None:
    """美的(Midea), Baleno/班尼路 and TCL 1.5匹 all open with it."""
    title = _pattern("before_brand").sub("", title)
    found = re.match(r"(?:[A-Za-z. &]+/)?([一-鿿]+|[A-Za-z][A-Za-z&.'-]+)([(（/])?", title)
    if not found:
        return None
    brand = found[1]
    if _HAN.match(brand) and len(brand) > 3 and not found[2]:
        first, *rest = rjieba.cut(brand)
        brand = first if len(first) > 1 else first + "".join(rest[:1])
    return None if _pattern("descriptive").fullmatch(brand) else _spelled(brand)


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
        nouns = [word for word in nouns if word not in brand]
        uses.update({word: shelf.said.count(word) for word in nouns if word not in uses})
        return max(nouns, key=uses.__getitem__, default=None)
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


def _short_name(title: str, brand: str, model: str | None, kind: str | None, size: int) -> str:
    """The brand, with the model number or with about `size` words of the title."""
    if _HAN.search(title):
        rest = re.sub(r"[(（【][^)）】]*[)）】]", " ", _pattern("before_brand").sub("", title))
        rest = re.sub(rf"(?i)^(?:[a-z. &]+/)?{re.escape(brand)}", "", rest.strip())
        parts = [_opening(part) for part in rest.split() if part not in (kind, model)]
        parts.insert(2, model or "")
        return " ".join(filter(None, [brand, *parts[:size]]))
    skipped = {*brand.lower().split(), *(kind or "").split(), "by", "with", "and", "for"}
    words = _words(_pattern("measure").sub(" ", title) if size < 4 else title)
    own = dict.fromkeys(_spelled(word) for word in words if word.lower() not in skipped)
    return " ".join(filter(None, [brand, *([model] if model and size == 2 else list(own)[:size])]))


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
        found = [_chinese_brand(t) if _HAN.search(t) else _latin_brand(t, shelf) for t in titles]
        brands = unify_spellings(pd.Series(found, titles.index, "str"))
    uses: dict[str, int] = {}
    kinds = [_kind(title, brand, shelf, uses) for title, brand in brands.fillna("").items()]
    table = pd.DataFrame({"brand": brands, "model": titles.map(_model), "type": kinds}, dtype="str")
    heads = titles.str.replace(r"(?i)(?: with | w/| and | \+ |[送带含配](?!件)).*", "", regex=True)
    table["accessory"] = heads.map(_pattern("accessory").search).notna()
    if table.accessory.mean() > 0.5:  # then they are the products
        table["accessory"] = False
    return table.assign(name=_short_names(table))[COLUMNS].rename_axis("product")


def _edits(table: pd.DataFrame, given: Any) -> pd.DataFrame:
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
    edited = _edits(table, given).combine_first(table).loc[table.index, COLUMNS]
    edited = edited.astype(dict.fromkeys(COLUMNS, "str") | {"accessory": bool})
    kept = edited.index.to_series().groupby(edited["name"]).transform("first")
    product = frame["product"].map(kept).astype("str")
    changed = edited.brand[kept].set_axis(kept.index)
    changed = changed[changed.ne(table.brand)]
    brand = frame["product"].map(changed).astype("str").fillna(frame.brand)
    return frame.assign(product=product, brand=brand), edited.loc[kept.unique()]
