"""Draw the sheets of cards and pieces."""

from collections.abc import Sequence

from msgspec import Struct

from pnpkit.drawing import paths
from pnpkit.drawing.items import STAMP, Drawing, Group, Item, shared
from pnpkit.drawing.marks import marks_of
from pnpkit.impose import marks
from pnpkit.impose.bleed import cut_out
from pnpkit.impose.dealing import Blank, TooLarge
from pnpkit.impose.grids import Pattern
from pnpkit.impose.lines import Lines, all_of
from pnpkit.impose.setup import Setup
from pnpkit.impose.sheets import SPILL_MM, Cluster, Page, Slot, impose
from pnpkit.kit.artwork import CardArt
from pnpkit.kit.back_edges import back_edges
from pnpkit.kit.manifest import RecordedSlot
from pnpkit.kit.pages import Pager
from pnpkit.kit.pieces import Piece, pieces_of
from pnpkit.kit.printouts import PageCuts
from pnpkit.layout.faces import draw_pages
from pnpkit.problems import GameError, Problem, note, refusal
from pnpkit.sources.values import Scalar
from pnpkit.units import Size

_LABEL = Size(150, 4)
_LABEL_CLEARS_MM = 4
_UNPRINTABLE_MM = 4
_MOST_COUNTER_MM = 32


class CardSheets(Struct, frozen=True):
    """`copies` has one entry for each printed piece, which the pages' slots index."""

    copies: Sequence[Piece]
    pages: Sequence[Page]
    drawings: Sequence[Drawing]

    @property
    def count(self) -> int:
        return max((page.sheet for page in self.pages), default=0)

    @property
    def has_backs(self) -> bool:
        return any(page.side == "back" for page in self.pages)

    def lines(self, page: Page) -> Lines:
        """The cuts and folds of whatever is printed on this page."""
        placed = ((self.copies[slot.card], slot) for slot in page.slots)
        return all_of(piece.lines.moved(slot.matrix(piece.front.size)) for piece, slot in placed)

    def cuts(self) -> list[PageCuts]:
        return [PageCuts(number, page.sheet, page.side, self.lines(page)) for number, page in enumerate(self.pages, 1)]

    def placements(self) -> tuple[RecordedSlot, ...]:
        placements = []
        for number, page in enumerate(self.pages, 1):
            for index, side, box, rotation, _ in page.slots:
                piece, trim = self.copies[index], [round(length, 3) for length in box]
                placements.append(RecordedSlot(piece.deck.id, piece.id, side, number, rotation, *trim))
        return tuple(placements)

    def notes(self) -> list[Problem]:
        """One note, if backs that differ at the edge had to be neighbours."""
        pairs = [pair for page in self.pages for pair in page.clashes]
        decks = {deck.id: deck for deck in (self.copies[index].deck for pair in pairs for index in pair)}
        if not decks:
            return []
        sheets = ", ".join(str(page.sheet) for page in self.pages if page.clashes)
        names = ", ".join(f"'{key}'" for key in decks)
        message = f"backs of {names} differ at the edge and touch (sheet {sheets}), so a cut that is off marks cards"
        hint = "for a little more paper, use --bleed 2, or give a deck 'new_sheet: true'"
        return [note("marked-backs", list(decks.values())[-1].where, message, hint)]


def card_sheets(pager: Pager, wanted: Sequence[tuple[CardArt, int]], kit_id: str) -> CardSheets:
    """`wanted` gives each card with its number of copies. Raises GameError for one that can't be printed."""
    pieces = pieces_of(wanted, pager.options)
    edges = back_edges([art for art, _ in wanted]) if pager.options.layout in ("duplex", "manual") else {}
    sections, section = {}, 0
    for deck in pager.context.game.decks.values():
        section += deck.making.new_sheet
        sections[deck.id] = section
    blanks = [_blank(piece, sections[piece.deck.id], edges.get((piece.deck.id, piece.id), 0)) for piece, _ in pieces]
    return piece_sheets(pager, pieces, blanks, kit_id)


def piece_sheets(pager: Pager, pieces: Sequence[tuple[Piece, int]], blanks: Sequence[Blank], kit_id: str) -> CardSheets:
    """`blanks` has one entry for each of `pieces`. With no kit id, the sheets have no labels."""
    setup = pager.options.setup
    copies = [piece for piece, count in pieces for _ in range(count)]
    each_blank = [blank for blank, (_, count) in zip(blanks, pieces, strict=True) for _ in range(count)]
    try:
        # Cards keep one size to a sheet, so that a stack of sheets can be cut at once.
        pages = impose(each_blank, setup, mixed=all(piece.deck.is_pieces for piece, _ in pieces))
    except TooLarge as failure:
        raise _too_large(copies[failure.card], setup) from None
    repeats = _Repeats(setup, {id(piece) for piece, count in pieces if count > 1})
    count = max((page.sheet for page in pages), default=0)
    drawings = []
    for page in pages:
        items: list[Item] = [repeats.face(copies[slot.card], slot) for slot in page.slots]
        if setup.cutter is None:
            items.append(repeats.marks(page))
        elif page.side == "front":
            items += setup.cutter.marks(setup.paper)
        if page.fold:
            items.append(marks.fold_line(page.fold))
        if kit_id:
            items += _label(pager, page, count, setup, kit_id)
        drawings.append(Drawing(setup.paper, tuple(items)))
    return CardSheets(copies, pages, drawings)


