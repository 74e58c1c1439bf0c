"""The rules of each sales channel, from `data/copy/rules.yaml` or the analyst's copy of it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from reviewkit.content import Seller
from reviewkit.render.html import fragment
from reviewkit.resources import knowledge, read_yaml
from reviewkit.result import Result
from reviewkit.reviews.load import load
from reviewkit.text.tokens import fold
from reviewkit.wording import Wording
from reviewkit.writing.contradiction import Witness
from reviewkit.writing.factcheck import Problem, check_facts, check_reply
from reviewkit.writing.facts import Ground

FORMAT = 1
MAX_CHARACTERS = 20_000
LINES = ("emotional_copy", "feature_copy", "data_copy", "key_points")
REPLIES = ("caring", "explanatory", "compensatory")


def _book() -> dict[str, Any]:
    own = Path("copy-rules.yaml")
    book = read_yaml(own) if own.is_file() else knowledge("copy/rules")
    if (
        not isinstance(book, dict)
        or book.get("format", FORMAT) != FORMAT
        or not {"rules", "channels"} <= book.keys()
    ):
        raise ValueError(
            f"{own} needs `format: {FORMAT}`, `rules` and `channels`, as data/copy/rules.yaml has."
        )
    return book


def channels() -> list[str]:
    return list(_book()["channels"])


def channel_rules(channel: str) -> dict[str, Any]:
    if channel not in channels():
        raise ValueError(f"channel={channel!r} is not one of: {', '.join(channels())}.")
    return dict(_book()["channels"][channel])


def width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)


def _is_chinese(text: str) -> bool:
    return bool(re.search("[一-鿿]", text))


def _broken_limits(text: str, channel: str, piece: str) -> Iterator[tuple[int, int]]:
    """The text's size and the limit, for each limit that it breaks."""
    if piece == "key_points":
        limits = {"length": 20 if _is_chinese(text) else 60}
    else:
        limits = channel_rules(channel)["pieces"].get(piece, {})
    for measure, size in (("width", width(text)), ("length", len(text))):
        if size > limits.get(measure, MAX_CHARACTERS):
            yield size, limits[measure]
    if len(text) < limits.get("shortest", 0):
        yield len(text), limits["shortest"]


def _length_problems(text: str, channel: str, piece: str, say: Wording) -> Iterator[Problem]:
    source = f"{channel} ({channel_rules(channel).get('certainty', 'H')})"
    for size, limit in _broken_limits(text, channel, piece):
        reason = say("checks.length", size=size, limit=limit)
        yield Problem("length", 0, len(text), text, reason, say("checks.length_fix"), source)


def _rule_problems(rule: dict[str, Any], text: str, folded: str, say: Wording) -> Iterator[Problem]:
    exempt = []
    if "unless" in rule:
        exempt = [match.span() for match in re.finditer(rule["unless"], folded)]
    source = f"{rule['source']} ({rule['certainty']}, {rule['date']})"
    for match in re.finditer(rule["pattern"], folded):
        start, end = match.span()
        if any(first <= start and end <= last for first, last in exempt):
            continue
        reason = rule["reason"][say.language]
        fix = rule["fix"][say.language]
        yield Problem(rule["id"], start, end, text[start:end], reason, fix, source)


def check_rules(text: str, channel: str, piece: str, say: Wording) -> list[Problem]:
    """What the channel's rules object to. With the piece `any`, limits of length are not applied."""
    # Folding would turn ™ into a letter.
    folded = "".join(
        char if char in "™®" else plain for char, plain in zip(text, fold(text), strict=True)
    )
    problems = list(_length_problems(text, channel, piece, say))
    for rule in _book()["rules"]:
        if channel in rule.get("channels", [channel]) and piece in rule.get("pieces", [piece]):
            problems += _rule_problems(rule, text, folded, say)
    return sorted(problems, key=lambda problem: problem.start)


