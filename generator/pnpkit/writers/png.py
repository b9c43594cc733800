"""Draw drawings as pixels, by way of PDF, so that an image and a print can't differ."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from typing import NamedTuple

import pypdfium2
from PIL import Image

from pnpkit.drawing import Drawing
from pnpkit.units import INCH
from pnpkit.writers.pdf import pdf

_PAGES_AT_ONCE = 100


class Shot(NamedTuple):
    """A drawing, and the exact size in pixels to draw it at."""

    drawing: Drawing
    width: int
    height: int

    @classmethod
    def at(cls, drawing: Drawing, dpi: float) -> "Shot":
        width, height = (max(1, round(side / INCH * dpi)) for side in drawing.size)
        return cls(drawing, width, height)


def images(shots: Sequence[Shot]) -> Iterator[Image.Image]:
    """RGB on white, or RGBA for a drawing with an outline of its own."""
    for start in range(0, len(shots), _PAGES_AT_ONCE):
        batch = shots[start : start + _PAGES_AT_ONCE]
        with closing(pypdfium2.PdfDocument(pdf(shot.drawing for shot in batch))) as document:
            for shot, page in zip(batch, document, strict=True):
                clear = shot.drawing.outline is not None
                kind = pypdfium2.raw.FPDFBitmap_BGRA if clear else pypdfium2.raw.FPDFBitmap_BGR
                bitmap = pypdfium2.PdfBitmap.new_native(shot.width, shot.height, kind, rev_byteorder=True)
                bitmap.fill_rect((255, 255, 255, 0 if clear else 255), 0, 0, shot.width, shot.height)
                flags = pypdfium2.raw.FPDF_REVERSE_BYTE_ORDER
                pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, shot.width, shot.height, 0, flags)
                yield bitmap.to_pil().copy() if clear else bitmap.to_pil()
                bitmap.close()
                page.close()


def pngs(shots: Sequence[Shot], workers: int = 1) -> Iterator[bytes]:
    """Each shot as a PNG that records its resolution. PDFium draws on one thread, and `workers` compress."""
    with ThreadPoolExecutor(workers) as pool:
        waiting: deque[Future[bytes]] = deque()
        for shot, image in zip(shots, images(shots), strict=True):
            waiting.append(pool.submit(_encoded, image, _dpi(shot)))
            if len(waiting) >= 2 * workers - 1:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


def _dpi(shot: Shot) -> float:
    """The whole number of dots to the inch that gives this width, or failing that the exact one."""
    inches = max(shot.drawing.size) / INCH
    exact = max(shot.width, shot.height) / inches
    return round(exact) if round(round(exact) * inches) == max(shot.width, shot.height) else exact


def _encoded(image: Image.Image, dpi: float) -> bytes:
    image.save(buffer := BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=3)
    return buffer.getvalue()
