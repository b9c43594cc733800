"""The box that every element has: its padding, paint, clip and turn, and its place in its parent."""

from collections.abc import Sequence
from operator import is_
from typing import Any

from msgspec.structs import replace

from pnpkit.drawing import paths
from pnpkit.drawing.items import Flaw, Group, Item, Shared, leaves, shared
from pnpkit.drawing.paths import IDENTITY, Box
from pnpkit.layout import paint
from pnpkit.layout.art.shadows import shadow_of
from pnpkit.layout.scope import Boxed, Content, Element, LastDrawn, Room
from pnpkit.layout.text_shadows import shadowed_text
from pnpkit.templating.expressions.values import Numeral
from pnpkit.templating.keys import Position
from pnpkit.templating.properties import Extent, Sides, in_mm


def boxed(element: Element[Any], room: Room) -> Boxed:
    """Draw an element, or reuse its last drawing with the same numbers if nothing else that it uses has changed."""
    node, scope = element.node, element.scope
    if node.uses is None:
        return _boxed(element, room)
    drawn = scope.context.memo.drawn
    # A deck's costs and stats take few values, in any order.
    values = list(map(scope.names.get, node.uses))
    key: tuple[Any, ...] = (node,)
    if Numeral in map(type, values):
        key += tuple([(value, value.where.file) if type(value) is Numeral else None for value in values])
        values = [value for value in values if type(value) is not Numeral]
    # A table gives its cells their padding, so that does not follow from the names that they use.
    circumstances = room, scope.mirrored, scope.zoom, element.look.padding
    last = drawn.get(key)
    if last is None or not all(map(is_, values, last.values)) or last.circumstances != circumstances:
        result = _boxed(element, room)
    elif type(last.boxed.group.items) is Shared:
        return last.boxed
    elif len(key) > 1 and any(type(item) is Flaw for item, _ in leaves([last.boxed.group])):
        result = _boxed(element, room)  # since a flaw names the row of its value
    else:
        result = Boxed(shared(last.boxed.group), last.boxed.width, last.boxed.height, last.boxed.over)
    drawn[key] = LastDrawn(values, circumstances, result)
    return result


def _boxed(element: Element[Any], room: Room) -> Boxed:
    place, look, mirrored = element.place, element.look, element.scope.mirrored
    content = _padded(element, look.padding, room) if look.padding else element.kind.draw(element, room)
    width = room.width if room.fill_width else content.width
    height = room.height if room.fill_height else content.height
    items = content.items
    if (place.clip or look.has_paint) and not element.kind.paints_itself:
        items = _framed(element, items, paths.rectangle(Box(0, 0, width, height), look.radius or 0))
    if look.shadow:
        shade = shadow_of(items, look.shadow, element.scope.context.art.derived, element.node.where)
        is_bare_text = element.kind.holds == "text" and not look.has_paint
        items = shadowed_text(shade, items, look.shadow) if is_bare_text else shade + items
    matrix = (-1, 0, 0, 1, width, 0) if place.flip else IDENTITY
    if place.rotate:
        matrix = paths.then(matrix, paths.rotation(-place.rotate if mirrored else place.rotate, width / 2, height / 2))
    where, frame = element.node.where, (element.node.name, width, height, element.lettering.size)
    group = Group(
        tuple(items), matrix, None, place.opacity, place.id, place.role, where, bool(place.bleed), frame=frame
    )
    return Boxed(group, width, height, content.over)


def _padded(element: Element[Any], padding: Sides, room: Room) -> Content:
    top, right, bottom, left = _sides_in_mm(padding, room)
    content = element.kind.draw(element, room.resized(room.width - left - right, room.height - top - bottom))
    inside = Group(tuple(content.items), (1, 0, 0, 1, right if element.scope.mirrored else left, top))
    return Content([inside], content.width + left + right, content.height + top + bottom, content.over)


def _framed(element: Element[Any], items: list[Item], outline: paths.Path) -> list[Item]:
    look, context = element.look, element.scope.context
    if not element.place.clip:
        return paint.painted(outline, look, context) + items
    # The border goes on top, so that clipped content does not hide half of it.
    return [*paint.ground(outline, look, context), Group(tuple(items), clip=outline), *paint.border(outline, look)]


def _sides_in_mm(sides: Sides, room: Room) -> tuple[float, float, float, float]:
    top, right, bottom, left = sides
    return in_mm(top, room.height), in_mm(right, room.width), in_mm(bottom, room.height), in_mm(left, room.width)


def moved(child: Boxed, x: float, y: float, within: float, mirrored: bool) -> Group:
    """The element at its place in a parent `within` mm wide, which a right-to-left language mirrors."""
    group = child.group
    if mirrored:
        x = within - x - child.width
    if not x and not y:
        return group
    a, b, c, d, e, f = group.matrix
    return replace(group, matrix=(a, b, c, d, e + x, f + y))


def placed_freely(children: Sequence[Element[Any]], room: Room, mirrored: bool) -> Content:
    """Each child where its x, y, right, bottom and inset put it."""
    placed = []
    for child in children:
        place = child.place
        top, right, bottom, left = _sides_in_mm(place.inset, room) if place.inset else (None, None, None, None)
        across = _Axis(place.x, place.right, place.width, left, right, room.width, room.fill_width)
        down = _Axis(place.y, place.bottom, place.height, top, bottom, room.height, room.fill_height)
        placed.append(
            (boxed(child, Room(across.room, down.room, across.fills, down.fills, room.squeeze)), across, down)
        )
    width, height = room.width, room.height
    if not room.fill_width:
        width = max((across.needs(child.width) for child, across, _ in placed), default=0)
    if not room.fill_height:
        height = max((down.needs(child.height) for child, _, down in placed), default=0)
    items: list[Item] = [
        moved(child, across.start(child.width, width), down.start(child.height, height), width, mirrored)
        for child, across, down in placed
    ]
    return Content(items, width, height, any(child.over for child, _, _ in placed))


class _Axis:
    """A child's place along its parent's width or height. `anchor` is the share of spare room that goes before it."""

    __slots__ = ("after", "anchor", "before", "fills", "room")

    def __init__(
        self,
        start: Position | None,
        end: Extent | None,
        size: Extent | None,
        inset_before: float | None,
        inset_after: float | None,
        whole: float,
        parent_fills: bool,
    ) -> None:
        self.anchor = 0.0
        if start == "center":
            self.anchor = 0.5
        elif start is None and end is not None and (size is not None or inset_before is None):
            self.anchor = 1
        self.before = inset_before or 0
        if start is not None and start != "center":
            self.before = in_mm(start, whole)
        self.after = (inset_after or 0) if end is None else in_mm(end, whole)
        self.fills = size is not None or (parent_fills and not self.anchor)
        self.room = whole - self.before - self.after if size is None else in_mm(size, whole)

    def needs(self, size: float) -> float:
        return self.before + size + self.after

    def start(self, size: float, whole: float) -> float:
        return self.before + self.anchor * (whole - self.needs(size))
