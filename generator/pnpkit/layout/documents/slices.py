"""Set Markdown blocks as slices: the pieces of a column that a page break can't split."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnpkit.drawing import colours, paths
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Group, Item, Shape, at
from pnpkit.drawing.paths import Box
from pnpkit.layout.documents.markdown import Passage
from pnpkit.layout.faces import draw_figure
from pnpkit.layout.scope import Context
from pnpkit.problems import NOWHERE
from pnpkit.sources.files import is_image
from pnpkit.sources.values import Scalar
from pnpkit.templating.expressions.engine import Names
from pnpkit.templating.markup import Span
from pnpkit.text.paragraphs import Font
from pnpkit.text.typesetter import Style
from pnpkit.units import POINT, Size

_INDENT = 5.5
_CELL_PADDING = 1.2
_QUOTE_PADDING = 2.5
_LINES_KEPT_TOGETHER = 8
_ROWS_KEPT_TOGETHER = 14
_TALLEST_IMAGE = 90


class Slice(NamedTuple):
    """`space` goes above it, except at the top of a column. If it is `tied`, the next slice must stay with it."""

    items: tuple[Item, ...]
    height: float
    space: float = 0
    tied: bool = False


class Setter:
    def __init__(self, context: Context, names: Names, width: float, height: float) -> None:
        self._context, self._names, self._width, self._height = context, names, width, height
        self._ink, self._accent = context.game.palette["ink"], context.game.palette["accent"]
        self._tint = self._accent.mixed(colours.WHITE, 0.92)
        self._rtl = context.translator.locale.rtl

    def slices(self, block: Passage) -> Iterator[Slice]:
        if block.kind == "table":
            yield from self._table(block)
        elif block.kind == "figure":
            yield from self._figure(block)
        elif block.kind == "rule":
            yield Slice((self._line(0.1, self._accent),), 0.2, 3)
        elif block.kind == "quote":
            items, height = self._set(block.spans, self._style(9.5), self._width - 2 * _QUOTE_PADDING)
            ground = Shape(paths.rectangle(Box(0, 0, self._width, height + 2 * _QUOTE_PADDING), 1.5), self._tint)
            yield Slice((ground, at(_QUOTE_PADDING, _QUOTE_PADDING, *items)), height + 2 * _QUOTE_PADDING, 2.5)
        elif block.kind == "text":
            yield from self._paragraph(block)
        else:
            yield self._heading(block)

    def _heading(self, block: Passage) -> Slice:
        if block.kind == "h3":
            items, height = self._set(block.spans, replace(self._style(11.5, "heading", 700), leading=1.1), self._width)
            return Slice(tuple(items), height, 3.5, tied=True)
        style = replace(self._style(15, "heading", 700, self._accent), leading=1.1)
        items, height = self._set(block.spans, style, self._width)
        return Slice((*items, self._line(height + 0.6, self._accent)), height + 0.8, 5.5, tied=True)

    def _style(self, points: float, family: str = "body", weight: float = 400, colour: Colour | None = None) -> Style:
        font = Font(self._context.fonts.family(family, NOWHERE), weight)
        return Style(font, points * POINT, points * POINT, colour or self._ink, 1.3)

    def _set(self, spans: Sequence[Span], style: Style, width: float) -> tuple[list[Item], float]:
        if not spans:
            return [], 0
        block = self._context.typesetter.block(spans, style, width, self._height - 2 * _QUOTE_PADDING)
        return self._context.typesetter.place(block, width), block.fit.height

    def _line(self, y: float, colour: Colour, width: float = 0.3) -> Shape:
        return Shape(paths.polyline((0, y), (self._width, y)), None, colour, width)

    def _from_start(self, x: float, width: float, y: float, items: Sequence[Item]) -> Group:
        return at(self._width - x - width if self._rtl else x, y, *items)

    def _paragraph(self, block: Passage) -> Iterator[Slice]:
        indent = min(_INDENT * block.depth, self._width / 2)
        width, typesetter = self._width - indent, self._context.typesetter
        text = typesetter.block(block.spans, self._style(10), width, float("inf"))
        lines = text.fit.lines
        step = len(lines) if len(lines) <= _LINES_KEPT_TOGETHER else 2
        for start in range(0, len(lines), step):
            some = lines[start : start + step]
            items = [self._from_start(indent, width, 0, typesetter.place(text, width, 0, some))]
            if block.marker and not start:
                style = replace(
                    self._style(10, weight=700, colour=self._accent), leading=text.leading, min_size=5 * POINT
                )
                marker, _ = self._set([Span(block.marker, block.where)], style, _INDENT)
                items.append(self._from_start(indent - _INDENT, _INDENT, 0, marker))
            height = typesetter.height(text, some)
            yield Slice(
                tuple(items),
                height,
                0 if start else 1.1 if block.depth else 2,
                text.text.endswith((":", "：")) and start + step >= len(lines),
            )

    def _figure(self, block: Passage) -> Iterator[Slice]:
        context, name = self._context, Scalar(block.target, block.where)
        if is_image(name):
            path = context.art.image(name)
            height = min(self._width / context.art.aspect(path), _TALLEST_IMAGE)
            box = paths.fitted(context.art.aspect(path), 1, Box(0, 0, self._width, height))
            items = [context.art.draw(path, box, self._ink, block.where)]
        else:
            items, height = draw_figure(context, name, Size(self._width, self._height - 20), self._names)
        yield Slice(tuple(items), height, 3, tied=bool(block.spans))
        if block.spans:
            style = replace(self._style(8.5), align="center")
            caption, height = self._set(block.spans, replace(style, font=replace(style.font, italic=True)), self._width)
            yield Slice(tuple(caption), height, 1.5)

    def _table(self, block: Passage) -> Iterator[Slice]:
        styles = [self._style(9, weight=700, colour=self._accent), *(self._style(9) for _ in block.rows[1:])]
        styles = [replace(style, leading=1.2, min_size=6.5 * POINT) for style in styles]
        widths = self._column_widths(block, styles)
        for index, (row, style) in enumerate(zip(block.rows, styles, strict=True)):
            items: list[Item] = []
            x, tallest = 0.0, 0.0
            for spans, width, align in zip(row, widths, block.aligns, strict=False):
                inner = width - 2 * _CELL_PADDING
                cell, height = self._set(spans, replace(style, align=align), inner)
                items.append(self._from_start(x + _CELL_PADDING, inner, _CELL_PADDING * 0.8, cell))
                x, tallest = x + width, max(tallest, height)
            height = tallest + 1.6 * _CELL_PADDING
            ground = [] if index else [Shape(paths.rectangle(Box(0, 0, self._width, height)), self._tint)]
            rule = self._line(height, self._ink.mixed(colours.WHITE, 0.7), 0.15)
            tied = index < len(block.rows) - 1 and (not index or len(block.rows) <= _ROWS_KEPT_TOGETHER)
            yield Slice((*ground, *items, rule), height, 0 if index else 2.5, tied)

    def _column_widths(self, block: Passage, styles: list[Style]) -> list[float]:
        """Each column gets room for its longest word, and the rest goes where text would wrap most."""

        def needs(column: int, width: float) -> float:
            cells = [(row[column], style) for row, style in zip(block.rows, styles, strict=True) if row[column]]
            blocks = (
                self._context.typesetter.block(spans, replace(style, min_size=style.size, lines=1), width, 1e6)
                for spans, style in cells
            )
            return max((found.fit.width for found in blocks), default=0) + 2 * _CELL_PADDING + 0.1

        least = [needs(column, 0.01) for column in range(len(block.aligns))]
        most = [needs(column, self._width) for column in range(len(block.aligns))]
        if sum(most) <= self._width or sum(least) >= self._width:
            basis = most if sum(most) <= self._width else least
            return [width * self._width / sum(basis) for width in basis]
        share = (self._width - sum(least)) / (sum(most) - sum(least))
        return [low + (high - low) * share for low, high in zip(least, most, strict=True)]
