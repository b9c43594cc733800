"""Order the colours along a track, by simulated annealing."""

from collections.abc import Mapping, Sequence
from math import exp
from random import Random

from pnpkit.tools.bluff.designer.targets import Targets

# Costs, beside which a gap of twice the colour's distance costs 1.
_EQUAL_NEIGHBOURS = 4.0
_TILE_OFF_TARGET = 20.0

_HOT, _COLD = 0.3, 0.01
_STEPS_A_TILE, _MOST_STEPS = 200, 100_000


def spread(targets: Targets, counts: Mapping[str, int], random: Random) -> list[str]:
    """A first order: each colour at even steps from a random start, and the finish's colour last."""
    starts = {key: 1.0 if key == targets.finish else random.random() for key in counts}
    places = sorted(((index + starts[key]) / count, key) for key, count in counts.items() for index in range(count))
    return [key for _, key in places]


def settled(targets: Targets, colours: Sequence[str], random: Random) -> list[str] | None:
    """The same tiles, evenly spaced and with the same finish. None if a distance is still missed."""
    order = _Order(targets, colours)
    pairs = len(colours) - 2
    steps = min(_STEPS_A_TILE * pairs, _MOST_STEPS)
    for step in range(steps):
        index = int(random.random() * pairs)
        if order.colours[index] != order.colours[index + 1]:
            before = order.cost(index) + order.cost(index + 1)
            order.swap(index)
            rise = order.cost(index) + order.cost(index + 1) - before
            if rise > 0 and random.random() >= exp(-rise / (_HOT * (_COLD / _HOT) ** (step / steps))):
                order.swap(index)
    return None if any(map(order.miss, order.places)) else order.colours


class _Order:
    """Only neighbours trade places, so each tile keeps its rank among those of its colour."""

    def __init__(self, targets: Targets, colours: Sequence[str]) -> None:
        self.distances = targets.distances
        self.colours = list(colours)
        self.places: dict[str, list[int]] = {key: [] for key in colours}
        self.ranks = []
        for index, key in enumerate(colours):
            self.ranks.append(len(self.places[key]))
            self.places[key].append(index)

    def swap(self, index: int) -> None:
        colours, ranks, other = self.colours, self.ranks, index + 1
        colours[index], colours[other] = colours[other], colours[index]
        ranks[index], ranks[other] = ranks[other], ranks[index]
        self.places[colours[index]][ranks[index]] = index
        self.places[colours[other]][ranks[other]] = other

    def cost(self, index: int) -> float:
        """The part of the whole cost that depends on where one tile lies."""
        key, rank = self.colours[index], self.ranks[index]
        distance, places = self.distances[key], self.places[key]
        if not distance:
            return 0.0
        cost = 0.0
        for neighbour, to_end in ((rank - 1, index + 1), (rank + 1, len(self.colours) - index)):
            if 0 <= neighbour < len(places):
                gap = abs(places[neighbour] - index)
                cost += (gap / distance - 1) ** 2 + _EQUAL_NEIGHBOURS * (gap == 1)
            else:
                cost += max(0, to_end / distance - 1) + _TILE_OFF_TARGET * self.miss(key)
        return cost

    def miss(self, key: str) -> int:
        """How many tiles a colour's first or last must move for its mean gap to round to its distance."""
        places, distance = self.places[key], self.distances[key]
        gaps, span = len(places) - 1, places[-1] - places[0]
        if not gaps:
            return 0
        shortest, longest = ((2 * distance - 1) * gaps + 1) // 2, ((2 * distance + 1) * gaps - 1) // 2
        return max(0, shortest - span, span - longest)
