"""A page as single layers of paint, from the bottom up. Unlike marks, these reach inside icons and patterns."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing import paths
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Drawing, Gradient, Group, Item, Picture, Shape, Text, bounds
from pnpkit.drawing.paths import IDENTITY, Box, Matrix, Path
from pnpkit.exports.prepress import regions

UNIT = Box(0, 0, 1, 1)


class Veil(NamedTuple):
    """An opacity that a group's layers share, so that they don't show through one another."""

    group: int
    opacity: float


class Layer(Struct, frozen=True, eq=False, dict=True):
    """A fill, a stroke, one run of text or a picture. Its `clips` and `box` are on the page."""

    item: Shape | Text | Picture
    matrix: Matrix
    box: Box
    clips: tuple[Path, ...] = ()
    veils: tuple[Veil, ...] = ()
    is_lettering: bool = False

    @property
    def paint(self) -> Colour | Gradient | None:
        """None for a picture."""
        if isinstance(self.item, Shape):
            return self.item.fill or self.item.stroke
        return self.item.runs[0].colour if isinstance(self.item, Text) else None

    @property
    def is_solid(self) -> bool:
        """Whether its own paint hides what is beneath, whatever its veils do."""
        if isinstance(self.item, Picture):
            return self.item.raster.opaque or self.item.raster.jpeg
        colours = self.paint.colours if isinstance(self.paint, Gradient) else (self.paint,)
        return all(colour and colour.alpha == 255 for colour in colours)

    @cached_property
    def region(self) -> Path:
        """What it paints on the page, before its clips."""
        if isinstance(self.item, Picture):
            return paths.rectangle(UNIT).moved(paths.then(self.item.matrix, self.matrix))
        outline = self.item.runs[0].path() if isinstance(self.item, Text) else regions.painted_by(self.item)
        return outline.moved(self.matrix)

    def hides(self, box: Box) -> bool:
        if self.is_lettering or self.veils or not self.box.grown(0.001).surrounds([box]) or not self.is_solid:
            return False
        return all(regions.covers(path, box) for path in (self.region, *self.clips))

    def in_paint(self, paint: Colour | Gradient) -> "Layer":
        item = self.item
        if isinstance(item, Text) and isinstance(paint, Colour):
            item = replace(item, runs=(replace(item.runs[0], colour=paint),))
        elif isinstance(item, Shape) and item.fill:
            item = replace(item, fill=paint)
        elif isinstance(item, Shape) and isinstance(paint, Colour):
            item = replace(item, stroke=paint)
        return replace(self, item=item)

    def flooded(self, box: Box) -> "Layer":
        """Its paint over the whole of a box, for a picture that will be cut to its edge afterwards."""
        if self.paint is None:
            return replace(self, clips=())
        everywhere = paths.rectangle(box.grown(1)).moved(paths.inverse(self.matrix))
        return replace(self, item=Shape(everywhere, self.paint), clips=(), is_lettering=False)


def layers_of(page: Drawing) -> list[Layer]:
    layers: list[Layer] = []

    def add(items: Iterable[Item], matrix: Matrix, room: Box, clips: tuple[Path, ...], veils: tuple[Veil, ...]) -> None:
        for item in items:
            if isinstance(item, Group):
                inner = paths.then(item.matrix, matrix)
                clip = (item.clip.moved(inner),) if item.clip else ()
                veil = (Veil(len(layers), item.opacity),) if item.opacity < 1 else ()
                if item.opacity > 0:
                    add(item.items, inner, room.within(clip[0].box()) if clip else room, clips + clip, veils + veil)
            elif isinstance(item, Shape | Text | Picture):
                for single in _singles(item):
                    box = _reach(single).moved(matrix).within(room)
                    if box.width and box.height:
                        layers.append(Layer(single, matrix, box, clips, veils, isinstance(item, Text)))

    add(page.items, IDENTITY, page.paper, (), ())
    return layers


def as_items(layers: Sequence[Layer], depth: int = 0) -> tuple[Item, ...]:
    items: list[Item] = []
    for veils, together in groupby(layers, key=lambda layer: layer.veils[depth : depth + 1]):
        if veils:
            items.append(Group(as_items(list(together), depth + 1), opacity=veils[0].opacity))
        else:
            items += _clipped(list(together), 0)
    return tuple(items)


def _clipped(layers: Sequence[Layer], depth: int) -> Iterator[Item]:
    """Neighbours share the clips that they have in common."""
    for clips, together in groupby(layers, key=lambda layer: layer.clips[depth : depth + 1]):
        if clips:
            yield Group(tuple(_clipped(list(together), depth + 1)), clip=clips[0])
        else:
            yield from (Group((layer.item,), layer.matrix) for layer in together)


def _singles(item: Shape | Text | Picture) -> Iterator[Shape | Text | Picture]:
    if isinstance(item, Text):
        yield from (outline for outline in item.outlines() if outline.path.verbs)
        yield from (replace(item, runs=(replace(run, outline=None),)) for run in item.runs if run.colour.alpha)
    elif isinstance(item, Picture):
        yield item
    elif item.path.verbs:
        if isinstance(item.fill, Gradient) or (item.fill and item.fill.alpha):
            yield replace(item, stroke=None)
        if item.stroke and item.stroke.alpha:
            yield replace(item, fill=None)


def _reach(item: Shape | Text | Picture) -> Box:
    return item.runs[0].path().box() if isinstance(item, Text) else bounds([item])
