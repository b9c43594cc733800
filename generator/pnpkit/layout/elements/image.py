"""Images and icons."""

from pathlib import Path
from typing import Annotated, NamedTuple

from pnpkit.drawing import paths
from pnpkit.drawing.items import Flaw, Group, Item
from pnpkit.drawing.paths import Box
from pnpkit.layout.scope import Content, Element, Kind, Room
from pnpkit.problems import Where, excerpt
from pnpkit.sources.values import Scalar, where_of
from pnpkit.templating.properties import Property, choice, read_name

# A picture that is left less than this, across its longer side, can't be made out.
_SMALLEST_MM = 1.5


class ImageKeys(NamedTuple):
    main: Annotated[str, Property(read_name, "")] = ""
    fit: Annotated[str, choice("`contain` shows it all, and `cover` fills the box.", "contain", "cover", "stretch")] = (
        "contain"
    )
    fallback: Annotated[
        str, Property(read_name, "What to draw if there is no such file. Default: report an error.")
    ] = ""


def draw(element: Element[ImageKeys], room: Room) -> Content:
    keys, art, radius = element.own, element.scope.context.art, element.look.radius
    if not keys.main:
        return Content([], 0, 0)
    where = where_of(keys.main, element.node.where)
    path = _file(element, where)
    aspect = art.aspect(path)
    width, height = max(room.width, 0), max(room.height, 0)
    if not room.fill_width:
        width = min(width, height * aspect)
    if not room.fill_height:
        height = min(height, width / aspect)
    box = Box(0, 0, width, height)
    target = box if keys.fit == "stretch" else paths.fitted(aspect, 1, box, cover=keys.fit == "cover")
    shown = box if keys.fit == "cover" else target
    picture: Item = art.draw(path, target, element.ink, where)
    if keys.fit == "cover" or radius is not None:
        picture = Group((picture,), clip=paths.rectangle(shown, radius or 0))
    items = [picture] if width and height else []
    return Content(items + _crowded_out(element, shown), width, height)


def _file(element: Element[ImageKeys], where: Where) -> Path:
    art, name = element.scope.context.art, element.own.main
    if element.own.fallback and not (art.look_for_icon(name) or art.look_for_image(Scalar(name, where))):
        name = element.own.fallback
    is_icon = element.node.name == "icon" or "." not in name
    return art.icon(name, where) if is_icon else art.image(Scalar(name, where))


def _crowded_out(element: Element[ImageKeys], shown: Box) -> list[Item]:
    """A picture that is small because its own width or height says so is meant to be."""
    place = element.place
    too_narrow = shown.width < _SMALLEST_MM and place.width is None
    too_short = shown.height < _SMALLEST_MM and place.height is None
    is_seen = max(shown.width, shown.height) >= _SMALLEST_MM and min(shown.width, shown.height) > 0
    if element.own.fit == "contain" and is_seen:
        return []
    if not (too_narrow or too_short) or 0 in (place.width, place.height):
        return []
    size = f"{shown.width:.1f} × {shown.height:.1f} mm"
    message = f"'{excerpt(element.own.main)}' gets no room: the other elements leave it {size}"
    hint = "give it a width or height, or make the others smaller"
    return [Flaw("no-room", element.node.where, message, hint, "warning", str(element.node.where))]


IMAGE = Kind(doc="A PNG, JPEG, WebP or SVG file. Blank draws nothing.", keys=ImageKeys, draw=draw, stretches=True)
ICON = Kind(doc="The name of an image in art/, or of a built-in icon.", keys=ImageKeys, draw=draw)
