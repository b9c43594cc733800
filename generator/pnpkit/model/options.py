"""The options that override what a game's files say."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

# A manifest has this among its overrides if the kit's decks and layouts were guessed.
GUESSED = "guessed"

_OVERRIDES = ("sheet", "encoding", "size", "fields", "template")


class ReadOptions(Struct, frozen=True):
    """How to read a game. `sheet`, `encoding`, `size`, `fields` and `template` override what its decks say.

    Without `may_guess`, a lone file is one deck that prints with `basic`, unless `template` names another.
    """

    sheet: str | tuple[str, ...] | None = None
    encoding: str | None = None
    size: str | None = None
    fields: tuple[str, ...] | None = None
    allow: tuple[Path, ...] = ()
    template: str | None = None
    may_guess: bool = True

    @property
    def sheets(self) -> tuple[str, ...]:
        return (self.sheet,) if isinstance(self.sheet, str) else tuple(self.sheet or ())

    @property
    def guesses(self) -> bool:
        return self.template != "basic" if self.template else self.may_guess

    def overrides(self) -> dict[str, Any]:
        return {name: value for name in _OVERRIDES if (value := getattr(self, name))}

    def after(self, earlier: Mapping[str, Any]) -> "ReadOptions":
        """With an earlier build's overrides wherever these have none, and guessing only if it did."""
        overrides: dict[str, Any] = {name: value for name, value in earlier.items() if name != GUESSED}
        merged = ReadOptions(**overrides | self.overrides(), allow=self.allow, may_guess=GUESSED in earlier)
        sheet = merged.sheets if isinstance(merged.sheet, list) else merged.sheet
        return replace(merged, sheet=sheet, fields=merged.fields and tuple(merged.fields))
