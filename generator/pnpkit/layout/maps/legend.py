"""Draw a map's legend: a sample of each kind, road and river, with its name."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from pnpkit.drawing import paths
from pnpkit.drawing.items import Group, Item, Shape
from pnpkit.layout.maps.cells import cell_look, line_stroke
from pnpkit.layout.maps.pen import MapPen, Stroke
from pnpkit.layout.maps.places import link_stroke, marker
from pnpkit.layout.scope import Content, Room
from pnpkit.mechanics.boards.frames import LEGEND_ENTRY
from pnpkit.mechanics.boards.plans import PLACE_MM, BoardPlan, CellMap, PlaceMap, named_lines
from pnpkit.units import Size

_LARGEST_SCALE = 2
_SAMPLE_SHARE = 0.84
_TEXT_SHARE = 0.34

# A name, what is drawn for it round 0, 0, and how wide that is.
Entry = tuple[str, list[Item], float]


def legend(pen: MapPen, plan: BoardPlan, facts: Mapping[str, Any], room: Room, *, mirrored: bool) -> Content:
    """In as many columns as let its entries be largest."""
    if isinstance(plan.map, CellMap):
        entries = list(_cell_entries(pen, plan, plan.map, facts))
    else:
        entries = list(_place_entries(pen, plan, plan.map, facts)) if plan.map else []
    if not entries:
        return Content([], 0, 0)
    largest = _LARGEST_SCALE if room.fill_height else 1

    def scale_with(columns: int) -> float:
        down = room.height / math.ceil(len(entries) / columns) / LEGEND_ENTRY.height
        return round(min(room.width / columns / LEGEND_ENTRY.width, down, largest), 4)

    counts = range(1, len(entries) + 1)
    columns = max(counts if room.fill_height else reversed(counts), key=scale_with)
    height = max(0.1, LEGEND_ENTRY.height * scale_with(columns))
    width = min(room.width / columns, 1.4 * height * LEGEND_ENTRY.width / LEGEND_ENTRY.height)
    items: list[Item] = []
    for index, (name, sample, sample_width) in enumerate(entries):
        row, column = divmod(index, columns)
        block = pen.block(name, _TEXT_SHARE * height, Size(width - 1.3 * height, height), pen.ink, align="start")
        middles = [column * width + height / 2, column * width + 1.15 * height + block.fit.width / 2]
        sample_x, text_x = (room.width - x if mirrored else x for x in middles)
        scale, y = _SAMPLE_SHARE * height / sample_width, (row + 0.5) * height
        items += [Group(tuple(sample), (scale, 0, 0, scale, sample_x, y)), pen.placed(block, (text_x, y))]
    return Content(items, room.width, height * math.ceil(len(entries) / columns))


def _cell_entries(pen: MapPen, plan: BoardPlan, cell_map: CellMap, facts: Mapping[str, Any]) -> Iterator[Entry]:
    lattice = cell_map.lattice
    box = lattice.outline.box()
    width = max(box.width, box.height)
    for code, kind in plan.kinds.items():
        if not kind.name:
            continue
        look = cell_look(pen, lattice, [kind])
        middle = Group(look.emblem, (1.3, 0, 0, 1.3, 0, 0))
        if template := kind.template or plan.cell_template:
            shown = facts["kinds"][code]
            sample = {"name": "", "column": 0, "row": 0, "label": "", "kind": shown, "kinds": [shown]}
            middle = pen.template(template, box, {"cell": sample})
        yield kind.name, [Group(look.ground), middle, Shape(lattice.outline, None, pen.ink, 0.03 * width)], width
    for line in named_lines(cell_map):
        yield line.name or "", _line(line_stroke(pen, line, lattice.width), 0.6 * width), 0.6 * width


def _place_entries(pen: MapPen, plan: BoardPlan, place_map: PlaceMap, facts: Mapping[str, Any]) -> Iterator[Entry]:
    of_links = {link.code for link in place_map.links}
    examples = {place["kind"]["code"]: place for place in reversed(facts["places"])}
    for code, kind in plan.kinds.items():
        template = kind.template or plan.cell_template
        if code in of_links and code not in examples:
            yield kind.name, _line(link_stroke(pen, kind), PLACE_MM), PLACE_MM
        elif template and code in examples:
            width = kind.size or PLACE_MM
            box = paths.Box(-width / 2, -width / 2, width, width)
            yield kind.name, [pen.template(template, box, {"place": examples[code]})], width
        else:
            yield kind.name, marker(pen, kind, PLACE_MM), 1.1 * PLACE_MM


def _line(stroke: Stroke, length: float) -> list[Item]:
    path = paths.polyline((-0.45 * length, 0), (0.45 * length, 0))
    return [*stroke.under(path), stroke.over(path)]
