"""The map of one of the game's `boards`, and its legend. Their code is loaded only for a game that draws one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, NamedTuple

from pnpkit.drawing.items import Flaw, Group, Item
from pnpkit.layout.scope import Content, Element, Kind, Room
from pnpkit.model.mechanic import data_of
from pnpkit.problems import refusal, suggest
from pnpkit.templating.expressions.budget import Budget
from pnpkit.templating.properties import Property, read_name
from pnpkit.units import Size

if TYPE_CHECKING:
    from pnpkit.mechanics.boards.plans import BoardPlan

_STEPS_A_CELL = 200


class MapKeys(NamedTuple):
    main: Annotated[str, Property(read_name, "")] = ""


def draw_map(element: Element[MapKeys], room: Room) -> Content:
    from pnpkit.layout.maps.cells import cell_items
    from pnpkit.layout.maps.pen import MapPen
    from pnpkit.layout.maps.places import place_items
    from pnpkit.mechanics.boards.plans import CellMap

    plan, context = _plan(element), element.scope.context
    if plan is None or plan.map is None:
        return Content([], 0, 0)
    facts = context.facts["boards"][plan.id]
    with _allowance(context.budget, len(facts["cells"]) + len(facts["places"]) + len(facts["links"])):
        if isinstance(plan.map, CellMap):
            box, items = plan.map.box, cell_items(MapPen(element), plan, plan.map, facts["cells"])
        else:
            box, items = plan.frame.map, place_items(MapPen(element), plan, plan.map, facts["places"])
    scale = max(0.001, min(1, room.width / box.width + 1e-9, room.height / box.height + 1e-9))
    width = room.width if room.fill_width else box.width * scale
    height = room.height if room.fill_height else box.height * scale
    left, top = (width - box.width * scale) / 2 - box.x * scale, (height - box.height * scale) / 2 - box.y * scale
    drawn: list[Item] = [Group(tuple(items), (scale, 0, 0, scale, left, top))]
    if scale < 0.999 and element.scope.names.get("board") is facts:
        message = f"the map is {Size(box.width, box.height)}, in a box of {Size(room.width, room.height)}"
        drawn.append(Flaw("overflow", element.node.where, message, "give it more room, or make 'cell' smaller"))
    return Content(drawn, width, height)


def draw_legend(element: Element[MapKeys], room: Room) -> Content:
    from pnpkit.layout.maps.legend import legend
    from pnpkit.layout.maps.pen import MapPen

    plan, scope = _plan(element), element.scope
    if plan is None:
        return Content([], 0, 0)
    scope.context.budget.spend(len(plan.kinds))
    return legend(MapPen(element), plan, scope.context.facts["boards"][plan.id], room, mirrored=scope.mirrored)


def _plan(element: Element[MapKeys]) -> "BoardPlan | None":
    """None for a board whose own error has been reported."""
    from pnpkit.mechanics.boards.plans import Plans

    plans, name = data_of(element.scope.context.game, Plans) or Plans({}), element.own.main
    if name in plans.unread:
        return None
    with_maps = {key: plan for key, plan in plans.by_id.items() if plan.map}
    if name not in with_maps:
        raise refusal("unknown-name", element.node.where, f"there is no map '{name}'", suggest(name, with_maps))
    return with_maps[name]


@contextmanager
def _allowance(budget: Budget, cells: int) -> Iterator[None]:
    """A large map may take more steps than a page has, and then counts as one step for each cell."""
    before = budget.left
    budget.left += _STEPS_A_CELL * cells
    yield
    budget.left = min(budget.left, before)
    budget.spend(cells)


MAP = Kind(
    doc="The map of one of the [boards](boards.md), by its id. Off its own board, it shrinks to fit.",
    keys=MapKeys,
    draw=draw_map,
    stretches=True,
)
LEGEND = Kind(doc="The legend of a board's map, by the board's id.", keys=MapKeys, draw=draw_legend)
