"""Draw a board, or a piece that is too large for the paper, on sheets that overlap."""

from collections.abc import Sequence

from msgspec.structs import replace

from pnpkit.drawing import colours, paths
from pnpkit.drawing.items import Drawing, Group, Shape, at
from pnpkit.impose import tiles
from pnpkit.impose.grids import rooms
from pnpkit.impose.marks import LINE_MM
from pnpkit.impose.setup import Setup
from pnpkit.kit.artwork import CardArt
from pnpkit.kit.pages import Pager
from pnpkit.model.game import Board
from pnpkit.problems import CallError, excerpt
from pnpkit.templating.expressions.engine import Names
from pnpkit.units import Size

_LEAST_MARGIN_MM = 5
_GUIDE_WIDTH_MM = 150
_CAPTION_CHARACTERS = 70
_TOLERANCE_MM = 0.005
_CUT_LINE = colours.parse("#666666")


def board_sheets(pager: Pager, board: Board, drawing: Drawing) -> list[Drawing]:
    if board.file == "board":
        return _tiled(pager, drawing, "board-guide", {}, by_boxes=True)
    return _tiled(pager, drawing, "sheet-guide", _guide_names(pager, board.name, is_back=False))


def is_large_piece(art: CardArt, setup: Setup) -> bool:
    """Whether it is too large for a sheet or, if its back is to be folded behind it, for half of one."""
    if not art.deck.is_pieces or art.deck.is_folded:
        return False
    short, long = (side - _TOLERANCE_MM for side in sorted(art.front.drawing.size))
    areas = [room.box for room in rooms(setup, folded=setup.layout == "gutterfold" and art.back is not None)]
    return not any(short <= min(area[2:]) and long <= max(area[2:]) for area in areas)


def large_piece_sheets(pager: Pager, wanted: Sequence[tuple[CardArt, int]]) -> list[Drawing]:
    """Each copy's front and then its back. Sheets that overlap would not line up if printed on both sides."""
    sheets: list[Drawing] = []
    for art, count in wanted:
        faces = [art.front]
        if art.back and pager.options.layout != "fronts":
            faces.append(art.back)
        copy = []
        for index, face in enumerate(faces):
            names = _guide_names(pager, art.deck.name_of(art.card), is_back=index > 0)
            copy += _tiled(pager, _with_cut_line(face.drawing), "sheet-guide", names)
        sheets += copy * count
    return sheets


def _with_cut_line(face: Drawing) -> Drawing:
    """It is too long to cut from mark to mark."""
    line = Shape(face.outline or paths.rectangle(face.trim), None, _CUT_LINE, 2 * LINE_MM)
    return replace(face, items=(Group(face.items, clip=face.outline), line))


def _guide_names(pager: Pager, name: str, *, is_back: bool) -> Names:
    titles = (excerpt(title, _CAPTION_CHARACTERS // 2) for title in (pager.context.game.title, name))
    return {"caption": ": ".join(titles), "is_back": is_back}


def _tiled(pager: Pager, whole: Drawing, guide: str, names: Names, *, by_boxes: bool = False) -> list[Drawing]:
    setup = pager.options.setup
    panes = tiles.panes(whole.size, setup.paper, max(setup.margin, _LEAST_MARGIN_MM))
    if not panes:
        raise CallError(f"paper of {setup.paper} is too small to tile a board on")
    facts = [{"name": pane.name, "row": pane.row, "column": pane.column} for pane in panes]
    names = {**names, "sheets": facts, "rows": panes[-1].row + 1, "columns": panes[-1].column + 1}
    sheets = []
    for pane, sheet, shown in zip(panes, facts, tiles.shown_in(panes, whole.items, by_boxes=by_boxes), strict=True):
        size = Size(max(pane.place.width, min(_GUIDE_WIDTH_MM, pane.paper.width - 10)), tiles.FOOT_MM - 5)
        pages = pager.pages(guide, size, "the board's guide", {**names, "sheet": sheet})
        foot = [at((pane.paper.width - size.width) / 2, pane.place.bottom + 5, *page.items) for page in pages]
        sheets.append(Drawing(pane.paper, (*tiles.pane_items(pane, whole.size, shown), *foot)))
    return sheets
