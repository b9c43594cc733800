"""A picture of the board, for the simulation's page."""

from collections.abc import Iterable, Iterator

from pnpkit.drawing import paths
from pnpkit.drawing.items import Group, Item, bounds
from pnpkit.drawing.paths import IDENTITY, Box, Matrix
from pnpkit.language.edition import edition
from pnpkit.layout.contexts import new_context
from pnpkit.layout.faces import draw_one_page
from pnpkit.mechanics.track.track import Track
from pnpkit.model.load import Loaded
from pnpkit.writers.svg import svg


def board_picture(loaded: Loaded, track: Track) -> tuple[str, dict[int, Box]]:
    """The board as SVG, and the box of each tile that its template gives the id `tile-<number>`."""
    board = draw_one_page(new_context(edition(loaded)), track.template, track.size)
    named = dict(_named(board.items, IDENTITY))
    boxes = {tile.number: named[name] for tile in track.tiles if (name := f"tile-{tile.number}") in named}
    return svg(board, loaded.game.title).decode().partition("\n")[2], boxes


def _named(items: Iterable[Item], matrix: Matrix) -> Iterator[tuple[str, Box]]:
    for item in items:
        if isinstance(item, Group):
            inner = paths.then(item.matrix, matrix)
            if item.name:
                # Its first item is its ground. The bounds of its text would be too generous.
                yield item.name, bounds(item.items[:1]).moved(inner)
            yield from _named(item.items, inner)
