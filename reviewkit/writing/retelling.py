"""A buyer's own clause, made fit to say back to them: "my lid broke" is "your lid broke", or is quoted."""

import re

import rjieba

from reviewkit.resources import knowledge

_LONGEST = 75  # English characters
_LONGEST_QUOTED = 100
_LONGEST_CHINESE = 12


def _english(words: str) -> str:
    book = knowledge("copy/replies")
    words = re.sub(r"\b[A-Z]{2,}\b", lambda found: _unshouted(found[0]), words)
    words = words[:1].lower() + words[1:]
    for broken, mended in book["mendings"]:
        words = re.sub(broken, mended, words)
    if not re.match(book["sentence"], words) or re.search(book["unfit"], words):
        return ""
    if re.search(book["rude"], words) or re.match(book["no_subject"], words):
        return ""
    turned = book["second_person"]
    spoken = rf"(?i)\b(?:{'|'.join(turned)})\b(?!')"
    words = re.sub(spoken, lambda found: turned[found[0].lower()], words)
    return words if len(words) <= _LONGEST else ""


def _unshouted(word: str) -> str:
    return word if word in knowledge("copy/replies")["acronyms"] else word.lower()


def _chinese(words: str, whole: bool) -> str:
    """What was cut from a run-on may be a fragment, unless it is a thing and its quality."""
    book = knowledge("copy/replies")
    if not 3 <= len(words) <= _LONGEST_CHINESE or not re.search(book["complains"], words):
        return ""
    if re.search(f"{book['rude']}|{book['unfit']}", words):
        return ""
    tags = [tag for _, tag in rjieba.tag(words)]
    is_statement = tags[0] in ("n", "vn", "nz") and tags[-1] == "a" and len(tags) <= 4
    return words if whole or is_statement else ""


def quoted(clause: str) -> str:
    """An English clause as it was written, or its start, if short and polite. It need not parse."""
    book = knowledge("copy/replies")
    words = re.sub(book["lead_in"], "", clause.replace("’", "'").strip())
    words = re.split(r"\s*\(| -+ |; |\.\.", " ".join(words.split()))[0].strip(" .,!-")
    words = words.lower() if words.isupper() or words.istitle() else words
    starts = [words[: found.start()] for found in re.finditer(book["sequel"], words)]
    for quote in [words, *(start for start in reversed(starts) if start.count(" ") > 3)]:
        unfit = re.search(f"{book['rude']}|{book['unquoted']}", quote.lower())
        if quote.isascii() and " " in quote and len(quote) <= _LONGEST_QUOTED and not unfit:
            return quote
    return ""


def retold(clause: str, whole: bool = True) -> str:
    """Its concrete core, or nothing if that is rude, a verdict, or no sentence."""
    book = knowledge("copy/replies")
    clause = re.sub(book["lead_in"], "", clause.replace("’", "'").strip())
    # The cause is more concrete than what followed from it.
    for part in reversed(re.split(book["cause"], clause)):
        words = re.sub(book["aside"], "", part)
        words = re.sub(book["trailing"], "", " ".join(words.split()).rstrip(" -"))
        if told := _english(words) if words.isascii() else _chinese(words, whole):
            return told
    return ""
