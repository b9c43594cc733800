"""Images and icons."""

from pnpkit.drawing import paths
from pnpkit.drawing.items import Group, Item
from pnpkit.drawing.paths import Box
from pnpkit.layout import properties
from pnpkit.layout.nodes import Content, Instance, Kind, Room
from pnpkit.sources.values import Scalar, where_of


def draw(instance: Instance, room: Room) -> Content:
    node, values, scope = instance
    name, art = values.get(node.name), scope.studio.art
    if not name:
        return Content([], 0, 0)
    where = where_of(name, node.where)
    if "fallback" in values and not (art.look_for_icon(name) or art.look_for_image(Scalar(name, where))):
        name = values["fallback"]
    path = art.icon(name, where) if node.name == "icon" or "." not in name else art.image(Scalar(name, where))
    aspect = art.aspect(path)
    width, height = max(room.width, 0), max(room.height, 0)
    width = width if room.fill_width else min(width, height * aspect)
    height = height if room.fill_height else min(height, width / aspect)
    box, fit = Box(0, 0, width, height), values.get("fit", "contain")
    target = box if fit == "stretch" else paths.fitted(aspect, 1, box, cover=fit == "cover")
    item: Item = art.draw(path, target, values.get("colour") or scope.studio.game.palette["ink"], where)
    if fit == "cover" or "radius" in values:
        item = Group((item,), clip=paths.rectangle(box if fit == "cover" else target, values.get("radius", 0)))
    return Content([item] if width and height else [], width, height)


_MORE = {
    "fit": properties.choice("`contain` shows it all, and `cover` fills the box.", "contain", "cover", "stretch"),
    "fallback": properties.name("What to draw if there is no such file. Default: report an error."),
}

IMAGE = Kind(draw, properties.name(""), "A PNG, JPEG, WebP or SVG file. Blank draws nothing.", _MORE, stretches=True)
ICON = Kind(draw, properties.name(""), "The name of an image in art/, or of a built-in icon.", _MORE)
