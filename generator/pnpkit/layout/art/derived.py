"""Images made from others: tinted or masked. Each is plain pixels, so every writer and proof sees the same."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pnpkit.drawing.colours import BLACK, Colour
from pnpkit.drawing.items import Group, Item, Picture, Raster, Shape, Shared, leaves
from pnpkit.drawing.paths import Box
from pnpkit.layout.art.rasters import digest_of, upright
from pnpkit.units import INCH

if TYPE_CHECKING:
    from PIL import Image

# One colour, or those that the darkest and the lightest parts take.
Tint = tuple[Colour, ...]

_MOST_DPI = 600
# Pixels with less alpha than this are the soft edge, whose colour programs don't keep.
_SEEN = 128
_SAME_LEVEL = 8


class Derived:
    """Makes each image once. Its digest is that of its recipe, so it is the same on every machine."""

    def __init__(self) -> None:
        self._rasters: dict[str, Raster] = {}
        self._tinted: dict[tuple[tuple[Item, ...], Tint], Shared] = {}

    def made(self, recipe: str, name: str, make: Callable[[], "Image.Image"], *, photo: bool = False) -> Raster:
        from pnpkit.drawing.pixels import packed

        digest = digest_of(recipe.encode())
        if digest not in self._rasters:
            image = make()
            data, opaque = packed(image, photo=photo), image.mode == "RGB"
            self._rasters[digest] = Raster(data, digest, digest, *image.size, name, jpeg=photo, opaque=opaque)
        return self._rasters[digest]

    def tinted_raster(self, raster: Raster, tint: Tint) -> Raster:
        recipe = f"{raster.digest} tinted {' '.join(map(str, tint))}"
        made = self.made(recipe, raster.name, lambda: _tinted_pixels(raster, tint), photo=raster.jpeg)
        return made if raster.turn == 1 else replace(made, turn=raster.turn)

    def tinted(self, picture: Item, tint: Tint) -> Item:
        """What `Art.draw` gave, in other colours. Shapes stay shapes."""
        if not isinstance(picture, Group):
            return self._recoloured(picture, tint, flat=False)
        key = picture.items, tint
        if key not in self._tinted:
            flat = len(set(_inks(picture.items))) == 1
            self._tinted[key] = Shared(self._recoloured(item, tint, flat=flat) for item in picture.items)
        return replace(picture, items=self._tinted[key])

    def _recoloured(self, item: Item, tint: Tint, *, flat: bool) -> Item:
        def paint(colour: object) -> Colour | None:
            if not isinstance(colour, Colour):
                return None
            dark, light = _ends(tint, flat=flat)
            grey = (0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue) / 255
            return dark.mixed(light, grey).faded(colour.opacity)

        if isinstance(item, Group):
            return replace(item, items=tuple(self._recoloured(inner, tint, flat=flat) for inner in item.items))
        if isinstance(item, Shape):
            return replace(item, fill=paint(item.fill), stroke=paint(item.stroke))
        return item._replace(raster=self.tinted_raster(item.raster, tint)) if isinstance(item, Picture) else item

    def masked(self, raster: Raster, place: Box, mask: Raster, box: Box) -> Raster:
        """The part within `box` of an image that lies at `place`, with the mask stretched over that part."""
        _, width, height = upright(raster)
        across, down = width / place.width, height / place.height
        left, top = max(0, round((box.x - place.x) * across, 2)), max(0, round((box.y - place.y) * down, 2))
        crop = (
            left,
            top,
            min(width, round(left + box.width * across, 2)),
            min(height, round(top + box.height * down, 2)),
        )
        most = _MOST_DPI / INCH
        size = max(1, round(box.width * min(across, most))), max(1, round(box.height * min(down, most)))
        recipe = f"{raster.digest} {raster.turn} masked {mask.digest} {mask.turn} {crop} {size}"
        return self.made(recipe, raster.name, lambda: _masked_pixels(raster, crop, size, mask))


def _inks(items: Iterable[Item]) -> Iterable[Colour]:
    shapes = (item for item, _ in leaves(items) if isinstance(item, Shape))
    return (paint.solid for shape in shapes for paint in (shape.fill, shape.stroke) if isinstance(paint, Colour))


def _ends(tint: Tint, *, flat: bool) -> tuple[Colour, Colour]:
    """What black and white become. Art of one `flat` colour takes a single tint exactly."""
    if len(tint) > 1:
        return tint[0], tint[-1]
    return (tint[0] if flat else BLACK), tint[0]


def _tinted_pixels(raster: Raster, tint: Tint) -> "Image.Image":
    from PIL import ImageOps, ImageStat

    from pnpkit.drawing.pixels import decoded

    image = decoded(raster)
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    seen = alpha.point(lambda level: 255 if level >= _SEEN else 0) if alpha else None
    flat = all(high - low <= _SAME_LEVEL for low, high in ImageStat.Stat(image.convert("RGB"), seen).extrema)
    dark, light = _ends(tint, flat=flat)
    tinted = ImageOps.colorize(image.convert("L"), dark[:3], light[:3])
    if alpha:
        tinted.putalpha(alpha)
    return tinted


def _masked_pixels(
    raster: Raster, crop: tuple[float, float, float, float], size: tuple[int, int], mask: Raster
) -> "Image.Image":
    """A mask lets the image through where it is solid or, if it has no see-through part, where it is light."""
    from PIL import Image, ImageChops

    from pnpkit.drawing.pixels import decoded, turned

    image = turned(decoded(raster), raster.turn).resize(size, Image.Resampling.LANCZOS, crop).convert("RGBA")
    stencil = turned(decoded(mask), mask.turn)
    stencil = stencil.getchannel("A") if stencil.mode == "RGBA" else stencil.convert("L")
    image.putalpha(ImageChops.multiply(image.getchannel("A"), stencil.resize(size, Image.Resampling.BICUBIC)))
    return image
