"""The values that the rules count with are whole numbers."""

from collections.abc import Iterator

from pnpkit.model.game import Game
from pnpkit.problems import Problem, error, excerpt, suggest
from pnpkit.sources.values import Items, as_number, readable


def check(game: Game) -> Iterator[Problem]:
    for name in game.checks.numbers:
        if name not in game.values:
            yield error("unknown-name", name.where, f"there is no value '{name}'", suggest(name, game.values))
            continue
        value = game.values[name]
        for item in value if isinstance(value, Items) and value else [value]:
            number = as_number(text := readable(item))
            if not isinstance(number, int) or number < 0:
                message = f"{name} has '{excerpt(text)}', which is not a whole number of 0 or more"
                yield error("value", item.where, message, "write digits, such as 2")
