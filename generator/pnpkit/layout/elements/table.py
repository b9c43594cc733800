"""Rows of cells that share their columns, with lines between them."""

from itertools import accumulate
from typing import Annotated, Any, NamedTuple

from msgspec.structs import replace

from pnpkit.drawing import paths
from pnpkit.drawing.colours import CLEAR, Colour
from pnpkit.drawing.items import Shape
from pnpkit.drawing.paths import Box
from pnpkit.layout.elements.grid import COLUMNS, cells_in_a_row, column_widths
from pnpkit.layout.fullness import piled, squeezed
from pnpkit.layout.paint import painted
from pnpkit.layout.repeats import children_of
from pnpkit.layout.scope import Content, Element, Kind, Room
from pnpkit.problems import refusal
from pnpkit.templating.properties import Extent, Property, Sides, Spare, in_mm, read_colour, read_sides

_RULE_MM = 0.2


class TableKeys(NamedTuple):
    columns: Annotated[tuple[Extent | Spare, ...], COLUMNS] = ()
    cell_padding: Annotated[Sides, Property(read_sides, "The padding of each cell. Default: 1 mm.")] = (1, 1, 1, 1)
    rule: Annotated[Colour, Property(read_colour, "The colour of the lines between cells.")] = CLEAR


def draw(element: Element[TableKeys], room: Room) -> Content:
    keys, mirrored = element.own, element.scope.mirrored
    rows = children_of(element)
    cells = [_cells(row, keys.cell_padding) for row in rows]
    count = max(map(len, cells), default=1)
    columns = [*keys.columns, *(Spare(1) for _ in range(count))][:count]
    widths = column_widths(columns, room.width, 0)
    shares = [row.place.grow or 0 if room.fill_height and row.place.height is None else 0 for row in rows]

    def arrange(tried: Room) -> Content:
        def row_of(index: int, height: float | None) -> Content:
            return cells_in_a_row(cells[index], widths, 0, tried, height, mirrored)

        laid = {index: row_of(index, _height(row, room)) for index, row in enumerate(rows) if not shares[index]}
        spare = max(0, room.height - sum(row.height for row in laid.values())) / (sum(shares) or 1)
        laid |= {index: row_of(index, spare * share) for index, share in enumerate(shares) if share}
        filled = [_filled(row, laid[index]) for index, row in enumerate(rows)]
        content = piled(element, filled, 0, tried)
        if keys.rule != CLEAR:
            content.items.append(Shape(_rules(widths[::-1] if mirrored else widths, filled), None, keys.rule, _RULE_MM))
        return content

    return squeezed(arrange, room)


def _cells(row: Element[Any], padding: Sides) -> list[Element[Any]]:
    if row.node.name != "row":
        raise refusal("template", row.node.where, "a table holds only rows", "write a list of cells, or 'row:'")
    return [replace(cell, look=cell.look._replace(padding=cell.look.padding or padding)) for cell in children_of(row)]


def _height(row: Element[Any], room: Room) -> float | None:
    return None if row.place.height is None else in_mm(row.place.height, room.height)


def _filled(row: Element[Any], content: Content) -> Content:
    ground = painted(paths.rectangle(Box(0, 0, content.width, content.height)), row.look, row.scope.context)
    return replace(content, items=ground + content.items)


def _rules(widths: list[float], rows: list[Content]) -> paths.Path:
    xs, ys = [0, *accumulate(widths)], [0, *accumulate(row.height for row in rows)]
    across = [paths.polyline((0, y), (xs[-1], y)) for y in ys]
    return paths.joined(across + [paths.polyline((x, 0), (x, ys[-1])) for x in xs])


TABLE = Kind(
    doc="Rows that share their columns. A row is a list of cells, or a `row`.", keys=TableKeys, holds="cells", draw=draw
)
