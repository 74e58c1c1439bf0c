"""Shorthand and slips of the finger in a question, written out."""

import re
from functools import cache

from reviewkit.resources import knowledge
from reviewkit.text.network import frequency_rank

_RARE = 15_000  # a commoner word is meant as it is written
# A comma or a Chinese word needs no space beside a Latin one.
_STARTS = "(?:(?<![a-z0-9'&/-])|(?=[,一-鿿]))"
_ENDS = "(?:(?![a-z0-9'&-])|(?<=[一-鿿]))"


@cache
def _slips() -> dict[str, str]:
    """Each key word, by what it becomes with a letter dropped, doubled, swapped or mistaken."""
    found: dict[str, str] = {}
    for word in knowledge("asking")["key_words"].split():
        for place in range(1, len(word)):
            head, letter, tail = word[:place], word[place], word[place + 1 :]
            slips = [head + tail[:1] + letter + tail[1:]]
            if len(word) > 5:
                slips += [head + tail, head + 2 * letter + tail]
                slips += [head + vowel + tail for vowel in "aeiou" if letter in "aeiou"]
            found |= {slip: word for slip in slips if frequency_rank(slip) > _RARE}
    return found


def written_out(question: str) -> str:
    for short, full in knowledge("asking")["shorthand"].items():
        question = re.sub(f"(?i){_STARTS}(?:{short}){_ENDS}", full, question)
    slips = _slips()
    return re.sub("[A-Za-z]{3,}", lambda word: slips.get(word[0].lower(), word[0]), question)
