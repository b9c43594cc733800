"""Whether a point or a box lies inside an outline, or on its line."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache

from pnpkit.drawing import paths
from pnpkit.drawing.paths import Box, Path, Point

Segment = tuple[Point, Point]

_CORE_MARGINS_MM = (0.01, 1, 2.5)


class Border:
    """Straight pieces of an outline, and all within `reach` of them."""

    def __init__(self, segments: Sequence[Segment], reach: float) -> None:
        self._reach = reach
        self._segments = segments
        self._spans = [
            (
                (x0 if x0 < x1 else x1) - reach,
                (y0 if y0 < y1 else y1) - reach,
                (x1 if x0 < x1 else x0) + reach,
                (y1 if y0 < y1 else y0) + reach,
            )
            for (x0, y0), (x1, y1) in segments
        ]

    def may_meet(self, box: Box) -> bool:
        left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
        # Most text lies well inside a frame or a panel, and one test settles that.
        core_left, core_top, core_right, core_bottom = self.core
        if core_left <= left and core_top <= top and right <= core_right and bottom <= core_bottom:
            return False
        return self._meets(left, top, right, bottom)

    def _meets(self, left: float, top: float, right: float, bottom: float) -> bool:
        return any(x0 < right and left < x1 and y0 < bottom and top < y1 for x0, y0, x1, y1 in self._spans)

    @cached_property
    def core(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of a large box that the line goes round. All 0 if none is found."""
        if self._spans:
            lefts, tops, rights, bottoms = zip(*self._spans, strict=True)
            for inset in (2 * self._reach + margin for margin in _CORE_MARGINS_MM):
                core = min(lefts) + inset, min(tops) + inset, max(rights) - inset, max(bottoms) - inset
                if core[0] < core[2] and core[1] < core[3] and not self._meets(*core):
                    return core
        return 0, 0, 0, 0

    def holds(self, x: float, y: float) -> bool:
        return any(
            x0 <= x <= x1 and y0 <= y <= y1 and _distance(x, y, segment) <= self._reach
            for (x0, y0, x1, y1), segment in zip(self._spans, self._segments, strict=True)
        )


class Region:
    """The inside of an outline."""

    def __init__(self, path: Path, even_odd: bool) -> None:
        self._edges = paths.edges(path)
        self._even_odd = even_odd
        self.border = Border(self._edges, 0)

    def holds(self, x: float, y: float) -> bool:
        left, top, right, bottom = self.border.core
        if left < x < right and top < y < bottom:
            return self._holds_core
        return paths.encloses(self._edges, x, y, even_odd=self._even_odd)

    @cached_property
    def _holds_core(self) -> bool:
        left, top, right, bottom = self.border.core
        return paths.encloses(self._edges, (left + right) / 2, (top + bottom) / 2, even_odd=self._even_odd)

    def surrounds(self, box: Box) -> bool:
        return not self.border.may_meet(box) and self.holds(box.x + box.width / 2, box.y + box.height / 2)


@lru_cache(maxsize=256)
def region_of(path: Path) -> Region:
    return Region(path, even_odd=False)


def _distance(x: float, y: float, segment: Segment) -> float:
    (x0, y0), (x1, y1) = segment
    dx, dy = x1 - x0, y1 - y0
    share = min(1, max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1)))
    return math.hypot(x0 + share * dx - x, y0 + share * dy - y)
