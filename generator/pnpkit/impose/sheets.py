"""Put cards onto pages, each back where it will lie behind its front."""

from collections.abc import Sequence
from typing import NamedTuple

from pnpkit.drawing.paths import Box, Matrix, Path, polyline
from pnpkit.impose.dealing import Blank, Dealt, Layout, deal, piles_of, touching
from pnpkit.impose.grids import Pattern
from pnpkit.impose.nets import centred, spread
from pnpkit.impose.packing import packed
from pnpkit.impose.setup import Setup
from pnpkit.units import Size

# How far colour runs into a gutter or an empty cell beside cards that have no bleed.
SPILL_MM = 1.5

# Turned this way, a card's lines follow one another from the left, the order in which PDF readers search them.
_TURN = 270


class Slot(NamedTuple):
    """One side of the card at index `card`: its trim box on the page, and its turn in degrees clockwise.

    A card with no bleed may have a `spill`, the box that its colour runs on to.
    """

    card: int
    side: str
    box: Box
    rotation: int
    spill: Box | None = None

    def matrix(self, size: Size) -> Matrix:
        return centred(size, self.rotation, self.box)


class Cluster(NamedTuple):
    """The trim boxes of cards that lie together. It is `alone` if the sheet has no other kind of card."""

    cells: tuple[Box, ...]
    pattern: Pattern
    bleed: float
    alone: bool


class Page(NamedTuple):
    """`blocks` has a cell for every card on the sheet, even one that has nothing on this side. Sheets count from 1.

    `clashes` has the pairs of cards, by index, whose backs touch here and differ at the edge.
    """

    sheet: int
    side: str
    slots: tuple[Slot, ...]
    blocks: tuple[Cluster, ...]
    fold: Path | None = None
    clashes: tuple[tuple[int, int], ...] = ()


def impose(cards: Sequence[Blank], setup: Setup, *, mixed: bool = False) -> list[Page]:
    """The pages in printing order. If `mixed`, different kinds share sheets where that saves one. Raises TooLarge."""
    if setup.layout == "fronts":
        cards = [Blank(card.size, False, card.bleed, card.pattern, card.section) for card in cards]
    layouts = _layouts(cards, setup, mixed=mixed)
    layouts.sort(key=lambda layout: not any(cards[dealt.places[0][0]].has_back for dealt in layout.dealt))
    any_backs = any(card.has_back for card in cards)
    pages, held_back = [], []
    for number, layout in enumerate(layouts, 1):
        front, back = (_page(number, side, layout, cards, setup) for side in ("front", "back"))
        if setup.layout == "gutterfold" and back.slots:
            fold = _fold(layout, setup.paper)
            pages.append(Page(number, "front", front.slots + back.slots, front.blocks + back.blocks, fold))
        elif setup.layout == "duplex" and any_backs:
            # Even a sheet with no backs needs its back page, or the next sheet's fronts would print there.
            pages += [front, back]
        else:
            pages.append(front)
            if back.slots:
                held_back.append(back)
    return pages + held_back


def _layouts(cards: Sequence[Blank], setup: Setup, *, mixed: bool) -> list[Layout]:
    piles = piles_of(cards, setup)
    if not mixed:
        return [layout for pile in piles for layout in deal(pile, cards, setup)]
    layouts = []
    for company in dict.fromkeys((pile.kind.section, pile.kind.folded) for pile in piles):
        sharing = [pile for pile in piles if (pile.kind.section, pile.kind.folded) == company]
        apart = [layout for pile in sharing for layout in deal(pile, cards, setup)]
        together = packed(sharing, setup) if len(sharing) > 1 else None
        layouts += together if together and len(together) < len(apart) else apart
    return layouts


def _page(number: int, side: str, layout: Layout, cards: Sequence[Blank], setup: Setup) -> Page:
    slots: list[Slot] = []
    blocks, clashes = [], []
    for dealt in layout.dealt:
        placed = [
            Slot(index, "front", cell, 0 if abs(cards[index].size.width - cell.width) < 0.002 else _TURN)
            for index, cell in dealt.places
        ]
        if side == "back":
            placed = [_behind(slot, layout, setup) for slot in placed]
            clashes += touching(dealt, cards)
        cells = tuple(slot.box for slot in placed)
        if _spills(dealt, side):
            placed = [slot._replace(spill=spread(slot.box, cells, SPILL_MM)) for slot in placed]
        slots += [slot for slot in placed if side == "front" or cards[slot.card].has_back]
        blocks.append(Cluster(cells, dealt.kind.pattern, dealt.kind.bleed, len(layout.dealt) == 1))
    return Page(number, side, tuple(slots), tuple(blocks), clashes=tuple(clashes))


def _spills(dealt: Dealt, side: str) -> bool:
    return dealt.kind.pattern is Pattern.STRIPS or (dealt.parted and side == "back")


def _behind(slot: Slot, layout: Layout, setup: Setup) -> Slot:
    x, y, width, height = slot.box
    dx, dy = setup.back_offset if setup.layout != "gutterfold" else (0, 0)
    if layout.sideways:
        x, turn = setup.paper.width - x - width, -slot.rotation
    else:
        y, turn = setup.paper.height - y - height, 180 - slot.rotation
    return Slot(slot.card, "back", Box(x + dx, y + dy, width, height), turn % 360)


def _fold(layout: Layout, paper: Size) -> Path:
    if layout.sideways:
        return polyline((paper.width / 2, 0), (paper.width / 2, paper.height))
    return polyline((0, paper.height / 2), (paper.width, paper.height / 2))
