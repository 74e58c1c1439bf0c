import re

import pytest

from reviewkit.text.numerals import numeral_value, numerals_up_to


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1,200", 1200),
        ("3k", 3000),
        ("two hundred and forty-one", 241),
        ("four point five", 4.5),
        ("十二", 12),
        ("两千三百万", 23_000_000),
    ],
)
def test_values(text, value):
    assert numeral_value(text) == value


def test_the_pattern_takes_the_longest_word_within_its_range():
    assert re.findall(numerals_up_to(12), "zero 十二 两 twelve thirteen") == [
        "十二",
        "两",
        "twelve",
    ]
