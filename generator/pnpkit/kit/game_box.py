"""Draw a base and a lid that hold the whole game, and dividers for its decks."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from pnpkit.drawing import paths
from pnpkit.drawing.items import Drawing, at
from pnpkit.impose import nets, tiles
from pnpkit.impose.box_sizes import MOST_DEPTH_MM, MOST_SIDE_MM, Inside, Stack, inside_for
from pnpkit.impose.dealing import Blank
from pnpkit.impose.tuck_box import STOCKS
from pnpkit.kit.artwork import Artwork
from pnpkit.kit.boxes import BoxSheet, as_printout, drawn_panels, net_sheet, room_for, to_cut_by_hand
from pnpkit.kit.options import WHOLE_GAME
from pnpkit.kit.pages import Pager
from pnpkit.kit.pieces import Piece, components
from pnpkit.kit.printouts import Printout
from pnpkit.kit.sheets import piece_sheets
from pnpkit.model.game import Deck
from pnpkit.model.making import STANDEE, GameBox
from pnpkit.problems import CallError, Where, note, refusal
from pnpkit.units import Size

# Each side of the lid clears the base by this much, which allows for the base's wall and its tabs.
_LID_CLEARS_MM = 1.2
_MOST_LID_DEPTH_MM = 35
# So much of the base shows below the lid, to pull it by.
_GRIP_MM = 3
_MOST_SHEETS_A_HALF = 9
_LEAST_MARGIN_MM = 5
_TAB_MM = 9
_TABS_ACROSS = 3
_MOST_ROW_MM = 80

# Thicknesses. Counters and boards may be mounted on card, and counters lie loose.
_PAPER_MM = 0.15
_BOARD_MM = 1
_COUNTER_MM = 2
# What is larger than this is folded in half until it fits. A4 and Letter both do.
_LARGEST_FLAT = Size(220, 300)
_LARGEST_PILE_MM = 150


def game_box(pager: Pager, artwork: Artwork) -> tuple[Printout, tuple[float, ...]]:
    """The box and the three lengths inside it. Both are empty if neither the game nor the build asks for one."""
    if _is_asked_for(artwork) and artwork.options.is_partial:
        raise CallError(f"--box {WHOLE_GAME} is sized from the whole game, so it can't go with --deck or --card")
    if artwork.options.is_partial or not (artwork.game.box or _is_asked_for(artwork)):
        return as_printout([]), ()
    inside = inside_of(artwork)
    sheets = pager.attempt(lambda: _sheets(pager, artwork.game.box or GameBox(artwork.game.where), inside))
    return as_printout(sheets or []), (*inside.floor, inside.depth) if inside else ()


def box_lengths(artwork: Artwork) -> tuple[float, ...]:
    """The three lengths inside the box that the game's own `box` asks for, without drawing it."""
    inside = inside_of(artwork) if artwork.game.box and not artwork.options.is_partial else None
    return (*inside.floor, inside.depth) if inside else ()


def box_in_patch(pager: Pager, artwork: Artwork, held: tuple[float, ...]) -> tuple[Printout | None, tuple[float, ...]]:
    """Like `game_box`, for someone whose box is `held` inside. That is reprinted only if the build asks."""
    if _is_asked_for(artwork) or (artwork.game.box and not held and not artwork.options.is_partial):
        return game_box(pager, artwork)
    if held and not artwork.options.is_partial:
        inside = inside_of(artwork)
        if inside is None or any(new > old for new, old in zip((*inside.floor, inside.depth), held, strict=False)):
            where = artwork.game.box.where if artwork.game.box else artwork.game.where
            hint = f"add --box {WHOLE_GAME} to print a new one"
            pager.report(note("old-box", where, "the game has grown, and may not fit its old box", hint))
    return None, held


def _is_asked_for(artwork: Artwork) -> bool:
    """Whether `--box` names the whole game. A deck of that id comes first."""
    return WHOLE_GAME in artwork.options.boxes and WHOLE_GAME not in artwork.game.decks


def inside_of(artwork: Artwork) -> Inside | None:
    """None if no box can hold the game."""
    box = artwork.game.box or GameBox(artwork.game.where)
    stacks: list[Stack] = []
    layers: list[Stack] = []
    for deck in artwork.game.decks.values():
        if deck.total and max(deck.size) > _LARGEST_PILE_MM and not deck.is_cube:
            layers.append(_folded(deck.size, deck.total))
        elif deck.total:
            stacks += _stacks(deck, artwork.options.stock, upright=box.dividers)
    layers += [_folded(board.size, 1) for board, _ in artwork.boards]
    layers += [Stack(pages[0].size, _PAPER_MM, len(pages)) for pages in (artwork.rules, artwork.score_sheets) if pages]
    return inside_for(stacks, layers, box.extra)


def halves(pager: Pager, box: GameBox, inside: Inside | None) -> dict[str, tuple[nets.Net, dict[nets.Panel, Drawing]]]:
    """The lid and the base, each with its panels drawn. Raises GameError if the box can't be made."""
    if inside is None:
        largest = f"{MOST_SIDE_MM} mm long and {MOST_DEPTH_MM} mm deep"
        message = f"the game does not fit the largest box that pnpkit makes, which is {largest}"
        hint = "use a thinner --stock, or give each deck a tuck box with --box all"
        raise refusal("too-large", box.where, message, hint)
    # It lies landscape, as most pictures for a cover do.
    floor = inside.floor.turned()
    top = Size(floor.width + 2 * _LID_CLEARS_MM, floor.height + 2 * _LID_CLEARS_MM)
    trays = {
        "lid": nets.tray(top, min(inside.depth - _GRIP_MM, _MOST_LID_DEPTH_MM), is_lid=True),
        "base": nets.tray(floor, inside.depth, is_lid=False),
    }
    boards = [{"name": board.name, "total": 1} for board in pager.context.game.boards.values()]
    names = {"components": [*boards, *components(pager.context)], "inside": [*floor, inside.depth]}
    template = box.template or "box-panel"
    return {part: (net, drawn_panels(pager, net, template, names | {"part": part})) for part, net in trays.items()}


