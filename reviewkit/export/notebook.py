"""An analyst's own notebook as one page that needs no network."""

import json
import re
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from reviewkit.errors import LoadError
from reviewkit.llm.settings import without_keys
from reviewkit.render import html
from reviewkit.saving import write_atomically

_ASSIGNED = re.compile(
    r"""(?i)(?:api[_-]?key|secret|token|password|\bkey(?![a-z]))(?:_\w*|\d*)["'\]]*\s*[=:,]\s*["']([^"'\s]{8,})["']|_KEY[= ]+([\w.-]{8,})|://[^/\s:]+:([^/\s@]+)@"""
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


def _picture(data: dict[str, Any]) -> str:
    """As an address for <img>, where the scripts of an SVG do not run."""
    if "image/svg+xml" in data:
        return f"data:image/svg+xml;base64,{b64encode(data['image/svg+xml'].encode()).decode()}"
    kinds = [kind for kind in ("image/png", "image/jpeg", "image/gif") if kind in data]
    return f"data:{kinds[0]};base64,{data[kinds[0]].strip()}" if kinds else ""


def _outputs(cell: dict[str, Any]) -> Iterator[html.Bundle]:
    for output in cell.get("outputs", ()):
        data = output.get("data", {})
        picture = _picture(data)
        if html.PLOTLY in data:
            yield {html.PLOTLY: data[html.PLOTLY]}
        elif "text/html" in data:
            yield _safe(data["text/html"])
        elif picture:
            yield _safe(f'<img src="{picture}">')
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
        source = cell["source"]
        for name, data in cell.get("attachments", {}).items():
            source = source.replace(f"attachment:{name}", _picture(data))
        yield _markdown(source)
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
