"""An analyst's own notebook as one page that needs no network."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from reviewkit.errors import LoadError
from reviewkit.llm.settings import without_keys
from reviewkit.render import html
from reviewkit.saving import write_atomically

_ASSIGNED = re.compile(
    r"""(?i)(?:api[_-]?key|secret|token|password|\bkey)\w*["'\]]*\s*[=:,]\s*["']([^"'\s]{8,})["']|_KEY[= ]+([\w.-]{8,})|://[^/\s:]+:([^/\s@]+)@"""
)
_KEY_SHAPE = re.compile(r"\b(?:sk-|hf_|gsk_|AIza)[\w-]{12,}")


def _without_secrets(notebook: Any) -> Any:
    """A key that a cell assigns is removed wherever else it shows, too."""
    sources = "\n".join(cell.source for cell in notebook.cells)
    text = _KEY_SHAPE.sub("[key]", without_keys(json.dumps(notebook, ensure_ascii=False)))
    assigned = {found for groups in _ASSIGNED.findall(sources) for found in groups if found}
    for secret in assigned:
        if secret.isupper():  # the name of an environment variable
            continue
        text = text.replace(json.dumps(secret, ensure_ascii=False)[1:-1], "[key]")
    return json.loads(text)


def _safe(markup: str) -> html.Bundle:
    import nh3

    attributes = {**nh3.ALLOWED_ATTRIBUTES, "*": {"style", "class", "role", "aria-level"}}
    schemes = {"http", "https", "mailto", "data"}
    return {"text/html": nh3.clean(markup, attributes=attributes, url_schemes=schemes)}


def _markdown(text: str) -> html.Bundle:
    from markdown_it import MarkdownIt

    return _safe(MarkdownIt("commonmark").enable("table").render(text))


def _code(text: str) -> html.Bundle:
    return {"text/html": html.fragment("code", text=re.sub(r"\x1b\[[\d;]*m", "", text))}


def _outputs(cell: dict[str, Any]) -> Iterator[html.Bundle]:
    for output in cell.get("outputs", ()):
        data = output.get("data", {})
        picture = next((kind for kind in ("image/png", "image/jpeg") if kind in data), None)
        if html.PLOTLY in data:
            yield {html.PLOTLY: data[html.PLOTLY]}
        elif "text/html" in data:
            yield _safe(data["text/html"])
        elif picture:
            yield _safe(f'<img src="data:{picture};base64,{data[picture].strip()}">')
        elif "text/markdown" in data:
            yield _markdown(data["text/markdown"])
        elif "text/plain" in data and "application/vnd.jupyter.widget-view+json" not in data:
            yield _code(data["text/plain"])
        elif output.get("name") == "stdout":
            yield _code(output["text"])
        elif output["output_type"] == "error":
            yield _code(f"{output['ename']}: {output['evalue']}")


def _cell(cell: dict[str, Any], hide_code: bool) -> Iterator[html.Bundle]:
    if cell["cell_type"] == "markdown":
        yield _markdown(cell["source"])
    elif cell["cell_type"] == "code":
        if cell["source"].strip() and not hide_code:
            yield _code(cell["source"])
        yield from _outputs(cell)


def share(path: Path, out: Path, hide_code: bool = False, run: bool = False) -> Path:
    """Write the notebook's text and saved outputs as HTML. `run` executes it first."""
    import nbformat

    try:
        notebook = nbformat.read(path, as_version=4)
    except (OSError, ValueError, AttributeError, nbformat.ValidationError) as error:
        raise LoadError(f"{path.name} cannot be read as a notebook: {error}") from error
    if run:
        from nbclient import NotebookClient

        NotebookClient(
            notebook, allow_errors=True, resources={"metadata": {"path": path.parent}}
        ).execute()
    if not any(cell.get("outputs") for cell in notebook.cells):
        raise LoadError(f"{path.name} has no saved outputs. Run and save it first, or add --run.")
    shown: list[html.Bundle] = []
    for cell in _without_secrets(notebook)["cells"]:
        shown.extend(_cell(cell, hide_code))
    return write_atomically(out, html.page(path.stem, shown, "").encode())
