"""Load a game, with every mechanic on offer."""

from pathlib import Path

from pnpkit.mechanics import MECHANICS
from pnpkit.model.load import Loaded, read_game
from pnpkit.model.options import ReadOptions


def load_game(path: Path, options: ReadOptions | None = None) -> Loaded:
    """`path` is a game.yaml or a file of cards. Raises GameError only if that file itself is unreadable."""
    return read_game(path, options, MECHANICS)
