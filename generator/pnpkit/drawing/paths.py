"""Outlines and the transforms that move them. The origin is at the top left, and y runs down."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from operator import add
from typing import NamedTuple

from msgspec import Struct

Point = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_ARC = 0.5522847498  # how far a Bézier handle reaches to draw a quarter of a unit circle
# The weights of a Bézier curve's four points, at each quarter of the way along it.
_QUARTERS = tuple(((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in (0.25, 0.5, 0.75))


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> "Box":
        x, y, width, height = self
        return Box(x - by, y - by, width + 2 * by, height + 2 * by)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height

    def surrounds(self, boxes: Iterable["Box"], slack: float = 0) -> bool:
        x, y, width, height = self
        left, top, right, bottom = x - slack, y - slack, x + width + slack, y + height + slack
        for x, y, width, height in boxes:
            if not (left <= x and top <= y and x + width <= right and y + height <= bottom):
                return False
        return True

    def meets(self, other: "Box") -> bool:
        (left, top, across, down), (x, y, width, height) = self, other
        return top < y + height and y < top + down and left < x + width and x < left + across

    def within(self, other: "Box") -> "Box":
        """The part that is in the other box too, which has no width or no height if there is none."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, max(0, min(self.right, other.right) - x), max(0, min(self.bottom, other.bottom) - y))

    def corners(self) -> tuple[Point, ...]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def moved(self, matrix: Matrix) -> "Box":
        """The upright box round this one, once transformed."""
        if matrix[:4] == (1, 0, 0, 1):
            return Box(self.x + matrix[4], self.y + matrix[5], self.width, self.height)
        a, b, c, d, e, f = matrix
        return box_round([(a * x + c * y + e, b * x + d * y + f) for x, y in self.corners()])


class Path(Struct, frozen=True, cache_hash=True):
    """`verbs` has one letter a step: M and L take one of the points, C takes three, and Z none."""

    verbs: str
    points: tuple[Point, ...]

    def steps(self) -> Iterator[tuple[str, tuple[Point, ...]]]:
        at = 0
        for verb in self.verbs:
            taken = 3 if verb == "C" else 0 if verb == "Z" else 1
            yield verb, self.points[at : at + taken]
            at += taken

    def mapped(self, move: Callable[[float, float], Point]) -> "Path":
        return Path(self.verbs, tuple(move(x, y) for x, y in self.points))

    def moved(self, matrix: Matrix) -> "Path":
        a, b, c, d, e, f = matrix
        return Path(self.verbs, tuple([(a * x + c * y + e, b * x + d * y + f) for x, y in self.points]))

    def box(self) -> Box:
        return _box_of(self)

    def rings(self) -> list[list[Point]]:
        """The outline as polygons, with each curve cut into four straight pieces."""
        rings: list[list[Point]] = []
        for verb, points in self.steps():
            if verb == "M":
                rings.append([])
            if verb == "C":
                rings[-1] += _quarters(rings[-1][-1], *points)
            rings[-1].extend(points[-1:])
        return rings

    def holds(self, x: float, y: float, *, even_odd: bool = False) -> bool:
        return encloses(edges(self), x, y, even_odd=even_odd)

    def area(self) -> float:
        return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges(self))) / 2


# The cards of a deck have the same few outlines, so these are asked for again and again.
@lru_cache(maxsize=1024)
def _box_of(path: Path) -> Box:
    return box_round(path.points)


@lru_cache(maxsize=1024)
def edges(path: Path) -> tuple[tuple[Point, Point], ...]:
    return tuple(edge for ring in path.rings() for edge in zip(ring, ring[1:] + ring[:1], strict=True))


def encloses(sides: Iterable[tuple[Point, Point]], x: float, y: float, *, even_odd: bool = False) -> bool:
    winding = 0
    for (x0, y0), (x1, y1) in sides:
        if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
            winding += 1 if y1 > y0 else -1
    return bool(winding % 2 if even_odd else winding)


