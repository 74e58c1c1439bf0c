"""`rk.Workbench`."""

import inspect
import locale
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import ipywidgets as widgets

from reviewkit.agents.scope import labels
from reviewkit.asking import router
from reviewkit.asking.ask import Conversation
from reviewkit.errors import Cancelled, LoadError
from reviewkit.flow.public import prepared, registry
from reviewkit.flow.public import run as run_named
from reviewkit.flow.report import report
from reviewkit.llm.settings import without_keys
from reviewkit.render.html import bundles
from reviewkit.result import Result
from reviewkit.reviews.filters import as_calls
from reviewkit.reviews.load import load
from reviewkit.reviews.view import Reviews
from reviewkit.running import Run, checkpoint, within
from reviewkit.wording import Wording
from reviewkit.workbench.controls import Options, button, call_text, field, message, row, show
from reviewkit.workbench.data_panel import DataPanel
from reviewkit.workbench.model_panel import ModelPanel
from reviewkit.workbench.result_panel import ResultPanel
from reviewkit.workbench.screen import Screen
from reviewkit.writing.rules import channels

Publish = Callable[[Callable[[], None]], None]


def _default_language(reviews: Any) -> str:
    if isinstance(reviews, Reviews):
        chinese = reviews.language == "zh"
    else:
        system_language = locale.getlocale()[0] or ""
        chinese = system_language.startswith(("zh", "Chinese"))
    return "zh" if chinese else "en"


def _focus_choices(loaded: Reviews) -> list[str]:
    names = [
        str(name)
        for column in ("brand", "product")
        for name in labels(loaded, column).value_counts().index[:500]
    ]
    return list(dict.fromkeys(names))


def _grouping_choices(loaded: Reviews) -> list[str]:
    return [
        name
        for name, column in loaded.frame.iloc[:5000, 4:].items()
        if name != "flag" and 1 < column.nunique() < 500
    ]


