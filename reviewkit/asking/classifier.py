"""The router's linear classifier. It is trained once and cached, so a question needs only numpy."""

import hashlib
import io
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from zipfile import BadZipFile

import numpy as np
from scipy import sparse
from scipy.special import softmax

from reviewkit.resources import cache_folder, knowledge
from reviewkit.saving import write_atomically
from reviewkit.text import meaning
from reviewkit.text.tokens import fold
from reviewkit.wording import LANGUAGES

Examples = tuple[tuple[str, str], ...]  # questions and their routes
_FORMAT = 1  # raise it when the features or the training change
_SHARPNESS = 3.5  # turns the margins into rough chances
_CUE_WEIGHT = 0.25
_MEANING_WEIGHT = 0.5
_CORRECTION_WEIGHT = 15


@dataclass(frozen=True)
class _Weights:
    pieces: np.ndarray  # sorted
    rarity: np.ndarray  # of each piece
    routes: np.ndarray
    slopes: np.ndarray
    intercepts: np.ndarray


def _pieces(text: str) -> list[str]:
    words = re.findall(r"[a-z]+|[一-鿿]", text)
    grams = [
        "".join(words[start : start + size])
        for size in (1, 2)
        for start in range(len(words) - size + 1)
    ]
    # Parts of words let a misspelt or inflected word match.
    fragments = [
        f"-{word[start : start + 4]}" for word in words for start in range(min(len(word) - 3, 3))
    ]
    return grams + fragments


def _cues(texts: Sequence[str]) -> np.ndarray:
    """For each text, which cue patterns match; the last is the one for the domain."""
    book = knowledge("routes")
    patterns = [
        *(cue for listed in book["cues"].values() for cue in listed),
        book["domain"],
    ]
    return np.array([[bool(re.search(pattern, text)) for pattern in patterns] for text in texts])


def _other_features(texts: list[str]) -> np.ndarray:
    return np.hstack([_cues(texts) * _CUE_WEIGHT, meaning.of_texts(texts) * _MEANING_WEIGHT])


def _trained(examples: Examples, learned: Examples) -> _Weights:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.svm import LinearSVC

    texts = [fold(text) for text, _ in (*examples, *learned)]
    labels = [label for _, label in (*examples, *learned)]
    words = TfidfVectorizer(analyzer=_pieces, sublinear_tf=True)
    parts = [words.fit_transform(texts), sparse.csr_array(_other_features(texts))]
    importance = [1] * len(examples) + [_CORRECTION_WEIGHT] * len(learned)
    model = LinearSVC(C=0.5, random_state=0)
    model.fit(sparse.hstack(parts, format="csr"), labels, importance)
    pieces = words.get_feature_names_out().astype(str)
    return _Weights(pieces, words.idf_, model.classes_, model.coef_, model.intercept_)


@lru_cache(2)
def _weights(learned: Examples) -> _Weights:
    examples = tuple(
        (example, name)
        for language in LANGUAGES
        for name, lines in knowledge(f"questions/{language}").items()
        for example in lines.splitlines()
    )
    if learned:  # an analyst's own questions stay out of the shared cache
        return _trained(examples, learned)
    probe = meaning.of_texts(["review"]).round(3).tolist()  # changes with the reader's weights
    source = repr((_FORMAT, examples, knowledge("routes"), probe))
    path = cache_folder() / f"router-{hashlib.sha256(source.encode()).hexdigest()[:16]}.npz"
    with suppress(OSError, ValueError, EOFError, BadZipFile):
        return _Weights(**np.load(io.BytesIO(path.read_bytes())))
    weights = _trained(examples, ())
    stored = io.BytesIO()
    np.savez_compressed(stored, **vars(weights))
    with suppress(OSError):  # a read-only cache only costs time
        write_atomically(path, stored.getvalue())
    return weights


def _word_features(text: str, weights: _Weights) -> np.ndarray:
    """As `TfidfVectorizer` gives them. Importing it takes longer than most answers."""
    values = np.zeros(len(weights.pieces))
    for piece, count in Counter(_pieces(text)).items():
        place = np.searchsorted(weights.pieces, piece)
        if place < len(values) and weights.pieces[place] == piece:
            values[place] = (1 + np.log(count)) * weights.rarity[place]
    return values / (np.linalg.norm(values) or 1)


def route_chances(text: str, learned: Examples) -> dict[str, float]:
    weights = _weights(learned)
    features = np.concatenate([_word_features(text, weights), _other_features([text])[0]])
    margins = weights.slopes @ features + weights.intercepts
    return dict(zip(weights.routes.tolist(), softmax(_SHARPNESS * margins), strict=True))
