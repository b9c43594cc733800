"""Text that wraps, and shrinks to fit."""

from dataclasses import replace

from pnpkit.drawing.items import VERSIONED, Group, Item
from pnpkit.layout.nodes import Content, Instance, Kind, Room, Scope, Values
from pnpkit.problems import Where
from pnpkit.templating.expressions.engine import Names
from pnpkit.text.paragraphs import Font
from pnpkit.text.typesetter import Style
from pnpkit.units import POINT

_SIZE = 10 * POINT
_SMALLEST = 5 * POINT


def style_of(values: Values, scope: Scope, where: Where, squeeze: float | None = None) -> Style:
    get, studio = values.get, scope.studio
    size = get("size", _SIZE)
    # Zoom scales a layout, but must not take text below what can be read.
    least = get("min_size", max(0.7 * size, min(size, _SMALLEST) / scope.zoom) * scope.zoom) / scope.zoom
    least = min(least, size / min(scope.zoom, 1))
    font = Font(studio.family(get("font", "body"), where), get("weight", 400), get("italic", False), get("spacing", 0))
    return Style(
        font,
        max(least, size * (squeeze or 1)),
        least,
        get("colour") or studio.game.palette["ink"],
        get("leading", 1.2),
        get("align", "start"),
        get("case", "none"),
        int(get("lines", 0)),
    )


def draw(instance: Instance, room: Room) -> Content:
    names = instance.scope.names
    content = _set(instance, room, names)
    if instance.values.get("versioned"):
        plain = _set(instance, room, {**names, "game": {**names["game"], "version": ""}})
        stamped: list[Item] = [Group(tuple(content.items), role=VERSIONED, unversioned=tuple(plain.items))]
        return replace(content, items=stamped)
    return content


def _set(instance: Instance, room: Room, names: Names) -> Content:
    node, values, scope = instance
    spans = values["text"](names)
    if not spans:
        return Content([], 0, 0)
    setting = room.squeeze, scope.zoom, *values.values()
    if setting not in node.styles:
        node.styles[setting] = style_of(values, scope, node.where, room.squeeze)
    typesetter = scope.studio.typesetter
    block = typesetter.block(spans, node.styles[setting], room.width, room.height)
    scope.studio.engine.budget.spend(len(block.text) // 10)
    found = block.fit
    width = room.width if room.fill_width else min(found.width, room.width)
    top = 0.0
    if room.fill_height and (valign := values.get("valign", "top")) != "top":
        top = max(0, room.height - found.height) * (1 if valign == "bottom" else 0.5)
    return Content(typesetter.place(block, width, top), width, found.height, not found.fits)


TEXT = Kind(draw, "text", "Text, with `{{ values }}`, **bold**, *italic* and :icons:.", {})
