"""Open files, folders and archives, and hand over each table in them."""

import glob
import gzip
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import IO, Any

import pandas as pd
import pyarrow as pa

from reviewkit.errors import LoadError
from reviewkit.reviews import delimited
from reviewkit.reviews.tables import Table, from_frame, from_rows

MAX_BYTES = 1_000_000_000
SUFFIXES = tuple(
    ".csv .tsv .txt .xlsx .xlsm .xls .ods .json .jsonl .ndjson .parquet .gz .zip".split()
)
_MAX_NESTING = 3
_OLE = b"\xd0\xcf\x11\xe0"
_ZIP = b"PK\x03\x04"
_GZIP = b"\x1f\x8b"
_PARQUET = b"PAR1"
_DAMAGE = (
    zipfile.BadZipFile,
    gzip.BadGzipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    pa.ArrowInvalid,
)
_NOT_SPACE = re.compile(r"\S")
# chardet scores bytes that fit no encoding near zero, whichever one it then names.
_MIN_CONFIDENCE = 0.01
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_ENCODINGS += ["gb18030", "big5hkscs", "cp1252", "mac-roman", "cp932", "cp949", "cp1251"]


def is_data_file(path: PurePosixPath | Path) -> bool:
    """False for hidden files, Excel's lock files, a Mac's resource forks and read-me files."""
    ignored = path.name.lower().startswith((".", "~$", "readme", "license", "requirements"))
    return path.suffix.lower() in SUFFIXES and not ignored and "__MACOSX" not in path.parts


def find_files(source: str | Path) -> list[Path]:
    """The files that a path, folder or glob stands for."""
    path = Path(source).expanduser()
    if path.is_file():
        return [path]
    if path.is_dir():
        found = [
            file for file in path.rglob("*") if "/." not in f"/{file.relative_to(path).as_posix()}"
        ]
    else:
        found = [Path(name) for name in glob.glob(str(path), recursive=True)]
    files = sorted(file for file in found if file.is_file() and is_data_file(file))
    if not files:
        raise LoadError(
            f"{source}: no review file is there. Check the path (the working folder is "
            f"{Path.cwd()}), or use a name from rk.datasets()."
        )
    return files


def _too_large(name: str) -> LoadError:
    return LoadError(
        f"{name}: it holds more than {MAX_BYTES / 1e9:g} GB unpacked, which is the limit. "
        "Split it by product or period."
    )


def _read_limited(stream: IO[bytes] | gzip.GzipFile, name: str) -> bytes:
    chunks = []
    size = 0
    while chunk := stream.read(1 << 24):
        size += len(chunk)
        if size > MAX_BYTES:
            raise _too_large(name)
        chunks.append(chunk)
    return b"".join(chunks)


