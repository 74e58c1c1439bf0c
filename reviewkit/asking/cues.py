"""The words of a question that say what to measure."""

import re
from typing import Any

from reviewkit.asking.sentence import MAX_LENGTH, Sentence, cue, whole
from reviewkit.resources import knowledge
from reviewkit.text.numerals import numeral_value, numerals_up_to

Cues = dict[str, int]  # by kind, where it was first said
_KINDS = (
    "ranked trend distribution first last why complaints praise rated lowest highest compared "
    "everyone both those sentiment apart"
).split()
# These may also close a Chinese question, after its subject.
_CLOSING = "count share mean quotes trend complaints rated everyone why apart those".split()
_COUNT = rf"\d[\d,]*|{numerals_up_to(12)}"
_LEAST = (
    rf"(?:(?:{cue('min')}|满|(?P<over>{cue('over')}))(?: [a-z]+ of)? ?(?P<least>{_COUNT})"
    rf"|(?P<plus>{_COUNT})(?=\+| or more|条[及或]?以上))(?:\+| or more)? ?(?:reviews|ratings|条(?:[及或]?以上)?)"
    rf"|(?<=评[论价][数量])(?:{cue('min')}|(?P<more>{cue('over')})) ?(?P<size>\d+)"
    r"|(?:min(?:imum)?\.?|n ?>=) ?(?P<bare>\d+)"
)
_TOP = (
    r"(?:(?<=top )|(?<=top)|(?<=bottom )|(?<=前)|(?<=show me )|(?<=give me )|(?<=the )|(?<=的)|(?<=which )|(?<=what )|(?<=name )|(?<=list )|(?<=best )|(?<=worst )|(?<=哪))"
    rf"(?![1一]\D)(?:{_COUNT})(?![\d.%]|[ -]?(?:star|星|分|年|月|匹|天))(?=[ 个名条大款的]|\W*$)"
    rf"|(?:{_COUNT})(?= (?:quotes|examples|biggest|main|most|best|worst|highest|lowest)|大(?:问题|槽点|优点))"
)


def opener(sentence: Sentence) -> re.Match[str] | None:
    """The first "say" or "mention", after which the subject stands."""
    found = re.finditer(f"(?P<mere>{cue('mentions')})|{cue('says')}", sentence.text)
    turning = ("what about", "how about")
    for match in found:
        clause = sentence.segment(match.end())
        followed = sentence.words(match.end(), clause[1]) or re.match(
            ' ?[:："“]', sentence.text[match.end() :]
        )
        closed = re.match(r"(?:来?看|说)?[,，]", sentence.text[match.end() :])  # 从反馈看，
        aside = any(start <= match.start() < end for start, end in sentence.asides())
        if (
            followed
            and not closed
            and not aside
            and not sentence.text.endswith(turning, 0, match.end())
        ):
            return match
    return None


def _read_number(sentence: Sentence, pattern: str) -> int | None:
    for match in sentence.read(whole(pattern)):
        groups = match.groupdict()
        written = next(filter(None, map(groups.get, ("least", "plus", "size", "bare"))), match[0])
        return int(numeral_value(written)) + bool(groups.get("over") or groups.get("more"))
    return None


def read_least(sentence: Sentence) -> int | None:
    return _read_number(sentence, _LEAST)


def read_top(sentence: Sentence) -> int | None:
    """In "show me 3 reviews" the number is also a part of the words that ask for quotations."""
    for match in sentence.find(cue("measures", "quotes")):
        if number := re.search(whole(_COUNT) + "(?=[条个句]|$)", match[0]):
            return int(numeral_value(number[0]))
    return _read_number(sentence, _TOP)


def asks_change(sentence: Sentence, subject: int = MAX_LENGTH) -> bool:
    """Whether it asks how a figure moved. Why it did is for an agent to say."""
    change = re.search(cue("change"), sentence.text[:subject])
    if change and re.fullmatch(cue("excluding"), change[0]):
        after = change.end() + 1  # before a name, "drop" leaves it out
        if not sentence.is_free(after, after + 1) and sentence.text[after].isalpha():
            return False
    figure = "|".join([cue("rated"), cue("measures", "share"), cue("hints", "reviews"), cue("bad")])
    return bool(change and re.search(figure, sentence.text) and not sentence.has("why"))


def read_cues(sentence: Sentence, subject: int = MAX_LENGTH) -> Cues:
    """Within the subject, "too small" is no ranking."""
    patterns = {"difference": cue("difference")}
    patterns |= {name: cue("measures", name) for name in knowledge("asking")["measures"]}
    patterns |= {name: cue(name) for name in _KINDS}
    if asks_change(sentence, subject):
        patterns = {"change": cue("change")} | patterns
    places: Cues = {}
    for name, pattern in patterns.items():
        for match in sentence.find(pattern):
            start = sentence.segment(match.start())[0]
            closing = name == "those" or not match[0].isascii() or not sentence.telling(match.end())
            asking = name in _CLOSING or re.search("最|most|least|est$", match[0])
            if match.start() < subject or (asking and (closing or start > subject)):
                sentence.take(*match.span())
                places.setdefault(name, match.start())
    return {"trend": places["change"]} | places if "change" in places else places


def hints(sentence: Sentence) -> set[str]:
    """Kinds of word that colour the question, and are not taken out of it."""
    text = sentence.text
    for start, end in sentence.asides():
        text = text.replace(sentence.text[start:end], "")
    found = {name for name in knowledge("asking")["hints"] if re.search(cue("hints", name), text)}
    if "usage" in found:
        found.add("yes_or_no")
    return found - {"amount"} if "judged" in found else found


def figure_of(cues: Cues, grouped: bool) -> Any:
    """The measure that the question names, if any."""
    for name in ("quotes", "sum", "median", "share", "distinct"):
        if name in cues:
            return name
    if "first" in cues or "last" in cues:
        return "min" if "first" in cues else "max"
    if "distribution" in cues and not (grouped and "rated" in cues):
        return "count"
    if "mean" in cues or ("rated" in cues and "count" not in cues):
        return "mean"
    return "count" if "count" in cues else None


def pick_of(cues: Any) -> Any:
    named = [name for name in ("difference", "lowest", "highest") if name in cues]
    return named[0] if named else "highest" if "ranked" in cues else None


def side_of(cues: Any) -> Any:
    return "negative" if "complaints" in cues else "positive" if "praise" in cues else None
