"""Small widget helpers, and the options of an agent from its signature."""

import inspect
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, get_args, get_origin

import ipywidgets as widgets

from reviewkit.render.html import fragment
from reviewkit.wording import Wording

# Options that take a file or an object are for cells.
_CELL_ONLY = ("labels", "prompt", "seed", "language", "timeout", "fresh", "on_result")


def row(*children: Any) -> Any:
    return widgets.Box(
        children, layout={"flex_flow": "row wrap", "align_items": "center", "grid_gap": "4px 8px"}
    )


def field(kind: Any, label: str, width: int = 280, **settings: Any) -> Any:
    return kind(
        description=label,
        style={"description_width": "112px"},
        layout={"width": f"{width}px"},
        **settings,
    )


def button(label: str, action: Callable[[], None], **settings: Any) -> Any:
    made = widgets.Button(
        description=label, layout={"width": "auto", "min_width": "40px"}, **settings
    )
    made.on_click(lambda _: action())
    return made


def in_background(work: Callable[..., None], *arguments: Any) -> None:
    threading.Thread(target=work, args=arguments, daemon=True).start()


def show(widget: Any, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


def message(text: str, failed: bool = False) -> str:
    return fragment("message", text=text, failed=failed) if text else ""


def call_text(function: str, *arguments: str, **options: Any) -> str:
    keywords = [f"{name}={value!r}" for name, value in options.items()]
    return f"{function}({', '.join([*arguments, *keywords])})"


def _placeholder(name: str, default: Any) -> str:
    if name in ("since", "split"):
        return "2024-06-30"
    return "" if default is None else str(default)


def _typed(value: Any, parameter: inspect.Parameter) -> Any:
    """What was typed, as a number if the option takes one."""
    kinds = (parameter.annotation, *get_args(parameter.annotation), type(parameter.default))
    if isinstance(value, str):
        for kind in (int, float):
            if kind in kinds:
                return kind(value)
    return value


class Options:
    """A control for each option. `values` holds those that the analyst changed."""

    def __init__(
        self,
        parameters: Mapping[str, inspect.Parameter],
        choices: Mapping[str, Sequence[str]],
        say: Wording,
    ) -> None:
        self.parameters = {
            name: parameter
            for name, parameter in parameters.items()
            if name not in _CELL_ONLY and "Result" not in str(parameter.annotation)
        }
        self.controls = {
            name: self._control(parameter, choices.get(name), say)
            for name, parameter in self.parameters.items()
        }

    @staticmethod
    def _control(parameter: inspect.Parameter, choices: Sequence[str] | None, say: Wording) -> Any:
        label = say.term(parameter.name)
        default = None if parameter.default is parameter.empty else parameter.default
        if get_origin(parameter.annotation) is Literal:
            choices = get_args(parameter.annotation)
        if choices is not None:
            listed = [(choice, choice) for choice in choices]
            if default in choices:
                return field(widgets.Dropdown, label, options=listed, value=default)
            return field(
                widgets.Dropdown, label, options=[(say("workbench.any"), default), *listed], index=0
            )
        if isinstance(default, bool):
            return field(widgets.Checkbox, label, value=default)
        return field(widgets.Text, label, placeholder=_placeholder(parameter.name, default))

    @property
    def values(self) -> dict[str, Any]:
        changed = {}
        for name, parameter in self.parameters.items():
            control = self.controls[name]
            value = control.value
            if value in ("", None) or value == parameter.default:
                continue
            try:
                changed[name] = _typed(value, parameter)
            except ValueError:
                raise ValueError(f"{control.description}: {value!r} is not a number.") from None
        return changed
