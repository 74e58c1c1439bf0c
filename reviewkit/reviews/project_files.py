"""The files of a project's folder: reading, writing, and its reviews from them."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from reviewkit.errors import LoadError
from reviewkit.resources import read_yaml
from reviewkit.reviews.opening import as_reviews, open_tables
from reviewkit.reviews.tables import Table
from reviewkit.reviews.view import Reviews
from reviewkit.saving import write_atomically

FORMAT = 1
INDEX = "project.yaml"
EXPORTS = "exports"


def read(path: Path) -> dict[str, Any]:
    """One of the project's own YAML files, which may be absent."""
    if not path.exists():
        return {}
    try:
        document = read_yaml(path)
    except yaml.YAMLError as error:
        raise LoadError(f"{path} is not valid YAML, perhaps after a merge: {error}") from error
    if not isinstance(document, dict) or "format" not in document:
        raise LoadError(f"{path} is no file of a reviewkit project: it has no `format`.")
    if document.pop("format") != FORMAT:
        raise LoadError(f"{path} is from a later reviewkit. Upgrade to open it.")
    return document


def write(path: Path, document: Mapping[str, Any]) -> None:
    text = yaml.safe_dump({"format": FORMAT, **document}, allow_unicode=True, sort_keys=False)
    write_atomically(path, text.encode())


def stamp(*paths: Path) -> tuple[Any, ...]:
    """It changes when one of these small files does."""
    return tuple(path.exists() and hashlib.sha256(path.read_bytes()).digest() for path in paths)


def place_for(folder: Path, name: str, content: bytes, coming: Mapping[str, bytes]) -> str:
    """Where an export goes, or is already. Its name is kept, since that may be its product's."""
    held = {path.relative_to(folder).as_posix(): path for path in (folder / EXPORTS).rglob("*")}
    for place, path in sorted(held.items()):
        whole = path.is_file() and not path.name.startswith(".")
        if whole and path.stat().st_size == len(content) and path.read_bytes() == content:
            return place
    for place in coming:
        if coming[place] == content:
            return place
    taken = {place.casefold() for place in (*held, *coming)}
    places = [f"{EXPORTS}/{name}", *(f"{EXPORTS}/{n}/{name}" for n in range(2, len(taken) + 2))]
    return next(place for place in places if place.casefold() not in taken)


def tables_of(folder: Path, export: Mapping[str, Any]) -> list[Table]:
    path = folder / export["file"]
    if Path(export["file"]).parts[0] != EXPORTS or ".." in Path(export["file"]).parts:
        raise LoadError(f"{folder / INDEX} lists {export['file']}, which is outside {EXPORTS}/.")
    if not path.is_file():
        raise LoadError(f"{path} is missing. Restore it, or take it out of {INDEX}.")
    return open_tables(path, export.get("options", {}), export["turn"])


def history(tables: Sequence[Table], name: str, index: Mapping[str, Any]) -> Reviews:
    """Each review once, numbered from 0."""
    reviews = as_reviews(tables, name, index.get("quota"), index.get("language"))
    source = reviews._source
    once = source.frame.flag != "duplicate"
    frame = source.frame[once].reset_index(drop=True)
    frame["id"] = pd.RangeIndex(len(frame))
    source = replace(source, frame=frame, identity=source.identity[once].reset_index(drop=True))
    return replace(reviews, _source=source, _ids=frame.index)
