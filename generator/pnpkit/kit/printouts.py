"""The files of a kit."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from msgspec import Struct

from pnpkit.drawing.bookmarks import Bookmark
from pnpkit.drawing.items import Drawing
from pnpkit.impose.lines import Lines
from pnpkit.problems import Problem

RULES = "rules.pdf"
RULE_SHEETS = "rules-sheets.pdf"
BOOKLET = "rules-booklet.pdf"
CARDS = "cards.pdf"
PIECES = "pieces.pdf"
LARGE = "large-pieces.pdf"
SCORES = "score-sheets.pdf"
BOX = "box.pdf"
GAME_BOX = "game-box.pdf"
SLIP = "slip.pdf"
WHOLE = "kit.pdf"

COVER = "Cover"
# What the cover, the bookmarks and a patch's slip call each file. Any other board goes by its own name.
TITLES = MappingProxyType(
    {
        RULES: "Rules",
        RULE_SHEETS: "Rules",
        BOOKLET: "Sheets of the booklet, from the outermost",
        CARDS: "Cards",
        PIECES: "Pieces",
        LARGE: "Large pieces",
        "board.pdf": "Board",
        SCORES: "Score sheets",
        BOX: "Boxes",
        GAME_BOX: "Game box",
    }
)


class PageCuts(NamedTuple):
    """Where to cut and fold one side of a sheet. Pages and sheets count from 1."""

    page: int
    sheet: int
    side: str
    lines: Lines


class Printout(Struct, frozen=True):
    """One PDF. `sheets` is the paper that it takes, or 0 if it only repeats other files, and then `about` says what."""

    pages: Sequence[Drawing]
    sheets: int
    two_sided: bool = False
    bookmarks: Sequence[Bookmark] = ()
    folded: bool = False
    about: str = ""
    flip: str = ""  # the edge that it turns on, whatever the options say
    cuts: Sequence[PageCuts] = ()
    advice: Sequence[Problem] = ()

    @property
    def is_turned(self) -> bool:
        """Whether its sheets must go through the printer again for their backs."""
        return 0 < self.sheets < len(self.pages) and not self.two_sided


def on_sheets(pages: Sequence[Drawing], *, two_sided: bool = False, bookmarks: Sequence[Bookmark] = ()) -> Printout:
    if not two_sided:
        return Printout(pages, len(pages), bookmarks=bookmarks)
    return Printout(pages, (len(pages) + 1) // 2, two_sided=len(pages) > 1, bookmarks=bookmarks)
