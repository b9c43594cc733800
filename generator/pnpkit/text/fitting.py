"""Wrap paragraphs into lines, at the largest size at which they fit."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing.paths import Box
from pnpkit.text.paragraphs import Paragraph, largest_scale
from pnpkit.text.shaping import Piece
from pnpkit.units import POINT

# Sizes are tried in these steps, so that similar cards get the same size.
STEP = POINT / 4

_SLACK = 1e-6
# A gap beside an obstacle that is narrower than this stays empty.
_NARROWEST_EM = 3


class Line(Struct, eq=False):
    """The chunks from `start` to `end` of a paragraph. Lengths are in em.

    It keeps `left` and `right` from its column's edges, and stands lower by `drop` to get past an obstacle.
    `scale` is that of its largest words.
    """

    paragraph: Paragraph
    start: int
    end: int
    width: float
    left: float = 0
    right: float = 0
    drop: float = 0
    scale: float = 1

    def words(self) -> list[Piece]:
        """In the order in which they stand, from the left."""
        chunks = self.paragraph.chunks
        if self.start == self.end:
            return []
        words: list[Piece] = []
        for chunk in chunks[self.start : self.end - 1]:
            words += chunk.words
        words += chunks[self.end - 1].last
        return _visual(words) if self.paragraph.mixed else words

    def in_one_run(self) -> tuple[Any, ...]:
        """Its `words` and its `spaces`."""
        if self.start == self.end:
            return ()
        chunks = self.paragraph.chunks
        last = chunks[self.end - 1]
        if self.paragraph.mixed or not last.last or last.last != last.words[: len(last.last)]:
            words = self.words()
            return (*words, *self.spaces()) if words else ()
        return tuple([word for chunk in chunks[self.start : self.end] for word in chunk.words])

    def spaces(self) -> tuple[Any, ...]:
        """Those at the break. They print nothing, but without them a PDF reader may join two lines' words."""
        chunk = self.paragraph.chunks[self.end - 1]
        return () if self.paragraph.mixed else chunk.words[len(chunk.last) :]


class Fit(Struct, eq=False):
    """`width` and `height` are those of the lines, in mm."""

    lines: list[Line]
    size: float
    width: float
    height: float
    fits: bool


class Limits(Struct, eq=False):
    """Text starts at `top`, and flows round `obstacles`. It `is_uneven` if lines may differ in room or height."""

    width: float
    height: float
    size: float
    min_size: float
    leading: float
    lines: int = 0
    is_uneven: bool = False
    obstacles: Sequence[Box] = ()
    top: float = 0


def fit(paragraphs: Sequence[Paragraph], limits: Limits) -> Fit:
    """The largest fit, or else the smallest size's failure."""
    best = _at(paragraphs, limits, limits.size)
    if best.fits or limits.min_size >= limits.size:
        return best
    best = _at(paragraphs, limits, limits.min_size)
    too_few, enough = 0, int((limits.size - limits.min_size) / STEP) + 1
    while best.fits and enough - too_few > 1:
        steps = (too_few + enough) // 2
        tried = _at(paragraphs, limits, limits.size - steps * STEP)
        if tried.fits:
            best, enough = tried, steps
        else:
            too_few = steps
    return best


def balanced(paragraphs: Sequence[Paragraph], found: Fit) -> Fit:
    """The same number of lines, as even in length as they can be."""
    lines = []
    for paragraph in paragraphs:
        best = [line for line in found.lines if line.paragraph is paragraph]
        while len(best) > 1:
            longest = max(line.width for line in best)
            tried = wrap(paragraph, longest - 0.01)
            if len(tried) > len(best) or max(line.width for line in tried) >= longest:
                break
            best = tried
        lines += best
    return replace(found, lines=lines, width=max(line.width for line in lines) * found.size)


def wrap(paragraph: Paragraph, room: float) -> list[Line]:
    lines = []
    start, used, ended = 0, 0.0, 0.0
    for index, chunk in enumerate(paragraph.chunks):
        if used + chunk.last_width > room and index > start:
            lines.append(Line(paragraph, start, index, ended))
            start, used = index, 0.0
        ended = used + chunk.last_width
        used += chunk.width
    lines.append(Line(paragraph, start, len(paragraph.chunks), ended))
    return lines


