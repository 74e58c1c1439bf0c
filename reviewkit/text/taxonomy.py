"""The aspects in use: chosen from the packs in `data/aspects/`, and saved for editing."""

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
        entries = {
            key: {"name": dict(aspect.name), "owner": aspect.owner}
            | {kind: list(getattr(aspect, kind)) for kind in LISTS}
            for key, aspect in self.aspects.items()
        }
        document = {"format": FORMAT, "aspects": entries, "ignore": list(self.ignore)}
        text = yaml.safe_dump(
            document, allow_unicode=True, sort_keys=False, default_flow_style=None
        )
        return write_atomically(path, text.encode())

    def __repr__(self) -> str:
        return f"Taxonomy(packs={list(self.packs)}, aspects={list(self.aspects)})"


def _terms(listed: Any) -> tuple[str, ...]:
    items = re.split("[,，、]", listed) if isinstance(listed, str) else listed or ()
    return tuple(dict.fromkeys(term for item in items if (term := fold(str(item)).strip())))


def _extended(base: Taxonomy, pack: Mapping[str, Any]) -> Taxonomy:
    """Later words win: 味道 is scent among cosmetics and taste among food."""
    entries = {
        str(key): entry if isinstance(entry, dict) else {"words": entry}
        for key, entry in pack["aspects"].items()
    }
    added = {
        key: {kind: _terms(entry.get(kind)) for kind in LISTS} for key, entry in entries.items()
    }
    taken = {term for lists in added.values() for terms in lists.values() for term in terms}
    aspects = {}
    for key in dict.fromkeys([*base.aspects, *entries]):
        old, entry = base.aspects.get(key, Aspect()), entries.get(key, {})
        if unknown := entry.keys() - {"name", "owner", *LISTS}:
            raise ValueError(
                f"Aspect {key!r} has {min(unknown)!r}; it may have name, owner, {', '.join(LISTS)}."
            )
        if (owner := entry.get("owner", old.owner)) not in OWNERS:
            raise ValueError(f"Aspect {key!r} has owner {owner!r}; use one of {', '.join(OWNERS)}.")
        name = entry.get("name") or old.name
        lists = [
            (
                *(term for term in getattr(old, kind) if term not in taken),
                *added.get(key, {}).get(kind, ()),
            )
            for kind in LISTS
        ]
        aspects[key] = Aspect(
            name if isinstance(name, dict) else {"en": str(name), "zh": str(name)}, owner, *lists
        )
    ignore = (*(term for term in base.ignore if term not in taken), *_terms(pack.get("ignore")))
    return replace(base, aspects=aspects, ignore=ignore)


@cache
def from_packs(packs: tuple[str, ...]) -> Taxonomy:
    """The general pack with these on top; the first named wins any word that they share."""
    taxonomy = Taxonomy({}, packs=("general", *packs))
    for pack in ("general", *reversed(packs)):
        taxonomy = _extended(taxonomy, knowledge(f"aspects/{pack}"))
    return taxonomy


def choose(texts: pd.Series, rows: np.ndarray) -> Taxonomy:
    """The packs whose cue words these rows use."""
    sample, shares = as_arrow(texts.take(rows[:: max(1, len(rows) // 1500)])), {}
    for pack in PACKS:
        cues = _terms(knowledge(f"aspects/{pack}")["cues"])
        pattern = "|".join(rf"\b{cue}s?\b" if cue.isascii() else cue for cue in cues)
        shares[pack] = matches(sample, pattern).sum() / max(1, len(sample))
    floor = max(0.05, 0.25 * max(shares.values())) if len(sample) > 30 else 0.01
    return from_packs(
        tuple(pack for pack in sorted(PACKS, key=lambda p: -shares[p]) if shares[pack] >= floor)
    )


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
