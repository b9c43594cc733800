"""Change the case of a text's words, and not of its markup: `:COIN:` is no icon, and `&NBSP;` no space."""

import html
import re
from collections.abc import Callable

from pnpkit.model.symbols import Symbols

# A tag counts only if it is closed, as it does on a card.
_MARKUP = r"<(?P<tag>[^\W\d][\w -]{0,40})>(?=.{0,2000}?</(?P=tag)>)|</[\w -]+>|\\n|(?<![^\W\d]):[a-z][\w-]*:|&\w+;"
# Unicode keeps this character for a program's own use.
_STAND_IN = "\ufdd3"
_WORD_ENDING = re.compile(r"(?:(?<=\w['’])(?:S|T|D|M|Ll|Re|Ve)|(?<=\d)(?:St|Nd|Rd|Th))\b")


def recased(text: str, change: Callable[[str], str], symbols: Symbols | None) -> str:
    kept: list[str] = []

    def set_aside(match: re.Match[str]) -> str:
        if (letter := html.unescape(match[0])).isalpha() and len(letter) == 1 and match[0] != letter:
            return letter
        kept.append(match[0])
        return _STAND_IN

    pattern = f"{symbols.pattern.pattern}|{_MARKUP}" if symbols and symbols.all else _MARKUP
    changed = change(re.sub(pattern, set_aside, text, flags=re.DOTALL))
    markup = iter(kept)
    return re.sub(_STAND_IN, lambda _: next(markup, ""), changed)


def titled(text: str) -> str:
    """Python's own would give `King'S`, and `2Nd`."""
    return _WORD_ENDING.sub(lambda ending: ending[0].lower(), text.title())
