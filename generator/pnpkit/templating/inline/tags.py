"""Pair the tags in a text, and read its entities."""

import re
from collections.abc import Callable, Iterator
from types import MappingProxyType
from typing import NamedTuple

from pnpkit.templating.markup import SpanStyle, Stretch

TAG = re.compile(r"<(/?)([^\W\d][\w -]{0,40})>")
PARAGRAPH = "p"

_BOLD, _ITALIC = Stretch(0, 0, bold=True), Stretch(0, 0, italic=True)
_HTML = MappingProxyType(
    {
        "b": _BOLD,
        "strong": _BOLD,
        "i": _ITALIC,
        "em": _ITALIC,
        "u": Stretch(0, 0, style=SpanStyle(underline=True)),
        "s": Stretch(0, 0, style=SpanStyle(strike=True)),
        "sup": Stretch(0, 0, style=SpanStyle(shift="sup")),
        "sub": Stretch(0, 0, style=SpanStyle(shift="sub")),
        PARAGRAPH: Stretch(0, 0),
    }
)
_DEEPEST = 20

# The style or colour of this name, if there is one.
NamedStyle = Callable[[str], SpanStyle | None]


class TagPair(NamedTuple):
    """`html` is its name if it is one of HTML's, and is empty for one of the game's own."""

    opening: re.Match[str]
    closing: re.Match[str]
    stretch: Stretch
    html: str


def tag_pairs(text: str, named: NamedStyle) -> Iterator[TagPair]:
    """Only a closed pair of a known tag counts."""
    waiting: dict[str, list[re.Match[str]]] = {}
    for tag in TAG.finditer(text):
        name = tag[2].lower() if tag[2].lower() in _HTML else tag[2]
        if not tag[1]:
            waiting.setdefault(name, []).append(tag)
        elif waiting.get(name):
            opening = waiting[name].pop()
            if len(waiting[name]) > _DEEPEST:
                continue
            if name in _HTML:
                yield TagPair(opening, tag, _HTML[name]._replace(start=opening.end(), end=tag.start()), name)
            elif style := named(name):
                yield TagPair(opening, tag, Stretch(opening.end(), tag.start(), style=style), "")


def entity(code: str) -> str | None:
    """What `&amp;` or `&#9733;` stands for. None if it is unknown, or is no printing character."""
    import html.entities

    if not code.startswith("&#"):
        return html.entities.html5.get(code[1:])
    letter = html.unescape(code)
    return letter if letter and letter != "\ufffd" and (letter.isprintable() or letter.isspace()) else None
