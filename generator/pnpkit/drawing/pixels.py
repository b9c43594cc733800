"""Decode an image to plain pixels."""

import warnings
from io import BytesIO

from PIL import Image

from pnpkit.drawing.items import Raster


def decoded(raster: Raster, enough: int | None = None) -> Image.Image:
    """It is not turned: a picture's matrix does that. It may come smaller, but with `enough` pixels each way."""
    with warnings.catch_warnings(action="ignore"):
        image = Image.open(BytesIO(raster.data()))
    if enough:
        image.draft(None, (enough, enough))
    return plain_pixels(image)


def plain_pixels(image: Image.Image) -> Image.Image:
    """RGB, or RGBA if any of it is see-through."""
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit grey to white.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    return image.convert("RGB") if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255) else image
