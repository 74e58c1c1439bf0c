from pathlib import Path

import pandas as pd
import pytest

import reviewkit as rk

TEXTS = [
    "The strap snapped on the second day",
    "Lovely bag and it holds a laptop",
    "Smaller than the photo suggests",
]
VALUES = {
    "text": TEXTS,
    "title": ["Broke fast", "Love it", "Hmm small"],
    "rating": ["1", "5", "3"],
    "date": ["2024-05-01 10:00:00", "2024-05-02 11:00:00", "2024-05-20 12:00:00"],
    "ms": ["1714557600000", "1714647600000", "1716206400000"],
    "product": ["tote-bag", "tote-bag", "day-pack"],
    "variant": ["Red", "Blue", "Red"],
    "person": ["secret one", "secret two", "secret three"],
    "mail": ["secret1@example.com", "secret2@example.com", "secret3@example.com"],
    "decoy": [
        "We are so sorry to hear about this, please write to our team and we will help " + end
        for end in "abc"
    ],
    "other_date": ["2024-06-01", "2024-06-02", "2024-06-21"],
    "number": ["4", "2", "5"],
    "id": ["9001234567890123456", "9001234567890123457", "9001234567890123458"],
}
TOOLS = {
    "judge.me": "title=title,body=text,rating=rating,review_date=date,reviewer_name=person,reviewer_email=mail,product_id=id,product_handle=product,reply=decoy,reply_date=other_date,ip_address=person",
    "shopify": "product_handle=product,state=variant,rating=rating,title=title,author=person,email=mail,location=variant,body=text,reply=decoy,created_at=date,replied_at=other_date",
    "yotpo": "Review ID=id,Review Creation Date=date,Review Score=rating,Review Title=title,Review Content=text,Comment Content=decoy,Reviewer Email=mail,Product Handle=product,Product SKU=id",
    "woocommerce": "comment_ID=id,comment_post_ID=product,comment_author=person,comment_author_email=mail,comment_date=date,comment_content=text,rating=rating,verified=number",
    "sellersprite": "ASIN=product,标题=title,标题(翻译)=decoy,内容=text,内容(翻译)=decoy,VP评论=variant,型号=variant,星级=rating,赞同数=number,评论人=person,所属国家=variant,评论时间=date",
    "google play": "Package Name=product,Review Submit Date and Time=date,Star Rating=rating,Review Title=title,Review Text=text,Developer Reply Text=decoy",
    "amazon 2023": "rating=rating,title=title,text=text,asin=id,parent_asin=product,user_id=person,timestamp=ms,helpful_vote=number,verified_purchase=variant",
    "jd": "总打分数=number,购买时间=other_date,商家回复=decoy,评论时间=date,打分=rating,商品名称=product,评论内容=text,昵称=person",
    "dotted": "product.name=product,reviews.numHelpful=number,reviews.date=date,reviews.rating=rating,reviews.text=text,reviews.username=person",
}


@pytest.mark.parametrize("tool", TOOLS)
def test_each_tools_columns_are_found_and_people_are_dropped(tool):
    kinds = dict(pair.split("=") for pair in TOOLS[tool].split(","))
    pd.DataFrame({header: VALUES[kind] for header, kind in kinds.items()}).to_csv(
        "a.csv", index=False, encoding="utf-16" if tool == "google play" else "utf-8"
    )
    frame = rk.load("a.csv").frame
    assert frame.text.tolist() == TEXTS
    assert frame.rating.tolist() == [1, 5, 3]
    assert frame.date.tolist() == list(pd.to_datetime(VALUES["date"]))
    assert frame["product"].tolist() == VALUES["product"]
    assert "secret" not in frame.to_csv()
    assert ("id" in kinds.values()) == (VALUES["id"][0] in frame.to_csv())


@pytest.mark.parametrize("header", ["", "col1,col2,col3,col4\n", "x-small,a-body,a-icon,a-base\n"])
def test_columns_are_found_by_content(header):
    rows = [
        f'{n + 1},{TEXTS[n % 3]} {n},{n % 5 + 1}.0 out of 5 stars,"Reviewed in Canada on May {n + 1}, 2024"'
        for n in range(8)
    ]
    Path("a.csv").write_text(header + "\n".join(rows))
    frame = rk.load("a.csv").frame
    assert (len(frame), frame.text[0], frame.rating[1], frame.date[2]) == (
        8,
        TEXTS[0] + " 0",
        2,
        pd.Timestamp("2024-05-03"),
    )


def test_any_guess_can_be_overruled():
    frame = pd.DataFrame(
        {
            "text": TEXTS,
            "other": VALUES["decoy"],
            "rating": VALUES["rating"],
            "mine": VALUES["number"],
        }
    )
    reviews = rk.load(frame, text="Other", rating=3)
    assert reviews.columns == {"text": "other", "rating": "mine"}
    assert reviews.frame.text_source.tolist() == TEXTS
    assert "rating" not in rk.load(frame, rating=False).columns
    with pytest.raises(rk.LoadError, match="text, other, rating, mine"):
        rk.load(frame, date="when")


def test_follow_ups_join_their_review_and_replies_do_not():
    frame = pd.DataFrame(
        {
            "评论": ["挺好的", "此用户没有填写评论!", "还行"],
            "追评": ["一周就坏了", "声音很大", "空"],
            "商家回复": ["谢谢亲"] * 3,
        }
    )
    assert rk.load(frame).frame.text.tolist() == ["挺好的\n一周就坏了", "声音很大", "还行"]


REAL = {
    "jd_aircon_gbk.csv": (400, "评论内容", "打分", "评论时间"),
    "jd_api_followups_utf8.csv": (400, "content", "score", "creation_time"),
    "jd_no_header_bom.csv": (590, "column 2", "column 3", "column 4"),
    "jd_repeated_headers.csv": (400, "content", None, "creationtime"),
    "jd_text_only.xls": (510, "comment", None, None),
    "taobao_phones_gbk.csv": (399, "评论内容", None, "购买时间"),
    "tmall_followups.xlsx": (20, "评论", None, "评论时间"),
    "amazon_easyscraper_css_headers.csv": (
        11,
        "cr-original-review-content (2)",
        "a-icon-alt",
        "a-size-base",
    ),
    "amazon2018_beauty.json.gz": (400, "reviewText", "overall", "unixReviewTime"),
    "amazon_two_columns.xlsx": (531, "Review", "Rating", None),
    "flipkart_scraper.json": (200, "Review_Body", "User_Rating_Out_Of_5", "Review_Date"),
    "shopee_id.csv": (400, "comment", "rating_star", "ctime"),
}


@pytest.mark.parametrize("name", REAL)
def test_real_exports(real, name):
    reviews = rk.load(real / "exports" / name)
    assert (len(reviews), *map(reviews.columns.get, ("text", "rating", "date"))) == REAL[name]
    assert reviews.frame.date.notna().all() == ("date" in reviews.columns)
    assert reviews.columns.get("product") != "item_name"


def test_the_real_export_with_bad_bytes(real):
    path = real / "exports" / "jd_phones_bad_bytes.csv"
    with pytest.raises(rk.LoadError, match="damaged bytes"):
        rk.load(path)
    reviews = rk.load(path, encoding="utf-8")
    assert [reviews.columns[role] for role in ("text", "rating", "date")] == [
        "评论内容",
        "得分",
        "购买时间",
    ]
    assert reviews.frame.flag.eq("damaged").any()
