"""A game as the things that a manufacturer makes, each with its pages, bleed and dies."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pnpkit.drawing import paths
from pnpkit.drawing.items import Drawing
from pnpkit.exports.common import by_deck, left_out, look
from pnpkit.exports.prepress.pdfx import PressPage
from pnpkit.impose.bleed import with_bleed
from pnpkit.kit.artwork import Artwork, CardArt
from pnpkit.model.game import Deck
from pnpkit.problems import Problem, counted

_USUAL_BLEED_MM = 3
# A board's print is wrapped round its edge.
_WRAP_MM = 18
_PAGES_A_SHEET = 4


class Placed(NamedTuple):
    """The numbers of a card's pages, from 1. It is 0 for no back."""

    art: CardArt
    front: int
    back: int


@dataclass(frozen=True, slots=True)
class Component:
    """`colours` is in a printer's words: 4/4 is full colour on both sides, and 4/0 on one."""

    id: str
    name: str
    kind: str
    pages: Sequence[PressPage]
    quantity: int = 1
    designs: int = 1
    shape: str = "rectangle"
    colours: str = "4/0"
    notes: str = ""
    cards: Sequence[Placed] = ()


def components(artwork: Artwork, problems: list[Problem]) -> Iterator[Component]:
    bleed = artwork.options.bleed or _USUAL_BLEED_MM
    for deck, cards in by_deck(artwork):
        yield _deck(deck, cards, bleed)
    for board, drawing in artwork.boards:
        page = PressPage(with_bleed(drawing, _WRAP_MM), (paths.rectangle(drawing.trim),))
        yield Component(board.id, board.name, "board", [page], notes="the bleed is enough to wrap round the edge")
    if artwork.rules:
        yield _rules(artwork.rules, bleed)
    if artwork.score_sheets:
        pages = [PressPage(with_bleed(page, bleed)) for page in artwork.score_sheets]
        notes = "say how many sheets a pad should have"
        yield Component("score-sheets", "Score sheets", "score pad", pages, designs=len(pages), notes=notes)
    problems.extend(left_out(artwork, ["box"]))


def _deck(deck: Deck, cards: Sequence[CardArt], bleed: float) -> Component:
    """Each front that differs, and then each back."""
    numbers: dict[tuple[str, str], int] = {}
    pages: list[PressPage] = []

    def number(side: str, face: Drawing | None) -> int:
        key = side, look(face)
        if face and key not in numbers:
            cut = face.outline or paths.rectangle(face.trim, min(3, 0.08 * min(face.size)))
            pages.append(PressPage(with_bleed(face, bleed), (cut,)))
            numbers[key] = len(pages)
        return numbers.get(key, 0)

    fronts = [number("front", art.front.drawing) for art in cards]
    designs = len(pages)
    placed = [Placed(art, front, number("back", art.side("back"))) for art, front in zip(cards, fronts, strict=True)]
    backs = len(pages) - designs
    return Component(
        deck.id,
        deck.name,
        "punched pieces" if deck.is_pieces else "cards",
        pages,
        quantity=sum(art.card.count for art in cards),
        designs=designs,
        shape=deck.shape,
        colours="4/4" if backs else "4/0",
        notes=f"{counted(designs, 'front')}, then {counted(backs, 'back')}" if backs else "",
        cards=placed,
    )


def _rules(rules: Sequence[Drawing], bleed: float) -> Component:
    is_booklet = len(rules) > 2
    blanks = [Drawing(rules[0].size, ())] * (-len(rules) % _PAGES_A_SHEET if is_booklet else 0)
    pages = [PressPage(with_bleed(page, bleed)) for page in (*rules, *blanks)]
    kind, notes = ("booklet", "saddle-stitched; single pages in reading order") if is_booklet else ("leaflet", "")
    return Component("rules", "Rules", kind, pages, colours="4/4" if len(pages) > 1 else "4/0", notes=notes)
