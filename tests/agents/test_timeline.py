import numpy as np
import pandas as pd
import pytest

from reviewkit.agents.timeline import periods


@pytest.mark.parametrize(
    "days, unit", [(20, "D"), (200, "W"), (900, "M"), (3000, "Q"), (9000, "Y")]
)
def test_periods_are_the_calendar_ones(days, unit):
    seconds = np.random.default_rng(0).integers(days * 86400, size=2000)
    dates = pd.Series(np.datetime64("1999-11-17") + seconds.astype("m8[s]")).mask(seconds % 9 == 0)
    pd.testing.assert_series_equal(
        periods(dates), dates.dt.to_period(unit).dt.start_time, check_dtype=False, check_names=False
    )
