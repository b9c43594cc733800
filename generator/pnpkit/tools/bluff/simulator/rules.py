"""Bluff's numbers and board, as tables to look up. A colour is its card's rank, and tile 0 is the start pad."""

from msgspec import Struct

GOOD, BAD = "good", "bad"

ARROW = "arrow"
STAR, DOUBLE, REVERSE = "star", "double", "reverse"
HEART, LIGHTNING, SWAP = "heart", "lightning", "swap"
NAMED_EFFECTS = (STAR, DOUBLE, REVERSE, HEART, LIGHTNING, SWAP)


class TileEffect(Struct, frozen=True):
    """The symbol on a tile. An arrow leads to `target`."""

    effect: str
    kind: str | None
    target: int


class Rules(Struct, frozen=True):
    """`ahead[tile][colour]` is the tile itself if no such colour lies ahead; `behind` then gives the start pad."""

    cards: tuple[int, ...]
    blank: int | None
    colours: tuple[int, ...]
    finish: int
    tile_colours: tuple[int, ...]
    marks: tuple[TileEffect | None, ...]
    ahead: tuple[tuple[int, ...], ...]
    behind: tuple[tuple[int, ...], ...]
    lie_penalty: int
    nothing_penalty: int
    call_penalties: tuple[int, ...]
    honest_moves: int
    star_moves: int
    double_cards: int
    reverse_moves: int
    reshuffle_below: int
    opening_hand: int

    @property
    def most_rounds(self) -> int:
        """A game that is still going after this many rounds is abandoned."""
        return max(1000, 10 * self.finish)
