"""What the analyst does with a result: read its reviews, edit its copy, see its code, export it."""

import base64
import json
import threading
from functools import partial
from typing import Any

import ipywidgets as widgets
import numpy as np

from reviewkit.content import Finding
from reviewkit.export import FORMATS
from reviewkit.render.html import fragment
from reviewkit.result import Result
from reviewkit.saving import write_atomically
from reviewkit.text.passages import Quote, full_text, quote
from reviewkit.wording import Wording, shorten
from reviewkit.workbench.controls import button, field, in_background, message, row, show
from reviewkit.writing.rules import check_copy

PAGE = 8
_LARGEST_DOWNLOAD = 40_000_000
_EXPORTS = {".html": "HTML", ".xlsx": "Excel", ".md": "Markdown", ".json": "JSON"}


def _places_with(words: str, result: Result, finding: Finding) -> np.ndarray:
    """The places in `finding.ids` of the reviews that hold these words."""
    places = np.arange(len(finding.ids))
    if not words:
        return places
    texts = full_text(result.rows_of(finding.ids))
    return places[texts.str.contains(words, case=False, regex=False)]


def _quotes(result: Result, finding: Finding, places: np.ndarray) -> list[Quote]:
    rows = result.rows_of([finding.ids[place] for place in places])
    spans = finding.spans[places].tolist() if len(finding.spans) else [(0, 0)] * len(places)
    return [
        quote(text, id, start, end, rating, context=1500)
        for text, id, (start, end), rating in zip(
            full_text(rows), rows.id, spans, rows.rating, strict=True
        )
    ]


class EvidencePanel:
    """The reviews behind any finding, paged and searchable, with the clause marked."""

    def __init__(self, say: Wording) -> None:
        self.say = say
        self.page = 0
        self.result: Result | None = None
        self.finding = field(widgets.Dropdown, say("workbench.evidence"), 540)
        self.search = widgets.Text(placeholder=say("workbench.search"), layout={"width": "170px"})
        self.position = widgets.Label()
        self.reviews = widgets.HTML()
        self.previous = button("‹", lambda: self.turn(self.page - 1))
        self.next = button("›", lambda: self.turn(self.page + 1))
        self.finding.observe(lambda _: self.turn(0), "index")
        self.search.observe(lambda _: self.turn(0), "value")
        pager = widgets.HBox([self.previous, self.next, self.position])
        self.box = widgets.VBox([row(self.finding, self.search, pager), self.reviews])

    def offer(self, result: Result) -> None:
        self.result = result
        findings = [
            item for part in (result, *result.sections) for item in part.findings if item.ids
        ]
        self.finding.options = [
            (self.say("workbench.none"), None),
            *((shorten(item.text, 110), item) for item in findings),
        ]
        self.finding.index = 0
        self.search.value = ""
        self.turn(0)
        show(self.box, bool(findings))

    def turn(self, page: int) -> None:
        finding: Finding | None = self.finding.value
        for control in (self.search, self.previous, self.next, self.position, self.reviews):
            show(control, finding is not None)
        if finding is None or self.result is None:
            return
        places = _places_with(self.search.value.strip(), self.result, finding)
        last_page = max(len(places) - 1, 0) // PAGE
        self.page = min(max(page, 0), last_page)
        start = self.page * PAGE
        shown = places[start : start + PAGE]
        self.reviews.value = fragment("quotes", items=_quotes(self.result, finding, shown))
        self.position.value = self.say(
            "workbench.page",
            first=start + 1 if len(shown) else 0,
            last=start + len(shown),
            total=len(places),
        )
        self.previous.disabled = self.page == 0
        self.next.disabled = self.page == last_page


