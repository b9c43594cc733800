"""Means and shares with 95% confidence intervals. A whole game is one observation, since its goes are related."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from operator import mul
from typing import NamedTuple

from msgspec import Struct

_Z = 1.959964
# With fewer games than this behind it, a figure is given but nothing is concluded from it.
_ENOUGH_GAMES = 30


class Estimate(Struct, frozen=True):
    """`error` is the standard error, and `games` counts the games that bear on the figure."""

    mean: float
    low: float
    high: float
    error: float
    games: int

    @property
    def is_firm(self) -> bool:
        return self.games >= _ENOUGH_GAMES

    def side_of(self, level: float) -> int:
        """1 if clearly above the level, -1 if clearly below, else 0."""
        return (self.low > level) - (self.high < level) if self.is_firm else 0

    def over(self, divisor: int) -> "Estimate":
        return Estimate(self.mean / divisor, self.low / divisor, self.high / divisor, self.error / divisor, self.games)


class RunningSums(NamedTuple):
    """Enough to estimate Σx / Σy over games. They are whole numbers, so the order of adding can't change them."""

    games: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    def plus(self, other: "RunningSums") -> "RunningSums":
        return RunningSums(*map(sum, zip(self, other, strict=True)))


def sums_of(xs: Sequence[int], ys: Sequence[int]) -> RunningSums:
    products = (sum(map(mul, left, right)) for left, right in ((xs, xs), (xs, ys), (ys, ys)))
    return RunningSums(len(ys) - ys.count(0), sum(xs), sum(ys), *products)


def ratio(sums: RunningSums) -> Estimate:
    """By the delta method. Σy must not be 0."""
    mean = sums.x / sums.y
    scatter = (sums.xx * sums.y**2 - 2 * sums.x * sums.y * sums.xy + sums.x**2 * sums.yy) / sums.y**2
    error = sqrt(scatter * sums.games / max(1, sums.games - 1)) / sums.y
    return Estimate(mean, mean - _Z * error, mean + _Z * error, error, sums.games)


def share(hits: int, games: int) -> Estimate:
    """With Wilson's interval, which holds near 0 and 1."""
    mean, widening = hits / games, _Z**2 / games
    variance = mean * (1 - mean) / games
    centre = (mean + widening / 2) / (1 + widening)
    half = _Z * sqrt(variance + widening / (4 * games)) / (1 + widening)
    return Estimate(mean, min(mean, max(0, centre - half)), max(mean, min(1, centre + half)), sqrt(variance), games)


def percentile(counts: Counter[int], percent: int) -> int:
    """The least value that at least this share of the observations don't exceed."""
    values, total = sorted(counts), counts.total()
    running = accumulate(counts[value] for value in values)
    return next(value for value, seen in zip(values, running, strict=True) if 100 * seen >= percent * total)


def exceeds_noise(old: Estimate, new: Estimate, comparisons: int) -> bool:
    """Bonferroni's test: of so many comparisons, chance alone marks any in at most one run in twenty."""
    from statistics import NormalDist

    bar = NormalDist().inv_cdf(1 - 0.025 / comparisons)
    return old.is_firm and new.is_firm and abs(new.mean - old.mean) > bar * sqrt(old.error**2 + new.error**2)
