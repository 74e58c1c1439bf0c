"""What else the product is called, for search terms: "soaker hose"."""

import re
from collections import Counter

from reviewkit.agents.vocabulary import brand_test
from reviewkit.content import Finding
from reviewkit.resources import knowledge
from reviewkit.reviews.view import Reviews
from reviewkit.text import network
from reviewkit.text.search import as_list
from reviewkit.text.tokens import tokenize

_READ = 3000  # reviews
_LEAST = 3
_OFTEN = 0.02  # of the reviews
_MOST = 5
_USUAL_WORDS = 10_000
_ARTICLE = r"\b(?:[Aa]n?|[Tt]h(?:e|is|ese)|[Mm]y|other|of) "


def _is_plain(word: str, text: str) -> bool:
    """Whether it is a usual word, and no opinion, inflection or brand."""
    unfit = f"{knowledge('words')['stop']} {knowledge('copy/listing')['no_search_term']}".split()
    if word in unfit or re.search("(?:ed|est|ly|[^s]s)$", word):
        return False
    as_name = len(re.findall(rf"[a-z] {word.title()}\b", text))
    if as_name > text.count(f" {word}") or network.frequency_rank(word) > _USUAL_WORDS:
        return False
    scores, _ = network.read(tokenize([word]))
    return bool(0.1 < scores[0] < 0.9)


def _synonyms(kind: str) -> list[str]:
    """Of the whole type only: "ice cream" is no kind of "cream"."""
    groups = knowledge("copy/listing")["synonyms"]
    own = [names for names in groups if {kind, kind.removesuffix("s")} & set(names)]
    return [name for names in own for name in names if name not in kind]


def search_words(reviews: Reviews, kind: str, facts: list[str]) -> list[Finding]:
    """Synonyms of the type, and the kinds that buyers name by a word before it."""
    if not kind or reviews.language != "en":
        return []
    text = " ".join(as_list(reviews.texts(reviews.readable.index[:_READ])))
    noun = kind.lower().split()[-1]
    counts = Counter(
        re.findall(rf"{_ARTICLE}([a-z]{{3,}}) {re.escape(noun.rstrip('s'))}s?\b", text)
    )
    is_brand = brand_test(reviews)
    # A kind that few name is as likely to be what they used before, unless a fact names it too.
    least = max(_LEAST, _OFTEN * min(len(reviews.readable), _READ))
    vouched = " ".join(facts).lower().split()
    often = [word for word, count in counts.most_common() if count >= least or word in vouched]
    words = [word for word in often if word not in kind.lower() and not is_brand(word)]
    terms = [f"{word} {noun}" for word in words if _is_plain(word, text)][:_MOST]
    terms = list(dict.fromkeys([*_synonyms(kind.lower()), *terms]))
    told = reviews.say("marketing.words", words=reviews.say.join(terms)) if terms else ""
    return [Finding(told, "words", figures={"terms": terms})] if terms else []
