"""Carry a drawing's edges out into the bleed."""

from msgspec.structs import replace

from pnpkit.drawing import paths
from pnpkit.drawing.items import ART, ICON, PATTERN, REPLICA, Drawing, Group, Item, Picture, Plate, Shape, bounds
from pnpkit.drawing.paths import IDENTITY, Box, Matrix, Path

_ON_EDGE_MM = 0.05
_MOST_PAST_EDGE_MM = 5


def with_bleed(face: Drawing, bleed: float) -> Drawing:
    """The face as a page of its own. With no bleed, a shaped piece has nothing beyond its outline."""
    if bleed:
        return replace(face, items=(cut_out(face, bleed),), outline=None, bleed=bleed)
    return replace(face, items=(cut_out(face, 0),)) if face.outline else face


def cut_out(face: Drawing, bleed: float) -> Group:
    """A face with its bleed, and nothing beyond."""
    assert all(item.bleed == bleed for item in face.items if type(item) is Plate)
    edge = face.outline if face.outline and not bleed else paths.rectangle(face.trim.grown(bleed))
    return Group(_extended(face, bleed), clip=edge)


def _extended(drawing: Drawing, bleed: float) -> tuple[Item, ...]:
    """Shapes that touch an edge are stretched past it. Images that end at an edge are mirrored beyond it."""
    return tuple(_bled(item, IDENTITY, drawing.trim, bleed) for item in drawing.items) if bleed else drawing.items


def _bled(item: Item, matrix: Matrix, trim: Box, bleed: float) -> Item:
    if isinstance(item, Shape) and (item.fill or "Z" not in item.path.verbs):
        path = _pushed(item.path, matrix, trim, bleed)
        if path is item.path:
            return item
        # An outline that lies on the edge stays there, and only its fill goes on.
        pushed = replace(item, path=path, stroke=None if item.fill else item.stroke)
        return Group((pushed, replace(item, fill=None))) if item.fill and item.stroke else pushed
    if isinstance(item, Picture) or (isinstance(item, Group) and item.role in (ART, ICON)):
        return _mirrored(item, matrix, trim)
    if not isinstance(item, Group) or item.role in (PATTERN, REPLICA):
        return item
    inner = paths.then(item.matrix, matrix)
    items = tuple(_bled(child, inner, trim, bleed) for child in item.items)
    clip = item.clip and _pushed(item.clip, inner, trim, bleed)
    if clip is item.clip and all(new is old for new, old in zip(items, item.items, strict=True)):
        return item
    return replace(item, items=items, clip=clip)


def _pushed(path: Path, matrix: Matrix, trim: Box, bleed: float) -> Path:
    def push(value: float, end: float) -> float:
        return -bleed if abs(value) < _ON_EDGE_MM else end + bleed if abs(value - end) < _ON_EDGE_MM else value

    placed = path.moved(matrix)
    pushed = placed.mapped(lambda x, y: (push(x, trim.width), push(y, trim.height)))
    if pushed == placed:
        return path
    if (
        "C" in path.verbs
        and placed.box().width > trim.width - _ON_EDGE_MM
        and placed.box().height > trim.height - _ON_EDGE_MM
    ):
        # A circle or rounded box that fills the card keeps its shape.
        pushed = placed.moved(paths.onto(trim, trim.grown(bleed)))
    return pushed.moved(paths.inverse(matrix))


def _mirrored(image: Item, matrix: Matrix, trim: Box) -> Item:
    box = bounds([image]).moved(matrix)

    def folds(low: float, high: float, end: float) -> list[tuple[float, float]]:
        """A scale and a shift for each edge of the image that is at the trim's edge, or just past it."""
        overlap = 2 * _ON_EDGE_MM
        edges = []
        if -_MOST_PAST_EDGE_MM < low < _ON_EDGE_MM:
            edges.append((-1.0, 2 * low + overlap))
        if -_ON_EDGE_MM < high - end < _MOST_PAST_EDGE_MM:
            edges.append((-1.0, 2 * high - overlap))
        return [*edges, (1, 0)]

    flips = [
        (sx, 0, 0, sy, x, y)
        for sx, x in folds(box.x, box.right, trim.width)
        for sy, y in folds(box.y, box.bottom, trim.height)
    ]
    if len(flips) == 1:
        return image
    back = paths.inverse(matrix)
    return Group(tuple(Group((image,), paths.then(paths.then(matrix, flip), back)) for flip in flips))
