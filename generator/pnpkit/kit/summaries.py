"""What is told of a kit. Unlike its drawings, this is small enough to keep, and to send from a worker."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from pnpkit.kit.assembly import PlannedKit
from pnpkit.kit.manifest import Manifest
from pnpkit.kit.writing import file_names
from pnpkit.problems import Problem, Where


class PrintoutSummary(NamedTuple):
    """A `Printout` less its pages."""

    sheets: int
    about: str
    two_sided: bool
    is_turned: bool
    folded: bool


class KitSummary(Struct, frozen=True):
    """`folder` is relative to the output folder. `coverage` counts the texts that are translated, and all of them."""

    folder: Path
    game_path: Path
    game_where: Where
    guessed: tuple[str, ...]
    manifest: Manifest
    files: tuple[str, ...]
    printouts: Mapping[str, PrintoutSummary]
    advice: tuple[Problem, ...]
    coverage: tuple[int, int]

    @property
    def sheets(self) -> int:
        return sum(printout.sheets for printout in self.printouts.values())


def summary_of(kit: PlannedKit) -> KitSummary:
    game = kit.artwork.game
    return KitSummary(
        folder=kit.folder,
        game_path=game.path,
        game_where=game.where,
        guessed=game.guessed,
        manifest=kit.manifest,
        files=tuple(file_names(kit)),
        printouts={
            name: PrintoutSummary(each.sheets, each.about, each.two_sided, each.is_turned, each.folded)
            for name, each in kit.printouts.items()
        },
        advice=tuple(said for printout in kit.printouts.values() for said in printout.advice),
        coverage=kit.translator.coverage(),
    )
