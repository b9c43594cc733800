"""Images with too few pixels for their size on paper."""

import math
from collections.abc import Iterator

from pnpkit.drawing.items import Flaw, Picture
from pnpkit.layout.art.rasters import LEAST_DPI
from pnpkit.proof.page import ProofPage
from pnpkit.units import INCH


def check(page: ProofPage) -> Iterator[Flaw]:
    for coat in page.coats.all:
        picture, element = coat.mark.item, coat.mark.where
        if not isinstance(picture, Picture):
            continue
        raster, (a, b, c, d, _, _) = picture.raster, coat.mark.matrix
        dpi = INCH * min(raster.width / (math.hypot(a, b) or 1e-9), raster.height / (math.hypot(c, d) or 1e-9))
        if round(dpi) < LEAST_DPI:
            wanted = " × ".join(str(math.ceil(side * LEAST_DPI / dpi)) for side in (raster.width, raster.height))
            message = f"{raster.name} prints at {dpi:.0f} dpi, under {LEAST_DPI}, and will look blurred"
            hint = f"use at least {wanted} pixels, or print it smaller"
            where = picture.origin if picture.origin.file else element
            # A deck may name an image for each card in place of a template, and they are still one cause.
            cause = element.file if element == picture.origin else str(element)
            yield Flaw("resolution", where, message, hint, "warning", cause)
