"""Results as versioned JSON, and back. docs/sharing.md describes the format."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import orjson
import pandas as pd

from reviewkit.errors import LoadError
from reviewkit.result import Finding, Quote, Result

FORMAT = 1
_PLAIN = (
    "headline",
    "charts",
    "key_figures",
    "notes",
    "method",
    "status",
    "shown",
    "narrative",
    "extras",
    "agent",
    "title",
    "language",
    "basis",
    "provenance",
    "steps",
)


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


def _store_table(table: pd.DataFrame) -> list[dict[str, Any]]:
    columns = []
    for name, column in table.items():
        kind = "str" if column.dtype.kind == "O" and column.dtype != object else str(column.dtype)
        values = column.astype("str") if column.dtype.kind in "Mm" or kind == "str" else column
        listed = values.to_numpy(object, na_value=None).tolist()
        columns.append(
            {
                "name": str(name),
                "type": kind,
                "values": _jsonable(listed) if kind == "object" else listed,
            }
        )
    return columns


def _open_table(columns: list[dict[str, Any]]) -> pd.DataFrame:
    return pd.DataFrame(
        {column["name"]: pd.Series(column["values"], dtype=column["type"]) for column in columns}
    )


def _store(result: Result) -> dict[str, Any]:
    findings = [
        {"text": item.text, "kind": item.kind, "subject": str(item.subject), "figures": _jsonable(item.figures), "denominator": item.denominator,
         "ids": item.ids, "spans": item.spans.ravel(), "quotes": [asdict(quote) for quote in item.quotes]}
        for item in result.findings
    ]  # fmt: skip
    return {
        "class": type(result).__name__,
        **{name: _jsonable(getattr(result, name)) for name in _PLAIN},
        "findings": findings,
        "tables": {name: _store_table(table) for name, table in result.tables.items()},
        "sections": [_store(section) for section in result.sections],
    }


def as_json(result: Result) -> bytes:
    reviews = _store_table(result.data.loc[result.rows]) if len(result.data) else []
    document = {
        "format": FORMAT,
        "contents": result.say("notes.every_review"),
        "result": _store(result),
        "reviews": reviews,
    }
    return orjson.dumps(document, str, orjson.OPT_SERIALIZE_NUMPY)


def _open(stored: dict[str, Any], data: pd.DataFrame) -> Result:
    kind = {kind.__name__: kind for kind in Result.__subclasses__()}.get(stored["class"], Result)
    plain: dict[str, Any] = {name: stored[name] for name in _PLAIN}
    plain["key_figures"] = list(map(tuple, stored["key_figures"]))
    return kind(
        **plain,
        findings=[
            Finding(**item | {"quotes": tuple(Quote(**quote) for quote in item["quotes"])})
            for item in stored["findings"]
        ],
        tables={name: _open_table(columns) for name, columns in stored["tables"].items()},
        sections=[_open(section, data) for section in stored["sections"]],
        data=data,
        rows=data.index.to_numpy(),
    )


def open_result(path: str | Path) -> Result:
    """Reopen a result saved as .json, with its tables, charts and evidence."""
    path = Path(path).expanduser()
    try:
        document = json.loads(path.read_bytes())
        if document["format"] > FORMAT:
            raise LoadError(
                f"{path.name} has format {document['format']}, from a later reviewkit. Upgrade to open it."
            )
        data = _open_table(document["reviews"])
        return _open(document["result"], data.set_axis(data.id.to_numpy()) if len(data) else data)
    except (OSError, UnicodeDecodeError, json.JSONDecodeError, KeyError, TypeError) as error:
        raise LoadError(
            f"{path.name} cannot be opened as a result saved with .save('x.json') ({error!r}). For reviews, use rk.load."
        ) from error
