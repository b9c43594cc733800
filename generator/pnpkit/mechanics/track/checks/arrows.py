"""Every arrow has a target, and no arrows lead round in a loop."""

from collections.abc import Iterator, Mapping

from pnpkit.mechanics.track.track import Track
from pnpkit.model.game import Game
from pnpkit.problems import Problem, error, excerpt


def check(game: Game, track: Track) -> Iterator[Problem]:
    targets = arrow_targets(track)
    for tile in track.tiles:
        symbol = track.symbol_at(tile.number)
        if symbol and symbol.move and tile.number not in targets:
            along = symbol.move in ("next", "previous")
            lacking = f"{symbol.move} {excerpt(tile.colour)} tile" if along else f"tile {symbol.move} it"
            message = f"the {symbol.id} arrow on tile {tile.number} leads nowhere: there is no {lacking}"
            yield error("arrow", tile.where, message, "move the arrow, or remove it")
    for loop in loops(targets):
        message = "arrows lead round in a loop: " + " → ".join(map(str, [*loop, loop[0]]))
        yield error("loop", track.tile(loop[0]).where, message, "move or remove one of these arrows")


def arrow_targets(track: Track) -> dict[int, int]:
    """Where each arrow leads, by its tile's number."""
    return {tile.number: target for tile in track.tiles if (target := track.target(tile.number)) is not None}


def loops(targets: Mapping[int, int]) -> Iterator[list[int]]:
    """Each loop once, from its lowest tile."""
    seen: set[int] = set()
    for number in targets:
        path: list[int] = []
        while number in targets and number not in seen:
            seen.add(number)
            path.append(number)
            number = targets[number]
        if number in path:
            loop = path[path.index(number) :]
            lowest = loop.index(min(loop))
            yield loop[lowest:] + loop[:lowest]
