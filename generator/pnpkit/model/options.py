"""The options that override what a game's files say."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """How to read a game. Each of the first four overrides what its decks say."""

    sheet: str | None = None
    encoding: str | None = None
    size: str | None = None
    fields: tuple[str, ...] | None = None
    allow: tuple[Path, ...] = ()

    def overrides(self) -> dict[str, Any]:
        return {name: value for name in ("sheet", "encoding", "size", "fields") if (value := getattr(self, name))}

    def after(self, earlier: Mapping[str, Any]) -> "ReadOptions":
        """With an earlier build's overrides wherever these have none."""
        merged = ReadOptions(**{**earlier, **self.overrides()}, allow=self.allow)
        return replace(merged, fields=merged.fields and tuple(merged.fields))
