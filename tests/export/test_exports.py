import json
import os
import zipfile
from pathlib import Path

import nbformat
import pandas as pd
import pytest
from markdown_it import MarkdownIt

import reviewkit as rk
from reviewkit.cli import main
from reviewkit.export.notebook import share
from reviewkit.render.html import bundles

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def hostile(english):
    frame = english.frame.head(900)
    texts = (
        "=1+1 battery is awful </script><svg onload=alert(1)> [x](http://a.example) " + frame.text
    )
    return rk.report(
        frame.assign(
            text=texts.where(frame.id % 3 == 0, frame.text),
            brand=frame.brand.replace("Orvik", MARKUP),
            product="{=SUM(1)}" + frame["product"],
        )
    )


def test_markup_stays_text_in_pages_and_charts(hostile):
    shown = json.dumps(
        [
            {kind: content for kind, content in bundle.items() if kind != "text/plain"}
            for bundle in bundles(hostile)
        ]
    )
    assert "&lt;img" in shown and not any(tag in shown for tag in ("<img", "<svg", "</script"))


def test_markup_stays_text_in_markdown(hostile):
    rendered = (
        MarkdownIt("commonmark").enable("table").render(hostile.save("x.md").read_text("utf-8"))
    )
    assert "&lt;img" in rendered and not any(tag in rendered for tag in ("<img", "<svg", "<a "))


@pytest.mark.filterwarnings("ignore:The default load_merged_cells")
def test_a_workbook_holds_every_table_and_no_formula(hostile):
    sheets = pd.read_excel(hostile.save("x.xlsx"), sheet_name=None, engine="calamine")
    assert {"about", "competitor gaps", "sentiment mentions"} <= set(sheets)
    assert (len(sheets["reviews"]), sheets["reviews"].text[0][:4]) == (900, "=1+1")
    assert {"sentiment", "topic"} <= set(sheets["reviews"])
    with zipfile.ZipFile("x.xlsx") as book:
        assert not any(b"<f" in book.read(name) for name in book.namelist() if "worksheets" in name)


def test_json_reopens_whole(sample):
    saved = rk.report(sample)
    opened = rk.open(saved.save("x.json"))
    assert opened._repr_html_() == saved._repr_html_()
    for before, after in zip(saved.sections, opened.sections, strict=True):
        assert (type(after), dict(after.figures)) == (type(before), dict(before.figures))
        for name, table in before.tables.items():
            pd.testing.assert_frame_equal(
                after.tables[name],
                table.reset_index(drop=True),
                check_dtype=False,
                check_categorical=False,
                check_column_type=False,
            )
        pd.testing.assert_frame_equal(after.evidence(0), before.evidence(0))
    assert opened.sections[-1].copy == saved.sections[-1].copy


def test_a_format_1_result_opens():
    """Written by the release that introduced format 1. Never regenerate it."""
    result = rk.open(Path(__file__).with_name("format-1.json"))
    assert [part.agent for part in result.sections] == [
        "summary",
        "sentiment",
        "drivers",
        "alerts",
        "competitor",
        "topics",
        "needs",
        "marketing",
    ]
    sentiment = result.sections[1]
    assert (
        sentiment.evidence(1).marked.str.contains("【").all()
        and len(sentiment.tables["reviews"]) == 60
    )
    assert result.sections[5].model.num_topics == len(result.sections[5].tables["topics"])
    assert result.sections[7].copy.key_points and result.save("x.html").stat().st_size


@pytest.mark.parametrize(
    "content, message",
    [('{"format": 99}', "Upgrade"), ("[1]", "rk.load"), ("{", "cannot be opened")],
)
def test_other_json_is_refused(content, message):
    Path("x.json").write_text(content)
    with pytest.raises(rk.LoadError, match=message):
        rk.open("x.json")


def test_pages_hold_only_their_quotes_and_do_not_grow(english):
    small, large = (
        rk.sentiment(view).save("x.html").read_text("utf-8")
        for view in (english.where(brand="Orvik"), english)
    )
    assert abs(len(large) - len(small)) < 10_000
    assert sum(text in large for text in english.frame.text) < 150
    assert (
        english.fingerprint in small and "brand=&#39;Orvik&#39;" in small and "reviewkit=" in small
    )


def test_a_failed_save_leaves_the_old_file(english, monkeypatch):
    Path("x.md").write_text("old")
    monkeypatch.setattr(os, "replace", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        rk.summary(english).save("x.md")
    assert (Path("x.md").read_text(), list(Path().glob(".*.part"))) == ("old", [])


def test_share_keeps_charts_and_removes_keys_and_scripts(english):
    outputs = [
        nbformat.v4.new_output("display_data", json.loads(json.dumps(bundle)))
        for bundle in bundles(rk.summary(english))
    ]
    outputs += [
        nbformat.v4.new_output("stream", text="using hunter2hunter2"),
        nbformat.v4.new_output("display_data", {"text/html": MARKUP}),
    ]
    cells = [
        nbformat.v4.new_markdown_cell("# Weekly"),
        nbformat.v4.new_code_cell('rk.use_model("m", api_key="hunter2hunter2")', outputs=outputs),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), "a.ipynb")
    assert (
        main(["share", "a.ipynb"]) == main(["share", "a.ipynb", "-o", "b.html", "--hide-code"]) == 0
    )
    page, bare = (Path(name).read_text("utf-8") for name in ("a.html", "b.html"))
    assert "<h1>Weekly</h1>" in page and 'class="chart"' in bare
    assert "hunter2" not in page + bare and "onerror=alert" not in page
    assert ("rk.use_model" in page, "rk.use_model" in bare) == (True, False)


def test_a_shared_notebook_keeps_its_ordinary_words_and_its_pictures():
    shown = nbformat.v4.new_output("display_data", {"image/svg+xml": "<svg></svg>"})
    source = 'keyword = "packaging"\napi_key = "hunter2hunter2"'
    cells = [
        nbformat.v4.new_code_cell(source, outputs=[shown]),
        nbformat.v4.new_markdown_cell("The packaging: ![box](attachment:box.png)"),
    ]
    cells[1].attachments = {"box.png": {"image/png": "AAAA"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells), "own.ipynb")
    page = share(Path("own.ipynb"), Path("own.html")).read_text("utf-8")
    assert page.count("packaging") == 2 and "hunter2" not in page
    assert "data:image/svg+xml;base64," in page and "data:image/png;base64,AAAA" in page
