"""Text that wraps, and shrinks to fit."""

from dataclasses import replace

from pnpkit.drawing.items import VERSIONED, Group
from pnpkit.layout.scope import Content, Element, Kind, Room
from pnpkit.templating.expressions.engine import Names
from pnpkit.templating.keys import NoKeys
from pnpkit.text.shaping import Finish
from pnpkit.text.styled import Font
from pnpkit.text.typesetter import Style
from pnpkit.units import POINT

_SMALLEST = 5 * POINT
_USUAL_SHRINK = 0.7


def draw(element: Element[NoKeys], room: Room) -> Content:
    names = element.scope.names
    content = _set(element, room, names)
    if not element.node.versioned:
        return content
    plain = _set(element, room, {**names, "game": {**names["game"], "version": ""}})
    return replace(content, items=[Group(tuple(content.items), role=VERSIONED, unversioned=tuple(plain.items))])


def _set(element: Element[NoKeys], room: Room, names: Names) -> Content:
    context, phrase = element.scope.context, element.node.phrase
    spans = phrase.run(names) if phrase else []
    if not spans:
        return Content([], 0, 0)
    recipe = element.lettering, room.squeeze, element.scope.zoom
    style = context.memo.styles.get(recipe)
    if style is None:
        style = context.memo.styles[recipe] = _style(element, room.squeeze)
    block = context.typesetter.block(spans, style, room.width, room.height)
    context.budget.spend(len(block.text) // 10)
    fit, valign = block.fit, element.lettering.valign
    width = room.width if room.fill_width else min(fit.width, room.width)
    top = 0.0
    if room.fill_height and valign != "top":
        top = max(0, room.height - fit.height) * (1 if valign == "bottom" else 0.5)
    return Content(context.typesetter.place(block, width, top), width, fit.height, not fit.fits)


def _style(element: Element[NoKeys], squeeze: float | None) -> Style:
    keys, zoom = element.lettering, element.scope.zoom
    # Zoom scales a layout, but must not take text below what can be read.
    if keys.min_size is None:
        least = max(_USUAL_SHRINK * keys.size, min(keys.size, _SMALLEST) / zoom)
    else:
        least = keys.min_size / zoom
    least = min(least, keys.size / min(zoom, 1))
    family = element.scope.context.fonts.family(keys.font, element.node.where)
    return Style(
        font=Font(family, keys.weight, keys.italic, keys.spacing, keys.size),
        size=max(least, keys.size * (squeeze or 1)),
        min_size=least,
        colour=element.ink,
        leading=keys.leading,
        align=keys.align,
        case=keys.case,
        lines=int(keys.lines),
        finish=Finish(outline=keys.outline, underline=keys.underline or None, strike=keys.strike or None),
        paragraph_gap=keys.paragraph_gap,
        hang=keys.hang,
    )


TEXT = Kind(doc="Text, with `{{ values }}` and [markup](text.md).", keys=NoKeys, holds="text", draw=draw)
