"""Pictures that are so light that they showed only against a dark ground."""

import hashlib
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO

from msgspec.structs import replace

from pnpkit.drawing.colours import WHITE, Colour, contrast
from pnpkit.drawing.items import Gradient, Group, Item, Picture, Raster, Shape, leaves
from pnpkit.drawing.recolour import recoloured
from pnpkit.drawing.thumbnails import thumbnail
from pnpkit.layout.low_ink.shades import READABLE, darkened, is_whitish

# A grey of 215 in 255 has a contrast of about 1.4 with white.
_LIGHT_GREY = 215
_LIGHT_CONTRAST = 1.4


def in_dark_ink(items: tuple[Item, ...], for_white: Colour) -> tuple[Item, ...] | None:
    """Art of one colour, or an image that is all white, made dark enough to see. None for any other art."""
    drawn = [item for item, _ in leaves(items) if isinstance(item, Shape | Picture)]
    if len(drawn) == 1 and isinstance(drawn[0], Picture):
        return _with_silhouettes(items, for_white) if _light_share(drawn[0].raster) > 0.95 else None
    if len(set(_inks(drawn))) != 1 or any(isinstance(item, Picture) for item in drawn):
        return None
    return recoloured(items, lambda colour: for_white if is_whitish(colour) else darkened(colour, READABLE))


def would_fade(items: tuple[Item, ...]) -> bool:
    """Whether its outer edge, or most of it, is too light to see on white."""
    bottom = next((item for item, _ in leaves(items) if isinstance(item, Shape | Picture)), None)
    if isinstance(bottom, Picture):
        return _light_share(bottom.raster) > 0.6
    inks = list(_inks([bottom])) if bottom else []
    return bool(inks) and all(contrast(ink.solid, WHITE) < _LIGHT_CONTRAST for ink in inks)


def _inks(items: Iterable[Item]) -> Iterable[Colour]:
    for item in items:
        if isinstance(item, Shape):
            fills = item.fill.colours if isinstance(item.fill, Gradient) else (item.fill,)
            yield from (ink for ink in (*fills, item.stroke) if ink)


@lru_cache(maxsize=256)
def _light_share(raster: Raster) -> float:
    """Of the pixels that show. An image with no see-through part brings its own ground, and gives 0."""
    if raster.opaque:
        return 0
    image = thumbnail(raster)
    shown = image.getchannel("A").point(lambda alpha: 255 if alpha > 127 else 0)
    greys = image.convert("L").histogram(shown)
    return sum(greys[_LIGHT_GREY:]) / sum(greys) if 0 < sum(greys) < image.width * image.height else 0


def _with_silhouettes(items: Iterable[Item], colour: Colour) -> tuple[Item, ...]:
    def changed(item: Item) -> Item:
        if isinstance(item, Group):
            return replace(item, items=_with_silhouettes(item.items, colour))
        return item._replace(raster=_silhouette(item.raster, colour)) if isinstance(item, Picture) else item

    return tuple(map(changed, items))


@lru_cache(maxsize=64)
def _silhouette(raster: Raster, colour: Colour) -> Raster:
    from PIL import Image

    from pnpkit.drawing.pixels import decoded

    alpha = decoded(raster).getchannel("A")
    image = Image.new("RGBA", alpha.size, tuple(colour))
    image.putalpha(alpha)
    image.save(packed := BytesIO(), "PNG", compress_level=1)
    digest = hashlib.sha256(f"silhouette {colour} {raster.digest}".encode()).hexdigest()[:24]
    return Raster(packed.getvalue(), digest, digest, image.width, image.height, raster.name, turn=raster.turn)
