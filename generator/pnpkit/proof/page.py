"""A drawing's marks, sorted into what the rules look at."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from pnpkit.drawing import paths
from pnpkit.drawing.items import Drawing, Flaw, Run, Text
from pnpkit.drawing.marks import Mark, Marks
from pnpkit.drawing.paths import Box, Point
from pnpkit.drawing.typeface import Typeface
from pnpkit.proof.layers import Layers
from pnpkit.proof.paints import Coat

# Text as faint as this is a watermark, which other things may lie on.
_WATERMARK = 0.5
_INK_STEP_EM = 0.07
# How far accents and descenders may reach beyond a line's box.
_OVERSHOOT_EM = 0.25


class Writing:
    """A text on the page. `extent` is round the boxes of its runs, and `box` round all of its ink."""

    __slots__ = ("box", "extent", "is_watermark", "layer", "mark", "text")

    def __init__(self, mark: Mark, text: Text, layer: int) -> None:
        self.mark, self.text, self.layer = mark, text, layer
        self.extent = text.extent(mark.matrix)
        self.box = self.extent.grown(_OVERSHOOT_EM * text.size * paths.scale_of(mark.matrix))
        self.is_watermark = mark.setting.opacity <= _WATERMARK

    @property
    def lines(self) -> list[Box]:
        """A box for each run."""
        return self.text.boxes(self.mark.matrix)

    def ink_box(self, run: Run) -> Box:
        return run.box(self.mark.matrix).grown(_OVERSHOOT_EM * run.size * paths.scale_of(self.mark.matrix))

    def letters(self, run: Run) -> Iterator["Letter"]:
        for face, glyph, matrix in run.glyphs(self.mark.matrix):
            if points := _ink_points(face, glyph):
                yield Letter(face.outline(glyph).box().moved(matrix), points, matrix)


class Letter(Struct, frozen=True):
    box: Box
    _points: tuple[Point, ...]
    _matrix: paths.Matrix

    def ink(self, most: int | None = None) -> list[Point]:
        """Points of the page, spread through its strokes."""
        step = max(1, len(self._points) // most) if most else 1
        return [paths.apply(self._matrix, x, y) for x, y in self._points[step // 2 :: step][:most]]


class ProofPage(Struct, frozen=True):
    """`flaws` are those that the layout found."""

    drawing: Drawing
    writings: Layers[Writing]
    coats: Layers[Coat]
    flaws: list[Flaw]


def page_of(drawing: Drawing, marks: Marks) -> ProofPage:
    writings, coats = [], []
    for layer, mark in enumerate(marks.all):
        if mark.setting.stand_in:
            continue
        if isinstance(mark.item, Text):
            writings.append(Writing(mark, mark.item, layer))
        else:
            coats.append(Coat(mark, layer))
    return ProofPage(drawing, Layers(writings), Layers(coats), marks.flaws)


@lru_cache(maxsize=4096)
def _ink_points(face: Typeface, glyph: int) -> tuple[Point, ...]:
    """In font units, row by row."""
    outline, step = face.outline(glyph), _INK_STEP_EM * face.units
    box, edges = outline.box(), paths.edges(outline)
    points: list[Point] = []
    for y in _spread(box.y, box.bottom, step) if edges else ():
        crossings = sorted(
            (x0 + (y - y0) * (x1 - x0) / (y1 - y0), 1 if y1 > y0 else -1)
            for (x0, y0), (x1, y1) in edges
            if (y0 <= y) != (y1 <= y)
        )
        winding, start = 0, 0.0
        for x, direction in crossings:
            if not winding:
                start = x
            winding += direction
            if not winding:
                points += [(middle, y) for middle in _spread(start, x, step)]
    return tuple(points)


def _spread(start: float, end: float, step: float) -> list[float]:
    """The middles of equal parts, each about a step long. A damaged glyph may be huge, so they are at most 40."""
    count = min(40, max(1, round((end - start) / step)))
    return [start + (end - start) * (index + 0.5) / count for index in range(count)]
