"""Children in columns, filled row by row."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pnpkit.drawing.items import Item
from pnpkit.layout.boxes import boxed, moved
from pnpkit.layout.elements.flow import GAP
from pnpkit.layout.fullness import piled, squeezed
from pnpkit.layout.repeats import children_of
from pnpkit.layout.scope import Content, Element, Kind, Room
from pnpkit.templating.properties import Extent, Property, Spare, in_mm, read_columns

COLUMNS = Property(
    read_columns, "A number of equal columns, or a list of widths, in which `1fr` is a share of the rest."
)


class GridKeys(NamedTuple):
    columns: Annotated[tuple[Extent | Spare, ...], COLUMNS] = ()
    gap: Annotated[float, GAP] = 0


def draw(element: Element[GridKeys], room: Room) -> Content:
    children, gap, mirrored = children_of(element), element.own.gap, element.scope.mirrored
    widths = column_widths(element.own.columns or (Spare(1), Spare(1)), room.width, gap)
    rows = [children[start : start + len(widths)] for start in range(0, len(children), len(widths))]
    height = (room.height + gap) / len(rows) - gap if rows and room.fill_height else None

    def arrange(tried: Room) -> Content:
        return piled(element, [cells_in_a_row(row, widths, gap, tried, height, mirrored) for row in rows], gap, tried)

    return squeezed(arrange, room)


def column_widths(columns: Sequence[Extent | Spare], width: float, gap: float) -> list[float]:
    fixed = sum(in_mm(column, width) for column in columns if not isinstance(column, Spare))
    shares = sum(column.shares for column in columns if isinstance(column, Spare))
    spare = max(0, width - fixed - gap * (len(columns) - 1))
    return [spare * column.shares / shares if isinstance(column, Spare) else in_mm(column, width) for column in columns]


def cells_in_a_row(
    cells: Sequence[Element[Any]], widths: Sequence[float], gap: float, room: Room, height: float | None, mirrored: bool
) -> Content:
    """Cells of one height: the given one, or else the tallest's."""
    sized = list(zip(cells, widths, strict=False))
    if height is None:
        height = max((_natural_height(cell, width, room) for cell, width in sized), default=0)
    items: list[Item] = []
    x, over = 0.0, False
    for cell, width in sized:
        drawn = boxed(cell, Room(width, height, True, True, room.squeeze))
        items.append(moved(drawn, x, 0, room.width, mirrored))
        x = x + width + gap
        over = over or drawn.over
    return Content(items, room.width, height, over)


def _natural_height(cell: Element[Any], width: float, room: Room) -> float:
    if cell.place.height is not None:
        return in_mm(cell.place.height, room.height)
    return boxed(cell, Room(width, room.height, True, False, room.squeeze)).height


GRID = Kind(doc="Elements in columns, row by row.", keys=GridKeys, holds="cells", draw=draw)
