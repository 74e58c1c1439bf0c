import functools
import hashlib
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pandas as pd
import pytest

import reviewkit as rk
from reviewkit.reviews import datasets


def test_where_combines_conditions_and_shares_the_reading(english):
    view = english.where(
        brand="orvik", rating=[1, 2], since="2025-01-01", until="2025-06-30", contains="battery"
    )
    frame = english.frame
    expected = frame[
        (frame.brand == "Orvik")
        & (frame.rating <= 2)
        & (frame.date >= "2025")
        & (frame.date < "2025-07")
        & frame.text.str.contains("(?i)battery")
    ]
    assert view.frame.id.tolist() == expected.id.tolist() != []
    assert view.terms() is english.terms()


def test_contains_is_literal_and_starts_at_a_word():
    reviews = rk.load(["The lids stick", "A solid pan", "Costs $5 (cheap)"])
    assert [reviews.where(contains=word).frame.id.tolist() for word in ("LID", "$5 (", ".*")] == [
        [0],
        [2],
        [],
    ]


@pytest.mark.parametrize(
    "condition, message",
    [({"brand": "Orvic"}, "Orvik"), ({"shop": 1}, "columns"), ({"since": "01/02/2024"}, "year")],
)
def test_a_bad_condition_says_what_is_allowed(english, condition, message):
    with pytest.raises(ValueError, match=message):
        english.where(**condition)


def test_editing_the_frame_changes_nothing(english):
    frame = english.frame
    frame.loc[0, "text"] = "edited"
    assert english.frame.text[0] != "edited"


def test_a_product_is_its_brand_and_name():
    reviews = rk.load(
        pd.DataFrame({"text": ["Nice", "Poor"], "brand": ["A", "B"], "product": ["Mug", "Mug"]})
    )
    assert rk.summary(reviews).tables["products"]["product"].tolist() == ["A Mug", "B Mug"]


def test_own_files_are_listed_and_load_by_name():
    Path("data/mine").mkdir(parents=True)
    Path("data/mine/shop.csv").write_text("text\nFine kettle\n")
    assert {"sample-zh", "ice-cream", "shop.csv"} <= set(rk.datasets().name)
    assert len(rk.load("shop.csv")) == 1


@pytest.fixture
def mirror(monkeypatch):
    servers = []

    def serve(folder):
        handler = type("Quiet", (SimpleHTTPRequestHandler,), {"log_message": lambda *_: None})
        servers.append(
            ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(handler, directory=folder))
        )
        threading.Thread(target=servers[0].serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("REVIEWKIT_MIRROR", f"http://127.0.0.1:{servers[0].server_port}")

    yield serve
    for each in servers:
        each.shutdown()
        each.server_close()


def test_downloads_are_checked_and_kept(mirror, monkeypatch, tmp_path):
    content = b"text\nFine kettle\n"
    entry = {
        "kind": "public",
        "files": {"a.csv": hashlib.sha256(content).hexdigest()},
        "parts": [{"reviews": "a.csv"}],
    }
    monkeypatch.setattr(datasets, "catalogue", lambda: {"tiny": entry})
    (folder := tmp_path / "mirror" / "tiny").mkdir(parents=True)
    mirror(folder.parent)
    with pytest.raises(rk.LoadError, match="REVIEWKIT_MIRROR"):
        rk.load("tiny")
    (folder / "a.csv").write_bytes(content + b"Tampered\n")
    with pytest.raises(rk.LoadError, match="checksum"):
        rk.load("tiny")
    (folder / "a.csv").write_bytes(content)
    assert len(rk.load("tiny")) == 1
    (folder / "a.csv").unlink()
    assert len(rk.load("tiny")) == 1


def test_the_real_catalogue(real, mirror):
    mirror(real / "catalog")
    ice_cream, lipsticks, clothing = map(rk.load, ("ice-cream", "jd-lipsticks", "womens-clothing"))
    assert (len(ice_cream), ice_cream.counted.item.nunique(), ice_cream.frame.brand.nunique()) == (
        21_674,
        241,
        4,
    )
    assert (len(lipsticks), len(lipsticks.counted), len(clothing)) == (32_890, 3000, 23_486)
