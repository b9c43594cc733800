"""The boards, as templates and rules see them."""

from collections import Counter
from typing import Any

from pnpkit.drawing.paths import Box
from pnpkit.mechanics.boards.plans import BoardPlan, CellMap, MapKind, Place, PlaceMap, used_codes
from pnpkit.templating.expressions.facts import identifier
from pnpkit.templating.expressions.values import field_value

_NO_KIND = dict.fromkeys(("code", "name", "fill", "icon", "text", "colour", "cost", "blocked", "count"), "")


def board_facts(plan: BoardPlan) -> dict[str, Any]:
    frame, board_map = plan.frame, plan.map
    totals = Counter(used_codes(board_map) if board_map else ())
    kinds = {code: _kind(kind, totals[code]) for code, kind in plan.kinds.items()}
    places = board_map.places.values() if isinstance(board_map, PlaceMap) else ()
    links = board_map.links if isinstance(board_map, PlaceMap) else ()
    return {
        "id": plan.id,
        "name": field_value(plan.name),
        "width": frame.size.width,
        "height": frame.size.height,
        "image": plan.image or "",
        "scale": frame.scale,
        "boxes": {
            "map": _box(frame.map if board_map else None),
            "title": _box(frame.title),
            "legend": _box(frame.legend),
        },
        "kinds": kinds,
        "cells": _cells(board_map, kinds) if isinstance(board_map, CellMap) else [],
        "places": [_place(place, kinds) for place in places],
        "links": [
            {
                "from": link.start,
                "to": link.end,
                "cost": field_value(link.cost or ""),
                "kind": kinds.get(link.code, _NO_KIND),
            }
            for link in links
        ],
    }


def _box(box: Box | None) -> dict[str, float] | str:
    return box._asdict() if box else ""


def _kind(kind: MapKind, count: int) -> dict[str, Any]:
    return {
        "code": kind.code,
        "name": field_value(kind.name),
        "fill": kind.fill or "",
        "icon": kind.icon or "",
        "text": field_value(kind.text or ""),
        "colour": kind.colour or "",
        "cost": 1 if kind.cost is None else kind.cost,
        "blocked": kind.blocked,
        "count": count,
    }


def _cells(cell_map: CellMap, kinds: dict[str, Any]) -> list[dict[str, Any]]:
    return [
        {
            "name": cell.name,
            "column": spot.column + 1,
            "row": spot.row + 1,
            "label": field_value(cell.label) if cell.label else "",
            "kind": kinds[cell.codes[0]],
            "kinds": [kinds[code] for code in cell.codes],
        }
        for spot, cell in cell_map.cells.items()
    ]


def _place(place: Place, kinds: dict[str, Any]) -> dict[str, Any]:
    fields = {identifier(key): field_value(value) for key, value in place.fields.items()}
    kind = kinds.get(place.code, _NO_KIND)
    return fields | {"id": place.id, "name": field_value(place.name), "x": place.x, "y": place.y, "kind": kind}
