"""The board has one finish, which is last and has the required colour."""

from collections.abc import Iterator

from pnpkit.mechanics.track.track import FINISH, Track, tile_colours
from pnpkit.model.game import Game
from pnpkit.problems import Problem, error, excerpt


def check(game: Game, track: Track) -> Iterator[Problem]:
    *others, last = track.tiles
    for tile in others:
        if tile.symbol == FINISH:
            message = f"tile {tile.number} is a finish, but the last tile is {last.number}"
            yield error("finish", tile.where, message, "only the last tile is the finish: remove this one's symbol")
    hint = f"write '{track.finish or last.colour} {FINISH}'"
    if last.symbol != FINISH:
        yield error("finish", last.where, f"the last tile, {last.number}, is not the finish", hint)
    if track.finish and last.colour != track.finish and track.finish in tile_colours(game, track):
        yield error("finish", last.where, f"the finish is {excerpt(last.colour)}, but must be {track.finish}", hint)
