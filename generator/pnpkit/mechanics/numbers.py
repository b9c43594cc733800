"""The numbers that balance a game's mechanics, which a manifest records and `diff` compares."""

from collections.abc import Mapping, Sequence
from typing import Any

from pnpkit.model.game import Game
from pnpkit.model.mechanic import RecordedNumbers, mechanics_of

NUMBER_TITLES = {
    "tiles": "Board tiles",
    "distances": "Distances",
    "scoring": "Scoring",
    "cells": "Cells",
    "places": "Places and links",
}

_Recorded = Sequence[str] | Mapping[str, str | int] | None


def numbers_of(game: Game) -> RecordedNumbers:
    # Programs that read manifests count on these three, whatever the game.
    numbers: RecordedNumbers = {"tiles": [], "distances": {}, "scoring": {}}
    for mechanic in mechanics_of(game).values():
        numbers |= mechanic.numbers()
    return numbers


def comparable(old: _Recorded, new: _Recorded) -> tuple[Mapping[Any, str | int], Mapping[Any, str | int]]:
    """Each by name, or by place in its list. A map that only one has is one entry, and not one for each `map/cell`."""
    before, after = (each if isinstance(each, Mapping) else dict(enumerate(each or (), 1)) for each in (old, new))
    return _without_lone_maps(before, after), _without_lone_maps(after, before)


def _without_lone_maps(numbers: Mapping[Any, str | int], other: Mapping[Any, str | int]) -> dict[Any, str | int]:
    shared = {str(name).partition("/")[0] for name in other}
    kept: dict[Any, str | int] = {}
    for name, value in numbers.items():
        board, slash, _ = str(name).partition("/")
        if slash and board not in shared:
            kept[board] = "the whole map"
        else:
            kept[name] = value
    return kept
