"""The pictures that flattening makes: a part of a page as pixels, and a part of a picture seen through colours."""

import hashlib
import math
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace
from PIL import Image

from pnpkit.drawing import paths, pixels
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Drawing, Picture, Raster, Shape, at
from pnpkit.drawing.paths import IDENTITY, Box
from pnpkit.exports.prepress.layers import UNIT, Layer, as_items
from pnpkit.units import INCH, Size
from pnpkit.writers.png import Shot, pngs

_DPI = 300
# Where a patch holds the edges of shapes, and is small enough.
_FINE_DPI = 600
_MOST_FINE_PIXELS = 8_000_000
_MOST_PIXELS = 80_000_000
# A patch whose channels each vary by no more than this is one colour.
_EVEN = 2


class FlatPatch(Struct, frozen=True, eq=False):
    """How some layers look within a box. It `is_lettering` if it will be cut to the shape of letters."""

    scene: tuple[Layer, ...]
    box: Box
    is_lettering: bool = False

    def shot(self) -> Shot:
        square_inches = self.box.width * self.box.height / INCH**2
        has_edges = any(layer.paint for layer in self.scene[1:-1])
        dpi = _FINE_DPI if has_edges and square_inches * _FINE_DPI**2 <= _MOST_FINE_PIXELS else _DPI
        scale = min(dpi, math.sqrt(_MOST_PIXELS / square_inches)) / INCH
        size = Size(self.box.width, self.box.height)
        moved = at(-self.box.x, -self.box.y, *as_items(self.scene))
        return Shot(Drawing(size, (moved,)), *(math.ceil(side * scale) for side in size))


def drawn(patches: Sequence[FlatPatch]) -> dict[FlatPatch, Layer]:
    distinct = list(dict.fromkeys(patches))
    shots = [patch.shot() for patch in distinct]
    return {patch: _layer(patch, shot, png) for patch, shot, png in zip(distinct, shots, pngs(shots), strict=True)}


def _layer(patch: FlatPatch, shot: Shot, png: bytes) -> Layer:
    raster = _raster(png, shot.width, shot.height)
    item: Shape | Picture = Picture(raster, paths.onto(UNIT, patch.box))
    ranges = [(min(values), max(values)) for values in map(_values, pixels.decoded(raster).split())]
    if all(high - low <= _EVEN for low, high in ranges):
        item = Shape(paths.rectangle(patch.box), Colour(*(high for _, high in ranges)))
    return Layer(item, IDENTITY, patch.box, is_lettering=patch.is_lettering)


def _values(channel: Image.Image) -> list[int]:
    return [value for value, count in enumerate(channel.histogram()) if count]


class Tinter:
    """Keeps the last few pictures decoded, since many colours may lie on one."""

    def __init__(self) -> None:
        self._decoded = lru_cache(maxsize=2)(pixels.decoded)

    def tinted(self, layer: Layer, box: Box, tints: Sequence[Colour]) -> Layer:
        """The part of a picture that is within a box on the page, with its own pixels."""
        assert isinstance(layer.item, Picture)
        whole = self._decoded(layer.item.raster)
        from_pixels = paths.then(paths.onto(Box(0, 0, *whole.size), UNIT), layer.item.matrix)
        wanted = box.moved(paths.inverse(paths.then(from_pixels, layer.matrix))).grown(1)
        left = min(max(0, math.floor(wanted.x)), whole.width - 1)
        top = min(max(0, math.floor(wanted.y)), whole.height - 1)
        right = max(left + 1, min(whole.width, math.ceil(wanted.right)))
        bottom = max(top + 1, min(whole.height, math.ceil(wanted.bottom)))
        part = whole.crop((left, top, right, bottom)).convert("RGB")
        for tint in tints:
            part = Image.blend(part, Image.new("RGB", part.size, tint[:3]), tint.opacity)
        place = paths.then(paths.onto(UNIT, Box(left, top, *part.size)), from_pixels)
        return replace(layer, item=Picture(_raster(pixels.packed(part), *part.size), place))


def _raster(png: bytes, width: int, height: int) -> Raster:
    digest = hashlib.sha256(png).hexdigest()
    return Raster(png, digest, digest, width, height, "flattened", opaque=True)
