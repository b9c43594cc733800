"""A colour that should be mostly good, or mostly bad, has such a symbol on more than half of its tiles."""

from collections.abc import Iterator

from pnpkit.mechanics.track.track import Track
from pnpkit.model.game import Game
from pnpkit.problems import Problem, counted, warning


def check(game: Game, track: Track) -> Iterator[Problem]:
    for colour, kind in track.mostly.items():
        symbols = [track.symbol_at(tile.number) for tile in track.tiles if tile.colour == colour]
        matching = sum(symbol is not None and symbol.kind == kind for symbol in symbols)
        if symbols and 2 * matching <= len(symbols):
            message = (
                f"{colour} should be mostly {kind}, but is {kind} on {matching} of {counted(len(symbols), 'tile')}"
            )
            hint = f"put a {kind} symbol on {len(symbols) // 2 + 1 - matching} more of them"
            yield warning("mostly", kind.where, message, hint)
