import os
import threading
from pathlib import Path

import joblib
import pandas as pd
import pyarrow as pa
import pytest
import threadpoolctl

import reviewkit as rk
from reviewkit import running
from reviewkit.errors import Cancelled
from reviewkit.reviews import batches
from reviewkit.text.reading import read_batch


@pytest.fixture
def read(english, monkeypatch):
    """Reads the sample afresh, as an agent does."""
    monkeypatch.setattr(batches, "_BATCH_BYTES", 60_000)
    unread = [rk.load(english.frame) for _ in range(2)]

    def reading():
        reviews = unread.pop()
        result = rk.sentiment(reviews)
        if result.status == "failed":
            raise Cancelled
        return reviews

    return reading


def assert_same(reviews, other):
    assert reviews.terms().names.equals(other.terms().names)
    pd.testing.assert_series_equal(reviews.scores, other.scores, check_exact=True)
    pd.testing.assert_frame_equal(reviews.clauses, other.clauses, check_exact=True)
    pd.testing.assert_frame_equal(reviews.mentions, other.mentions, check_exact=True)


def test_processes_read_as_threads_do(read):
    by_threads = read()
    with joblib.parallel_config(backend="loky"):
        assert_same(read(), by_threads)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kill", [False, True])
def test_a_cluster_reads_the_same_even_if_a_worker_dies(read, monkeypatch, tmp_path, kill):
    from distributed import Client

    expected, parent = read(), os.getpid()

    def on_a_worker(job):
        function, arguments = job
        # Later steps run here if they find only one worker alive.
        assert os.getpid() != parent or function is not read_batch
        if kill and 2500 in arguments[0].index and not Path(tmp_path, "killed").exists():
            Path(tmp_path, "killed").touch()
            os._exit(1)
        return function(*arguments)

    monkeypatch.setattr(batches, "_run", on_a_worker)
    with (
        Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None),
        joblib.parallel_config(backend="dask"),
    ):
        assert_same(read(), expected)
    assert Path(tmp_path, "killed").exists() == kill


def test_reading_reports_progress_and_can_be_stopped(read):
    stop, seen = threading.Event(), []
    with (
        running.within(
            running.Run(stop=stop, on_progress=lambda done: (seen.append(done), stop.set()))
        ),
        pytest.raises(Cancelled),
    ):
        read()
    assert len(seen) == 1


def test_loading_reports_progress_and_can_be_stopped():
    Path("many.csv").write_text("text,rating\n" + "It works well,5\n" * 35_000)
    stop, seen = threading.Event(), []

    def note(done):
        if done < 1:
            seen.append(done)
            stop.set()

    with running.within(running.Run(stop=stop, on_progress=note)), pytest.raises(Cancelled):
        rk.load("many.csv")
    assert seen == [0.25]


def test_other_libraries_get_their_settings_back():
    def settings():
        threads = [library["num_threads"] for library in threadpoolctl.threadpool_info()]
        return threads, pa.default_memory_pool().backend_name

    rk.sentiment(["It works well"])  # loads the libraries
    before = settings()
    with pytest.raises(rk.LoadError):
        rk.load("missing.csv")
    rk.sentiment(["It broke"])
    assert settings() == before
    assert before[1] == pa.supported_memory_backends()[0]
