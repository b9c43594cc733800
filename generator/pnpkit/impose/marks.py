"""Cut marks and fold lines."""

from collections.abc import Iterator, Sequence

from pnpkit.drawing import colours
from pnpkit.drawing.items import Item, Shape
from pnpkit.drawing.paths import Box, Path, Point, joined, polyline
from pnpkit.impose.setup import Setup

LINE_MM = 0.15

_TICK_MM = 3
_CROSS_ARM_MM = 1.5
_CLEAR_MM = 0.5
_DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def cut_marks(cuts: Sequence[Box], setup: Setup) -> list[Item]:
    """Each mark is black on a wider white line, so that it shows on a card of any colour."""
    if setup.marks == "none" or not cuts:
        return []
    corners = list(dict.fromkeys((round(x, 3), round(y, 3)) for box in cuts for x, y in box.corners()))
    if setup.marks == "lines":
        lines = [polyline((x, 0), (x, setup.paper.height)) for x in dict.fromkeys(x for x, _ in corners)]
        lines += [polyline((0, y), (setup.paper.width, y)) for y in dict.fromkeys(y for _, y in corners)]
        return [Shape(joined(lines), None, colours.parse("#777777"), LINE_MM)]
    lines = list(_ticks(corners, cuts, setup))
    if setup.marks == "crosses":
        lines += [_ray(corner, way, -_CROSS_ARM_MM, _CROSS_ARM_MM) for corner in corners for way in ((1, 0), (0, 1))]
    path = joined(lines)
    return [Shape(path, None, colours.WHITE, LINE_MM * 2.2), Shape(path, None, colours.BLACK, LINE_MM)]


def fold_line(path: Path) -> Shape:
    return Shape(path, None, colours.parse("#555555"), 0.2, dash=(2, 1.5))


def _ticks(corners: Sequence[Point], cuts: Sequence[Box], setup: Setup) -> Iterator[Path]:
    """A tick runs out from each corner, wherever it would touch no card. Between bleeds, it lies on them."""
    near = [box.grown(0.01) for box in cuts]

    def is_free(corner: Point, way: Point, reach: float) -> bool:
        return not any(box.holds(corner[0] + way[0] * reach, corner[1] + way[1] * reach) for box in near)

    for corner in corners:
        for way in _DIRECTIONS:
            start = setup.bleed + _CLEAR_MM
            if all(is_free(corner, way, reach) for reach in (_CLEAR_MM, 2 * setup.bleed + 0.1, start + _TICK_MM)):
                yield _ray(corner, way, min(start, max(_CLEAR_MM, setup.margin - _TICK_MM)), start + _TICK_MM)
            elif setup.bleed > _CLEAR_MM and is_free(corner, way, _CLEAR_MM):
                yield _ray(corner, way, _CLEAR_MM, setup.bleed)


def _ray(start: Point, way: Point, near: float, far: float) -> Path:
    return polyline(*((start[0] + way[0] * reach, start[1] + way[1] * reach) for reach in (near, far)))
