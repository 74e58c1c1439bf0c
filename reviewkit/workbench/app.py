"""`rk.Workbench`."""

import inspect
import locale
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import ipywidgets as widgets

from reviewkit import running
from reviewkit.errors import Cancelled, LoadError
from reviewkit.flow import router
from reviewkit.flow.ask import Conversation
from reviewkit.flow.public import callable_agent, prepared, registry
from reviewkit.flow.report import report
from reviewkit.llm.settings import without_keys
from reviewkit.render.html import bundles
from reviewkit.result import Result
from reviewkit.reviews.load import load
from reviewkit.reviews.view import Reviews
from reviewkit.wording import Wording
from reviewkit.workbench.controls import Options, button, call_text, field, message, row, show
from reviewkit.workbench.data_panel import DataPanel
from reviewkit.workbench.model_panel import ModelPanel
from reviewkit.workbench.result_panel import ResultPanel
from reviewkit.workbench.screen import Screen
from reviewkit.writing.rules import channels

Publish = Callable[[Callable[[], None]], None]


class Workbench(widgets.VBox):
    """Load, filter, analyse, ask and export by clicking. `.reviews` and `.result` hand on the view.

    `language` is that of the controls and the results. Without it, the controls follow the
    system's language and the results follow the reviews'.
    """

    def __init__(self, reviews: Any = None, language: str | None = None) -> None:
        chinese = (
            reviews.language == "zh"
            if isinstance(reviews, Reviews)
            else (locale.getlocale()[0] or "").startswith(("zh", "Chinese"))
        )
        self.say = say = Wording(language or ("zh" if chinese else "en"))
        self.language, self.code = language, ""
        self.result: Result | None = None
        self._loaded: Reviews | None = None
        self._loading: tuple[Any, ...] = ()
        self._conversation, self._asked = Conversation(), ""
        self._run, self._worker, self._turn = running.Run(), threading.Thread(), threading.RLock()

        self.data, self.model, self.tools, self.screen = (
            DataPanel(say, reviews, self.load),
            ModelPanel(say),
            ResultPanel(say),
            Screen(),
        )
        self.agent, self.options_box = field(widgets.Dropdown, say("workbench.agent")), row()
        self.run_button, self.stop_button = (
            button(say("workbench.run"), self.run, button_style="primary", icon="play"),
            button(say("workbench.stop"), self.stop, icon="stop"),
        )
        self.progress, self.status = (
            widgets.FloatProgress(max=1, layout={"width": "200px"}),
            widgets.HTML(),
        )
        self.question = widgets.Text(
            placeholder=say("workbench.question"),
            layout={"width": "540px"},
        )
        self.ask_button, self.route = (
            button(say("workbench.ask"), self.ask),
            field(widgets.Dropdown, say("workbench.route"), 250),
        )
        self.question.on_msg(
            lambda _, content, __: self.ask() if content.get("event") == "submit" else None
        )
        self.route.observe(self._rerouted, "value")
        self.agent.observe(lambda _: self._offer_options(), "value")
        settings = widgets.Accordion(
            [self.data.columns_box, self.data.filters_box, self.model.box],
            titles=[say(f"workbench.{name}") for name in ("columns", "filters", "model")],
        )
        parts = [
            row(self.data.dataset, self.data.upload),
            self.data.card,
            settings,
            row(self.agent, self.run_button, self.stop_button, self.progress),
            self.options_box,
            row(self.question, self.ask_button, self.route),
            self.status,
        ]
        self.controls = widgets.VBox(parts, layout={"max_width": "940px", "grid_gap": "6px"})
        super().__init__([self.controls, self.screen.output, self.tools.box])
        show(self.route, False)
        self._list_agents()
        self.load()

    def _ipython_display_(self) -> None:
        from IPython.display import display

        self._list_agents()
        # Without a kernel a widget shows as its text form, which is only noise.
        display(self.controls._repr_mimebundle_() | {"text/plain": ""}, raw=True)
        self.screen.open()
        display(self.tools.box._repr_mimebundle_() | {"text/plain": ""}, raw=True)

    @property
    def reviews(self) -> Reviews | None:
        """The reviews as loaded and filtered."""
        if self._loaded is None:
            self.wait()
        return None if self._loaded is None else self._loaded.where(**self.data.conditions)

    def wait(self, timeout: float | None = None) -> None:
        """Block until the work in hand is finished."""
        if self._worker.is_alive():
            self._worker.join(timeout)

    def _list_agents(self) -> None:
        chosen = self.agent.value or "summary"
        self.agent.options = [
            *((agent.title(self.say), name) for name, agent in registry.AGENTS.items()),
            (self.say("report.title"), "report"),
        ]
        self.agent.value = chosen

    def _offer_options(self) -> None:
        parameters = (
            dict(list(inspect.signature(report).parameters.items())[1:])
            if self.agent.value in ("report", None)
            else registry.find(self.agent.value).options
        )
        choices: dict[str, list[str]] = {"channel": channels(), "focus": [], "by": []}
        if loaded := self._loaded:
            choices["focus"] = list(
                dict.fromkeys(
                    str(name)
                    for column in ("brand", "product")
                    for name in loaded.column(column, loaded.counted).value_counts().index[:500]
                )
            )
            choices["by"] = [
                name
                for name, column in loaded.source.frame.iloc[:5000, 4:].items()
                if name != "flag" and 1 < column.nunique() < 500
            ]
        self.options = Options(parameters, choices, self.say)
        self.options_box.children = list(self.options.controls.values())

    def _busy(self, busy: bool, text: str = "", failed: bool = False) -> None:
        self.stop_button.disabled, self.progress.value, self.status.value = (
            not busy,
            0.05,
            message(text, failed),
        )
        show(self.progress, busy)

    def _start(self, job: Callable[[Publish], object]) -> None:
        """Work in the background. Only the newest run may change what is shown."""

        def publish(change: Callable[[], None]) -> None:
            with self._turn:
                if not run.stop.is_set():
                    change()

        def work() -> None:
            problem = ""
            try:
                with running.within(run):
                    job(publish)
            except Cancelled:
                pass
            except Exception as error:
                problem = without_keys(
                    str(error)
                    if isinstance(error, ValueError)
                    else self.say("notes.failed", error=f"{type(error).__name__}: {error}")
                )
            publish(lambda: self._busy(False, problem, failed=True))

        with self._turn:
            self._run.stop.set()
            self._run = run = running.Run(
                on_progress=lambda done: publish(lambda: setattr(self.progress, "value", done))
            )
            self._busy(True, self.say("workbench.working"))
            self._worker = threading.Thread(target=work, daemon=True)
            self._worker.start()

    def stop(self) -> None:
        with self._turn:
            self._run.stop.set()
            self._busy(False, self.say("workbench.stopped"))

    def _view(self, publish: Publish) -> tuple[Reviews, str]:
        """The filtered reviews, loaded if the choice has changed, and the code that gives them."""
        source, options, loaded = self.data.source, self.data.load_options, self._loaded
        if loaded is None or self._loading != (self.data.dataset.value, options):
            wanted = self.data.dataset.value, options
            try:
                loaded = prepared(
                    source if isinstance(source, Reviews) else load(source, **options),
                    self.language,
                )
            except LoadError as error:
                headers = error.headers
                publish(lambda: self.data.offer_columns(headers, {}) if headers else None)
                raise
            publish(lambda: self._take(loaded, wanted))
            running.checkpoint()
        view = loaded.where(**self.data.conditions)
        opening = (
            call_text(
                "rk.load",
                repr(self.data.dataset.value) if self.data.dataset.value else "reviews",
                **options,
            )
            if not isinstance(source, Reviews)
            else "reviews"
        )
        return (
            view,
            f"import reviewkit as rk\n\nreviews = {'.'.join([opening, *view.filters[len(loaded.filters) :]])}\n",
        )

    def _take(self, loaded: Reviews, wanted: tuple[Any, ...]) -> None:
        self._loaded, self._loading, self._conversation = (
            loaded,
            wanted,
            Conversation(language=self.language),
        )
        self.data.loaded(loaded)
        self._offer_options()

    def _show(self, result: Result, code: str) -> None:
        self.result, self.code = result, code
        self.screen.show(bundles(result))
        self.tools.offer(result, code)

    def load(self) -> None:
        with self._turn:
            self._loaded, self.result, self.data.card.value = None, None, ""
            self.screen.show([])
            show(self.tools.box, False)
            self._start(self._view)

    def run(self) -> None:
        """Run the chosen agent, as the Run button does."""
        name, controls = self.agent.value, self.options

        def job(publish: Publish) -> None:
            options: dict[str, Any] = controls.values | (
                {"language": self.language} if self.language else {}
            )
            view, code = self._view(publish)
            finished: list[Result] = []

            def show_early(section: Result) -> None:
                finished.append(section)
                publish(
                    lambda: self.screen.show([bundles(part, inner=True)[0] for part in finished])
                )

            result = (
                report(view, on_result=show_early, **options)
                if name == "report"
                else callable_agent(name)(view, **options)
            )
            publish(
                lambda: self._show(result, code + call_text(f"rk.{name}", "reviews", **options))
            )

        self._asked = ""
        show(self.route, False)
        self._start(job)

    def ask(self, route: str | None = None) -> None:
        """Answer the question in the box, a sentence at a time."""
        question, sentences = self._asked if route else self.question.value.strip(), list[str]()

        def job(publish: Publish) -> None:
            def stream(sentence: str) -> None:
                sentences.append(sentence)
                publish(lambda: setattr(self.status, "value", message("\n".join(sentences))))

            view, code = self._view(publish)
            conversation = replace(self._conversation, reviews=view)
            answer = conversation.ask(question, route=route, on_sentence=stream)

            def finish() -> None:
                self._conversation, self._asked = conversation, ""
                self.route.options = router.routes()
                self.route.value = answer.routed_to
                self._asked = question
                show(self.route, True)
                self._show(
                    answer, code + (answer.code or call_text("rk.ask", repr(question), "reviews"))
                )

            publish(finish)

        if question:
            self._start(job)

    def _rerouted(self, change: Any) -> None:
        if self._asked and change["new"]:
            self.ask(change["new"])
