import threading
from pathlib import Path

import pandas as pd
import pytest
from pydantic_ai.models.test import TestModel as SchemaFiller
from scripted_server import DROP, ToolCall, narrative, restate_first, sent_data

import reviewkit as rk
from reviewkit.asking import classifier, router
from reviewkit.asking.steps import work_through
from reviewkit.llm import providers, settings
from reviewkit.running import Run, within


def test_routing_targets(english, chinese):
    """Model-labelled questions, written without sight of the router's examples."""
    questions = pd.read_csv(Path(__file__).with_name("questions.tsv"), sep="\t", quoting=3)
    routed = [
        rk.ask(text, english if text.isascii() else chinese).routed_to
        for text in questions.question
    ]
    right = (
        (questions.route == routed)
        .groupby(
            questions.route.where(questions.route.isin(["out_of_scope", "small_talk"]), "in_scope")
        )
        .mean()
    )
    assert right.in_scope >= 0.95 and right.out_of_scope >= 0.9 and right.small_talk >= 0.9


def test_the_cached_classifier_is_the_trained_one_and_damage_is_mended(tmp_path, monkeypatch):
    monkeypatch.setattr(classifier, "cache_folder", lambda: tmp_path)

    def chances():
        classifier._weights.cache_clear()
        return classifier.route_chances("what costs us stars", ())

    trained = chances()
    assert chances() == trained
    next(tmp_path.glob("router-*.npz")).write_bytes(b"PK\x03\x04 cut short")
    assert chances() == pytest.approx(trained)


def test_the_first_layer_does_not_touch_the_data():
    answers = [rk.ask(question, "no-such-file.csv") for question in ("hello", "明天会下雨吗")]
    assert [(answer.routed_to, answer.layer) for answer in answers] == [
        ("small_talk", 1),
        ("out_of_scope", 1),
    ]


def test_rivals_win_over_sentiment_and_the_answer_is_in_the_questions_language(english):
    answer = rk.ask("竞品的情感分析", english)
    assert (answer.routed_to, answer.layer, "领先" in answer.text) == ("competitor", 2, True)


def test_a_correction_is_kept_and_learned(english):
    question, similar = "give me the zorblat numbers", "zorblat numbers please"
    assert router.classify(similar).to != "needs"
    assert rk.ask(question, english, route="needs").routed_to == "needs"
    assert (rk.ask(question, english).routed_to, router.classify(similar).to) == ("needs", "needs")


def test_one_agent_stays_in_scope(english):
    assert (
        'agent="topics"'
        in rk.ask("show me a word cloud of the main topics", english, agent="marketing").text
    )
    assert rk.ask("write headlines for Orvik", english, agent="marketing").status == "done"
    assert "Listings, headlines" in rk.ask("what can you do?", agent="marketing").text
    answer = rk.ask("write some headlines", agent="marketing")
    assert (answer.status, "rk.load" in answer.text) == ("needs_input", True)
    with pytest.raises(ValueError, match="summary, sentiment"):
        rk.ask("hello", agent="nobody")


def test_the_model_takes_only_doubtful_routes(server):
    server.replies = [{"route": "alerts"}]
    assert router.second_opinion("q", router.Route("topics", 0.9)).to == "topics"
    assert router.second_opinion("q", router.Route("topics", 0.3)) == router.Route(
        "alerts", by="model"
    )


def test_checked_sentences_stream_before_the_reply_ends(english, server):
    heard, first, early = [], threading.Event(), []
    server.before_finish = lambda: early.append(first.wait(4))
    server.replies = [
        lambda body: narrative(
            (sent_data(body)["findings"][0]["text"], ["F1"]), ("It is 99% awful.", ["F2"])
        )
    ]
    answer = rk.ask(
        "what do buyers complain about?",
        english,
        on_sentence=lambda text: (heard.append(text), first.set()),
    )
    assert early == [True] and " ".join(heard) == answer.text and "99%" not in answer.text


def test_a_dropped_stream_shows_nothing_unchecked(english, server):
    server.replies, heard = [DROP], []
    answer = rk.ask("what do buyers complain about?", english, on_sentence=heard.append)
    assert answer.status == "partial" and heard and "Half a" not in "".join(heard)


STEPS = "first look at Orvik's reviews, then tell me what buyers complain about"


def test_a_question_of_several_steps_uses_typed_tools(english, server):
    server.replies = [
        ToolCall("shell"),
        ToolCall("filter", brand="Orvik"),
        ToolCall("search", words="late"),
        ToolCall("run_agent", agent="drivers"),
        "done",
        restate_first,
    ]
    answer = rk.ask(STEPS, english)
    tools = answer.trace.query("step == 'tool'")
    assert tools.status.tolist() == ["refused", "done", "done", "done"]
    assert all(name in tools.output.iloc[0] for name in ("filter", "search", "run_agent"))
    assert f"{len(english.where(brand='Orvik', contains='late'))} of" in answer.text


@pytest.mark.parametrize("provider", ["openai", "qwen", "gemini"])
def test_wrong_arguments_are_sent_back_and_only_valid_steps_are_kept(english, server, provider):
    rk.use_model("scripted", provider, base_url=server.address)
    server.replies = [
        ToolCall("filter", rating="low"),
        ToolCall("filter", brand="Sony"),
        ToolCall("search", words="late"),
        "done",
        restate_first,
    ]
    first = rk.ask(STEPS, english)
    assert first.trace.query("step == 'tool'").status.tolist() == ["refused", "refused", "done"]
    assert "rating" in server.requests[1]["messages"][-1]["content"]
    assert "response_format" not in server.requests[0]
    again = rk.ask(STEPS, english)
    assert again.trace.query("step == 'tool'").status.tolist() == ["refused", "done"]
    assert (again.text, len(server.requests)) == (first.text, 5)


def test_every_tool_runs_on_arguments_made_from_its_schema(english, server):
    providers.connect(settings.active(), "scripted").chat = SchemaFiller()
    with within(Run()) as run:
        work = work_through(STEPS, english, settings.active())
    tools = [step["input"].split()[0] for step in run.steps if step["step"] == "tool"]
    assert (tools, work.ended) == (["filter", "search", "run_agent"], "finished")


def test_six_steps_are_the_most(english, server):
    server.replies = [*(ToolCall("search", words=word) for word in "abcdefg"), restate_first]
    answer = rk.ask(STEPS, english)
    assert (answer.trace.step.eq("tool").sum(), "(steps)" in answer.notes[-1]) == (6, True)


def test_a_server_without_tools_still_words_the_answer(english, server):
    server.replies = [lambda body: 400 if "tools" in body else restate_first(body)]
    answer = rk.ask("what do buyers complain about, and then what do they dislike?", english)
    statuses = answer.trace.query("step == 'call'").status
    assert (statuses.iloc[0], statuses.iloc[-1]) == ("rejected", "valid")


def test_a_repeated_call_ends_the_loop(english, server):
    server.replies = [
        ToolCall("search", words="late"),
        ToolCall("search", words="late"),
        restate_first,
    ]
    answer = rk.ask(STEPS, english)
    assert "repeated" in answer.notes[-1] and "late" in answer.text


def test_a_spent_budget_ends_the_loop_with_what_is_known(english, server):
    rk.use_model("scripted", base_url=server.address, max_calls=1)
    server.replies = [ToolCall("search", words="late")]
    answer = rk.ask(STEPS, english)
    assert (len(server.requests), "late" in answer.text, "budget" in answer.notes[-1]) == (
        1,
        True,
        True,
    )
