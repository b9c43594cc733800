"""Which styles matter in an SVG, and their values in the plain forms that both of pnpkit's readers know."""

import math
import re

from pnpkit.drawing import colours
from pnpkit.layout.art.svg_geometry import NUMBER, number_list

_COLOURS = ("color", "stop-color", "flood-color", "lighting-color", "background-color", "background")
_PAINTS = ("fill", "stroke")
_SIZE = rf"\+?(?!-){NUMBER.pattern}(?:px|in|cm|mm|pt|pc|em|ex|%)?"
_SHARE = rf"{NUMBER.pattern}%?"
_FORMS = {
    **dict.fromkeys(("opacity", "fill-opacity", "stroke-opacity", "stop-opacity", "flood-opacity"), _SHARE),
    **dict.fromkeys(("fill-rule", "clip-rule"), "nonzero|evenodd"),
    "stroke-width": _SIZE,
    "stroke-linecap": "butt|round|square",
    "stroke-linejoin": "miter|round|bevel",
    "stroke-miterlimit": r"0*[1-9]\d*(?:\.\d+)?",
    "visibility": "visible|hidden|collapse",
}
_NOT_INHERITED = ("opacity", "stop-opacity", "flood-opacity", "clip-path", "mask", "filter", "display", *_COLOURS[1:])
# The styles that an element may also have as attributes.
ATTRIBUTES = frozenset(
    (
        *(*_COLOURS[:-2], *_PAINTS, *_FORMS, "stroke-dasharray", "stroke-dashoffset", "paint-order", "vector-effect"),
        *(
            "clip-path",
            "mask",
            "mask-type",
            "filter",
            "marker-start",
            "marker-mid",
            "marker-end",
            "display",
            "overflow",
        ),
        *("color-interpolation-filters", "image-rendering", "shape-rendering", "text-rendering", "transform-origin"),
        *("font-family", "font-size", "font-stretch", "font-style", "font-variant", "font-weight", "direction"),
        *("letter-spacing", "word-spacing", "text-anchor", "text-decoration", "writing-mode", "unicode-bidi"),
        *("alignment-baseline", "baseline-shift", "dominant-baseline"),
    )
)
# resvg reads these from a `style`, and not from attributes.
ONLY_AS_STYLE = (
    "mix-blend-mode",
    "isolation",
    "font",
    "font-kerning",
    "font-variation-settings",
    "font-optical-sizing",
)
_GEOMETRY = {
    "rect": ("x", "y", "width", "height", "rx", "ry"),
    "image": ("x", "y", "width", "height"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "svg": ("background-color", "background"),
}
_UNDRAWN = ("rotate", "scale", "translate", "offset-path", "mask-image", "text-shadow", "animation", "animation-name")
_INITIAL = {"fill": "black", "stroke": "none", "stroke-width": "1", "fill-opacity": "1", "stroke-opacity": "1"}
_KEYWORDS = {"none": "none", "currentcolor": "currentColor", "canvastext": "black", "windowtext": "black"}
_KEYWORDS |= {"canvas": "white", "window": "white", "context-fill": "context-fill", "context-stroke": "context-stroke"}
_PRESS_COLOUR = re.compile(r"(?<=\S)\s+(?:icc-color|icc-named-color|device-cmyk|device-gray|cielab)\(.*", re.DOTALL)
_LIGHT_DARK = re.compile(r"light-dark\(((?:[^(),]|\([^()]*\))*),.*\)", re.DOTALL)
_REFERENCE = re.compile(r"""url\(\s*["']?([^"')]*?)["']?\s*\)(.*)""", re.DOTALL)
_OLD_COLOUR = re.compile(r"#\w+|(?:rgb|hsl)a?\([^()/]*,[^()/]*\)")
_DEGREES_IN = {"deg": 1, "turn": 360, "rad": 180 / math.pi, "grad": 0.9, "px": 1}
_ONE_AXIS = {"translateX": "translate({} 0)", "translateY": "translate(0 {})", "rotateZ": "rotate({})"}
_ONE_AXIS |= {"scaleX": "scale({} 1)", "scaleY": "scale(1 {})"}


def from_css(tag: str, name: str, value: str, lost: set[str]) -> str | None:
    """A style's value as an attribute would hold it. None for a style that has no bearing on the picture."""
    if name == "transform":
        return _transform(value, lost)
    if name == "d" and (data := re.fullmatch(r"""path\(\s*["'](.*)["']\s*\)""", value, re.DOTALL)):
        return data[1]
    if name in _UNDRAWN and value != "none":
        lost.add("animation" if name.startswith("animation") else f"the style {name}")
    known = name in ATTRIBUTES or name in ONLY_AS_STYLE or name in _GEOMETRY.get(tag, ())
    return value if known or name in ("marker", "transform-box") else None


def _transform(value: str, lost: set[str]) -> str | None:
    def unitless(match: re.Match[str]) -> str:
        return str(float(match[1]) * _DEGREES_IN[match[2]])

    if value == "none":
        return "unset"
    steps = []
    for name, arguments in re.findall(r"(\w+)\(([^)]*)\)", value):
        plain = re.sub(rf"({NUMBER.pattern})({'|'.join(_DEGREES_IN)})", unitless, arguments)
        try:
            number_list(plain)
        except ValueError:
            name = ""
        if name not in ("matrix", "translate", "scale", "rotate", "skewX", "skewY", *_ONE_AXIS):
            lost.add("a CSS transform")
            return None
        steps.append(_ONE_AXIS.get(name, name + "({})").format(plain))
    return " ".join(steps) or None


def checked(name: str, value: str, lost: set[str]) -> str | None:
    """The value in a plain form, or blank for none at all. None for one that a browser would pass over."""
    lower = value.lower()
    if lower == "inherit" and name in _NOT_INHERITED:
        return lower
    if lower in ("inherit", "unset", "revert") or (name, lower) == ("color", "currentcolor"):
        return ""
    if lower == "initial":
        return _INITIAL.get(name, "")
    if (name, lower) in (("mix-blend-mode", "normal"), ("isolation", "auto")):
        return None
    if name in _PAINTS and (reference := _REFERENCE.fullmatch(value)):
        return f"url({reference[1]}) {_colour(reference[2].strip(), lost) or ''}".strip()
    if name in _PAINTS:
        return _colour(value, lost)
    if name in _COLOURS:
        return None if lower == "none" else _colour(value, lost)
    if name in _FORMS:
        if "calc(" in lower:
            lost.add("calc()")
        return lower if re.fullmatch(_FORMS[name], lower, re.ASCII) else None
    if reference := _REFERENCE.fullmatch(value):
        return f"url({reference[1]}){reference[2]}"
    return value or None


def _colour(value: str, lost: set[str]) -> str | None:
    """The sRGB colour that stands before a press's colour is used, though a browser would drop them both."""
    written = _PRESS_COLOUR.sub("", value.lower())
    if pair := _LIGHT_DARK.fullmatch(written):
        written = pair[1].strip()
    if written in _KEYWORDS:
        return _KEYWORDS[written]
    try:
        colour = colours.parse(written)
        if "(" in written and not _OLD_COLOUR.fullmatch(written):
            from coloraide import Color

            # A browser clips a colour that sRGB lacks, which keeps it more vivid than mapping it does.
            colour = colours.parse(Color(written).convert("srgb").clip().to_string(hex=True))
    except (ValueError, ArithmeticError):
        if "(" in written:
            lost.add(f"a colour given as {written.partition('(')[0][:20]}()")
        return None
    return written if _OLD_COLOUR.fullmatch(written) else str(colour)


def reference_in(value: str) -> tuple[str, str] | None:
    """The target of a `url()`, and whatever follows it."""
    match = _REFERENCE.fullmatch(value)
    return (match[1], match[2].strip()) if match else None
