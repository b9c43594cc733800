"""Judge rules that hold expressions."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from pnpkit.language.locale import Locale
from pnpkit.model.game import EnoughRule, Game
from pnpkit.model.own_rules import OwnRule
from pnpkit.problems import GameError, Problem
from pnpkit.templating.expressions.engine import Engine, Names
from pnpkit.templating.expressions.facts import all_facts

Stated = TypeVar("Stated", EnoughRule, OwnRule)


def judged(
    game: Game, rules: Iterable[Stated], faults: Callable[[Game, Stated, Engine, Names], Iterable[Problem]]
) -> Iterator[Problem]:
    """The faults of each rule whose decks were read whole. One whose expression fails does not stop the others."""
    answerable = [rule for rule in rules if all(game.decks[name].whole for name in rule.decks)]
    if not answerable:
        return
    locale = Locale(game.language)
    try:
        engine, facts = Engine(game, locale), all_facts(game, locale)
    except GameError as failure:
        yield from failure.problems
        return
    for rule in answerable:
        try:
            yield from faults(game, rule, engine, facts)
        except GameError as failure:
            yield from failure.problems
