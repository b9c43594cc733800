from collections import Counter
from random import Random
from statistics import stdev

import pytest

from pnpkit.tools.bluff.simulator.estimates import Estimate, exceeds_noise, percentile, ratio, share, sums_of


def test_a_share_has_wilsons_interval():
    assert (share(50, 100).low, share(50, 100).high) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert (share(0, 100).low, share(0, 100).high) == pytest.approx((0, 0.0370), abs=1e-4)


def test_a_plain_mean_has_the_usual_error():
    found = ratio(sums_of([3, 5, 10, 2], [1] * 4))
    assert (found.mean, found.error) == pytest.approx((5, stdev([3, 5, 10, 2]) / 2))


def test_a_ratios_interval_holds_the_truth_95_times_in_100_though_a_games_events_move_together():
    luck, held = Random(1), 0
    for _ in range(400):
        events = [luck.randint(0, 8) for _ in range(100)]
        found = ratio(sums_of([count * luck.choice((-1, 3)) for count in events], events))
        held += found.low <= 1 <= found.high
    assert 368 <= held <= 392


def test_percentiles_are_by_nearest_rank():
    assert [percentile(Counter([15, 20, 35, 40, 50]), mark) for mark in (5, 40, 50, 99)] == [15, 20, 35, 50]


def test_more_comparisons_need_a_larger_difference_and_few_games_prove_nothing():
    old, new = Estimate(0, 0, 0, 0.6, 100), Estimate(2.5, 0, 0, 0.8, 100)
    assert exceeds_noise(old, new, 1)
    assert not exceeds_noise(old, new, 20)
    assert not exceeds_noise(Estimate(0, 0, 0, 0, 2), new, 1)
