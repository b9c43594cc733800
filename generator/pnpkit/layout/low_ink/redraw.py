"""Drop decoration, leave a trace of each large fill, and darken what stood light on one."""

from collections.abc import Iterable

from msgspec.structs import replace

from pnpkit.drawing import colours, paths
from pnpkit.drawing.colours import WHITE, Colour
from pnpkit.drawing.items import (
    DECORATION,
    ESSENTIAL,
    ICON,
    Drawing,
    Gradient,
    Group,
    Item,
    Outline,
    Picture,
    Run,
    Shape,
    Shared,
    Text,
    bounds,
    leaves,
)
from pnpkit.drawing.paths import IDENTITY, Box, Matrix
from pnpkit.layout.low_ink.grounds import Ground, Grounds
from pnpkit.layout.low_ink.light_art import in_dark_ink, would_fade
from pnpkit.layout.low_ink.shades import DARK, GREY, READABLE, VISIBLE, darkened, is_pale, stand_in_for_white, tint

_LARGE_MM2 = 45
_LARGE_PICTURE_MM2 = 400
# Shares of the face. A fill up to the first becomes a tint, and one beyond the second is the background.
_PANEL = 0.3
_BACKGROUND = 0.9
_PICTURE_OPACITY = 0.35
_LINE_MM = 0.35
_RIVER_MM = 1
_SHADOWED_EDGE_EM = 0.035
_PLATE_SHARE = 0.45


class LowInk:
    def __init__(self) -> None:
        self._shared: dict[tuple[Item, ...], Shared] = {}

    def lighten(self, drawing: Drawing) -> Drawing:
        return replace(drawing, items=_Redrawing(drawing, self._shared).items(drawing.items, IDENTITY))


