"""Open an SVG safely, and draw one that is not simple with resvg."""

import base64
import hashlib
import math
import re
from copy import deepcopy
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from pnpkit import limits
from pnpkit.drawing.colours import Colour
from pnpkit.drawing.items import Raster
from pnpkit.layout.art.rasters import open_raster
from pnpkit.layout.art.vectors import CSS_DPI, SVG, view_box
from pnpkit.problems import Where, refusal
from pnpkit.sources.files import Folder, shown
from pnpkit.sources.values import Scalar
from pnpkit.text import families
from pnpkit.units import INCH

_DPI = 600
_MOST_PIXELS = 16_000_000
_SIZE_STEP = 64
_LONGEST_ENTITY = 300
_ENTITY = re.compile(rb'<!ENTITY\s+(\w+)\s+"([^"&%%<]{0,%d})"\s*>' % _LONGEST_ENTITY)


def open_svg(folder: Folder, path: Path) -> ElementTree.Element:
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import fromstring

    where, hint = Where(shown(path)), "save it again as plain SVG"
    try:
        root = fromstring(_without_entities(folder.read(path, limits.TEXT_FILE_BYTES)))
        view_box(root)
    except DefusedXmlException:
        raise refusal("image", where, "this SVG defines entities, which pnpkit does not expand", hint) from None
    except ElementTree.ParseError as failure:
        raise refusal("image", where._replace(line=failure.position[0]), f"this is not SVG: {failure}", hint) from None
    except (ValueError, LookupError) as failure:
        raise refusal("image", where, f"this SVG can't be used: {failure}", hint) from None
    level = [root]
    for _ in range(limits.NESTING):
        level = [child for element in level for child in element]
    if level:
        raise refusal("limit", where, f"this SVG nests deeper than the limit of {limits.NESTING}", "ungroup its parts")
    return root


def _without_entities(data: bytes) -> bytes:
    """Illustrator names its namespaces by entities. Short ones that hold no others are safe to write out."""
    plain = dict(_ENTITY.findall(data))
    if not plain or data.count(b"&") * _LONGEST_ENTITY > limits.TEXT_FILE_BYTES:
        return data
    return re.sub(rb"&(\w+);", lambda found: plain.get(found[1], found[0]), _ENTITY.sub(b"", data))


def pixels_across(root: ElementTree.Element, width_mm: float) -> int:
    """A width for drawing the SVG. Near sizes share one, so that they share an image."""
    box = view_box(root)
    wanted = math.ceil(width_mm / INCH * _DPI / _SIZE_STEP) * _SIZE_STEP
    return max(1, min(wanted, int(math.sqrt(_MOST_PIXELS * box.width / box.height)), _MOST_PIXELS // 1000))


def has_text(root: ElementTree.Element) -> bool:
    return any(element.tag.removeprefix(SVG) == "text" for element in root.iter())


def rendered(folder: Folder, path: Path, root: ElementTree.Element, colour: Colour, width: int) -> Raster:
    import resvg_py

    box = view_box(root)
    height = max(1, round(width * box.height / box.width))
    root = deepcopy(root)
    for element in root.iter():
        element.tag = element.tag if element.tag.startswith("{") else SVG + element.tag
        _embed_links(element, folder, path)
    root.attrib |= {"viewBox": " ".join(map(str, box)), "width": str(width), "height": str(height)}
    root.attrib.setdefault("color", str(colour))
    fonts = folder.listing("fonts", *families.SUFFIXES)
    for font in fonts:
        folder.guard(font)
    fonts += [file.path for family in families.packaged() if family.name == families.SANS for file in family.files]
    generic = dict.fromkeys(("font_family", "serif_family", "sans_serif_family", "monospace_family"), families.SANS)
    try:
        data = resvg_py.svg_to_bytes(
            ElementTree.tostring(root, encoding="unicode"),
            dpi=CSS_DPI,
            skip_system_fonts=True,
            font_files=[str(font) for font in fonts],
            **generic,  # type: ignore[arg-type]
        )
    except ValueError as failure:
        raise refusal("image", Where(shown(path)), f"this SVG can't be drawn: {failure}", "save it as PNG") from None
    digest = hashlib.sha256(bytes(data)).hexdigest()[:24]
    return Raster(bytes(data), digest, digest, width, height, "")


def _embed_links(element: ElementTree.Element, folder: Folder, svg: Path) -> None:
    """resvg would read any file that a link names, so each is read here, inside the game's folder, and embedded."""
    where = Where(shown(svg))
    for key, target in list(element.attrib.items()):
        embedded = target.startswith("data:") and "," in target
        if not key.endswith("href") or element.tag == SVG + "a" or embedded:
            continue
        if target.startswith("#") and element.tag != SVG + "image":
            continue
        linked = folder.find(Scalar(unquote(target).removeprefix("file://"), where), beside=svg)
        if linked.suffix.lower() == ".svg" or element.tag not in (SVG + "image", SVG + "feImage"):
            raise refusal("image", where, f"this SVG links to '{target}'", "paste that drawing into it")
        data = folder.read(linked)
        open_raster(linked, data)
        kind = "jpeg" if data[:2] == b"\xff\xd8" else "webp" if data[:4] == b"RIFF" else "png"
        element.set(key, f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
