import os
import shutil
import site
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from reviewkit.cli import main
from reviewkit.resources import ROOT

PRIVATE = [
    "data/mine/private.csv",
    "data/private.csv",
    "data/samples/private.csv.gz",
    "notebooks/private.ipynb",
    "notebooks/01_private.ipynb",
    "workspace/private.ipynb",
    "notebooks/private.xlsx",
    "private.csv",
]


def call(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, capture_output=True, text=True, **options
    ).stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of the project with an analyst's files in it, committed and built."""
    copy = tmp_path_factory.mktemp("package") / "checkout"
    shutil.copytree(
        ROOT, copy, ignore=shutil.ignore_patterns(".*", "dist", "__pycache__", "workspace")
    )
    (copy / "workspace").mkdir()
    for name in PRIVATE:
        (copy / name).write_text("private")
    git = ["git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        call(*git, *arguments)
    call(sys.executable, "-m", "build", "--no-isolation", copy)
    return copy


def test_no_file_of_an_analysts_is_packaged(checkout):
    with (
        zipfile.ZipFile(next(checkout.glob("dist/*.whl"))) as wheel,
        tarfile.open(next(checkout.glob("dist/*.tar.gz"))) as sdist,
    ):
        assert not [name for name in (*wheel.namelist(), *sdist.getnames()) if "private" in name]
        assert {"reviewkit/prompts/marketing.yaml", "reviewkit/notebooks/00_start.ipynb"} <= set(
            wheel.namelist()
        )


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_the_commands_work_when_installed_elsewhere(checkout, origin, tmp_path):
    source = next(checkout.glob("dist/*.whl")) if origin == "wheel" else f"git+{checkout.as_uri()}"
    call(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--target",
        "site",
        source,
    )
    # With -S, the libraries are importable but the editable checkout is not.
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), *site.getsitepackages()])
    }
    command = [sys.executable, "-S", "site/bin/reviewkit"]
    assert "5,000" in call(*command, "report", "sample-zh", "-o", "report.html", env=environment)
    assert call(*command, "lab", "--version", env=environment).strip()[0].isdigit()
    assert Path("report.html").exists() and Path("00_start.ipynb").exists()
    assert "competitor" in call(
        sys.executable,
        "-S",
        "-c",
        "import reviewkit as rk; print(rk.ask('compare the brands').routed_to)",
        env=environment,
    )


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["missing.csv"], "missing.csv"),
        (["sample-en", "--focus", "Orvic"], "Orvik"),
        (["sample-en", "-o", "x.pdf"], ".html"),
        (["a.json", "-o", "a.json"], "being read"),
    ],
)
def test_the_command_explains_its_errors(arguments, message, capsys):
    assert main(["report", *arguments]) == 1
    assert message in capsys.readouterr().err


def test_importing_is_light():
    loaded = call(
        sys.executable,
        "-c",
        "import sys, reviewkit as rk; rk.summary(['Fine']); print(*sys.modules)",
    ).split()
    assert not {"torch", "gensim", "sklearn", "plotly", "pydantic_ai", "ipywidgets"} & set(loaded)


def test_a_chinese_report_can_be_redirected_as_windows_does(chinese):
    chinese.frame.head(200).to_csv("in.csv", index=False)
    command = [Path(sys.executable).with_name("reviewkit"), "report", "in.csv", "-o", "out.md"]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert done.returncode == 0 and "评论" in done.stdout.decode()
