"""Files that hold their reviews in other shapes, and files that hold none."""

import io
import json
import struct
import zipfile
import zlib
from pathlib import Path

import pandas as pd
import pytest
import xlsxwriter

import reviewkit as rk

ROWS = [
    {"comment": "Boils fast and stays cool", "rating": 5},
    {"comment": "The lid leaks badly", "rating": 1},
    {"comment": "Lovely colour, a bit loud", "rating": 4},
    {"comment": "It died in a week", "rating": 2},
]
TEXTS = [row["comment"] for row in ROWS]
PRODUCTS = ["Aro", "Aro", "Belt", "Belt"]
HALVES = {"Aro": ROWS[:2], "Belt": ROWS[2:]}


def load(name, content, **options):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return rk.load(name, **options)


@pytest.mark.parametrize(
    "document, named",
    [
        (HALVES, True),
        ({"data": {key: {"total": 2, "reviews": rows} for key, rows in HALVES.items()}}, True),
        (
            {
                "products": [
                    {"title": key, "content": "A fine kettle", "rating": 4.5, "reviews": rows}
                    for key, rows in HALVES.items()
                ]
            },
            True,
        ),
        ([{"message": "ok", "data": {"list": rows}} for rows in HALVES.values()], False),
        ({"page1": ROWS[:2], "page2": ROWS[2:], "page3": []}, False),
        ([ROWS[:2], ROWS[2:]], False),
        ({f"r{number}": row for number, row in enumerate(ROWS)}, False),
        ([row | {"comments": [{"content": "Thanks, that helped"}] * 3} for row in ROWS], False),
    ],
)
def test_reviews_are_found_within_pages_and_products(document, named):
    frame = load("a.json", json.dumps(document)).frame
    assert (frame.text.tolist(), frame.rating.tolist()) == (TEXTS, [5, 1, 4, 2])
    assert frame["product"].dropna().tolist() == PRODUCTS * named


def test_merged_cells_and_a_header_of_two_rows():
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.merge_range("B2:E2", "Reviews of May")
        sheet.merge_range("B4:B5", "Product")
        sheet.merge_range("C4:C5", "Review")
        sheet.merge_range("D4:E4", "Rating")
        sheet.write_row("D5", ["Delivery", "Overall"])
        sheet.merge_range("B6:B7", "Aro")
        sheet.merge_range("B8:B9", "Belt")
        for number, row in enumerate(ROWS, 5):
            sheet.write_row(number, 2, [row["comment"], 5, row["rating"]])
    frame = rk.load("a.xlsx").frame
    assert (frame["product"].tolist(), frame.rating.tolist()) == (PRODUCTS, [5, 1, 4, 2])


def test_a_stray_cell_is_named():
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet("May")
        sheet.write_column("A1", ["review", *TEXTS])
        sheet.write(900_000, 900, "x")
    with pytest.raises(rk.LoadError, match="May has a stray cell"):
        rk.load("a.xlsx")


HTML = """<html><body><table><tr><th>product<th>review<th>rating</tr>
<tr><td rowspan=2>Aro<td>{}<td>5</tr><tr><td>{}<td>1</tr>
<tr><td rowspan=2>Belt<td><b>{}</b><td>4</tr><tr><td>{}<td>2</tr></table>"""
CELL = "<Cell{}><Data>{}</Data></Cell>"
XML_ROWS = [
    [("", "product"), ("", "review"), ("", "rating")],
    [(' ss:MergeDown="1"', "Aro"), ("", TEXTS[0]), ("", 5)],
    [(' ss:Index="2"', TEXTS[1]), ("", 1)],
    [("", "Belt"), ("", TEXTS[2]), ("", 4)],
    [("", "Belt"), ("", TEXTS[3]), ("", 2)],
]
SPACE = "urn:schemas-microsoft-com:office:spreadsheet"
XML = (
    f'<?xml version="1.0"?><Workbook xmlns="{SPACE}" xmlns:ss="{SPACE}"><Worksheet><Table>'
    + "".join(f"<Row>{''.join(CELL.format(*cell) for cell in row)}</Row>" for row in XML_ROWS)
    + "</Table></Worksheet></Workbook>"
)


