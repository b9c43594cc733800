"""Find the grid that holds the most cards of one size."""

from typing import NamedTuple

from pnpkit.drawing.paths import Box
from pnpkit.impose.setup import Setup
from pnpkit.units import Size

FOLD_GAP_MM = 5

_TOLERANCE_MM = 0.005


class Grid(NamedTuple):
    """The fronts' trim boxes, row by row. Backs are mirrored left to right if `sideways`, else top to bottom."""

    cells: tuple[Box, ...]
    sideways: bool


def best_grid(card: Size, setup: Setup, *, folded: bool) -> Grid:
    """No cells if the card is too large. Of equal grids, the one with upright cards wins."""
    area = Box(0, 0, *setup.paper).grown(-setup.margin)
    if not folded:
        grids = [
            Grid(_cells(cell, area, 2 * setup.bleed, 0.5, 0.5), setup.turns_sideways) for cell in (card, card.turned())
        ]
    else:
        gap = max(FOLD_GAP_MM, setup.bleed)
        left, top = area._replace(width=area.width / 2 - gap), area._replace(height=area.height / 2 - gap)
        grids = [
            Grid(_cells(cell, half, 2 * setup.bleed, *against), half is left)
            for cell in (card, card.turned())
            for half, against in ((left, (1, 0.5)), (top, (0.5, 1)))
        ]
    return max(grids, key=lambda grid: len(grid.cells))


def _cells(cell: Size, area: Box, gap: float, across: float, down: float) -> tuple[Box, ...]:
    """`across` and `down` are the shares of the spare room that go to the left and above."""
    columns = int((area.width + gap + _TOLERANCE_MM) / (cell.width + gap))
    rows = int((area.height + gap + _TOLERANCE_MM) / (cell.height + gap))
    left = area.x + across * (area.width + gap - columns * (cell.width + gap))
    top = area.y + down * (area.height + gap - rows * (cell.height + gap))
    return tuple(
        Box(left + column * (cell.width + gap), top + row * (cell.height + gap), *cell)
        for row in range(rows)
        for column in range(columns)
    )
