"""Rows and stacks: children one after another. When they are too many, all their text shrinks together."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from operator import attrgetter
from types import MappingProxyType

from pnpkit.drawing.items import Item, at
from pnpkit.layout import layout, properties
from pnpkit.layout.layout import SLACK, extent
from pnpkit.layout.nodes import Content, Drawn, Instance, Kind, Room

_SQUEEZES = (0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.64, 0.57, 0.5, 0.4, 0.01)
_WIDTH, _HEIGHT, _OVER = attrgetter("width"), attrgetter("height"), attrgetter("over")
_SHARES = MappingProxyType({"center": 0.5, "end": 1.0})


def squeezed(arrange: Callable[[Room], Content], room: Room) -> Content:
    """Arrange with ever smaller text until it fits. Only the outermost container does so, for all inside it."""
    if room.squeeze is not None:
        return arrange(room)
    content = arrange(room.squeezed(1.0))
    if content.over and (tightest := arrange(room.squeezed(_SQUEEZES[-1]))).over:
        return tightest
    for squeeze in _SQUEEZES:
        if not content.over:
            break
        content = arrange(room.squeezed(squeeze))
    return content


def draw_stack(instance: Instance, room: Room) -> Content:
    children = layout.instances(instance.node.children, instance.scope)
    return squeezed(lambda tried: _stack(instance, children, tried), room)


def draw_row(instance: Instance, room: Room) -> Content:
    children = layout.instances(instance.node.children, instance.scope)
    return squeezed(lambda tried: (_wrapped if instance.values.get("wrap") else _row)(instance, children, tried), room)


def _grow(size: str, fills: bool, child: Instance) -> float:
    if size in child.values or not fills:
        return 0
    grow: float = child.values.get("grow", child.node.kind.stretches)
    return grow


def _along(
    children: Sequence[Instance],
    grow: Callable[[Instance], float],
    room: float,
    gap: float,
    draw: Callable[[Instance, float, bool], Drawn],
    length: Callable[[Drawn], float],
) -> tuple[list[Drawn], float]:
    """Draw the children that have a size of their own, then share out what is left. Also gives the length used."""
    found: list[Drawn] = []
    growing: list[tuple[int, Instance, float]] = []
    for child in children:
        if share := grow(child):
            growing.append((len(found) + len(growing), child, share))
        elif (drawn := draw(child, room, False)).group.items or length(drawn):
            found.append(drawn)
    used = sum(map(length, found)) + gap * max(0, len(found) + len(growing) - 1)
    if not growing:
        return found, used
    spare = max(0, room - used) / sum([share for _, _, share in growing])
    for index, child, share in growing:
        found.insert(index, draw(child, spare * share, True))
    return found, max(used, room)


def _spread(instance: Instance, spare: float, count: int) -> tuple[float, float]:
    """Where the first child starts, and the gap after each."""
    justify, gap, spare = instance.values.get("justify", "start"), instance.values.get("gap", 0), max(0, spare)
    if justify == "between" and count > 1:
        return 0, gap + spare / (count - 1)
    return spare * _SHARES.get(justify, 0), gap


def _stack(instance: Instance, children: Sequence[Instance], room: Room) -> Content:
    values = instance.values
    items = values.get("items", "stretch")
    stretch = items == "stretch" and room.fill_width

    def draw(child: Instance, height: float, fill: bool) -> Drawn:
        own = child.values
        width, height = extent(own.get("width", room.width), room.width), extent(own.get("height", height), room.height)
        return layout.draw(child, Room(width, height, stretch or "width" in own, fill or "height" in own, room.squeeze))

    grow = partial(_grow, "height", room.fill_height)
    drawn, used = _along(children, grow, room.height, values.get("gap", 0), draw, _HEIGHT)
    width = room.width if room.fill_width else max([one.width for one in drawn], default=0)
    y, gap = _spread(instance, room.height - used if room.fill_height else 0, len(drawn))
    share = _SHARES.get(items, 0)
    placed: list[Item] = []
    for one in drawn:
        placed.append(layout.moved(one, share * (width - one.width), y, width, instance.scope.mirrored))
        y += one.height + gap
    return finished(instance, Content(placed, width, used, any(map(_OVER, drawn))), used, room.height)


def _row(instance: Instance, children: Sequence[Instance], room: Room) -> Content:
    values = instance.values
    items, height, fill_height = values.get("items", "center"), room.height, False

    def draw(child: Instance, width: float, fill: bool) -> Drawn:
        own = child.values
        wide, tall = extent(own.get("width", width), room.width), extent(own.get("height", height), room.height)
        return layout.draw(
            child, Room(wide, tall, fill or "width" in own, fill_height or "height" in own, room.squeeze)
        )

    grow = partial(_grow, "width", room.fill_width)
    fill_height = items == "stretch" and room.fill_height
    drawn, used = _along(children, grow, room.width, values.get("gap", 0), draw, _WIDTH)
    tallest = max([one.height for one in drawn], default=0)
    if not room.fill_height:
        height = tallest
        if items == "stretch":
            fill_height = True
            drawn, used = _along(children, grow, room.width, values.get("gap", 0), draw, _WIDTH)
    width = room.width if room.fill_width else used
    x, gap = _spread(instance, width - used, len(drawn))
    share = _SHARES.get(items, 0)
    placed: list[Item] = []
    for one in drawn:
        placed.append(layout.moved(one, x, share * (height - one.height), width, instance.scope.mirrored))
        x += one.width + gap
    return finished(instance, Content(placed, width, height, any(map(_OVER, drawn))), used, room.width)


def _wrapped(instance: Instance, children: Sequence[Instance], room: Room) -> Content:
    gap = instance.values.get("gap", 0)
    lines: list[list[Instance]] = []
    used = room.width + 1
    for child in children:
        width = _row(instance, [child], Room(room.width, room.height, False, False, room.squeeze)).width
        if used + gap + width > room.width + SLACK:
            lines.append([])
            used = -gap
        lines[-1].append(child)
        used += gap + width
    rows = [_row(instance, line, replace(room, fill_height=False)) for line in lines]
    return piled(instance, rows, gap, room)


def piled(instance: Instance, rows: Sequence[Content], gap: float, room: Room) -> Content:
    """Rows that are already laid out, one under another."""
    items: list[Item] = []
    y = 0.0
    for row in rows:
        items.append(at(0, y, *row.items))
        y += row.height + gap
    height, width = max(0, y - gap), max((row.width for row in rows), default=0)
    return finished(instance, Content(items, width, height, any(row.over for row in rows)), height, room.height)


def finished(instance: Instance, content: Content, used: float, room: float) -> Content:
    if used <= room + SLACK:
        return content
    flaws = [] if content.over else [layout.too_full(instance, used, room)]
    return Content([*content.items, *flaws], content.width, content.height, True)


_FLOW = {"gap": properties.GAP, "items": properties.ITEMS, "justify": properties.JUSTIFY}

STACK = Kind(draw_stack, "children", "Elements one under another.", _FLOW)
ROW = Kind(draw_row, "children", "Elements side by side.", _FLOW | {"wrap": properties.WRAP})
