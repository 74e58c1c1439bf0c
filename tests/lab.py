"""Real JupyterLab, started by `reviewkit lab` and driven in Chromium."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

CHROMIUM = (
    shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
)
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]


@contextmanager
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)


@contextmanager
def jupyterlab(folder: Path):
    """Yields the address. The settings, and the record of trusted notebooks, stay in the folder."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    options = [
        f"--port={port}",
        "--ip=127.0.0.1",
        "--no-browser",
        "--allow-root",
        "--expose-app-in-browser",
        "--IdentityProvider.token=test",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    homes = {
        f"JUPYTER_{name}_DIR": str(folder / ".jupyter" / name)
        for name in ("CONFIG", "DATA", "RUNTIME")
    }
    command = [Path(sys.executable).with_name("reviewkit"), "lab", *options]
    server = subprocess.Popen(
        command,
        cwd=folder,
        env=os.environ | homes,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}"
    finally:
        os.killpg(server.pid, signal.SIGTERM)
        server.wait()


def command(page, name, **arguments):
    page.evaluate(
        "([name, args]) => window.jupyterapp.commands.execute(name, args).then(() => null)",
        [name, arguments],
    )


def open_and_run(page, address):
    page.set_default_timeout(40_000)
    page.goto(f"{address}/?token=test")
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
    )
    page.add_style_tag(content=".Toastify { display: none }")
    command(page, "application:toggle-left-area")
    command(page, "notebook:run-all-cells")
    page.get_by_text("rows read").or_(page.get_by_text("读入行数")).wait_for()


def run_chosen(page, title):
    page.locator("button.jupyter-button", has=page.locator(".fa-play")).click()
    page.locator(".reviewkit > div:first-child", has_text=f"{title} ·").first.wait_for()
    page.locator("button.jupyter-button:disabled", has=page.locator(".fa-stop")).wait_for()
