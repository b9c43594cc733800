"""The shapes of the report's plots. Places along an axis are percentages of it."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from msgspec import Struct

from pnpkit.tools.bluff.simulator.estimates import Estimate

_MOST_BARS, _MOST_TICKS = 48, 8


class HistogramBar(Struct, frozen=True):
    """`share` is of all games. `old_height` is for the old version, if there is one."""

    first: int
    last: int
    share: float
    height: float
    old_height: float | None


class Histogram(Struct, frozen=True):
    bars: list[HistogramBar]
    ticks: list[tuple[int, float]]
    tallest: float


class Wins(Struct, frozen=True):
    """Bars with their intervals. `scale` turns a share into a place."""

    rows: list[tuple[str, Estimate, Estimate | None]]
    fair: float
    scale: float


def histogram(lengths: Counter[int], old: Counter[int] | None, players: int) -> Histogram:
    """A bar spans whole rounds, so that a strong seat doesn't make a saw of it."""
    longest = max([*lengths, *(old or ())])
    width = players * _round_step(longest / players / _MOST_BARS)
    firsts = range(1, longest + 1, width)

    def shares(counts: Counter[int]) -> list[float]:
        return [sum(counts[goes] for goes in range(first, first + width)) / counts.total() for first in firsts]

    new_shares, old_shares = shares(lengths), shares(old) if old else []
    tallest, end = max(new_shares + old_shares), len(firsts) * width
    bars = [
        HistogramBar(
            first, first + width - 1, share, 100 * share / tallest, 100 * old_shares[index] / tallest if old else None
        )
        for index, (first, share) in enumerate(zip(firsts, new_shares, strict=True))
    ]
    ticks = [(goes, 100 * goes / end) for goes in range(0, end + 1, _round_step(end / _MOST_TICKS))]
    return Histogram(bars, ticks, tallest)


def wins(labels: Sequence[str], new: Sequence[Estimate], old: Sequence[Estimate], players: int) -> Wins:
    rows = [(label, new[index], old[index] if old else None) for index, label in enumerate(labels)]
    return Wins(rows, 1 / players, 96 / max(1 / players, *(estimate.high for estimate in (*new, *old))))


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20… that is large enough."""
    steps: Sequence[int] = (1, 2, 5)
    return next(int(step * 10**power) for power in count() for step in steps if step * 10**power >= least)
