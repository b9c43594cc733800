"""Ring the tiles, cells, places and links that changed, on a picture of their board."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from msgspec.structs import replace

from pnpkit.drawing import colours, paths
from pnpkit.drawing.items import Drawing, Group, Item, Shape, bounds, leaves
from pnpkit.drawing.paths import IDENTITY, Matrix, Path
from pnpkit.kit.artwork import Artwork
from pnpkit.model.mechanic import mechanic_behind
from pnpkit.tools.diff.changes import Differences

MARK = colours.parse("#ff0090")

# The ring's width, as a share of the board's longer side.
_RING_SHARE = 0.005
# A group's first shape is its outline if it is about as large as the whole.
_OUTLINE_SHARE = 0.5


def marked_boards(artwork: Artwork, changes: Differences) -> dict[str, Drawing]:
    """By the stem of each board's files."""
    marked = {}
    for board, drawing in artwork.boards:
        mechanic = mechanic_behind(artwork.game, board)
        edited = ((key, edit.name) for key, edits in changes.numbers.items() for edit in edits)
        names = {group for key, name in edited for group in mechanic.groups_of(board, key, name)}
        outlines, width = list(_outlines(drawing.items, IDENTITY, names)), _RING_SHARE * max(drawing.size)
        marked[board.file] = replace(drawing, items=(*drawing.items, *_marks(outlines, width)))
    return marked


def _marks(outlines: Sequence[Path], width: float) -> Iterator[Shape]:
    """A link's mark is see-through, since its cost lies on it."""
    rings = [outline for outline in outlines if "Z" in outline.verbs]
    yield from (Shape(line, None, MARK.faded(0.35), 4 * width, "round") for line in outlines if "Z" not in line.verbs)
    yield from (Shape(ring, None, colours.WHITE, 1.8 * width, join="round") for ring in rings)
    yield from (Shape(ring, None, MARK, width, join="round") for ring in rings)


def _outlines(items: Iterable[Item], matrix: Matrix, names: Collection[str]) -> Iterator[Path]:
    for group in items:
        if isinstance(group, Group) and group.name in names:
            yield _outline(group).moved(matrix)
        elif isinstance(group, Group):
            yield from _outlines(group.items, paths.then(group.matrix, matrix), names)


def _outline(group: Group) -> Path:
    box = bounds([group])
    first = next((item.path.moved(matrix) for item, matrix in leaves([group]) if isinstance(item, Shape)), None)
    if first and ("Z" not in first.verbs or max(first.box()[2:]) >= _OUTLINE_SHARE * max(box[2:])):
        return first
    return paths.rectangle(box, min(box.width, box.height) / 6)
