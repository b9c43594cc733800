"""Text that has styles on parts of it, as a workbook's cell may. It is the same text as without them."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from pnpkit.problems import Where
from pnpkit.sources.values import Scalar


class CellStyle(NamedTuple):
    """`colour` is like `#cc0000`, and `shift` is `sup` or `sub`."""

    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    colour: str = ""
    shift: str = ""


# A cell's text, piece by piece.
Pieces = Sequence[tuple[str, CellStyle]]


class StyledText(Scalar):
    """`styles` holds the start, end and style of each styled part."""

    __slots__ = ("styles",)
    styles: tuple[tuple[int, int, CellStyle], ...]


def styled_text(text: str, pieces: Pieces, where: Where) -> Scalar:
    """`text` is the cell once it is tidied. What the whole cell has, such as a bold column, is the sheet's own look."""
    pieces = [(unicodedata.normalize("NFC", piece), style) for piece, style in pieces]
    inked = [style for piece, style in pieces if piece.strip()]
    shared = {field for field in CellStyle._fields if len({getattr(style, field) for style in inked}) == 1}
    unset = {field: CellStyle._field_defaults[field] for field in shared}
    offset = "".join(piece for piece, _ in pieces).find(text)
    styles, at = [], -offset
    for piece, style in pieces if offset >= 0 else ():
        start, end = max(0, at), min(len(text), at + len(piece))
        at += len(piece)
        if start < end and any(part := style._replace(**unset)):
            styles.append((start, end, part))
    if not styles:
        return Scalar(text, where)
    styled = StyledText(text, where)
    styled.styles = tuple(styles)
    return styled


def restyled(text: Scalar, like: Scalar) -> Scalar:
    """`text`, with the styles of an equal text."""
    if not isinstance(like, StyledText):
        return text
    styled = StyledText(text, text.where, text.source)
    styled.styles = like.styles
    return styled
