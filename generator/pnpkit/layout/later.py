"""Facts that are worked out only if a template asks for one."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any


class Later(Mapping[str, Any]):
    def __init__(self, work: Callable[[], Mapping[str, Any]]) -> None:
        self._work = work

    @cached_property
    def _facts(self) -> Mapping[str, Any]:
        return self._work()

    def __getitem__(self, key: str) -> Any:
        return self._facts[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._facts)

    def __len__(self) -> int:
        return len(self._facts)
