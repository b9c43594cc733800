"""What is on a page, for the search, the filters and the pinning of problems."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnpkit.drawing.items import Drawing, Text
from pnpkit.drawing.marks import marks_of
from pnpkit.kit.artwork import Artwork
from pnpkit.kit.assembly import PlannedKit
from pnpkit.kit.manifest import RecordedSlot
from pnpkit.kit.printouts import CARDS, PIECES, RULES
from pnpkit.problems import Problem


class PageFacts(NamedTuple):
    """`sides` has front, back or both."""

    words: str
    sides: Sequence[str]


def facts_of_pages(kit: PlannedKit, file: str) -> list[PageFacts]:
    """A sheet of cards is known by their names, and any other page by all that it says."""
    printout = kit.printouts[file]
    if not (slots := {CARDS: kit.manifest.placements, PIECES: kit.manifest.piece_placements}.get(file)):
        return [
            PageFacts(words_on(page), ["back" if printout.two_sided and index % 2 else "front"])
            for index, page in enumerate(printout.pages)
        ]
    names = {(card.deck, card.id): card.name for card in kit.manifest.cards}
    pages: list[list[RecordedSlot]] = [[] for _ in printout.pages]
    for slot in slots:
        pages[slot.page - 1].append(slot)
    return [
        PageFacts(
            "\n".join(dict.fromkeys(names.get((slot.deck, slot.id), slot.deck) for slot in page)),
            sorted({s.side for s in page}),
        )
        for page in pages
    ]


def words_on(page: Drawing) -> str:
    texts = (mark.item.text for mark in marks_of(page.items).all if isinstance(mark.item, Text))
    return "\n".join(dict.fromkeys(texts))


def page_pins(problems: Sequence[Problem], artwork: Artwork) -> Iterator[tuple[str, Problem]]:
    """Each problem in a file that a board or the rules are made from, with the key of that tile."""
    loose = [problem for problem in problems if not problem.card and problem.where.file != artwork.game.where.file]
    if not loose:
        return
    card_files = {card.where.file for deck in artwork.game.decks.values() for card in deck.cards}
    loose = [problem for problem in loose if problem.where.file not in card_files]
    for board, drawing in artwork.boards:
        files = {board.where.file, *_first_lines(drawing)}
        yield from ((board.file, problem) for problem in loose if problem.where.file in files)
    pages = [_first_lines(page) for page in artwork.rules]
    for problem in loose:
        file, line, _ = problem.where
        starts = [(lines[file], number) for number, lines in enumerate(pages, 1) if file in lines]
        if starts:
            _, number = max((start for start in starts if start[0] <= line), default=starts[0])
            yield f"{RULES}:{number}", problem


def _first_lines(page: Drawing) -> dict[str, int]:
    """Of each file that the page has a text or an element from."""
    marks = marks_of(page.items).all
    places = {mark.where for mark in marks} | {mark.item.origin for mark in marks if isinstance(mark.item, Text)}
    return {where.file: where.line for where in sorted(places, reverse=True) if where.file}
