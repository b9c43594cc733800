"""Draw tuck boxes, and put the net of any box on a sheet."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnpkit.drawing.items import Drawing, Group, Item, at
from pnpkit.drawing.paths import Box
from pnpkit.impose import marks
from pnpkit.impose.lines import Lines
from pnpkit.impose.nets import Net, Panel, centred, panel_items
from pnpkit.impose.setup import Setup
from pnpkit.impose.tuck_box import TuckBox, boxes
from pnpkit.kit.options import ALL_DECKS
from pnpkit.kit.pages import Pager
from pnpkit.kit.printouts import PageCuts, Printout
from pnpkit.model.game import Deck
from pnpkit.problems import refusal
from pnpkit.templating.expressions.engine import Names
from pnpkit.units import Size

_KEY_MM = 12


class BoxSheet(NamedTuple):
    """It has no `lines` if it is only part of a net, which is cut once it is joined."""

    drawing: Drawing
    lines: Lines = Lines()


def as_printout(sheets: Sequence[BoxSheet]) -> Printout:
    cuts = [PageCuts(number, number, "front", sheet.lines) for number, sheet in enumerate(sheets, 1)]
    return Printout([sheet.drawing for sheet in sheets], len(sheets), cuts=cuts)


def box_sheets(pager: Pager) -> list[BoxSheet]:
    """A deck that is too thick for the paper gets several boxes. Raises GameError if even that won't do."""
    options, setup = pager.options, pager.options.setup
    sheets = []
    for deck in pager.context.game.decks.values():
        if not deck.total or not is_boxed(deck, options.boxes):
            continue
        ways = [boxes(deck.size, deck.total, options.stock, Size(*room[2:])) for room in _rooms(setup)]
        split = min(filter(None, ways), key=len, default=None)
        if split is None:
            message = f"a box for the {deck.total:,} cards of '{deck.id}' does not fit {setup.paper}"
            hint = "use larger paper, such as --paper a3, or a thinner --stock"
            raise refusal("too-large", deck.where, f"{message}, even split in eight", hint)
        sheets += [_tuck_sheet(pager, deck, box, number, len(split)) for number, box in enumerate(split, 1)]
    return sheets


def is_boxed(deck: Deck, chosen: Sequence[str]) -> bool:
    return deck.id in chosen or (ALL_DECKS in chosen and not deck.is_pieces)


def drawn_panels(pager: Pager, net: Net, template: str, names: Names) -> dict[Panel, Drawing]:
    return {
        panel: page
        for panel in net.panels
        for page in pager.pages(template, panel.size, "the box", {**names, "panel": panel.name})[:1]
    }


def room_for(net: Net, setup: Setup) -> tuple[Box, int] | None:
    """The part of a sheet that holds the net, and the turn that it needs."""
    for turn, size in ((0, net.size), (90, net.size.turned())):
        for room in _rooms(setup):
            if size.width <= room.width and size.height <= room.height:
                return room, turn
    return None


def net_sheet(pager: Pager, net: Net, faces: Mapping[Panel, Drawing], key: Names) -> BoxSheet:
    """The net must have room. `key` is for the words at the sheet's foot."""
    setup = pager.options.setup
    fit = room_for(net, setup)
    assert fit
    room, turn = fit
    place = centred(net.size, turn, room)
    if setup.cutter:
        art = (*marks.glue_tabs(net.glue), *panel_items(net, faces, setup.bleed))
        beside = setup.cutter.marks(setup.paper)
    else:
        art = to_cut_by_hand(net, faces)
        words = pager.pages("box-key", Size(room.width, _KEY_MM - 3), "the box", key)
        beside = [at(room.x, room.bottom + 2, *page.items) for page in words]
    return BoxSheet(Drawing(setup.paper, (Group(art, place), *beside)), net.lines.moved(place))


def to_cut_by_hand(net: Net, faces: Mapping[Panel, Drawing]) -> tuple[Item, ...]:
    panels = tuple(Group(face.items, centred(face.size, panel.turn, panel.box)) for panel, face in faces.items())
    return *marks.glue_tabs(net.glue), Group(panels, clip=net.lines.cuts[0]), *marks.drawn_lines(net.lines)


def _rooms(setup: Setup) -> list[Box]:
    foot = 0 if setup.cutter else _KEY_MM
    return [area._replace(height=area.height - foot) for area in setup.areas(setup.bleed)]


def _tuck_sheet(pager: Pager, deck: Deck, box: TuckBox, number: int, count: int) -> BoxSheet:
    names = {"deck": pager.context.facts["decks"][deck.id], "cards": box.cards, "number": number, "boxes": count}
    return net_sheet(pager, box.net, drawn_panels(pager, box.net, "box", names), {"part": "tuck", "sheet": ""})
