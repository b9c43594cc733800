"""Compare and sort fields as a designer means them: 9 comes before 10, whether it was typed in a cell or in quotes."""

import operator
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from pnpkit.sources.values import as_number
from pnpkit.templating.expressions.values import NotANumber, Numeral, as_decimal, numeric

# By Jinja2's names for them.
COMPARISONS = {"lt": operator.lt, "lteq": operator.le, "gt": operator.gt, "gteq": operator.ge}
_TESTS = {"lt": ("<", "lt", "lessthan"), "lteq": ("<=", "le"), "gt": (">", "gt", "greaterthan"), "gteq": (">=", "ge")}


class Ordering:
    """`mismatches` gathers each text, such as `X`, that was ranked against a number and so came after it."""

    def __init__(self, look_up: Callable[[Any, Any], Any]) -> None:
        self._look_up = look_up
        self.mismatches: list[NotANumber] = []

    def filters(self) -> dict[str, Callable[..., Any]]:
        extremes = {"max": partial(self._extreme, max), "min": partial(self._extreme, min)}
        return {"sort": self._sort, "dictsort": self._dictsort, "_in_order": self._in_order, **extremes}

    def tests(self) -> dict[str, Callable[..., bool]]:
        return {name: partial(self._holds, sign) for sign, names in _TESTS.items() for name in names}

    def _in_order(self, first: Any, *steps: Any) -> bool:
        """`steps` are a comparison's name and its right side, by turns."""
        sides = (first, *steps[1::2])
        return all(map(self._holds, steps[::2], sides, sides[1:]))

    def _holds(self, sign: str, left: Any, right: Any) -> bool:
        left_number, right_number = _number_in(left), _number_in(right)
        if left_number is not None and right_number is not None:
            return bool(COMPARISONS[sign](as_decimal(left_number), as_decimal(right_number)))
        answer = bool(COMPARISONS[sign](left, right))
        self._note_mismatch([left, right])
        return answer

    def _note_mismatch(self, values: list[Any]) -> None:
        texts = [value for value in values if isinstance(value, str) and _number_in(value) is None]
        if texts and any(value != "" and _number_in(value) is not None for value in values):
            self.mismatches.append(NotANumber(texts[0]))

    def _extreme(
        self, pick: Callable[..., Any], items: Iterable[Any], case_sensitive: bool = False, attribute: Any = None
    ) -> Any:
        listed = list(items)
        if not listed:
            from jinja2 import StrictUndefined

            return StrictUndefined(hint=f"there is no {pick.__name__} of an empty list")
        self._note_mismatch([self._field(item, attribute) for item in listed])
        return pick(listed, key=lambda item: _rank(self._field(item, attribute), case_sensitive))

    def _sort(
        self, items: Iterable[Any], reverse: bool = False, case_sensitive: bool = False, attribute: Any = None
    ) -> list[Any]:
        names = attribute.split(",") if isinstance(attribute, str) else [attribute]

        def ranks(item: Any) -> list[Any]:
            return [_rank(self._field(item, name), case_sensitive) for name in names]

        return sorted(items, key=ranks, reverse=reverse)

    def _dictsort(
        self, mapping: Mapping[Any, Any], case_sensitive: bool = False, by: str = "key", reverse: bool = False
    ) -> list[Any]:
        if by not in ("key", "value"):
            raise ValueError("dictsort sorts by 'key' or by 'value'")
        return self._sort(mapping.items(), reverse, case_sensitive, attribute=int(by == "value"))

    def _field(self, item: Any, attribute: Any) -> Any:
        for name in () if attribute is None else str(attribute).split("."):
            item = self._look_up(item, int(name) if name.isdigit() else name)
        return item


def _number_in(value: Any) -> int | float | None:
    if isinstance(value, Numeral | int | float):
        number: int | float = numeric(value)
        return number
    return as_number(value) if isinstance(value, str) else None


def _rank(value: Any, case_sensitive: bool) -> tuple[int, Any]:
    """Numbers come before texts."""
    if (number := _number_in(value)) is not None:
        return 0, number
    return 1, value.lower() if isinstance(value, str) and not case_sensitive else value
