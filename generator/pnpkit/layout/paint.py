"""An outline's fill, pattern and stroke."""

import math

from msgspec.structs import replace

from pnpkit.drawing import colours, paths, patterns
from pnpkit.drawing.colours import CLEAR, Colour
from pnpkit.drawing.items import Gradient, Group, Item, Shape
from pnpkit.drawing.paths import Box, Path
from pnpkit.layout.scope import Context
from pnpkit.templating.keys import Look
from pnpkit.templating.properties import Blend


def painted(outline: Path, look: Look, context: Context) -> list[Item]:
    return _painted(outline, look, context, _fill(outline, look), _stroke(look))


def ground(outline: Path, look: Look, context: Context) -> list[Item]:
    """The fill and pattern alone."""
    return _painted(outline, look, context, _fill(outline, look), None)


def border(outline: Path, look: Look) -> list[Item]:
    stroke = _stroke(look)
    return [_shape(outline, look, None, stroke)] if stroke else []


def _painted(
    outline: Path, look: Look, context: Context, fill: Colour | Gradient | None, stroke: Colour | None
) -> list[Item]:
    if look.pattern is None or look.pattern == "none":
        return [_shape(outline, look, fill, stroke)] if fill or stroke else []
    items: list[Item] = [Shape(outline, fill)] if fill else []
    items.append(_pattern(look.pattern, outline, look, context, fill))
    if stroke:
        items.append(_shape(outline, look, None, stroke))
    return items


def _shape(outline: Path, look: Look, fill: Colour | Gradient | None, stroke: Colour | None) -> Shape:
    return Shape(outline, fill, stroke, look.stroke_width, "butt", "round", look.dash)


def _fill(outline: Path, look: Look) -> Colour | Gradient | None:
    if isinstance(look.fill, Blend):
        return _gradient(look.fill, look, outline.box())
    return None if look.fill == CLEAR else look.fill


def _stroke(look: Look) -> Colour | None:
    return look.stroke if look.stroke_width and look.stroke != CLEAR else None


def _pattern(name: str, outline: Path, look: Look, context: Context, fill: Colour | Gradient | None) -> Group:
    box = outline.box()
    context.budget.spend(sum(patterns.cells(box.width, box.height, look.pattern_size)))
    colour = look.pattern_colour
    if colour is None or colour == CLEAR:
        colour = _shade(fill.colours[0] if isinstance(fill, Gradient) else fill or colours.WHITE)
    recipe = name, round(box.width, 3), round(box.height, 3), look.pattern_size, colour
    field = context.memo.patterns.get(recipe)
    if field is None:
        field = context.memo.patterns[recipe] = patterns.pattern(*recipe)
    return Group((replace(field, matrix=paths.shift(box.x, box.y)),), clip=outline)


def _shade(fill: Colour) -> Colour:
    return fill.mixed(colours.BLACK, 0.22) if colours.luminance(fill) > 0.5 else fill.mixed(colours.WHITE, 0.35)


def _gradient(blend: Blend, look: Look, box: Box) -> Gradient:
    x, y = box.x + box.width / 2, box.y + box.height / 2
    if look.radial:
        return Gradient(blend.stops, (x, y), (x + math.hypot(box.width, box.height) / 2, y), radial=True)
    angle = math.radians(look.angle)
    dx, dy = math.sin(angle), math.cos(angle)
    reach = (abs(dx) * box.width + abs(dy) * box.height) / 2
    return Gradient(blend.stops, (x - dx * reach, y - dy * reach), (x + dx * reach, y + dy * reach))
