"""Faces side by side with no gaps, as the online tables take them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from pnpkit.drawing import paths
from pnpkit.drawing.colours import WHITE
from pnpkit.drawing.items import Drawing, Shape, at
from pnpkit.impose.bleed import cut_out
from pnpkit.units import INCH, Size

MOST_COLUMNS, MOST_ROWS = 10, 7
MOST_CELLS = MOST_COLUMNS * MOST_ROWS

_MOST_PIXELS = 4096


class ImageGrid(NamedTuple):
    drawing: Drawing
    columns: int = 1
    rows: int = 1

    def pixels(self, dpi: float) -> tuple[int, int]:
        """A whole number for each cell, and no more than a graphics card takes."""
        scale = min(dpi / INCH, _MOST_PIXELS / max(self.drawing.size))
        width, height = (side * scale for side in self.drawing.size)
        across, down = max(1, int(width / self.columns + 1e-6)), max(1, int(height / self.rows + 1e-6))
        return across * self.columns, down * self.rows


def squarest(count: int, size: Size, least: int = 1) -> tuple[int, int]:
    """Columns and rows for up to MOST_CELLS faces, with at least so many of each."""
    columns = math.ceil(math.sqrt(count * size.height / size.width))
    if least == 1:
        columns = min(columns, count)
    columns = min(MOST_COLUMNS, max(least, columns, math.ceil(count / MOST_ROWS)))
    return columns, max(least, math.ceil(count / columns))


def grid(faces: Sequence[Drawing], columns: int = 1, rows: int = 1) -> ImageGrid:
    """Each face fills its cell, whatever its shape."""
    width, height = faces[0].size
    items = (
        replace(cut_out(replace(face, outline=None), 0), matrix=paths.shift(n % columns * width, n // columns * height))
        for n, face in enumerate(faces)
    )
    return ImageGrid(Drawing(Size(columns * width, rows * height), tuple(items)), columns, rows)


def shaped_grid(faces: Sequence[Drawing], columns: int = 1, rows: int = 1) -> ImageGrid:
    """See-through round each face that has an outline of its own."""
    if not any(face.outline for face in faces):
        return grid(faces, columns, rows)
    on_paper = (
        replace(face, items=(at(0, 0, Shape(face.outline or paths.rectangle(face.trim), WHITE), cut_out(face, 0)),))
        for face in faces
    )
    whole = grid(list(on_paper), columns, rows).drawing
    return ImageGrid(replace(whole, outline=paths.rectangle(whole.trim)), columns, rows)
