"""The lists of legal glue, and the forms that one glue card stands for."""

import re
from collections.abc import Iterable
from itertools import islice, product

from pnpkit.mechanics.glue.glue import Glue
from pnpkit.model.queries import folded

_OPTIONAL = re.compile(r"\(([^()]*)\)")
_MOST_FORMS = 64


def forms(text: str) -> list[str]:
    """`a(n)` gives a and an, `-(e)s` gives -s and -es, and `el / la` gives each."""
    word = folded(text)
    if "/" not in word and "(" not in word:
        return [word]
    spellings: list[str] = []
    for choice in word.split("/"):
        options = [("", part) if index % 2 else (part,) for index, part in enumerate(_OPTIONAL.split(choice))]
        spellings += (" ".join("".join(form).split()) for form in islice(product(*options), _MOST_FORMS))
    return [form for form in dict.fromkeys(spellings) if form] or [word]


class GlueLists:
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
