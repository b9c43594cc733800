"""Choose what prints in black ink alone. Small things in four inks blur when the plates are a little out."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace
from PIL import ImageMath

from pnpkit.drawing import paths, pixels
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Gradient, Picture, Raster, Shape
from pnpkit.exports.prepress.conditions import Cmyk, PressCondition
from pnpkit.exports.prepress.inks import BlackInk, Overprinted
from pnpkit.exports.prepress.layers import Layer

# In CIE LCh. pnpkit's default ink has a lightness of 14 and a chroma of 9.
_MOST_LIGHTNESS = 22
_MOST_CHROMA = 14
_MOST_GREY_CHROMA = 3
_WIDEST_LINE_MM = 1
_LARGEST_SYMBOL_MM = 10
_COLOURS_SAMPLED = 8


class Blacks:
    """`ink` is the game's own colour for text, which counts as black if it is dark, whatever its hue."""

    def __init__(self, condition: PressCondition, ink: Colour, *, overprint: bool) -> None:
        self._condition, self._ink, self._overprint = condition, ink, overprint
        self._greys = [_lch(condition.seen(Cmyk(0, 0, 0, amount)))[0] for amount in range(0, 256, 5)]
        self._heaviest: dict[str, float] = {}

    def chosen(self, layers: Sequence[Layer]) -> list[Layer]:
        return [self._layer(layer, layers, number) for number, layer in enumerate(layers)]

    def is_black(self, colour: Colour) -> bool:
        lightness, chroma = _lch(colour)
        return lightness <= _MOST_LIGHTNESS and (chroma <= _MOST_CHROMA or colour == self._ink)

    def _layer(self, layer: Layer, layers: Sequence[Layer], number: int) -> Layer:
        if isinstance(layer.item, Picture):
            if layer.is_lettering and all(map(self.is_black, main_colours(layer.item.raster))):
                return replace(layer, item=Shape(layer.region, BlackInk(0, 0, 0)), matrix=paths.IDENTITY)
            return layer
        colour = layer.paint
        if not isinstance(colour, Colour) or not _is_fine(layer):
            return layer
        if self.is_black(colour):
            if self._overprint and layer.is_lettering and self._has_room_for_black(layer, layers[:number]):
                # A clip saves and restores the graphics state, so the overprinting ends with these letters.
                own_state = paths.rectangle(layer.box.grown(1))
                return replace(layer.in_paint(Overprinted(0, 0, 0)), clips=(*layer.clips, own_state))
            return layer.in_paint(BlackInk(0, 0, 0))
        lightness, chroma = _lch(colour)
        if layer.is_lettering and chroma <= _MOST_GREY_CHROMA:
            step = min(range(len(self._greys)), key=lambda step: abs(self._greys[step] - lightness))
            return layer.in_paint(BlackInk(*[255 - 5 * step] * 3))
        return layer

    def _has_room_for_black(self, layer: Layer, beneath: Sequence[Layer]) -> bool:
        for other in reversed(beneath):
            if other.box.meets(layer.box):
                if self._coloured_ink(other) + 100 > self._condition.ink_limit:
                    return False
                if other.hides(layer.box):
                    break
        return True

    def _coloured_ink(self, layer: Layer) -> float:
        """The most cyan, magenta and yellow that it has in any one place, in per cent."""
        if isinstance(layer.item, Picture):
            return self._heaviest_in(layer.item.raster)
        paint = layer.paint
        if isinstance(paint, Gradient):
            colours = [start.mixed(end, step / 8) for start, end in pairwise(paint.colours) for step in range(9)]
        else:
            colours = [paint] if paint else []
        return max((self._condition.inks(colour)._replace(black=0).total for colour in colours), default=0)

    def _heaviest_in(self, raster: Raster) -> float:
        if raster.digest not in self._heaviest:
            cyan, magenta, yellow, _ = self._condition.separated(pixels.decoded(raster)).split()
            total = ImageMath.lambda_eval(lambda inks: inks["c"] + inks["m"] + inks["y"], c=cyan, m=magenta, y=yellow)
            self._heaviest[raster.digest] = 100 * total.getextrema()[1] / 255
        return self._heaviest[raster.digest]


def main_colours(raster: Raster) -> dict[Colour, float]:
    """A few colours that stand for a picture, each with its share of the area. What is see-through has none."""
    small = pixels.decoded(raster, 64).convert("RGBA").resize((48, 48), 0)
    reduced = small.quantize(_COLOURS_SAMPLED).convert("RGBA").tobytes()
    shares: dict[Colour, float] = {}
    for start in range(0, len(reduced), 4):
        if (colour := Colour(*reduced[start : start + 4])).alpha > 127:
            shares[colour.solid] = shares.get(colour.solid, 0) + 4 / len(reduced)
    return shares


def _is_fine(layer: Layer) -> bool:
    """Lettering, a thin line or a small symbol. A larger area is a deeper black in four inks."""
    if layer.is_lettering or not isinstance(layer.item, Shape):
        return True
    if not layer.item.fill:
        return layer.item.width * paths.scale_of(layer.matrix) <= _WIDEST_LINE_MM
    _, _, width, height = layer.item.path.box().moved(layer.matrix)
    return max(width, height) <= _LARGEST_SYMBOL_MM or min(width, height) <= _WIDEST_LINE_MM


@lru_cache(maxsize=4096)
def _lch(colour: Colour) -> tuple[float, float]:
    from coloraide import Color

    lightness, a, b = Color("srgb", colour.channels).convert("lab").coords()
    return lightness, math.hypot(a, b)
