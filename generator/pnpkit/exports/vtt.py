"""One file that friends play at VirtualTabletop.io, with every picture inside it."""

import html
import json
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from io import BytesIO

from pnpkit.drawing.paths import Box
from pnpkit.exports import vtt_widgets
from pnpkit.exports.card_sizes import is_cards
from pnpkit.exports.common import ExportSettings, FileNames, Files, Target, by_deck, in_tabletop_forms, left_out, look
from pnpkit.exports.grids import shaped_grid
from pnpkit.exports.vtt_layout import GAP, TABLE, boards_on_the_left, in_rows, scaled
from pnpkit.exports.vtt_widgets import RIM, Widget, WidgetFace, WidgetGroup, placed
from pnpkit.kit.artwork import Artwork
from pnpkit.model.game import Deck
from pnpkit.model.making import DIE
from pnpkit.problems import Problem, error
from pnpkit.units import Size

# The site brings older files up to date, and refuses newer ones.
_VERSION = 16
_USUAL_SEATS, _MOST_SEATS = 4, 12
_CARDS_IN_HAND = 14
_SEAT_STYLE = "font-size: 14px; box-sizing: border-box; border-width: 3px"
_SEAT = Size(105, 30)
_CARD_SCALES = tuple(1.7 * 0.95**step for step in range(36))
_MOST_BOARD_SCALE = 3
# How much of the space beside the boards may be filled, so that there is room left to play. The last is a last resort.
_FILLED = (0.6, 0.8, 1.0)
_SMALLEST_ROOMY_SCALE = 1.2
_MOST_PNG_BYTES = 400_000


def table_of(artwork: Artwork) -> list[Widget] | None:
    """Boards on the left. Beside them, from the top: seats, the components, room to play, and the hand."""
    boards, board_scale = _boards(artwork)
    left = max((board["x"] + board["width"] for board in boards), default=0) + GAP
    decks = [deck for deck, _ in by_deck(artwork) if is_cards(deck)]
    for filled in _FILLED:
        for scale in _CARD_SCALES:
            if filled < 1 and scale < _SMALLEST_ROOMY_SCALE:
                break
            hand = _hand(left, decks, scale) if decks else []
            bottom = hand[0]["y"] if hand else TABLE.bottom
            room = Box(left, GAP, TABLE.right - GAP - left, (bottom - 3 * GAP) * filled)
            # Pieces shrink below their board's scale only when the cards are already small.
            piece_scale = board_scale * min(1, scale / _SMALLEST_ROOMY_SCALE) if boards else scale * 1.3
            blocks = [_seats(artwork, room.width), *_components(artwork, scale, piece_scale)]
            if places := in_rows([block.size for block in blocks], room):
                beside = (block.moved(*place) for block, place in zip(blocks, places, strict=True))
                return [*boards, *(widget for widgets in beside for widget in widgets), *hand]
    return None


def _boards(artwork: Artwork) -> tuple[list[Widget], float]:
    scale, places = boards_on_the_left([drawing.size for _, drawing in artwork.boards], _MOST_BOARD_SCALE)
    boards = []
    for number, ((_, drawing), (x, y)) in enumerate(zip(artwork.boards, places, strict=True), 1):
        size = scaled(drawing.size, scale)
        image = vtt_widgets.picture(drawing, 1.5 * max(size))
        boards.append(placed(f"board{number}", x, y, size, image=image, movable=False, layer=-4))
    return boards, scale


def _hand(left: float, decks: Sequence[Deck], scale: float) -> list[Widget]:
    """Everyone has the same place for it, and sees only their own cards there. A card leaves it face down."""
    size = Size(TABLE.right - GAP - left, max(scaled(deck.size, scale).height for deck in decks) + 2 * RIM)
    usual = scaled(max(decks, key=lambda deck: deck.total).size, scale)
    step = min(usual.width + RIM, int((size.width - 2 * RIM - usual.width) / (_CARDS_IN_HAND - 1)))
    hand = placed("hand", left, TABLE.bottom - GAP - size.height, size, type="holder", stackOffsetX=step)
    hand |= {"childrenPerOwner": True, "hidePlayerCursors": True}
    hand |= {"onEnter": {"activeFace": 1}, "onLeave": {"activeFace": 0}}
    words = "Your hand, which only you can see. Cards leave it face down: click one to turn it over."
    return [hand, vtt_widgets.label("hand-label", words, left, size.width) | {"y": hand["y"] - 18}]


def _seats(artwork: Artwork, width: float) -> WidgetGroup:
    """A whole row or two, with the button that gathers every deck."""
    players = artwork.game.players
    count = min(players.max if players else _USUAL_SEATS, _MOST_SEATS)
    holders = [f"deck{number}" for number, (deck, _) in enumerate(by_deck(artwork), 1) if is_cards(deck)]
    widgets = [placed(f"seat{n}", 0, 0, _SEAT, type="seat", index=n, css=_SEAT_STYLE) for n in range(1, count + 1)]
    if holders:
        widgets.append(vtt_widgets.button("gather", "Gather all", 0, _SEAT, holders, from_hands=True))
    places = in_rows([_SEAT] * len(widgets), Box(0, 0, width, TABLE.height))
    assert places
    in_place = [widget | {"x": x, "y": y} for widget, (x, y) in zip(widgets, places, strict=True)]
    return WidgetGroup(Size(width, places[-1][1] + _SEAT.height), in_place)


