"""Draw an SVG that is not simple as pixels, with resvg."""

import marshal
import math
import subprocess
import sys
from copy import copy
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import uharfbuzz as hb

from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Raster
from pnpkit.layout.art import resvg_process
from pnpkit.layout.art.rasters import digest_of
from pnpkit.layout.art.svg_files import Svg
from pnpkit.layout.art.svg_geometry import CSS_DPI, tag_of
from pnpkit.problems import Where, refusal
from pnpkit.sources.files import Folder, shown
from pnpkit.text import families
from pnpkit.units import INCH

_DPI = 600
_MOST_PIXELS = 16_000_000
_LONGEST_SIDE = 16_000
_SIZE_STEP = 64
_MOST_SECONDS = 180


def pixels_across(svg: Svg, width_mm: float) -> int:
    """A width for drawing the SVG. Near sizes share one, so that they share an image."""
    wanted = math.ceil(width_mm / INCH * _DPI / _SIZE_STEP) * _SIZE_STEP
    return max(1, int(min(wanted, math.sqrt(_MOST_PIXELS * svg.view.width / svg.view.height), _LONGEST_SIDE)))


def rendered(folder: Folder, svg: Svg, colour: Colour, width: int) -> Raster:
    """`colour` is its `currentColor`."""
    height = max(1, round(min(width * svg.view.height / svg.view.width, _MOST_PIXELS)))
    root = copy(svg.root)
    size = {"viewBox": " ".join(map(str, svg.view)), "width": str(width), "height": str(height)}
    root.attrib = {"color": str(colour), **root.attrib, **size}
    fonts = folder.listing("fonts", *families.SUFFIXES)
    for font in fonts:
        folder.guard(font)
    fonts += _packaged_fonts(svg)
    generic = dict.fromkeys(("font_family", "serif_family", "sans_serif_family", "monospace_family"), families.SANS)
    text, files = ElementTree.tostring(root, encoding="unicode"), [str(font) for font in fonts]
    data = draw_svg(text, Where(shown(svg.path)), font_files=files, **generic)
    digest = digest_of(data)
    return Raster(_without_fringe(data), digest, digest, width, height, shown(svg.path))


def _packaged_fonts(svg: Svg) -> list[Path]:
    """The usual family, and the first that has each letter of the SVG's text which that one lacks."""
    texts = (element for element in svg.root.iter() if tag_of(element) == "text")
    lacking = {ord(letter) for text in texts for letter in "".join(text.itertext()) if not letter.isascii()}
    paths: list[Path] = []
    for family in families.packaged():
        known = lacking & set(hb.Face(hb.Blob.from_file_path(str(family.files[0].path))).unicodes) if lacking else set()
        if known or family.name == families.SANS:
            paths += [file.path for file in family.files]
        lacking -= known
    return paths


def _without_fringe(png: bytes) -> bytes:
    """resvg leaves hidden pixels black."""
    from PIL import Image

    from pnpkit.drawing.fringes import without_fringe
    from pnpkit.drawing.pixels import packed

    image = Image.open(BytesIO(png)).convert("RGBA")
    mended = without_fringe(image)
    return png if mended is image else packed(mended)


def draw_svg(text: str, where: Where, **options: Any) -> bytes:
    """As a PNG. `options` are resvg's. Raises GameError."""
    import resvg_py

    arguments = {"svg_string": text, "dpi": CSS_DPI, "skip_system_fonts": True, **options}
    request = marshal.dumps((str(Path(resvg_py.__file__).parent.parent), arguments))
    command = [sys.executable, "-I", "-S", resvg_process.__file__]
    try:
        result = subprocess.run(command, input=request, capture_output=True, timeout=_MOST_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        reason = f"it takes more than {_MOST_SECONDS} seconds"
    else:
        if result.returncode == 0:
            return result.stdout
        refused = result.returncode == resvg_process.REFUSED
        reason = result.stdout.decode() if refused else "some part of it is far too large or too small"
    raise refusal("image", where, f"this SVG can't be drawn: {reason}", "save it as PNG")
