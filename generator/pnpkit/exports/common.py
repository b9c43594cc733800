"""What the export targets share."""

import csv
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from io import StringIO
from itertools import groupby
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pnpkit.drawing.fingerprints import exact_fingerprint
from pnpkit.drawing.items import Drawing
from pnpkit.kit.artwork import Artwork, CardArt, Progress, quiet
from pnpkit.model.cards import slug
from pnpkit.model.game import Deck, Game
from pnpkit.problems import Problem, note

Files = Iterator[tuple[str, bytes]]
Extra = Literal["boards", "rules", "score sheets", "box"]

QUANTITIES = "quantities.csv"

_LONGEST_PART = 60  # bytes, so that two parts and a suffix stay well within every system's limit


class ExportSettings(Struct, frozen=True):
    """The options of an export. `folder` is where its files will be."""

    dpi: int = 300
    base_url: str = ""
    nearest: bool = False
    profile: Path | None = None
    workers: int = 1
    folder: Path = Path()
    progress: Progress = quiet


def unchanged(game: Game, export: ExportSettings, chosen: Sequence[str], problems: list[Problem]) -> Game:
    return game


def in_tabletop_forms(game: Game, export: ExportSettings, chosen: Sequence[str], problems: list[Problem]) -> Game:
    """A piece that is folded out of paper takes its `tabletop` form."""
    return replace(game, decks={key: replace(deck, **deck.tabletop) for key, deck in game.decks.items()})


def no_pages(artwork: Artwork, export: ExportSettings) -> Iterable[Problem]:
    """The advice of a target that takes only cards, pieces and boards."""
    return left_out(artwork, ("rules", "score sheets", "box"))


class Target(Struct, frozen=True):
    """`adapt` changes the game before it is drawn, given the chosen decks' ids. `advice` looks at it afterwards."""

    files: Callable[[Artwork, ExportSettings], Files]
    adapt: Callable[[Game, ExportSettings, Sequence[str], list[Problem]], Game] = unchanged
    advice: Callable[[Artwork, ExportSettings], Iterable[Problem]] = no_pages


class FileNames:
    """Gives file names that are legal and distinct on Windows, macOS and Linux, whatever the cards are called."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def new(self, *parts: str) -> str:
        """Two parts or more, so that no name is one that Windows keeps for a device."""
        stem = "-".join(slug(part).encode()[:_LONGEST_PART].decode(errors="ignore") or "card" for part in parts)
        name, number = stem, 1
        while name.casefold() in self._taken:
            number += 1
            name = f"{stem}-{number}"
        self._taken.add(name.casefold())
        return name


def look(face: Drawing | None) -> str:
    """The same for two faces that are the same, stamps and all. Blank for a side that a card lacks."""
    return exact_fingerprint(face) if face else ""


def by_deck(artwork: Artwork) -> list[tuple[Deck, list[CardArt]]]:
    """The decks that have any chosen card, in the game's order."""
    decks = [list(cards) for _, cards in groupby(artwork.cards, key=lambda art: art.deck.id)]
    return [(cards[0].deck, cards) for cards in decks]


def left_out(artwork: Artwork, kinds: Collection[Extra], decks: Iterable[Deck] = ()) -> Iterator[Problem]:
    """A note that names these decks, and whatever the game has of these kinds."""
    game = artwork.game
    boards = ["the board" if board.id == "board" else f"the board '{board.id}'" for board, _ in artwork.boards]
    names = [f"'{deck.id}'" for deck in decks]
    if "boards" in kinds:
        names += boards
    has_box = game.box and not artwork.options.is_partial
    for kind, is_there in (("rules", artwork.rules), ("score sheets", artwork.score_sheets), ("box", has_box)):
        if kind in kinds and is_there:
            names.append(f"the {kind}")
    if names:
        hint = "print these with pnpkit build, or export --to press"
        yield note("left-out", game.where, f"left out of this export: {', '.join(names)}", hint)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """A CSV file, in which a cell that starts like a formula is marked as text, so that no spreadsheet runs it."""

    def inert(cell: object) -> object:
        return f"'{cell}" if str(cell).lstrip().startswith(("=", "+", "-", "@")) else cell

    writer = csv.writer(buffer := StringIO())
    writer.writerow(headings)
    writer.writerows(map(inert, row) for row in rows)
    return buffer.getvalue().encode("utf-8-sig")


def quantities(rows: Iterable[tuple[CardArt, str, str]]) -> bytes:
    """A table of each card's count, and where its front and back are."""
    return table(
        ("deck", "id", "name", "quantity", "front", "back"),
        ((art.deck.id, art.card.id, art.deck.name_of(art.card), art.card.count, *sides) for art, *sides in rows),
    )


def counted(names: Sequence[str], files: Iterable[bytes], export: ExportSettings) -> Files:
    for done, pair in enumerate(zip(names, files, strict=True), 1):
        yield pair
        export.progress("Writing images", done, len(names))
