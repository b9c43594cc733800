"""Cut marks and fold lines."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from pnpkit.drawing import colours
from pnpkit.drawing.items import Item, Shape
from pnpkit.drawing.paths import Box, Path, Point, box_round_all, hexagon, joined, polyline
from pnpkit.impose.grids import Pattern
from pnpkit.impose.lines import Lines
from pnpkit.impose.setup import Setup
from pnpkit.impose.sheets import Cluster
from pnpkit.units import Size

LINE_MM = 0.15

_TICK_MM = 3
_CROSS_ARM_MM = 1.5
_CLEAR_MM = 0.5
_DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1))
_IN_LINE_MM = 0.02


def cut_marks(blocks: Sequence[Cluster], setup: Setup) -> list[Item]:
    """Each mark is black on a wider white line, so that it shows on a card of any colour."""
    if setup.marks == "none":
        return []
    lines = [line for block in blocks for line in _marks(block, setup)]
    if not lines:
        return []
    path = joined(dict.fromkeys(lines) if setup.marks == "lines" else lines)
    if setup.marks == "lines":
        return [Shape(path, None, colours.parse("#777777"), LINE_MM)]
    return [Shape(path, None, colours.WHITE, LINE_MM * 2.2), Shape(path, None, colours.BLACK, LINE_MM)]


def fold_line(path: Path) -> Shape:
    return Shape(path, None, colours.parse("#555555"), 0.2, dash=(2, 1.5))


def cut_line(path: Path) -> Shape:
    return Shape(path, None, colours.parse("#666666"), LINE_MM)


def drawn_lines(lines: Lines) -> list[Item]:
    """A box's folds, which show on any colour, and its cuts."""
    folds = joined(lines.folds)
    cuts = Shape(joined(lines.cuts), None, colours.BLACK, 0.25)
    return [Shape(folds, None, colours.WHITE, 0.3), fold_line(folds), cuts]


def fine_lines(lines: Lines) -> list[Item]:
    """A small net's folds and cuts, which show on any colour and little on the finished piece."""
    folds = Shape(joined(lines.folds), None, colours.BLACK, LINE_MM, dash=(1, 1))
    cuts = Shape(joined(lines.cuts), None, colours.BLACK, LINE_MM)
    return [*(replace(line, stroke=colours.WHITE, width=LINE_MM * 2.2) for line in (folds, cuts)), folds, cuts]


def glue_tabs(tabs: Sequence[Path]) -> list[Item]:
    return [Shape(tab, colours.parse("#dddddd")) for tab in tabs]


def _marks(block: Cluster, setup: Setup) -> list[Path]:
    if block.pattern is Pattern.OUTLINES:
        return []
    if block.pattern is Pattern.HEXES:
        return list(_along_hexes(block, whole=setup.marks == "lines"))
    corners = list(dict.fromkeys((round(x, 3), round(y, 3)) for box in block.cells for x, y in box.corners()))
    if setup.marks == "lines":
        return _through(corners, block, setup.paper)
    lines = list(_ticks(corners, block, setup.margin))
    if setup.marks == "crosses":
        lines += [_ray(corner, way, -_CROSS_ARM_MM, _CROSS_ARM_MM) for corner in corners for way in ((1, 0), (0, 1))]
    return lines


def _through(corners: Sequence[Point], block: Cluster, paper: Size) -> list[Path]:
    """From edge to edge of the paper, unless they would cross other pieces."""
    reach = Box(0, 0, *paper) if block.alone else box_round_all(block.cells).grown(block.bleed + _TICK_MM)
    lines = [polyline((x, reach.y), (x, reach.bottom)) for x in dict.fromkeys(x for x, _ in corners)]
    return lines + [polyline((reach.x, y), (reach.right, y)) for y in dict.fromkeys(y for _, y in corners)]


def _ticks(corners: Sequence[Point], block: Cluster, margin: float) -> Iterator[Path]:
    """A tick runs out from each corner, wherever it would touch no card. Between bleeds, it lies on them."""
    near, bleed = [box.grown(0.01) for box in block.cells], block.bleed

    def is_free(corner: Point, way: Point, reach: float) -> bool:
        return not any(box.holds(corner[0] + way[0] * reach, corner[1] + way[1] * reach) for box in near)

    for corner in corners:
        for way in _DIRECTIONS:
            start = bleed + _CLEAR_MM
            if all(is_free(corner, way, reach) for reach in (_CLEAR_MM, 2 * bleed + 0.1, start + _TICK_MM)):
                yield _ray(corner, way, min(start, max(_CLEAR_MM, margin - _TICK_MM)), start + _TICK_MM)
            elif bleed > _CLEAR_MM and is_free(corner, way, _CLEAR_MM):
                yield _ray(corner, way, _CLEAR_MM, bleed)


def _along_hexes(block: Cluster, *, whole: bool) -> Iterator[Path]:
    """Each straight cut through the block, or only a tick beyond each end of it."""
    outlines = [hexagon(cell).points for cell in block.cells]
    far = block.bleed + _CLEAR_MM + _TICK_MM
    for edge, ((x0, y0), (x1, y1)) in enumerate(pairwise(outlines[0][:4])):
        length = math.hypot(x1 - x0, y1 - y0)
        way = (x1 - x0) / length, (y1 - y0) / length
        ends = [points[corner % 6] for points in outlines for corner in (edge, edge + 1, edge + 3, edge + 4)]
        for first, last in _cuts_through(ends, way):
            before, after = _ray(first, way, -far, -_CLEAR_MM), _ray(last, way, _CLEAR_MM, far)
            yield from [polyline(before.points[0], after.points[1])] if whole else [before, after]


def _cuts_through(points: Sequence[Point], way: Point) -> list[tuple[Point, Point]]:
    """The first and the last of the points on each line that runs this way."""

    def aside(point: Point) -> float:
        return point[0] * way[1] - point[1] * way[0]

    def along(point: Point) -> float:
        return point[0] * way[0] + point[1] * way[1]

    lines: list[list[Point]] = []
    for point in sorted(points, key=aside):
        if not lines or aside(point) - aside(lines[-1][0]) > _IN_LINE_MM:
            lines.append([])
        lines[-1].append(point)
    return [(min(line, key=along), max(line, key=along)) for line in lines]


def _ray(start: Point, way: Point, near: float, far: float) -> Path:
    return polyline(*((start[0] + way[0] * reach, start[1] + way[1] * reach) for reach in (near, far)))
