"""Which way a paragraph runs, and each character's level by the Unicode bidi algorithm."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby

import icu

from pnpkit.language.locale import Locale
from pnpkit.templating.markup import RIGHT_TO_LEFT, Span, text_of

_LABEL = re.compile(r"[^:]{1,40}:")
_ISOLATE, _END_OF_ISOLATE = "\u2067", "\u2069"


def levels_of(spans: Sequence[Span], text: str, locale: Locale) -> tuple[bool, list[int]]:
    """Whether a paragraph runs right to left, and each character's level. No levels if all are 0."""
    has_rtl = not text.isascii() and RIGHT_TO_LEFT.search(text)
    if not text or not (has_rtl or (locale.rtl and not any(map(str.isalpha, text)))):
        return False, []
    rtl = locale.rtl or _starts_rtl(text) or _is_rtl_after_label(text)
    if rtl or not any(span.is_rtl for span in spans):
        return rtl, _levels(text, rtl)
    marked = ""
    places: list[int] = []
    for is_rtl, same in groupby(spans, key=lambda span: span.is_rtl):
        words = text_of(same)
        marked += _ISOLATE if is_rtl else ""
        places += range(len(marked), len(marked) + len(words))
        marked += words + (_END_OF_ISOLATE if is_rtl else "")
    levels = _levels(marked, rtl)
    return rtl, [levels[place] for place in places]


def _starts_rtl(text: str) -> bool:
    return bool(icu.Bidi.getBaseDirection(icu.UnicodeString(text)) == icu.UBiDiDirection.RTL)


def _is_rtl_after_label(text: str) -> bool:
    """In `Hint: …`, what the label introduces is the paragraph."""
    label = _LABEL.match(text)
    rest = text[label.end() :] if label else ""
    letters = "".join(filter(str.isalpha, rest))
    return 2 * len(RIGHT_TO_LEFT.findall(letters)) > len(letters) and _starts_rtl(rest)


def _levels(text: str, rtl: bool) -> list[int]:
    wide, bidi = icu.UnicodeString(text), icu.Bidi()
    bidi.setPara(wide, int(rtl))
    levels = list(bidi.getLevels())
    if len(levels) == len(text):
        return levels
    return [levels[end - 1] for end in accumulate(2 if letter > "\uffff" else 1 for letter in text)]
