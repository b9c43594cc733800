"""Named shapes, and paths in SVG's notation."""

from typing import Annotated, Any, NamedTuple

from pnpkit.drawing import paths
from pnpkit.drawing.paths import Box, Path
from pnpkit.drawing.shapes import SHAPES, outline
from pnpkit.layout.paint import painted
from pnpkit.layout.scope import Content, Element, Kind, Room
from pnpkit.model.game import Game
from pnpkit.templating.properties import Property, choice, number_from, read_lengths


def _read_path(value: Any, game: Game) -> Path:
    from pnpkit.layout.art.vectors import parse_path

    return parse_path(str(value))


class ShapeKeys(NamedTuple):
    main: Annotated[str, choice("", *SHAPES)] = "rectangle"
    corners: Annotated[
        float, Property(number_from(3, 100), "The corners of a polygon, or the points of a star. Default: 5.")
    ] = 5


class PathKeys(NamedTuple):
    main: Annotated[Path, Property(_read_path, "")] = Path("", ())
    view: Annotated[
        tuple[float, ...],
        Property(read_lengths, "The width and height that the path's numbers span. Default: the numbers are mm."),
    ] = ()


def draw_shape(element: Element[ShapeKeys], room: Room) -> Content:
    name, corners = element.own
    box = Box(0, 0, max(room.width, 0), max(room.height, 0))
    return _inked(outline(name, box, element.look.radius or 0, int(corners)), element, box, is_line=name == "line")


def draw_path(element: Element[PathKeys], room: Room) -> Content:
    path, view = element.own
    box = Box(0, 0, max(room.width, 0), max(room.height, 0))
    if view:
        path = path.moved(paths.onto(Box(0, 0, view[0], view[-1]), box))
    return _inked(path, element, box, is_line="Z" not in path.verbs)


def _inked(path: Path, element: Element[Any], box: Box, *, is_line: bool) -> Content:
    """A shape with no paint of its own takes the text's colour, so that it is not invisible."""
    look = element.look
    if not look.has_paint:
        look = look._replace(stroke=element.ink) if is_line else look._replace(fill=element.ink)
    return Content(painted(path, look, element.scope.context) if path.verbs else [], box.width, box.height)


SHAPE = Kind(doc="A shape that fills its box.", keys=ShapeKeys, draw=draw_shape, stretches=True, paints_itself=True)
PATH = Kind(doc="An outline, as SVG path data.", keys=PathKeys, draw=draw_path, stretches=True, paints_itself=True)
