"""Where a piece can go on a map, and at what cost. Cells and places both go by their names."""

import heapq
from collections.abc import Iterable, Mapping
from itertools import pairwise

from pnpkit.mechanics.boards.plans import Cell, CellMap, MapKind, PlaceMap
from pnpkit.sources.values import as_number

# For each cell or place that a piece can stand on, the cost of each step from it.
Routes = dict[str, dict[str, float]]


def routes_of(board_map: CellMap | PlaceMap, kinds: Mapping[str, MapKind]) -> Routes:
    return _between_cells(board_map, kinds) if isinstance(board_map, CellMap) else _between_places(board_map, kinds)


def distances(routes: Routes, start: str) -> dict[str, float]:
    """The least cost of getting to all that can be reached."""
    settled: dict[str, float] = {}
    pending = [(0.0, start)]
    while pending:
        cost, name = heapq.heappop(pending)
        if name not in settled:
            settled[name] = cost
            for other, step in routes.get(name, {}).items():
                heapq.heappush(pending, (cost + step, other))
    return settled


def regions(routes: Routes) -> list[list[str]]:
    """The parts that no step joins in either direction, the largest first, each in the map's order."""
    both_ways = {name: dict(steps) for name, steps in routes.items()}
    for name, steps in routes.items():
        for other in steps:
            both_ways[other][name] = 0
    firsts: dict[str, str] = {}
    members: dict[str, list[str]] = {}
    for name in routes:
        if name not in firsts:
            firsts |= dict.fromkeys(distances(both_ways, name), name)
        members.setdefault(firsts[name], []).append(name)
    return sorted(members.values(), key=len, reverse=True)


def _between_cells(cell_map: CellMap, kinds: Mapping[str, MapKind]) -> Routes:
    """A step along a road costs 1, whatever it crosses."""
    lattice, cells = cell_map.lattice, cell_map.cells
    costs = {
        spot: _cost(cell, kinds) for spot, cell in cells.items() if not any(kinds[code].blocked for code in cell.codes)
    }
    walls = {
        frozenset((spot, lattice.beyond(spot)[side]))
        for river in cell_map.rivers
        if river.blocked
        for spot, side in river.sides
    }
    routes: Routes = {
        cells[spot].name: {
            cells[other].name: costs[other]
            for other in lattice.neighbours(spot)
            if other in costs and frozenset((spot, other)) not in walls
        }
        for spot in costs
    }
    for road in cell_map.roads:
        for first, second in pairwise(cells[spot].name for spot in road.cells):
            _join(routes, [(first, second), (second, first)], 1)
    return routes


def _cost(cell: Cell, kinds: Mapping[str, MapKind]) -> float:
    """That of its topmost kind that has one."""
    return next((cost for code in reversed(cell.codes) if (cost := kinds[code].cost) is not None), 1)


def _between_places(place_map: PlaceMap, kinds: Mapping[str, MapKind]) -> Routes:
    routes: Routes = {name: {} for name in place_map.places}
    for link in place_map.links:
        costs = as_number(link.cost or ""), kinds[link.code].cost if link.code else None, 1
        steps = [(link.start, link.end)] if link.one_way else [(link.start, link.end), (link.end, link.start)]
        _join(routes, steps, next(cost for cost in costs if cost is not None))
    return routes


def _join(routes: Routes, steps: Iterable[tuple[str, str]], cost: float) -> None:
    for start, end in steps:
        onward = routes.setdefault(start, {})
        onward[end] = min(cost, onward.get(end, cost))
