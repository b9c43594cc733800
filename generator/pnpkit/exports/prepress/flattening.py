"""Replace what is see-through with solid paint that looks the same, as PDF/X-1a demands.

Under a see-through colour, all that lies beneath is painted again inside its outline, tinted, and stays vector. Under
a see-through picture or gradient, what lies beneath becomes a picture, and any lettering is cut from a second picture
along its own outlines. So no letter is ever made of pixels.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing.colours import WHITE, Colour
from pnpkit.drawing.items import Drawing, Gradient, Shape, Text
from pnpkit.drawing.paths import IDENTITY, Box, Path
from pnpkit.exports.prepress import patches
from pnpkit.exports.prepress.layers import Layer, layers_of
from pnpkit.exports.prepress.patches import FlatPatch

# Each see-through colour can double the paint beneath it, so past this many coats a picture is made.
_MOST_REPAINTED = 400


class _Coat(Struct, frozen=True):
    """Solid paint, seen within more `clips` and through `tints`, from the lowest up."""

    source: Layer | FlatPatch
    box: Box
    clips: tuple[Path, ...] = ()
    tints: tuple[Colour, ...] = ()

    def hides(self, box: Box) -> bool:
        return isinstance(self.source, Layer) and not self.clips and self.source.hides(box)


def flattened(page: Drawing) -> list[Layer]:
    """Layers that are all solid."""
    layers = layers_of(page)
    coats: list[_Coat] = []
    coats_before: list[int] = []
    for number, layer in enumerate(layers):
        coats_before.append(len(coats))
        if layer.is_solid and not layer.veils:
            coats.append(_Coat(layer, layer.box))
            continue
        # A veil's layers each lie straight on what was there before the first of them.
        start = layer.veils[0].group if layer.veils else number
        tint = _tint(layer, is_first=start == number)
        beneath = _coats_showing(coats[: coats_before[start]], layer.box)
        if tint and len(beneath) <= _MOST_REPAINTED:
            coats += _repainted(layer, tint, beneath)
        else:
            coats += _patched(layer, _layers_showing(layers[:number], layer.box))
    drawn = patches.drawn([coat.source for coat in coats if isinstance(coat.source, FlatPatch)])
    tinter = patches.Tinter()
    return [
        _finished(coat, drawn[coat.source] if isinstance(coat.source, FlatPatch) else coat.source, tinter)
        for coat in coats
    ]


def _tint(layer: Layer, *, is_first: bool) -> Colour | None:
    """The one see-through colour that the layer lays on what is beneath its veils, if there is one."""
    tint = layer.paint
    is_plain = is_first or (layer.is_solid and len({veil.group for veil in layer.veils}) == 1)
    if not isinstance(tint, Colour) or not is_plain:
        return None
    for veil in layer.veils:
        tint = tint.faded(veil.opacity)
    return tint


def _coats_showing(coats: Sequence[_Coat], box: Box) -> list[_Coat]:
    showing = []
    for coat in reversed(coats):
        if coat.box.meets(box):
            showing.append(coat)
            if coat.hides(box) or len(showing) > _MOST_REPAINTED:
                break
    return showing[::-1]


def _layers_showing(layers: Sequence[Layer], box: Box) -> list[Layer]:
    showing = []
    for layer in reversed(layers):
        if layer.box.meets(box):
            showing.append(layer)
            if layer.hides(box):
                break
    return showing[::-1]


def _repainted(layer: Layer, tint: Colour, beneath: Sequence[_Coat]) -> list[_Coat]:
    ground = WHITE
    if beneath and beneath[0].hides(layer.box):
        lowest = beneath[0].source
        if isinstance(lowest, Layer) and isinstance(lowest.paint, Colour):
            ground, beneath = lowest.paint, beneath[1:]
    coats = [_Coat(replace(layer.in_paint(tint.over(ground)), veils=()), layer.box)]
    for coat in beneath:
        source = coat.source
        if isinstance(source, Layer):
            source = replace(_outlined(source), is_lettering=source.is_lettering or layer.is_lettering)
        clips = *layer.clips, layer.region, *coat.clips
        coats.append(_Coat(source, coat.box.within(layer.box), clips, (*coat.tints, tint)))
    return coats


def _outlined(layer: Layer) -> Layer:
    """Words that are painted again become shapes, so that the file holds them only once."""
    if not isinstance(layer.item, Text):
        return layer
    return replace(layer, item=Shape(layer.region, layer.paint), matrix=IDENTITY)


def _patched(layer: Layer, beneath: Sequence[Layer]) -> list[_Coat]:
    edge = *layer.clips, layer.region
    ground = [each for each in beneath if not each.is_lettering]
    coats = [_Coat(FlatPatch((*ground, layer.flooded(layer.box)), layer.box, layer.is_lettering), layer.box, edge)]
    if isinstance(layer.item, Text) and isinstance(layer.paint, Colour):
        # The patch hides these words, which are there to be found and copied.
        coats.insert(0, _Coat(replace(layer.in_paint(layer.paint.over(WHITE)), veils=()), layer.box))
    for letters in beneath:
        if letters.is_lettering:
            box = letters.box.within(layer.box)
            others = (each for each in beneath if each is letters or (not each.is_lettering and each.box.meets(box)))
            scene = *(each.flooded(box) if each is letters else each for each in others), layer.flooded(box)
            coats.append(_Coat(FlatPatch(scene, box, is_lettering=True), box, (*edge, *letters.clips, letters.region)))
    return coats


def _finished(coat: _Coat, layer: Layer, tinter: patches.Tinter) -> Layer:
    def tinted(colour: Colour) -> Colour:
        for tint in coat.tints:
            colour = tint.over(colour)
        return colour

    if not coat.clips:
        return layer
    paint = layer.paint
    if isinstance(paint, Gradient):
        layer = layer.in_paint(paint._replace(colours=tuple(map(tinted, paint.colours))))
    elif paint:
        layer = layer.in_paint(tinted(paint))
    elif coat.tints:
        layer = tinter.tinted(layer, coat.box, coat.tints)
    return replace(layer, box=coat.box, clips=tuple(dict.fromkeys(coat.clips + layer.clips)))
