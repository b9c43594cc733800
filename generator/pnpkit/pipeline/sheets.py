"""Draw the sheets of cards, pieces, board and boxes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pnpkit.drawing import colours, paths
from pnpkit.drawing.items import STAMP, Drawing, Flaw, Group, Item, Shape, at, leaves, shared
from pnpkit.drawing.paths import Box
from pnpkit.impose import marks, tiles
from pnpkit.impose.bleed import with_bleed
from pnpkit.impose.setup import Setup
from pnpkit.impose.sheets import Blank, Page, TooLarge, impose
from pnpkit.pipeline.components import Components, Printed
from pnpkit.problems import CallError, refusal
from pnpkit.sources.values import Scalar
from pnpkit.units import Size

_LABEL = Size(150, 4)
_LABEL_CLEARS_MM = 4
_UNPRINTABLE_MM = 4
_CUT_LINE = colours.parse("#666666")


@dataclass(frozen=True, slots=True)
class Sheets:
    """`copies` has one entry for each printed card, which the pages' slots index."""

    copies: Sequence[Printed]
    pages: Sequence[Page]
    drawings: Sequence[Drawing]

    @property
    def count(self) -> int:
        return max((page.sheet for page in self.pages), default=0)

    @property
    def has_backs(self) -> bool:
        return any(page.side == "back" for page in self.pages)


def card_sheets(parts: Components, wanted: Sequence[tuple[Printed, int]], setup: Setup, kit_id: str) -> Sheets:
    """`wanted` gives each card with its number of copies. Raises GameError for a card that is too large."""
    copies = [item for item, count in wanted for _ in range(count)]
    try:
        pages = impose([Blank(item.front.size, item.back is not None) for item in copies], setup)
    except TooLarge as failure:
        deck = copies[failure.card].deck
        folded = " folded in half" * (setup.layout == "gutterfold" and deck.back is not None)
        message = f"the cards of '{deck.id}' are {deck.size}, too large for paper of {setup.paper}{folded}"
        hint = "use larger paper, such as --paper a3, or a smaller size of card"
        raise refusal("too-large", deck.where, f"{message} with margins of {setup.margin:g} mm", hint) from None
    faces = _Faces(setup.bleed, {id(item) for item, count in wanted if count > 1})
    count = max((page.sheet for page in pages), default=0)
    drawings = []
    for page in pages:
        items: list[Item] = [faces.placed(copies[slot.card], slot.side, slot.matrix) for slot in page.slots]
        items.append(faces.marks(page, setup))
        items += [marks.fold_line(page.fold)] if page.fold else []
        drawings.append(Drawing(setup.paper, (*items, *_label(parts, page, count, setup, kit_id))))
    return Sheets(copies, pages, drawings)


class _Faces:
    """Each face with its bleed and each set of marks, made once."""

    def __init__(self, bleed: float, repeated: set[int]) -> None:
        self._bleed, self._repeated = bleed, repeated
        self._faces: dict[tuple[int, ...], Group] = {}
        self._marks: dict[tuple[Box, ...], Group] = {}

    def placed(self, item: Printed, side: str, matrix: Any) -> Group:
        face = item.side(side)
        key = (id(item.deck), *(id(part.items if isinstance(part, Group) else part) for part in face.items))
        if key not in self._faces:
            group = cut_out(face, self._bleed)
            if face.outline:
                group = Group((group, Shape(face.outline, None, _CUT_LINE, marks.LINE_MM)))
            self._faces[key] = shared(group) if side == "back" or id(item) in self._repeated else group
        items, _, *rest = self._faces[key]
        return Group(items, matrix(face.size), *rest)  # type: ignore[arg-type]

    def marks(self, page: Page, setup: Setup) -> Group:
        if page.cuts not in self._marks:
            self._marks[page.cuts] = shared(Group(tuple(marks.cut_marks(page.cuts, setup))))
        return self._marks[page.cuts]


def cut_out(face: Drawing, bleed: float) -> Group:
    """A face with its bleed, and nothing beyond."""
    edge = face.outline if face.outline and not bleed else paths.rectangle(face.trim.grown(bleed))
    return Group(with_bleed(face, bleed), clip=edge)


def _label(parts: Components, page: Page, count: int, setup: Setup, kit_id: str) -> list[Item]:
    """The game, the kit's id, the sheet's number and a ruler, below or beside the cards, where there is room."""
    used = paths.box_round(corner for box in page.cuts for corner in box.corners()).grown(
        setup.bleed + _LABEL_CLEARS_MM
    )
    width, height = setup.paper
    needed = _LABEL.height + _UNPRINTABLE_MM
    if height - used.bottom >= needed and width >= _LABEL.width + 10:
        place = paths.shift((width - _LABEL.width) / 2, height - min(needed + 3, height - used.bottom))
    elif used.x >= needed and height >= _LABEL.width + 10:
        place = paths.then(paths.rotation(90), paths.shift(min(needed + 3, used.x), (height - _LABEL.width) / 2))
    else:
        return []
    number = parts.translator.locale.number
    for title in (parts.studio.facts["game"]["title"], ""):
        names = {
            "title": title,
            "kit": kit_id,
            "sheet": f"{number(page.sheet)}/{number(count)}",
            "millimetres": "50 mm",
        }
        label = parts.studio.pages(Scalar("sheet-label", parts.game.where), _LABEL, names)[0]
        # A title that can't be set here is left out. It is no reason to refuse the cards.
        if not any(isinstance(item, Flaw) for item, _ in leaves(label.items)):
            return [Group(label.items, place, role=STAMP)]
    return []


def board_sheets(parts: Components, board: Drawing, setup: Setup) -> list[Drawing]:
    found = tiles.tiles(board.size, setup.paper, max(setup.margin, 5))
    if not found:
        raise CallError(f"paper of {setup.paper} is too small to tile a board on")
    rows, columns = found[-1].row + 1, found[-1].column + 1
    grid = [{"name": tile_name(tile), "row": tile.row, "column": tile.column} for tile in found]
    sheets = []
    for tile, own in zip(found, grid, strict=True):
        size = Size(max(tile.place.width, min(150, tile.paper.width - 10)), tiles.FOOT_MM - 5)
        guide = parts.pages(
            "board-guide", size, "the board's guide", {"sheet": own, "sheets": grid, "rows": rows, "columns": columns}
        )
        foot = [at((tile.paper.width - size.width) / 2, tile.place.bottom + 5, *page.items) for page in guide]
        sheets.append(Drawing(tile.paper, (*tiles.tile_items(tile, board.size, board.items), *foot)))
    return sheets


def tile_name(tile: tiles.Tile) -> str:
    """A letter for the row and a number for the column, as A1."""
    return f"{chr(ord('A') + tile.row % 26) * (tile.row // 26 + 1)}{tile.column + 1}"
