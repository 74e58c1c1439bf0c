"""Replies that name the buyer's problem, ask for what it needs and offer the remedy that fits."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from reviewkit.resources import knowledge
from reviewkit.wording import Wording
from reviewkit.writing.composer import Line, lower
from reviewkit.writing.rules import REPLIES

HARMS = ("harm", "fire")
_NEEDS_ARTICLE = r"(?:free |full |partial )?(?:replacement|refund|coupon|exchange|voucher|discount|repair|return)\b(?!s)"


@dataclass(frozen=True)
class Trouble:
    """What went wrong: as a `phrase` that follows "we're sorry that", or in the buyer's own words."""

    kind: str
    phrase: str = ""
    quote: str = ""
    is_retold: bool = False  # the quote goes on from "we're sorry to hear that", without marks


def fitting_remedy(kind: str, remedies: Sequence[str]) -> str:
    book = knowledge("copy/replies")
    for wanted in book["kinds"][kind]["remedies"]:
        for remedy in remedies:
            kinds = [
                name for name, words in book["remedies"].items() if re.search(words, remedy.lower())
            ]
            # Giving back a fee is no refund, and a spare part is no replacement.
            if wanted in ([name for name in kinds if name in book["narrow"]] or kinds):
                return remedy
    return ""


def _offer(say: Wording, remedy: str) -> str:
    remedy = lower(remedy)
    if re.match(_NEEDS_ARTICLE, remedy):
        remedy = f"{'an' if remedy[0] in 'aeiou' else 'a'} {remedy}"
    is_verb = re.match("[退补换赠安优上]|免费", remedy) and not re.search("券$", remedy)
    return say("marketing.offer_to" if is_verb else "marketing.offer", remedy=remedy)


def _apology(say: Wording, troubles: Sequence[Trouble]) -> str:
    first = troubles[0] if troubles else Trouble("vague")
    if first.quote:
        return say(
            "marketing.sorry_heard" if first.is_retold else "marketing.sorry_quote",
            quote=first.quote,
        )
    if not first.phrase:
        return str(knowledge("copy/replies")["kinds"][first.kind]["sorry"][say.language == "zh"])
    phrases = list(dict.fromkeys(trouble.phrase for trouble in troubles if trouble.phrase))
    key = "marketing.sorry" if len(phrases) == 1 else "marketing.sorry_twice"
    return say(key, first=phrases[0], second=phrases[-1])


def replies(
    say: Wording, troubles: Sequence[Trouble], remedies: Sequence[str], cites: tuple[str, ...] = ()
) -> list[Line]:
    """A caring, an explanatory and a compensatory reply. The first trouble decides what they ask."""
    kind = troubles[0].kind if troubles else "vague"
    ask = knowledge("copy/replies")["kinds"][kind]["ask"][say.language == "zh"]
    sorry = _apology(say, troubles[:2])
    remedy = fitting_remedy(kind, remedies) if remedies else say("marketing.blank")
    offer = _offer(say, remedy) if remedy else ""
    if remedy and not re.search("(?:message|send|contact) us|客服|发给我们", ask, re.IGNORECASE):
        offer = say.sentences(offer, say("marketing.claim"))
    if kind in HARMS:  # safety comes before courtesy
        texts = [[ask, sorry, say("marketing.safety")], [ask, sorry], [ask, sorry, offer]]
    else:
        thanks = say("marketing.thanks")
        texts = [
            [sorry, say("marketing.care"), ask],
            [thanks, sorry, ask],
            [thanks, sorry, ask, offer],
        ]
    return [
        Line(piece, say.sentences(*parts), cites)
        for piece, parts in zip(REPLIES, texts, strict=True)
    ]
