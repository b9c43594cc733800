"""Open PNG, JPEG and WebP images, and check that they are whole."""

import hashlib
import warnings
from io import BytesIO
from pathlib import Path

from pnpkit import limits
from pnpkit.drawing import Raster
from pnpkit.paths import Matrix
from pnpkit.problems import Where, refusal
from pnpkit.sources.files import shown

_ORIENTATION = 0x0112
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
            # Decoding finds a file that is cut short. A JPEG decodes far faster at an eighth of its size.
            image.draft("L", (1, 1))
            image.load()
            turn = image.getexif().get(_ORIENTATION, 1)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        hint = "save it again as PNG, JPEG, WebP or SVG"
        raise refusal("image", where, "this image is damaged, or of a kind that pnpkit can't read", hint) from None
    digest = hashlib.sha256(data).hexdigest()[:24]
    return Raster(path, digest, width, height, shown(path), as_it_is, grey, turn if turn in range(1, 9) else 1, opaque)


def upright(raster: Raster) -> tuple[Matrix, int, int]:
    """The transform of the unit square that follows the image's EXIF turn, and its width and height once turned."""
    width, height = (raster.height, raster.width) if raster.turn > 4 else (raster.width, raster.height)
    return _UPRIGHT[int(raster.turn) - 1], width, height
