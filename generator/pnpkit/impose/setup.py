"""How sheets are to be printed."""

from msgspec import Struct

from pnpkit.drawing.paths import Box
from pnpkit.impose.cutters import Cutter
from pnpkit.units import PAPERS, Size

LAYOUTS = ("duplex", "fronts", "manual", "gutterfold")
FLIPS = ("long", "short")
MARKS = ("crosses", "corners", "lines", "none")


class Setup(Struct, frozen=True):
    """`margin` binds the trim boxes. `back_offset` moves each back page right and down, as one looks at that page.

    `gap` is bare paper between neighbours, beyond their bleeds.
    """

    paper: Size = PAPERS["a4"]
    layout: str = "duplex"
    flip: str = "long"
    bleed: float = 0
    margin: float = 5
    marks: str = "crosses"
    back_offset: tuple[float, float] = (0, 0)
    gap: float = 0
    cutter: Cutter | None = None

    @property
    def turns_sideways(self) -> bool:
        """Whether the sheet turns over left to right, rather than top to bottom."""
        return (self.paper.height >= self.paper.width) == (self.flip == "long")

    def areas(self, bleed: float) -> tuple[Box, ...]:
        """The parts of the paper that a sheet's trim boxes may fill, of which it uses one."""
        area = Box(0, 0, *self.paper).grown(-self.margin)
        if self.cutter is None:
            return (area,)
        reached = self.cutter.areas(self.paper, bleed)
        return tuple(part.within(area) for part in reached)
