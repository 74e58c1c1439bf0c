import pandas as pd
import pytest

import reviewkit as rk


def needs(*texts):
    return rk.needs(rk.load(pd.DataFrame({"text": texts, "rating": 5})))


def counts(result):
    groups = result.tables["groups"]
    return dict(zip(groups.phrase, groups.reviews, strict=True))


def test_names_for_one_group_are_merged():
    found = counts(
        needs(
            "给老人买的，很好用",
            "给父母买的，很满意",
            "送爸妈的，质量不错",
            "生日那天收到的，很喜欢",
        )
    )
    assert found == {"父母和长辈": 3, "生日": 1}


@pytest.mark.parametrize(
    "text",
    [
        "放在购物车里很久了，终于下单",
        "这双小白鞋可以，很好看",
        "祝老板新年快乐，东西不错",
        "Just right for my petite chihuahua.",
        "I have had no trouble with the install",
        "It is starting to fall apart.",
        "This is not for my kids.",
    ],
)
def test_lookalikes_make_no_group(text):
    assert counts(needs(text, f"{text} 1", f"{text} 2")) == {}


def test_a_group_of_one_or_two_is_in_the_table_but_is_no_finding():
    texts = [f"I bought it for my {who} and it works." for who in ("mom", "dad", "grandma", "wife")]
    result = needs(*texts)
    assert counts(result) == {"parents and grandparents": 3, "partners": 1}
    assert [(item.subject, len(item.ids)) for item in result.findings] == [
        ("parents and grandparents", 3)
    ]


def test_a_wish_is_not_a_regret():
    result = needs("I wish it had a longer cord.", "I wish I had bought it sooner.", "Works well.")
    assert result.tables["wishes"].phrase.tolist() == ["it had a longer cord"]


def test_each_finding_counts_its_own_reviews(sample):
    result = rk.needs(sample)
    groups = result.tables["groups"]
    assert groups.rating[groups.reviews < 20].isna().all()
    for item in result.findings:
        assert len(item.ids) in groups.reviews[groups.phrase == item.subject].tolist()
