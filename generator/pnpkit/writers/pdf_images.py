"""Pack images as a PDF holds them, each once, and keep them out of memory until they are written."""

import math
import tempfile
import weakref
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pnpkit.drawing.items import Raster
from pnpkit.limits import MIB
from pnpkit.units import INCH
from pnpkit.writers.saving import plain_failures

if TYPE_CHECKING:
    from PIL import Image

# Resampling blurs a little, so it is done only where it more than halves the pixels.
_WORTH_RESAMPLING = 1.5
_JPEG_QUALITY = 92
_MOST_HELD = 16 * MIB
_SAMPLE_BYTES, _MOST_SAMPLES = 16_000, 8
_UP = 2  # PNG's filter that stores each row's difference from the one above


class ImageUse(NamedTuple):
    """An image, and the pixels that it is to have in the file."""

    raster: Raster
    width: int
    height: int

    @classmethod
    def printed(cls, raster: Raster, width_mm: float, height_mm: float, most_dpi: float | None) -> "ImageUse":
        share = (most_dpi or 0) / INCH * max(width_mm / raster.width, height_mm / raster.height)
        if not 0 < share * _WORTH_RESAMPLING < 1:
            return cls(raster, raster.width, raster.height)
        return cls(raster, math.ceil(raster.width * share), math.ceil(raster.height * share))

    @property
    def key(self) -> str:
        return f"{self.raster.digest} {self.width} {self.height}"

    @property
    def is_as_it_is(self) -> bool:
        return self.raster.jpeg and (self.width, self.height) == (self.raster.width, self.raster.height)


class Channels(NamedTuple):
    """The entries and the packed data of one image object."""

    entries: str
    data: bytes


# The colours and, if any of it is see-through, the opacity.
PackedImage = tuple[Channels, ...]


class ImageStore:
    """Beyond a few megabytes, it is a temporary file."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(_MOST_HELD)  # noqa: SIM115 (it lasts as long as the store)
        weakref.finalize(self, self._file.close)
        self._places: dict[str, list[tuple[str, int, int]]] = {}
        self._handed_over: set[str] = set()

    def packed(self, use: ImageUse) -> PackedImage:
        if use.is_as_it_is:
            space = "Gray" if use.raster.grey else "RGB"
            return (Channels(f"{_entries(use, space)}/Filter/DCTDecode", use.raster.data()),)
        if use.key not in self._places:
            self.take({use.key: _packed(use)})
        return self._read(use.key)

    def prepare(self, use: ImageUse) -> None:
        """Pack it now, while its pixels are still at hand."""
        if not (use.is_as_it_is or use.key in self._places or use.key in self._handed_over):
            self.take({use.key: _packed(use)})

    def take(self, images: Mapping[str, PackedImage]) -> None:
        with plain_failures(Path(tempfile.gettempdir())):
            for key in images.keys() - self._places.keys():
                places = self._places[key] = []
                for entries, data in images[key]:
                    places.append((entries, self._file.seek(0, 2), self._file.write(data)))

    def hand_over(self) -> dict[str, PackedImage]:
        """All that it holds, for another process's store to `take`. It won't prepare those again."""
        images = {key: self._read(key) for key in self._places}
        self._handed_over |= images.keys()
        self._places.clear()
        self._file.truncate(0)
        return images

    def _read(self, key: str) -> PackedImage:
        channels = []
        for entries, start, length in self._places[key]:
            self._file.seek(start)
            channels.append(Channels(entries, self._file.read(length)))
        return tuple(channels)


def _packed(use: ImageUse) -> PackedImage:
    from PIL import Image

    from pnpkit.drawing.fringes import without_fringe
    from pnpkit.drawing.pixels import decoded, recently_decoded

    raster, size = use.raster, (use.width, use.height)
    image = decoded(raster, min(size)) if raster.jpeg else recently_decoded(raster.data())
    if image.size != size:
        image = without_fringe(image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2))
    if raster.jpeg:
        image.save(photo := BytesIO(), "JPEG", quality=_JPEG_QUALITY, subsampling=0)
        return (Channels(f"{_entries(use, 'RGB')}/Filter/DCTDecode", photo.getvalue()),)
    colours = _deflated(use, image, "RGB")
    return (colours, _deflated(use, image, "A")) if image.mode == "RGBA" else (colours,)


def _deflated(use: ImageUse, image: "Image.Image", bands: str) -> Channels:
    from zlib_ng import zlib_ng

    from pnpkit.drawing.pixels import strips

    rows = [_filtered(strip, bands) for strip in strips(image, overlap=1)]
    packer = zlib_ng.compressobj(2, strategy=_strategy(rows))
    packed = b"".join([*map(packer.compress, rows), packer.flush()])
    filtering = f"/DecodeParms<</Predictor 12/Colors {len(bands)}/Columns {use.width}>>"
    return Channels(f"{_entries(use, 'RGB' if bands == 'RGB' else 'Gray')}/Filter/FlateDecode{filtering}", packed)


def _strategy(strips: Sequence[bytes]) -> int:
    """Grainy paint repeats nothing, and packs three times as fast by runs of one byte. A sample decides."""
    from zlib_ng import zlib_ng

    sample = b"".join(strip[:_SAMPLE_BYTES] for strip in strips[:: math.ceil(len(strips) / _MOST_SAMPLES)])

    def size(strategy: int) -> int:
        packer = zlib_ng.compressobj(2, strategy=strategy)
        return len(packer.compress(sample) + packer.flush())

    strategy: int = min((zlib_ng.Z_DEFAULT_STRATEGY, zlib_ng.Z_RLE), key=size)
    return strategy


def _filtered(strip: "Image.Image", bands: str) -> bytes:
    """Each row but the first, after its filter's number. Pillow does the arithmetic, on the samples as a grey image."""
    from PIL import Image, ImageChops

    samples, stride, height = strip.tobytes("raw", bands), strip.width * len(bands), strip.height - 1
    rows = Image.frombuffer("L", (stride, height), samples[stride:], "raw", "L", 0, 1)
    above = Image.frombuffer("L", (stride, height), samples, "raw", "L", 0, 1)
    filtered = Image.new("L", (stride + 1, height), _UP)
    filtered.paste(ImageChops.subtract_modulo(rows, above), (1, 0))
    return filtered.tobytes()


def _entries(use: ImageUse, space: str) -> str:
    size = f"/Width {use.width}/Height {use.height}"
    return f"/Type/XObject/Subtype/Image{size}/BitsPerComponent 8/ColorSpace/Device{space}"
