import json
import threading
from pathlib import Path

import pandas as pd
import pytest

import reviewkit as rk
from reviewkit.workbench.data_panel import keep_upload


def run(bench, agent, **options):
    bench.agent.value = agent
    for name, value in options.items():
        bench.options.controls[name].value = value
    bench.run_button.click()
    bench.wait()
    return bench.result


@pytest.fixture
def bench():
    made = rk.Workbench(language="en")
    made.wait()
    return made


def test_the_shown_code_reproduces_the_view(bench):
    bench.data.filters["brand"].value, bench.data.filters["contains"].value = "Orvik", "battery"
    result = run(bench, "topics", k="4")
    *setup, last = bench.code.splitlines()
    scope = {}
    exec("\n".join(setup), scope)
    assert eval(last, scope).headline == result.headline
    assert scope["reviews"].frame.equals(bench.reviews.frame)
    assert (
        result.headline.split(";")[0] == "4 topics"
        and "4 topics" in bench.screen.output.outputs[0]["data"]["text/html"]
    )


def test_errors_show_in_place(bench):
    run(bench, "topics", k="many")
    assert "is not a number" in bench.status.value
    assert run(bench, "summary").status == "done" and bench.status.value == ""


def test_a_late_result_never_replaces_a_newer_one():
    release, entered = threading.Event(), threading.Event()

    @rk.agent
    def slow(reviews):
        entered.set()
        release.wait(10)
        return "late"

    bench = rk.Workbench(language="en")
    bench.wait()
    bench.agent.value = "slow"
    bench.run()
    first = bench._worker
    assert entered.wait(5)
    run(bench, "summary")
    release.set()
    first.join()
    assert bench.result.agent == "summary"


def test_columns_can_be_corrected_even_when_none_was_found():
    pd.DataFrame({"code": ["north", "east", "west"], "n": [71, 82, 93]}).to_csv(
        "odd.csv", index=False
    )
    bench = rk.Workbench("odd.csv", language="zh")
    bench.wait()
    assert "odd.csv" in bench.status.value and "评论" in bench.status.value
    bench.data.reading["text"].value = "code"
    bench.wait()
    assert bench.reviews.columns == {"text": "code"} and "评论文字" in bench.data.card.value


def test_evidence_is_paged_and_searched(bench):
    finding = run(bench, "drivers").findings[0]
    panel = bench.tools.evidence
    panel.finding.value = finding
    panel.next.click()
    assert panel.position.value == f"9–16 of {len(finding.ids)}"
    panel.search.value = "my dad"
    assert panel.position.value.endswith(
        f"of {bench.result.evidence(finding).text.str.contains('my dad').sum()}"
    )


def test_copy_is_edited_and_rechecked(bench):
    run(bench, "marketing", focus="Orvik")
    panel = bench.tools.copy
    panel.text.value = "Loved by 99% of buyers"
    panel.recheck.click()
    assert "matches no figure" in panel.verdict.value and "Loved by 99%" in panel.copier.value


def test_the_route_is_shown_and_can_be_changed(bench):
    bench.question.value = "what do buyers complain about?"
    bench.ask_button.click()
    bench.wait()
    assert bench.route.value == "sentiment" and not Path("reviewkit-routes.json").exists()
    bench.route.value = "drivers"
    bench.wait()
    assert bench.result.routed_to == "drivers"


def test_the_connection_is_tested_and_the_key_leaves_the_widgets(bench, server):
    panel, server.replies = bench.model, [401, {"route": "small_talk"}]
    panel.provider.value, panel.name.value, panel.address.value, panel.key.value = (
        "compatible",
        "m",
        server.address,
        server.key,
    )
    panel.connect()
    assert "refused the key" in panel.status.value
    panel.connect()
    assert "m answered" in panel.status.value and server.key in json.dumps(server.headers)
    assert server.key not in json.dumps(bench.get_manager_state(), default=str)


def test_an_upload_overwrites_nothing():
    paths = [keep_upload("../a.csv", content) for content in (b"one", b"two", b"one")]
    assert [path.as_posix() for path in paths] == [
        "data/mine/a.csv",
        "data/mine/2-a.csv",
        "data/mine/a.csv",
    ]
