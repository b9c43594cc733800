"""Draw tuck boxes, one to a sheet."""

from collections.abc import Sequence

from pnpkit.drawing import colours
from pnpkit.drawing.items import Drawing, Group, Item, Shape, at
from pnpkit.drawing.paths import Box
from pnpkit.impose.marks import fold_line
from pnpkit.impose.sheets import centred
from pnpkit.impose.tuck_box import Net, boxes
from pnpkit.kit.options import ALL_DECKS
from pnpkit.kit.pages import Pager
from pnpkit.model.game import Deck
from pnpkit.problems import refusal
from pnpkit.units import Size

_KEY_MM = 12
_CUT_MM = 0.25


def box_sheets(pager: Pager) -> list[Drawing]:
    """A deck that is too thick for the paper gets several boxes. Raises GameError if even that won't do."""
    options, setup = pager.options, pager.options.setup
    room = Size(setup.paper.width - 2 * setup.margin, setup.paper.height - 2 * setup.margin - _KEY_MM)
    sheets = []
    for deck in pager.context.game.decks.values():
        if not deck.total or not is_boxed(deck, options.boxes):
            continue
        nets = boxes(deck.size, deck.total, options.stock, room)
        if not nets:
            message = (
                f"a box for the {deck.total:,} cards of '{deck.id}' does not fit {setup.paper}, even split in eight"
            )
            raise refusal(
                "too-large", deck.where, message, "use larger paper, such as --paper a3, or a thinner --stock"
            )
        sheets += [_sheet(pager, deck, net, room, number, len(nets)) for number, net in enumerate(nets, 1)]
    return sheets


def is_boxed(deck: Deck, chosen: Sequence[str]) -> bool:
    return deck.id in chosen or (ALL_DECKS in chosen and not deck.is_pieces)


def _sheet(pager: Pager, deck: Deck, net: Net, room: Size, number: int, count: int) -> Drawing:
    setup = pager.options.setup
    names = {"deck": pager.context.facts["decks"][deck.id], "cards": net.cards, "number": number, "boxes": count}
    items: list[Item] = []
    for panel, box in net.panels:
        size = Size(box.height, box.width) if panel == "side" else Size(box.width, box.height)
        place = centred(size, {"side": 90, "lid": 180}.get(panel, 0), box)
        items += [Group(page.items, place) for page in pager.pages("box", size, "the box", names | {"panel": panel})]
    drawn = Group(tuple(items), clip=net.cut), Shape(net.folds, None, colours.WHITE, 0.3), fold_line(net.folds)
    upright = net.size.width <= room.width and net.size.height <= room.height
    place = centred(net.size, 0 if upright else 90, Box(setup.margin, setup.margin, *room))
    key = pager.pages("box-key", Size(room.width, _KEY_MM - 3), "the box")
    foot = [at(setup.margin, setup.margin + room.height + 2, *page.items) for page in key]
    return Drawing(setup.paper, (Group((*drawn, Shape(net.cut, None, colours.BLACK, _CUT_MM)), place), *foot))
