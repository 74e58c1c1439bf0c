"""Loading leaves the settings of other libraries as it found them."""

import csv
import hashlib
import logging
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pooch
import pytest

import reviewkit as rk
from reviewkit.reviews import datasets, delimited

LONG = "word " * 100
LINES = ["text,rating\n", *[f"{LONG},5\n"] * 3000]
CONTENT = b"text\nFine kettle\n"


@pytest.fixture
def limit():
    before = csv.field_size_limit(50)
    yield 50
    csv.field_size_limit(before)


def test_the_field_limit_is_back_while_rows_are_still_unread(limit):
    rows = delimited.rows(LINES, plain=False)
    next(rows)
    assert next(rows) == [LONG, "5"]
    assert csv.field_size_limit() == limit


def test_threads_do_not_restore_the_field_limit_under_each_other(limit):
    with ThreadPoolExecutor(4) as pool:
        read = list(pool.map(lambda _: list(delimited.rows(LINES, plain=False)), range(8)))
    assert all(rows[1:] == [[LONG, "5"]] * 3000 for rows in read)
    assert csv.field_size_limit() == limit


def test_the_field_limit_is_back_after_an_error(limit):
    with pytest.raises(AttributeError):
        list(delimited.rows(["sep=,\n", None], plain=False))
    assert csv.field_size_limit() == limit


@pytest.fixture
def download(monkeypatch, tmp_path):
    """Load a set whose download gives these bytes, or raises this error."""
    entry = {
        "kind": "public",
        "address": "mock://tiny/",
        "files": {"a.csv": hashlib.sha256(CONTENT).hexdigest()},
        "parts": [{"reviews": "a.csv"}],
    }
    monkeypatch.setattr(datasets, "catalogue", lambda: {"tiny": entry})
    monkeypatch.setattr(datasets, "cache_folder", lambda: tmp_path)

    def load(outcome):
        def downloader(url, file, registry):
            if isinstance(outcome, Exception):
                raise outcome
            Path(file).write_bytes(outcome)

        monkeypatch.setattr(pooch, "HTTPDownloader", lambda **options: downloader)
        return rk.load("tiny")

    return load


def test_pooch_is_quiet_during_a_download_and_only_then(download, monkeypatch, caplog):
    logger = pooch.get_logger()
    monkeypatch.setattr(logger, "level", logging.INFO)
    monkeypatch.setattr(logger, "handlers", [caplog.handler])
    with pytest.raises(rk.LoadError):
        download(OSError())
    download(CONTENT)
    logger.info("afterwards")
    assert caplog.messages == ["afterwards"]
    assert logger.level == logging.INFO


@pytest.mark.parametrize(
    ("outcome", "cause"),
    [
        (b"Tampered", "does not match its checksum"),
        (OSError("no route to /SHA256/a.csv"), "could not be downloaded"),
        (ValueError("malformed address"), "could not be downloaded"),
    ],
)
def test_a_failed_download_names_its_cause(download, outcome, cause):
    with pytest.raises(rk.LoadError, match=cause):
        download(outcome)
