"""A drawing as a flat list of what the proof rules look at."""

from collections.abc import Iterable
from dataclasses import dataclass

from pnpkit.drawing.items import ART, ICON, PATTERN, REPLICA, Drawing, Flaw, Group, Item, Shape, Text
from pnpkit.drawing.paths import IDENTITY, Box, Matrix, then
from pnpkit.problems import NOWHERE, Where

_CLOSED = (ART, ICON, PATTERN, REPLICA)


@dataclass(slots=True, eq=False)
class Mark:
    """`where` is its element in the template. A text has `boxes`, its lines on the page, and may have a `clip`."""

    item: Item
    matrix: Matrix
    where: Where
    opacity: float
    clip: Box | None
    boxes: list[Box]


def marks_of(drawing: Drawing) -> list[Mark]:
    """From the bottom layer up. Art, patterns and pictures of cards are one mark each."""
    marks: list[Mark] = []
    _walk(drawing.items, IDENTITY, NOWHERE, 1, None, marks)
    return marks


def _walk(
    items: Iterable[Item], matrix: Matrix, where: Where, opacity: float, clip: Box | None, marks: list[Mark]
) -> None:
    for item in items:
        if isinstance(item, Group):
            inner = matrix if item.matrix == IDENTITY else then(item.matrix, matrix)
            if item.role in _CLOSED:
                marks.append(Mark(item, inner, where, opacity, clip, []))
                marks += [
                    Mark(flaw, inner, where, opacity, clip, []) for flaw in item.items[-1:] if isinstance(flaw, Flaw)
                ]
            else:
                window = item.clip.box().moved(inner) if item.clip else clip
                _walk(
                    item.items, inner, item.where if item.where.file else where, opacity * item.opacity, window, marks
                )
        elif isinstance(item, Text):
            marks.append(Mark(item, matrix, where, opacity, clip, item.boxes(matrix)))
        elif not isinstance(item, Shape) or item.fill:
            marks.append(Mark(item, matrix, where, opacity, clip, []))