def _blank(piece: Piece, section: int, edge: int) -> Blank:
    deck, size = piece.deck, piece.front.size
    pattern = Pattern.ROWS
    if deck.is_cube:
        pattern = Pattern.OUTLINES
    elif deck.is_pieces and deck.shape == "hex":
        pattern = Pattern.HEXES
    elif deck.is_pieces and deck.shape == "rectangle" and piece.back and max(size) <= _MOST_COUNTER_MM:
        pattern = Pattern.STRIPS
    return Blank(size, piece.back is not None, piece.bleed, pattern, section, edge)


def _too_large(piece: Piece, setup: Setup) -> GameError:
    deck, paper = piece.deck, str(setup.paper)
    hint = f"use larger paper, such as --paper a3, or a smaller size{'' if piece.net else ' of card'}"
    if setup.layout == "gutterfold" and piece.back is not None:
        paper += " folded in half"
    if not deck.is_pieces and not piece.net:
        hint += "; under 'pieces', it would print on sheets to join"
    if setup.cutter:
        paper += f" in a {setup.cutter.name} machine"
    what = f"'{deck.id}' unfolds to" if piece.net else f"the cards of '{deck.id}' are"
    message = f"{what} {piece.front.size}, too large for paper of {paper}"
    return refusal("too-large", deck.where, f"{message} with margins of {setup.margin:g} mm", hint)


class _Repeats:
    """Each face with its bleed and each set of marks, made once. `copied` holds the pieces with several copies."""

    def __init__(self, setup: Setup, copied: set[int]) -> None:
        self._setup, self._copied = setup, copied
        self._faces: dict[tuple[float, ...], Group] = {}
        self._marks: dict[tuple[Cluster, ...], Group] = {}

    def face(self, piece: Piece, slot: Slot) -> Group:
        drawing = piece.back if piece.back and slot.side == "back" else piece.front
        bleed = SPILL_MM if slot.spill else piece.bleed
        # The cards that share a back have the very same items in it.
        key = id(piece.deck), bleed, *(id(item.items if isinstance(item, Group) else item) for item in drawing.items)
        if key not in self._faces:
            group = self._with_lines(piece, drawing, bleed)
            self._faces[key] = shared(group) if slot.side == "back" or id(piece) in self._copied else group
        group = self._faces[key]
        placed = Group(group.items, slot.matrix(drawing.size), group.clip)
        return Group((placed,), clip=paths.rectangle(slot.spill)) if slot.spill else placed

    def _with_lines(self, piece: Piece, drawing: Drawing, bleed: float) -> Group:
        """With its folds, and its outline unless it is a plain rectangle. A machine needs neither."""
        group = Group(drawing.items) if piece.net else cut_out(drawing, bleed)
        if self._setup.cutter:
            return group
        if piece.net:
            return Group((group, *marks.fine_lines(piece.net.lines)))
        return Group((group, marks.cut_line(drawing.outline))) if drawing.outline else group

    def marks(self, page: Page) -> Group:
        if page.blocks not in self._marks:
            self._marks[page.blocks] = shared(Group(tuple(marks.cut_marks(page.blocks, self._setup))))
        return self._marks[page.blocks]


def _label(pager: Pager, page: Page, count: int, setup: Setup, kit_id: str) -> list[Item]:
    """The game, the kit's id, the sheet's number and a ruler, below or beside the cards, where there is room."""
    blocks = [paths.box_round_all(block.cells).grown(block.bleed + _LABEL_CLEARS_MM) for block in page.blocks]
    used = paths.box_round_all(blocks)
    width, height = setup.paper
    needed = _LABEL.height + _UNPRINTABLE_MM
    if height - used.bottom >= needed and width >= _LABEL.width + 10:
        place = paths.shift((width - _LABEL.width) / 2, height - min(needed + 3, height - used.bottom))
    elif used.x >= needed and height >= _LABEL.width + 10:
        place = paths.then(paths.rotation(90), paths.shift(min(needed + 3, used.x), (height - _LABEL.width) / 2))
    else:
        return []
    context = pager.context
    number = context.translator.locale.number
    names = {"kit": kit_id, "sheet": f"{number(page.sheet)}/{number(count)}", "millimetres": "50 mm"}
    # A title that can't be set here is left out. It is no reason to refuse the cards.
    for title in (context.facts["game"]["title"], ""):
        label = draw_pages(context, Scalar("sheet-label", context.game.where), _LABEL, names | {"title": title})[0]
        if not marks_of(label.items).flaws:
            return [Group(label.items, place, role=STAMP)]
    return []
