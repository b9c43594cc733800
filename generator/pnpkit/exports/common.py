"""What the export targets share."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import StringIO
from pathlib import Path

from pnpkit.drawing.fingerprints import exact_fingerprint
from pnpkit.drawing.items import Drawing
from pnpkit.kit.artwork import Artwork, CardArt, Progress, quiet
from pnpkit.model.cards import slug
from pnpkit.model.game import Game
from pnpkit.problems import Problem

Files = Iterator[tuple[str, bytes]]

QUANTITIES = "quantities.csv"

_LONGEST_PART = 60  # bytes, so that two parts and a suffix stay well within every system's limit


@dataclass(frozen=True, slots=True)
class Export:
    """The options of an export. `folder` is where its files will be."""

    dpi: int = 300
    base_url: str = ""
    nearest: bool = False
    workers: int = 1
    folder: Path = Path()
    progress: Progress = quiet


def unchanged(game: Game, export: Export, chosen: Sequence[str], problems: list[Problem]) -> Game:
    return game


def no_advice(artwork: Artwork, export: Export) -> Iterable[Problem]:
    return ()


@dataclass(frozen=True, slots=True)
class Target:
    """`adapt` changes the game before it is drawn, given the chosen decks' ids. `advice` looks at it afterwards."""

    files: Callable[[Artwork, Export], Files]
    adapt: Callable[[Game, Export, Sequence[str], list[Problem]], Game] = unchanged
    advice: Callable[[Artwork, Export], Iterable[Problem]] = no_advice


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


def quantities(rows: Iterable[tuple[CardArt, str, str]]) -> bytes:
    """A table of each card's count, and the files of its front and back."""

    def text(cell: str) -> str:
        """A spreadsheet would run a cell that starts like a formula."""
        return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell

    table = csv.writer(buffer := StringIO())
    table.writerow(("deck", "id", "name", "quantity", "front", "back"))
    for art, front, back in rows:
        table.writerow(
            (*map(text, (art.deck.id, art.card.id, art.deck.name_of(art.card))), art.card.count, front, back)
        )
    return buffer.getvalue().encode("utf-8-sig")


def counted(names: Sequence[str], files: Iterable[bytes], export: Export) -> Files:
    for done, pair in enumerate(zip(names, files, strict=True), 1):
        yield pair
        export.progress("Writing images", done, len(names))
