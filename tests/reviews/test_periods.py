from datetime import UTC, date, datetime

import pandas as pd
import pytest

from reviewkit.reviews.dates import parse_dates
from reviewkit.reviews.periods import find_periods, period_bounds, written_period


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
    (match,) = find_periods(f"what happened on {written}?")
    assert written_period(match, day, None) == "2024-06-03"
    assert period_bounds(written)[0] == day
    assert parse_dates(pd.Series([written]))[0][0] == day


@pytest.mark.parametrize(
    ("question", "periods"),
    [
        ("from december to feb", ["2024-12", "2025-02"]),
        ("q3 2023 and 十一月", ["2023Q3", "2024-11"]),
        ("in 2024. 5 stars only", ["2024"]),
        ("2024年6月 5星", ["2024-06"]),
        ("marketing may decline", []),
    ],
)
def test_periods_in_a_question(question, periods):
    latest = pd.Timestamp("2025-06-15")
    assert [written_period(match, latest, None) for match in find_periods(question)] == periods
