"""Open PNG, JPEG and WebP images, and check that they are whole."""

import hashlib
import warnings
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from pnpkit import limits
from pnpkit.drawing.items import Raster
from pnpkit.drawing.paths import Matrix
from pnpkit.problems import Where, refusal
from pnpkit.sources.files import shown

if TYPE_CHECKING:
    from PIL import Image

_ORIENTATION = 0x0112
_JPEG_SCAN = b"\xda"
# The markers of JFIF, EXIF and XMP, Photoshop's resources, and comments.
_JPEG_NOTES = (0xE0, 0xE1, 0xED, 0xFE)
# For each EXIF orientation, the transform that stands the stored unit square upright.
_UPRIGHT: tuple[Matrix, ...] = (
    *((1, 0, 0, 1, 0, 0), (-1, 0, 0, 1, 1, 0), (-1, 0, 0, -1, 1, 1), (1, 0, 0, -1, 0, 1)),
    *((0, 1, 1, 0, 0, 0), (0, 1, -1, 0, 1, 0), (0, -1, -1, 0, 1, 1), (0, -1, 1, 0, 0, 1)),
)


def open_raster(path: Path, data: bytes) -> Raster:
    from PIL import Image

    where = Where(shown(path))
    too_large = refusal("limit", where, f"the image is over the limit of {limits.IMAGE_PIXELS:,} pixels", "shrink it")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as image,
        ):
            width, height = image.size
            if width * height > limits.IMAGE_PIXELS:
                raise too_large
            as_it_is = image.format in ("JPEG", "MPO") and image.mode in ("RGB", "L")
            grey, opaque = image.mode == "L", not image.has_transparency_data
            if as_it_is:
                # Decoding finds a file that is cut short. A JPEG decodes far faster at an eighth of its size.
                image.draft("L", (1, 1))
            image.load()
            digest = _jpeg_digest(data) if as_it_is else _pixel_digest(image)
            turn = image.getexif().get(_ORIENTATION, 1)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        hint = "save it again as PNG, JPEG, WebP or SVG"
        raise refusal("image", where, "this image is damaged, or of a kind that pnpkit can't read", hint) from None
    if turn not in range(1, 9):
        turn = 1
    return Raster(path, digest, _digest(data), width, height, shown(path), as_it_is, grey, turn, opaque)


def _pixel_digest(image: "Image.Image") -> str:
    """Editors keep or drop the colour of a pixel that can't be seen, so that is left out."""
    from pnpkit.drawing.pixels import plain_pixels

    pixels = plain_pixels(image)
    if pixels.mode == "RGBA":
        pixels = pixels.convert("RGBa")
    return _digest(f"{pixels.mode}{pixels.size}".encode(), pixels.tobytes())


def _jpeg_digest(data: bytes) -> str:
    """Of all but the notes that photo programs rewrite, which is as good as decoding it and far quicker."""
    kept, start = [], 2
    while data[start : start + 1] == b"\xff" and data[start + 1 : start + 2] not in (_JPEG_SCAN, b""):
        end = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        if data[start + 1] not in _JPEG_NOTES:
            kept.append(data[start:end])
        start = end
    return _digest(*kept, data[start:])


def _digest(*parts: bytes) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part)
    return digest.hexdigest()[:24]


def upright(raster: Raster) -> tuple[Matrix, int, int]:
    """The transform of the unit square that follows the image's EXIF turn, and its width and height once turned."""
    width, height = (raster.height, raster.width) if raster.turn > 4 else (raster.width, raster.height)
    return _UPRIGHT[int(raster.turn) - 1], width, height
