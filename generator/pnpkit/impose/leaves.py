"""Lay a rulebook's pages on the paper: folded as a booklet, or as loose leaves to cut out."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from pnpkit.drawing import paths
from pnpkit.drawing.items import Drawing, Group, Item, quarter_turned
from pnpkit.drawing.paths import Box
from pnpkit.impose.grids import Pattern
from pnpkit.impose.marks import cut_marks
from pnpkit.impose.setup import Setup
from pnpkit.impose.sheets import Cluster
from pnpkit.units import Size

# A page this close to the paper's edge, in mm, is not worth trimming.
_SLACK = 1.5


def landscape(paper: Size) -> Size:
    return Size(max(paper), min(paper))


def booklet_scale(page: Size, paper: Size) -> float:
    return _scale(Size(2 * page.width, page.height), landscape(paper))


def leaf_scale(page: Size, paper: Size) -> float:
    return _scale(landscape(page), landscape(paper))


def booklet_sides(pages: Sequence[Drawing], setup: Setup, *, rtl: bool) -> list[Drawing]:
    """The outside and inside of each sheet, from the outermost. Their number must be a multiple of four.

    The sheets lie landscape, so they turn on the short edge.
    """
    sheet, size = landscape(setup.paper), pages[0].size
    scale = booklet_scale(size, sheet)
    slots = _centred(Size(size.width * scale, size.height * scale), 2, 1, sheet)
    marks = _marks([paths.box_round_all(slots)], sheet, setup)
    sides = []
    for side in range(len(pages) // 2):
        left, right = pages[-1 - side], pages[side]
        if (side % 2 == 1) != rtl:
            left, right = right, left
        items = (_in_slot(left, slots[0]), _in_slot(right, slots[1]))
        sides.append(Drawing(sheet, items if side % 2 else (*items, *marks)))
    return sides


def leaf_sheets(pages: Sequence[Drawing], setup: Setup, *, two_sided: bool) -> Iterator[Drawing]:
    """As many to a sheet as fit. On a two-sided sheet, each even page lies behind the page before it."""
    scale = leaf_scale(pages[0].size, setup.paper)
    size = Size(pages[0].size.width * scale, pages[0].size.height * scale)

    def fitting(sheet: Size) -> tuple[int, int]:
        return int((sheet.width + 0.01) / size.width), int((sheet.height + 0.01) / size.height)

    sheet = max((setup.paper, setup.paper.turned()), key=lambda way: fitting(way)[0] * fitting(way)[1])
    is_turned = sheet != setup.paper
    slots = _centred(size, *fitting(sheet), sheet)
    behind = [Box(sheet.width - slot.x - slot.width, slot.y, slot.width, slot.height) for slot in slots]
    step = 2 if two_sided else 1
    for start in range(0, len(pages), step * len(slots)):
        sheetful = pages[start : start + step * len(slots)]
        fronts = sheetful[::step]
        front = Drawing(sheet, (*map(_in_slot, fronts, slots), *_marks(slots[: len(fronts)], sheet, setup)))
        yield quarter_turned(front, -90) if is_turned else front
        if two_sided and (backs := sheetful[1::2]):
            back = Drawing(sheet, tuple(map(_in_slot, backs, behind)))
            # A leaf turns left to right. Where the printer turns it head over heels, its back must be upside down.
            if setup.turns_sideways == is_turned:
                back = quarter_turned(quarter_turned(back, 90), 90)
            yield quarter_turned(back, -90) if is_turned else back


def _scale(size: Size, sheet: Size) -> float:
    return min(1, sheet.width / size.width, sheet.height / size.height)


def _centred(size: Size, across: int, down: int, sheet: Size) -> list[Box]:
    left, top = (sheet.width - across * size.width) / 2, (sheet.height - down * size.height) / 2
    return [Box(left + x * size.width, top + y * size.height, *size) for y in range(down) for x in range(across)]


def _in_slot(page: Drawing, slot: Box) -> Group:
    return Group(page.items, paths.onto(page.trim, slot), paths.rectangle(page.trim))


def _marks(cuts: Sequence[Box], sheet: Size, setup: Setup) -> list[Item]:
    if len(cuts) == 1 and sheet.width - cuts[0].width < 2 * _SLACK and sheet.height - cuts[0].height < 2 * _SLACK:
        return []
    # Pages that fill the sheet leave no room for ticks, so a light line shows each cut.
    is_tight = min(cuts[0].x, cuts[0].y) < setup.margin and setup.marks != "none"
    block = Cluster(tuple(cuts), Pattern.ROWS, bleed=0, alone=True)
    return cut_marks([block], replace(setup, paper=sheet, marks="lines" if is_tight else setup.marks))
