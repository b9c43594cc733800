"""Pack pieces of several kinds onto shared sheets, in blocks that cuts from edge to edge can part."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing.paths import Box, box_round_all
from pnpkit.impose.dealing import Dealt, DealtPile, Layout
from pnpkit.impose.grids import SheetRoom, cells_in, rooms
from pnpkit.impose.setup import Setup

# Room for the marks of both blocks, with paper between them.
BLOCK_GUTTER_MM = 8


class _OpenSheet(Struct):
    dealt: list[Dealt]
    spaces: list[Box]


def packed(piles: Sequence[DealtPile], setup: Setup) -> list[Layout] | None:
    """The piles must all be folded, or none. None if one of them does not fit beside the others' bleed."""
    widest = replace(setup, bleed=max(pile.kind.bleed for pile in piles))
    largest_first = sorted(piles, key=lambda pile: -pile.size.width * pile.size.height)
    # Of equal ways the first wins, so a pile is split over scraps of paper only to save a sheet.
    ways = [
        _packed_in(room, largest_first, widest, scraps=scraps)
        for scraps in (False, True)
        for room in rooms(widest, folded=piles[0].kind.folded)
    ]
    return min(filter(None, ways), key=len, default=None)


def _packed_in(room: SheetRoom, piles: Sequence[DealtPile], setup: Setup, *, scraps: bool) -> list[Layout] | None:
    gutter = max(BLOCK_GUTTER_MM, setup.gap) + 2 * setup.bleed
    sheets: list[_OpenSheet] = []
    for pile in piles:
        left = pile.cards
        while left:
            offers = [
                (_block(pile, space, len(left), setup), sheet, space) for sheet in sheets for space in sheet.spaces
            ]
            if not any(len(cells) >= (1 if scraps else len(left)) for cells, _, _ in offers):
                sheets.append(_OpenSheet([], [room.box]))
                offers = [(_block(pile, room.box, len(left), setup), sheets[-1], room.box)]
            cells, sheet, space = max(offers, key=lambda offer: len(offer[0]))
            if not cells:
                return None
            sheet.dealt.append(Dealt(pile.kind, list(zip(left, cells, strict=False))))
            at = sheet.spaces.index(space)
            sheet.spaces[at : at + 1] = _left_over(space, box_round_all(cells), gutter)
            left = left[len(cells) :]
    return [_centred(sheet.dealt, room) for sheet in sheets]


def _block(pile: DealtPile, space: Box, most: int, setup: Setup) -> list[Box]:
    """The most that fit, upright unless more fit turned, or as many fit in less paper."""
    spacing = 2 * pile.kind.bleed + setup.gap
    ways = [cells_in(space, cell, spacing, pile.kind.pattern, most) for cell in (pile.size, pile.size.turned())]

    def merit(cells: list[Box]) -> tuple[int, float]:
        used = box_round_all(cells)
        return len(cells), -round(used.width * used.height, 1)

    return max(ways, key=merit)


def _left_over(space: Box, block: Box, gutter: float) -> list[Box]:
    """What one cut below the block and one beside it leave."""
    x, y = block.right + gutter, block.bottom + gutter
    beside, below = Box(x, space.y, space.right - x, block.height), Box(space.x, y, space.width, space.bottom - y)
    return [box for box in (beside, below) if box.width > 0 and box.height > 0]


def _centred(dealt: Sequence[Dealt], room: SheetRoom) -> Layout:
    dx, dy = room.shift_for(box_round_all([cell for block in dealt for _, cell in block.places]))
    moved = [
        Dealt(block.kind, [(index, cell._replace(x=cell.x + dx, y=cell.y + dy)) for index, cell in block.places])
        for block in dealt
    ]
    return Layout(moved, room.sideways)
