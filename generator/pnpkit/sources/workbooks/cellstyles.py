"""The styles on parts of a cell, in XLSX and ODS."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from xml.etree.ElementTree import Element

from pnpkit.sources.styled import CellStyle, Pieces
from pnpkit.sources.workbooks.archive import Archive, attributes_of, whole_number

_HEX = re.compile(r"#?(?:[\dA-Fa-f]{2})?([\dA-Fa-f]{6})")
# In the order of a colour's `theme` number.
_THEME = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)), "hlink", "folHlink")
_SHIFTS = (("superscript", "sup"), ("subscript", "sub"))
# Channels that differ by no more than this make a grey.
_GREY = 12


def theme_colours(archive: Archive, part: str | None) -> list[str]:
    colours: dict[str, str] = {}
    for scheme in archive.records(part, ("clrScheme",)) if part else ():
        for slot in scheme:
            colours.setdefault(slot.tag, next((code.get("lastClr") or code.get("val", "") for code in slot), ""))
    return [colours.get(name, "") for name in _THEME]


def xlsx_pieces(item: Element, theme: Callable[[], Sequence[str]], unescaped: Callable[[str], str]) -> Pieces:
    """The runs of a string. Nothing if it has only one."""
    runs = item.findall("r") if len(item) > 1 else []
    return [(unescaped(run.findtext("t") or ""), _run_style(run.find("rPr"), theme)) for run in runs]


def _run_style(properties: Element | None, theme: Callable[[], Sequence[str]]) -> CellStyle:
    if properties is None:
        return CellStyle()
    given = {child.tag: child for child in properties}
    flags = (tag in given and given[tag].get("val") not in ("0", "false", "none") for tag in ("b", "i", "u", "strike"))
    bold, italic, underline, strike = flags
    colour = _xlsx_colour(given["color"], theme) if "color" in given else ""
    shift = dict(_SHIFTS).get(given["vertAlign"].get("val", ""), "") if "vertAlign" in given else ""
    return CellStyle(bold, italic, underline, strike, colour, shift)


def _xlsx_colour(colour: Element, theme: Callable[[], Sequence[str]]) -> str:
    code = colour.get("rgb", "")
    if "theme" in colour.attrib:
        code = "".join(theme()[whole_number(colour.get("theme"), 1) :][:1])
    elif "indexed" in colour.attrib:
        from openpyxl.styles.colors import COLOR_INDEX

        code = "".join(COLOR_INDEX[whole_number(colour.get("indexed"), 0) :][:1])
    tint = re.fullmatch(r"-?0?\.\d+(?:[Ee]-\d+)?", colour.get("tint", ""))
    return _hue(code, float(tint[0]) if tint else 0)


def _hue(code: str, tint: float = 0) -> str:
    """Blank for black, white and grey, which suit the sheet's background and may not suit the card's."""
    import colorsys

    match = _HEX.fullmatch(code)
    channels = bytes.fromhex(match[1]) if match else b"\0"
    if max(channels) - min(channels) <= _GREY:
        return ""
    if tint:
        hue, light, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in channels))
        light = light * (1 + tint) if tint < 0 else light * (1 - tint) + tint
        channels = bytes(round(255 * channel) for channel in colorsys.hls_to_rgb(hue, light, saturation))
    return f"#{channels.hex()}"


def ods_style(style: Element) -> CellStyle:
    given = {key: value for item in style.findall("text-properties") for key, value in attributes_of(item).items()}
    weight, position = given.get("font-weight", ""), given.get("text-position", "0")
    shift = "sub" if position.startswith(("sub", "-")) else "" if position.startswith("0") else "sup"
    return CellStyle(
        bold=weight == "bold" or whole_number(weight, 0) >= 600,
        italic=given.get("font-style") in ("italic", "oblique"),
        underline=given.get("text-underline-style", "none") != "none",
        strike=given.get("text-line-through-style", "none") != "none",
        colour=_hue(given.get("color", "")),
        shift=shift,
    )


def ods_pieces(cell: Element, styles: Mapping[str, CellStyle], text_of: Callable[[Element], str]) -> Pieces:
    """Nothing if the cell has no styled part. `text_of` gives the text in an element."""
    if cell.find("p/span") is None:
        return []
    return [piece for paragraph in cell.findall("p") for piece in _paragraph(paragraph, styles, text_of)]


def _paragraph(
    paragraph: Element, styles: Mapping[str, CellStyle], text_of: Callable[[Element], str]
) -> Iterator[tuple[str, CellStyle]]:
    plain = CellStyle()
    yield paragraph.text or "", plain
    for child in paragraph:
        alone = Element("p")
        alone.append(child)
        style = styles.get(attributes_of(child).get("style-name", ""), plain)
        yield text_of(alone).removesuffix(child.tail or ""), style
        yield child.tail or "", plain
    yield "\n", plain
