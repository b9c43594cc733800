"""Decks hold at least as many cards as play needs."""

from collections.abc import Iterator
from math import ceil, isfinite

from pnpkit.model.game import EnoughRule, Game
from pnpkit.model.queries import whole_decks
from pnpkit.problems import GameError, Problem, counted, error, excerpt, refusal
from pnpkit.sources.values import Scalar, as_number


def check(game: Game) -> Iterator[Problem]:
    rules = [rule for rule in game.checks.enough if all(game.decks[name].whole for name in rule.decks)]
    if not rules:
        return
    from pnpkit.language.locale import Locale
    from pnpkit.templating.expressions.engine import Engine
    from pnpkit.templating.expressions.facts import game_facts, mechanic_facts

    locale = Locale(game.language)
    engine, facts = Engine(game, locale), game_facts(game, locale)
    try:
        facts |= mechanic_facts(game, facts, locale)
    except GameError as failure:
        yield from failure.problems
        return
    for rule in rules:
        source = rule.at_least
        try:
            value = source if as_number(source) is not None else engine.expression(source, source.where)(facts)
            yield from _shortfall(game, rule, _needed(value, source))
        except GameError as failure:
            yield from failure.problems


def _needed(value: object, source: Scalar) -> int:
    number = as_number(value) if isinstance(value, str) else value
    if isinstance(number, bool) or not isinstance(number, int | float) or abs(number) > 1e15 or not isfinite(number):
        message = f"at_least must give a number of cards, and '{excerpt(source)}' does not"
        raise refusal("value", source.where, message, "write a number, or an expression such as players.max * 5")
    return ceil(number)


def _shortfall(game: Game, rule: EnoughRule, needed: int) -> Iterator[Problem]:
    decks = whole_decks(game, rule.decks)
    total = sum(deck.total for deck in decks)
    if total < needed:
        names = ", ".join(f"'{deck.id}'" for deck in decks)
        holds = f"{names} {'has' if len(decks) == 1 else 'have'} {counted(total, 'card')}"
        message = f"{holds}, and the game needs {needed:,}" + (f" for {rule.purpose}" if rule.purpose else "")
        yield error("enough", rule.at_least.where, message, f"add {needed - total:,}, or lower what the game needs")
