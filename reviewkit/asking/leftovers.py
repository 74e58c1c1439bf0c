"""The words that are no condition and no measure: a subject, an aside, or a reason to ask back."""

import re
from collections.abc import Iterable
from functools import cache
from operator import itemgetter

from reviewkit.asking import names
from reviewkit.asking.sentence import TAKEN, Sentence, Word, cue, whole
from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.text.tokens import fold
from reviewkit.wording import LANGUAGES

Span = tuple[int, int]
Problem = tuple[str, str]  # a kind, as in the wording's `unknown_<kind>`, and the words
# In the segmenter's tags: adverbs, pronouns, numbers, particles and the like, and verbs.
_LIGHT_TAGS = tuple("drmqpcufyeovl")


def trimmed(text: str) -> str:
    """A subject without the grammar at its ends. "Not" and "too" stay."""
    book = knowledge("asking")
    text = re.sub(rf"^(?:\W|{whole(book['before_subject'])})+", "", text)
    text = re.sub(rf"(?:\W|{whole(book['after_subject'])})+$", "", text[:120])
    text = re.sub(r"([一-鿿])不\1", r"\1", text)  # 大不大
    return " ".join(re.sub(rf"{TAKEN}+(?:'s)?", " ", text).split())


def _unread(sentence: Sentence, clauses: list[Span], kind: str) -> list[Word]:
    pattern = re.compile(cue(kind))
    found = [match for span in clauses for match in pattern.finditer(sentence.rest, *span)]
    return [(match[0], *match.span()) for match in found]


def verdicts(sentence: Sentence, clauses: list[Span]) -> list[Word]:
    """The unread words such as "great", which pass for filler."""
    return _unread(sentence, clauses, "verdicts")


def read_subject(sentence: Sentence, start: int) -> str | None:
    """The unread words from here to the end of the clause, or of a list."""
    end = sentence.segment(start)[1]
    if listed := re.compile(r"(?:,[^,.?;:]{1,25})+ or [^,.?;:]+").match(sentence.rest, end):
        end = listed.end()
    telling = sentence.telling(start, end) or verdicts(sentence, [(start, end)])
    telling = sorted(telling + _unread(sentence, [(start, end)], "plain_verb"), key=itemgetter(2))
    if not telling:
        return None
    word, _, last = telling[-1]
    if not word.isascii():  # Chinese ends on its grammar, but 噪音大 keeps its 大
        degree = re.compile("[太很不]?[大小多高低](?![家少概])").match(sentence.rest, last)
        end = degree.end() if degree else last
    subject = trimmed(sentence.rest[start:end])
    sentence.take(start, end)
    return subject or None


def read_open_subject(sentence: Sentence, words: list[Word]) -> str | None:
    """One that no "say" introduces: from the first telling word, with a "too" or 不 before it."""
    start = words[0][1]
    lead = re.search(
        r"(?:\b(?:too|not|enough|gets?|very|runs?) |[不太没])*$", sentence.rest[:start]
    )
    return read_subject(sentence, lead.start() if lead else start)


def read_asides(sentence: Sentence) -> list[Word]:
    """Names and periods in them have been read; the rest is background."""
    words = []
    for start, end in sentence.asides():
        if not re.search(
            f"{cue('excluding')}|{cue('narrowing')}|{cue('buyers')}", sentence.rest[start:end]
        ):
            words += sentence.telling(start, end)
            sentence.take(start, end)
    return words


@cache
def examples(*routes: str) -> str:
    """The questions that these routes are known to answer."""
    books = [knowledge(f"questions/{language}") for language in LANGUAGES]
    return " ".join(book.get(name, "") for book in books for name in routes).lower()


def _is_shop_talk(word: str) -> bool:
    uses = re.findall(whole(re.escape(word)), examples("summary", "competitor", "full"))
    return not word.endswith("est") and len(uses) >= 2


def selects(sentence: Sentence, reviews: Reviews, word: Word) -> bool:
    """False only for an analyst's word, such as "catalog", that stands where no condition does."""
    text, start, end = word
    before = re.search(rf"{cue('before_condition')} ?(?:an? |the )?$", sentence.text[:start])
    after = re.match(rf" ?{cue('after_condition')}", sentence.text[end:])
    return bool(before or after) or not _is_shop_talk(text) or names.is_common(reviews, text)


