"""Draw drawings as pixels, by way of PDF, so that an image and a print can't differ."""

import ctypes
import struct
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw
from zlib_ng import zlib_ng

from pnpkit.drawing.items import Drawing
from pnpkit.units import INCH
from pnpkit.writers.pdf import pdf

_PAGES_AT_ONCE = 100
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
# An image that packs to more than this share of its size is worth filtering.
_PHOTOGRAPHIC = 0.2


class Shot(NamedTuple):
    """A drawing, and the exact size in pixels to draw it at."""

    drawing: Drawing
    width: int
    height: int

    @classmethod
    def at(cls, drawing: Drawing, dpi: float) -> "Shot":
        width, height = (max(1, round(side / INCH * dpi)) for side in drawing.paper[2:])
        return cls(drawing, width, height)

    @property
    def mode(self) -> str:
        """On white, or see-through round a drawing with an outline of its own."""
        return "RGBA" if self.drawing.outline else "RGB"

    @property
    def lead(self) -> int:
        """Room before each row for the byte that names its PNG filter. PDFium needs RGBA rows to be aligned."""
        return 1 if self.mode == "RGB" else 0

    @property
    def stride(self) -> int:
        return self.lead + self.width * len(self.mode)


def pngs(shots: Sequence[Shot], workers: int = 1) -> Iterator[bytes]:
    """Each shot as a PNG that records its resolution. PDFium draws on one thread, and `workers` compress."""
    with ThreadPoolExecutor(workers) as pool:
        waiting: deque[Future[bytes]] = deque()
        for start in range(0, len(shots), _PAGES_AT_ONCE):
            batch = shots[start : start + _PAGES_AT_ONCE]
            with closing(pypdfium2.PdfDocument(pdf(shot.drawing for shot in batch))) as document:
                for shot, page in zip(batch, document, strict=True):
                    with closing(page):
                        waiting.append(pool.submit(_encoded, shot, _rows(shot, page)))
                    if len(waiting) >= workers:
                        yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


def _rows(shot: Shot, page: pypdfium2.PdfPage) -> bytearray:
    """The page drawn straight into a PNG's unfiltered rows. Copying the pixels would take longer than drawing them."""
    # PDFium takes each row to be a whole stride, so the last runs over. Its own fill takes three times as long as this.
    if shot.mode == "RGBA":
        kind, rows = raw.FPDFBitmap_BGRA, bytearray(b"\xff\xff\xff\0") * (shot.width * shot.height)
    else:
        kind, rows = raw.FPDFBitmap_BGR, bytearray(b"\xff") * (shot.stride * shot.height + shot.lead)
    first_pixel = ctypes.byref(ctypes.c_ubyte.from_buffer(rows), shot.lead)
    bitmap = raw.FPDFBitmap_CreateEx(shot.width, shot.height, kind, first_pixel, shot.stride)
    if not bitmap:
        raise MemoryError(f"PDFium can't draw {shot.width} × {shot.height} pixels")
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, shot.width, shot.height, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    raw.FPDFBitmap_Destroy(bitmap)
    return rows


def _dpi(shot: Shot) -> float:
    """The whole number of dots to the inch that gives this width, or failing that the exact one."""
    inches = max(shot.drawing.paper[2:]) / INCH
    exact = max(shot.width, shot.height) / inches
    return round(exact) if round(round(exact) * inches) == max(shot.width, shot.height) else exact


def _encoded(shot: Shot, rows: bytearray) -> bytes:
    """Flat colour packs well as it is, and ten times as fast as when Pillow tries PNG's filters on every row."""
    if shot.lead:
        rows[:: shot.stride] = bytes(shot.height + 1)
        if len(packed := zlib_ng.compress(memoryview(rows)[:-1], 2)) <= _PHOTOGRAPHIC * len(rows):
            return _unfiltered(shot, packed)
    from PIL import Image

    image = Image.frombytes(shot.mode, shot[1:], bytes(rows[shot.lead :]), "raw", shot.mode, shot.stride)
    image.save(buffer := BytesIO(), "PNG", dpi=(_dpi(shot),) * 2, compress_level=3)
    return buffer.getvalue()


def _unfiltered(shot: Shot, packed: bytes) -> bytes:
    per_metre = round(_dpi(shot) * 1000 / INCH)
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", shot.width, shot.height, 8, 2),  # 8 bits of RGB
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        b"IDAT" + packed,
        b"IEND",
    )
    return _SIGNATURE + b"".join((len(c) - 4).to_bytes(4) + c + zlib_ng.crc32(c).to_bytes(4) for c in chunks)
