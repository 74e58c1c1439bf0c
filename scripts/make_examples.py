"""Run the synthetic sample in real JupyterLab, for docs/example.ipynb and the README's pictures.

JupyterLab stores a picture of each chart when it saves, and that is what GitHub shows.
Run it from the project's root: python -m scripts.make_examples
"""

import shutil
import tempfile
from pathlib import Path

import nbformat

from reviewkit.render.html import PLOTLY
from tests import lab

DOCS = Path(__file__).parents[1] / "docs"
CELLS = [
    'import reviewkit as rk\n\nreviews = rk.load("sample-en")\nreviews',
    "rk.drivers(reviews)",
    "rk.alerts(reviews)",
    'rk.competitor(reviews, focus="Lumivox")',
    'rk.ask("what do buyers of Orvik complain about?", reviews).text',
]


def example(browser, folder: Path) -> None:
    cells = [
        nbformat.v4.new_markdown_cell(
            "# An example\n\nThe reviews are synthetic: a defect, a delivery failure and a rival's strength were planted in them."
        )
    ]
    cells += [nbformat.v4.new_code_cell(source) for source in CELLS]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(
        nbformat.v4.new_notebook(cells=cells, metadata=kernel), folder / "00_start.ipynb"
    )
    with lab.jupyterlab(folder) as address:
        page = browser.new_page(viewport={"width": 1100, "height": 6000})
        lab.open_and_run(page, address)
        page.locator(".jp-CodeCell", has_text="rk.ask(").locator(".jp-OutputArea-output").wait_for()
        page.wait_for_timeout(4000)
        lab.command(page, "docmanager:save")
    charts = [
        output.data
        for cell in nbformat.read(folder / "00_start.ipynb", 4).cells
        for output in cell.get("outputs", ())
        if PLOTLY in output.get("data", ())
    ]
    assert charts and all("image/png" in chart for chart in charts)
    shutil.copyfile(folder / "00_start.ipynb", DOCS / "example.ipynb")


def pictures(browser, folder: Path) -> None:
    with lab.jupyterlab(folder) as address:
        page = browser.new_page(viewport={"width": 1100, "height": 2600})
        lab.open_and_run(page, address)
        for name, dataset, option, title, top, height in (
            ("workbench", "sample-en", "Alerts", "Alerts", ".widget-dropdown", 1180),
            (
                "competitor-zh",
                "sample-zh",
                "Competitors",
                "竞品对比",
                ".reviewkit:has([role=heading])",
                1180,
            ),
        ):
            page.get_by_label("Reviews", exact=True).select_option(label=f"{dataset} (synthetic)")
            page.locator(".reviewkit", has_text=dataset).first.wait_for()
            page.get_by_label("Analysis", exact=True).select_option(label=option)
            lab.run_chosen(page, title)
            page.wait_for_timeout(2000)
            box = page.locator(top).first.bounding_box()
            page.screenshot(
                path=DOCS / f"{name}.png",
                clip={"x": box["x"] - 10, "y": box["y"] - 10, "width": 940, "height": height},
            )


if __name__ == "__main__":
    with lab.browser() as chromium:
        for make in (example, pictures):
            with tempfile.TemporaryDirectory() as scratch:
                make(chromium, Path(scratch))
