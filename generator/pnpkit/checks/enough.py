"""Decks hold at least as many cards as play needs."""

from collections.abc import Iterator
from math import ceil, isfinite

from pnpkit.checks.with_facts import judged
from pnpkit.model.game import EnoughRule, Game
from pnpkit.model.queries import whole_decks
from pnpkit.problems import Problem, counted, error, excerpt, refusal
from pnpkit.sources.values import Scalar, as_number
from pnpkit.templating.expressions.engine import Engine, Names


def check(game: Game) -> Iterator[Problem]:
    return judged(game, game.checks.enough, _shortfall)


def _needed(value: object, source: Scalar) -> int:
    number = as_number(value) if isinstance(value, str) else value
    if isinstance(number, bool) or not isinstance(number, int | float) or abs(number) > 1e15 or not isfinite(number):
        message = f"at_least must give a number of cards, and '{excerpt(source)}' does not"
        raise refusal("value", source.where, message, "write a number, or an expression such as players.max * 5")
    return ceil(number)


def _shortfall(game: Game, rule: EnoughRule, engine: Engine, facts: Names) -> Iterator[Problem]:
    source = rule.at_least
    needed = _needed(
        source if as_number(source) is not None else engine.expression(source, source.where)(facts), source
    )
    decks = whole_decks(game, rule.decks)
    total = sum(deck.total for deck in decks)
    if total < needed:
        names = ", ".join(f"'{deck.id}'" for deck in decks)
        holds = f"{names} {'has' if len(decks) == 1 else 'have'} {counted(total, 'card')}"
        message = f"{holds}, and the game needs {needed:,}" + (f" for {rule.purpose}" if rule.purpose else "")
        yield error("enough", rule.at_least.where, message, f"add {needed - total:,}, or lower what the game needs")
