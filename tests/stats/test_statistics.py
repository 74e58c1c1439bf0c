import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from statsmodels.api import OLS

import reviewkit as rk
from benchmarks import simulations
from reviewkit.stats import basics, scan
from reviewkit.stats.gaps import both_ways, find_gaps
from reviewkit.stats.regression import fit_within


@given(st.integers(0, 200), st.integers(1, 200))
def test_wilson_matches_scipy(count, more):
    expected = stats.binomtest(count, count + more).proportion_ci(method="wilson")
    assert basics.wilson(np.array(count), np.array(count + more)) == pytest.approx(
        tuple(expected), abs=1e-6
    )


@given(st.integers(0, 1000))
def test_the_regression_matches_statsmodels(seed):
    rng = np.random.default_rng(seed)
    groups = np.arange(150) % 6
    predictors = rng.normal(size=(150, 3))
    outcome = predictors @ [1, -2, 0] + groups + rng.normal(size=150) * (1 + predictors[:, 0] ** 2)
    expected = OLS(outcome, np.column_stack([predictors, np.eye(6)[groups]])).fit(cov_type="HC3")
    fit = fit_within(outcome, predictors, groups)
    assert fit.coefficients == pytest.approx(expected.params[:3])
    assert fit.margins == pytest.approx(expected.bse[:3] * stats.t.ppf(0.975, 149))


def test_small_samples_are_shrunk_most():
    shrunk, _ = basics.shrink(
        np.array([1.0, 1.0, 4.5, 4.0, 4.4]), np.array([2, 200, 300, 300, 300]), 1.5
    )
    assert 1 < shrunk[1] < 1.05 < shrunk[0]


def gaps_for(chance, group, product, level=None, seed=0):
    complaints = (np.random.default_rng(seed).random(len(group)) < chance)[:, None]
    return find_gaps(
        np.zeros_like(complaints), complaints, group, product, group * 0 if level is None else level
    ).iloc[0]


def test_one_bad_product_is_not_a_bad_brand():
    product = np.repeat(np.arange(12), 400)
    assert gaps_for(np.where(product == 0, 0.6, 0.1), product // 6, product).verdict == "too_few"
    assert gaps_for(np.where(product < 6, 0.2, 0.1), product // 6, product).verdict == "behind"


def test_level_needs_enough_data():
    verdicts = [
        gaps_for(0.2, group, group).verdict for group in (np.arange(200) % 2, np.arange(20_000) % 2)
    ]
    assert verdicts == ["too_few", "level"]


def test_a_quota_is_compared_within_stars():
    group = np.arange(4000) % 2
    level = np.where(np.random.default_rng(1).random(4000) < 0.3 + 0.4 * group, 1, 5)
    chance = np.where(level == 1, 0.5, 0.02)
    assert gaps_for(chance, group, group).verdict == "ahead"
    assert gaps_for(chance, group, group, level).verdict in ("level", "too_few")


def test_an_untested_aspect_has_no_q_value_and_changes_no_other():
    group = np.arange(400) % 2
    complaints = np.zeros((400, 2), bool)
    complaints[:, 0] = np.random.default_rng(0).random(400) < 0.1 + 0.2 * group
    praise = np.zeros_like(complaints)
    both = find_gaps(praise, complaints, group, group, group * 0)
    alone = find_gaps(praise[:, :1], complaints[:, :1], group, group, group * 0)
    assert both.q[0] == pytest.approx(alone.q[0])
    assert np.isnan(both.q[1])
    assert both_ways(both).verdict.tolist() == ["ahead", "too_few", "behind", "too_few"]


def test_the_scan_finds_a_rise_and_not_a_fall():
    rng = np.random.default_rng(0)
    found = []
    for chances in ([0.03, 0.25, 0.03], [0.25, 0.03, 0.03]):
        marks = (rng.random(900) < np.repeat(chances, 300))[:, None]
        found.append(scan.find_rises(marks, np.array([900]), np.zeros(900, int)).query("certain"))
    assert found[0].start.iloc[0] > 200
    assert found[0].end.iloc[0] < 700
    assert found[1].empty


def random_histories(seed):
    rng = np.random.default_rng(seed)
    lengths = rng.integers(20, 300, 3)
    chances = rng.choice([0.02, 0.1, 0.6], (lengths.sum() // 50 + 1, 2)).repeat(50, axis=0)
    return (
        rng.random((lengths.sum(), 2)) < chances[: lengths.sum()],
        lengths,
        np.arange(3).repeat(lengths),
    )


@given(st.integers(0, 1000))
def test_skipping_weak_runs_changes_no_alert(seed):
    quick = scan.find_rises(*random_histories(seed))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scan._Runs, "reach", lambda runs, floor: np.full(len(runs.first), 1e9))
        pd.testing.assert_frame_equal(scan.find_rises(*random_histories(seed)), quick)


@given(st.lists(st.integers(0, 3), min_size=1, max_size=60), st.integers(0, 99))
def test_a_shuffle_keeps_each_review_in_its_block(blocks, number):
    blocks = np.array(blocks)
    shuffle = scan._shuffler(blocks, 0)
    assert sorted(shuffle(number)) == list(shuffle(0)) == list(range(len(blocks)))
    assert np.array_equal(blocks[shuffle(number)], blocks)


@given(st.lists(st.integers(-3, 3), max_size=30), st.integers(0, 12))
def test_the_largest_are_those_of_a_stable_sort(values, count):
    values = np.array(values, float)
    assert list(basics.largest(values, count)) == list(np.argsort(-values, kind="stable")[:count])


@pytest.mark.parametrize(
    "simulation, low, high",
    [
        (simulations.shuffled_dates, 0, 0.14),
        (simulations.dealt_brands, 0, 0.14),
        (simulations.planted_rise, 0.83, 1),
        (simulations.planted_cost, 0.83, 1),
        (simulations.placebo, 0.83, 1),
    ],
)
def test_short_simulations(real, simulation, low, high):
    """30 runs, with bounds that the targets meet 99 times in 100. The benchmark makes 1,000."""
    reviews = simulations.prepared(real / "eval" / "en_ice_cream.csv.gz")
    assert low <= simulations.share_of_runs(simulation, reviews, range(30)) <= high


def test_real_alerts(ice_cream, aircon):
    table = rk.alerts(ice_cream).tables["alerts"]
    (coffee,) = table[table["product"].str.contains("Coffee Chip")].itertuples()
    assert len(table) <= 30
    assert pd.Timestamp("2020-03-01") <= coffee.start <= pd.Timestamp("2020-05-31")
    assert "java chip" in coffee.words
    quota = rk.alerts(aircon).tables["alerts"]
    assert "rating" not in {*quota.subject, *quota.also.explode()}
