"""All that a game prints, drawn and proofread, and not yet on sheets."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from msgspec import Struct

from pnpkit.drawing.bookmarks import Bookmark
from pnpkit.drawing.items import Drawing
from pnpkit.kit.options import Options
from pnpkit.language.edition import Edition
from pnpkit.model.game import Board, Card, Deck, Game
from pnpkit.problems import Problem
from pnpkit.writers.pdf_images import ImageStore

Progress = Callable[[str, int, int], None]


def quiet(label: str, done: int, total: int) -> None:
    """The `Progress` that shows nothing."""


class Face(NamedTuple):
    """One side of a card. `words` has a line for each text but its stamps, and `images` each image's digest."""

    drawing: Drawing
    fingerprint: str
    words: str
    images: str
    full_ink_fingerprint: str


class CardArt(NamedTuple):
    """A front whose template failed is blank, and such a back is missing. `problems` are this card's own.

    One that `is_added` only holds the rest of another's text, and is not among its deck's cards.
    """

    deck: Deck
    card: Card
    front: Face
    back: Face | None
    problems: tuple[Problem, ...]
    is_added: bool = False

    @property
    def key(self) -> str:
        return f"{self.deck.id}/{self.card.id}"

    def side(self, name: str) -> Drawing | None:
        face = self.front if name == "front" else self.back
        return face.drawing if face else None


class BoardArt(NamedTuple):
    board: Board
    drawing: Drawing


class Artwork(Struct, frozen=True):
    """`cards` holds the chosen cards and pieces. A partial build has no boards, rules or score sheets.

    The edition lacks the cards that are left out, and its translator has seen every text that was drawn. `fonts` has
    the SHA-256 of each font file that set some text, and `images` holds those that were packed on the way.
    """

    edition: Edition
    options: Options
    cards: tuple[CardArt, ...]
    boards: tuple[BoardArt, ...]
    rules: tuple[Drawing, ...]
    score_sheets: tuple[Drawing, ...]
    fonts: Mapping[str, str]
    images: ImageStore
    problems: tuple[Problem, ...]
    rule_headings: tuple[Bookmark, ...] = ()

    @property
    def game(self) -> Game:
        return self.edition.game
