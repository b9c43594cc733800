"""Decode an image to plain pixels."""

import warnings
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO

from PIL import Image

from pnpkit.drawing.items import Raster
from pnpkit.drawing.profiles import conversion_of

_STRIP_PIXELS = 60_000
_UPRIGHT = (
    *(Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.ROTATE_180, Image.Transpose.FLIP_TOP_BOTTOM),
    *(Image.Transpose.TRANSPOSE, Image.Transpose.ROTATE_270, Image.Transpose.TRANSVERSE, Image.Transpose.ROTATE_90),
)


def decoded(raster: Raster, enough: int | None = None) -> Image.Image:
    """It is not turned: a picture's matrix does that. It may come smaller, but with `enough` pixels each way."""
    with warnings.catch_warnings(action="ignore"):
        image = Image.open(BytesIO(raster.data()))
    if enough:
        image.draft(None, (enough, enough))
    return plain_pixels(image)


@lru_cache(maxsize=2)
def recently_decoded(data: bytes) -> Image.Image:
    """A card's art is hashed, proofread and packed in turn, and decoded once for all three. Don't change the result."""
    with warnings.catch_warnings(action="ignore"):
        return plain_pixels(Image.open(BytesIO(data)))


def plain_pixels(image: Image.Image) -> Image.Image:
    """In sRGB: RGB, or RGBA if any of it is see-through. It keeps none of the file's notes, such as its profile."""
    convert = conversion_of(image)
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit grey to white.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    image.load()
    if image.mode not in ("CMYK", mode := "RGBA" if image.has_transparency_data else "RGB"):
        image = image.convert(mode)
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    if convert:
        alpha = image.getchannel("A") if image.mode == "RGBA" else None
        image = convert(image)
        if alpha:
            image.putalpha(alpha)
    image.info = {}
    return image


def strips(image: Image.Image, overlap: int = 0) -> Iterator[Image.Image]:
    """From the top down, each with `overlap` more rows above it. They fit the processor's cache, where it would not."""
    rows = max(1, _STRIP_PIXELS // image.width)
    for top in range(0, image.height, rows):
        yield image.crop((0, top - overlap, image.width, min(top + rows, image.height)))


def turned(image: Image.Image, turn: int) -> Image.Image:
    """Stood upright, by its EXIF orientation."""
    return image if turn == 1 else image.transpose(_UPRIGHT[int(turn) - 2])


def packed(image: Image.Image, *, photo: bool = False) -> bytes:
    """As a file. A `photo` came from a JPEG and stays one, which is a tenth of the size and looks the same."""
    buffer = BytesIO()
    if photo:
        image.save(buffer, "JPEG", quality=95, subsampling=0)
    else:
        image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
