"""Draw the sheets of cards and pieces."""

from collections.abc import Sequence
from dataclasses import dataclass

from pnpkit.drawing import colours, paths
from pnpkit.drawing.items import STAMP, Drawing, Group, Item, Shape, shared
from pnpkit.drawing.marks import marks_of
from pnpkit.drawing.paths import Box
from pnpkit.impose import marks
from pnpkit.impose.bleed import cut_out
from pnpkit.impose.setup import Setup
from pnpkit.impose.sheets import Blank, Page, Slot, TooLarge, impose
from pnpkit.kit.artwork import CardArt
from pnpkit.kit.manifest import RecordedSlot
from pnpkit.kit.pages import Pager
from pnpkit.layout.faces import draw_pages
from pnpkit.model.game import Deck
from pnpkit.problems import GameError, refusal
from pnpkit.sources.values import Scalar
from pnpkit.units import Size

_LABEL = Size(150, 4)
_LABEL_CLEARS_MM = 4
_UNPRINTABLE_MM = 4
_CUT_LINE = colours.parse("#666666")


@dataclass(frozen=True, slots=True)
class CardSheets:
    """`copies` has one entry for each printed card, which the pages' slots index."""

    copies: Sequence[CardArt]
    pages: Sequence[Page]
    drawings: Sequence[Drawing]

    @property
    def count(self) -> int:
        return max((page.sheet for page in self.pages), default=0)

    @property
    def has_backs(self) -> bool:
        return any(page.side == "back" for page in self.pages)

    def placements(self) -> tuple[RecordedSlot, ...]:
        placements = []
        for number, page in enumerate(self.pages, 1):
            for index, side, box, rotation in page.slots:
                art, trim = self.copies[index], [round(length, 3) for length in box]
                placements.append(RecordedSlot(art.deck.id, art.card.id, side, number, rotation, *trim))
        return tuple(placements)


def card_sheets(pager: Pager, wanted: Sequence[tuple[CardArt, int]], kit_id: str) -> CardSheets:
    """`wanted` gives each card with its number of copies. Raises GameError for a card that is too large."""
    setup = pager.options.setup
    copies = [art for art, count in wanted for _ in range(count)]
    try:
        pages = impose([Blank(art.front.drawing.size, art.back is not None) for art in copies], setup)
    except TooLarge as failure:
        raise _too_large(copies[failure.card].deck, setup) from None
    repeats = _Repeats(setup, {id(art) for art, count in wanted if count > 1})
    count = max((page.sheet for page in pages), default=0)
    drawings = []
    for page in pages:
        items: list[Item] = [repeats.face(copies[slot.card], slot) for slot in page.slots]
        items.append(repeats.marks(page))
        if page.fold:
            items.append(marks.fold_line(page.fold))
        items += _label(pager, page, count, setup, kit_id)
        drawings.append(Drawing(setup.paper, tuple(items)))
    return CardSheets(copies, pages, drawings)


def _too_large(deck: Deck, setup: Setup) -> GameError:
    paper = str(setup.paper)
    if setup.layout == "gutterfold" and deck.back is not None:
        paper += " folded in half"
    message = f"the cards of '{deck.id}' are {deck.size}, too large for paper of {paper}"
    hint = "use larger paper, such as --paper a3, or a smaller size of card"
    return refusal("too-large", deck.where, f"{message} with margins of {setup.margin:g} mm", hint)


class _Repeats:
    """Each face with its bleed and each set of marks, made once. `copied` holds the cards with several copies."""

    def __init__(self, setup: Setup, copied: set[int]) -> None:
        self._setup, self._copied = setup, copied
        self._faces: dict[tuple[int, ...], Group] = {}
        self._marks: dict[tuple[Box, ...], Group] = {}

    def face(self, art: CardArt, slot: Slot) -> Group:
        drawing = art.side(slot.side) or art.front.drawing
        # The cards that share a back have the very same items in it.
        key = id(art.deck), *(id(item.items if isinstance(item, Group) else item) for item in drawing.items)
        if key not in self._faces:
            group = cut_out(drawing, self._setup.bleed)
            if drawing.outline:
                group = Group((group, Shape(drawing.outline, None, _CUT_LINE, marks.LINE_MM)))
            self._faces[key] = shared(group) if slot.side == "back" or id(art) in self._copied else group
        group = self._faces[key]
        return Group(group.items, slot.matrix(drawing.size), group.clip)

    def marks(self, page: Page) -> Group:
        if page.cuts not in self._marks:
            self._marks[page.cuts] = shared(Group(tuple(marks.cut_marks(page.cuts, self._setup))))
        return self._marks[page.cuts]


def _label(pager: Pager, page: Page, count: int, setup: Setup, kit_id: str) -> list[Item]:
    """The game, the kit's id, the sheet's number and a ruler, below or beside the cards, where there is room."""
    used = paths.box_round_all(page.cuts).grown(setup.bleed + _LABEL_CLEARS_MM)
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
