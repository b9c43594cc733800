"""The template's elements on a face, for the page to point at."""

from collections.abc import Callable, Iterable, Iterator
from typing import NotRequired, TypedDict

from pnpkit.drawing import paths
from pnpkit.drawing.items import REPLICA, Drawing, Group, Item, Text
from pnpkit.drawing.paths import IDENTITY, Matrix, Point
from pnpkit.problems import Where
from pnpkit.units import POINT


class ShownElement(TypedDict):
    """`corners` are in mm on the face, and go round its box. Text has its `size` and the one `asked` for, in pt."""

    kind: str
    name: str
    place: str
    corners: list[Point]
    size: NotRequired[float]
    asked: NotRequired[float]


def elements_on(drawing: Drawing, place: Callable[[Where], str]) -> list[ShownElement]:
    """From the bottom layer up, each before those that are inside it."""
    return list(_elements(drawing.items, IDENTITY, place))


def _elements(items: Iterable[Item], outer: Matrix, place: Callable[[Where], str]) -> Iterator[ShownElement]:
    for group in items:
        if not isinstance(group, Group) or group.role == REPLICA:
            continue
        matrix = paths.then(group.matrix, outer)
        if group.frame:
            kind, width, height, asked = group.frame
            corners = [paths.apply(matrix, x, y) for x, y in ((0, 0), (width, 0), (width, height), (0, height))]
            where = place(group.where._replace(column=0))
            element = ShownElement(kind=kind, name=group.name, place=where, corners=corners)
            if kind == "text" and (size := min(_text_sizes(group.items, matrix), default=0)):
                element["size"] = round(size / POINT, 1)
                element["asked"] = round(asked * paths.scale_of(matrix) / POINT, 1)
            if width > 0 and height > 0:
                yield element
        yield from _elements(group.items, matrix, place)


def _text_sizes(items: Iterable[Item], matrix: Matrix) -> Iterator[float]:
    for item in items:
        if isinstance(item, Text):
            yield item.size * paths.scale_of(matrix)
        elif isinstance(item, Group):
            yield from _text_sizes(item.items, paths.then(item.matrix, matrix))
