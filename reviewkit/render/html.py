"""Results as HTML, for notebooks and for a page of their own.

Styles are inline, because an untrusted notebook loses <style>, and colours are inherited or
translucent, so that they suit light and dark themes.
"""

from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from reviewkit.content import Content
from reviewkit.render.cells import readable_table

PLOTLY = "application/vnd.plotly.v1+json"
Bundle = dict[str, Any]


@cache
def _environment() -> Any:
    import jinja2

    loader = jinja2.FileSystemLoader(Path(__file__).with_name("templates"))
    environment = jinja2.Environment(
        loader=loader,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.globals["readable_table"] = readable_table
    return environment


def fragment(macro: str, **values: Any) -> str:
    """One macro of templates/parts.html."""
    return str(getattr(_environment().get_template("parts.html").module, macro)(**values))


def timeline(trace: pd.DataFrame) -> str:
    total = max([1e-6, *(trace.start + trace.seconds)])
    return fragment(
        "timeline",
        steps=trace.astype(object).where(trace.notna(), "").to_dict("records"),
        total=total,
    )


def bundles(result: Content, inner: bool = False) -> list[Bundle]:
    """A result as notebook outputs. Text and charts go separately, or JupyterLab shows only one."""
    shown: list[Bundle] = [
        {"text/html": fragment("opening", result=result, inner=inner), "text/plain": repr(result)}
    ]
    config = {"displayModeBar": False, "responsive": True}
    shown += [
        {
            PLOTLY: {**chart, "config": config},
            "text/plain": chart["layout"].get("title", {}).get("text", ""),
        }
        for chart in result.charts.values()
    ]
    shown.append({"text/html": fragment("closing", result=result, inner=inner)})
    return shown + [
        bundle for section in result.sections for bundle in bundles(section, inner=True)
    ]


def page(title: str, outputs: list[Bundle], language: str, footer: str = "") -> str:
    """One file that needs no network. The HTML in `outputs` must already be safe."""
    from plotly.offline import get_plotlyjs

    script = get_plotlyjs() if any(PLOTLY in bundle for bundle in outputs) else ""
    template = _environment().get_template("page.html")
    return str(
        template.render(
            title=title,
            outputs=outputs,
            language=language,
            footer=footer,
            script=script,
            plotly=PLOTLY,
        )
    )
