import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reviewkit.reviews.assemble import assemble
from reviewkit.reviews.files import read_file
from reviewkit.reviews.keys import review_keys
from reviewkit.reviews.tables import from_frame

EXPORT = pd.DataFrame(
    {
        "text": ["Boils fast, and the handle stays cool", "用了三天就漏水了", "Good"],
        "title": ["Quick", "漏水", ""],
        "rating": [5, 1, 4],
        "date": ["2024-03-15 10:30:00", "2024-04-02 08:00:00", ""],
        "product": ["Kettle A", "Kettle B", "Kettle B"],
        "variant": ["Color: red", "颜色:白色", ""],
        "author": ["Ann", "Bo", "Cy"],
        "helpful votes": [3, 0, 1],
    }
)
IDS = ["R1000000A", "R1000000B", "R1000000C"]


def identity_of(*tables):
    return assemble(tables)[2]


def keys_of(frame):
    return review_keys(identity_of(from_frame(frame, "export"))).tolist()


def test_stored_keys_never_change():
    assert keys_of(EXPORT) == ["4171b96b3da7c5c4", "68776c7f2563f615", "80ef1733d43723ad"]
    assert keys_of(EXPORT.assign(review_id=IDS))[0] == "cdb0a8a6d0cf3f1e"
    assert keys_of(EXPORT.iloc[[0, 0]])[1] == "7a561d6d0891bab1"


def test_keys_follow_the_index_of_any_selection():
    identity = identity_of(from_frame(EXPORT, "export"))
    keys = review_keys(identity)
    assert keys.dtype == "str"
    assert keys.str.fullmatch("[0-9a-f]{16}").all()
    for rows in ([2, 0], [2], []):
        pd.testing.assert_series_equal(review_keys(identity.iloc[rows]), keys.iloc[rows])


@pytest.mark.parametrize(
    "again",
    [
        EXPORT[EXPORT.columns[::-1]],
        EXPORT.assign(shop="North", **{"helpful votes": [9, 9, 9]}),
        EXPORT.assign(追评=["Broke after a month", "", ""]),
        EXPORT.assign(
            text=["Boils  fast,and the\nhandle stays cool ", "用了三天 就漏水了", "Good"]
        ),
        EXPORT.assign(date=["2024/3/15", "2024/4/2", ""]),
        EXPORT.assign(rating=["5 stars", "1.0", "4/5"]),
        EXPORT.assign(review_id=[1, 2, 3]),
        EXPORT.drop(columns="author"),
    ],
)
def test_keys_survive_another_export(again):
    assert keys_of(again) == keys_of(EXPORT)


def test_keys_survive_other_names_and_formats(tmp_path):
    export = EXPORT.drop(columns="product")
    export[:2].to_csv(tmp_path / "red.csv", index=False)
    export[2:].to_json(tmp_path / "blue.json", orient="records")
    tables = [
        *read_file(tmp_path / "red.csv", "utf-8"),
        *read_file(tmp_path / "blue.json", None),
    ]
    frame, _, identity = assemble(tables)
    assert frame["product"].tolist() == ["red", "red", "blue"]
    assert review_keys(identity).tolist() == keys_of(export)


def test_keys_do_not_depend_on_the_commonest_spelling():
    others = EXPORT.iloc[[0, 0]].assign(text="Fine", product="KETTLE A", variant="COLOR: RED")
    assert keys_of(pd.concat([EXPORT, others]))[:3] == keys_of(EXPORT)


@pytest.mark.parametrize("column", ["text", "title", "rating", "date", "product", "variant"])
def test_other_content_is_another_review(column):
    changed = EXPORT.copy()
    changed.loc[0, column] = changed.loc[1, column]
    assert keys_of(changed)[0] != keys_of(EXPORT)[0]


@pytest.mark.parametrize(
    ("review_id", "real"),
    [
        ("12345678", True),
        ("1234567890123456789", True),
        ("1234567", False),
        ("", False),
        ("1.23457E+18", False),
        ("1234567890123450000", False),
        (str(int(1.23456789012345e18)), False),
    ],
)
def test_only_a_real_id_keeps_the_key_of_an_edited_review(review_id, real):
    export = EXPORT.assign(review_id=[review_id, *IDS[1:]])
    before = keys_of(export)
    after = keys_of(export.assign(text=export.text + " (edited)"))
    assert (after[0] == before[0]) == real
    assert after[1:] == before[1:]


def test_the_identity_holds_no_author():
    identity = identity_of(from_frame(EXPORT, "export"))
    assert not identity.isin(list(EXPORT.author)).any(axis=None)


ROWS = st.tuples(
    st.sampled_from(["", "7", *IDS[:2]]),
    st.sampled_from(["Good", "Leaks", "好"]),
    st.sampled_from([1.0, 5.0, np.nan]),
    st.sampled_from([pd.Timestamp("2024-03-15"), pd.NaT]),
)


@settings(deadline=None, max_examples=50)
@given(st.lists(ROWS, min_size=1, max_size=12), st.data())
def test_shuffling_keeps_each_key_with_its_review(rows, data):
    def keyed(rows):
        identity = pd.DataFrame(rows, columns=["review_id", "text", "rating", "date"])
        identity = identity.assign(title="", product="", variant="")
        keys = review_keys(identity)
        assert keys.is_unique
        # A row number is no part of a review, so rows that differ only in it may swap keys.
        reviews = identity.replace({"review_id": {"7": ""}})
        return dict(zip(keys, map(str, reviews.to_numpy().tolist()), strict=True))

    assert keyed(data.draw(st.permutations(rows))) == keyed(rows)
