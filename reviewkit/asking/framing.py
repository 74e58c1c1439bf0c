"""Who is asking and why is set aside by its form, before the question is routed or read."""

import re

from reviewkit.asking import conditions
from reviewkit.asking.sentence import MAX_LENGTH, Sentence, cue
from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews


def _selects(words: str, reviews: Reviews) -> bool:
    """ "The Orvik team wants…" may say whose reviews are meant, so it stays."""
    sentence = Sentence(words)
    if any(map(sentence.has, ("excluding", "narrowing", "buyers"))):
        return True
    named = conditions.read_names(sentence, reviews, MAX_LENGTH)
    return bool(conditions.read_rest(sentence, reviews, named, MAX_LENGTH))


def unframed(question: str, reviews: Reviews | None = None) -> tuple[str, tuple[str, ...]]:
    """The question itself, and the words for who asked it."""
    askers: list[str] = []
    for form in knowledge("asking")["framing"]:
        sentence = Sentence(question)
        match = re.search(form, sentence.text)
        if not match:
            continue
        start, end = match.span("frame")
        written = sentence.written
        if reviews is not None and _selects(written[start:end], reviews):
            continue
        if match.groupdict().get("who"):
            askers.append(written[slice(*match.span("who"))].strip())
        rest = written[end:].lstrip()
        question = written[:start] + re.sub(f"^{cue('whether')}", "is", rest)
    return question, tuple(askers)
