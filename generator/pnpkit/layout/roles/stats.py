"""A card's short values, each with its label."""

from collections.abc import Mapping, Sequence
from typing import Any

from pnpkit.guess import room, series, words
from pnpkit.layout.roles.texts import CardFields, Texts, spaced
from pnpkit.sources.values import Scalar, where_of


class StatChips:
    def __init__(self, texts: Texts, keys: Sequence[str]) -> None:
        self._texts = texts
        kinds = {key: texts.kinds(key) for key in keys}
        marks = words.YES | words.NO
        self._flags = {key for key in keys if texts.label(key) and all(kind.lower() in marks for kind in kinds[key])}
        wordy = (key for key in keys if key not in self._flags and any(kind[0].isalpha() for kind in kinds[key]))
        self._series = series.in_series({key: texts.deck.labels.get(key, key) for key in keys}, wordy)

    def of(self, fields: CardFields) -> list[dict[str, Any]]:
        pairs = [pair for name, entries in self._series for pair in self._pairs(name, entries, fields)]
        shown = [pairs[place] for place in room.worth_printing(dict(enumerate(text for _, text in pairs)))]
        return [
            {"label": label, "value": text, "size": 13 if room.breadth(text) < 5 else 9, "is_zero": str(text) == "0"}
            for label, text in shown
        ]

    def _pairs(self, name: str, entries: list[list[str]], fields: CardFields) -> list[tuple[str, str]]:
        """A mapping gives a stat for each of its keys. A yes prints as its label alone, and a no not at all."""
        texts, key = self._texts, entries[0][0]

        def text(value: Any) -> str:
            return spaced(texts.printed(value, fields))

        if name:
            whole = series.joined([[text(fields[member]) for member in entry] for entry in entries])
            label = name if texts.translator.is_source else texts.label(key)
            return [(label, Scalar(whole.removeprefix(f"{name.lower()} "), where_of(fields[key])))]
        if isinstance(fields[key], Mapping):
            return [(text(inner), text(value)) for inner, value in fields[key].items()]
        if key in self._flags:
            return [("", texts.label(key))] if str(fields[key]).lower() in words.YES else []
        return [] if texts.is_filler(key, text(fields[key])) else [(texts.label(key), text(fields[key]))]
