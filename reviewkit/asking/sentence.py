"""A question that is read piece by piece, so that what nobody has read is known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from reviewkit.asking.spelling import written_out
from reviewkit.resources import knowledge
from reviewkit.text.tokens import fold

TAKEN = "\0"
MAX_LENGTH = 500
WORD = re.compile(r"[一-鿿]+|[^\W_一-鿿]+(?:(?:['.]|(?<=[a-z])-(?=[a-z]))[^\W_一-鿿]+)*")
Word = tuple[str, int, int]  # and where it starts and ends
_BREAK = re.compile(
    r"[?;:!。]|(?<=[一-鿿]),|[,.](?!\d)(?<!vs\.)(?<!\b[a-z]\.)(?<!no\.)"
    r"| [-–—] |(?<=[一-鿿]) (?=[一-鿿]{5})"
)


def whole(pattern: str) -> str:
    """The pattern, where it cuts no Latin word in two."""
    edge = "(?:(?<![a-z])|(?![a-z]))"
    return f"{edge}(?:{pattern}){edge}"


def cue(*path: str) -> str:
    """A pattern of `data/asking.yaml`."""
    entry = knowledge("asking")
    for key in path:
        entry = entry[key]
    return whole(entry)


@dataclass(frozen=True)
class Mention:
    """A condition, and where the question states it."""

    column: str
    value: Any
    start: int
    end: int


@cache
def _filler() -> re.Pattern[str]:
    book = knowledge("asking")
    stop = [word for word in knowledge("words")["stop"].split() if word.isascii()]
    english = "|".join([*book["filler"].split(), *stop])
    return re.compile(f"{english}|[a-z]|(?:{'|'.join(book['filler_zh'].split())})+")


def is_filler(word: str) -> bool:
    return bool(_filler().fullmatch(word[:16])) and not re.fullmatch(cue("decisive"), word)


class Sentence:
    """`text` is the folded question, and `rest` the same with what has been read blanked."""

    def __init__(self, question: str) -> None:
        self.written = written_out(" ".join(question[:MAX_LENGTH].split()).replace("’", "'"))[
            :MAX_LENGTH
        ]
        self.text = fold(self.written)
        self.rest = self.text

    def take(self, start: int, end: int) -> None:
        self.rest = self.rest[:start] + TAKEN * (end - start) + self.rest[end:]

    def give_back(self, start: int, end: int) -> None:
        self.rest = self.rest[:start] + self.text[start:end] + self.rest[end:]

    def is_free(self, start: int, end: int) -> bool:
        return TAKEN not in self.rest[start:end]

    def find(self, pattern: str, end: int = MAX_LENGTH) -> Iterator[re.Match[str]]:
        """Matches in unread text. What they look around at may have been read."""
        for match in re.finditer(pattern, self.text):
            if match.start() < end and self.is_free(*match.span()):
                yield match

    def read(self, pattern: str, end: int = MAX_LENGTH) -> list[re.Match[str]]:
        found = list(self.find(pattern, end))
        for match in found:
            self.take(*match.span())
        return found

    def segment(self, place: int) -> tuple[int, int]:
        """The start and end of the clause that holds this place."""
        breaks = [match.start() for match in _BREAK.finditer(self.rest)]
        start = max((each + 1 for each in breaks if each < place), default=0)
        return start, min((each for each in breaks if each >= place), default=len(self.text))

    def asides(self) -> list[tuple[int, int]]:
        """Clauses such as "I am planning a launch", beside another that asks."""
        clauses = sorted({self.segment(match.start()) for match in WORD.finditer(self.text)})
        asking = "|".join(
            [cue("hints", "what"), *map(whole, knowledge("asking")["measures"].values())]
        )
        asking += "|" + whole(r"how|who|want to know|whether|if|say|吗|呢|怎么|是否|[看查拉算]|\?")
        found = [
            (start, end)
            for start, end in clauses
            if re.search(cue("aside"), self.text[start:end])
            and not re.search(asking, self.text[start : end + 1])
        ]
        return found if len(found) < len(clauses) else []

    def has(self, name: str) -> bool:
        return bool(re.search(cue(name), self.text))

    def before(self, place: int, pattern: str, between: str = "") -> re.Match[str] | None:
        """Read these words if they end here, or with only words of `between` in the way."""
        match = re.search(rf"(?:{pattern})(?:[ -]|{between or ' '})*$", self.rest[:place])
        if match:
            self.take(*match.span())
        return match

    def after(self, place: int, pattern: str, between: str = "") -> re.Match[str] | None:
        match = re.compile(rf"(?:[ -]|{between or ' '})*(?:{pattern})").match(self.rest, place)
        if match:
            self.take(*match.span())
        return match

    def words(self, start: int = 0, end: int = MAX_LENGTH) -> list[Word]:
        """The unread ones."""
        found = []
        for match in WORD.finditer(self.rest, start, end):
            place = match.start()
            for word in _segmented(match[0]):
                found.append((word, place, place + len(word)))
                place += len(word)
        return found

    def telling(self, start: int = 0, end: int = MAX_LENGTH) -> list[Word]:
        return [word for word in self.words(start, end) if not is_filler(word[0])]


def _segmented(run: str) -> list[str]:
    if not "一" <= run[0] <= "鿿":
        return [run]
    import rjieba

    return list(rjieba.cut(run))
