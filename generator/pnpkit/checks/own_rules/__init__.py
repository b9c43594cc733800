"""A game keeps its designer's own rules."""

from collections.abc import Iterator

from pnpkit.model.game import Game
from pnpkit.problems import Problem


def check(game: Game) -> Iterator[Problem]:
    if game.checks.rules:
        # Most games have no rules, and need not wait for Jinja2 to load.
        from pnpkit.checks.own_rules.judging import broken_rules

        yield from broken_rules(game)
