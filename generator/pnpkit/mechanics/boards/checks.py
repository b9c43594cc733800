"""A map has the totals that its designer expects, hangs together, and is fair."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from pnpkit.mechanics.boards.cells import spots_by_name
from pnpkit.mechanics.boards.plans import BoardPlan, CellMap, Fairness, PlaceMap, used_codes
from pnpkit.mechanics.boards.routes import Routes, distances, regions, routes_of
from pnpkit.problems import Problem, Where, error, excerpt, suggest, warning
from pnpkit.sources.values import Scalar

_MOST_NAMED = 6
_MOST_STARTS = 24


def check(plan: BoardPlan) -> Iterator[Problem]:
    if plan.map is None or not plan.whole:
        return
    yield from _totals(plan, plan.map)
    routes = routes_of(plan.map, plan.kinds)
    if plan.connected:
        yield from _unreachable(plan.map, routes)
    for rule in plan.fair:
        yield from _unfair(plan, plan.map, routes, rule)


def _totals(plan: BoardPlan, board_map: CellMap | PlaceMap) -> Iterator[Problem]:
    totals = Counter(used_codes(board_map))
    for code, kind in plan.kinds.items():
        if kind.expect and int(kind.expect) != totals[code]:
            has = f"{totals[code]:,} of '{excerpt(kind.name)}'"
            message = f"the board '{plan.id}' has {has}, but expects {int(kind.expect):,}"
            hint = "look for a wrong code; if the map is right, run 'pnpkit check --fix'"
            yield error("expect", kind.expect.where, message, hint, fix=str(totals[code]))


def _unreachable(board_map: CellMap | PlaceMap, routes: Routes) -> Iterator[Problem]:
    if isinstance(board_map, CellMap):
        wheres: Mapping[str, Where] = {cell.name: cell.where for cell in board_map.cells.values()}
        remedy = "open a way or add a road"
    elif board_map.links:
        wheres, remedy = {key: place.where for key, place in board_map.places.items()}, "add a link"
    else:
        return
    hint = f"{remedy} or, if that is meant, give the board 'connected: false'"
    main, *cut_off = regions(routes) or [[]]
    for region in cut_off:
        yield warning(
            "unreachable", wheres[region[0]], f"{_listed(region)} can't be reached from the rest of the map", hint
        )
    if isinstance(board_map, PlaceMap) and any(link.one_way for link in board_map.links):
        # The first place of the table stands for the start, from which one-way links must still lead everywhere.
        reached = distances(routes, main[0])
        if missed := [name for name in main if name not in reached]:
            message = f"the one-way links give no way from {_listed(main[:1])} to {_listed(missed)}"
            yield warning("unreachable", wheres[missed[0]], message, hint)


def _unfair(plan: BoardPlan, board_map: CellMap | PlaceMap, routes: Routes, rule: Fairness) -> Iterator[Problem]:
    meant = {word: _meant(word, board_map) for word in (*rule.starts, *rule.goals)}
    if unknown := [word for word, names in meant.items() if not names]:
        for word in unknown:
            message = f"the map has no kind, cell or place '{excerpt(word)}'"
            yield error("unknown-name", word.where, message, suggest(word, used_codes(board_map) or routes))
        return
    starts = list(dict.fromkeys(name for word in rule.starts for name in meant[word]))
    if not 2 <= len(starts) <= _MOST_STARTS:
        message = f"'fair' compares from 2 to {_MOST_STARTS} starts, and this gives {len(starts):,}"
        yield error("value", rule.starts[0].where if rule.starts else plan.where, message, "name each player's start")
        return
    reach = {start: distances(routes, start) for start in starts}
    for goal in rule.goals:
        # Starts may be their own goals, and then each is measured to its nearest rival.
        nearest = {
            start: min((reach[start].get(name, math.inf) for name in meant[goal] if name != start), default=0)
            for start in starts
        }
        if max(nearest.values()) == math.inf or max(nearest.values()) - min(nearest.values()) > rule.within + 1e-9:
            ways = ", ".join(
                f"{'no way' if cost == math.inf else f'{cost:g}'} from {_start_named(start, plan, board_map)}"
                for start, cost in nearest.items()
            )
            name = plan.kinds[goal].name if goal in plan.kinds else goal
            message = f"the starts are not equally near to '{excerpt(name)}': {ways}"
            yield error("unfair", goal.where, message, "move a start or a goal, or allow a difference with 'within'")


def _start_named(start: str, plan: BoardPlan, board_map: CellMap | PlaceMap) -> str:
    """With its label, or a kind that no other cell has, since a map may print no coordinates."""
    if isinstance(board_map, PlaceMap):
        return start
    [cell] = (cell for cell in board_map.cells.values() if cell.name == start)
    totals = Counter(used_codes(board_map))
    name = cell.label or next((plan.kinds[code].name for code in cell.codes if totals[code] == 1), "")
    return f"{start} ({excerpt(name)})" if name else start


def _meant(word: Scalar, board_map: CellMap | PlaceMap) -> list[str]:
    """The names of the cells or places of this kind, or else of the one that is called so."""
    if isinstance(board_map, PlaceMap):
        places = board_map.places.values()
        return [place.id for place in places if place.code == word] or [
            place.id for place in places if word in (place.id, place.name.source or place.name)
        ]
    cells = board_map.cells
    if of_kind := [cell.name for cell in cells.values() if word in cell.codes]:
        return of_kind
    if spot := spots_by_name(cells).get(word.upper()):
        return [cells[spot].name]
    return [cell.name for cell in cells.values() if cell.label and word == (cell.label.source or cell.label)]


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(f"'{excerpt(name)}'" for name in names[:_MOST_NAMED]) + more
