"""Find the clauses that speak of something, in whatever words."""

import numpy as np
import pandas as pd
import Stemmer

from reviewkit.running import progress
from reviewkit.text import meaning
from reviewkit.text.point_names import word_units
from reviewkit.text.reading import Reading, read_batch
from reviewkit.text.said import AT_ONCE, meanings

SURE = 0.82  # a likeness in meaning that needs few words in common
OTHER_THING = 0.06  # more than that, without the rarest of several: a zip is no pole
NEAR = 0.9  # the least likeness in meaning, with what the words add
WORDS_WEIGHT = 0.6
WITHOUT_RAREST = 0.1
SYNONYM = 0.8  # the least likeness of two words
_CLEAR = 0.7
_MOST_OF_IT = 0.5
_OWN_WORD = 20  # uses, for a word to be the one that buyers have for the thing
_SAME = 0.95
_COMPLEMENTS = "给到完掉"
_WIDEST = 2  # times its uses, with its synonyms


def _telling(words: list[str]) -> list[str]:
    return [word for word in words if word_units(word)] or words


def _forms(reading: Reading, word: str) -> list[int]:
    """The places in the vocabulary of the word's inflections, or of the Chinese words that hold it."""
    if not word.isascii():
        # A long word that is also written shorter: 高空作业 and 高空.
        part = word[:2] if len(word) > 3 else word
        return [place for place, each in enumerate(reading.words) if part in each]
    stem = Stemmer.Stemmer("english", 0).stemWord
    root = stem(word)
    near = [(place, each) for place, each in enumerate(reading.words) if each[:2] == word[:2]]
    return [place for place, each in near if stem(each) in (root, f"{root}t")]


def _presence(reading: Reading, word: str, uses: np.ndarray) -> np.ndarray:
    """For each clause: 1 if it has the word, less if one of like meaning, and otherwise 0."""
    alike = reading.word_meanings @ meaning.of_texts([word])[0]
    forms = _forms(reading, word)
    alike[forms] = 1
    # A Chinese verb is also written by its first half alone: 送给 and 送.
    if len(word) == 2 and word[1] in _COMPLEMENTS and word[0] in reading.words:
        alike[list(reading.words).index(word[0])] = 1
    nearest = np.argsort(-alike)[: np.sum(alike >= SYNONYM)]
    own = uses[forms].sum()
    if own >= _OWN_WORD:  # far commoner words are wider in meaning: "fee" is not "drilling fee"
        nearest = nearest[(np.cumsum(uses[nearest]) <= _WIDEST * own) | (alike[nearest] >= _SAME)]
    credit = np.zeros(len(alike), np.float32)
    credit[nearest] = alike[nearest]
    return np.asarray(np.maximum.reduceat(credit[reading.ids], reading.first_words))


def _shared_words(
    reading: Reading, words: list[str], loosely: bool
) -> tuple[np.ndarray, np.ndarray]:
    """For each clause, the share of the subject's words that it has, and if it has the rarest.

    Rare words count more. Those that no review uses count `loosely` for nothing.
    """
    uses = np.bincount(reading.ids, minlength=len(reading.words))
    present = np.array([_presence(reading, word, uses) for word in _telling(words)[:12]])
    shares = (present > 0).mean(axis=1)
    rarity = -np.log(shares + 1e-4).clip(max=-0.1)
    if loosely and np.mean(shares > 0) > 0.5:
        rarity *= shares > 0
    return np.asarray(rarity @ present / rarity.sum()), present[rarity.argmax()] > 0


def _side(asked: Reading) -> str | None:
    last = asked.clauses.iloc[-1]
    return str(last.polarity) if last.polarity != "neutral" and last.strength >= _CLEAR else None


def _other_side(clauses: pd.DataFrame, found: pd.DataFrame, side: str) -> pd.DataFrame:
    """Those that judge the same aspect the other way: "quiet" for "too loud"."""
    aspects = found.likeliest[found.polarity == side].value_counts(normalize=True)
    if not aspects.max() >= 0.7:
        return clauses.head(0)
    opposed = ~clauses.polarity.isin([side, "neutral"]) & (clauses.aspect == aspects.idxmax())
    return clauses[opposed & ~clauses.index.isin(found.index)]


def _narrowed(found: pd.DataFrame, with_rarest: pd.Series) -> pd.DataFrame:
    """A subject is no commoner than its rarest word: if so, 打孔收费 has found every fee."""
    if found["id"].nunique() <= with_rarest.nunique():
        return found
    return found[found["id"].isin(with_rarest)]


def clauses_about(
    reading: Reading, clauses: pd.DataFrame, subject: str, both_sides: bool = False
) -> pd.DataFrame:
    """Those of the clauses that speak of the subject. "The lid leaks" finds only that side."""
    asked = read_batch(pd.Series([subject], dtype="str"))
    if asked.clauses.empty:
        raise ValueError(f"about={subject!r} has no words.")
    if clauses.empty:
        return clauses
    side = _side(asked)
    shared, has_rarest = _shared_words(reading, asked.words, loosely=both_sides)
    possible = shared[clauses.index] > (-1 if side == "negative" else 0)
    # A thing, unlike an opinion, has few other names.
    least = -1 if side or both_sides else _MOST_OF_IT
    several = len(_telling(asked.words)) > 1
    if both_sides:
        possible &= (shared[clauses.index] > 0) | (clauses.polarity == "negative")
    if side and not both_sides:
        # A complaint that is not this product's reads as neutral; so does mild praise.
        possible &= (clauses.polarity == "negative") == (side == "negative")
    candidates = clauses[possible]
    wanted = meaning.of_texts([subject])[0]
    parts = [candidates.head(0)]
    starts = range(0, len(candidates), AT_ONCE)
    for start in progress(starts, len(starts), "Searching"):
        some = candidates.iloc[start : start + AT_ONCE]
        words = shared[some.index]
        meant = meanings(reading, some) @ wanted
        lacking = ~has_rarest[some.index]
        alike = meant + WORDS_WEIGHT * words - WITHOUT_RAREST * lacking
        worded = ((alike >= NEAR) & (words > least)) | (words > 0.999)
        sure = meant >= SURE + OTHER_THING * (lacking & several)
        parts.append(some.assign(strength=alike)[worded | sure])
    found = pd.concat(parts)
    # Not in English, where one word has forms that share no stem: "shrank" and "shrunk".
    if several and not (both_sides or subject.isascii()) and has_rarest.sum() >= _OWN_WORD:
        found = _narrowed(found, clauses["id"][has_rarest[clauses.index]])
    if side and both_sides and not several:
        return pd.concat([found, _other_side(clauses, found, side)])
    return found
