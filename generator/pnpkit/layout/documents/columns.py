"""Pour slices into the columns of pages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnpkit.drawing import colours, paths
from pnpkit.drawing.items import Item, Shape, at
from pnpkit.layout.documents.pen import Pen, Slice, stacked

_ABOVE_FOOTNOTES = 5
_FOOTNOTE_RULE = 20
_EVENING_STEP = 3

Column = Sequence[Slice]


class Poured(NamedTuple):
    """One page's columns, and the slices that are left."""

    columns: list[Column]
    rest: Sequence[Slice]

    @property
    def is_last(self) -> bool:
        """Of the document, or before a page break."""
        return not self.rest or self.rest[0].ends == "page"


def paginated(slices: Sequence[Slice], count: int, first_height: float, height: float) -> Iterator[list[Column]]:
    """Each page's `count` columns. The first page may be left empty, if it has less room than the others."""
    room, slices = first_height, list(_with_long_notes_in_the_text(slices, height))
    while True:
        columns, slices = _page(slices, count, room, may_skip=room < height)
        yield columns
        while slices and slices[0].ends:
            slices = slices[1:]
        if not slices:
            return
        room = height


def column_items(pen: Pen, column: Column, height: float) -> list[Item]:
    items, _ = stacked(column)
    notes, depth = stacked(note for piece in column for note in piece.notes)
    if notes:
        rule = Shape(paths.polyline((0, 0), (_FOOTNOTE_RULE, 0)), None, pen.ink.mixed(colours.WHITE, 0.5), 0.15)
        items += [pen.from_start(0, _FOOTNOTE_RULE, height - depth - 1.5, [rule]), at(0, height - depth, *notes)]
    return items


def _with_long_notes_in_the_text(slices: Sequence[Slice], height: float) -> Iterator[Slice]:
    """Footnotes that can't share a column with their passage follow it."""
    for piece in slices:
        if piece.notes and _depth([piece]) > height:
            yield piece._replace(notes=())
            yield from piece.notes
        else:
            yield piece


def _page(slices: Sequence[Slice], count: int, height: float, *, may_skip: bool) -> Poured:
    """The last page's columns are made about even."""

    def pour(limit: float) -> Poured:
        columns, rest = [], slices
        for _ in range(count):
            column, rest = _column(rest, limit, force=not may_skip and limit == height)
            columns.append(column)
            if rest and rest[0].ends == "column":
                rest = rest[1:]
        return Poured(columns, rest)

    best = pour(height)
    limit = height - _EVENING_STEP
    while best.is_last and limit > 0 and len((shorter := pour(limit)).rest) == len(best.rest):
        best, limit = shorter, limit - _EVENING_STEP
    return best


def _column(slices: Sequence[Slice], height: float, *, force: bool) -> tuple[Column, Sequence[Slice]]:
    """As many slices as fit, ending at one that is not tied. With `force`, at least one."""
    header = [slices[0].header] if slices and slices[0].header else []
    if header and _depth([*header, slices[0]]) > height:
        header = []
    fitting = untied = free = 0
    for piece in slices:
        if piece.ends or (_depth([*header, *slices[: fitting + 1]]) > height and (fitting or not force)):
            break
        fitting += 1
        is_end = fitting == len(slices) or bool(slices[fitting].ends)
        if is_end or not piece.tied:
            untied = fitting
            free = fitting if is_end or not piece.leads else free
    kept = (free or untied or fitting) if force else free
    return [*header, *slices[:kept]] if kept else [], slices[kept:]


def _depth(column: Column) -> float:
    notes = [note for piece in column for note in piece.notes]
    text = sum(piece.space + piece.height for piece in column) - column[0].space
    return text + _ABOVE_FOOTNOTES + _depth(notes) if notes else text
