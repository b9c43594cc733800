"""What all elements share: loops and conditions, size and place, padding, fill and outline."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import is_
from typing import Any

from pnpkit.drawing import colours, paths, patterns
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import CONTENT, Flaw, Gradient, Group, Item, Shape, Shared, shared
from pnpkit.drawing.paths import IDENTITY, Box, Path
from pnpkit.layout.nodes import Content, Drawn, Instance, Loop, Node, Room, Scope, Values
from pnpkit.layout.properties import Share
from pnpkit.problems import refusal
from pnpkit.templating.expressions.engine import Names
from pnpkit.templating.expressions.values import truth

SLACK = 0.01

_NO_SIDES = (0, 0, 0, 0)


def instances(nodes: Sequence[Node], scope: Scope) -> list[Instance]:
    """The nodes whose conditions hold, each as often as its loop says."""
    found = []
    for node in nodes:
        for names in _turns(node.loop, scope) if node.loop else (scope.names,):
            if node.condition and not truth(node.condition(names)):
                continue
            for name, expression in node.let:
                names = {**names, name: expression(names)}
            values = node.fixed
            if node.computed:
                values = values.copy()
                for key, expression in node.computed.items():
                    if (value := expression(names)) != "":
                        values[key] = value
            mirrored = scope.mirrored and values.get("mirror", True)
            same = names is scope.names and mirrored == scope.mirrored
            own = scope if same else Scope(names, scope.studio, mirrored, scope.zoom, scope.depth)
            found.append(Instance(node, values, own))
    scope.studio.engine.budget.spend(len(nodes) + len(found))
    return found


def _turns(loop: Loop, scope: Scope) -> Iterator[Names]:
    source = loop.items(scope.names)
    if isinstance(source, str):
        source = [source] if source else []
    try:
        items = list(scope.studio.engine.budget.counted(source))
        for index, item in enumerate(items):
            turn = {"index": index + 1, "index0": index, "first": not index, "last": index == len(items) - 1}
            own = zip(loop.names, item if len(loop.names) > 1 else [item], strict=True)
            yield {**scope.names, "loop": turn | {"length": len(items)}, **dict(own)}
    except (TypeError, ValueError):
        hint = "loop over a list, as in 'n in range(3)' or 'key, value in stats.items()'"
        raise refusal("template", loop.where, "this is not a list to repeat over", hint) from None


def extent(value: Any, whole: float) -> Any:
    return value * whole if type(value) is Share else value


def sides(values: Values, key: str, width: float, height: float, default: Any = _NO_SIDES) -> tuple[float, ...]:
    top, right, bottom, left = lengths = values.get(key, default)
    if Share not in map(type, lengths):
        return top, right, bottom, left
    return extent(top, height), extent(right, width), extent(bottom, height), extent(left, width)


def draw(instance: Instance, room: Room) -> Drawn:
    """Draw an element, or reuse its last drawing if nothing that it depends on has changed."""
    node, _, scope = instance
    if node.uses is None:
        return _draw(instance, room)
    used, setting = list(map(scope.names.get, node.uses)), (room, scope.mirrored, scope.zoom, scope.studio.era)
    if node.last and all(map(is_, used, node.last[0])) and node.last[1] == setting:
        drawn = node.last[2]
        if isinstance(drawn.group.items, Shared):
            return drawn
        drawn = replace(drawn, group=shared(drawn.group))
    else:
        drawn = _draw(instance, room)
    node.last = used, setting, drawn
    return drawn


def _draw(instance: Instance, room: Room) -> Drawn:
    node, values, scope = instance
    if "padding" in values:
        top, right, bottom, left = sides(values, "padding", room.width, room.height)
        content = node.kind.draw(instance, room.resized(room.width - left - right, room.height - top - bottom))
        items: list[Item] = [Group(tuple(content.items), (1, 0, 0, 1, right if scope.mirrored else left, top))]
        width, height = content.width + left + right, content.height + top + bottom
    else:
        content = node.kind.draw(instance, room)
        items, width, height = content.items, content.width, content.height
    width, height = room.width if room.fill_width else width, room.height if room.fill_height else height
    if not node.kind.paints_itself and (
        "fill" in values or "stroke" in values or "pattern" in values or "clip" in values
    ):
        outline = paths.rectangle(Box(0, 0, width, height), values.get("radius", 0))
        if values.get("clip"):
            # The outline goes on top, so that clipped content does not hide half of it.
            items = [*painted(outline, {**values, "stroke": None}, scope), Group(tuple(items), clip=outline)]
            items += painted(outline, {**values, "fill": None, "pattern": "none"}, scope)
        else:
            items = painted(outline, values, scope) + items
    matrix = (-1, 0, 0, 1, width, 0) if values.get("flip") else IDENTITY
    if turn := values.get("rotate"):
        matrix = paths.then(matrix, paths.rotation(-turn if scope.mirrored else turn, width / 2, height / 2))
    name, role = values.get("id", ""), values.get("role", CONTENT)
    group = Group(tuple(items), matrix, None, values.get("opacity", 1), name, role, node.where)
    return Drawn(group, width, height, content.over)


def painted(outline: Path, values: Values, scope: Scope) -> list[Item]:
    """An outline's fill, pattern and stroke."""
    fill, stroke, name = values.get("fill"), values.get("stroke"), values.get("pattern", "none")
    width = values.get("stroke_width", 0.3)
    paint = _gradient(fill, values, outline.box()) if type(fill) is tuple else fill
    line = Shape(outline, None, stroke if width else None, width, "butt", "round", values.get("dash", ()))
    if name == "none":
        return [line._replace(fill=paint)] if paint or line.stroke else []
    box, size = outline.box(), values.get("pattern_size", 6)
    scope.studio.engine.budget.spend(sum(patterns.cells(box.width, box.height, size)))
    colour = values.get("pattern_colour") or _shade(fill[0] if type(fill) is tuple else fill)
    field = scope.studio.pattern(name, box.width, box.height, size, colour)
    clipped = Group((field._replace(matrix=paths.shift(box.x, box.y)),), clip=outline)
    return [*([Shape(outline, paint)] if paint else []), clipped, *([line] if line.stroke else [])]


