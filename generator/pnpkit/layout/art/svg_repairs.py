"""Rewrite what resvg and the reader of shapes would draw otherwise than a browser, and name what can't be drawn."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from pnpkit.drawing import paths
from pnpkit.drawing.colours import CLEAR
from pnpkit.drawing.paths import Box
from pnpkit.layout.art.svg_geometry import SVG, length, outline, own_size, tag_of, transform
from pnpkit.layout.art.svg_values import reference_in

XLINK_HREF = "{http://www.w3.org/1999/xlink}href"

_NEVER_DRAWN = ("metadata", "script", "color-profile", "font", "font-face", "cursor")
_REFERRED_TO = {
    **dict.fromkeys(("fill", "stroke"), ("linearGradient", "radialGradient", "pattern")),
    "clip-path": ("clipPath",),
    "mask": ("mask",),
    "filter": ("filter",),
}
_ANIMATIONS = ("animate", "animateTransform", "animateMotion", "set")
_LENGTHS = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "stroke-width", "stroke-dashoffset")
_ORIGINS = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}


def tidy(root: Element) -> None:
    """Put every element in SVG's namespace, and take out editors' notes, whose links must not be followed."""
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = SVG + element.tag
    html = {inner for box in root.iter(SVG + "foreignObject") for inner in box.iter()}
    for parent in list(root.iter()):
        if parent not in html:
            parent[:] = [child for child in parent if child.tag.startswith(SVG) and tag_of(child) not in _NEVER_DRAWN]


def shown_elements(element: Element) -> Iterator[Element]:
    """All but what is hidden."""
    if element.get("display") != "none":
        yield element
        for child in element:
            yield from shown_elements(child)


def link_of(element: Element) -> str:
    return element.get("href", element.get(XLINK_HREF, "")).strip()


def by_id(root: Element) -> dict[str, Element]:
    """Under `#id`. Of two with one id, the first counts."""
    return {f"#{element.get('id')}": element for element in reversed(list(root.iter())) if element.get("id")}


def repair(root: Element, view: Box, lost: set[str]) -> None:
    """Its styles must be attributes already. `lost` gains a name for each thing that still can't be drawn."""
    targets = by_id(root)
    for element in shown_elements(root):
        _mend_references(element, targets, lost)
        if tag_of(element) == "ellipse":
            radii = [radius for name in ("rx", "ry") if (radius := element.get(name, "auto")) != "auto"]
            if len(radii) == 1:
                element.attrib |= {"rx": radii[0], "ry": radii[0]}
        if element is not root:
            _place_origin(element, view, lost)
        lost.update(_undrawn(element))
    if _has_fixed_stroke(root, "none"):
        lost.add("a non-scaling stroke")
    if _has_scaled_dashes(root, "none"):
        lost.add("dashes that are measured by pathLength")
    background = root.attrib.pop("background-color", root.attrib.pop("background", str(CLEAR)))
    if background != str(CLEAR):
        sides = dict(zip(("x", "y", "width", "height"), map(str, view), strict=True))
        root.insert(0, Element(SVG + "rect", sides, fill=background, stroke="none"))
    _turn_root(root, view, lost)


def _mend_references(element: Element, targets: dict[str, Element], lost: set[str]) -> None:
    for name, kinds in _REFERRED_TO.items():
        value = element.get(name, "none")
        reference = reference_in(value)
        if not reference:
            if name == "clip-path" and "(" in value:
                lost.add("a clip-path given as a CSS shape")
            continue
        target = targets.get(reference[0])
        if target is not None and tag_of(target) in kinds:
            continue
        if name in ("fill", "stroke"):
            element.set(name, reference[1] or "none")
            if not reference[1]:
                lost.add("a missing gradient or pattern" if target is None else f"a <{tag_of(target)}> fill")
        else:
            del element.attrib[name]


def _undrawn(element: Element) -> Iterator[str]:
    tag = tag_of(element)
    if tag in _ANIMATIONS:
        yield "animation"
    if any("calc(" in value for name, value in element.items() if name in _LENGTHS):
        yield "a length given as calc()"
    if (
        tag == "foreignObject"
        and "requiredExtensions" not in element.attrib
        and not "".join(element.itertext()).strip()
    ):
        styles = "".join(inner.get("style", "") for inner in element.iter())
        if "gradient" in styles or "filter" in styles or any(inner.get("src") for inner in element.iter()):
            yield "an effect made of HTML, such as an angular gradient or a background blur"


def _has_fixed_stroke(element: Element, inherited: str) -> bool:
    stroke = element.get("stroke", inherited)
    if element.get("vector-effect") == "non-scaling-stroke" and stroke != "none":
        return True
    return any(_has_fixed_stroke(child, stroke) for child in element)


def _has_scaled_dashes(element: Element, inherited: str) -> bool:
    dashes = element.get("stroke-dasharray", inherited)
    if "pathLength" in element.attrib and dashes != "none":
        return True
    return any(_has_scaled_dashes(child, dashes) for child in element)


def _origin(text: str, box: Box) -> tuple[float, float]:
    """Raises ValueError."""
    across, down = [*text.lower().split(), "center", "center"][:2]
    if across in ("top", "bottom") or down in ("left", "right"):
        across, down = down, across
    return box.x + length(_ORIGINS.get(across, across), box.width), box.y + length(_ORIGINS.get(down, down), box.height)


def _place_origin(element: Element, view: Box, lost: set[str]) -> None:
    """Write the point that an element turns about into its transform."""
    own_box = element.attrib.pop("transform-box", "view-box") != "view-box"
    if "transform" not in element.attrib or not (own_box or "transform-origin" in element.attrib):
        return
    try:
        box = _box_of(element) if own_box else Box(0, 0, view.width, view.height)
        x, y = _origin(element.attrib.pop("transform-origin", "0 0"), box)
    except ValueError:
        lost.add("a transform about the middle of a group")
    else:
        element.set("transform", f"translate({x} {y}) {element.get('transform')} translate({-x} {-y})")


def _box_of(element: Element) -> Box:
    return paths.box_round(point for ring in outline(tag_of(element), element.attrib).rings() for point in ring)


def _turn_root(root: Element, view: Box, lost: set[str]) -> None:
    """A browser transforms the whole picture about its centre, and in pixels rather than the picture's own units."""
    if "transform" not in root.attrib:
        return
    size = own_size(root)
    page = Box(0, 0, *size) if len(size) == 2 and min(size) > 0 else Box(0, 0, view.width, view.height)
    picture = paths.fitted(view.width, view.height, page)
    try:
        turn = transform(root.attrib.pop("transform"))
        x, y = _origin(root.attrib.pop("transform-origin", "center"), page)
    except ValueError:
        lost.add("a faulty transform")
        return
    matrix = paths.onto(view, picture)
    for step in (paths.shift(-x, -y), turn, paths.shift(x, y), paths.onto(picture, view)):
        matrix = paths.then(matrix, step)
    group = Element(SVG + "g", transform=f"matrix({' '.join(str(round(number, 9)) for number in matrix)})")
    for name in ("opacity", "clip-path", "mask", "filter"):
        if name in root.attrib:
            group.set(name, root.attrib.pop(name))
    group[:], root[:] = list(root), [group]
