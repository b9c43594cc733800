"""Remember the fills that have been laid, so that what comes on top can ask what it stands on."""

from typing import NamedTuple

from pnpkit.drawing.colours import Colour
from pnpkit.drawing.paths import Box

_CELL_MM = 25


class Ground(NamedTuple):
    """A fill in its full-ink colour. If it is not `kept`, it has become white or a tint."""

    box: Box
    colour: Colour
    kept: bool


class Grounds:
    def __init__(self, page: Box) -> None:
        self._page = page
        self._cells: dict[tuple[int, int], list[Ground]] = {}

    def add(self, ground: Ground) -> None:
        box = ground.box.within(self._page)
        for column in range(int(box.x // _CELL_MM), int(box.right // _CELL_MM) + 1):
            for row in range(int(box.y // _CELL_MM), int(box.bottom // _CELL_MM) + 1):
                self._cells.setdefault((column, row), []).append(ground)

    def under(self, box: Box) -> Ground | None:
        """The topmost that is under its middle, and about as wide."""
        x, y = box.x + box.width / 2, box.y + box.height / 2
        near = reversed(self._cells.get((int(x // _CELL_MM), int(y // _CELL_MM)), ()))
        return next((ground for ground in near if ground.box.holds(x, y) and ground.box.width >= 0.9 * box.width), None)
