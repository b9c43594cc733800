"""How the boards plug in."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self

from msgspec.structs import replace

from pnpkit.mechanics.boards import checks
from pnpkit.mechanics.boards.facts import board_facts
from pnpkit.mechanics.boards.keys import ANY_BOARD
from pnpkit.mechanics.boards.look_alikes import look_alikes
from pnpkit.mechanics.boards.plans import CellMap, PlaceMap, Plans
from pnpkit.mechanics.boards.reading import read_plans
from pnpkit.mechanics.boards.records import cell_records, place_records
from pnpkit.mechanics.boards.texts import translated_plan
from pnpkit.model.game import Board, Deck, Game
from pnpkit.model.mechanic import Mechanic, RecordedNumbers, Translating
from pnpkit.model.schema import KeySpec, MapOf
from pnpkit.problems import Problem


class BoardsMechanic(Mechanic[Plans], frozen=True):
    key = KeySpec(MapOf(ANY_BOARD), "[Boards](boards.md), by id: drawn ones, and maps of hexes, squares or places.")
    prints = True

    @classmethod
    def read(cls, section: Any, decks: Mapping[str, Deck], language: str, problems: list[Problem]) -> Self | None:
        plans = read_plans(section, problems)
        return cls(Plans(plans, frozenset(section.keys() - plans.keys())))

    def boards(self) -> Iterable[Board]:
        return [
            Board(key, plan.name, f"board-{key}", plan.template, plan.frame.size, plan.where)
            for key, plan in self.data.by_id.items()
        ]

    def board_names(self, board: Board, facts: Mapping[str, Any]) -> dict[str, Any]:
        return {"board": facts["boards"][board.id]}

    def check(self, game: Game) -> Iterator[Problem]:
        for plan in self.data.by_id.values():
            yield from checks.check(plan)
            yield from look_alikes(plan, game)

    def facts(self, game: Game, facts: Mapping[str, Any], language: str) -> dict[str, Any]:
        return {"boards": {key: board_facts(plan) for key, plan in self.data.by_id.items()}}

    def translated(self, texts: Translating) -> Self:
        plans = {key: translated_plan(plan, texts) for key, plan in self.data.by_id.items()}
        return type(self)(replace(self.data, by_id=plans))

    def numbers(self) -> RecordedNumbers:
        cells: dict[str, str | int] = {}
        places: dict[str, str | int] = {}
        for key, plan in self.data.by_id.items():
            if isinstance(plan.map, CellMap):
                cells |= {f"{key}/{name}": text for name, text in cell_records(plan.map)}
            elif isinstance(plan.map, PlaceMap):
                places |= {f"{key}/{name}": text for name, text in place_records(plan.map)}
        return {"cells": cells, "places": places}

    def groups_of(self, board: Board, key: str, name: str | int) -> Iterable[str]:
        board_id, _, part = str(name).partition("/")
        if board_id != board.id:
            return ()
        return {"cells": [f"cell-{part}"], "places": [f"place-{part}", f"link-{part}"]}.get(key, [])
