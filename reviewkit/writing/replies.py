"""Replies that name the buyer's problem, ask for what it needs and offer the remedy that fits."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from reviewkit.resources import knowledge
from reviewkit.wording import Wording
from reviewkit.writing.composer import Line, lower
from reviewkit.writing.rules import REPLIES, width

_HARMS = ("harm", "fire")
_NEEDS_ARTICLE = r"(?:free |full |partial )?(?:replacement|refund|coupon|exchange|voucher|discount|repair|return)\b(?!s)"


@dataclass(frozen=True)
class Trouble:
    """What went wrong: as a `phrase` that follows "we're sorry that", or in the buyer's own words."""

    kind: str
    phrase: str = ""
    quote: str = ""
    usual: bool = True  # worded by the book


def retold(kind: str, clause: str) -> Trouble:
    """In the buyer's own words, if they make a polite sentence: "my lid broke" is "your lid broke"."""
    book = knowledge("copy/replies")
    words = re.sub(book["lead_in"], "", clause.replace("’", "'"), flags=re.IGNORECASE)
    words = re.sub(book["trailing"], "", words.strip())
    if re.search(book["unfit"], words) or not 10 <= width(words) <= (80 if words.isascii() else 32):
        return Trouble(kind, usual=False)
    if not words.isascii():
        return Trouble(kind, quote=words, usual=False)
    if not re.match(book["sentence"], words, re.IGNORECASE):
        return Trouble(kind, usual=False)
    turned = book["second_person"]
    spoken = rf"\b(?:{'|'.join(turned)})\b(?!')"
    words = re.sub(spoken, lambda found: turned[found[0].lower()], words, flags=re.IGNORECASE)
    words = re.sub(r"\b(?:NO|NOT|SO|TOO|WAY|ALL)\b", lambda found: found[0].lower(), words)
    return Trouble(kind, words[0].lower() + words[1:], usual=False)


def fitting_remedy(kind: str, remedies: Sequence[str]) -> str:
    book = knowledge("copy/replies")
    for wanted in book["kinds"][kind]["remedies"]:
        for remedy in remedies:
            kinds = [
                name for name, words in book["remedies"].items() if re.search(words, remedy.lower())
            ]
            # Giving back a fee or a difference in price is no refund.
            if wanted in kinds and (
                wanted in ("fee", "difference") or not {"fee", "difference"} & set(kinds)
            ):
                return remedy
    return ""


def _offer(say: Wording, remedy: str) -> str:
    remedy = lower(remedy)
    if re.match(_NEEDS_ARTICLE, remedy):
        remedy = f"{'an' if remedy[0] in 'aeiou' else 'a'} {remedy}"
    is_verb = re.match("[退补换赠安优上]|免费", remedy) and not re.search("券$", remedy)
    return say("marketing.offer_to" if is_verb else "marketing.offer", remedy=remedy)


def _apology(say: Wording, troubles: Sequence[Trouble]) -> str:
    phrases = list(dict.fromkeys(trouble.phrase for trouble in troubles if trouble.phrase))
    if troubles and not troubles[0].phrase and troubles[0].quote:
        return say("marketing.sorry_quote", quote=troubles[0].quote)
    if troubles and troubles[0].phrase and not troubles[0].usual:
        return say("marketing.sorry_heard", first=troubles[0].phrase)
    if not phrases or not troubles[0].phrase:
        kind = troubles[0].kind if troubles else "other"
        return str(knowledge("copy/replies")["kinds"][kind]["sorry"][say.language == "zh"])
    return say(
        "marketing.sorry" if len(phrases) == 1 else "marketing.sorry_twice",
        first=phrases[0],
        second=phrases[-1],
    )


def replies(
    say: Wording, troubles: Sequence[Trouble], remedies: Sequence[str], cites: tuple[str, ...] = ()
) -> list[Line]:
    """A caring, an explanatory and a compensatory reply. The first trouble decides what they ask."""
    kind = troubles[0].kind if troubles else "other"
    ask = knowledge("copy/replies")["kinds"][kind]["ask"][say.language == "zh"]
    sorry = _apology(say, troubles[:2])
    remedy = fitting_remedy(kind, remedies) if remedies else say("marketing.blank")
    offer = _offer(say, remedy) if remedy else ""
    if remedy and not re.search("(?:message|send|contact) us|客服|发给我们", ask, re.IGNORECASE):
        offer = say.sentences(offer, say("marketing.claim"))
    if kind in _HARMS:  # safety comes before courtesy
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