def _sheets(pager: Pager, box: GameBox, inside: Inside | None) -> list[BoxSheet]:
    sheets, joined = [], []
    for part, (net, faces) in halves(pager, box, inside).items():
        if room_for(net, pager.options.setup):
            sheets.append(net_sheet(pager, net, faces, {"part": part, "sheet": ""}))
        else:
            joined.append(part)
            sheets += _to_join(pager, Drawing(net.size, to_cut_by_hand(net, faces)), part, box.where)
    if joined and pager.options.cutter:
        message = f"the machine can't take the box's {' or '.join(joined)} whole, so those sheets have no cut files"
        pager.report(note("cut-by-hand", box.where, message, "join them, and cut along the printed line"))
    return sheets + (_dividers(pager) if box.dividers else [])


def _stacks(deck: Deck, stock: str, *, upright: bool) -> Iterator[Stack]:
    """Behind dividers, cards stand on their long edges in rows."""
    if deck.is_cube:
        yield Stack(deck.size, deck.size.width, deck.making.dice)
    elif deck.shape == STANDEE:
        yield Stack(deck.size, nets.standee_foot(deck.size), deck.total)
    elif deck.is_pieces:
        yield Stack(deck.size, _COUNTER_MM, deck.total * deck.making.dice)
    elif not upright:
        yield Stack(_in_sleeve(deck, stock), STOCKS[stock][0], deck.total)
    else:
        card, length = _in_sleeve(deck, stock), (deck.total + 1) * STOCKS[stock][0]
        rows = math.ceil(length / _MOST_ROW_MM)
        yield from [Stack(Size(card.width, length / rows), card.height + _TAB_MM, 1)] * rows


def _in_sleeve(deck: Deck, stock: str) -> Size:
    """On its long edge."""
    return Size(max(deck.size) + STOCKS[stock][1], min(deck.size) + STOCKS[stock][1])


def _folded(size: Size, number: int) -> Stack:
    while min(size) > _LARGEST_FLAT.width or max(size) > _LARGEST_FLAT.height:
        size, number = Size(min(size), max(size) / 2), 2 * number
    return Stack(size, _BOARD_MM, number)


def _to_join(pager: Pager, net: Drawing, part: str, where: Where) -> list[BoxSheet]:
    setup = pager.options.setup
    # A little room all round keeps the outer half of the cut line on the sheet.
    size = Size(net.size.width + 2, net.size.height + 2)
    panes = tiles.panes(size, setup.paper, max(setup.margin, _LEAST_MARGIN_MM))
    if not 0 < len(panes) <= _MOST_SHEETS_A_HALF:
        message = f"the box's {part} unfolds to {net.size}, which takes more than {_MOST_SHEETS_A_HALF} sheets"
        raise refusal("too-large", where, f"{message} of {setup.paper}", "use larger paper, such as --paper a3")
    sheets = []
    for pane, shown in zip(panes, tiles.shown_in(panes, [at(1, 1, *net.items)]), strict=True):
        foot = Size(pane.paper.width - 4 * _LEAST_MARGIN_MM, tiles.FOOT_MM - 5)
        key = pager.pages("box-key", foot, "the box", {"part": part, "sheet": pane.name})
        words = [at(2 * _LEAST_MARGIN_MM, pane.place.bottom + 5, *page.items) for page in key]
        items = tiles.pane_items(pane, size, shown)
        sheets.append(BoxSheet(Drawing(pane.paper, (*items, *words))))
    return sheets


def divider_pieces(pager: Pager) -> list[Piece]:
    decks = [deck for deck in pager.context.game.decks.values() if deck.total and not deck.is_pieces]
    return [piece for place, deck in enumerate(decks) for piece in _divider(pager, deck, place % _TABS_ACROSS)]


def _dividers(pager: Pager) -> list[BoxSheet]:
    pieces = divider_pieces(pager)
    sheets = piece_sheets(pager, [(piece, 1) for piece in pieces], [Blank(p.front.size, False) for p in pieces], "")
    return [BoxSheet(drawing, sheets.lines(page)) for page, drawing in zip(sheets.pages, sheets.drawings, strict=True)]


def _divider(pager: Pager, deck: Deck, place: int) -> Iterator[Piece]:
    """Its tab is half its width, and at the left, the middle or the right, so that those behind show."""
    width, height = _in_sleeve(deck, pager.options.stock)
    size = Size(width, height + _TAB_MM)
    left = place * width / 2 / (_TABS_ACROSS - 1)
    right = left + width / 2
    tab = (left, _TAB_MM), (left + 1.5, 0), (right - 1.5, 0), (right, _TAB_MM)
    corners = (0, _TAB_MM), *tab, (width, _TAB_MM), (width, size.height), (0, size.height)
    tab_facts = {"x": left, "width": width / 2, "height": _TAB_MM}
    names = {"deck": pager.context.facts["decks"][deck.id], "cards": deck.total, "tab": tab_facts}
    for face in pager.pages("box-divider", size, "a divider", names)[:1]:
        shaped = replace(face, outline=paths.polygon(*dict.fromkeys(corners)))
        yield Piece(deck, deck.id, shaped, None, pager.options.setup.bleed)
