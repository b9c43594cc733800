"""Lay out a new track in the shape of a game's present one, and save it."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from random import Random

import yaml
from msgspec import Struct
from msgspec.structs import replace

from pnpkit.mechanics.track.checks import reach
from pnpkit.mechanics.track.track import Track, TrackTile
from pnpkit.model.game import Game, half_up
from pnpkit.model.load import Loaded
from pnpkit.model.mechanic import data_of
from pnpkit.problems import CallError, GameError, Where, has_errors, refusal
from pnpkit.sources.files import Folder
from pnpkit.tools.bluff.designer.colours import settled, spread
from pnpkit.tools.bluff.designer.symbols import Decorator
from pnpkit.tools.bluff.designer.targets import Targets, distances_refused, targets_of, tile_counts
from pnpkit.tools.fix import YamlFile

# Tries are counted and not timed, so that a seed gives one result on any machine. A long track gets fewer.
_TILES_TO_TRY = 1200
_MOST_TRIES = 30
_SYMBOL_TRIES = 4


class ColourSummary(Struct, frozen=True):
    """One colour of a new board. `distance` is None for a single tile."""

    id: str
    tiles: int
    target: int
    distance: float | None
    good: int
    bad: int


class Design(Struct, frozen=True):
    targets: Targets
    track: Track

    @property
    def rows(self) -> list[list[str]]:
        return [[_text(tile) for tile in row] for _, row in groupby(self.track.tiles, lambda tile: tile.row)]

    @property
    def colours(self) -> list[ColourSummary]:
        track, found = self.track, []
        for key, target in self.targets.distances.items():
            symbols = [track.symbol_at(tile.number) for tile in track.tiles if tile.colour == key]
            kinds, mean = Counter(symbol.kind for symbol in symbols if symbol), track.distance(key)
            found.append(
                ColourSummary(key, len(symbols), target, float(mean) if mean else None, kinds["good"], kinds["bad"])
            )
        return found

    def as_yaml(self) -> str:
        lines = (yaml.safe_dump(row, default_flow_style=True, allow_unicode=True, width=10**9) for row in self.rows)
        return "rows:\n" + "".join(f"  - {line}" for line in lines)


def design_board(loaded: Loaded, seed: int) -> Design:
    """Raises GameError if the game is unreadable or its targets can't be met, and CallError if it has no board."""
    game = loaded.game
    if has_errors(loaded.problems):
        raise GameError(loaded.problems)
    present = data_of(game, Track)
    if present is None:
        raise CallError(f"{game.id} has no board to take the shape and symbols from: add 'board:' to its game.yaml")
    targets, random = targets_of(game, present), Random(seed)
    coloured = False
    for colours in _colourings(targets, random):
        coloured = True
        if track := _with_symbols(game, targets, colours, random):
            return Design(targets, track)
    if not coloured:
        raise distances_refused(targets, "found no board with these distances")
    message = "found no places for the symbols where every arrow has a target, none loop, and the finish is in reach"
    raise refusal("design", present.where, message, "try another seed, or take some arrows off the present board")


def _colourings(targets: Targets, random: Random) -> Iterator[list[str]]:
    """Orders that meet the distances. A present board that meets them is the last resort, however uneven it is."""
    present = _present_order(targets)
    tries = min(max(2, _TILES_TO_TRY // targets.length), _MOST_TRIES)
    try:
        counts = tile_counts(targets)
    except GameError:
        if present is None:
            raise
    else:
        starts = (spread(targets, counts, random) for _ in range(tries))
        yield from filter(None, (settled(targets, start, random) for start in starts))
    if present:
        yield from filter(None, (settled(targets, present, random) for _ in range(1 + tries // 4)))


def _present_order(targets: Targets) -> list[str] | None:
    colours = [tile.colour for tile in targets.track.tiles]
    counts = Counter(colours)
    distances = {key: half_up(targets.track.distance(key) or 0) for key in counts}
    enough = all(targets.demand(counts, kind) <= targets.supply[kind] for kind in ("good", "bad"))
    return colours if enough and distances == targets.distances and colours[-1] == targets.finish else None


def _with_symbols(game: Game, targets: Targets, colours: list[str], random: Random) -> Track | None:
    tiles = (replace(tile, colour=key, symbol=None) for tile, key in zip(targets.track.tiles, colours, strict=True))
    decorator = Decorator(targets, replace(targets.track, tiles=tuple(tiles)))
    tracks = filter(None, (decorator.decorated(random) for _ in range(_SYMBOL_TRIES)))
    return next((track for track in tracks if not any(reach.check(game, track))), None)


def save_board(design: Design, folder: Folder) -> str:
    """Put each new tile in the place of the old one, and give the file's name. No other byte changes."""
    old, name = design.targets.track, design.track.where.file
    texts: dict[Where, str] = {
        tile.where: _text(tile) for tile in design.track.tiles if _text(tile) != _text(old.tile(tile.number))
    }
    edit = YamlFile(folder, name).edited(texts)
    if len(edit.changes) != len(texts) or len({tile.where for tile in old.tiles}) != len(old.tiles):
        message = "these rows can't be replaced by themselves: they use an alias, an escape or an old encoding"
        raise refusal("design", old.where, message, "run without --write, and paste the rows in")
    edit.save()
    return name


def _text(tile: TrackTile) -> str:
    return f"{tile.colour} {tile.symbol}" if tile.symbol else tile.colour
