"""Find how large a box must be inside."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pnpkit.units import Size

MOST_SIDE_MM = 600
MOST_DEPTH_MM = 150

_CLEARANCE_MM = 2
_LEAST_DEPTH_MM = 15
_LEAST_SIDE_MM = 40
# A box deeper than this share of its width is made wider, if that helps.
_SQUAT = 0.5
_GROWTH = 1.05


class Stack(NamedTuple):
    """Like things that lie on one another, and may be split into several piles."""

    footprint: Size
    thickness: float
    number: int


class Inside(NamedTuple):
    floor: Size
    depth: float


def inside_for(stacks: Sequence[Stack], layers: Sequence[Stack], extra: float = 0) -> Inside | None:
    """The smallest squat box in which the stacks stand side by side, under the layers. None if it is over the limits.

    `extra` is more depth.
    """
    footprints = [sorted(stack.footprint) for stack in (*stacks, *layers)]
    width = max([_LEAST_SIDE_MM, *(short + 2 * _CLEARANCE_MM for short, _ in footprints)])
    length = max([_LEAST_SIDE_MM, *(long + 2 * _CLEARANCE_MM for _, long in footprints)])
    above = sum(layer.thickness * layer.number for layer in layers) + extra + _CLEARANCE_MM
    least = math.ceil(max((stack.thickness for stack in stacks), default=0))
    while length <= MOST_SIDE_MM:
        floor = Size(math.ceil(width), math.ceil(length))
        most = math.floor(min(max(least, _SQUAT * floor.width), MOST_DEPTH_MM - above))
        if least <= most and _stand(stacks, floor, most):
            height = next(height for height in range(least, most + 1) if _stand(stacks, floor, height))
            return Inside(floor, max(_LEAST_DEPTH_MM, math.ceil(height + above)))
        width *= _GROWTH
        length = max(length, 1.3 * width)
    return None


def _stand(stacks: Sequence[Stack], floor: Size, height: float) -> bool:
    """Whether piles of at most this height fit the floor."""
    piles: list[Size] = []
    for stack in stacks:
        short, long = (side + _CLEARANCE_MM for side in sorted(stack.footprint))
        piles += [Size(short, long)] * math.ceil(stack.number / math.floor(height / stack.thickness))
    return _in_rows(piles, floor) or _in_rows([pile.turned() for pile in piles], floor)


def _in_rows(piles: Sequence[Size], floor: Size) -> bool:
    x, y, row = 0.0, 0.0, 0.0
    for pile in sorted(piles, key=lambda pile: -pile.height):
        if x + pile.width > floor.width:
            x, y, row = 0, y + row, 0
        x, row = x + pile.width, max(row, pile.height)
        if x > floor.width or y + row > floor.height:
            return False
    return True
