"""What a new board must meet, and why it can't when it can't."""

from collections import Counter
from collections.abc import Mapping
from heapq import heapify, heappop, heappush

from msgspec import Struct

from pnpkit.mechanics.track.checks.distances import stated_distance
from pnpkit.mechanics.track.track import FINISH, Track
from pnpkit.model.game import Card, Game, half_up
from pnpkit.model.queries import code_of
from pnpkit.problems import GameError, Where, counted, excerpt, refusal, suggest
from pnpkit.sources.values import where_of


class Targets(Struct, frozen=True):
    """A colour with a distance of 0 has a single tile. `where` is the likeliest distance to be at fault."""

    track: Track
    distances: Mapping[str, int]
    finish: str
    symbols: tuple[str, ...]
    where: Where

    @property
    def length(self) -> int:
        return len(self.track.tiles)

    @property
    def supply(self) -> Counter[str | None]:
        """How many symbols there are of each kind."""
        return Counter(self.track.symbols[symbol].kind for symbol in self.symbols)

    def demand(self, counts: Mapping[str, int], kind: str) -> int:
        """How many symbols of a kind the `mostly` colours need, if they have so many tiles."""
        return sum(counts[key] // 2 + 1 for key, its in self.track.mostly.items() if its == kind and key in counts)


def targets_of(game: Game, track: Track) -> Targets:
    """Raises GameError for a target that names nothing, or that no board could meet."""
    cards = {card.id: card for card in game.decks[track.deck].cards if card.id != track.blank}
    finish = track.finish or track.tiles[-1].colour
    for name in (finish, *track.mostly):
        if name not in cards:
            message = f"the deck '{track.deck}' has no colour '{excerpt(name)}'"
            raise refusal("unknown-name", where_of(name, track.tiles[-1].where), message, suggest(name, cards))
    if not cards[finish].count:
        message = f"no board can be finished: the deck has no {finish} card"
        raise refusal("design", cards[finish].where, message, f"give {finish} a count above 0")
    laid = {tile.colour for tile in track.tiles}
    distances = {key: _distance(card, track) for key, card in cards.items()}
    distances = {key: gap for key, gap in distances.items() if gap or key in laid or cards[key].count}
    changed = (cards[key] for key, gap in distances.items() if gap != half_up(track.distance(key) or 0))
    where = next((card.where_of("distance") for card in changed), track.where)
    return Targets(track, distances, str(finish), _symbols(track), where)


def _distance(card: Card, track: Track) -> int:
    if not (text := code_of(card, "distance")):
        return half_up(track.distance(card.id) or 0)
    stated = stated_distance(card)
    if stated is None or not 0 <= stated < len(track.tiles):
        message = f"{card.id} can't have a distance of {excerpt(text)} on a board of {len(track.tiles):,} tiles"
        hint = "write the mean number of tiles from one of this colour to the next"
        raise refusal("design", card.where_of("distance"), message, hint)
    return stated


def _symbols(track: Track) -> tuple[str, ...]:
    """In a fixed order, so that a seed gives the same board again after it has been saved."""
    marked = [(tile, tile.symbol) for tile in track.tiles if tile.symbol and tile.symbol != FINISH]
    for tile, symbol in marked:
        if symbol not in track.symbols:
            message = f"tile {tile.number} has the unknown symbol '{excerpt(symbol)}'"
            raise refusal("tile", tile.where, message, suggest(symbol, track.symbols))
    if len(marked) == len(track.tiles):
        raise refusal("design", track.tiles[-1].where, "every tile has a symbol", "leave the last for the finish")
    return tuple(sorted(symbol for _, symbol in marked))


def tile_counts(targets: Targets) -> dict[str, int]:
    """How many tiles of each colour fill the track and suit the distances best. Raises GameError if none do."""
    length, supply = targets.length, targets.supply
    bounds = {key: _bounds(gap, length) for key, gap in targets.distances.items()}
    counts = {key: least for key, (least, _) in bounds.items()}
    if not sum(counts.values()) <= length <= sum(most for _, most in bounds.values()):
        raise distances_refused(targets, "no evenly mixed board has these distances")
    for kind in ("good", "bad"):
        if targets.demand(counts, kind) > supply[kind]:
            raise _too_few_symbols(targets, counts, kind)
    waiting = [(_strain(gap, counts[key], length), key) for key, gap in targets.distances.items() if gap]
    heapify(waiting)
    starved: str | None = None
    for _ in range(length - sum(counts.values())):
        while waiting:
            key = heappop(waiting)[1]
            its = targets.track.mostly.get(key)
            if its and targets.demand({**counts, key: counts[key] + 1}, its) > supply[its]:
                starved = key
            elif counts[key] < bounds[key][1]:
                counts[key] += 1
                heappush(waiting, (_strain(targets.distances[key], counts[key], length), key))
                break
    if starved and sum(counts.values()) < length:
        raise _too_few_symbols(targets, {**counts, starved: counts[starved] + 1}, targets.track.mostly[starved])
    return counts


def _bounds(gap: int, length: int) -> tuple[int, int]:
    """The fewest and the most tiles of a colour that runs the length of the track, give or take a gap at each end."""
    if not gap:
        return 1, 1
    return max(2, 2 + 2 * (length - 1 - 2 * gap) // (2 * gap + 1)), 1 + 2 * (length - 1) // (2 * gap - 1)


def _strain(gap: int, count: int, length: int) -> float:
    """What one more tile adds to the colour's squared misfit. Rounding and the track's two ends give it some play."""
    play = length / (2 * gap) + gap * 0.75
    return ((length - (count + 1) * gap) ** 2 - (length - count * gap) ** 2) / play**2


def distances_refused(targets: Targets, fault: str) -> GameError:
    gaps = [gap for gap in targets.distances.values() if gap]
    share = sum(1 / gap for gap in gaps)
    terms = " + ".join(f"1/{gap}" for gap in gaps[:12]) + " + …" * (len(gaps) > 12) or "0"
    message = (
        f"{fault}: a colour that comes every d tiles takes 1/d of the track, so the reciprocals must add up to "
        f"about 1, and {terms} = {share:.2f}, or {half_up(share * targets.length):,} tiles of {targets.length:,}"
    )
    return refusal("design", targets.where, message, f"make some distances {'longer' if share > 1 else 'shorter'}")


def _too_few_symbols(targets: Targets, counts: Mapping[str, int], kind: str) -> GameError:
    names = [key for key, its in targets.track.mostly.items() if its == kind and key in counts]
    needs = counted(targets.demand(counts, kind), f"{kind} symbol")
    message = (
        f"making {' and '.join(names)} mostly {kind} takes at least {needs}, and the board has {targets.supply[kind]}"
    )
    hint = f"add {kind} symbols to any tiles of the present board, or make the distance longer"
    return refusal("design", targets.track.mostly[names[0]].where, message, hint)
