"""Wording for the usual points, from `data/copy/`. An entry says no more than its point does."""

import re
from functools import cache, lru_cache
from typing import Any

import numpy as np
import pandas as pd
import rjieba

from reviewkit.resources import DATA, knowledge
from reviewkit.text import meaning
from reviewkit.text.point_names import name_units

_FILES = {"positive": "praise", "negative": "complaints"}
SAME = 0.86  # the least likeness of two names for one point


def _read(path: str) -> pd.DataFrame:
    return pd.read_csv(DATA / path, sep="\t", keep_default_na=False)


@cache
def _names(polarity: str, chinese: bool) -> tuple[pd.DataFrame, np.ndarray]:
    """Every known `name` with its point's wording, which is missing for some; and their meanings."""
    names = _read("model/names.tsv").query("polarity == @polarity")
    names = names[names["name"].str.contains("[一-鿿]") == chinese]
    names["point"] = names.point.mask(names.point == "", names["name"])
    names["uses"] = names.groupby("point").uses.transform("sum")
    table = names.merge(_read(f"copy/{_FILES[polarity]}.tsv"), how="left")
    return table, meaning.of_texts(table["name"].tolist())


def nearest(words: str, polarity: str, count: int = 1) -> pd.DataFrame:
    """The entries whose names are most `alike` to these words, in the words' language."""
    table, meanings = _names(polarity, any("一" <= char <= "鿿" for char in words))
    alike = meanings @ meaning.of_texts([words])[0] + (table["name"] == words).to_numpy()
    places = np.argsort(-alike)[:count]
    return table.iloc[places].assign(alike=alike[places])


def nearest_to_each(texts: list[str], polarity: str, chinese: bool) -> pd.DataFrame:
    table, meanings = _names(polarity, chinese)
    alike = meaning.of_texts(texts) @ meanings.T
    return table.iloc[alike.argmax(axis=1)].assign(alike=alike.max(axis=1, initial=0))


def entry(name: str, polarity: str) -> Any:
    """The wording of the point that has this name, or None."""
    found = next(nearest(name, polarity).dropna().itertuples(), None)
    if found is None or found.alike < SAME:
        return None
    return found if found.name == name or name_units(name) <= name_units(found.name) else None


@lru_cache(10_000)
def praise_in(words: str) -> Any:
    """The usual praise that a word or two stand for, or None: "quiet" is "runs quietly"."""
    said = name_units(words)
    near = nearest(words, "positive", 8).dropna()
    for found in near[near.alike >= SAME].itertuples():
        unsaid = name_units(found.name) - said
        if said and said <= name_units(found.name) and len(unsaid) <= (1 if words.isascii() else 2):
            return found
    return None


def kind_of(words: str) -> str:
    """What sort of complaint it is, such as "fault" or "delivery", by its neighbours' vote."""
    near = nearest(words, "negative", 7).dropna().query("alike >= 0.6")
    return str((near.alike**8).groupby(near.kind).sum().idxmax()) if len(near) else "other"


@cache
def key_units(point: str) -> frozenset[str]:
    """The stems or characters that set a point apart: all but its words of mere praise."""
    plain = knowledge("copy/listing")["mere_praise"].split()
    words = point.split() if point.isascii() else rjieba.cut(point)
    units = name_units(" ".join(word for word in words if word not in plain)) - set(plain)
    units = units or name_units(point)
    return frozenset(unit for unit in units if unit.isascii() or len(unit) == 1)


def bears_out(text: str, entry: Any) -> bool:
    """Whether the words, which are `alike` to an entry's name, say what its point does.

    Meaning alone is not enough: "no z-wave support" lies near "support is unhelpful".
    """
    rules = knowledge("copy/replies")
    if re.search(rules["denies"], entry.name) and not re.search(rules["negation"], text):
        return False  # "it heated up" lies near "does not heat up"
    said = name_units(text)
    own = name_units(entry.point)
    named = name_units(entry.name)
    share = len(own & said) / max(len(own), 1)
    if share == 1:
        return bool(entry.alike >= 0.8)
    if share >= 0.5 or (named and named <= said):
        return bool(entry.alike >= 0.87)
    return bool(entry.alike >= (0.91 if (own | named) & said else 0.96))


@cache
def _plain() -> list[tuple[re.Pattern[str], Any]]:
    return [(re.compile(row.pattern), row) for row in _read("copy/plain.tsv").itertuples()]


def plainly(text: str, sequel: str = "") -> Any:
    """The first of the commonest complaints that the folded text makes in so many words, or None.

    Its words may run on into the `sequel`.
    """
    denial = knowledge("words")["denial"]
    for pattern, row in _plain():
        found = pattern.search(text + sequel)
        if found and found.start() < len(text) and not re.search(denial, text[: found.start()]):
            return row
    return None
