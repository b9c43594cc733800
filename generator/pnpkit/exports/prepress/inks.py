"""State a PDF's colours as the amounts of four inks, and its die lines as inks of their own."""

from collections.abc import Sequence
from itertools import pairwise

from pnpkit.drawing import pixels
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Raster
from pnpkit.exports.prepress.conditions import Cmyk, PressCondition
from pnpkit.writers.numbers import numbers
from pnpkit.writers.pdf_inks import Inks, Naming
from pnpkit.writers.pdf_objects import deflated

# A straight blend of inks strays from a straight blend of light, so a gradient gets this many steps to a stop.
_STEPS = 16


class _Special(Colour):
    """A colour that is not left to the profile. It equals no ordinary colour, so no cache can confuse them."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((type(self), *self))


class BlackInk(_Special):
    """A grey of black ink alone: 0, 0, 0 is all of it, and 255, 255, 255 none."""


class Overprinted(BlackInk):
    """Printed on top of the other inks, so that no white shows round it if the plates are a little out."""


class DieLine(_Special):
    """A line for the die maker, which has a plate of its own and leaves the art beneath it whole."""


CUT = DieLine(255, 0, 255)
CREASE = DieLine(0, 255, 255)


class ProcessInks(Inks):
    space = "CMYK"

    def __init__(self, condition: PressCondition) -> None:
        self._condition = condition

    def fill(self, colour: Colour, resource: Naming) -> str:
        return f"{_overprint(colour, resource)} {self._amounts(colour)} k"

    def stroke(self, colour: Colour, resource: Naming) -> str:
        if not isinstance(colour, DieLine):
            return f"{_overprint(colour, resource)} {self._amounts(colour)} K"
        name, shown = ("Cut", "0 1 0 0") if colour == CUT else ("Crease", "1 0 0 0")
        space = f"[/Separation/{name}/DeviceCMYK<</FunctionType 2/Domain[0 1]/N 1/C0[0 0 0 0]/C1[{shown}]>>]"
        return f"{_overprint(colour, resource)} /{resource('C', space)} CS 1 SCN"

    def stops(self, colours: Sequence[Colour]) -> list[str]:
        between = [start.mixed(end, step / _STEPS) for start, end in pairwise(colours) for step in range(_STEPS)]
        return [self._amounts(colour) for colour in (*between, colours[-1])]

    def image(self, raster: Raster) -> bytes:
        """Never as a JPEG, whose errors would pass the ink limit."""
        image = self._condition.separated(pixels.decoded(raster))
        size = f"/Width {image.width}/Height {image.height}"
        return deflated(image.tobytes(), f"/Type/XObject/Subtype/Image{size}/BitsPerComponent 8/ColorSpace/DeviceCMYK")

    def _amounts(self, colour: Colour) -> str:
        inks = Cmyk(0, 0, 0, 255 - colour.red) if isinstance(colour, BlackInk) else self._condition.inks(colour)
        return numbers((amount / 255 for amount in inks), 4)


def _overprint(colour: Colour, resource: Naming) -> str:
    is_on = "true" if isinstance(colour, Overprinted | DieLine) else "false"
    return f"/{resource('G', f'<</OP {is_on}/op {is_on}/OPM 1>>')} gs"
