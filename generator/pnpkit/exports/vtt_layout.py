"""Fit a game on VirtualTabletop's table. Lengths here are in the table's pixels, and a scale is pixels to the mm."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnpkit.drawing.paths import Box, Point
from pnpkit.units import Size

TABLE = Box(0, 0, 1600, 1000)
GAP = 10

_MOST_BOARD_WIDTH = 900
_SHRINK = 0.96


class Packed(NamedTuple):
    scale: float
    places: list[Point]


def in_rows(sizes: Sequence[Size], room: Box) -> list[Point] | None:
    """Each one's top left, in reading order. None if they don't fit."""
    places = []
    x, y, row_height = room.x, room.y, 0.0
    for width, height in sizes:
        if x + width > room.right:
            x, y, row_height = room.x, y + row_height + GAP, 0
        if x + width > room.right or y + height > room.bottom:
            return None
        places.append((x, y))
        x, row_height = x + width + GAP, max(row_height, height)
    return places


def largest(sizes_at: Callable[[float], Sequence[Size]], room: Box, most: float, least: float) -> Packed | None:
    scale = most
    while scale >= least:
        if (places := in_rows(sizes_at(scale), room)) is not None:
            return Packed(scale, places)
        scale *= _SHRINK
    return None


def boards_on_the_left(sizes: Sequence[Size], most: float) -> Packed:
    """All at one scale, so that a piece fits the spaces of each."""
    room = Box(GAP, GAP, _MOST_BOARD_WIDTH, TABLE.height - 2 * GAP)
    whole = min([most, *(min(room.width / width, room.height / height) - 1e-9 for width, height in sizes)])
    packed = largest(lambda scale: [scaled(size, scale) for size in sizes], room, whole, 0)
    assert packed
    return packed


def scaled(size: Size, scale: float) -> Size:
    return Size(max(1, int(size.width * scale)), max(1, int(size.height * scale)))
