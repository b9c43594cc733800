"""A colour that should be mostly good, or mostly bad, has such a symbol on more than half of its tiles."""

from collections.abc import Iterator

from pnpkit.model.game import Game
from pnpkit.problems import Problem, counted, warning


def check(game: Game) -> Iterator[Problem]:
    track = game.track
    if track is None:
        return
    for colour, kind in track.mostly.items():
        symbols = [track.symbol_at(tile.number) for tile in track.tiles if tile.colour == colour]
        found = sum(symbol is not None and symbol.kind == kind for symbol in symbols)
        if symbols and 2 * found <= len(symbols):
            message = f"{colour} should be mostly {kind}, but is {kind} on {found} of {counted(len(symbols), 'tile')}"
            hint = f"put a {kind} symbol on {len(symbols) // 2 + 1 - found} more of them"
            yield warning("mostly", kind.where, message, hint)
