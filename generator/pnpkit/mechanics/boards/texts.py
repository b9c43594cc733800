"""Translate a board. The contexts here are stored in users' PO files, so they must never change."""

from msgspec.structs import replace

from pnpkit.mechanics.boards.plans import BoardPlan, CellMap, MapLine, PlaceMap
from pnpkit.model.mechanic import Translating
from pnpkit.sources.values import Scalar


def translated_plan(plan: BoardPlan, texts: Translating) -> BoardPlan:
    def text(context: str, source: Scalar, what: str) -> Scalar:
        return texts.text(f"boards/{plan.id}/{context}", source, f"{what} on the board '{plan.id}'.")

    def line(drawn: MapLine) -> MapLine:
        return replace(drawn, name=drawn.name and text(f"line/{drawn.name}", drawn.name, "A road or river"))

    kinds = {
        code: replace(
            kind,
            name=text(f"kind/{code}/name", kind.name, "An entry in the legend"),
            text=text(f"kind/{code}/text", kind.text, "A few letters in a cell or place")
            if kind.text and kind.text is not kind.name
            else kind.text,
        )
        for code, kind in plan.kinds.items()
    }
    board_map = plan.map
    if isinstance(board_map, CellMap):
        cells = {
            spot: cell._replace(label=text(f"label/{cell.label}", cell.label, "A cell's label")) if cell.label else cell
            for spot, cell in board_map.cells.items()
        }
        roads, rivers = tuple(map(line, board_map.roads)), tuple(map(line, board_map.rivers))
        board_map = replace(board_map, cells=cells, roads=roads, rivers=rivers)
    elif isinstance(board_map, PlaceMap):
        places = {
            key: replace(place, name=text(f"place/{key}", place.name, "A place"))
            for key, place in board_map.places.items()
        }
        board_map = replace(board_map, places=places)
    return replace(plan, name=text("name", plan.name, "The title"), kinds=kinds, map=board_map)
