"""Set a block of code. In a rulebook that is mostly a diagram in letters, so each keeps its column."""

import re
import unicodedata
from collections.abc import Iterator

from msgspec.structs import replace

from pnpkit.drawing.items import Item, at
from pnpkit.layout.documents.passages import Passage
from pnpkit.layout.documents.pen import Pen, Slice
from pnpkit.templating.markup import OBJECT, Span
from pnpkit.text.typesetter import Style
from pnpkit.units import POINT

_CELL_EM = 0.6
_SMALLEST_POINTS = 6
_LINED_UP = re.compile(r"^ |\S  +\S|\t|[\u2500-\u259f]|[-+|=]{3}|^\|", re.MULTILINE)
_WORD_OR_SIGN = re.compile(r"[^\W_]+(?:[ '’][^\W_]{2,})*|\S")


def diagram_slices(pen: Pen, code: Passage) -> Iterator[Slice]:
    """A line to a slice. Nothing if it is only lines of text, or can't be read at the size that would fit."""
    text = "".join(span.text for span in code.spans)
    lines = text.expandtabs(4).split("\n")
    size = min(pen.points * POINT, pen.width / (max(map(_cells, lines)) * _CELL_EM))
    has_joined_letters = any(unicodedata.bidirectional(sign) in ("R", "AL") or not _cells(sign) for sign in text)
    if not _LINED_UP.search(text) or size < _SMALLEST_POINTS * POINT or has_joined_letters or OBJECT in text:
        return
    style = replace(pen.style(size / POINT), min_size=size / 2, leading=1.15, lines=1)
    for line in lines:
        yield Slice(tuple(_placed(pen, line, style, code)), size * style.leading)


def _placed(pen: Pen, line: str, style: Style, code: Passage) -> Iterator[Item]:
    cell = style.size * _CELL_EM
    for word in _WORD_OR_SIGN.finditer(line):
        is_sign = len(word[0]) == 1
        spare = cell if is_sign else 0
        width = cell * (_cells(word[0]) + 0.3 * (not is_sign)) + 2 * spare
        items, _ = pen.set([Span(word[0], code.where)], replace(style, align="center" if is_sign else "left"), width)
        yield at(cell * _cells(line[: word.start()]) - spare, 0, *items)


def _cells(text: str) -> int:
    return sum(
        1 + (unicodedata.east_asian_width(sign) in "WF") for sign in text if unicodedata.category(sign)[0] != "M"
    )
