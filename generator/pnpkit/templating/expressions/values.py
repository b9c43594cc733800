"""The values that templates compute with."""

import operator
from collections.abc import Callable, Mapping
from typing import Any, Self

from pnpkit.problems import NOWHERE, Where, excerpt
from pnpkit.sources.values import NUMBER, Scalar, Value, as_number, readable, untranslated, where_of


class NotANumber(ValueError):
    def __init__(self, value: Any) -> None:
        place = where_of(value)
        source = f" (from {place})" if place.file else ""
        super().__init__(f"'{excerpt(readable(value))}'{source} is not a plain number")


def _comparing(compare: Callable[[Any, Any], bool]) -> Callable[["Numeral", Any], bool]:
    def method(self: "Numeral", other: Any) -> bool:
        return (
            compare(self.number, number)
            if isinstance(number := numeric(other), int | float)
            else compare(str(self), other)
        )

    return method


class Numeral(Scalar):
    """A field that prints as typed, `007`, and computes as a number. A blank field computes as 0."""

    __slots__ = ()

    @property
    def number(self) -> int | float:
        return as_number(self) or 0

    def lower(self) -> Self:
        """Jinja2's `sort`, `min` and `max` compare this. As plain text, 10 would come before 9."""
        return self

    def __eq__(self, other: object) -> bool:
        return self.number == other and len(self) > 0 if isinstance(other, int | float) else str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__
    __lt__ = _comparing(operator.lt)
    __le__ = _comparing(operator.le)
    __gt__ = _comparing(operator.gt)
    __ge__ = _comparing(operator.ge)


class Bilingual(Scalar):
    """Translated text. Conditions and names see the source, so they work in every language, and `printed` prints."""

    __slots__ = ("printed",)
    printed: Scalar

    @classmethod
    def of(cls, source: str, text: str, where: Where = NOWHERE) -> Self:
        both = cls(source, where)
        both.printed = Scalar(text, where)
        return both

    def __getitem__(self, key: Any) -> str:
        """A slice, or the first or last letter, is of the translation too."""
        part = str.__getitem__(self, key)
        return self.of(part, self.printed[key], self.where) if isinstance(key, slice) or key in (0, -1) else part


class Quoted(Bilingual):
    """Text that was typed in an expression, and so is never meant as a number."""

    __slots__ = ()


class Wording(Scalar):
    """Text that is there to be printed, and so is true even if it says `no`."""

    __slots__ = ()


BLANK = Numeral("")


def worded(value: Any) -> Any:
    """A field for a built-in layout, whose conditions ask only whether there is something to print."""
    is_denial = isinstance(value, str) and value and not truth(value)
    return Wording(value.printed if isinstance(value, Bilingual) else value, where_of(value)) if is_denial else value


def field_value(value: Value | str) -> Any:
    """A card's field, for templates."""
    if isinstance(value, str):
        if getattr(value, "source", None) not in (None, value):
            return Bilingual.of(untranslated(value), value, where_of(value))
        return Numeral(value, where_of(value)) if not value or NUMBER.fullmatch(value) else value
    if isinstance(value, Mapping):
        return {field_value(key): field_value(item) for key, item in value.items()}
    return [field_value(item) for item in value]


def game_value(value: Value) -> Any:
    """One of the game's `values`, whose numbers are real numbers and so print in the language's own format."""
    if isinstance(value, str):
        number = as_number(value)
        return number if number is not None and str(number) == value else field_value(value)
    if isinstance(value, Mapping):
        return {key: game_value(item) for key, item in value.items()}
    return [game_value(item) for item in value]


def numeric(value: Any) -> Any:
    return value.number if isinstance(value, Numeral) else value


def as_decimal(number: float) -> float:
    """Without the error of binary fractions, in which 0.29 * 100 falls just short of 29."""
    return round(number, 9)


def truth(value: Any) -> bool:
    """Blank, `no` and `false` are false. A field that says 0 is true, since 0 is not blank."""
    if isinstance(value, str):
        return bool(value) and (len(value) > 5 or value.lower() not in ("no", "false") or type(value) is Wording)
    return bool(value)


def printed(value: Any, number: Callable[[float], str]) -> str:
    """A value as it prints, in the edition's language."""
    if isinstance(value, str):
        return value.printed if isinstance(value, Bilingual) else value
    if isinstance(value, int | float) and not isinstance(value, bool):
        return number(value)
    if isinstance(value, Mapping):
        parts: Any = {printed(key, number): printed(item, number).replace("\n", "; ") for key, item in value.items()}
    elif isinstance(value, list | tuple | range):
        parts = [printed(item, number) for item in value]
    else:
        return readable(value)
    first = next(iter(value.values() if isinstance(value, Mapping) else value), None)
    return Scalar(readable(parts), where_of(first))
