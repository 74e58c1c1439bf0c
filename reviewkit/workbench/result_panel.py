"""What the analyst does with a result: read its reviews, edit its copy, see its code, export it."""

import base64
import json
import threading
from functools import partial
from typing import Any

import ipywidgets as widgets
import numpy as np

from reviewkit.agents.evidence import quote
from reviewkit.export import FORMATS
from reviewkit.render.html import fragment
from reviewkit.result import Finding, Result
from reviewkit.reviews.source import full_text
from reviewkit.saving import write_atomically
from reviewkit.wording import Wording, shorten
from reviewkit.workbench.controls import button, field, in_background, message, row, show
from reviewkit.writing.rules import check_copy

PAGE = 8
_LARGEST_DOWNLOAD = 40_000_000
_EXPORTS = {".html": "HTML", ".xlsx": "Excel", ".md": "Markdown", ".json": "JSON"}


class EvidencePanel:
    """The reviews behind any finding, paged and searchable, with the clause marked."""

    def __init__(self, say: Wording) -> None:
        self.say, self.page = say, 0
        self.result: Result | None = None
        self.finding = field(widgets.Dropdown, say("workbench.evidence"), 540)
        self.search = widgets.Text(placeholder=say("workbench.search"), layout={"width": "170px"})
        self.position, self.reviews = widgets.Label(), widgets.HTML()
        self.previous, self.next = (
            button("‹", lambda: self.turn(self.page - 1)),
            button("›", lambda: self.turn(self.page + 1)),
        )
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
        self.finding.index, self.search.value = 0, ""
        self.turn(0)
        show(self.box, bool(findings))

    def turn(self, page: int) -> None:
        finding: Finding | None = self.finding.value
        for control in (self.search, self.previous, self.next, self.position, self.reviews):
            show(control, finding is not None)
        if finding is None or self.result is None:
            return
        ids, places = np.array(finding.ids), np.arange(len(finding.ids))
        if words := self.search.value.strip():
            places = places[
                full_text(self.result.data.loc[ids, ["title", "text"]]).str.contains(
                    words, case=False, regex=False
                )
            ]
        self.page = min(max(page, 0), max(len(places) - 1, 0) // PAGE)
        shown = places[self.page * PAGE :][:PAGE]
        rows, spans = (
            self.result.data.loc[ids[shown]],
            finding.spans[shown].tolist() if len(finding.spans) else [(0, 0)] * len(shown),
        )
        quotes = [
            quote(text, id, start, end, rating, context=1500)
            for text, id, (start, end), rating in zip(
                full_text(rows), rows.id, spans, rows.rating, strict=True
            )
        ]
        self.reviews.value = fragment("quotes", items=quotes)
        self.position.value = self.say(
            "workbench.page",
            first=self.page * PAGE + bool(len(shown)),
            last=self.page * PAGE + len(shown),
            total=len(places),
        )
        self.previous.disabled, self.next.disabled = (
            self.page == 0,
            (self.page + 1) * PAGE >= len(places),
        )


class CopyPanel:
    """Edit a line of copy, check it again, and copy it."""

    def __init__(self, say: Wording) -> None:
        self.say = say
        self.result: Result | None = None
        self.line = field(widgets.Dropdown, say("workbench.edit_copy"), 540)
        self.text = widgets.Textarea(rows=3, layout={"width": "540px"})
        self.copier, self.verdict = widgets.HTML(), widgets.HTML()
        self.recheck = button(say("workbench.recheck"), self.check)
        self.line.observe(self._chosen, "index")
        self.text.observe(self._edited, "value")
        self.box = widgets.VBox(
            [self.line, row(self.text, self.recheck, self.copier), self.verdict]
        )

    def offer(self, result: Result) -> None:
        self.result = next(
            (part for part in (result, *result.sections) if "channel" in part.extras), None
        )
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
        self.copier.value, self.verdict.value = (
            fragment("copier", text=self.text.value, label=self.say("workbench.copy")),
            "",
        )

    def check(self) -> None:
        if self.result:
            try:
                self.verdict.value = check_copy(
                    self.text.value,
                    self.result.extras["channel"],
                    piece=self.line.value[0],
                    evidence=self.result,
                    language=self.say.language,
                )._repr_html_()
            except ValueError as error:
                self.verdict.value = message(str(error), failed=True)


class ResultPanel:
    def __init__(self, say: Wording) -> None:
        self.say = say
        self.result: Result | None = None
        self.evidence, self.copy = EvidencePanel(say), CopyPanel(say)
        self.code, self.link, self.script = (
            widgets.HTML(),
            widgets.HTML(),
            widgets.Output(layout={"display": "none"}),
        )
        self.toggle = widgets.ToggleButton(
            description=say("workbench.show_code"), layout={"width": "auto"}
        )
        self.toggle.observe(lambda change: show(self.code, change["new"]), "value")
        self.exports = {
            suffix: button(
                label,
                partial(in_background, self.export, suffix),
                icon="download",
            )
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
        self.result, self.link.value, self.script.outputs = result, "", ()
        self.code.value = fragment("code", text=code)
        self.evidence.offer(result)
        self.copy.offer(result)
        show(self.box, True)

    def export(self, suffix: str) -> None:
        if (result := self.result) is None:
            return
        self.link.value = message(self.say("workbench.working"))
        try:
            name, content = (
                f"{result.agent}-{result.provenance.get('run', '')}{suffix}",
                FORMATS[suffix](result),
            )
            if len(content) > _LARGEST_DOWNLOAD:
                self.link.value = message(
                    self.say("workbench.saved", name=write_atomically(name, content).name)
                )
                return
        except Exception as error:  # a thread's traceback would show nowhere
            self.link.value = message(str(error), failed=True)
            return
        address = f"data:application/octet-stream;base64,{base64.b64encode(content).decode()}"
        click = f"Object.assign(document.createElement('a'), {json.dumps({'href': address, 'download': name})}).click()"
        self.script.outputs = (
            {
                "output_type": "display_data",
                "data": {"application/javascript": click},
                "metadata": {},
            },
        )
        self.link.value = message(self.say("workbench.download", name=name))
        # Left in place, the script would run again whenever the page is redrawn.
        threading.Timer(5, lambda: setattr(self.script, "outputs", ())).start()
