"""A small copy of an image, for asking what colours it has where."""

from functools import lru_cache
from typing import TYPE_CHECKING

from pnpkit.drawing.items import Raster

if TYPE_CHECKING:
    from PIL import Image

# On a card this is a point to each fifth of a millimetre, which finds a window's edge and averages out grain.
_PIXELS = 448


@lru_cache(maxsize=16)
def thumbnail(raster: Raster) -> "Image.Image":
    """RGBA, and a few hundred pixels long."""
    from pnpkit.drawing.pixels import decoded, recently_decoded

    image = decoded(raster, _PIXELS) if raster.jpeg else recently_decoded(raster.data())
    return image.reduce(max(1, max(image.size) // _PIXELS)).convert("RGBA")
