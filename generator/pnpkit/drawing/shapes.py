"""The shapes that have names."""

from types import MappingProxyType

from pnpkit.drawing import paths
from pnpkit.drawing.paths import Box, Path

SHAPES = ("rectangle", "rect", "circle", "ellipse", "round", "hex", "triangle", "diamond", "polygon", "star", "line")

_STAR_WAIST = 0.45
_CORNERS = MappingProxyType({"triangle": 3, "diamond": 4})


def outline(name: str, box: Box, radius: float = 0, corners: int = 5) -> Path:
    """A shape that fills a box. `radius` rounds a rectangle, and `corners` is for a polygon or star."""
    if name == "circle":
        return paths.ellipse(paths.fitted(1, 1, box))
    if name in ("ellipse", "round"):
        return paths.ellipse(box)
    if name == "hex":
        return paths.hexagon(box)
    if name == "line":
        x, y = box.x + box.width / 2, box.y + box.height / 2
        if box.width >= box.height:
            return paths.polyline((box.x, y), (box.right, y))
        return paths.polyline((x, box.y), (x, box.bottom))
    if name == "star":
        return paths.star(box, corners, _STAR_WAIST)
    if name in ("triangle", "diamond", "polygon"):
        return paths.star(box, _CORNERS.get(name, corners))
    return paths.rectangle(box, radius)
