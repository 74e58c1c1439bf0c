import csv
import gzip
import io
import json
import zipfile
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import reviewkit as rk
from reviewkit.reviews import delimited, files, tables

CLEAN = pd.DataFrame(
    {
        "text": [
            "水烧得很快，手柄不烫",
            'The lid says "twist", but it won\'t',
            "Two lines\nof praise; café style",
            "用了三天就漏水了",
        ],
        "rating": [5, 2, 4, 1],
        "date": ["2024-03-15", "2024-04-02", "2024-04-20", "2024-05-31"],
        "product": ["Kettle A", "Kettle A", "Kettle B", "Kettle B"],
    }
)


def as_csv(frame=CLEAN, **options):
    return frame.to_csv(index=False, **options)


def zipped(**members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def workbook(startrow=0, **sheets):
    buffer = io.BytesIO()
    with pd.ExcelWriter(buffer, engine="xlsxwriter") as book:
        for name, frame in sheets.items():
            frame.to_excel(book, sheet_name=name, index=False, startrow=startrow)
    return buffer.getvalue()


def saved(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


SAME_REVIEWS = {
    "semicolon.csv": as_csv(sep=";"),
    "tab.tsv": as_csv(sep="\t"),
    "pipe.txt": as_csv(sep="|"),
    "declared.csv": "sep=;\n" + as_csv(sep=";"),
    "quoted.csv": as_csv(quoting=csv.QUOTE_ALL),
    "windows.csv": as_csv().replace("\n", "\r\n").encode("utf-8-sig"),
    "gbk.csv": as_csv().encode("gb18030"),
    "unicode.txt": as_csv(sep="\t").encode("utf-16"),
    "titled.csv": "Review export\nMade for the shop,,,\n\n" + as_csv(),
    "gaps.csv": as_csv().replace("Kettle A\n", "Kettle A\n,,,\n\n"),
    "totals.csv": as_csv() + "Total,12,,\n",
    "units.csv": as_csv().replace("product\n", "product\n,-,(date),\n"),
    "repeated.csv": as_csv(CLEAN[:2]) + as_csv(CLEAN[2:]),
    "upper.csv": as_csv(CLEAN.rename(columns=lambda name: f" {name.upper()} ")),
    "chinese.csv": as_csv(CLEAN.set_axis(["評論內容", "星级", "评论时间", "商品名称"], axis=1)),
    "reordered.csv": as_csv(CLEAN.iloc[:, ::-1]),
    "dayfirst.csv": as_csv(CLEAN.assign(date=pd.to_datetime(CLEAN.date).dt.strftime("%d.%m.%Y"))),
    "american.csv": as_csv(CLEAN.assign(date=pd.to_datetime(CLEAN.date).dt.strftime("%m/%d/%y"))),
    "decimal.csv": as_csv(CLEAN.astype({"rating": float}), sep=";", decimal=","),
    "book.xlsx": workbook(2, reviews=CLEAN.assign(date=pd.to_datetime(CLEAN.date))),
    "misnamed.csv": workbook(reviews=CLEAN),
    "notes.xlsx": workbook(
        notes=pd.DataFrame({"Note": ["Exported on Monday for the shop"]}), reviews=CLEAN
    ),
    "records.json": CLEAN.to_json(orient="records"),
    "columns.json": CLEAN.to_json(),
    "api.json": json.dumps({"ok": True, "data": {"comments": CLEAN.to_dict("records")}}),
    "lines.jsonl": CLEAN.to_json(orient="records", lines=True),
    "table.parquet": CLEAN.to_parquet(),
    "packed.csv.gz": gzip.compress(as_csv().encode()),
    "mac.zip": zipped(**{"评论.csv": as_csv(), "__MACOSX/._评论.csv": b"\0\5\x16\7"}),
}


@pytest.mark.parametrize("name", SAME_REVIEWS)
def test_the_same_reviews_give_the_same_frame(name):
    reviews = rk.load(saved(name, SAME_REVIEWS[name]))
    pd.testing.assert_frame_equal(reviews.frame, rk.load(CLEAN).frame)
    assert reviews.frame.text.tolist() == CLEAN.text.tolist()
    assert reviews.fingerprint == rk.load(CLEAN).fingerprint


@given(
    st.lists(
        st.lists(
            st.text('ab 好,;"\n\t', min_size=1).map(lambda text: f"x{text}"), min_size=2, max_size=2
        ),
        min_size=1,
        max_size=8,
    ),
    st.sampled_from(",;\t|"),
)
def test_any_well_quoted_table_is_read_back(rows, separator):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator).writerows([["review", "product"], *rows])
    assert (
        list(delimited.rows(buffer.getvalue().splitlines(keepends=True), plain=False))[1:] == rows
    )


@pytest.mark.parametrize("name, header", [("lines.txt", ""), ("one.csv", "review\n")])
def test_commas_in_a_single_column_are_prose(name, header):
    lines = ["Quick, quiet and small", "Slow, but it works", "好用，不贵"]
    assert rk.load(saved(name, header + "\n".join(lines))).frame.text.tolist() == lines


def test_short_reviews_at_the_edges_are_not_taken_for_units_or_totals():
    content = "text,rating\n(no comment),\nFine kettle,5\nAverage,3\n"
    assert len(rk.load(saved("a.csv", content))) == 3


def test_a_stray_quote_or_separator_spoils_no_other_row():
    reviews = rk.load(
        saved(
            "a.csv", 'text,rating\n"Never closed,1\nFine kettle,5\nHot, loud, slow,2\nGood one,4\n'
        )
    )
    assert reviews.frame.rating.tolist() == [1, 5, 2, 4]
    assert reviews.frame.text[2] == "Hot, loud, slow"
    assert "1 row had too few or too many cells" in repr(reviews)


def test_files_and_sheets_become_one_set_named_by_file():
    Path("shop").mkdir()
    bare = CLEAN.drop(columns="product")
    saved("shop/Red.csv", as_csv(bare[:2]))
    saved("shop/Blue.csv", as_csv(bare[2:].rename(columns={"text": "评论"})))
    for source in (
        "shop",
        "shop/*.csv",
        ["shop/Blue.csv", "shop/Red.csv"],
        saved("b.xlsx", workbook(Blue=bare[2:], Red=bare[:2])),
    ):
        assert rk.load(source).frame["product"].tolist() == ["Blue", "Blue", "Red", "Red"]
    assert len(rk.load("b.xlsx", sheet="Red")) == 2
    with pytest.raises(rk.LoadError, match="shopp"):
        rk.load(["shop/Red.csv", "shopp"])


def locked_zip():
    data = bytearray(zipped(**{"a.csv": as_csv()}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


BAD = {
    "empty.csv": (b"", "empty"),
    "header.csv": (b"text,rating\n", "no rows"),
    "picture.csv": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 8, "binary"),
    "cut.xlsx": (workbook(reviews=CLEAN)[:2000], "damaged"),
    "cut.csv.gz": (gzip.compress(as_csv().encode())[:60], "damaged"),
    "cut.json": (CLEAN.to_json(orient="records")[:90], "damaged"),
    "locked.zip": (locked_zip(), "password"),
    "locked.xlsx": (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
    "page.xls": ("<html><table></table></html>", "web page"),
    "numbers.csv": ("order,amount\n1,20\n2,35\n", "no column holds review text"),
}


@pytest.mark.parametrize("name", BAD)
def test_bad_input_names_the_file_and_the_cause(name):
    content, cause = BAD[name]
    with pytest.raises(rk.LoadError, match=cause) as caught:
        rk.load(saved(name, content))
    assert name in str(caught.value)


def test_limits_are_refused(monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 10_000)
    for name, content in (
        ("a.zip", zipped(**{"a.csv": "x" * 20_000})),
        ("a.gz", gzip.compress(b"x" * 20_000)),
    ):
        with pytest.raises(rk.LoadError, match="limit"):
            rk.load(saved(name, content))
    with pytest.raises(rk.LoadError, match="100,000"):
        rk.load(["long " * 30_000])
    monkeypatch.setattr(tables, "MAX_ROWS", 3)
    with pytest.raises(rk.LoadError, match="limit is 3 rows"):
        rk.load(CLEAN)


def test_damaged_bytes_are_flagged_and_the_file_is_untouched():
    content = as_csv().encode().replace("手".encode(), b"\xe6\xff")
    reviews = rk.load(saved("a.csv", content), encoding="utf-8")
    assert reviews.frame.flag.tolist() == ["damaged", "", "", ""]
    assert Path("a.csv").read_bytes() == content
