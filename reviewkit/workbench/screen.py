"""Where results appear: in the cell's own outputs, which a saved notebook keeps and a widget's are not."""

from typing import Any
from uuid import uuid4

import ipywidgets as widgets

from reviewkit.render.html import Bundle

# JupyterLab folds a cell's outputs away after the fiftieth.
_SLOTS = 46


def _fitted(bundles: list[Bundle]) -> list[Bundle]:
    """Neighbouring texts share a slot. Past the last slot only texts are kept."""
    fitted: list[Bundle] = []
    for bundle in bundles:
        if fitted and "text/html" in bundle and "text/html" in fitted[-1]:
            fitted[-1] = fitted[-1] | {"text/html": fitted[-1]["text/html"] + bundle["text/html"]}
        elif len(fitted) < _SLOTS - 1 or "text/html" in bundle:
            fitted.append(bundle)
    return fitted


class Screen:
    """Until `open` is called, as inside another widget, results go to the `Output`."""

    def __init__(self) -> None:
        self.output = widgets.Output()
        self.shown: list[Bundle] = []
        self._prefix: str | None = None

    def _slot(self, number: int, update: bool) -> None:
        from IPython.display import display

        content: Any = self.shown[number] if number < len(self.shown) else {"text/html": ""}
        display(content, raw=True, display_id=f"{self._prefix}-{number}", update=update)

    def open(self) -> None:
        self._prefix = self._prefix or uuid4().hex
        for number in range(_SLOTS):
            self._slot(number, update=False)

    def show(self, bundles: list[Bundle]) -> None:
        before = self.shown
        self.shown = _fitted(bundles)
        if self._prefix is None:
            self.output.outputs = tuple(
                {"output_type": "display_data", "data": bundle, "metadata": {}}
                for bundle in self.shown
            )
            return
        for number in range(max(len(before), len(self.shown))):
            if before[number : number + 1] != self.shown[number : number + 1]:
                self._slot(number, update=True)
