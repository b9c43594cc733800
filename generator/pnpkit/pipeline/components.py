"""Compose and proofread all that a kit prints, once, for checking and for building alike."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pnpkit.checks import check_game, check_selection
from pnpkit.drawing.items import Drawing
from pnpkit.language.edition import Edition
from pnpkit.language.locale import PSEUDO
from pnpkit.layout.studio import Studio
from pnpkit.model.game import Card, Deck, Game
from pnpkit.model.select import without_tags
from pnpkit.pipeline.faces import stamped
from pnpkit.pipeline.options import Options
from pnpkit.pipeline.proofreader import Proofreader
from pnpkit.pipeline.workers import shared_sides
from pnpkit.problems import Problem, excerpt, in_order
from pnpkit.proof import PRINT_CODES
from pnpkit.proof.colour_vision import twins
from pnpkit.sources.values import Scalar
from pnpkit.units import Size

Progress = Callable[[str, int, int], None]


def quiet(label: str, done: int, total: int) -> None:
    """The `Progress` that shows nothing."""


class Printed(NamedTuple):
    """A card with its sides drawn. A side whose template failed is blank."""

    deck: Deck
    card: Card
    front: Drawing
    back: Drawing | None
    front_fingerprint: str
    back_fingerprint: str | None

    @property
    def key(self) -> str:
        return f"{self.deck.id}/{self.card.id}"

    def side(self, name: str) -> Drawing:
        return self.back if name == "back" and self.back else self.front


class Components:
    """`cards` holds the chosen cards and pieces. A partial build has no board, rules or score sheets."""

    def __init__(self, edition: Edition, options: Options, progress: Progress = quiet, workers: int = 1) -> None:
        self.options = options
        self.game: Game = without_tags(edition.game, options.without)
        self.translator = edition.translator
        self.studio = Studio(replace(edition, game=self.game), low_ink=options.low_ink)
        self.reader = Proofreader()
        self._found = [
            *edition.problems,
            *check_game(edition.game),
            *(check_selection(self.game) if options.without else ()),
        ]
        self.cards = self._cards(progress, workers)
        self.board: Drawing | None = None
        self.rules: list[Drawing] = []
        self.score_sheets: list[Drawing] = []
        if not options.is_partial:
            self.board, self.rules = self.draw_board(), self.draw_rules()
            if self.game.score_sheets:
                self.score_sheets = self.pages(self.game.score_sheets, options.setup.paper, "the score sheets")

    def problems(self) -> list[Problem]:
        """All found so far. A draft, and the pseudo-language, make warnings of the errors that only spoil the print."""
        found = [*self._found, *self.studio.problems, *self.translator.problems, *self.reader.problems()]
        if self.options.draft or self.translator.code == PSEUDO:
            found = [replace(p, severity="warning") if p.code in PRINT_CODES else p for p in found]
        return in_order(found)

    def pages(self, template: str, size: Size, name: str, names: Mapping[str, Any] | None = None) -> list[Drawing]:
        """A template's pages, proofread. None if it fails. `name` is what a problem calls them."""
        written = template if isinstance(template, Scalar) else Scalar(template, self.game.where)
        return self._proofread(self.reader.attempt(lambda: self.studio.pages(written, size, names), name) or [], name)

    def document(self, file: Callable[[], Path], name: str, names: Mapping[str, Any] | None = None) -> list[Drawing]:
        from pnpkit.layout.documents.flow import document

        paper = self.options.setup.paper
        return self._proofread(self.reader.attempt(lambda: document(self.studio, file(), paper, names)) or [], name)

    def _proofread(self, pages: Sequence[Drawing], name: str) -> list[Drawing]:
        read = [(page, self.reader.read(page, self.game.where, name)) for page in pages]
        return [stamped(self.studio, page, problems) if self.options.draft else page for page, problems in read]

    def _cards(self, progress: Progress, workers: int) -> list[Printed]:
        chosen = [(deck, card) for deck in self.game.decks.values() for card in deck.cards if self._wanted(deck, card)]
        printed = []
        with closing(shared_sides(self.studio, chosen, self.options, workers)) as drawn:
            for (deck, card), (front, back) in zip(chosen, drawn, strict=True):
                assert front.drawing and front.fingerprint
                printed.append(
                    item := Printed(deck, card, front.drawing, back.drawing, front.fingerprint, back.fingerprint)
                )
                for problems, what in ((front.problems, "card"), (back.problems, "the back of card")):
                    if problems:
                        self.reader.add(problems, f"{what} '{excerpt(deck.name_of(card))}'", item.key)
                progress(f"Drawing {self.game.id}", len(printed), len(chosen))
        backs = {item.back_fingerprint: item for item in reversed(printed)}.values()
        self._found += twins(((item.key, item.card.where, item.front) for item in printed), "front")
        self._found += twins(((item.key, item.deck.where, item.back) for item in backs if item.back), "back")
        return printed

    def _wanted(self, deck: Deck, card: Card) -> bool:
        options = self.options
        if not options.is_partial or not card.count:
            return card.count > 0
        return deck.id in options.decks or any(is_named(deck, card, name) for name in options.cards)

    def draw_board(self) -> Drawing | None:
        board = self.game.boards.get("board")
        return next(iter(self.pages(board.template, board.size, "the board")), None) if board else None

    def draw_rules(self) -> list[Drawing]:
        rules = self.game.rules
        return self.document(lambda: self.studio.folder.find(rules), "the rules") if rules else []


def is_named(deck: Deck, card: Card, name: str) -> bool:
    """`--card` takes an id, `deck/id` or a card's name."""
    return name in (card.id, f"{deck.id}/{card.id}") or name.lower() == deck.name_of(card).lower()