def read_file(path: Path, encoding: str | None) -> list[Table]:
    """Every table in one file."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise _too_large(path.name)
        return list(read_bytes(path.read_bytes(), path.name, encoding))
    except OSError as error:
        raise LoadError(
            f"{path.name}: {error.strerror}. Close it elsewhere, or copy it."
        ) from error


def read_bytes(data: bytes, name: str, encoding: str | None, depth: int = 0) -> Iterator[Table]:
    """Tell the format by content, because exports are often misnamed."""
    from python_calamine import CalamineError

    if depth > _MAX_NESTING:
        raise LoadError(f"{name}: archives are nested too deep. Unpack it first.")
    try:
        if data.startswith(_GZIP):
            inner = _read_limited(gzip.GzipFile(fileobj=io.BytesIO(data)), name)
            yield from read_bytes(inner, re.sub(r"(?i)\.gz$", "", name), encoding, depth + 1)
        elif data.startswith(_ZIP):
            yield from _read_zip(data, name, encoding, depth)
        elif data.startswith(_OLE):
            yield from _read_workbook(data, name)
        elif data.startswith(_PARQUET):
            yield _read_parquet(data, name)
        else:
            yield _read_text(data, name, encoding)
    except (*_DAMAGE, CalamineError) as error:
        raise LoadError(f"{name}: the file is damaged ({error}). Export it again.") from error


def _locked(name: str) -> LoadError:
    return LoadError(f"{name}: it is password-protected. Save a copy without the password.")


def _read_zip(data: bytes, name: str, encoding: str | None, depth: int) -> Iterator[Table]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    members = archive.infolist()
    if sum(member.file_size for member in members) > MAX_BYTES:
        raise _too_large(name)
    if any(member.flag_bits & 1 for member in members):
        raise _locked(name)
    if {"xl/workbook.xml", "xl/workbook.bin", "content.xml"} & set(archive.namelist()):
        yield from _read_workbook(data, name)
        return
    wanted = [member for member in members if is_data_file(PurePosixPath(member.filename))]
    if not wanted:
        raise LoadError(f"{name}: the archive holds no CSV, Excel, JSON, Parquet or text file.")
    for member in sorted(wanted, key=lambda member: member.filename):
        yield from read_bytes(archive.read(member), _member_name(member), encoding, depth + 1)


def _member_name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    declared_utf8 = member.flag_bits & 0x800
    if declared_utf8 or name.isascii():
        return name
    # Macs and Chinese Windows write names in their own encoding without saying so.
    return _decode(name.encode("cp437"), name, None, ["utf-8", "gb18030", "cp437"])[0]


def _read_workbook(data: bytes, name: str) -> Iterator[Table]:
    from python_calamine import CalamineWorkbook, PasswordError

    if "EncryptedPackage".encode("utf-16-le") in data:
        raise _locked(name)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError as error:
        raise _locked(name) from error
    sheets = {
        title: book.get_sheet_by_name(title, load_merged_cells=False) for title in book.sheet_names
    }
    sheets = {title: sheet for title, sheet in sheets.items() if sheet.start is not None}
    if not sheets:
        raise LoadError(f"{name}: the workbook is empty. Export it again.")
    for title, sheet in sheets.items():
        rows = ([_cell(cell) for cell in row] for row in sheet.iter_rows())
        table = from_rows(rows, name, sheet.height)
        yield replace(table, sheet=title) if len(sheets) > 1 else table


def _cell(value: Any) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _read_parquet(data: bytes, name: str) -> Table:
    import pyarrow.parquet as pq

    file = pq.ParquetFile(io.BytesIO(data))
    groups = map(file.metadata.row_group, range(file.num_row_groups))
    if sum(group.total_byte_size for group in groups) > MAX_BYTES:
        raise _too_large(name)
    return from_frame(file.read().to_pandas(integer_object_nulls=True), name)


def _guess_encoding(data: bytes, name: str, among: list[str]) -> str:
    import chardet

    guess = chardet.detect(
        data, max_bytes=len(data), include_encodings=among, no_match_encoding=None
    )
    if guess["encoding"] is None or guess["confidence"] < _MIN_CONFIDENCE:
        raise LoadError(
            f"{name}: this is a binary file, or text with damaged bytes, so its encoding "
            'cannot be told. If it is text, name it, as in encoding="utf-8" or '
            'encoding="gbk"; rows with damaged bytes are then flagged.'
        )
    return guess["encoding"]


def _decode(
    data: bytes, name: str, encoding: str | None, among: list[str] = _ENCODINGS
) -> list[str]:
    """The lines. As one string, a single emoji would make the whole file four times its size."""
    if encoding is None:
        encoding = _guess_encoding(data, name, among)
    try:
        lines = io.TextIOWrapper(io.BytesIO(data), encoding, "replace", newline="").readlines()
        return [line.lstrip("\ufeff") for line in lines[:1]] + lines[1:]
    except LookupError as error:
        raise LoadError(f'encoding={encoding!r} is unknown. Try "utf-8" or "gbk".') from error


def _read_text(data: bytes, name: str, encoding: str | None) -> Table:
    lines = _decode(data, name, encoding) if data else []
    if not any(map(str.strip, lines)):
        raise LoadError(f"{name}: the file is empty. Export it again.")
    opening = "".join(line[:200] for line in lines[:20]).lstrip()
    if re.match(r"(?i)<(!doctype|html|\?xml|table)|%PDF", opening):
        raise LoadError(f"{name}: this is a web page or document. Save its table as .xlsx or CSV.")
    if name.lower().endswith(("json", "jsonl")) or re.match(r'\[\s*\{|\{\s*"', opening):
        frame = pd.DataFrame(_json_records("".join(lines), name), dtype=object)
        return from_frame(frame, name)
    rows = delimited.rows(lines, plain=name.lower().endswith(".txt"))
    return from_rows(rows, name, len(lines))


def _json_records(text: str, name: str) -> list[dict[str, Any]]:
    """Records of one JSON document, or of many in a row as in JSON Lines."""
    decoder = json.JSONDecoder(strict=False)
    documents = []
    position = 0
    try:
        while opening := _NOT_SPACE.search(text, position):
            document, position = decoder.raw_decode(text, opening.start())
            documents.append(document)
    except (json.JSONDecodeError, RecursionError) as error:
        raise LoadError(f"{name}: the JSON is damaged ({error}). Export it again.") from error
    if len(documents) == 1:
        documents = _longest_list(documents[0]) or _by_column(documents[0]) or documents
    return [_flatten(item) if isinstance(item, dict) else {"text": item} for item in documents]


def _longest_list(value: Any) -> list[Any]:
    """Where an API's reply keeps its reviews, as in {"data": {"comments": [...]}}."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else []
    lists = [found for found in map(_longest_list, value.values()) if found]
    return max((found for found in lists if isinstance(found[0], dict)), key=len, default=[])


def _by_column(value: Any) -> list[Any]:
    """The records of {"text": [...], "rating": [...]}, or of pandas' default JSON."""
    if not isinstance(value, dict):
        return []
    if {"columns", "data"} <= value.keys():
        return [dict(zip(value["columns"], row, strict=False)) for row in value["data"]]
    if all(isinstance(column, dict | list) for column in value.values()):
        columns = {key: pd.Series(column, dtype=object) for key, column in value.items()}
        frame = pd.DataFrame(columns)
        if all(map(str.isdigit, value)):  # keyed by row number
            frame = frame.T
        return list(frame.to_dict("records"))
    return []


def _flatten(record: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in record.items():
        if isinstance(value, dict) and key not in ("style", "variant", "options", "attributes"):
            flat |= _flatten(value, f"{prefix}{key}.")
        else:
            flat[f"{prefix}{key}"] = value
    return flat
