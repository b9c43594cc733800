"""Draw and proofread pages: boards, rules, covers and the like."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from pnpkit import installed
from pnpkit.drawing.bookmarks import Document
from pnpkit.drawing.items import Drawing
from pnpkit.drawing.marks import marks_of
from pnpkit.kit.artwork import BoardArt
from pnpkit.kit.findings import as_problems, named, softened, stamped
from pnpkit.kit.options import Options
from pnpkit.language.edition import Edition
from pnpkit.language.translator import OWN, Message
from pnpkit.layout.contexts import new_context
from pnpkit.layout.faces import draw_one_page, draw_pages
from pnpkit.model.game import Board
from pnpkit.model.mechanic import mechanic_behind
from pnpkit.model.rulebook import Rulebook
from pnpkit.problems import GameError, Problem, Where, in_order
from pnpkit.proof import proofread
from pnpkit.sources.values import Scalar
from pnpkit.templating.expressions.engine import Names
from pnpkit.units import Size

T = TypeVar("T")


class Pager:
    """A stage makes one for its own use, and returns its `problems`. What fails to draw has no pages."""

    def __init__(self, edition: Edition, options: Options) -> None:
        self.context = new_context(edition, low_ink=options.low_ink)
        self.options = options
        self._problems: list[Problem] = []

    def problems(self, *earlier: Problem) -> tuple[Problem, ...]:
        """Its own, after the earlier stages', by file and line."""
        translator = self.context.translator
        problems = [*earlier, *self.context.notes, *translator.problems, *self._problems]
        return tuple(in_order(softened(problems, draft=self.options.draft, language=translator.code)))

    def report(self, *problems: Problem) -> None:
        self._problems += problems

    def attempt(self, work: Callable[[], T], name: str = "") -> T | None:
        """`name` is what a problem calls the work."""
        try:
            return work()
        except GameError as failure:
            self._problems += named(failure.problems, name)
            return None

    def pages(self, template: str, size: Size, name: str, names: Names | None = None) -> list[Drawing]:
        written = template if isinstance(template, Scalar) else Scalar(template, self.context.game.where)
        return self._proofread(self.attempt(lambda: draw_pages(self.context, written, size, names), name) or [], name)

    def board(self, board: Board) -> BoardArt | None:
        name = "the board" if board.id == "board" else f"the board '{board.id}'"
        names = mechanic_behind(self.context.game, board).board_names(board, self.context.facts)
        drawing = self.attempt(lambda: draw_one_page(self.context, board.template, board.size, names), name)
        return BoardArt(board, *self._proofread([drawing], name)) if drawing else None

    def rules(self) -> Document:
        file, book = self.context.game.rules, self.context.game.rulebook
        return self._document(lambda: self.context.folder.find(file), "the rules", book, {}) if file else Document()

    def own_document(self, name: str, names: Names) -> Sequence[Drawing]:
        """One of pnpkit's Markdown pages, or the game's own in its place."""
        written = Scalar(name, self.context.game.where)
        return self._document(
            lambda: self.context.templates.find(written, ".md"), f"the {name}", Rulebook(), names
        ).pages

    def own_word(self, text: str) -> str:
        message = Message(OWN, Scalar(text, Where(str(installed.SHARED))), "A part of the kit.")
        return self.context.translator.translate(message)

    def _document(self, file: Callable[[], Path], name: str, book: Rulebook, names: Names) -> Document:
        from pnpkit.layout.documents.flow import document

        paper = self.options.setup.paper
        pages, bookmarks = self.attempt(lambda: document(self.context, file(), paper, book, names)) or Document()
        return Document(self._proofread(pages, name), bookmarks)

    def _proofread(self, pages: Sequence[Drawing], name: str) -> list[Drawing]:
        read = []
        for page in pages:
            problems = as_problems(proofread(page, marks_of(page.items)), self.context.game.where)
            self._problems += named(problems, name)
            read.append(stamped(self.context, page, problems) if self.options.draft else page)
        return read
