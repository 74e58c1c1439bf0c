"""Sentences in English and Chinese, from `data/wording/`."""

import re
import string
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from reviewkit.resources import knowledge

LANGUAGES = ("en", "zh")


def percent(share: float) -> str:
    """A share as a percentage that never rounds to 0% or 100% unless it is."""
    if 0 < share < 0.0005:
        return "<0.1%"
    if 0.9995 <= share < 1:
        return ">99.9%"
    return f"{share:.1%}" if 0 < abs(share) < 0.095 or 0.995 <= share < 1 else f"{share:.0%}"


def shorten(text: str, width: int = 40) -> str:
    """One line of at most `width`, counting a Chinese character as two."""
    text, used = " ".join(text[: width * 4].split()), 0
    for position, char in enumerate(text):
        used += 2 if char > "⺀" else 1
        if used > width:
            return text[: position - 1].rstrip() + "…"
    return text


def short_name(name: str, width: int = 44) -> str:
    """A shop's long product title, without asides and cut between words."""
    if shorten(name, width) == name:
        return name
    cut = shorten(re.sub(r"[(（【][^)）】]*[)）】]", " ", name).strip() or name, width)
    whole = cut.rpartition(" ")[0]
    return whole if cut.endswith("…") and len(whole) > len(cut) / 2 else cut


def _field(value: Any, spec: str) -> str:
    """Adds `{x:%}` for shares, `{n:# review}` for plurals and `{x:^}` for a first capital."""
    if spec == "%":
        return percent(value)
    if spec == "^":
        return str(value[:1].upper() + value[1:])
    if spec.startswith("#"):
        return f"{value:,}{spec[1:]}{'' if value == 1 else 's'}"
    return format(value, spec)


@cache
def _parts(template: str) -> list[Any]:
    return list(string.Formatter().parse(template))


@dataclass(frozen=True)
class Wording:
    """Call it with `file.key` and the values that the sentence names."""

    language: str

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            raise ValueError(f"language={self.language!r} is not one of {', '.join(LANGUAGES)}.")

    def __call__(self, key: str, /, **values: Any) -> str:
        return self.fill(self.entry(key), **values)

    def entry(self, key: str) -> Any:
        file, name = key.split(".", 1)
        return knowledge(f"wording/{file}")[name][self.language]

    def fill(self, template: str, /, **values: Any) -> str:
        return "".join(
            [
                text + _field(values[name], spec) if name else text
                for text, name, spec, _ in _parts(template)
            ]
        )

    def term(self, name: str) -> str:
        """The display name of a column, flag or other id; an unknown one stands for itself."""
        entry = knowledge("wording/terms").get(name)
        return str(entry[self.language]) if entry else name.replace("_", " ")

    def join(self, items: Iterable[str]) -> str:
        listed = list(items)
        if self.language == "zh":
            return "、".join(listed)
        return " and ".join(filter(None, [", ".join(listed[:-1]), *listed[-1:]]))

    def quoted(self, items: Iterable[str]) -> str:
        return self.join(f"“{item}”" for item in items)

    def sentences(self, *parts: str) -> str:
        return ("" if self.language == "zh" else " ").join(filter(None, parts))
