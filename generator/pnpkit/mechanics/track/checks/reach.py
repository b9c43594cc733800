"""From any tile, some run of cards reaches the finish."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from pnpkit.mechanics.track.checks.arrows import arrow_targets, loops
from pnpkit.mechanics.track.track import START, Track, colours_known
from pnpkit.model.game import Game
from pnpkit.model.queries import printed
from pnpkit.problems import Problem, counted, error


def check(game: Game, track: Track) -> Iterator[Problem]:
    if not colours_known(game, track):
        return
    targets = arrow_targets(track)
    if any(loops(targets)):
        return
    drawn = {card.id for card in printed(game.decks[track.deck])}
    last = track.tiles[-1]
    if not (stranded := _stranded(track, targets, drawn)):
        return
    if last.colour not in drawn:
        message = f"the finish can't be reached: the deck has no {last.colour} card"
        yield error("unreachable", last.where, message, f"give {last.colour} a count above 0")
        return
    furthest = max(stranded)
    place = f"tile {furthest}" if furthest != START else "the start"
    more = f", or from {counted(len(stranded) - 1, 'place')} before it" if len(stranded) > 1 else ""
    hint = "every move from there ends on an arrow that leads back: remove one"
    yield error("unreachable", track.tile(furthest or 1).where, f"the finish can't be reached from {place}{more}", hint)


def _stranded(track: Track, targets: Mapping[int, int], drawn: set[str]) -> set[int]:
    """The places with no way to the finish. A move goes to the next tile of a colour, and follows every arrow."""
    finish = len(track.tiles)
    sources: dict[int, list[int]] = defaultdict(list)
    ahead: dict[str, int] = {}
    for tile in reversed(track.tiles):
        if tile.colour in drawn:
            end = tile.number
            while end in targets and end != finish:
                end = targets[end]
            ahead[tile.colour] = end
        for end in ahead.values():
            sources[end].append(tile.number - 1)
    stranded, waiting = set(range(finish)), [finish]
    while waiting:
        reaching = stranded.intersection(sources[waiting.pop()])
        stranded -= reaching
        waiting += reaching
    return stranded
