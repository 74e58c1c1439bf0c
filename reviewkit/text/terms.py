"""From words to terms: no stop words, one form for each word, and phrases such as "battery life"."""

import re
from collections.abc import Iterator, Mapping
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
_MIN_PHRASE = 8
_MIN_ASSOCIATION = 0.42
# Pronouns, particles, numbers, adverbs and other grammar, in the segmenter's tags.
_GRAMMAR_TAGS = tuple("rupcmqdyeofh")
_ENGLISH = re.compile(r"[a-zà-ɏ]{3,20}('s)?|tv|pc")


@dataclass(frozen=True)
class Terms:
    """The terms of a loaded set. Methods take rows of its table of clauses, in their order."""

    names: pd.Index
    keys: np.ndarray  # stems, which mean the same in any set
    counts: sparse.csr_array  # clauses by terms
    phrases: Mapping[tuple[str, str], float]
    subjects: frozenset[str]  # the words that often stand between "the" and "is"

    def by_review(self, clauses: pd.DataFrame, ids: pd.Index | None = None) -> sparse.csr_array:
        """Reviews by terms, counted within these clauses. With `ids`, a row for each of them."""
        reviews = clauses["id"].to_numpy()
        if ids is None:
            starts = np.flatnonzero(np.diff(reviews, prepend=-1))
        else:
            starts = np.searchsorted(reviews, ids.to_numpy(reviews.dtype))
        ends = np.append(starts, len(clauses)).astype(np.int32)
        members = np.ones(len(clauses), np.float32), clauses.index.to_numpy(np.int32), ends
        return sparse.csr_array(members, (len(starts), self.counts.shape[0])) @ self.counts

    def review_counts(self, clauses: pd.DataFrame) -> pd.Series:
        """By term, how many reviews use it in these clauses."""
        return pd.Series(document_counts(self.by_review(clauses)), self.names)

    def clause_shares(self) -> pd.Series:
        """By term, the share of all the set's clauses that use it."""
        return pd.Series(document_counts(self.counts) / max(self.counts.shape[0], 1), self.names)

    def uses(self, clauses: pd.DataFrame) -> pd.DataFrame:
        """A row for each `term` of each `clause`."""
        rows, terms = (self.counts[clauses.index.to_numpy()] > 0).nonzero()
        return pd.DataFrame({"clause": clauses.index[rows], "term": self.names[terms]})

    def holding(self, clauses: pd.DataFrame, term: str) -> pd.DataFrame:
        """Those of the clauses that use the term."""
        counts = self.counts[clauses.index.to_numpy()][:, np.flatnonzero(self.names == term)]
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
    left = stream[:-1]
    right = stream[1:]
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
    codes = codes[possible]
    together = together[possible]
    alone = np.bincount(stream[stream >= 0], minlength=width).astype(float)
    total = len(stream) + 1
    association = np.log(
        together * total / (alone[codes // width] * alone[codes % width])
    ) / np.log(total / together)
    return pd.Series(association, codes)[association >= _MIN_ASSOCIATION]


def _join(left: str, right: str) -> str:
    return f"{left} {right}" if left[-1] < "㐀" and right[0] < "㐀" else left + right


def _subjects(reading: Reading) -> frozenset[str]:
    ids = reading.ids[:2_000_000]
    roles = dict.fromkeys(("the", "its"), 1)
    roles |= dict.fromkeys(("is", "was", "are", "were", "feels", "works", "broke"), 2)
    role = np.fromiter(map(roles.get, reading.words, repeat(0)), np.int8).take(ids)
    verbs = np.flatnonzero(role[3:] == 2) + 3
    subjects = ids[verbs[(role[verbs - 2] == 1) | (role[verbs - 3] == 1)] - 1]
    as_subject = np.bincount(subjects, minlength=len(reading.words))
    uses = np.bincount(ids, minlength=len(reading.words))
    return frozenset(compress(reading.words, as_subject >= 0.06 * np.maximum(uses, 1)))


@dataclass(frozen=True)
class _Vocabulary:
    """The single terms of a reading."""

    term_of_word: np.ndarray  # -1 for a word that is no term
    keys: np.ndarray
    names: list[str]
    free: np.ndarray  # counts on its own
    single: np.ndarray  # a lone character, which counts only in a pair

    @property
    def width(self) -> int:
        return max(1, len(self.keys))


def _vocabulary(reading: Reading) -> _Vocabulary:
    grammar = knowledge("words")["grammar_characters"]
    free = np.array(stems(reading.words), object)
    # Two lone characters may be a word that the segmenter lacks, such as 显白 or 外机.
    lone = np.array(
        [len(word) == 1 and "㐀" <= word <= "鿿" and word not in grammar for word in reading.words],
        bool,
    )
    term_of_word, keys = pd.factorize(np.where(lone, np.array(reading.words, object), free))
    terms = np.arange(len(keys))
    # A stem is shown as the commonest word that has it.
    uses = np.bincount(reading.ids[:20_000_000], minlength=len(reading.words))
    rising = np.argsort(uses, kind="stable")
    shown = dict(zip(term_of_word[rising].tolist(), rising.tolist(), strict=True))
    return _Vocabulary(
        term_of_word=term_of_word.astype(np.int32),
        keys=keys,
        names=[reading.words[shown[term]] for term in terms.tolist()],
        free=np.isin(terms, term_of_word[free.astype(bool)]),
        single=np.isin(terms, term_of_word[lone]),
    )


def _chunks(reading: Reading) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """For some clauses at a time, their words and the clause of each."""
    sizes = reading.clauses["words"].to_numpy()
    first = np.append(0, np.cumsum(sizes, dtype=np.int64))
    for start in range(0, max(1, len(sizes)), _CHUNK_CLAUSES):
        own = sizes[start : start + _CHUNK_CLAUSES]
        words = reading.ids[first[start] : first[start + len(own)]]
        yield words, np.repeat(np.arange(len(own), dtype=np.int32), own)


def _given_phrases(vocabulary: _Vocabulary, phrases: Mapping[tuple[str, str], float]) -> pd.Series:
    place = {key: term for term, key in enumerate(vocabulary.keys)}
    known = {
        place[left] * vocabulary.width + place[right]: association
        for (left, right), association in phrases.items()
        if left in place and right in place
    }
    return pd.Series(known, dtype=float).sort_index()


def _merge_phrases(
    stream: np.ndarray, clause: np.ndarray, phrases: pd.Series, width: int
) -> dict[int, int]:
    """Put phrases in place of their pairs of terms. Returns where each phrase first stands."""
    at, codes = _pairs(stream, clause, width)
    phrase = phrases.index.get_indexer(codes)
    at = at[phrase >= 0]
    phrase = phrase[phrase >= 0]
    # Of two overlapping phrases the tighter one wins.
    strength = np.zeros(len(stream) + 1)
    strength[at] = phrases.to_numpy()[phrase]
    wins = (strength[at] > strength[at - 1]) & (strength[at] >= strength[at + 1])
    stream[at[wins]] = width + phrase[wins]
    stream[at[wins] + 1] = -1
    numbers, firsts = np.unique(phrase, return_index=True)
    return dict(zip(numbers.tolist(), at[firsts].tolist(), strict=True))


def _count(stream: np.ndarray, clause: np.ndarray, counted: np.ndarray) -> sparse.csr_array:
    kept = np.append(counted, False)[stream]
    clauses = clause.max(initial=-1) + 1
    ends = np.append(0, np.cumsum(np.bincount(clause[kept], minlength=clauses))).astype(np.int32)
    ones = np.ones(ends[-1], np.float32)
    return sparse.csr_array((ones, stream[kept], ends), (clauses, len(counted)))


def build_terms(reading: Reading, phrases: Mapping[tuple[str, str], float] | None = None) -> Terms:
    """The terms of a reading. Its phrases are found, unless a saved model gives them."""
    vocabulary = _vocabulary(reading)
    keys = vocabulary.keys
    names = vocabulary.names
    if phrases is None:
        words, clause = next(_chunks(reading))
        stream = vocabulary.term_of_word[words]
        found = _find_phrases(stream, clause, vocabulary.free, vocabulary.single)
    else:
        found = _given_phrases(vocabulary, phrases)
    pairs = [divmod(int(code), vocabulary.width) for code in found.index]
    stop = set(knowledge("words")["stop"].split())
    counted = np.array(
        [*vocabulary.free, *(names[a] + names[b] not in stop for a, b in pairs)], bool
    )

    blocks = []
    spelled: dict[int, str] = {}
    for words, clause in _chunks(reading):
        stream = vocabulary.term_of_word[words]
        for number, at in _merge_phrases(stream, clause, found, vocabulary.width).items():
            spelled.setdefault(number, _join(*(reading.words[word] for word in words[at : at + 2])))
        blocks.append(_count(stream, clause, counted))
    phrase_names = [spelled.get(number, "") for number in range(len(pairs))]
    return Terms(
        names=pd.Index([*names, *phrase_names], dtype="str", name="term"),
        keys=np.array([*keys, *(f"{keys[a]} {keys[b]}" for a, b in pairs)], object),
        counts=sparse.vstack(blocks, format="csr"),
        phrases={(keys[a], keys[b]): value for (a, b), value in zip(pairs, found, strict=True)},
        subjects=_subjects(reading),
    )


def document_counts(counts: sparse.csr_array) -> np.ndarray:
    """In how many rows each term occurs."""
    return np.bincount(counts.indices, minlength=counts.shape[1])


def distinctive(inside: pd.Series, outside: pd.Series, count: int, least: int = 3) -> pd.Series:
    """Of the counts `inside`, the most over-used: by the z-score of log odds, with a shared prior."""
    ours = inside.to_numpy()
    theirs = outside.to_numpy()
    total = ours + theirs + 0.01
    prior = 500 * total / total.sum()

    def log_odds(counts: np.ndarray) -> np.ndarray:
        return np.log(counts + prior) - np.log(counts.sum() + 501 - counts - prior)

    z = (log_odds(ours) - log_odds(theirs)) / np.sqrt(1 / (ours + prior) + 1 / (theirs + prior))
    over = np.flatnonzero((z > 0) & (ours >= least))
    return inside.iloc[over[largest(z[over], count)]]
