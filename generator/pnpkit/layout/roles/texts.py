"""A card's fields as the texts that print."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from pnpkit.guess import words
from pnpkit.guess.roles import Roles
from pnpkit.language.translator import Translator
from pnpkit.layout.roles.labels import label_of
from pnpkit.layout.roles.replacing import Replacer
from pnpkit.model.game import Deck
from pnpkit.sources.values import Scalar, readable, where_of
from pnpkit.templating.expressions.values import field_value, printed, worded

CardFields = Mapping[str, Any]


class Texts:
    def __init__(self, deck: Deck, roles: Roles, translator: Translator) -> None:
        self.deck, self.roles, self.translator = deck, roles, translator
        self._replacer = Replacer(deck.replacements) if deck.replacements else None
        self._counts: dict[str, Counter[str]] = {}
        labelled = [key for role in ("stats", "notes", "back", "footer") for key in roles[role] if key != "id"]
        labelled += [key for keys in roles.groups.values() for key in keys]
        self._labels = {key: label_of(deck, key, translator) for key in labelled}

    def label(self, key: str) -> str:
        return self._labels.get(key, "")

    def kinds(self, key: str) -> set[str]:
        """A column's different texts, in the game's own language."""
        return {readable(field_value(card.fields.get(key, ""))) for card in self.deck.cards if key} - {""}

    def source(self, fields: CardFields, role: str) -> str:
        """As it is written in the game's own language."""
        value = fields.get(self.roles.key(role), "")
        return Scalar(readable(value), where_of(value))

    def printed(self, value: Any, fields: CardFields) -> str:
        text = printed(value, self.translator.locale.number)
        wording: str = worded(self._replacer.applied(text, fields) if self._replacer and text else text)
        return wording

    def single(self, fields: CardFields, role: str) -> str:
        return self.printed(fields.get(self.roles.key(role)), fields)

    def several(self, fields: CardFields, role: str) -> list[str]:
        """Under a title, a dash or an `n/a` stands for no text."""
        texts = {key: self.printed(fields[key], fields) for key in self.roles[role]}
        return [text for key, text in texts.items() if text and not (self.roles["title"] and self.is_filler(key, text))]

    def labelled(self, fields: CardFields, role: str) -> list[dict[str, str]]:
        texts = {key: self.printed(fields[key], fields) for key in self.roles[role]}
        filled = (key for key, text in texts.items() if text and not self.is_filler(key, text))
        return [{"label": self.label(key), "value": texts[key]} for key in filled]

    def is_filler(self, key: str, text: str) -> bool:
        """A word such as `none` stands for an empty cell only if its column has it more than once."""
        if text.lower() not in words.NOTHING:
            return False
        if key not in self._counts:
            self._counts[key] = Counter(readable(card.fields.get(key, "")).lower() for card in self.deck.cards)
        return len(text) == 1 or self._counts[key][text.lower()] > 1

    def lines(self, fields: CardFields) -> list[str]:
        """A list's items, or the parts of a lone cell that has commas or the like."""
        lines: list[str] = []
        for key in self.roles["lines"]:
            if isinstance(fields[key], list):
                lines += [self.printed(item, fields) for item in fields[key]]
                continue
            text = self.printed(fields[key], fields)
            mark = next((mark for mark in "\n|;,、" if mark in text and len(self.roles["lines"]) == 1), "\0")
            lines += [Scalar(part.strip(), where_of(text)) for part in text.split(mark) if part.strip()]
        return lines


def spaced(text: str) -> str:
    """A program's `fire_spell` reads better as `fire spell`."""
    return Scalar(text.replace("_", " "), where_of(text)) if "_" in text and text.isidentifier() else text


def joined(texts: Iterable[str]) -> str:
    different = list(dict.fromkeys(filter(None, texts)))
    if len(different) < 2:
        return next(iter(different), "")
    return Scalar(" · ".join(different), where_of(different[0]))
