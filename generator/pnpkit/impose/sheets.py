"""Deal cards onto pages, each back where it will lie behind its front."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pnpkit.drawing.paths import Box, Matrix, Path, polyline, rotation, shift, then
from pnpkit.impose.grids import Grid, best_grid
from pnpkit.impose.setup import Setup
from pnpkit.units import Size

# Turned this way, a card's lines follow one another from the left, the order in which PDF readers search them.
_TURN = 270


class Blank(NamedTuple):
    """All that imposing needs to know of a card."""

    size: Size
    has_back: bool


class Slot(NamedTuple):
    """One side of the card at index `card`: its trim box on the page, and its turn in degrees clockwise."""

    card: int
    side: str
    box: Box
    rotation: int

    def matrix(self, size: Size) -> Matrix:
        return centred(size, self.rotation, self.box)


@lru_cache(maxsize=256)
def centred(size: Size, degrees: float, box: Box) -> Matrix:
    """The transform that turns a drawing of this size, and puts it in the middle of a box."""
    middle = shift(box.x + box.width / 2, box.y + box.height / 2)
    return then(then(shift(-size.width / 2, -size.height / 2), rotation(degrees)), middle)


class Page(NamedTuple):
    """`cuts` has a box for every card on the sheet, even one that has nothing on this side. Sheets count from 1."""

    sheet: int
    side: str
    slots: tuple[Slot, ...]
    cuts: tuple[Box, ...]
    fold: Path | None = None


class TooLarge(Exception):
    """The card at index `card` does not fit the paper."""

    def __init__(self, card: int) -> None:
        super().__init__(card)
        self.card = card


def impose(cards: Sequence[Blank], setup: Setup) -> list[Page]:
    """The pages in printing order. Cards of one size share sheets, whichever way up they are."""
    backed = [card.has_back and setup.layout != "fronts" for card in cards]
    sheets = _deal(cards, backed, setup)
    sheets.sort(key=lambda sheet: not backed[sheet[1][0].card])
    pages, held_back = [], []
    for number, (grid, slots) in enumerate(sheets, 1):
        mirrored = [_behind(slot, grid, setup) for slot in slots]
        backs = tuple(slot for slot in mirrored if backed[slot.card])
        front = Page(number, "front", slots, tuple(slot.box for slot in slots))
        back = Page(number, "back", backs, tuple(slot.box for slot in mirrored))
        if setup.layout == "gutterfold" and backs:
            pages.append(Page(number, "front", slots + backs, front.cuts + back.cuts, _fold(grid, setup.paper)))
        elif setup.layout == "duplex" and any(backed):
            # Even a sheet with no backs needs its back page, or the next sheet's fronts would print there.
            pages += [front, back]
        else:
            pages.append(front)
            if backs:
                held_back.append(back)
    return pages + held_back


def _deal(cards: Sequence[Blank], backed: list[bool], setup: Setup) -> list[tuple[Grid, tuple[Slot, ...]]]:
    groups: dict[tuple[float, float, bool], list[int]] = {}
    for index, (size, _) in enumerate(cards):
        folded = backed[index] and setup.layout == "gutterfold"
        groups.setdefault((round(min(size), 3), round(max(size), 3), folded), []).append(index)
    sheets = []
    for (_, _, folded), members in groups.items():
        grid = best_grid(cards[members[0]].size, setup, folded=folded)
        if not grid.cells:
            raise TooLarge(members[0])
        members.sort(key=lambda index: not backed[index])
        for start in range(0, len(members), len(grid.cells)):
            dealt = zip(members[start : start + len(grid.cells)], grid.cells, strict=False)
            slots = (
                Slot(i, "front", cell, 0 if abs(cards[i].size.width - cell.width) < 0.002 else _TURN)
                for i, cell in dealt
            )
            sheets.append((grid, tuple(slots)))
    return sheets


def _behind(slot: Slot, grid: Grid, setup: Setup) -> Slot:
    x, y, width, height = slot.box
    dx, dy = setup.back_offset if setup.layout != "gutterfold" else (0, 0)
    if grid.sideways:
        x, turn = setup.paper.width - x - width, -slot.rotation
    else:
        y, turn = setup.paper.height - y - height, 180 - slot.rotation
    return Slot(slot.card, "back", Box(x + dx, y + dy, width, height), turn % 360)


def _fold(grid: Grid, paper: Size) -> Path:
    if grid.sideways:
        return polyline((paper.width / 2, 0), (paper.width / 2, paper.height))
    return polyline((0, paper.height / 2), (paper.width, paper.height / 2))
