"""`hand_chance` and `roll_chance`, with which a rulebook or a card prints odds that can't go stale."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from pnpkit.model.game import Game
from pnpkit.problems import suggest
from pnpkit.sources.values import readable
from pnpkit.templating.expressions.budget import Budget
from pnpkit.templating.expressions.values import numeric

# A step of this arithmetic is far quicker than a step of a template.
_STEPS_IN_ONE = 25
_HAND = "write it like hand_chance('main', 7, '2+ type=Land')"
_ROLL = "write it like roll_chance('2 attack', '3+ hit')"

# A chance, and the steps that it took.
_Answer = tuple[Fraction, int]


def chance_functions(game: Game, budget: Budget) -> dict[str, Callable[..., int | float]]:
    return {
        "hand_chance": _in_percent(game, budget, _hand, _HAND),
        "roll_chance": _in_percent(game, budget, _roll, _ROLL),
    }


def _in_percent(
    game: Game, budget: Budget, work: Callable[[Game, Sequence[Any]], _Answer], usage: str
) -> Callable[..., int | float]:
    answers: dict[str, _Answer] = {}

    def function(*arguments: Any, places: Any = 0, **unknown: Any) -> int | float:
        from pnpkit.model.chances.wording import printed_percent

        if unknown or numeric(places) not in (0, 1, 2):
            raise ValueError(f"the only option is places=0, 1 or 2: {usage}")
        question = repr(arguments)
        if question not in answers:
            answers[question] = work(game, arguments)
        chance, steps = answers[question]
        # A remembered answer costs the same, so that no card's limit depends on the cards before it.
        budget.spend(steps // _STEPS_IN_ONE)
        return printed_percent(chance, int(numeric(places)))

    return function


def _hand(game: Game, arguments: Sequence[Any]) -> _Answer:
    from pnpkit.model.chances.effort import Effort
    from pnpkit.model.chances.hands import hand_chances, sort_pile
    from pnpkit.model.chances.wants import parse_want

    hand = numeric(arguments[1]) if len(arguments) > 1 else None
    if not isinstance(hand, int) or hand < 1 or not (wanted := _texts(arguments[2:])):
        raise ValueError(f"hand_chance needs a deck, a number of cards, and what is wanted: {_HAND}")
    names = dict.fromkeys(_texts(arguments[:1]))
    for name in (name for name in names if name not in game.decks):
        raise ValueError(f"there is no deck '{name}': {suggest(name, game.decks)}")
    cards = [card for name in names for card in game.decks[name].cards]
    known = cards + [card for name in names for card in game.decks[name].left_out]
    effort = Effort()
    effort.spend(len(cards) * len(wanted))
    [chance] = hand_chances(sort_pile(cards, [parse_want(text) for text in wanted], known), [hand], effort)
    return chance, effort.spent


def _roll(game: Game, arguments: Sequence[Any]) -> _Answer:
    from pnpkit.model.chances.dice import dice_in, roll_chance
    from pnpkit.model.chances.effort import Effort
    from pnpkit.model.chances.wants import parse_want

    if not (wanted := _texts(arguments[1:])):
        raise ValueError(f"roll_chance needs dice, and what is wanted: {_ROLL}")
    dice, effort = dice_in(" + ".join(_texts(arguments[:1])), game.decks), Effort()
    return roll_chance(dice, [parse_want(text) for text in wanted], effort), effort.spent


def _texts(arguments: Sequence[Any]) -> list[str]:
    """Each argument is a text or a list of them."""
    return [readable(item) for given in arguments for item in (given if isinstance(given, list | tuple) else [given])]
