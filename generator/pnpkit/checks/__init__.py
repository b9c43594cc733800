"""Find the faults in a game's data. Each rule is the `check` of one module here."""

from collections.abc import Callable, Iterable

from pnpkit.checks import (
    arrows,
    chances,
    cues,
    distances,
    enough,
    examples,
    finish,
    glue,
    leads,
    mostly,
    numbers,
    rarity,
    reach,
    scoring,
    tiles,
    totals,
    unique,
)
from pnpkit.model.game import Game
from pnpkit.problems import Problem, in_order

RULES: tuple[Callable[[Game], Iterable[Problem]], ...] = (
    glue.check,
    leads.check,
    examples.check,
    totals.check,
    unique.check,
    numbers.check,
    enough.check,
    scoring.check,
    chances.check,
    rarity.check,
    cues.check,
    distances.check,
    tiles.check,
    finish.check,
    arrows.check,
    reach.check,
    mostly.check,
)


def check_game(game: Game) -> list[Problem]:
    """Every problem that the game's rules find, by file and line."""
    return in_order(problem for rule in RULES for problem in rule(game))