class CopyPanel:
    """Edit a line of copy, check it again, and copy it."""

    def __init__(self, say: Wording) -> None:
        self.say = say
        self.result: Result | None = None
        self.line = field(widgets.Dropdown, say("workbench.edit_copy"), 540)
        self.text = widgets.Textarea(rows=3, layout={"width": "540px"})
        self.copier = widgets.HTML()
        self.verdict = widgets.HTML()
        self.recheck = button(say("workbench.recheck"), self.check)
        self.line.observe(self._chosen, "index")
        self.text.observe(self._edited, "value")
        self.box = widgets.VBox(
            [self.line, row(self.text, self.recheck, self.copier), self.verdict]
        )

    def offer(self, result: Result) -> None:
        self.result = next((part for part in (result, *result.sections) if part.seller), None)
        lines = self.result.tables["copy"].itertuples() if self.result else ()
        self.line.options = [
            (f"{self.say.term(line.piece)}: {shorten(line.text, 70)}", (line.piece, line.text))
            for line in lines
        ]
        self.line.index = 0 if self.line.options else None
        self._chosen()
        show(self.box, bool(self.line.options))

    def _chosen(self, _: Any = None) -> None:
        self.text.value = self.line.value[1] if self.line.value else ""

    def _edited(self, _: Any) -> None:
        label = self.say("workbench.copy")
        self.copier.value = fragment("copier", text=self.text.value, label=label)
        self.verdict.value = ""

    def check(self) -> None:
        if not self.result or not self.result.seller:
            return
        try:
            problems = check_copy(
                self.text.value,
                self.result.seller.channel,
                piece=self.line.value[0],
                evidence=self.result,
                language=self.say.language,
            )
            self.verdict.value = problems._repr_html_()
        except ValueError as error:
            self.verdict.value = message(str(error), failed=True)


class ResultPanel:
    def __init__(self, say: Wording) -> None:
        self.say = say
        self.result: Result | None = None
        self.evidence = EvidencePanel(say)
        self.copy = CopyPanel(say)
        self.code = widgets.HTML()
        self.link = widgets.HTML()
        self.script = widgets.Output(layout={"display": "none"})
        self.toggle = widgets.ToggleButton(
            description=say("workbench.show_code"), layout={"width": "auto"}
        )
        self.toggle.observe(lambda change: show(self.code, change["new"]), "value")
        self.exports = {
            suffix: button(label, partial(in_background, self.export, suffix), icon="download")
            for suffix, label in _EXPORTS.items()
        }
        self.box = widgets.VBox(
            [
                self.evidence.box,
                self.copy.box,
                row(self.toggle, *self.exports.values(), self.link),
                self.code,
                self.script,
            ]
        )
        show(self.code, False)
        show(self.box, False)

    def offer(self, result: Result, code: str) -> None:
        self.result = result
        self.link.value = ""
        self.script.outputs = ()
        self.code.value = fragment("code", text=code)
        self.evidence.offer(result)
        self.copy.offer(result)
        show(self.box, True)

    def export(self, suffix: str) -> None:
        result = self.result
        if result is None:
            return
        self.link.value = message(self.say("workbench.working"))
        try:
            name = f"{result.agent}-{result.provenance.get('run', '')}{suffix}"
            content = FORMATS[suffix](result)
            if len(content) > _LARGEST_DOWNLOAD:
                path = write_atomically(name, content)
                self.link.value = message(self.say("workbench.saved", name=path.name))
                return
        except Exception as error:  # a thread's traceback would show nowhere
            self.link.value = message(str(error), failed=True)
            return
        self._download(name, content)

    def _download(self, name: str, content: bytes) -> None:
        """Have the browser click a link that holds the whole file."""
        address = f"data:application/octet-stream;base64,{base64.b64encode(content).decode()}"
        link = json.dumps({"href": address, "download": name})
        script = {
            "application/javascript": f"Object.assign(document.createElement('a'), {link}).click()"
        }
        self.script.outputs = ({"output_type": "display_data", "data": script, "metadata": {}},)
        self.link.value = message(self.say("workbench.download", name=name))
        # Left in place, the script would run again whenever the page is redrawn.
        threading.Timer(5, lambda: setattr(self.script, "outputs", ())).start()
