"""The sets that load by name: samples, public downloads and the analyst's own files."""

import logging
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

import pandas as pd

from reviewkit.resources import DATA, cache_folder, knowledge
from reviewkit.reviews.files import is_data_file, read_file
from reviewkit.reviews.refusals import refusal
from reviewkit.reviews.tables import Table


def catalogue() -> dict[str, Any]:
    return dict(knowledge("catalogue"))


def own_files() -> dict[str, Path]:
    """Files in the working folder and in `data/mine/`, by name."""
    folders = (Path.cwd(), Path.cwd() / "data" / "mine", DATA / "mine")
    files: dict[str, Path] = {}
    for folder in folders:
        for file in sorted(folder.glob("*")):
            if file.is_file() and is_data_file(file) and file not in files.values():
                name = str(file) if file.name in files else file.name
                files[name] = file
    return files


def datasets() -> pd.DataFrame:
    """Everything that `rk.load` takes by name: samples, public sets and your own files.

    Examples
    --------
    >>> import reviewkit as rk
    >>> "sample-zh" in rk.datasets().name.tolist()
    True
    """
    columns = ["name", "kind", "language", "description", "credit"]
    listed = [{"name": name, **entry} for name, entry in catalogue().items()]
    listed += [
        {"name": name, "kind": "mine", "description": "Your own file"} for name in own_files()
    ]
    return pd.DataFrame(listed, columns=columns).fillna("")


@contextmanager
def _only_warnings(logger: logging.Logger) -> Iterator[None]:
    """Hush this thread's chatter. The level is shared with other threads, so it is left alone."""
    thread = threading.get_ident()

    def wanted(record: logging.LogRecord) -> bool:
        return record.levelno >= logging.WARNING or threading.get_ident() != thread

    logger.addFilter(wanted)
    try:
        yield
    finally:
        logger.removeFilter(wanted)


def _fetch(url: str, file: str, registry: Any) -> None:
    """A downloader for pooch that fails with OSError only, leaving ValueError to the checksum."""
    import pooch

    try:
        pooch.HTTPDownloader(progressbar=True, timeout=20)(url, file, registry)
    except ValueError as error:  # a malformed address
        raise OSError(str(error)) from error


def _download(name: str, entry: dict[str, Any], path: str) -> Path:
    import pooch

    mirror = os.environ.get("REVIEWKIT_MIRROR", "").rstrip("/")
    url = f"{mirror}/{name}/{quote(path)}" if mirror else entry["address"] + quote(path)
    target = cache_folder() / name / path
    try:
        with _only_warnings(pooch.get_logger()):
            pooch.retrieve(url, entry["files"][path], target.name, target.parent, downloader=_fetch)
    except OSError as error:
        raise refusal("not_downloaded", name=name, url=url, target=target) from error
    except ValueError as error:
        raise refusal("wrong_checksum", name=name, url=url, target=target) from error
    return target


def read_dataset(name: str) -> list[Table]:
    """The tables of a catalogue entry, with brands and product names filled in."""
    entry = catalogue()[name]
    if entry["kind"] == "synthetic":
        return read_file(DATA / "samples" / f"{name}.csv.gz", "utf-8")
    tables = []
    for part in entry["parts"]:
        (table,) = read_file(_download(name, entry, part["reviews"]), "utf-8")
        cells = table.cells.assign(**part.get("set", {}))
        if "products" in part:
            (products,) = read_file(_download(name, entry, part["products"]), "utf-8")
            cells["product"] = cells.pop("key").map(products.cells.set_index("key")["name"])
        tables.append(replace(table, cells=cells))
    return tables
