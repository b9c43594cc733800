"""Put back each SVG as fingerprints of version 1 knew it, unless its print has been corrected since."""

from collections.abc import Callable, Iterable
from functools import reduce
from io import BytesIO

from msgspec.structs import replace
from PIL import Image, ImageChops, ImageFilter

from pnpkit.drawing import paths
from pnpkit.drawing.colours import BLACK, WHITE
from pnpkit.drawing.fingerprints_1 import fingerprint_1
from pnpkit.drawing.items import Drawing, Group, Item, Shape, Shared, SvgUse, bounds
from pnpkit.drawing.paths import Box
from pnpkit.layout.art.svg_format_1 import items_1
from pnpkit.problems import GameError
from pnpkit.sources.files import Folder
from pnpkit.units import INCH, Size
from pnpkit.writers.png import Shot, pngs

_DPI = 600
_MOST_PIXELS = 2400
# Levels of 255 within which two colours are the same.
_SAME_LEVEL = 12


class FormerSvgs:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._former: dict[tuple[SvgUse, tuple[Item, ...]], tuple[Item, ...]] = {}

    def restored(self, drawing: Drawing) -> Drawing:
        return replace(drawing, items=self._items(drawing.items))

    def _items(self, items: Iterable[Item]) -> tuple[Item, ...]:
        return tuple(self._group(item) if isinstance(item, Group) else item for item in items)

    def _group(self, group: Group) -> Group:
        if not group.svg:
            return replace(group, items=self._items(group.items), unversioned=self._items(group.unversioned))
        key = group.svg, group.items
        if key not in self._former:
            self._former[key] = self._former_items(group, group.svg)
        return replace(group, items=self._former[key])

    def _former_items(self, group: Group, use: SvgUse) -> tuple[Item, ...]:
        try:
            former = Shared(items_1(self._folder, use))
        except GameError:
            return group.items  # No old kit can have held it.
        before, after = _swatch(replace(group, items=former), use.width), _swatch(group, use.width)
        return former if fingerprint_1(before) == fingerprint_1(after) or _look_alike(before, after) else group.items


def _swatch(group: Group, width: float) -> Drawing:
    """The picture on white and, below that, on black."""
    view = group.clip.box() if group.clip else bounds(group.items)
    height = width * view.height / view.width
    items: list[Item] = []
    for top, ground in ((0, WHITE), (height, BLACK)):
        box = Box(0, top, width, height)
        items += [Shape(paths.rectangle(box), ground), replace(group, matrix=paths.onto(view, box))]
    return Drawing(Size(width, 2 * height), tuple(items))


def _look_alike(before: Drawing, after: Drawing) -> bool:
    dpi = min(_DPI, _MOST_PIXELS * INCH / max(before.size))
    old, new = (Image.open(BytesIO(png)) for png in pngs([Shot.at(before, dpi), Shot.at(after, dpi)]))
    return not (_stands_out(old, new) or _stands_out(new, old))


def _stands_out(image: Image.Image, other: Image.Image) -> bool:
    """Whether some patch of 3 × 3 pixels is lighter or darker than all that is near its place in the other.

    Less than that comes of how each renderer places and smooths an edge.
    """
    lighter = ImageChops.subtract(image, _extremes(other, ImageChops.lighter))
    darker = ImageChops.subtract(_extremes(other, ImageChops.darker), image)
    levels = reduce(ImageChops.lighter, (*lighter.split(), *darker.split()))
    differing = levels.point(lambda level: 255 if level > _SAME_LEVEL else 0)
    return differing.filter(ImageFilter.BoxBlur(1)).histogram()[255] > 0


def _extremes(image: Image.Image, pick: Callable[[Image.Image, Image.Image], Image.Image]) -> Image.Image:
    """The lightest or darkest within two pixels of each. Pillow's own filters for this take several times as long."""
    for step in ((1, 0), (-1, 0), (0, 1), (0, -1)) * 2:
        image = pick(image, ImageChops.offset(image, *step))
    return image
