"""A limit on the work that the templates of one card or page may do."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from pnpkit import limits

T = TypeVar("T")

_CHARACTERS_A_STEP = 200


class OverBudget(Exception):
    """Its message names the limit."""


class Budget:
    def __init__(self) -> None:
        self.left = limits.TEMPLATE_STEPS

    def renew(self) -> None:
        self.left = limits.TEMPLATE_STEPS

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise OverBudget(f"this takes more than the limit of {limits.TEMPLATE_STEPS:,} steps")

    def counted(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            self.spend()
            yield item

    def afford(self, characters: int) -> None:
        """Call this before making a text or list of this size."""
        if characters > limits.TEMPLATE_CHARACTERS:
            raise OverBudget(f"this makes more than the limit of {limits.TEMPLATE_CHARACTERS:,} characters")
        if characters >= _CHARACTERS_A_STEP:
            self.spend(characters // _CHARACTERS_A_STEP)

    def weighed(self, value: T) -> T:
        self.afford(len(value) + 1 if isinstance(value, str) else weight(value))
        return value


def weight(value: Any) -> int:
    """About how many characters a value would print as. Stops counting at the limit."""
    total, pending = 0, [value]
    while pending and total <= limits.TEMPLATE_CHARACTERS:
        item = pending.pop()
        if isinstance(item, str | range):
            total += len(item) + 1
        elif isinstance(item, Mapping | list | tuple):
            total += 2 * len(item) + 1
            pending.extend(item.values() if isinstance(item, Mapping) else item)
    return total
