"""Which way a paragraph runs, and each character's level by the Unicode bidi algorithm."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby

import icu

from pnpkit.language.locale import Locale
from pnpkit.templating.markup import RIGHT_TO_LEFT, Span, text_of

# Before a dash, only what introduces three words or more: `Peace - …` is a word and its translation.
_LABELS = (
    re.compile(r"[^:]{1,40}:"),
    re.compile(r"\[[^]]{1,40}\]|\([^)]{1,40}\)"),
    re.compile(r".{1,40}?(?: [-–] |—)(?=\s*\S+\s+\S+\s+\S)"),
)
_ASIDE = re.compile(r"\([^()]*\)")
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
    """In `Hint: …` or `[Action] …`, what the label introduces is the paragraph."""
    labels = filter(None, (pattern.match(text) for pattern in _LABELS))
    return any(_is_rtl_sentence(text[label.end() :]) for label in labels)


def _is_rtl_sentence(text: str) -> bool:
    """What stands in brackets, such as a keyword's reminder, may be in another language."""
    letters = "".join(filter(str.isalpha, _ASIDE.sub("", text))) or "".join(filter(str.isalpha, text))
    return 2 * len(RIGHT_TO_LEFT.findall(letters)) > len(letters) and _starts_rtl(text)


def _levels(text: str, rtl: bool) -> list[int]:
    wide, bidi = icu.UnicodeString(text), icu.Bidi()
    bidi.setPara(wide, int(rtl))
    levels = list(bidi.getLevels())
    if len(levels) == len(text):
        return levels
    return [levels[end - 1] for end in accumulate(2 if letter > "\uffff" else 1 for letter in text)]
