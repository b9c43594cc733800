"""Grids of faces for Screentop, and the numbers to type in for each."""

from collections.abc import Iterator, Sequence

from pnpkit.drawing.items import Drawing
from pnpkit.exports import common
from pnpkit.exports.common import QUANTITIES, ExportSettings, FileNames, Files, Target, by_deck, left_out, look
from pnpkit.exports.grids import MOST_CELLS, ImageGrid, shaped_grid, squarest
from pnpkit.kit.artwork import Artwork
from pnpkit.problems import Problem

ASSETS = "assets.csv"

_PAGES_A_GRID = 4


class _Assets:
    def __init__(self) -> None:
        self.grids: dict[str, ImageGrid] = {}
        self.rows: list[tuple[object, ...]] = []
        self._names = FileNames()

    def add(self, owner: str, side: str, faces: Sequence[Drawing | None], most: int = MOST_CELLS) -> list[str]:
        """Gives the file and index of each face. Those that look the same share a cell."""
        looks = [look(face) for face in faces]
        distinct = list({key: face for key, face in zip(looks, faces, strict=True) if face}.items())
        places = {"": ""}
        for start in range(0, len(distinct), most):
            keys, some = zip(*distinct[start : start + most], strict=True)
            name, size = f"{self._names.new(owner, side)}.png", some[0].size
            columns, rows = squarest(len(some), size)
            self.grids[name] = shaped_grid(some, columns, rows)
            self.rows.append((name, columns, rows, len(some), *(f"{round(side, 1):g}" for side in size)))
            places |= {key: f"{name} index {index}" for index, key in enumerate(keys, 1)}
        return [places[key] for key in looks]


def files(artwork: Artwork, export: ExportSettings) -> Files:
    from pnpkit.writers.png import Shot, pngs

    assets, rows = _Assets(), []
    for deck, cards in by_deck(artwork):
        fronts = assets.add(deck.id, "fronts", [art.front.drawing for art in cards])
        backs = assets.add(deck.id, "backs", [art.side("back") for art in cards])
        rows += list(zip(cards, fronts, backs, strict=True))
    for board, drawing in artwork.boards:
        assets.add(board.id, "face", [drawing])
    assets.add("rules", "pages", artwork.rules, _PAGES_A_GRID)
    shots = [Shot(grid.drawing, *grid.pixels(export.dpi)) for grid in assets.grids.values()]
    yield from common.counted(list(assets.grids), pngs(shots, export.workers), export)
    yield ASSETS, common.table(("file", "columns", "rows", "faces", "width", "height"), assets.rows)
    yield QUANTITIES, common.quantities(rows)


def advice(artwork: Artwork, export: ExportSettings) -> Iterator[Problem]:
    return left_out(artwork, ("score sheets", "box"))


SCREENTOP = Target(files, common.in_tabletop_forms, advice)
