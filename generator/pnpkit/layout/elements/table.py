"""Rows of cells that share their columns, with lines between them."""

from dataclasses import replace
from itertools import accumulate

from pnpkit.drawing import paths
from pnpkit.drawing.items import Shape
from pnpkit.drawing.paths import Box
from pnpkit.layout import layout, properties
from pnpkit.layout.elements.flow import piled, squeezed
from pnpkit.layout.elements.grid import cells_in_a_row, column_widths
from pnpkit.layout.nodes import Content, Instance, Kind, Room
from pnpkit.layout.properties import Fraction
from pnpkit.problems import refusal

_RULE_MM = 0.2


def draw(instance: Instance, room: Room) -> Content:
    node, values, scope = instance
    rows = layout.instances(node.children, scope)
    cells = [_cells(row, values.get("cell_padding", (1, 1, 1, 1))) for row in rows]
    count = max(map(len, cells), default=1)
    columns = values.get("columns", ())[:count]
    widths = column_widths((*columns, *[Fraction(1)] * (count - len(columns))), room.width, 0)
    grows = [0 if "height" in row.values or not room.fill_height else row.values.get("grow", 0) for row in rows]

    def arrange(tried: Room) -> Content:
        def one(index: int, height: float | None) -> Content:
            return cells_in_a_row(cells[index], widths, 0, tried, height, scope.mirrored)

        own = {
            i: one(i, layout.extent(row.values.get("height"), room.height))
            for i, row in enumerate(rows)
            if not grows[i]
        }
        spare = max(0, room.height - sum(row.height for row in own.values())) / (sum(grows) or 1)
        laid = [_filled(row, own.get(index) or one(index, spare * grows[index])) for index, row in enumerate(rows)]
        content = piled(instance, laid, 0, tried)
        if rule := values.get("rule"):
            content.items.append(Shape(_rules(widths[::-1] if scope.mirrored else widths, laid), None, rule, _RULE_MM))
        return content

    return squeezed(arrange, room)


def _cells(row: Instance, padding: tuple[float, ...]) -> list[Instance]:
    if row.node.name != "row":
        raise refusal("template", row.node.where, "a table holds only rows", "write a list of cells, or 'row:'")
    return [
        cell._replace(values={"padding": padding, **cell.values})
        for cell in layout.instances(row.node.children, row.scope)
    ]


def _filled(row: Instance, content: Content) -> Content:
    ground = layout.painted(paths.rectangle(Box(0, 0, content.width, content.height)), row.values, row.scope)
    return replace(content, items=ground + content.items)


def _rules(widths: list[float], rows: list[Content]) -> paths.Path:
    xs, ys = [0, *accumulate(widths)], [0, *accumulate(row.height for row in rows)]
    across = [paths.polyline((0, y), (xs[-1], y)) for y in ys]
    return paths.joined(across + [paths.polyline((x, 0), (x, ys[-1])) for x in xs])


_MORE = {"columns": properties.COLUMNS, "cell_padding": properties.CELL_PADDING, "rule": properties.RULE}

TABLE = Kind(draw, "children", "Rows that share their columns. A row is a list of cells, or a `row`.", _MORE)