def advance(line: Line, leading: float, *, first: bool) -> float:
    """How far below the line before it a line stands, in em. A blank line takes half the room."""
    if line.start == line.end:
        return leading / 2
    return leading * line.scale + line.drop + (line.paragraph.gap if line.start == 0 and not first else 0)


def depth(lines: Sequence[Line], leading: float) -> float:
    return sum(advance(line, leading, first=not index) for index, line in enumerate(lines))


def _at(paragraphs: Sequence[Paragraph], limits: Limits, size: float) -> Fit:
    if limits.is_uneven:
        return _flowed(paragraphs, limits, size)
    room = limits.width / size + _SLACK
    lines = [line for paragraph in paragraphs for line in wrap(paragraph, room)]
    width = max([line.width for line in lines])
    height = size * (len(lines) * limits.leading if len(paragraphs) == 1 else depth(lines, limits.leading))
    fits = width <= room and height <= limits.height + _SLACK and not 0 < limits.lines < len(lines)
    return Fit(lines, size, width * size, height, fits)


def _flowed(paragraphs: Sequence[Paragraph], limits: Limits, size: float) -> Fit:
    lines: list[Line] = []
    y = limits.top
    for paragraph in paragraphs:
        start = 0
        while not start or start < len(paragraph.chunks):
            top = y + (size * paragraph.gap if lines and not start else 0)
            lines.append(line := _next_line(paragraph, start, top, limits, size))
            y += size * advance(line, limits.leading, first=len(lines) == 1)
            start = line.end or 1
    width = size * max(line.left + line.width + line.right for line in lines)
    fits = width <= limits.width + size * _SLACK and y <= limits.height + _SLACK and not 0 < limits.lines < len(lines)
    return Fit(lines, size, max(width, limits.width) if limits.obstacles else width, y - limits.top, fits)


def _next_line(paragraph: Paragraph, start: int, top: float, limits: Limits, size: float) -> Line:
    """As many chunks as fit, in the first gap from `top` down that is wide enough."""
    chunks, drop = paragraph.chunks, 0.0
    indent = paragraph.indent if start else 0
    while True:
        band = Box(0, top + drop * size, limits.width, size * limits.leading * paragraph.scale)
        left, right = (side / size for side in _margins(band, limits.obstacles))
        room = limits.width / size - left - right - indent + _SLACK
        if not (left or right) or not chunks or room >= max(_NARROWEST_EM, chunks[start].last_width):
            break
        drop += limits.leading / 2
    end, used, width = start, 0.0, 0.0
    while end < len(chunks) and (end == start or used + chunks[end].last_width <= room):
        width, used, end = used + chunks[end].last_width, used + chunks[end].width, end + 1
    if paragraph.rtl:
        right += indent
    else:
        left += indent
    scale = largest_scale(chunks[start:end]) if paragraph.scale > 1 else 1
    return Line(paragraph, start, end, width, left, right, drop, scale)


def _margins(band: Box, obstacles: Sequence[Box]) -> tuple[float, float]:
    """What lies to the left and right of the widest gap that the obstacles leave in a band."""
    gaps, start = [], 0.0
    for box in sorted(box for box in obstacles if box.meets(band)):
        gaps.append((start, max(start, box.x)))
        start = min(band.width, max(start, box.right))
    left, right = max([*gaps, (start, band.width)], key=lambda gap: gap[1] - gap[0])
    return left, band.width - right


def _visual(words: list[Piece]) -> list[Piece]:
    """Rule L2 of the Unicode bidi algorithm: from the highest level down to 1, reverse each run at or above it."""
    levels = {word.level for word in words}
    if levels == {1}:
        return words[::-1]
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for index in range(len(words) + 1):
            if index == len(words) or words[index].level < level:
                words[start:index] = words[start:index][::-1]
                start = index + 1
    return words
