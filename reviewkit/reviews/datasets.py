"""The sets that load by name: samples, public downloads and the analyst's own files."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

import pandas as pd

from reviewkit.errors import LoadError
from reviewkit.resources import DATA, cache_folder, knowledge
from reviewkit.reviews.files import is_data_file, read_file
from reviewkit.reviews.tables import Table


def catalogue() -> dict[str, Any]:
    return dict(knowledge("catalogue"))


def own_files() -> dict[str, Path]:
    """Files in the working folder and in `data/mine/`, by name."""
    folders = (Path.cwd(), Path.cwd() / "data" / "mine", DATA / "mine")
    files: dict[str, Path] = {}
    for file in (file for folder in folders for file in sorted(folder.glob("*"))):
        if file.is_file() and is_data_file(file) and file not in files.values():
            files[str(file) if file.name in files else file.name] = file
    return files


def datasets() -> pd.DataFrame:
    """Everything that `rk.load` takes by name."""
    columns = ["name", "kind", "language", "description", "credit"]
    listed = [{"name": name, **entry} for name, entry in catalogue().items()]
    listed += [
        {"name": name, "kind": "mine", "description": "Your own file"} for name in own_files()
    ]
    return pd.DataFrame(listed, columns=columns).fillna("")


def _download(name: str, entry: dict[str, Any], path: str) -> Path:
    import pooch

    mirror = os.environ.get("REVIEWKIT_MIRROR", "").rstrip("/")
    url = f"{mirror}/{name}/{quote(path)}" if mirror else entry["address"] + quote(path)
    target = cache_folder() / name / path
    pooch.get_logger().setLevel("WARNING")
    try:
        downloader = pooch.HTTPDownloader(progressbar=True, timeout=20)
        pooch.retrieve(url, entry["files"][path], target.name, target.parent, downloader=downloader)
    except (OSError, ValueError) as error:
        cause = (
            "does not match its checksum" if "SHA256" in str(error) else "could not be downloaded"
        )
        raise LoadError(
            f"{name}: {url} {cause}. Set REVIEWKIT_MIRROR to a mirror that you can reach, or save "
            f'the file as {target}. With no network, rk.load("sample-en") and "sample-zh" still work.'
        ) from error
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
