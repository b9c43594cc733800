"""The pictures of the Noto Emoji font, as icons with their usual names."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from xml.etree.ElementTree import Element

import uharfbuzz as hb

from pnpkit.drawing.paths import Box, box_round
from pnpkit.drawing.typeface import Typeface
from pnpkit.text import families

# A little heavier than the regular, so that its lines hold beside text.
_WEIGHT = 500
# The square that the font draws its pictures in, in em, and the height of its middle above the baseline.
_SIDE_EM, _MIDDLE_EM = 1.16, 0.34
_SVG = "{http://www.w3.org/2000/svg}"


def plain_name(name: str) -> str:
    """The same for `Crossed Swords`, `crossed-swords` and `crossed_swords`."""
    letters = "".join(letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    return "_".join(re.findall(r"[^\W_]+", letters.lower().replace("’", "").replace("'", "")))


@cache
def _face() -> Typeface:
    family = next(family for family in families.packaged() if family.script == "Emoji")
    return Typeface(family.files[0].path, axes={"wght": _WEIGHT})


def font_file() -> Path:
    return _face().file


@cache
def names() -> Mapping[str, str]:
    """Each emoji by Unicode's name for it, and then by those that chat programs use. The font may lack it."""
    import emoji

    whole = emoji.STATUS["fully_qualified"]
    listed = {text: entry for text, entry in emoji.EMOJI_DATA.items() if entry["status"] == whole}
    listed = {text: entry for text, entry in listed.items() if "skin_tone" not in entry["en"]}
    official = [(entry["en"], text) for text, entry in listed.items()]
    chatty = [(alias, text) for text, entry in listed.items() for alias in entry.get("alias", ())]
    by_name: dict[str, str] = {}
    for name, text in official + chatty:
        written = plain_name(name.replace("#", "hash").replace("*", "asterisk"))
        if not written.isdigit():
            by_name.setdefault(written, text)
    return MappingProxyType(by_name)


def named(name: str) -> str | None:
    """The emoji that has this name, or that is this text, if the font has its picture."""
    text = names().get(plain_name(name)) or ("" if name.isascii() else name)
    return text if text and _glyph(text) else None


def _glyph(text: str) -> int:
    """The one glyph that stands for it, or 0."""
    buffer = hb.Buffer()
    buffer.add_str(text.replace("\ufe0f", ""))
    buffer.guess_segment_properties()
    hb.shape(_face().font, buffer)
    glyphs = [info.codepoint for info in buffer.glyph_infos]
    return int(glyphs[0]) if len(glyphs) == 1 and _face().outline(glyphs[0]).verbs else 0


def as_svg(text: str) -> Element:
    """All share one square, so that a small circle stays smaller than a large one."""
    face, glyph = _face(), _glyph(text)
    outline = face.outline(glyph).moved((1, 0, 0, -1, 0, 0))
    ink = box_round(point for ring in outline.rings() for point in ring)
    x, y = face.advance(glyph) / 2, -_MIDDLE_EM * face.units
    reach = max(_SIDE_EM * face.units / 2, x - ink.x, ink.right - x, y - ink.y, ink.bottom - y)
    data = "".join(verb + " ".join(f"{x:.1f} {y:.1f}" for x, y in points) for verb, points in outline.steps())
    root = Element(_SVG + "svg", viewBox=" ".join(f"{number:.1f}" for number in Box(x, y, 0, 0).grown(reach)))
    root.append(Element(_SVG + "path", d=data, fill="currentColor"))
    return root