def _shade(fill: Colour | None) -> Colour:
    ground = fill or colours.WHITE
    return ground.mixed(colours.BLACK, 0.22) if colours.luminance(ground) > 0.5 else ground.mixed(colours.WHITE, 0.35)


def _gradient(stops: tuple[Colour, ...], values: Values, box: Box) -> Gradient:
    x, y = box.x + box.width / 2, box.y + box.height / 2
    if values.get("radial"):
        return Gradient(stops, (x, y), (x + math.hypot(box.width, box.height) / 2, y), radial=True)
    angle = math.radians(values.get("angle", 0))
    dx, dy = math.sin(angle), math.cos(angle)
    reach = (abs(dx) * box.width + abs(dy) * box.height) / 2
    return Gradient(stops, (x - dx * reach, y - dy * reach), (x + dx * reach, y + dy * reach))


def moved(drawn: Drawn, x: float, y: float, within: float, mirrored: bool) -> Group:
    """The element at its place in a parent `within` mm wide, which a right-to-left language mirrors."""
    group = drawn.group
    if not (across := within - x - drawn.width if mirrored else x) and not y:
        return group
    a, b, c, d, e, f = group.matrix
    return Group._make((group.items, (a, b, c, d, e + across, f + y), *group[2:]))


def too_full(instance: Instance, needed: float, room: float) -> Flaw:
    message = f"the contents of this {instance.node.name} need {needed:.1f} mm, and it has {max(room, 0):.1f} mm"
    hint = "shorten the text, use a larger card or box, or lower min_size"
    return Flaw("overflow", instance.node.where, message, hint)


def placed(children: Sequence[Instance], room: Room, mirrored: bool) -> Content:
    """Each child where its x, y, right, bottom and inset put it."""
    found = []
    for child in children:
        values = child.values
        top, right, bottom, left = sides(values, "inset", room.width, room.height)
        across = _Axis(values, ("x", "right", "width"), left, right, room.width)
        down = _Axis(values, ("y", "bottom", "height"), top, bottom, room.height)
        fills = across.fixed or (across.fills and room.fill_width), down.fixed or (down.fills and room.fill_height)
        found.append((draw(child, Room(across.room, down.room, *fills, room.squeeze)), across, down))
    width = room.width if room.fill_width else max((a.needs(d.width) for d, a, _ in found), default=0)
    height = room.height if room.fill_height else max((a.needs(d.height) for d, _, a in found), default=0)
    items: list[Item] = [
        moved(drawn, across.start(drawn.width, width), down.start(drawn.height, height), width, mirrored)
        for drawn, across, down in found
    ]
    return Content(items, width, height, any(drawn.over for drawn, _, _ in found))


class _Axis:
    """A child's place along its parent's width or height."""

    __slots__ = ("after", "anchor", "before", "fills", "fixed", "room")

    def __init__(self, values: Values, keys: tuple[str, str, str], before: float, after: float, whole: float) -> None:
        start, end, size = keys
        centred = values.get(start) == "center"
        self.anchor = (
            0.5
            if centred
            else 1
            if end in values and start not in values and (size in values or "inset" not in values)
            else 0
        )
        self.before: float = before if centred else extent(values.get(start, before), whole)
        self.after: float = extent(values.get(end, after), whole)
        self.fixed = size in values
        self.fills = not self.anchor
        self.room: float = extent(values[size], whole) if self.fixed else whole - self.before - self.after

    def needs(self, size: float) -> float:
        return self.before + size + self.after

    def start(self, size: float, whole: float) -> float:
        return self.before + self.anchor * (whole - self.needs(size))