class _Redrawing:
    """One face, from the bottom layer up. Groups that were shared stay so through `shared`."""

    def __init__(self, drawing: Drawing, shared: dict[tuple[Item, ...], Shared]) -> None:
        self._drawing, self._shared = drawing, shared
        self._grounds = Grounds(drawing.trim)
        self._area = drawing.size.width * drawing.size.height
        self._band_mm = min(1.1, max(0.5, min(drawing.size) / 50))

    def items(self, items: Iterable[Item], matrix: Matrix) -> tuple[Item, ...]:
        return tuple(redrawn for item in items for redrawn in self._item(item, matrix))

    def _item(self, item: Item, matrix: Matrix) -> list[Item]:
        if isinstance(item, Group):
            return self._group(item, matrix)
        if isinstance(item, Shape):
            return self._shape(item, matrix)
        if isinstance(item, Text):
            return [self._text(item, matrix)]
        return self._picture(item, matrix) if isinstance(item, Picture) else [item]

    def _group(self, group: Group, outer: Matrix) -> list[Item]:
        if group.role == DECORATION:
            return []
        if group.role == ESSENTIAL:
            return self._essential(group, outer)
        matrix = paths.then(group.matrix, outer)
        if group.role == ICON:
            items = self._art(group.items, group.clip.box() if group.clip else bounds(group.items), matrix)
        else:
            items = self.items(group.items, matrix)
        if isinstance(group.items, Shared):
            items = self._shared.setdefault(items, Shared(items))
        return [replace(group, items=items)]

    def _essential(self, group: Group, outer: Matrix) -> list[Item]:
        """It stays as it is, so it is a ground for what follows. If it needed its own ground, it gets an edge."""
        drawn = [(item, matrix) for item, matrix in leaves([group]) if isinstance(item, Shape | Picture)]
        beneath = self._edge_or_plate(*drawn[0], outer) if drawn else []
        for item, matrix in drawn:
            if isinstance(item, Shape) and item.fill and item.path.verbs.count("M") == 1:
                colour = _darkest(item.fill)
                if colour.opacity > 0.5:
                    self._grounds.add(Ground(item.path.box().moved(paths.then(matrix, outer)), colour.solid, True))
        return [*beneath, group]

    def _edge_or_plate(self, item: Shape | Picture, matrix: Matrix, outer: Matrix) -> list[Item]:
        box = (item.path.box() if isinstance(item, Shape) else bounds([item])).moved(matrix)
        plate = self._plate((item,), box, outer)
        if not plate or isinstance(item, Picture):
            return plate
        width = _LINE_MM / (paths.scale_of(outer) or 1)
        if item.stroke:
            width += item.width * paths.scale_of(matrix)
        return [Shape(item.path.moved(matrix), None, GREY, width, join="round")]

    def _text(self, text: Text, matrix: Matrix) -> Text:
        if not text.runs or self._is_on_dark(text.runs[0].box(matrix)):
            return text

        def readable(run: Run) -> Run:
            """An outline is its letters' own ground."""
            colour = darkened(run.colour, READABLE)
            if text.shadow and not run.outline and colour != run.colour:
                # Darkened, light letters would run together with their shadow.
                return replace(run, outline=Outline(darkened(text.shadow, READABLE), _SHADOWED_EDGE_EM * run.size))
            return run if run.outline else replace(run, colour=colour)

        return replace(text, runs=tuple(map(readable, text.runs)), colour=darkened(text.colour, READABLE))

    def _picture(self, picture: Picture, matrix: Matrix) -> list[Item]:
        items = self._art((picture,), bounds([picture]), matrix)
        is_large = paths.scale_of(paths.then(picture.matrix, matrix)) ** 2 > _LARGE_PICTURE_MM2
        return [Group(items, opacity=_PICTURE_OPACITY)] if is_large else list(items)

    def _art(self, items: tuple[Item, ...], box: Box, matrix: Matrix) -> tuple[Item, ...]:
        """A picture stays whole. If it needed its dark ground, it is darkened, or else keeps a patch of that ground."""
        if self._is_on_dark(box.moved(matrix)):
            return items
        ground = self._grounds.under(box.moved(matrix))
        darker = in_dark_ink(items, stand_in_for_white(ground.colour if ground else WHITE))
        return darker or (*self._plate(items, box, matrix), *items)

    def _plate(self, items: tuple[Item, ...], box: Box, matrix: Matrix) -> list[Item]:
        """A patch of the ground that has gone, if the items would fade without it."""
        ground = self._grounds.under(box.moved(matrix))
        if ground and not ground.kept and not is_pale(ground.colour) and would_fade(items):
            plate = paths.rectangle(box, min(box.width, box.height) / 8)
            return [Shape(plate, WHITE.mixed(ground.colour, _PLATE_SHARE))]
        return []

    def _shape(self, shape: Shape, matrix: Matrix) -> list[Item]:
        scale, box = paths.scale_of(matrix) or 1, shape.path.box().moved(matrix)
        on_dark = self._is_on_dark(box)
        stroke = shape.stroke if on_dark or not shape.stroke else darkened(shape.stroke, VISIBLE)
        thin = replace(shape, stroke=stroke, width=min(shape.width, _LINE_MM / scale))
        if shape.fill is None:
            is_river = shape.width * scale >= _RIVER_MM and "Z" not in shape.path.verbs
            return [replace(shape, stroke=tint(shape.stroke)), thin] if is_river and shape.stroke else [thin]

        colour = _darkest(shape.fill)
        is_one_piece = shape.path.verbs.count("M") == 1
        area = shape.path.area() * scale**2 / max(1, shape.path.verbs.count("M"))
        is_kept = area <= _LARGE_MM2 or colour.solid == WHITE
        if is_one_piece and colour.opacity > 0.5:
            self._grounds.add(Ground(box, colour.solid, is_kept))
        if colour == WHITE and not (stroke or on_dark) and area <= _BACKGROUND * self._area:
            # It showed only against its ground, which has probably gone.
            return [replace(thin, stroke=GREY, width=_LINE_MM / scale)]
        if is_kept:
            return [thin]
        if area > _BACKGROUND * self._area:
            border = [replace(thin, fill=None)] if stroke else []
            return [self._band_round_the_face(shape.fill, matrix), *border]
        return self._trace(thin, colour, scale, is_panel=area > _PANEL * self._area)

    def _trace(self, shape: Shape, colour: Colour, scale: float, *, is_panel: bool) -> list[Item]:
        """A tint or, for a panel, white. Either still hides what lies beneath. A line at its edge has its colour."""
        fill = tint(colour) if not is_panel else WHITE if colour.opacity == 1 else None
        if not shape.stroke and not is_pale(colour):
            width = self._band_mm / 2 if is_panel else _LINE_MM
            return [replace(shape, fill=fill, stroke=darkened(colour, VISIBLE), width=width / scale)]
        if not is_panel and colours.contrast(colour.solid, WHITE) < DARK:
            return [replace(shape, fill=fill)]
        reach = shape.width / 2 + (self._band_mm if is_panel else _LINE_MM) / scale
        band = Group((Shape(shape.path, None, colour, 2 * reach, join="round"),), clip=shape.path)
        return [replace(shape, fill=fill, stroke=None), band, replace(shape, fill=None)]

    def _band_round_the_face(self, fill: Colour | Gradient, matrix: Matrix) -> Shape:
        """It keeps clear of the edge, where a cut that wanders would show."""
        trim, outline, width = self._drawing.trim, self._drawing.outline, self._band_mm
        edges = (
            outline.moved(paths.onto(trim, trim.grown(-inset)))
            if outline
            else paths.rectangle(trim.grown(-inset), radius)
            for inset, radius in ((width, 2 * width), (2 * width, width))
        )
        return Shape(paths.joined(edges).moved(paths.inverse(matrix)), fill, even_odd=True)

    def _is_on_dark(self, box: Box) -> bool:
        ground = self._grounds.under(box)
        return ground is not None and ground.kept and colours.contrast(ground.colour, WHITE) >= DARK


def _darkest(fill: Colour | Gradient) -> Colour:
    return min(fill.colours, key=colours.luminance) if isinstance(fill, Gradient) else fill