def _components(artwork: Artwork, scale: float, piece_scale: float) -> list[WidgetGroup]:
    decks, others = [], []
    for number, (deck, cards) in enumerate(by_deck(artwork), 1):
        if is_cards(deck):
            decks.append(vtt_widgets.deck_block(f"deck{number}", deck, cards, scale))
        elif deck.shape == DIE:
            others.append(vtt_widgets.dice_block(f"die{number}", deck, cards))
        else:
            is_aid = vtt_widgets.is_card_sized(deck) and deck.shape == "rectangle"
            own_scale = min(scale, scale * 100 / max(deck.size)) if is_aid else piece_scale
            others.append(vtt_widgets.pieces_block(f"piece{number}", deck, cards, own_scale))
    if not any(deck.shape == DIE for deck, _ in by_deck(artwork)):
        others.append(vtt_widgets.plain_die_block())
    others.append(vtt_widgets.notes_block())
    if artwork.rules:
        others.append(vtt_widgets.rules_block(artwork.rules))
    if artwork.score_sheets:
        size = Size(260, 120)
        others.append(WidgetGroup(size, [placed("scores", 0, 0, size, type="scoreboard", css="font-size: 13px")]))
    return decks + sorted(others, key=lambda block: -block.size.height)


def files(artwork: Artwork, export: ExportSettings) -> Files:
    game, widgets = artwork.game, table_of(artwork)
    assert widgets is not None
    addresses, assets = _assets(widgets, export)
    info = {"name": game.title, "description": game.tagline or "", "attribution": html.escape(game.credit or "")}
    if game.players:
        info["players"] = f"{game.players.min}-{game.players.max}"
    state = {widget["id"]: widget for widget in widgets} | {"_meta": {"version": _VERSION, "info": info}}
    text = json.dumps(state, ensure_ascii=False, default=lambda picture: addresses[id(picture)])
    with zipfile.ZipFile(buffer := BytesIO(), "w") as archive:
        archive.writestr(_entry("0.json"), text, zipfile.ZIP_DEFLATED)
        for name, data in assets.items():
            archive.writestr(_entry(name), data)
    yield f"{FileNames().new(game.id, game.language)}.vtt", buffer.getvalue()


def _entry(name: str) -> zipfile.ZipInfo:
    """With no date, and the same on every system."""
    entry = zipfile.ZipInfo(name)
    entry.create_system = 3
    return entry


def _assets(widgets: Sequence[Widget], export: ExportSettings) -> tuple[dict[int, str], dict[str, bytes]]:
    """Each picture's address, by its identity, and the files at those addresses."""
    from pnpkit.writers.png import Shot, pngs

    pictures = {id(picture): picture for picture in _pictures_in(list(widgets))}
    keys = {identity: (look(picture.face), picture.pixels) for identity, picture in pictures.items()}
    distinct = {keys[identity]: picture for identity, picture in pictures.items()}
    shots = [
        Shot(shaped_grid([face]).drawing, *(max(1, round(side * pixels / max(face.size))) for side in face.size))
        for face, pixels in ((picture.face, picture.pixels) for picture in distinct.values())
    ]
    names, assets = {}, {}
    for key, shot, png in zip(distinct, shots, pngs(shots, export.workers), strict=True):
        data = _as_jpeg(png) if len(png) > _MOST_PNG_BYTES and shot.mode == "RGB" else png
        checksum = int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True)
        names[key] = f"assets/{checksum}_{len(data)}"
        assets[names[key]] = data
        export.progress("Writing images", len(names), len(shots))
    return {identity: f"/{names[key]}" for identity, key in keys.items()}, assets


def _pictures_in(value: object) -> Iterator[WidgetFace]:
    if isinstance(value, WidgetFace):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _pictures_in(inner)


def _as_jpeg(png: bytes) -> bytes:
    """A photograph is a tenth of the size this way, and so within the site's limit for a file."""
    from PIL import Image

    with Image.open(BytesIO(png)) as image:
        image.save(buffer := BytesIO(), "JPEG", quality=88)
    return min(png, buffer.getvalue(), key=len)


def advice(artwork: Artwork, export: ExportSettings) -> Iterator[Problem]:
    if table_of(artwork) is None:
        message = "the game's decks and pieces don't fit on VirtualTabletop's table"
        yield error("too-large", artwork.game.where, message, "choose some with --deck, or use --to tts")
    yield from left_out(artwork, ("score sheets", "box"))


VTT = Target(files, in_tabletop_forms, advice)
