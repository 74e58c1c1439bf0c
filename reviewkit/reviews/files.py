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
from typing import IO

import pandas as pd
import pyarrow as pa

from reviewkit.errors import LoadError
from reviewkit.reviews import delimited
from reviewkit.reviews.records import read_records
from reviewkit.reviews.refusals import refusal
from reviewkit.reviews.tables import Table, from_frame, from_rows
from reviewkit.reviews.workbooks import read_markup, read_workbook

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
    json.JSONDecodeError,
    RecursionError,
    SyntaxError,  # of XML
)
_OWN_RESULT = r'^\{\s*"format":\s*\d+,\s*"(?:contents|result)"|name="generator" content="reviewkit"'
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
        raise refusal("no_file", name=source, folder=Path.cwd())
    return files


def too_large(name: str) -> LoadError:
    return refusal("too_large", name=name, most=MAX_BYTES / 1e9)


def _read_limited(stream: IO[bytes] | gzip.GzipFile, name: str) -> bytes:
    chunks = []
    size = 0
    while chunk := stream.read(1 << 24):
        size += len(chunk)
        if size > MAX_BYTES:
            raise too_large(name)
        chunks.append(chunk)
    return b"".join(chunks)


def read_file(path: Path, encoding: str | None) -> list[Table]:
    """Every table in one file."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise too_large(path.name)
        tables = read_bytes(path.read_bytes(), path.name, encoding)
        return [replace(table, path=path) for table in tables]
    except OSError as error:
        raise refusal("unopened", name=path.name, cause=error.strerror) from error


def read_bytes(data: bytes, name: str, encoding: str | None, depth: int = 0) -> Iterator[Table]:
    """Tell the format by content, because exports are often misnamed."""
    from python_calamine import CalamineError

    if depth > _MAX_NESTING:
        raise refusal("nested", name=name)
    try:
        if data.startswith(_GZIP):
            inner = _read_limited(gzip.GzipFile(fileobj=io.BytesIO(data)), name)
            yield from read_bytes(inner, re.sub(r"(?i)\.gz$", "", name), encoding, depth + 1)
        elif data.startswith(_ZIP):
            yield from _read_zip(data, name, encoding, depth)
        elif data.startswith(_OLE):
            yield from read_workbook(data, name)
        elif data.startswith(_PARQUET):
            yield _read_parquet(data, name)
        else:
            yield from _read_text(data, name, encoding)
    except (*_DAMAGE, CalamineError) as error:
        raise refusal("damaged", name=name, cause=error) from error


def _read_zip(data: bytes, name: str, encoding: str | None, depth: int) -> Iterator[Table]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    members = archive.infolist()
    if sum(member.file_size for member in members) > MAX_BYTES:
        raise too_large(name)
    if any(member.flag_bits & 1 for member in members):
        raise refusal("locked", name=name)
    if {"xl/workbook.xml", "xl/workbook.bin", "content.xml"} & set(archive.namelist()):
        yield from read_workbook(data, name)
        return
    wanted = [member for member in members if is_data_file(PurePosixPath(member.filename))]
    if not wanted:
        raise refusal("no_members", name=name)
    for member in sorted(wanted, key=lambda member: member.filename):
        yield from read_bytes(archive.read(member), _member_name(member), encoding, depth + 1)


def _member_name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    declared_utf8 = member.flag_bits & 0x800
    # From Python 3.12 a Unicode path field, as 7-Zip and WinRAR write, has replaced the name.
    if declared_utf8 or name.isascii() or name != member.orig_filename:
        return name
    # Macs and Chinese Windows write names in their own encoding without saying so.
    return _decode(name.encode("cp437"), name, None, ["utf-8", "gb18030", "cp437"])[0]


def _read_parquet(data: bytes, name: str) -> Table:
    import pyarrow.parquet as pq

    file = pq.ParquetFile(io.BytesIO(data))
    groups = map(file.metadata.row_group, range(file.num_row_groups))
    if sum(group.total_byte_size for group in groups) > MAX_BYTES:
        raise too_large(name)
    return from_frame(file.read().to_pandas(integer_object_nulls=True), name)


def _guess_encoding(data: bytes, name: str, among: list[str]) -> str:
    import chardet

    guess = chardet.detect(
        data, max_bytes=len(data), include_encodings=among, no_match_encoding=None
    )
    if guess["encoding"] is None or guess["confidence"] < _MIN_CONFIDENCE:
        raise refusal("binary", name=name)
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
        raise refusal("unknown_encoding", encoding=repr(encoding)) from error


def _read_text(data: bytes, name: str, encoding: str | None) -> list[Table]:
    lines = _decode(data, name, encoding) if data else []
    if not any(map(str.strip, lines)):
        raise refusal("empty", name=name)
    opening = "".join(line[:200] for line in lines[:20]).lstrip()
    if re.search(_OWN_RESULT, opening):
        return [Table(name, pd.DataFrame(), aside="own")]
    if opening.startswith("%PDF"):
        raise refusal("document", name=name)
    if re.match(r"(?i)<(!doctype|html|\?xml|table|meta|head|style|workbook)", opening):
        return list(read_markup("".join(lines), name))
    if name.lower().endswith(("json", "jsonl")) or re.match(r'\[\s*\{|\{\s*"', opening):
        return [from_frame(pd.DataFrame(read_records("".join(lines)), dtype=object), name)]
    rows = delimited.rows(lines, plain=name.lower().endswith(".txt"))
    return [from_rows(rows, name, len(lines))]
