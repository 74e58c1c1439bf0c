"""Decide who answers a question: a small classifier, the analyst's corrections, and perhaps a model."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from reviewkit.agents import BUILT_IN
from reviewkit.asking.classifier import route_chances
from reviewkit.asking.sentence import Sentence
from reviewkit.flow.public import registry
from reviewkit.llm import settings
from reviewkit.llm.calls import generate
from reviewkit.llm.prompts import load_prompt
from reviewkit.resources import knowledge
from reviewkit.saving import write_atomically
from reviewkit.text.tokens import fold, name_key
from reviewkit.wording import Wording

FULL = "full"
SMALL_TALK = "small_talk"
OUT_OF_SCOPE = "out_of_scope"
BUILT_IN_ROUTES = (*BUILT_IN, FULL, SMALL_TALK, OUT_OF_SCOPE)
CORRECTIONS = Path("reviewkit-routes.json")
FORMAT = 1
_SURE = 0.55  # below this confidence, a model in use is asked
_UNCLEAR = 0.26  # below this, the classifier's choice is ignored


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
    """Teach `rk.ask` where to send a question, and ones like it, from now on.

    Corrections are kept in `reviewkit-routes.json` in the working folder. Remove that file to
    forget them.

    Parameters
    ----------
    question : str
        The question, as you would ask it. Correcting it again replaces the earlier correction.
    route : str
        Who should answer: the name of an agent, such as "drivers" or one of your own; "full" for
        the whole report; "small_talk" for a greeting; or "out_of_scope" to decline it.

    Examples
    --------
    >>> import reviewkit as rk
    >>> rk.correct_route("What moves the needle?", "drivers")
    >>> rk.ask("What moves the needle?", rk.load("sample-en")).routed_to
    'drivers'
    """
    if route not in routes():
        raise ValueError(f"{route!r} is not one of the routes: {', '.join(routes())}.")
    document = {"format": FORMAT, "routes": _corrections() | {question.strip(): route}}
    write_atomically(CORRECTIONS, json.dumps(document, ensure_ascii=False, indent=1).encode())


def _own_agents() -> list[tuple[str, str]]:
    """An analyst's agent is known by its name and its docstring."""
    own = [agent for name, agent in registry.AGENTS.items() if name not in BUILT_IN]
    return [
        (text, agent.name)
        for agent in own
        for text in (agent.name.replace("_", " "), agent.purpose(Wording("en")))
        if text
    ]


def _without_names(question: str, names: Sequence[str]) -> str:
    text = Sentence(question).text
    for name in names:
        text = text.replace(fold(name), "name")
    return text


def named_outright(question: str, names: Sequence[str] = ()) -> str | None:
    """The agent whose own work the question asks for in so many words."""
    patterns = knowledge("routes")["outright"]
    patterns = {**patterns, "needs": "|".join(knowledge("asking")["lists"].values())}
    text = _without_names(question, names)
    return next((name for name in patterns if re.search(patterns[name], text)), None)


def classify(question: str, names: Sequence[str] = ()) -> Route:
    """`names` are the brands and products that the question mentions."""
    corrections = {text: route for text, route in _corrections().items() if route in routes()}
    for text, route in corrections.items():
        if name_key(text) == name_key(question):
            return Route(route, by="correction")
    text = Sentence(question).text
    for _, agent in _own_agents():
        if re.search(rf"(?<![a-z]){agent.replace('_', '[_ ]')}(?![a-z])", text):
            return Route(agent)
    if named := named_outright(question, names):
        return Route(named)
    text = _without_names(question, names)
    chances = route_chances(text, (*corrections.items(), *_own_agents()))
    # A question that names a product, or speaks of reviews, is seldom out of scope.
    of_reviews = in_domain(text)
    if names:
        chances[OUT_OF_SCOPE] *= 0.02
    elif of_reviews:
        chances[OUT_OF_SCOPE] *= 0.25
    best = max(chances, key=chances.__getitem__)
    confidence = chances[best] / sum(chances.values())
    if confidence < _UNCLEAR:
        return Route(FULL if names or of_reviews else OUT_OF_SCOPE, confidence)
    return Route(str(best), confidence)


def in_domain(question: str) -> bool:
    return bool(re.search(knowledge("routes")["domain"], Sentence(question).text))


def has_cue(question: str, route: str, first: bool = False) -> bool:
    """Whether a pattern of this route matches; or its `first`, which names the work itself."""
    text = Sentence(question).text
    patterns = knowledge("routes")["cues"].get(route, [])[: 1 if first else None]
    return any(re.search(pattern, text) for pattern in patterns)


def is_doubtful(route: Route) -> bool:
    return route.confidence < _SURE


def second_opinion(question: str, route: Route) -> Route:
    """The model in use takes the doubtful cases."""
    model = settings.active()
    if model is None or not is_doubtful(route):
        return route
    say = Wording("en")
    described = {name: agent.purpose(say) for name, agent in registry.AGENTS.items()}
    for name in (FULL, SMALL_TALK, OUT_OF_SCOPE):
        described[name] = say(f"ask.route_{name}")
    reply = generate(model, load_prompt("route"), {"question": question[:500], "routes": described})
    if reply.value and reply.value["route"] in described:
        return Route(reply.value["route"], by="model")
    return route
