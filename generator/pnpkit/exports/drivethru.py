"""A PDF/X-1a of each deck for DriveThruCards."""

from collections.abc import Iterator

from pnpkit.drawing.items import Drawing
from pnpkit.exports.card_sizes import CardShop, is_cards
from pnpkit.exports.common import ExportSettings, FileNames, Files, Target, by_deck, left_out, look, table
from pnpkit.exports.products import DRIVETHRU_CARDS, nearest
from pnpkit.kit.artwork import Artwork
from pnpkit.problems import Problem
from pnpkit.units import INCH

_SHOP = CardShop("DriveThruCards", INCH / 8, DRIVETHRU_CARDS)


def advice(artwork: Artwork, export: ExportSettings) -> Iterator[Problem]:
    from pnpkit.exports.prepress.conditions import swop
    from pnpkit.exports.prepress.shifts import colour_shifts

    cards = [art for art in artwork.cards if is_cards(art.deck)]
    yield from _SHOP.margin_problems(cards)
    faces = (face.drawing for art in cards for face in (art.front, art.back) if face)
    yield from colour_shifts(faces, swop(), artwork.game.where)
    others = [deck for deck, _ in by_deck(artwork) if not is_cards(deck)]
    yield from left_out(artwork, ("boards", "rules", "score sheets", "box"), others)


def files(artwork: Artwork, export: ExportSettings) -> Files:
    """Each copy of a card has two pages: its back, and then its front."""
    from pnpkit.exports.prepress.blacks import Blacks
    from pnpkit.exports.prepress.conditions import swop
    from pnpkit.exports.prepress.pdfx import Press, PressPage

    game, condition, names, order = artwork.game, swop(), FileNames(), []
    # Its presses are digital, with no plates to slip, and overprinting would only add ink.
    press = Press(condition, Blacks(condition, game.palette["ink"], overprint=False))
    for deck, cards in by_deck(artwork):
        if not is_cards(deck):
            continue
        product, pages = nearest(_SHOP.cards, deck.size), []
        distinct: dict[tuple[str, int], PressPage] = {}
        for art in cards:
            sides = (art.side("back") or Drawing(deck.size, ()), -90), (art.front.drawing, 90)
            pair = [
                distinct.setdefault((look(f), turn), PressPage(_SHOP.upright(f, product, turn))) for f, turn in sides
            ]
            pages += pair * art.card.count
        name = f"{names.new(game.id, deck.id)}.pdf"
        yield name, press.file(pages, f"{game.title}: {deck.name}", export.progress)
        order.append((name, product.name, len(pages) // 2))
    yield "order.csv", table(("file", "size", "cards"), order)


DRIVETHRU = Target(files, _SHOP.adapt, advice)