class Problems(list[Problem]):
    """The problems found. An empty list does not mean that the text complies with the law."""

    def __init__(self, problems: Sequence[Problem], text: str, say: Wording) -> None:
        super().__init__(problems)
        self.text = text
        self.say = say

    def _repr_html_(self) -> str:
        verdict = self.say("checks.found" if self else "checks.none", count=len(self))
        return fragment("problems", text=self.text, found=self, verdict=verdict)


def as_list(items: str | Sequence[str] | dict[str, Any] | None) -> list[str]:
    """One fact or remedy, several, or a dict of them."""
    if isinstance(items, dict):
        return [f"{key}: {value}" for key, value in items.items()]
    if isinstance(items, str):
        items = re.split("[\n;；]", items)
    return [item.strip() for item in items or () if item.strip()]


def _ground(evidence: Result, facts: str | Sequence[str] | None) -> Ground:
    # Copy is no evidence for copy.
    findings = [
        item
        for part in (evidence, *evidence.sections)
        for item in part.findings
        if item.kind not in (*LINES, *REPLIES, "piece", "advice")
    ]
    seller = evidence.seller or Seller(None, "general")
    seller = replace(seller, facts=[*as_list(facts), *seller.facts])
    witness = (
        Witness(load(evidence.data[["text", "title"]], quota=evidence.provenance.get("quota")))
        if len(evidence.data)
        else None
    )
    return Ground(findings, evidence.data, evidence.brands, seller, witness)


def check_copy(
    text: str,
    channel: str = "general",
    *,
    piece: str = "any",
    evidence: Result | None = None,
    facts: str | Sequence[str] | None = None,
    language: str | None = None,
) -> Problems:
    """Check your own marketing copy against a channel's rules and, if you wish, the reviews.

    This is a first check, not legal advice: a text with no problems may still break a law.

    Parameters
    ----------
    text : str
        The copy, in English or Chinese, of at most 20,000 characters.
    channel : str, default "general"
        Where it will appear: "general", "amazon", "google", "taobao", "tmall", "jd", "douyin"
        or "xiaohongshu". A `copy-rules.yaml` in the working folder replaces the built-in rules.
    piece : str, default "any"
        What the text is, such as "title" or "bullet", which adds the channel's rules and limits
        of length for that piece. "caring", "explanatory" and "compensatory" are replies to a
        complaint. With "any", length is not checked.
    evidence : Result, optional
        A result, such as that of `rk.marketing`. Numbers, quotations, brands and product facts
        in the text must then be backed by it or by `facts`.
    facts : str or list of str, optional
        What you vouch for as the seller, such as "30-hour battery". In one string, put
        semicolons or line breaks between the facts. Used only with `evidence`.
    language : {"en", "zh"}, optional
        The language of the reasons and the fixes. By default, that of the text.

    Returns
    -------
    list of Problem
        Each has the `rule` broken, the words `found`, their `span`, a `reason` and a `fix`.

    Examples
    --------
    >>> import reviewkit as rk
    >>> [problem.found for problem in rk.check_copy("Free shipping on all earbuds", "amazon")]
    ['Free shipping']

    A figure needs a finding, or your own word, behind it:

    >>> result = rk.marketing(rk.load("sample-en"), focus="Orvik")
    >>> [problem.rule for problem in rk.check_copy("Plays for 30 hours", evidence=result)]
    ['number']
    >>> rk.check_copy("Plays for 30 hours", evidence=result, facts="Plays for 30 hours")
    []
    """
    pieces = ("any", *LINES, *REPLIES, *channel_rules(channel)["pieces"])
    if piece not in pieces:
        raise ValueError(f"piece={piece!r} is not one of: {', '.join(pieces)}.")
    if len(text) > MAX_CHARACTERS:
        raise ValueError(
            f"The text has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}. Check it in parts."
        )
    say = Wording(language or ("zh" if _is_chinese(text) else "en"))
    problems = check_rules(text, channel, piece, say)
    if evidence is not None:
        ground = _ground(evidence, facts)
        if piece in REPLIES:
            remedies = evidence.seller.remedies if evidence.seller else ()
            problems += check_reply(text, remedies, ground, say)
        else:
            problems += check_facts(text, None, ground, say)
    return Problems(problems, text, say)
