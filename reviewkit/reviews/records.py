"""Find the reviews in JSON, however pages and products are wrapped around them."""

import json
import re
from typing import Any

import pandas as pd

from reviewkit.reviews.headers import header_key, role_named, says
from reviewkit.reviews.history import without_periods

Record = dict[str, Any]
_NOT_SPACE = re.compile(r"\S")
_VARIANTS = ("style", "variant", "options", "attributes")
_SAMPLE = 200


def _documents(text: str) -> list[Any]:
    """One, or many in a row as in JSON Lines."""
    decoder = json.JSONDecoder(strict=False)
    documents = []
    position = 0
    while opening := _NOT_SPACE.search(text, position):
        document, position = decoder.raw_decode(text, opening.start())
        documents.append(document)
    return documents


def _holds_records(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _fields(value: Any) -> set[str]:
    record = value[0] if _holds_records(value) else value
    return set(record) if isinstance(record, dict) else set()


def _unkeyed(mapping: Record) -> list[Record]:
    """The entries of a mapping whose keys are products, pages or ids and not fields."""
    entries = {key: value for key, value in mapping.items() if value != []}
    if len(entries) < 2 or not set.intersection(*map(_fields, entries.values())):
        return []
    if any(map(role_named, entries)):
        return []
    records = []
    for key, value in entries.items():
        record = {"reviews": value} if isinstance(value, list) else value
        wraps = any(map(_holds_records, record.values()))
        records.append({"product id": without_periods(key), **record} if wraps else record)
    return records


def _flatten(record: Record, prefix: str = "") -> Record:
    flat: Record = {}
    for key, value in record.items():
        if not isinstance(value, dict) or key in _VARIANTS:
            flat[prefix + key] = value
        elif listed := _unkeyed(value):
            flat[prefix + key] = listed
        else:
            flat |= _flatten(value, f"{prefix}{key}.")
    return flat


def _as_records(items: list[Any]) -> list[Record]:
    items = [each for item in items for each in (item if isinstance(item, list) else [item])]
    return [_flatten(item) if isinstance(item, dict) else {"text": item} for item in items]


def _likeness(records: list[Record]) -> int:
    """How much of a review these have: its words count most."""
    fields = {
        key
        for record in records[:_SAMPLE]
        for key in record
        if isinstance(record[key], str | int | float)
    }
    roles = {role_named(key.rpartition(".")[2]) for key in fields}
    return 3 * ("text" in roles) + ("rating" in roles) + ("date" in roles)


def _inherited(record: Record) -> Record:
    """What a wrapper says of the product. Its rating and description are not the buyers'."""
    passed = {}
    for key, value in record.items():
        field = key.rpartition(".")[2]
        if header_key(field) in ("name", "title", "名称", "标题"):
            passed["product name"] = value
        elif role_named(field) in ("product", "brand"):
            passed[field] = value
    return {key: value for key, value in passed.items() if isinstance(value, str | int)}


def _within(records: list[Record], key: str) -> list[Record]:
    inner = []
    for record in filter(lambda record: _holds_records(record.get(key)), records):
        inherited = _inherited(record)
        inner += [inherited | each for each in _as_records(record[key])]
    return inner


def _shape(records: list[Record]) -> set[str]:
    """The fields that hold the words and the stars."""
    fields = {key for record in records[:_SAMPLE] for key in record}
    return {key for key in fields if role_named(key.rpartition(".")[2]) in ("text", "rating")}


def _with_siblings(best: list[Record], levels: list[list[Record]]) -> list[Record]:
    """Lists of one shape are one set, as positive and critical reviews are. A top ten repeats."""
    shape = _shape(best)
    joined = list(best)
    for level in levels:
        if level is not best and shape and _shape(level) == shape:
            seen = {str(sorted(record.items())) for record in joined}
            joined += [record for record in level if str(sorted(record.items())) not in seen]
    return joined


def _innermost(records: list[Record]) -> list[Record]:
    """These records, or the lists within them that are more like reviews."""
    keys = dict.fromkeys(key for record in records for key in record if _holds_records(record[key]))
    lists = [key for key in keys if not says(key, "reply") and not says(key, "asked")]
    levels = [_innermost(_within(records, key)) for key in lists]
    own = [] if levels and len(records) == 1 and _likeness(records) <= 3 else [records]
    best = max(own + levels, key=lambda level: (_likeness(level), len(level)))
    return best if best is records else _with_siblings(best, levels)


def _by_column(value: Record) -> list[Record]:
    """The records of {"text": [...], "rating": [...]}, or of pandas' JSON."""
    if {"columns", "data"} <= value.keys():
        return [dict(zip(value["columns"], row, strict=False)) for row in value["data"]]
    if not all(isinstance(column, dict | list) for column in value.values()):
        return []
    columns = {key: pd.Series(column, dtype=object) for key, column in value.items()}
    if any(isinstance(cell, dict | list) for column in columns.values() for cell in column[:1]):
        return []
    numbered = all(
        key.isdigit() for column in value.values() if isinstance(column, dict) for key in column
    )
    return list(pd.DataFrame(columns).to_dict("records")) if numbered else []


def read_records(text: str) -> list[Record]:
    documents = _documents(text)
    if len(documents) == 1 and isinstance(documents[0], dict):
        documents = _by_column(documents[0]) or _unkeyed(documents[0]) or documents
    return _innermost(_as_records(documents))
