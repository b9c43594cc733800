"""Draw tuck boxes, one to a sheet."""

from pnpkit.drawing import colours
from pnpkit.drawing.items import Drawing, Group, Item, Shape, at
from pnpkit.drawing.paths import Box
from pnpkit.impose.marks import fold_line
from pnpkit.impose.sheets import centred
from pnpkit.impose.tuck_box import Net, boxes
from pnpkit.model.game import Deck
from pnpkit.pipeline.components import Components
from pnpkit.problems import refusal
from pnpkit.units import Size

ALL = "all"

_KEY_MM = 12
_CUT_MM = 0.25


def box_sheets(parts: Components) -> list[Drawing]:
    """A deck that is too thick for the paper gets several boxes. Raises GameError if even that won't do."""
    options, setup = parts.options, parts.options.setup
    decks = parts.game.decks.values()
    room = Size(setup.paper.width - 2 * setup.margin, setup.paper.height - 2 * setup.margin - _KEY_MM)
    sheets = []
    for deck in (d for d in decks if d.total and (d.id in options.boxes or (ALL in options.boxes and not d.is_pieces))):
        nets = boxes(deck.size, deck.total, options.stock, room)
        if not nets:
            message = (
                f"a box for the {deck.total:,} cards of '{deck.id}' does not fit {setup.paper}, even split in eight"
            )
            raise refusal(
                "too-large", deck.where, message, "use larger paper, such as --paper a3, or a thinner --stock"
            )
        sheets += [_sheet(parts, deck, net, room, number, len(nets)) for number, net in enumerate(nets, 1)]
    return sheets


def _sheet(parts: Components, deck: Deck, net: Net, room: Size, number: int, count: int) -> Drawing:
    setup = parts.options.setup
    names = {"deck": parts.studio.facts["decks"][deck.id], "cards": net.cards, "number": number, "boxes": count}
    items: list[Item] = []
    for panel, box in net.panels:
        size = Size(box.height, box.width) if panel == "side" else Size(box.width, box.height)
        place = centred(size, {"side": 90, "lid": 180}.get(panel, 0), box)
        items += [Group(page.items, place) for page in parts.pages("box", size, "the box", names | {"panel": panel})]
    drawn = Group(tuple(items), clip=net.cut), Shape(net.folds, None, colours.WHITE, 0.3), fold_line(net.folds)
    upright = net.size.width <= room.width and net.size.height <= room.height
    place = centred(net.size, 0 if upright else 90, Box(setup.margin, setup.margin, *room))
    key = parts.pages("box-key", Size(room.width, _KEY_MM - 3), "the box")
    foot = [at(setup.margin, setup.margin + room.height + 2, *page.items) for page in key]
    return Drawing(setup.paper, (Group((*drawn, Shape(net.cut, None, colours.BLACK, _CUT_MM)), place), *foot))
