"""Open images of pixels, and check that they are whole."""

import hashlib
import warnings
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from pnpkit import limits
from pnpkit.drawing.items import Raster
from pnpkit.drawing.paths import Matrix
from pnpkit.problems import Problem, Where, note, refusal, warning
from pnpkit.sources.files import shown
from pnpkit.sources.imagekinds import FORMATS

if TYPE_CHECKING:
    from PIL import Image

LEAST_DPI = 200

_ORIENTATION = 0x0112
_PNG_ORIENTATION_SIGNS = (b"eXIf", b"Raw profile type exif", b"XML:com.adobe.xmp")
_PNG_SIGNATURE_BYTES, _PNG_CHUNK_FRAME_BYTES = 8, 12
_JPEG_SCAN = b"\xda"
# The markers of JFIF, EXIF and XMP, the colour profile, Photoshop's resources, and comments.
_JPEG_NOTES = (0xE0, 0xE1, 0xE2, 0xED, 0xFE)
# For each EXIF orientation, the transform that stands the stored unit square upright.
_UPRIGHT: tuple[Matrix, ...] = (
    *((1, 0, 0, 1, 0, 0), (-1, 0, 0, 1, 1, 0), (-1, 0, 0, -1, 1, 1), (1, 0, 0, -1, 0, 1)),
    *((0, 1, 1, 0, 0, 0), (0, 1, -1, 0, 1, 0), (0, -1, -1, 0, 1, 1), (0, -1, 1, 0, 0, 1)),
)


def open_raster(path: Path, data: bytes, problems: list[Problem]) -> Raster:
    """`data` is the file at `path`, or an image inside it. Raises GameError."""
    from PIL import Image

    where = Where(shown(path))
    too_large = refusal("limit", where, f"the image is over the limit of {limits.IMAGE_PIXELS:,} pixels", "shrink it")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=FORMATS) as image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise too_large
            problems += _guesses(image, where)
            return _raster(path, data, image)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        hint = "save it again as PNG, JPEG, WebP or SVG"
        raise refusal("image", where, "this image is damaged, or of a kind that pnpkit can't read", hint) from None


def _guesses(image: "Image.Image", where: Where) -> Iterator[Problem]:
    from pnpkit.drawing.profiles import has_usable_profile

    if image.format == "TIFF" and getattr(image, "is_animated", False):
        yield warning("image", where, "only the first page of this TIFF prints", "save each page as a file of its own")
    hint = "if its colours look wrong, save it again in sRGB"
    if has_usable_profile(image):
        return
    if image.info.get("icc_profile"):
        yield warning("image-colours", where, "this image's colour profile is damaged, or is not for its pixels", hint)
    elif image.mode == "CMYK":
        yield note("image-colours", where, "this CMYK image has no colour profile, so a usual press is assumed", hint)


def _raster(path: Path, data: bytes, image: "Image.Image") -> Raster:
    from pnpkit.drawing.pixels import packed, plain_pixels, recently_decoded
    from pnpkit.drawing.profiles import conversion_of

    (width, height), grey, opaque = image.size, image.mode == "L", not image.has_transparency_data
    jpeg, converted = image.format in ("JPEG", "MPO"), conversion_of(image) is not None
    source: Path | bytes = path if path.is_file() else data  # It may be in a zip file.
    if not jpeg:
        digest = _pixel_digest(recently_decoded(data))
    elif converted:
        source, grey = packed(plain_pixels(image), photo=True), False
        digest = digest_of(_jpeg_digest(data).encode(), image.info.get("icc_profile") or b"")
    else:
        # Decoding finds a file that is cut short. A JPEG decodes far faster at an eighth of its size.
        image.draft("L", (1, 1))
        image.load()
        digest = _jpeg_digest(data)
    # Old manifests must see that a converted image prints in other colours than its bytes once did.
    file_digest = digest_of(data, b"sRGB") if converted else digest_of(data)
    # Pillow would decode a PNG again to look for an orientation after its pixels.
    may_be_turned = image.format != "PNG" or any(sign in _png_notes(data) for sign in _PNG_ORIENTATION_SIGNS)
    turn = image.getexif().get(_ORIENTATION, 1) if may_be_turned else 1
    if turn not in range(1, 9) or image.format == "TIFF":  # Pillow stands a TIFF upright as it reads it.
        turn = 1
    return Raster(source, digest, file_digest, width, height, shown(path), jpeg, grey, turn, opaque)


def _pixel_digest(pixels: "Image.Image") -> str:
    """Editors keep or drop the colour of a pixel that can't be seen, so that is left out."""
    from pnpkit.drawing.pixels import strips

    mode = "RGBa" if pixels.mode == "RGBA" else pixels.mode
    samples = ((strip if strip.mode == mode else strip.convert(mode)).tobytes() for strip in strips(pixels))
    return _digest_of_all(chain([f"{mode}{pixels.size}".encode()], samples))


def _png_notes(data: bytes) -> bytes:
    """Its chunks, but for those that hold pixels."""
    kept, start = [], _PNG_SIGNATURE_BYTES
    while start < len(data):
        end = start + _PNG_CHUNK_FRAME_BYTES + int.from_bytes(data[start : start + 4])
        if data[start + 4 : start + 8] != b"IDAT":
            kept.append(data[start:end])
        start = end
    return b"".join(kept)


def _jpeg_digest(data: bytes) -> str:
    """Of all but the notes that photo programs rewrite, which is as good as decoding it and far quicker."""
    kept, start = [], 2
    while data[start : start + 1] == b"\xff" and data[start + 1 : start + 2] not in (_JPEG_SCAN, b""):
        end = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        if data[start + 1] not in _JPEG_NOTES:
            kept.append(data[start:end])
        start = end
    return digest_of(*kept, data[start:])


def digest_of(*parts: bytes) -> str:
    return _digest_of_all(parts)


def _digest_of_all(parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part)
    return digest.hexdigest()[:24]


def upright(raster: Raster) -> tuple[Matrix, int, int]:
    """The transform of the unit square that follows the image's EXIF turn, and its width and height once turned."""
    width, height = (raster.height, raster.width) if raster.turn > 4 else (raster.width, raster.height)
    return _UPRIGHT[int(raster.turn) - 1], width, height
