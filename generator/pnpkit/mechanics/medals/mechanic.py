"""How medals plug in."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from msgspec.structs import replace

from pnpkit.mechanics.medals.checks import check_scoring
from pnpkit.mechanics.medals.facts import scoring_facts
from pnpkit.mechanics.medals.keys import SCORING
from pnpkit.mechanics.medals.scoring import Band, Payout, Scoring
from pnpkit.model.definitions import span
from pnpkit.model.game import Deck, Game
from pnpkit.model.mechanic import Mechanic, RecordedNumbers, Translating
from pnpkit.model.schema import Included, KeySpec
from pnpkit.problems import Problem, error
from pnpkit.sources.values import where_of


class MedalsMechanic(Mechanic[Scoring], frozen=True):
    key = KeySpec(Included(SCORING), "Medals and their points, or a file that holds them.")

    @classmethod
    def read(cls, section: Any, decks: Mapping[str, Deck], language: str, problems: list[Problem]) -> Self | None:
        return cls(_scoring(section, problems))

    def check(self, game: Game) -> Iterable[Problem]:
        return check_scoring(game, self.data)

    def facts(self, game: Game, facts: Mapping[str, Any], language: str) -> dict[str, Any]:
        return {"scoring": scoring_facts(self.data)}

    def translated(self, texts: Translating) -> Self:
        medals = {key: texts.text(f"medal/{key}", name, "A medal's name.") for key, name in self.data.medals.items()}
        return type(self)(replace(self.data, medals=medals))

    def numbers(self) -> RecordedNumbers:
        points: dict[str, str | int] = {}
        for band in self.data.bands:
            players = f"{band.least}-{band.most} players" if band.most else f"{band.least}+ players"
            for number in range(1, self.data.rounds + 1):
                points[f"{players}, round {number}"] = _listed(band.points(number) or ())
            points[f"{players}, added every {band.every} rounds after"] = _listed(band.add)
        return {"scoring": points}


def _listed(points: Iterable[int]) -> str:
    return " / ".join(map(str, points))


def _scoring(data: Any, problems: list[Problem]) -> Scoring:
    bands = []
    for band in data["bands"]:
        payouts = []
        for rounds, points in band["points"].items():
            try:
                payouts.append(Payout(*span(rounds), tuple(map(int, points)), where_of(rounds)))
            except ValueError as failure:
                message, _, hint = str(failure).rpartition(": ")
                problems.append(error("value", where_of(rounds), message, hint))
        add, every = tuple(map(int, band.get("add", ()))), int(band.get("every", 1))
        bands.append(Band(*span(band["players"]), tuple(payouts), add, every, band.where))
    return Scoring(int(data["rounds"]), data["medals"], tuple(bands), data.where)
