"""Keep a map's names and costs clear of each other, of its places and of its links."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pnpkit.drawing.paths import Box

# What it costs to cover each thing. Any number of links is better than one name.
SOLID, LINE = 1000.0, 4.0

_BUCKET_MM = 16
_ROUNDS = 4


class _Obstacle(NamedTuple):
    owner: str
    box: Box
    cost: float


class Crowd:
    """All that stands on a map so far, indexed by where it is."""

    def __init__(self, bounds: Box) -> None:
        self._bounds = bounds
        self._buckets: dict[tuple[int, int], set[_Obstacle]] = {}

    def add(self, box: Box, cost: float, owner: str = "") -> None:
        for key in _buckets_of(box):
            self._buckets.setdefault(key, set()).add(_Obstacle(owner, box, cost))

    def remove(self, box: Box, cost: float, owner: str) -> None:
        for key in _buckets_of(box):
            self._buckets[key].discard(_Obstacle(owner, box, cost))

    def cost(self, box: Box, but: str | None = None) -> float:
        """Of standing here. What belongs to `but` is not in the way."""
        near = {obstacle for key in _buckets_of(box) for obstacle in self._buckets.get(key, ())}
        covered = sum(obstacle.cost for obstacle in near if obstacle.owner != but and obstacle.box.meets(box))
        return covered + (0 if self._bounds.surrounds([box]) else 10 * SOLID)

    def settle(self, choices: Mapping[str, Sequence[Box]]) -> dict[str, Box]:
        """For each owner the least crowded of its boxes, and of equals the first. Later rounds mend early greed."""
        chosen: dict[str, Box] = {}
        for _ in range(_ROUNDS):
            before = dict(chosen)
            for owner, boxes in choices.items():
                if owner in chosen:
                    self.remove(chosen[owner], SOLID, owner)
                costs = [self.cost(box, owner) + rank / 2 for rank, box in enumerate(boxes)]
                chosen[owner] = boxes[costs.index(min(costs))]
                self.add(chosen[owner], SOLID, owner)
            if chosen == before:
                break
        return chosen


def _buckets_of(box: Box) -> Iterator[tuple[int, int]]:
    for column in range(math.floor(box.x / _BUCKET_MM), math.floor(box.right / _BUCKET_MM) + 1):
        for row in range(math.floor(box.y / _BUCKET_MM), math.floor(box.bottom / _BUCKET_MM) + 1):
            yield column, row