def main_clauses(sentence: Sentence, places: Iterable[int]) -> list[Span]:
    """Those that ask. "For the deck:" and 周会要用 are asides."""
    spans = {sentence.segment(place) for place in places}
    if not spans:
        asking = re.search(cue("hints", "question") + "|[?？]", sentence.text)
        spans = {sentence.segment(asking.start()) if asking else (0, len(sentence.text))}
    spans |= {
        sentence.segment(match.start()) for match in re.finditer(cue("narrowing"), sentence.text)
    }
    return sorted(spans)


def _column_words() -> str:
    return whole("|".join(knowledge("asking")["headers"].values()))


def _is_light(sentence: Sentence, word: Word) -> bool:
    """A verb such as "draws" or 攒, which selects no reviews."""
    text, start, end = word
    if re.fullmatch(cue("decisive"), text) or re.fullmatch(_column_words(), text):
        return False
    if text.isascii():
        return bool(re.fullmatch(cue("light"), text))
    import rjieba

    tag = rjieba.tag(text)[0][1]
    if tag == "a" and "比" in sentence.text[:start]:  # the 贵 of A比B贵吗
        return bool(re.fullmatch(cue("overall_better"), text))
    selects = sentence.text[end : end + 1] in ("的", "率") or re.search(
        "[人没]有?$", sentence.text[:start]
    )
    light = len(text) == 1 or tag.startswith(_LIGHT_TAGS)
    return bool(re.fullmatch(cue("light"), text)) or (light and not (selects and len(text) > 1))


def weighty(sentence: Sentence, clauses: list[Span], verbs: bool = False) -> list[Word]:
    """The unread words that could change the answer. With `verbs`, a Chinese verb could too."""
    words = [word for span in clauses for word in sentence.telling(*span)]
    words = [
        word
        for word in words
        if not _is_light(sentence, word)
        or (verbs and not word[0].isascii() and not re.fullmatch(cue("light"), word[0]))
    ]
    return words or _unread(sentence, clauses, "plain_verb")


def unknown_name(sentence: Sentence, reviews: Reviews, words: list[Word]) -> Problem | None:
    for word, start, end in words:
        if names.is_unknown_name(sentence, reviews, word, start):
            return "name", sentence.written[start:end]
        if (start, end) == (1, 2) and re.match(cue("split_name"), sentence.rest):
            return "name", sentence.written[:end]
    return None


def unknown_owners(sentence: Sentence, reviews: Reviews, words: list[Word]) -> Problem | None:
    """In "Dyson owners" and 大金用户 the word says whose reviews are meant, and is no subject."""
    for word, start, end in words:
        if re.match(f" ?{cue('owners')}", sentence.text[end:]) and not word.endswith(("s", "ing")):
            start -= (
                len(word) == 1 and start > 0
            )  # the segmenter splits names that it does not know
            kind = "condition" if names.is_common(reviews, word) and len(word) > 1 else "name"
            return kind, sentence.written[start:end]
    return None


def unread_condition(sentence: Sentence, words: list[Word]) -> Problem | None:
    """A number, a negation or a kind of column that nothing accounts for."""
    for word, start, _ in words:
        ordinal = sentence.text.endswith("第", 0, start) or word.startswith("第")
        which = ordinal or re.search(r"(?:\bwhich|哪一?个)(?: \w+)? ?$", sentence.text[:start])
        if (
            re.fullmatch(f"{cue('decisive')}|{cue('buyers')}", word)
            or re.fullmatch(_column_words(), word)
            or which
        ):
            return as_condition(sentence, words)
    return None


def as_condition(sentence: Sentence, words: list[Word]) -> Problem | None:
    written = " ".join(sentence.written[start:end] for _, start, end in words)
    return ("condition", written) if words else None


def is_decisive(problem: Problem | None) -> bool:
    """Whether it is a name, a kind of buyer or a column, which no agent may pass over."""
    pattern = f"{cue('buyers')}|{_column_words()}"
    return problem is not None and (
        problem[0] in ("name", "column", "beyond") or bool(re.search(pattern, fold(problem[1])))
    )
