"""The flat pattern of a tuck box."""

import math
from types import MappingProxyType
from typing import NamedTuple

from pnpkit.drawing.paths import Box, polygon, polyline
from pnpkit.impose.lines import Lines
from pnpkit.impose.nets import Net, Panel
from pnpkit.units import Size

# The thickness of one card, in mm, and what a sleeve adds to its width and height.
STOCKS = MappingProxyType({"paper": (0.25, 0), "card": (0.32, 0), "sleeved": (0.54, 3)})
CLEARANCE_MM = 1.5

_GLUE_MM = 9
_FLAP_SHARE = 0.6
_LEAST_TUCK_MM = 9
_LEAST_DEPTH_MM = 5
_MOST_BOXES = 8


class TuckBox(NamedTuple):
    cards: int
    net: Net


def boxes(card: Size, count: int, stock: str, room: Size) -> list[TuckBox]:
    """The fewest boxes of one size that hold the deck and fit the room, either way up. None if no split will do."""
    for number in range(1, min(count, _MOST_BOXES) + 1):
        net = tuck_box(card, math.ceil(count / number), stock)
        if min(net.size) <= min(room) and max(net.size) <= max(room):
            shares = [count // number + (index < count % number) for index in range(number)]
            return [TuckBox(share, net) for share in shares]
    return []


def tuck_box(card: Size, count: int, stock: str) -> Net:
    """From the left: side, front, side, back, glue strip. The lid hangs from the back, and the base from the front."""
    thickness, sleeve = STOCKS[stock]
    width, height = (side + sleeve + CLEARANCE_MM for side in sorted(card))
    depth = max(_LEAST_DEPTH_MM, count * thickness + CLEARANCE_MM)
    flap = min(_FLAP_SHARE * depth, width / 2)
    tuck = min(max(_FLAP_SHARE * depth, _LEAST_TUCK_MM), height / 2)
    glue = min(_GLUE_MM, depth - 1)
    a, b, c, d = depth, depth + width, 2 * depth + width, 2 * (depth + width)
    top, bottom = tuck + depth, tuck + depth + height

    def ear(left: float, right: float, y: float, reach: float) -> list[tuple[float, float]]:
        slant = math.copysign(min(abs(reach), abs(right - left)) / 4, right - left)
        return [(left, y), (left + slant, y + reach), (right - slant, y + reach), (right, y)]

    notch = [((a + b) / 2 - 8 * math.cos(i * math.pi / 12), top + 5 * math.sin(i * math.pi / 12)) for i in range(13)]
    cut = polygon(
        *ear(0, a, top, -flap),
        *(notch if width > 24 else ()),
        *ear(b, c, top, -flap),
        *ear(c, d, tuck, -tuck),
        *((d, top), (d + glue, top + glue / 2), (d + glue, bottom - glue / 2), (d, bottom)),
        *ear(c, b, bottom, flap),
        *ear(b, a, bottom + depth, tuck),
        *ear(a, 0, bottom, flap),
    )
    across = ((0, a, top), (b, d, top), (c, d, tuck), (0, c, bottom), (a, b, bottom + depth))
    folds = [polyline((x, top), (x, bottom)) for x in (a, b, c, d)] + [
        polyline((x0, y), (x1, y)) for x0, x1, y in across
    ]
    panels = (
        *(Panel("side", Box(x, top, depth, height), 90) for x in (0, b)),
        *(Panel("face", Box(x, top, width, height)) for x in (a, c)),
        Panel("lid", Box(c, tuck, width, depth), 180),
        Panel("base", Box(a, bottom, width, depth)),
    )
    return Net(Size(d + glue, bottom + depth + tuck), Lines((cut,), tuple(folds)), panels)
