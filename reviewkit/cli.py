"""The `reviewkit` command."""

import argparse
import io
import os
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from reviewkit.resources import ROOT

_UPLOAD_BYTES = 200_000_000


def copy_notebooks(folder: Path) -> list[Path]:
    """The notebooks in `folder`, copied there unless a file of that name exists."""
    folder.mkdir(parents=True, exist_ok=True)
    originals = sorted((ROOT / "notebooks").glob("*.ipynb"))
    for original in originals:
        if not (folder / original.name).exists():
            shutil.copyfile(original, folder / original.name)
    return [folder / original.name for original in originals]


def _lab(folder: Path, jupyter: Sequence[str]) -> int:
    from jupyterlab.labapp import LabApp

    first = copy_notebooks(folder)[0]
    os.chdir(folder)
    # Uploads travel as one websocket message, which Jupyter otherwise caps at 10 MB.
    limit = f"--ServerApp.tornado_settings={ {'websocket_max_message_size': _UPLOAD_BYTES} }"
    LabApp.launch_instance([f"--LabApp.default_url=/lab/tree/{first.name}", limit, *jupyter])
    return 0


def _report(
    file: list[str],
    out: Path,
    focus: str | None,
    template: Any,
    language: str | None,
    **reading: Any,
) -> int:
    from reviewkit.export import check_format
    from reviewkit.flow.report import report
    from reviewkit.reviews.load import load

    check_format(out)
    if out.resolve() in [Path(name).resolve() for name in file]:
        raise ValueError(f"{out} is the file being read. Choose another name with -o.")
    source = file[0] if len(file) == 1 else [Path(name) for name in file]
    reviews = load(source, **reading)
    result = report(reviews, focus, template=template, language=language)
    if result.status == "needs_input":
        raise ValueError(result.headline)
    print(result.headline, *result.notes, result.save(out), sep="\n")
    return int(any(section.status == "failed" for section in result.sections))


def _share(notebook: Path, out: Path | None, hide_code: bool, run: bool) -> int:
    from reviewkit.export.notebook import share

    if out is not None and out.suffix.lower() != ".html":
        raise ValueError(f"{out} has to end in .html.")
    print(share(notebook, out or notebook.with_suffix(".html"), hide_code, run))
    return 0


def _add_report_options(report: argparse.ArgumentParser) -> None:
    report.add_argument("file", nargs="+", help="a file, folder, project or dataset name")
    report.add_argument(
        "-o", "--out", type=Path, default=Path("report.html"), help=".html, .xlsx, .md or .json"
    )
    report.add_argument("--focus", metavar="NAME", help="your brand or product")
    report.add_argument(
        "--template", default="overview", help="overview, weekly, competitor or defects"
    )
    report.add_argument("--language", choices=["en", "zh"])
    for name in ("text", "rating", "date", "product", "brand"):
        report.add_argument(f"--{name}", metavar="COLUMN")
    report.add_argument("--encoding")
    report.add_argument("--aspects", metavar="FILE")
    for name in ("dayfirst", "quota"):
        report.add_argument(f"--{name}", action=argparse.BooleanOptionalAction)


def _add_share_options(share: argparse.ArgumentParser) -> None:
    share.add_argument("notebook", type=Path)
    share.add_argument("-o", "--out", type=Path)
    share.add_argument("--hide-code", action="store_true")
    share.add_argument("--run", action="store_true", help="run the notebook first")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "reviewkit", description="Analyse e-commerce reviews in Chinese and English."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    lab = commands.add_parser(
        "lab", help="copy the notebooks here and open JupyterLab; other options go to it"
    )
    lab.add_argument("--folder", type=Path, default=Path())
    report = commands.add_parser("report", help="write every analysis of a file to one page")
    _add_report_options(report)
    share = commands.add_parser("share", help="turn a notebook into one page that needs no network")
    _add_share_options(share)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # Windows would redirect as cp1252
    parser = _parser()
    known, rest = parser.parse_known_args(arguments)
    options = vars(known)
    command = options.pop("command")
    if rest and command != "lab":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        if command == "lab":
            return _lab(options["folder"], rest)
        if command == "report":
            return _report(**options)
        return _share(**options)
    except (ValueError, OSError) as error:
        print(f"reviewkit: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
