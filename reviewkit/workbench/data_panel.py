"""Choose or upload reviews, correct their columns, and filter them."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from reviewkit.agents.scope import labels
from reviewkit.reviews.datasets import datasets
from reviewkit.reviews.view import Reviews
from reviewkit.saving import write_atomically
from reviewkit.wording import Wording
from reviewkit.workbench.controls import field, row, show

_ROLES = ("text", "title", "rating", "date", "product", "brand", "variant")
_LABELS = ("brand", "product", "variant")
_ENCODINGS = ("utf-8", "gb18030", "big5", "utf-16", "cp1252")
_MOST_LISTED = 1000


def keep_upload(name: str, content: bytes) -> Path:
    """Save an upload in data/mine/, so that the shown code can load it, and never over another file."""
    name = Path(name.replace("\\", "/")).name
    for number in count(1):
        path = Path("data", "mine", name if number == 1 else f"{number}-{name}")
        if not path.exists():
            return write_atomically(path, content)
        if path.read_bytes() == content:
            break
    return path


def _reading_controls(say: Wording) -> dict[str, Any]:
    """A dropdown for each option of `rk.load`, which guesses until something is chosen."""

    def dropdown(label: str, *choices: tuple[str, Any]) -> Any:
        return field(widgets.Dropdown, label, options=[(say("workbench.guess"), None), *choices])

    controls = {role: dropdown(say.term(role)) for role in _ROLES}
    controls["dayfirst"] = dropdown(
        say("workbench.day_order"),
        (say("workbench.day_first"), True),
        (say("workbench.month_first"), False),
    )
    encodings = [(name, name) for name in _ENCODINGS]
    controls["encoding"] = dropdown(say("workbench.encoding"), *encodings)
    controls["quota"] = dropdown(
        say("workbench.quota"),
        (say("workbench.quota_yes"), True),
        (say("workbench.quota_no"), False),
    )
    return controls


def _filter_controls(say: Wording) -> dict[str, Any]:
    controls = {name: field(widgets.Dropdown, say.term(name)) for name in (*_LABELS, "rating")}
    for name, hint in (("since", "2024-01-01"), ("until", "2024-06-30"), ("contains", "")):
        controls[name] = field(widgets.Text, say(f"workbench.{name}"), placeholder=hint)
    return controls


class DataPanel:
    """Calls `reload` whenever the analyst changes what is to be loaded."""

    def __init__(self, say: Wording, given: Any, reload: Callable[[], None]) -> None:
        self.say = say
        self.reload = reload
        self.quiet = False  # true while the panel sets its own controls, which must not reload
        self.given = given
        self.dataset = field(widgets.Dropdown, say("workbench.dataset"), 440)
        self.upload = widgets.FileUpload(
            description=say("workbench.upload"), layout={"width": "150px"}
        )
        self.card = widgets.HTML()
        self.reading = _reading_controls(say)
        self.filters = _filter_controls(say)
        self.columns_box = row(*self.reading.values())
        self.filters_box = row(*self.filters.values())
        self._list_datasets(None)
        self.dataset.observe(self._new_source, "index")
        self.upload.observe(self._uploaded, "value")
        for control in self.reading.values():
            control.observe(self._new_reading, "index")

    def _list_datasets(self, chosen: str | None) -> None:
        labels = {}
        for dataset in datasets().itertuples():
            labels[dataset.name] = dataset.name
            if dataset.kind == "synthetic":
                labels[dataset.name] += f" ({self.say.term('synthetic')})"
        default = f"sample-{self.say.language}"
        if self.given is not None:
            # Reviews given as an object have no name to be loaded by.
            default = str(self.given) if isinstance(self.given, str | Path) else ""
            labels = {default: default or "reviews"} | labels
        if chosen:
            labels[chosen] = Path(chosen).name
        self.quiet = True
        self.dataset.options = [(label, name) for name, label in labels.items()]
        self.dataset.value = chosen or default
        self.quiet = False

    def _new_reading(self, _: Any) -> None:
        if not self.quiet:
            self.reload()

    def _new_source(self, _: Any = None) -> None:
        if not self.quiet:
            self.quiet = True
            for control in self.reading.values():
                control.index = 0
            self.quiet = False
            self.reload()

    def _uploaded(self, _: Any) -> None:
        if self.upload.value:
            file = self.upload.value[0]
            self.upload.value = ()  # or the whole file would stay in the widget's state
            self._list_datasets(keep_upload(file["name"], bytes(file["content"])).as_posix())
            self._new_source()

    @property
    def source(self) -> Any:
        return self.dataset.value or self.given

    @property
    def load_options(self) -> dict[str, Any]:
        return {
            name: control.value
            for name, control in self.reading.items()
            if control.value is not None
        }

    @property
    def conditions(self) -> dict[str, Any]:
        return {name: control.value for name, control in self.filters.items() if control.value}

    def offer_columns(self, headers: tuple[str, ...], found: dict[str, str]) -> None:
        self.quiet = True
        for role in _ROLES:
            control = self.reading[role]
            chosen = control.value
            guess = self.say("workbench.guess")
            if chosen is None and found.get(role):
                guess += f" {found[role]}"
            choices: list[tuple[str, Any]] = [(guess, None)]
            if role != "text":
                choices.append((self.say("workbench.none"), False))
            control.options = choices + [(name, name) for name in headers]
            control.value = chosen if chosen is False or chosen in headers else None
        self.quiet = False

    def loaded(self, reviews: Reviews) -> None:
        self.card.value = reviews._repr_html_()
        self.offer_columns(reviews.account.headers, reviews.columns)
        show(self.columns_box, not isinstance(self.source, Reviews))
        self._offer_filters(reviews)

    def _offer_filters(self, reviews: Reviews) -> None:
        anything = (self.say("workbench.any"), None)
        for name in _LABELS:
            counts = labels(reviews, name).value_counts().head(_MOST_LISTED)
            self.filters[name].options = [
                anything,
                *((f"{label} ({size:,})", label) for label, size in counts.items() if size),
            ]
            self.filters[name].index = 0
            show(self.filters[name], len(counts) > 1)
        self.filters["rating"].options = [
            anything,
            ("1–2★", [1, 2]),
            ("4–5★", [4, 5]),
            *((f"{star}★", [star]) for star in range(1, 6)),
        ]
        self.filters["rating"].index = 0
        for name in ("since", "until", "contains"):
            self.filters[name].value = ""
