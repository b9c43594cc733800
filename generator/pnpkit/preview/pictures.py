"""Drawings as the page's pictures. They come by way of PDF, so they show what will print."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageFilter

from pnpkit.drawing import colours
from pnpkit.drawing.items import Drawing
from pnpkit.impose.bleed import with_bleed
from pnpkit.writers.png import Shot, pngs

VISIONS = ("grey", *colours.VISIONS)
MOST_PIXELS = 4096

# Steps along each side of the colour cube. With 18, each step is a whole 15 of the 255 levels.
_STEPS = 18


def picture(drawing: Drawing, pixels: int, bleed: float, vision: str) -> bytes:
    """A PNG with this many pixels on its longer side. `vision` is one of VISIONS, or blank."""
    drawing = with_bleed(drawing, bleed)
    sides = drawing.paper[2:]
    width, height = (max(1, round(side * pixels / max(sides))) for side in sides)
    [png] = pngs([Shot(drawing, width, height)])
    if not vision:
        return png
    Image.open(BytesIO(png)).filter(_seen_with(vision)).save(buffer := BytesIO(), "PNG", compress_level=1)
    return buffer.getvalue()


@lru_cache
def _seen_with(vision: str) -> ImageFilter.Color3DLUT:
    """A table of the filter that the colour-vision check uses, so that the page and the check agree."""
    from coloraide import Color

    name, method = "grayscale" if vision == "grey" else vision, colours.VISIONS.get(vision)

    def seen(red: float, green: float, blue: float) -> tuple[float, ...]:
        return tuple(Color("srgb", [red, green, blue]).filter(name, 1, out_space="srgb", method=method).coords())

    return ImageFilter.Color3DLUT.generate(_STEPS, seen)
