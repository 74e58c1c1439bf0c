"""The aspects in use: chosen from the packs in `data/aspects/`, and saved for editing."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import yaml

from reviewkit.resources import knowledge, read_yaml
from reviewkit.saving import write_atomically
from reviewkit.text.search import as_arrow, matches
from reviewkit.text.tokens import fold

FORMAT = 1
PACKS = ("electronics", "appliances", "beauty", "apparel", "food")
OWNERS = ("product", "logistics", "service", "listing")
LISTS = ("words", "praise", "complaints", "hints")


@dataclass(frozen=True)
class Aspect:
    """A subject that buyers judge. docs/aspects.md explains the four lists."""

    name: Mapping[str, str] = field(default_factory=dict)
    owner: str = "product"
    words: tuple[str, ...] = ()
    praise: tuple[str, ...] = ()
    complaints: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()


@dataclass(frozen=True)
class Taxonomy:
    """Aspects by id, and the phrases that only look like one of their words."""

    aspects: Mapping[str, Aspect]
    ignore: tuple[str, ...] = ()
    packs: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        """Where the aspects came from, how many, and a digest that changes with any word."""
        digest = hashlib.sha256(repr((self.aspects, self.ignore)).encode()).hexdigest()[:8]
        return f"{', '.join(self.packs)} ({len(self.aspects)} aspects, {digest})"

    def name(self, aspect: str, language: str) -> str:
        return self.aspects[aspect].name.get(language) or aspect.replace("_", " ")

    def add(self, aspect: str, words: str | Iterable[str] = (), **fields: Any) -> "Taxonomy":
        """A copy with more words for an aspect, new or old. Other aspects give those words up."""
        return _extended(self, {"aspects": {aspect: {"words": words, **fields}}})

    def remove(self, *aspects: str) -> "Taxonomy":
        """A copy without these aspects."""
        if unknown := [name for name in aspects if name not in self.aspects]:
            raise ValueError(
                f"{unknown[0]!r} is not one of the aspects: {', '.join(self.aspects)}."
            )
        return replace(
            self, aspects={key: value for key, value in self.aspects.items() if key not in aspects}
        )

    def save(self, path: str | Path) -> Path:
        """Write an editable YAML file that `rk.load(..., aspects=path)` takes."""
        entries = {key: _entry(aspect) for key, aspect in self.aspects.items()}
        document = {"format": FORMAT, "aspects": entries, "ignore": list(self.ignore)}
        text = yaml.safe_dump(
            document, allow_unicode=True, sort_keys=False, default_flow_style=None
        )
        return write_atomically(path, text.encode())

    def __repr__(self) -> str:
        return f"Taxonomy(packs={list(self.packs)}, aspects={list(self.aspects)})"


def _entry(aspect: Aspect) -> dict[str, Any]:
    """An aspect as a file holds it."""
    lists = {kind: list(getattr(aspect, kind)) for kind in LISTS}
    return {"name": dict(aspect.name), "owner": aspect.owner, **lists}


def _terms(listed: Any) -> tuple[str, ...]:
    """Distinct folded terms, from a list or from one string with commas."""
    if isinstance(listed, str):
        listed = re.split("[,，、]", listed)
    terms = (fold(str(item)).strip() for item in listed or ())
    return tuple(dict.fromkeys(term for term in terms if term))


def _without(terms: Iterable[str], taken: set[str]) -> tuple[str, ...]:
    return tuple(term for term in terms if term not in taken)


def _read_entry(key: str, entry: Any) -> dict[str, Any]:
    """A pack's entry for one aspect, checked, with all four lists. Bare words will do for one."""
    if not isinstance(entry, dict):
        entry = {"words": entry}
    if unknown := entry.keys() - {"name", "owner", *LISTS}:
        raise ValueError(
            f"Aspect {key!r} has {min(unknown)!r}; it may have name, owner, {', '.join(LISTS)}."
        )
    if "owner" in entry and entry["owner"] not in OWNERS:
        raise ValueError(
            f"Aspect {key!r} has owner {entry['owner']!r}; use one of {', '.join(OWNERS)}."
        )
    return entry | {kind: _terms(entry.get(kind)) for kind in LISTS}


