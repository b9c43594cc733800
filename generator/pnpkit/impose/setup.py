"""How sheets are to be printed."""

from dataclasses import dataclass

from pnpkit.units import PAPERS, Size

LAYOUTS = ("duplex", "fronts", "manual", "gutterfold")
FLIPS = ("long", "short")
MARKS = ("crosses", "corners", "lines", "none")


@dataclass(frozen=True, slots=True)
class Setup:
    """`margin` binds the trim boxes. `back_offset` moves each back page right and down, as one looks at that page."""

    paper: Size = PAPERS["a4"]
    layout: str = "duplex"
    flip: str = "long"
    bleed: float = 0
    margin: float = 5
    marks: str = "crosses"
    back_offset: tuple[float, float] = (0, 0)

    @property
    def turns_sideways(self) -> bool:
        """Whether the sheet turns over left to right, rather than top to bottom."""
        return (self.paper.height >= self.paper.width) == (self.flip == "long")
