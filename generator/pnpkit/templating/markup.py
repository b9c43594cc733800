"""Inline markup in card text: **bold**, *italic* and :icon:. Anything that is not clearly markup stays as typed."""

import re
from collections.abc import Callable
from typing import NamedTuple

from pnpkit.problems import NOWHERE, Where
from pnpkit.sources.values import Scalar

OBJECT = "\ufffc"
# Whether a `:name:` is an icon, given the name and the characters just before and after its colons.
IsIcon = Callable[[str, str, str], bool]

# Scripts written without spaces can have emphasis in the middle of a run of letters.
_WORD = r"[^\W\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]"
# These two are slow to compile, and many games have no emphasis, so `re` compiles them at their first use.
_EMPHASIS = rf"(?s)(?<![*\\])(?<!{_WORD})(\*{{1,3}})(?=[^\s*])(.{{1,2000}}?)(?<=[^\s*\\])\1(?!\*|{_WORD})"
_INNER = rf"(?<![*\\])(?<!{_WORD})(\*\*|\*)(?=[^\s*])([^*]*\*{{1,2}}[^*]+\*{{1,2}})\1(?!\*|{_WORD})"
_ICON = re.compile(r"(?<!\\):([A-Za-z][\w-]{0,60}):")
_ESCAPE = re.compile(r"\\([*:])")


class Span(NamedTuple):
    """Text in one style, or one icon."""

    text: str
    where: Where = NOWHERE
    bold: bool = False
    italic: bool = False
    icon: str = ""


def spans_of(text: str, where: Where, is_icon: IsIcon) -> list[Span]:
    if "*" not in text and ":" not in text:
        return [Span(text, where)] if text else []
    return _emphasised(Span(text, where), is_icon)


def _emphasised(span: Span, is_icon: IsIcon) -> list[Span]:
    spans, at, text = [], 0, span.text
    patterns = (re.compile(_EMPHASIS), re.compile(_INNER)) if "*" in text else ()
    while found := [match for pattern in patterns if (match := pattern.search(text, at))]:
        match = min(found, key=re.Match.start)
        stars = len(match[1])
        inner = Span(match[2], span.where, span.bold or stars > 1, span.italic or stars != 2)
        spans += _plain(span._replace(text=text[at : match.start()]), is_icon) + _emphasised(inner, is_icon)
        at = match.end()
    return spans + _plain(span._replace(text=text[at:]), is_icon)


def _plain(span: Span, is_icon: IsIcon) -> list[Span]:
    return [part._replace(text=_ESCAPE.sub(r"\1", part.text)) for part in with_icons(span, is_icon)]


def with_icons(span: Span, is_icon: IsIcon) -> list[Span]:
    """Cut a span at each `:name:` for which there is an icon."""
    parts, start, at, text = [], 0, 0, span.text
    while match := _ICON.search(text, at):
        at = match.end() - 1
        if is_icon(Scalar(match[1], span.where), text[: match.start()][-1:], text[match.end() :][:1]):
            parts += [span._replace(text=text[start : match.start()]), span._replace(text=OBJECT, icon=match[1])]
            start = at = match.end()
    return [part for part in (*parts, span._replace(text=text[start:])) if part.text]
