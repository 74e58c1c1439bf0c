"""Results as versioned JSON, and back. docs/sharing.md describes the format."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import orjson
import pandas as pd

from reviewkit.content import Content, Credit, Finding, Seller
from reviewkit.errors import LoadError
from reviewkit.text.passages import Quote

C = TypeVar("C", bound=Content)
FORMAT = 1
_PLAIN = (
    "headline charts key_figures notes method status shown narrative agent title language basis "
    "provenance steps"
).split()
_NO_NAME = "\0"  # as format 1 writes a product with no name


def _jsonable(value: Any) -> Any:
    if isinstance(value, np.ndarray) and value.ndim and value.dtype.kind in "iu":
        return np.ascontiguousarray(value)  # orjson writes these itself
    if isinstance(value, Mapping):
        return {str(key): _jsonable(item) for key, item in value.items()}
    if isinstance(value, np.ndarray | np.generic):
        return _jsonable(value.tolist())
    if isinstance(value, list | tuple):
        return [_jsonable(item) for item in value]
    if isinstance(value, int) and abs(value) >= 2**63:
        return orjson.Fragment(str(value))
    return value if isinstance(value, str | int | float | None) else str(value)


def _store_column(name: str, column: pd.Series) -> dict[str, Any]:
    kind = "str" if column.dtype.kind == "O" and column.dtype != object else str(column.dtype)
    if column.dtype.kind in "Mm" or kind == "str":
        column = column.astype("str")
    values = column.to_numpy(object, na_value=None).tolist()
    return {"name": name, "type": kind, "values": _jsonable(values) if kind == "object" else values}


def _store_table(table: pd.DataFrame) -> list[dict[str, Any]]:
    return [_store_column(str(name), column) for name, column in table.items()]


def _open_table(columns: list[dict[str, Any]]) -> pd.DataFrame:
    return pd.DataFrame(
        {column["name"]: pd.Series(column["values"], dtype=column["type"]) for column in columns}
    )


def _store_finding(item: Finding) -> dict[str, Any]:
    return {
        "text": item.text,
        "kind": item.kind,
        "subject": str(item.subject),
        "figures": _jsonable(item.figures),
        "denominator": item.denominator,
        "ids": item.ids,
        "spans": item.spans.ravel(),
        "quotes": [asdict(quote) for quote in item.quotes],
    }


def _open_findings(stored: list[dict[str, Any]], groups: Sequence[Any]) -> list[Finding]:
    heading = {place: label for label, start, end in groups for place in range(start, end)}
    findings = []
    for place, item in enumerate(stored):
        quotes = tuple(Quote(**quote) for quote in item["quotes"])
        values: dict[str, Any] = item | {"quotes": quotes, "group": heading.get(place, "")}
        findings.append(Finding(**values))
    return findings


def _own_fields(kind: type[Content]) -> list[str]:
    """The fields that a kind of result adds."""
    own = fields(kind)[len(fields(Content)) :]
    return [each.name for each in own if each.metadata.get("saved", True)]


def _store_extras(result: Content) -> dict[str, Any]:
    """The file keeps headings, credit, seller, code and a class's own fields in one mapping."""
    extras = {name: getattr(result, name) for name in _own_fields(type(result))}
    end = 0
    for label, run in groupby(item.group for item in result.findings if result.groups):
        start = end
        end += len(list(run))
        extras.setdefault("groups", []).append((label, start, end))
    if result.seller:
        extras |= asdict(result.seller) | {"name": result.seller.name or _NO_NAME}
    if result.credit:
        extras |= asdict(result.credit)
    if result.code:
        extras["code"] = result.code
    return extras


def _open_extras(extras: dict[str, Any], kind: type[Content]) -> dict[str, Any]:
    def taken(names: Sequence[str]) -> dict[str, Any]:
        return {name: extras[name] for name in names if name in extras}

    opened = taken(["code", *_own_fields(kind)])
    if "channel" in extras:
        name = None if extras["name"] == _NO_NAME else extras["name"]
        opened["seller"] = Seller(name, **taken(["channel", "facts", "remedies"]))
    if "writer" in extras:
        opened["credit"] = Credit(**taken(["writer", "rejected", "covered"]))
    return opened


def _store(result: Content, saved: pd.Index) -> dict[str, Any]:
    stored = {
        "class": type(result).__name__,
        **{name: _jsonable(getattr(result, name)) for name in _PLAIN},
        "extras": _jsonable(_store_extras(result)),
        "findings": [_store_finding(item) for item in result.findings],
        "tables": {name: _store_table(table) for name, table in result.tables.items()},
        "sections": [_store(section, saved) for section in result.sections],
    }
    if not saved.isin(result.data.index).all():
        stored["rows"] = _jsonable(saved.intersection(result.data.index).to_numpy())
    return stored


def _reviews(result: Content) -> pd.DataFrame:
    """The result's own, and of any others only those that a section's findings count."""
    reviews = result.data
    for section in result.sections:
        if not section.data.index.isin(reviews.index).all():
            cited = pd.Index([review for item in section.findings for review in item.ids])
            others = section.data.loc[cited.difference(reviews.index)]
            reviews = pd.concat([reviews, others]).sort_index()
    return reviews[result.shared_columns]


def as_json(result: Content) -> bytes:
    reviews = _reviews(result)
    document = {
        "format": FORMAT,
        "contents": result.say("notes.every_review"),
        "result": _store(result, reviews.index),
        "reviews": _store_table(reviews) if len(reviews) else [],
    }
    return orjson.dumps(document, str, orjson.OPT_SERIALIZE_NUMPY)


def _open(stored: dict[str, Any], reviews: pd.DataFrame, base: type[C]) -> C:
    kind = {kind.__name__: kind for kind in base.__subclasses__()}.get(stored["class"], base)
    plain: dict[str, Any] = {name: stored[name] for name in _PLAIN}
    plain["key_figures"] = list(map(tuple, stored["key_figures"]))
    return kind(
        **plain,
        **_open_extras(stored["extras"], kind),
        findings=_open_findings(stored["findings"], stored["extras"].get("groups", ())),
        tables={name: _open_table(columns) for name, columns in stored["tables"].items()},
        sections=[_open(section, reviews, base) for section in stored["sections"]],
        data=reviews.loc[stored["rows"]] if "rows" in stored else reviews,
    )


def read(path: str | Path, base: type[C]) -> C:
    """The saved result, as `base` or the subclass of it that the file names."""
    path = Path(path).expanduser()
    try:
        document = json.loads(path.read_bytes())
        if document["format"] > FORMAT:
            raise LoadError(
                f"{path.name} has format {document['format']}, from a later reviewkit. "
                "Upgrade to open it."
            )
        reviews = _open_table(document["reviews"])
        if len(reviews):
            reviews = reviews.set_axis(reviews["id"].to_numpy())
        return _open(document["result"], reviews, base)
    except (OSError, UnicodeDecodeError, json.JSONDecodeError, KeyError, TypeError) as error:
        raise LoadError(
            f"{path.name} cannot be opened as a result saved with .save('x.json') ({error!r}). "
            "For reviews, use rk.load."
        ) from error
