"""Rows and stacks: children one after another."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from types import MappingProxyType
from typing import Annotated, Any, NamedTuple

from msgspec.structs import replace

from pnpkit.drawing.items import Item
from pnpkit.layout.boxes import boxed, moved
from pnpkit.layout.fullness import SLACK, measured, piled, squeezed
from pnpkit.layout.repeats import children_of
from pnpkit.layout.scope import Boxed, Content, Element, Kind, Room
from pnpkit.templating.properties import Property, choice, in_mm, read_flag, read_thickness

GAP = Property(read_thickness, "Room between the children.")

_ITEMS = choice("Where children stand across the flow.", "start", "center", "end", "stretch")
_JUSTIFY = choice("Where spare room goes along the flow.", "start", "center", "end", "between")
_SHARE_BEFORE = MappingProxyType({"center": 0.5, "end": 1.0})
_WIDTH, _HEIGHT, _OVER = attrgetter("width"), attrgetter("height"), attrgetter("over")

Children = Sequence[Element[Any]]


class StackKeys(NamedTuple):
    gap: Annotated[float, GAP] = 0
    items: Annotated[str, _ITEMS] = "stretch"
    justify: Annotated[str, _JUSTIFY] = "start"


class RowKeys(NamedTuple):
    gap: Annotated[float, GAP] = 0
    items: Annotated[str, _ITEMS] = "center"
    justify: Annotated[str, _JUSTIFY] = "start"
    wrap: Annotated[bool, Property(read_flag, "Start another line when the row is full.")] = False


def draw_stack(element: Element[StackKeys], room: Room) -> Content:
    children = children_of(element)
    return squeezed(lambda tried: _stack(element, children, tried), room)


def draw_row(element: Element[RowKeys], room: Room) -> Content:
    children = children_of(element)
    arrange = _wrapped if element.own.wrap else _row
    return squeezed(lambda tried: arrange(element, children, tried), room)


def _stack(element: Element[StackKeys], children: Children, room: Room) -> Content:
    keys = element.own
    stretch = keys.items == "stretch" and room.fill_width

    def draw(child: Element[Any], height: float, fill: bool) -> Boxed:
        return _sized(child, room.width, height, stretch, fill, room)

    shares = [_growth(child) if room.fill_height and child.place.height is None else 0 for child in children]
    drawn, used = _along(children, shares, room.height, keys.gap, draw, _HEIGHT)
    width = room.width if room.fill_width else max(map(_WIDTH, drawn), default=0)
    y, gap = _spread(keys, room.height - used if room.fill_height else 0, len(drawn))
    share = _SHARE_BEFORE.get(keys.items, 0)
    items: list[Item] = []
    for child in drawn:
        items.append(moved(child, share * (width - child.width), y, width, element.scope.mirrored))
        y += child.height + gap
    return measured(element, Content(items, width, used, any(map(_OVER, drawn))), used, room.height)


def _row(element: Element[RowKeys], children: Children, room: Room) -> Content:
    keys = element.own
    shares = [_growth(child) if room.fill_width and child.place.width is None else 0 for child in children]

    def along(height: float, stretch: bool) -> tuple[list[Boxed], float]:
        def draw(child: Element[Any], width: float, fill: bool) -> Boxed:
            return _sized(child, width, height, fill, stretch, room)

        return _along(children, shares, room.width, keys.gap, draw, _WIDTH)

    height = room.height
    drawn, used = along(height, keys.items == "stretch" and room.fill_height)
    if not room.fill_height:
        height = max(map(_HEIGHT, drawn), default=0)
        if keys.items == "stretch":
            drawn, used = along(height, True)
    width = room.width if room.fill_width else used
    x, gap = _spread(keys, width - used, len(drawn))
    share = _SHARE_BEFORE.get(keys.items, 0)
    items: list[Item] = []
    for child in drawn:
        items.append(moved(child, x, share * (height - child.height), width, element.scope.mirrored))
        x += child.width + gap
    return measured(element, Content(items, width, height, any(map(_OVER, drawn))), used, room.width)


def _wrapped(element: Element[RowKeys], children: Children, room: Room) -> Content:
    gap = element.own.gap
    lines: list[list[Element[Any]]] = []
    used = 0.0
    for child in children:
        width = _row(element, [child], Room(room.width, room.height, False, False, room.squeeze)).width
        if not lines or used + gap + width > room.width + SLACK:
            lines.append([])
            used = -gap
        lines[-1].append(child)
        used += gap + width
    return piled(element, [_row(element, line, replace(room, fill_height=False)) for line in lines], gap, room)


def _sized(child: Element[Any], width: float, height: float, fill_width: bool, fill_height: bool, room: Room) -> Boxed:
    """The child at the size that it is offered, but for a width or height of its own."""
    place = child.place
    if place.width is not None:
        width, fill_width = in_mm(place.width, room.width), True
    if place.height is not None:
        height, fill_height = in_mm(place.height, room.height), True
    return boxed(child, Room(width, height, fill_width, fill_height, room.squeeze))


def _growth(child: Element[Any]) -> float:
    return child.kind.stretches if child.place.grow is None else child.place.grow


def _along(
    children: Children,
    shares: Sequence[float],
    room: float,
    gap: float,
    draw: Callable[[Element[Any], float, bool], Boxed],
    length: Callable[[Boxed], float],
) -> tuple[list[Boxed], float]:
    """Draw the children that have a size of their own, then share out what is left. Also gives the length used."""
    drawn: list[Boxed] = []
    growing: list[tuple[int, Element[Any], float]] = []
    for child, share in zip(children, shares, strict=True):
        if share:
            growing.append((len(drawn) + len(growing), child, share))
            continue
        box = draw(child, room, False)
        if box.group.items or length(box):
            drawn.append(box)
    used = sum(map(length, drawn)) + gap * max(0, len(drawn) + len(growing) - 1)
    if not growing:
        return drawn, used
    spare = max(0, room - used) / sum(shares)
    for index, child, share in growing:
        drawn.insert(index, draw(child, spare * share, True))
    return drawn, max(used, room)


def _spread(keys: StackKeys | RowKeys, spare: float, count: int) -> tuple[float, float]:
    """Where the first child starts, and the gap after each."""
    spare = max(0, spare)
    if keys.justify == "between" and count > 1:
        return 0, keys.gap + spare / (count - 1)
    return spare * _SHARE_BEFORE.get(keys.justify, 0), keys.gap


STACK = Kind(doc="Elements one under another.", keys=StackKeys, holds="flow", draw=draw_stack)
ROW = Kind(doc="Elements side by side.", keys=RowKeys, holds="flow", draw=draw_row)
