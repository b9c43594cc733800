"""A game as the things that a manufacturer makes, each with its pages, bleed and dies."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pnpkit.drawing import paths
from pnpkit.drawing.items import Drawing
from pnpkit.exports.common import by_deck, left_out, look
from pnpkit.exports.prepress.pdfx import Plate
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
    plates: Sequence[Plate]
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
        plate = Plate(with_bleed(drawing, _WRAP_MM), (paths.rectangle(drawing.trim),))
        yield Component(board.id, board.name, "board", [plate], notes="the bleed is enough to wrap round the edge")
    if artwork.rules:
        yield _rules(artwork.rules, bleed)
    if artwork.score_sheets:
        plates = [Plate(with_bleed(page, bleed)) for page in artwork.score_sheets]
        notes = "say how many sheets a pad should have"
        yield Component("score-sheets", "Score sheets", "score pad", plates, designs=len(plates), notes=notes)
    problems.extend(left_out(artwork, ["box"]))


def _deck(deck: Deck, cards: Sequence[CardArt], bleed: float) -> Component:
    """Each front that differs, and then each back."""
    pages: dict[tuple[str, str], int] = {}
    plates: list[Plate] = []

    def page(side: str, face: Drawing | None) -> int:
        key = side, look(face)
        if face and key not in pages:
            cut = face.outline or paths.rectangle(face.trim, min(3, 0.08 * min(face.size)))
            plates.append(Plate(with_bleed(face, bleed), (cut,)))
            pages[key] = len(plates)
        return pages.get(key, 0)

    fronts = [page("front", art.front.drawing) for art in cards]
    designs = len(plates)
    placed = [Placed(art, front, page("back", art.side("back"))) for art, front in zip(cards, fronts, strict=True)]
    backs = len(plates) - designs
    return Component(
        deck.id,
        deck.name,
        "punched pieces" if deck.is_pieces else "cards",
        plates,
        quantity=sum(art.card.count for art in cards),
        designs=designs,
        shape=deck.shape,
        colours="4/4" if backs else "4/0",
        notes=f"{counted(designs, 'front')}, then {counted(backs, 'back')}" if backs else "",
        cards=placed,
    )


def _rules(pages: Sequence[Drawing], bleed: float) -> Component:
    is_booklet = len(pages) > 2
    blanks = [Drawing(pages[0].size, ())] * (-len(pages) % _PAGES_A_SHEET if is_booklet else 0)
    plates = [Plate(with_bleed(page, bleed)) for page in (*pages, *blanks)]
    kind, notes = ("booklet", "saddle-stitched; single pages in reading order") if is_booklet else ("leaflet", "")
    return Component("rules", "Rules", kind, plates, colours="4/4" if len(plates) > 1 else "4/0", notes=notes)
