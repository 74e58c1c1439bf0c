import os
from pathlib import Path

import lab
import nbformat
import pytest

import reviewkit as rk
from reviewkit.agents import BUILT_IN
from reviewkit.cli import copy_notebooks, main
from reviewkit.flow.public import registry
from reviewkit.wording import Wording

pytestmark = pytest.mark.skipif(
    not lab.CHROMIUM and not os.environ.get("CI"), reason="Chromium is not installed"
)
SLOW_AGENT = (
    "import time\nimport reviewkit as rk\n\n@rk.agent\ndef slow(reviews):\n    time.sleep(600)\n"
)
DRAWN = ".js-plotly-plot .main-svg .cartesianlayer"


def assert_drawn_offline(browser, path, charts):
    context = browser.new_context(offline=True)
    page, requests, errors = context.new_page(), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(Path(path).resolve().as_uri())
    page.locator(DRAWN).nth(charts - 1).wait_for(state="attached")
    assert (errors, [url for url in requests if url.startswith("http")]) == ([], [])
    context.close()


def test_an_analysts_day_in_jupyterlab(chinese, tmp_path):
    headers = {
        "text": "评论内容",
        "rating": "评分",
        "date": "评论时间",
        "brand": "品牌",
        "product": "商品名称",
        "variant": "规格",
    }
    chinese.frame[list(headers)].rename(columns=headers).to_csv(
        upload := tmp_path / ".导出.csv", index=False, encoding="gbk"
    )
    start = nbformat.read(copy_notebooks(tmp_path)[0], 4)
    start.cells.insert(1, nbformat.v4.new_code_cell(SLOW_AGENT))
    nbformat.write(start, "00_start.ipynb")

    with lab.jupyterlab(tmp_path) as address, lab.browser() as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 4000})
        lab.open_and_run(page, address)
        with page.expect_file_chooser() as chooser:
            page.locator("button.widget-upload").click()
        chooser.value.set_files(
            {"name": "导出.csv", "mimeType": "text/csv", "buffer": upload.read_bytes()}
        )
        page.locator(".reviewkit", has_text="← 评论内容").wait_for()

        for name in BUILT_IN:
            page.get_by_label("Analysis", exact=True).select_option(
                label=registry.AGENTS[name].title(Wording("en"))
            )
            if name == "marketing":
                page.get_by_label("channel").wait_for()
                page.get_by_label("focus").select_option(label="禾屿")
            lab.run_chosen(page, registry.AGENTS[name].title(Wording("zh")))
            page.locator(DRAWN).first.wait_for(state="attached")

        page.get_by_label("Analysis", exact=True).select_option(label="Slow")
        page.locator("button.jupyter-button", has_text="Run").click()
        page.locator("button.jupyter-button", has_text="Stop").click()
        page.get_by_text("Stopped.").wait_for()

        page.get_by_placeholder("Ask in plain words").fill("大家都在抱怨什么")
        page.get_by_placeholder("Ask in plain words").press("Enter", delay=100)
        page.get_by_text("路由到 sentiment").wait_for()
        page.get_by_label("Reviews behind").select_option(index=1)
        page.get_by_text("1–8 of").wait_for()

        for label in ("HTML", "Excel", "Markdown", "JSON"):
            with page.expect_download() as download:
                page.locator("button.jupyter-button", has_text=label).click()
            download.value.save_as("export" + Path(download.value.suggested_filename).suffix)
        assert rk.open("export.json").routed_to == "sentiment"

        # A colleague's copy: untrusted, and with no kernel.
        lab.command(page, "docmanager:save")
        lab.command(page, "application:close-all")
        saved = nbformat.read("00_start.ipynb", 4)
        saved.cells[0].source += "\n\nChanged, so no longer trusted."
        nbformat.write(saved, "colleague.ipynb")
        lab.command(
            page,
            "docmanager:open",
            path="colleague.ipynb",
            kernelPreference={"shouldStart": False, "canStart": False},
        )
        page.get_by_text("no longer trusted").last.wait_for()
        page.get_by_text("路由到 sentiment").wait_for()
        page.locator(f"{DRAWN}, img.plot-img[src^='data:']").first.wait_for(state="attached")

        assert (
            main(["share", "00_start.ipynb", "--hide-code"])
            == main(["report", "data/mine/导出.csv"])
            == 0
        )
        for path, charts in (("export.html", 1), ("00_start.html", 1), ("report.html", 15)):
            assert_drawn_offline(browser, path, charts)


def test_a_20_mb_upload_arrives(english, tmp_path):
    table = english.frame[["text", "rating"]].assign(padding="-" * 4200)
    upload = {"name": "large.csv", "mimeType": "text/csv", "buffer": table.to_csv().encode()}
    assert len(upload["buffer"]) > 20_000_000
    with lab.jupyterlab(tmp_path) as address, lab.browser() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 1500})
        lab.open_and_run(page, address)
        with page.expect_file_chooser() as chooser:
            page.locator("button.widget-upload").click()
        chooser.value.set_files(upload)
        page.locator(".reviewkit", has_text="large.csv").wait_for()
