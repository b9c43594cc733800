"""How a PDF states its colours: as a screen's, unless a press needs another way."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Raster
from pnpkit.writers.numbers import numbers

# Adds an object to the page's resources, once, and gives its name. G is for graphics states, and C for colour spaces.
Naming = Callable[[str, str], str]


class Inks:
    """RGB. `space` is the device colour space of gradients and images."""

    space = "RGB"

    def fill(self, colour: Colour, resource: Naming) -> str:
        return f"{_rgb(colour)} rg"

    def stroke(self, colour: Colour, resource: Naming) -> str:
        return f"{_rgb(colour)} RG"

    def stops(self, colours: Sequence[Colour]) -> list[str]:
        """Evenly spaced values, between which a viewer blends in a straight line."""
        return [_rgb(colour) for colour in colours]

    def image(self, raster: Raster) -> bytes | None:
        """The image's whole object, or None for the writer to embed it as it is."""
        return None


RGB = Inks()


@lru_cache(maxsize=1024)
def _rgb(colour: Colour) -> str:
    return numbers(colour.channels, 4)
