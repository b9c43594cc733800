"""Find the faults in a game's data. Each rule is the `check` of one module here, and mechanics bring their own."""

from collections.abc import Callable, Iterable

from pnpkit.checks import chances, cues, enough, numbers, odd_values, own_rules, rarity, totals, unique
from pnpkit.model.game import Game
from pnpkit.model.mechanic import mechanics_of
from pnpkit.problems import Problem, in_order

RULES: tuple[Callable[[Game], Iterable[Problem]], ...] = (
    totals.check,
    unique.check,
    numbers.check,
    enough.check,
    chances.check,
    rarity.check,
    cues.check,
    own_rules.check,
    odd_values.check,
)


def check_game(game: Game) -> list[Problem]:
    """Every problem that the game's rules find, by file and line."""
    rules = [*RULES, *(mechanic.check for mechanic in mechanics_of(game).values())]
    return in_order(problem for rule in rules for problem in rule(game))


def check_selection(game: Game) -> list[Problem]:
    """What must be checked again once some of a game's cards are left out."""
    rules = [enough.check, *(mechanic.check_selection for mechanic in mechanics_of(game).values())]
    return in_order(problem for rule in rules for problem in rule(game))
