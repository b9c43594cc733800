"""Deal cards of one kind onto sheets of their own."""

from collections.abc import Sequence
from itertools import islice, permutations
from typing import NamedTuple

from msgspec.structs import replace

from pnpkit.drawing.paths import Box
from pnpkit.impose.grids import CardGrid, Pattern, best_grid
from pnpkit.impose.setup import Setup
from pnpkit.units import Size

_MOST_ORDERS = 24
_TOUCHING_MM = 0.01


class Blank(NamedTuple):
    """All that imposing needs to know of a card. With no `bleed` of its own, it has the sheet's.

    Cards of different `section`s never share a sheet. Backs with different `edge`s should not touch, and 0 is a back
    that hides nothing.
    """

    size: Size
    has_back: bool
    bleed: float | None = None
    pattern: Pattern = Pattern.ROWS
    section: int = 0
    edge: int = 0


class CardKind(NamedTuple):
    """What cards must have in common to lie in one grid. `size` has its short side first."""

    size: Size
    folded: bool
    bleed: float
    pattern: Pattern
    section: int


class DealtPile(NamedTuple):
    """The cards of one kind, by index, with those that have backs first. `size` is the first card's."""

    kind: CardKind
    size: Size
    cards: list[int]


class Dealt(NamedTuple):
    """Cards of one kind on one sheet, each by its index and with its cell. They are `parted` if cells lie empty."""

    kind: CardKind
    places: list[tuple[int, Box]]
    parted: bool = False


class Layout(NamedTuple):
    """The front of one sheet. Backs are mirrored left to right if `sideways`, else top to bottom."""

    dealt: list[Dealt]
    sideways: bool


class TooLarge(Exception):
    """The card at index `card` does not fit the paper."""

    def __init__(self, card: int) -> None:
        super().__init__(card)
        self.card = card


def piles_of(cards: Sequence[Blank], setup: Setup) -> list[DealtPile]:
    """Cards of one size are of one kind, whichever way up they are."""
    kinds = {card: _kind(card, setup) for card in set(cards)}
    piles: dict[CardKind, DealtPile] = {}
    for index, card in enumerate(cards):
        kind = kinds[card]
        if kind not in piles:
            piles[kind] = DealtPile(kind, card.size, [])
        piles[kind].cards.append(index)
    for pile in piles.values():
        pile.cards.sort(key=lambda index: not cards[index].has_back)
    return list(piles.values())


def _kind(card: Blank, setup: Setup) -> CardKind:
    bleed = setup.bleed if card.bleed is None else card.bleed
    pattern = Pattern.ROWS if card.pattern is Pattern.STRIPS and (bleed or setup.gap) else card.pattern
    size = Size(round(min(card.size), 3), round(max(card.size), 3))
    return CardKind(size, card.has_back and setup.layout == "gutterfold", bleed, pattern, card.section)


def deal(pile: DealtPile, cards: Sequence[Blank], setup: Setup) -> list[Layout]:
    """On the fewest sheets. Backs with different edges are kept apart, if that takes no more."""
    kind = pile.kind
    grid = best_grid(pile.size, replace(setup, bleed=kind.bleed), folded=kind.folded, pattern=kind.pattern)
    if not grid.cells:
        raise TooLarge(pile.cards[0])
    sheets = _in_turn(pile.cards, kind, grid)
    if not (kind.bleed or kind.folded or setup.gap) and any(touching(sheet, cards) for sheet in sheets):
        sheets = _kept_apart(pile, cards, grid, len(sheets)) or sheets
    return [Layout([sheet], grid.sideways) for sheet in sheets]


def touching(dealt: Dealt, cards: Sequence[Blank]) -> list[tuple[int, int]]:
    """The pairs of neighbours whose backs have different edges."""
    edged = [(index, cell) for index, cell in dealt.places if cards[index].edge]
    if dealt.kind.folded or len({cards[index].edge for index, _ in edged}) < 2:
        return []
    return [
        (first, second)
        for position, (first, cell) in enumerate(edged)
        for second, other in edged[position + 1 :]
        if cards[first].edge != cards[second].edge and _touch(cell, other)
    ]


def _touch(cell: Box, other: Box) -> bool:
    return cell.grown(_TOUCHING_MM).meets(other)


def _in_turn(indexes: Sequence[int], kind: CardKind, grid: CardGrid) -> list[Dealt]:
    step = len(grid.cells)
    starts = range(0, len(indexes), step)
    return [Dealt(kind, list(zip(indexes[start : start + step], grid.cells, strict=False))) for start in starts]


def _kept_apart(pile: DealtPile, cards: Sequence[Blank], grid: CardGrid, most: int) -> list[Dealt] | None:
    by_edge: dict[int, list[int]] = {}
    for index in pile.cards:
        by_edge.setdefault(cards[index].edge, []).append(index)
    own_sheets = [sheet for run in by_edge.values() for sheet in _in_turn(run, pile.kind, grid)]
    if len(own_sheets) <= most:
        return own_sheets
    for runs in islice(permutations(by_edge.values()), _MOST_ORDERS):
        sheets = _with_empty_cells(runs, pile.kind, grid)
        if len(sheets) <= most:
            return sheets
    return None


def _with_empty_cells(runs: Sequence[list[int]], kind: CardKind, grid: CardGrid) -> list[Dealt]:
    """Each run starts in the cells of the last sheet that touch nothing there."""
    sheets: list[Dealt] = []
    for run in runs:
        placed = []
        if sheets:
            last = sheets[-1].places
            near = [taken.grown(_TOUCHING_MM) for _, taken in last]
            clear = [cell for cell in grid.cells if not any(map(cell.meets, near))]
            if placed := list(zip(run, clear, strict=False)):
                sheets[-1] = Dealt(kind, last + placed, parted=True)
        sheets += _in_turn(run[len(placed) :], kind, grid)
    return sheets
