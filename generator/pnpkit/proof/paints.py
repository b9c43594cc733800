"""What a shape or picture puts at each point of the page.

Each paint also bounds its colours within a box. That is quick, and settles most questions with no point tried.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from operator import attrgetter
from typing import Protocol

from pnpkit.drawing import paths
from pnpkit.drawing.colours import CLEAR, Colour
from pnpkit.drawing.items import Gradient, Group, Picture, Raster, Shape, Shared, Text
from pnpkit.drawing.marks import Clip, Mark, inner_marks
from pnpkit.drawing.paths import Box, Matrix
from pnpkit.drawing.thumbnails import thumbnail
from pnpkit.proof.regions import Border, Region, region_of

_NOTHING = frozenset([CLEAR])
_ALPHA = attrgetter("alpha")
_UNIT = Box(0, 0, 1, 1)
_MOST_BOUNDING_COLOURS = 4


class Paint(Protocol):
    @property
    def box(self) -> Box:
        """Round all of its ink."""

    def at(self, x: float, y: float) -> Colour: ...

    def within(self, box: Box) -> set[Colour]:
        """A few colours, such that all it shows in the box lies between them."""


class Coat:
    """A mark's paint, through its clips and at its opacity. `layer` is its place in the page's list of marks."""

    __slots__ = ("_clip", "_opacity", "_paint", "box", "layer", "mark")

    def __init__(self, mark: Mark, layer: int) -> None:
        self.mark, self.layer = mark, layer
        self._paint, self._clip, self._opacity = _paint_of(mark), mark.setting.clip, mark.setting.opacity
        self.box = self._paint.box.within(self._clip.box) if self._clip else self._paint.box

    @property
    def has_ink(self) -> bool:
        """Whatever its clips leave of it."""
        return bool(self._paint.box.width and self._paint.box.height)

    def at(self, x: float, y: float) -> Colour:
        if not self.box.holds(x, y) or (self._clip and not self._clip.holds(x, y)):
            return CLEAR
        return self._paint.at(x, y).faded(self._opacity)

    def within(self, box: Box) -> set[Colour]:
        colours = self._paint.within(box)
        if self._opacity < 1:
            colours = {colour.faded(self._opacity) for colour in colours}
        return colours if _lets_through(self._clip, box) else {*colours, CLEAR}


def stacked_at(coats: Iterable[Coat], x: float, y: float) -> Colour:
    """The colour at a point. `coats` run from the top down."""
    colour = CLEAR
    for coat in coats:
        colour = colour.over(coat.at(x, y))
        if colour.alpha == 255:
            break
    return colour


def stacked_within(coats: Iterable[Coat], box: Box) -> set[Colour]:
    """Like `Paint.within`, for coats that run from the top down."""
    colours = {CLEAR}
    for coat in coats:
        lower = coat.within(box)
        colours = lower if colours == _NOTHING else {upper.over(colour) for upper in colours for colour in lower}
        if len(colours) > _MOST_BOUNDING_COLOURS:
            seen = [colour for colour in colours if colour.alpha]
            alphas = [colour.alpha for colour in colours]
            colours = _corners([(min(channel), max(channel)) for channel in zip(*seen, strict=True)][:3], alphas)
        if min(map(_ALPHA, colours)) == 255:
            break
    return colours


def _corners(channels: Sequence[tuple[int, int]], alphas: Sequence[int]) -> set[Colour]:
    """The darkest and lightest colours that these ranges allow, at the least and the most opacity."""
    ends = zip(*channels, strict=True)
    colours = {Colour._make((*end, alpha)) for end in ends for alpha in (min(alphas), max(alphas))}
    return {colour if colour.alpha else CLEAR for colour in colours} or {CLEAR}


def _paint_of(mark: Mark) -> Paint:
    item = mark.item
    if isinstance(item, Shape):
        return _shape_paint(item, mark.matrix)
    if isinstance(item, Picture):
        return _Moved(_RasterPaint(item.raster), mark.matrix)
    assert isinstance(item, Group)
    memo = item.items.memo if isinstance(item.items, Shared) else {}
    if _ArtPaint not in memo:
        memo[_ArtPaint] = _ArtPaint(item)
    return _Moved(memo[_ArtPaint], mark.matrix)


def _lets_through(clip: Clip | None, box: Box) -> bool:
    while clip:
        if not region_of(clip.path).surrounds(box):
            return False
        clip = clip.outer
    return True


class _ShapePaint:
    """A dashed line counts as a solid one."""

    def __init__(self, shape: Shape, matrix: Matrix) -> None:
        self._shape, self._matrix = shape, matrix
        self._reach = shape.width * paths.scale_of(matrix) / 2 if shape.stroke else 0
        self.box = shape.path.box().moved(matrix).grown(self._reach)

    @cached_property
    def _inside(self) -> Region:
        return Region(self._shape.path.moved(self._matrix), self._shape.even_odd)

    @cached_property
    def _line(self) -> Border:
        rings = self._shape.path.moved(self._matrix).rings()
        closed = ["Z" in steps for steps in self._shape.path.verbs.split("M")[1:]]
        lines = (ring + ring[:1] if is_closed else ring for ring, is_closed in zip(rings, closed, strict=True))
        return Border([segment for line in lines for segment in pairwise(line)], self._reach)

    def at(self, x: float, y: float) -> Colour:
        fill, stroke = self._shape.fill, self._shape.stroke
        colour = CLEAR
        if fill and self._inside.holds(x, y):
            colour = _blended(fill, self._along(fill, x, y)) if isinstance(fill, Gradient) else fill
        return stroke.over(colour) if stroke and self._line.holds(x, y) else colour

    def within(self, box: Box) -> set[Colour]:
        fill, stroke = self._shape.fill, self._shape.stroke
        colours = {CLEAR}
        if fill:
            fills = self._stops_within(fill, box) if isinstance(fill, Gradient) else {fill}
            if self._inside.border.may_meet(box):
                colours |= fills
            elif self._inside.holds(box.x + box.width / 2, box.y + box.height / 2):
                colours = fills
        if stroke and self._line.may_meet(box):
            colours |= {stroke.over(colour) for colour in colours}
        return colours

    def _stops_within(self, gradient: Gradient, box: Box) -> set[Colour]:
        shares = [self._along(gradient, *corner) for corner in box.corners()]
        least, most, steps = 0 if gradient.radial else min(shares), max(shares), len(gradient.colours) - 1
        passed = {colour for index, colour in enumerate(gradient.colours) if least < index / steps < most}
        return {_blended(gradient, least), _blended(gradient, most), *passed}

    def _along(self, gradient: Gradient, x: float, y: float) -> float:
        """How far through the gradient a point of the page is, from 0 to 1."""
        x, y = paths.apply(paths.inverse(self._matrix), x, y)
        (x0, y0), (x1, y1) = gradient.start, gradient.end
        length = math.dist(gradient.start, gradient.end) or 1
        if gradient.radial:
            return math.hypot(x - x0, y - y0) / length
        return ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / length**2


@lru_cache(maxsize=1024)
def _shape_paint(shape: Shape, matrix: Matrix) -> _ShapePaint:
    return _ShapePaint(shape, matrix)


def _blended(gradient: Gradient, share: float) -> Colour:
    step, rest = divmod(min(max(share, 0), 0.9999) * (len(gradient.colours) - 1), 1)
    first, second = gradient.colours[int(step) : int(step) + 2]
    return first.mixed(second, rest).faded(first.opacity + (second.opacity - first.opacity) * rest)


class _RasterPaint:
    """An image in the unit square. It is decoded only if something asks for its colours."""

    box = _UNIT

    def __init__(self, raster: Raster) -> None:
        self._raster = raster

    def at(self, x: float, y: float) -> Colour:
        if not (0 <= x < 1 and 0 <= y < 1):
            return CLEAR
        image = thumbnail(self._raster)
        pixel = image.getpixel((int(x * image.width), int(y * image.height)))
        assert isinstance(pixel, tuple)
        return Colour(*pixel)

    def within(self, box: Box) -> set[Colour]:
        part = box.within(_UNIT)
        if not (part.width and part.height):
            return {CLEAR}
        image = thumbnail(self._raster)
        left, top = int(part.x * image.width), int(part.y * image.height)
        right = min(image.width, int(part.right * image.width) + 1)
        bottom = min(image.height, int(part.bottom * image.height) + 1)
        *channels, alphas = (band.getextrema() for band in image.crop((left, top, right, bottom)).split())
        colours = _corners(channels, alphas)  # type: ignore[arg-type]
        return colours if _UNIT.surrounds([box]) else {*colours, CLEAR}


class _ArtPaint:
    """A picture that is made of marks, in its own coordinates."""

    def __init__(self, picture: Group) -> None:
        marks = [mark for mark in inner_marks(picture).all if not isinstance(mark.item, Text)]
        self._coats = [Coat(mark, layer) for layer, mark in enumerate(marks)][::-1]
        self.box = paths.box_round_all([coat.box for coat in self._coats])

    def at(self, x: float, y: float) -> Colour:
        return stacked_at(self._coats, x, y)

    def within(self, box: Box) -> set[Colour]:
        return stacked_within((coat for coat in self._coats if coat.box.meets(box)), box)


class _Moved:
    def __init__(self, paint: Paint, matrix: Matrix) -> None:
        self._paint, self._back = paint, paths.inverse(matrix)
        self.box = paint.box.moved(matrix)

    def at(self, x: float, y: float) -> Colour:
        return self._paint.at(*paths.apply(self._back, x, y))

    def within(self, box: Box) -> set[Colour]:
        return self._paint.within(box.moved(self._back))
