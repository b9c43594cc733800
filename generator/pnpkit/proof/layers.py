"""Find what lies over or under a box, without looking at all that is on the page."""

import heapq
import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from operator import attrgetter
from typing import Generic, Protocol, TypeVar

from pnpkit.drawing.paths import Box

# So few are quicker to look through than to index.
_FEW = 32
# In a pile deeper than this only the nearest layers are looked at, which keeps the work linear.
_MOST_LOOKED_AT = 200
_LAYER = attrgetter("layer")


class Layered(Protocol):
    @property
    def box(self) -> Box: ...

    @property
    def layer(self) -> int: ...


T = TypeVar("T", bound=Layered)


class Layers(Generic[T]):
    """`all` runs from the bottom up."""

    def __init__(self, things: Sequence[T]) -> None:
        self.all = things

    def under(self, box: Box, layer: int) -> list[T]:
        """Those below a layer that meet a box, from the top down."""
        if len(self.all) <= _FEW:
            return [thing for thing in reversed(self.all) if thing.layer < layer and thing.box.meets(box)]
        piles = (_downwards(pile, bisect_left(pile, layer, key=_LAYER)) for pile in self._piles(box))
        return _meeting(heapq.merge(*piles, key=_LAYER, reverse=True), box)

    def over(self, box: Box, layer: int) -> list[T]:
        """Those above a layer that meet a box, from the bottom up."""
        if len(self.all) <= _FEW:
            return [thing for thing in self.all if thing.layer > layer and thing.box.meets(box)]
        piles = (_upwards(pile, bisect_right(pile, layer, key=_LAYER)) for pile in self._piles(box))
        return _meeting(heapq.merge(*piles, key=_LAYER), box)

    @cached_property
    def _grids(self) -> dict[tuple[int, int], dict[tuple[int, int], list[T]]]:
        """Each thing is in the finest grid whose cells are as large as it, in the cell of its top left corner."""
        grids: dict[tuple[int, int], dict[tuple[int, int], list[T]]] = {}
        for thing in self.all:
            x, y, width, height = thing.box
            across, down = (4 ** math.ceil(math.log(max(side, 1), 4)) for side in (width, height))
            grids.setdefault((across, down), {}).setdefault((int(x // across), int(y // down)), []).append(thing)
        return grids

    def _piles(self, box: Box) -> Iterator[list[T]]:
        for (across, down), cells in self._grids.items():
            columns = range(int(box.x // across) - 1, int(box.right // across) + 1)
            rows = range(int(box.y // down) - 1, int(box.bottom // down) + 1)
            if len(columns) * len(rows) > len(cells):
                yield from (pile for (column, row), pile in cells.items() if column in columns and row in rows)
            else:
                yield from (cells[column, row] for column in columns for row in rows if (column, row) in cells)


def _downwards(pile: Sequence[T], end: int) -> Iterator[T]:
    return map(pile.__getitem__, range(end - 1, -1, -1))


def _upwards(pile: Sequence[T], start: int) -> Iterator[T]:
    return map(pile.__getitem__, range(start, len(pile)))


def _meeting(nearest_first: Iterable[T], box: Box) -> list[T]:
    return list(islice((thing for thing in nearest_first if thing.box.meets(box)), _MOST_LOOKED_AT))
