"""Set a table, a row to a slice."""

from collections.abc import Iterator

from msgspec.structs import replace

from pnpkit.drawing import colours, paths
from pnpkit.drawing.items import Item, Shape
from pnpkit.drawing.paths import Box
from pnpkit.layout.documents.passages import Passage
from pnpkit.layout.documents.pen import Pen, Slice
from pnpkit.text.typesetter import Style
from pnpkit.units import POINT

_CELL_PADDING = 1.2
_ROWS_KEPT_TOGETHER = 14


def table_slices(pen: Pen, table: Passage) -> Iterator[Slice]:
    styles = [pen.style(9, weight=700, colour=pen.accent), *(pen.style(9) for _ in table.rows[1:])]
    styles = [replace(style, leading=1.2, min_size=6.5 * POINT) for style in styles]
    widths = _column_widths(pen, table, styles)
    header = None
    for index, (row, style) in enumerate(zip(table.rows, styles, strict=True)):
        items: list[Item] = []
        x, tallest = 0.0, 0.0
        for spans, width, align in zip(row, widths, table.aligns, strict=False):
            inner = width - 2 * _CELL_PADDING
            cell, height = pen.set(spans, replace(style, align=align), inner)
            items.append(pen.from_start(x + _CELL_PADDING, inner, _CELL_PADDING * 0.8, cell))
            x, tallest = x + width, max(tallest, height)
        height = tallest + 1.6 * _CELL_PADDING
        ground = [] if index else [Shape(paths.rectangle(Box(0, 0, pen.width, height)), pen.tint)]
        rule = pen.line(height, pen.ink.mixed(colours.WHITE, 0.7), 0.15)
        tied = index < len(table.rows) - 1 and (not index or len(table.rows) <= _ROWS_KEPT_TOGETHER)
        piece = Slice((*ground, *items, rule), height, 0 if index else 2.5, tied, header=header)
        header = header or piece
        yield piece


def _column_widths(pen: Pen, table: Passage, styles: list[Style]) -> list[float]:
    """Each column gets room for its longest word, and the rest goes where text would wrap most."""

    def needs(column: int, width: float) -> float:
        cells = [(row[column], style) for row, style in zip(table.rows, styles, strict=True) if row[column]]
        blocks = (
            pen.context.typesetter.block(spans, replace(style, min_size=style.size, lines=1), width, 1e6)
            for spans, style in cells
        )
        return max((block.fit.width for block in blocks), default=0) + 2 * _CELL_PADDING + 0.1

    least = [needs(column, 0.01) for column in range(len(table.aligns))]
    most = [needs(column, pen.width) for column in range(len(table.aligns))]
    if sum(most) <= pen.width or sum(least) >= pen.width:
        basis = most if sum(most) <= pen.width else least
        return [width * pen.width / sum(basis) for width in basis]
    share = (pen.width - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]
