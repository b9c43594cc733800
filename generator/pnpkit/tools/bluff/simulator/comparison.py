"""Two versions of a game side by side, and which of their differences exceed the noise."""

from collections.abc import Iterable

from msgspec import Struct

from pnpkit.tools.bluff.simulator.estimates import Estimate, exceeds_noise
from pnpkit.tools.bluff.simulator.results import Results
from pnpkit.tools.diff.changes import Edit


class Difference(Struct, frozen=True):
    """`key` is the figure's path in the JSON."""

    key: str
    label: str
    is_share: bool
    old: Estimate
    new: Estimate
    exceeds_noise: bool

    @property
    def change(self) -> float:
        return self.new.mean - self.old.mean


class Comparison(Struct, frozen=True):
    """`name` is what the caller called the old version, and `edits` how it differs. Tiles are matched by number."""

    name: str
    old: Results
    figures: tuple[Difference, ...]
    tiles: tuple[Difference, ...]
    edits: tuple[Edit, ...] = ()


_Figures = dict[tuple[str, str, bool], Estimate]


def compare(old: Results, new: Results, name: str, edits: Iterable[Edit] = ()) -> Comparison:
    figures, tiles = _differences(_figures(old), _figures(new)), _differences(_tiles(old), _tiles(new))
    return Comparison(name, old, figures, tiles, tuple(edits))


def _differences(old: _Figures, new: _Figures) -> tuple[Difference, ...]:
    shared = [key for key in new if key in old]
    return tuple(Difference(*key, old[key], new[key], exceeds_noise(old[key], new[key], len(shared))) for key in shared)


def _figures(results: Results) -> _Figures:
    found = {
        ("goes", "Goes in a game", False): results.goes,
        ("stuck", "Goes that end where they began", True): results.stuck,
    }
    if results.players > 1:
        for index, wins in enumerate(results.seats):
            found[f"seats.{index}.wins", f"Wins from seat {index + 1}", True] = wins
    for strategy in results.strategies:
        name = strategy.name
        if len(results.strategies) > 1:
            found[f"strategies.{name}.wins", f"Wins by {name}", True] = strategy.wins
        for key, noun, habit in (("lying", "lie", strategy.lying), ("calling", "call", strategy.calling)):
            if habit:
                found[f"strategies.{name}.{key}.gain", f"Tiles for a {noun} by {name}", False] = habit.gain
    return found


def _tiles(results: Results) -> _Figures:
    return {
        (f"tiles.{index}.landings", f"Landings on tile {item.tile}", False): item.landings
        for index, item in enumerate(results.traffic)
    }
