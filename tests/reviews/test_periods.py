from datetime import UTC, date, datetime

import pandas as pd
import pytest

from reviewkit.asking.sentence import Sentence
from reviewkit.asking.when import read_periods
from reviewkit.reviews.dates import parse_dates
from reviewkit.reviews.periods import period_bounds


@pytest.mark.parametrize(
    ("when", "period"),
    [
        (2024, "2024"),
        ("2024年", "2024"),
        ("2024Q2", "2024Q2"),
        ("2024-06", "2024-06"),
        ("2024年6月", "2024-06"),
        ("2024-Jun", "2024-06"),
        ("1985-06-03", "1985-06-03"),
        ("2024-06-30 10:15", "2024-06-30 10:15"),
        (date(2024, 6, 30), "2024-06-30"),
        (datetime(2024, 6, 30), "2024-06-30"),
        (datetime(2024, 6, 30, tzinfo=UTC), "2024-06-30"),
        (pd.Timestamp("2024-06-30"), "2024-06-30"),
        (pd.Timestamp("2024-06-30 10:15:07.5"), "2024-06-30 10:15:07"),
    ],
)
def test_a_period_is_as_long_as_it_was_written(when, period):
    expected = pd.Period(period)
    assert period_bounds(when) == (expected.start_time, expected.end_time)


@pytest.mark.parametrize(
    "when",
    [
        "2024-13-45",
        "2024-02-30",
        "2024Q5",
        "2024-06-30 25:00",
        "2024 10",
        "01/02/2024",
        "soon",
        "",
        pd.NaT,
    ],
)
def test_a_bad_date_says_how_to_write_one(when):
    with pytest.raises(ValueError, match='Write it as "2024-06-30"'):
        period_bounds(when)


@pytest.mark.parametrize("written", ["2024-06-03", "2024/6/3", "2024.6.3", "2024年6月3日"])
def test_files_options_and_questions_read_a_day_alike(written):
    day = pd.Timestamp("2024-06-03")
    assert read_periods(Sentence(f"what happened on {written}?"), day)[0].value == "2024-06-03"
    assert period_bounds(written)[0] == day
    assert parse_dates(pd.Series([written]))[0][0] == day
