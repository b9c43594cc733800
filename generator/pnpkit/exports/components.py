"""A game as the things that a manufacturer makes, each with its pages, bleed and dies."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from pnpkit.drawing import paths
from pnpkit.drawing.items import Drawing
from pnpkit.exports.common import by_deck, look
from pnpkit.exports.prepress.pdfx import PressPage
from pnpkit.impose.bleed import with_bleed
from pnpkit.impose.lines import lines_round
from pnpkit.impose.nets import panel_items
from pnpkit.kit.artwork import Artwork, CardArt
from pnpkit.kit.game_box import divider_pieces, halves, inside_of
from pnpkit.kit.pages import Pager
from pnpkit.model.game import Deck
from pnpkit.model.making import DIE, STANDEE, GameBox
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


class Component(Struct, frozen=True):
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
    if artwork.game.box and not artwork.options.is_partial:
        pager = Pager(artwork.edition, artwork.options)
        yield from _box(pager, artwork.game.box, artwork, bleed)
        problems += pager.problems()


def _box(pager: Pager, box: GameBox, artwork: Artwork, bleed: float) -> Iterator[Component]:
    for part, (net, faces) in (pager.attempt(lambda: halves(pager, box, inside_of(artwork))) or {}).items():
        page = PressPage(Drawing(net.size, tuple(panel_items(net, faces, bleed)), bleed=bleed), *net.lines)
        floor, wall = net.panels[:2]
        notes = f"a folded and glued tray of {floor.size}, {wall.size.height:g} mm deep; the size is of its flat sheet"
        yield Component(f"box-{part}", f"Box {part}", "box", [page], shape="net", notes=notes)
    if box.dividers and (dividers := divider_pieces(pager)):
        pages = [_cut_page(divider.front, bleed) for divider in dividers]
        yield Component("dividers", "Dividers", "cards", pages, len(pages), len(pages), "tabbed")


def _cut_page(face: Drawing, bleed: float) -> PressPage:
    return PressPage(with_bleed(face, bleed), *lines_round(face))


def _deck(deck: Deck, cards: Sequence[CardArt], bleed: float) -> Component:
    """Each front that differs, and then each back."""
    numbers: dict[tuple[str, str], int] = {}
    pages: list[PressPage] = []

    def number(side: str, face: Drawing | None) -> int:
        key = side, look(face)
        if face and key not in numbers:
            pages.append(_cut_page(face, bleed))
            numbers[key] = len(pages)
        return numbers.get(key, 0)

    fronts = [number("front", art.front.drawing) for art in cards]
    designs = len(pages)
    placed = [Placed(art, front, number("back", art.side("back"))) for art, front in zip(cards, fronts, strict=True)]
    backs = len(pages) - designs
    kind, quantity = "punched pieces" if deck.is_pieces else "cards", sum(art.card.count for art in cards)
    notes = f"{counted(designs, 'front')}, then {counted(backs, 'back')}" if backs else ""
    if deck.shape == DIE:
        notes = f"{counted(quantity, 'side')} each; quantities.csv says how many sides have each page"
        kind, quantity = "dice stickers" if deck.making.stickers else "printed dice", deck.making.dice
    elif deck.shape == STANDEE:
        kind = "standees, with a stand for each"
    shape = "rectangle" if deck.shape in (DIE, STANDEE) else deck.shape
    return Component(
        deck.id, deck.name, kind, pages, quantity, designs, shape, "4/4" if backs else "4/0", notes, placed
    )


def _rules(rules: Sequence[Drawing], bleed: float) -> Component:
    is_booklet = len(rules) > 2
    blanks = [Drawing(rules[0].size, ())] * (-len(rules) % _PAGES_A_SHEET if is_booklet else 0)
    pages = [PressPage(with_bleed(page, bleed)) for page in (*rules, *blanks)]
    kind, notes = ("booklet", "saddle-stitched; single pages in reading order") if is_booklet else ("leaflet", "")
    return Component("rules", "Rules", kind, pages, colours="4/4" if len(pages) > 1 else "4/0", notes=notes)
