"""Named shapes, and paths in SVG's notation."""

from typing import Any

from pnpkit.drawing import paths
from pnpkit.drawing.paths import Box, Path
from pnpkit.layout import layout, properties
from pnpkit.layout.nodes import Content, Instance, Kind, Room
from pnpkit.model.game import Game

_STAR_WAIST = 0.45


def outline(name: str, box: Box, radius: float = 0, corners: int = 5) -> Path:
    if name in ("circle", "ellipse", "round"):
        return paths.ellipse(paths.fitted(1, 1, box) if name == "circle" else box)
    if name == "hex":
        return paths.hexagon(box)
    if name == "line":
        middle = box.y + box.height / 2, box.x + box.width / 2
        ends = (
            ((box.x, middle[0]), (box.right, middle[0]))
            if box.width >= box.height
            else ((middle[1], box.y), (middle[1], box.bottom))
        )
        return paths.polyline(*ends)
    if name in ("triangle", "diamond", "polygon", "star"):
        return paths.star(
            box, {"triangle": 3, "diamond": 4}.get(name, corners), _STAR_WAIST if name == "star" else None
        )
    return paths.rectangle(box, radius)


def draw_shape(instance: Instance, room: Room) -> Content:
    values, name = instance.values, instance.values.get("shape", "rectangle")
    box = Box(0, 0, max(room.width, 0), max(room.height, 0))
    return _inked(
        outline(name, box, values.get("radius", 0), int(values.get("corners", 5))), instance, box, name == "line"
    )


def draw_path(instance: Instance, room: Room) -> Content:
    path: Path = instance.values.get("path", Path("", ()))
    box = Box(0, 0, max(room.width, 0), max(room.height, 0))
    if view := instance.values.get("view"):
        path = path.moved(paths.onto(Box(0, 0, view[0], view[-1]), box))
    return _inked(path, instance, box, "Z" not in path.verbs)


def _inked(path: Path, instance: Instance, box: Box, is_line: bool) -> Content:
    """A shape with no paint of its own takes the text's colour, so that it is not invisible."""
    _, values, scope = instance
    if not any(key in values for key in ("fill", "stroke", "pattern")):
        values = {**values, "stroke" if is_line else "fill": values.get("colour") or scope.studio.game.palette["ink"]}
    return Content(layout.painted(path, values, scope) if path.verbs else [], box.width, box.height)


def _path(value: Any, game: Game) -> Path:
    from pnpkit.layout.art.vectors import parse_path

    return parse_path(str(value))


_NAMES = ("rectangle", "rect", "circle", "ellipse", "round", "hex", "triangle", "diamond", "polygon", "star", "line")

SHAPE = Kind(
    draw_shape,
    properties.choice("", *_NAMES),
    "A shape that fills its box.",
    {"corners": properties.CORNERS},
    True,
    True,
)
PATH = Kind(
    draw_path, properties.Property(_path, ""), "An outline, as SVG path data.", {"view": properties.VIEW}, True, True
)
