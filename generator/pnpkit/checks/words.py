"""Compare words as a reader would, and spell out the forms that one glue card stands for."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice, product

from pnpkit.model.game import Game
from pnpkit.model.glue import Glue

_SAME = str.maketrans("’‘ʼ‐‑–", "'''---")
_OPTIONAL = re.compile(r"\(([^()]*)\)")
_MOST_FORMS = 64


def folded(text: str) -> str:
    """The text without the differences of case, spacing, and style of apostrophe or hyphen."""
    if not text.isascii():
        # Folding the Turkish İ leaves its dot behind.
        text = unicodedata.normalize("NFKC", text).translate(_SAME).casefold().replace("i\u0307", "i")
    return " ".join(text.lower().split())


def forms(text: str) -> list[str]:
    """`a(n)` gives a and an, `-(e)s` gives -s and -es, and `el / la` gives each."""
    word = folded(text)
    if "/" not in word and "(" not in word:
        return [word]
    found: list[str] = []
    for choice in word.split("/"):
        parts = [("", part) if index % 2 else (part,) for index, part in enumerate(_OPTIONAL.split(choice))]
        found += (" ".join("".join(form).split()) for form in islice(product(*parts), _MOST_FORMS))
    return [form for form in dict.fromkeys(found) if form] or [word]


class Lists:
    """The words of each class of glue."""

    def __init__(self, glue: Glue) -> None:
        self._words = {str(key): _all_forms(item.words) for key, item in glue.classes.items()}
        self._any = frozenset().union(*self._words.values())

    def outside(self, text: str, key: str | None = None) -> list[str]:
        """The forms of a text that are not in one class or, with no `key`, not in any."""
        words = self._any if key is None else self._words[key]
        return [form for form in forms(text) if form not in words]

    def classes_of(self, text: str) -> list[str]:
        return [key for key in self._words if not self.outside(text, key)]


def _all_forms(words: Iterable[str]) -> frozenset[str]:
    return frozenset(form for word in words for form in forms(word))


def is_pseudo(game: Game) -> bool:
    """The pseudo language garbles every word on purpose."""
    return game.language == "pseudo"
