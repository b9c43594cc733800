"""Children in columns, filled row by row."""

from collections.abc import Sequence

from pnpkit.drawing.items import Item
from pnpkit.layout import layout, properties
from pnpkit.layout.elements.flow import piled, squeezed
from pnpkit.layout.nodes import Content, Instance, Kind, Room
from pnpkit.layout.properties import Fraction


def column_widths(columns: Sequence[float], width: float, gap: float) -> list[float]:
    fixed = sum(layout.extent(column, width) for column in columns if type(column) is not Fraction)
    shares = sum(column for column in columns if type(column) is Fraction)
    spare = max(0, width - fixed - gap * (len(columns) - 1))
    return [spare * column / shares if type(column) is Fraction else layout.extent(column, width) for column in columns]


def cells_in_a_row(
    cells: Sequence[Instance], widths: Sequence[float], gap: float, room: Room, height: float | None, mirrored: bool
) -> Content:
    """Cells of one height: the given one, or else the tallest's."""
    pairs = list(zip(cells, widths, strict=False))

    def natural(cell: Instance, width: float) -> float:
        if "height" in cell.values:
            return float(layout.extent(cell.values["height"], room.height))
        return layout.draw(cell, Room(width, room.height, True, False, room.squeeze)).height

    tall = max((natural(*pair) for pair in pairs), default=0) if height is None else height
    items: list[Item] = []
    x, over = 0.0, False
    for cell, width in pairs:
        drawn = layout.draw(cell, Room(width, tall, True, True, room.squeeze))
        items.append(layout.moved(drawn, x, 0, room.width, mirrored))
        x, over = x + width + gap, over or drawn.over
    return Content(items, room.width, tall, over)


def draw(instance: Instance, room: Room) -> Content:
    node, values, scope = instance
    children, gap = layout.instances(node.children, scope), values.get("gap", 0)
    widths = column_widths(values.get("columns") or (Fraction(1), Fraction(1)), room.width, gap)
    rows = [children[start : start + len(widths)] for start in range(0, len(children), len(widths))]
    height = (room.height + gap) / len(rows) - gap if rows and room.fill_height else None

    def arrange(tried: Room) -> Content:
        return piled(
            instance, [cells_in_a_row(row, widths, gap, tried, height, scope.mirrored) for row in rows], gap, tried
        )

    return squeezed(arrange, room)


GRID = Kind(
    draw, "children", "Elements in columns, row by row.", {"columns": properties.COLUMNS, "gap": properties.GAP}
)
