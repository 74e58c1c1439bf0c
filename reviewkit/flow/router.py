"""Decide who answers a question: a small classifier, the analyst's corrections, and perhaps a model."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from scipy.special import softmax

from reviewkit.agents import BUILT_IN
from reviewkit.flow.public import registry
from reviewkit.llm import settings
from reviewkit.llm.calls import generate
from reviewkit.llm.prompts import load_prompt
from reviewkit.resources import knowledge
from reviewkit.saving import write_atomically
from reviewkit.text.polarity import meanings
from reviewkit.text.tokens import fold, name_key, tokenize
from reviewkit.wording import LANGUAGES, Wording

FULL, SMALL_TALK, OUT_OF_SCOPE = "full", "small_talk", "out_of_scope"
CORRECTIONS, FORMAT = Path("reviewkit-routes.json"), 1
_SURE, _UNCLEAR = 0.55, 0.26
_SHARPNESS = 3.5  # turns the classifier's margins into rough chances
_CUE_WEIGHT, _MEANING_WEIGHT, _CORRECTION_WEIGHT = 0.25, 0.5, 15


@dataclass(frozen=True)
class Route:
    """Layer 1 answers without the data; layer 2 picks an agent."""

    to: str
    confidence: float = 1.0
    by: str = "classifier"

    @property
    def layer(self) -> int:
        return 1 if self.to in (SMALL_TALK, OUT_OF_SCOPE) else 2


def routes() -> list[str]:
    return [*registry.AGENTS, FULL, SMALL_TALK, OUT_OF_SCOPE]


def _corrections() -> dict[str, str]:
    if not CORRECTIONS.is_file():
        return {}
    try:
        document = json.loads(CORRECTIONS.read_bytes())
        if document["format"] == FORMAT:
            return dict(document["routes"])
    except (ValueError, KeyError, TypeError) as error:
        raise ValueError(f"{CORRECTIONS} is damaged ({error}). Mend it or remove it.") from error
    raise ValueError(
        f"{CORRECTIONS} has format {document['format']}; upgrade reviewkit to read it."
    )


def correct_route(question: str, route: str) -> None:
    """Send this question, and ones like it, to `route` from now on. Kept beside the notebook."""
    if route not in routes():
        raise ValueError(f"{route!r} is not one of the routes: {', '.join(routes())}.")
    document = {"format": FORMAT, "routes": _corrections() | {question.strip(): route}}
    write_atomically(CORRECTIONS, json.dumps(document, ensure_ascii=False, indent=1).encode())


def _pieces(text: str) -> list[str]:
    words = re.findall(r"[a-z]+|[一-鿿]", text)
    grams = [
        "".join(words[start : start + size])
        for size in (1, 2)
        for start in range(len(words) - size + 1)
    ]
    return grams + [
        f"-{word[start : start + 4]}" for word in words for start in range(min(len(word) - 3, 3))
    ]


def cues(texts: Sequence[str]) -> np.ndarray:
    """For each text, which cue patterns match; the last is the one for the domain."""
    book = knowledge("routes")
    patterns = [
        *(cue for listed in book["cues"].values() for cue in listed),
        book["domain"],
    ]
    return np.array([[bool(re.search(pattern, text)) for pattern in patterns] for text in texts])


def _features(words: Any, texts: list[str]) -> sparse.csr_array:
    parts = [
        words.transform(texts),
        cues(texts) * _CUE_WEIGHT,
        meanings(tokenize(texts)) * _MEANING_WEIGHT,
    ]
    return sparse.hstack([sparse.csr_array(part) for part in parts], format="csr")


@lru_cache(2)
def _classifier(learned: tuple[tuple[str, str], ...]) -> tuple[Any, Any]:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.svm import LinearSVC

    examples = [
        (example, name)
        for language in LANGUAGES
        for name, lines in knowledge(f"questions/{language}").items()
        for example in lines.splitlines()
    ]
    texts, labels = (
        [fold(text) for text, _ in (*examples, *learned)],
        [label for _, label in (*examples, *learned)],
    )
    words = TfidfVectorizer(analyzer=_pieces, sublinear_tf=True)
    features = _features(words.fit(texts), texts)
    weights = [1] * len(examples) + [_CORRECTION_WEIGHT] * len(learned)
    return words, LinearSVC(C=0.5, random_state=0).fit(features, labels, weights)


def _own_agents() -> list[tuple[str, str]]:
    """An analyst's agent is known by its name and its docstring."""
    own = [agent for name, agent in registry.AGENTS.items() if name not in BUILT_IN]
    return [
        (text, agent.name)
        for agent in own
        for text in (agent.name.replace("_", " "), agent.purpose(Wording("en")))
        if text
    ]


def classify(question: str, names: Sequence[str] = ()) -> Route:
    """`names` are the brands and products that the question mentions."""
    corrections = {text: route for text, route in _corrections().items() if route in routes()}
    for text, route in corrections.items():
        if name_key(text) == name_key(question):
            return Route(route, by="correction")
    text = fold(question[:500])
    for _, agent in _own_agents():
        if re.search(rf"(?<![a-z]){agent.replace('_', '[_ ]')}(?![a-z])", text):
            return Route(agent)
    for name in names:
        text = text.replace(fold(name), "name")
    words, model = _classifier((*corrections.items(), *_own_agents()))
    matched = cues([text])
    chances = dict(
        zip(
            model.classes_,
            softmax(_SHARPNESS * model.decision_function(_features(words, [text]))[0]),
            strict=True,
        )
    )
    if names or matched[0, -1]:
        chances[OUT_OF_SCOPE] *= 0.02 if names else 0.25
    best = max(chances, key=chances.__getitem__)
    confidence = chances[best] / sum(chances.values())
    if confidence < _UNCLEAR:
        return Route(FULL if names or matched[0, -1] else OUT_OF_SCOPE, confidence)
    return Route(str(best), confidence)


def is_doubtful(route: Route) -> bool:
    return route.confidence < _SURE


def second_opinion(question: str, route: Route) -> Route:
    """The model in use takes the doubtful cases."""
    if (model := settings.active()) is None or not is_doubtful(route):
        return route
    say = Wording("en")
    described = {name: agent.purpose(say) for name, agent in registry.AGENTS.items()} | {
        name: say(f"ask.route_{name}") for name in routes()[-3:]
    }
    reply = generate(model, load_prompt("route"), {"question": question[:500], "routes": described})
    return (
        Route(reply.value["route"], by="model")
        if reply.value and reply.value["route"] in described
        else route
    )
