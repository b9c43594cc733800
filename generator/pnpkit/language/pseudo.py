"""A make-believe language, accented and longer, that shows untranslatable text and tight boxes."""

import re

from pnpkit.language import patterns

_ACCENTS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "áḃçďéḟĝĥíĵķĺṁñöṗǫŕšţüṽŵẋýžÅḂÇĎÉḞĜĤÍĴĶĹṀÑÖṖǪŔŠŢÜṼŴẊÝŽ"
)
_KEPT = re.compile(r"(:[a-z][\w-]*:|\]\([^)]*\)|</?[\w -]+/?>|&#?\w+;|\\n|\{[^{}\s]+\}|\[[\w/]+\](?!\())")
_SHORT = 10


def pseudo(text: str, *, placeholders: bool) -> str:
    """Short text doubles in length and long text gains 30%, as W3C reports of real translations."""
    changed = patterns.rewritten(patterns.parse(text), _accented) if placeholders else _accented(text)
    letters = sum(map(str.isalpha, re.sub(r"\{.*\}", "", text) if placeholders else text))
    more = letters if len(text) <= _SHORT else max(_SHORT, len(text) * 3 // 10)
    return f"«{changed}{' ···' * ((more - 2) // 4)}»"


def _accented(text: str) -> str:
    return "".join(part if index % 2 else part.translate(_ACCENTS) for index, part in enumerate(_KEPT.split(text)))
