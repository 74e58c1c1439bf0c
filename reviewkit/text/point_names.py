"""Name a group of clauses: by a usual name that their words bear out, or by one of themselves."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
import pandas as pd
import rjieba
import Stemmer

from reviewkit.resources import DATA, knowledge
from reviewkit.text import meaning
from reviewkit.text.reading import Reading, read_batch
from reviewkit.text.search import excerpts
from reviewkit.text.tokens import fold
from reviewkit.wording import shorten

_USUAL_TRIED = 12
_OWN_TRIED = 5
_WORDS_FROM = 30  # clauses of a group
_BEST_LENGTH = 3  # words
_WORDS_BONUS = 0.25  # for words that all the clauses use
_USUAL_BONUS = 0.05  # it reads better than a buyer's clause
_BORNE_OUT = 0.06  # the least share of the clauses that use each word of a name
# One buyer's number, or a clause that breaks off.
_AWKWARD = r"\d|^(?:ha[ds]|does|did|was)\b| -|[一两二三四五六七八九十][点天个号]|\b(?:not|is|are|was|too|and|the|to|of|as)$|[太很的就都]$"
_WORDS = re.compile(r"[a-z][a-z']+|[一-鿿]|\d+")


@dataclass(frozen=True)
class _Usual:
    names: np.ndarray
    meanings: np.ndarray
    bonuses: np.ndarray


@cache
def _usual(polarity: str) -> _Usual:
    table = pd.read_csv(DATA / "model" / "names.tsv", sep="\t", keep_default_na=False)
    table = table[table.polarity == polarity]
    bonuses = _USUAL_BONUS + 0.03 * np.log(table.uses.to_numpy(np.float32))
    return _Usual(table.name.to_numpy(object), meaning.of_texts(table.name.tolist()), bonuses)


@cache
def usual_meaning(polarity: str) -> np.ndarray:
    """What complaints, or praise, of any goods have in common."""
    return np.asarray(_usual(polarity).meanings.mean(axis=0))


@cache
def _grammar() -> frozenset[str]:
    words = knowledge("words")
    return frozenset([*words["name_grammar"].split(), *words["grammar_characters"]])


@lru_cache(50_000)
def word_units(word: str) -> frozenset[str]:
    """English stems and Chinese characters, without the grammar."""
    units = set(_WORDS.findall(word)) - _grammar()
    return frozenset(Stemmer.Stemmer("english", 0).stemWords(list(units)))


def _units(words: list[str]) -> set[str]:
    """A Chinese word counts whole too: the characters of 说法 say nothing apart."""
    whole = [word for word in words if len(word) > 1 and word >= "一" and word not in _grammar()]
    return set(whole).union(*map(word_units, words))


@lru_cache(20_000)
def name_units(name: str) -> set[str]:
    return _units(_WORDS.findall(name) if name.isascii() else rjieba.cut(name))


@cache
def _filler() -> re.Pattern[str]:
    return re.compile(knowledge("words")["name_filler"])


def trimmed(clause: str) -> str:
    words = _filler().sub("", fold(clause)).replace(",", " ").split()
    return " ".join(words) or clause


def _shares(clauses: list[set[str]]) -> dict[str, float]:
    counts = Counter(unit for units in clauses for unit in units)
    return {unit: count / len(clauses) for unit, count in counts.items()}


def _units_by_group(reading: Reading, clauses: pd.DataFrame, count: int) -> list[list[set[str]]]:
    some = clauses.groupby("group").head(_WORDS_FROM)
    starts = reading.first_words[some.index].tolist()
    groups: list[list[set[str]]] = [[] for _ in range(count)]
    for group, start, size in zip(some.group.tolist(), starts, some.words.tolist(), strict=True):
        words = [reading.words[place] for place in reading.ids[start : start + size].tolist()]
        groups[group].append(_units(words))
    return groups


def _own_names(
    texts: pd.Series, clauses: pd.DataFrame, centres: np.ndarray, polarity: str
) -> pd.DataFrame:
    """Short clauses, with their merit so far: near the centre, and making the point alone."""
    promise = clauses.near - 0.03 * (clauses.words - _BEST_LENGTH - 1).abs()
    tried = (
        clauses.loc[promise.sort_values(ascending=False).index].groupby("group").head(_OWN_TRIED)
    )
    table = pd.DataFrame({"group": tried.group, "name": excerpts(texts, tried).map(trimmed)})
    table = table.drop_duplicates(ignore_index=True)
    reading = read_batch(table.name)
    read = reading.clauses
    sizes = np.bincount(read["id"], read.words, len(table)).astype(int)
    vectors = meaning.of_clauses(reading.words, reading.ids, sizes)
    clear = read.strength * read.specific * (read.polarity == polarity)
    clear = np.bincount(read["id"], clear * read.words, len(table)) / sizes.clip(1)
    near = (vectors * centres[table.group]).sum(axis=1)
    merit = near + 0.5 * (clear - 1) - 0.04 * abs(sizes - _BEST_LENGTH)
    return table.assign(merit=merit - 0.15 * table.name.str.contains(_AWKWARD), usual=False)


def _usual_names(centres: np.ndarray, usual: _Usual) -> pd.DataFrame:
    """The usual names nearest to each centre, with their merit so far."""
    merits = centres @ usual.meanings.T + usual.bonuses
    groups = np.repeat(np.arange(len(centres)), _USUAL_TRIED)
    places = np.argpartition(-merits, _USUAL_TRIED)[:, :_USUAL_TRIED].ravel()
    names = {"group": groups, "name": usual.names[places], "merit": merits[groups, places]}
    return pd.DataFrame(names).assign(usual=True)


def name_groups(
    reading: Reading, texts: pd.Series, clauses: pd.DataFrame, centres: np.ndarray, polarity: str
) -> list[str]:
    """A name for each `group` of the clauses, each of which is so `near` its group's centre."""
    units = _units_by_group(reading, clauses, len(centres))
    shares = [_shares(own) for own in units]

    def borne_out(group: int, name: str, usual: bool) -> float:
        words = name_units(name)
        unsaid = sum(shares[group].get(word, 0) < _BORNE_OUT for word in words)
        # One character of a Chinese name is less than a word.
        if not words or (usual and unsaid > (0 if name.isascii() else len(words) // 5)):
            return -1
        used = sum(shares[group].get(word, 0) for word in words) / len(words)
        return _WORDS_BONUS * used - 0.12 * unsaid * (not usual)

    tried = [_own_names(texts, clauses, centres, polarity), _usual_names(centres, _usual(polarity))]
    names = pd.concat(tried, ignore_index=True)
    columns = [names[column].tolist() for column in ("group", "name", "usual")]
    names["merit"] += list(map(borne_out, *columns))
    return [shorten(name, 60) for name in names.name[names.groupby("group").merit.idxmax()]]
