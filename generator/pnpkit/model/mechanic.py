"""What a mechanic is: a section of game.yaml that brings its own keys, checks, facts, texts and boards."""

from collections.abc import Iterable, Mapping
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.model.game import Board, Deck, Game
from pnpkit.model.schema import KeySpec
from pnpkit.problems import Problem
from pnpkit.sources.values import Fields, Scalar, Value

Data = TypeVar("Data")

# Each key of game.yaml that is a mechanic's, with its class as `module:name`, which is imported only when needed.
MechanicTable = Mapping[str, str]
RecordedNumbers = dict[str, list[str] | dict[str, str | int]]


class Translating(Protocol):
    """Translates a game's texts into `language`. `is_source` holds for the game's own language and its regions."""

    language: str
    is_source: bool

    def text(self, context: str, text: Scalar, note: str, *, placeholders: bool = False) -> Scalar:
        """`context` is stored in users' PO files, so it must never change. `note` is for the translator."""


class Mechanic(Struct, Generic[Data], frozen=True):
    """One game's use of a mechanic. A subclass gives `key` and `read`, and overrides only what it needs."""

    # What its section may hold, in game.yaml and in a locale's YAML.
    key: ClassVar[KeySpec]
    locale_key: ClassVar[KeySpec | None] = None
    # Whether a game with this section has something to print.
    prints: ClassVar[bool] = False

    data: Data

    @classmethod
    def read(cls, section: Any, decks: Mapping[str, Deck], language: str, problems: list[Problem]) -> Self | None:
        """`section` has passed `key`. None, with a problem, if it can't be used."""
        return cls(section)

    def boards(self) -> Iterable[Board]:
        return ()

    def board_names(self, board: Board, facts: Mapping[str, Any]) -> dict[str, Any]:
        """More names for the template of one of its boards."""
        return {}

    def check(self, game: Game) -> Iterable[Problem]:
        return ()

    def check_selection(self, game: Game) -> Iterable[Problem]:
        """What leaving out some of the cards has spoilt."""
        return ()

    def unranked(self, deck: Deck) -> Iterable[str]:
        """The ids of cards that have no place in a ranked deck's order."""
        return ()

    def facts(self, game: Game, facts: Mapping[str, Any], language: str) -> dict[str, Any]:
        """More names for expressions. `facts` has those of every game, and numbers print as `language` writes them."""
        return {}

    def localised(self, section: Any, language: str) -> Self:
        """With the changes of a locale's YAML, whose `section` has passed `locale_key`."""
        return self

    def translated(self, texts: Translating) -> Self:
        return self

    def numbers(self) -> RecordedNumbers:
        """What a manifest records and `diff` compares."""
        return {}

    def groups_of(self, board: Board, key: str, name: str | int) -> Iterable[str]:
        """The names of the groups on one of its boards that show the entry `name` of `numbers()[key]`."""
        return ()


def mechanics_of(game: Game) -> dict[str, Mechanic[Any]]:
    return {key: mechanic for key, mechanic in game.mechanics.items() if isinstance(mechanic, Mechanic)}


def data_of(game: Game, kind: type[Data]) -> Data | None:
    """`data_of(game, Track)` is the game's track, if it has one."""
    return next((mechanic.data for mechanic in mechanics_of(game).values() if isinstance(mechanic.data, kind)), None)


def mechanic_behind(game: Game, board: Board) -> Mechanic[Any]:
    return next(mechanic for mechanic in mechanics_of(game).values() if board in mechanic.boards())


def with_mechanics(game: Game, mechanics: Mapping[str, Mechanic[Any]]) -> Game:
    """The game with these mechanics, and the boards that they supply, by their files' stem."""
    boards = {board.file: board for mechanic in mechanics.values() for board in mechanic.boards()}
    return replace(game, mechanics=mechanics, boards=boards)


def every_class(table: MechanicTable) -> dict[str, type[Mechanic[Any]]]:
    return {key: resolve_name(name) for key, name in table.items()}


def classes_for(file: Value, table: MechanicTable, other_keys: Iterable[str]) -> dict[str, type[Mechanic[Any]]]:
    """The mechanics that a file names. All of them if it has an unknown key, which may be a slip for any."""
    if isinstance(file, Fields) and file.keys() <= {*table, *other_keys}:
        return every_class({key: name for key, name in table.items() if key in file})
    return every_class(table)
