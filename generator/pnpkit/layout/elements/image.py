"""Images and icons."""

import re
from typing import Annotated, Any, NamedTuple

from pnpkit.drawing import paths
from pnpkit.drawing.colours import BLACK
from pnpkit.drawing.items import Flaw, Group, Item, Picture
from pnpkit.drawing.paths import Box, Point
from pnpkit.drawing.shapes import SHAPES, outline
from pnpkit.language.translator import OWN
from pnpkit.layout.art.derived import Tint
from pnpkit.layout.art.finding import ArtFile
from pnpkit.layout.scope import Content, Element, Kind, Room
from pnpkit.model.game import Game
from pnpkit.problems import Where, excerpt
from pnpkit.sources.values import Scalar, where_of
from pnpkit.templating.phrases import context_of
from pnpkit.templating.properties import Property, choice, listed, number_from, read_colour, read_name, read_thickness

# A picture that is left less than this, across its longer side, can't be made out.
_SMALLEST_MM = 1.5
_MIDDLE = 0.5, 0.5
_ACROSS, _DOWN = {"left": 0.0, "right": 1.0}, {"top": 0.0, "bottom": 1.0}


def _read_focus(value: Any, game: Game) -> Point:
    words = re.findall(r"[^\s,;\[\]]+", " ".join(map(str, listed(value))).lower().replace(" %", "%"))
    words = ["50%" if word in ("center", "centre", "middle") else word for word in words]
    if len(words) == 1 and (words[0] in _ACROSS or words[0] in _DOWN or words[0] == "50%"):
        words.append("50%")
    wrong = f"'{excerpt(' '.join(words))}' is not a point in the picture: write it like [50%, 20%], or top"
    if len(words) != 2:
        raise ValueError(wrong)
    across, down = reversed(words) if words[0] in _DOWN or words[1] in _ACROSS else words
    share = number_from(0, 1)
    try:
        return share(_ACROSS.get(across, across), game), share(_DOWN.get(down, down), game)
    except ValueError:
        raise ValueError(wrong) from None


def _read_tint(value: Any, game: Game) -> Tint:
    if len(listed(value)) not in (1, 2):
        raise ValueError("a tint is one colour or two: write it like red, or [navy, gold]")
    tint = [read_colour(colour, game) for colour in listed(value)]
    return tuple(colour.solid for colour in tint if colour.alpha)


class ImageKeys(NamedTuple):
    main: Annotated[str, Property(read_name, "")] = ""
    fit: Annotated[str, choice("`contain` shows it all, and `cover` fills the box.", "contain", "cover", "stretch")] = (
        "contain"
    )
    fallback: Annotated[
        str, Property(read_name, "What to draw if there is no such file. Default: report an error.")
    ] = ""
    focus: Annotated[
        Point, Property(_read_focus, "The point that `cover` keeps in view, across and down: `[50%, 20%]`, or `top`.")
    ] = _MIDDLE
    tint: Annotated[
        Tint, Property(_read_tint, "A colour to print it in, or two: for its dark parts and its light parts.")
    ] = ()
    mask: Annotated[str, Property(read_name, "A shape or an image, outside which it is hidden.")] = ""
    image_bleed: Annotated[
        float, Property(read_thickness, "How much bleed the file already has. That much lies beyond its box.")
    ] = 0


def draw(element: Element[ImageKeys], room: Room) -> Content:
    keys = element.own
    if not keys.main:
        return Content([], 0, 0)
    where = where_of(keys.main, element.node.where)
    file = _file(element, where)
    aspect, bleed = element.scope.context.art.aspect(file), keys.image_bleed / element.scope.zoom
    width, height = max(room.width, 0), max(room.height, 0)
    if not room.fill_width:
        width = min(width, max(0, (height + 2 * bleed) * aspect - 2 * bleed))
    if not room.fill_height:
        height = min(height, max(0, (width + 2 * bleed) / aspect - 2 * bleed))
    box = Box(0, 0, width, height)
    target = _placed(aspect, box.grown(bleed), keys)
    shown = box if keys.fit == "cover" else box.within(target) if bleed else target
    items = [_picture(element, file, target, shown, where)] if width and height else []
    return Content(items + _crowded_out(element, shown), width, height)


def _file(element: Element[ImageKeys], where: Where) -> ArtFile:
    """A name that is meant for the designer's own file must not turn into an emoji when that file is missing."""
    art, name, fallback = element.scope.context.art, element.own.main, element.own.fallback
    emoji = element.node.name == "icon" or context_of(element.node.where) == OWN
    if fallback and not (art.look_for_icon(name, emoji=False) or art.look_for_image(Scalar(name, where))):
        name, emoji = fallback, True
    is_icon = element.node.name == "icon" or "." not in name
    return art.icon(name, where, emoji=emoji) if is_icon else art.image(Scalar(name, where))


def _placed(aspect: float, box: Box, keys: ImageKeys) -> Box:
    """Where the whole picture lies. A crop has its focus as near the middle as it can be."""
    if keys.fit == "stretch":
        return box
    target = paths.fitted(aspect, 1, box, cover=keys.fit == "cover")
    if keys.fit != "cover" or keys.focus == _MIDDLE:
        return target

    def start(edge: float, room: float, size: float, focus: float) -> float:
        return edge + min(0, max(room - size, room / 2 - focus * size))

    x = start(box.x, box.width, target.width, keys.focus[0])
    return target._replace(x=x, y=start(box.y, box.height, target.height, keys.focus[1]))


def _picture(element: Element[ImageKeys], file: ArtFile, target: Box, shown: Box, where: Where) -> Item:
    keys, art, radius = element.own, element.scope.context.art, element.look.radius
    shape = keys.mask.lower() if keys.mask.lower() in SHAPES else ""
    if keys.mask and not shape and keys.mask != "none":
        picture = _masked(element, file, target, shown, where)
    else:
        picture = art.draw(file, target, element.ink, where)
        if keys.tint:
            picture = art.derived.tinted(picture, keys.tint)
    if shape:
        return Group((picture,), clip=outline(shape, shown, radius or 0))
    if keys.fit == "cover" or keys.image_bleed or radius is not None:
        return Group((picture,), clip=paths.rectangle(shown, radius or 0))
    return picture


def _masked(element: Element[ImageKeys], file: ArtFile, target: Box, shown: Box, where: Where) -> Item:
    keys, art, zoom = element.own, element.scope.context.art, element.scope.zoom
    mask_where = where_of(keys.mask, element.node.where)
    mask = art.icon(Scalar(keys.mask, mask_where), mask_where)
    raster = art.raster(file, target.width * zoom, element.ink)
    if keys.tint:
        raster = art.derived.tinted_raster(raster, keys.tint)
    raster = art.derived.masked(raster, target, art.raster(mask, shown.width * zoom, BLACK), shown)
    picture = Picture(raster, paths.onto(Box(0, 0, 1, 1), shown), where)
    return Group((picture, art.remarks(file, target, where), art.remarks(mask, shown, mask_where)))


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


IMAGE = Kind(
    doc="A PNG, JPEG, SVG or other image file. Blank draws nothing.", keys=ImageKeys, draw=draw, stretches=True
)
ICON = Kind(
    doc="The name of an image in art/, a built-in icon, an icon in a pack, or an emoji.", keys=ImageKeys, draw=draw
)