def _quarters(*curve: Point) -> list[Point]:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = curve
    return [(a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3) for a, b, c, d in _QUARTERS]


def box_round(points: Iterable[Point]) -> Box:
    xs, ys = tuple(zip(*points, strict=True)) or ((0.0,), (0.0,))
    left, top = min(xs), min(ys)
    return Box(left, top, max(xs) - left, max(ys) - top)


def box_round_all(boxes: Sequence[Box]) -> Box:
    if len(boxes) == 1:
        return boxes[0]
    if not boxes:
        return Box(0, 0, 0, 0)
    xs, ys, widths, heights = zip(*boxes, strict=True)
    left, top = min(xs), min(ys)
    return Box(left, top, max(map(add, xs, widths)) - left, max(map(add, ys, heights)) - top)


def joined(paths: Iterable[Path]) -> Path:
    parts = list(paths)
    return Path("".join(part.verbs for part in parts), tuple(point for part in parts for point in part.points))


def polyline(*points: Point) -> Path:
    return Path("M" + "L" * (len(points) - 1), points)


def polygon(*points: Point) -> Path:
    return Path("M" + "L" * (len(points) - 1) + "Z", points)


@lru_cache(maxsize=1024)
def rectangle(box: Box, radius: float = 0) -> Path:
    if radius <= 0:
        return Path("MLLLZ", box.corners())
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius)


def ellipse(box: Box) -> Path:
    return _rounded(box, box.width / 2, box.height / 2)


def _rounded(box: Box, rx: float, ry: float) -> Path:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    hx, hy = rx * (1 - _ARC), ry * (1 - _ARC)
    return Path(
        "MLCLCLCLCZ",
        (
            (left + rx, top),
            *((right - rx, top), (right - hx, top), (right, top + hy), (right, top + ry)),
            *((right, bottom - ry), (right, bottom - hy), (right - hx, bottom), (right - rx, bottom)),
            *((left + rx, bottom), (left + hx, bottom), (left, bottom - hy), (left, bottom - ry)),
            *((left, top + ry), (left, top + hy), (left + hx, top), (left + rx, top)),
        ),
    )


def star(box: Box, corners: int, inner: float | None = None) -> Path:
    """A regular polygon, point up, stretched to fill the box. `inner` is the radius of a star's inner corners."""
    radii = [1.0] * corners if inner is None else [1.0, inner] * corners
    step = math.tau / len(radii)
    unit = polygon(*((r * math.sin(i * step), -r * math.cos(i * step)) for i, r in enumerate(radii)))
    return unit.moved(onto(unit.box(), box))


def hexagon(box: Box) -> Path:
    """Point up in a box that is taller than wide, else flat side up."""
    if box.height > box.width:
        return star(box, 6)
    flat = star(Box(0, 0, 1, 1), 6).moved(rotation(90))
    return flat.moved(onto(flat.box(), box))


def apply(matrix: Matrix, x: float, y: float) -> Point:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def then(first: Matrix, second: Matrix) -> Matrix:
    """The transform that does `first` and then `second`."""
    a, b, c, d, e, f = first
    g, h, i, j, k, m = second
    return a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    det = (a * d - b * c) or 1e-12
    return d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det


def shift(x: float, y: float) -> Matrix:
    return (1, 0, 0, 1, x, y)


def scale_of(matrix: Matrix) -> float:
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))


def rotation(degrees: float, x: float = 0, y: float = 0) -> Matrix:
    """A clockwise turn about a point."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    return (cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)


def onto(source: Box, target: Box) -> Matrix:
    """The transform that stretches one box onto another."""
    sx, sy = target.width / (source.width or 1), target.height / (source.height or 1)
    return (sx, 0, 0, sy, target.x - source.x * sx, target.y - source.y * sy)


def fitted(width: float, height: float, box: Box, *, cover: bool = False) -> Box:
    """A box of these proportions, centred on `box`: the largest inside it, or the smallest that covers it."""
    scale = (max if cover else min)(box.width / width, box.height / height)
    width, height = width * scale, height * scale
    return Box(box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height)
