"""Bend a straight line of text round a circle."""

import math
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing import paths
from pnpkit.drawing.items import Glyph, Group, Item, Run, Shape, Word
from pnpkit.drawing.paths import Box, Point

# Text may go this far round a whole circle, in radians.
_MOST_TURN = math.radians(330)
_RULE_STEP_MM = 0.5
# How far above the baseline, in em, letters keep their spacing. Those that join must stay together where they do.
_PIVOTS = (("\u0600", "\u08ff", 0.04), ("\u0900", "\u0a7f", 0.6))
_USUAL_PIVOT = 0.25


class Arc(Struct, frozen=True):
    """The line's outer edge lies on a circle of `radius`, which touches its box's top or, if negative, its bottom.

    The straight line is `height` tall and centred on `middle`. Lengths along it hold at the depth `pivot`.
    """

    radius: float
    middle: float
    height: float
    pivot: float

    @property
    def _pivot_radius(self) -> float:
        inset = self.pivot if self.radius > 0 else self.height - self.pivot
        return math.copysign(max(0.1, abs(self.radius) - inset), self.radius)

    def length_within(self, width: float, height: float) -> float:
        """The longest line that stays in a box."""
        outer = abs(self.radius)
        inner = max(0.1, outer - self.height)
        half = _MOST_TURN / 2 if 2 * outer <= width + 0.01 else math.asin(max(0, width) / 2 / outer)
        if height < 2 * outer:
            depth = outer - height
            half = min(half, math.acos(max(-1, min(1, depth / (inner if depth > 0 else outer)))))
        return 2 * half * abs(self._pivot_radius)

    def depth(self, length: float) -> float:
        """How tall a line of this length is, once it is bent."""
        outer, cosine = abs(self.radius), math.cos(min(math.pi, length / 2 / abs(self._pivot_radius)))
        return outer - cosine * (outer - self.height if cosine > 0 else outer)

    def angle(self, x: float) -> float:
        return (x - self.middle) / self._pivot_radius

    def point(self, x: float, y: float, about: float) -> Point:
        """Where a point goes, as part of something rigid whose middle is at the x `about`."""
        angle, centre = self.angle(about), self.pivot + self._pivot_radius
        across, up = x - about, centre - y
        sine, cosine = math.sin(angle), math.cos(angle)
        return self.middle + up * sine + across * cosine, centre - up * cosine + across * sine

    def runs(self, run: Run) -> Iterator[Run]:
        """A run for each letter, with its marks."""
        x = run.x
        for letter in (letter for word in run.words for letter in _letters(word)):
            width = letter.width * run.size
            start_x, start_y = self.point(x, run.y, x + width / 2)
            turn = math.degrees(self.angle(x + width / 2))
            yield replace(run, x=start_x, y=start_y, width=width, words=(letter,), turn=turn)
            x += width

    def picture(self, item: Item, box: Box) -> Item:
        about = box.x + box.width / 2
        turned = paths.then(paths.shift(-about, 0), paths.rotation(math.degrees(self.angle(about))))
        return Group((item,), paths.then(turned, paths.shift(*self.point(about, 0, about))))

    def rule(self, rule: Shape) -> Shape:
        box = rule.path.box()
        steps = 1 + int(box.width / _RULE_STEP_MM)
        places = (box.x + box.width * step / steps for step in range(steps + 1))
        return replace(rule, path=paths.polyline(*(self.point(x, box.y, x) for x in places)))


def pivot_em(text: str) -> float:
    heights = (height for letter in text for first, last, height in _PIVOTS if first <= letter <= last)
    return next(heights, _USUAL_PIVOT)


def _letters(word: Word) -> Iterator[Word]:
    """A mark has no advance, and stands after its letter or, from right to left, before it."""
    clusters: list[list[Glyph]] = []
    for glyph in word.glyphs:
        stays = bool(clusters) and not (clusters[-1][-1][2] if word.level % 2 else glyph[1] and glyph[2])
        if stays:
            clusters[-1].append(glyph)
        else:
            clusters.append([glyph])
    for glyphs in clusters:
        advance, ids = sum(glyph[2] for glyph in glyphs), "".join(chr(glyph[0]) for glyph in glyphs)
        key = f"{word.face.key}{ids}{advance}"
        yield replace(word, glyphs=tuple(glyphs), width=advance / word.face.units, key=key)