@pytest.mark.parametrize("markup", [HTML.format(*TEXTS), XML], ids=["html", "xml"])
def test_markup_saved_as_xls(markup):
    frame = load("a.xls", markup).frame
    assert (frame.text.tolist(), frame["product"].tolist()) == (TEXTS, PRODUCTS)


def test_xml_reads_no_other_file():
    Path("secret.txt").write_text("classified")
    entity = f'<!DOCTYPE a [<!ENTITY x SYSTEM "{Path("secret.txt").resolve().as_uri()}">]>'
    markup = XML.replace("?><Workbook", f"?>{entity}<Workbook").replace("badly", "&x;")
    assert "classified" not in load("a.xls", markup).frame.to_csv()


def test_a_zip_with_a_unicode_path_field():
    written = "评论.csv".encode("gbk")
    member = zipfile.ZipInfo("NAME.csv")
    field = struct.pack("<BL", 1, zlib.crc32(written)) + "评论.csv".encode()
    member.extra = struct.pack("<HH", 0x7075, len(field)) + field
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(member, pd.DataFrame(ROWS).to_csv(index=False))
    reviews = load("a.zip", buffer.getvalue().replace(b"NAME.csv", written))
    assert reviews.account.files == ("评论.csv",)


@pytest.mark.parametrize(
    "headers", [("Pros", "Cons"), ("优点", "不足"), ("What did you like?", "How could we improve?")]
)
def test_every_answer_is_read_and_no_name(headers):
    answers = dict(zip(headers, (TEXTS[::2], [TEXTS[1], "None"]), strict=True))
    frame = pd.DataFrame(
        {"What is your name?": ["Ann Lee", "Bo Chen"], **answers, "What city?": ["Old Town"] * 2}
    )
    assert rk.load(frame).frame.text.tolist() == [f"{TEXTS[0]}\n{TEXTS[1]}", TEXTS[2]]


def test_several_text_columns_can_be_named():
    frame = pd.DataFrame({"a": TEXTS[:2], "b": TEXTS[2:]})
    assert rk.load(frame, text=["b", "a"]).frame.text[0] == f"{TEXTS[2]}\n{TEXTS[0]}"


def test_a_translation_is_read_only_where_the_original_cannot_be():
    original = ["Der Deckel ist leider nicht dicht und das Wasser läuft aus", TEXTS[0]]
    frame = rk.load(pd.DataFrame({"内容": original, "内容(翻译)": ["盖子漏水", "烧水快"]})).frame
    assert frame.text.tolist() == ["盖子漏水", TEXTS[0]]
    assert frame["内容"].tolist() == original


@pytest.mark.parametrize(
    "columns",
    [
        {
            "店铺": ["好又多官方旗舰店", "优品好物专营店", "放心购自营店"],
            "评价": ["2万+条评价"] * 3,
        },
        {"用户端": ["来自京东iPhone客户端", "来自京东Android客户端", "来自京东iPhone客户端"]},
        {"title": [f"Aro {size} Litre Steel Kettle with Filter" for size in (1, 2, 3)]},
        {"a": [f"艾洛 电热水壶 {size}升 静音 节能 大容量" for size in (1, 2, 3)]},
    ],
    ids=["shops", "clients", "titles", "chinese titles"],
)
def test_a_file_with_no_reviews_is_refused(columns):
    with pytest.raises(rk.LoadError, match="text="):
        rk.load(pd.DataFrame(columns).assign(rating=[5, 4, 5]))


def test_errors_come_in_the_analysts_language():
    for name, language, words in (("评论.csv", None, "是空的"), ("a.csv", "zh", "是空的")):
        with pytest.raises(rk.LoadError, match=words):
            load(name, "", language=language)
    with pytest.raises(rk.LoadError, match="is empty"):
        load("评论.csv", "", language="en")
