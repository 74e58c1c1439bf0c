from pathlib import Path

import nbformat
import papermill
import pytest
from nbclient import NotebookClient

from reviewkit.cli import copy_notebooks
from reviewkit.resources import ROOT

pytestmark = pytest.mark.filterwarnings("ignore")


def execute(path, **parameters):
    return papermill.execute_notebook(
        path, "out.ipynb", parameters, cwd=Path.cwd(), progress_bar=False
    )


@pytest.mark.parametrize(
    "path", sorted((ROOT / "notebooks").glob("*.ipynb")), ids=lambda path: path.stem
)
def test_every_notebook_runs_without_warnings(path, server):
    model = (
        {"MODEL": "scripted", "PROVIDER": "compatible", "BASE_URL": server.address, "CASES": 3}
        if "MODEL =" in path.read_text("utf-8")
        else {}
    )
    outputs = [
        output for cell in execute(path, **model).cells for output in cell.get("outputs", ())
    ]
    assert outputs and not [output for output in outputs if "Warning" in output.get("text", "")]
    assert "needs input" not in str(outputs)
    assert bool(server.requests) == bool(model)


def test_next_weeks_export_runs_by_parameters(chinese):
    chinese.frame.head(600).to_csv("next.csv", index=False)
    execute(ROOT / "notebooks" / "09_ask_and_report.ipynb", SOURCE="next.csv", OUT="week.md")
    assert "600 条评论" in Path("week.md").read_text("utf-8")


def test_notebooks_are_never_copied_over_the_analysts():
    Path("00_start.ipynb").write_text("mine")
    assert len(copy_notebooks(Path())) == len(list(Path().glob("*.ipynb"))) == 15
    assert Path("00_start.ipynb").read_text() == "mine"


def test_the_scheduler_and_the_model_loop_work_inside_a_kernel():
    tests = [
        str(ROOT / "tests" / name) for name in ("flow/test_scheduler.py", "asking/test_ask.py")
    ]
    chosen = "together or failure_or_a_timeout or stop_ends or repeated_call or spent_budget"
    source = f"import asyncio, pytest\nasyncio.get_running_loop()\nassert pytest.main([*{tests!r}, '-q', '-k', {chosen!r}, '-p', 'no:cacheprovider', '--capture=sys']) == 0"
    notebook = NotebookClient(
        nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
    ).execute()
    assert "5 passed" in str(notebook.cells[0].outputs)
