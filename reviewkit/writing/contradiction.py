"""Hold a claim against the reviews: "whisper quiet" is false where buyers mostly say "too loud"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import pandas as pd

from reviewkit.reviews.view import Reviews
from reviewkit.text.network import frequency_rank
from reviewkit.text.point_names import word_units
from reviewkit.text.search import matches
from reviewkit.text.tokens import tokenize
from reviewkit.writing import book

_LEAST = 3  # reviews that say otherwise
_LEAST_BY_WORDS = 5
_AGAINST = 0.75  # of the opinions that have two of a claim's words
_EVERYDAY = 250  # the commonest words claim nothing
_LONGEST = 400  # characters of a line that are held against the reviews
_PHRASE = re.compile(r"[^.,;:!?，。；：！？\n]+")


@dataclass(frozen=True)
class Witness:
    """What the reviews say of a claim. Each is looked up once."""

    reviews: Reviews
    _known: dict[tuple[str, str], float] = field(default_factory=dict)

    @property
    def _weight(self) -> float:
        """Of a complaint. A quota makes them many times too common."""
        return 0.2 if self.reviews.quota else 1

    def saying(self, words: str, polarity: str) -> float:
        if (words, polarity) not in self._known:
            found = self.reviews.clauses_about(words)
            count = found["id"][found.polarity == polarity].nunique()
            self._known[words, polarity] = count * (self._weight if polarity == "negative" else 1)
        return self._known[words, polarity]

    def _denies_praise(self, words: list[str]) -> bool:
        """Whether a word or two of the claim are a usual praise that more buyers deny than give."""
        gap = " " if words[0].isascii() else ""
        for size in (1, 2):
            for start in range(len(words) - size + 1):
                said = gap.join(words[start : start + size])
                if word_units(said) and (entry := book.praise_in(said)):
                    against = self.saying(entry.opposite, "negative")
                    liked = max(self.saying(each, "positive") for each in (said, entry.point))
                    if against >= max(_LEAST, liked):
                        return True
        return False

    def _complains_of(self, words: list[str]) -> bool:
        """Whether those who name a part with another of its words, as in "door opens", complain."""
        terms = self.reviews.terms()
        roots = {
            word: min(word_units(word)) if word.isascii() else word
            for word in words
            if word_units(word) and frequency_rank(word) > _EVERYDAY
        }
        for noun in filter(terms.is_noun, roots):
            clauses = self.reviews.clauses_matching(re.escape(roots[noun]))
            clauses = clauses[clauses.polarity != "neutral"]
            for other in set(roots) - {noun}:
                against: pd.Series = (
                    clauses.polarity[matches(clauses.text, re.escape(roots[other]))] == "negative"
                )
                weight = against.sum() * self._weight
                if weight >= _LEAST_BY_WORDS and weight >= _AGAINST * (weight + (~against).sum()):
                    return True
        return False

    def denied(self, text: str) -> Iterator[tuple[int, int]]:
        """The spans of the folded text that the reviews contradict."""
        for phrase in _PHRASE.finditer(text, 0, _LONGEST):
            tokens = tokenize([phrase[0]])
            words = [tokens.words[place] for place in tokens.ids]
            denial = re.search(r"\b(?:no|not|never|without|less)\b|n't|[不无没免少]", phrase[0])
            if words and (self._denies_praise(words) or (not denial and self._complains_of(words))):
                yield phrase.start() + (phrase[0][0] == " "), phrase.end()
