"""Text that is hard to read against what lies under it."""

import math
from collections.abc import Iterator, Sequence

from pnpkit.drawing import colours, paths
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import PATTERN, Drawing, Flaw, Gradient, Group, Picture, Shape, Text, bounds
from pnpkit.problems import excerpt
from pnpkit.proof.marks import Mark

# WCAG's least ratio for large text. Its 4.5 for small text on screens would warn of many cards that read well.
LEAST_CONTRAST = 3

_WATERMARK = 0.5


def check(drawing: Drawing, marks: list[Mark]) -> Iterator[Flaw]:
    for index, mark in enumerate(marks):
        if not (mark.boxes and isinstance(mark.item, Text)) or mark.opacity <= _WATERMARK:
            continue
        x, y, width, height = mark.boxes[0]
        ground = _ground(marks[:index], x + width / 2, y + height / 2)
        if ground is None:
            continue
        ink = _over(mark.item.colour, mark.opacity, ground)
        if (ratio := colours.contrast(ink, ground)) < LEAST_CONTRAST:
            message = (
                f"'{excerpt(mark.item.text)}' is {ink} on {ground}, a contrast of {math.floor(ratio * 10) / 10} to 1"
            )
            hint = f"darken one and lighten the other, to at least {LEAST_CONTRAST} to 1"
            yield Flaw("contrast", mark.where, message, hint, "warning")


def _ground(marks: Sequence[Mark], x: float, y: float) -> Colour | None:
    """The colour at a point. None where an image lies, whose colour is unknown."""
    for index in range(len(marks) - 1, -1, -1):
        if (mark := marks[index]).boxes:
            continue
        item, matrix, opacity, clip = mark.item, mark.matrix, mark.opacity, mark.clip
        if isinstance(item, Shape) and item.fill and (clip is None or clip.holds(x, y)):
            point = paths.apply(paths.inverse(matrix), x, y)
            if item.path.holds(*point, even_odd=item.even_odd):
                colour = _at(item.fill, point) if isinstance(item.fill, Gradient) else item.fill
                if colour.opacity == 1 and opacity == 1:
                    return colour
                below = _ground(marks[:index], x, y)
                return below and _over(colour, opacity, below)
        elif isinstance(item, Picture | Group) and getattr(item, "role", "") != PATTERN:
            box = bounds([item._replace(matrix=paths.IDENTITY) if isinstance(item, Group) else item]).moved(matrix)
            if opacity > _WATERMARK and box.holds(x, y):
                return None
    return colours.WHITE


def _at(gradient: Gradient, point: paths.Point) -> Colour:
    (x0, y0), (x1, y1) = gradient.start, gradient.end
    reach = math.dist(gradient.start, gradient.end) or 1
    along = (
        math.dist(point, gradient.start)
        if gradient.radial
        else ((point[0] - x0) * (x1 - x0) + (point[1] - y0) * (y1 - y0)) / reach
    )
    place = min(max(along / reach, 0), 0.9999) * (len(gradient.colours) - 1)
    first, second = gradient.colours[int(place) : int(place) + 2]
    opacity = first.opacity + (second.opacity - first.opacity) * (place % 1)
    return first.mixed(second, place % 1).faded(opacity)


def _over(colour: Colour, opacity: float, ground: Colour) -> Colour:
    share = opacity * colour.opacity
    return colour if share == 1 else ground.mixed(colour, share)
