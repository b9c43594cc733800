"""Read each board of `boards`."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from pnpkit import units
from pnpkit.drawing.paths import Box
from pnpkit.mechanics.boards.cells import read_cell_map
from pnpkit.mechanics.boards.frames import framed_cells, framed_places
from pnpkit.mechanics.boards.kinds import read_kinds
from pnpkit.mechanics.boards.places import read_place_map
from pnpkit.mechanics.boards.plans import BoardPlan, CellMap, Fairness, Frame, MapKind, PlaceMap, named_lines
from pnpkit.problems import GameError, Problem, Where, has_errors, refusal, warning
from pnpkit.sources.values import Scalar, where_of

_CELLS, _MAPS = ("hexes", "squares"), ("hexes", "squares", "places")
# The keys that mean something only beside one of some others.
_NEEDS = {
    **dict.fromkeys(("top", "offset"), ("hexes",)),
    "diagonals": ("squares",),
    **dict.fromkeys(("cell", "coordinates", "labels", "roads", "rivers"), _CELLS),
    **dict.fromkeys(("links", "fit", "origin"), ("places",)),
    **dict.fromkeys(("kinds", "cell_template", "legend", "title", "margin", "connected", "fair"), _MAPS),
}
_KIND_NEEDS = {**dict.fromkeys(("shape", "size", "dashed"), ("places",)), "blocked": _CELLS}


def read_plans(section: Any, problems: list[Problem]) -> dict[str, BoardPlan]:
    """A board that can't be drawn is reported and left out."""
    plans: dict[str, BoardPlan] = {}
    is_validated = not has_errors(problems)
    for key, keys in section.items():
        where = where_of(key, keys.where)
        try:
            _require_a_file_name(key, plans, where)
            if _has_what_it_needs(key, keys, where, is_validated=is_validated):
                problems.extend(_idle_keys(keys))
                plans[str(key)] = _plan(str(key), keys, where, problems, is_validated=is_validated)
        except GameError as failure:
            problems.extend(failure.problems)
    return plans


def _require_a_file_name(key: str, earlier: Mapping[str, BoardPlan], where: Where) -> None:
    if not re.fullmatch(r"[\w-]{1,60}", key) or re.fullmatch(r"(.*-)?poster", key.lower()):
        hint = "use letters, digits, - and _, with no 'poster' at the end; 'name:' sets what prints"
        raise refusal("value", where, f"the id '{key}' can't name a board's files", hint)
    if key.casefold() in map(str.casefold, earlier):
        raise refusal("value", where, f"the id '{key}' differs from another only in its capitals", "rename it")


def _has_what_it_needs(key: str, keys: Any, where: Where, *, is_validated: bool) -> bool:
    """A key that is missing because it was wrong has been reported already."""
    maps = [name for name in _MAPS if name in keys]
    if len(maps) > 1:
        raise refusal("value", where, f"'{key}' has both {' and '.join(maps)}", "keep one, or make two boards")
    if maps and keys[maps[0]]:
        return True
    if not maps and "size" in keys and ("template" in keys or "image" in keys):
        return True
    if not is_validated:
        return False
    if maps:
        raise refusal("empty", where, f"'{key}' has no {maps[0]}", "add some")
    if "template" in keys or "image" in keys:
        raise refusal("missing-key", where, f"'{key}' has no 'size'", "add 'size:', such as 420x297 or a3")
    hint = "give it 'hexes', 'squares' or 'places', or else a 'size' and a 'template' or 'image'"
    raise refusal("missing-key", where, f"'{key}' has nothing to draw", hint)


def _idle_keys(keys: Any) -> Iterator[Problem]:
    given = [(key, keys[key], needed) for key, needed in _NEEDS.items() if key in keys]
    for kind in keys.get("kinds", {}).values():
        given += [(key, kind[key], needed) for key, needed in _KIND_NEEDS.items() if key in kind]
    for key, value, needed in given:
        if not any(other in keys for other in needed):
            yield warning("idle-key", value.where, f"'{key}' does nothing without {' or '.join(needed)}", "remove it")


def _plan(key: str, keys: Any, where: Where, problems: list[Problem], *, is_validated: bool) -> BoardPlan:
    before = len(problems)
    board_map, kinds, frame = _map(keys, problems)
    return BoardPlan(
        id=key,
        name=keys.get("name", Scalar(key[:1].upper() + key[1:].replace("_", " ").replace("-", " "), where)),
        template=keys.get("template", Scalar("board-map", where)),
        image=keys.get("image"),
        frame=frame,
        map=board_map,
        kinds=kinds,
        cell_template=keys.get("cell_template"),
        connected=bool(keys.get("connected", True)),
        fair=tuple(
            Fairness(tuple(rule["starts"]), tuple(rule["goals"]), int(rule.get("within", 0)))
            for rule in keys.get("fair", ())
        ),
        whole=is_validated and not has_errors(problems[before:]),
        where=where,
    )


def _map(keys: Any, problems: list[Problem]) -> tuple[CellMap | PlaceMap | None, dict[str, MapKind], Frame]:
    kinds = read_kinds(keys.get("kinds", {}))
    if "places" in keys:
        place_map, kinds = read_place_map(keys, kinds, problems)
        place_map, frame = framed_places(place_map, keys, len(kinds), problems)
        return place_map, kinds, frame
    if any(name in keys for name in _CELLS):
        cell_map, kinds = read_cell_map(keys, kinds, problems)
        named = [kind for kind in kinds.values() if kind.name]
        cell_map, frame = framed_cells(cell_map, keys, len(named) + len(named_lines(cell_map)))
        return cell_map, kinds, frame
    size = units.card_size(keys["size"])
    return None, {}, Frame(size, Box(0, 0, *size))
