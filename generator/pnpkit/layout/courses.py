"""Where a track's spaces lie. Each course takes a size, the number of spaces, and any width that they were given."""

import math
from collections.abc import Callable
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from pnpkit.drawing import paths
from pnpkit.drawing.paths import Box, Path, Point
from pnpkit.units import Size

# The gap between two laps of a spiral or rows of a snake, as a share of a space's width.
_LANE_GAP = 0.22
_ARC_STEP = math.radians(3)


class Space(NamedTuple):
    """`inside` is an upright box in it, for its number."""

    outline: Path
    inside: Box


def _plain(box: Box) -> Space:
    return Space(paths.rectangle(box), box)


def line(size: Size, count: int, width: float | None) -> list[Space]:
    """Along the longer side, and as thick as the box unless `width` is given."""
    is_across = size.width >= size.height
    length, room = size if is_across else size.turned()
    step, thickness = length / count, min(width or room, room)
    edge = (room - thickness) / 2
    if is_across:
        return [_plain(Box(index * step, edge, step, thickness)) for index in range(count)]
    return [_plain(Box(edge, index * step, thickness, step)) for index in range(count)]


def snake(size: Size, count: int, width: float | None) -> list[Space]:
    """To and fro from the top. A row's last space reaches across the gap to the next row."""

    def side_with(columns: int) -> float:
        rows = math.ceil(count / columns)
        return min(size.width / columns, size.height / (rows + _LANE_GAP * (rows - 1)))

    columns = max(1, int(size.width / width + 1e-6)) if width else max(range(1, count + 1), key=side_with)
    rows, across = math.ceil(count / columns), size.width / columns
    down = min(across, size.height / (rows + _LANE_GAP * (rows - 1)))
    spaces = []
    for index in range(count):
        row, along = divmod(index, columns)
        box = Box(across * (columns - 1 - along if row % 2 else along), row * down * (1 + _LANE_GAP), across, down)
        turns = along == columns - 1 and index < count - 1
        spaces.append(Space(paths.rectangle(box._replace(height=down * (1 + _LANE_GAP)) if turns else box), box))
    return spaces


def edge(size: Size, count: int, width: float | None) -> list[Space]:
    """Clockwise from the top left, with a space in each corner."""
    if count < 8:
        raise ValueError("a track round the edge needs 8 spaces or more: raise 'last', or use 'track: line'")
    depth = min(width or 2 * sum(size) / (count + 4), min(size) / 3)
    across, down = size.width - 2 * depth, size.height - 2 * depth
    pairs, odd = divmod(count - 4, 2)
    on_top = min(pairs - 1, max(1, round(pairs * across / (across + down))))
    top, right, bottom, left = on_top, pairs - on_top, on_top + odd, pairs - on_top
    far_x, far_y = size.width - depth, size.height - depth
    boxes = [Box(0, 0, depth, depth)]
    boxes += [Box(depth + index * across / top, 0, across / top, depth) for index in range(top)]
    boxes.append(Box(far_x, 0, depth, depth))
    boxes += [Box(far_x, depth + index * down / right, depth, down / right) for index in range(right)]
    boxes.append(Box(far_x, far_y, depth, depth))
    boxes += [Box(far_x - (index + 1) * across / bottom, far_y, across / bottom, depth) for index in range(bottom)]
    boxes.append(Box(0, far_y, depth, depth))
    boxes += [Box(0, far_y - (index + 1) * down / left, depth, down / left) for index in range(left)]
    return list(map(_plain, boxes))


def ring(size: Size, count: int, width: float | None) -> list[Space]:
    """Clockwise, with the first space at the top."""
    outer = min(size) / 2
    band = min(width or min(math.tau * outer / (count + math.pi), 0.45 * outer), outer)
    step = math.tau / count
    return [
        _sector(size, (index - 0.5) * step, (index + 0.5) * step, lambda _: outer - band / 2, band)
        for index in range(count)
    ]


def spiral(size: Size, count: int, width: float | None) -> list[Space]:
    """Clockwise and inwards from the top. Its spaces are as long as they must be to reach the middle."""
    outer = min(size) / 2

    def length_with(band: float) -> float:
        return math.pi * (max(outer - band / 2, band) ** 2 - band**2) / (band * (1 + _LANE_GAP))

    band = min(width or outer, outer / 2.5)
    while not width and length_with(band) < count * band:
        band *= 0.99
    start, fall = outer - band / 2, band * (1 + _LANE_GAP) / math.tau
    step = length_with(band) / count
    # The length of the first `angle` of the middle line is start × angle − fall × angle² / 2.
    angles = [(start - math.sqrt(start**2 - 2 * fall * index * step)) / fall for index in range(count + 1)]
    return [_sector(size, first, last, lambda angle: start - fall * angle, band) for first, last in pairwise(angles)]


def _sector(size: Size, first: float, last: float, radius_at: Callable[[float], float], band: float) -> Space:
    def point(angle: float, outwards: float) -> Point:
        radius = radius_at(angle) + outwards
        return size.width / 2 + radius * math.sin(angle), size.height / 2 - radius * math.cos(angle)

    steps = max(1, math.ceil((last - first) / _ARC_STEP))
    angles = [first + (last - first) * index / steps for index in range(steps + 1)]
    outside = [point(angle, band / 2) for angle in angles]
    inside = [point(angle, -band / 2) for angle in reversed(angles)]
    middle = (first + last) / 2
    (x, y), side = point(middle, 0), 0.85 * min(band, radius_at(middle) * (last - first))
    return Space(paths.polygon(*outside, *inside), Box(x - side / 2, y - side / 2, side, side))


COURSES = MappingProxyType({"line": line, "snake": snake, "ring": ring, "spiral": spiral, "edge": edge})
