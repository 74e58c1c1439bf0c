"""Add exports to a project. All is read first, and the index is written last."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

import pandas as pd

from reviewkit.errors import LoadError
from reviewkit.reviews import datasets, files
from reviewkit.reviews import project_files as stored
from reviewkit.reviews.assemble import review_tables
from reviewkit.reviews.opening import as_reviews, open_tables
from reviewkit.reviews.periods import period_bounds
from reviewkit.reviews.refusals import worded_in
from reviewkit.reviews.tables import Table
from reviewkit.reviews.view import Reviews
from reviewkit.saving import protect, write_atomically

_OF_THE_PROJECT = ("quota", "language")


@dataclass(frozen=True, repr=False)
class Added:
    """How many reviews were `new`, how many `edited` ones replaced theirs, and the `total` now."""

    new: int
    edited: int
    total: int
    text: str

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True)
class _Export:
    name: str
    content: bytes


def _exports(source: Any) -> Iterator[_Export]:
    if isinstance(source, str) and source in datasets.catalogue() and not Path(source).exists():
        source = as_reviews(open_tables(source, {}), source, None, None)
    if isinstance(source, Reviews):
        source = source.frame
    if isinstance(source, pd.DataFrame):
        content = source.to_csv(index=False).encode()
        yield _Export(f"export-{int(hashlib.sha256(content).hexdigest()[:8], 16)}.csv", content)
    elif isinstance(source, str | Path):
        for path in files.find_files(source):
            if path.stat().st_size > files.MAX_BYTES:
                raise files.too_large(path.name)
            yield _Export(path.name, path.read_bytes())
    elif isinstance(source, list | tuple) and source:
        for each in source:
            yield from _exports(each)
    else:
        raise LoadError(f"A project takes files or a DataFrame, not {source!r:.60}.")


def _headers(tables: list[Table]) -> list[str]:
    return list(dict.fromkeys(str(name) for table in tables for name in table.cells.columns))


def _tables(export: _Export, options: Mapping[str, Any], turn: int) -> list[Table]:
    """As they will be read from the folder."""
    tables = list(files.read_bytes(export.content, export.name, options.get("encoding")))
    return open_tables(tables, options, turn)


def _remembered(export: _Export, given: dict[str, Any], earlier: list[Any]) -> dict[str, Any]:
    """The options of the latest export with these headers, under those given now."""
    encodings = [each["options"]["encoding"] for each in earlier if "encoding" in each["options"]]
    try:
        tables = _tables(export, {"encoding": given.get("encoding")}, 0)
    except LoadError:
        if "encoding" in given or not encodings:
            raise
        given = given | {"encoding": encodings[-1]}
        tables = _tables(export, {"encoding": given["encoding"]}, 0)
    headers = _headers(tables)
    alike = [each["options"] for each in earlier if set(each.get("headers", ())) == set(headers)]
    # The day and the bytes of one export say nothing of the next.
    known = {name: value for own in alike[-1:] for name, value in own.items()}
    known = {name: known[name] for name in known if name not in ("exported", "encoding")}
    if known.get("sheet") not in [table.sheet for table in tables]:
        known.pop("sheet", None)
    return {"options": known | given, "headers": headers}


def _plain_options(options: Mapping[str, Any]) -> dict[str, Any]:
    """As YAML can hold them."""
    given = {name: value for name, value in options.items() if value is not None}
    if "exported" in given:
        given["exported"] = f"{period_bounds(given['exported'])[1]:%Y-%m-%d}"
    if isinstance(given.get("text"), tuple):
        given["text"] = list(given["text"])
    return given


def add_exports(folder: Path, source: Any, options: dict[str, Any]) -> tuple[Added, Reviews | None]:
    """What was added, and all the reviews unless nothing changed. The caller holds the lock."""
    old = stored.read(folder / stored.INDEX)
    given = _plain_options(options)
    index = old | {name: given.pop(name) for name in _OF_THE_PROJECT if name in given}
    entries = {
        each["file"]: each | {"options": each.get("options") or {}}
        for each in old.get("exports", [])
    }
    turn = max((each["turn"] for each in entries.values()), default=0) + 1
    fresh: dict[str, _Export] = {}
    with worded_in(index.get("language")):
        for export in _exports(source):
            taken = {place: each.content for place, each in fresh.items()}
            place = stored.place_for(folder, export.name, export.content, taken)
            if place in entries:
                entries[place]["options"] = entries[place]["options"] | given
                continue
            export = replace(export, name=Path(place).name)
            known = _remembered(export, given, list(entries.values()))
            entries[place] = {"file": place, "turn": turn, "added": date.today(), **known}
            fresh[place] = export
        earlier = [
            own
            for place, each in entries.items()
            if place not in fresh
            for own in stored.tables_of(folder, each)
        ]
        latest = []
        for place, export in fresh.items():
            tables = _tables(export, entries[place]["options"], turn)
            review_tables(tables)  # beside good files, one with no reviews would be skipped
            latest += tables
        reviews = stored.history(earlier + latest, folder.name, index)
    new = reviews.account.added["new"] if fresh else 0
    edited = reviews.account.added["edited"] if fresh else 0
    text = reviews.say("card.added", new=new, edited=edited, total=len(reviews))
    added = Added(new, edited, len(reviews), reviews.say.sentences(text, *reviews.caveats))
    if fresh and not (new or edited):
        return added, None
    for place, export in fresh.items():
        if not (folder / place).exists():
            write_atomically(folder / place, export.content)
        protect(folder / place)
    index["exports"] = list(entries.values())
    if index != old:
        stored.write(folder / stored.INDEX, index)
    return added, reviews
