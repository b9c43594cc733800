"""Read a card's field as the values or the number that its designer meant."""

import re
from collections.abc import Iterable
from fractions import Fraction

from pnpkit.model.game import Card
from pnpkit.problems import Where
from pnpkit.sources.values import Fields, Items, Value, readable, untranslated

_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[,\u00a0\u202f]\d{3}){1,4}(?:\.\d{1,15})?")
_DECIMAL = re.compile(r"\d{1,15}(?:[.,]\d{1,15})?|\.\d{1,15}")
_NUMBER_WITH_UNIT = re.compile(r"([+-]?)[$€£¥]?([\d.,\u00a0\u202f]+?) ?[%$€£]?")
_DIGITS_AND_COMMAS = re.compile(r"\d+(?:,\d+){2,}")
# Brackets hold a value together, and so do digits on both sides of a comma.
_VALUE = re.compile(r"(?:\([^()\n]{0,80}\)|(?<=\d),(?=\d)|[^,;|\n，、；،])+")


def number_in(text: str) -> Fraction | None:
    """The number that `3`, `+2`, `1,200`, `1,5`, `$5` or `25%` stands for. Fractions keep sums exact."""
    match = _NUMBER_WITH_UNIT.fullmatch(text.strip().replace("−", "-")) if len(text) < 40 else None
    if not match:
        return None
    sign, digits = match.groups()
    if _THOUSANDS.fullmatch(digits):
        return Fraction(sign + re.sub(r"[^\d.]", "", digits))
    return Fraction(sign + digits.replace(",", ".")) if _DECIMAL.fullmatch(digits) else None


def split_cell(text: str) -> list[str]:
    """`Flying, Haste` is two values, and `1,200` is one."""
    if _DIGITS_AND_COMMAS.fullmatch(text) and number_in(text) is None:
        return text.split(",")
    return [value for piece in _VALUE.findall(text) if (value := piece.strip())]


def cell_values(cell: Value | None, *, source: bool = False) -> list[str]:
    """The values in a cell, or the items of a list. With `source`, as they were before translation."""
    if isinstance(cell, Items):
        return [text for item in cell if (text := cell_text(item, source=source))]
    if isinstance(cell, Fields):
        return [cell_text(Fields([pair]), source=source) for pair in cell.items()]
    return split_cell(cell_text(cell, source=source))


def cell_text(cell: Value | None, *, source: bool = False) -> str:
    return readable(_untranslated(cell) if source else cell).strip()


def _untranslated(cell: Value | None) -> object:
    if isinstance(cell, Items):
        return [_untranslated(item) for item in cell]
    if isinstance(cell, Fields):
        return {untranslated(key): _untranslated(item) for key, item in cell.items()}
    return untranslated(cell) if cell else ""


def source_place(card: Card, key: str) -> Where:
    """Where the designer wrote a field. A translated one knows only where its translation is."""
    return card.where if getattr(card.fields.get(key), "source", None) is not None else card.where_of(key)


def field_named(name: str, keys: Iterable[str]) -> str | None:
    """The key that a name stands for: `Attack Power` and `attack_power` are both `attack power`."""
    known = list(keys)
    typed = " ".join(name.lower().split())
    if typed in known:
        return typed
    return next((key for key in known if re.sub(r"\W+", "_", key).strip("_") == typed), None)


def plain_number(number: Fraction | float, places: int = 2) -> str:
    """A number for a report, with no needless zeros."""
    text = f"{float(number):,.{places}f}"
    text = text.rstrip("0").rstrip(".") if places else text
    return "0" if text == "-0" else text
