import threading

import pandas as pd
import pytest
from scripted_server import narrative, restate_first, sent_data

import reviewkit as rk
from reviewkit import running
from reviewkit.flow.scheduler import schedule


def run(reviews, *names, **options):
    return {
        result.agent: result
        for result in schedule(reviews, {name: {} for name in names}, **options)
    }


def test_independent_agents_run_together_and_a_shared_need_once(english):
    meeting, runs = threading.Barrier(2, timeout=5), []

    @rk.agent
    def base(reviews):
        runs.append(1)
        return "shared"

    @rk.agent(needs=["base"], version=3)
    def left(reviews, base):
        return f"{base.headline} {meeting.wait() < 2}"

    @rk.agent(needs=["base"])
    def right(reviews, base):
        return f"{base.headline} {meeting.wait() < 2}"

    with running.within(running.Run(id="run-1")):
        results = run(english, "left", "right")
    assert (results["left"].headline, results["right"].headline, runs) == (
        "shared True",
        "shared True",
        [1],
    )
    assert (results["left"].provenance["run"], results["left"].provenance["agent_version"]) == (
        "run-1",
        3,
    )


def test_a_failure_or_a_timeout_takes_nothing_else_down(english):
    release = threading.Event()

    @rk.agent
    def broken(reviews):
        raise KeyError("oops")

    @rk.agent(needs=["broken"])
    def dependent(reviews, broken):
        return "never"

    @rk.agent(timeout=0.2)
    def stuck(reviews):
        release.wait(20)

    brief = rk.report(english)
    release.set()
    table = brief.tables["sections"].set_index("agent")
    assert (brief.status, set(table.index[table.status == "failed"])) == (
        "partial",
        {"broken", "dependent", "stuck"},
    )
    assert ("oops" in table.headline["dependent"], "Timed out" in table.headline["stuck"]) == (
        True,
        True,
    )
    with pytest.raises(KeyError, match="oops"):
        rk.broken(english)


def test_finished_results_come_while_others_wait_and_stop_ends_those(english):
    release = threading.Event()

    @rk.agent
    def slow(reviews):
        release.wait(20)

    with running.within(running.Run()) as current:
        results = schedule(english, {"slow": {}, "summary": {}})
        assert next(results).agent == "summary"
        current.stop.set()
        assert "Stopped" in next(results).headline
    release.set()


def test_agents_that_need_each_other_are_refused(english):
    @rk.agent(needs=["hen"])
    def egg(reviews, hen): ...

    @rk.agent(needs=["egg"])
    def hen(reviews, egg): ...

    with pytest.raises(ValueError, match="need each other"):
        rk.egg(english)


def test_registering_a_function_puts_it_everywhere(english):
    @rk.agent
    def returns(reviews):
        """Who sends the product back."""
        return "Few come back.", pd.DataFrame({"count": [3]})

    assert rk.returns(english).tables["result1"]["count"].item() == 3
    assert rk.ask("show me the returns", english).text == "Few come back."
    assert rk.report(english).sections[-1].headline == "Few come back."
    bench = rk.Workbench(english)
    bench.wait()
    assert ("Returns", "returns") in bench.agent.options


def test_the_brief_ranks_actions_with_evidence_and_doubts(sample):
    brief = rk.report(sample, focus=sample.frame.brand[0])
    actions = [item for item in brief.findings if item.kind == "action"]
    assert (brief.status, len(brief.sections)) == ("done", 9)
    assert actions and all(
        len(brief.evidence(item)) and item.figures["against"] for item in actions
    )


def test_templates_choose_the_sections_and_the_period(english):
    brief = rk.report(english, template="defects", since="2026-06-24")
    assert [part.agent for part in brief.sections] == ["alerts", "points", "drivers", "sentiment"]
    assert len(brief.sections[1].data) < 100 and len(brief.sections[0].data) == 5000
    assert rk.report(english, focus="Nobody").status == "needs_input"


def test_a_finding_whose_evidence_does_not_add_up_is_left_out(english):
    @rk.agent
    def careless(reviews):
        return rk.Result(
            "Hm", findings=[rk.Finding("Nine reviews", figures={"count": 9}, ids=[1, 2])]
        )

    brief = rk.report(english)
    assert brief.sections[-1].findings == () and "did not add up" in brief.notes[-1]


def test_the_team_has_two_review_rounds_at_most(english, server):
    server.replies = [narrative(("It is 12345 reviews.", ["F1"]))]
    brief = rk.report(english, template="defects", writers="team")
    assert (brief.credit.writer, brief.trace.step.eq("call").sum()) == ("team", 3 * 4)
    assert "12345" not in brief._repr_html_()


@pytest.mark.parametrize("cause", ["failure", "budget"])
def test_the_team_falls_back_to_one_writer(english, server, cause):
    if cause == "budget":
        rk.use_model("scripted", base_url=server.address, max_calls=2)
    else:
        server.replies = [
            lambda body: "prose" if "style" in sent_data(body) else restate_first(body)
        ]
    brief = rk.report(english, template="defects", writers="team")
    assert (brief.credit.writer, "single writer" in brief.notes[-1]) == ("model", True)


def test_writers_are_compared(english, server):
    table = rk.compare_writers(english)
    assert table[["calls", "findings_covered"]].to_numpy().tolist() == [[0, 0], [1, 1], [4, 4]]
