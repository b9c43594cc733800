"""Drawings as the page's pictures. They come by way of PDF, so they show what will print."""

import hashlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageFilter

from pnpkit import colours
from pnpkit.drawing import ART, ICON, PATTERN, STAMP, VERSIONED, Drawing, Group, Item, fingerprint
from pnpkit.pipeline.exports.common import bled
from pnpkit.writers.png import Shot, pngs

VISIONS = ("grey", *colours.VISIONS)
MOST_PIXELS = 4096

# Steps along each side of the colour cube. With 18, each step is a whole 15 of the 255 levels.
_STEPS = 18


def address(drawing: Drawing) -> str:
    """The same for two drawings only if they look the same, stamps and all, so a browser may keep it for good."""
    parts = drawing.fingerprint(), *_stamps(drawing.items)
    return hashlib.blake2b("".join(parts).encode(), digest_size=10).hexdigest()


def _stamps(items: Iterable[Item]) -> Iterator[str]:
    for item in items:
        if isinstance(item, Group) and item.role not in (ART, ICON, PATTERN):
            if item.role in (STAMP, VERSIONED):
                yield fingerprint([Group(item.items, item.matrix, item.clip, item.opacity)])
            yield from _stamps(item.items)


def picture(drawing: Drawing, pixels: int, bleed: float, vision: str) -> bytes:
    """A PNG with this many pixels on its longer side. `vision` is one of VISIONS, or blank."""
    drawing = bled(drawing, bleed)
    width, height = (max(1, round(side * pixels / max(drawing.size))) for side in drawing.size)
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
