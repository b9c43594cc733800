"""Draw a board on sheets that overlap."""

from pnpkit.drawing.items import Drawing, at
from pnpkit.impose import tiles
from pnpkit.kit.pages import Pager
from pnpkit.problems import CallError
from pnpkit.units import Size

_LEAST_MARGIN_MM = 5
_GUIDE_WIDTH_MM = 150


def board_sheets(pager: Pager, board: Drawing) -> list[Drawing]:
    setup = pager.options.setup
    panes = tiles.panes(board.size, setup.paper, max(setup.margin, _LEAST_MARGIN_MM))
    if not panes:
        raise CallError(f"paper of {setup.paper} is too small to tile a board on")
    facts = [{"name": pane.name, "row": pane.row, "column": pane.column} for pane in panes]
    names = {"sheets": facts, "rows": panes[-1].row + 1, "columns": panes[-1].column + 1}
    sheets = []
    for pane, sheet in zip(panes, facts, strict=True):
        size = Size(max(pane.place.width, min(_GUIDE_WIDTH_MM, pane.paper.width - 10)), tiles.FOOT_MM - 5)
        guide = pager.pages("board-guide", size, "the board's guide", {**names, "sheet": sheet})
        foot = [at((pane.paper.width - size.width) / 2, pane.place.bottom + 5, *page.items) for page in guide]
        sheets.append(Drawing(pane.paper, (*tiles.pane_items(pane, board.size, board.items), *foot)))
    return sheets
