"""Load a game, with every mechanic on offer and its formulas worked out."""

from pathlib import Path

from msgspec.structs import replace

from pnpkit.mechanics import MECHANICS
from pnpkit.model.load import Loaded, read_game
from pnpkit.model.options import ReadOptions
from pnpkit.problems import GameError


def load_game(path: Path, options: ReadOptions | None = None) -> Loaded:
    """`path` is a game.yaml or a file of cards. Raises GameError only if it is unreadable or over a limit."""
    loaded = read_game(path, options, MECHANICS)
    return _computed(loaded) if any(deck.formulas for deck in loaded.game.decks.values()) else loaded


def _computed(loaded: Loaded) -> Loaded:
    from pnpkit.templating.computed.decks import computed_game

    problems = list(loaded.problems)
    try:
        game = computed_game(loaded.game, None, problems)
    except GameError as failure:
        raise GameError([*problems, *failure.problems]) from None
    return replace(loaded, game=game, problems=tuple(problems), compute=computed_game)
