"""The files that tell a machine where to cut each sheet of a kit."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pnpkit.drawing import colours, paths
from pnpkit.drawing.items import Drawing, Group, Shape
from pnpkit.impose.cutters import CRICUT, INSET_MM, LASER, MACHINES, Cutter
from pnpkit.impose.lines import Lines
from pnpkit.kit.printouts import Printout
from pnpkit.units import INCH, Size

FOLDER = "cut"
INSTRUCTIONS = "cutting.txt"

_DPI = 300


class _CutSheet(NamedTuple):
    """`stem` names its files, and `source` its page."""

    stem: str
    source: str
    drawing: Drawing
    lines: Lines


def cut_file_names(printouts: Mapping[str, Printout], cutter: Cutter | None) -> list[str]:
    if cutter is None:
        return []
    formats = MACHINES[cutter.name].formats
    return [*(f"{sheet.stem}.{ending}" for sheet in _sheets(printouts, cutter) for ending in formats), INSTRUCTIONS]


def cut_files(printouts: Mapping[str, Printout], cutter: Cutter | None) -> Iterator[tuple[str, bytes]]:
    if cutter is None:
        return
    from pnpkit.writers.cut_files import cut_dxf, cut_svg, layers_of

    sheets = list(_sheets(printouts, cutter))
    for stem, _, drawing, lines in sheets:
        layers = layers_of(lines.cuts, lines.folds, cutter.guides(drawing.size))
        for ending in MACHINES[cutter.name].formats:
            if ending == "png":
                yield f"{stem}.png", _png(drawing)
            else:
                yield f"{stem}.{ending}", (cut_svg if ending == "svg" else cut_dxf)(drawing.size, layers)
    listing = [f"{sheet.stem}: {sheet.source}, {_measured(sheet.drawing.size)}" for sheet in sheets]
    yield INSTRUCTIONS, "\n".join([*_steps(cutter), "", *listing, ""]).encode()


def _sheets(printouts: Mapping[str, Printout], cutter: Cutter) -> Iterator[_CutSheet]:
    """A Cricut prints for itself, where it likes on the paper, so each back is a picture to cut out too."""
    for file, printout in printouts.items():
        for cuts in printout.cuts:
            if not cuts.lines.cuts or (cuts.side == "back" and cutter.name != CRICUT):
                continue
            stem = f"{FOLDER}/{file.removesuffix('.pdf')}-{cuts.sheet:02}{'-back' if cuts.side == 'back' else ''}"
            sheet = _CutSheet(stem, f"{file}, page {cuts.page}", printout.pages[cuts.page - 1], cuts.lines)
            yield _cropped(sheet) if cutter.name == CRICUT else sheet


def _cropped(sheet: _CutSheet) -> _CutSheet:
    """Only the pieces, each solid to its cut. Design Space would trim any see-through margin, and so rescale them."""
    outlines = paths.joined(sheet.lines.cuts)
    used = outlines.box()
    to_corner = paths.shift(-used.x, -used.y)
    pieces = Group((Shape(outlines, colours.WHITE), *sheet.drawing.items), to_corner, outlines)
    drawing = Drawing(Size(used.width, used.height), (pieces,), outline=outlines.moved(to_corner))
    return sheet._replace(drawing=drawing, lines=sheet.lines.moved(to_corner))


def _png(drawing: Drawing) -> bytes:
    from pnpkit.writers.png import Shot, pngs

    [image] = pngs([Shot.at(drawing, _DPI)])
    return image


def _measured(size: Size) -> str:
    return f"{size} ({size.width / INCH:.3f} × {size.height / INCH:.3f} in)"


def _steps(cutter: Cutter) -> list[str]:
    if cutter.name == CRICUT:
        return [
            "1. In Design Space, upload each PNG as a Print Then Cut image, and set its size to the one below.",
            "2. If it has folds, upload its SVG at the same size, and centre it on the image. Set the blue lines to",
            "   Score, delete the red ones, and attach it.",
            "3. Print from Design Space, with its bleed on. The PDFs have no marks that a Cricut can read.",
            "4. Backs are cut out separately, to glue or to sleeve behind their fronts.",
        ]
    lines = "Score the blue lines, then cut the red ones. Do not cut the green ones."
    if cutter.name == LASER:
        return [
            "1. Print the PDFs at actual size, and lay each sheet in the machine with its front up.",
            "2. Open the sheet's SVG, and line up its two green crosses with the printed ones.",
            f"3. {lines}",
        ]
    return [
        "1. Print the PDFs at actual size, and lay each sheet on the mat with the black square at its top left.",
        "2. In Silhouette Studio, choose the paper, and turn on registration marks of Type 1, with length",
        f"   {cutter.mark_length:g} mm, thickness {cutter.mark_width:g} mm and every inset {INSET_MM} mm.",
        "3. Open the sheet's DXF or SVG at its own size, and centre it on the page: its green corners meet the marks.",
        f"4. {lines}",
    ]
