"""Find the grid that holds the most cards of one size."""

import math
from collections.abc import Iterator
from enum import Enum
from itertools import count, islice, takewhile
from typing import NamedTuple

from pnpkit.drawing.paths import Box, box_round_all
from pnpkit.impose.setup import Setup
from pnpkit.units import Size

FOLD_GAP_MM = 5
STRIP_GUTTER_MM = 6

_TOLERANCE_MM = 0.005


class Pattern(Enum):
    """How like pieces lie beside one another."""

    ROWS = "rows and columns"
    STRIPS = "strips two deep, with a gutter after each"
    HEXES = "rows that meet corner to corner, so that every edge lies on a line that crosses no hex"
    OUTLINES = "rows and columns of shapes that are cut out one by one, and need no marks"


class SheetRoom(NamedTuple):
    """Where fronts may lie. `across` and `down` are the shares of spare room that go to the left and above.

    Backs are mirrored left to right if `sideways`, else top to bottom.
    """

    box: Box
    sideways: bool
    across: float = 0.5
    down: float = 0.5

    def shift_for(self, used: Box) -> tuple[float, float]:
        x = self.box.x + self.across * (self.box.width - used.width)
        y = self.box.y + self.down * (self.box.height - used.height)
        return x - used.x, y - used.y


class CardGrid(NamedTuple):
    """The fronts' trim boxes, row by row."""

    cells: tuple[Box, ...]
    sideways: bool


def rooms(setup: Setup, *, folded: bool) -> list[SheetRoom]:
    if not folded:
        return [SheetRoom(area, setup.turns_sideways) for area in setup.areas(setup.bleed)]
    area, gap = setup.areas(setup.bleed)[0], max(FOLD_GAP_MM, setup.bleed)
    left, top = area._replace(width=area.width / 2 - gap), area._replace(height=area.height / 2 - gap)
    return [SheetRoom(left, True, 1, 0.5), SheetRoom(top, False, 0.5, 1)]


def best_grid(card: Size, setup: Setup, *, folded: bool, pattern: Pattern = Pattern.ROWS) -> CardGrid:
    """No cells if the card is too large. Of equal grids, the one with upright cards wins."""
    ways = [
        (cells_in(room.box, cell, 2 * setup.bleed + setup.gap, pattern), room)
        for cell in (card, card.turned())
        for room in rooms(setup, folded=folded)
    ]
    cells, room = max(ways, key=lambda way: len(way[0]))
    dx, dy = room.shift_for(box_round_all(cells))
    return CardGrid(tuple(Box(x + dx, y + dy, width, height) for x, y, width, height in cells), room.sideways)


def cells_in(space: Box, cell: Size, spacing: float, pattern: Pattern, most: int | None = None) -> list[Box]:
    """As many as fit, from the top left. `spacing` is the least distance between two cuts."""
    if pattern is Pattern.HEXES and cell.height > cell.width:
        across = cells_in(Box(space.y, space.x, space.height, space.width), cell.turned(), spacing, pattern, most)
        return [Box(y, x, *cell) for x, y, _, _ in across]
    corners = _corners(Size(space.width, space.height), cell, spacing, pattern)
    return [Box(space.x + x, space.y + y, *cell) for x, y in islice(corners, most)]


def _corners(space: Size, cell: Size, spacing: float, pattern: Pattern) -> Iterator[tuple[float, float]]:
    step = Size(cell.width + spacing, cell.height + spacing)
    if pattern is Pattern.HEXES:
        # Only a lattice that grows alike both ways keeps the slanting edges in line.
        across_slants = cell.width * cell.height / math.hypot(cell.width / 4, cell.height / 2) / 2
        scale = 1 + spacing / min(cell.height, across_slants)
        step = Size(cell.width * scale, cell.height * scale)
    gutter = STRIP_GUTTER_MM if pattern is Pattern.STRIPS else 0
    last_x, last_y = space.width - cell.width + _TOLERANCE_MM, space.height - cell.height + _TOLERANCE_MM
    tops = (row * step.height + row // 2 * gutter for row in count())
    for row, y in enumerate(takewhile(lambda top: top <= last_y, tops)):
        indent = step.width / 2 if pattern is Pattern.HEXES and row % 2 else 0
        for column in range(math.floor((last_x - indent) / step.width) + 1):
            yield indent + column * step.width, y
