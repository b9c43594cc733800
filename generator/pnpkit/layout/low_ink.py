"""Redraw for less ink: drop decoration and large fills, and darken what stood light on them."""

from collections.abc import Iterable

from pnpkit.drawing import colours, paths
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import (
    DECORATION,
    ESSENTIAL,
    ICON,
    Drawing,
    Gradient,
    Group,
    Item,
    Picture,
    Shape,
    Shared,
    Text,
    leaves,
)
from pnpkit.drawing.paths import IDENTITY, Box, Matrix

_LARGE_MM2 = 45
_LARGE_PICTURE_MM2 = 400
_PICTURE_OPACITY = 0.35
_THICKEST_LINE_MM = 0.35
_READABLE = 4.5
_VISIBLE = 2.0
_GREY = colours.parse("#555555")
_NEAR_BLACK = colours.parse("#222222")


class LowInk:
    def __init__(self) -> None:
        self._alike: dict[tuple[Item, ...], Shared] = {}
        self._dark: list[Box] = []
        self._area = 0.0

    def lighten(self, drawing: Drawing) -> Drawing:
        self._dark, self._area = [], drawing.size.width * drawing.size.height
        return drawing._replace(items=self._items(drawing.items, IDENTITY))

    def _items(self, items: Iterable[Item], matrix: Matrix) -> tuple[Item, ...]:
        return tuple(found for item in items if (found := self._item(item, matrix)))

    def _item(self, item: Item, matrix: Matrix) -> Item | None:
        if isinstance(item, Group) and item.role == ESSENTIAL:
            return item
        if isinstance(item, Group):
            return None if item.role == DECORATION else self._group(item, paths.then(item.matrix, matrix))
        if isinstance(item, Shape):
            return self._shape(item, matrix)
        if isinstance(item, Text) and item.runs and not self._on_dark(item.boxes(matrix)[0]):
            runs = tuple(run._replace(colour=_darkened(run.colour, _READABLE)) for run in item.runs)
            return item._replace(runs=runs, colour=_darkened(item.colour, _READABLE))
        if isinstance(item, Picture) and paths.scale_of(paths.then(item.matrix, matrix)) ** 2 > _LARGE_PICTURE_MM2:
            return Group((item,), opacity=_PICTURE_OPACITY)
        return item

    def _group(self, group: Group, matrix: Matrix) -> Group:
        items = self._icon(group, matrix) if group.role == ICON else self._items(group.items, matrix)
        if isinstance(group.items, Shared):
            # Groups that were shared stay shared, so that a PDF holds them once.
            items = self._alike.setdefault(items, Shared(items))
        return group._replace(items=items)

    def _icon(self, icon: Group, matrix: Matrix) -> tuple[Item, ...]:
        """An icon stays whole. One of a single light colour is darkened, unless its dark ground is still there."""
        shapes = [item for item, _ in leaves(icon.items) if isinstance(item, Shape)]
        inks = {ink for shape in shapes for ink in (shape.fill, shape.stroke) if isinstance(ink, Colour)}
        if len(inks) != 1 or (icon.clip and self._on_dark(icon.clip.box().moved(matrix))):
            return icon.items
        return _recoloured(icon.items, _darkened(inks.pop(), _READABLE))

    def _shape(self, shape: Shape, matrix: Matrix) -> Shape | None:
        scale = paths.scale_of(matrix) or 1
        fill = min(shape.fill.colours, key=colours.luminance) if isinstance(shape.fill, Gradient) else shape.fill
        box = shape.path.box().moved(matrix)
        stroke = shape.stroke and (shape.stroke if self._on_dark(box) else _darkened(shape.stroke, _VISIBLE))
        line = shape._replace(stroke=stroke, width=min(shape.width, _THICKEST_LINE_MM / scale))
        if fill is None:
            return line
        area = shape.path.area() * scale**2 / max(1, shape.path.verbs.count("M"))
        if fill.solid == colours.WHITE:
            # It showed only against its ground, which has probably gone.
            lost = fill == colours.WHITE and not (stroke or self._on_dark(box)) and area <= 0.9 * self._area
            return line._replace(stroke=_GREY, width=_THICKEST_LINE_MM / scale) if lost else line
        if area <= _LARGE_MM2:
            if colours.contrast(fill, colours.WHITE) >= 3 and shape.path.verbs.count("M") == 1:
                self._dark.append(box)
            return line
        if area > 0.9 * self._area:
            return line._replace(fill=None) if stroke else None
        # White still hides what lies beneath, and an outline keeps the shape and its colour.
        edge = stroke or (_darkened(fill, _VISIBLE) if colours.contrast(fill, colours.WHITE) > 1.25 else None)
        ground = colours.WHITE if fill.opacity == 1 else None
        return line._replace(fill=ground, stroke=edge, width=line.width if stroke else _THICKEST_LINE_MM / scale)

    def _on_dark(self, box: Box) -> bool:
        x, y = box.x + box.width / 2, box.y + box.height / 2
        return any(dark.holds(x, y) and dark.width >= box.width * 0.9 for dark in self._dark)


def _darkened(colour: Colour, contrast: float) -> Colour:
    """The colour, darkened until it stands out from white. Near-white becomes near-black."""
    solid = colour.solid
    if colours.contrast(solid, colours.WHITE) < 1.3 and contrast >= _READABLE:
        return _NEAR_BLACK
    shades = (solid.mixed(colours.BLACK, step / 10) for step in range(11))
    return next(shade for shade in shades if colours.contrast(shade, colours.WHITE) >= contrast)


def _recoloured(items: Iterable[Item], colour: Colour) -> tuple[Item, ...]:
    def one(item: Item) -> Item:
        if isinstance(item, Shape):
            return item._replace(fill=item.fill and colour, stroke=item.stroke and colour)
        return item._replace(items=_recoloured(item.items, colour)) if isinstance(item, Group) else item

    return tuple(map(one, items))
