"""Images with too few pixels for their size on paper."""

import math
from collections.abc import Iterator

from pnpkit.drawing import paths
from pnpkit.drawing.items import Drawing, Flaw, Picture
from pnpkit.proof.marks import Mark
from pnpkit.units import INCH

LEAST_DPI = 200


def check(drawing: Drawing, marks: list[Mark]) -> Iterator[Flaw]:
    for mark in marks:
        if isinstance(mark.item, Picture):
            raster = mark.item.raster
            a, b, c, d, _, _ = paths.then(mark.item.matrix, mark.matrix)
            dpi = INCH * min(raster.width / (math.hypot(a, b) or 1e-9), raster.height / (math.hypot(c, d) or 1e-9))
            if round(dpi) < LEAST_DPI:
                wanted = " × ".join(str(math.ceil(side * LEAST_DPI / dpi)) for side in (raster.width, raster.height))
                where = mark.item.origin if mark.item.origin.file else mark.where
                message = f"{raster.name} prints at {dpi:.0f} dpi, under {LEAST_DPI}, and will look blurred"
                yield Flaw(
                    "resolution", where, message, f"use at least {wanted} pixels, or print it smaller", "warning"
                )
