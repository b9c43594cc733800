"""Print-and-play game kits from YAML or a spreadsheet. docs/python.md describes the names here."""

TYPE_CHECKING = False  # importing `typing` would leave a moment in which Ctrl-C gives a traceback

if TYPE_CHECKING:
    from pnpkit.api import Card, Export, Game, Kit, build, check, export, load
    from pnpkit.problems import CallError, GameError, Problem

__all__ = ["CallError", "Card", "Export", "Game", "GameError", "Kit", "Problem", "build", "check", "export", "load"]


def __getattr__(name: str) -> object:
    """The API is imported when it is first used, so that the command line starts at once."""
    if name not in __all__:
        raise AttributeError(f"module 'pnpkit' has no attribute '{name}'")
    from importlib import import_module

    return getattr(import_module("pnpkit.api"), name)


def __dir__() -> list[str]:
    return __all__