def _merged(old: Aspect, entry: Mapping[str, Any], taken: set[str]) -> Aspect:
    """The aspect without the `taken` terms, and with those of its entry."""
    name = entry.get("name") or old.name
    if not isinstance(name, dict):
        name = {"en": str(name), "zh": str(name)}
    lists = {kind: _without(getattr(old, kind), taken) + entry.get(kind, ()) for kind in LISTS}
    return Aspect(name, entry.get("owner", old.owner), **lists)


def _extended(base: Taxonomy, pack: Mapping[str, Any]) -> Taxonomy:
    """Later words win: 味道 is scent among cosmetics and taste among food."""
    entries = {str(key): _read_entry(str(key), entry) for key, entry in pack["aspects"].items()}
    taken = {term for entry in entries.values() for kind in LISTS for term in entry[kind]}
    aspects = {
        key: _merged(base.aspects.get(key, Aspect()), entries.get(key, {}), taken)
        for key in dict.fromkeys([*base.aspects, *entries])
    }
    ignore = _without(base.ignore, taken) + _terms(pack.get("ignore"))
    return replace(base, aspects=aspects, ignore=ignore)


@cache
def from_packs(packs: tuple[str, ...]) -> Taxonomy:
    """The general pack with these on top; the first named wins any word that they share."""
    taxonomy = Taxonomy({}, packs=("general", *packs))
    for pack in ("general", *reversed(packs)):
        taxonomy = _extended(taxonomy, knowledge(f"aspects/{pack}"))
    return taxonomy


@cache
def built_in_words() -> frozenset[tuple[str, str, str]]:
    """The aspect, the list and the word, for all the packs."""
    return frozenset(
        (key, name, term)
        for pack in ("general", *PACKS)
        for key, entry in knowledge(f"aspects/{pack}")["aspects"].items()
        for name in LISTS
        for term in _terms(entry.get(name))
    )


def choose(texts: pd.Series, rows: np.ndarray) -> Taxonomy:
    """The packs whose cue words these rows use."""
    step = max(1, len(rows) // 1500)
    sample = as_arrow(texts.take(rows[::step]))
    shares = {}
    for pack in PACKS:
        cues = _terms(knowledge(f"aspects/{pack}")["cues"])
        pattern = "|".join(rf"\b{cue}s?\b" if cue.isascii() else cue for cue in cues)
        shares[pack] = matches(sample, pattern).sum() / max(1, len(sample))
    floor = max(0.05, 0.25 * max(shares.values())) if len(sample) > 30 else 0.01
    ranked = sorted(PACKS, key=lambda pack: -shares[pack])
    return from_packs(tuple(pack for pack in ranked if shares[pack] >= floor))


def resolve(aspects: Taxonomy | str | Path | Iterable[str]) -> Taxonomy:
    """A taxonomy, the name of a pack, a list of packs, or the path of a saved file."""
    if isinstance(aspects, Taxonomy):
        return aspects
    names = [aspects] if isinstance(aspects, str | Path) else list(aspects)
    if all(name in ("general", *PACKS) for name in names):
        return from_packs(tuple(str(name) for name in names if name != "general"))
    if len(names) > 1 or not (path := Path(names[0])).is_file():
        raise ValueError(
            f"aspects={aspects!r} is neither a saved file nor among the packs: {', '.join(PACKS)}."
        )
    return _read_saved(path)


def _read_saved(path: Path) -> Taxonomy:
    try:
        document = read_yaml(path)
    except yaml.YAMLError as error:
        raise ValueError(f"{path.name} is not valid YAML: {error}") from error
    if not isinstance(document, dict) or not isinstance(document.get("aspects"), dict):
        raise ValueError(
            f"{path.name} has no `aspects:` section. Start from reviews.aspects.save(...)."
        )
    if document.get("format", FORMAT) != FORMAT:
        raise ValueError(
            f"{path.name} has format {document['format']}; upgrade reviewkit to read it."
        )
    return _extended(Taxonomy({}, packs=(path.name,)), document)