class Workbench(widgets.VBox):
    """Load, filter, analyse, ask and export by clicking, in a notebook.

    Put it on the last line of a cell to show it.

    Parameters
    ----------
    reviews : Reviews, or anything that `rk.load` takes, optional
        The reviews to start with; by default, a built-in sample. You can choose or upload
        others in the workbench.
    language : {"en", "zh"}, optional
        The language of the controls and the results. Without it, the results follow the
        reviews. So do the controls if the reviews are already loaded; otherwise they follow
        the system's language.

    Attributes
    ----------
    reviews : Reviews or None
        The reviews as loaded and filtered, to carry on with in another cell.
    result : Result or None
        The result that is shown.
    code : str
        The Python code that gives that result.

    Examples
    --------
    >>> import reviewkit as rk
    >>> bench = rk.Workbench(rk.load("sample-en"), language="en")
    >>> bench.wait()  # the work is done in the background
    >>> bench.run()  # as a click on Run does
    >>> bench.wait()
    >>> bench.result.agent
    'summary'
    >>> print(bench.code.splitlines()[-1])
    rk.summary(reviews, language='en')
    """

    def __init__(self, reviews: Any = None, language: str | None = None) -> None:
        self.say = Wording(language or _default_language(reviews))
        self.language = language
        self.code = ""
        self.result: Result | None = None
        self._loaded: Reviews | None = None
        self._loading: tuple[Any, ...] = ()  # the data set and the options that gave `_loaded`
        self._conversation = Conversation()
        self._asked = ""  # the question that a change of route asks again
        self._run = Run()
        self._worker = threading.Thread()
        self._turn = threading.RLock()

        self.data = DataPanel(self.say, reviews, self.load)
        self.model = ModelPanel(self.say)
        self.tools = ResultPanel(self.say)
        self.screen = Screen()
        self._make_run_controls()
        self._make_question_controls()
        self.controls = self._arranged_controls()
        super().__init__([self.controls, self.screen.output, self.tools.box])
        self._list_agents()
        self.load()

    def _make_run_controls(self) -> None:
        say = self.say
        self.agent = field(widgets.Dropdown, say("workbench.agent"))
        self.agent.observe(lambda _: self._offer_options(), "value")
        self.options_box = row()
        self.run_button = button(
            say("workbench.run"), self.run, button_style="primary", icon="play"
        )
        self.stop_button = button(say("workbench.stop"), self.stop, icon="stop")
        self.progress = widgets.FloatProgress(max=1, layout={"width": "200px"})
        self.status = widgets.HTML()

    def _make_question_controls(self) -> None:
        say = self.say
        self.question = widgets.Text(
            placeholder=say("workbench.question"), layout={"width": "540px"}
        )
        self.question.on_msg(self._ask_on_enter)
        self.ask_button = button(say("workbench.ask"), self.ask)
        self.route = field(widgets.Dropdown, say("workbench.route"), 250)
        self.route.observe(self._rerouted, "value")
        show(self.route, False)

    def _arranged_controls(self) -> Any:
        settings = widgets.Accordion(
            [self.data.columns_box, self.data.filters_box, self.model.box],
            titles=[self.say(f"workbench.{name}") for name in ("columns", "filters", "model")],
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
        return widgets.VBox(parts, layout={"max_width": "940px", "grid_gap": "6px"})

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
        if self.agent.value in ("report", None):
            parameters = dict(inspect.signature(report).parameters)
            del parameters["reviews"]
        else:
            parameters = dict(registry.find(self.agent.value).options)
        choices: dict[str, list[str]] = {"channel": channels(), "focus": [], "by": []}
        if loaded := self._loaded:
            choices["focus"] = _focus_choices(loaded)
            choices["by"] = _grouping_choices(loaded)
        self.options = Options(parameters, choices, self.say)
        self.options_box.children = list(self.options.controls.values())

    def _busy(self, busy: bool, text: str = "", failed: bool = False) -> None:
        self.stop_button.disabled = not busy
        self.progress.value = 0.05
        self.status.value = message(text, failed)
        show(self.progress, busy)

    def _explain(self, error: Exception) -> str:
        """A ValueError is worded for the analyst already. Any other is a failure of ours."""
        if isinstance(error, ValueError):
            return str(error)
        return self.say("notes.failed", error=f"{type(error).__name__}: {error}")

    def _start(self, job: Callable[[Publish], object]) -> None:
        """Work in the background. Only the newest run may change what is shown."""

        def publish(change: Callable[[], None]) -> None:
            with self._turn:
                if not run.stop.is_set():
                    change()

        def show_progress(done: float) -> None:
            publish(lambda: setattr(self.progress, "value", done))

        def work() -> None:
            problem = ""
            try:
                with within(run):
                    job(publish)
            except Cancelled:
                pass
            except Exception as error:
                problem = without_keys(self._explain(error))
            publish(lambda: self._busy(False, problem, failed=True))

        with self._turn:
            self._run.stop.set()
            run = Run(on_progress=show_progress)
            self._run = run
            self._busy(True, self.say("workbench.working"))
            self._worker = threading.Thread(target=work, daemon=True)
            self._worker.start()

    def stop(self) -> None:
        with self._turn:
            self._run.stop.set()
            self._busy(False, self.say("workbench.stopped"))

    def _view(self, publish: Publish) -> tuple[Reviews, str]:
        """The filtered reviews, loaded if the choice has changed, and the code that gives them."""
        source = self.data.source
        options = self.data.load_options
        loaded = self._loaded
        wanted = (self.data.dataset.value, options)
        if loaded is None or self._loading != wanted:
            loaded = self._read(source, options, publish)
            publish(lambda: self._take(loaded, wanted))
            checkpoint()
        view = loaded.where(**self.data.conditions)
        added_filters = as_calls(view.filters[len(loaded.filters) :])
        expression = ".".join([self._loading_code(source, options), *added_filters])
        return view, f"import reviewkit as rk\n\nreviews = {expression}\n"

    def _read(self, source: Any, options: dict[str, Any], publish: Publish) -> Reviews:
        try:
            reviews = (
                source
                if isinstance(source, Reviews)
                else load(source, language=self.language, **options)
            )
        except LoadError as error:
            headers = error.headers
            if headers:  # the analyst may know which column is which
                publish(lambda: self.data.offer_columns(headers, {}))
            raise
        return prepared(reviews, self.language)

    def _loading_code(self, source: Any, options: dict[str, Any]) -> str:
        if isinstance(source, Reviews):
            return "reviews"
        name = self.data.dataset.value
        return call_text("rk.load", repr(name) if name else "reviews", **options)

    def _take(self, loaded: Reviews, wanted: tuple[Any, ...]) -> None:
        self._loaded = loaded
        self._loading = wanted
        self._conversation = Conversation(language=self.language)
        self.data.loaded(loaded)
        self._offer_options()

    def _show(self, result: Result, code: str) -> None:
        self.result = result
        self.code = code
        self.screen.show(bundles(result))
        self.tools.offer(result, code)

    def _show_sections(self, sections: list[Result]) -> None:
        self.screen.show([bundles(section, inner=True)[0] for section in sections])

    def load(self) -> None:
        with self._turn:
            self._loaded = None
            self.result = None
            self.data.card.value = ""
            self.screen.show([])
            show(self.tools.box, False)
            self._start(self._view)

    def run(self) -> None:
        """Run the chosen agent, as the Run button does."""
        name = self.agent.value
        controls = self.options

        def job(publish: Publish) -> None:
            options = controls.values
            if self.language:
                options["language"] = self.language
            view, code = self._view(publish)
            finished: list[Result] = []

            def show_early(section: Result) -> None:
                finished.append(section)
                publish(lambda: self._show_sections(finished))

            if name == "report":
                result = report(view, on_result=show_early, **options)
            else:
                result = run_named(name, view, **options)
            code += call_text(f"rk.{name}", "reviews", **options)
            publish(lambda: self._show(result, code))

        self._asked = ""
        show(self.route, False)
        self._start(job)

    def ask(self, route: str | None = None) -> None:
        """Answer the question in the box, a sentence at a time."""
        question = self._asked if route else self.question.value.strip()
        sentences: list[str] = []

        def job(publish: Publish) -> None:
            def stream(sentence: str) -> None:
                sentences.append(sentence)
                publish(lambda: setattr(self.status, "value", message("\n".join(sentences))))

            view, code = self._view(publish)
            conversation = replace(self._conversation, reviews=view)
            answer = conversation.ask(question, route=route, on_sentence=stream)
            code += answer.code or call_text("rk.ask", repr(question), "reviews")

            def finish() -> None:
                self._conversation = conversation
                self._show_route(question, answer.routed_to)
                self._show(answer, code)

            publish(finish)

        if question:
            self._start(job)

    def _show_route(self, question: str, route: str) -> None:
        self._asked = ""  # or setting the dropdown would ask the question again
        self.route.options = router.routes()
        self.route.value = route
        self._asked = question
        show(self.route, True)

    def _ask_on_enter(self, _widget: Any, content: dict[str, Any], _buffers: Any) -> None:
        if content.get("event") == "submit":
            self.ask()

    def _rerouted(self, change: Any) -> None:
        if self._asked and change["new"]:
            self.ask(change["new"])
