"""A race track of coloured tiles that winds up the board. Tiles count from 1, and 0 is the start pad."""

from collections.abc import Mapping
from fractions import Fraction

from msgspec import Struct

from pnpkit.model.game import Game
from pnpkit.problems import Where
from pnpkit.sources.values import Scalar
from pnpkit.units import Size

START = 0
FINISH = "finish"


class TrackSymbol(Struct, frozen=True):
    """`kind` is good, bad or None. An arrow has a `move`: next, previous, above or below."""

    id: str
    name: Scalar
    text: Scalar
    kind: str | None
    move: str | None


class TrackTile(Struct, frozen=True):
    """`row` counts from 0 at the bottom, and `column` from 0 at the left."""

    number: int
    colour: str
    symbol: str | None
    row: int
    column: int
    where: Where


class Track(Struct, frozen=True):
    tiles: tuple[TrackTile, ...]
    symbols: Mapping[str, TrackSymbol]
    deck: Scalar
    blank: Scalar | None
    finish: Scalar | None
    mostly: Mapping[str, Scalar]
    template: Scalar
    size: Size
    where: Where

    @property
    def columns(self) -> int:
        return 1 + max((tile.column for tile in self.tiles), default=0)

    @property
    def rows(self) -> int:
        return 1 + max((tile.row for tile in self.tiles), default=0)

    def tile(self, number: int) -> TrackTile:
        return self.tiles[number - 1]

    def symbol_at(self, number: int) -> TrackSymbol | None:
        return self.symbols.get(self.tile(number).symbol or "") if number != START else None

    def ahead(self, number: int, colour: str) -> int | None:
        """The next tile of a colour, if there is one."""
        return next((tile.number for tile in self.tiles[number:] if tile.colour == colour), None)

    def behind(self, number: int, colour: str) -> int | None:
        """The previous tile of a colour, if there is one."""
        return next((tile.number for tile in reversed(self.tiles[: max(0, number - 1)]) if tile.colour == colour), None)

    def target(self, number: int) -> int | None:
        """Where the arrow on a tile leads. None if it has no arrow, or the arrow has no target."""
        symbol = self.symbol_at(number)
        if symbol is None or symbol.move is None:
            return None
        tile = self.tile(number)
        if symbol.move == "next":
            return self.ahead(number, tile.colour)
        if symbol.move == "previous":
            return self.behind(number, tile.colour)
        row = tile.row + (1 if symbol.move == "above" else -1)
        return next((other.number for other in self.tiles if (other.row, other.column) == (row, tile.column)), None)

    def ride(self, number: int, kind: str) -> list[int]:
        """The tiles visited by following arrows of one kind from a tile, starting with that tile."""
        visited = [number]
        while (symbol := self.symbol_at(visited[-1])) and symbol.kind == kind:
            target = self.target(visited[-1])
            if target is None or target in visited:
                break
            visited.append(target)
        return visited

    def distance(self, colour: str) -> Fraction | None:
        """The mean gap between one tile of a colour and the next. None with fewer than two tiles."""
        numbers = [tile.number for tile in self.tiles if tile.colour == colour]
        return Fraction(numbers[-1] - numbers[0], len(numbers) - 1) if len(numbers) > 1 else None


def lay_tiles(rows: list[list[Scalar]]) -> tuple[TrackTile, ...]:
    """Number the tiles. The bottom row runs left to right, and each later row starts above the last one's end."""
    places: list[tuple[Scalar, int, int]] = []
    column = 0
    for row, texts in enumerate(rows):
        step = -1 if row % 2 else 1
        places += [(text, row, column + step * index) for index, text in enumerate(texts)]
        column = places[-1][2] if places else 0
    left = min((column for _, _, column in places), default=0)
    tiles = []
    for number, (text, row, column) in enumerate(places, 1):
        colour, _, symbol = " ".join(text.split()).partition(" ")
        tiles.append(TrackTile(number, colour, symbol or None, row, column - left, text.where))
    return tuple(tiles)


def tile_colours(game: Game, track: Track) -> list[str]:
    """The colours that a tile may have."""
    return [card.id for card in game.decks[track.deck].cards if card.id != track.blank]


def colours_known(game: Game, track: Track) -> bool:
    """Whether the board can be measured. One misspelt tile would otherwise cause a train of problems."""
    return game.decks[track.deck].whole and {tile.colour for tile in track.tiles} <= set(tile_colours(game, track))
