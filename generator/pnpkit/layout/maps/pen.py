"""The colours, lettering, icons and grounds that all maps share."""

from functools import lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from pnpkit.drawing import colours, paths
from pnpkit.drawing.colours import BLACK, CLEAR, WHITE, Colour
from pnpkit.drawing.items import Group, Item, Outline, Shape, Text, at
from pnpkit.drawing.paths import Box, Path, Point
from pnpkit.layout import paint
from pnpkit.layout.boxes import boxed
from pnpkit.layout.repeats import deeper, elements_of
from pnpkit.layout.scope import Element, Room, Scope
from pnpkit.mechanics.boards.plans import MapKind
from pnpkit.problems import refusal
from pnpkit.sources.values import Scalar, where_of
from pnpkit.templating.expressions.engine import Names
from pnpkit.templating.keys import Look
from pnpkit.templating.properties import read_colour
from pnpkit.text.paragraphs import Font
from pnpkit.text.typesetter import Block, Style
from pnpkit.units import POINT, Size

SMALLEST_MM = 4.5 * POINT
BOLD = 700

_ON_ANYTHING = Colour(0x2A, 0x2A, 0x2A)


class Stroke(NamedTuple):
    """A road, river or link. Its `casing` is a darker edge."""

    colour: Colour
    width: float
    dashed: bool = False
    casing: Colour | None = None

    def under(self, path: Path) -> list[Item]:
        if self.casing is None or self.dashed:
            return []
        return [Shape(path, None, self.casing, 1.35 * self.width, "round", "round")]

    def over(self, path: Path) -> Shape:
        if self.dashed:
            return Shape(path, None, self.colour, self.width, "butt", "round", (2 * self.width, 1.3 * self.width))
        return Shape(path, None, self.colour, self.width, "round", "round")


class MapPen:
    """Draws for one element, in its font. All that it draws is centred on 0, 0 unless it is given a point."""

    def __init__(self, element: Element[Any]) -> None:
        self._element, self.context = element, element.scope.context
        self._family = self.context.fonts.family(element.lettering.font, element.node.where)
        self._fonts: dict[float, Font] = {}
        self.ink = element.ink

    def colour(self, written: Scalar | None, otherwise: Colour = CLEAR) -> Colour:
        if written is None:
            return otherwise
        try:
            return read_colour(written, self.context.game)
        except ValueError as failure:
            message, _, hint = str(failure).partition(": ")
            raise refusal("value", where_of(written, self._element.node.where), message, hint) from None

    def block(
        self, text: str, size: float, room: Size, colour: Colour, weight: float = 400, align: str = "center"
    ) -> Block:
        if weight not in self._fonts:
            self._fonts[weight] = Font(self._family, weight)
        size = max(size, SMALLEST_MM)
        style = Style(self._fonts[weight], size, max(0.55 * size, SMALLEST_MM), colour, leading=1.1, align=align)
        spans = self.context.phrases.markup(text, where_of(text, self._element.node.where))
        return self.context.typesetter.block(spans, style, *room)

    def placed(self, block: Block, middle: Point = (0, 0), halo: Colour | None = None) -> Group:
        """A `halo` keeps it readable over lines and patterns."""
        items = self.context.typesetter.place(block, block.fit.width, 0)
        if halo:
            band = Outline(halo, 0.16 * block.fit.size)
            items = [_outlined(item, band) if isinstance(item, Text) else item for item in items]
        return at(middle[0] - block.fit.width / 2, middle[1] - block.fit.height / 2, *items)

    def ground(self, outline: Path, fill: Colour, pattern: str | None) -> list[Item]:
        shade = fill.mixed(BLACK if colours.luminance(fill) > 0.18 else WHITE, 0.13) if fill.alpha else None
        look = Look(fill=fill, pattern=pattern, pattern_colour=shade, pattern_size=max(1, outline.box().width / 5))
        return paint.ground(outline, look, self.context)

    def emblem(self, kind: MapKind, width: float, ground: Colour) -> list[Item]:
        """A kind's icon and text, in a square of this width."""
        colour = self.colour(kind.colour, standing_out(ground, 4.5))
        items: list[Item] = []
        is_both = bool(kind.icon and kind.text)
        if kind.icon:
            art, side = self.context.art, width * (0.62 if is_both else 1)
            file = art.icon(kind.icon, kind.icon.where)
            box = paths.fitted(art.aspect(file), 1, Box(-side / 2, -width / 2, side, side))
            items.append(art.draw(file, box, colour, kind.icon.where))
        if kind.text:
            height = width * (0.4 if is_both else 1)
            block = self.block(
                kind.text, min(0.6 * width, 0.85 * height), Size(1.4 * width, 1.1 * height), colour, BOLD
            )
            items.append(self.placed(block, (0, (width - height) / 2)))
        return items

    def template(self, name: Scalar, box: Box, names: Names) -> Group:
        outer = deeper(self._element)
        scope = Scope({**outer.names, **names}, self.context, False, outer.zoom, outer.depth)
        roots = elements_of([self.context.templates.get(name).root], scope)
        return at(box.x, box.y, *(boxed(root, Room(box.width, box.height)).group for root in roots))


@lru_cache(maxsize=1024)
def standing_out(ground: Colour, contrast: float) -> Colour:
    """The nearest darker or lighter shade of a ground that has this contrast with it."""
    if not ground.alpha:
        return _ON_ANYTHING
    seen = ground.over(WHITE)
    towards = BLACK if colours.contrast(seen, BLACK) >= colours.contrast(seen, WHITE) else WHITE
    shades = (seen.mixed(towards, step / 20) for step in range(21))
    return next((shade for shade in shades if colours.contrast(shade, seen) >= contrast), towards)


def curve(start: Point, pull: Point, end: Point) -> Path:
    """From `start` to `end`, drawn towards `pull`."""
    handles = ((x + (pull[0] - x) * 2 / 3, y + (pull[1] - y) * 2 / 3) for x, y in (start, end))
    return Path("MC", (start, *handles, end))


def _outlined(text: Text, band: Outline) -> Text:
    return replace(text, runs=tuple(replace(run, outline=band) for run in text.runs))
