"""Spread symbols over a track whose colours are settled."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from pnpkit.mechanics.track.checks.arrows import arrow_targets
from pnpkit.mechanics.track.track import FINISH, Track, TrackSymbol
from pnpkit.tools.bluff.designer.targets import Targets

# Costs, beside which a symbol on the very next tile costs about 1 for each thing that the two share.
_ARROW_TO_FINISH = 50.0
_AGAINST_ITS_COLOUR = 10.0
_AT_THE_START = 2.0
_CHAIN = 0.5
_WHIM = 0.15

_OPENING_TILES = 3
_MOST_CANDIDATES = 150


class Decorator:
    """`track` has its colours and no symbols."""

    def __init__(self, targets: Targets, track: Track) -> None:
        self.track = track
        self.symbols = [track.symbols[key] for key in targets.symbols]
        arrows = {symbol.move: symbol.id for symbol in self.symbols if symbol.move}
        self.leads = {
            move: arrow_targets(_marked(track, dict.fromkeys(range(1, targets.length + 1), key)))
            for move, key in arrows.items()
        }

    def decorated(self, random: Random) -> Track | None:
        """The track with every symbol placed, or None if this try left one with no legal tile."""
        track, placing = self.track, _Placing(self, random)
        waiting = sorted(self.symbols, key=lambda symbol: random.random())
        for colour, kind in track.mostly.items():
            tiles = [tile.number for tile in track.tiles if tile.colour == colour]
            for _ in range(len(tiles) // 2 + 1 if tiles else 0):
                fitting = (symbol for symbol in dict.fromkeys(waiting) if symbol.kind == kind)
                if (placed := next((symbol for symbol in fitting if placing.place(symbol, tiles)), None)) is None:
                    return None
                waiting.remove(placed)
        # Arrows have fewer legal tiles, so they choose first.
        for symbol in sorted(waiting, key=lambda symbol: symbol.move is None):
            if not placing.place(symbol, range(1, len(track.tiles))):
                return None
        return _marked(track, placing.placed)


class _Placing:
    """Each symbol goes where it is furthest from the others, and most of all from those like it."""

    def __init__(self, decorator: Decorator, random: Random) -> None:
        self.track, self.leads, self.symbols, self.random = decorator.track, decorator.leads, decorator.symbols, random
        self.length = len(self.track.tiles)
        self.placed = {self.length: FINISH}
        self.arrows: dict[int, int] = {}
        self.crowding: dict[tuple[str, str | None], dict[int, float]] = defaultdict(lambda: defaultdict(float))
        self.members: dict[tuple[str, str | None], int] = defaultdict(int)
        for symbol in self.symbols:
            for family in _families(symbol):
                self.members[family] += 1

    def place(self, symbol: TrackSymbol, tiles: Sequence[int]) -> bool:
        free = [number for number in tiles if number not in self.placed]
        if symbol.move:
            free = [number for number in free if self._leads_away(number, symbol.move)]
        if not free:
            return False
        stride = 1 + len(free) // _MOST_CANDIDATES
        candidates = free[int(self.random.random() * stride) :: stride]
        number = min(candidates, key=lambda number: self._cost(symbol, number))
        self.placed[number] = symbol.id
        if symbol.move:
            self.arrows[number] = self.leads[symbol.move][number]
        for family in _families(symbol):
            self._crowd(family, number)
        return True

    def _leads_away(self, number: int, move: str) -> bool:
        """Whether an arrow here would have a target, and close no loop."""
        end = self.leads[move].get(number)
        while end in self.arrows:
            end = self.arrows[end]
        return end is not None and end != number

    def _cost(self, symbol: TrackSymbol, number: int) -> float:
        cost = _WHIM * self.random.random() + sum(self.crowding[family][number] for family in _families(symbol))
        cost += _AT_THE_START * (number <= _OPENING_TILES)
        leaning = self.track.mostly.get(self.track.tile(number).colour)
        cost += _AGAINST_ITS_COLOUR * (leaning not in (None, symbol.kind))
        if symbol.move:
            target = self.leads[symbol.move][number]
            cost += _ARROW_TO_FINISH * (target == self.length) + _CHAIN * (target in self.arrows)
        return cost

    def _crowd(self, family: tuple[str, str | None], number: int) -> None:
        reach = 1 + self.length // self.members[family]
        crowding = self.crowding[family]
        for other in range(max(1, number - reach), min(self.length, number + reach)):
            crowding[other] += (1 - abs(other - number) / reach) ** 2 + (abs(other - number) == 1) / 2


def _families(symbol: TrackSymbol) -> tuple[tuple[str, str | None], ...]:
    return ("any", None), ("kind", symbol.kind), ("symbol", symbol.id)


def _marked(track: Track, symbols: dict[int, str]) -> Track:
    return replace(track, tiles=tuple(replace(tile, symbol=symbols.get(tile.number)) for tile in track.tiles))
