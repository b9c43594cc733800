"""What each cutting machine asks of a sheet: the area that it reaches, and the marks that it looks for."""

from types import MappingProxyType
from typing import NamedTuple

from msgspec import Struct

from pnpkit.drawing import colours
from pnpkit.drawing.items import Item, Shape
from pnpkit.drawing.paths import Box, Path, joined, polyline, rectangle
from pnpkit.units import INCH, Size

SILHOUETTE = "silhouette"
CRICUT = "cricut"
LASER = "laser"
INSET_MM = 10

_SQUARE_MM = 5
_CLEAR_MM = 2
_TARGET_ARM_MM = 2.5
_TARGET_LINE_MM = 0.2
# Design Space's published largest sizes have their corners cut away. This whole rectangle is within all of them.
_CRICUT_AREA = Size(6.75 * INCH, 9.25 * INCH)


class Machine(NamedTuple):
    """`bleed` is for a build that names none, `gap` is the least it needs, and `formats` are those of its files."""

    bleed: float
    gap: float
    formats: tuple[str, ...]


MACHINES = MappingProxyType(
    {
        # Any more bleed, and Letter would hold six poker cards and not eight.
        SILHOUETTE: Machine(0.8, 0, ("svg", "dxf")),
        # Design Space cuts round whatever is not see-through, and adds its own bleed and marks.
        CRICUT: Machine(0, 3, ("png", "svg")),
        LASER: Machine(1, 0, ("svg",)),
    }
)


class Cutter(Struct, frozen=True):
    """A machine, by name. The length and width of its marks' arms matter only to a Silhouette."""

    name: str
    mark_length: float
    mark_width: float

    def areas(self, paper: Size, bleed: float) -> tuple[Box, ...]:
        """Between the marks, a sheet can use the full width or the full height, but not both."""
        page = Box(0, 0, *paper)
        if self.name == CRICUT:
            size = _CRICUT_AREA if paper.height >= paper.width else _CRICUT_AREA.turned()
            return (Box((paper.width - size.width) / 2, (paper.height - size.height) / 2, *size),)
        arm = max(self.mark_length, _SQUARE_MM) if self.name == SILHOUETTE else _TARGET_ARM_MM
        outer, inner = page.grown(-INSET_MM), page.grown(-(INSET_MM + arm + _CLEAR_MM + bleed))
        return Box(inner.x, outer.y, inner.width, outer.height), Box(outer.x, inner.y, outer.width, inner.height)

    def guides(self, paper: Size) -> tuple[Path, ...]:
        """The marks as open lines. A cut file has them too, to lay it on the sheet by."""
        frame = Box(0, 0, *paper).grown(-INSET_MM)
        left, top, right, bottom = frame.x, frame.y, frame.right, frame.bottom
        if self.name == SILHOUETTE:
            arm = self.mark_length
            return (
                polyline((left, top + _SQUARE_MM), (left, top), (left + _SQUARE_MM, top)),
                polyline((right - arm, top), (right, top), (right, top + arm)),
                polyline((left, bottom - arm), (left, bottom), (left + arm, bottom)),
            )
        if self.name == LASER:
            arms = (_TARGET_ARM_MM, 0), (0, _TARGET_ARM_MM)
            targets = (left, top), (right, bottom)
            return tuple(polyline((x - dx, y - dy), (x + dx, y + dy)) for x, y in targets for dx, dy in arms)
        return ()

    def marks(self, paper: Size) -> list[Item]:
        """What the front of a sheet carries."""
        guides = self.guides(paper)
        if self.name == SILHOUETTE:
            square = Shape(rectangle(Box(INSET_MM, INSET_MM, _SQUARE_MM, _SQUARE_MM)), colours.BLACK)
            return [square, Shape(joined(guides[1:]), None, colours.BLACK, self.mark_width)]
        return [Shape(joined(guides), None, colours.BLACK, _TARGET_LINE_MM)] if guides else []
