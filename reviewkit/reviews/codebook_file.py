"""A codebook as versioned YAML, and back. docs/teaching.md describes the format."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, ClassVar, Literal

import yaml

from reviewkit.errors import LoadError
from reviewkit.resources import read_yaml
from reviewkit.text.entries import Answer, Point

FORMAT = 1


@dataclass(frozen=True)
class _File:
    """A plain dataclass, because pydantic is slow to import."""

    __pydantic_config__: ClassVar[Any] = {"extra": "forbid", "coerce_numbers_to_str": True}

    format: Literal[1]
    points: tuple[Point, ...]
    answers: tuple[Answer, ...] = ()


class _Dumper(yaml.CSafeDumper):
    """A tuple of ids stands on one line, and a list of examples has a line for each."""


_Dumper.add_representer(
    tuple, lambda dumper, ids: dumper.represent_sequence("tag:yaml.org,2002:seq", ids, True)
)


def _entry(item: Point | Answer) -> dict[str, Any]:
    """Without what goes without saying, and with the long list last."""
    values = {each.name: getattr(item, each.name) for each in fields(item)}
    kept = [each.name for each in fields(item) if values[each.name] != each.default]
    entry = {name: values[name] for name in kept}
    if "examples" in entry:
        entry["examples"] = list(entry.pop("examples"))
    return entry


def as_yaml(points: Sequence[Point], answers: Sequence[Answer]) -> bytes:
    document = {
        "format": FORMAT,
        "points": list(map(_entry, points)),
        "answers": list(map(_entry, answers)),
    }
    return yaml.dump(document, Dumper=_Dumper, allow_unicode=True, sort_keys=False).encode()


def _check(points: Sequence[Point]) -> None:
    """People edit the file, and merge it in git."""
    kept = {point.id for point in points if not point.into}
    seen = set()
    for point in points:
        if point.id in seen:
            raise ValueError(f"two points have the id {point.id}")
        if point.into and point.into not in kept:
            raise ValueError(f"{point.id} is merged into {point.into}, which is no point")
        if point.found_as and not (point.share > 0 and point.examples):
            raise ValueError(f"{point.id} was found, so it needs its share and an example")
        seen.add(point.id)


def read(path: Path) -> tuple[tuple[Point, ...], tuple[Answer, ...]]:
    from pydantic import TypeAdapter, ValidationError

    try:
        document = read_yaml(path)
        if isinstance(document, dict) and document.get("format", 1) != FORMAT:
            raise ValueError(f"it has format {document['format']}, so upgrade reviewkit")
        found = TypeAdapter(_File).validate_python(document)
        _check(found.points)
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{' '.join(map(str, first['loc']))}: {first['msg']}"
        raise LoadError(f"{path.name} cannot be opened as a codebook ({cause}).") from error
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise LoadError(f"{path.name} cannot be opened as a codebook: {error}.") from error
    return found.points, found.answers
