"""Where the model and the built-in reader disagree on harm, each side is argued and then judged."""

from functools import partial

import pandas as pd

from reviewkit.agents.harm import harm_reports
from reviewkit.agents.points.reading.labelling import Labels
from reviewkit.llm.calls import generate, together
from reviewkit.llm.prompts import load_prompt
from reviewkit.llm.settings import Model
from reviewkit.reviews.codebook import Codebook
from reviewkit.reviews.view import Reviews
from reviewkit.running import current, progress
from reviewkit.wording import shorten
from reviewkit.writing.narrative import language_name

_SIDES = {"for": "it reports harm", "against": "it does not report harm"}
_CALLS = 3


def _verdict(reviews: Reviews, review: int, model: Model) -> str | None:
    if current().spending.calls + _CALLS > model.max_calls:
        return None
    text = shorten(reviews.texts([review]).iloc[0], 2000)
    about = {"review": text, "language": language_name(reviews.say)}
    argue = partial(generate, model, load_prompt("harm_case"))
    replies = together(partial(argue, about | {"side": side}) for side in _SIDES.values())
    cases = {
        key: reply.value["case"] for key, reply in zip(_SIDES, replies, strict=True) if reply.value
    }
    if len(cases) < len(_SIDES):
        return None
    judged = generate(model, load_prompt("harm_verdict"), {"review": text, **cases}, "large").value
    return None if judged is None else "upheld" if judged["harm"] else "doubted"


def with_harm(codebook: Codebook, reviews: Reviews, labels: Labels, model: Model) -> Codebook:
    """Every report of either reader stays one. The analyst's own word is not disputed."""
    built_in = set(harm_reports(reviews)["id"]) & set(labels.points)
    settled = {
        review for review, answer in reviews.answers.items() if answer.harm or answer.verdict
    }
    disputed = pd.Index(sorted(built_in ^ set(labels.harm))).difference(list(settled))
    said = {}
    for review in progress(disputed, len(disputed), "Judging reports of harm"):
        verdict = _verdict(reviews, review, model)
        said[review] = {"read_harm": labels.harm.get(review), "verdict": verdict}
    return codebook.answered(reviews, {key: own for key, own in said.items() if any(own.values())})
