"""From words to terms: no stop words, one form for each word, and phrases such as "battery life"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import compress, repeat

import numpy as np
import pandas as pd
import Stemmer
from scipy import sparse

from reviewkit.resources import knowledge
from reviewkit.stats.basics import largest
from reviewkit.text.reading import Reading

_CHUNK_CLAUSES = 500_000
_MIN_PHRASE, _MIN_ASSOCIATION = 8, 0.42
# Pronouns, particles, numbers, adverbs and other grammar, in the segmenter's tags.
_GRAMMAR_TAGS = tuple("rupcmqdyeofh")
_ENGLISH = re.compile(r"[a-zà-ɏ]{3,20}('s)?|tv|pc")


@dataclass(frozen=True)
class Terms:
    """`counts` has a row for each clause of the reading and a column for each term."""

    names: np.ndarray
    keys: np.ndarray  # stems, which mean the same in any set
    counts: sparse.csr_array
    phrases: Mapping[tuple[str, str], float]
    subjects: frozenset[str]  # the words that often stand between "the" and "is"

    def summed(self, clauses: np.ndarray, starts: np.ndarray) -> sparse.csr_array:
        """Counts with a row for each run of `clauses`, from one of the `starts` to the next."""
        runs = np.ones(len(clauses), np.float32), clauses.astype(np.int32)
        ends = np.append(starts, len(clauses)).astype(np.int32)
        return sparse.csr_array((*runs, ends), (len(starts), self.counts.shape[0])) @ self.counts

    def holding(self, clauses: pd.DataFrame, name: str) -> pd.DataFrame:
        """Those of the clauses that hold the term of this name."""
        counts = self.counts[clauses.index.to_numpy()][:, np.flatnonzero(self.names == name)]
        return clauses[counts.sum(axis=1) > 0]

    def is_noun(self, term: str) -> bool:
        if term[0] < "㐀":
            return term.split()[-1] in self.subjects
        import rjieba

        return len(term) > 1 and rjieba.tag(term, False)[-1][1] in ("n", "nz", "vn", "ng", "nr")


def stems(words: list[str]) -> list[str | None]:
    """None for a word that names no subject."""
    stop = set(knowledge("words")["stop"].split())
    found: list[str | None] = [None] * len(words)
    english = [
        i
        for i, word in enumerate(words)
        if word[0] < "㐀" and word not in stop and _ENGLISH.fullmatch(word)
    ]
    for position, stem in zip(
        english, Stemmer.Stemmer("english", 0).stemWords([words[i] for i in english]), strict=True
    ):
        found[position] = stem
    chinese = [i for i, word in enumerate(words) if "㐀" <= word[0] <= "鿿" and word not in stop]
    if chinese:
        import rjieba

        # For a character outside its dictionary the segmenter would load a model, only to guess.
        chinese = [i for i in chinese if rjieba.has_word(words[i])]
        tags = dict(rjieba.tag("\n".join(words[i] for i in chinese), False))
        for position in chinese:
            word = words[position]
            tag = tags.get(word, "n")
            # One character is enough for an adjective or a noun: 贵, 慢, 屏.
            if tag in ("a", "n") if len(word) == 1 else not tag.startswith(_GRAMMAR_TAGS):
                found[position] = word
    return found


def _pairs(stream: np.ndarray, clause: np.ndarray, width: int) -> tuple[np.ndarray, np.ndarray]:
    """Where two different terms stand side by side in a clause, and a code for the pair."""
    left, right = stream[:-1], stream[1:]
    at = np.flatnonzero((left >= 0) & (right >= 0) & (left != right) & (clause[:-1] == clause[1:]))
    return at, left[at].astype(np.int64) * width + right[at]


def _find_phrases(
    stream: np.ndarray, clause: np.ndarray, free: np.ndarray, single: np.ndarray
) -> pd.Series:
    """Pairs that go together far more than by chance: their normalised mutual information."""
    width = max(1, len(free))
    codes, together = np.unique(_pairs(stream, clause, width)[1], return_counts=True)
    left, right = np.divmod(codes, width)
    possible = (together >= _MIN_PHRASE) & (free[left] & free[right] | single[left] & single[right])
    codes, together = codes[possible], together[possible]
    alone, total = np.bincount(stream[stream >= 0], minlength=width) * 1.0, len(stream) + 1
    association = np.log(
        together * total / (alone[codes // width] * alone[codes % width])
    ) / np.log(total / together)
    return pd.Series(association, codes)[association >= _MIN_ASSOCIATION]


def _join(left: str, right: str) -> str:
    return f"{left} {right}" if left[-1] < "㐀" and right[0] < "㐀" else left + right


def _subjects(reading: Reading) -> frozenset[str]:
    ids, roles = reading.ids[:2_000_000], dict.fromkeys(("the", "its"), 1)
    roles |= dict.fromkeys(("is", "was", "are", "were", "feels", "works", "broke"), 2)
    role = np.fromiter(map(roles.get, reading.words, repeat(0)), np.int8).take(ids)
    verbs = np.flatnonzero(role[3:] == 2) + 3
    subjects = ids[verbs[(role[verbs - 2] == 1) | (role[verbs - 3] == 1)] - 1]
    as_subject, uses = (np.bincount(each, minlength=len(reading.words)) for each in (subjects, ids))
    return frozenset(compress(reading.words, as_subject >= 0.06 * np.maximum(uses, 1)))


def build_terms(reading: Reading, phrases: Mapping[tuple[str, str], float] | None = None) -> Terms:
    """The terms of a reading. Its phrases are found, unless a saved model gives them."""
    word_counts = np.bincount(reading.ids[:20_000_000], minlength=len(reading.words))
    # Two lone characters may be a word that the segmenter lacks, such as 显白 or 外机.
    grammar, free_stems = knowledge("words")["grammar_characters"], stems(reading.words)
    lone = [
        len(word) == 1 and "㐀" <= word <= "鿿" and word not in grammar for word in reading.words
    ]
    term_of_word, keys = pd.factorize(
        np.array(
            [
                word if alone else stem
                for word, stem, alone in zip(reading.words, free_stems, lone, strict=True)
            ],
            object,
        )
    )
    free, single = (
        np.isin(np.arange(len(keys)), term_of_word[np.array(marks, bool)])
        for marks in (free_stems, lone)
    )
    term_of_word, width = term_of_word.astype(np.int32), max(1, len(keys))
    # A stem is shown as the commonest word that has it.
    rising = np.argsort(word_counts, kind="stable")
    shown = dict(zip(term_of_word[rising].tolist(), rising.tolist(), strict=True))
    names = [reading.words[shown[term]] for term in range(len(keys))]

    size = reading.clauses["size"].to_numpy()
    first = np.append(0, np.cumsum(size, dtype=np.int64))

    def chunk(start: int) -> tuple[np.ndarray, np.ndarray]:
        sizes = size[start : start + _CHUNK_CLAUSES]
        stream = term_of_word[reading.ids[first[start] : first[start + len(sizes)]]]
        return stream, np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)

    if phrases is None:
        found = _find_phrases(*chunk(0), free, single)
    else:
        place = {key: term for term, key in enumerate(keys)}
        known = {
            place[a] * width + place[b]: value
            for (a, b), value in phrases.items()
            if a in place and b in place
        }
        found = pd.Series(known, dtype=float).sort_index()
    pairs = [divmod(int(code), width) for code in found.index]
    stop = set(knowledge("words")["stop"].split())
    counted = np.array([*free, *(names[a] + names[b] not in stop for a, b in pairs), False])

    blocks, spelled = [], dict[int, str]()
    for start in range(0, max(1, len(size)), _CHUNK_CLAUSES):
        stream, clause = chunk(start)
        at, codes = _pairs(stream, clause, width)
        phrase = found.index.get_indexer(codes)
        at, phrase = at[phrase >= 0], phrase[phrase >= 0]
        # Of two overlapping phrases the tighter one wins.
        strength = np.zeros(len(stream) + 1)
        strength[at] = found.to_numpy()[phrase]
        wins = (strength[at] > strength[at - 1]) & (strength[at] >= strength[at + 1])
        stream[at[wins]], stream[at[wins] + 1] = len(keys) + phrase[wins], -1
        for number, place in zip(*np.unique(phrase, return_index=True), strict=True):
            word = first[start] + at[place]
            spelled.setdefault(
                number, _join(*(reading.words[id] for id in reading.ids[word : word + 2]))
            )
        kept, rows = counted[stream], min(_CHUNK_CLAUSES, len(size) - start)
        ends = np.append(0, np.cumsum(np.bincount(clause[kept], minlength=rows))).astype(np.int32)
        blocks.append(
            sparse.csr_array(
                (np.ones(ends[-1], np.float32), stream[kept], ends), (rows, len(keys) + len(pairs))
            )
        )
    return Terms(
        np.array([*names, *(spelled.get(number, "") for number in range(len(pairs)))], object),
        np.array([*keys, *(f"{keys[a]} {keys[b]}" for a, b in pairs)], object),
        sparse.vstack(blocks, format="csr"),
        {(keys[a], keys[b]): float(value) for (a, b), value in zip(pairs, found, strict=True)},
        _subjects(reading),
    )


def document_counts(counts: sparse.csr_array) -> np.ndarray:
    """In how many rows each term occurs."""
    return np.bincount(counts.indices, minlength=counts.shape[1])


def distinctive(inside: np.ndarray, outside: np.ndarray, count: int, least: int = 3) -> np.ndarray:
    """The terms most over-used inside, by the z-score of their log odds with a prior from both."""
    total = inside + outside
    prior = 500 * (total + 0.01) / (total + 0.01).sum()

    def log_odds(counts: np.ndarray) -> np.ndarray:
        return np.log(counts + prior) - np.log(counts.sum() + 501 - counts - prior)

    z = (log_odds(inside) - log_odds(outside)) / np.sqrt(
        1 / (inside + prior) + 1 / (outside + prior)
    )
    over = np.flatnonzero((z > 0) & (inside >= least))
    return over[largest(z[over], count)]
