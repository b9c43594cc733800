"""The area that a shape paints, as an outline that can clip."""

from functools import lru_cache

import pathops

from pnpkit.drawing import paths
from pnpkit.drawing.items import Shape
from pnpkit.drawing.paths import Box, Path, Point

# Skia's tolerances suit pixels, and would be coarse in mm.
_ZOOM = 100
_CAPS = ("butt", "round", "square")
_JOINS = ("miter", "round", "bevel")


def painted_by(shape: Shape) -> Path:
    """For a shape with a fill or a stroke, but not both."""
    if shape.fill and not shape.even_odd:
        return shape.path
    area = _to_skia(shape.path)
    if shape.fill:
        area.fillType = pathops.FillType.EVEN_ODD
        area.simplify(fix_winding=True)
        return _from_skia(area)
    dashes = [length * _ZOOM for length in shape.dash * 2] if any(shape.dash) else None
    cap, join = pathops.LineCap(_CAPS.index(shape.cap)), pathops.LineJoin(_JOINS.index(shape.join))
    area.stroke(shape.width * _ZOOM, cap, join, shape.mitre, dashes)
    area.convertConicsToQuads()
    return _from_skia(area)


@lru_cache(maxsize=4096)
def covers(path: Path, box: Box) -> bool:
    """Whether all of the box is inside the outline. When in doubt, it is not."""
    inner = box.grown(-min(0.001, box.width / 4, box.height / 4))
    if not path.box().surrounds([inner]):
        return False
    try:
        return not pathops.op(_to_skia(paths.rectangle(inner)), _to_skia(path), pathops.PathOp.DIFFERENCE)
    except pathops.PathOpsError:
        return False


def _to_skia(path: Path) -> pathops.Path:
    area = pathops.Path()
    steps = {"M": area.moveTo, "L": area.lineTo, "C": area.cubicTo, "Z": area.close}
    for verb, points in path.steps():
        steps[verb](*(_ZOOM * number for point in points for number in point))
    return area


def _from_skia(area: pathops.Path) -> Path:
    letters = {"MOVE": "M", "LINE": "L", "QUAD": "C", "CUBIC": "C", "CLOSE": "Z"}
    verbs = []
    points: list[Point] = []
    for verb, given in area:
        verbs.append(letters[verb.name])
        if verb.name == "QUAD":
            handle, end = given
            points += [_two_thirds(points[-1], handle), _two_thirds(end, handle), end]
        else:
            points += given
    return Path("".join(verbs), tuple((x / _ZOOM, y / _ZOOM) for x, y in points))


def _two_thirds(start: Point, end: Point) -> Point:
    return (start[0] + 2 * end[0]) / 3, (start[1] + 2 * end[1]) / 3
