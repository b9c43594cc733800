"""Repeating patterns that differ from one another in black and white."""

import math
from types import MappingProxyType
from typing import NamedTuple

from pnpkit.drawing import paths
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import PATTERN, Group, Shape, at, shared
from pnpkit.drawing.paths import Box, Path, polygon, polyline

# A pattern runs this far beyond its shape, so that it carries on into the bleed.
_OVERRUN_MM = 3.5


class Motif(NamedTuple):
    """A drawing in the unit square: filled or, if it has a `line` width, stroked."""

    path: Path
    line: float = 0


def _both(*parts: Path) -> Path:
    return paths.joined(parts)


def _disc(x: float, y: float, radius: float) -> Path:
    return paths.ellipse(Box(x - radius, y - radius, 2 * radius, 2 * radius))


def _wave(y: float) -> Path:
    return Path(
        "MCC", ((0, y), (0.18, y - 0.22), (0.32, y - 0.22), (0.5, y), (0.68, y + 0.22), (0.82, y + 0.22), (1, y))
    )


MOTIFS = MappingProxyType(
    {
        "stripes": Motif(polyline((0, 1), (1, 0)), 0.26),
        "lines": Motif(_both(polyline((0, 0.25), (1, 0.25)), polyline((0, 0.75), (1, 0.75))), 0.16),
        "bars": Motif(_both(polyline((0.25, 0), (0.25, 1)), polyline((0.75, 0), (0.75, 1))), 0.16),
        "grid": Motif(_both(polyline((0, 0.5), (1, 0.5)), polyline((0.5, 0), (0.5, 1))), 0.13),
        "lattice": Motif(_both(polyline((0, 0), (1, 1)), polyline((0, 1), (1, 0))), 0.07),
        "zigzag": Motif(polyline((0, 0.75), (0.5, 0.25), (1, 0.75)), 0.2),
        "waves": Motif(_both(_wave(0.25), _wave(0.75)), 0.11),
        "rings": Motif(_disc(0.5, 0.5, 0.31), 0.12),
        "crosses": Motif(_both(polyline((0.32, 0.32), (0.68, 0.68)), polyline((0.32, 0.68), (0.68, 0.32))), 0.11),
        "dots": Motif(_both(_disc(0.25, 0.25, 0.15), _disc(0.75, 0.75, 0.15))),
        "triangles": Motif(polygon((0.5, 0.17), (0.86, 0.8), (0.14, 0.8))),
        "diamonds": Motif(polygon((0.5, 0.04), (0.8, 0.5), (0.5, 0.96), (0.2, 0.5))),
        "stars": Motif(paths.star(Box(0.14, 0.15, 0.72, 0.68), 5, 0.42)),
        "checks": Motif(_both(paths.rectangle(Box(0, 0, 0.5, 0.5)), paths.rectangle(Box(0.5, 0.5, 0.5, 0.5)))),
    }
)


def cells(width: float, height: float, size: float) -> tuple[int, int]:
    across, down = (math.ceil((side + 2 * _OVERRUN_MM) / size) | 1 for side in (width, height))
    return across, down


def pattern(name: str, width: float, height: float, size: float, colour: Colour) -> Group:
    """A field of motifs, centred on a box of this size. The caller clips it."""
    motif = MOTIFS[name]
    across, down = cells(width, height, size)
    left, top = (width - across * size) / 2, (height - down * size) / 2
    path = paths.joined(motif.path.moved((size, 0, 0, size, left + i * size, 0)) for i in range(across))
    row = shared(
        Group((Shape(path, None, colour, motif.line * size, "round", "round") if motif.line else Shape(path, colour),))
    )
    return shared(Group(tuple(at(0, top + j * size, row) for j in range(down)), role=PATTERN))
