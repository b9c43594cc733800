"""Read a map of places and the links between them."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from msgspec.structs import replace

from pnpkit import limits, units
from pnpkit.mechanics.boards.kinds import with_fills, with_used
from pnpkit.mechanics.boards.plans import Link, MapKind, Place, PlaceMap
from pnpkit.problems import GameError, Problem, excerpt, refusal, suggest, warning
from pnpkit.sources.values import Fields, Scalar, as_number, readable
from pnpkit.templating.expressions.values import truth

SIDES = ("S", "N", "E", "W", "SE", "SW", "NE", "NW")

_LATITUDE, _LONGITUDE = ("latitude", "lat"), ("longitude", "lon", "lng", "long")
_ONE_WAY, _COLOUR = ("one_way", "one way", "one-way", "oneway"), ("colour", "color")
_LINK_COLUMNS = ("from", "to", "cost", "kind", "bend", "note", "notes", *_ONE_WAY, *_COLOUR)


def is_on_the_globe(rows: Sequence[Fields]) -> bool:
    return bool(rows) and "x" not in rows[0] and any(key in rows[0] for key in _LATITUDE)


def read_place_map(
    keys: Any, kinds: Mapping[str, MapKind], problems: list[Problem]
) -> tuple[PlaceMap, dict[str, MapKind]]:
    """Its places are where their table says, in whatever unit. Raises GameError if there is no map to draw."""
    place_rows, link_rows = keys["places"], keys.get("links", [])
    if max(len(place_rows), len(link_rows)) > limits.MAP_PLACES:
        message = f"the map has more than the limit of {limits.MAP_PLACES:,} places or links"
        raise refusal("limit", place_rows.where, message, "split it")
    on_globe = is_on_the_globe(place_rows)
    _require(place_rows, ("name",) if on_globe else ("name", "x", "y"), "places")
    _require(link_rows, ("from", "to"), "links")
    places: dict[str, Place] = {}
    for row in place_rows:
        try:
            place = _place(row, keys, places, on_globe=on_globe)
            places[place.id] = place
        except GameError as failure:
            problems.extend(failure.problems)
    if len(places) < len(place_rows):
        raise GameError([])
    links = _links(link_rows, places, problems)
    used = [code for row in (*place_rows, *link_rows) if (code := _cell(row, "kind"))]
    kinds = with_fills(with_used(kinds, used, problems))
    return PlaceMap(_flattened(places) if on_globe else places, tuple(links)), kinds


def _require(rows: Sequence[Fields], columns: Sequence[str], what: str) -> None:
    for column in columns:
        if rows and not any(column in row for row in rows):
            hint = f"give the table the columns {', '.join(columns)}; it has {excerpt(', '.join(rows[0]), 80)}"
            raise refusal("missing-key", rows[0].where, f"the {what} have no '{column}'", hint)


def _cell(row: Fields, *columns: str) -> Scalar | None:
    value = next((row[column] for column in columns if row.get(column)), None)
    return value if value is None or isinstance(value, Scalar) else Scalar(readable(value), value.where)


def _needed(row: Fields, *columns: str) -> Scalar:
    if text := _cell(row, *columns):
        return text
    raise refusal("missing-key", row.where, f"this row has no '{columns[0]}'", "fill it in")


def _number(text: Scalar, *, is_length: bool, of: float | None = None) -> float:
    written = text.replace(",", ".")
    try:
        number = units.length(written, of=of) if is_length else float(written)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        hint = "write it in mm, such as 120; for other units, give the board 'fit: true'" if is_length else "write one"
        raise refusal("value", text.where, f"'{excerpt(text)}' is not a {'length' if is_length else 'number'}", hint)
    return number


def _place(row: Fields, keys: Any, earlier: Mapping[str, Place], *, on_globe: bool) -> Place:
    key = _cell(row, "id") or _needed(row, "name")
    if key in earlier:
        message = f"'{excerpt(key)}' is a place already, on line {earlier[key].where.line}"
        raise refusal("value", row.where, message, "rename one, or give each its own 'id'")
    if on_globe:
        x, y = (_number(_needed(row, *columns), is_length=False) for columns in (_LONGITUDE, _LATITUDE))
    else:
        whole = units.card_size(keys["size"]) if "size" in keys else (None, None)
        in_mm = not keys.get("fit")
        x, y = (_number(_needed(row, axis), is_length=in_mm, of=of) for axis, of in zip("xy", whole, strict=True))
    side = _cell(row, "side")
    if side and side.upper() not in SIDES:
        raise refusal("value", side.where, f"'{excerpt(side)}' is not a side", f"choose from: {', '.join(SIDES)}")
    name, code = _cell(row, "name") or Scalar("", row.where), str(_cell(row, "kind") or "")
    return Place(str(key), name, x, y, code, (side or "").upper(), _cell(row, *_COLOUR), row, row.where)


def _flattened(places: Mapping[str, Place]) -> dict[str, Place]:
    """Degrees of longitude are shorter away from the equator, and north is up."""
    latitudes = [place.y for place in places.values()]
    squeeze = math.cos(math.radians((min(latitudes) + max(latitudes)) / 2))
    return {key: replace(place, x=place.x * squeeze, y=-place.y) for key, place in places.items()}


def _links(rows: Sequence[Fields], places: Mapping[str, Place], problems: list[Problem]) -> list[Link]:
    first_uses = {column: row.where for row in reversed(rows) for column in row if row[column]}
    for column, where in first_uses.items():
        if column not in _LINK_COLUMNS:
            hint = "a link takes from, to, cost, kind, colour, one_way and bend; call any other column 'notes'"
            problems.append(warning("idle-key", where, f"the links' column '{excerpt(column)}' is not used", hint))
    names = Counter(place.name for place in places.values())
    ids = {str(place.name): key for key, place in places.items() if names[place.name] == 1} | {
        key: key for key in places
    }
    links = []
    between: Counter[frozenset[str]] = Counter()
    for row in rows:
        try:
            link = _link(row, ids)
        except GameError as failure:
            problems.extend(failure.problems)
            continue
        ends = frozenset((link.start, link.end))
        between[ends] += 1
        links.append(link if between[ends] == 1 else replace(link, id=f"{link.id} ({between[ends]})"))
    return links


def _link(row: Fields, ids: Mapping[str, str]) -> Link:
    names = _needed(row, "from"), _needed(row, "to")
    for name in names:
        if name not in ids:
            close = get_close_matches(name, ids, n=1)
            hint = f"did you mean '{close[0]}'?" if close else suggest(name, ids)
            raise refusal("unknown-name", name.where, f"there is no place '{excerpt(name)}'", hint)
    start, end = (ids[name] for name in names)
    if start == end:
        raise refusal("value", row.where, f"this links '{excerpt(start)}' to itself", "change one end, or delete it")
    cost, bend = _cell(row, "cost"), _cell(row, "bend")
    if cost and (as_number(cost) or 0) < 0:
        raise refusal("value", cost.where, f"a link can't cost {cost}", "write 0 or more")
    one_way = _cell(row, *_ONE_WAY) or ""
    return Link(
        id=f"{start} – {end}",
        start=start,
        end=end,
        cost=cost,
        code=str(_cell(row, "kind") or ""),
        colour=_cell(row, *_COLOUR),
        one_way=truth(one_way) and one_way.lower() not in ("0", "n"),
        bend=_number(bend, is_length=True) if bend else None,
        where=row.where,
    )
