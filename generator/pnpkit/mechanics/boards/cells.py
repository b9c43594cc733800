"""Read a map of hexes or squares, with its labels, roads and rivers."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from pnpkit import limits, units
from pnpkit.mechanics.boards.kinds import with_fills, with_used
from pnpkit.mechanics.boards.lattice import Lattice, Spot
from pnpkit.mechanics.boards.plans import Cell, CellMap, MapKind, MapLine
from pnpkit.mechanics.boards.routes import Routes, regions
from pnpkit.problems import GameError, Problem, Where, excerpt, refusal, warning
from pnpkit.sources.tables.grid import column_name
from pnpkit.sources.values import Scalar, where_of

_USUAL_CELL_MM = 25
# Keeps a corner that two cells work out a hair apart from rounding two ways.
_NUDGE = 3.1e-7
_HOLES = ("", "-", "_")


def read_cell_map(
    keys: Any, kinds: Mapping[str, MapKind], problems: list[Problem]
) -> tuple[CellMap, dict[str, MapKind]]:
    """Raises GameError if there is no map to draw."""
    is_hexes = "hexes" in keys
    rows = keys["hexes" if is_hexes else "squares"]
    lattice = Lattice(
        shape=str(keys.get("top", "flat")) if is_hexes else "square",
        width=units.length(keys["cell"]) if "cell" in keys else _USUAL_CELL_MM,
        shifted=int(keys.get("offset", "even") == "even"),
        diagonals=bool(keys.get("diagonals")),
    )
    style = keys.get("coordinates")
    texts = _texts(rows, kinds)
    names = _names(texts, letters=style == "letters" or (style != "numbers" and not is_hexes))
    contents = {spot: _content(text, kinds) for spot, text in texts.items()}
    cells = {
        spot: Cell(names[spot], tuple(map(str, codes)), label, texts[spot].where)
        for spot, (codes, label) in contents.items()
    }
    kinds = with_used(kinds, [code for codes, _ in contents.values() for code in codes], problems, lettered=True)
    overlays = {code for cell in cells.values() for code in cell.codes[1:]} - {cell.codes[0] for cell in cells.values()}
    plain = CellMap(lattice, cells, shows_coordinates=style != "none")
    return _with_features(plain, keys, problems), kinds if "image" in keys else with_fills(kinds, overlays)


def spots_by_name(cells: Collection[Spot]) -> dict[str, Spot]:
    """A cell answers to both 0302 and C2, which is its address in the spreadsheet."""
    return {name: spot for letters in (False, True) for spot, name in _names(cells, letters=letters).items()}


def _names(spots: Collection[Spot], *, letters: bool) -> dict[Spot, str]:
    if letters:
        return {spot: f"{column_name(spot.column)}{spot.row + 1}" for spot in spots}
    digits = max(2, len(str(max(map(max, spots)) + 1)))
    return {spot: f"{spot.column + 1:0{digits}}{spot.row + 1:0{digits}}" for spot in spots}


def _texts(rows: Any, kinds: Mapping[str, MapKind]) -> dict[Spot, Scalar]:
    """Rows with no spaces in any have a letter for each cell, unless a whole row is a kind."""
    is_packed = all(isinstance(row, str) and len(row.split()) <= 1 and row.strip() not in kinds for row in rows)
    texts = {}
    for down, row in enumerate(rows):
        if isinstance(row, Scalar):
            row = [Scalar(text.strip(), row.where) for text in (list(row) if is_packed else row.split())]
        for across, text in enumerate(row):
            if text in kinds or text not in _HOLES:
                texts[Spot(across, down)] = text
        if len(texts) > limits.MAP_CELLS:
            raise refusal(
                "limit", rows.where, f"the map has more than the limit of {limits.MAP_CELLS:,} cells", "split it"
            )
    if not texts:
        raise refusal("empty", rows.where, "the map has no cells", "type a code, such as F, in each cell")
    return texts


def _content(text: Scalar, kinds: Mapping[str, MapKind]) -> tuple[list[Scalar], Scalar | None]:
    """`F+T: Oakwood` is the kind T on the kind F, with a label."""
    if text in kinds:
        return [text], None
    written, _, label = (part.strip() for part in text.partition(":"))
    codes = [written] if written in kinds else [code.strip() for code in written.split("+")]
    if not all(codes):
        return [text], None
    return [Scalar(code, text.where) for code in codes], Scalar(label, text.where) if label else None


def _with_features(plain: CellMap, keys: Any, problems: list[Problem]) -> CellMap:
    spots, cells = spots_by_name(plain.cells), dict(plain.cells)
    for name, label in keys.get("labels", {}).items():
        try:
            spot = _spot(Scalar(name, where_of(name, label.where)), spots, plain)
            cells[spot] = cells[spot]._replace(label=label)
        except GameError as failure:
            problems.extend(failure.problems)
    lines: dict[str, list[MapLine]] = {"roads": [], "rivers": []}
    for key, kept in lines.items():
        for line in keys.get(key, ()):
            words = [Scalar(word, text.where) for text in line["along"] for word in re.findall(r"[^\s,]+", text)]
            try:
                if key == "roads":
                    kept.append(_line(line, cells=tuple(_road(words, spots, plain, line))))
                else:
                    kept.append(_line(line, sides=tuple(_river(words, spots, plain))))
                    problems.extend(_gaps(kept[-1], plain, line.where))
            except GameError as failure:
                problems.extend(failure.problems)
    return replace(plain, cells=cells, roads=tuple(lines["roads"]), rivers=tuple(lines["rivers"]))


def _line(keys: Any, cells: tuple[Spot, ...] = (), sides: tuple[tuple[Spot, int], ...] = ()) -> MapLine:
    width = units.length(keys["width"]) if "width" in keys else None
    dashed, blocked = bool(keys.get("dashed")), bool(keys.get("blocked"))
    return MapLine(cells, sides, keys.get("name"), keys.get("colour"), width, dashed, blocked)


def _spot(name: Scalar, spots: Mapping[str, Spot], plain: CellMap) -> Spot:
    if name.upper() not in spots:
        names = [cell.name for cell in plain.cells.values()]
        hint = f"give its column and then its row; the cells run from {names[0]} to {names[-1]}"
        raise refusal("unknown-name", name.where, f"the map has no cell '{excerpt(name)}'", hint)
    return spots[name.upper()]


def _road(words: Sequence[Scalar], spots: Mapping[str, Spot], plain: CellMap, line: Any) -> list[Spot]:
    """It runs straight from each cell that is named to the next."""
    cells = [_spot(word, spots, plain) for word in words[:1]]
    for word in words[1:]:
        stretch = list(plain.lattice.walk(cells[-1], _spot(word, spots, plain), plain.cells))
        if not all(spot in plain.cells for spot in stretch):
            message = f"the road leaves the map between {plain.cells[cells[-1]].name} and {word}"
            raise refusal("value", word.where, message, "name a cell between them for it to go through")
        cells += stretch
    if len(cells) < 2:
        raise refusal("value", line.where, "a road needs two cells or more", "write it like '- 0101 0302 0504'")
    return cells


def _river(words: Sequence[Scalar], spots: Mapping[str, Spot], plain: CellMap) -> Iterator[tuple[Spot, int]]:
    sides = plain.lattice.sides
    hint = f"after each cell, name its sides that the river runs along, from {', '.join(sides)}"
    spot = None
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if not word.isalpha():
            spot = _spot(word, spots, plain)
            if not following.isalpha():
                raise refusal("value", word.where, f"the river names no side of {word}", hint)
        elif spot is None or word.upper() not in sides:
            raise refusal("value", word.where, f"'{excerpt(word)}' is not a side of a cell here", hint)
        else:
            yield spot, sides.index(word.upper())


def _gaps(river: MapLine, plain: CellMap, where: Where) -> Iterator[Problem]:
    corners: Routes = {}
    sides = {}
    for spot, side in river.sides:
        start, end = (f"{x + _NUDGE:z.2f} {y + _NUDGE:z.2f}" for x, y in plain.lattice.side(spot, side))
        corners.setdefault(start, {})[end] = 1
        corners.setdefault(end, {})
        sides[start] = sides[end] = f"{plain.cells[spot].name} {plain.lattice.sides[side]}"
    for stretch in regions(corners)[1:]:
        message = f"the river has a gap: {sides[stretch[0]]} is not joined to the rest of it"
        yield warning("value", where, message, "add the sides between, or list it as two rivers")
