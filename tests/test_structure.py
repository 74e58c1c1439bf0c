"""The layers, and what editors and `help()` show."""

import ast
import doctest
import inspect
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import reviewkit as rk
from reviewkit.agents import BUILT_IN
from reviewkit.flow.public import registry
from reviewkit.resources import ROOT

PACKAGE = ROOT / "reviewkit"


def layers():
    """Each top-level name's row in the table of docs/development.md, counted from the top."""
    table = (ROOT / "docs" / "development.md").read_text("utf-8").split("| In `reviewkit/` |")[1]
    rows = [line.split("|")[1] for line in table.split("\n\n")[0].splitlines()[2:]]
    return {name: row for row, cell in enumerate(rows) for name in re.findall(r"`(\w+)", cell)}


def imports():
    """Every import between top-level names, those inside functions included."""
    graph = {}
    for path in PACKAGE.rglob("*.py"):
        own = path.relative_to(PACKAGE).with_suffix("").parts[0]
        if own == "__init__":
            continue
        used = graph.setdefault(own, set())
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("reviewkit"):
                # `from reviewkit import stats` could find an analyst's agent of that name.
                assert node.module != "reviewkit", path
                used |= {node.module.split(".")[1]} - {own}
    return graph


def test_packages_import_from_their_own_row_or_below_without_cycles():
    rows = layers()
    graph = imports()
    assert rows.keys() == graph.keys()
    assert [(own, used) for own in graph for used in graph[own] if rows[used] < rows[own]] == []
    TopologicalSorter(graph).prepare()


def test_a_type_checker_knows_every_public_name_and_no_other():
    lines = ["import reviewkit as rk", *(f"rk.{name}" for name in rk.__all__)]
    lines += ['rk.topics("x", k=3, language="zh").model', 'rk.topcs("x")', 'rk.topics("x", kk=3)']
    Path("use.py").write_text("\n".join(lines))
    options = ["--config-file", ROOT / "pyproject.toml", "--cache-dir", ROOT / ".mypy_cache"]
    command = [sys.executable, "-m", "mypy", *options, Path("use.py").resolve()]
    printed = subprocess.run(command, capture_output=True, text=True, cwd=ROOT).stdout
    assert re.findall(r"use.py:(\d+): error", printed) == [str(len(lines) - 1), str(len(lines))]


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_public_function_has_the_options_of_its_agent(name):
    _, *public, _ = inspect.signature(getattr(rk, name)).parameters.values()
    own = registry.find(name).options.values()
    assert [(each.name, each.default) for each in public] == [
        (each.name, each.default) for each in own
    ]


@pytest.mark.parametrize("name", [*rk.__all__, "Reviews.where"])
def test_help_explains_every_option_and_its_example_runs(name, request):
    public = rk.Reviews.where if name == "Reviews.where" else getattr(rk, name)
    text = inspect.getdoc(public)
    if inspect.isfunction(public) or name in ("Conversation", "Workbench", "Finding"):
        explained = text.split("Examples")[0]
        options = set(inspect.signature(public).parameters) - {"self"}
        assert {option for option in options if not re.search(rf"\b{option}\b", explained)} == set()
    if name.startswith("compare_"):
        request.getfixturevalue("server")
    example = doctest.DocTestParser().get_doctest(text, {}, name, None, None)
    outcome = doctest.DocTestRunner().run(example)
    assert outcome.attempted and not outcome.failed


def test_completion_offers_only_what_is_explained(english):
    offered = {name for name in dir(english) if not name.startswith("_")}
    assert not offered & {"source", "own", "marks", "places"}
    assert set(english.mentions.polarity) <= {"positive", "neutral", "negative"}
    assert set(english.mentions.aspect) <= set(english.aspects.aspects)
