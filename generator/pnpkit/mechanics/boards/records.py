"""What a manifest records of each map, so that `diff` can name the cells and places that changed."""

from collections.abc import Iterator

from pnpkit.mechanics.boards.lattice import Spot
from pnpkit.mechanics.boards.plans import CellMap, PlaceMap
from pnpkit.sources.values import untranslated


def cell_records(cell_map: CellMap) -> Iterator[tuple[str, str]]:
    lines: dict[Spot, list[str]] = {}
    for road in cell_map.roads:
        for spot, following in zip(road.cells, road.cells[1:], strict=False):
            lines.setdefault(spot, []).append(f"road to {cell_map.cells[following].name}")
    for river in cell_map.rivers:
        for spot, side in river.sides:
            lines.setdefault(spot, []).append(f"river {cell_map.lattice.sides[side]}")
    for spot, cell in cell_map.cells.items():
        text = "+".join(cell.codes) + (f": {untranslated(cell.label)}" if cell.label else "")
        yield cell.name, ", ".join([text, *lines.get(spot, ())])


def place_records(place_map: PlaceMap) -> Iterator[tuple[str, str]]:
    for key, place in place_map.places.items():
        name = untranslated(place.name)
        words = [name if name != key else "", place.code, place.colour, f"at {place.x:.1f}, {place.y:.1f}"]
        yield key, " ".join(filter(None, words))
    for link in place_map.links:
        words = [
            "one-way" if link.one_way else "",
            link.colour,
            link.code or "link",
            link.cost and f"costing {link.cost}",
        ]
        yield link.id, " ".join(filter(None, words))
